//! Onde fica cada parte da tela da partida.
//!
//! ```text
//!    larga                      estreita
//! ╭───────────┬────────╮      ╭───────────╮
//! │ mapa      │ painel │      │ mapa      │
//! ├───────────┤        │      ├───────────┤
//! │ mensagens │        │      │ painel    │
//! ╰───────────┴────────╯      │ mensagens │
//!                             ╰───────────╯
//! ```

use cap12_mapa::texto::quebrar;
use cap12_mapa::{Retangulo, Tamanho};

const LARGURA_DO_PAINEL: i32 = 23;
const ALTURA_DO_PAINEL: i32 = 4;
const MENSAGENS_NA_TELA_ESTREITA: i32 = 3;
const LARGURA_DAS_LISTAS: i32 = 56;

#[derive(Clone, Copy)]
pub struct Regioes {
    pub mapa: Retangulo,
    mensagens: Retangulo,
    pub painel: Retangulo,
    /// Tudo, menos o rodapé.
    pub tudo: Retangulo,
    pub estreita: bool,
}

impl Regioes {
    pub fn new(tamanho: Tamanho) -> Self {
        let Tamanho { largura, altura } = tamanho;
        let rodape = altura - tamanho.linhas_do_rodape();
        let estreita = tamanho.eh_estreito();
        let linhas =
            if estreita { MENSAGENS_NA_TELA_ESTREITA } else { (altura / 4 - 1).clamp(4, 8) };
        let pe = rodape - linhas;
        let (mapa, painel) = if estreita {
            let divisa = pe - ALTURA_DO_PAINEL;
            (Tamanho::new(largura, divisa), Retangulo::new(0, divisa, largura, ALTURA_DO_PAINEL))
        } else {
            let divisa = largura - LARGURA_DO_PAINEL;
            (Tamanho::new(divisa - 1, pe), Retangulo::new(divisa, 0, LARGURA_DO_PAINEL, rodape))
        };
        Self {
            mapa: mapa.area(),
            mensagens: Retangulo::new(0, pe, mapa.largura, linhas),
            painel,
            tudo: Retangulo::new(0, 0, largura, rodape),
            estreita,
        }
    }

    /// A área das mensagens, que cresce para cima se este texto não cabe nela.
    pub fn mensagens(self, texto: &str) -> Retangulo {
        let Retangulo { largura, altura, .. } = self.mensagens;
        let altura = altura.max(quebrar(texto, largura).len() as i32).min(self.tudo.altura);
        Retangulo::new(0, self.tudo.altura - altura, largura, altura)
    }

    /// Uma caixa de tantas linhas, no meio do mapa. Na tela estreita, tudo o que há acima das mensagens.
    pub fn caixa(self, linhas: i32) -> Retangulo {
        if self.estreita {
            return Retangulo::new(0, 0, self.tudo.largura, self.mensagens.y);
        }
        let x = (self.mapa.largura - LARGURA_DAS_LISTAS) / 2;
        let y = (self.mapa.altura - linhas) / 2;
        Retangulo::new(x.max(0), y.max(0), LARGURA_DAS_LISTAS, linhas)
    }
}
