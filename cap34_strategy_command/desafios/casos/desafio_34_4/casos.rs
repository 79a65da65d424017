//! Os casos e a cena do desafio 34.4.

use cap12_mapa::Pos;
use cap12_mapa::caminhos::ate_a_mais_proxima;
use cap34_strategy_command::{Ficha, IAAgressiva, Inimigo, Situacao};
use tutor::{Caso, Cena, Desafio, Enganos, desenhos_iguais};

use super::resposta::{AcaoFuga, IAFugitiva};
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.4", casos: CASOS, cena };

const ABRIGO: &str = "o passo é o primeiro do caminho até a casa segura mais próxima, e não o que \
    mais afasta do herói. O caminho só passa por casas livres.";
const SO_SE_ANDOU: &str = "desfazer só volta se este `executar` andou. Anote a casa de onde saiu, \
    sem ficar com a da vez anterior.";

fn fugir(duelo: &mut Duelo) -> &mut Duelo {
    duelo.executar("AcaoFuga do X", AcaoFuga::new(duelo.id))
}

fn conferir_fuga(desenho: &str, esperado: &str, lembrete: &'static str) {
    let mut duelo = Duelo::new(desenho, Estatua).com_legenda("O herói enxerga a até 8 casas.");
    let antes = duelo.mundo().clone();
    let conferencia = desenhos_iguais(fugir(&mut duelo).mundo(), esperado, "depois da fuga");
    duelo.exigir(conferencia.lembrete(lembrete));
    duelo.desfazer().conferir_mundo(&antes, SO_SE_ANDOU);
}

fn fugitiva(desenho: &str) -> Duelo {
    Duelo::new(desenho, IAFugitiva::new()).com_legenda("O herói enxerga a até 8 casas.")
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

const CINCO_FUGAS: &str = "são 5 fugas, mesmo sem sair do lugar, e o ataque já vem no sexto turno.";

const CASOS: &[Caso] = &[
    Caso("a ação dá um passo para o abrigo mais próximo, mesmo na direção do herói", || {
        conferir_fuga("@....X......\n####.#######", "@...X.......\n####.#######", ABRIGO);
        conferir_fuga("@......X....\n####.#######", "@.......X...\n####.#######", ABRIGO);
    }),
    Caso("a ação só pisa em casas livres", || {
        let lembrete = "o caminho só passa por casas livres, e a do A está ocupada.";
        conferir_fuga("@...AX......\n####.#######", "@...A.X.....\n####.#######", lembrete)
    }),
    Caso("segura, ou sem abrigo, a criatura fica parada", || {
        conferir_fuga("@#.X.", "@#.X.", "o herói não vê o X, que por isso não sai do lugar.");
        conferir_fuga("@.X.", "@.X.", "sem nenhuma casa segura ao alcance, o X fica parado.");
    }),
    Caso("executada de novo, já em segurança, a ação não muda nada", || {
        let mut duelo = Duelo::new("@.X.\n###.\n....", Estatua);
        let id = duelo.id;
        fugir(&mut duelo).desfazer().lance("o X é levado a um abrigo", |combate| {
            combate.mundo.mover(id, Pos::new(0, 2));
        });
        let antes = duelo.mundo().clone();
        duelo.refazer().conferir_mundo(&antes, "cada `executar` procura o abrigo de novo.");
        duelo.desfazer().conferir_mundo(&antes, SO_SE_ANDOU);
    }),
    Caso("a mente foge até se esconder, e lá fica", || {
        fugitiva("@...X.......")
            .conferir_colunas(
                [5, 6, 7, 8, 9],
                "à vista, a mente devolve uma AcaoFuga, até 5 vezes.",
            )
            .conferir_colunas([9; 7], "em segurança, a mente aguarda, e a conta volta a zero.");
    }),
    Caso("no sexto turno à vista vira agressiva, para sempre", || {
        let mut duelo = fugitiva(SEM_ABRIGO);
        duelo.conferir_danos([0, 0, 0, 0, 0, DANO, DANO], CINCO_FUGAS);
        duelo.por_heroi_em(0, 2).jogar(2).por_heroi_em(0, 0);
        duelo.conferir_danos(
            [DANO],
            "depois de virar agressiva, sumir da vista não zera mais nada.",
        );
    }),
    Caso("um turno em segurança zera a conta", || {
        let mut duelo = fugitiva(SEM_ABRIGO);
        for _ in 0..2 {
            duelo.conferir_danos([0; 5], "cada turno em segurança faz a conta voltar a zero.");
            duelo.por_heroi_em(0, 2).jogar(1).por_heroi_em(0, 0);
        }
        duelo.conferir_danos([0, 0, 0, 0, 0, DANO], "depois de zerada, a conta vai de novo até 5.");
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(AcaoFuga::new);
    }),
    Caso("em mapas sorteados, cada fuga deixa o abrigo um passo mais perto", || {
        for desenho in desenhos_sorteados(8) {
            let mut duelo = Duelo::new(&desenho, Estatua);
            let origem = duelo.eu().pos();
            let faltavam = passos_ate_o_abrigo(&duelo, origem);
            let passo = faltavam.unwrap_or(0).min(1);
            let dados = |duelo: &Duelo| origem.distancia(duelo.eu().pos()) as usize;
            fugir(&mut duelo).conferir("quantos passos o X deu", dados, passo, ABRIGO);
            if let Some(faltavam) = faltavam {
                let faltam = |duelo: &Duelo| passos_ate_o_abrigo(duelo, duelo.eu().pos());
                let o_que = format!("os passos até o abrigo, que eram {faltavam}");
                duelo.conferir(o_que, faltam, Some(faltavam - passo), ABRIGO);
            }
        }
    }),
    Caso("as fugas que saem do lugar também contam", || {
        let lembrete = "todo turno que começa à vista conta, quer a fuga ande, quer não.";
        fugitiva("@X.........").conferir_colunas([2, 3, 4, 5, 6, 5, 4], lembrete);
    }),
    Caso("depois de desistir, age como IAAgressiva", || {
        JOGADAS
            .com_lembrete("este X já desistiu: devolva o que `IAAgressiva.decidir` devolver.")
            .comparar(|_| fugitiva(SEM_ABRIGO).jogar(6).mente(), |_| Box::new(IAAgressiva))
    }),
    Caso("todo turno se desfaz", || {
        fugitiva("@..X.......").conferir_desfazer(8);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        fugitiva("@..X.......").conferir_salvar(8);
        fugitiva(SEM_ABRIGO).jogar(6).por_heroi_em(0, 2).conferir_salvar(2);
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
