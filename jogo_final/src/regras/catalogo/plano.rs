//! A receita de um andar.

use cap12_mapa::{Cor, Gerador, Planta, Sorte, Tamanho};

use super::Reservado;

/// A receita de um andar. Termine com `..PlanoDeAndar::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct PlanoDeAndar {
    /// O que o painel mostra.
    pub nome: &'static str,
    /// A frase que recebe o herói.
    pub chegada: &'static str,
    /// O algoritmo que cava o andar.
    pub gerador: Gerador,
    /// Largura e altura.
    pub tamanho: Tamanho,
    /// Um desenho, no lugar do gerador. Além dos glifos de um mapa de texto, ele aceita os dos
    /// terrenos e os dos itens que têm `aparencia`.
    pub desenho: &'static str,
    /// Mexe no que foi cavado ou desenhado. Um terreno entra pelo glifo, em `planta.marcas`.
    pub decorar: fn(&mut Planta, &mut Sorte),
    /// A letra do chefe, que fica na casa mais distante: a da escada, se há uma.
    pub chefe: Option<char>,
    /// Quantas criaturas são sorteadas.
    pub criaturas: usize,
    /// A letra de cada espécie que aparece, com o seu peso: uma de peso 2 sai o dobro de uma de 1.
    pub especies: &'static [(char, usize)],
    /// Quantos itens há no chão.
    pub tesouros: usize,
    /// Quantos montes de moedas.
    pub montes_de_ouro: usize,
    /// Se há um mercador.
    pub loja: bool,
    /// Se há um altar com relíquias.
    pub altar: bool,
    /// O glifo e a cor das paredes à vista.
    pub parede: (char, Cor),
    /// O glifo e a cor do chão.
    pub chao: (char, Cor),
    /// O glifo de um terreno, quantas manchas dele há, e o tamanho de cada uma. Um que barra os pés vem
    /// sozinho, à beira da mancha anterior.
    pub manchas: &'static [(char, usize, usize)],
    /// Outros lugares que este andar pode ser. A semente sorteia entre este plano e as alternativas.
    pub alternativas: &'static [PlanoDeAndar],
    /// O glifo do terreno que serve de armadilha, e a chance de cada sala ter uma.
    pub armadilhas: Option<(char, i32)>,
    /// Desenhos de salas, dos quais o andar ganha dois. A entrada fica na primeira linha; `$` são
    /// moedas, e `?` é um item sorteado.
    pub salas_prontas: &'static [&'static str],
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl PlanoDeAndar {
    /// Salas com itens, um mercador e um altar. Falta dizer as `especies`.
    pub const COMUM: Self = Self {
        nome: "",
        chegada: "Você desce mais um andar.",
        gerador: Gerador::Salas,
        tamanho: Tamanho::new(70, 28),
        desenho: "",
        decorar: |_, _| {},
        chefe: None,
        criaturas: 10,
        especies: &[],
        tesouros: 4,
        montes_de_ouro: 5,
        loja: true,
        altar: true,
        parede: ('#', Cor::Amarelo),
        chao: ('.', Cor::Padrao),
        manchas: &[],
        alternativas: &[],
        armadilhas: None,
        salas_prontas: &[],
        reservado: Reservado(()),
    };

    /// Ele mesmo, e depois as alternativas.
    pub(crate) fn lugares(&self) -> impl Iterator<Item = &Self> {
        std::iter::once(self).chain(self.alternativas)
    }
}
