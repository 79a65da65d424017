//! O retângulo, no meio da tela, em que o alvo anda sem que a câmera se mexa.

use crate::Ponto;

/// Uma zona morta, medida em casas da tela: com qualquer zoom, ela parece do mesmo tamanho.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[doc(alias = "DeadZone")]
pub struct ZonaMorta {
    largura: f64,
    altura: f64,
}

impl ZonaMorta {
    /// Uma zona deste tamanho. Uma medida negativa vale zero.
    pub fn new(largura: f64, altura: f64) -> Self {
        Self { largura: largura.max(0.0), altura: altura.max(0.0) }
    }

    /// Quanto `alvo` passou da borda da zona, em unidades do mundo: é o que a câmera tem de andar.
    pub(crate) fn excesso(self, centro: Ponto, alvo: Ponto, zoom: f64) -> Ponto {
        let eixo = |desvio: f64, lado: f64| {
            // Do centro até a borda vai meia zona.
            let folga = lado / 2.0 / zoom;
            // O `clamp` dá a parte do desvio que cabe na zona. O resto é o que passou da borda.
            desvio - desvio.clamp(-folga, folga)
        };
        let desvio = alvo - centro;
        Ponto::new(eixo(desvio.x, self.largura), eixo(desvio.y, self.altura))
    }
}
