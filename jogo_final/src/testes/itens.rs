//! A bolsa, o mercador, o altar e o espólio.

use std::collections::BTreeSet;

use cap12_mapa::Tile;
use cap34_strategy_command::Id;

use super::cena::{acontece, item};
use super::*;
use crate::regras::{Efeito, Item};

const POCAO: &str = "poção de vida";

/// O segundo andar desta semente, com o herói ainda na entrada.
fn segundo_andar(semente: u64, reliquias: &[&str]) -> Cena {
    let cena = Cena::com_preparo("@>#Z", crate::Preparo::new(semente));
    let cena = reliquias.iter().fold(cena, |cena, nome| cena.reliquia(nome));
    cena.apos(&[Andar(Leste), Ordem::Descer])
}

/// Põe o herói na casa, com o andar vazio.
fn sozinho_em(cena: Cena, pos: Pos) -> Cena {
    cena.com(|estado| {
        estado.andar.objetos.em_curso.clear();
        let mundo = estado.mundo();
        while mundo.retirar_ultimo().is_some() {}
        assert!(mundo.mover(Id::HEROI, pos) && mundo.mapa().tile_em(pos) == Tile::Chao);
    })
}

#[test]
fn equipar_troca_com_a_bolsa_e_a_loja_paga_metade() {
    let cena = segundo_andar(1, &[]).bolsa(&["adaga", "faca de arremesso"]);
    let banca = cena.estado.andar.objetos.loja.as_ref().unwrap().pos;
    let mut cena = sozinho_em(cena, banca).com(|estado| {
        estado.andar.objetos.loja.as_mut().unwrap().estoque = vec![item("espada de aço")];
        estado.progresso.heroi.ouro = 74;
    });
    assert_eq!(cena.jogar(Ordem::Comprar(0)), Err(Recusa::SemOuro));
    let cena = cena.apos(&[Ordem::Vender(1), Usar(0, None), Ordem::Comprar(0), Usar(0, None)]);
    assert_eq!((cena.ficha('@').arma, &cena.heroi().bolsa), (13, &vec![item("adaga")]));
    assert_eq!(cena.apos(&[Ordem::Vender(0)]).heroi().ouro, 74 + 16 / 2 - 75 + 35 / 2);
}

#[test]
fn sem_casa_livre_nao_ha_teleporte() {
    let mut cena = Cena::new("@#Z").bolsa(&["pergaminho de fuga"]);
    assert_eq!(cena.jogar(Usar(0, None)), Err(Recusa::SemSaida));
}

#[test]
fn na_bolsa_cabem_10_pilhas_e_o_que_se_larga_fica_no_chao() {
    let guardaveis = CATALOGO.itens.iter().filter(|tipo| tipo.criar().ocupa_a_bolsa());
    let nomes: Vec<_> = guardaveis.map(|tipo| tipo.nome).take(11).collect();
    let cena = Cena::new("@.#Z").bolsa(&nomes[..10]).com(|estado| {
        nomes[9..].iter().for_each(|nome| estado.andar.objetos.deixar(Pos::new(1, 0), item(nome)));
    });
    let mut cena = cena.apos(&[Andar(Leste)]);
    assert_eq!((cena.heroi().bolsa.len(), cena.jogar(Ordem::Pegar)), (11, Err(Recusa::BolsaCheia)));
    let cena = cena.apos(&[Ordem::Largar(0), Ordem::Largar(0), Andar(Oeste), Andar(Leste)]);
    assert_eq!(cena.heroi().bolsa.len(), 10);
}

#[test]
fn a_faca_se_atira_e_o_po_adormece() {
    let usar =
        |nome| Cena::new("@.O").luz(Vela).bolsa(&[nome]).apos(&[Usar(0, Some(Pos::new(2, 0)))]);
    usar("faca de arremesso").disse("Você atira uma faca de arremesso.\nVocê acerta o orc: 14 de");
    usar("pó do sono").disse("O orc adormece.");
    assert!(usar("pó do sono").dorme('O'));
}

