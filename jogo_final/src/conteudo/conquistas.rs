//! As conquistas.

use super::bestiario::DRAGAO;
use super::condicoes::{MORTES_PELO_CHAO, POCOES_BEBIDAS, RAINHAS};
use crate::regras::Conquista;

pub const DO_DRAGAO: &str = "matador_de_dragoes";

/// Quantas conquistas, do começo da lista, não dependem dos nossos andares nem das nossas regras.
pub const DE_QUALQUER_JOGO: usize = 4;

pub const CONQUISTAS: &[Conquista] = &[
    Conquista {
        nome: "Primeiro Sangue",
        chave: "primeira_vitoria",
        exigencia: "derrotar uma criatura",
        alcancada: |estado| estado.estatisticas().abates >= 1,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Caçador de Tesouros",
        chave: "cacador_de_tesouros",
        exigencia: "achar 300 moedas",
        alcancada: |estado| estado.estatisticas().ouro_achado >= 300,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Exterminador",
        chave: "exterminador",
        exigencia: "derrotar 50 criaturas",
        alcancada: |estado| estado.estatisticas().abates >= 50,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Matador de Dragões",
        chave: DO_DRAGAO,
        exigencia: "derrotar o dragão",
        alcancada: |estado| estado.mortas(DRAGAO) >= 1,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Fim do Fio",
        exigencia: "derrotar a rainha",
        alcancada: |estado| estado.contador(RAINHAS) > 0,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Mãos Limpas",
        exigencia: "8 mortes por fogo ou armadilha",
        alcancada: |estado| estado.contador(MORTES_PELO_CHAO) >= 8,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Pés de Lã",
        exigencia: "ir ao andar 4 com até 10 abates",
        alcancada: |estado| estado.andar() >= 4 && estado.estatisticas().abates <= 10,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Abstêmio",
        exigencia: "vencer com até 3 poções",
        alcancada: |estado| estado.venceu() && estado.contador(POCOES_BEBIDAS) <= 3,
        ..Conquista::COMUM
    },
    Conquista {
        nome: "Sem Demora",
        exigencia: "vencer em 1500 turnos",
        alcancada: |estado| estado.venceu() && estado.turno() <= 1500,
        ..Conquista::COMUM
    },
];
