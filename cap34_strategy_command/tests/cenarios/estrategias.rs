use cap12_mapa::{Planta, Pos};
use cap34_strategy_command::demo::povoar;
use cap34_strategy_command::*;

use palco::{DANO, Duelo};

#[test]
fn a_agressiva_persegue_o_que_ve_e_ataca_ao_lado() {
    assert_eq!(Duelo::new("@..X", IAAgressiva).danos(4), [0, 0, DANO, DANO]);
}

#[test]
fn a_agressiva_enxerga_a_8_casas_e_nao_a_9() {
    let sempre_avanca = |desenho| {
        (0..20).all(|semente| {
            let mut duelo = Duelo::new(desenho, IAAgressiva).com_semente(semente);
            duelo.distancia() > duelo.jogar(1).distancia()
        })
    };
    assert!(sempre_avanca("@.......X."));
    assert!(!sempre_avanca("@........X."));
    assert!(!sempre_avanca("@#.X."));
}

#[test]
fn a_covardia_foge_abaixo_de_30_por_cento() {
    let distancia = |hp| Duelo::new("@.X.", IACovardia::default()).com_hp(hp).jogar(1).distancia();
    assert_eq!([distancia(30), distancia(29)], [1, 3]);
}

#[test]
fn errata_porcentagens_nao_dividem() {
    // 30% de 15 são 4,5: com divisão inteira, 4 não estaria abaixo.
    let mut ficha = Ficha::new("Goblin", 'G', Pos::new(0, 0), 15, 1, 0);
    ficha.hp = 4;
    assert!(ficha.hp_abaixo_de(30));
    ficha.hp = 5;
    assert!(!ficha.hp_abaixo_de(30) && ficha.hp_acima_de(33));
}

#[test]
fn errata_o_covarde_encurralado_luta() {
    assert_eq!(Duelo::new("@X#", IACovardia::default()).com_hp(1).danos(1), [DANO]);
    assert_eq!(Duelo::new("@.X#", IACovardia::default()).com_hp(1).jogar(1).casa(), (2, 0));
}

#[test]
fn a_patrulha_da_voltas_e_depois_de_ver_nao_esquece() {
    let mut duelo =
        Duelo::new("X...\n###.\n@...", IAPatrulha::new(vec![Pos::new(0, 0), Pos::new(2, 0)]));
    assert_eq!(duelo.acompanhar(5, |duelo| duelo.casa().0), [1, 2, 1, 0, 1]);
    duelo.por_heroi_em(3, 0).jogar(1).por_heroi_em(0, 2);
    assert_eq!(duelo.danos(6), [0, 0, 0, 0, 0, DANO]);
}

#[test]
fn errata_sem_rota_a_patrulha_espera() {
    for rota in [vec![], vec![Pos::new(1, 0)]] {
        assert_eq!(Duelo::new("@#.X.", IAPatrulha::new(rota)).jogar(3).casa(), (3, 0));
    }
}

#[test]
fn errata_o_dano_provoca_a_passiva() {
    let mut duelo = Duelo::new("@X", IAPassiva::new());
    assert_eq!(duelo.danos(3), [0; 3]);
    assert_eq!(duelo.ferir(1).danos(3), [DANO; 3]);
}

#[test]
fn errata_o_boss_chega_a_ultima_fase_e_a_fase_segue_a_vida() {
    let mut duelo = Duelo::new("@...X....", BossComFases::new());
    for (hp, passo, fase) in [
        (50, -1, "confiante"),
        (49, 1, "recuando"),
        (25, 1, "recuando"),
        (24, -1, "desesperado"),
        (80, -1, "confiante"),
    ] {
        duelo.eu_mut().hp = hp;
        let antes = duelo.distancia();
        assert_eq!(
            (duelo.jogar(1).distancia() - antes, duelo.estado().as_str()),
            (passo, fase),
            "com {hp} HP"
        );
    }
}

#[test]
fn errata_a_estrategia_pode_ser_trocada() {
    let mut duelo = Duelo::new("@X", IAPassiva::new());
    *duelo.combate.mundo.estrategia_mut(duelo.id).unwrap() = Box::new(IAAgressiva);
    assert_eq!(duelo.danos(1), [DANO]);
}

#[test]
fn quem_dorme_acorda_ao_ver_ou_ao_se_ferir() {
    let dorminhoco =
        |desenho| Duelo::new(desenho, IAAdormecida::new(Box::new(IACovardia::default())));
    assert_eq!(dorminhoco("@X").danos(2), [0, DANO]);
    let mut longe = dorminhoco("@#X\n...");
    assert_eq!(
        (longe.por_heroi_em(0, 0).jogar(3).casa(), longe.estado().as_str()),
        ((2, 0), "dormindo")
    );
    assert_eq!(longe.ferir(1).jogar(1).casa(), (2, 1));
}

#[test]
fn toda_estrategia_se_desfaz_e_se_salva_no_meio_do_pensamento() {
    let mapa = "@.#..\n..+.X\n..#..";
    Duelo::new(mapa, IAAgressiva).conferir_copia_exata(12);
    Duelo::new(mapa, IACovardia::default()).com_hp(5).conferir_copia_exata(12);
    Duelo::new(mapa, IAPatrulha::new(vec![Pos::new(3, 0), Pos::new(1, 1)]))
        .conferir_copia_exata(12);
    Duelo::new(mapa, IAAdormecida::new(Box::new(IAPassiva::new())))
        .ferir(1)
        .conferir_copia_exata(12);
    Duelo::new(mapa, BossComFases::new()).com_hp(30).conferir_copia_exata(12);
}

fn rodadas(
    desenho: &str,
    total: usize,
    criar: fn(char, Pos) -> Inimigo,
    mut depois: impl FnMut(&Mundo),
) {
    let mut combate =
        Combate::new(povoar(Planta::de_texto(desenho).unwrap(), 1, |letra, pos, _| {
            criar(letra, pos)
        }));
    for _ in 0..total {
        combate.mundo.vivos().into_iter().for_each(|id| combate.turno_de(id));
        assert_eq!(combate.mundo.elenco().conferir(combate.mundo.mapa()), Ok(()));
        depois(&combate.mundo);
    }
}

#[test]
fn patrulhas_se_cruzam_num_corredor_mesmo_com_um_guarda_parado() {
    let criar = |letra, pos: Pos| {
        let rota = if letra == 'G' { vec![] } else { vec![Pos::new(10 - pos.x, 0), pos] };
        Inimigo::new(Ficha::new("E", letra, pos, 9, 1, 0), IAPatrulha::new(rota))
    };
    let mut chegaram = [false; 2];
    rodadas("@#A..G..B", 60, criar, |mundo| {
        let corredor = mundo.to_string();
        chegaram[0] |= corredor.ends_with("A\n");
        chegaram[1] |= corredor.starts_with("@#B");
    });
    assert_eq!(chegaram, [true; 2]);
}

#[test]
fn uma_fila_de_inimigos_cerca_o_heroi() {
    let criar = |letra, pos| Inimigo::new(Ficha::new("Lobo", letra, pos, 9, 1, 0), IAAgressiva);
    let mut fim = String::new();
    rodadas("........\n........\n..@.LLLL\n........", 12, criar, |mundo| fim = mundo.to_string());
    assert_eq!(fim, "........\n..L.....\n.L@L....\n..L.....\n");
}
