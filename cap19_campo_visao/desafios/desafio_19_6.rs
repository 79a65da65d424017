//! # Desafio 19.6: Vários andares (chefe)
//!
//! A luz desce pelas escadas. Escreva `VisaoDeAndares`, para uma pilha de mapas em que o de índice
//! 0 é o mais alto.
//!
//! - No andar do herói, vê-se com raio 8.
//! - De cada `Tile::EscadaDesce` visível num andar, vê-se o andar de baixo, a partir das mesmas
//!   coordenadas e com metade do raio: 4, depois 2, depois 1. Mais fundo que isso, nada se vê.
//! - Com várias escadas à vista, as luzes se somam. Uma escada só lembrada não ilumina.
//! - Os andares acima do herói ficam às escuras.
//! - Cada andar tem a sua memória. De um andar que não existe, tudo é `Desconhecido`.
//!
//! No livro, uma escada aberta aumenta o raio. Aqui, sem uma escada à vista, nada se vê lá embaixo.
//!
//! Você vai usar:
//!
//! ```text
//! use cap12_mapa::Tile;                         acrescente esta linha aos `use`
//! mapa.tile_em(pos) -> Tile                     o terreno da casa; compare-o com `==`
//! CampoVisao::new()                             um campo todo no escuro
//! campo.calcular_shadowcast(origem, raio, mapa)
//!                                               apaga a luz e acende a nova; a memória fica
//! campo.limpar()                                só apaga a luz
//! campo.marcar_visivel(pos)                     acende uma casa, e a guarda na memória
//! for pos in campo.visiveis().iter() { … }      passa pelas casas à vista
//! campo.visibilidade(pos) -> Visibilidade       `Visivel`, `Explorado` ou `Desconhecido`
//! lista.get(indice) -> Option<&T>               `None` se o `Vec` não tem esse índice
//! ```
//!
//! Confira: `cargo test -p cap19_campo_visao --test desafio_19_6`
//! Dicas:   `cargo desafios dica 19.6`
//! Jogue:   `cargo desafios jogar 19.6`

use cap12_mapa::{MapaMasmorra, Pos};
use cap19_campo_visao::*;

/// O que se vê e se lembra de cada andar.
#[derive(Clone, Debug)]
pub struct VisaoDeAndares {
    // Ponha aqui os seus campos.
}

impl VisaoDeAndares {
    /// Todos no escuro.
    pub fn new(mapas: Vec<MapaMasmorra>) -> Self {
        todo!("new: {mapas:?}")
    }

    /// Recalcula o que vê o herói que está em `origem`, no andar de índice `andar_atual`.
    pub fn calcular(&mut self, andar_atual: usize, origem: Pos) {
        todo!("calcular: {andar_atual:?}, {origem:?}")
    }

    /// O estado de uma casa de um andar.
    pub fn visibilidade(&self, andar: usize, pos: Pos) -> Visibilidade {
        todo!("visibilidade: {andar:?}, {pos:?}")
    }
}
