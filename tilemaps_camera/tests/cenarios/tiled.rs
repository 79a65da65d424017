use std::io::Write;

use base64::Engine;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use tilemaps_camera::Ponto;
use tilemaps_camera::leitura::analisar_camadas;
use tutor::{Programa, arquivo};

/// O terceiro tile é o 7, espelhado e girado.
const GIDS: [u32; 4] = [1, 0, 0xF000_0007, 300];

fn mapa(atributos: &str, miolo: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<map width=\"2\" height=\"2\" {atributos}>\n<tileset \
         source=\"falta.tsx\"/>\n{miolo}\n</map>"
    )
}

fn camada(formato: &str, gids: &[u32]) -> String {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let (mut zlib, mut gzip) = (
        ZlibEncoder::new(Vec::new(), Compression::fast()),
        GzEncoder::new(Vec::new(), Compression::fast()),
    );
    zlib.write_all(&bytes).and(gzip.write_all(&bytes)).unwrap();
    let em_base64 = |compressao: &str, bytes| {
        format!(
            "<data encoding=\"base64\" compression=\"{compressao}\">\n {}\n",
            base64::engine::general_purpose::STANDARD.encode::<Vec<u8>>(bytes)
        )
    };
    let dados = match formato {
        "xml" => format!(
            "<data>{}",
            String::from_iter(gids.iter().map(|&gid| if gid == 0 {
                "<tile/>".into()
            } else {
                format!("<tile gid=\"{gid}\"/>")
            }))
        ),
        "csv" => format!(
            "<data encoding=\"csv\">{}",
            Vec::from_iter(gids.iter().map(u32::to_string)).join(",\n")
        ),
        "zlib" => em_base64(formato, zlib.finish().unwrap()),
        "gzip" => em_base64(formato, gzip.finish().unwrap()),
        outro => em_base64(outro, bytes),
    };
    format!("<layer>{dados}</data></layer>")
}

const FORMATOS: [&str; 5] = ["xml", "csv", "", "zlib", "gzip"];

fn erro(texto: &str) -> String {
    analisar_camadas(texto, None).unwrap_err().to_string()
}

#[test]
fn os_cinco_formatos_dao_os_mesmos_tiles_e_exigem_a_conta_certa() {
    for formato in FORMATOS {
        let camadas =
            analisar_camadas(&format!("\n{}", mapa("", &camada(formato, &GIDS))), None).unwrap();
        assert_eq!(camadas[0].mapa.to_string(), "1,0\n7,300\n", "{formato}");
        assert!(erro(&mapa("", &camada(formato, &GIDS[..3]))).contains("pede 4 tiles, e há só 3"));
        assert!(
            erro(&mapa("", &camada(formato, &[1; 5])))
                .starts_with("linha 4, coluna 1: uma área de 2x2 pede 4 tiles, e há mais")
        );
    }
}

#[test]
fn os_grupos_multiplicam_o_parallax_e_escondem_as_camadas() {
    let de_dentro = camada("csv", &GIDS).replace("<layer", "<layer parallaxx=\"0.5\"");
    let miolo = format!(
        "{}<group parallaxx=\"0.5\" parallaxy=\"2\" \
         visible=\"0\"><group>{de_dentro}</group></group>",
        camada("csv", &GIDS)
    );
    let camadas = analisar_camadas(&mapa("", &miolo), None).unwrap();
    let lidas = Vec::from_iter(camadas.iter().map(|camada| (camada.parallax, camada.visivel)));
    assert_eq!(lidas, [(Ponto::new(1.0, 1.0), true), (Ponto::new(0.25, 2.0), false)]);
}

fn infinito(xs: &[i64]) -> String {
    let camada = |x| {
        format!(
            "<layer><data encoding=\"csv\"><chunk x=\"{x}\" y=\"5\" width=\"2\" \
             height=\"1\">3,4</chunk></data></layer>"
        )
    };
    mapa(
        "infinite=\"1\"",
        &(String::from_iter(xs.iter().map(camada)) + "<layer><data encoding=\"csv\"/></layer>"),
    )
}

