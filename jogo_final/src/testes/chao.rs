//! O chão do nosso jogo, e os andares que ele enfeita.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Sorte, Tile};
use cap34_strategy_command::Id;

use super::cena::contem;
use super::*;
use crate::regras::cavar;

#[test]
fn o_braseiro_acende_o_mato_que_queima_quem_dorme_e_vira_fumaca() {
    let cena = Cena::new("@Ω\"\"\"\"O").dormindo('O').apos(&[Andar(Leste)]);
    assert_eq!((cena.estado.casas_de("fogo").len(), cena.dorme('O')), (4, true));
    let cena = cena.apos(&[Esperar; 4]);
    assert!(!cena.dorme('O') && cena.estado.casas_de("mato").is_empty());
    assert_eq!(cena.estado.terreno_em(Pos::new(1, 0)), Some("fumaça"));
    let cena = cena.vida('@', 900, 900).apos(&[Esperar; 9]);
    assert_eq!((cena.estado.terreno_em(Pos::new(1, 0)), cena.dano('O') > 0), (None, true));
}

#[test]
fn a_agua_apaga_quem_queima_e_acorda_quem_dorme() {
    let cena = Cena::new("@Ψ~.....O").luz(Nada).dormindo('O').apos(&[Andar(Leste)]);
    assert!(cena.estado.condicao(Id::HEROI, "queimando") > 0 && cena.dorme('O'));
    let cena = cena.apos(&[Andar(Leste), Esperar, Esperar]);
    assert_eq!((cena.dano('@'), cena.dorme('O')), (0, false));
}

#[test]
fn a_armadilha_fere_pouco_o_heroi_e_muito_quem_o_persegue() {
    assert_eq!(Cena::new("@^").apos(&[Andar(Leste)]).dano('@'), 5);
    let cena = Cena::new("@.^E").cacando('E').apos(&[Esperar]);
    assert_eq!((cena.dano('E'), cena.estado.casas_de("armadilha")), (15, vec![]));
}

#[test]
fn a_teia_prende_o_heroi_e_nao_a_aranha() {
    let cena = Cena::new("@§..").apos(&[Andar(Leste); 3]);
    assert_eq!(cena.ficha('@').pos(), Pos::new(1, 0));
    assert_eq!(cena.apos(&[Andar(Leste)]).ficha('@').pos(), Pos::new(2, 0));
    assert_eq!(Cena::new("@.§A").cacando('A').apos(&[Esperar; 2]).distancia('A'), 1);
}

#[test]
fn a_aranha_envenena_e_a_pocao_cura() {
    let cena = || Cena::new("@A").cacando('A').apos(&[Esperar]);
    contem(&cena().tela(""), "Envenenado (4)");
    cena().apos(&[Usar(0, None)]).disse("Você já não está envenenado.");
}

#[test]
fn o_cofre_pede_a_chave() {
    let mut cena = Cena::new("@╬.");
    assert!(cena.jogar(Andar(Leste)).is_err());
    assert_eq!(
        cena.bolsa(&["chave do cofre"]).apos(&[Andar(Leste); 3]).ficha('@').pos(),
        Pos::new(2, 0)
    );
}

#[test]
fn quem_fica_demais_e_avisado_e_depois_cacado() {
    let cena = Cena::new(&format!("@{}#Z", ".".repeat(20))).apos(&[Esperar; 699]);
    assert_eq!(cena.estado.achar('E'), None);
    let cena = cena.vida('@', 900, 900).apos(&[Esperar; 20]);
    cena.disse("golpe do esqueleto");
    contem(&cena.tela(""), "Luz atrai ronda em 61");
}

#[test]
fn depois_do_primeiro_andar_a_ronda_vem_mais_cedo() {
    let cena = Cena::new("@>").apos(&[Andar(Leste), crate::Ordem::Descer]);
    let cena = cena.vida('@', 9000, 9000).apos(&[Esperar; 350]);
    // O turno da descida também conta.
    contem(&cena.tela(""), "Luz atrai ronda em 49");
}

#[test]
fn so_a_luz_forte_chama_a_ronda() {
    for (luz, vem) in [(Nada, false), (Vela, false), (Tocha, true), (LampadaMagica, true)] {
        let cena = Cena::new(&format!("@{}#Z", ".".repeat(20))).luz(luz).apos(&[Esperar; 700]);
        assert_eq!(cena.estado.achar('E').is_some(), vem, "{luz}");
    }
}

#[test]
fn o_painel_diz_que_a_luz_fraca_para_a_ronda() {
    let cena = Cena::new("@#Z").apos(&[Esperar; 650]).apos(&[Acender(Vela), Esperar]);
    contem(&cena.tela(""), "Ronda parada em 50");
}

#[test]
fn o_ultimo_andar_nao_repete_as_salas_prontas_do_penultimo() {
    let do_ultimo = CATALOGO.andares[4].salas_prontas;
    for lugar in CATALOGO.andares[3].lugares() {
        assert!(lugar.salas_prontas.iter().all(|sala| !do_ultimo.contains(sala)));
    }
}

#[test]
fn os_lugares_tem_os_nomes_que_estao_nas_partidas_salvas() {
    let lugares = CATALOGO.andares.iter().flat_map(|plano| plano.lugares());
    let nomes = Vec::from_iter(lugares.map(|lugar| lugar.nome));
    assert_eq!(
        nomes.join(", "),
        "Os Porões, As Cavernas, O Jardim Seco, A Galeria de Vidro, As Catacumbas, O Covil, O Tear, \
         A Sala do Trono"
    );
}

#[test]
fn em_todo_lugar_se_chega_a_tudo_e_todo_cofre_tem_chave() {
    for (andar, plano) in (1..)
        .zip(CATALOGO.andares)
        .flat_map(|(andar, um)| um.lugares().map(move |lugar| (andar, lugar)))
    {
        let mut criaturas_prontas = BTreeSet::new();
        for semente in 0..tutor::a_fundo(4, 30) {
            let mut sorte = Sorte::new(semente);
            let (mut planta, defeitos) = cavar(&CATALOGO, andar, plano, &mut sorte);
            crate::regras::enfeitar(&CATALOGO, plano, &mut planta, &mut sorte);
            let casas = |glifo| {
                Vec::from_iter(planta.marcas.iter().filter(|uma| uma.0 == glifo).map(|uma| uma.1))
            };
            let a_pe = |barreiras: Vec<Pos>| {
                CampoDistancias::na_janela(planta.mapa.area(), planta.inicio, |pos| {
                    planta.mapa.eh_passavel(pos) && !barreiras.contains(&pos)
                })
            };
            let (com_chave, sem_chave) =
                (a_pe(casas('Ω')), a_pe([casas('Ω'), casas('╬')].concat()));
            let onde = format!("{}, semente {semente}:\n{}", plano.nome, planta.mapa);
            assert!(
                defeitos.is_empty()
                    && casas('?').len() >= 2
                    && casas('¬').len() == casas('╬').len(),
                "{onde}"
            );
            assert!(casas('?').into_iter().all(|pos| com_chave.distancia(pos).is_some()), "{onde}");
            let mut precisas =
                casas('¬').into_iter().chain(planta.mapa.procurar(Tile::EscadaDesce));
            assert!(precisas.all(|pos| sem_chave.distancia(pos).is_some()), "{onde}");
            criaturas_prontas.insert(String::from_iter(planta.criaturas.iter().map(|uma| uma.0)));
        }
        assert!(criaturas_prontas.len() >= 3, "{} repete as salas", plano.nome);
    }
}
