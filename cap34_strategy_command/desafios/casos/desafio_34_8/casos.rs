//! Os casos e a cena do desafio 34.8.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::solucoes::composta;
use cap34_strategy_command::{
    Acao, EstrategiaIa, Ficha, IAAgressiva, IACovardia, Id, Inimigo, Rota, Situacao,
};
use serde::{Deserialize, Serialize};
use tutor::{Caso, Cena, Desafio, Enganos, exigir};

use super::resposta::IACompostaAgressiva;
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.8", casos: CASOS, cena };

fn composta(desenho: &str, colunas: &[i32]) -> Duelo {
    let rota = colunas.iter().map(|&x| Pos::new(x, 0)).collect();
    Duelo::new(desenho, IACompostaAgressiva::new(rota))
        .com_legenda(format!("A rota, em colunas da linha de cima, é {colunas:?}."))
}

fn sem_rota() -> Duelo {
    composta("............X............\n#########################\n@", &[]).com_hp(50)
}

/// Em `@`, o herói fica ao lado; em `_`, escondido; em `!`, ao lado, e a vida cai a 49%.
fn preparar(duelo: &mut Duelo, letra: char) {
    let hp = if letra == '!' { 49 } else { 50 };
    let casa = if letra == '_' { Pos::new(0, 2) } else { Pos::new(duelo.casa().0 - 1, 0) };
    if duelo.mundo()[Id::HEROI].pos() != casa {
        let nome = if letra == '_' { "o herói se esconde" } else { "o herói aparece ao lado" };
        duelo.lance(nome, |combate| _ = combate.mundo.mover(Id::HEROI, casa));
    }
    duelo.eu_mut().hp = hp;
}

/// Joga um turno por letra do roteiro. No esperado, `A` é um ataque; `m`, um passo; `.`, nada.
fn conferir(roteiro: &str, esperado: &str, lembrete: &'static str) {
    let mut duelo = sem_rota();
    let verbo = |letra| match letra {
        'A' => "atacar",
        'm' => "andar",
        _ => "ficar parado",
    };
    for (turno, (letra, certa)) in (1..).zip(roteiro.chars().zip(esperado.chars())) {
        preparar(&mut duelo, letra);
        let casa = duelo.casa();
        let jogada = match duelo.danos(1)[..] {
            [DANO] => 'A',
            _ if duelo.casa() != casa => 'm',
            _ => '.',
        };
        let queixa =
            format!("no turno {turno}, o X devia {}, e preferiu {}", verbo(certa), verbo(jogada));
        duelo.exigir(exigir(jogada == certa, queixa).lembrete(lembrete));
    }
}

/// No livro, a ronda não tem turnos de distração. A resposta pode segui-lo, desde que o siga sempre.
fn segue_o_livro() -> bool {
    let mut duelo = sem_rota();
    preparar(&mut duelo, '@');
    duelo.danos(1) == [DANO]
}

/// O modelo para a resposta que segue o livro.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct SemDistracao {
    rota: Rota,
    turnos_de_ataque: u32,
}

#[typetag::serde(name = "casos.34.8.sem_distracao")]
impl EstrategiaIa for SemDistracao {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.eu.hp_abaixo_de(50) {
            return IACovardia::new(50).decidir(situacao, sorte);
        }
        if self.turnos_de_ataque == 0 {
            if !situacao.ve_alvo() {
                return self.rota.seguir(situacao, sorte);
            }
            self.turnos_de_ataque = 5;
        }
        self.turnos_de_ataque -= 1;
        IAAgressiva.decidir(situacao, sorte)
    }
}

