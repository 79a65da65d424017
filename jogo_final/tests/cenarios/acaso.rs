use cap12_mapa::terminal::{Aplicativo, Resposta, Roteiro, digitar, quadro};
use cap12_mapa::{Sorte, Tamanho};
use proptest::prelude::*;

use crate::*;

const TECLAS: &str = "wasdwasdwasdxxxx>>&cz.vibgtm1234567890urur?nq龍é\
    {enter}{enter}{enter}{enter}{esc}{tab}{apagar}{cima}{baixo}";

/// Começa em cada partida de `tests/salvamentos`, e depois segue pelos menus.
#[test]
fn teclas_ao_acaso_nao_derrubam_tela_nenhuma() {
    let total: usize =
        std::env::var("TECLAS_AO_ACASO").map_or(1500, |texto| texto.parse().unwrap());
    let (Roteiro(teclas), mut sorte) = (TECLAS.parse().unwrap(), Sorte::new(4));
    let salvas = salvamento::antigos();
    for (rodada, (_, bytes)) in salvas.iter().cycle().take(total / 250).enumerate() {
        let mut preparo = Preparo::new(rodada as u64);
        preparo.treino = rodada % 2 == 0;
        let mut jogo = Jogo::new(&CATALOGO, preparo, Some(Cofre::new(tutor::pasta().into())));
        jogo.animar(rodada % 3 == 0);
        if rodada % 5 != 4 {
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

/// O estado sem o passado, que depois de desfazer é mais curto.
fn presente(partida: &Partida) -> Value {
    campo(partida, "/estado")
}

proptest! {
    #![proptest_config(tutor::propriedades(8))]

    /// O andar tem de tudo: um rei que invoca, um bombardeiro, ouro que cai dos mortos e a escada.
    #[test]
    fn no_treino_desfazer_e_jogar_de_novo_da_no_mesmo(semente: u64, voltas in 1..140usize) {
        let mut preparo = Preparo::new(semente);
        (preparo.treino, preparo.planta) =
            (true, Planta::de_texto("@.G..K.\n..Z..B.\n.M....>").ok());
        let forte =
            [(FICHA, "arma", 45.into()), (FICHA, "hp", 900.into()), (FICHA, "hp_max", 900.into())];
        let mut partida = com(&Partida::new(&CATALOGO, preparo), &forte).unwrap();
        // Com outra letra, o rei guarda a mente, e matá-lo não acaba a partida.
        partida = com(&partida, &[(INIMIGOS, "1/ficha/letra", "O".into())]).unwrap();

        let mut piloto = Robo::Tatico.piloto();
        let (mut ordens, mut no_ponto_de_volta) = (Vec::new(), Value::Null);
        for turno in 0..140 {
            if turno == 140 - voltas {
                no_ponto_de_volta = presente(&partida);
            }
            ordens.push(piloto(&partida));
            partida.jogar(ordens[turno]).unwrap();
        }
        let fim = presente(&partida);
        prop_assert!(
            partida.andar() > 1
                && fim["acima"][0]["mundo"]["elenco"]["inimigos"].as_array().unwrap().len() > 5
        );

        for refazendo in [true, false] {
            (0..voltas).for_each(|_| _ = partida.desfazer().unwrap());
            prop_assert!(presente(&partida) == no_ponto_de_volta);
            for &ordem in &ordens[140 - voltas..] {
                if refazendo { partida.refazer() } else { partida.jogar(ordem) }.unwrap();
            }
            prop_assert!(presente(&partida) == fim);
        }
    }
}
