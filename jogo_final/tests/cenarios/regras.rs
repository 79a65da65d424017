use cap12_mapa::Direcao::*;
use cap12_mapa::Pos;
use cap19_campo_visao::Lanterna;
use jogo_final::*;
use serde_json::{Value, json};

use crate::*;

fn item(efeito: Value, preco: i32) -> Value {
    json!({"nome": "coisa", "genero": "feminino", "efeito": efeito, "preco": preco})
}

fn jogar(partida: &mut Partida, ordens: &[Ordem]) {
    ordens.iter().for_each(|&ordem| partida.jogar(ordem).unwrap());
}

fn hp(partida: &Partida) -> i64 {
    numero(partida, FICHA, "hp")
}

fn hp_do_inimigo(partida: &Partida, indice: usize) -> i64 {
    numero(partida, INIMIGOS, &format!("{indice}/ficha/hp"))
}

/// Um herói de dano fixo 10, no nível dado.
fn veterano(desenho: &str, nivel: i32) -> Partida {
    com(
        &partida_em(desenho),
        &[
            (HEROI, "nivel", json!(nivel)),
            (FICHA, "arma", json!(10)),
            (FICHA, "variacao", json!(0)),
        ],
    )
    .unwrap()
}

#[test]
fn uma_recusa_nao_muda_nada() {
    let mut partida = partida_em("#@=.Z");
    let antes = json(&partida);
    let recusas = [
        (Ordem::Andar(Oeste), Recusa::Parede),
        (Ordem::Andar(Leste), Recusa::Vidro),
        (Ordem::Pegar, Recusa::NadaNoChao),
        (Ordem::Usar(0, None), Recusa::VidaCheia),
        (Ordem::Usar(1, Some(Pos::new(3, 0))), Recusa::SemAlvo),
        (Ordem::Usar(9, None), Recusa::NaoTem),
        (Ordem::Acender(Lanterna::LampadaMagica), Recusa::NaoTem),
        (Ordem::Vender(0), Recusa::SemLoja),
        (Ordem::Habilidade(Habilidade::Curar, None), Recusa::NaoSabe(Habilidade::Curar)),
    ];
    for (ordem, recusa) in recusas {
        assert_eq!((partida.jogar(ordem), json(&partida) == antes), (Err(recusa), true));
    }
}

#[test]
fn o_nivel_2_vem_com_50_de_xp_e_enche_a_vida() {
    for (xp, esperado) in [(34, [1, 50, 99]), (35, [2, 60, 101])] {
        let mut partida = com(
            &partida_em("@Z"),
            &[(HEROI, "xp", json!(xp)), (FICHA, "arma", json!(99)), (FICHA, "hp", json!(40))],
        )
        .unwrap();
        jogar(&mut partida, &[Ordem::Andar(Leste)]);
        assert_eq!(
            [
                numero(&partida, HEROI, "nivel"),
                numero(&partida, FICHA, "hp_max"),
                numero(&partida, FICHA, "arma")
            ],
            esperado
        );
        assert_eq!(hp(&partida), if xp == 35 { 60 } else { 40 });
    }
    let mut partida =
        com(&partida_em("@Z"), &[(HEROI, "xp", json!(900_000)), (FICHA, "arma", json!(99))])
            .unwrap();
    jogar(&mut partida, &[Ordem::Andar(Leste)]);
    assert_eq!(numero(&partida, HEROI, "nivel"), 20);
}

#[test]
fn cada_habilidade_tem_o_seu_nivel_e_o_seu_efeito() {
    let alvo = Some(Pos::new(1, 0));
    for (habilidade, nivel, dano, cura) in [
        (Habilidade::GolpeForte, 3, 20, 0),
        (Habilidade::Curar, 5, 0, 15),
        (Habilidade::AtaqueRapido, 7, 12, 0),
    ] {
        assert_eq!(
            veterano("@O", nivel - 1).jogar(Ordem::Habilidade(habilidade, alvo)),
            Err(Recusa::NaoSabe(habilidade))
        );
        let mut partida = com(&veterano("@O", nivel), &[(FICHA, "hp", json!(30))]).unwrap();
        let antes = hp_do_inimigo(&partida, 0);
        jogar(&mut partida, &[Ordem::Habilidade(habilidade, alvo)]);
        assert_eq!((antes - hp_do_inimigo(&partida, 0), hp(&partida) - 30), (dano, cura));
    }
}

#[test]
fn a_recarga_dura_o_que_promete() {
    let mut partida = com(&veterano("@D", 7), &[(FICHA, "defesa", json!(99))]).unwrap();
    let golpe = Ordem::Habilidade(Habilidade::GolpeForte, Some(Pos::new(1, 0)));
    jogar(&mut partida, &[golpe]);
    for _ in 0..Habilidade::GolpeForte.recarga() {
        assert_eq!(partida.jogar(golpe), Err(Recusa::Recarregando(Habilidade::GolpeForte)));
        jogar(&mut partida, &[Ordem::Esperar]);
    }
    assert_eq!(partida.jogar(golpe), Ok(()));
}

#[test]
fn descer_cura_15_e_o_descanso_so_vai_ate_60_por_cento() {
    let mut partida = com(&partida_em("@>#Z"), &[(FICHA, "hp", json!(20))]).unwrap();
    assert_eq!(partida.jogar(Ordem::Descer), Err(Recusa::SemEscada));
    jogar(&mut partida, &[Ordem::Esperar; 60]);
    assert_eq!(hp(&partida), 30);
    jogar(&mut partida, &[Ordem::Andar(Leste), Ordem::Descer]);
    assert_eq!((partida.andar(), hp(&partida)), (2, 45));
}

