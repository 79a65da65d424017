use cap12_mapa::Tamanho;
use cap12_mapa::terminal::{Aplicativo, Tecla, quadro};

use crate::*;

/// O jogo logo depois de o herói bater no vizinho.
fn golpe(catalogo: &'static Catalogo, animado: bool) -> Jogo {
    let mut preparo = Preparo::new(1);
    preparo.planta = Some(Planta::de_texto("......\n......\n.@T...").unwrap());
    let mut jogo = Jogo::new(catalogo, preparo, None);
    jogo.animar(animado);
    jogo.comecar();
    jogo.tecla(Tecla::Caractere('d'));
    jogo
}

fn tela(jogo: &Jogo) -> String {
    quadro(jogo, Tamanho::new(80, 24), false).to_string()
}

fn mostra_dano(jogo: &Jogo) -> bool {
    (1..=9).any(|algarismo| tela(jogo).contains(&format!(".-{algarismo}")))
}

#[test]
fn o_dano_so_flutua_no_jogo_animado_e_nao_deixa_rastro() {
    let (mut animado, parado) = (golpe(&CATALOGO, true), golpe(&CATALOGO, false));
    assert!(mostra_dano(&animado) && !mostra_dano(&parado), "{}", tela(&animado));
    animado.avancar(0.4);
    assert!(animado.animando());
    animado.avancar(0.4);
    assert!(!animado.animando());
    assert_eq!(tela(&animado), tela(&parado));
    assert_eq!(json(animado.partida().unwrap()), json(parado.partida().unwrap()));
}

#[test]
fn a_receita_troca_os_numeros() {
    let mut receita = Receita::original();
    receita.algoritmos.numeros = Some(|_, _, _| Vec::new());
    assert!(!mostra_dano(&golpe(receita.montar().unwrap(), true)));
}
