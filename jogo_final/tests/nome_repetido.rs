//! Os nomes do `typetag` valem para o executável inteiro. Por isso este teste tem um só dele.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};
use jogo_final::{Especie, Receita};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Original;

#[typetag::serde(name = "meu.repetido")]
impl EstrategiaIa for Original {
    fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.aguardar()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Copia;

#[typetag::serde(name = "meu.repetido")]
impl EstrategiaIa for Copia {
    fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.vagar()
    }
}

#[test]
fn um_nome_repetido_no_typetag_e_recusado_antes_de_o_jogo_abrir() {
    let mut receita = Receita::original();
    receita.especies.push(Especie { mente: |_| Box::new(Original), ..Especie::COMUM });
    receita.especies.push(Especie { letra: 'Y', mente: |_| Box::new(Copia), ..Especie::COMUM });
    let queixa = receita.montar().expect_err("há um nome repetido").to_string();
    assert!(queixa.contains("meu.repetido") && queixa.contains("também o de outra"), "{queixa}");
}
