//! Em quem um golpe do herói pega, e com que força. São só perguntas: as telas e o robô também as
//! fazem.

use cap12_mapa::{Direcao, Pos, Retangulo};
use cap19_campo_visao::linha_bresenham;
use cap34_strategy_command::Id;

use super::{Atencao, Catalogo, Dom, Estado, Manejo, Temperamento, pontaria};

const PORCENTO_EM_QUEM_DORME: i32 = 300;
const PORCENTO_DA_PUNHALADA_EM_QUEM_DORME: i32 = 500;
const PORCENTO_DA_PUNHALADA_EM_DESPREVENIDO: i32 = 250;

impl Estado {
    /// Quem leva o golpe se o herói anda nesta direção. Sem ninguém, ele anda mesmo.
    pub fn alvos_do_passo(&self, catalogo: &Catalogo, direcao: Direcao) -> Vec<Id> {
        let (mundo, aqui) = (&self.andar.mundo, self.ficha().pos());
        let (frente, manejo) = (aqui.vizinha(direcao), self.progresso.heroi.manejo(catalogo));
        let mut alvos = Vec::from_iter(mundo.quem_esta_em(frente));
        // Quem está saindo de baixo de um golpe anunciado quer andar, e não estocar.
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
        let em_paz = |id: Id| {
            catalogo.especie(mundo[id].letra).temperamento == Temperamento::Pacifica
                && !self.condicao(id).atencao.esta_cacando()
        };
        let outros = outras_casas.into_iter().filter_map(|pos| mundo.quem_esta_em(pos));
        alvos.extend(outros.filter(|&id| id != Id::HEROI && self.esta_a_vista(id) && !em_paz(id)));
        alvos
    }

    /// Quantos por cento do dano sorteado chegam ao alvo, num golpe que valeria `porcento`.
    pub fn forca_do_golpe(&self, catalogo: &Catalogo, alvo: Id, porcento: i32) -> i32 {
        let (heroi, condicao) = (&self.progresso.heroi, self.condicao(alvo));
        let de_punhal = heroi.manejo(catalogo) == Manejo::Punhalada;
        let desprevenida = condicao.vacilando || !condicao.atencao.esta_cacando();
        // A surpresa e a habilidade não se multiplicam: vale a maior.
        let porcento = porcento.max(match (condicao.atencao, de_punhal) {
            (Atencao::Dormindo, true) => PORCENTO_DA_PUNHALADA_EM_QUEM_DORME,
            (Atencao::Dormindo, false) => PORCENTO_EM_QUEM_DORME,
            (_, true) if desprevenida => PORCENTO_DA_PUNHALADA_EM_DESPREVENIDO,
            _ => 0,
        });
        let mut mira = pontaria(heroi.lanterna);
        if condicao.atencao == Atencao::Dormindo || heroi.ajustes(catalogo).mira_no_escuro {
            mira = mira.max(100);
        }
        let bonus = heroi.dons(catalogo).map(|dom| match dom {
            Dom::Golpe(bonus) => bonus(self, alvo),
            _ => 0,
        });
        porcento * (mira + bonus.sum::<i32>()) / 100
    }

    /// O vidro deixa ver, mas nada que se atira passa por ele, de lado nenhum.
    pub fn ha_linha_de_tiro(&self, ate: Pos) -> bool {
        let (mapa, aqui) = (self.andar.mundo.mapa(), self.ficha().pos());
        let limpa = |de, ate| linha_bresenham(de, ate).into_iter().all(|pos| mapa.eh_passavel(pos));
        limpa(aqui, ate) || limpa(ate, aqui)
    }
}
