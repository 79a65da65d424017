//! Em quem um golpe do herói pega, e com que força. São só perguntas: as telas e o robô também as
//! fazem.

use cap12_mapa::{Direcao, Pos, Retangulo};
use cap19_campo_visao::linha_bresenham;
use cap34_strategy_command::Id;

use super::luz::pontaria;
use crate::regras::catalogo::{Catalogo, Manejo, Temperamento, VACILANDO};
use crate::regras::estado::{Estado, Lado};

const PORCENTO_EM_QUEM_DORME: i32 = 300;
/// Não vale num chefe, ou bastaria adormecê-lo umas poucas vezes para vencê-lo sem lutar.
const PORCENTO_DA_PUNHALADA_EM_QUEM_DORME: i32 = 500;
const PORCENTO_DA_PUNHALADA_EM_DESPREVENIDO: i32 = 250;

/// O estado de quem acaba de errar um golpe anunciado. É nessa hora que uma punhalada pega
/// desprevenido um chefe acordado.
pub const SEM_FOLEGO: &str = "sem fôlego";

impl Estado {
    /// Quem leva o golpe se o herói anda nesta direção. Sem ninguém, ele anda mesmo.
    pub(crate) fn alvos_do_passo(&self, catalogo: &Catalogo, direcao: Direcao) -> Vec<Id> {
        let mundo = &self.andar.mundo;
        let aqui = self.heroi().pos();
        let frente = aqui.vizinha(direcao);
        let manejo = self.progresso.heroi.manejo(catalogo);
        let mut alvos = Vec::from_iter(mundo.quem_esta_em(frente));
        if alvos.iter().any(|&id| self.lado(id) != Lado::Inimigo) {
            return Vec::new();
        }
        // Quem está saindo de baixo de um golpe anunciado quer andar, e não atacar de longe.
        let quer_andar = alvos.is_empty() && self.esta_ameacada(aqui);
        let outras_casas = match manejo {
            Manejo::Alcance if mundo.mapa().eh_passavel(frente) && !quer_andar => {
                vec![frente.vizinha(direcao)]
            }
            Manejo::Varredura if !alvos.is_empty() => {
                Retangulo::ao_redor(aqui, 1).posicoes().filter(|&pos| pos != frente).collect()
            }
            _ => Vec::new(),
        };
        // Só se fere sem querer o que se vê, e nunca quem está em paz.
        let eh_poupado = |id| self.lado(id) != Lado::Inimigo || self.esta_em_paz(catalogo, id);
        let outros = outras_casas.into_iter().filter_map(|pos| mundo.quem_esta_em(pos));
        alvos.extend(outros.filter(|&id| self.esta_a_vista(id) && !eh_poupado(id)));
        alvos
    }

    /// Se a criatura é pacífica, e ninguém a provocou.
    pub(crate) fn esta_em_paz(&self, catalogo: &Catalogo, id: Id) -> bool {
        let especie = catalogo.especie(self.criatura(id).letra);
        especie.temperamento == Temperamento::Pacifica && !self.animo(id).atencao.esta_cacando()
    }

    /// Quantos por cento do dano sorteado chegam ao alvo, num golpe que valeria `porcento`.
    pub(crate) fn forca_do_golpe(&self, catalogo: &Catalogo, alvo: Id, porcento: i32) -> i32 {
        let heroi = &self.progresso.heroi;
        // A surpresa e a habilidade não se multiplicam: vale a maior.
        let porcento = porcento.max(self.porcento_da_surpresa(catalogo, alvo));

        let mut mira = pontaria(heroi.lanterna);
        if self.dorme(alvo) || heroi.ajustes(catalogo).mira_no_escuro {
            mira = mira.max(100);
        }
        for regra in heroi.regras(catalogo) {
            if let Some(bonus) = regra.golpe {
                mira = mira.saturating_add(bonus(self, alvo));
            }
        }
        porcento.saturating_mul(mira) / 100
    }

    /// Quanto vale um golpe que pega o alvo de surpresa. Se não há surpresa, a resposta é 0.
    fn porcento_da_surpresa(&self, catalogo: &Catalogo, alvo: Id) -> i32 {
        let eh_chefe = catalogo.especie(self.criatura(alvo).letra).chefe;
        let de_punhal = self.progresso.heroi.manejo(catalogo) == Manejo::Punhalada;
        if self.dorme(alvo) && de_punhal && !eh_chefe {
            PORCENTO_DA_PUNHALADA_EM_QUEM_DORME
        } else if self.dorme(alvo) {
            PORCENTO_EM_QUEM_DORME
        } else if de_punhal && self.esta_desprevenida(alvo) {
            PORCENTO_DA_PUNHALADA_EM_DESPREVENIDO
        } else {
            0
        }
    }

    /// Se a criatura vacila, não sabe do herói, ou acaba de errar um golpe anunciado.
    fn esta_desprevenida(&self, id: Id) -> bool {
        if self.tem_condicao(id, VACILANDO.nome) || !self.animo(id).atencao.esta_cacando() {
            return true;
        }
        let criatura = self.andar.mundo.inimigo(id);
        criatura.is_some_and(|uma| uma.estrategia.estado() == SEM_FOLEGO)
    }

    /// O nome do que detém um tiro entre o herói e esta casa, seja ele de ida ou de volta.
    pub(crate) fn obstaculo(&self, catalogo: &Catalogo, ate: Pos) -> Option<&'static str> {
        let aqui = self.heroi().pos();
        let barra = |pos: Pos| {
            if pos == aqui || pos == ate {
                return None;
            }
            let tile = self.mapa().tile_em(pos);
            match self.tipo_de_terreno(catalogo, pos) {
                Some(terreno) if terreno.barra_os_tiros => Some(terreno.nome),
                None if !tile.eh_passavel() => Some(tile.nome()),
                _ => None,
            }
        };
        let na_linha = |de, ate| linha_bresenham(de, ate).into_iter().find_map(barra);
        // A linha de volta pode passar por outras casas. Basta que uma das duas esteja livre.
        let na_ida = na_linha(aqui, ate)?;
        if na_linha(ate, aqui).is_some() { Some(na_ida) } else { None }
    }
}
