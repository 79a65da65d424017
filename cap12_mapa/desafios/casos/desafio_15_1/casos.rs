//! Os casos e a cena do desafio 15.1.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::demo::demonstracao;
use cap12_mapa::{MapaMasmorra, Planta, Pos, Retangulo, Tile};
use tutor::*;

use super::resposta::construir;

pub const DESAFIO: Desafio = Desafio { numero: "15.1", casos: CASOS, cena };

fn sempre(regra: fn(&MapaMasmorra, i32) -> Conferencia) {
    for corredor in 5..=9 {
        no_cenario(format!("o corredor na linha {corredor}"), || {
            regra(&construir(corredor), corredor)
        });
    }
}

/// Exige que nenhuma casa esteja `errada`, e desenha as que estão.
fn nenhuma(mapa: &MapaMasmorra, queixa: &str, errada: impl Fn(Pos) -> bool) -> Conferencia {
    let desenho =
        mapa.area().desenho(|pos| if errada(pos) { '!' } else { mapa.tile_em(pos).glifo() });
    exigir(!mapa.area().posicoes().any(errada), format!("{queixa} (!):\n{desenho}"))
}

/// Os quadrados de 3×3 inteiramente passáveis.
fn quadrados(mapa: &MapaMasmorra) -> impl Iterator<Item = Retangulo> {
    mapa.passaveis()
        .map(|pos| Retangulo::ao_redor(pos, 1))
        .filter(|area| area.posicoes().all(|pos| mapa.eh_passavel(pos)))
}

const CASOS: &[Caso] = &[
    Caso("o mapa tem 20×15, com borda de parede", || {
        sempre(|mapa, _| {
            let (tamanho, miolo) = (mapa.area().tamanho(), mapa.area().com_margem(-1));
            exigir(
                (tamanho.largura, tamanho.altura) == (20, 15),
                format!("veio um mapa de {tamanho}"),
            )
            .lembrete("MapaMasmorra::new recebe primeiro a largura, e depois a altura.")?;
            let buraco = |pos| !miolo.contem(pos) && mapa.tile_em(pos) != Tile::Parede;
            nenhuma(mapa, "a borda tem buracos", buraco)
                .lembrete("comece só com parede, e cave da coluna 1 à 18 e da linha 1 à 13.")
        })
    }),
    Caso("o corredor vai da coluna 1 à 18", || {
        sempre(|mapa, y| {
            let fechada = |pos| Retangulo::new(1, y, 18, 1).contem(pos) && !mapa.eh_passavel(pos);
            nenhuma(mapa, "falta cavar no corredor", fechada)
                .engano(!fechada(Pos::new(17, y)), "`1..18` para no 17. Com `1..=18`, o 18 entra.")
                .lembrete("o y de todas as casas dele é o parâmetro `corredor`.")
        })
    }),
    Caso("há uma sala de ao menos 3×3 de cada lado do corredor", || {
        sempre(|mapa, y| {
            let acima = quadrados(mapa).any(|area| area.y + 3 < y);
            let abaixo = quadrados(mapa).any(|area| area.y > y + 1);
            let lado = if acima { "abaixo" } else { "acima" };
            exigir(
                acima && abaixo,
                format!("não há 3×3 casas passáveis {lado} do corredor:\n{mapa}"),
            )
            .lembrete(
                "a linha colada ao corredor não conta. A sala de cima vai até \
                 `corredor - 2`, e a de baixo começa em `corredor + 2`.",
            )
        })
    }),
    Caso("cada linha colada ao corredor tem 1 ou 2 passagens", || {
        sempre(|mapa, y| {
            [y - 1, y + 1].into_iter().try_for_each(|linha| {
                let passagens = mapa.passaveis().filter(|pos| pos.y == linha).count();
                let queixa = format!("a linha {linha} tem {passagens} casas passáveis:\n{mapa}");
                exigir((1..=2).contains(&passagens), queixa)
                    .engano(passagens == 0, "falta abrir uma casa entre a sala e o corredor.")
                    .lembrete("essa linha fica fora da sala, que se mede a partir de `corredor`.")
            })
        })
    }),
    Caso("há uma única escada, na sala de cima", || {
        sempre(|mapa, y| {
            let escadas: Vec<Pos> =
                mapa.passaveis().filter(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce).collect();
            exigir(
                escadas.len() == 1,
                format!("esperava uma escada (>), e há {}:\n{mapa}", escadas.len()),
            )
            .lembrete_se(escadas.is_empty(), "ponha a escada por último, ou o chão a cobrirá.")?;
            let na_sala = escadas[0].y < y && quadrados(mapa).any(|area| area.contem(escadas[0]));
            exigir(na_sala, format!("a escada (>) está fora da sala de cima:\n{mapa}")).engano(
                escadas[0].y > y,
                "o y cresce para baixo: em cima, ele é menor que `corredor`.",
            )
        })
    }),
    Caso("todas as casas passáveis se alcançam", || {
        sempre(|mapa, y| {
            let campo = CampoDistancias::new(mapa, Pos::new(1, y));
            let isolada = |pos| mapa.eh_passavel(pos) && campo.distancia(pos).is_none();
            nenhuma(mapa, "do começo do corredor não se chega a estas casas", isolada).lembrete(
                "cada passagem tem de ficar numa das colunas da sua sala. A diagonal não liga.",
            )
        })
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(demonstracao(Some(Planta::new(construir(7), Pos::new(1, 7))), semente))
}
