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

use cap12_mapa::{Direcao, MapaMasmorra, Pos};

/// A borda de um leque, em colunas por fileira. Como fração de inteiros, não erra nos empates.
#[derive(Clone, Copy)]
struct Inclinacao {
    colunas: i32,
    fileiras: i32,
}

impl Inclinacao {
    /// A reta que passa rente ao lado esquerdo da casa, meia coluna antes do centro.
    fn rente_a(coluna: i32, fileira: i32) -> Self {
        Self { colunas: 2 * coluna - 1, fileiras: 2 * fileira }
    }
}

/// A parte iluminada de uma fileira.
#[derive(Clone, Copy)]
struct Leque {
    fileira: i32,
    inicio: Inclinacao,
    fim: Inclinacao,
}

impl Leque {
    const INTEIRO: Self = Self {
        fileira: 1,
        inicio: Inclinacao { colunas: -1, fileiras: 1 },
        fim: Inclinacao { colunas: 1, fileiras: 1 },
    };

    /// As colunas que a luz toca. Uma borda bem na divisa de duas casas fica com a de dentro.
    fn colunas(self) -> impl Iterator<Item = i32> {
        let arredondar = |colunas: i32, fileiras: i32| {
            (2 * self.fileira * colunas + fileiras).div_euclid(2 * fileiras)
        };
        arredondar(self.inicio.colunas, self.inicio.fileiras)
            ..=-arredondar(-self.fim.colunas, self.fim.fileiras)
    }

    fn toca_o_centro(self, coluna: i32) -> bool {
        coluna * self.inicio.fileiras >= self.fileira * self.inicio.colunas
            && coluna * self.fim.fileiras <= self.fileira * self.fim.colunas
    }

    fn adiante(self) -> Self {
        Self { fileira: self.fileira + 1, ..self }
    }
}

pub(crate) fn projetar_sombras(
    origem: Pos,
    raio: i32,
    mapa: &MapaMasmorra,
    mut ver: impl FnMut(Pos),
) {
    for direcao in Direcao::TODAS {
        let Pos { x: dx, y: dy } = direcao.deslocamento();
        let casa = |fileira, coluna| {
            origem + Pos::new(dx * fileira + dy * coluna, dy * fileira + dx * coluna)
        };

        let mut pendentes = vec![Leque::INTEIRO];
        while let Some(mut leque) = pendentes.pop() {
            if leque.fileira > raio {
                continue;
            }
            let mut anterior_opaca = None;
            for coluna in leque.colunas() {
                let pos = casa(leque.fileira, coluna);
                let opaca = mapa.eh_opaco(pos);
                if opaca || leque.toca_o_centro(coluna) {
                    ver(pos);
                }
                let borda = Inclinacao::rente_a(coluna, leque.fileira);
                match (anterior_opaca, opaca) {
                    // Acabou uma parede: a luz recomeça aqui.
                    (Some(true), false) => leque.inicio = borda,
                    // Começou uma parede: a luz que passou antes dela segue sozinha.
                    (Some(false), true) => pendentes.push(Leque { fim: borda, ..leque }.adiante()),
                    _ => {}
                }
                anterior_opaca = Some(opaca);
            }
            if anterior_opaca == Some(false) {
                pendentes.push(leque.adiante());
            }
        }
    }
}