const CASOS: &[Caso] = &[
    Caso("segue a rota enquanto não vê o herói", || {
        let lembrete = "a ronda lembra, de um turno para o outro, qual é o ponto da vez.";
        composta("X...\n####\n@...", &[3, 0]).conferir_colunas([1, 2, 3, 2, 1, 0, 1], lembrete);
    }),
    Caso("passada a distração, se há uma, ataca assim que vê o herói", || {
        if segue_o_livro() {
            return conferir("_@@@", ".AAA", "sem distração, a ronda olha em todos os turnos.");
        }
        conferir("@@@@", "...A", "a distração dura 3 turnos, e o ataque já vem no quarto.");
        conferir("@@@__@", ".....A", "passada a distração, a ronda olha em todos os turnos.");
    }),
    Caso("o ataque dura 5 turnos, mesmo que o herói suma", || {
        let lembrete =
            "o turno em que o X viu o herói é o primeiro dos 5. Sem vê-lo, IAAgressiva vaga.";
        conferir("___@______", "...Ammmm..", lembrete)
    }),
    Caso("se ainda vê o herói, são mais 5", || {
        let lembrete =
            "só depois dos 5 turnos o X olha de novo. Se vê o herói, conta mais 5, com este.";
        conferir("___@@@@@@______", "...AAAAAAmmmm..", lembrete)
    }),
    Caso("se não o vê, a ronda recomeça como da primeira vez", || {
        if segue_o_livro() {
            let lembrete =
                "o X não se distrai na primeira ronda, e então não se distrai em nenhuma.";
            return conferir("___@@@@@_@@@@@@@_@@@", "...AAAAA.AAAAAAAmAAA", lembrete);
        }
        let lembrete = "toda volta à ronda tem 3 turnos de distração, contando o da volta.";
        conferir("___@@@@@_@@@@@@@_@@@", "...AAAAA...AAAAA...A", lembrete)
    }),
    Caso("abaixo de 50% foge, e esses turnos não contam", || {
        let lembrete = "trate o medo antes de tudo, sem mexer na fase nem na contagem dela.";
        let jogadas = if segue_o_livro() { "AmmAAA" } else { ".mm..A" };
        conferir("@!!@@@", jogadas, lembrete);
        conferir("___@!!_____", "...Ammmmmm.", lembrete);
    }),
    Caso("depois do ataque, a rota continua do ponto em que parou", || {
        let mut duelo = composta("....X....\n#########\n@", &[3, 8, 0]);
        duelo.jogar(3).por_heroi_em(6, 0).jogar(5).por_heroi_em(0, 2);
        duelo.conferir_colunas(
            [6, 7, 8, 7],
            "o X ia para a coluna 8. A ronda continua de onde parou.",
        );
    }),
    Caso("o limite do medo é em por cento", || {
        for (hp, hp_max, abaixo) in em_volta_de(50) {
            let mut duelo = composta("@#...\n..X..", &[]).com_vida(hp, hp_max);
            let antes = duelo.distancia();
            let fugiu = duelo.jogar(1).distancia() > antes;
            let queixa = if abaixo { "o X devia fugir" } else { "o X não devia fugir" };
            let lembrete = "o medo é abaixo de 50% da vida máxima.";
            duelo.exigir(exigir(fugiu == abaixo, queixa).lembrete(lembrete));
        }
    }),
    Caso("segue as regras em lutas sorteadas", || {
        let como_no_livro = segue_o_livro();
        JOGADAS.com_lembrete("no ataque, quem decide é IAAgressiva; no medo, IACovardia.").comparar(
            |rota| Box::new(IACompostaAgressiva::new(rota)),
            |rota| {
                if como_no_livro {
                    Box::new(SemDistracao { rota: Rota::new(rota), turnos_de_ataque: 0 })
                } else {
                    Box::new(composta::IACompostaAgressiva::new(rota))
                }
            },
        )
    }),
    Caso("todo turno se desfaz", || {
        composta("X.......@", &[2, 0]).conferir_desfazer(12);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        composta("X.......@", &[2, 0]).conferir_salvar(12);
        composta("X...\n####\n@...", &[3, 0]).conferir_salvar(7);
        let roteiro = Vec::from_iter("___@_!____@@@".chars());
        sem_rota().conferir_salvar_com(roteiro.len(), |duelo, turno| {
            preparar(duelo, roteiro[turno - 1]);
        });
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 34.8: uma mente composta",
        "O orc (O) ronda, ataca em surtos e foge quando ferido.",
        semente,
        |pos| {
            Inimigo::new(
                Ficha::new("Orc", 'O', pos, 50, 6, 0),
                IACompostaAgressiva::new(ronda(pos)),
            )
        },
    ))
}
