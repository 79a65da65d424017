use cap12_mapa::Tamanho;
use cap12_mapa::leitura::{ErroDeLeitura, decodificar};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tilemaps_camera::TileMap;
use tilemaps_camera::leitura::analisar_camadas;
use tutor::{Programa, arquivo};

const PROGRAMA: Programa = Programa::DoPacote("tilemaps_camera");

fn ler(texto: &str) -> Result<TileMap, ErroDeLeitura> {
    Ok(analisar_camadas(&decodificar(texto.into())?, None)?.remove(0).mapa)
}

const VARIANTES: [&str; 25] = [
    ".12\n3.4",
    "., 1, 2\n3, ., 4",
    "{0,1,2},\n{3,0,4}",
    "// fase\nint fase[2][3] = {\n  {0, 1, 2}, // céu\n  {3, 0, 4}\n};",
    "-2147483648,-1610612735,1073741826\n2147483651,0,536870916",
    "0,1,2\n3,0,4",
    "0;1;2\r\n3;0;4\r\n",
    "0\t1\t2\r3\t0\t4",
    "\n 0  1  2 \n\n 3\u{a0}0  4\n\n",
    "012\n304\n",
    "\u{feff}\"0\",\"1\",\"2\"\n\"3\",\"0\",\"4\"",
    "\"0,1,2\"\n\"3,0,4\"",
    "0, 1, 2,\n3, 0, 4,\n",
    "Nível 1 (rascunho),,\n,,\n0,1,2\n3,0,4\n,,\n",
    "Fase 2\n012\n304",
    "sep=;\n0,0;1,0;2,0\n3;0;4",
    "0.0,1.0,2.0\n3.0,0.0,4.0",
    "0.000e+00 1.000e+00 2.000e+00\n3.000e+00 0.000e+00 4.000e+00",
    "[[0, 1, 2], [3, 0, 4]]",
    "# o nível\nnivel = [\n  [0, 1,\n   2],  # céu\n  [3, 0, 4,],\n]\n",
    "NIVEL = ((0,1,2),(3,0,4))",
    "[0,1,2],\n[3,0,4],",
    "[[0 1 2]\n [3 0 4]]",
    "mapa = [\n  '012',\n  \"304\",\n]",
    "[\n0,1,2,\n3,0,4\n]",
];

#[test]
fn cada_jeito_de_escrever_da_a_mesma_grade() {
    for texto in VARIANTES {
        assert_eq!(
            ler(texto).map(|mapa| mapa.to_string()),
            Ok("0,1,2\n3,0,4\n".into()),
            "{texto:?}"
        );
    }
}

#[test]
fn o_vazio_e_0_ou_menos_1_ou_o_que_se_pedir() {
    let ocupados = |texto, vazio| analisar_camadas(texto, vazio).unwrap()[0].mapa.ocupados();
    assert_eq!(
        [
            ocupados("0,0,5", None),
            ocupados("0,0,-1", None),
            ocupados("0,0,−1", Some(0)),
            ocupados("0,0,5", Some(5))
        ],
        [1, 2, 1, 2]
    );
}

