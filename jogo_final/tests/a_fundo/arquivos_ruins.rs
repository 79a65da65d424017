//! Um arquivo estragado ou grande demais dá uma mensagem com a causa, e nunca um pânico.

use cap12_mapa::Sorte;
use cap12_mapa::terminal::{Aplicativo, Tecla, quadro};
use serde_json::json;

use crate::*;

#[test]
fn um_arquivo_ruim_diz_a_causa_e_fica_como_esta() {
    let bom = String::from_utf8(serializar_partida(&partida_em("@.Z")).unwrap()).unwrap();
    let casos = [
        (bom[..bom.len() / 2].to_owned(), "cortado"),
        (String::new(), "cortado"),
        ("oi".into(), "não é JSON"),
        (bom.replace("\"versao\":4", "\"versao\":5"), "versão 5 do formato"),
        (bom.replace("\"pos\":[0,0]", "\"pos\":[9,9]"), "Herói está em 9,9"),
        (bom.replace("\"pos\":[0,0]", "\"pos\":[2,0]"), "dois personagens"),
        (bom.replace("\"hp\":50", "\"hp\":51"), "a vida ou a mana"),
        (bom.replace("\"arma\":5", "\"arma\":2147483647"), "\"arma\" vale 2147483647"),
        (bom.replace("\"nivel\":1", "\"nivel\":0"), "o nível"),
        (bom.replace("34.passiva", "34.\\u001b[2J"), "inimigos.estrategia.34.?[2J, há"),
        (
            bom.replace("\"ouro\"", "\"prata\""),
            "em partida.estado.progresso.heroi, há um campo que falta",
        ),
        (format!("{bom}x"), "não é JSON"),
        (bom.replace("\"hp\":50", "\"hp\":1e999"), "um número grande demais"),
        (bom.replace("\"pos\":[0,0]", "\"pos\":[0,0,0]"), "elenco.heroi.pos, há"),
        (bom.replace("\"cargas\":3", "\"cargas\":3,\"cargas\":2"), "em partida.cargas, há"),
        (bom.replace(",", ",\r\n").replace("\"arma\":5", "\"arma\":\"5\""), "heroi.arma, há"),
        (bom.replace("\"s\":[", "\"s\":[0,0,0,0],\"x\":["), "elenco.sorte"),
        (bom.replace("\"preco\":25", "\"preco\":-25"), "bolsa.preco, há"),
    ];
    for (conteudo, causa) in casos {
        let dados = dados_com(&conteudo);
        let erro = PROGRAMA.erro(1, &["--continuar", "--dados", &dados, "--teclas", "d"]);
        assert!(erro.contains(causa) && erro.contains("salve_0.json"), "{erro}");
        assert!(jogar(&dados, &[], "2").contains("Não foi possível continuar"));
        assert_eq!(salvo_em(&dados), conteudo);
    }
}

#[test]
fn uma_partida_regravada_em_outra_codificacao_abre_igual_ou_pede_utf8() {
    let partida = partida_em("@.Z");
    let texto = String::from_utf8(serializar_partida(&partida).unwrap()).unwrap();
    let com_marca = format!("\u{feff}{texto}");
    let utf16: Vec<u8> = com_marca.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [com_marca.as_bytes(), &utf16] {
        assert_eq!(json(&abrir_partida(&CATALOGO, bytes).unwrap()), json(&partida));
    }

    let queixa = |bytes: &[u8]| abrir_partida(&CATALOGO, bytes).err().unwrap().to_string();
    let ansi: Vec<u8> = texto.chars().map(|letra| u8::try_from(letra).unwrap_or(b'?')).collect();
    assert!(queixa(&ansi).contains("salve-o como UTF-8"));
    assert!(queixa(&utf16[2..]).contains("salve-o como UTF-8"));
    let no_meio_do_acento = texto.find('ó').unwrap() + 1;
    assert!(queixa(&texto.as_bytes()[..no_meio_do_acento]).contains("cortado"));
}

#[test]
fn um_valor_de_outro_tipo_e_explicado_em_portugues() {
    fn caminhos(valor: &Value, caminho: String, todos: &mut Vec<String>) {
        for (nome, filho) in valor.as_object().into_iter().flatten() {
            caminhos(filho, format!("{caminho}/{nome}"), todos);
        }
        if let Some(primeiro) = valor.get(0) {
            caminhos(primeiro, format!("{caminho}/0"), todos);
        }
        todos.push(caminho);
    }
    let (original, mut todos) = (json(&partida_em("@.ZK")), Vec::new());
    caminhos(&original, String::new(), &mut todos);
    for caminho in todos {
        for outro in [json!({}), json!({"a": 1, "b": 2}), json!([1, 2, 3]), json!("x"), json!(0.5)]
        {
            let mut estragado = original.clone();
            *estragado.pointer_mut(&caminho).unwrap() = outro;
            if let Err(erro) = abrir_partida(&CATALOGO, estragado.to_string().as_bytes()) {
                let (erro, ruins) = (erro.to_string(), ["expected", "invalid", "trailing", "JSON"]);
                assert!(!ruins.iter().any(|ruim| erro.contains(ruim)), "{caminho}: {erro}");
            }
        }
    }
}

