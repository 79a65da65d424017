//! Uma viagem joga vários turnos com uma tecla só, até chegar ou até aparecer uma novidade.

use super::TelaDaPartida;
use super::rastro::Meta;
use crate::regras::{Avistada, Destino, Parada, Viagem};
use crate::telas::janelas::{Loja, Opcoes};
use crate::telas::recados;

/// Uma tecla apertada no meio de uma viagem espera o fim dela. Por isso a viagem tem um limite.
const MAIOR_VIAGEM: usize = 150;
/// Quantas jogadas de criaturas, somadas, o computador faz sem que o jogador note a espera.
const JOGADAS_SEM_DEMORA: usize = 3000;

impl TelaDaPartida {
    pub(super) fn partir(&mut self, destino: Destino) {
        self.janela = None;
        let sabe = self.partida.conhecimento();
        if sabe.vida_baixa() && sabe.criaturas().iter().any(Avistada::esta_cacando) {
            self.avisar("Com pouca vida e companhia, vá um turno por vez.");
            return;
        }
        self.viagem = Some(Viagem::new(destino));
        self.passos_da_viagem = 0;
        self.seguir_viagem();
    }

    /// Quantos turnos se jogam sem demora. Num andar comum, dá para qualquer viagem inteira.
    pub fn turnos_sem_demora(&self) -> usize {
        let inimigos = self.partida.estado.andar.mundo.inimigos().count();
        JOGADAS_SEM_DEMORA / (1 + inimigos)
    }

    /// Cancela a viagem, e diz se havia uma.
    pub fn interromper_viagem(&mut self) -> bool {
        self.viagem.take().is_some()
    }

    /// Dá um passo da viagem, se há uma, e diz se deu.
    pub fn seguir_viagem(&mut self) -> bool {
        let Some(mut viagem) = self.viagem.take() else { return false };
        if self.passos_da_viagem == MAIOR_VIAGEM {
            self.avisar(format!(
                "Você faz uma pausa após {MAIOR_VIAGEM} turnos. Repita a ordem para seguir."
            ));
            return false;
        }
        self.passos_da_viagem += 1;
        let sabe = self.partida.conhecimento();
        match viagem.proxima_ordem(sabe) {
            Ok(ordem) => {
                let jogou = self.ordenar_sem_dar_voltas(Meta::Lugar(viagem.destino), ordem);
                if jogou && !self.partida.houve_novidade() {
                    self.viagem = Some(viagem);
                }
                self.mostrar_a_pergunta_nova();
                self.acompanhar(self.partida.andar());
                true
            }
            Err(parada) => {
                self.parar(viagem.destino, parada);
                false
            }
        }
    }

    /// Se o herói chegou, abre a janela do lugar. Se não chegou, diz por que ele parou.
    fn parar(&mut self, destino: Destino, parada: Parada) {
        let sabe = self.partida.conhecimento();
        let sem_mais_passos = matches!(parada, Parada::SemMaisPassos);
        match destino {
            Destino::Casa(pos) if sem_mais_passos && pos == sabe.ficha.pos() => {
                self.abrir_o_que_ha_aqui();
            }
            Destino::Loja if sem_mais_passos && sabe.loja_aqui().is_some() => {
                self.janela = Some(Box::new(Loja::default()));
            }
            Destino::Altar if sem_mais_passos && sabe.altar_aqui().is_some() => {
                self.janela = Some(Box::new(Opcoes::default()));
            }
            // O fim de uma corrida se explica sozinho. Só a que nem começou pede um recado.
            Destino::Corrida(_) if sem_mais_passos && self.passos_da_viagem > 1 => {}
            _ => self.aviso = recados::da_parada(sabe, destino, parada),
        }
    }
}
