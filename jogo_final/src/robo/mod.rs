//! Robôs que jogam partidas inteiras, sabendo só o que um jogador saberia.
//!
//! | Uma regra nova sobre | Vai em |
//! |---|---|
//! | o que o robô tenta primeiro, e como ele explora | `piloto.rs` |
//! | quem ele enfrenta, e com que luz | `piloto/luta.rs` |
//! | a esquiva, a cura, e o uso de itens na luta | `tatica.rs` |
//! | o equipamento, as relíquias e o mercador | `compras.rs` |
//! | as diferenças entre um robô e outro | `conduta.rs` |
//! | como se cumpre um palpite da receita | `palpites.rs` |

mod compras;
mod conduta;
mod palpites;
mod piloto;
mod tatica;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use cap12_mapa::{ErroDeValor, escolher_pelo_nome};
use cap19_campo_visao::Lanterna;
use serde::Serialize;

pub(crate) use conduta::{Conduta, EstiloDeLuta};
use piloto::Piloto;

use crate::regras::{Desfecho, Efeito, Ordem, Partida};

/// Uma partida que passa disto travou. As mais longas, no escuro, têm uns sete mil turnos.
const TURNOS_MAXIMOS: u64 = 20_000;

/// Um jeito de jogar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Robo {
    /// Escolhe a luz, espreita quem dorme, se esquiva, e usa itens, habilidades, altares e o
    /// mercador. Não usa a ampulheta.
    Tatico,
    /// Só explora, luta e descansa, de tocha na mão.
    Bruto,
    /// Como o tático, mas fica parado trocando golpes, mesmo debaixo de um golpe anunciado.
    Teimoso,
}

/// Como uma partida simulada acabou.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Resultado {
    /// O objetivo foi cumprido.
    Vitoria,
    /// O herói morreu, ou uma regra o derrotou.
    Morte,
    /// O robô deu uma ordem impossível, a receita tem um engano, ou a partida não acabou.
    Travou,
}

/// O resumo de uma partida simulada.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Relato {
    /// A semente.
    pub semente: u64,
    /// O fim.
    pub resultado: Resultado,
    /// O último andar.
    pub andar: usize,
    /// A duração.
    pub turnos: u64,
    /// De que o herói morreu, ou por que a partida travou.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub causa: Option<String>,
    /// Quantos itens de cura havia na bolsa quando o chefe final notou o herói, se notou.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub curas: Option<usize>,
}

impl Robo {
    /// Joga até o fim.
    pub fn jogar(self, partida: &mut Partida) -> Relato {
        self.conduta().jogar(partida)
    }

    /// Uma função que dá a próxima ordem. Ela tem memória, e por isso serve a uma partida só.
    pub fn piloto(self) -> impl FnMut(&Partida) -> Ordem {
        let mut piloto = Piloto::new(self.conduta());
        move |partida| piloto.decidir(partida)
    }

    pub(crate) fn conduta(self) -> Conduta {
        Conduta {
            esperto: self != Self::Bruto,
            se_esquiva: self == Self::Tatico,
            luz: if self == Self::Bruto { Some(Lanterna::Tocha) } else { None },
            estilo: None,
        }
    }
}

impl Conduta {
    pub(crate) fn jogar(self, partida: &mut Partida) -> Relato {
        // O robô que só usa a lâmpada começa com uma.
        partida.preparar(|estado| estado.progresso.heroi.luzes.extend(self.luz));
        let mut piloto = Piloto::new(self);
        let mut trava = None;
        let mut curas = None;
        while !partida.acabou() && trava.is_none() {
            if curas.is_none() && o_chefe_final_caca(partida) {
                curas = Some(curas_na_bolsa(partida));
            }
            trava = jogar_um_turno(&mut piloto, partida);
        }
        let (resultado, causa) = match partida.desfecho() {
            Some(Desfecho::Vitoria) => (Resultado::Vitoria, None),
            Some(Desfecho::Morte(causa)) => (Resultado::Morte, Some(causa.clone())),
            None => (Resultado::Travou, trava),
        };
        Relato {
            semente: partida.regulamento.semente,
            resultado,
            andar: partida.andar(),
            turnos: partida.turno(),
            causa,
            curas,
        }
    }
}

/// Joga a próxima ordem do piloto. Se a partida travou, devolve o motivo.
fn jogar_um_turno(piloto: &mut Piloto, partida: &mut Partida) -> Option<String> {
    let ordem = piloto.decidir(partida);
    if let Err(recusa) = partida.jogar(ordem) {
        if piloto.aceitar_a_recusa(partida, ordem) {
            return None;
        }
        return Some(format!("{ordem:?} foi recusada: {recusa}"));
    }
    if partida.turno() >= TURNOS_MAXIMOS {
        return Some("o robô não sabe como vencer; veja `receita.palpites`".into());
    }
    partida.defeitos().next().cloned()
}

fn o_chefe_final_caca(partida: &Partida) -> bool {
    let estado = partida.estado();
    let chefe = partida.catalogo.chefe_final.and_then(|letra| estado.achar(letra));
    chefe.is_some_and(|id| estado.animo(id).atencao.esta_cacando())
}

fn curas_na_bolsa(partida: &Partida) -> usize {
    let bolsa = &partida.conhecimento().heroi.bolsa;
    bolsa.iter().filter(|item| matches!(item.efeito, Efeito::Cura(_))).count()
}

/// Uma linha para cada causa de morte ou de trava, da mais comum à mais rara.
pub(crate) fn causas(relatos: &[Relato]) -> Vec<String> {
    let mut vezes = BTreeMap::<&String, usize>::new();
    for causa in relatos.iter().filter_map(|relato| relato.causa.as_ref()) {
        *vezes.entry(causa).or_default() += 1;
    }
    let mut vezes = Vec::from_iter(vezes);
    vezes.sort_by_key(|&(_, quantas)| Reverse(quantas));
    vezes.into_iter().map(|(causa, quantas)| format!("{quantas:4}  {causa}")).collect()
}

/// Uma linha com as vitórias, as mortes por andar, os travamentos e as curas que sobravam.
pub(crate) fn resumir(relatos: &[Relato]) -> String {
    let com = |resultado| relatos.iter().filter(move |relato| relato.resultado == resultado);
    let total = relatos.len();
    let vitorias = com(Resultado::Vitoria).count();
    let ultimo = relatos.iter().map(|relato| relato.andar).max().unwrap_or(1);
    let mut mortes = Vec::new();
    for andar in 1..=ultimo {
        let quantas = com(Resultado::Morte).filter(|relato| relato.andar == andar).count();
        mortes.push(quantas.to_string());
    }
    let porcento =
        format!("{:.1}", 100.0 * vitorias as f64 / total.max(1) as f64).replace('.', ",");
    let mut resumo = format!(
        "vitórias: {vitorias} de {total} ({porcento}%); mortes por andar: {}; travadas: {}",
        mortes.join(" "),
        com(Resultado::Travou).count()
    );
    let mut curas = Vec::from_iter(relatos.iter().filter_map(|relato| relato.curas));
    curas.sort();
    if let Some(mediana) = curas.get(curas.len() / 2) {
        resumo += &format!("; mediana de curas no chefe final: {mediana}");
    }
    resumo
}

impl fmt::Display for Robo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Tatico => "tático",
            Self::Bruto => "bruto",
            Self::Teimoso => "teimoso",
        })
    }
}

impl FromStr for Robo {
    type Err = ErroDeValor;

    fn from_str(nome: &str) -> Result<Self, ErroDeValor> {
        escolher_pelo_nome(nome, &[Self::Tatico, Self::Bruto, Self::Teimoso])
    }
}