#[test]
fn num_mapa_infinito_as_camadas_dividem_uma_caixa() {
    let camadas = analisar_camadas(&infinito(&[-2, 1]), None).unwrap();
    assert_eq!(
        Vec::from_iter(camadas.iter().map(|camada| camada.mapa.to_string())),
        ["3,4,0,0,0\n", "0,0,0,3,4\n", "0,0,0,0,0\n"]
    );
}

fn em_json(campos: &str, camadas: &str) -> String {
    format!(r#"{{"width": 2, "height": 2, "tilewidth": 8, {campos} "layers": [{camadas}]}}"#)
}

#[test]
fn o_json_da_o_mesmo_que_o_xml() {
    let ler = |texto: &str| analisar_camadas(texto, None).unwrap();
    let em_csv = format!(r#"{{"type": "tilelayer", "data": {GIDS:?}}}"#);
    let esperado = ler(&mapa("", &camada("csv", &GIDS)));
    assert_eq!(ler(&em_json("", &em_csv)), esperado);
    for compressao in ["", "zlib", "gzip"] {
        let xml = camada(compressao, &GIDS);
        let dados = xml.lines().nth(1).unwrap().trim().replace('/', "\\/");
        let json = format!(
            r#"{{"type": "tilelayer", "encoding": "base64", "compression": "{compressao}",
                "data": "{dados}"}}"#
        );
        assert_eq!(ler(&em_json("", &json)), esperado, "{compressao}");
    }

    let json =
        format!(r#"{{"type": "group", "visible": false, "parallaxy": 2, "layers": [{em_csv}]}}"#);
    let xml = format!(r#"<group visible="0" parallaxy="2">{}</group>"#, camada("csv", &GIDS));
    assert_eq!(ler(&em_json("", &json)), ler(&mapa("", &xml)));

    let pedaco = |x| format!(r#"{{"x": {x}, "y": 5, "width": 2, "height": 1, "data": [3, 4]}}"#);
    let camadas = [pedaco(-2), pedaco(1), String::new()]
        .map(|pedaco| format!(r#"{{"type": "tilelayer", "startx": -2, "chunks": [{pedaco}]}}"#));
    assert_eq!(ler(&em_json(r#""infinite": true,"#, &camadas.join(","))), ler(&infinito(&[-2, 1])));
}

#[test]
fn cabem_64_grupos_com_uma_camada_em_pedacos_no_ultimo() {
    let em_xml = |grupos| {
        let camada = "<layer><data encoding='csv'><chunk x='0' y='0' width='2' \
                      height='1'>3,4</chunk></data></layer>";
        mapa("", &("<group>".repeat(grupos) + camada + &"</group>".repeat(grupos)))
    };
    let json = |grupos| {
        let camada = r#"{"chunks": [{"x": 0, "y": 0, "width": 2, "height": 1, "data": [3, 4]}],
                         "type": "tilelayer"}"#;
        let (abre, fecha) = (r#"{"layers": ["#, r#"], "type": "group"}"#);
        em_json("", &(abre.repeat(grupos) + camada + &fecha.repeat(grupos)))
    };
    for texto in [em_xml(64), json(64)] {
        assert_eq!(analisar_camadas(&texto, None).unwrap()[0].mapa.to_string(), "3,4\n");
    }
    for texto in [em_xml(65), json(65), json(100_000), r#"{"chunks": ["#.repeat(100_000)] {
        assert!(erro(&texto).contains("limite de 64 níveis"), "{}", erro(&texto));
    }
}

#[test]
fn as_chaves_do_json_contam_para_o_limite() {
    // O arquivo está cortado, mas a leitura para antes de saber disso.
    let texto = format!("{{{}", "\"a\":0,".repeat(600_001));
    assert!(erro(&texto).contains("limite de 600000 nós"), "{}", erro(&texto));
}

#[test]
fn os_escapes_do_json_sao_desfeitos_e_nao_chegam_ao_terminal() {
    let camadas = r#"{"type": "tile\u006cayer", "d\u0061ta": [1, 2, 3, 4], "chunks": null},
                     {"type": "objectgroup", "name": "Ba\u00fas \/ po\u00e7\u00f5es"}"#;
    let texto = em_json(r#""orientation": "\u006frthogonal","#, camadas);
    assert_eq!(analisar_camadas(&texto, None).unwrap()[0].mapa.ocupados(), 4);
    let invalida = |orientacao| erro(&em_json(&format!(r#""orientation": "{orientacao}","#), ""));
    assert!(invalida(r"isom\u00e9trica").contains("\"isométrica\""));
    assert!(!invalida(r"\u001b[2J").contains('\x1b'));
    assert!(invalida(r"\ud800").contains("um caractere que não existe"));
}

#[test]
fn um_comentario_num_mapa_do_tiled_e_chamado_pelo_nome() {
    let json = em_json("", r#"{"type": "tilelayer", "name": "chão", "data": [1, 2, 3, 4]}"#);
    let casos = [
        (format!("// fase\n{json}"), "linha 1, coluna 1"),
        (format!("\n/* fase */ {json}"), "linha 2, coluna 1"),
        (format!("# fase\n{}", mapa("", &camada("csv", &GIDS))), "linha 1, coluna 1"),
        (json.replacen('{', "{ // fase\n", 1), "linha 1, coluna 3"),
        (
            json.replace("\"name\": \"chão\",", "\n\"name\": \"chão\", /* a */"),
            "linha 2, coluna 17",
        ),
        (json.replace("3, 4", "\n// segunda\n3, 4"), "linha 2, coluna 1"),
        (format!("{json}\n# fim"), "linha 2, coluna 1"),
    ];
    for (texto, lugar) in casos {
        let erro = erro(&texto);
        assert!(erro.starts_with(&format!("{lugar}: ")) && erro.contains("comentário"), "{erro}");
    }
}

#[test]
fn uma_camada_deslocada_fica_no_seu_lugar() {
    let com =
        |atributos| camada("csv", &[1, 2, 3, 4]).replace("<layer", &format!("<layer {atributos}"));
    let casos = [
        (com("x='1' y='1'"), "0,0,0\n0,1,2\n0,3,4\n"),
        (format!("<group offsetx='8'>{}</group>", com("offsetx='7'")), "0,0,1,2\n0,0,3,4\n"),
        (com("offsety='-8'"), "1,2\n3,4\n0,0\n"),
        (com("offsety='-3'"), "1,2\n3,4\n"),
    ];
    for (miolo, grade) in casos {
        let camadas =
            analisar_camadas(&mapa("tilewidth='8' tileheight='8'", &miolo), None).unwrap();
        assert_eq!(camadas[0].mapa.to_string(), grade, "{miolo}");
    }
}

#[test]
fn o_que_fica_de_fora_sai_na_saida_de_erros() {
    let miolo =
        "<objectgroup name='portas'/><novidade><layer/></novidade><layer name='oca' offsetx='1'/>";
    let texto = mapa("parallaxoriginx='40' tilewidth='8'", miolo);
    let fim = Programa::DoPacote("tilemaps_camera").rodar(&["info", &arquivo(texto)], "");
    assert_eq!(fim.saida, "camada=0 largura=2 altura=2 ocupados=0\n");
    for aviso in ["portas", "novidade", "origem do parallax", "arredondei", "\"oca\" não tem dados"]
    {
        assert!(fim.erros.contains(aviso), "{}", fim.erros);
    }
}

#[test]
fn o_que_nao_se_aceita_e_recusado_pelo_nome() {
    let enorme = camada("zlib", &GIDS).replace("<layer", "<layer width=\"4096\" height=\"4096\"");
    let casos = [
        (mapa("", &camada("zstd", &GIDS)), "\"zstd\" não é aceito; em Mapa > Propriedades do Mapa"),
        (
            mapa("orientation=\"isometric\"", ""),
            "\"isometric\" não é aceita; em Mapa > Propriedades do Mapa",
        ),
        (mapa("", "<imagelayer/>"), "não tem camada de tiles"),
        (mapa(&"a = '1' ".repeat(255), ""), "limite de 256 atributos"),
        (mapa("", ""), "Camada de Blocos"),
        (mapa("", &camada("zstd", &GIDS)), "Layer Data Format"),
        (em_json("", r#"{"layers": []}, 3"#), "o valor de \"layers\" é do tipo errado"),
        (em_json("", r#"{"data": 3}"#), "o valor de \"data\" é do tipo errado"),
        (mapa("", &enorme.replace("4096", "4097")), "limite de 4096"),
        (mapa("", &enorme.repeat(2)), "as camadas somam 33554432 tiles"),
        (mapa("", &camada("zlib", &vec![0; 100_000])), "há mais que isso"),
        (infinito(&[0, 4095]), "limite de 4096"),
        (infinito(&[i64::MIN]), "longe demais"),
        (mapa("", &"<group>".repeat(100_000)), "malformado"),
        ("<!DOCTYPE map [<!ENTITY a \"b\">]><map/>".into(), "entidades XML"),
        ("<map><layer>".into(), "acaba no meio"),
        (mapa("", &("<group>".repeat(70) + &"</group>".repeat(70))), "limite de 64 níveis"),
        ("{\"layers\": [".into(), "o JSON acaba no meio"),
        ("{\"layers\": [,]}".into(), "linha 1, coluna 13: o JSON está malformado"),
        ("{\"layers\": 3}".into(), "linha 1, coluna 12: o valor de \"layers\" é do tipo errado"),
        ("{\"jsonVersion\": \"1\"}".into(), "LDtk"),
        ("{\"type\": \"tileset\"}".into(), "isto é um \"tileset\""),
        (em_json("", r#"{"type": "tilelayer", "data": [1, 2, 3]}"#), "pede 4 tiles, e há só 3"),
        (em_json("", r#"{"type": "tilelayer", "data": [1, 2, 3, -4]}"#), "\"-4\" não é um gid"),
        (em_json("", r#"{"type": "tilelayer", "width": 4097}"#), "limite de 4096"),
        (em_json("", r#"{"type": "tilelayer", "offsetx": 1e300}"#), "longe demais"),
        (em_json(r#""orientation": "hexagonal","#, ""), "\"hexagonal\" não é aceita"),
    ];
    for (texto, causa) in casos {
        assert!(erro(&texto).contains(causa), "{}", erro(&texto));
    }
}

#[test]
fn o_programa_mede_exporta_e_usa_o_parallax_do_arquivo() {
    let programa = Programa::DoPacote("tilemaps_camera");
    let pequeno = arquivo(infinito(&[0]));
    assert_eq!(
        programa.saida(&["info", &pequeno]),
        "camada=0 largura=2 altura=1 ocupados=2\ncamada=1 largura=2 altura=1 ocupados=0\n"
    );
    assert_eq!(programa.saida(&["exportar", &pequeno]), "3,4\n");

    let mut faixa = [0; 200];
    faixa[30] = 5;
    let coluna_da_moeda = |fator: &str, teclas: &str| {
        let camada = camada("csv", &faixa)
            .replace("<layer", &format!("<layer width=\"200\" height=\"1\" parallaxx=\"{fator}\""));
        programa
            .tela(&["--mapa", &arquivo(mapa("", &camada))], teclas)
            .lines()
            .find_map(|linha| linha.find('$'))
            .unwrap()
    };
    let teclas = "2.........";
    assert_eq!(["0", "0.5", "1"].map(|fator| coluna_da_moeda(fator, teclas)), [60, 48, 36]);
}

proptest! {
    #![proptest_config(tutor::propriedades!(600))]

    #[test]
    fn nenhum_mapa_do_tiled_derruba_o_leitor(
        formato in 0..7usize,
        estragos in vec((any::<Index>(), prop_oneof![any::<u8>(), 45..58u8]), 1..3),
    ) {
        let mut bytes = match formato {
            5 => infinito(&[-2, 1]),
            6 => em_json("", r#"{"type": "tilelayer", "offsetx": 8, "data": [1, 2, 3, 4]}"#),
            _ => mapa("", &camada(FORMATOS[formato], &GIDS)),
        }
        .into_bytes();
        estragos.iter().for_each(|(onde, byte)| *onde.get_mut(&mut bytes) = *byte);
        match cap12_mapa::leitura::decodificar(bytes)
            .and_then(|texto| analisar_camadas(&texto, None))
        {
            Ok(camadas) => {
                prop_assert!(camadas.iter().all(|camada| camada.mapa.tamanho().area().casas() > 0))
            }
            Err(erro) => prop_assert!(!erro.to_string().contains(char::is_control)),
        }
    }
}