#[test]
fn quem_dorme_so_acorda_dentro_da_luz() {
    for (luz, desenho, acorda) in [
        (Lanterna::Vela, "@..G", true),
        (Lanterna::Vela, "@...G", false),
        (Lanterna::Nada, "@.G", false),
    ] {
        let mut partida = partida_em(desenho);
        jogar(&mut partida, &[Ordem::Acender(luz), Ordem::Esperar]);
        assert_eq!(
            campo(&partida, &format!("{INIMIGOS}/0/estrategia/34.adormecida/acordada")),
            acorda,
            "{desenho}"
        );
    }
}

#[test]
fn equipar_troca_com_a_bolsa_e_a_loja_paga_metade() {
    let loja = json!({"pos": [0, 0], "estoque": [item(json!({"arma": 6}), 75)]});
    let mut partida = com(
        &partida_em("@#Z"),
        &[
            ("/estado/andar/objetos", "loja", loja),
            (HEROI, "ouro", json!(74)),
            (HEROI, "bolsa", json!([item(json!({"arma": 1}), 25), item(json!("teleporte"), 3)])),
        ],
    )
    .unwrap();
    assert_eq!(
        (partida.jogar(Ordem::Comprar(0)), partida.jogar(Ordem::Usar(1, None))),
        (Err(Recusa::SemOuro), Err(Recusa::SemSaida))
    );
    jogar(
        &mut partida,
        &[
            Ordem::Vender(1),
            Ordem::Usar(0, None),
            Ordem::Comprar(0),
            Ordem::Usar(0, None),
            Ordem::Vender(0),
        ],
    );
    assert_eq!((numero(&partida, FICHA, "arma"), numero(&partida, HEROI, "ouro")), (11, 12));
}

#[test]
fn na_bolsa_cabem_10_e_o_que_se_larga_fica_no_chao() {
    let pocao = item(json!({"cura": 20}), 25);
    let achado = json!({"pos": [1, 0], "item": pocao, "largado": false});
    let chao = json!([achado, achado]);
    let mut partida = com(
        &partida_em("@.#Z"),
        &[(HEROI, "bolsa", json!(vec![pocao; 9])), ("/estado/andar/objetos", "no_chao", chao)],
    )
    .unwrap();
    let na_bolsa =
        |partida: &Partida| campo(partida, &format!("{HEROI}/bolsa")).as_array().unwrap().len();
    jogar(&mut partida, &[Ordem::Andar(Leste)]);
    assert_eq!((na_bolsa(&partida), partida.jogar(Ordem::Pegar)), (10, Err(Recusa::BolsaCheia)));
    jogar(
        &mut partida,
        &[Ordem::Largar(0), Ordem::Largar(0), Ordem::Andar(Oeste), Ordem::Andar(Leste)],
    );
    assert_eq!(na_bolsa(&partida), 9);
}

#[test]
fn a_confusao_suspende_a_mente_e_passa() {
    let mut partida =
        com(&partida_em("@E"), &[(HEROI, "bolsa", json!([item(json!("confusao"), 30)]))]).unwrap();
    jogar(&mut partida, &[Ordem::Usar(0, Some(Pos::new(1, 0)))]);
    assert_eq!(hp(&partida), 50);
    jogar(&mut partida, &[Ordem::Esperar; 5]);
    assert!(hp(&partida) < 50);
}

#[test]
fn o_rei_bate_mais_forte_a_cada_fase_e_a_furia_o_mata() {
    let rei = |vida: i32| {
        let trocas = [("0/ficha/hp", vida), ("0/ficha/hp_max", 100), ("0/ficha/arma", 4)]
            .map(|(nome, valor)| (INIMIGOS, nome, json!(valor)));
        com(
            &partida_em("@K"),
            &[&trocas[..], &[(FICHA, "hp", json!(500)), (FICHA, "hp_max", json!(500))]].concat(),
        )
        .unwrap()
    };
    for (vida, dano) in [(67, 4), (66, 6), (34, 6), (33, 7), (19, 7)] {
        let mut partida = rei(vida);
        jogar(&mut partida, &[Ordem::Esperar; 2]);
        assert_eq!(500 - hp(&partida), dano, "com {vida}%");
    }
    for (vida, acaba) in [(20, false), (19, true)] {
        let mut partida = rei(vida);
        jogar(&mut partida, &[Ordem::Esperar; 11]);
        assert_eq!(partida.acabou(), acaba);
    }
}

#[test]
fn a_ampulheta_volta_5_turnos_tres_vezes_e_nao_ressuscita() {
    let mut partida = partida_em("@#Z");
    assert_eq!(partida.desfazer(), Err(Recusa::NadaADesfazer));
    jogar(&mut partida, &[Ordem::Esperar; 20]);
    assert_eq!([(); 4].map(|()| partida.desfazer()), [Ok(5), Ok(5), Ok(5), Err(Recusa::SemAreia)]);
    assert_eq!((partida.turno(), partida.refazer()), (5, Err(Recusa::NadaARefazer)));

    let mut partida = partida_em("@D");
    while partida.jogar(Ordem::Esperar).is_ok() {}
    assert_eq!((partida.desfazer(), partida.jogar(Ordem::Esperar)), (Ok(1), Err(Recusa::Acabou)));
}

#[test]
fn a_dificuldade_muda_a_vida_das_criaturas() {
    let vidas = Dificuldade::TODAS.iter().map(|&dificuldade| {
        let mut preparo = Preparo::new(1);
        (preparo.planta, preparo.dificuldade) = (Planta::de_texto("@#K").ok(), dificuldade);
        hp_do_inimigo(&Partida::new(&CATALOGO, preparo), 0)
    });
    assert!(vidas.is_sorted_by(|a, b| a < b));
}
