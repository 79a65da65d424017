//! Shadowcasting simétrico, como Albert Ford o descreve.
//!
//! A luz sai da origem em quatro leques, um por direção, e avança fileira por fileira. Cada parede
//! estreita o leque ou o parte em dois:
//!
//! ```text
//! fileira 3   ...   ...      dois leques, com a sombra no meio
//! fileira 2    ..###..
//! fileira 1      ...
//!                 @
//! ```
//!
//! Uma parede aparece se qualquer luz a toca; um chão, só se a luz toca o seu centro. É essa
//! segunda regra que dá a simetria: se A vê B, B vê A.

use std::ops::RangeInclusive;

use cap12_mapa::{Direcao, MapaMasmorra, Pos};

/// Uma borda de um leque: uma reta que sai da origem e anda tantas `colunas` para o lado a cada
/// tantas `fileiras` para a frente. Guardada como fração de inteiros, ela não acumula erro.
#[derive(Clone, Copy)]
pub(crate) struct Inclinacao {
    pub colunas: i32,
    pub fileiras: i32,
}

impl Inclinacao {
    /// A reta que passa rente ao lado esquerdo da casa, meia coluna antes do centro.
    fn rente_a(coluna: i32, fileira: i32) -> Self {
        Self { colunas: 2 * coluna - 1, fileiras: 2 * fileira }
    }

    /// Em que coluna, com fração, a reta cruza esta fileira. Como a divisão vem por último, um
    /// resultado como 1,5 sai exato.
    pub fn coluna_na(self, fileira: i32) -> f64 {
        f64::from(self.colunas * fileira) / f64::from(self.fileiras)
    }
}

/// A luz que chega a uma fileira, entre duas bordas.
#[derive(Clone, Copy)]
pub(crate) struct Leque {
    pub fileira: i32,
    pub inicio: Inclinacao,
    pub fim: Inclinacao,
}

impl Leque {
    /// Um quarto da volta: de uma diagonal à outra, na primeira fileira.
    const INTEIRO: Self = Self {
        fileira: 1,
        inicio: Inclinacao { colunas: -1, fileiras: 1 },
        fim: Inclinacao { colunas: 1, fileiras: 1 },
    };

    /// As colunas que a luz toca. A casa 2 vai de 1,5 a 2,5, e por isso basta arredondar as bordas.
    /// Uma borda que cai bem na divisa de duas casas fica com a de dentro do leque.
    pub fn colunas(self) -> RangeInclusive<i32> {
        let primeira = (self.inicio.coluna_na(self.fileira) + 0.5).floor();
        let ultima = (self.fim.coluna_na(self.fileira) - 0.5).ceil();
        primeira as i32..=ultima as i32
    }

    /// Se o meio da casa está entre as duas bordas, ou em cima de uma delas.
    fn toca_o_centro(self, coluna: i32) -> bool {
        let centro = f64::from(coluna);
        self.inicio.coluna_na(self.fileira) <= centro && centro <= self.fim.coluna_na(self.fileira)
    }

    /// As mesmas bordas, uma fileira mais longe.
    fn adiante(self) -> Self {
        Self { fileira: self.fileira + 1, ..self }
    }
}

/// Um dos quatro lados para onde se olha. Com ele, o mesmo código serve para todos.
#[derive(Clone, Copy)]
pub(crate) struct Quadrante {
    pub origem: Pos,
    pub direcao: Direcao,
}

impl Quadrante {
    /// A casa que fica tantas fileiras à frente e tantas colunas para o lado.
    pub fn casa(self, fileira: i32, coluna: i32) -> Pos {
        self.origem
            + match self.direcao {
                Direcao::Norte => Pos::new(coluna, -fileira),
                Direcao::Sul => Pos::new(coluna, fileira),
                Direcao::Leste => Pos::new(fileira, coluna),
                Direcao::Oeste => Pos::new(-fileira, coluna),
            }
    }
}

/// Percorre a fileira de um leque, chamando `ver` para cada casa que aparece. Devolve os leques que
/// seguem para a próxima: um para cada trecho de chão.
fn varrer_fileira(
    mut leque: Leque,
    quadrante: Quadrante,
    mapa: &MapaMasmorra,
    ver: &mut impl FnMut(Pos),
) -> Vec<Leque> {
    let mut seguintes = Vec::new();
    let mut anterior_opaca = None; // a primeira casa não tem anterior
    for coluna in leque.colunas() {
        let pos = quadrante.casa(leque.fileira, coluna);
        let opaca = mapa.eh_opaco(pos);
        if opaca || leque.toca_o_centro(coluna) {
            ver(pos);
        }
        let divisa = Inclinacao::rente_a(coluna, leque.fileira);
        match (anterior_opaca, opaca) {
            // Começou uma parede: a luz que passou antes dela segue sozinha, e acaba nesta divisa.
            (Some(false), true) => seguintes.push(Leque { fim: divisa, ..leque }.adiante()),
            // Acabou uma parede: o que resta do leque começa nesta divisa.
            (Some(true), false) => leque.inicio = divisa,
            _ => {}
        }
        anterior_opaca = Some(opaca);
    }
    // Se a fileira acabou em chão, esse último trecho também segue.
    if anterior_opaca == Some(false) {
        seguintes.push(leque.adiante());
    }
    seguintes
}

/// Chama `ver` para cada casa iluminada. Depois de cada fileira, conta a `narrar` que leque foi
/// varrido e quais nasceram dele: é disso que o `--passos` faz o seu filme.
pub(crate) fn projetar_sombras(
    origem: Pos,
    raio: i32,
    mapa: &MapaMasmorra,
    mut ver: impl FnMut(Pos),
    mut narrar: impl FnMut(Quadrante, Leque, &[Leque]),
) {
    for direcao in Direcao::TODAS {
        let quadrante = Quadrante { origem, direcao };
        // Os leques que ainda falta varrer. A ordem não importa: um não interfere no outro.
        let mut pendentes = vec![Leque::INTEIRO];
        while let Some(leque) = pendentes.pop() {
            if leque.fileira <= raio {
                let seguintes = varrer_fileira(leque, quadrante, mapa, &mut ver);
                narrar(quadrante, leque, &seguintes);
                pendentes.extend(seguintes);
            }
        }
    }
}
