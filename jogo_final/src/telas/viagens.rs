//! Conduzir uma viagem, passo a passo, e dizer por que ela parou.

use super::mesa::Mesa;
use crate::regras::{Conhecimento, Destino, PORCENTO_DO_FOLEGO, Parada, Viagem};

impl Mesa {
    pub fn partir(&mut self, destino: Destino) {
        let sabe = self.partida.conhecimento();
        if sabe.vida_baixa() && !sabe.criaturas().is_empty() {
            return self.avisar("Com pouca vida e companhia, vá um turno por vez.");
        }
        self.viagem = Some(Viagem::new(destino));
        self.seguir_viagem();
    }

    /// Dá um passo da viagem, se há uma, e diz se deu.
    pub fn seguir_viagem(&mut self) -> bool {
        let Some(mut viagem) = self.viagem.take() else { return false };
        match viagem.proxima_ordem(self.partida.conhecimento()) {
            Ok(ordem) => {
                if self.ordenar(ordem) && !self.partida.houve_novidade() {
                    self.viagem = Some(viagem);
                }
                return true;
            }
            Err(Parada::Barrada) => self.avisar("Há uma criatura no caminho."),
            Err(Parada::SemMaisPassos) => self.chegar(viagem.destino),
        }
        false
    }

    fn chegar(&mut self, destino: Destino) {
        let sabe = self.partida.conhecimento();
        self.aviso = match destino {
            Destino::Loja if sabe.loja_aqui().is_some() => return self.abrir_loja(),
            Destino::Loja => "Você não conhece nenhum mercador neste andar.".into(),
            Destino::Escada if sabe.na_escada() => "Você está na escada: > desce.".into(),
            Destino::Escada if sabe.no_ultimo_andar() => "O último andar não tem escada.".into(),
            Destino::Escada => "Você não conhece o caminho de nenhuma escada.".into(),
            Destino::Exploracao => format!("Andar explorado: {}.", o_que_resta(sabe)),
            Destino::Descanso => {
                format!("O descanso já deu o que podia: até {PORCENTO_DO_FOLEGO}% da vida.")
            }
            Destino::Corrida(_) => return,
        };
    }
}

fn o_que_resta(sabe: Conhecimento) -> &'static str {
    match (sabe.no_ultimo_andar(), sabe.loja().is_some()) {
        (false, false) => "> vai à escada",
        (false, true) => "& vai ao mercador; >, à escada",
        (true, false) => "só falta o rei",
        (true, true) => "só falta o rei; & vai ao mercador",
    }
}