#[test]
fn o_ambiguo_da_erro_com_linha_e_coluna() {
    let casos = [
        ("1,2\n3", "linha 2, coluna 2: a primeira linha tem largura 2, e esta, 1"),
        ("1,2\n3,4,5", "linha 2, coluna 5: a primeira linha tem largura 2, e esta, 3"),
        ("1,,2", "linha 1, coluna 3: há uma célula vazia"),
        ("1,2\n,\n3,4", "linha 2, coluna 1: há uma célula vazia"),
        ("1,x,3\n4,5,6", "linha 1, coluna 3: \"x\" não é um número"),
        ("O12\n304", "linha 1, coluna 1: \"O\" não é um número"),
        ("1,2\n3,#REF!", "linha 2, coluna 3: \"#REF!\""),
        ("1,2\n3;4", "linha 2, coluna 1: \"3;4\""),
        ("1;2\n3;1.000", "linha 2, coluna 3: \"1.000\""),
        ("1,2\nfim", "linha 2, coluna 1: \"fim\""),
        ("[[1,2],[3,4]", "linha 1, coluna 13: os colchetes não se fecham"),
        ("[[[1],[2]],[[3],[4]]]", "linha 1, coluna 14: aqui começa outro mapa"),
        ("[[0]*5]", "linha 1, coluna 5: \"*5]\" está fora de uma linha"),
        ("[\"01\", \"10\"]", "linha 1, coluna 1: não há como separar as linhas"),
        ("####\n#..#", "não há nenhuma linha de números"),
        ("....\n.P..", "linha 2, coluna 2: \"P\" não é um número"),
        (".P..\n1111", "linha 1, coluna 2: \"P\" não é um número"),
        (
            "3 2\nchao.png\n1,1,1\n2,2,2",
            "linha 1, coluna 1: daqui até a linha 2 parece haver um cab",
        ),
        (&"1".repeat(4097), "linha 1, coluna 1: o mapa passa do limite"),
        (&"1,1\n".repeat(4097), "linha 4097, coluna 1: o mapa passa do limite"),
    ];
    for (texto, comeco) in casos {
        let erro = ler(texto).expect_err(texto).to_string();
        assert!(erro.starts_with(comeco), "{texto:?}: {erro}");
    }
}

#[test]
fn em_ansi_um_titulo_passa_e_um_tile_ilegivel_pede_utf8() {
    for titulo in [&b"N\xedvel 1"[..], b"[\xc1rea 1]", b"1\xaa fase", b"# a\xe7\xe3o"] {
        let mapa = arquivo([titulo, b"\n0,1 # c\xe9u\n2,3"].concat());
        assert_eq!(PROGRAMA.saida(&["exportar", &mapa]), "0,1\n2,3\n");
    }
    let casos: [(&[u8], &str); 3] = [
        (b"11\n1\xa7", "linha 2, coluna 2"),
        (b"\xa7\xa7\n11", "linha 1, coluna 1"),
        (b"1,\xa02\n3,4", "linha 1, coluna 3"),
    ];
    for (bytes, lugar) in casos {
        let erro = PROGRAMA.erro(1, &["info", &arquivo(bytes), "--legenda", "§=2"]);
        let queixa = format!("{lugar}: há um caractere ilegível; salve o arquivo como UTF-8");
        assert!(erro.contains(&queixa), "{erro}");
    }
}

#[test]
fn em_ansi_o_nome_de_uma_camada_passa_e_um_gid_ilegivel_pede_utf8() {
    let tmx = |tiles: &[u8]| {
        let camada = b"<layer name=\"ch\xe3o\" width=\"2\" height=\"1\"><data encoding=\"csv\">";
        let mapa = b"<map width=\"2\" height=\"1\">";
        arquivo([&mapa[..], camada, tiles, b"</data></layer></map>"].concat())
    };
    assert_eq!(PROGRAMA.saida(&["exportar", &tmx(b"1,2")]), "1,2\n");
    assert!(PROGRAMA.erro(1, &["info", &tmx(b"1,\xa02")]).contains("salve o arquivo como UTF-8"));
}

#[test]
fn o_que_o_tiled_exporta_em_outros_formatos_pede_o_tmx() {
    let exportados = [
        "return {\n  width = 2,\n  tilesets = {},\n  layers = {\n    { data = { 1, 0 } }\n  }\n}",
        "return {\n  layers = {\n    {\n      data = {\n        1, 0\n      }\n    }\n  }\n}",
        "(function(name,data){\n TileMaps[name] = data;\n})(\"fase\",\n{ \"width\":2 });",
        "grama,grama\ngrama,-1",
        "-1,-1\n4,grama",
        "grama,grama\npedra,pedra",
    ];
    for texto in exportados {
        let erro = ler(texto).expect_err(texto).to_string();
        assert!(erro.contains("; se o mapa veio do Tiled, salve-o como .tmx; senão"), "{erro}");
    }
}

