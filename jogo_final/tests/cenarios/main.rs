//! Os testes do jogo.

mod acaso;
mod arquitetura;
mod regras;
mod salvamento;
mod telas;
#[cfg(unix)]
mod terminal;
mod viagens;

use std::fs;
use std::path::PathBuf;

use cap12_mapa::Planta;
use jogo_final::*;
use serde_json::Value;
use tutor::Programa;

const PROGRAMA: Programa = Programa(env!("CARGO_BIN_EXE_jogo_final"));
const HEROI: &str = "/estado/progresso/heroi";
const FICHA: &str = "/estado/andar/mundo/elenco/heroi";
const INIMIGOS: &str = "/estado/andar/mundo/elenco/inimigos";

/// Uma partida no andar desenhado.
fn partida_em(desenho: &str) -> Partida {
    let mut preparo = Preparo::new(1);
    preparo.planta = Some(Planta::de_texto(desenho).unwrap());
    Partida::new(&CATALOGO, preparo)
}

/// Os testes leem a partida pelo arquivo salvo, que é o contrato dela.
fn json(partida: &Partida) -> Value {
    serde_json::from_slice(&serializar_partida(partida).unwrap()).unwrap()
}

fn campo(partida: &Partida, caminho: &str) -> Value {
    json(partida)["partida"].pointer(caminho).unwrap_or_else(|| panic!("não há {caminho}")).clone()
}

fn numero(partida: &Partida, base: &str, nome: &str) -> i64 {
    campo(partida, &format!("{base}/{nome}")).as_i64().unwrap()
}

/// A partida, com alguns campos trocados.
fn com(partida: &Partida, trocas: &[(&str, &str, Value)]) -> Result<Partida, ErroDeSalvamento> {
    let mut json = json(partida);
    for (base, nome, valor) in trocas {
        *json["partida"].pointer_mut(&format!("{base}/{nome}")).unwrap() = valor.clone();
    }
    abrir_partida(&CATALOGO, json.to_string().as_bytes())
}

fn salvamento_antigo(nome: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "salvamentos", nome].iter().collect()
}

/// Uma pasta de dados com este arquivo salvo.
fn dados_com(conteudo: impl AsRef<[u8]>) -> String {
    let pasta = tutor::pasta();
    fs::write(format!("{pasta}/salve_0.json"), conteudo).unwrap();
    pasta
}

fn salvo_em(pasta: &str) -> String {
    fs::read_to_string(format!("{pasta}/salve_0.json")).unwrap()
}

/// A tela depois de continuar a partida salva com estas teclas. Confere também o `--ascii`.
fn tela_de(salvo: &[u8], teclas: &str) -> String {
    let rodar = |extra: &[&str]| {
        PROGRAMA.saida(
            &[&["--continuar", "--dados", &dados_com(salvo), "--teclas", teclas], extra].concat(),
        )
    };
    assert!(rodar(&["--ascii"]).is_ascii());
    rodar(&[])
}
