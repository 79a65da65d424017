//! O nome do herói, que segue as mesmas regras no menu e em `--nome`.

use cap12_mapa::texto::{largura, sanear};

/// O que cabe no painel.
const COLUNAS: i32 = 20;

#[derive(Default)]
pub struct Nome {
    texto: String,
    /// Depois que uma letra não coube, nada mais entra. Um acento avulso cairia na letra errada.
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

    /// Acrescenta a letra, se ela cabe. `sanear` troca por `?` o que o terminal tomaria por um comando.
    pub fn digitar(&mut self, letra: char) {
        let com_a_letra = sanear(&format!("{}{letra}", self.texto));
        if largura(&com_a_letra) > COLUNAS {
            self.cheio = true;
        }
        if !self.cheio {
            self.texto = com_a_letra;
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
    pub fn texto_ou(&self, padrao: &str) -> String {
        let nome = self.texto.trim();
        if nome.is_empty() { padrao.into() } else { nome.into() }
    }
}
