use cap12_mapa::{Cor, Estilo, Pos, Tamanho, TelaAscii};
use proptest::prelude::*;
use tilemaps_camera::*;

fn numerado(largura: i32, altura: i32) -> TileMap {
    let mut mapa = TileMap::new(Tamanho::new(largura, altura), 0);
    mapa.tamanho()
        .area()
        .posicoes()
        .for_each(|pos| mapa.definir_tile(pos, (pos.x + 3 * pos.y) % 10));
    mapa
}

fn digito(tile: IdTile) -> (char, Estilo) {
    (char::from(b'0' + tile as u8), Estilo::default())
}

#[test]
fn errata_fora_do_mapa_nao_ha_tile() {
    let mapa = numerado(2, 1);
    assert_eq!([-1, 1, 2].map(|x| mapa.tile_em(Pos::new(x, 0))), [None, Some(1), None]);
    assert_eq!(
        mapa.com_tiles_de(Tamanho::new(8, 8)).mundo_para_tile(Ponto::new(-1.0, 8.0)),
        Pos::new(-1, 1)
    );
}

#[test]
fn errata_o_desenho_respeita_o_zoom() {
    let (mut tela, mut camera) =
        (TelaAscii::new(Tamanho::new(7, 3)), Camera::new(Tamanho::new(7, 3)));
    camera.definir_zoom(2.0);
    let contagem = numerado(9, 9).desenhar(&mut tela, &camera, digito);
    assert_eq!(tela.to_string(), "  11223\n  11223\n3344556\n");
    assert_eq!(contagem, Contagem { desenhados: 8, ignorados: 73 });
}

#[test]
fn errata_o_parallax_nao_salta_nem_tem_emenda() {
    let linhas = [0.0, 2.0, 6.0, -2.0].map(|camera_x| {
        let mut tela = TelaAscii::new(Tamanho::new(7, 1));
        CamadaParallax::new(0.5, "abc").desenhar(&mut tela, camera_x, 0, Cor::Padrao);
        tela.to_string()
    });
    assert_eq!(linhas, ["abcabca\n", "bcabcab\n", "abcabca\n", "cabcabc\n"]);
}

proptest! {
    #![proptest_config(tutor::propriedades!(100))]

    #[test]
    fn o_culling_nao_muda_a_imagem(
        x in -30.0..60.0,
        y in -20.0..40.0,
        zoom in 0.2..5.0,
        forca in 0.0..6.0,
    ) {
        let (mapa, mut camera) =
            (numerado(24, 24).com_tiles_de(Tamanho::new(2, 1)), Camera::new(Tamanho::new(20, 8)));
        camera.posicao = Ponto::new(x, y);
        camera.definir_zoom(zoom);
        camera.tremer(forca, 1.0);
        camera.atualizar_tremor(0.1);
        let (mut com, mut sem) = (TelaAscii::new(camera.vista), TelaAscii::new(camera.vista));
        mapa.desenhar(&mut com, &camera, digito);
        mapa.desenhar_faixa(mapa.tamanho().area(), &mut sem, &camera, digito);
        prop_assert_eq!(com.to_string(), sem.to_string());
    }
}