#[test]
fn a_loja_muda_com_a_semente_mas_sempre_tem_uma_pocao_e_so_o_que_e_do_andar() {
    let estoque = |semente| {
        let cena = segundo_andar(semente, &[]);
        let itens = &cena.estado.andar.objetos.loja.as_ref().unwrap().estoque;
        itens.iter().map(|item| item.nome.to_string()).collect::<Vec<_>>()
    };
    let estoques: BTreeSet<_> = (1..=6).map(estoque).collect();
    assert!(estoques.len() >= 4 && estoques.contains(&estoque(1)));
    for estoque in estoques {
        assert_eq!(estoque.iter().filter(|&nome| nome == POCAO).count(), 1);
        assert!(estoque.iter().all(|nome| CATALOGO.tipo_de_item(nome).unwrap().desde <= 2));
    }
}

#[test]
fn o_altar_oferece_3_reliquias_novas_e_da_uma_so() {
    let altar = |cena: &Cena| cena.estado.andar.objetos.altar.clone().unwrap();
    let ofertas_de =
        |cena: &Cena| Vec::from_iter(altar(cena).opcoes.into_iter().map(|uma| uma.nome));
    let repetida = ofertas_de(&segundo_andar(1, &[])).remove(0);
    let mut cena = segundo_andar(1, &[&repetida]);
    let pos = altar(&cena).pos;
    let ofertas = ofertas_de(&cena);
    assert_eq!((BTreeSet::from_iter(&ofertas).len(), ofertas.contains(&repetida)), (3, false));
    assert_ne!(ofertas_de(&segundo_andar(2, &[&repetida])), ofertas);
    assert_eq!(cena.jogar(Ordem::Escolher(0)), Err(Recusa::SemPergunta));

    let mut cena = sozinho_em(cena, pos);
    assert_eq!(cena.jogar(Ordem::Escolher(3)), Err(Recusa::NaoTem));
    let cena = cena.apos_teclas("_2{esc}");
    assert_eq!(cena.heroi().reliquias.len(), 1, "o número só aponta");
    let mut cena = cena.apos_teclas("_2{enter}");
    assert_eq!(cena.heroi().reliquias, [repetida, ofertas[1].clone()]);
    assert_eq!(cena.jogar(Ordem::Escolher(0)), Err(Recusa::SemPergunta));
}

#[test]
fn cada_especie_deixa_o_seu_espolio_onde_morre() {
    let deixa = |letra: char, semente, qual: fn(&Item) -> bool| {
        let cena = Cena::new(&format!("@{letra}")).ataque(999).semente(semente);
        let cena = cena.apos(&[Andar(Leste)]);
        cena.conhecimento().itens_em(Pos::new(1, 0)).any(qual)
    };
    let ouro = |item: &Item| matches!(item.efeito, Efeito::Ouro(_));
    acontece(15, |semente| deixa('G', semente, |item| item.nome == "faca de arremesso"));
    acontece(80, |semente| deixa('G', semente, ouro));
    assert!((0..20).all(|semente| !deixa('L', semente, ouro)));
    assert!((0..20).all(|semente| deixa('D', semente, |item| item.nome == "elixir")));
}

#[test]
fn todo_nome_e_toda_letra_que_o_catalogo_cita_existem() {
    let espolios = CATALOGO.especies.iter().flat_map(|especie| especie.espolio);
    for nome in espolios.map(|(nome, _)| nome).chain(CATALOGO.bolsa_inicial) {
        assert!(CATALOGO.tipo_de_item(nome).is_some(), "{nome}");
    }
    for plano in CATALOGO.andares.iter() {
        for letra in plano.especies.iter().map(|&(letra, _)| letra).chain(plano.chefe) {
            assert_eq!(CATALOGO.especie(letra).letra, letra);
        }
    }
}
