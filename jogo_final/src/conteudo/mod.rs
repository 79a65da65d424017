//! O que existe na masmorra. É aqui que se acrescenta uma criatura, um item ou um andar, e aqui
//! que se mexe para equilibrar o jogo.

mod andares;
mod bestiario;
#[cfg(test)]
mod exemplo;
mod flanqueador;
mod itens;
mod rei;

use crate::regras::Catalogo;

/// As criaturas, os itens e os andares do jogo.
pub static CATALOGO: Catalogo = Catalogo {
    especies: bestiario::ESPECIES,
    tesouros: itens::TESOUROS,
    bolsa_inicial: &[itens::POCAO, itens::FACA],
    andares: andares::ANDARES,
    rei: 'K',
};
