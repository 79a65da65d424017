//! Os casos e a cena do desafio 19.3.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos};
use cap19_campo_visao::{ExploradorMasmorra, Lanterna};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{glifo_da_distancia, mapa_de_densidade};
use crate::apoio::{Lente, mirante, passeios, planta, vista};

pub const DESAFIO: Desafio = Desafio { numero: "19.3", casos: CASOS, cena };

const CASOS: &[Caso] = &[
    Caso("as faixas são 0-2, 3-4, 5-8 e mais de 8", || {
        igual(
            String::from_iter((0..=10).map(glifo_da_distancia)),
            "███▓▓▒▒▒▒░░",
            "os glifos de 0 a 10",
        );
        igual([17, 300].map(glifo_da_distancia), ['░'; 2], "os glifos de 17 e de 300");
    }),
    Caso("a distância é a de Manhattan, contada do herói", || {
        let Planta { mapa, inicio, .. } = planta("...........\n...........\n.@.........");
        mesmo_desenho(
            mapa_de_densidade(&mapa, &vista(inicio, 20, &mapa), inicio),
            "▓█▓▓▒▒▒▒░░░\n███▓▓▒▒▒▒░░\n█@██▓▓▒▒▒▒░",
            "em campo aberto",
        );
    }),
    Caso("paredes e vidros ficam como são, e o que não se vê agora some", || {
        let Planta { mapa, inicio, .. } = planta("..#@=+#..");
        let mut campo = vista(Pos::new(0, 0), 9, &mapa);
        campo.calcular_shadowcast(inicio, 9, &mapa);
        igual(
            mapa_de_densidade(&mapa, &campo, inicio),
            "  #@=█#  \n",
            "o desenho de \"..#@=+#..\"",
        );
    }),
    Caso("as regras valem para todo terreno, em todas as direções", || {
        for ((mapa, paradas), raio) in passeios().zip(2..) {
            let (heroi, mut campo) = (paradas[1], vista(paradas[0], raio, &mapa));
            campo.calcular_shadowcast(heroi, raio, &mapa);
            let esperado = mapa.area().desenho(|pos| match pos.distancia(heroi) as usize {
                0 => '@',
                _ if !campo.esta_visivel(pos) => ' ',
                _ if !mapa.eh_passavel(pos) => mapa.tile_em(pos).glifo(),
                distancia => "███▓▓▒▒▒▒".chars().nth(distancia).unwrap_or('░'),
            });
            let obtido = mapa_de_densidade(&mapa, &campo, heroi);
            mesmo_desenho(
                &obtido,
                &esperado,
                format!("de {heroi}, com raio {raio}, em\n{mapa}o desenho"),
            );
            igual(obtido, esperado, "o texto, com todos os espaços e quebras de linha");
        }
    }),
];

struct Densidade(Vec<Vec<char>>);

impl Lente for Densidade {
    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, _: Option<Tecla>) {
        explorador.visao.trocar_lanterna(Lanterna::LampadaMagica);
        explorador.olhar();
        self.0 = mapa_de_densidade(&explorador.mapa, explorador.campo(), explorador.heroi)
            .lines()
            .map(|linha| linha.chars().collect())
            .collect();
    }

    fn glifo(&self, _: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        let glifo = *self.0.get(pos.y as usize)?.get(pos.x as usize)?;
        let faixas = [('█', Cor::Verde), ('▓', Cor::Ciano), ('▒', Cor::Amarelo), ('░', Cor::Cinza)];
        Some(faixas.into_iter().find(|faixa| faixa.0 == glifo).unwrap_or((glifo, Cor::Padrao)))
    }
}

fn cena(_: u64) -> Cena {
    mirante(
        "Desafio 19.3: mapa de densidade",
        "Quanto mais longe, mais ralo.",
        Densidade(Vec::new()),
    )
}
