use cap12_mapa::Pos;
use cap36_maquina_estados::*;

use crate::apoio::{DANO, Duelo, EM_U, estados};

/// O estado depois de um turno.
fn apos(estado: impl EstadoIA, desenho: &str, hp: i32) -> String {
    Duelo::new(desenho, MaquinaEstados::new(estado)).com_hp(hp).jogar(1).estado()
}

#[test]
fn patrulhando_so_muda_quando_ve() {
    assert_eq!(apos(Patrulhando, "@.......X", 100), "Alerta");
    assert_eq!(apos(Patrulhando, "@........X", 100), "Patrulhando");
    assert_eq!(apos(Patrulhando, "@#X", 100), "Patrulhando");
}

#[test]
fn errata_o_alerta_que_ve_age_logo_e_o_que_nao_ve_desiste_na_quarta() {
    assert_eq!(apos(Alerta::new(), "@X", 100), "Atacando");
    assert_eq!(apos(Alerta::new(), "@.X", 100), "Perseguindo");
    let mut duelo = Duelo::new(EM_U, MaquinaEstados::new(Alerta::new()));
    assert_eq!(estados(&mut duelo, 4), "Alerta Alerta Alerta Patrulhando");
}

#[test]
fn perseguindo_foge_abaixo_de_30_mas_ao_lado_ataca_primeiro() {
    assert_eq!(apos(Perseguindo, "@.X.", 30), "Perseguindo");
    assert_eq!(apos(Perseguindo, "@.X.", 29), "Fugindo");
    assert_eq!(apos(Perseguindo, "@X.", 1), "Atacando");
}

#[test]
fn atacando_foge_abaixo_de_25_mas_de_longe_persegue_primeiro() {
    assert_eq!(apos(Atacando, "@X.", 25), "Atacando");
    assert_eq!(apos(Atacando, "@X.", 24), "Fugindo");
    assert_eq!(apos(Atacando, "@.X.", 1), "Perseguindo");
}

#[test]
fn fugindo_volta_acima_de_60_ou_desiste_depois_de_10_turnos() {
    assert_eq!(apos(Fugindo::new(), "@.X.", 60), "Fugindo");
    assert_eq!(apos(Fugindo::new(), "@.X.", 61), "Perseguindo");
    let mut duelo = Duelo::new(EM_U, MaquinaEstados::new(Fugindo::new())).com_hp(1);
    assert_eq!(estados(&mut duelo, 11), "Fugindo ".repeat(10) + "Patrulhando");
}

#[test]
fn errata_fugir_cura_e_o_encurralado_luta() {
    let mut duelo = Duelo::new("@X.", MaquinaEstados::new(Fugindo::new())).com_hp(10);
    assert_eq!((duelo.jogar(1).eu().hp, duelo.casa()), (15, (2, 0)));
    assert_eq!(duelo.por_heroi_em(1, 0).danos(1), [DANO]);
    (duelo.eu_mut().hp, duelo.eu_mut().hp_max) = (1, 10);
    assert_eq!(duelo.jogar(1).eu().hp, 2);
}

#[test]
fn errata_quem_desiste_retoma_a_propria_rota() {
    let mut duelo = Duelo::new(
        EM_U,
        MaquinaEstados::new(Alerta::new()).com_rota(vec![Pos::new(2, 0), Pos::new(0, 0)]),
    );
    assert_eq!(duelo.acompanhar(7, |duelo| duelo.casa().0), [0, 0, 0, 1, 2, 1, 0]);
}

#[test]
fn errata_o_perseguidor_vai_ate_onde_viu_o_heroi() {
    let mut duelo = Duelo::new(EM_U, MaquinaEstados::new(Perseguindo));
    duelo.por_heroi_em(4, 0).jogar(1).por_heroi_em(0, 2);
    assert_eq!(estados(&mut duelo, 4), "Perseguindo Perseguindo Perseguindo Alerta");
    assert_eq!(duelo.casa(), (4, 0));
    assert_eq!(apos(Perseguindo, EM_U, 100), "Alerta"); // sem pista, como no livro
}

#[test]
fn errata_o_boss_anda_ataca_de_perto_e_dobra_o_dano_abaixo_de_50() {
    let danos = |hp| Duelo::new("@#X\n...", MaquinaEstados::new(BossFaseUm)).com_hp(hp).danos(4);
    assert_eq!(danos(50), [0, 0, 0, DANO]);
    assert_eq!(danos(49), [0, 0, 0, 2 * DANO]);
}

#[test]
fn errata_os_simbolos_sao_os_da_listagem() {
    let estados: [&dyn EstadoIA; 5] =
        [&Patrulhando, &Alerta::new(), &Perseguindo, &Atacando, &Fugindo::new()];
    assert_eq!(estados.map(|estado| estado.simbolo('Z')), ["Z", "z", "z!", "Z!!", "z..."]);
}

#[test]
fn todo_estado_se_desfaz_e_se_salva_no_meio_do_pensamento() {
    Duelo::new("@....X..", MaquinaEstados::patrulha(vec![Pos::new(7, 0)])).conferir_copia_exata(9);
    Duelo::new("@....X..", MaquinaEstados::new(Fugindo::new())).com_hp(1).conferir_copia_exata(14);
    for hp in [100, 10] {
        Duelo::new("@.X", MaquinaEstados::new(BossFaseUm)).com_hp(hp).conferir_copia_exata(3);
    }
}
