//! A nossa câmera, explicada passo a passo.

use cap12_mapa::{Pos, Retangulo, Tamanho};
use tilemaps_camera::{Ponto, TileMap};

/// Uma janela para o mundo. Uma unidade do mundo ocupa uma casa da tela.
#[derive(Clone, Debug)]
pub struct Camera {
    /// O ponto do mundo que aparece no canto superior esquerdo da tela.
    pub posicao: Ponto,
    /// O tamanho da tela.
    pub vista: Tamanho,
    /// O tamanho do mundo, que começa em (0, 0). Serve a partir do passo 3.
    pub mundo: Tamanho,
    /// O tamanho da zona morta. Serve só no passo 5.
    pub zona: Tamanho,
}

// ==== Passo 1: Do mundo para a tela ====

impl Camera {
    /// A casa da tela em que um ponto do mundo aparece.
    pub fn mundo_para_tela(&self, ponto: Ponto) -> Pos {
        let desde_o_canto = ponto - self.posicao;
        // Sozinho, o `as` só joga fora a fração, e −0,25 iria parar na casa 0, dentro da tela.
        Pos::new(desde_o_canto.x.floor() as i32, desde_o_canto.y.floor() as i32)
    }

    /// O ponto do mundo que aparece no canto de uma casa da tela.
    pub fn tela_para_mundo(&self, casa: Pos) -> Ponto {
        // Na ida, a posição foi subtraída; na volta, é somada.
        Ponto::new(f64::from(casa.x), f64::from(casa.y)) + self.posicao
    }

    /// Põe o alvo no meio da tela, de uma vez.
    pub fn centralizar(&mut self, alvo: Ponto) {
        // Converter antes de dividir guarda a fração: entre inteiros, 5 / 2 daria 2.
        let vista = Ponto::new(f64::from(self.vista.largura), f64::from(self.vista.altura));
        self.posicao = alvo - vista * 0.5;
    }
}

// ==== Passo 2: Só os tiles que aparecem ====

impl Camera {
    /// As colunas e linhas de tiles que é preciso desenhar.
    pub fn faixa_visivel(&self, mapa: &TileMap) -> Retangulo {
        let tile = mapa.tamanho_do_tile();
        // Da casa da tela para o mundo, e do mundo para a grade de tiles.
        let tile_sob = |casa: Pos| {
            let ponto = self.tela_para_mundo(casa);
            let coluna = ponto.x / f64::from(tile.largura);
            let linha = ponto.y / f64::from(tile.altura);
            Pos::new(coluna.floor() as i32, linha.floor() as i32)
        };
        let primeiro = tile_sob(Pos::new(0, 0));
        let ultimo = tile_sob(Pos::new(self.vista.largura, self.vista.altura));
        // Da coluna 2 à 5 são quatro colunas, e não três: daí o `+ 1`.
        let colunas = ultimo.x - primeiro.x + 1;
        let linhas = ultimo.y - primeiro.y + 1;
        let faixa = Retangulo::new(primeiro.x, primeiro.y, colunas, linhas);
        faixa.intersecao(mapa.tamanho().area())
    }
}

// ==== Passo 3: Sem sair do mundo ====

impl Camera {
    /// Traz a vista de volta para dentro do mundo.
    pub fn limitar(&mut self) {
        let no_eixo = |posicao: f64, mundo: i32, vista: i32| {
            // A sobra é quanto o mundo é maior que a vista. Se a posição passar da sobra, o outro
            // lado da vista sai do mundo.
            let sobra = f64::from(mundo - vista);
            if sobra < 0.0 {
                // O mundo é menor que a tela, e fica centralizado nela.
                sobra / 2.0
            } else {
                posicao.clamp(0.0, sobra)
            }
        };
        self.posicao.x = no_eixo(self.posicao.x, self.mundo.largura, self.vista.largura);
        self.posicao.y = no_eixo(self.posicao.y, self.mundo.altura, self.vista.altura);
    }
}

// ==== Passo 4: Seguir sem trancos ====

impl Camera {
    /// O ponto do mundo que aparece no meio da tela.
    pub fn centro(&self) -> Ponto {
        let largura = f64::from(self.vista.largura);
        let altura = f64::from(self.vista.altura);
        self.posicao + Ponto::new(largura / 2.0, altura / 2.0)
    }

    /// Aproxima-se do alvo durante `dt` segundos.
    pub fn seguir(&mut self, alvo: Ponto, dt: f64) {
        let falta = alvo - self.centro();
        // A fração vale 0 se o tempo não passou. Num quadro longo, chega perto de 1, sem passar.
        let fracao = 1.0 - (-6.0 * dt).exp();
        self.posicao = self.posicao + falta * fracao;
        // Os limites vêm por último, porque é o movimento que pode tirar a vista do mundo.
        self.limitar();
    }
}

// ==== Passo 5: A zona morta ====

impl Camera {
    /// Como `seguir`, mas só vai atrás do que o alvo passou da zona morta.
    pub fn seguir_com_zona(&mut self, alvo: Ponto, dt: f64) {
        let excesso_no_eixo = |desvio: f64, lado: i32| {
            let folga = f64::from(lado) / 2.0;
            // O `clamp` dá a parte do desvio que cabe na zona. O resto é o que passou da borda.
            desvio - desvio.clamp(-folga, folga)
        };
        let desvio = alvo - self.centro();
        let x = excesso_no_eixo(desvio.x, self.zona.largura);
        let y = excesso_no_eixo(desvio.y, self.zona.altura);
        // Miramos o centro mais o excesso. Assim, `seguir` cuida da suavidade e dos limites.
        self.seguir(self.centro() + Ponto::new(x, y), dt);
    }
}
