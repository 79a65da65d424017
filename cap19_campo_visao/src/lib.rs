//! Campo de visão e névoa de guerra: o que o herói vê, o que ele lembra e o que nunca viu.
//!
#![doc = include_str!("roteiro.md")]
//!
//! ```
//! use cap12_mapa::{Planta, Pos};
//! use cap19_campo_visao::{CampoVisao, para_string_com_fov};
//!
//! let planta = Planta::de_texto("@.......")?;
//! let mut campo = CampoVisao::new();
//! campo.calcular_shadowcast(planta.inicio, 1, &planta.mapa);
//! campo.calcular_shadowcast(Pos::new(3, 0), 1, &planta.mapa);
//! assert_eq!(para_string_com_fov(&planta.mapa, &campo), "··...   \n");
//! # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
//! ```

mod algoritmo;
mod barra;
mod bits;
mod cache;
mod campo_visao;
mod conjunto;
pub mod demo;
mod explorador;
mod lanterna;
mod linha;
mod nevoa;
mod preguicoso;
pub mod solucoes;
mod sombras;
mod sombras_rapidas;

pub use algoritmo::{Algoritmo, RAIO_MAXIMO, RAIO_PADRAO, dentro_do_raio};
pub use barra::{barra, cor_da_vida};
pub use cache::CampoVisaoComCache;
pub use campo_visao::{CampoVisao, Visibilidade};
pub use conjunto::ConjuntoPos;
pub use explorador::ExploradorMasmorra;
pub use lanterna::{CampoVisaoComLanterna, Lanterna};
pub use linha::{linha_bresenham, tem_linha_de_visao};
pub use nevoa::{desenhar_com_nevoa, esfumacar, para_string_com_fov};
pub use preguicoso::CampoVisaoPreguicoso;
pub use sombras_rapidas::VisaoRapida;
