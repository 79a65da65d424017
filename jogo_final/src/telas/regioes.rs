//! Onde fica cada parte da tela da partida.

use cap12_mapa::{Retangulo, Tamanho};

const LARGURA_DO_PAINEL: i32 = 23;
const LARGURA_DAS_LISTAS: i32 = 56;

#[derive(Clone, Copy)]
pub struct Regioes {
    pub mapa: Retangulo,
    pub mensagens: Retangulo,
    pub painel: Retangulo,
    /// Tudo, menos a linha das teclas.
    pub tudo: Retangulo,
}

impl Regioes {
    pub fn new(Tamanho { largura, altura }: Tamanho) -> Self {
        let (divisa, rodape) = (largura - LARGURA_DO_PAINEL, altura - 1);
        let mensagens = (altura / 4 - 1).clamp(4, 8);
        Self {
            mapa: Retangulo::new(0, 0, divisa - 1, rodape - mensagens),
            mensagens: Retangulo::new(0, rodape - mensagens, divisa - 1, mensagens),
            painel: Retangulo::new(divisa, 0, LARGURA_DO_PAINEL, rodape),
            tudo: Retangulo::new(0, 0, largura, rodape),
        }
    }

    /// Uma caixa de tantas linhas, no meio do mapa.
    pub fn caixa(self, linhas: i32) -> Retangulo {
        let (x, y) =
            ((self.mapa.largura - LARGURA_DAS_LISTAS) / 2, (self.mapa.altura - linhas) / 2);
        Retangulo::new(x.max(0), y.max(0), LARGURA_DAS_LISTAS, linhas)
    }
}
