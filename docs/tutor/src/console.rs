//! A cena de uma função simples: digita-se a entrada, vê-se o resultado.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Leitura, Resposta, Tecla};
use cap12_mapa::{Cor, Pos, TelaAscii, texto};

/// Uma conversa com uma função de texto em texto.
pub struct Console {
    titulo: &'static str,
    responder: fn(&str) -> String,
    conversa: Vec<(String, String)>,
    linha: String,
}

impl Console {
    /// Começa com os `exemplos` já respondidos.
    pub fn new(titulo: &'static str, exemplos: &[&str], responder: fn(&str) -> String) -> Self {
        let conversa =
            exemplos.iter().map(|&exemplo| (exemplo.to_owned(), responder(exemplo))).collect();
        Self { titulo, responder, conversa, linha: String::new() }
    }
}

impl Aplicativo for Console {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let mut linhas = Vec::new();
        for (pergunta, resposta) in &self.conversa {
            linhas.push((format!("> {pergunta}"), Cor::Padrao));
            let partes = texto::quebrar(resposta, tela.tamanho().largura - 2);
            linhas.extend(partes.iter().map(|parte| (format!("  {parte}"), Cor::Ciano)));
        }
        linhas.push((format!("> {}_", self.linha), Cor::Padrao));
        let cortadas = linhas.len().saturating_sub(tela.tamanho().altura as usize);
        for (y, (linha, cor)) in (0..).zip(&linhas[cortadas..]) {
            tela.desenhar_string(Pos::new(0, y), linha, *cor);
        }
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match tecla {
            Tecla::Caractere(caractere) => self.linha.push(caractere),
            Tecla::Apagar => _ = self.linha.pop(),
            Tecla::Enter => {
                let resposta = (self.responder)(&self.linha);
                self.conversa.push((std::mem::take(&mut self.linha), resposta));
            }
            _ => return Resposta::Ignorada,
        }
        Resposta::Aceita
    }

    fn leitura(&self) -> Leitura {
        Leitura::Texto
    }
}

impl Demo for Console {
    fn titulo(&self) -> String {
        self.titulo.into()
    }

    fn explicacao(&self) -> String {
        "Cada linha que você digita vai para o código do desafio, e o resultado aparece embaixo \
         dela."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![("Enter", "envia a linha")]
    }
}
