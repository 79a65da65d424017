//! Dos resultados dos casos ao estado de um desafio.

use cap12_mapa::texto::{contar, quebrar, sanear};
use serde::{Deserialize, Serialize};

use super::caso::{ResultadoDoCaso, rodar_caso};
use crate::{Caso, Desafio};

/// Um engano só costuma quebrar várias regras. Só as primeiras são explicadas; das outras, o
/// leitor vê só o nome.
const QUEIXAS_POR_EXTENSO: usize = 2;

/// Como está um desafio que compila.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Veredito {
    /// Todos os casos passam.
    Resolvido,
    /// Nenhum caso falha, mas algum chega a um `todo!()`.
    PorFazer {
        /// Quantos casos já passam.
        feitos: usize,
        /// Quantos casos há.
        total: usize,
        /// Uma frase que diz por onde continuar.
        falta: String,
    },
    /// Algum caso falha.
    Falhando {
        /// Quais casos falham, e por quê.
        queixas: String,
        /// Se o código nem chegou ao fim: girou sem parar, ou derrubou o programa.
        travou: bool,
    },
}

impl Veredito {
    pub(crate) fn julgar(desafio: &Desafio) -> Self {
        let casos = desafio.casos.iter().enumerate();
        let resultados =
            casos.map(|(indice, Caso(regra, _))| (*regra, rodar_caso(desafio, indice)));
        Self::dos_resultados(desafio.numero, resultados)
    }

    /// Junta o resultado de cada regra. Um iterador só calcula o item que lhe pedem: depois de uma
    /// regra que trava, as outras nem chegam a rodar.
    pub(crate) fn dos_resultados(
        numero: &str,
        resultados: impl ExactSizeIterator<Item = (&'static str, ResultadoDoCaso)>,
    ) -> Self {
        let total = resultados.len();
        let mut feitos = 0;
        let mut lugares_por_fazer = Vec::new();
        let mut quebradas = Vec::new();
        let mut travou = false;
        for (regra, resultado) in resultados {
            match resultado {
                ResultadoDoCaso::Passou => feitos += 1,
                ResultadoDoCaso::PorFazer(lugar) => lugares_por_fazer.push(lugar),
                ResultadoDoCaso::Falhou(queixa) => quebradas.push((regra, queixa)),
                ResultadoDoCaso::Travou(queixa) => {
                    quebradas.push((regra, queixa));
                    travou = true;
                    break; // os outros casos travariam também, cada um gastando o seu prazo
                }
            }
        }

        if !quebradas.is_empty() {
            let tipo = if numero.contains(' ') { "Passo" } else { "Desafio" };
            let casos = contar(total as i64, "caso", "casos");
            let placar = format!("{tipo} {numero}: passa em {feitos} de {casos}.\n");
            return Self::Falhando { queixas: placar + &explicar(&quebradas), travou };
        }
        if let Some(lugar) = lugares_por_fazer.first() {
            let falta = format!("o próximo todo!() está em {lugar}");
            return Self::PorFazer { feitos, total, falta };
        }
        Self::Resolvido
    }

    /// Se o leitor ainda não fez nada que um caso perceba.
    pub fn esta_intacto(&self) -> bool {
        matches!(self, Self::PorFazer { feitos: 0, .. })
    }
}

/// O texto que o leitor lê, dadas as regras quebradas e a queixa de cada uma.
fn explicar(quebradas: &[(&str, String)]) -> String {
    let mut texto = String::new();
    for (indice, (regra, queixa)) in quebradas.iter().enumerate() {
        let por_extenso = indice < QUEIXAS_POR_EXTENSO;
        let titulo = if por_extenso { "Regra quebrada" } else { "Também se quebrou" };
        let linhas = quebrar(&format!("{titulo}: {regra}"), 79);
        texto += &format!("\n{}\n", linhas.join("\n"));
        if por_extenso {
            for linha in sanear(queixa).lines() {
                texto += &recuar(linha);
            }
        }
    }
    texto
}

fn recuar(linha: &str) -> String {
    if linha.is_empty() { "\n".into() } else { format!("    {linha}\n") }
}
