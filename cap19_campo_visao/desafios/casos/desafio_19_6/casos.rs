//! Os casos e a cena do desafio 19.6.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Pos, Retangulo, Sorte, Tile};
use cap19_campo_visao::{CampoVisao, ExploradorMasmorra, Visibilidade};
use tutor::{Caso, Cena, Desafio, mesmo_desenho};

use super::resposta::VisaoDeAndares;
use crate::apoio::{
    GALERIA, Lente, casa_sorteada, letra_de, mapa_sorteado, mirante, planta, vista,
};

pub const DESAFIO: Desafio = Desafio { numero: "19.6", casos: CASOS, cena };

/// Cada linha do desenho é um andar, visto de lado; cada parada é um andar e uma coluna.
fn conferir(desenho: &str, paradas: &[(usize, i32)], esperado: &str) {
    let mut visao = VisaoDeAndares::new(desenho.lines().map(|linha| planta(linha).mapa).collect());
    paradas.iter().for_each(|&(andar, x)| visao.calcular(andar, Pos::new(x, 0)));
    let area =
        Retangulo::new(0, 0, desenho.find('\n').unwrap() as i32, esperado.lines().count() as i32);
    let obtido =
        area.desenho(|pos| letra_de(visao.visibilidade(pos.y as usize, Pos::new(pos.x, 0))));
    mesmo_desenho(
        obtido,
        esperado,
        format!(
            "com um andar por linha, depois de (andar, coluna) {paradas:?} em\n{desenho}\n(V \
             visível, e explorado, ? desconhecido)"
        ),
    );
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
        conferir(
            &">.........\n".repeat(3),
            &[(1, 0)],
            "??????????\nVVVVVVVVV?\nVVVVV?????\n??????????",
        );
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
            let mut visao = VisaoDeAndares::new(mapas.clone());
            let mut campos = vec![CampoVisao::new(); mapas.len()];
            for atual in [0, 1, 4, 2, 0] {
                let origem = casa_sorteada(&mapas[atual], &mut sorte);
                visao.calcular(atual, origem);
                campos.iter_mut().for_each(CampoVisao::limpar);
                iluminar(&mapas[atual..], &mut campos[atual..], origem, 8);
                for (andar, (mapa, campo)) in mapas.iter().zip(&campos).enumerate() {
                    mesmo_desenho(
                        mapa.area().desenho(|pos| letra_de(visao.visibilidade(andar, pos))),
                        mapa.area().desenho(|pos| letra_de(campo.visibilidade(pos))),
                        format!(
                            "com o herói em {origem} do andar {atual}, o andar {andar}, que é\n\
                             {mapa}(V visível, e explorado, ? desconhecido)"
                        ),
                    );
                }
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
