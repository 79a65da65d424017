use cap12_mapa::terminal::{Aplicativo, Resposta, Roteiro, digitar, quadro};
use cap12_mapa::{Sorte, Tamanho};

use crate::*;

const TECLAS: &str = "wasdwasdwasdxxxx>>&__fffppcz.vibgtm1234567890urur?nq龍é\
    {enter}{enter}{enter}{enter}{esc}{tab}{apagar}{cima}{baixo}";

/// Começa em cada partida de `tests/salvamentos`, e depois segue pelos menus.
#[test]
fn teclas_ao_acaso_nao_derrubam_tela_nenhuma() {
    let total: usize =
        std::env::var("TECLAS_AO_ACASO").map_or(2500, |texto| texto.parse().unwrap());
    let (Roteiro(teclas), mut sorte) = (TECLAS.parse().unwrap(), Sorte::new(4));
    let salvas = compatibilidade::antigos();
    for (rodada, (_, bytes)) in salvas.iter().cycle().take(total / 250).enumerate() {
        let mut preparo = Preparo::new(rodada as u64);
        preparo.treino = rodada % 2 == 0;
        let mut jogo = Jogo::new(&CATALOGO, preparo, Some(Cofre::new(tutor::pasta().into())));
        jogo.animar(rodada % 3 == 0);
        if rodada % 10 != 9 {
            jogo.retomar(abrir_partida(&CATALOGO, bytes).unwrap());
        }
        let mut tamanho = Tamanho::new(80, 24);
        for _ in 0..250 {
            if sorte.chance(3) {
                let (largura, altura) = *sorte
                    .escolher(&[
                        (1, 1),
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

#[test]
fn os_robos_terminam_as_partidas_e_o_tatico_vence_alguma() {
    let relatos = PROGRAMA.saida(&[
        "simular",
        "--partidas",
        "2",
        "--semente",
        "1",
        "--dificuldade",
        "recruta",
    ]);
    assert!(
        relatos.starts_with(r#"{"semente":1,"resultado":"#)
            && relatos.contains("vitoria")
            && !relatos.contains("travou"),
        "{relatos}"
    );
    assert_eq!(
        Robo::Bruto.jogar(&mut Partida::new(&CATALOGO, Preparo::new(1))).resultado,
        Resultado::Morte
    );
}
