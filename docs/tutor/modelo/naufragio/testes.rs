//! Cada regra, numa cena do tamanho dela.

use cap12_mapa::{Direcao, Pos};
use cap34_strategy_command::Id;
use jogo_final::motor::Cena;
use jogo_final::{Ordem, Partida, Preparo, Recusa, Resultado, Robo};

use super::mar::AR;
use super::receita;

#[test]
fn a_agua_gasta_o_ar_e_sem_ar_se_morre() {
    let mut cena = Cena::new(receita(), "@~.");
    cena.passos("dd");
    assert_eq!(cena.contador(AR), 300 - 3 - 1);
    assert!(cena.tela("").contains("Ar 296"));

    cena.preparar(|rodada| {
        rodada.definir(AR, 0);
        rodada.ficha_mut(Id::HEROI).hp = 3;
    });
    cena.passos(".");
    assert_eq!(cena.derrota(), Some("a falta de ar"));
}

#[test]
fn o_mar_avanca_uma_casa_a_cada_dez_turnos() {
    let mut cena = Cena::new(receita(), "%...@");
    cena.passos(&".".repeat(25));
    assert_eq!(cena.casas_de("água"), [Pos::new(1, 0), Pos::new(2, 0)]);
}

#[test]
fn a_escotilha_pede_a_chave_e_o_bote_pede_o_diario() {
    let mut cena = Cena::new(receita(), "k@øÔ");
    let leste = Ordem::Andar(Direcao::Leste);
    assert_eq!(cena.jogar(leste), Err(Recusa::Outra("Está trancada.")));
    cena.passos("addd");
    assert_eq!(cena.jogar(leste), Err(Recusa::Outra("Sem o diário, não.")));
    cena.preparar(|rodada| rodada.dar("diário de bordo", 1));
    cena.passos("d");
    assert!(cena.venceu());
}

#[test]
fn a_agua_viva_envenena_e_o_polvo_rouba() {
    let mut cena = Cena::new(receita(), "A@P");
    cena.preparar(|rodada| rodada.dar("cilindro", 2));
    cena.passos(".");
    assert_eq!(cena.condicao(Id::HEROI, "envenenado"), 3);
    assert_eq!(cena.quantos("cilindro"), 1);
    assert_eq!(cena.achar('P'), None);
}

#[test]
fn o_robo_vence_umas_perde_outras_e_nunca_trava() {
    let catalogo = receita().montar().unwrap();
    let mut fins = Vec::new();
    for semente in 1..=20 {
        let mut partida = Partida::new(catalogo, Preparo::new(semente));
        fins.push(Robo::Tatico.jogar(&mut partida).resultado);
    }
    assert!(fins.contains(&Resultado::Vitoria), "{fins:?}");
    assert!(fins.contains(&Resultado::Morte), "{fins:?}");
    assert!(!fins.contains(&Resultado::Travou));
}
