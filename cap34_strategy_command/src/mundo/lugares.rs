//! Quem está onde. Dois vivos nunca dividem uma casa.

use cap12_mapa::caminhos::a_estrela;
use cap12_mapa::{MapaMasmorra, Pos};
use cap19_campo_visao::tem_linha_de_visao;

use crate::{Id, Mundo};

/// Uma busca de caminhos com o mesmo contrato que o [`a_estrela`].
pub type Busca = fn(&MapaMasmorra, Pos, Pos, &dyn Fn(Pos) -> bool) -> Option<Vec<Pos>>;

/// Uma função com o mesmo contrato que [`tem_linha_de_visao`].
pub type LinhaDeVisao = fn(Pos, Pos, &MapaMasmorra) -> bool;

impl Mundo {
    /// Faz as criaturas andarem e enxergarem com outros algoritmos; com `None`, com os dos capítulos.
    /// A escolha não vai para o arquivo salvo.
    pub fn usar_algoritmos(&mut self, busca: Option<Busca>, linha: Option<LinhaDeVisao>) {
        self.outra_busca = busca;
        self.outra_linha_de_visao = linha;
    }

    /// O personagem vivo que está na casa.
    pub fn quem_esta_em(&self, pos: Pos) -> Option<Id> {
        // O conjunto é ordenado pela casa, e o id do herói é o menor. Então os pares desta casa
        // ficam juntos, a partir de `(pos, Id::HEROI)`.
        for &(casa, id) in self.ocupacao.range((pos, Id::HEROI)..) {
            if casa != pos {
                break;
            }
            if self[id].esta_vivo() {
                return Some(id);
            }
        }
        None
    }

    /// Se a casa é passável e está vazia.
    pub fn esta_livre(&self, pos: Pos) -> bool {
        self.mapa.eh_passavel(pos) && self.quem_esta_em(pos).is_none()
    }

    /// As casas livres a um passo de `pos`.
    pub fn vizinhas_livres(&self, pos: Pos) -> Vec<Pos> {
        pos.vizinhas().into_iter().filter(|&vizinha| self.esta_livre(vizinha)).collect()
    }

    /// Se os dois estão vivos e a um passo um do outro.
    pub fn estao_lado_a_lado(&self, um: Id, outro: Id) -> bool {
        self[um].esta_vivo()
            && self[outro].esta_vivo()
            && self[um].pos.distancia(self[outro].pos) == 1
    }

    /// O caminho mais curto pelo terreno, sem contar com quem está nele. Se há casas caras, devolve
    /// o mais barato.
    pub fn caminho(&self, origem: Pos, destino: Pos) -> Option<Vec<Pos>> {
        let curto = match self.outra_busca {
            Some(buscar) => buscar(&self.mapa, origem, destino, &|_| true),
            None => self.busca.borrow_mut().caminho(origem, destino),
        };
        Some(self.baratear(origem, curto?, |_| true))
    }

    /// O caminho mais curto só por casas `livre`s.
    pub(crate) fn caminho_por(
        &self,
        origem: Pos,
        destino: Pos,
        livre: impl Fn(Pos) -> bool,
    ) -> Option<Vec<Pos>> {
        match self.outra_busca {
            Some(buscar) => buscar(&self.mapa, origem, destino, &livre),
            None => a_estrela(&self.mapa, origem, destino, livre),
        }
    }

    pub(crate) fn se_veem(&self, um: Pos, outro: Pos) -> bool {
        match self.outra_linha_de_visao {
            Some(ha_linha) => ha_linha(um, outro, &self.mapa),
            None => tem_linha_de_visao(um, outro, &self.mapa),
        }
    }

    /// Leva um vivo a uma casa livre, a qualquer distância, e diz se conseguiu.
    pub fn mover(&mut self, id: Id, destino: Pos) -> bool {
        let pode = self[id].esta_vivo() && self.esta_livre(destino);
        if pode {
            self.colocar(id, destino);
        }
        pode
    }

    #[doc(hidden)]
    pub fn trocar_de_lugar(&mut self, um: Id, outro: Id) {
        let casa_de_um = self[um].pos;
        let casa_do_outro = self[outro].pos;
        self.colocar(um, casa_do_outro);
        self.colocar(outro, casa_de_um);
    }

    fn colocar(&mut self, id: Id, destino: Pos) {
        let origem = self[id].pos;
        self[id].pos = destino;
        self.ocupacao.remove(&(origem, id));
        self.ocupacao.insert((destino, id));
        if let Some(movidos) = &mut self.movidos {
            movidos.push(id);
        }
    }
}
