//! A porta entre uma demonstração comum e o visor.

use super::controles::Visor;
use crate::demo::moldura::Demo;
use crate::terminal::{Aplicativo, Gesto, Resposta, Tecla};
use crate::{Retangulo, Tamanho, TelaAscii};

/// Uma demonstração por turnos em que a tecla `v` abre e fecha um [`Visor`].
pub struct ComVisor<D> {
    demo: D,
    abrir: fn(&D) -> Visor,
    visor: Option<Visor>,
    tamanho: Tamanho,
}

impl<D: Demo> ComVisor<D> {
    /// `abrir` monta o visor a partir do que a demonstração está mostrando.
    pub fn new(demo: D, abrir: fn(&D) -> Visor) -> Self {
        Self { demo, abrir, visor: None, tamanho: Tamanho::new(80, 22) }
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
            (None, Some('v')) => {
                self.visor.insert((self.abrir)(&self.demo)).redimensionar(self.tamanho)
            }
            (None, _) => return self.demo.tecla(tecla),
            (Some(_), letra) if letra == Some('v') || tecla == Tecla::Esc => self.visor = None,
            (Some(visor), _) => return visor.tecla(tecla),
        }
        Resposta::Aceita
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        self.demo.redimensionar(tamanho);
        self.visor.iter_mut().for_each(|visor| visor.redimensionar(tamanho));
    }

    fn animando(&self) -> bool {
        self.visor.as_ref().is_some_and(Visor::animando)
    }

    fn avancar(&mut self, dt: f64) {
        self.visor.iter_mut().for_each(|visor| visor.avancar(dt));
    }

    fn passos_do_visor(&self) -> Option<(usize, usize)> {
        self.na_tela().passos_do_visor()
    }

    fn area_de_toque(&self) -> Option<Retangulo> {
        self.na_tela().area_de_toque()
    }

    fn gesto(&mut self, gesto: Gesto) -> Resposta {
        self.visor.as_mut().map_or(Resposta::Ignorada, |visor| visor.gesto(gesto))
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
