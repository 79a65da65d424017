//! # Construa: Luz e sombras (difícil)
//!
//! O herói não deve ver o que há atrás das paredes, mas deve lembrar por onde passou. Você vai
//! escrever esse campo de visão três vezes, cada uma consertando a anterior: um círculo, oito raios
//! e, por fim, o shadowcasting. Os casos só olham as casas de dentro do mapa, e nunca passam um
//! raio negativo.
//!
//! Troque cada `todo!()` pelo seu código, um passo de cada vez. A lição, com figuras e contas
//! feitas à mão, está em `docs/guia/cap19.md`.
//!
//! Confira: `cargo test -p cap19_campo_visao --test construa_sombras`
//! Dicas:   `cargo desafios dica sombras`
//! Jogue:   `cargo desafios jogar sombras`
//! Solução: `cargo desafios solucao sombras 1` (só a do passo pedido)

use std::collections::HashSet;
use std::ops::RangeInclusive;

use cap12_mapa::{MapaMasmorra, Pos};

/// O que o herói vê agora, e o que ele já viu.
#[derive(Clone, Debug, Default)]
pub struct CampoVisao {
    pub visiveis: HashSet<Pos>,
    pub explorados: HashSet<Pos>,
}

impl CampoVisao {
    /// Tudo no escuro: os dois conjuntos começam vazios.
    pub fn new() -> Self {
        Self::default()
    }
}

// ==== Passo 1: Os dois conjuntos ====
//
// `self.visiveis` guarda as casas que estão à vista agora. `self.explorados` guarda todas as que
// já foram vistas, inclusive as de agora, e nunca perde nenhuma.
//
// Um `HashSet` tem `insert(pos)`, `contains(&pos)` e `clear()`.

impl CampoVisao {
    /// Ilumina a casa, e a guarda também na memória.
    pub fn marcar_visivel(&mut self, pos: Pos) {
        todo!("marcar_visivel: {pos:?}")
    }

    /// Apaga a luz. A memória fica.
    pub fn limpar(&mut self) {
        todo!("limpar")
    }

    /// Se a casa está à vista agora.
    pub fn esta_visivel(&self, pos: Pos) -> bool {
        todo!("esta_visivel: {pos:?}")
    }

    /// Se a casa já foi vista alguma vez.
    pub fn foi_explorado(&self, pos: Pos) -> bool {
        todo!("foi_explorado: {pos:?}")
    }
}

// ==== Passo 2: O círculo ====
//
// Uma casa está dentro do raio se dx² + dy² ≤ raio², em que dx e dy são as diferenças entre as
// coordenadas dela (`alvo.x`, `alvo.y`) e as da origem.
//
// `calcular_circulo` apaga a luz anterior e marca todas as casas de dentro do raio, sem ligar para
// paredes. `Pos::new(x, y)` cria uma posição, e duas posições se somam com `+`.

pub fn dentro_do_raio(origem: Pos, alvo: Pos, raio: i32) -> bool {
    todo!("dentro_do_raio: {origem:?}, {alvo:?}, {raio:?}")
}

impl CampoVisao {
    pub fn calcular_circulo(&mut self, origem: Pos, raio: i32) {
        todo!("calcular_circulo: {origem:?}, {raio:?}")
    }
}

// ==== Passo 3: Os oito raios ====
//
// Apague a luz anterior e marque a origem. Depois ande, casa a casa, em cada uma das oito direções
// (as quatro retas e as quatro diagonais), marcando as casas que estão `dentro_do_raio`. A primeira
// casa opaca aparece, e ali a caminhada acaba.
//
// `mapa.eh_opaco(pos)` diz se a casa barra a luz. Fora do mapa tudo é opaco; o vidro (`=`) não é.

impl CampoVisao {
    pub fn calcular_raios(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra) {
        todo!("calcular_raios: {origem:?}, {raio:?}, {mapa:?}")
    }
}

// ==== Passo 4: Uma fileira entre duas bordas ====
//
// Olhe só para o norte. A fileira é a distância para a frente; a coluna, para o lado. A luz é um
// leque entre duas retas, e `self.inicio.coluna_na(self.fileira)` diz onde a primeira cruza a
// fileira. A casa da coluna 1 vai de 0,5 a 1,5:
//
//     coluna    |  -1   |   0   |   1   |   2   |
//     luz           =================              de -1 a 1 toca o centro de -1, 0 e 1
//     luz             =============                de -0,75 a 0,75, só o de 0; as outras, de raspão
//
// - `colunas` vai da casa em que cai `inicio` até a casa em que cai `fim`. Uma borda bem na divisa
//   fica com a casa de dentro do leque: a luz de -0,5 a 1,5 toca só `0..=1`.
// - `toca_o_centro` diz se o centro da casa está entre as bordas. Em cima de uma delas também vale.
//
// Um `f64` tem `floor()`, que arredonda para baixo, e `ceil()`, para cima. `x as i32` faz dele um
// inteiro, e `f64::from(coluna)` faz o contrário. Só o último `impl` está por escrever.

