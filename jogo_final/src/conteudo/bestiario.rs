//! As criaturas. Os números são os do primeiro andar; a fábrica os aumenta a cada descida.

use cap12_mapa::Cor;
use cap34_strategy_command::solucoes::mago::IAMago;
use cap34_strategy_command::solucoes::suicida::IASuicida;
use cap34_strategy_command::{IACovardia, IAPassiva, IAPatrulha};
use cap36_maquina_estados::MaquinaEstados;
use cap36_maquina_estados::solucoes::furia::BossEmFuria;
use cap36_maquina_estados::solucoes::imprevisivel::BossImprevisivel;
use cap36_maquina_estados::solucoes::salto::{CHANCE_PADRAO, IASaltadora};
use cap36_maquina_estados::solucoes::{lobo::maquina_do_lobo, troll::IATroll};

use super::itens::*;
use super::mentes::{Aranha, FaseDoDragao, IAFlanqueadora, Rainha, com_cajado, magia_do_mago, rei};
use crate::regras::Temperamento::*;
use crate::regras::{Ataque, Especie, Genero};

pub const REI: char = 'K';
pub const DRAGAO: char = 'D';
/// As letras de A a Z que não usamos são dos leitores.
pub const RAINHA: char = 'Â';

pub const ESPECIES: &[Especie] = &[
    Especie {
        letra: 'Z',
        nome: "zumbi",
        descricao: "Vaga em paz, e só revida se for ferido.",
        cor: Cor::Verde,
        hp: 15,
        ataque: 2,
        temperamento: Pacifica,
        espolio: &[(POCAO, 10)],
        mente: |_| Box::new(IAPassiva::new()),
        ..Especie::COMUM
    },
    Especie {
        letra: 'G',
        nome: "goblin",
        descricao: "Muito ferido, foge, e só luta encurralado.",
        cor: Cor::Verde,
        hp: 14,
        ataque: 6,
        xp: 20,
        sono: 100,
        ouro: 80,
        espolio: &[(FACA, 15), (ADAGA, 8)],
        mente: |_| Box::new(IACovardia::default()),
        ..Especie::COMUM
    },
    Especie {
        letra: 'A',
        nome: "aranha",
        genero: Genero::Feminino,
        descricao: "Arma o bote um turno antes. Saia da casa marcada.",
        cor: Cor::Magenta,
        hp: 16,
        ataque: 4,
        xp: 25,
        sono: 50,
        ouro: 20,
        espolio: &[(SONO, 15)],
        mente: |_| Box::new(MaquinaEstados::new(Aranha::default())),
        ..Especie::COMUM
    },
    Especie {
        letra: 'L',
        nome: "lobo",
        descricao: "Para e fareja a 5 casas; a 3, parte para cima.",
        hp: 25,
        ataque: 9,
        defesa: 1,
        xp: 30,
        sono: 40,
        ouro: 0,
        espolio: &[(COURO, 8)],
        mente: |berco| Box::new(maquina_do_lobo(berco.ronda())),
        ..Especie::COMUM
    },
    Especie {
        letra: 'S',
        nome: "sapo",
        descricao: "Persegue aos saltos, e volta para onde estava.",
        cor: Cor::Ciano,
        hp: 18,
        ataque: 5,
        xp: 25,
        sono: 30,
        espolio: &[(POCAO, 10)],
        mente: |berco| Box::new(IASaltadora::new(berco.ronda(), CHANCE_PADRAO)),
        ..Especie::COMUM
    },
    Especie {
        letra: 'E',
        nome: "esqueleto",
        descricao: "Nunca dorme. Depois que nota você, nunca desiste.",
        cor: Cor::Azul,
        hp: 30,
        ataque: 8,
        defesa: 2,
        xp: 50,
        temperamento: Teimosa,
        ouro: 70,
        espolio: &[(LANCA, 8)],
        mente: |berco| Box::new(IAPatrulha::new(berco.ronda())),
        ..Especie::COMUM
    },
    Especie {
        letra: 'B',
        nome: "bombardeiro",
        descricao: "Explode se começa o turno ao seu lado. Mate-o antes.",
        cor: Cor::Vermelho,
        hp: 5,
        ataque: 16,
        fere_com: Ataque::Explosao,
        xp: 30,
        sono: 100,
        temperamento: Teimosa,
        espolio: &[(FOGO, 12)],
        mente: |berco| Box::new(IASuicida::new(berco.ficha.arma)),
        ..Especie::COMUM
    },
    Especie {
        letra: 'M',
        nome: "mago",
        descricao: "Fere de longe e recua. Sem mana ou sem luz, usa o cajado.",
        cor: Cor::Magenta,
        hp: 7,
        ataque: 6,
        fere_com: Ataque::Magia,
        mana: 40,
        xp: 60,
        sono: 70,
        espolio: &[(CONFUSAO, 20), (FUGA, 15)],
        mente: |berco| com_cajado(IAMago::new(magia_do_mago(berco))),
        ..Especie::COMUM
    },
    Especie {
        letra: 'F',
        nome: "fantasma",
        descricao: "Dá a volta pelo escuro para pegar você de surpresa.",
        cor: Cor::Ciano,
        hp: 30,
        ataque: 10,
        defesa: 1,
        xp: 55,
        sono: 100,
        temperamento: Astuta,
        mente: |_| Box::new(IAFlanqueadora),
        ..Especie::COMUM
    },
    Especie {
        letra: 'T',
        nome: "troll",
        descricao: "Muito ferido, para e se regenera; um golpe interrompe.",
        cor: Cor::Verde,
        hp: 60,
        ataque: 11,
        defesa: 2,
        xp: 100,
        sono: 80,
        espolio: &[(FOGO, 15)],
        mente: |berco| Box::new(IATroll::new(berco.ronda())),
        ..Especie::COMUM
    },
    Especie {
        letra: 'O',
        nome: "orc",
        descricao: "Bate forte, mas hesita um turno ao ver você.",
        cor: Cor::Vermelho,
        hp: 48,
        ataque: 14,
        xp: 75,
        sono: 80,
        ouro: 90,
        espolio: &[(CONFUSAO, 12), (MACHADO_DE_GUERRA, 3)],
        mente: |berco| Box::new(MaquinaEstados::patrulha(berco.ronda())),
        ..Especie::COMUM
    },
    Especie {
        letra: 'R',
        nome: "rato",
        descricao: "Morde pouco, mas fecha a casa por onde você fugiria.",
        cor: Cor::Cinza,
        hp: 1,
        ataque: 3,
        xp: 5,
        temperamento: Teimosa,
        ..Especie::COMUM
    },
    Especie {
        letra: 'N',
        nome: "bruxa",
        genero: Genero::Feminino,
        descricao: "Sorteia o que fazer: ataca, foge, se escuda, chama ratos.",
        cor: Cor::Azul,
        hp: 16,
        ataque: 5,
        xp: 70,
        temperamento: Teimosa,
        mente: |berco| Box::new(BossImprevisivel::new(berco.lacaio('R'))),
        ..Especie::COMUM
    },
    Especie {
        letra: DRAGAO,
        nome: "dragão",
        descricao: "Marca onde vai atacar. Se erra, fica sem fôlego.",
        cor: Cor::Vermelho,
        hp: 210,
        ataque: 20,
        defesa: 3,
        xp: 300,
        sono: 100,
        temperamento: Astuta,
        chefe: true,
        ouro: 100,
        espolio: &[(ELIXIR, 100), (COTA, 30)],
        mente: |_| Box::new(MaquinaEstados::new(FaseDoDragao::default())),
        ..Especie::COMUM
    },
    Especie {
        letra: REI,
        nome: "Rei da Masmorra",
        descricao: "Marca onde vai atacar. Ferido, chama a corte.",
        cor: Cor::Magenta,
        hp: 480,
        ataque: 28,
        defesa: 2,
        xp: 500,
        sono: 100,
        temperamento: Astuta,
        chefe: true,
        mente: |berco| rei(berco, BossEmFuria::new()),
        ..Especie::COMUM
    },
    Especie {
        letra: RAINHA,
        nome: "rainha",
        genero: Genero::Feminino,
        descricao: "Marca onde vai atacar, e tece onde você fugiria.",
        cor: Cor::Magenta,
        hp: 190,
        ataque: 21,
        defesa: 2,
        xp: 300,
        sono: 100,
        temperamento: Astuta,
        chefe: true,
        ouro: 100,
        mente: |_| Box::new(MaquinaEstados::new(Rainha::default())),
        ..Especie::COMUM
    },
];
