use cap12_mapa::{MapaMasmorra, Planta, Pos, Sorte, Tile};
use cap19_campo_visao::*;
use proptest::prelude::*;
use tutor::mesmo_desenho;

use crate::{mapa_sorteado, vista_de};

const CENTRO: Pos = Pos::new(15, 15);

fn em_campo_aberto(algoritmo: Algoritmo, raio: i32) -> CampoVisao {
    let mut campo = CampoVisao::new();
    campo.calcular(algoritmo, CENTRO, raio, &MapaMasmorra::new(31, 31, Tile::Chao));
    campo
}

/// Confere o mapa inteiro, para notar também a luz que tenha sobrado de um cálculo anterior.
fn ve_o_mesmo_que_a_simples(
    rapida: &mut VisaoRapida,
    origem: Pos,
    raio: i32,
    mapa: &MapaMasmorra,
) -> bool {
    rapida.calcular(origem, raio);
    let simples = vista_de(origem, raio, mapa);
    mapa.area().posicoes().all(|pos| rapida.esta_visivel(pos) == simples.esta_visivel(pos))
}

#[test]
fn errata_o_raio_e_um_circulo() {
    for algoritmo in [Algoritmo::Circulo, Algoritmo::Sombras] {
        let vistas = [-5, 0, 1, 3, 6, 8, 12, i32::MAX]
            .map(|raio| em_campo_aberto(algoritmo, raio).visiveis().quantidade());
        assert_eq!(vistas, [1, 1, 5, 29, 113, 197, 441, 31 * 31]);
    }
}

#[test]
fn errata_oito_raios_nao_sao_shadowcasting() {
    let raios = em_campo_aberto(Algoritmo::Raios, 8);
    assert_eq!(raios.visiveis().quantidade(), 53);
    assert!(!raios.esta_visivel(CENTRO + Pos::new(2, 1)));
    assert!(em_campo_aberto(Algoritmo::Sombras, 8).esta_visivel(CENTRO + Pos::new(2, 1)));
}

#[test]
fn cada_algoritmo_diante_de_um_pilar() {
    let Planta { mapa, inicio, .. } =
        Planta::de_texto("........\n........\n@.#.....\n........\n........").unwrap();
    let desenhos = [
        (Algoritmo::Circulo, "........\n........\n..#.....\n........\n........"),
        (Algoritmo::Raios, ". .\n..\n..#\n..\n. ."),
        (Algoritmo::Sombras, "........\n.....\n..#\n.....\n........"),
    ];
    for (algoritmo, esperado) in desenhos {
        let mut campo = CampoVisao::new();
        campo.calcular(algoritmo, inicio, 20, &mapa);
        mesmo_desenho(para_string_com_fov(&mapa, &campo), esperado, algoritmo);
    }
}

#[test]
fn errata_uma_reta_so_nao_e_simetrica() {
    let (a, b) = (Pos::new(0, 0), Pos::new(2, 1));
    assert_ne!(linha_bresenham(a, b)[1], linha_bresenham(b, a)[1]);
    for (desenho, ve) in [(".#.\n...", true), ("...\n.#.", true), (".#.\n.#.", false)] {
        let mapa = Planta::de_texto(desenho).unwrap().mapa;
        assert_eq!([tem_linha_de_visao(a, b, &mapa), tem_linha_de_visao(b, a, &mapa)], [ve; 2]);
    }
}

