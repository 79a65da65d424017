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
