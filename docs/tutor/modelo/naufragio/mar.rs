//! O relógio do jogo, que é o ar, e a água que o gasta.

use cap12_mapa::{Cor, Pos, Retangulo};
use cap34_strategy_command::Id;
use jogo_final::Rodada;
use jogo_final::motor::{Contador, Regra, Terreno};

pub const AR: Contador = Contador::new("ar", 300);

pub const RESPIRAR: Regra = Regra {
    nome: "ar",
    explicacao: "cai 1 por turno. Sem ele, você perde 4 HP por turno.",
    painel: Some(|estado| format!("Ar {}", estado.contador(AR))),
    a_cada_turno: Some(|rodada| {
        let na_agua = rodada.terreno_em(rodada.heroi().pos()) == Some(AGUA.nome);
        let gasto = if na_agua { 3 } else { 1 };
        let antes = rodada.contador(AR);
        let agora = (antes - gasto).max(0);
        rodada.definir(AR, agora);
        if antes > 40 && agora <= 40 {
            rodada.avisar("O ar está no fim!");
        }
        if antes == 0 {
            rodada.ferir_com(Id::HEROI, 4, "a falta de ar");
        }
    }),
    ..Regra::COMUM
};

pub const AGUA: Terreno = Terreno {
    nome: "água",
    glifo: '~',
    cor: Cor::Azul,
    descricao: "Nela, o ar cai 3 por turno.",
    custo: 3,
    ..Terreno::COMUM
};

pub const ROMBO: Terreno = Terreno {
    nome: "rombo",
    glifo: '%',
    cor: Cor::Ciano,
    descricao: "O mar entra por ele, e avança uma casa a cada 10 turnos.",
    a_cada_turno: Some(alagar),
    ..AGUA
};

/// Enche de água o anel de casas a que o mar chegou. O anel cresce até 10 casas do rombo.
fn alagar(rodada: &mut Rodada, rombo: Pos) {
    let turnos = rodada.idade_do_terreno(rombo).min(100) as i32;
    let alcance = turnos / 10;
    for pos in Retangulo::ao_redor(rombo, alcance).posicoes() {
        if pos.distancia(rombo) == alcance && rodada.terreno_em(pos).is_none() {
            rodada.por_terreno(pos, AGUA.nome);
        }
    }
}
