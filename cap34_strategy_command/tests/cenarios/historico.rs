use cap12_mapa::{Planta, Pos};
use cap34_strategy_command::demo::povoar;
use cap34_strategy_command::*;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use palco::{Duelo, Estatua};

fn criatura(letra: char, pos: Pos) -> Inimigo {
    let ficha = Ficha::new("Bicho", letra, pos, 20, 11, 0).com_variacao(50);
    match letra {
        'Z' => Inimigo::new(ficha, IAPassiva::new()),
        'G' => Inimigo::new(ficha, IACovardia::new(70)),
        'E' => Inimigo::new(ficha, IAPatrulha::new(vec![pos, Pos::new(0, 2)])),
        'B' => Inimigo::new(ficha, solucoes::suicida::IASuicida::new(6)),
        _ => Inimigo::new(ficha, BossComFases::new()),
    }
}

proptest! {
    #![proptest_config(tutor::propriedades!(60))]

    #[test]
    fn errata_desfazer_restaura_o_mundo_e_refazer_repete_o_resultado(
        semente: u64,
        lances in vec((0..14, any::<Index>(), any::<Index>(), (0..6, 0..3)), 1..60),
    ) {
        let planta = Planta::de_texto("@Z.#.E\nG...DB\n...#..").unwrap();
        let mut combate =
            Combate::new(povoar(planta, semente, |letra, pos, _| criatura(letra, pos)));
        let mut mundos = vec![combate.mundo.clone()];
        for (tipo, um, outro, casa) in lances {
            let todos: Vec<Id> = combate.mundo.elenco().fichas().map(|(id, _)| id).collect();
            let (um, outro, casa) = (*um.get(&todos), *outro.get(&todos), Pos::from(casa));
            match tipo {
                0 | 1 => combate.executar(AcaoAtacar::new(um, outro)),
                2 => combate.executar(AcaoMoverAleatorio::new(um)),
                3 => combate.executar(AcaoTeleportar::new(um, casa)),
                4 => combate.executar(AcaoTrocarDeLugar::new(um, outro)),
                5 => combate.executar(AcaoInvocar::new(um, criatura('Z', casa))),
                6 => combate.executar(AcaoProteger::new(um, casa.x % 2 == 0)),
                7 => combate.executar(AcaoComposta::new(vec![
                    Box::new(AcaoCurar::new(um, 4)),
                    Box::new(AcaoMorrer::new(outro)),
                ])),
                _ => combate.turno_de(um),
            }
            prop_assert_eq!(combate.mundo.elenco().conferir(combate.mundo.mapa()), Ok(()));
            mundos.resize(combate.gerenciador.total_feitas() + 1, combate.mundo.clone());
        }
        for _ in 0..2 {
            for esperado in mundos.iter().rev().skip(1) {
                prop_assert!(combate.desfazer());
                prop_assert_eq!(&combate.mundo, esperado);
            }
            for esperado in mundos.iter().skip(1) {
                prop_assert!(combate.refazer());
                prop_assert_eq!(&combate.mundo, esperado);
            }
        }
    }
}

#[test]
fn uma_acao_nova_apaga_o_que_estava_desfeito() {
    let mut duelo = Duelo::new("@..X", IAAgressiva);
    assert!(!duelo.combate.desfazer());
    duelo.jogar(2).combate.desfazer();
    duelo.combate.executar(AcaoAguardar::new(Id::HEROI));
    assert!(!duelo.combate.refazer());
    assert_eq!(
        duelo.combate.gerenciador.obter_historico(),
        ["X anda para o oeste", "Herói aguarda"]
    );
}

#[test]
fn o_replay_mostra_cada_passo_e_termina_onde_estava() {
    let mut duelo = Duelo::new("@..X", IAAgressiva);
    duelo.jogar(3).combate.desfazer();
    let (Combate { mundo, gerenciador, .. }, mut quadros) = (&mut duelo.combate, String::new());
    gerenciador.reproduzir(mundo, |mundo, _| quadros += &mundo.to_string());
    assert_eq!((quadros.as_str(), gerenciador.total_desfeitas()), ("@.X.\n@X..\n", 1));
}

#[test]
fn um_historico_com_limite_esquece_o_mais_antigo() {
    let mut duelo = Duelo::new("@X", Estatua);
    let mut gerenciador = GerenciadorAcoes::com_limite(2);
    (0..5).for_each(|_| {
        gerenciador.executar(AcaoAtacar::new(Id::HEROI, duelo.id), &mut duelo.combate.mundo)
    });
    while gerenciador.desfazer(&mut duelo.combate.mundo) {}
    assert_eq!(duelo.eu().hp, 85);
}
