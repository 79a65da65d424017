//! Os casos e a cena do desafio 19.6.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Pos, Retangulo, Sorte, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra, Visibilidade};
use tutor::{Caso, Cena, Desafio, no_cenario};

use super::resposta::VisaoDeAndares;
use crate::apoio::{
    GALERIA, Lente, Troca, casa_a_casa, casa_sorteada, letra_de, mapa_sorteado, mirante, planta,
    vista,
};

pub const DESAFIO: Desafio = Desafio { numero: "19.6", casos: CASOS, cena };

const LEGENDA: &str = "(V visível, e explorado, ? desconhecido)";
const LEMBRETES: &[Troca] = &[
    (
        "e",
        "V",
        "a cada cálculo, a luz antiga se apaga em todos os andares, e a nova só desce pelas \
            escadas visíveis agora.",
    ),
    ("e", "?", "cada andar guarda o seu `CampoVisao` para sempre."),
    (
        "V",
        "e",
        "as luzes de duas escadas se somam, mas `calcular_shadowcast` começa por apagar o \
            campo. Calcule cada escada num campo à parte.",
    ),
    (
        "V",
        "?",
        "toda `EscadaDesce` visível ilumina o andar de baixo, e os raios são 8, 4, 2 e 1, a \
            contar do andar do herói.",
    ),
    (
        "?",
        "Ve",
        "a luz só desce por uma `EscadaDesce` visível agora, com metade do raio, e acaba \
            depois do raio 1.",
    ),
];

/// Cada linha do desenho é um andar, visto de lado; cada parada é um andar e uma coluna.
fn conferir(desenho: &str, paradas: &[(usize, i32)], esperado: &str) {
    let mut cenario = "andares de uma linha só".to_owned();
    for (andar, linha) in desenho.lines().enumerate() {
        cenario += &format!("\nandar {andar}   {linha}");
    }
    for (turno, (andar, x)) in (1..).zip(paradas) {
        cenario += &format!("\nturno {turno}: o herói olha de {x},0 do andar {andar}");
    }
    no_cenario(cenario, || {
        let mut visao =
            VisaoDeAndares::new(desenho.lines().map(|linha| planta(linha).mapa).collect());
        paradas.iter().for_each(|&(andar, x)| visao.calcular(andar, Pos::new(x, 0)));
        let largura = desenho.lines().next().map_or(0, str::len);
        let obtido = Retangulo::new(0, 0, largura as i32, esperado.lines().count() as i32)
            .desenho(|pos| letra_de(visao.visibilidade(pos.y as usize, Pos::new(pos.x, 0))));
        casa_a_casa(&obtido, esperado, &format!("um andar por linha {LEGENDA}"), LEMBRETES)
    });
}

/// Os andares lado a lado, do 0 para baixo.
fn lado_a_lado(mapas: &[MapaMasmorra]) -> String {
    let desenhos = Vec::from_iter(mapas.iter().map(MapaMasmorra::to_string));
    let linha =
        |y| Vec::from_iter(desenhos.iter().filter_map(|mapa| mapa.lines().nth(y))).join("  ");
    Vec::from_iter((0..mapas[0].altura() as usize).map(linha)).join("\n")
}

/// Cinco andares sorteados. Debaixo de uma escada, nunca há parede.
fn pilha_sorteada(sorte: &mut Sorte) -> Vec<MapaMasmorra> {
    let mut mapas = Vec::from_iter((0..5).map(|_| mapa_sorteado(sorte)));
    for andar in 1..mapas.len() {
        for pos in mapas[andar].area().posicoes() {
            if mapas[andar - 1].tile_em(pos) == Tile::EscadaDesce && !mapas[andar].eh_passavel(pos)
            {
                mapas[andar].definir_tile(pos, Tile::EscadaDesce);
            }
        }
    }
    mapas
}

/// Acende o que se vê de `origem` no primeiro mapa, e desce por cada escada acesa.
fn iluminar(mapas: &[MapaMasmorra], campos: &mut [CampoVisao], origem: Pos, raio: i32) {
    let Some(mapa) = mapas.first().filter(|_| raio > 0) else { return };
    for pos in vista(origem, raio, mapa).visiveis().iter() {
        campos[0].marcar_visivel(pos);
        if mapa.tile_em(pos) == Tile::EscadaDesce {
            iluminar(&mapas[1..], &mut campos[1..], pos, raio / 2);
        }
    }
}

