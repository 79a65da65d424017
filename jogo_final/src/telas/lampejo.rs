//! Quem leva um golpe pisca por um instante.

use cap12_mapa::Pos;

use crate::regras::{Evento, Observador};

const SEGUNDOS: f64 = 0.12;

#[derive(Default)]
pub struct Lampejo {
    pub casas: Vec<Pos>,
    restante: f64,
}

impl Lampejo {
    pub fn avancar(&mut self, dt: f64) {
        self.restante -= dt;
        if self.restante <= 0.0 {
            self.casas.clear();
        }
    }
}

impl Observador for Lampejo {
    fn observar(&mut self, evento: &Evento) {
        if let Evento::Acertou { alvo, .. } = evento {
            self.casas.push(alvo.pos);
            self.restante = SEGUNDOS;
        }
    }
}
