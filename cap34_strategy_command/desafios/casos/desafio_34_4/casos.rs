//! Os casos e a cena do desafio 34.4.

use cap12_mapa::Pos;
use cap12_mapa::caminhos::ate_a_mais_proxima;
use cap34_strategy_command::{Ficha, IAAgressiva, Inimigo, Situacao};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{AcaoFuga, IAFugitiva};
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.4", casos: CASOS, cena };

fn fugir(desenho: &str, esperado: &str) {
    let mut duelo = Duelo::new(desenho, Estatua);
    let antes = duelo.mundo().clone();
    duelo.combate.executar(AcaoFuga::new(duelo.id));
    mesmo_desenho(duelo.mundo(), esperado, format!("depois de uma fuga em\n{desenho}\n"));
    duelo.combate.desfazer();
    mesmo_mundo(duelo.mundo(), &antes, "depois de desfazer");
}

/// Quantos passos, por casas livres, separam `origem` da casa segura mais próxima.
fn passos_ate_o_abrigo(duelo: &Duelo, origem: Pos) -> Option<usize> {
    let (mundo, situacao) = (duelo.mundo(), Situacao::new(duelo.mundo(), duelo.id));
    ate_a_mais_proxima(
        mundo.mapa(),
        origem,
        |pos| mundo.esta_livre(pos),
        |pos| !situacao.alvo_ve(pos),
    )
    .map(|caminho| caminho.len())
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
    Caso("em mapas sorteados, cada fuga deixa o abrigo um passo mais perto", || {
        for desenho in desenhos_sorteados(8) {
            let mut duelo = Duelo::new(&desenho, Estatua);
            let origem = duelo.eu().pos();
            let faltavam = passos_ate_o_abrigo(&duelo, origem);
            duelo.combate.executar(AcaoFuga::new(duelo.id));
            let (destino, passo) = (duelo.eu().pos(), faltavam.unwrap_or(0).min(1));
            igual(
                (origem.distancia(destino) as usize, passos_ate_o_abrigo(&duelo, destino)),
                (passo, faltavam.map(|passos| passos - passo)),
                format!("(passos dados, passos que faltam) após uma fuga em\n{desenho}"),
            );
        }
    }),
    Caso("as fugas que saem do lugar também contam", || {
        let mut duelo = Duelo::new("@X.........", IAFugitiva::new());
        igual(duelo.acompanhar(7, |duelo| duelo.casa().0), [2, 3, 4, 5, 6, 5, 4], "as colunas");
    }),
    Caso("depois de desistir, age como IAAgressiva", || {
        JOGADAS.comparar(
            |_| Duelo::new(SEM_ABRIGO, IAFugitiva::new()).jogar(6).mente(),
            |_| Box::new(IAAgressiva),
        )
    }),
    Caso("todo turno se desfaz", || {
        Duelo::new("@..X.......", IAFugitiva::new()).conferir_desfazer(8);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new("@..X.......", IAFugitiva::new()).conferir_salvar(8);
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
