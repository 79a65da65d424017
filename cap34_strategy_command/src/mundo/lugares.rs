//! Quem está onde. Dois vivos nunca dividem uma casa.

use cap12_mapa::Pos;

use crate::{Id, Mundo};

impl Mundo {
    /// O personagem vivo que está na casa.
    pub fn quem_esta_em(&self, pos: Pos) -> Option<Id> {
        let aqui = self.ocupacao.range((pos, Id::HEROI)..).take_while(|(casa, _)| *casa == pos);
        aqui.map(|&(_, id)| id).find(|&id| self[id].esta_vivo())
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

    /// O caminho mais curto pelo terreno, sem contar com quem está nele.
    pub fn caminho(&self, origem: Pos, destino: Pos) -> Option<Vec<Pos>> {
        self.busca.borrow_mut().caminho(origem, destino)
    }

    /// Leva um vivo a uma casa livre, a qualquer distância, e diz se conseguiu.
    pub fn mover(&mut self, id: Id, destino: Pos) -> bool {
        let pode = self[id].esta_vivo() && self.esta_livre(destino);
        if pode {
            self.colocar(id, destino);
        }
        pode
    }

    pub(crate) fn trocar_de_lugar(&mut self, um: Id, outro: Id) {
        let (casa_de_um, casa_do_outro) = (self[um].pos, self[outro].pos);
        self.colocar(um, casa_do_outro);
        self.colocar(outro, casa_de_um);
    }

    fn colocar(&mut self, id: Id, destino: Pos) {
        let origem = std::mem::replace(&mut self[id].pos, destino);
        self.ocupacao.remove(&(origem, id));
        self.ocupacao.insert((destino, id));
    }
}
