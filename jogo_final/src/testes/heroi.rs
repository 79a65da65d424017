//! Os níveis, as habilidades e o descanso.

use super::*;

const GOLPE_FORTE: Ordem = Ordem::Tecnica(0, Some(Pos::new(1, 0)));
const CURAR: Ordem = Ordem::Tecnica(1, None);

#[test]
fn uma_recusa_nao_muda_nada() {
    let mut cena = Cena::new("#@=.Z");
    let antes = cena.estado.clone();
    for (ordem, recusa) in [
        (Andar(Oeste), Recusa::Parede),
        (Andar(Leste), Recusa::Vidro),
        (Ordem::Pegar, Recusa::NadaNoChao),
        (Usar(0, None), Recusa::VidaCheia),
        (Usar(1, Some(Pos::new(3, 0))), Recusa::SemAlvo),
        (Usar(1, Some(Pos::new(4, 0))), Recusa::Vidro),
        (Usar(9, None), Recusa::NaoTem),
        (Acender(LampadaMagica), Recusa::NaoTem),
        (Acender(Tocha), Recusa::MesmaLuz),
        (Ordem::Vender(0), Recusa::SemLoja),
        (Ordem::Escolher(0), Recusa::SemPergunta),
        (Ordem::Tecnica(99, None), Recusa::NaoTem),
        (CURAR, Recusa::NivelBaixo("Curar", 5)),
    ] {
        assert_eq!((cena.jogar(ordem), cena.estado == antes), (Err(recusa), true));
    }
}

#[test]
fn o_nivel_2_vem_com_50_de_xp_e_enche_a_vida() {
    let com_xp = |xp| {
        let cena = Cena::new("@Z").ataque(99).vida('@', 40, 50);
        cena.com_heroi(|heroi| heroi.xp = xp).apos(&[Andar(Leste)])
    };
    for (xp, esperado) in [(34, [1, 40, 50, 99]), (35, [2, 60, 60, 101])] {
        let cena = com_xp(xp);
        let ficha = cena.ficha('@');
        assert_eq!([cena.heroi().nivel, ficha.hp, ficha.hp_max, ficha.arma], esperado);
    }
    assert_eq!(com_xp(900_000).heroi().nivel, 20);
}

#[test]
fn cada_habilidade_tem_o_seu_nivel_e_o_seu_efeito() {
    for (indice, nome, nivel, dano, cura) in
        [(0, "Golpe Forte", 3, 20, 0), (1, "Curar", 5, 0, 15), (2, "Ataque Rápido", 7, 12, 0)]
    {
        let ordem = Ordem::Tecnica(indice, Some(Pos::new(1, 0)));
        assert_eq!(
            Cena::new("@O").nivel(nivel - 1).jogar(ordem),
            Err(Recusa::NivelBaixo(nome, nivel))
        );
        let cena = Cena::new("@O").nivel(nivel).vida('@', 30, 50).apos(&[ordem]);
        assert_eq!((cena.dano('O'), cena.hp('@') - 30), (dano, cura));
    }
}

#[test]
fn em_combate_a_recarga_dura_o_que_promete_e_so_anda_para_quem_ataca() {
    let cena = Cena::new("@E").nivel(3).vida('@', 900, 900).vida('E', 900, 900);
    let mut cena = cena.apos(&[GOLPE_FORTE]);
    for _ in 0..8 {
        assert_eq!(cena.jogar(GOLPE_FORTE), Err(Recusa::EmRecarga("Golpe Forte")));
        cena = cena.apos(&[Esperar, Defender, Andar(Leste)]);
    }
    assert_eq!(cena.jogar(GOLPE_FORTE), Ok(()));
}

#[test]
fn em_paz_a_recarga_anda_sozinha() {
    let cena = Cena::new("@G").nivel(3).apos(&[GOLPE_FORTE]).apos(&[Esperar; 7]);
    assert_eq!(cena.heroi().recargas["golpe_forte"], 1);
    assert!(cena.apos(&[Esperar]).heroi().recargas.is_empty());
}

#[test]
fn curar_volta_depois_de_6_abates() {
    let mut cena = Cena::new("@ZZZZZZ").nivel(5).ataque(99).vida('@', 100, 900).apos(&[CURAR]);
    while cena.estado.progresso.estatisticas.abates < 6 {
        assert_eq!(cena.jogar(CURAR), Err(Recusa::EmRecarga("Curar")));
        assert!(cena.turno() < 50);
        cena = cena.apos(&[Andar(Leste)]);
    }
    assert_eq!(cena.jogar(CURAR), Ok(()));
}

#[test]
fn descer_cura_15_e_o_descanso_so_vai_ate_60_por_cento() {
    let mut cena = Cena::new("@>#Z").vida('@', 20, 50).apos(&[Esperar; 60]);
    assert_eq!((cena.hp('@'), cena.jogar(Ordem::Descer)), (30, Err(Recusa::SemEscada)));
    let cena = cena.apos(&[Andar(Leste), Ordem::Descer]);
    assert_eq!((cena.andar(), cena.hp('@')), (2, 45));
}

#[test]
fn o_aviso_de_vida_baixa_vem_uma_vez_e_fala_da_ampulheta() {
    let cena = || Cena::new("@G").vida('@', 21, 50).apos(&[Esperar]);
    assert!(!cena().diario().contains("Vida baixa"), "15 de 50 ainda não é pouco");
    let avisado = cena().apos(&[Esperar; 2]);
    assert_eq!(avisado.diario().matches("Vida baixa! A ampulheta (u)").count(), 1);

    let mut sem_areia = cena();
    sem_areia.cargas = 0;
    sem_areia.apos(&[Esperar]).disse("Vida baixa, e a ampulheta está vazia!");
}
