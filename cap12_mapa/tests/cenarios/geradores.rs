use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Gerador, Planta, Sorte, Tamanho, Tile};
use proptest::prelude::*;

proptest! {
    #![proptest_config(tutor::propriedades!(60))]

    #[test]
    fn todo_mapa_gerado_e_conexo_fechado_e_relido_igual(
        semente: u64,
        largura in 0..60,
        altura in 0..30,
    ) {
        for gerador in Gerador::TODOS {
            let planta = gerador.gerar(Tamanho::new(largura, altura), &mut Sorte::new(semente));
            let (mapa, campo) = (&planta.mapa, CampoDistancias::new(&planta.mapa, planta.inicio));
            prop_assert_eq!(campo.alcancadas().len(), mapa.passaveis().count());
            prop_assert!(mapa.passaveis().all(|pos| mapa.area().com_margem(-1).contem(pos)));

            let escada = mapa.procurar(Tile::EscadaDesce).unwrap();
            prop_assert!(
                escada != planta.inicio
                    && mapa.passaveis().all(|pos| campo.distancia(pos) <= campo.distancia(escada))
            );

            let relida = Planta::de_texto(&planta.to_string()).unwrap();
            prop_assert_eq!((&relida.mapa, relida.inicio), (mapa, planta.inicio));
        }
    }

    #[test]
    fn as_salas_tem_de_5_a_12_de_lado_e_margem_de_2(semente: u64) {
        let salas = Gerador::Salas.gerar(Tamanho::new(80, 30), &mut Sorte::new(semente)).salas;
        for (indice, sala) in salas.iter().enumerate() {
            prop_assert!(
                (5..=12).contains(&sala.area().largura) && (5..=12).contains(&sala.area().altura)
            );
            prop_assert!(
                salas[..indice].iter().all(|&outra| sala
                    .area()
                    .com_margem(2)
                    .intersecao(outra.area())
                    .casas()
                    == 0)
            );
        }
    }
}

#[test]
fn ha_voltas_entre_as_salas() {
    // Numa árvore, fechar qualquer porta isola um pedaço do mapa.
    let planta = Gerador::Salas.gerar(Tamanho::new(80, 45), &mut Sorte::new(1));
    let dispensavel = |porta| {
        let mut mapa = planta.mapa.clone();
        mapa.definir_tile(porta, Tile::Parede);
        CampoDistancias::new(&mapa, planta.inicio).alcancadas().len() == mapa.passaveis().count()
    };
    assert!(
        planta
            .mapa
            .passaveis()
            .filter(|&pos| planta.mapa.tile_em(pos) == Tile::Porta)
            .any(dispensavel)
    );
}
