//! Os casos e a cena do desafio 34.4.

use cap34_strategy_command::{Ficha, Inimigo};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{AcaoFuga, IAFugitiva};
use crate::apoio::{DANO, Duelo, Estatua, arena, conferir_descricao, mesmo_mundo};

pub const DESAFIO: Desafio = Desafio { numero: "34.4", casos: CASOS, cena };

fn fugir(desenho: &str, esperado: &str) {
    let mut duelo = Duelo::new(desenho, Estatua);
    let antes = duelo.mundo().clone();
    duelo.combate.executar(AcaoFuga::new(duelo.id));
    mesmo_desenho(duelo.mundo(), esperado, format!("depois de uma fuga em\n{desenho}\n"));
    duelo.combate.desfazer();
    mesmo_mundo(duelo.mundo(), &antes, "depois de desfazer");
}

/// O herói só vê o `X` enquanto está na linha de cima.
const SEM_ABRIGO: &str = "@X.\n###\n...";

const CASOS: &[Caso] = &[
    Caso(
        "a ação dá um passo para o abrigo mais próximo, mesmo que fique do lado do herói",
        || {
            fugir("@....X......\n####.#######", "@...X.......\n####.#######");
            fugir("@......X....\n####.#######", "@.......X...\n####.#######");
        },
    ),
    Caso("a ação só pisa em casas livres", || {
        fugir("@...AX......\n####.#######", "@...A.X.....\n####.#######")
    }),
    Caso("segura, ou sem abrigo, a criatura fica parada", || {
        fugir("@#.X.", "@#.X.");
        fugir("@.X.", "@.X.");
    }),
    Caso("a mente foge até se esconder, e lá fica", || {
        let mut duelo = Duelo::new("@...X.......", IAFugitiva::new());
        igual(
            duelo.acompanhar(12, |duelo| duelo.casa().0),
            [5, 6, 7, 8, 9, 9, 9, 9, 9, 9, 9, 9],
            "as colunas, com o herói vendo até a 8",
        );
    }),
    Caso("no sexto turno à vista vira agressiva, para sempre", || {
        let mut duelo = Duelo::new(SEM_ABRIGO, IAFugitiva::new());
        igual(
            duelo.danos(7),
            [0, 0, 0, 0, 0, DANO, DANO],
            "o dano em cada turno, sem abrigo e ao lado do herói",
        );
        igual(
            duelo.por_heroi_em(0, 2).jogar(2).por_heroi_em(0, 0).danos(1),
            [DANO],
            "o dano depois de o herói sumir por dois turnos",
        );
        Duelo::new("@..X.......", IAFugitiva::new()).conferir_desfazer(8);
    }),
    Caso("um turno em segurança zera a conta", || {
        let mut duelo = Duelo::new(SEM_ABRIGO, IAFugitiva::new());
        duelo.jogar(5).por_heroi_em(0, 2).jogar(1).por_heroi_em(0, 0);
        igual(
            duelo.danos(6),
            [0, 0, 0, 0, 0, DANO],
            "o dano em cada turno, depois de 5 à vista e 1 escondida",
        );
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(AcaoFuga::new);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 34.4: fuga",
        "O rato (R) se esconde de você. Mantenha-o à vista por seis turnos.",
        semente,
        |pos| Inimigo::new(Ficha::new("Rato", 'R', pos, 20, 6, 0), IAFugitiva::new()),
    ))
}
