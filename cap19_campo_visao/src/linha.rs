//! A linha de visão: quando só importa uma casa, não é preciso calcular o campo inteiro.

use cap12_mapa::{MapaMasmorra, Pos};

/// O que fazer quando a reta passa exatamente na divisa de duas casas.
#[derive(Clone, Copy)]
pub(crate) enum Empate {
    Avanca,
    Espera,
}

/// As casas da reta de `origem` a `destino`, com as duas pontas.
///
/// ```
/// use cap12_mapa::Pos;
/// use cap19_campo_visao::linha_bresenham;
///
/// let linha = linha_bresenham(Pos::new(0, 0), Pos::new(3, 1));
/// assert_eq!(linha, [(0, 0), (1, 0), (2, 1), (3, 1)].map(Pos::from));
/// ```
pub fn linha_bresenham(origem: Pos, destino: Pos) -> Vec<Pos> {
    tracar(origem, destino, Empate::Avanca).collect()
}

/// Se nada opaco há **entre** as duas casas, a qualquer distância.
///
/// Uma reta só não basta: nos empates ela pende para um lado, e A veria B sem ser visto. Vale
/// qualquer das duas, o que, entre casas de chão, dá o mesmo que o shadowcasting simétrico.
#[doc(alias = "temLinhaDeVisao", alias = "temLinhaVisualDireta")]
pub fn tem_linha_de_visao(origem: Pos, destino: Pos, mapa: &MapaMasmorra) -> bool {
    let limpa = |empate| {
        tracar(origem, destino, empate)
            .all(|pos| pos == origem || pos == destino || !mapa.eh_opaco(pos))
    };
    limpa(Empate::Avanca) || limpa(Empate::Espera)
}

/// A cada casa, a reta anda 1 no eixo longo e só uma fração no curto. Essas frações vão se somando
/// em `desvio`; quando ele chega a meia casa, o passo sai na diagonal. Para ficar só com inteiros,
/// tudo é multiplicado por `2 * longo`: meia casa vale `longo`.
pub(crate) fn tracar(origem: Pos, destino: Pos, empate: Empate) -> impl Iterator<Item = Pos> {
    let Pos { x: dx, y: dy } = destino - origem;
    let longo = dx.abs().max(dy.abs());
    let curto = dx.abs().min(dy.abs());
    let diagonal = Pos::new(dx.signum(), dy.signum());
    let reto = if dx.abs() >= dy.abs() { Pos::new(diagonal.x, 0) } else { Pos::new(0, diagonal.y) };
    let meia_casa = match empate {
        Empate::Avanca => longo,
        Empate::Espera => longo + 1,
    };

    let mut desvio = 0;
    let proxima = move |&pos: &Pos| {
        desvio += 2 * curto;
        if desvio < meia_casa {
            return Some(pos + reto);
        }
        desvio -= 2 * longo;
        Some(pos + diagonal)
    };
    std::iter::successors(Some(origem), proxima).take(longo as usize + 1)
}
