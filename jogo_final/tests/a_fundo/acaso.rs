use cap12_mapa::terminal::{Aplicativo, Resposta, Roteiro, digitar, quadro};
use cap12_mapa::{Sorte, Tamanho};

use crate::*;

const TECLAS: &str = "wasdwasdwasdxxxx>>&__fffppcz.vibgtm1234567890urur?nq*龍é\
    {enter}{enter}{enter}{enter}{esc}{tab}{apagar}{cima}{baixo}";

/// Começa em cada partida de `tests/salvamentos`, e depois segue pelos menus.
#[test]
fn teclas_ao_acaso_nao_derrubam_tela_nenhuma() {
    let (rodadas, teclas_por_rodada) = tutor::a_fundo((10, 30), (40, 250));
    let (Roteiro(teclas), mut sorte) = (TECLAS.parse().unwrap(), Sorte::new(4));
    let salvas = compatibilidade::antigos();
    for (rodada, (_, bytes)) in salvas.iter().cycle().take(rodadas).enumerate() {
        let mut preparo = Preparo::new(rodada as u64);
        preparo.treino = rodada % 2 == 0;
        let mut jogo = Jogo::new(&CATALOGO, preparo, Some(Cofre::new(tutor::pasta().into())));
        jogo.animar(rodada % 3 == 0);
        if rodada % 10 != 9 {
            jogo.retomar(abrir_partida(&CATALOGO, bytes).unwrap());
        }
        let mut tamanho = Tamanho::new(80, 24);
        for _ in 0..teclas_por_rodada {
            if sorte.chance(3) {
                let (largura, altura) = *sorte
                    .escolher(&[
                        (1, 1),
                        (40, 20),
                        (59, 30),
                        (60, 20),
                        (61, 21),
                        (80, 24),
                        (80, 24),
                        (120, 35),
                    ])
                    .unwrap();
                tamanho = Tamanho::new(largura, altura);
                jogo.redimensionar(tamanho);
            }
            if digitar(&mut jogo, *sorte.escolher(&teclas).unwrap()) != Resposta::Sair {
                let tela = quadro(&jogo, tamanho, false).to_string();
                assert!(tela.lines().count() == tamanho.altura as usize && !tela.trim().is_empty());
            }
        }
    }
}

/// Troca um número de cada vez. O que ainda abre tem de aguentar qualquer tecla.
#[test]
fn uma_partida_estragada_com_regras_proprias_nao_derruba_o_jogo() {
    let catalogo = regras_proprias::receita().montar().unwrap();
    let boa = fs::read_to_string(salvamento_antigo("v3_receita.json")).unwrap();
    let (Roteiro(teclas), mut sorte) = (TECLAS.parse().unwrap(), Sorte::new(5));
    let digitos: Vec<_> =
        boa.match_indices(|letra: char| letra.is_ascii_digit()).map(|par| par.0).collect();
    let (total, mut abertas) = (tutor::a_fundo(20, 500), 0);
    for _ in 0..total {
        let (mut texto, &onde) = (boa.clone(), sorte.escolher(&digitos).unwrap());
        texto.replace_range(
            onde..=onde,
            sorte.escolher(&["0", "1", "9", "-1", "77", "999999"]).unwrap(),
        );
        let Ok(partida) = abrir_partida(catalogo, texto.as_bytes()) else { continue };
        let mut jogo = Jogo::new(catalogo, Preparo::new(1), None);
        jogo.retomar(partida);
        for _ in 0..20 {
            digitar(&mut jogo, *sorte.escolher(&teclas).unwrap());
            assert!(!quadro(&jogo, Tamanho::new(60, 20), false).to_string().trim().is_empty());
        }
        abertas += 1;
    }
    assert!(abertas > total / 4, "só {abertas} abriram");
}

/// Que o tático vence na medida certa, quem confere é o `.ci/run`, com cem partidas de cada dificuldade.
#[test]
fn um_robo_joga_ate_o_fim_e_diz_como_acabou() {
    let opcoes = ["simular", "--partidas", "1", "--semente", "1", "--robo", "bruto"];
    let relato = PROGRAMA.saida(&opcoes);
    assert!(relato.starts_with(r#"{"semente":1,"resultado":"morte""#), "{relato}");
}