#[test]
fn um_andar_de_cima_ou_um_que_sobra_no_historico_tambem_e_conferido() {
    let mut partida = partida_em("@>#Z");
    for ordem in [Ordem::Andar(cap12_mapa::Direcao::Leste), Ordem::Descer] {
        partida.jogar(ordem).unwrap();
    }
    let bom = json(&partida);
    for (onde, valor, causa) in [
        ("/estado/acima/0/mundo/elenco/heroi/pos", json!([2, 0]), "onde não há chão"),
        ("/passado/0/abaixo", bom["partida"]["estado"]["andar"].clone(), "sobra um andar"),
    ] {
        let mut estragado = bom.clone();
        *estragado["partida"].pointer_mut(onde).unwrap() = valor;
        let erro = abrir_partida(&CATALOGO, estragado.to_string().as_bytes()).err().expect(causa);
        assert!(erro.to_string().contains(causa), "{erro}");
    }
}

#[test]
fn um_mapa_com_criaturas_demais_e_recusado_ao_comecar() {
    let linha = format!("{}\n", "Z".repeat(100));
    let mapa = |sobra| tutor::arquivo(format!("@#{sobra}\n##\n{}", linha.repeat(50)));
    let erro = PROGRAMA.erro(1, &["--novo", "--mapa", &mapa("Z"), "--teclas", ""]);
    assert!(erro.contains("5001 criaturas") && erro.contains("o limite é 5000"), "{erro}");
    assert!(PROGRAMA.saida(&["--novo", "--mapa", &mapa(""), "--teclas", ""]).contains("Turno 0"));
}

/// Troca um valor qualquer, a qualquer profundidade.
fn estragar(valor: &mut Value, sorte: &mut Sorte) {
    let mut filhos: Vec<&mut Value> = match valor {
        Value::Array(itens) if !itens.is_empty() && sorte.chance(93) => itens.iter_mut().collect(),
        Value::Object(campos) if !campos.is_empty() => campos.values_mut().collect(),
        Value::Number(_) => {
            return *valor =
                json!(sorte.escolher(&[0, 1, -1, 7, 40, 4096, 1_000_000, -1_000_000, i32::MAX]));
        }
        Value::Bool(atual) => return *atual = !*atual,
        Value::String(_) => return *valor = json!(sorte.escolher(&["", "K", "\x1b[2J", "龍龍"])),
        _ => return *valor = json!([]),
    };
    // Os ramos grandes têm mais o que estragar.
    sorte.embaralhar(&mut filhos);
    estragar(
        filhos
            .into_iter()
            .take(2)
            .max_by_key(|filho| filho.is_object() || filho.is_array())
            .unwrap(),
        sorte,
    );
}

#[test]
fn nenhum_arquivo_aceito_leva_a_um_panico() {
    let mut partida = partida_em("@.KMT.\nAFSLO>\nNEBDGZ");
    partida.jogar(Ordem::Esperar).unwrap();
    let total = tutor::a_fundo(40, 1500);
    let (original, mut sorte, mut aceitos) = (json(&partida), Sorte::new(9), 0);
    for _ in 0..total {
        let mut estragado = original.clone();
        (0..2).for_each(|_| estragar(&mut estragado["partida"], &mut sorte));
        let Ok(partida) = abrir_partida(&CATALOGO, estragado.to_string().as_bytes()) else {
            continue;
        };
        let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), None);
        jogo.retomar(partida);
        for letra in "vvi2 u.dbfp.x".chars() {
            jogo.tecla(if letra == ' ' { Tecla::Enter } else { Tecla::Caractere(letra) });
            assert!(!quadro(&jogo, jogo.tamanho_minimo(), false).to_string().contains('\x1b'));
        }
        aceitos += 1;
    }
    assert!(aceitos > total / 10, "só {aceitos} arquivos chegaram a ser jogados");
}

#[test]
fn bytes_trocados_dao_erro_ou_uma_partida_que_se_salva() {
    let (original, mut sorte) = (serializar_partida(&partida_em("@.ZK")).unwrap(), Sorte::new(2));
    for _ in 0..tutor::a_fundo(100, 3000) {
        let mut bytes = original.clone();
        bytes[sorte.entre(0, original.len() as i32 - 1) as usize] = sorte.entre(0, 255) as u8;
        match abrir_partida(&CATALOGO, &bytes) {
            Ok(partida) => assert!(serializar_partida(&partida).is_ok()),
            Err(erro) => assert!(erro.to_string().contains("o arquivo"), "{erro}"),
        }
    }
}
