//! Os casos e a cena do desafio 36.4.

use std::collections::BTreeSet;

use cap34_strategy_command::{Ficha, Inimigo};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::salto;
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{CHANCE_PADRAO, IASaltadora, SaltoEspecial};
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.4", casos: CASOS, cena };

fn salto(desenho: &str, semente: u64) -> Duelo {
    Duelo::new(desenho, MaquinaEstados::new(SaltoEspecial::new())).com_semente(semente)
}

fn saltadora(desenho: &str, chance: i32, semente: u64) -> Duelo {
    Duelo::new(desenho, IASaltadora::new(Vec::new(), chance)).com_semente(semente)
}

const CASOS: &[Caso] = &[
    Caso("salta para qualquer casa livre a até 3 casas", || {
        let desenho = "..@.X#...\n....A....\n.........";
        let pousos = BTreeSet::from_iter(
            (0..250).map(|semente| salto(desenho, semente).jogar(1).eu().pos()),
        );
        let inicio = salto(desenho, 0);
        let obtido = inicio
            .mundo()
            .mapa()
            .area()
            .desenho(|pos| if pousos.contains(&pos) { '*' } else { '.' });
        mesmo_desenho(
            obtido,
            ".*.*..**.\n..**.**..\n...***...",
            format!("os pousos (*), em 250 sementes, de\n{desenho}\n"),
        );
    }),
    Caso("volta no segundo turno, e no terceiro persegue", || {
        let mut duelo = salto("@....X...", 1);
        igual(estados(&mut duelo, 2), "SaltoEspecial SaltoEspecial", "os estados");
        igual(
            (duelo.casa(), duelo.jogar(1).estado().as_str()),
            ((5, 0), "Perseguindo"),
            "(casa depois da volta, estado seguinte)",
        );
    }),
    Caso("sem casa livre não salta, e com a origem ocupada não volta", || {
        igual(
            salto("@X#", 1).acompanhar(2, Duelo::casa),
            [(1, 0); 2],
            "as casas, sem ter para onde saltar",
        );
        let mut duelo = salto("@X#.", 1);
        igual(
            duelo.jogar(1).por_heroi_em(1, 0).jogar(1).casa(),
            (3, 0),
            "a casa, com o herói na origem",
        );
    }),
    Caso("com chance 0, é a máquina do capítulo", || {
        conferir_que_eh_a_maquina(1, |rota| IASaltadora::new(rota, 0))
    }),
    Caso("com chance 100, salta sempre que continuaria perseguindo", || {
        igual(
            estados(&mut saltadora("@......X", 100, 1), 6),
            "Alerta Perseguindo SaltoEspecial SaltoEspecial Perseguindo SaltoEspecial",
            "os estados",
        );
        igual(
            estados(&mut saltadora("@.X", 100, 1), 4),
            "Alerta Perseguindo Atacando Atacando",
            "os estados, vindo de 2 casas",
        );
    }),
    Caso("com chance 25, salta perto de uma vez em quatro", || {
        let saltos = (0..400)
            .filter(|&semente| {
                saltadora("@......X", 25, semente).jogar(3).estado() == "SaltoEspecial"
            })
            .count();
        assert!((60..=140).contains(&saltos), "saltou em {saltos} de 400 oportunidades");
    }),
    Caso("salta para todos os lados", || {
        let desenho = "@........\n".to_owned()
            + &".........\n".repeat(3)
            + "....X....\n"
            + &".........\n".repeat(4);
        let inicio = salto(&desenho, 0);
        let pousos = BTreeSet::from_iter(
            (0..300).map(|semente| salto(&desenho, semente).jogar(1).eu().pos()),
        );
        let area = inicio.mundo().mapa().area();
        let marcar = |pousa: bool| if pousa { '*' } else { '.' };
        mesmo_desenho(
            area.desenho(|pos| marcar(pousos.contains(&pos))),
            area.desenho(|pos| marcar((1..=3).contains(&pos.distancia(inicio.eu().pos())))),
            "os pousos (*), em 300 sementes, saindo do centro de um salão",
        );
    }),
    Caso("com chance 100, segue as regras em lutas sorteadas", || {
        RONDAS.comparar(
            |rota| Box::new(IASaltadora::new(rota, 100)),
            |rota| Box::new(salto::IASaltadora::new(rota, 100)),
        )
    }),
    Caso("todo turno se desfaz", || {
        saltadora("@......X", 100, 1).conferir_desfazer(8);
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        saltadora("@......X", 100, 1).conferir_salvar(8);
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
