use cap12_mapa::terminal::escrever_diferenca;
use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii, texto};
use proptest::prelude::*;

const CORES: [Cor; 8] = [
    Cor::Cinza,
    Cor::Vermelho,
    Cor::Laranja,
    Cor::Amarelo,
    Cor::Verde,
    Cor::Ciano,
    Cor::Azul,
    Cor::Magenta,
];

fn linha(texto: &str) -> TelaAscii {
    let mut tela = TelaAscii::new(Tamanho::new(6, 1));
    tela.desenhar_string(Pos::new(0, 0), texto, Cor::Padrao);
    tela
}

#[test]
fn controles_nao_entram_na_tela() {
    assert_eq!(linha("a\x1b\u{9b}\n\u{202e}b").to_string(), "a???b\n");
}

#[test]
fn um_caractere_largo_ocupa_duas_casas_ou_nenhuma() {
    assert_eq!(linha("12345龍").to_string(), "12345\n");
    let mut tela = linha("龍龍ok");
    tela.desenhar_char(Pos::new(1, 0), '|', Cor::Padrao);
    assert_eq!(tela.to_string(), " |龍ok\n");
    tela.converter_em_ascii();
    assert_eq!(tela.to_string(), " |??ok\n");
}

#[test]
fn os_acentos_soltos_ficam_com_a_sua_letra() {
    assert_eq!(linha("Nguye\u{302}\u{303}n").to_string(), "Nguyê\u{303}n\n");
    for nome in ["Nguyễn", "Ọ\u{300}ṣun", "हिन्दी", "น้ำผึ้ง", "\u{1112}\u{1161}\u{11ab}"]
    {
        assert_eq!(linha(nome).to_string().trim_end(), nome);
    }
    assert_eq!(linha("12345龍\u{301}").to_string(), "12345\n");
    assert_eq!(texto::sanear(&format!("\u{301}x{}", "\u{301}".repeat(99))).chars().count(), 4);
    assert_eq!(texto::sanear("a\u{200b}\u{fe0f}\u{202e}"), "a");
}

#[test]
fn tirar_os_acentos_tira_tambem_os_soltos() {
    assert_eq!(texto::sem_acentos("Nguye\u{302}\u{303}n Dvor\u{30c}ák"), "Nguyen Dvorak");
    assert_eq!(texto::em_ascii("ê\u{303}"), "e");
    let mut tela = linha("ê\u{303}O\u{323}\u{300}r\u{30c}");
    tela.converter_em_ascii();
    assert_eq!(tela.to_string(), "eOr\n");
}

#[test]
fn um_painel_nao_invade_o_vizinho() {
    let mut tela = linha("......");
    tela.painel(Retangulo::new(1, 0, 3, 1), |painel| {
        _ = painel.desenhar_string(Pos::new(0, 0), "abcdef", Cor::Padrao)
    });
    assert_eq!(tela.to_string(), ".abc..\n");
}

#[test]
fn o_texto_quebra_entre_palavras() {
    assert_eq!(texto::quebrar("o dragão dorme\n\nfim", 8), ["o dragão", "dorme", "", "fim"]);
}

#[test]
fn so_o_que_mudou_vai_para_o_terminal() {
    let bytes = |antes: &TelaAscii, depois: &TelaAscii| {
        let mut saida = Vec::new();
        escrever_diferenca(Some(antes), depois, true, &mut saida).unwrap();
        String::from_utf8(saida).unwrap()
    };
    assert_eq!(bytes(&linha(".@...."), &linha(".@....")), "");
    assert_eq!(bytes(&linha(".@...."), &linha("..@...")), "\x1b[1;2H.@");
}

/// O contraste da WCAG, de 1 a 21; 3 é o mínimo que ela pede para elementos gráficos.
#[test]
fn toda_cor_se_le_sobre_branco_e_sobre_preto() {
    for cor in CORES {
        let numero = usize::from(cor.na_paleta().unwrap());
        let cubo = |eixo: usize| [0, 95, 135, 175, 215, 255][(numero - 16) / eixo % 6];
        let rgb = if numero >= 232 { [8 + 10 * (numero - 232); 3] } else { [36, 6, 1].map(cubo) };
        let [r, g, b] = rgb.map(|canal| ((canal as f64 / 255.0 + 0.055) / 1.055).powf(2.4));
        let luz = 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
        assert!(luz / 0.05 >= 3.0 && 1.05 / luz >= 3.0, "{cor:?}");
    }
}

proptest! {
    #![proptest_config(tutor::propriedades!(100))]

    #[test]
    fn um_terminal_que_recebe_as_diferencas_mostra_o_quadro(
        tracos in prop::collection::vec((-2..12, 0..3, "[ a#龍é\x1b]{1,6}", 0..8usize), 1..12),
    ) {
        let mut terminal = vt100::Parser::new(3.try_into().unwrap(), 12.try_into().unwrap(), 0);
        let (mut tela, mut anterior) = (TelaAscii::new(Tamanho::new(12, 3)), None);
        for (x, y, texto, cor) in tracos {
            tela.desenhar_string(
                Pos::new(x, y),
                &texto,
                [CORES[cor].into(), CORES[cor].negrito(), CORES[cor].invertido()][cor % 3],
            );
            let mut bytes = Vec::new();
            escrever_diferenca(anterior.as_ref(), &tela, true, &mut bytes).unwrap();
            terminal.process(&bytes);
            anterior = Some(tela.clone());
        }
        for pos in tela.area().posicoes().filter(|&pos| tela.glifo(pos).is_some()) {
            let (nossa, dele) = (
                tela.celula(pos).unwrap(),
                terminal.screen().cell(pos.y as u16, pos.x as u16).unwrap(),
            );
            prop_assert_eq!(dele.contents().chars().next().or(Some(' ')), nossa.glifo);
            prop_assert_eq!(dele.inverse(), nossa.estilo.invertido);
            if nossa.glifo != Some(' ') {
                prop_assert_eq!(
                    (dele.fgcolor(), dele.bold()),
                    (
                        vt100::Color::Idx(nossa.estilo.cor.na_paleta().unwrap()),
                        nossa.estilo.negrito
                    )
                );
            }
        }
    }
}
