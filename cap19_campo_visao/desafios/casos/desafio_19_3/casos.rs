//! Os casos e a cena do desafio 19.3.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos};
use cap19_campo_visao::{ExploradorMasmorra, Lanterna};
use tutor::{Caso, Cena, Conferencia, Desafio, Enganos, em_todos, no_cenario, valores_iguais};

use super::resposta::{glifo_da_distancia, mapa_de_densidade};
use crate::apoio::{Lente, Passeio, Troca, casa_a_casa, mirante};

pub const DESAFIO: Desafio = Desafio { numero: "19.3", casos: CASOS, cena };

const FAIXAS: &str = "█▓▒░";
const LEMBRETES: &[Troca] = &[
    ("\n", "@█▓▒░#= ", "cada linha acaba em `\\n`."),
    ("@", FAIXAS, "a casa do herói é `@`. Teste-a antes das outras."),
    (" ", "█▓▒░#=", "o que não está visível agora é um espaço, mesmo que explorado ou parede."),
    ("#=", FAIXAS, "o que não é passável, como o vidro, fica com o glifo de sempre."),
    (
        FAIXAS,
        ".+<>",
        "tudo o que é passável leva a faixa, até portas e escadas: use `eh_passavel`.",
    ),
    (FAIXAS, FAIXAS, "a distância é a de Manhattan, contada do herói: `heroi.distancia(pos)`."),
];

fn faixa(distancia: i32) -> char {
    "███▓▓▒▒▒▒".chars().nth(distancia as usize).unwrap_or('░')
}

fn comparar(passeio: &Passeio, esperado: &str) -> Conferencia {
    let obtido = mapa_de_densidade(&passeio.mapa, &passeio.campo(), passeio.heroi());
    casa_a_casa(&obtido, esperado, "o desenho, no último turno", LEMBRETES)?;
    valores_iguais(obtido, esperado, "o texto, com todos os espaços e quebras de linha")
        .lembrete("os espaços do fim das linhas ficam, e a última também acaba em `\\n`.")
}

fn conferir(passeio: Passeio, esperado: &str) {
    no_cenario(&passeio, || comparar(&passeio, esperado));
}

const CASOS: &[Caso] = &[
    Caso("as faixas são 0-2, 3-4, 5-8 e mais de 8", || {
        for distancia in (0..=10).chain([17, 300]) {
            no_cenario(format!("a distância {distancia}"), || {
                valores_iguais(glifo_da_distancia(distancia), faixa(distancia), "o glifo")
                    .lembrete_se(distancia <= 9, "as duas pontas de cada faixa contam: `3..=4`.")
            });
        }
    }),
    Caso("a distância é a de Manhattan, contada do herói", || {
        let salao = Passeio::new(&"...........\n".repeat(3), 20, &[(1, 2)]);
        conferir(salao, "▓█▓▓▒▒▒▒░░░\n███▓▓▒▒▒▒░░\n█@██▓▓▒▒▒▒░\n");
    }),
    Caso("paredes e vidros ficam como são, e o que não se vê agora some", || {
        conferir(Passeio::new("..#.=+#..", 9, &[(0, 0), (3, 0)]), "  #@=█#  \n");
    }),
    Caso("as regras valem para todo terreno, em todas as direções", || {
        em_todos(Passeio::sorteados(2), |passeio| {
            let (mapa, campo) = (&passeio.mapa, passeio.campo());
            let esperado = mapa.area().desenho(|pos| match pos.distancia(passeio.heroi()) {
                0 => '@',
                _ if !campo.esta_visivel(pos) => ' ',
                _ if !mapa.eh_passavel(pos) => mapa.tile_em(pos).glifo(),
                distancia => faixa(distancia),
            });
            comparar(passeio, &esperado)
        })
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
