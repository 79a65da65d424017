//! A cena de uma função simples: digita-se a entrada, vê-se o resultado.

use std::fmt::Debug;

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Leitura, Resposta, Tecla};
use cap12_mapa::{Cor, Pos, TelaAscii, texto};

use crate::{Cena, cena};

/// Uma conversa com uma função de texto em texto.
pub struct Console {
    titulo: &'static str,
    responder: Box<dyn FnMut(&str) -> String>,
    conversa: Vec<(String, String)>,
    linha: String,
}

impl Console {
    /// Começa com os `exemplos` já respondidos.
    pub fn new(
        titulo: &'static str,
        exemplos: &[&str],
        mut responder: impl FnMut(&str) -> String + 'static,
    ) -> Self {
        let mut conversa = Vec::new();
        for &exemplo in exemplos {
            conversa.push((exemplo.to_owned(), responder(exemplo)));
        }
        Self { titulo, responder: Box::new(responder), conversa, linha: String::new() }
    }

    /// A conversa com uma função de `N` números, que se digitam separados por espaços.
    pub fn de_numeros<const N: usize, T: Debug>(
        titulo: &'static str,
        exemplo: &str,
        mut funcao: impl FnMut([i32; N]) -> T + 'static,
    ) -> Cena {
        let formato = format!("Digite como no exemplo, {exemplo}, com números de 0 a 255.");
        let responder = move |linha: &str| match ler_numeros(linha) {
            Some(numeros) => format!("{:?}", funcao(numeros)),
            None => formato.clone(),
        };
        cena(Self::new(titulo, &[exemplo], responder))
    }
}

/// Os números da linha, se ela tem exatamente `N` números, todos de 0 a 255.
fn ler_numeros<const N: usize>(linha: &str) -> Option<[i32; N]> {
    let mut numeros = Vec::new();
    for palavra in linha.split_whitespace() {
        let numero: u8 = palavra.parse().ok()?;
        numeros.push(i32::from(numero));
    }
    numeros.try_into().ok()
}

impl Aplicativo for Console {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let mut linhas = Vec::new();
        for (pergunta, resposta) in &self.conversa {
            linhas.push((format!("> {pergunta}"), Cor::Padrao));
            for parte in texto::quebrar(resposta, tela.tamanho().largura - 2) {
                linhas.push((format!("  {parte}"), Cor::Ciano));
            }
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
            Tecla::Apagar => {
                self.linha.pop();
            }
            Tecla::Enter => {
                let resposta = (self.responder)(&self.linha);
                self.conversa.push((self.linha.clone(), resposta));
                self.linha.clear();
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
