//! A criatura que o guia ensina a acrescentar, com a prova de que uma entrada de dados basta.

use cap12_mapa::{Cor, Planta};
use cap34_strategy_command::IAAgressiva;

use crate::regras::Especie;
use crate::{CATALOGO, Catalogo, Ordem, Partida, Preparo};

const RATO: Especie = Especie {
    letra: 'R',
    nome: "rato",
    descricao: "Morde pouco, mas nunca dorme.",
    cor: Cor::Cinza,
    hp: 6,
    ataque: 3,
    fura_defesa: false,
    defesa: 0,
    mana: 0,
    xp: 10,
    andares: Some(1..=2),
    mente: |_| Box::new(IAAgressiva),
};

#[test]
fn uma_criatura_nova_e_uma_entrada_de_dados() {
    static COM_RATO: Catalogo = Catalogo { especies: &[RATO], ..CATALOGO };
    let mut partida =
        Partida::new(&COM_RATO, Preparo { planta: Planta::de_texto("@R").ok(), ..Preparo::new(1) });
    partida.jogar(Ordem::Esperar).unwrap();
    assert!(
        partida.conhecimento().diario().any(|linha| linha.texto == "Um golpe do rato tira 3 HP.")
    );
}

#[test]
fn nenhuma_letra_se_repete() {
    assert!(
        CATALOGO
            .especies
            .iter()
            .all(|especie| CATALOGO.especie(especie.letra).nome == especie.nome)
    );
}
