use cap12_mapa::leitura::*;
use cap12_mapa::{Planta, Pos};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tutor::{Programa, arquivo};

const PROGRAMA: Programa = Programa::DoPacote("cap12_mapa");
const LIMPO: &str = "######\n#@.+>#\n#=G<##\n";

fn ler(bytes: impl Into<Vec<u8>>, legenda: &str) -> Result<Planta, ErroDeLeitura> {
    analisar_planta(&decodificar(bytes.into())?, &legenda.parse().unwrap())
}

#[test]
fn um_arquivo_comum_da_o_mesmo_que_um_limpo() {
    let utf16 = |texto: &str, ordem: fn(u16) -> [u8; 2]| {
        Vec::from_iter(texto.encode_utf16().flat_map(ordem))
    };
    let com_marca = format!("\u{feff}{}", LIMPO.replace('\n', "\r\n"));
    let mut variantes = Vec::from(
        ["\r\n", "\r", "\r\r\n", "   \n", "\t\n", "\u{a0}\n"]
            .map(|fim| LIMPO.replace('\n', fim).into_bytes()),
    );
    variantes.extend(
        [
            format!("\n \n{LIMPO}\n\n"),
            LIMPO.trim().into(),
            LIMPO.replace("<##", "<"),
            LIMPO.replace("#=", "\u{a0}="),
            com_marca.clone(),
        ]
        .map(String::into_bytes),
    );
    variantes.extend([utf16(&com_marca, u16::to_le_bytes), utf16(&com_marca, u16::to_be_bytes)]);
    variantes.push(b"; Por\xe3o\n######\n#@.+>#\n#=G<##\n// \xe9 o fim\n\x1a".to_vec());
    for bytes in variantes {
        assert_eq!(ler(bytes.clone(), "").unwrap().to_string(), LIMPO, "{bytes:?}");
    }
}

#[test]
fn sem_arroba_o_heroi_comeca_no_chao_livre_da_maior_regiao() {
    assert_eq!(ler(".#>G..", "").unwrap().inicio, Pos::new(4, 0));
}

#[test]
fn a_legenda_troca_qualquer_glifo() {
    assert_eq!(ler("x@ ,=g\nx", "x=#, =.,,=.,==+, g=G").unwrap().to_string(), "#@..+G\n######\n");
    for ruim in ["x", "x=y", "x=#,x=.", "xy=#"] {
        assert!(ruim.parse::<Legenda>().is_err(), "{ruim}");
    }
}

#[test]
fn moving_ai_se_conhece_pelo_cabecalho() {
    assert_eq!(
        ler("\ntype octile\r\nheight 2\nwidth 4\nmap\n@.GS\nOTW.\n\n", "")
            .unwrap()
            .mapa
            .to_string(),
        "#...\n###.\n"
    );
}

#[test]
fn cada_erro_diz_onde_e_como_consertar() {
    let cabecalho = "type octile\nheight 2\nwidth 2\nmap\n";
    let casos = [
        (
            "\n\n##\n#g".into(),
            "linha 4, coluna 2: 'g' não é um glifo de mapa; diga o que ele é com --legenda 'g=#'",
        ),
        ("@.\n.@".into(), "linha 2, coluna 2: há dois '@' (o outro está na linha 1, coluna 1)"),
        (".\t.".into(), "linha 1, coluna 2: uma tabulação"),
        (".\x1b".into(), "linha 1, coluna 2: '\\u{1b}'"),
        (" \n".into(), "o arquivo está vazio"),
        ("##".into(), "o mapa não tem chão livre"),
        ("<?xml?>\n<map width=\"1\"/>".into(), "isto é um mapa do Tiled"),
        ("{\"layers\": [{\"type\": \"tilelayer\"}]}".into(), "isto é um mapa do Tiled"),
        ("; só isto".into(), "o arquivo está vazio"),
        ("; a\n..\n; b\n..".into(), "linha 3, coluna 1: ';' não é um glifo"),
        ("PK\x03\x04\x14\0".into(), "isto não é texto em UTF-8; salve o arquivo como texto"),
        ("@\0.\0".into(), "isto não é texto em UTF-8; salve o arquivo como texto"),
        (".".repeat(4097), "linha 1, coluna 4097: o mapa passa do limite de 4096"),
        (".\n".repeat(4097), "linha 4097, coluna 1: o mapa passa do limite de 4096"),
        (format!("{cabecalho}..\n"), "linha 6, coluna 1: o cabeçalho promete 2 linhas"),
        (format!("{cabecalho}..\n...\n"), "linha 6, coluna 3: a linha tem 3 casas"),
        (format!("{cabecalho}..\n..\n..\n"), "linha 7, coluna 1: o cabeçalho promete só 2"),
        (format!("{cabecalho}..\n.#\n"), "linha 6, coluna 2: '#' não é um terreno Moving AI"),
        (
            cabecalho.replace("width 2", "width 99999999999"),
            "linha 3, coluna 7: o mapa passa do limite",
        ),
    ];
    for (texto, comeco) in casos {
        let erro = ler(texto, "").unwrap_err().to_string();
        assert!(erro.starts_with(comeco), "{erro}");
    }
    assert_eq!(ler(".".repeat(4096), "").unwrap().mapa.largura(), 4096);
}

