//! # Desafio 19.3: Mapa de densidade (fácil)
//!
//! Para depurar o campo de visão, pinte cada casa conforme a distância de Manhattan até o herói.
//!
//! | Distância | 0 a 2 | 3 e 4 | 5 a 8 | mais de 8 |
//! |---|---|---|---|---|
//! | Glifo | `█` | `▓` | `▒` | `░` |
//!
//! `mapa_de_densidade` desenha o mapa inteiro, com `\n` ao fim de cada linha:
//!
//! - o herói é `@`;
//! - o que não está visível agora, mesmo que explorado, é um espaço;
//! - o que está visível e não é passável fica com o glifo de sempre;
//! - o resto leva o glifo da sua faixa.
//!
//! As faixas do livro pulam as distâncias 3 e 4, e repetem a 8. Valem as da tabela.
//!
//! Você vai usar:
//!
//! ```text
//! mapa.area().desenho(|pos| …) -> String        um `char` por casa, e `\n` ao fim de cada linha
//! campo.esta_visivel(pos) -> bool               se a casa está à vista agora
//! mapa.eh_passavel(pos) -> bool                 se é possível pisar na casa
//! mapa.tile_em(pos).glifo() -> char             o glifo de sempre
//! pos.distancia(outra) -> i32                   a distância de Manhattan
//! ```
//!
//! Um braço de `match` aceita uma faixa: `10..=19 => …` é o `>= 10 && <= 19 => …` do Dart.
//!
//! Confira: `cargo test -p cap19_campo_visao --test desafio_19_3`
//! Dicas:   `cargo desafios dica 19.3`
//! Jogue:   `cargo desafios jogar 19.3`

use cap12_mapa::{MapaMasmorra, Pos};
use cap19_campo_visao::*;

/// O glifo da faixa em que cai uma distância.
pub fn glifo_da_distancia(distancia: i32) -> char {
    todo!("glifo_da_distancia: {distancia:?}")
}

/// O mapa inteiro, pintado.
pub fn mapa_de_densidade(mapa: &MapaMasmorra, campo: &CampoVisao, heroi: Pos) -> String {
    todo!("mapa_de_densidade: {mapa:?}, {campo:?}, {heroi:?}")
}
