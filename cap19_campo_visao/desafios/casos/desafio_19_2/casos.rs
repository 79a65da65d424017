//! Os casos e a cena do desafio 19.2.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Pos, Tile};
use cap19_campo_visao::ExploradorMasmorra;
use tutor::{Caso, Cena, Conferencia, Desafio, Enganos, desenhos_iguais, em_todos, no_cenario};

use super::resposta::{Nitidez, VisaoComVidro};
use crate::apoio::{Lente, Passeio, Troca, casa_a_casa, letra_de, mirante, planta, vista};

pub const DESAFIO: Desafio = Desafio { numero: "19.2", casos: CASOS, cena };

const LEGENDA: &str = "a nitidez (V Visivel, ~ PeloVidro, e Explorado, ? Desconhecido)";
const LEMBRETES: &[Troca] = &[
    ("~", "V", "se o vidro fosse parede, essa casa sumiria. Por isso ela é `PeloVidro`."),
    ("V", "~", "essa casa seria vista mesmo que o vidro, e só ele, fosse parede: é `Visivel`."),
    ("V~", "e?", "o que está à vista se calcula no mapa de verdade, com o raio dado a `new`."),
    ("e", "?", "o que já esteve à vista, mesmo só pelo vidro, fica na memória."),
    ("e", "V~", "a luz do turno anterior se apaga."),
    ("?", "V~e", "só se vê o que `calcular_shadowcast` acende, com o raio dado a `new`."),
];

fn desenho(visao: &VisaoComVidro, mapa: &MapaMasmorra) -> String {
    mapa.area().desenho(|pos| match visao.nitidez(pos) {
        Nitidez::Visivel => 'V',
        Nitidez::PeloVidro => '~',
        Nitidez::Explorado => 'e',
        Nitidez::Desconhecido => '?',
    })
}

fn comparar(passeio: &Passeio, esperado: &str) -> Conferencia {
    let mut visao = VisaoComVidro::new(passeio.raio);
    passeio.paradas.iter().for_each(|&origem| visao.calcular(origem, &passeio.mapa));
    casa_a_casa(&desenho(&visao, &passeio.mapa), esperado, LEGENDA, LEMBRETES)
}

/// Olha de cada origem, uma depois da outra, e confere como o mapa fica.
fn conferir(desenho: &str, raio: i32, origens: &[(i32, i32)], esperado: &str) {
    let passeio = Passeio::new(desenho, raio, origens);
    no_cenario(&passeio, || comparar(&passeio, esperado));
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
    Caso("cada cálculo usa o mapa que recebe", || {
        let cenario = "com raio 9, o herói olha de 0,0 em\n.=.=.\n\
            O primeiro vidro se quebra, e ele olha de novo de 0,0 em\n...=.";
        no_cenario(cenario, || {
            let (mut visao, mapas) = (VisaoComVidro::new(9), [".=.=.", "...=."].map(planta));
            mapas.iter().for_each(|planta| visao.calcular(Pos::new(0, 0), &planta.mapa));
            desenhos_iguais(desenho(&visao, &mapas[1].mapa), "VVVV~", LEGENDA)
                .lembrete("cada `calcular` vale para o mapa que recebe, e não para o anterior.")
        })
    }),
    Caso("em qualquer mapa, só é Visivel o que se veria se todo vidro fosse parede", || {
        em_todos((1..=3).flat_map(Passeio::sorteados), |passeio| {
            let mut emparedado = passeio.mapa.clone();
            while let Some(vidro) = emparedado.procurar(Tile::ParedeTransparente) {
                emparedado.definir_tile(vidro, Tile::Parede);
            }
            let (campo, direta) =
                (passeio.campo(), vista(passeio.heroi(), passeio.raio, &emparedado));
            let esperado =
                emparedado.area().desenho(|pos| match letra_de(campo.visibilidade(pos)) {
                    'V' if !direta.esta_visivel(pos) => '~',
                    letra => letra,
                });
            comparar(passeio, &esperado)
        })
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
