//! A porta entre uma demonstração comum e o visor.

use super::controles::Visor;
use crate::TelaAscii;
use crate::demo::moldura::Demo;
use crate::terminal::{Aplicativo, Resposta, Tecla};

/// Uma demonstração por turnos em que a tecla `v` abre e fecha um [`Visor`].
pub struct ComVisor<D> {
    demo: D,
    abrir: fn(&D) -> Visor,
    visor: Option<Visor>,
}

impl<D: Demo> ComVisor<D> {
    /// `abrir` monta o visor a partir do que a demonstração está mostrando.
    pub fn new(demo: D, abrir: fn(&D) -> Visor) -> Self {
        Self { demo, abrir, visor: None }
    }

    fn na_tela(&self) -> &dyn Demo {
        match &self.visor {
            Some(visor) => visor,
            None => &self.demo,
        }
    }
}

impl<D: Demo> Aplicativo for ComVisor<D> {
    fn desenhar(&self, tela: &mut TelaAscii) {
        self.na_tela().desenhar(tela);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match (&mut self.visor, tecla.letra()) {
            (None, Some('v')) => self.visor = Some((self.abrir)(&self.demo)),
            (None, _) => return self.demo.tecla(tecla),
            (Some(_), letra) if letra == Some('v') || tecla == Tecla::Esc => self.visor = None,
            (Some(visor), _) => return visor.tecla(tecla),
        }
        Resposta::Aceita
    }

    fn animando(&self) -> bool {
        self.visor.as_ref().is_some_and(Visor::animando)
    }

    fn avancar(&mut self, dt: f64) {
        self.visor.iter_mut().for_each(|visor| visor.avancar(dt));
    }
}

impl<D: Demo> Demo for ComVisor<D> {
    fn titulo(&self) -> String {
        self.na_tela().titulo()
    }

    fn explicacao(&self) -> String {
        self.na_tela().explicacao()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        let mut teclas = self.na_tela().teclas();
        let porta = if self.visor.is_some() { ("Esc", "fecha") } else { ("v", "passos") };
        teclas.insert(teclas.len().min(3), porta);
        teclas
    }
}
