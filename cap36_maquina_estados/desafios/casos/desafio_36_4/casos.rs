//! Os casos e a cena do desafio 36.4.

use std::collections::BTreeSet;

use cap12_mapa::Pos;
use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::salto;
use tutor::{Caso, Cena, Desafio, Enganos, desenhos_iguais, exigir, no_cenario};

use super::resposta::{CHANCE_PADRAO, IASaltadora, SaltoEspecial};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.4", casos: CASOS, cena };

fn salto(desenho: &str, semente: u64) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(SaltoEspecial::new())).com_semente(semente)
}

fn saltadora(desenho: &str, chance: i32, semente: u64) -> Duelo {
    Duelo::new(desenho, IASaltadora::new(Vec::new(), chance))
        .com_semente(semente)
        .com_legenda(format!("A chance de saltar é de {chance}%."))
}

/// Exige que, em 300 saltos, saiam todas as casas livres a até 3 casas, e só elas.
fn conferir_pousos(desenho: &str) {
    no_cenario(format!("300 saltos do X; A é outra criatura\n{desenho}"), || {
        let pousos = BTreeSet::from_iter(
            (0..300).map(|semente| salto(desenho, semente).jogar(1).eu().pos()),
        );
        let inicio = salto(desenho, 0);
        let (mundo, origem) = (inicio.mundo(), inicio.eu().pos());
        let serve = |pos: Pos| pos.distancia(origem) <= 3 && mundo.esta_livre(pos);
        let marcar = |pousa: bool| if pousa { '*' } else { '.' };
        desenhos_iguais(
            mundo.mapa().area().desenho(|pos| marcar(pousos.contains(&pos))),
            mundo.mapa().area().desenho(|pos| marcar(serve(pos))),
            "os pousos (*)",
        )
        .engano(
            pousos.contains(&origem),
            "ele ficou no lugar: sorteie só entre as casas em que `esta_livre`.",
        )
        .lembrete_se(
            !pousos.iter().copied().all(serve),
            "a distância é a de Manhattan, e vai até 3.",
        )
        .lembrete("junte todas as casas que servem, mesmo atrás de paredes, e sorteie uma.")
    });
}

const LONGE: &str = "@......X";

const CASOS: &[Caso] = &[
    Caso("salta para qualquer casa livre a até 3 casas", || {
        conferir_pousos("..@.X#...\n....A....\n.........")
    }),
    Caso("volta no segundo turno, e no terceiro persegue", || {
        let lembrete = "são dois turnos, a ida e a volta. Só então `atualizar` pede `Perseguindo`.";
        salto("@....X...", 1)
            .conferir_estados("SaltoEspecial", lembrete)
            .conferir_casas(&[(5, 0)], "no segundo turno, ele volta à casa de onde saiu.")
            .conferir_estado("SaltoEspecial", lembrete)
            .conferir_estados("Perseguindo", lembrete);
    }),
    Caso("sem casa livre não salta, e com a origem ocupada não volta", || {
        let lembrete = "sem ter onde pousar, ele fica onde está.";
        salto("@X#", 1).conferir_casas(&[(1, 0); 2], lembrete);
        salto("@X#.", 1).jogar(1).por_heroi_em(1, 0).conferir_casas(&[(3, 0)], lembrete);
    }),
    Caso("mesmo sem casa livre, o salto dura dois turnos", || {
        let lembrete = "o turno da volta conta até para quem não saiu do lugar.";
        salto("@X#", 1).conferir_estados("SaltoEspecial SaltoEspecial Perseguindo", lembrete);
    }),
    Caso("com chance 0, nunca salta", || {
        // Um sorteio errado por um só aparece uma vez em cem, e por isso as lutas são tantas.
        no_cenario(format!("400 lutas de 6 turnos, com chance 0\n{LONGE}"), || {
            let salta = |semente: &u64| {
                estados(&mut saltadora(LONGE, 0, *semente), 6).contains("SaltoEspecial")
            };
            let vezes = (0..400).filter(salta).count();
            exigir(vezes == 0, format!("o X não devia saltar, e saltou em {vezes} das lutas"))
                .engano(
                    vezes <= 30,
                    "o sorteio está errado por um: com chance 0, ainda há um número que faz o X \
                    saltar. `sorte.entre` inclui as duas pontas.",
                )
        })
    }),
    Caso("com chance 0, é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(1, |rota| IASaltadora::new(rota, 0))
    }),
    Caso("com chance 100, salta sempre que continuaria perseguindo", || {
        let lembrete = "só salta quem estava em `Perseguindo` antes de `maquina.atualizar` e \
            continua nele depois. A troca vem antes de `maquina.agir`.";
        saltadora(LONGE, 100, 1).conferir_estados(
            "Alerta Perseguindo SaltoEspecial SaltoEspecial Perseguindo SaltoEspecial",
            lembrete,
        );
        saltadora("@.X", 100, 1).conferir_estados("Alerta Perseguindo Atacando Atacando", lembrete);
    }),
    Caso("a cada turno de perseguição, salta com a chance pedida", || {
        // Com 50%, metade salta no turno 3, e metade dos outros, no 4.
        for (chance, turno, porcento) in [(25, 3, 25), (70, 3, 70), (50, 4, 75)] {
            conferir_chance(
                format!("chance {chance}; o X pode saltar a partir do turno 3\n{LONGE}"),
                &format!("já saltou até o turno {turno}"),
                porcento,
                "há um sorteio, com a chance dada a `new`, em cada turno que serve.",
                |semente| {
                    saltadora(LONGE, chance, semente).jogar(turno).estado() == "SaltoEspecial"
                },
            );
        }
    }),
    Caso("salta para todos os lados", || {
        let tres_linhas = ".........\n".repeat(3);
        conferir_pousos(&format!("@........\n{tres_linhas}....X....\n{tres_linhas}........."));
    }),
    Caso("com chance 100, segue as regras em lutas sorteadas", || {
        RONDAS
            .com_lembrete(
                "fora dos dois turnos do salto, o X joga como a máquina do capítulo, e ainda se \
                lembra da rota e do herói.",
            )
            .comparar(
                |rota| Box::new(IASaltadora::new(rota, 100)),
                |rota| Box::new(salto::IASaltadora::new(rota, 100)),
            )
    }),
    Caso("todo turno se desfaz", || saltadora(LONGE, 100, 1).conferir_desfazer(8)),
    Caso("salva e lida de volta, a mente joga igual", || {
        saltadora(LONGE, 100, 1).conferir_salvar(8)
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.4: o salto",
        "Deixe o sapo (S) ver você, e afaste-se.",
        semente,
        |pos| {
            Inimigo::new(
                Ficha::new("Sapo", 'S', pos, 30, 4, 0),
                IASaltadora::new(ronda(pos), CHANCE_PADRAO),
            )
        },
    ))
}
