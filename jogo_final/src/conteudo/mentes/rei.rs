//! A mente do rei: três fases, cada uma com o seu golpe anunciado, e por fim a fúria do desafio 36.9.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, AcaoInvocar, Ameaca, Inimigo, Situacao};
use cap36_maquina_estados::solucoes::furia::{BossEmFuria, LIMITE_DA_FURIA};
use cap36_maquina_estados::{EstadoIA, MaquinaEstados, Memoria, Transicao};
use serde::{Deserialize, Serialize};

use super::anuncio::{a_espera_corre, anunciar};
use super::formas;
use crate::regras::{Berco, Mente};

const ALCANCE_DO_RAIO: i32 = 9;
const PORCENTO_DO_GOLPE_ANUNCIADO: i32 = 250;
const TURNOS_ENTRE_ANUNCIOS: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum Fase {
    /// Só lança o Raio Ancestral: ande para o lado, e faça-o acertar a guarda.
    Altivo,
    /// Chama um guarda, e de perto gira o cetro: ande para trás, sem se deixar cercar.
    Irado,
    /// Chama a bruxa, cujos ratos tomam as casas por onde se escaparia do teto que desaba.
    Implacavel,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct FaseDoRei {
    fase: Fase,
    guarda: Inimigo,
    /// Se o lacaio desta fase já veio.
    ja_chamou: bool,
    /// Quantos turnos faltam para o próximo golpe anunciado.
    #[serde(default)]
    espera: u32,
    /// O rei de uma partida salva no formato 1 não tem bruxa, e chama outro guarda.
    #[serde(default)]
    bruxa: Option<Inimigo>,
    #[serde(default = "furia_padrao")]
    furia: Box<dyn EstadoIA>,
}

fn furia_padrao() -> Box<dyn EstadoIA> {
    Box::new(BossEmFuria::new())
}

/// A mente do Rei da Masmorra, que à beira da morte passa ao estado `furia`.
#[doc(hidden)]
pub fn rei(berco: &Berco, furia: impl EstadoIA) -> Mente {
    Box::new(MaquinaEstados::new(FaseDoRei {
        fase: Fase::Altivo,
        guarda: berco.lacaio('E'),
        ja_chamou: true,
        espera: 0,
        bruxa: Some(berco.lacaio('N')),
        furia: Box::new(furia),
    }))
}

impl FaseDoRei {
    fn ameaca_da_fase(&self, situacao: &Situacao) -> Ameaca {
        let (nome, casas) = match self.fase {
            Fase::Irado if situacao.ao_lado_do_alvo() => {
                ("o giro do cetro", formas::anel(situacao))
            }
            Fase::Implacavel if situacao.distancia() <= 3 => {
                ("o desabamento", formas::xadrez(situacao))
            }
            _ => ("o Raio Ancestral", formas::reta(situacao, ALCANCE_DO_RAIO)),
        };
        Ameaca::new(nome, casas, situacao.eu.arma * PORCENTO_DO_GOLPE_ANUNCIADO / 100)
    }

    /// A ação que põe o lacaio da fase ao lado do rei, se há lugar.
    fn chamar(&self, situacao: &Situacao, sorte: &mut Sorte) -> Option<Box<dyn Acao>> {
        let mut lacaio = match &self.bruxa {
            Some(bruxa) if self.fase == Fase::Implacavel => bruxa.clone(),
            _ => self.guarda.clone(),
        };
        let &casa = sorte.escolher(&situacao.mundo.vizinhas_livres(situacao.eu.pos()))?;
        lacaio.ficha = lacaio.ficha.em(casa);
        Some(Box::new(AcaoInvocar::new(situacao.id, lacaio)))
    }
}

#[typetag::serde(name = "jogo.rei")]
impl EstadoIA for FaseDoRei {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if situacao.eu.hp_abaixo_de(LIMITE_DA_FURIA) {
            let motivo = "entra numa fúria que o consome em dez golpes";
            return Some(Transicao::para(CorpoACorpo(self.furia.clone()), motivo));
        }
        let (fase, motivo) = if situacao.eu.hp_abaixo_de(45) {
            (Fase::Implacavel, "faz o teto tremer")
        } else if situacao.eu.hp_abaixo_de(75) {
            (Fase::Irado, "ergue o cetro")
        } else {
            (Fase::Altivo, "")
        };
        if fase > self.fase {
            return Some(Transicao::para(Self { fase, ja_chamou: false, ..self.clone() }, motivo));
        }
        let ameaca = self.ameaca_da_fase(situacao);
        let acertaria = ameaca.casas.contains(&situacao.alvo.pos());
        if self.espera > 0 || !acertaria {
            return None;
        }
        Some(anunciar(ameaca, Self { espera: TURNOS_ENTRE_ANUNCIOS, ..self.clone() }))
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        if a_espera_corre(situacao) {
            self.espera = self.espera.saturating_sub(1);
        }
        if !self.ja_chamou
            && let Some(chamado) = self.chamar(situacao, sorte)
        {
            self.ja_chamou = true;
            return chamado;
        }
        situacao.avancar(sorte)
    }

    fn nome(&self) -> &'static str {
        match self.fase {
            Fase::Altivo => "altivo",
            Fase::Irado => "irado",
            Fase::Implacavel => "implacável",
        }
    }
}

/// Um estado cujo tempo só passa ao lado do herói. Sem isto, bastaria fugir da fúria até ela acabar.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct CorpoACorpo(Box<dyn EstadoIA>);

#[typetag::serde(name = "jogo.corpo_a_corpo")]
impl EstadoIA for CorpoACorpo {
    fn atualizar(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Option<Transicao> {
        if !situacao.ao_lado_do_alvo() {
            return None;
        }
        self.0.atualizar(situacao, memoria, sorte)
    }

    fn agir(
        &mut self,
        situacao: &Situacao,
        memoria: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        if situacao.ao_lado_do_alvo() {
            self.0.agir(situacao, memoria, sorte)
        } else {
            situacao.ir_para(situacao.alvo.pos(), sorte)
        }
    }

    fn nome(&self) -> &'static str {
        self.0.nome()
    }
}
