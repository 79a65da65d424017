use cap12_mapa::ComandoJogo::*;
use cap12_mapa::Direcao::{self, *};
use cap12_mapa::terminal::{Atalho, Roteiro, Tecla};
use cap12_mapa::{ErroDeComando, Pos, analisar_linha};

#[test]
fn todos_os_verbos_e_sinonimos() {
    let tabela = [
        ("norte n N", Mover(Norte)),
        ("sul s", Mover(Sul)),
        ("leste e", Mover(Leste)),
        ("oeste o OESTE", Mover(Oeste)),
        ("inventario inventário INVENTÁRIO inventa\u{301}rio inv i", Inventario),
        ("olhar ver l", Olhar),
        ("status", Status),
        ("ajuda help ?", Ajuda),
        ("sair quit exit", Sair),
    ];
    for (linhas, comando) in tabela {
        for linha in linhas.split(' ') {
            assert_eq!(analisar_linha(linha), Ok(comando.clone()), "{linha}");
        }
    }
    assert_eq!(analisar_linha("\tAtacar  Dragão   Azul "), Ok(Atacar("dragão azul".into())));
}

#[test]
fn cada_erro_diz_a_causa() {
    assert_eq!(analisar_linha("  "), Err(ErroDeComando::Vazio));
    assert_eq!(analisar_linha("Voar alto"), Err(ErroDeComando::Desconhecido("Voar".into())));
    assert_eq!(analisar_linha("pegar"), Err(ErroDeComando::FaltaComplemento("pegar")));
    assert_eq!(analisar_linha("norte 3"), Err(ErroDeComando::Sobra("3".into())));
}

#[test]
fn ir_e_voltar_da_no_mesmo_lugar() {
    let aqui = Pos::new(2, 5);
    for direcao in Direcao::TODAS {
        assert_eq!(aqui.vizinha(direcao).vizinha(direcao.oposta()), aqui);
        assert_eq!(Direcao::entre(aqui, aqui.vizinha(direcao)), Some(direcao));
    }
}

#[test]
fn o_caps_lock_nao_impede_de_andar() {
    for letra in ['d', 'D', 'l', 'L'] {
        assert_eq!(Tecla::Caractere(letra).atalho(), Some(Atalho::Mover(Leste)));
    }
}

#[test]
fn o_roteiro_nomeia_as_teclas_especiais() {
    let teclas = vec![Tecla::Caractere('ç'), Tecla::Esc, Tecla::Seta(Norte), Tecla::Caractere('{')];
    assert_eq!("ç{ESC}{cima}{{".parse(), Ok(Roteiro(teclas)));
    assert!("{nada}".parse::<Roteiro>().unwrap_err().to_string().contains("{enter}"));
}
