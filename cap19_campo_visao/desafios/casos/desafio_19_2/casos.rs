//! Os casos e a cena do desafio 19.2.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra};
use tutor::{Caso, Cena, Desafio, mesmo_desenho};

use super::resposta::{Nitidez, VisaoComVidro};
use crate::apoio::{Lente, letra_de, mirante, passeios, planta, vista};

pub const DESAFIO: Desafio = Desafio { numero: "19.2", casos: CASOS, cena };

/// Olha de cada origem, uma depois da outra, e confere como o mapa fica.
fn conferir(desenho: &str, raio: i32, origens: &[(i32, i32)], esperado: &str) {
    let (mapa, mut visao) = (planta(desenho).mapa, VisaoComVidro::new(raio));
    origens.iter().for_each(|&origem| visao.calcular(origem.into(), &mapa));
    let obtido = mapa.area().desenho(|pos| match visao.nitidez(pos) {
        Nitidez::Visivel => 'V',
        Nitidez::PeloVidro => '~',
        Nitidez::Explorado => 'e',
        Nitidez::Desconhecido => '?',
    });
    mesmo_desenho(
        obtido,
        esperado,
        format!(
            "com raio {raio}, olhando de {origens:?} em\n{desenho}\n(V visível, ~ pelo vidro, e \
             explorado, ? desconhecido)"
        ),
    );
}

const CASOS: &[Caso] = &[
    Caso("o primeiro vidro é visível, e o que há atrás se vê por ele", || {
        conferir("..=.=.#.", 9, &[(0, 0)], "VVV~~~~?")
    }),
    Caso("o raio vale também através do vidro", || {
        conferir(".=.....", 3, &[(0, 0)], "VV~~???");
        conferir(".=.....", 4, &[(0, 0)], "VV~~~??");
    }),
    Caso("uma linha limpa ganha do vidro", || {
        conferir("......\n..=...\n......", 9, &[(0, 1)], "VVVVV~\nVVV~~~\nVVVVV~")
    }),
    Caso("o que se viu pelo vidro fica explorado", || {
        conferir(".=.#..", 9, &[(0, 0), (5, 0)], "eeeVVV")
    }),
    Caso("o que já foi visível pode passar a ser visto pelo vidro", || {
        conferir("..=..", 9, &[(0, 0), (4, 0)], "~~VVV")
    }),
    Caso("antes do primeiro cálculo, tudo é desconhecido", || conferir(".=.", 9, &[], "???")),
    Caso("em qualquer mapa, só é Visivel o que se veria se todo vidro fosse parede", || {
        for ((mapa, paradas), raio) in passeios().zip(2..) {
            let desenho = mapa.to_string();
            let emparedado = planta(&desenho.replace('=', "#")).mapa;
            let origens = Vec::from_iter(paradas[..3].iter().map(|&pos| <(i32, i32)>::from(pos)));
            let mut campo = CampoVisao::new();
            for (vez, &origem) in paradas[..3].iter().enumerate() {
                campo.calcular_shadowcast(origem, raio, &mapa);
                let direta = vista(origem, raio, &emparedado);
                let esperado = mapa.area().desenho(|pos| match letra_de(campo.visibilidade(pos)) {
                    'V' if !direta.esta_visivel(pos) => '~',
                    letra => letra,
                });
                conferir(desenho.trim_end(), raio, &origens[..=vez], &esperado);
            }
        }
    }),
];

struct ComVidro(VisaoComVidro);

impl Lente for ComVidro {
    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, _: Option<Tecla>) {
        self.0.calcular(explorador.heroi, &explorador.mapa);
    }

    fn glifo(&self, explorador: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        let criatura = explorador
            .criaturas
            .iter()
            .find(|criatura| criatura.1 == pos)
            .map(|criatura| criatura.0.to_ascii_lowercase());
        let tile = explorador.mapa.tile_em(pos);
        (self.0.nitidez(pos) == Nitidez::PeloVidro).then(|| {
            (criatura.unwrap_or(if tile == Tile::Chao { '~' } else { tile.glifo() }), Cor::Ciano)
        })
    }
}

fn cena(_: u64) -> Cena {
    mirante(
        "Desafio 19.2: chegue perto do vidro (=), a leste",
        "O que só se vê através do vidro aparece como ~.",
        ComVidro(VisaoComVidro::new(6)),
    )
}
