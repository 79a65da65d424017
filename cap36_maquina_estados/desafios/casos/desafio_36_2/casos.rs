//! Os casos e a cena do desafio 36.2.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, EstrategiaIa, Ficha, Golpe, Inimigo, Situacao};
use cap36_maquina_estados::solucoes::troll;
use cap36_maquina_estados::{MaquinaEstados, Transicao};
use serde::{Deserialize, Serialize};
use tutor::{Caso, Cena, Desafio};

use super::resposta::{IATroll, Regenerando};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.2", casos: CASOS, cena };

fn troll(hp: i32) -> Duelo {
    Duelo::new(EM_U, IATroll::new(Vec::new())).com_hp(hp)
}

fn regenerando(desenho: &str, hp: i32) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(Regenerando::new())).com_hp(hp)
}

/// Joga um turno para cada letra: `R` se o troll deve estar se regenerando, `-` se não.
fn conferir_curas(duelo: &mut Duelo, turnos: &str) {
    duelo.conferir_turnos(
        "se o estado é \"Regenerando\"",
        |duelo| duelo.estado() == "Regenerando",
        turnos.chars().map(|letra| letra == 'R'),
        "toda cura dura 8 turnos. A espera, se há uma, dura sempre 10, contando o da saída. Quem já \
         se regenera não entra de novo no estado, ou a conta recomeça.",
    );
}

/// No livro, não há espera entre duas curas. A resposta pode segui-lo, desde que o siga sempre.
fn segue_o_livro() -> bool {
    // São 8 turnos de cura, o da saída, e mais um.
    troll(1).jogar(10).estado() == "Regenerando"
}

/// O modelo para a resposta que segue o livro.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct SemEspera {
    maquina: MaquinaEstados,
}

#[typetag::serde(name = "casos.36.2.sem_espera")]
impl EstrategiaIa for SemEspera {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.eu.hp_abaixo_de(30) && !self.maquina.esta_em::<troll::Regenerando>() {
            self.maquina.mudar(Transicao::para(troll::Regenerando::new(), "muito ferido"));
        }
        self.maquina.decidir(situacao, sorte)
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        self.maquina.ao_sofrer_dano(golpe);
    }

    fn estado(&self) -> String {
        self.maquina.estado()
    }
}

const CASOS: &[Caso] = &[
    Caso("parado, cura 2 por turno durante 8 turnos, e depois fica Alerta", || {
        let lembrete = "são 8 curas de 2 pontos. O nono turno já é de `Alerta`, que não cura.";
        regenerando("@X.", 10)
            .conferir_turnos(
                "a vida",
                |duelo| duelo.eu().hp,
                [12, 14, 16, 18, 20, 22, 24, 26, 26],
                lembrete,
            )
            .conferir_estado("Alerta", lembrete)
            .conferir("a coluna do X", |duelo| duelo.casa().0, 1, "a única ação é `AcaoCurar`.")
            .conferir(
                "o dano total no herói",
                Duelo::dano_no_heroi,
                0,
                "a única ação é `AcaoCurar`.",
            );
    }),
    Caso("a cura não passa do máximo", || {
        regenerando(EM_U, 97).jogar(3).conferir_vida(100, "`AcaoCurar` já para no máximo.");
    }),
    Caso("com saúde, o troll é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(30, IATroll::new)
    }),
    Caso("o troll entra abaixo de 30%, e já se cura", || {
        for (hp, hp_max, abaixo) in em_volta_de(30) {
            let (estado, cura) = if abaixo { ("Regenerando", 2) } else { ("Patrulhando", 0) };
            troll(hp)
                .com_vida(hp + 1, hp_max)
                .ferir(1)
                .conferir_estados(estado, LIMITE_DE_VIDA)
                .conferir_vida(hp + cura, "a cura é de 2 pontos, já no turno em que ele entra.");
        }
    }),
    Caso("o dano interrompe a cura", || {
        let lembrete = "`IATroll` repassa `ao_sofrer_dano` à máquina; o estado anota o golpe, e pede \
            `Alerta` no `atualizar` seguinte.";
        troll(10)
            .jogar(2)
            .ferir(1)
            .conferir_estados("Alerta", lembrete)
            .conferir_vida(13, lembrete);
    }),
    Caso("depois de sair, espera 10 turnos para voltar, ou volta logo, como no livro", || {
        if segue_o_livro() {
            conferir_curas(&mut troll(1), "RRRRRRRR-RRRRRRRR--");
            conferir_curas(troll(10).jogar(1).ferir(1), "-RRRRRRRR-R");
            return;
        }
        conferir_curas(&mut troll(1), "RRRRRRRR----------RR");
        conferir_curas(troll(10).jogar(1).ferir(1), "----------RRRRRRRR-");
    }),
    Caso("a segunda cura e a segunda espera duram o mesmo que as primeiras", || {
        let ciclo = if segue_o_livro() { "RRRRRRRR-" } else { "RRRRRRRR----------" };
        conferir_curas(&mut troll(1).com_vida(1, 500), &(ciclo.repeat(2) + "RR"));
    }),
    Caso("segue as regras em lutas sorteadas", || {
        let como_no_livro = segue_o_livro();
        RONDAS.com_lembrete("fora da cura, ele é a mesma máquina, com a mesma rota.").comparar(
            |rota| Box::new(IATroll::new(rota)),
            |rota| {
                if como_no_livro {
                    Box::new(SemEspera { maquina: MaquinaEstados::patrulha(rota) })
                } else {
                    Box::new(troll::IATroll::new(rota))
                }
            },
        )
    }),
    Caso("todo turno se desfaz", || {
        regenerando(EM_U, 97).conferir_desfazer(3);
        troll(5).conferir_desfazer(20);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        regenerando(EM_U, 97).conferir_salvar(3);
        troll(5).conferir_salvar(20);
        troll(5).jogar(2).ferir(1).conferir_salvar(12);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.2: regenerando",
        "Fira o troll (T) até ele parar. Deixe-o se curar, ou interrompa.",
        semente,
        |pos| Inimigo::new(Ficha::new("Troll", 'T', pos, 60, 4, 0), IATroll::new(ronda(pos))),
    ))
}
