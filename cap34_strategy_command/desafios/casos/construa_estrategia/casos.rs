//! As mentes do leitor jogam as mesmas partidas que as da biblioteca.

use std::cell::Cell;
use std::rc::Rc;

use cap12_mapa::Sorte;
use cap34_strategy_command::{AcaoMover, IAAgressiva, IACovardia, IAPassiva, Situacao};
use tutor::{Caso, Conferencia, Desafio, Enganos, em_todos, exigir, valores_iguais};

use super::resposta::*;
use palco::mentes::Lance::{self, Assustar, Curar, Ferir, Nada};
use palco::mentes::{Decisao, Partida, Piloto, Turno};
use palco::{Duelo, Estatua};

#[path = "cenas.rs"]
mod cenas;

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "estrategia 1",
        casos: &[
            Caso("o lobo ataca, persegue ou vaga", || lobo(|| com_ifs(Especie::Lobo))),
            Caso("o zumbi sempre vaga", || zumbi_em_paz(|| com_ifs(Especie::Zumbi))),
        ],
        cena: cenas::ifs,
    },
    Desafio {
        numero: "estrategia 2",
        casos: &[
            Caso("a mente do lobo joga como antes", || lobo(|| de_nascenca(Especie::Lobo))),
            Caso("o zumbi nasce em paz", || zumbi_em_paz(|| de_nascenca(Especie::Zumbi))),
            Caso("o zumbi ferido revida para sempre", zumbi_ferido),
        ],
        cena: cenas::mentes,
    },
    Desafio {
        numero: "estrategia 3",
        casos: &[
            Caso("o medo começa abaixo do limite, em porcentagem", limite_do_medo),
            Caso("o covarde luta, foge e, curado, volta à luta", covarde_em_jogo),
            Caso("outra criatura também encurrala o covarde", covarde_na_multidao),
        ],
        cena: cenas::covarde,
    },
    Desafio {
        numero: "estrategia 4",
        casos: &[
            Caso("o susto troca a mente e guarda a antiga", susto_troca_a_mente),
            Caso("o susto dura os turnos pedidos", duracao_do_susto),
            Caso("um susto no meio de outro recomeça a contagem", dois_sustos),
            Caso("durante o susto, quem decide é o covarde", susto_sem_saida),
        ],
        cena: cenas::susto,
    },
];

fn traduzir(jogada: Jogada, situacao: &Situacao, sorte: &mut Sorte) -> Decisao {
    let acao = match (jogada, situacao.passo_de_fuga()) {
        (Jogada::Atacar, _) => situacao.atacar(),
        (Jogada::Perseguir, _) => situacao.ir_para(situacao.alvo.pos(), sorte),
        (Jogada::Fugir, Some(passo)) => Box::new(AcaoMover::new(situacao.id, passo)),
        (Jogada::Fugir, None) => situacao.aguardar(),
        (Jogada::Vagar, _) => situacao.vagar(),
    };
    Decisao { jogada: format!("{jogada:?}"), estado: String::new(), pista: None, acao }
}

fn com_ifs(especie: Especie) -> Piloto {
    Box::new(move |situacao, _, sorte| {
        traduzir(decidir_com_ifs(especie, situacao), situacao, sorte)
    })
}

fn com_mente(mut mente: Box<dyn Mente>) -> Piloto {
    Box::new(move |situacao, lance, sorte| {
        if let Ferir(_) = lance {
            mente.ao_sofrer_dano();
        }
        traduzir(mente.decidir(situacao), situacao, sorte)
    })
}

fn de_nascenca(especie: Especie) -> Piloto {
    com_mente(criar_mente(especie))
}

fn jogou(turno: &Turno, jogada: Jogada) -> bool {
    turno.decisao.jogada == format!("{jogada:?}")
}

/// Um engano possível em qualquer mente que vá à luta.
fn perseguiu_ao_lado(conferencia: Conferencia, turno: &Turno) -> Conferencia {
    conferencia.engano(
        turno.situacao().ao_lado_do_alvo() && jogou(turno, Jogada::Perseguir),
        "perseguir quem já está ao lado não fere ninguém. Pergunte primeiro se o herói está ao lado.",
    )
}