const CASOS: &[Caso] = &[
    Caso("o raio cai pela metade a cada andar: 8, 4, 2, 1 e nada", || {
        conferir(
            &">.........\n".repeat(5),
            &[(0, 0)],
            "VVVVVVVVV?\nVVVVV?????\nVVV???????\nVV????????\n??????????",
        );
    }),
    Caso("o raio 8 é o do andar do herói, e os de cima ficam no escuro", || {
        conferir(&">.........\n".repeat(3), &[(1, 0)], "??????????\nVVVVVVVVV?\nVVVVV?????");
    }),
    Caso("de um andar que não existe, tudo é Desconhecido", || {
        conferir(">.", &[(0, 0)], "VV\n??")
    }),
    Caso("a luz parte da escada, e só da que desce e está à vista", || {
        conferir(
            "<.....>#>...\n............\n............",
            &[(0, 0)],
            "VVVVVVVV????\n??VVVVVVVVV?\n????????????",
        );
    }),
    Caso("as luzes de duas escadas se somam, e as paredes de baixo fazem sombra", || {
        conferir(">.......>\n.#.....#.", &[(0, 4)], "VVVVVVVVV\nVV?????VV")
    }),
    Caso("cada andar lembra o seu, e uma escada só lembrada não ilumina", || {
        conferir(">.#...\n......", &[(0, 1), (0, 5)], "eeVVVV\neeeee?");
        conferir(">.#...\n......", &[(0, 1), (1, 0)], "eee???\nVVVVVV");
    }),
    Caso("as regras valem em qualquer pilha de mapas, descendo e subindo", || {
        for mut sorte in (0..4).map(Sorte::new) {
            let mapas = pilha_sorteada(&mut sorte);
            let paradas =
                [0, 1, 4, 2, 0].map(|andar| (andar, casa_sorteada(&mapas[andar], &mut sorte)));
            let mut cenario = format!("os andares 0 a 4, lado a lado\n{}", lado_a_lado(&mapas));
            let mut campos = vec![CampoVisao::new(); mapas.len()];
            for (turno, (atual, origem)) in (1..).zip(paradas) {
                cenario += &format!("\nturno {turno}: o herói olha de {origem} do andar {atual}");
                campos.iter_mut().for_each(CampoVisao::limpar);
                iluminar(&mapas[atual..], &mut campos[atual..], origem, 8);
                no_cenario(&cenario, || {
                    let mut visao = VisaoDeAndares::new(mapas.clone());
                    paradas[..turno].iter().for_each(|&(andar, pos)| visao.calcular(andar, pos));
                    campos.iter().enumerate().try_for_each(|(andar, campo)| {
                        let area = mapas[andar].area();
                        casa_a_casa(
                            &area.desenho(|pos| letra_de(visao.visibilidade(andar, pos))),
                            &area.desenho(|pos| letra_de(campo.visibilidade(pos))),
                            &format!("o andar {andar} {LEGENDA}"),
                            LEMBRETES,
                        )
                    })
                });
            }
        }
    }),
];

struct Porao(VisaoDeAndares);

impl Lente for Porao {
    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, _: Option<Tecla>) {
        self.0.calcular(0, explorador.heroi);
    }

    fn glifo(&self, explorador: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        let mais_fundo = [(2, ('2', Cor::Magenta)), (1, ('1', Cor::Azul))]
            .into_iter()
            .find(|&(andar, _)| self.0.visibilidade(andar, pos) == Visibilidade::Visivel);
        mais_fundo.filter(|_| explorador.mapa.tile_em(pos) == Tile::Chao).map(|(_, glifo)| glifo)
    }
}

fn cena(_: u64) -> Cena {
    let alto = planta(GALERIA).mapa;
    let mut porao = MapaMasmorra::new(alto.largura(), alto.altura(), Tile::Chao);
    porao.definir_tile(Pos::new(37, 7), Tile::EscadaDesce);
    let explicacao = "Os números marcam o que se vê um e dois andares abaixo. Só a escada do \
        leste tem outra embaixo.";
    mirante(
        "Desafio 19.6: a luz desce pelas escadas",
        explicacao,
        Porao(VisaoDeAndares::new(vec![alto, porao.clone(), porao])),
    )
}