#[test]
fn a_legenda_da_um_id_a_qualquer_glifo() {
    let casos = [
        ("###\n#P.", "P=2,#=1", "1,1,1\n1,2,0\n"),
        ("Fase\na,a,a\n1,0,11", "a=7", "7,7,7\n1,0,11\n"),
        ("mapa = [\n  '   ',\n  'X P',\n]", " =0, X=1, P=2", "0,0,0\n1,0,2\n"),
        ("[-]\n,=.", "[=1,]=2,-=-1,,=3,==4", "1,-1,2\n3,4,-1\n"),
    ];
    for (texto, legenda, grade) in casos {
        assert_eq!(PROGRAMA.saida(&["exportar", &arquivo(texto), "--legenda", legenda]), grade);
    }
    for ruim in ["P", "P=x", "P=1,P=2", "PQ=1"] {
        assert!(PROGRAMA.erro(2, &["--legenda", ruim]).contains("--legenda"), "{ruim}");
    }
}

#[test]
fn a_legenda_sugerida_abre_o_arquivo_inteiro() {
    let casos = [
        ("1,p,11\nq,0,p", "1,12,11\n13,0,12\n"),
        ("####\n.P#.\n1111", "2,2,2,2\n0,3,2,0\n1,1,1,1\n"),
        ("XXXX\nX PX", "1,1,1,1\n1,0,3,1\n"),
    ];
    for (texto, grade) in casos {
        let mapa = arquivo(texto);
        let erro = PROGRAMA.erro(1, &["info", &mapa]);
        let legenda = erro.rsplit('\'').nth(1).unwrap();
        assert_eq!(PROGRAMA.saida(&["exportar", &mapa, "--legenda", legenda]), grade, "{erro}");
    }
}

#[test]
fn o_que_se_pula_ou_se_presume_sai_na_saida_de_erros() {
    let avisos = |texto: &str| PROGRAMA.rodar(&["info", &arquivo(texto)], "").erros;
    let casos = [
        ("x,y\n1,2", "pulei a linha 1, \"x,y\", como título ou comentário; se ela é de tiles"),
        ("grama,grama\n1,-1", "se o mapa veio do Tiled, salve-o como .tmx"),
        ("1111\n#..#\n1111", "pulei a linha 2"),
        (&("# nota\n".repeat(7) + "1,2"), "pulei mais 2"),
        ("0,1", "o id 0 foi tomado como vazio"),
        ("0,-1", "o id -1 foi tomado como vazio"),
        ("1,1073741826", "espelhamento"),
    ];
    for (texto, aviso) in casos {
        assert!(avisos(texto).contains(aviso), "{}", avisos(texto));
    }
    assert_eq!(avisos("# vazio=1\n\n0,1,\n"), "");
}

proptest! {
    #![proptest_config(tutor::propriedades!(1000))]

    #[test]
    fn o_que_se_exporta_se_le_igual(
        largura in 1..4,
        altura in 1..4,
        tiles in vec(-2..13, 9),
        vazio in -1..3,
    ) {
        let mut mapa = TileMap::new(Tamanho::new(largura, altura), vazio);
        mapa.tamanho()
            .area()
            .posicoes()
            .zip(tiles)
            .for_each(|(pos, tile)| mapa.definir_tile(pos, tile));
        prop_assert_eq!(ler(&mapa.to_string()), Ok(mapa));
    }

    #[test]
    fn nenhum_arquivo_derruba_o_leitor(
        base in select([&VARIANTES[..], &[""]].concat()),
        estragos in vec(
            (any::<Index>(), prop_oneof![any::<u8>(), select(&b"[]\n,;\"#= -1"[..])]),
            1..6,
        ),
    ) {
        let mut bytes = base.as_bytes().to_vec();
        estragos.iter().for_each(|(onde, byte)| bytes.insert(onde.index(bytes.len() + 1), *byte));
        match decodificar(bytes).and_then(|texto| analisar_camadas(&texto, None)) {
            Ok(camadas) => prop_assert!(camadas[0].mapa.tamanho().area().casas() > 0),
            Err(erro) => prop_assert!(!erro.to_string().contains(char::is_control)),
        }
    }
}
