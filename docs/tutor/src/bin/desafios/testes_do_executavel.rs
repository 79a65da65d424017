//! O que o leitor vê quando imprime, trava ou escreve os seus próprios testes.

use std::path::PathBuf;
use std::sync::LazyLock;

use tutor::AVULSO;
use tutor::compilacao::compilar;
use tutor::curso::catalogo::Catalogo;

use crate::resposta_avulsa::compilar_avulsa;

/// Entra no começo da função que os casos chamam. A variável de ambiente escolhe o que ela apronta.
const TRAVESSURAS: &str = r#"{
    fn fundo(nivel: u32) -> u32 {
        println!("nível {nivel}");
        std::hint::black_box([nivel; 64]);
        fundo(nivel + 1) + 1
    }
    println!("entrei");
    match std::env::var("TRAVESSURA").unwrap().as_str() {
        "laço" => (1..).for_each(|volta: u64| println!("volta {volta}")),
        "mudo" => { print!("sem quebra"); loop { std::thread::park() } }
        "recursão" => _ = fundo(1),
        "todo" => todo!("{}", dbg!(6 * 7)),
        _ => {}
    }
"#;

const TESTES: &str = r#"
#[cfg(test)]
mod testes {
    #[test] fn passa() { println!("só com nocapture") }
    #[test] fn falha() { println!("pista"); assert_eq!(1 + 1, 3) }
    #[test] fn devolve_erro() -> Result<(), String> { Err("sem ouro".into()) }
    #[test] #[ignore = "demora"] fn ignorado() { panic!() }
    #[should_panic(expected = "cai")] #[test] fn cai() { panic!("o herói cai") }
    #[test] #[should_panic(expected = "cai")] fn voa() { panic!("o herói voa") }
    #[test] #[should_panic] fn fica_de_pe() {}
}
mod literais {
    #[test] #[should_panic(expected = "d\'água")] fn com_escape() { panic!("outra coisa") }
    #[test] #[should_panic(expected = r"a\nb")] fn cru() { panic!(r"a\nb") }
    #[test] #[should_panic = "não \
        pode"] fn em_duas_linhas() { panic!("outra coisa") }
}
"#;

/// Roda a construção das salas, com as travessuras no passo 2 e os testes no fim.
fn rodar(travessura: &str, argumentos: &[&str]) -> (bool, String) {
    static EXECUTAVEL: LazyLock<PathBuf> = LazyLock::new(|| {
        let catalogo = Catalogo::ler().unwrap();
        let salas = catalogo.achar("salas").unwrap();
        let solucao = salas.solucao_como_resposta().unwrap();
        let (antes, funcao) = solucao.split_at(solucao.find("pub fn se_encostam").unwrap());
        let resposta = [antes, &funcao.replacen('{', TRAVESSURAS, 1), TESTES].concat();
        let compilados = compilar(&[("cap12_mapa", "solucoes")]).unwrap();
        let comando = compilar_avulsa(
            salas,
            &vec![(salas.arquivo(), resposta)],
            &compilados,
            tutor::pasta().as_ref(),
        );
        comando.unwrap().get_program().into()
    });
    let mut comando = std::process::Command::new(&*EXECUTAVEL);
    comando.env(AVULSO, "1").env("TRAVESSURA", travessura).env_remove("RUST_TEST_NOCAPTURE");
    if ["laço", "mudo"].contains(&travessura) {
        comando.env("TUTOR_SEGUNDOS", tutor::a_fundo("1", "3"));
    }
    let fim = comando.args(argumentos).output().unwrap();
    (fim.status.success(), String::from_utf8([fim.stdout, fim.stderr].concat()).unwrap())
}

#[track_caller]
fn tem(saida: &str, trechos: &[&str]) {
    for trecho in trechos {
        assert!(saida.contains(trecho), "falta {trecho:?} em\n{saida}");
    }
}

#[test]
fn os_testes_do_leitor_rodam_como_em_qualquer_lugar() {
    let (passou, saida) = rodar("", &["testes::"]);
    assert!(!passou && !saida.contains("só com nocapture"), "{saida}");
    tem(&saida, &["2 passed; 4 failed; 1 ignored", "pista", "left: 2", "sem ouro"]);
    tem(&saida, &["devia conter \"cai\"", "devia entrar em pânico"]);
    tem(&rodar("", &["testes::passa", "--nocapture"]).1, &["só com nocapture", "1 passed"]);
}

#[test]
fn o_texto_de_um_should_panic_vale_o_que_vale_para_o_compilador() {
    let (_, saida) = rodar("", &["literais::"]);
    tem(&saida, &["1 passed; 2 failed", "conter \"d'água\"", "conter \"não pode\""]);
}

#[test]
fn o_que_o_leitor_imprime_aparece_com_nocapture() {
    assert!(!rodar("", &["passo_2"]).1.contains("entrei"));
    tem(&rodar("", &["passo_2", "--nocapture"]).1, &["entrei", "1 passed"]);
    tem(&rodar("todo", &["passo_2", "--nocapture"]).1, &["entrei", "6 * 7 = 42", "por fazer"]);
}

#[test]
fn um_laco_sem_fim_mostra_o_cenario_e_as_pontas_do_que_imprimiu() {
    let trechos = ["O menor cenário", "laço sem fim", "entrei", "volta 1\n", "linhas omitidas"];
    tem(&rodar("laço", &["passo_2"]).1, &trechos);
}

#[test]
fn um_print_sem_quebra_de_linha_nao_se_perde_num_laco_sem_fim() {
    tem(&rodar("mudo", &["passo_2"]).1, &["laço sem fim", "sem quebra"]);
}

#[test]
fn uma_recursao_sem_fim_mostra_o_cenario_e_as_pontas_do_que_imprimiu() {
    let trechos = ["O menor cenário", "recursão sem fim", "nível 1\n", "linhas omitidas"];
    tem(&rodar("recursão", &["passo_2"]).1, &trechos);
}

#[test]
fn quem_resolve_e_mandado_a_solucao_explicada_e_ao_clippy() {
    let trechos = ["desafios solucao salas", "cargo clippy -p cap12_mapa --test construa_salas"];
    tem(&rodar("", &["passo"]).1, &trechos);
}
