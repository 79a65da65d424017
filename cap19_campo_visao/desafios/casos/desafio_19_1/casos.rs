//! Os casos e a cena do desafio 19.1.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Pos};
use cap19_campo_visao::{ExploradorMasmorra, Visibilidade, esfumacar};
use tutor::{Caso, Cena, Desafio, Enganos, igual, no_cenario, valores_iguais};

use super::resposta::{Luz, Portador};
use crate::apoio::{GALERIA, Lente, Passeio, casa_a_casa, letra_de, mirante, planta, vista};
use Chamada::{Lanterna, Olhar, Outra};

pub const DESAFIO: Desafio = Desafio { numero: "19.1", casos: CASOS, cena };

const LUZES: [(Luz, i32); 3] = [(Luz::Tocha, 5), (Luz::Lanterna, 8), (Luz::Escuridao, 1)];
const PONTA: Pos = Pos::new(0, 0);
const MEIO: Pos = Pos::new(10, 0);

#[derive(Clone, Copy)]
enum Chamada {
    Olhar,
    /// Um jeito de escrever o comando `lanterna`.
    Lanterna(&'static str),
    /// Uma linha que não é ele.
    Outra(&'static str),
}

/// Cria o portador em `inicio` e faz as chamadas, conferindo a luz e a vista depois de cada uma.
fn conferir(mapa: &MapaMasmorra, inicio: Pos, chamadas: &[(Chamada, Pos)]) {
    for feitas in (0..=chamadas.len()).map(|quantas| &chamadas[..quantas]) {
        let mut cenario = format!("estas chamadas, neste mapa\n{mapa}Portador::new em {inicio}");
        for (chamada, pos) in feitas {
            cenario += &match chamada {
                Olhar => format!("\nolhar de {pos}"),
                Lanterna(linha) | Outra(linha) => format!("\ncomando {linha:?} em {pos}"),
            };
        }
        no_cenario(cenario, || {
            let (mut portador, mut campo) = (Portador::new(inicio, mapa), vista(inicio, 5, mapa));
            let (mut luz, mut regra) =
                (0, "`new` começa com a tocha, e já chama `calcular_shadowcast`.");
            for &(chamada, pos) in feitas {
                match chamada {
                    Olhar => {
                        portador.olhar(pos, mapa);
                        regra = "`olhar` chama `calcular_shadowcast` com o raio da luz em uso.";
                    }
                    Lanterna(linha) => {
                        valores_iguais(portador.comando(linha, pos, mapa), true, "a resposta")
                            .lembrete("maiúsculas e espaços em volta não contam.")?;
                        luz = (luz + 1) % LUZES.len();
                        regra = "o comando passa à luz seguinte (tocha, lanterna, escuridão, \
                            tocha), e depois recalcula a vista.";
                    }
                    Outra(linha) => {
                        valores_iguais(portador.comando(linha, pos, mapa), false, "a resposta")
                            .lembrete("a linha inteira tem de ser `lanterna`. Use `==`.")?;
                        regra = "com outra linha, nada muda: nem a luz, nem a vista.";
                        continue;
                    }
                }
                campo.calcular_shadowcast(pos, LUZES[luz].1, mapa);
            }
            valores_iguais(portador.luz(), LUZES[luz].0, "a luz em uso").lembrete(regra)?;
            let [obtido, esperado] = [portador.campo(), &campo]
                .map(|campo| mapa.area().desenho(|pos| letra_de(campo.visibilidade(pos))));
            let o_que = "a vista (V visível, e explorado, ? desconhecido)";
            let memoria = (
                "e",
                "?",
                "o que já foi explorado continua na memória, seja qual for a \
                luz.",
            );
            casa_a_casa(&obtido, &esperado, o_que, &[memoria]).lembrete(regra)
        });
    }
}

fn no_corredor(chamadas: &[(Chamada, Pos)]) {
    conferir(&planta("............#..").mapa, PONTA, chamadas);
}

const CASOS: &[Caso] = &[
    Caso("os raios são 5, 8 e 1", || {
        for (luz, raio) in LUZES {
            igual(luz.raio(), raio, format!("o raio de Luz::{luz:?}"));
        }
    }),
    Caso("começa com a tocha, e o comando troca a luz e a vista na hora", || {
        let linhas = ["lanterna", " lanterna ", "LANTERNA", " Lanterna "];
        no_corredor(&linhas.map(|linha| (Lanterna(linha), PONTA)));
    }),
    Caso("outra linha não muda nada", || {
        for linha in ["", "norte", "lanternas", "lanterna azul", "pegar lanterna", "l"] {
            no_corredor(&[(Outra(linha), MEIO)]);
        }
    }),
    Caso("andar leva a luz junto, e as paredes fazem sombra", || {
        no_corredor(&[(Lanterna("lanterna"), PONTA), (Olhar, MEIO), (Lanterna("lanterna"), MEIO)]);
    }),
    Caso("a cada troca e a cada passo, a vista é a do shadowcasting, e a memória fica", || {
        for Passeio { mapa, paradas, .. } in Passeio::sorteados(5).take(6) {
            let passo = |par: &[Pos]| [(Lanterna("lanterna"), par[0]), (Olhar, par[1])];
            conferir(&mapa, paradas[0], &Vec::from_iter(paradas.windows(2).flat_map(passo)));
        }
    }),
];

struct ComPortador(Portador);

impl Lente for ComPortador {
    const TECLAS: &[(&str, &str)] = &[("t", "dá o comando \"lanterna\"")];

    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, tecla: Option<Tecla>) {
        match tecla.and_then(Tecla::letra) {
            Some('t') => _ = self.0.comando("lanterna", explorador.heroi, &explorador.mapa),
            _ => self.0.olhar(explorador.heroi, &explorador.mapa),
        }
    }

    fn glifo(&self, explorador: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        let (tile, criatura) = (
            explorador.mapa.tile_em(pos),
            explorador.criaturas.iter().find(|criatura| criatura.1 == pos),
        );
        Some(match self.0.campo().visibilidade(pos) {
            Visibilidade::Visivel => criatura
                .map_or((tile.glifo(), Cor::do_tile(tile)), |&(letra, _)| (letra, Cor::Vermelho)),
            Visibilidade::Explorado => (esfumacar(tile.glifo()), Cor::Cinza),
            Visibilidade::Desconhecido => (' ', Cor::Padrao),
        })
    }
}

fn cena(_: u64) -> Cena {
    let galeria = planta(GALERIA);
    mirante(
        "Desafio 19.1: lanterna dinâmica",
        "Troque de luz e veja o raio mudar.",
        ComPortador(Portador::new(galeria.inicio, &galeria.mapa)),
    )
}
