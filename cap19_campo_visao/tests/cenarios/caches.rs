use cap12_mapa::{MapaMasmorra, Pos, Sorte, Tile};
use cap19_campo_visao::*;
use proptest::prelude::*;

use crate::{mapa_sorteado, vista_de};

proptest! {
    #![proptest_config(tutor::propriedades!(40))]

    #[test]
    fn errata_o_guardado_e_sempre_igual_ao_recalculado(
        semente: u64,
        mudancas in prop::collection::vec(0..6, 30),
    ) {
        let mut sorte = Sorte::new(semente);
        let (mut mapa, mut origem, mut raio) = (mapa_sorteado(&mut sorte, 9, 9), Pos::new(4, 4), 5);
        let (mut cache, mut preguicoso) = (CampoVisaoComCache::new(), CampoVisaoPreguicoso::new());
        for mudanca in mudancas {
            let casa = Pos::new(sorte.entre(0, 8), sorte.entre(0, 8));
            match mudanca {
                0 => origem = casa,
                1 => raio = sorte.entre(0, 9),
                2 => mapa.definir_tile(
                    casa,
                    if mapa.eh_opaco(casa) { Tile::Chao } else { Tile::Parede },
                ),
                3 => mapa = mapa_sorteado(&mut sorte, 9, 9),
                4 => cache.limpar(),
                _ => {}
            }
            let nova = vista_de(origem, raio, &mapa);
            prop_assert_eq!(cache.calcular(origem, raio, &mapa).visiveis(), nova.visiveis());
            for pos in mapa.passaveis() {
                prop_assert_eq!(
                    preguicoso.esta_visivel(origem, raio, &mapa, pos),
                    nova.esta_visivel(pos)
                );
            }
        }
    }

    #[test]
    fn um_conjunto_salvo_volta_igual(casas in prop::collection::vec((-2..140, -2..4), 0..200)) {
        let conjunto: ConjuntoPos = casas.iter().copied().map(Pos::from).collect();
        prop_assert!(
            casas.iter().all(|&(x, y)| conjunto.contem(Pos::new(x, y)) == (x >= 0 && y >= 0))
        );
        let lido: ConjuntoPos =
            serde_json::from_str(&serde_json::to_string(&conjunto).unwrap()).unwrap();
        prop_assert_eq!(lido, conjunto);
    }
}

#[test]
fn o_cache_so_calcula_quando_precisa() {
    let (mapa, mut cache) = (MapaMasmorra::new(5, 5, Tile::Chao), CampoVisaoComCache::new());
    for vez in 0..5 {
        if vez == 3 {
            cache.invalidar_cache();
        }
        cache.calcular(Pos::new(2, 2), 3, &mapa);
    }
    assert_eq!((cache.calculos(), cache.acertos()), (2, 3));
}

#[test]
fn as_quatro_lanternas() {
    let (mapa, mut visao) = (MapaMasmorra::new(20, 1, Tile::Chao), CampoVisaoComLanterna::new());
    let alcances = [(); 4].map(|()| {
        let alcance =
            visao.atualizar_com_lanterna(Pos::new(0, 0), &mapa).visiveis().quantidade() - 1;
        visao.trocar_lanterna(visao.lanterna().proxima());
        alcance
    });
    assert_eq!(alcances, [6, 12, 1, 3]);
}
