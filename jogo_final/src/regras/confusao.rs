//! O pergaminho de confusão põe o `Confuso` do desafio 36.7 por cima de qualquer mente.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, EstrategiaIa, Golpe, Id, Situacao};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::panico::{CHANCE_PADRAO, Confuso, TURNOS_PADRAO};
use serde::{Deserialize, Serialize};

use super::rodada::Rodada;
use super::{Evento, Mente, Postura};

/// Enquanto a confusão dura, a mente de baixo fica suspensa; depois, continua de onde parou.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Atordoada {
    confusao: Option<MaquinaEstados>,
    mente: Mente,
}

impl Atordoada {
    fn no_comando(&self) -> &dyn EstrategiaIa {
        self.confusao.as_ref().map_or(self.mente.as_ref(), |confusao| confusao)
    }
}

#[typetag::serde(name = "jogo.atordoada")]
impl EstrategiaIa for Atordoada {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if let Some(confusao) = &mut self.confusao {
            confusao.atualizar(situacao, sorte);
            if confusao.esta_em::<Confuso>() {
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

    fn simbolo(&self, letra: char) -> String {
        self.no_comando().simbolo(letra)
    }
}

impl Rodada<'_> {
    pub fn confundir(&mut self, alvo: Id) {
        if let Some(mente) = self.estado.mundo().estrategia_mut(alvo) {
            let confusao = Some(MaquinaEstados::new(Confuso::new(TURNOS_PADRAO, CHANCE_PADRAO)));
            *mente = Box::new(Atordoada { confusao, mente: mente.clone() });
        }
        let quem = self.estado.mundo().nome(alvo).into();
        self.eventos.push(Evento::MudouDePostura { quem, postura: Postura::Confuso });
    }
}
