use std::collections::BTreeSet;

use cap12_mapa::Pos;
use cap34_strategy_command::*;

use palco::{Duelo, Estatua};

#[test]
fn errata_o_dano_e_ataque_menos_defesa_e_nunca_zero() {
    assert_eq!(
        [calcular_dano(7, 2), calcular_dano(3, 2), calcular_dano(2, 2), calcular_dano(1, 9)],
        [5, 1, 1, 1]
    );
    let mut duelo = Duelo::new("@X", IAAgressiva);
    (duelo.eu_mut().arma, duelo.eu_mut().variacao) = (11, 20);
    assert_eq!(BTreeSet::from_iter(duelo.danos(60)), BTreeSet::from([8, 9, 10, 11, 12]));
}

#[test]
fn errata_o_ataque_pede_distancia_1_e_a_vida_para_em_zero() {
    for (desenho, hp) in [("@.X", 2), ("@.\n.X", 2), ("@X", 0)] {
        let mut duelo = Duelo::new(desenho, Estatua).com_hp(2);
        duelo.combate.executar(AcaoAtacar::new(Id::HEROI, duelo.id));
        assert_eq!(duelo.eu().hp, hp, "{desenho}");
    }
}

#[test]
fn errata_so_se_anda_para_uma_casa_vizinha_e_livre() {
    let mut duelo = Duelo::new("#@.\nAX#\n#..", Estatua);
    for destino in [(1, 0), (0, 1), (2, 1), (2, 2)] {
        duelo.combate.executar(AcaoMover::new(duelo.id, destino.into()));
        assert_eq!(duelo.casa(), (1, 1));
    }
    duelo.combate.executar(AcaoMoverAleatorio::new(duelo.id));
    assert_eq!(duelo.casa(), (1, 2));
}

#[test]
fn errata_a_descricao_vale_antes_de_executar() {
    let duelo = Duelo::new("@X", Estatua);
    assert_eq!(
        AcaoAtacar::new(duelo.id, Id::HEROI).descricao(duelo.mundo()),
        "X tenta atacar Herói"
    );
    assert_eq!(AcaoMover::new(duelo.id, Pos::new(0, 0)).descricao(duelo.mundo()), "X tenta andar");
}

#[test]
fn o_mundo_conta_o_que_acontece() {
    let mut duelo = Duelo::new("@X", Estatua).com_hp(95);
    let (autor, alvo) = (Id::HEROI, duelo.id);
    let eventos = duelo.combate.mundo.escutar(|mundo| {
        AcaoCurar::new(alvo, 20).executar(mundo);
        AcaoProteger::new(alvo, true).executar(mundo);
        AcaoAtacar::new(autor, alvo).executar(mundo);
        AcaoProteger::new(alvo, false).executar(mundo);
        mundo.ferir(autor, alvo, 500);
        AcaoCurar::new(alvo, 20).executar(mundo);
    });
    use Evento::*;
    assert_eq!(
        eventos,
        [
            Cura { alvo, pontos: 5 },
            Bloqueio { autor, alvo },
            Dano { autor, alvo, dano: 100 },
            Morte { autor, alvo }
        ]
    );
    assert!(duelo.mundo().esta_livre(Pos::new(1, 0)));
}