proptest! {
    #![proptest_config(tutor::propriedades!(24))]

    #[test]
    fn a_visao_e_simetrica_e_igual_a_linha_de_visao(semente: u64, raio in 1..18) {
        let mapa = mapa_sorteado(&mut Sorte::new(semente), 15, 10);
        let vistas: Vec<_> =
            mapa.passaveis().map(|pos| (pos, vista_de(pos, raio, &mapa))).collect();
        for (a, de_a) in &vistas {
            for (b, de_b) in &vistas {
                prop_assert_eq!(de_a.esta_visivel(*b), de_b.esta_visivel(*a));
                prop_assert_eq!(
                    de_a.esta_visivel(*b),
                    dentro_do_raio(*a, *b, raio) && tem_linha_de_visao(*a, *b, &mapa)
                );
            }
        }
    }

    #[test]
    fn a_visao_rapida_e_igual_a_simples(semente: u64, largura in 1..150, altura in 1..150) {
        let mut sorte = Sorte::new(semente);
        let mapa = mapa_sorteado(&mut sorte, largura, altura);
        let mut rapida = VisaoRapida::new(&mapa);
        for raio in [200, 0, 1, 8, 8, 8, 20, 20, 70, i32::MAX] {
            let origem = Pos::new(sorte.entre(0, largura), sorte.entre(0, altura - 1));
            rapida.calcular(origem, raio);
            let simples = vista_de(origem, raio, &mapa);
            prop_assert_eq!(&rapida.visiveis().collect::<ConjuntoPos>(), simples.visiveis());
            prop_assert!(
                mapa.area()
                    .posicoes()
                    .step_by(7)
                    .all(|pos| rapida.esta_visivel(pos) == simples.esta_visivel(pos))
            );
        }
    }

    /// Com poucas paredes, os leques ficam largos demais para um `u64` e são partidos ao meio.
    #[test]
    fn partir_os_leques_largos_nao_muda_a_visao(semente: u64, paredes in 0..60) {
        let mut sorte = Sorte::new(semente);
        let (largura, altura) = (sorte.entre(50, 200), sorte.entre(50, 200));
        let mut casa = || Pos::new(sorte.entre(0, largura - 1), sorte.entre(0, altura - 1));
        let mut mapa = MapaMasmorra::new(largura, altura, Tile::Chao);
        (0..paredes).for_each(|_| mapa.definir_tile(casa(), Tile::Parede));
        let mut rapida = VisaoRapida::new(&mapa);
        for raio in [300, 41, 60, 90, 3] {
            prop_assert!(ve_o_mesmo_que_a_simples(&mut rapida, casa(), raio, &mapa));
        }
    }

    #[test]
    fn a_linha_liga_as_pontas_sem_buracos(x in -30..30, y in -30..30) {
        let linha = linha_bresenham(CENTRO, Pos::new(x, y));
        prop_assert_eq!((linha.first(), linha.last()), (Some(&CENTRO), Some(&Pos::new(x, y))));
        prop_assert!(
            linha
                .windows(2)
                .all(|par| (par[0].x - par[1].x).abs().max((par[0].y - par[1].y).abs()) == 1)
        );
    }
}

#[test]
fn o_ponto_fixo_nao_erra_nem_no_mapa_mais_comprido() {
    let mut sorte = Sorte::new(4);
    let mut mapa = MapaMasmorra::new(cap12_mapa::LADO_MAXIMO, 40, Tile::Chao);
    (0..150).for_each(|_| {
        mapa.definir_tile(Pos::new(sorte.entre(200, 4095), sorte.entre(0, 39)), Tile::Parede)
    });
    let (mut rapida, origem) = (VisaoRapida::new(&mapa), Pos::new(0, 3));
    rapida.calcular(origem, RAIO_MAXIMO);
    assert!(rapida.visiveis().eq(vista_de(origem, RAIO_MAXIMO, &mapa).visiveis().iter()));
    assert!(rapida.visiveis().any(|pos| pos.x > 4000));
}

#[test]
fn um_leque_pode_comecar_em_qualquer_bit_de_um_byte() {
    let mapa = MapaMasmorra::new(72, 36, Tile::Chao);
    let mut rapida = VisaoRapida::new(&mapa);
    for (x, raio) in (0..72).flat_map(|x| [(x, 50), (x, 2)]) {
        assert!(ve_o_mesmo_que_a_simples(&mut rapida, Pos::new(x, 0), raio, &mapa), "coluna {x}");
    }
}

#[test]
fn ha_vagas_para_os_leques_que_passam_por_duas_grades() {
    let mut mapa = MapaMasmorra::new(61, 65, Tile::Chao);
    for (x, y) in (0..61).step_by(2).flat_map(|x| [(x, 2), (x, 62)]) {
        mapa.definir_tile(Pos::new(x, y), Tile::Parede);
    }
    assert!(ve_o_mesmo_que_a_simples(&mut VisaoRapida::new(&mapa), Pos::new(30, 32), 99, &mapa));
}
