//! Os nossos alvos de teste aceitam os mesmos argumentos que os do cargo.

use tutor::Programa;
use tutor::compilacao::compilar;

#[test]
fn valem_no_capture_e_varios_filtros() {
    let alvo = compilar(&[("cap12_mapa", "solucoes")]).unwrap().executavel("solucoes").unwrap();
    let solucoes = Programa::Em(alvo.leak());
    let rodados = |argumentos: &str| {
        let saida =
            solucoes.saida(&Vec::from_iter(argumentos.split(' ').chain(["--test-threads=1"])));
        let nomes = saida.lines().filter_map(|linha| linha.strip_prefix("test solucao_"));
        Vec::from_iter(nomes.filter_map(|linha| linha.split(' ').next())).join(" ")
    };
    assert_eq!(rodados("--no-capture 12_1"), "12_1");
    assert_eq!(rodados("12_3 --nocapture 12_1 12_5"), "12_1 12_3 12_5");
    assert_eq!(rodados("12_1 15_ --skip 15_3"), "12_1 15_1");
    assert_eq!(rodados("--exact 12_1 solucao_12_2"), "12_2");
}