/// Uma reta que sai do herói: anda `colunas` para o lado a cada `fileiras` para a frente.
#[derive(Clone, Copy, Debug)]
pub struct Inclinacao {
    pub colunas: i32,
    pub fileiras: i32,
}

impl Inclinacao {
    /// A reta que passa rente ao lado esquerdo de uma casa, meia coluna antes do centro dela.
    pub fn rente_a(coluna: i32, fileira: i32) -> Self {
        // É (coluna - 0,5) / fileira, com tudo dobrado para ficar nos inteiros.
        Self { colunas: 2 * coluna - 1, fileiras: 2 * fileira }
    }

    /// Em que ponto a reta cruza uma fileira: 1,5 é a divisa entre as colunas 1 e 2.
    pub fn coluna_na(self, fileira: i32) -> f64 {
        // Com uma divisão só, feita por último, os inteiros e os meios saem exatos.
        f64::from(self.colunas * fileira) / f64::from(self.fileiras)
    }
}

/// A luz que chega a uma fileira, entre a borda da esquerda (`inicio`) e a da direita (`fim`).
#[derive(Clone, Copy, Debug)]
pub struct Leque {
    pub fileira: i32,
    pub inicio: Inclinacao,
    pub fim: Inclinacao,
}

impl Leque {
    /// A luz como sai do herói: na fileira 1, de uma diagonal à outra.
    pub const INTEIRO: Self = Self {
        fileira: 1,
        inicio: Inclinacao { colunas: -1, fileiras: 1 },
        fim: Inclinacao { colunas: 1, fileiras: 1 },
    };

    /// As mesmas bordas, uma fileira mais longe.
    pub fn adiante(self) -> Self {
        Self { fileira: self.fileira + 1, ..self }
    }
}

impl Leque {
    /// As colunas em que bate alguma luz, como `primeira..=ultima`.
    pub fn colunas(self) -> RangeInclusive<i32> {
        todo!("colunas: {self:?}")
    }

    /// Se a luz bate no centro da casa desta coluna.
    pub fn toca_o_centro(self, coluna: i32) -> bool {
        todo!("toca_o_centro: {self:?}, {coluna:?}")
    }
}

// ==== Passo 5: Um quadrante ====
//
// Comece com `Leque::INTEIRO`. Enquanto a fileira de um leque não passa do raio, percorra as
// `colunas` dele. A posição de cada casa no mapa é `origem + casa(fileira, coluna)`.
//
// - Marque a casa se ela está `dentro_do_raio` e, além disso, é opaca ou a luz `toca_o_centro` dela.
// - Se ela é opaca e a anterior não era, começou uma parede. A luz que passou antes segue para a
//   próxima fileira como um leque à parte, com `fim` em `Inclinacao::rente_a(coluna, fileira)`.
// - Se ela não é opaca e a anterior era, acabou uma parede. O `inicio` do leque passa a ser
//   `Inclinacao::rente_a(coluna, fileira)`.
// - A primeira casa de cada fileira do leque não tem anterior: as duas regras acima não valem
//   para ela.
// - Se a última casa da fileira não é opaca, o que sobrou do leque segue `adiante()`.
//
// Não apague a luz nem marque a origem: isso é do próximo passo.

impl CampoVisao {
    pub fn iluminar_quadrante(
        &mut self,
        origem: Pos,
        raio: i32,
        mapa: &MapaMasmorra,
        casa: fn(i32, i32) -> Pos,
    ) {
        todo!("iluminar_quadrante: {origem:?}, {raio:?}, {mapa:?}, {casa:?}")
    }
}

// ==== Passo 6: Os quatro quadrantes ====
//
// Apague a luz anterior, marque a origem e ilumine os quadrantes do norte, do sul, do leste e do
// oeste. De um para outro, só muda a função `casa`. Como `y` cresce para baixo, a do norte é
// `|fileira, coluna| Pos::new(coluna, -fileira)`.

impl CampoVisao {
    pub fn calcular_shadowcast(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra) {
        todo!("calcular_shadowcast: {origem:?}, {raio:?}, {mapa:?}")
    }
}
