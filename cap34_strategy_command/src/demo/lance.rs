//! O que a arena sabe de cada ação do histórico.

use crate::{Id, Inimigo};

pub(super) struct Lance {
    pub autor: Id,
    pub descricao: String,
    /// Se houve algo além de um passo ou de uma espera.
    pub importante: bool,
    /// A mudança de estado que veio antes da ação.
    pub mudanca: Option<Mudanca>,
}

pub(super) struct Mudanca {
    /// O estado que ficou para trás.
    pub de: String,
    /// "Lobo: Alerta → Perseguindo (o herói está perto)"
    pub frase: String,
    /// Só o que a frase traz entre parênteses.
    pub motivo: Option<String>,
}

impl Mudanca {
    /// A mudança, se a criatura já não está no mesmo estado.
    pub fn entre(antes: &Inimigo, depois: &Inimigo) -> Option<Self> {
        let de = antes.estrategia.estado();
        let para = depois.estrategia.estado();
        if de == para {
            return None;
        }
        let motivo = depois.estrategia.motivo().map(|motivo| motivo.to_string());
        let mut frase = format!("{}: {de} → {para}", depois.ficha.nome);
        if let Some(motivo) = &motivo {
            frase += &format!(" ({motivo})");
        }
        Some(Self { de, frase, motivo })
    }
}
