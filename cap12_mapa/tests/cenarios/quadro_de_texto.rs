use cap12_mapa::{Cor, Pos, Tamanho, TelaAscii};
use proptest::prelude::*;

fn desenhado(quadro: &str, largura: i32, altura: i32) -> TelaAscii {
    let mut tela = TelaAscii::new(Tamanho::new(largura, altura));
    tela.desenhar_quadro(quadro);
    tela
}

#[test]
fn o_mapa_que_nao_cabe_segue_o_heroi_e_o_painel_vai_para_baixo() {
    let quadro = "\
|################| Turno: 3
|#..............#| HP: 20/20
|#..............#|
|#..............#|
|#...........@..#|
|################|
O lobo acorda.";
    let esperado = "\
...........#
...........#
........@..#
############

Turno: 3
HP: 20/20
O lobo
acorda.
";
    assert_eq!(desenhado(quadro, 12, 9).to_string(), esperado);
}

#[test]
fn os_codigos_de_cor_viram_as_nossas_cores() {
    let estilos = [
        ("33", Cor::Amarelo.into()),
        ("1;91", Cor::Vermelho.negrito()),
        ("38;5;14", Cor::Ciano.into()),
        ("38;5;208", Cor::Laranja.into()),
        ("38;2;20;200;40", Cor::Verde.into()),
        ("38;2;90;90;90", Cor::Cinza.into()),
        ("44", Cor::Azul.invertido()),
    ];
    for (codigo, estilo) in estilos {
        let tela = desenhado(&format!("\x1b[2J|\x1b[{codigo}m@\x1b[0m.|"), 2, 3);
        assert_eq!(tela.to_string().trim(), "@.");
        assert_eq!(tela.celula(Pos::new(0, 0)).unwrap().estilo, estilo, "{codigo}");
        assert_eq!(tela.celula(Pos::new(1, 0)).unwrap().estilo, Cor::Padrao.into());
    }
}

proptest! {
    #![proptest_config(tutor::propriedades!(400))]

    #[test]
    fn nenhum_quadro_leva_um_codigo_ate_a_tela(
        quadro in "([|@.:é龍 \n]|\x1b\\[?[0-9;]{0,9}m?){0,60}",
        largura in 1..12,
        altura in 1..12,
    ) {
        prop_assert!(!desenhado(&quadro, largura, altura).to_string().contains('\x1b'));
    }
}
