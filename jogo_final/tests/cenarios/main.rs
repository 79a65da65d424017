//! Os testes do jogo visto de fora. Os que montam uma cena estão em `src/testes/`.

#[path = "../apoio/mod.rs"]
mod apoio;
mod arquitetura;
mod linhas;
mod numeros;
mod outro_jogo;
mod receitas;
mod salvamento;
mod telas;
#[allow(dead_code)] // os exemplos do guia só precisam compilar
#[rustfmt::skip]
#[path = "../../../docs/guia/trechos/mod.rs"]
mod trechos;

use std::fs;

use apoio::*;
use cap12_mapa::Planta;
use jogo_final::*;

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
