use tutor::assert_snapshot;
use tutor::{Programa, arquivo};

const PROGRAMA: Programa = Programa::DoPacote("cap36_maquina_estados");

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
fn o_diagrama_acende_o_estado_e_a_ultima_seta_da_criatura_escolhida() {
    let tela = |teclas| PROGRAMA.tela(&["--mapa", &arquivo("@Z#.K")], teclas);
    assert!(tela("").contains("[Patrulhando]") && !tela("").contains('║'));
    assert!(tela("..").contains("╚═══►[Atacando]"), "{}", tela(".."));
    assert!(tela("..u").contains("[Alerta]") && !tela("..u").contains('╚'));
    assert!(tela("{tab}").contains("[dormindo]"));
}

#[test]
fn no_celular_aparece_o_motivo_da_mudanca() {
    let tela = PROGRAMA.tela(&["--tamanho", "40x20", "--mapa", &arquivo("@..Z")], ".");
    assert!(tela.contains("Motivo: viu o herói"), "{tela}");
}

#[test]
fn o_mapa_vai_ate_a_criatura_escolhida_e_volta_ao_heroi() {
    let mapa = arquivo(format!("@#Z#{}#.K.", ".".repeat(60)));
    let tela = |teclas| PROGRAMA.tela(&["--tamanho", "40x20", "--mapa", &mapa], teclas);
    assert!(tela("{tab}").contains("#.K."), "{}", tela("{tab}"));
    assert!(tela("{tab}.").contains("@#Z#"), "{}", tela("{tab}."));
}
