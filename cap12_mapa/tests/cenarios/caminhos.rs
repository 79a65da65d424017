use cap12_mapa::caminhos::*;
use cap12_mapa::{MapaMasmorra, Planta, Pos, Sorte, Tile};
use proptest::prelude::*;

/// Um mapa de paredes salpicadas, e duas casas dele.
fn sorteado(semente: u64) -> (MapaMasmorra, Pos, Pos) {
    let mut sorte = Sorte::new(semente);
    let mut mapa = MapaMasmorra::new(sorte.entre(1, 24), sorte.entre(1, 16), Tile::Chao);
    let densidade = sorte.entre(0, 45);
    for pos in mapa.area().posicoes().filter(|_| sorte.chance(densidade)) {
        mapa.definir_tile(pos, Tile::Parede);
    }
    let mut casa = || Pos::new(sorte.entre(-1, mapa.largura()), sorte.entre(0, mapa.altura() - 1));
    let (origem, destino) = (casa(), casa());
    (mapa, origem, destino)
}

fn eh_andavel(mapa: &MapaMasmorra, origem: Pos, destino: Pos, caminho: &[Pos]) -> bool {
    let chegada = caminho.iter().try_fold(origem, |de, &ate| {
        (de.distancia(ate) == 1 && mapa.eh_passavel(ate)).then_some(ate)
    });
    chegada == Some(destino)
}

proptest! {
    #![proptest_config(tutor::propriedades!(400))]

    #[test]
    fn o_a_estrela_empata_com_a_busca_em_largura(semente: u64) {
        let (mapa, origem, destino) = sorteado(semente);
        let caminho = a_estrela(&mapa, origem, destino, |_| true);
        let passos = caminho.as_ref().map(|caminho| caminho.len() as i32);
        prop_assert_eq!(passos, CampoDistancias::new(&mapa, origem).distancia(destino));
        prop_assert!(caminho.is_none_or(|caminho| eh_andavel(&mapa, origem, destino, &caminho)));
    }

    #[test]
    fn a_mais_proxima_e_a_de_menor_distancia(semente: u64) {
        let (mapa, origem, canto) = sorteado(semente);
        prop_assume!(mapa.eh_passavel(origem));
        let serve = |pos: Pos| pos.x >= canto.x && pos.y >= canto.y;
        let campo = CampoDistancias::new(&mapa, origem);
        let menor =
            mapa.passaveis().filter(|&pos| serve(pos)).filter_map(|pos| campo.distancia(pos)).min();
        let caminho = ate_a_mais_proxima(&mapa, origem, |_| true, serve).inspect(|caminho| {
            let fim = caminho.last().copied().unwrap_or(origem);
            assert!(serve(fim) && eh_andavel(&mapa, origem, fim, caminho));
        });
        prop_assert_eq!(caminho.map(|caminho| caminho.len() as i32), menor);
    }

    #[test]
    fn as_versoes_rapidas_sao_iguais_as_simples(semente: u64) {
        let (mapa, a, b) = sorteado(semente);
        let (mut busca, mut rapido) =
            (AEstrelaRapido::new(&mapa), CampoDistanciasRapido::new(&mapa));
        for (origem, destino) in [(a, b), (b, a), (a, a), (mapa.area().centro(), b)] {
            let caminho = busca.caminho(origem, destino);
            prop_assert_eq!(
                caminho.as_ref().map(Vec::len),
                a_estrela(&mapa, origem, destino, |_| true).as_ref().map(Vec::len)
            );
            prop_assert!(
                caminho.is_none_or(|caminho| eh_andavel(&mapa, origem, destino, &caminho))
            );

            let simples = CampoDistancias::new(&mapa, origem);
            rapido.calcular(origem);
            prop_assert!(
                mapa.area()
                    .com_margem(2)
                    .posicoes()
                    .all(|pos| rapido.distancia(pos) == simples.distancia(pos))
            );
            prop_assert!(rapido.alcancadas().eq(simples.alcancadas().iter().copied()));
        }
    }

    #[test]
    fn um_passo_de_fuga_e_um_passo_para_o_chao(semente: u64) {
        let (mapa, fugitivo, ameaca) = sorteado(semente);
        if let Some(passo) = passo_de_fuga(&mapa, fugitivo, ameaca, |_| true) {
            prop_assert!(eh_andavel(&mapa, fugitivo, passo, &[passo]));
        }
    }
}

