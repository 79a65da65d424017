use tutor::Programa;
use tutor::assert_snapshot;

const PROGRAMA: Programa = Programa::DoPacote("tilemaps_camera");

#[test]
fn telas() {
    let roteiros = [
        ("inicio", ""),
        ("zona_morta", "3......................"),
        ("de_longe_sem_culling", "-5"),
        ("vista_de_longe", "v3......................"),
        ("vista_de_longe_sem_culling", "v5"),
        ("vista_de_longe_com_zoom_e_sem_limites", "v4+a............"),
        ("ajuda", "?"),
    ];
    for (nome, teclas) in roteiros {
        assert_snapshot!(nome, PROGRAMA.tela(&[], teclas));
    }
}

#[test]
fn ver_de_longe_nao_muda_o_voo_nem_a_contagem() {
    assert_eq!(PROGRAMA.tela(&[], "v..v"), PROGRAMA.tela(&[], "...."));
    let contagem = |teclas| PROGRAMA.tela(&[], teclas).lines().nth_back(1).map(String::from);
    assert_eq!(contagem("v.."), contagem("..."));
}

#[test]
fn os_decimais_levam_virgula() {
    assert!(PROGRAMA.tela(&[], "--").contains("zoom 0,25"));
    let tabelas = PROGRAMA.saida(&["tabelas"]);
    assert!(tabelas.contains("0,05") && !tabelas.contains('.'), "{tabelas}");
}

#[test]
fn errata_as_tabelas_dao_os_numeros_dos_slides() {
    let tabelas = PROGRAMA.saida(&["tabelas"]);
    let coluna = |linhas: std::ops::Range<usize>, do_fim| -> Vec<&str> {
        tabelas
            .lines()
            .take(linhas.end)
            .skip(linhas.start)
            .filter_map(|linha| linha.split_whitespace().nth_back(do_fim))
            .collect()
    };
    assert_eq!(coluna(3..7, 2), ["300", "408", "408", "408"]);
    assert_eq!(coluna(3..7, 0), ["0%", "73%", "92%", "97%"]);
    assert_eq!(coluna(11..18, 0), ["25", "75", "125", "150", "250", "350", "500"]);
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
