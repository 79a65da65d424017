//! Cada tela de cada programa cabe nas menores janelas, e responde a um toque.

use cap12_mapa::demo::{Demo, Moldura};
use cap12_mapa::terminal::{Aplicativo, Controle, Roteiro, Tecla, digitar, quadro, tocar};
use cap12_mapa::{Sorte, Tamanho};
use cap34_strategy_command::Id;
use tutor::assert_snapshot;

use super::cena::contem;
use super::*;
use crate::{Cofre, Jogo, Partida, Preparo, Robo};

const ESTREITA: Tamanho = Tamanho::new(40, 20);
const JANELAS: [Tamanho; 3] = [ESTREITA, Tamanho::new(60, 20), Tamanho::new(80, 24)];

#[track_caller]
fn tudo_cabe(app: &dyn Aplicativo, janela: Tamanho) -> String {
    let tela = quadro(app, janela, false);
    assert_eq!(tela.texto_cortado(), None, "em {janela}:\n{tela}");
    tela.to_string()
}

#[track_caller]
fn tudo_cabe_com(app: &mut dyn Aplicativo, janela: Tamanho, teclas: &str) -> String {
    app.redimensionar(janela);
    let Roteiro(teclas) = teclas.parse().unwrap();
    for tecla in teclas {
        digitar(app, tecla);
        tudo_cabe(app, janela);
    }
    tudo_cabe(app, janela)
}

fn na_mesa(partida: &Partida) -> Jogo {
    let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), None);
    jogo.retomar(Partida::do_retrato(&CATALOGO, partida.retrato()));
    jogo
}

#[test]
fn as_demonstracoes_cabem_apertando_qualquer_controle() {
    let demos: [fn() -> Box<dyn Demo>; 7] = [
        || Box::new(cap12_mapa::demo::demonstracao(None, 1)),
        || Box::new(cap12_mapa::demo::passo_a_passo(None, 1)),
        || Box::new(cap19_campo_visao::demo::demonstracao(None, 1)),
        || Box::new(cap19_campo_visao::demo::passo_a_passo(None)),
        || Box::new(cap34_strategy_command::demo::demonstracao(None, 1)),
        || Box::new(cap36_maquina_estados::demo::demonstracao(None, 1)),
        || Box::new(tilemaps_camera::demo::demonstracao(None, 1)),
    ];
    for criar in demos {
        for janela in [ESTREITA, Tamanho::new(60, 16), Tamanho::new(80, 24)] {
            let (mut demo, mut sorte) = (Moldura::new(criar()), Sorte::new(7));
            demo.redimensionar(janela);
            for _ in 0..tutor::a_fundo(12, 200) {
                let controles = demo.controles();
                let seta = Tecla::Seta(*sorte.escolher(&[Leste, Leste, Sul, Norte]).unwrap());
                let tecla = sorte.escolher(&controles).unwrap().tecla();
                digitar(&mut demo, tecla.filter(|_| sorte.entre(0, 2) > 0).unwrap_or(seta));
                assert!(!tudo_cabe(&demo, janela).contains("tamanho mínimo"));
                for botao in seis_botoes(&demo) {
                    assert!(botao.rotulo.chars().count() <= 8, "{botao:?}");
                }
            }
        }
    }
}

#[test]
fn as_janelas_do_jogo_cabem_do_comeco_ao_fim_de_uma_partida() {
    let (mut partida, mut piloto) =
        (Partida::new(&CATALOGO, Preparo::new(2)), Robo::Tatico.piloto());
    let (mut vistas, mut comprou) = (String::new(), false);
    while !partida.acabou() {
        let (sabe, ordem) = (partida.conhecimento(), piloto(&partida));
        // Com pressa, a partida acaba na primeira loja.
        if tutor::a_fundo(comprou, false) {
            partida.preparar(|estado| estado.mundo()[Id::HEROI].hp = 0);
            break;
        }
        let teclas = match ordem {
            Ordem::Escolher(_) => "_",
            Ordem::Comprar(_) => "&ssssss{tab}sss",
            _ if sabe.ameacas().count() > 0 && partida.turno() % 4 == 0 => "v{tab}",
            _ if partida.turno() % 200 == 0 => "v{tab}{esc}isss{tab}{baixo}{esc}t{esc}mw",
            _ => "",
        };
        comprou |= matches!(ordem, Ordem::Comprar(_));
        for &janela in JANELAS[..tutor::a_fundo(1, 3)].iter().filter(|_| !teclas.is_empty()) {
            vistas += &tudo_cabe_com(&mut na_mesa(&partida), janela, teclas);
        }
        partida.jogar(ordem).unwrap();
    }
    ["Altar", "Vender", "Mensagens"].into_iter().for_each(|titulo| contem(&vistas, titulo));

    for janela in JANELAS {
        let cofre = Cofre::new(tutor::pasta().into());
        let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), Some(cofre));
        jogo.importar(Partida::do_retrato(&CATALOGO, partida.retrato()));
        let menus =
            "{enter}{baixo}{enter}7{tab}{baixo}{esc}3{esc}5{baixo}.{baixo}.{baixo}.{baixo}.12";
        contem(&tudo_cabe_com(&mut jogo, janela, menus), "Qual é o seu nome?");
    }
}