#[test]
fn um_tile_ilegivel_pede_utf8() {
    let casos: [(&[u8], &str, &str); 4] = [
        (b"###\n@\xb7#", "", "linha 2, coluna 2"),
        (b"###\n@\xb7#", "·=.", "linha 2, coluna 2"),
        (b"\xff\xfe@\0.", "", "linha 1, coluna 2"),
        (b"type octile\nheight 1\nwidth 3\nmap\n.\xe9\xb7", "", "linha 5, coluna 2"),
    ];
    for (bytes, legenda, lugar) in casos {
        let erro = ler(bytes, legenda).unwrap_err().to_string();
        assert_eq!(erro, format!("{lugar}: há um caractere ilegível; salve o arquivo como UTF-8"));
    }
    assert_eq!(ler("@·#", "·=.").unwrap().to_string(), "@.#\n");
}

#[test]
fn comentarios_e_titulos_nao_passam_em_silencio() {
    let casos = [
        ("; andar 1\n\n// rascunho\n#@.#", "altura=1", "antes da linha 4"),
        ("#@.#\n; fim", "altura=1", "depois da linha 1"),
        ("\nPOCO\n#@.#", "altura=2", "a linha 2 foi lida como parte do mapa"),
        ("#@.#\nFIM", "altura=2", "a linha 2 foi lida como parte do mapa"),
    ];
    for (texto, altura, aviso) in casos {
        let fim = PROGRAMA.rodar(&["info", &arquivo(texto)], "");
        assert!(fim.saida.contains(altura) && fim.erros.contains(aviso), "{fim:?}");
    }
    assert_eq!(PROGRAMA.rodar(&["info", &arquivo(LIMPO)], "").erros, "");
    assert_eq!(ler(";;\n@.", ";=#").unwrap().to_string(), "##\n@.\n");
    assert!(ler("Porão\n@.", "").unwrap_err().to_string().contains("se a linha é um título"));
}

#[test]
fn uma_linha_de_medidas_pede_a_marca_de_comentario() {
    let casos = [
        ("2 4\n#@.#\n####", 1),
        ("\n4x2\n#@#\n###", 2),
        ("2\n4\n#@.#\n####", 1),
        ("2\t4\n1001\n1111", 1),
        ("#@.#\n####\n4,2", 3),
    ];
    for (texto, linha) in casos {
        let erro = ler(texto, "").unwrap_err().to_string();
        let conserto = format!("se a linha {linha} traz medidas ou um título, comece-a com ';'");
        assert!(erro.contains(&conserto) && !erro.contains("=#"), "{erro}");
    }
    assert_eq!(ler(";2 4\n#@.#\n####", "").unwrap().to_string(), "#@.#\n####\n");
    assert!(ler("1111\n1001", "").unwrap_err().to_string().contains("--legenda '1=#'"));
}

#[test]
fn so_os_espacos_de_dentro_do_mapa_dao_aviso() {
    let info =
        |texto: &str, legenda| PROGRAMA.rodar(&["info", &arquivo(texto), "--legenda", legenda], "");
    let sala = "\n#####\n#@  #\n#  .#\n#####";
    let aviso = "linha 3, coluna 4, foram lidos como rocha; se são chão, use --legenda ' =.'";
    assert!(info(sala, "x=#").erros.contains(aviso), "{:?}", info(sala, "x=#"));
    for (legenda, passaveis) in [(" =.", "passaveis=6"), (" =#", "passaveis=2")] {
        let fim = info(sala, legenda);
        assert!(fim.saida.contains(passaveis) && fim.erros.is_empty(), "{fim:?}");
    }
    assert_eq!(info("  ### ###\n###.###.#\n#@......#  \n#########", "x=#").erros, "");
}

#[test]
fn um_caminho_impossivel_e_um_arquivo_que_nao_existe() {
    for caminho in ["qual?.txt".into(), "a".repeat(300), arquivo("@") + "/mapa.txt"] {
        assert!(PROGRAMA.erro(1, &["info", &caminho]).contains("arquivo não encontrado"));
    }
}

#[test]
fn em_moving_ai_a_legenda_aceita_os_terrenos_e_a_agua_so_se_cruza_da_agua() {
    let texto = "type octile\nheight 2\nwidth 4\nmap\nW.~x\nWWWy";
    assert_eq!(ler(texto, "~=W,x=@,y=G").unwrap().mapa.to_string(), "#.##\n###.\n");
    let mapa = arquivo(texto);
    let caminho =
        |de, ate| PROGRAMA.rodar(&["caminho", &mapa, de, ate, "--legenda", "~=W,x=T,y=."], "");
    assert!(caminho("0,0", "2,0").saida.ends_with("custo=4.000\n"));
    assert_eq!(caminho("0,0", "1,0").saida, "sem caminho\n");
    assert_eq!(caminho("1,0", "0,0").erros, "em 0,0 há água\n");
}

proptest! {
    #![proptest_config(tutor::propriedades!(500))]

    #[test]
    fn nenhum_arquivo_derruba_o_leitor(
        base in select(&[LIMPO, "type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n", ""][..]),
        estragos in vec((any::<Index>(), prop_oneof![any::<u8>(), 9..65u8]), 0..12),
        legenda in "[ #.,=xé]{0,7}",
    ) {
        let mut bytes = base.as_bytes().to_vec();
        estragos.iter().for_each(|(onde, byte)| bytes.insert(onde.index(bytes.len() + 1), *byte));
        match decodificar(bytes)
            .and_then(|texto| analisar_planta(&texto, &legenda.parse().unwrap_or_default()))
        {
            Ok(planta) => prop_assert!(planta.mapa.eh_passavel(planta.inicio)),
            Err(erro) => prop_assert!(!erro.to_string().contains(char::is_control)),
        }
    }
}
