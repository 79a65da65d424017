//! O nome do herói, que segue as mesmas regras no menu e em `--nome`.

use cap12_mapa::texto::{largura, sanear};

/// O que cabe no painel.
const COLUNAS: i32 = 20;

#[derive(Default)]
pub struct Nome {
    texto: String,
    /// Uma letra já ficou de fora, e o acento dela não deve cair na anterior.
    cheio: bool,
}

impl Nome {
    pub fn de(texto: &str) -> Self {
        let mut nome = Self::default();
        for letra in texto.replace('\n', " ").trim().chars() {
            nome.digitar(letra);
        }
        nome
    }

    pub fn digitar(&mut self, letra: char) {
        let maior = sanear(&format!("{}{letra}", self.texto));
        if largura(&maior) > COLUNAS {
            self.cheio = true;
        }
        if !self.cheio {
            self.texto = maior;
        }
    }

    pub fn apagar(&mut self) {
        self.texto.pop();
        self.cheio = false;
    }

    pub fn texto(&self) -> &str {
        &self.texto
    }

    /// O nome sem os espaços das pontas ou, se está em branco, o `padrao`.
    pub fn ou(&self, padrao: &str) -> String {
        let nome = self.texto.trim();
        if nome.is_empty() { padrao.into() } else { nome.into() }
    }
}
