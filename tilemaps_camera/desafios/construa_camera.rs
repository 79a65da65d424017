//! # Construa: A câmera (médio)
//!
//! O mundo é maior que o terminal, e alguém tem de decidir que pedaço dele aparece. Em cinco
//! passos, você escreve uma câmera que segue o herói sem trancos e sem mostrar o que há além do
//! mapa. A lição, com um caso feito à mão para cada passo, é `docs/guia/tilemaps.md`.
//!
//! Os tipos de que você vai precisar:
//!
//! - `Ponto::new(x, y)` é um lugar do mundo, com campos `x` e `y` do tipo `f64`. Pontos se somam
//!   (`a + b`), se subtraem (`a - b`) e se multiplicam por um número (`a * 0.5`). Não há `a += b`,
//!   `a / 2.0` nem `0.5 * a`.
//! - `Pos::new(x, y)` é uma casa da tela, com campos `x` e `y` do tipo `i32`.
//! - `Tamanho` tem os campos `largura` e `altura`, do tipo `i32`.
//!
//! Confira: `cargo test -p tilemaps_camera --test construa_camera`
//! Dicas:   `cargo desafios dica camera`
//! Jogue:   `cargo desafios jogar camera`
//! Solução: `cargo desafios solucao camera 1` (ou o número de outro passo)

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
//
// A câmera guarda um ponto só, `posicao`: o lugar do mundo que aparece na casa (0, 0) da tela.
//
// - `mundo_para_tela` mede a distância de `posicao` até o ponto e a arredonda para baixo, nos dois
//   eixos: 2,75 cai na casa 2, e −0,25, na casa −1. A resposta pode ficar fora da tela.
// - `tela_para_mundo` faz o caminho de volta: dá o ponto do mundo que está no canto da casa.
// - `centralizar` muda `posicao` para que o alvo fique a meia vista do canto. A metade tem fração:
//   a de 5 é 2,5. Por ora, não se preocupe com as bordas do mundo.
//
// O Rust não mistura inteiros com `f64`. Converta com `f64::from(inteiro)` e `numero as i32`;
// `numero.floor()` arredonda para baixo.

impl Camera {
    /// A casa da tela em que um ponto do mundo aparece.
    pub fn mundo_para_tela(&self, ponto: Ponto) -> Pos {
        todo!("mundo_para_tela: {ponto:?}")
    }

    /// O ponto do mundo que aparece no canto de uma casa da tela.
    pub fn tela_para_mundo(&self, casa: Pos) -> Ponto {
        todo!("tela_para_mundo: {casa:?}")
    }

    /// Põe o alvo no meio da tela, de uma vez.
    pub fn centralizar(&mut self, alvo: Ponto) {
        todo!("centralizar: {alvo:?}")
    }
}

// ==== Passo 2: Só os tiles que aparecem ====
//
// Percorrer o mapa inteiro a cada quadro é trabalho jogado fora. Devolva o retângulo de tiles que
// vale a pena desenhar, medido em colunas e linhas de tiles, e não em unidades do mundo.
//
// - Entra todo tile de que algum pedaço, por menor que seja, está dentro da vista.
// - Pode sobrar um tile de cada lado, mas não mais que um.
// - A faixa não sai do mapa, mesmo que a câmera saia. Longe dele, ela é vazia: sem largura ou sem
//   altura.
//
// `mapa.tamanho_do_tile()` diz quanto mede um tile (nem sempre ele é quadrado), e `mapa.tamanho()`,
// quantas colunas e linhas há. `Retangulo::new(x, y, largura, altura)` monta a faixa, e
// `faixa.intersecao(mapa.tamanho().area())` corta dela o que cai fora do mapa.

impl Camera {
    /// As colunas e linhas de tiles que é preciso desenhar.
    pub fn faixa_visivel(&self, mapa: &TileMap) -> Retangulo {
        todo!("faixa_visivel: {mapa:?}")
    }
}

// ==== Passo 3: Sem sair do mundo ====
//
// Com o herói perto da borda, metade da tela mostra o nada. Corrija `posicao`, um eixo de cada vez:
//
// - Se a vista passou de uma borda de `self.mundo`, ela volta só até encostar nessa borda. Se já
//   está dentro, não se mexe.
// - No eixo em que o mundo é menor que a vista, ele fica no meio dela, com margens iguais. A
//   posição fica negativa, e pode ter fração.
//
// `numero.clamp(minimo, maximo)` prende um número entre dois outros, mas entra em pânico se o
// mínimo for maior que o máximo.

impl Camera {
    /// Traz a vista de volta para dentro do mundo.
    pub fn limitar(&mut self) {
        todo!("limitar: {self:?}")
    }
}

// ==== Passo 4: Seguir sem trancos ====
//
// Centralizar a cada quadro faz a imagem pular junto com o herói. Ande só uma parte do caminho.
//
// - `centro` dá o ponto do mundo que está no meio da tela, a meia vista do canto (com fração).
// - `seguir` anda, nos dois eixos, a fração 1 − e^(−6·dt) do que falta do centro até o alvo. `dt` é
//   a duração do quadro, em segundos, e nunca é negativo.
// - Não arredonde nem despreze nada: um movimento minúsculo também conta.
// - Depois de andar, a câmera respeita os limites do passo 3. A zona ainda não entra.
//
// e^x se escreve `x.exp()`.

impl Camera {
    /// O ponto do mundo que aparece no meio da tela.
    pub fn centro(&self) -> Ponto {
        todo!("centro: {self:?}")
    }

    /// Aproxima-se do alvo durante `dt` segundos.
    pub fn seguir(&mut self, alvo: Ponto, dt: f64) {
        todo!("seguir: {alvo:?}, {dt:?}")
    }
}

// ==== Passo 5: A zona morta ====
//
// Um passinho para lá e outro para cá não deveriam balançar a tela. A zona morta é um retângulo do
// tamanho de `self.zona`, centrado no meio da tela, em que o alvo anda sem arrastar a câmera.
//
// - Em cada eixo, só conta o que o alvo passou da borda da zona, que fica a meia zona do centro
//   (com fração). No eixo em que ele está dentro dela, a câmera não anda.
// - Desse excesso, a câmera anda a mesma fração do passo 4. Com um `dt` enorme, ela chega de uma
//   vez, e o alvo fica na borda da zona.
// - Os limites valem sempre, mesmo com o alvo dentro da zona.

impl Camera {
    /// Como `seguir`, mas só vai atrás do que o alvo passou da zona morta.
    pub fn seguir_com_zona(&mut self, alvo: Ponto, dt: f64) {
        todo!("seguir_com_zona: {alvo:?}, {dt:?}")
    }
}
