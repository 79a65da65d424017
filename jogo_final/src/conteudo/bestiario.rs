//! As criaturas. Os números são os do primeiro andar; a fábrica os aumenta a cada descida.

use cap12_mapa::{Cor, Pos};
use cap34_strategy_command::solucoes::suicida::IASuicida;
use cap34_strategy_command::solucoes::{magia::Magia, mago::IAMago};
use cap34_strategy_command::*;
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::salto::{CHANCE_PADRAO, IASaltadora};
use cap36_maquina_estados::solucoes::{lobo::maquina_do_lobo, troll::IATroll};

use super::flanqueador::IAFlanqueadora;
use super::rei::FaseDoRei;
use crate::regras::{Berco, Especie, Mente};

pub const ESPECIES: &[Especie] = &[
    Especie {
        letra: 'Z',
        nome: "zumbi",
        descricao: "Vaga em paz, e só revida se for ferido.",
        cor: Cor::Verde,
        hp: 15,
        ataque: 2,
        fura_defesa: false,
        defesa: 0,
        mana: 0,
        xp: 15,
        andares: Some(1..=2),
        mente: |_| Box::new(IAPassiva::new()),
    },
    Especie {
        letra: 'G',
        nome: "goblin",
        descricao: "Valente até se ferir; aí foge, e só luta encurralado.",
        cor: Cor::Verde,
        hp: 14,
        ataque: 6,
        fura_defesa: false,
        defesa: 0,
        mana: 0,
        xp: 20,
        andares: Some(1..=2),
        mente: |_| dormindo(IACovardia::default()),
    },
    Especie {
        letra: 'L',
        nome: "lobo",
        descricao: "Para e fareja a 5 casas; a 3, parte para cima.",
        cor: Cor::Laranja,
        hp: 25,
        ataque: 7,
        fura_defesa: false,
        defesa: 1,
        mana: 0,
        xp: 30,
        andares: Some(2..=3),
        mente: |berco| Box::new(maquina_do_lobo(ronda(berco))),
    },
    Especie {
        letra: 'S',
        nome: "sapo",
        descricao: "Persegue aos saltos, e volta para onde estava.",
        cor: Cor::Ciano,
        hp: 18,
        ataque: 5,
        fura_defesa: false,
        defesa: 0,
        mana: 0,
        xp: 25,
        andares: Some(1..=3),
        mente: |berco| Box::new(IASaltadora::new(ronda(berco), CHANCE_PADRAO)),
    },
    Especie {
        letra: 'E',
        nome: "esqueleto",
        descricao: "Faz a ronda. Depois que vê você, nunca desiste.",
        cor: Cor::Azul,
        hp: 30,
        ataque: 6,
        fura_defesa: false,
        defesa: 2,
        mana: 0,
        xp: 50,
        andares: Some(2..=4),
        mente: |berco| Box::new(IAPatrulha::new(ronda(berco))),
    },
    Especie {
        letra: 'B',
        nome: "bombardeiro",
        descricao: "Explode um turno depois de encostar, num raio de 3. Mate-o antes.",
        cor: Cor::Vermelho,
        hp: 5,
        ataque: 16,
        fura_defesa: true,
        defesa: 0,
        mana: 0,
        xp: 30,
        andares: Some(2..=5),
        mente: |berco| dormindo(IASuicida::new(berco.ficha.arma)),
    },
    Especie {
        letra: 'M',
        nome: "mago",
        descricao: "Fere de longe, através da armadura, e recua. Atire algo nele.",
        cor: Cor::Magenta,
        hp: 7,
        ataque: 6,
        fura_defesa: true,
        defesa: 0,
        mana: 40,
        xp: 60,
        andares: Some(3..=5),
        mente: |berco| {
            dormindo(IAMago::new(Magia { custo: 10, dano: berco.ficha.arma, alcance: 6 }))
        },
    },
    Especie {
        letra: 'F',
        nome: "fantasma",
        descricao: "Dá a volta pelo escuro para pegar você de surpresa.",
        cor: Cor::Ciano,
        hp: 26,
        ataque: 8,
        fura_defesa: false,
        defesa: 1,
        mana: 0,
        xp: 55,
        andares: Some(3..=5),
        mente: |_| dormindo(IAFlanqueadora),
    },
    Especie {
        letra: 'T',
        nome: "troll",
        descricao: "Muito ferido, para e se regenera; um golpe interrompe.",
        cor: Cor::Verde,
        hp: 60,
        ataque: 9,
        fura_defesa: false,
        defesa: 2,
        mana: 0,
        xp: 100,
        andares: Some(4..=5),
        mente: |berco| Box::new(IATroll::new(ronda(berco))),
    },
    Especie {
        letra: 'O',
        nome: "orc",
        descricao: "Bate forte, mas hesita um turno ao ver você, e perde o rastro.",
        cor: Cor::Vermelho,
        hp: 48,
        ataque: 11,
        fura_defesa: false,
        defesa: 0,
        mana: 0,
        xp: 75,
        andares: Some(3..=5),
        mente: |berco| Box::new(MaquinaEstados::patrulha(ronda(berco))),
    },
    Especie {
        letra: 'D',
        nome: "dragão",
        descricao: "Guarda a escada. Recua quando ferido, e volta desesperado.",
        cor: Cor::Vermelho,
        hp: 140,
        ataque: 17,
        fura_defesa: false,
        defesa: 3,
        mana: 0,
        xp: 300,
        andares: None,
        mente: |_| dormindo(BossComFases::new()),
    },
    Especie {
        letra: 'K',
        nome: "Rei da Masmorra",
        descricao: "Ferido, chama a guarda e bate até 75% mais forte.",
        cor: Cor::Magenta,
        hp: 150,
        ataque: 12,
        fura_defesa: false,
        defesa: 2,
        mana: 0,
        xp: 500,
        andares: None,
        mente: |berco| {
            let guarda = berco.fabrica.criar('E', berco.ficha.pos(), berco.mapa);
            dormindo(MaquinaEstados::new(FaseDoRei::new(guarda)))
        },
    },
];

fn dormindo(mente: impl EstrategiaIa) -> Mente {
    Box::new(IAAdormecida::new(Box::new(mente)))
}

fn ronda(berco: &Berco) -> Vec<Pos> {
    Rota::vaivem(berco.mapa, berco.ficha.pos(), 5)
}
