//! O visor na tela de um celular.

use cap12_mapa::demo::visor::Visor;
use cap12_mapa::demo::{Moldura, passo_a_passo};
use cap12_mapa::terminal::{Aplicativo, Gesto, Peca, Tecla, quadro, tocar};
use cap12_mapa::{Planta, Pos, Tamanho};

const CELULAR: Tamanho = Tamanho::new(40, 26);

fn abrir(mapa: &str) -> Moldura<Visor> {
    let mut visor = Moldura::new(passo_a_passo(Some(Planta::de_texto(mapa).unwrap()), 1));
    visor.redimensionar(CELULAR);
    visor
}

fn tela(visor: &Moldura<Visor>) -> String {
    quadro(visor, CELULAR, false).to_string()
}

/// O texto da tela, sem as quebras de linha.
fn texto(visor: &Moldura<Visor>) -> String {
    tela(visor).split_whitespace().collect::<Vec<_>>().join(" ")
}

fn onde(visor: &Moldura<Visor>, trecho: &str) -> Pos {
    for (y, linha) in (0..).zip(tela(visor).lines()) {
        if let Some((antes, _)) = linha.split_once(trecho) {
            return Pos::new(antes.chars().count() as i32, y);
        }
    }
    panic!("falta {trecho}");
}

#[test]
fn o_destino_nao_vira_parede_nem_na_aba_que_o_esconde() {
    let mut visor = abrir("@..>");
    let destino = onde(&visor, ">");
    visor.tecla(Tecla::Tab);
    visor.gesto(Gesto::Por(Peca::Parede, destino));
    assert!(texto(&visor).contains("não pode virar parede"));
    visor.tecla(Tecla::Caractere('1'));
    visor.tecla(Tecla::Caractere('f'));
    assert!(texto(&visor).contains("(*): 3 passos"));
}

#[test]
fn tocar_no_nome_de_uma_aba_abre_essa_aba() {
    let mut visor = abrir("@..>");
    for nome in ["salas", "distâncias", "distâncias", "A*"] {
        let casa = onde(&visor, nome);
        tocar(&mut visor, CELULAR, casa);
        assert!(texto(&visor).contains(&format!("[{nome}]")));
    }
}

#[test]
fn o_visor_avisa_que_recortou_o_mapa() {
    let corredor = |casas| abrir(&format!("@{}>", ".".repeat(casas)));
    assert!(texto(&corredor(159)).contains("grande demais"));
    assert!(!texto(&corredor(158)).contains("grande demais"));
}

#[test]
fn os_numeros_grandes_ficam_inteiros_e_separados() {
    let mut visor = abrir(&format!("@{}>", ".".repeat(120)));
    for (passo, numeros) in [(13, " 11 12 [13]"), (103, " 101 102 [103]")] {
        visor.gesto(Gesto::IrAoPasso(passo));
        assert!(texto(&visor).contains(numeros), "{}", tela(&visor));
    }
}

#[test]
fn um_custo_corrigido_nao_conta_como_casa_nova() {
    let mut visor = abrir(
        "
#......
.....#.
...#..@
#......
.>.#...",
    );
    let mut corrigiu = false;
    let (_, passos) = visor.passos_do_visor().unwrap();
    let larga = Tamanho::new(200, 24);
    let numero_apos = |tela: &str, trecho: &str| -> Option<usize> {
        tela.split_once(trecho)?.1.split_whitespace().next()?.parse().ok()
    };
    let mut fronteira = 1;
    for passo in 1..passos {
        visor.gesto(Gesto::IrAoPasso(passo));
        let tela = quadro(&visor, larga, false).to_string();
        fronteira = fronteira - 1 + numero_apos(&tela, "pus ").unwrap_or(0);
        assert_eq!(numero_apos(&tela, "Fronteira: "), Some(fronteira), "{tela}");
        corrigiu |= tela.contains("baixei o custo de 1 vizinha");
    }
    assert!(corrigiu);
}