#[test]
fn a_tela_estreita_poe_o_painel_embaixo_do_mapa() {
    let mut jogo = na_mesa(&Cena::salao('D').nivel(7));
    assert_snapshot!("estreita", tudo_cabe_com(&mut jogo, Tamanho::new(40, 24), "."));
}

/// Toca na primeira letra deste texto, e devolve a tela que resulta.
fn tocar_em(jogo: &mut Jogo, texto: &str) -> String {
    let tela = tudo_cabe_com(jogo, ESTREITA, "");
    let casa = (0..).zip(tela.lines()).find_map(|(y, linha)| {
        Some(Pos::new(linha.split_once(texto)?.0.chars().count() as i32, y))
    });
    tocar(jogo, ESTREITA, casa.unwrap_or_else(|| panic!("falta {texto} em:\n{tela}")));
    tudo_cabe(jogo, ESTREITA)
}

#[test]
fn um_toque_viaja_desce_ataca_e_escolhe() {
    let mut jogo = na_mesa(&Cena::new("@...>#Z"));
    contem(&tocar_em(&mut jogo, ">#"), "....@#");
    contem(&tocar_em(&mut jogo, "@"), "Andar 2/5");

    let mut jogo = na_mesa(&Cena::new("@G").vida('@', 20, 50));
    contem(&tocar_em(&mut jogo, "G"), "4 fugindo");
    tocar_em(&mut jogo, "i bolsa");
    contem(&tocar_em(&mut jogo, "poção"), "Bolsa: 2 de");
    contem(&tocar_em(&mut jogo, "poção"), "Bolsa 1");

    let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), None);
    contem(&tocar_em(&mut jogo, "Créditos"), "Kleber");
}

#[test]
fn os_botoes_nao_mudam_de_lugar_numa_luta_e_dizem_a_verdade_numa_janela() {
    let (em_paz, mut lutando) =
        (na_mesa(&Cena::new("@#Z")), na_mesa(&Cena::new("@G").cacando('G')));
    assert_eq!(em_paz.controles(), lutando.controles());
    lutando.tecla(Tecla::Caractere('i'));
    let x = lutando.controles().into_iter().find(|um| um.nome == "x");
    assert_eq!(x.unwrap().rotulo, "larga");
}

/// Os controles que uma página deixa à vista.
fn seis_botoes(app: &dyn Aplicativo) -> Vec<Controle> {
    let mut controles = app.controles();
    controles.retain(|um| um.tecla().is_some() && um.nome != "Esc" && um.rotulo != "sai");
    controles.truncate(6);
    controles
}

#[test]
fn os_seis_botoes_do_mapa_sao_os_mais_usados() {
    let botoes = seis_botoes(&na_mesa(&Cena::new("@.")));
    let nomes: String = botoes.into_iter().map(|um| um.nome).collect();
    assert_eq!(nomes, "xfp>it");
}

#[test]
fn na_loja_so_o_segundo_toque_fecha_o_negocio() {
    let mut partida = Partida::new(&CATALOGO, Preparo::new(2));
    let mut piloto = Robo::Tatico.piloto();
    loop {
        match piloto(&partida) {
            Ordem::Comprar(_) => break,
            ordem => partida.jogar(ordem).unwrap(),
        };
    }
    let mut jogo = na_mesa(&partida);
    let ouro = |jogo: &Jogo| jogo.partida().unwrap().conhecimento().heroi.ouro;
    let antes = ouro(&jogo);
    contem(&tudo_cabe_com(&mut jogo, ESTREITA, "&{tab}"), "Vender");
    tocar_em(&mut jogo, "► 1");
    assert_eq!(ouro(&jogo), antes);
    tocar_em(&mut jogo, "► 1");
    let depois = ouro(&jogo);
    assert!(depois > antes);
    tocar_em(&mut jogo, "► 1");
    assert_eq!(ouro(&jogo), depois, "cada negócio pede os seus dois toques");
}

#[test]
fn o_resultado_do_dia_se_compartilha_e_se_copia_sem_bordas() {
    let mut partida = Partida::new(&CATALOGO, Preparo::new(1).do_dia(9));
    assert_eq!(na_mesa(&partida).para_compartilhar(), None);
    let mut piloto = Robo::Tatico.piloto();
    while !partida.acabou() {
        partida.preparar(|estado| estado.mundo()[Id::HEROI].hp = 1);
        partida.jogar(piloto(&partida)).unwrap();
    }
    let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), Some(Cofre::new(tutor::pasta().into())));
    jogo.importar(partida);
    let resultado = jogo.para_compartilhar().unwrap();
    contem(&resultado, "dia 9: ");
    let tela = tudo_cabe_com(&mut jogo, Tamanho::new(80, 24), "{enter}{enter}7");
    assert!(tela.lines().any(|linha| linha.trim() == resultado), "{tela}");
}
