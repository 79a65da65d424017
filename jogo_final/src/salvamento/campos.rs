//! O que as mentes de uma partida salva guardam, campo por campo.
//!
//! O serde pula em silêncio um campo que não conhece. Se um campo `Option` muda de nome, a mente é
//! lida sem erro, mas sem o valor. Para notar isso, comparamos o arquivo com o que se gravaria dele:
//!
//! ```text
//! no arquivo     {"dano": 9, "memoria": 4}
//! regravado      {"dano": 9, "lembranca": null}      o 4 se perdeu
//! ```

use std::collections::BTreeMap;
use std::fmt;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Campo {
    /// O nome que a mente tem no `typetag`.
    pub mente: String,
    /// Como em `alvo.pos`. É vazio se a mente é um valor só, sem campos.
    pub caminho: String,
}

impl fmt::Display for Campo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.caminho.is_empty() {
            write!(f, "a mente \"{:.60}\"", self.mente)
        } else {
            write!(f, "o campo \"{:.60}\" da mente \"{:.60}\"", self.caminho, self.mente)
        }
    }
}

/// Quantas vezes cada valor aparece. A ordem não conta, porque a de um `HashSet` muda a cada leitura.
type Valores = BTreeMap<String, usize>;

#[derive(Default)]
pub(super) struct CamposDasMentes(BTreeMap<Campo, Valores>);

impl CamposDasMentes {
    pub fn anotar(&mut self, campo: Campo, valor: String) {
        let valores = self.0.entry(campo).or_default();
        *valores.entry(valor).or_default() += 1;
    }

    /// O primeiro campo daqui cujos valores não estão todos em `depois`.
    pub fn perdido_em(&self, depois: &Self) -> Option<&Campo> {
        let mut novos: Vec<_> =
            depois.0.iter().filter(|(campo, _)| !self.0.contains_key(campo)).collect();
        for (campo, valores) in &self.0 {
            if depois.tem_todos(campo, valores) {
                continue;
            }
            // Com `#[serde(alias)]`, um campo muda de nome e leva os valores consigo.
            let renomeado = novos.iter().position(|&(novo, valores_do_novo)| {
                novo.mente == campo.mente && valores_do_novo == valores
            });
            let Some(indice) = renomeado else { return Some(campo) };
            novos.swap_remove(indice);
        }
        None
    }

    fn tem_todos(&self, campo: &Campo, valores: &Valores) -> bool {
        let Some(daqui) = self.0.get(campo) else { return false };
        valores.iter().all(|(valor, vezes)| daqui.get(valor).unwrap_or(&0) >= vezes)
    }
}