fn lobo(piloto: fn() -> Piloto) {
    em_todos(Partida::sorteadas(60, 4, &[Nada]), |partida| {
        partida.comparar(IAAgressiva, piloto(), |conferencia, turno| {
            perseguiu_ao_lado(conferencia, turno).engano(
                !turno.situacao().ve_alvo() && jogou(turno, Jogada::Perseguir),
                "o lobo está perseguindo quem ele não vê. Sem ver o herói, ele vaga.",
            )
        })
    });
}

fn zumbi_em_paz(piloto: fn() -> Piloto) {
    em_todos(Partida::sorteadas(40, 4, &[Nada]), |partida| {
        partida.comparar(IAPassiva::new(), piloto(), |conferencia, _| {
            conferencia.lembrete("um zumbi que nunca apanhou só vaga, mesmo ao lado do herói.")
        })
    });
}

fn zumbi_ferido() {
    em_todos(Partida::sorteadas(50, 6, &[Nada, Nada, Ferir(1), Curar(9)]), |partida| {
        partida.comparar(IAPassiva::new(), de_nascenca(Especie::Zumbi), |conferencia, turno| {
            let vagou = jogou(turno, Jogada::Vagar);
            perseguiu_ao_lado(conferencia, turno)
                .engano(
                    vagou && !turno.situacao().ve_alvo(),
                    "ao contrário do lobo, o zumbi ferido persegue mesmo sem ver o herói.",
                )
                .lembrete_se(
                    vagou,
                    "o zumbi não esquece o golpe, que fica anotado em `self.ferida`.",
                )
        })
    });
}

fn limite_do_medo() {
    for limite in [30, 50, 75] {
        // Para cada vida máxima, só os pontos de vida em volta do limite.
        let partidas = [100, 40, 10, 25, 7, 333].into_iter().flat_map(|hp_max| {
            let perto = hp_max * limite / 100;
            (perto - 1..=perto + 1).map(move |hp| Partida {
                hp,
                hp_max,
                ..Partida::desenhada("@.X.", &[])
            })
        });
        em_todos(partidas, |partida| {
            let (mundo, id) = partida.montar(IAAgressiva);
            let Partida { hp, hp_max, .. } = *partida;
            let medo = mundo[id].hp_abaixo_de(limite);
            let jogada = Covarde { limite }.decidir(&Situacao::new(&mundo, id));
            let esperada = if medo { Jogada::Fugir } else { Jogada::Perseguir };
            valores_iguais(jogada, esperada, format_args!("a jogada, com limite {limite}"))
                .engano(
                    limite != 30 && medo && hp_max == 100,
                    "cada covarde tem o seu limite. Use `self.limite`, e não o 30 do exemplo.",
                )
                .engano(
                    hp_max == 100 && hp == limite,
                    "exatamente no limite ainda não há medo. Compare com <, e não com <=.",
                )
                .engano(
                    hp_max != 100 && medo && hp == hp_max * limite / 100,
                    "a divisão de inteiros jogou fora o resto. Multiplique os dois lados por 100.",
                )
                .engano(
                    hp_max != 100 && (hp < limite) != medo,
                    "o limite é uma porcentagem da vida máxima, e não um número de pontos.",
                )
        });
    }
}

fn covarde_em_jogo() {
    let encurralado = |desenho| Partida::desenhada(desenho, &[Ferir(90)]);
    let sorteadas = Partida::sorteadas(50, 6, &[Nada, Ferir(25), Ferir(25), Curar(60)]);
    em_todos(["@X", "@.X", "@X."].map(encurralado).into_iter().chain(sorteadas), |partida| {
        let piloto = com_mente(Box::new(Covarde { limite: 60 }));
        partida.comparar(IACovardia::new(60), piloto, |conferencia, turno| {
            let situacao = turno.situacao();
            let sem_saida = situacao.eu.hp_abaixo_de(60) && situacao.passo_de_fuga().is_none();
            let conferencia = conferencia.lembrete_se(
                sem_saida && situacao.ao_lado_do_alvo(),
                "encurralado e com o herói ao lado, até o covarde ataca.",
            );
            perseguiu_ao_lado(conferencia, turno)
        })
    });
}

