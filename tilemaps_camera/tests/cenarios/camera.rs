use cap12_mapa::{Pos, Tamanho};
use proptest::prelude::*;
use tilemaps_camera::*;

fn camera() -> Camera {
    Camera::new(Tamanho::new(80, 20))
}

fn perto(a: Ponto, b: Ponto) -> bool {
    (a.x - b.x).hypot(a.y - b.y) < 1e-6
}

#[test]
fn errata_seguir_move_os_dois_eixos_e_nao_depende_dos_quadros() {
    let alvo = Ponto::new(140.0, 110.0);
    let (mut de_uma_vez, mut aos_poucos) = (camera(), camera());
    de_uma_vez.seguir(alvo, 0.5);
    (0..50).for_each(|_| aos_poucos.seguir(alvo, 0.01));
    let andado = 100.0 * (1.0 - (-3.0_f64).exp());
    assert!(
        perto(de_uma_vez.posicao, Ponto::new(andado, andado))
            && perto(aos_poucos.posicao, de_uma_vez.posicao)
    );
}

#[test]
fn errata_nenhum_dt_faz_a_camera_passar_do_ponto() {
    for (dt, x) in [(1e300, 100.0), (f64::INFINITY, 100.0), (-1.0, 0.0), (f64::NAN, 0.0)] {
        let mut camera = camera();
        camera.seguir(Ponto::new(140.0, 10.0), dt);
        camera.seguir(Ponto::new(f64::NAN, 0.0), 1.0);
        assert_eq!(camera.posicao, Ponto::new(x, 0.0), "dt = {dt}");
    }
}

#[test]
fn errata_os_limites_seguram_a_camera_e_centralizam_um_mundo_pequeno() {
    let mut camera = camera();
    camera.limites = Some(Tamanho::new(200, 10));
    for (alvo, x) in [(-50.0, 0.0), (100.0, 60.0), (999.0, 120.0)] {
        camera.enquadrar(Ponto::new(alvo, 3.0));
        assert_eq!(camera.posicao, Ponto::new(x, -5.0));
    }
}

#[test]
fn errata_a_zona_morta_funciona_com_qualquer_zoom() {
    for zoom in [0.5, 1.0, 2.0] {
        let mut camera = camera();
        camera.definir_zoom(zoom);
        camera.zona_morta = Some(ZonaMorta::new(20.0, 6.0));
        camera.enquadrar(camera.tela_para_mundo(Pos::new(50, 7)));
        assert_eq!(camera.posicao, Ponto::default());
        camera.enquadrar(camera.tela_para_mundo(Pos::new(51, 6)));
        assert_eq!(camera.posicao, Ponto::new(1.0 / zoom, -1.0 / zoom));
    }
}

#[test]
fn errata_o_tremor_some_na_propria_duracao_e_nao_passa_da_forca() {
    let (mut camera, mut maiores) = (camera(), Ponto::default());
    camera.tremer(8.0, 2.0);
    for quadro in 1..=64 {
        assert!(camera.esta_tremendo());
        camera.atualizar_tremor(1.0 / 32.0);
        let abalo = camera.abalo();
        assert!(abalo.x.abs().max(abalo.y.abs()) <= 8.0 * f64::from(64 - quadro) / 64.0);
        maiores = Ponto::new(maiores.x.max(abalo.x.abs()), maiores.y.max(abalo.y.abs()));
    }
    assert!(!camera.esta_tremendo() && maiores.x > 4.0 && maiores.y > 4.0);
}

#[test]
fn errata_meia_casa_a_esquerda_e_outra_casa() {
    assert_eq!(camera().mundo_para_tela(Ponto::new(-0.5, 0.5)), Pos::new(-1, 0));
}

#[test]
fn um_zoom_absurdo_e_limitado() {
    let zooms = [0.0, -3.0, f64::INFINITY, f64::NAN].map(|zoom| {
        let mut camera = camera();
        camera.definir_zoom(zoom);
        camera.zoom()
    });
    assert_eq!(zooms, [Camera::ZOOM_MINIMO, Camera::ZOOM_MINIMO, Camera::ZOOM_MAXIMO, 1.0]);
}

proptest! {
    #![proptest_config(tutor::propriedades!(500))]

    #[test]
    fn tela_e_mundo_vao_e_voltam(
        x in -1e5..1e5,
        y in -1e5..1e5,
        zoom in 0.125..16.0,
        casa in (-99..999, -99..999),
        forca in 0.0..9.0,
    ) {
        let mut camera = camera();
        camera.posicao = Ponto::new(x, y);
        camera.definir_zoom(zoom);
        camera.tremer(forca, 1.0);
        camera.atualizar_tremor(0.1);
        prop_assert_eq!(camera.mundo_para_tela(camera.tela_para_mundo(casa.into())), casa.into());
        let volta = camera.tela_para_mundo(camera.mundo_para_tela(Ponto::new(y, x)));
        prop_assert!((volta.x - y).abs() <= 1.0 / zoom && (volta.y - x).abs() <= 1.0 / zoom);
    }
}
