//! O único lugar que sabe o que cada tecla faz no mapa.

use cap12_mapa::Direcao;
use cap12_mapa::terminal::{Atalho, Tecla};

use crate::regras::Habilidade;

/// O que o jogador quer. Algumas intenções são uma ordem; outras abrem uma janela ou uma viagem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intencao {
    Andar(Direcao),
    Esperar,
    Explorar,
    Escada,
    Mercador,
    Correr,
    Descansar,
    Pegar,
    Beber,
    Habilidade(Habilidade),
    Bolsa,
    Luz,
    Olhar,
    Diario,
    Desfazer,
    Refazer,
    Ajuda,
}

/// As teclas só do jogo, e como a ajuda as explica.
pub const TECLAS: &[(char, Intencao, &str)] = &[
    ('x', Intencao::Explorar, "explora sozinho"),
    ('>', Intencao::Escada, "vai à escada; desce"),
    ('&', Intencao::Mercador, "vai ao mercador"),
    ('c', Intencao::Correr, "corre em linha reta"),
    ('z', Intencao::Descansar, "descansa"),
    ('v', Intencao::Olhar, "olha de perto"),
    ('i', Intencao::Bolsa, "abre a bolsa"),
    ('b', Intencao::Beber, "bebe uma poção"),
    ('g', Intencao::Pegar, "pega do chão"),
    ('t', Intencao::Luz, "troca de luz"),
    ('m', Intencao::Diario, "relê as mensagens"),
    ('1', Intencao::Habilidade(Habilidade::GolpeForte), "Golpe Forte (nível 3)"),
    ('2', Intencao::Habilidade(Habilidade::Curar), "Curar (nível 5)"),
    ('3', Intencao::Habilidade(Habilidade::AtaqueRapido), "Ataque Rápido (nível 7)"),
];

pub fn intencao(tecla: Tecla) -> Option<Intencao> {
    match tecla.atalho() {
        Some(Atalho::Mover(direcao)) => Some(Intencao::Andar(direcao)),
        Some(Atalho::Esperar) => Some(Intencao::Esperar),
        Some(Atalho::Desfazer) => Some(Intencao::Desfazer),
        Some(Atalho::Refazer) => Some(Intencao::Refazer),
        Some(Atalho::Ajuda) => Some(Intencao::Ajuda),
        _ => TECLAS
            .iter()
            .find(|(letra, ..)| tecla.letra() == Some(*letra))
            .map(|&(_, intencao, _)| intencao),
    }
}
