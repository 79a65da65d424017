use tutor::assert_snapshot;
use tutor::{Programa, arquivo};

const PROGRAMA: Programa = Programa::DoPacote("cap19_campo_visao");

#[test]
fn telas() {
    for (nome, teclas) in
        [("inicio", ""), ("nevoa", "aaawwwwww..t"), ("raios", "tgg"), ("ajuda", "?")]
    {
        assert_snapshot!(nome, PROGRAMA.tela(&[], teclas));
    }
}

#[test]
fn so_aparece_a_criatura_que_esta_a_vista() {
    let tela = PROGRAMA.tela(&["--mapa", &arquivo("Z#@.G")], "");
    assert!(tela.contains("#@.G") && !tela.contains('Z'), "{tela}");
}

#[test]
fn mascara() {
    let mapa = arquivo("..#..\n.....");
    assert_eq!(
        PROGRAMA.saida(&["mascara", &mapa, "0,0", "--raio", "99999999999"]),
        "11100\n11111\n"
    );
    assert_eq!(
        PROGRAMA.saida(&["mascara", &mapa, "0,0", "--raio", "3", "--algoritmo", "circulo"]),
        "11110\n11100\n"
    );
    assert!(PROGRAMA.erro(1, &["mascara", &mapa, "5,0", "--raio", "3"]).contains("fora do mapa"));
}

#[test]
fn as_telas_do_roteiro_sao_as_do_programa() {
    for (nome, tela) in tutor::guia::telas_do_roteiro(PROGRAMA) {
        assert_snapshot!(nome, tela);
    }
}

#[test]
fn as_telas_do_guia_sao_as_do_programa() {
    assert!(tutor::guia::conferir_telas(PROGRAMA) > 0);
}

#[test]
fn telas_do_visor() {
    for (nome, teclas) in [("sombras", ".."), ("raios", "{tab}..."), ("linha", "{tab}{tab}f")] {
        assert_snapshot!(format!("passos_{nome}"), PROGRAMA.tela(&["--passos"], teclas));
    }
}

#[test]
fn a_demonstracao_marca_onde_o_algoritmo_erra() {
    let tela = |mapa, teclas| PROGRAMA.tela(&["--mapa", &arquivo(mapa)], teclas);
    assert!(tela("@.#..", "g").contains("@.#!!"), "o círculo atravessa a parede");
    assert!(tela("@..\n...", "gg").contains("..?"), "os raios não veem o salto do cavalo");
    assert!(!tela("@.#..", "").contains("a mais"));
}

#[test]
fn a_fileira_explicada_aparece_numa_tela_baixa() {
    let tela = PROGRAMA.tela(&["--passos", "--tamanho", "40x16"], ".....");
    assert!(tela.contains("chega à\nfileira 5"), "{tela}");
    assert!(tela.contains("[?][?]"), "{tela}");
}
