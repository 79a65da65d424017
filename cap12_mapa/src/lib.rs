//! O chão que os outros capítulos pisam: posições, comandos, mapas, caminhos e a tela.
//!
//! | No livro | Onde ler |
//! |---|---|
//! | Cap. 12: direções e o analisador | `direcao.rs`, `comando.rs` |
//! | Cap. 15: a grade e o mapa | `pos.rs`, `grade.rs`, `tile.rs`, `mapa.rs` |
//! | Cap. 16: a tela | `tela/` |
//! | Caps. 17 e 18: os geradores | `sala.rs`, `geradores/` |
//! | Os caminhos, que o livro cita e não imprime | `caminhos/` |
//! | Mapas em arquivo | `planta.rs`, `leitura/` |
//!
//! A pasta `plataforma/` leva a tela ao terminal ou ao navegador. Pode pulá-la.
//!
//! ```
//! use cap12_mapa::{Planta, Pos};
//!
//! let planta = Planta::de_texto("@#.\n...")?;
//! let passo = planta.mapa.caminho_para_pos(planta.inicio, Pos::new(2, 0));
//! assert_eq!(passo, Some(Pos::new(0, 1))); // contorna a parede por baixo
//! # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
//! ```

pub mod caminhos;
mod comando;
pub mod demo;
mod direcao;
mod geradores;
mod grade;
pub mod leitura;
mod mapa;
mod planta;
mod plataforma;
mod pos;
mod retangulo;
mod sala;
pub mod solucoes;
mod sorte;
mod tela;
pub mod texto;
mod tile;
mod valor;

pub use comando::{ComandoJogo, ErroDeComando, analisar_linha};
pub use direcao::Direcao;
pub use geradores::Gerador;
pub use grade::Grade;
pub use mapa::MapaMasmorra;
pub use planta::Planta;
pub use plataforma::{cli, pagina};
pub use pos::Pos;
pub use retangulo::{LADO_MAXIMO, Retangulo, Tamanho};
pub use sala::Sala;
pub use sorte::{Sorte, semente_nova};
pub use tela::{Celula, Cor, Estilo, Folha, TelaAscii};
pub use tile::Tile;
pub use valor::{ErroDeValor, escolher_pelo_nome};

/// O laço que todos os programas compartilham: tecla, resposta, quadro.
///
/// Um programa implementa [`Aplicativo`](terminal::Aplicativo) e não sabe como será executado: em
/// tela cheia, linha a linha, com as teclas de um roteiro ou numa página.
pub mod terminal {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::plataforma::nativa::{diferenca::escrever_diferenca, espera};
    pub use crate::plataforma::portatil::aplicativo::{
        Aplicativo, Leitura, Resposta, digitar, quadro, tocar,
    };
    pub use crate::plataforma::portatil::controle::Controle;
    pub use crate::plataforma::portatil::gesto::{Gesto, Peca};
    pub use crate::plataforma::portatil::tecla::{Atalho, Roteiro, Tecla};
}
