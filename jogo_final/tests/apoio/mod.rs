//! O que os testes de `cenarios/` e os de `a_fundo/` têm em comum.

use std::fs;
use std::path::PathBuf;

use cap12_mapa::Planta;
use jogo_final::*;
use serde_json::Value;
use tutor::Programa;

pub const PROGRAMA: Programa = Programa::DoPacote("jogo_final");

/// A tela depois destas teclas, com esta pasta de dados.
pub fn jogar(dados: &str, opcoes: &[&str], teclas: &str) -> String {
    PROGRAMA.saida(&[&["--dados", dados, "--teclas", teclas], opcoes].concat())
}

/// Uma partida no andar desenhado.
pub fn partida_em(desenho: &str) -> Partida {
    let mut preparo = Preparo::new(1);
    preparo.planta = Some(Planta::de_texto(desenho).unwrap());
    Partida::new(&CATALOGO, preparo)
}

/// Só para os testes do formato do arquivo.
pub fn json(partida: &Partida) -> Value {
    serde_json::from_slice(&serializar_partida(partida).unwrap()).unwrap()
}

pub fn salvamento_antigo(nome: &str) -> PathBuf {
    tutor::raiz().join("jogo_final/tests/salvamentos").join(nome)
}

/// Uma pasta de dados com este arquivo salvo.
pub fn dados_com(conteudo: impl AsRef<[u8]>) -> String {
    let pasta = tutor::pasta();
    fs::write(format!("{pasta}/salve_0.json"), conteudo).unwrap();
    pasta
}

pub fn salvo_em(pasta: &str) -> String {
    fs::read_to_string(format!("{pasta}/salve_0.json")).unwrap()
}
