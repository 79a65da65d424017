//! A resposta, em JSON, que um executável de teste dá ao `cargo desafios` e ao alvo `suas_respostas`.

use std::env;
use std::io::{self, Write};
use std::process::{Command, ExitCode, Stdio};

use cap12_mapa::cli;
use serde::{Deserialize, Serialize};

use crate::{NaoCompila, Veredito};

/// Com esta variável de ambiente, o executável só imprime, em JSON, o seu [`Relatorio`] ou os erros
/// de compilação.
const PEDIDO_DE_RELATORIO: &str = "TUTOR_RELATORIO";

/// Como está um arquivo do leitor que compila.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Relatorio {
    /// O veredito de cada parte.
    pub vereditos: Vec<Veredito>,
    /// A mensagem de cada `#[test]` do próprio leitor que falhou.
    pub testes_que_falham: Vec<String>,
}

impl Relatorio {
    /// Pede o relatório ao executável de um exercício.
    pub fn pedir(executavel: &mut Command) -> io::Result<Result<Self, NaoCompila>> {
        // Pela saída de erros, o executável explica as esperas e o que o impediu de responder.
        let fim = executavel.env(PEDIDO_DE_RELATORIO, "1").stderr(Stdio::inherit()).output()?;

        // Com `--nocapture`, o que o leitor imprimiu vem antes do relatório, que é a última linha.
        let saida = String::from_utf8_lossy(&fim.stdout);
        let (impresso, json) = saida.rsplit_once('\n').unwrap_or_default();
        write!(io::stdout(), "{impresso}")?;
        serde_json::from_str(json).map_err(|_| io::Error::other("a conferência não chegou ao fim"))
    }
}

pub fn pediram_o_relatorio() -> bool {
    env::var_os(PEDIDO_DE_RELATORIO).is_some()
}

pub fn imprimir_em_json(relatorio: Result<Relatorio, NaoCompila>) -> ExitCode {
    print!("\n{}", serde_json::to_string(&relatorio).expect("é só texto e números"));
    ExitCode::SUCCESS
}

/// Conta que o código do leitor não compila: em JSON, a quem pediu o relatório, ou por extenso.
pub fn contar_que_nao_compila(erros: NaoCompila) -> ExitCode {
    if pediram_o_relatorio() {
        return imprimir_em_json(Err(erros));
    }
    cli::avisar(format!("O seu código não compila:\n\n{erros}"));
    ExitCode::FAILURE
}
