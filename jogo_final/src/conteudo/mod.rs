//! O que existe na masmorra. É aqui que se acrescenta uma criatura, um item, uma habilidade, uma
//! relíquia ou um andar, e aqui que se mexe para equilibrar o jogo.

mod andares;
mod bestiario;
mod itens;
pub mod mentes;
mod reliquias;
mod tecnicas;

use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::panico::{CHANCE_PADRAO, Confuso, TURNOS_PADRAO};

use crate::regras::{Algoritmos, Catalogo};

/// As criaturas, os itens e os andares do jogo.
pub static CATALOGO: Catalogo = Catalogo {
    titulo: "Masmorra ASCII",
    lema: "Cinco andares abaixo, o rei espera.",
    pasta: "masmorra_ascii",
    notas: &[],
    especies: bestiario::ESPECIES,
    itens: itens::ITENS,
    tecnicas: tecnicas::TECNICAS,
    reliquias: reliquias::RELIQUIAS,
    andares: andares::ANDARES,
    bolsa_inicial: &[itens::POCAO, itens::FACA],
    rei: 'K',
    dragao: 'D',
    algoritmos: Algoritmos {
        salas: None,
        caminho: None,
        visao: None,
        linha_de_visao: None,
        camera: None,
        numeros: None,
        confusao: || MaquinaEstados::new(Confuso::new(TURNOS_PADRAO, CHANCE_PADRAO)),
    },
};
