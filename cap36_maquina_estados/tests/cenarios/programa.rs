use insta::assert_snapshot;
use tutor::{Programa, arquivo};

const PROGRAMA: Programa = Programa(env!("CARGO_BIN_EXE_cap36_maquina_estados"));

#[test]
fn telas() {
    for (nome, teclas) in [("inicio", ""), ("descoberto", "ssdddddwwdddd......"), ("ajuda", "?")] {
        assert_snapshot!(nome, PROGRAMA.tela(&[], teclas));
    }
}

#[test]
fn errata_o_sufixo_so_cobre_chao_nu() {
    for (mapa, esperado) in [("@Z...", "@Z!!."), ("@Z.#.", "@Z!#"), ("@Z>..", "@Z>..")] {
        let tela = PROGRAMA.tela(&["--mapa", &arquivo(mapa)], "..");
        assert!(tela.contains(esperado) && tela.contains("Z!!  Zumbi"), "{tela}");
    }
}

#[test]
fn as_telas_do_guia_sao_as_do_programa() {
    assert!(tutor::guia::conferir_telas(PROGRAMA) > 0);
}
