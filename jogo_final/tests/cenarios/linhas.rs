use crate::*;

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
fn as_teclas_valem_pelo_nome_das_dicas_menos_num_texto() {
    let jogar =
        |linhas| PROGRAMA.rodar(&["--semente", "1", "--dados", &tutor::pasta()], linhas).saida;
    let saida = jogar("Enter\nenter\nEsc\ni\nTAB\nEsc\nF1\n");
    assert_eq!(saida, jogar("{enter}\n{enter}\nEsc\ni\n{tab}\n{esc}\n{f1}\n"));
    assert!(saida.contains("Relíquias"), "{saida}");
}

#[test]
fn o_nome_e_o_mesmo_no_menu_e_na_opcao() {
    let vinte = "a".repeat(20);
    for (digitado, nome) in [
        ("Nguye\u{302}\u{303}n".into(), "Nguyê\u{303}n".into()),
        ("Ọ\u{300}ṣun".into(), "Ọ\u{300}ṣun".into()),
        (format!("{vinte}e\u{301}"), vinte),
        ("龍".repeat(500), "龍".repeat(10)),
    ] {
        let (no_menu, na_opcao) = (tutor::pasta(), tutor::pasta());
        PROGRAMA.rodar(&["--dados", &no_menu], format!("1\n\n{digitado}\n"));
        PROGRAMA.rodar(&["--dados", &na_opcao, "--novo", "--nome", &digitado], "");
        for pasta in [no_menu, na_opcao] {
            assert!(salvo_em(&pasta).contains(&format!("\"{nome}\"")), "{nome}");
        }
    }
}
