//! Um atalho nunca gasta turnos sem progresso, por mais que o jogador insista nele.
//!
//! Um **ganho** é ferir uma criatura, ver uma casa nova, pegar um item, recuperar vida ou descer.
//! Entre um ganho e o seguinte, cada aperto da tecla tem de fazer uma destas coisas:
//!
//! - levar o herói por um trecho que ele ainda não fez;
//! - deixá-lo parado por poucos turnos, enquanto ele se solta de uma teia ou descansa;
//! - não mudar nada na partida, e dizer por quê.

use std::collections::BTreeSet;

use cap12_mapa::terminal::{Roteiro, Tecla, digitar, quadro};
use cap12_mapa::{Pos, Sorte, Tamanho};
use cap19_campo_visao::Lanterna;
use jogo_final::motor::Estado;

use crate::*;

const ATALHOS: [&str; 7] = ["f", "x", "z", ">", "&", "_", "cd"];
const LUZES: [Lanterna; 3] = [Lanterna::Nada, Lanterna::Vela, Lanterna::Tocha];
const APERTOS: usize = 60;
const TURNOS_DO_ROBO: u64 = 5000;

/// Por quantos turnos seguidos o atalho pode deixar o herói parado, sem ganho.
fn espera_tolerada(atalho: &str) -> u64 {
    // O descanso também espera a recarga das habilidades.
    if atalho == "z" { 20 } else { 4 }
}

fn houve_ganho(antes: &Estado, depois: &Estado) -> bool {
    let sob_os_pes = depois.heroi().pos();
    depois.andar() > antes.andar()
        || depois.estatisticas().dano_causado > antes.estatisticas().dano_causado
        || depois.casas_vistas() > antes.casas_vistas()
        || depois.itens_em(sob_os_pes).len() < antes.itens_em(sob_os_pes).len()
        || depois.ouro() > antes.ouro()
        || depois.heroi().hp > antes.heroi().hp
}

fn tela(jogo: &Jogo) -> String {
    quadro(jogo, Tamanho::new(80, 24), false).to_string()
}

/// Repete o atalho até ele se recusar, e devolve a queixa se ele gastou turnos à toa.
fn insistir(partida: Partida, atalho: &str) -> Result<(), String> {
    let Roteiro(teclas) = atalho.parse().unwrap();
    let mut antes = partida.estado().clone();
    let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), None);
    jogo.retomar(partida);
    let mut trechos: Vec<(Pos, Pos)> = Vec::new();
    let mut turnos_parado = 0;
    for _ in 0..APERTOS {
        // A loja e o altar abrem uma janela, que ficaria com as teclas.
        digitar(&mut jogo, Tecla::Esc);
        for &tecla in &teclas {
            digitar(&mut jogo, tecla);
        }
        let Some(partida) = jogo.partida() else { return Ok(()) };
        let depois = partida.estado().clone();
        let turnos = depois.turno() - antes.turno();
        if turnos == 0 {
            assert!(depois == antes, "a recusa de {atalho} mudou a partida");
            return conferir_o_motivo(&mut jogo);
        }
        let trecho = (antes.heroi().pos(), depois.heroi().pos());
        if houve_ganho(&antes, &depois) {
            trechos.clear();
            turnos_parado = 0;
        } else if trecho.0 == trecho.1 {
            turnos_parado += turnos;
        } else if trechos.contains(&trecho) {
            return Err(format!("andou em círculos:\n{}", tela(&jogo)));
        } else {
            trechos.push(trecho);
            turnos_parado = 0;
        }
        if turnos_parado > espera_tolerada(atalho) {
            return Err(format!("ficou {turnos_parado} turnos parado:\n{}", tela(&jogo)));
        }
        antes = depois;
    }
    Ok(())
}

/// O Esc apaga o aviso e fecha a janela. Se a tela não muda com ele, a recusa foi muda.
fn conferir_o_motivo(jogo: &mut Jogo) -> Result<(), String> {
    let com_o_motivo = tela(jogo);
    digitar(jogo, Tecla::Esc);
    if tela(jogo) == com_o_motivo {
        return Err(format!("recusou sem dizer por quê:\n{com_o_motivo}"));
    }
    Ok(())
}

/// Experimenta cada atalho numa cópia da partida, com esta luz, e devolve as queixas.
fn experimentar(partida: &Partida, luz: Lanterna) -> Vec<String> {
    let salva = serializar_partida(partida).unwrap();
    let mut queixas = Vec::new();
    for atalho in ATALHOS {
        let mut copia = abrir_partida(&CATALOGO, &salva).unwrap();
        let _ = copia.jogar(Ordem::Acender(luz)); // a luz pode já ser esta
        if let Err(queixa) = insistir(copia, atalho) {
            queixas.push(format!("turno {}, {luz:?}: {atalho} {queixa}", partida.turno()));
        }
    }
    queixas
}

/// Quase todo turno é de caminhada, mas um atalho se atrapalha mais perto das criaturas, e só o
/// herói ferido descansa.
fn vale_experimentar(estado: &Estado, sorte: &mut Sorte) -> bool {
    let ha_companhia = estado.criaturas().into_iter().any(|id| estado.esta_a_vista(id));
    let esta_ferido = estado.heroi().hp_abaixo_de(60);
    let intervalo = if ha_companhia || esta_ferido { 30 } else { 300 };
    sorte.entre(1, intervalo) == 1
}

#[test]
fn nenhum_atalho_gasta_turnos_sem_progresso_nas_partidas_dos_robos() {
    let mut sorte = Sorte::new(6);
    let mut estados = 0;
    let mut andares = BTreeSet::new();
    let mut queixas = Vec::new();
    for semente in 0..tutor::a_fundo(1, 10) {
        let mut preparo = Preparo::new(semente);
        // No recruta, o robô costuma chegar ao último andar.
        preparo.dificuldade =
            if semente % 2 == 0 { Dificuldade::Recruta } else { Dificuldade::Normal };
        let mut partida = Partida::new(&CATALOGO, preparo);
        let mut piloto = Robo::Tatico.piloto();
        while partida.turno() < TURNOS_DO_ROBO && partida.jogar(piloto(&partida)).is_ok() {
            let acabou = partida.estado().venceu() || partida.estado().derrota().is_some();
            if acabou || !vale_experimentar(partida.estado(), &mut sorte) {
                continue;
            }
            for queixa in experimentar(&partida, LUZES[estados % LUZES.len()]) {
                queixas.push(format!("semente {semente}, {queixa}"));
            }
            estados += 1;
            andares.insert(partida.andar());
        }
    }
    println!("{estados} estados, nos andares {andares:?}");
    assert!(queixas.is_empty(), "{} queixas:\n{}", queixas.len(), queixas.join("\n"));
    assert!(andares.len() >= tutor::a_fundo(2, 5), "só os andares {andares:?}");
}
