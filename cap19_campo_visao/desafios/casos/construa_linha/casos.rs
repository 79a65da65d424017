//! Os casos da construção `linha`.

#[path = "cenas.rs"]
mod cenas;

use std::fmt;

use cap12_mapa::{Pos, Retangulo, Tile};
use cap19_campo_visao::linha_bresenham;
use tutor::{Caso, Cenario, CenarioDeMapa, Conferencia, Desafio, Enganos};
use tutor::{desenhos_iguais, em_todos, exigir, valores_iguais};

use super::resposta::{linha, linha_rasa, tem_linha_de_visao};

pub const PASSOS: &[Desafio] = &[
    Desafio { numero: "linha 1", casos: RASA, cena: cenas::rasa },
    Desafio { numero: "linha 2", casos: QUALQUER, cena: cenas::qualquer },
    Desafio { numero: "linha 3", casos: VISAO, cena: cenas::visao },
];

const ZERO: Pos = Pos::new(0, 0);

const RASA: &[Caso] = &[
    // Só com um `dx` par é que a reta pode cair bem na divisa.
    Caso("cada x fica com o y mais próximo da reta", || rasas((1..=15).step_by(2))),
    Caso("num empate, a reta avança", || rasas((2..=30).step_by(2))),
    Caso("se dx é 0, a reta é só a casa 0,0 (cuidado ao dividir)", || rasas(0..=0)),
];

const QUALQUER: &[Caso] = &[
    Caso("a reta vai de 0,0 para qualquer lado", || ao_redor(ZERO)),
    Caso("a reta começa em qualquer casa", || ao_redor(Pos::new(7, 4))),
];

const VISAO: &[Caso] = &[
    Caso("basta a ida ou a volta estar limpa", || em_todos(CenarioDeMapa::com_alvos(600), visao)),
    Caso("uma parede pode ser vista", || {
        let emparedar = |mut cenario: CenarioDeMapa| {
            cenario.mapa.definir_tile(cenario.alvo(), Tile::Parede);
            cenario
        };
        let distintos =
            CenarioDeMapa::com_alvos(200).filter(|cenario| cenario.alvo() != cenario.origem);
        em_todos(distintos.map(emparedar), visao)
    }),
];

/// A origem e o destino.
struct Reta(Pos, Pos);

impl Cenario for Reta {}

impl fmt::Display for Reta {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a reta de {} a {}", self.0, self.1)
    }
}

fn rasas(larguras: impl Iterator<Item = i32>) {
    let retas = larguras.flat_map(|dx| (0..=dx).map(move |dy| Reta(ZERO, Pos::new(dx, dy))));
    em_todos(retas, |reta| {
        let Pos { x: dx, y: dy } = reta.1;
        let obtida = linha_rasa(dx, dy);
        let somando = |folga| {
            (0..=dx)
                .map(|x| Pos::new(x, (2 * x * dy + folga) / (2 * dx).max(1)))
                .eq(obtida.iter().copied())
        };
        mesma_reta(reta, &obtida)
            .engano(
                obtida.len() == dx as usize,
                "falta a primeira ou a última casa: `x` vai por `0..=dx`.",
            )
            .engano(
                dx % 2 == 1 && somando(0),
                "a divisão de inteiros joga fora a fração, mas 2/3 está mais perto de 1.",
            )
            .lembrete_se(
                // Quem erra a regra do empate já falhou numa reta mais curta.
                dx > 16,
                "se você usa `f64`, multiplique antes de dividir: `dy / dx` não sai exato, e o erro \
                 joga um empate para o lado errado.",
            )
            .lembrete_se(somando(dx - 1), "no empate, com meia casa exata de desvio, `y` já avança.")
    })
}

fn ao_redor(origem: Pos) {
    let mut destinos: Vec<Pos> = Retangulo::ao_redor(origem, 7).posicoes().collect();
    destinos.sort_by_key(|&destino| origem.distancia(destino));
    em_todos(destinos.into_iter().map(|destino| Reta(origem, destino)), |reta| {
        let (obtida, Pos { x: dx, y: dy }) = (linha(origem, reta.1), reta.1 - origem);
        mesma_reta(reta, &obtida)
            .engano(
                origem != ZERO && obtida.first() == Some(&ZERO),
                "falta somar a origem a cada casa.",
            )
            .engano(
                obtida.last().is_some_and(|&fim| {
                    fim != reta.1 && fim - origem == Pos::new(dx.abs(), dy.abs())
                }),
                "devolva os sinais a cada casa, multiplicando por `signum()`.",
            )
            .lembrete_se(
                dy.abs() > dx.abs(),
                "numa reta íngreme, os eixos se trocam ao chamar `linha_rasa`, e se destrocam em \
                cada casa.",
            )
    })
}

fn mesma_reta(&Reta(origem, destino): &Reta, obtida: &[Pos]) -> Conferencia {
    let certa = linha_bresenham(origem, destino);
    if obtida == certa {
        return Ok(());
    }
    let (canto, lados) =
        (Pos::new(origem.x.min(destino.x), origem.y.min(destino.y)), destino - origem);
    let area = Retangulo::new(canto.x, canto.y, lados.x.abs() + 1, lados.y.abs() + 1).com_margem(1);
    let desenho = |casas: &[Pos]| area.desenho(|pos| if casas.contains(&pos) { '*' } else { '.' });
    let lista =
        |casas: &[Pos]| casas.iter().take(20).map(Pos::to_string).collect::<Vec<_>>().join(" ");
    let listas = format!("esperava [{}], e veio [{}]", lista(&certa), lista(obtida));
    desenhos_iguais(desenho(obtida), desenho(&certa), &listas)?;
    exigir(false, listas)
}

fn visao(cenario: &CenarioDeMapa) -> Conferencia {
    let (origem, alvo, mapa) = (cenario.origem, cenario.alvo(), &cenario.mapa);
    let certo = cap19_campo_visao::tem_linha_de_visao(origem, alvo, mapa);
    let limpa = |de, ate| !linha_bresenham(de, ate).into_iter().any(|pos| mapa.eh_opaco(pos));
    valores_iguais(tem_linha_de_visao(origem, alvo, mapa), certo, "@ vê X")
        .and_then(|()| valores_iguais(tem_linha_de_visao(alvo, origem, mapa), certo, "X vê @"))
        .lembrete_se(
            certo && mapa.eh_opaco(alvo),
            "as pontas não contam: só o que há entre elas barra a visão.",
        )
        .engano(
            limpa(origem, alvo) != limpa(alvo, origem),
            "só uma das duas retas, a ida ou a volta, está limpa. Isso basta: junte-as com `||`.",
        )
        .lembrete_se(
            mapa.procurar(Tile::ParedeTransparente).is_some(),
            "a luz passa pelo vidro (=), que não é passável nem opaco.",
        )
}
