//! Os casos e a cena do desafio 19.4.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra};
use tutor::{Caso, Cena, Desafio, mesmo_desenho};

use super::resposta::Piscadas;
use crate::apoio::{Lente, mirante, passeios, planta};

pub const DESAFIO: Desafio = Desafio { numero: "19.4", casos: CASOS, cena };

/// O herói, com luz de raio 2, passa por estas colunas. A coluna -1 é um turno sem ver nada.
fn conferir(desenho: &str, colunas: &[i32], esperado: &str) {
    let (mapa, mut campo, mut piscadas) =
        (planta(desenho).mapa, CampoVisao::new(), Piscadas::new());
    for &x in colunas {
        campo.calcular_shadowcast(Pos::new(x, 0), 2, &mapa);
        piscadas.atualizar(&campo, &mapa);
    }
    let obtido = mapa
        .area()
        .desenho(|pos| if piscadas.pisca(pos) { '*' } else { mapa.tile_em(pos).glifo() });
    mesmo_desenho(
        obtido,
        esperado,
        format!("o que pisca (*) com raio 2, depois das colunas {colunas:?}"),
    );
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
    }),
    Caso("o chão explorado pisca de novo ao voltar à vista", || {
        conferir("........", &[2, 3, 2], "*.......")
    }),
    Caso("só o chão pisca", || conferir("....+>.=#", &[0, 6], "....+>*=#")),
    Caso("em qualquer mapa, cada turno é comparado só com o anterior", || {
        for (mapa, paradas) in passeios() {
            let (mut campo, mut piscadas) = (CampoVisao::new(), Piscadas::new());
            campo.calcular_shadowcast(paradas[0], 4, &mapa);
            piscadas.atualizar(&campo, &mapa);
            for par in paradas.windows(2) {
                let antes = campo.clone();
                campo.calcular_shadowcast(par[1], 4, &mapa);
                piscadas.atualizar(&campo, &mapa);
                let eh_nova = |pos| campo.esta_visivel(pos) && !antes.esta_visivel(pos);
                let glifo = |pos, pisca| if pisca { '*' } else { mapa.tile_em(pos).glifo() };
                mesmo_desenho(
                    mapa.area().desenho(|pos| glifo(pos, piscadas.pisca(pos))),
                    mapa.area()
                        .desenho(|pos| glifo(pos, eh_nova(pos) && mapa.tile_em(pos) == Tile::Chao)),
                    format!("o que pisca (*) com raio 4, indo de {} para {}", par[0], par[1]),
                );
            }
        }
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
