//! O que o compilador disse de um código que ele recusou.

use std::error::Error;
use std::fmt::{self, Display};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::conselhos::conselho_para;
use crate::projeto::encurtar_caminhos;

/// Um erro que aponta para uma linha do código.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ErroDeCompilacao {
    /// Como `E0382`. Num erro de sintaxe, fica vazio.
    pub codigo: String,
    /// A primeira frase da mensagem, e os rótulos das linhas citadas.
    pub resumo: String,
    /// A mensagem inteira, como o compilador a mostra.
    pub texto: String,
    /// O arquivo, a partir da raiz.
    pub arquivo: PathBuf,
    /// A linha, a contar de 1.
    pub linha: usize,
}

impl ErroDeCompilacao {
    /// Lê um diagnóstico do JSON do compilador. Devolve `None` se o diagnóstico não aponta para o
    /// código, como acontece num erro do ligador.
    pub fn ler(diagnostico: &Value) -> Option<Self> {
        let texto = |valor: &Value| valor.as_str().unwrap_or_default().to_owned();
        let trechos = diagnostico["spans"].as_array()?;
        let mut principal = trechos.iter().find(|trecho| trecho["is_primary"] == true)?;
        // Num erro de dentro de uma macro, o que interessa é a linha que a chamou.
        while principal["expansion"].is_object() {
            principal = &principal["expansion"]["span"];
        }
        let mut resumo = texto(&diagnostico["message"]);
        for trecho in trechos {
            resumo += &format!("\n{}", texto(&trecho["label"]));
        }
        Some(Self {
            codigo: texto(&diagnostico["code"]["code"]),
            resumo,
            texto: encurtar_caminhos(&texto(&diagnostico["rendered"])),
            arquivo: encurtar_caminhos(&texto(&principal["file_name"])).into(),
            linha: principal["line_start"].as_u64()? as usize,
        })
    }
}

/// A mensagem do compilador e, se o erro é dos comuns, o nosso conselho.
impl Display for ErroDeCompilacao {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.texto.trim_end())?;
        match conselho_para(self) {
            Some(conselho) => write!(f, "\n{conselho}"),
            None => Ok(()),
        }
    }
}

/// Os erros de um código que não compila. Há sempre ao menos um.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NaoCompila(pub(crate) Vec<ErroDeCompilacao>);

impl NaoCompila {
    /// O erro por onde começar. Os outros erros costumam ser consequência dele.
    pub fn primeiro(&self) -> &ErroDeCompilacao {
        &self.0[0]
    }
}

impl From<ErroDeCompilacao> for NaoCompila {
    fn from(erro: ErroDeCompilacao) -> Self {
        Self(vec![erro])
    }
}

/// Só o primeiro erro aparece, porque os outros o empurrariam para fora da tela.
impl Display for NaoCompila {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.primeiro().fmt(f)?;
        if self.0.len() > 1 {
            writeln!(f, "\nEste é o primeiro de {} erros. Comece por ele.", self.0.len())?;
        }
        Ok(())
    }
}

impl Error for NaoCompila {}
