//! De quais criaturas o herói sabe: as que ele vê, e as que ele localiza sem ver.

use cap12_mapa::Pos;
use cap34_strategy_command::Id;

use super::avistada::Avistada;
use super::conhecimento::Conhecimento;
use crate::regras::estado::Lado;

impl<'a> Conhecimento<'a> {
    /// As criaturas à vista, da mais próxima à mais distante.
    pub fn criaturas(self) -> Vec<Avistada<'a>> {
        // Do mato alto, a luz pode pegar só a beirada, sem mostrar quem está dentro.
        self.criaturas_que(|id, pos| {
            self.ve(pos) && (!self.terreno().eh_opaco(pos) || self.estado.esta_a_vista(id))
        })
    }

    /// As criaturas à vista que estão contra o herói.
    pub fn inimigas(self) -> Vec<Avistada<'a>> {
        self.criaturas().into_iter().filter(Avistada::eh_inimiga).collect()
    }

    /// As que o herói não vê, mas sabe onde estão: as que viu dormindo, as que pressente e um
    /// chefe acordado, que se ouve de longe.
    pub fn criaturas_ocultas(self) -> Vec<Avistada<'a>> {
        let pressentimento = self.ajustes().pressentimento;
        self.criaturas_que(|id, pos| {
            let atencao = self.estado.animo(id).atencao;
            let lembrada = self.estado.dorme(id) && self.andar.memoria.contem(pos);
            let ruidosa =
                atencao.esta_cacando() && self.catalogo.especie(self.mundo[id].letra).chefe;
            !self.ve(pos)
                && self.estado.lado(id) == Lado::Inimigo
                && (lembrada || ruidosa || pos.distancia(self.ficha.pos()) <= pressentimento)
        })
    }

    /// As criaturas para as quais `conta` responde `true`, da mais próxima à mais distante.
    fn criaturas_que(self, conta: impl Fn(Id, Pos) -> bool) -> Vec<Avistada<'a>> {
        let mut criaturas = Vec::new();
        for (id, inimigo) in self.mundo.inimigos() {
            if conta(id, inimigo.ficha.pos()) {
                criaturas.push(Avistada {
                    id,
                    ficha: &inimigo.ficha,
                    especie: self.catalogo.especie(inimigo.ficha.letra),
                    animo: self.estado.animo(id),
                    condicoes: self.estado.condicoes_de(self.catalogo, id).collect(),
                    inimigo,
                });
            }
        }
        criaturas.sort_by_key(|criatura| criatura.ficha.pos().distancia(self.ficha.pos()));
        criaturas
    }

    /// Onde estão todas as criaturas de que se sabe: primeiro as que estão à vista.
    pub fn casas_das_criaturas(self) -> Vec<Pos> {
        let todas = self.criaturas().into_iter().chain(self.criaturas_ocultas());
        todas.map(|criatura| criatura.ficha.pos()).collect()
    }
}