fn covarde_na_multidao() {
    let mut duelo = Duelo::new("@XA.", Estatua).com_hp(10);
    let jogada = Covarde { limite: 60 }.decidir(&Situacao::new(duelo.mundo(), duelo.id));
    let lembrete = "o A fecha a saída. Quem diz se há para onde fugir é `passo_de_fuga`.";
    duelo.conferir("a jogada do X, com limite 60", |_| jogada, Jogada::Atacar, lembrete);
}

/// Uma mente que sempre vaga, e conta quantas vezes foi consultada.
struct Espia(Rc<Cell<usize>>);

impl Mente for Espia {
    fn decidir(&mut self, _: &Situacao) -> Jogada {
        self.0.set(self.0.get() + 1);
        Jogada::Vagar
    }
}

fn criatura(mente: Box<dyn Mente>) -> Criatura {
    Criatura { mente, guardada: None, turnos_de_susto: 0 }
}

fn susto_troca_a_mente() {
    em_todos([Partida::desenhada("@.X.", &[Assustar(2)])], |partida| {
        let (mundo, id) = partida.montar(IAAgressiva);
        let mut lobo = criatura(Box::new(Agressiva));
        lobo.assustar(2);
        let jogada = lobo.mente.decidir(&Situacao::new(&mundo, id));
        valores_iguais(jogada, Jogada::Fugir, "o que `mente` decide depois do susto").lembrete(
            "`mente` deve virar um Covarde de limite 101. Com 100, de vida cheia não há medo. Se \
             já é 101, o engano está no passo 3.",
        )?;
        exigir(lobo.guardada.is_some(), "a mente antiga deveria estar em `guardada`")
    });
}

/// Joga os lances com uma [`Espia`]: ela vaga, e o covarde foge.
fn conferir_sustos(partida: &Partida, lembrete: &'static str) -> Conferencia {
    let (mundo, id) = partida.montar(IAAgressiva);
    let consultas = Rc::new(Cell::new(0));
    let mut criatura = criatura(Box::new(Espia(consultas.clone())));
    let (mut obtidas, mut esperadas, mut faltam) = (Vec::new(), Vec::new(), 0);
    for &lance in &partida.lances {
        if let Assustar(turnos) = lance {
            criatura.assustar(turnos);
            faltam = turnos;
        }
        obtidas.push(criatura.jogar(&Situacao::new(&mundo, id)));
        esperadas.push(if faltam > 0 { Jogada::Fugir } else { Jogada::Vagar });
        faltam = faltam.saturating_sub(1);
    }
    valores_iguais(&obtidas, &esperadas, "as jogadas de uma criatura cuja mente só vaga")
        .lembrete(lembrete)?;
    let calmas = esperadas.iter().filter(|&&jogada| jogada == Jogada::Vagar).count();
    valores_iguais(consultas.get(), calmas, "quantas vezes a mente original foi consultada")
}

/// Os `lances`, e depois turnos de sobra para qualquer susto passar.
fn com_folga(lances: &[Lance]) -> Partida {
    Partida::desenhada("@.X.", &[lances, &[Nada; 6]].concat())
}

fn duracao_do_susto() {
    em_todos((1..=4).map(|turnos| com_folga(&[Nada, Assustar(turnos)])), |partida| {
        conferir_sustos(
            partida,
            "o susto dura exatamente os turnos pedidos. Decida primeiro, desconte o turno \
                depois e, ao chegar a zero, devolva a mente guardada.",
        )
    });
}

fn dois_sustos() {
    let partidas =
        [(1, 0, 1), (3, 0, 1), (2, 0, 3), (3, 1, 2), (1, 3, 2)].map(|(um, pausa, outro)| {
            com_folga(&[vec![Assustar(um)], vec![Nada; pausa], vec![Assustar(outro)]].concat())
        });
    em_todos(partidas, |partida| {
        conferir_sustos(
            partida,
            "o segundo susto recomeça a contagem, e a mente guardada continua sendo a original.",
        )
    });
}

fn susto_sem_saida() {
    em_todos([Partida::desenhada("@X", &[Assustar(2)])], |partida| {
        let (mundo, id) = partida.montar(IAAgressiva);
        let mut zumbi = criatura(Box::new(Passiva { ferida: false }));
        zumbi.assustar(2);
        valores_iguais(zumbi.jogar(&Situacao::new(&mundo, id)), Jogada::Atacar, "a jogada")
            .lembrete("o covarde encurralado ataca. Devolva o que `self.mente` decidir.")
    });
}
