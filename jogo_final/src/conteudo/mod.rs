//! O que existe na masmorra. É aqui que se acrescenta uma criatura, um item, uma habilidade, uma
//! relíquia ou um andar, e aqui que se mexe para equilibrar o jogo.
//!
//! | Para acrescentar | Escreva em |
//! |---|---|
//! | uma criatura, e o andar em que ela nasce | `bestiario.rs`, `andares.rs` |
//! | o que uma criatura decide fazer | `mentes/` |
//! | o que o golpe dela causa, além do dano | `reagir`, em `condicoes.rs` |
//! | um item, uma habilidade ou uma relíquia | `itens.rs`, `tecnicas.rs`, `reliquias.rs` |
//! | um terreno | `chao.rs` |
//! | uma condição, ou uma regra que vale sempre | `condicoes.rs` |
//! | um andar ou uma sala pronta | `andares.rs`, `salas.rs` |
//! | uma conquista, ou um jeito de ganhar pontos | `conquistas.rs`, `fim.rs` |
//! | um aviso ou um conselho | `textos.rs` |

mod andares;
mod bestiario;
mod chao;
mod condicoes;
mod conquistas;
mod fim;
mod itens;
pub mod mentes;
mod reliquias;
mod salas;
mod tecnicas;
mod textos;

use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::panico::{CHANCE_PADRAO, Confuso, TURNOS_PADRAO};

use crate::regras::{Algoritmos, Catalogo, Palpite, Personagem};

pub(crate) use bestiario::{DRAGAO, RAINHA, REI};
pub(crate) use conquistas::{DE_QUALQUER_JOGO, DO_DRAGAO};
pub(crate) use itens::CHAVE;
pub(crate) use textos::{NEUTROS, adaptar_os_conselhos};

/// As criaturas, os itens e os andares do jogo.
pub static CATALOGO: Catalogo = Catalogo {
    titulo: "Masmorra ASCII",
    lema: "Cinco andares abaixo, o rei espera.",
    pasta: "masmorra_ascii",
    notas: &[],
    especies: bestiario::ESPECIES,
    itens: itens::ITENS,
    tecnicas: tecnicas::TECNICAS,
    terrenos: chao::TERRENOS,
    condicoes: condicoes::CONDICOES,
    regras: condicoes::REGRAS,
    reliquias: reliquias::RELIQUIAS,
    conquistas: conquistas::CONQUISTAS,
    herois: &[Personagem::COMUM],
    textos: textos::NOSSOS,
    conselhos: textos::CONSELHOS,
    escolhas: &[],
    contadores: &[],
    versao: env!("CARGO_PKG_VERSION"),
    altar: reliquias::ALTAR,
    mostra_o_combate: true,
    pontos: fim::pontos,
    balanco: fim::balanco,
    luz_fixa: None,
    ampulheta: true,
    palpites: |estado| {
        let tem_a_chave = estado.quantos(itens::CHAVE) > 0;
        if tem_a_chave { vec![Palpite::IrAoTerreno(chao::COFRE.nome)] } else { Vec::new() }
    },
    andares: andares::ANDARES,
    bolsa_inicial: &[itens::POCAO, itens::FACA],
    chefe_final: Some(REI),
    algoritmos: Algoritmos {
        salas: None,
        armadilhas: None,
        caminho: None,
        visao: None,
        linha_de_visao: None,
        camera: None,
        numeros: None,
        confusao: || MaquinaEstados::new(Confuso::new(TURNOS_PADRAO, CHANCE_PADRAO)),
    },
};
