//! A página de um jogo. A do leitor e a "Jogar", do nosso site, são a mesma.

use std::fs;

use crate::Resultado;

pub struct Pagina<'a> {
    /// Vale até o programa abrir e dizer o dele.
    pub titulo: &'a str,
    /// Onde guardar a partida de um programa que não cuida dos próprios arquivos.
    pub chave: &'a str,
    /// O endereço do guia, para a página que faz parte dele.
    pub guia: &'a str,
    /// O elemento `<script>`, inteiro.
    pub script: &'a str,
}

impl Pagina<'_> {
    pub fn em_html(&self) -> Resultado<String> {
        Ok(fs::read_to_string("publicador/pagina.html")?
            .replace("{titulo}", &como_texto(self.titulo))
            .replace("{chave}", &como_texto(self.chave))
            .replace("{guia}", &como_texto(self.guia))
            .replace("/* estilo */", &fs::read_to_string("pagina/estilo.css")?)
            .replace("<!-- script -->", self.script))
    }
}

/// O texto sem nada que possa virar HTML, nem ser confundido com outra lacuna do modelo.
fn como_texto(texto: &str) -> String {
    let letra = |letra: char| match letra {
        '<' | '>' | '&' | '"' | '{' | '*' => format!("&#{};", u32::from(letra)),
        _ => letra.into(),
    };
    texto.chars().map(letra).collect()
}
