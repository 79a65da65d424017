//! O tremor: um deslocamento sorteado a cada quadro, cada vez menor.

use cap12_mapa::Sorte;

use crate::Ponto;

const FORCA_MAXIMA: f64 = 1000.0;
const DURACAO_MAXIMA: f64 = 60.0;

#[derive(Clone, Debug)]
pub(crate) struct Tremor {
    forca: f64,
    duracao: f64,
    restante: f64,
    abalo: Ponto,
    /// O tremor tem a sua própria sorte: um enfeite não pode mudar os sorteios das regras.
    sorte: Sorte,
}

impl Tremor {
    pub(crate) fn new() -> Self {
        Self {
            forca: 0.0,
            duracao: 0.0,
            restante: 0.0,
            abalo: Ponto::default(),
            sorte: Sorte::new(0),
        }
    }

    pub(crate) fn comecar(&mut self, forca: f64, duracao: f64) {
        if forca > 0.0 && duracao > 0.0 {
            self.forca = forca.min(FORCA_MAXIMA);
            self.duracao = duracao.min(DURACAO_MAXIMA);
            self.restante = self.duracao;
        }
    }

    pub(crate) fn avancar(&mut self, dt: f64) {
        if self.esta_ativo() {
            self.restante = (self.restante - dt.max(0.0)).max(0.0);
            // A força cai junto com o tempo que resta, até chegar a zero.
            let amplitude = self.forca * self.restante / self.duracao;
            // `fracao` vai de 0 a 1; vezes 2, menos 1, vai de −1 a 1.
            let mut sortear = || (self.sorte.fracao() * 2.0 - 1.0) * amplitude;
            self.abalo = Ponto::new(sortear(), sortear());
        }
    }

    pub(crate) fn esta_ativo(&self) -> bool {
        self.restante > 0.0
    }

    pub(crate) fn abalo(&self) -> Ponto {
        self.abalo
    }
}
