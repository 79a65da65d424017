//! Os casos e a cena do desafio 19.4.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, Tile};
use cap19_campo_visao::ExploradorMasmorra;
use tutor::{Caso, Cena, Conferencia, Desafio, Enganos, desenhos_iguais, em_todos, no_cenario};

use super::resposta::Piscadas;
use crate::apoio::{Lente, Passeio, mirante};

pub const DESAFIO: Desafio = Desafio { numero: "19.4", casos: CASOS, cena };

fn comparar(passeio: &Passeio, esperado: &str) -> Conferencia {
    let (mapa, campos, mut piscadas) =
        (&passeio.mapa, Vec::from_iter(passeio.campos()), Piscadas::new());
    campos.iter().for_each(|campo| piscadas.atualizar(campo, mapa));
    let glifo = |pos| if piscadas.pisca(pos) { '*' } else { mapa.tile_em(pos).glifo() };
    let certas = esperado.lines().flat_map(str::chars);
    let errada = mapa.area().posicoes().zip(certas).find(|&(pos, certa)| glifo(pos) != certa);
    let Some((pos, _)) = errada else { return Ok(()) };
    let (sobra, antes) = (piscadas.pisca(pos), campos.iter().rev().nth(1));
    desenhos_iguais(mapa.area().desenho(glifo), esperado, "o que pisca (*) no último turno")
        .lembrete_se(antes.is_none(), "sem um turno anterior para comparar, nada pisca.")
        .lembrete_se(
            mapa.tile_em(pos) != Tile::Chao,
            "só pisca o `Tile::Chao`: nem portas, nem escadas.",
        )
        .lembrete_se(
            sobra,
            "só pisca o que se vê agora e não se via um turno antes. A cada `atualizar`, \
             esqueça as piscadas antigas e guarde a vista nova.",
        )
        .lembrete_se(
            antes.is_some_and(|antes| antes.visiveis().quantidade() == 0),
            "um turno sem ver nada também conta como turno anterior.",
        )
        .lembrete_se(
            antes.is_some_and(|antes| antes.foi_explorado(pos)),
            "compare com o que estava visível no turno anterior, e não com tudo o que já \
             foi explorado.",
        )
        .lembrete("compare com a vista do turno anterior antes de guardar a deste.")
}

/// O herói, com luz de raio 2, passa por estas colunas. A coluna -1 é um turno sem ver nada.
fn conferir(desenho: &str, colunas: &[i32], esperado: &str) {
    let passeio = Passeio::new(desenho, 2, &Vec::from_iter(colunas.iter().map(|&x| (x, 0))));
    no_cenario(&passeio, || comparar(&passeio, esperado));
}

const CASOS: &[Caso] = &[
    Caso("nada pisca no primeiro turno, nem antes", || {
        conferir("......", &[], "......");
        conferir("......", &[2], "......");
    }),
    Caso("pisca o chão que acaba de entrar na vista", || {
        conferir("........", &[2, 4], ".....**.");
        conferir("....", &[-1, 0], "***.");
    }),
    Caso("a piscada dura um turno", || {
        conferir("........", &[2, 3, 3], "........");
        conferir("........", &[2, 3, 4], "......*.");
        conferir("........", &[2, 3, -1], "........");
    }),
    Caso("o chão explorado pisca de novo ao voltar à vista", || {
        conferir("........", &[2, 3, 2], "*.......");
        conferir("....", &[0, -1, 0], "***.");
    }),
    Caso("só o chão pisca", || conferir("....+>.=#", &[0, 6], "....+>*=#")),
    Caso("em qualquer mapa, cada turno é comparado só com o anterior", || {
        em_todos([2, 3, 4, 7].into_iter().flat_map(Passeio::sorteados), |passeio| {
            let (mapa, campos) = (&passeio.mapa, Vec::from_iter(passeio.campos()));
            let eh_nova = |pos| match &campos[..] {
                [.., antes, agora] => agora.esta_visivel(pos) && !antes.esta_visivel(pos),
                _ => false,
            };
            let esperado = mapa.area().desenho(|pos| match mapa.tile_em(pos) {
                Tile::Chao if eh_nova(pos) => '*',
                tile => tile.glifo(),
            });
            comparar(passeio, &esperado)
        })
    }),
];

struct Piscando(Piscadas);

impl Lente for Piscando {
    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, _: Option<Tecla>) {
        self.0.atualizar(explorador.campo(), &explorador.mapa);
    }

    fn glifo(&self, _: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        self.0.pisca(pos).then_some(('*', Cor::Ciano))
    }
}

fn cena(_: u64) -> Cena {
    mirante(
        "Desafio 19.4: piscadas",
        "Ande: o chão que acaba de aparecer pisca como *.",
        Piscando(Piscadas::new()),
    )
}
