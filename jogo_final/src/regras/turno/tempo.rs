//! O que o tempo devolve ao herói. Em combate, nada vem de graça: a vida não volta, e as habilidades
//! só recarregam para quem ataca.

use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::Recarga;
use crate::regras::estado::Jogada;

const TURNOS_POR_FOLEGO: u64 = 3;

impl Rodada<'_> {
    pub(super) fn passar_o_tempo(&mut self) {
        self.estado.progresso.turno += 1;
        self.estado.progresso.heroi.ultimo_gesto = self.gesto;
        let em_paz = !self.estado.em_combate();
        if em_paz || self.gesto == Jogada::Atacou {
            self.recarregar(|recarga| matches!(recarga, Recarga::Turnos(_)));
        }
        if em_paz
            && self.estado.progresso.turno.is_multiple_of(TURNOS_POR_FOLEGO)
            && self.heroi().hp_abaixo_de(self.ajustes().folego)
        {
            self.estado.mundo().curar(Id::HEROI, 1);
        }
    }

    /// Adianta em 1 as recargas para as quais `conta` responde `true`. A recarga que começou neste
    /// turno fica como está.
    pub(crate) fn recarregar(&mut self, conta: fn(Recarga) -> bool) {
        let recargas = &mut self.estado.progresso.heroi.recargas;
        if recargas.is_empty() {
            return;
        }
        for tecnica in self.catalogo.tecnicas.iter().filter(|tecnica| conta(tecnica.recarga)) {
            let chave = tecnica.chave();
            if self.recem_usada.as_ref() != Some(&chave)
                && let Some(falta) = recargas.get_mut(&chave)
            {
                *falta -= 1;
            }
        }
        recargas.retain(|_, falta| *falta > 0);
    }
}
