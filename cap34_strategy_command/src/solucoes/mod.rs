//! As nossas soluções dos desafios. Tente antes de ler!
//!
//! | Desafio | Solução |
//! |---|---|
//! | 34.1 | [`suicida`] |

pub mod suicida;
