use cap12_mapa::{Gerador, Planta, Pos, Sorte, Tamanho};
use cap34_strategy_command::Situacao;
use cap36_maquina_estados::MaquinaEstados;

use crate::apoio::Duelo;

/// Um caçador que já vê o herói, em algum ponto de um mapa gerado.
pub fn encontro(planta: &Planta, sorte: &mut Sorte) -> Duelo {
    let casas: Vec<Pos> = planta.mapa.passaveis().collect();
    let mut casa = || *sorte.escolher(&casas).unwrap();
    let mut planta = planta.clone();
    planta.criaturas =
        vec![('X', std::iter::repeat_with(&mut casa).find(|&pos| pos != planta.inicio).unwrap())];
    let mut duelo = Duelo::new(&planta.to_string(), MaquinaEstados::patrulha(vec![casa(), casa()]));
    loop {
        let Pos { x, y } = casa();
        duelo.por_heroi_em(x, y);
        if Situacao::new(duelo.mundo(), duelo.id).ve_alvo() {
            return duelo;
        }
    }
}

#[test]
fn errata_quem_viu_um_heroi_parado_sempre_chega_a_atacar() {
    let mut sorte = Sorte::new(36);
    let mut perderam_de_vista = 0;
    for numero in 0..100 {
        let planta = Gerador::TODOS[numero % 3].gerar(Tamanho::new(32, 18), &mut sorte);
        for _ in 0..10 {
            let mut duelo = encontro(&planta, &mut sorte);
            let (comeco, mut perdeu) = (duelo.mundo().to_string(), false);
            let atacou = (0..200).any(|_| {
                perdeu |= !Situacao::new(duelo.mundo(), duelo.id).ve_alvo();
                duelo.jogar(1).dano_no_heroi() > 0
            });
            assert!(atacou, "não atacou, a partir de\n{comeco}");
            perderam_de_vista += i32::from(perdeu);
        }
    }
    assert!(perderam_de_vista >= 20, "só {perderam_de_vista} encontros puseram a memória à prova");
}
