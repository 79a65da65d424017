//! Voltar e avançar no tempo.

use super::Partida;
use super::historia::{ALCANCE_DA_AMPULHETA, TURNOS_POR_CARGA};
use crate::regras::ordem::Recusa;

impl Partida {
    /// Volta no tempo e diz quantos turnos. No treino, volta um, de graça; fora dele, gasta uma
    /// carga da ampulheta. Uma partida que acabou fica só para rever, de turno em turno.
    pub fn desfazer(&mut self) -> Result<usize, Recusa> {
        let de_graca = self.o_tempo_eh_livre();
        if !de_graca && self.cargas == 0 {
            if self.catalogo.ampulheta {
                return Err(Recusa::SemAreia);
            }
            return Err(Recusa::Outra("Neste jogo, o tempo não volta."));
        }
        let turnos = if de_graca { 1 } else { TURNOS_POR_CARGA };
        let mut voltados = 0;
        while voltados < turnos && self.historia.desfazer(&mut self.estado) {
            voltados += 1;
        }
        if voltados == 0 {
            return Err(Recusa::NadaADesfazer);
        }
        if !de_graca {
            self.cargas -= 1;
        }
        self.alcance = self.alcance.saturating_sub(voltados);
        self.olhos.olhar(&self.estado.andar.mundo);
        Ok(voltados)
    }

    /// Avança um turno desfeito. Só no treino, ou ao rever uma partida que acabou.
    pub fn refazer(&mut self) -> Result<(), Recusa> {
        if !self.o_tempo_eh_livre() || !self.historia.refazer(&mut self.estado) {
            return Err(Recusa::NadaARefazer);
        }
        self.alcance = (self.alcance + 1).min(ALCANCE_DA_AMPULHETA);
        self.olhos.olhar(&self.estado.andar.mundo);
        Ok(())
    }

    pub(crate) fn ha_o_que_refazer(&self) -> bool {
        self.historia.total_desfeitas() > 0
    }

    fn o_tempo_eh_livre(&self) -> bool {
        self.regulamento.treino || self.acabou()
    }
}
