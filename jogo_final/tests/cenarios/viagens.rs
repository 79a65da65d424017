use crate::*;

/// A coluna do herói e o turno, depois destas teclas.
fn depois_de(desenho: &str, teclas: &str) -> (i64, u64) {
    let dados = tutor::pasta();
    PROGRAMA.saida(&[
        "--novo",
        "--mapa",
        &tutor::arquivo(desenho),
        "--dados",
        &dados,
        "--teclas",
        teclas,
    ]);
    let partida = abrir_partida(&CATALOGO, salvo_em(&dados).as_bytes()).unwrap();
    (numero(&partida, FICHA, "pos/0"), partida.turno())
}

#[test]
fn explorar_e_correr_param_quando_algo_aparece() {
    for teclas in ["x", "cd"] {
        assert_eq!(depois_de("@.........G.....>", teclas), (4, 4));
        assert_eq!(depois_de("@...........>#Z", teclas), (6, 6));
    }
}

#[test]
fn so_se_viaja_para_a_escada_que_ja_se_viu() {
    assert_eq!(depois_de("@......>#Z", ">"), (0, 0));
    assert_eq!(depois_de("@.....>#Z", ">"), (6, 6));
}

#[test]
fn o_ultimo_andar_nao_manda_procurar_escada() {
    let sala = campo(&partida_em("@.#Z"), "/estado/andar").to_string().replace('>', ".");
    let sala: Value = serde_json::from_str(&sala).unwrap();
    let trocas = [("/estado", "acima", vec![sala.clone(); 4].into()), ("/estado", "andar", sala)];
    let salva = serializar_partida(&com(&partida_em("@.#Z"), &trocas).unwrap()).unwrap();
    assert!(tela_de(&salva, "x").contains("Andar explorado: só falta o rei."));
    assert!(tela_de(&salva, ">").contains("O último andar não tem escada."));
}

#[test]
fn atacar_e_pegar_conferem_o_nome() {
    let argumentos = ["--novo", "--mapa", &tutor::arquivo("@Z>"), "--dados", &tutor::pasta()];
    let linhas = "atacar orc\natacar ZUMB\ninv\nx\npegar faca\npegar pocao\n";
    let saida = PROGRAMA.rodar(&argumentos, linhas).saida;
    let mut resto = saida.as_str();
    for trecho in ["Não há \"orc\"", "acerta o zumbi", "Não há \"faca\"", "Você pega uma poção"]
    {
        resto = resto.split_once(trecho).unwrap_or_else(|| panic!("{trecho}\n{saida}")).1;
    }
}

#[test]
fn correr_para_na_bifurcacao_e_na_porta() {
    assert_eq!(depois_de(">@....+..#Z\n###.#####", "cd"), (3, 2));
    assert_eq!(depois_de(">@....+..#Z\n###.#####", "cdcd"), (6, 5));
}

#[test]
fn viajar_nao_ataca_e_descansar_para_quando_doi() {
    assert_eq!(depois_de("@G.>", ">"), (0, 0));
    let ferido = com(&partida_em("@..E"), &[(FICHA, "hp", 20.into())]).unwrap();
    assert!(tela_de(&serializar_partida(&ferido).unwrap(), "z").contains("Turno 3\n"));
}

#[test]
fn o_modo_de_linhas_joga_do_menu_ao_combate() {
    let argumentos = ["--mapa", &tutor::arquivo("@.E>"), "--dados", &tutor::pasta()];
    let saida = PROGRAMA
        .rodar(&argumentos, "1\n\nSul da Silva\nleste\natacar esqueleto\ninv\n{esc}\nsair\n")
        .saida;
    for trecho in ["Sul da Silva", "Você acerta o esqueleto", "Bolsa: 2 de 10"] {
        assert!(saida.contains(trecho), "{trecho}\n{saida}");
    }
}

#[test]
fn a_viagem_para_diante_de_quem_entra_no_caminho() {
    // Se o herói desviasse, o esqueleto o seguiria de um lado para o outro, sempre na diagonal.
    let (_, turnos) = depois_de("...>.\n.....\n...E.\n.....\n.@...\n.....", ">");
    assert!((1..=4).contains(&turnos), "{turnos}");
}

#[test]
fn com_a_vida_baixa_e_alguem_a_vista_nao_se_viaja() {
    for (hp, turno) in [(14, "Turno 0\n"), (15, "Turno 2\n")] {
        let partida = com(&partida_em(">.@=Z"), &[(FICHA, "hp", hp.into())]).unwrap();
        assert!(tela_de(&serializar_partida(&partida).unwrap(), ">").contains(turno), "{hp}");
    }
}
