//! O pergaminho de confusão põe uma máquina de estados, que começa confusa, por cima de qualquer
//! mente. Num inimigo ela não é uma condição, porque essa máquina é a do desafio 36.7, que o leitor
//! pode trocar pela dele, e as partidas salvas a guardam.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Ameaca, EstrategiaIa, Golpe, Id, Situacao};
use cap36_maquina_estados::{Alerta, Atacando, MaquinaEstados};
use serde::{Deserialize, Serialize};

use super::rodada::Rodada;
use crate::regras::catalogo::{CONFUSO, Mente};
use crate::regras::estado::Lado;
use crate::regras::eventos::Evento;

const CONFUSAO_DO_HEROI: i32 = 5;

/// Enquanto a confusão dura, a mente de baixo fica suspensa; depois, continua de onde parou.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Confundida {
    confusao: Option<MaquinaEstados>,
    mente: Mente,
}

impl Confundida {
    fn no_comando(&self) -> &dyn EstrategiaIa {
        self.confusao.as_ref().map_or(self.mente.as_ref(), |confusao| confusao)
    }
}

#[typetag::serde(name = "jogo.atordoada")]
impl EstrategiaIa for Confundida {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if let Some(confusao) = &mut self.confusao {
            confusao.atualizar(situacao, sorte);
            // São estas as duas saídas da confusão do desafio 36.7.
            if !confusao.esta_em::<Alerta>() && !confusao.esta_em::<Atacando>() {
                return confusao.agir(situacao, sorte);
            }
            self.confusao = None;
        }
        self.mente.decidir(situacao, sorte)
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        if let Some(confusao) = &mut self.confusao {
            confusao.ao_sofrer_dano(golpe);
        }
        self.mente.ao_sofrer_dano(golpe);
    }

    fn estado(&self) -> String {
        self.no_comando().estado()
    }

    fn motivo(&self) -> Option<String> {
        self.mente.motivo()
    }

    /// Um golpe já anunciado só é adiado, e por isso continua marcado.
    fn ameaca(&self) -> Option<&Ameaca> {
        self.mente.ameaca()
    }
}

impl Rodada<'_> {
    /// Deixa alguém confuso por alguns turnos, ou até ser ferido.
    pub fn confundir(&mut self, alvo: Id) {
        if self.lado(alvo) != Lado::Inimigo {
            return self.afetar(alvo, CONFUSO.nome, CONFUSAO_DO_HEROI);
        }
        let confusao = Some((self.catalogo.algoritmos.confusao)());
        if let Some(mente) = self.estado.mundo().estrategia_mut(alvo) {
            *mente = Box::new(Confundida { confusao, mente: mente.clone() });
        }
        self.contar(Evento::Confundiu(self.quem(alvo)));
    }
}