#[test]
fn fora_do_mapa_e_parede_e_a_porta_nao_barra_nada() {
    let mapa = Planta::de_texto("@+=").unwrap().mapa;
    let perguntas = |x| (mapa.eh_passavel(Pos::new(x, 0)), mapa.eh_opaco(Pos::new(x, 0)));
    assert_eq!(
        [-1, 1, 2, 3].map(perguntas),
        [(false, true), (true, false), (false, false), (false, true)]
    );
}

#[test]
fn o_destino_pode_estar_ocupado() {
    let mapa = MapaMasmorra::new(3, 1, Tile::Chao);
    let (origem, meio, fim) = (Pos::new(0, 0), Pos::new(1, 0), Pos::new(2, 0));
    assert_eq!(a_estrela(&mapa, origem, fim, |pos| pos != fim), Some(vec![meio, fim]));
    assert_eq!(a_estrela(&mapa, origem, fim, |pos| pos != meio), None);
    assert_eq!(mapa.caminho_para_pos(origem, origem), None);
}

#[test]
fn a_diagonal_custa_raiz_de_dois_e_nao_corta_quinas() {
    let custo = |desenho| {
        let Planta { mapa, inicio, criaturas, .. } = Planta::de_texto(desenho).unwrap();
        a_estrela_com_diagonais(&mapa, inicio, criaturas[0].1)
            .map(|caminho| comprimento(inicio, &caminho))
    };
    assert_eq!(custo("@.\n.X"), Some(std::f64::consts::SQRT_2));
    assert_eq!(custo("@#\n.X"), Some(2.0));
    assert_eq!(custo("@#\n#X"), None);
}

fn fuga(desenho: &str) -> Option<(i32, i32)> {
    let Planta { mapa, inicio, criaturas, .. } = Planta::de_texto(desenho).unwrap();
    passo_de_fuga(&mapa, criaturas[0].1, inicio, |_| true)
        .map(|passo| (passo - criaturas[0].1).into())
}

#[test]
fn quem_foge_prefere_campo_aberto_a_um_beco() {
    assert_eq!(fuga("@G...\n#.###\n#....\n#...."), Some((0, 1)));
    assert_eq!(fuga("#....\n#....\n#.###\n@G..."), Some((0, -1)));
    assert_eq!(fuga("@G#"), None);
    assert_eq!(fuga("@=.G."), Some((1, 0)));
}

#[test]
fn a_assinatura_acompanha_o_conteudo() {
    let original = MapaMasmorra::new(4, 3, Tile::Chao);
    let mut mapa = original.clone();
    mapa.definir_tile(Pos::new(0, 0), Tile::Parede);
    assert_ne!(mapa.assinatura(), original.assinatura());
    mapa.definir_tile(Pos::new(0, 0), Tile::Chao);
    assert_eq!(mapa.assinatura(), original.assinatura());
    assert_ne!(
        MapaMasmorra::new(3, 4, Tile::Parede).assinatura(),
        MapaMasmorra::new(4, 3, Tile::Parede).assinatura()
    );
}

#[test]
fn a_mais_proxima_pode_ficar_longe_e_o_atalho_pode_sair_da_primeira_janela() {
    let mut sorte = Sorte::new(1);
    let mut mapa = MapaMasmorra::new(150, 90, Tile::Chao);
    for pos in mapa.area().posicoes().filter(|_| sorte.chance(37)) {
        mapa.definir_tile(pos, Tile::Parede);
    }
    let casas: Vec<Pos> = mapa.passaveis().collect();
    let (pares, mut compridos) = (tutor::a_fundo(12, 40), 0);
    for _ in 0..pares {
        let [origem, destino] = [0; 2].map(|_| *sorte.escolher(&casas).unwrap());
        let passos =
            ate_a_mais_proxima(&mapa, origem, |_| true, |pos| pos == destino).map(|c| c.len());
        assert_eq!(passos, a_estrela(&mapa, origem, destino, |_| true).map(|c| c.len()));
        compridos += i32::from(passos > Some(32));
    }
    assert!(compridos >= pares / 4, "só {compridos} caminhos passaram da primeira janela");
}
