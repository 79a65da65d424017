//! Os testes que montam uma [`Cena`]. Os que só usam o programa por fora estão em `tests/`.

mod cena;
mod chao;
mod chefes;
mod combate;
mod furtividade;
mod heroi;
mod historia;
mod itens;
mod reliquias;
mod tamanhos;
mod telas;
mod truques;
mod viagens;

use cap12_mapa::Direcao::*;
use cap12_mapa::Pos;
use cap19_campo_visao::Lanterna::{self, *};
use cena::Cena;

use crate::CATALOGO;
use crate::regras::Ordem::{Acender, Andar, Defender, Esperar, Usar};
use crate::regras::{Evento, Ordem, Recusa};
