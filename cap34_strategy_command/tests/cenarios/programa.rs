use tutor::assert_snapshot;
use tutor::{Programa, arquivo};

const PROGRAMA: Programa = Programa::DoPacote("cap34_strategy_command");
const LUTA: &str = "ssdddsdddd";

#[test]
fn telas() {
    for (nome, teclas) in
        [("inicio", ""), ("luta", LUTA), ("desfeita", &format!("{LUTA}uu[")), ("ajuda", "?")]
    {
        assert_snapshot!(nome, PROGRAMA.tela(&[], teclas));
    }
}

#[test]
fn voltar_e_avancar_da_na_mesma_tela() {
    assert_eq!(PROGRAMA.tela(&[], &format!("{LUTA}uuu[[rrrr")), PROGRAMA.tela(&[], LUTA));
}

#[test]
fn no_modo_de_linhas_se_ataca_pelo_nome() {
    let saida = PROGRAMA.rodar(&["--mapa", &arquivo("@D")], "atacar lobo\natacar dragao\n").saida;
    assert!(
        saida.contains("\"atacar lobo\" não tem efeito") && saida.contains("Herói ataca Dragão"),
        "{saida}"
    );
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
fn trocar_a_mente_muda_o_comportamento_e_se_desfaz() {
    let tela = |teclas| PROGRAMA.tela(&["--mapa", &arquivo("@...Z..")], teclas);
    assert!(tela("t.").contains("@..Z...") && tela("t.").contains("agressivo"));
    assert!(tela("tt.").contains("@....Z.") && tela("tt.").contains("fugindo"));
    assert!(tela("tu").contains("vagando") && tela("tur").contains("agressivo"));
}

#[test]
fn o_registro_diz_que_o_heroi_caiu() {
    let (mapa, espera) = (arquivo("@D"), ".".repeat(40));
    let vezes = |teclas: &str| PROGRAMA.tela(&["--mapa", &mapa], teclas).matches("caiu!").count();
    assert_eq!(vezes(&espera), 2, "na faixa e no registro");
    assert_eq!(vezes("."), 0);
}

#[test]
fn o_historico_guarda_as_ultimas_dez_mil_acoes() {
    let teclas = format!("d{}duu", ".".repeat(10_000));
    let tela = PROGRAMA.saida(&["--mapa", &arquivo("@.."), "--teclas", &teclas]);
    assert!(tela.contains("feitas: 9998") && tela.contains("desfeitas: 2"), "{tela}");
    assert_eq!(tela.matches("anda para o leste").count(), 1, "{tela}");
}

#[test]
fn esperar_num_replay_parado_nao_apaga_o_que_falta_rever() {
    let revista = format!("{LUTA}p{{tab}}.{}", "r".repeat(LUTA.len()));
    let feitas = |teclas: &str| {
        let tela = PROGRAMA.tela(&[], teclas);
        let (_, depois) = tela.split_once(" feitas: ").unwrap();
        depois.split_whitespace().next().unwrap().to_owned()
    };
    assert_eq!(feitas(&revista), feitas(LUTA));
}
