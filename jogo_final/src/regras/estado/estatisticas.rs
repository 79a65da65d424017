//! As contas da partida.

use serde::{Deserialize, Serialize};

/// As contas de uma partida.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "os nomes dizem tudo")]
pub struct Estatisticas {
    pub abates: i64,
    pub dano_causado: i64,
    pub dano_sofrido: i64,
    pub ouro_achado: i64,
    pub itens_usados: i64,
}
