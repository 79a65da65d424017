//! Como o custo de um turno, com o seu quadro, cresce com o mapa, as criaturas e o tempo.

use cap12_mapa::terminal::{Aplicativo, Tecla};
use cap12_mapa::{Direcao, MapaMasmorra, Planta, Pos, Retangulo, Sorte, Tile};
use jogo_final::Preparo;

use crate::medida::{Razoes, memoria_em_kib, revezar};
use crate::sessao::{Sessao, adulterada, blindar};

const TURNOS_POR_LOTE: usize = 200;
const BLINDAGEM: i32 = 1_000_000;

pub fn medir() -> Razoes {
    let mut longa = salao(200, 20);
    for (turnos, total) in [(10_000, "10.000"), (90_000, "100.000")] {
        ir_e_vir(&mut longa, turnos);
        let memoria = memoria_em_kib("VmRSS")
            .map_or("só se mede no Linux".into(), |kib| format!("{kib} KiB"));
        println!("Memória depois de {total} turnos: {memoria}");
    }
    assert!(longa.tela.to_string().contains("Turno 1000"), "a partida parou:\n{}", longa.tela);

    let mut lotes = [salao(200, 20), salao(2000, 20), salao(200, 200)]
        .map(|mut sessao| move || ir_e_vir(&mut sessao, TURNOS_POR_LOTE));
    let tempos = revezar(&mut lotes.each_mut().map(|lote| lote as &mut dyn FnMut()));
    let por_turno = |indice: usize| tempos[indice] / TURNOS_POR_LOTE as f64;
    println!("Um turno com o seu quadro, em 200×200 e com 20 criaturas: {:.0} µs", por_turno(0));
    println!("Em 2000×2000: {:.0} µs ({:.2}×)", por_turno(1), tempos[1] / tempos[0]);
    println!("Com 200 criaturas: {:.0} µs ({:.2}×)", por_turno(2), tempos[2] / tempos[0]);
    Vec::new()
}

/// Um salão de colunas com criaturas em volta do herói. Ninguém morre, e assim a carga é constante.
fn salao(lado: i32, criaturas: usize) -> Sessao {
    let mut mapa = MapaMasmorra::new(lado, lado, Tile::Chao);
    for pos in mapa.area().posicoes().filter(|pos| pos.x % 4 == 0 && pos.y % 4 == 0) {
        mapa.definir_tile(pos, Tile::Parede);
    }
    let mut planta = Planta::new(mapa, Pos::new(101, 101));
    let serve = |&pos: &Pos| planta.mapa.eh_passavel(pos) && pos != planta.inicio;
    let mut casas: Vec<Pos> =
        Retangulo::ao_redor(planta.inicio, 25).posicoes().filter(serve).collect();
    Sorte::new(1).embaralhar(&mut casas);
    planta.criaturas = "ZGLESOTMF".chars().cycle().zip(casas).take(criaturas).collect();

    let mut preparo = Preparo::new(1);
    preparo.planta = Some(planta);
    let partida = adulterada(preparo, |elenco| {
        blindar(&mut elenco["heroi"], BLINDAGEM);
        for inimigo in elenco["inimigos"].as_array_mut().expect("é uma lista") {
            blindar(&mut inimigo["ficha"], BLINDAGEM);
        }
    });
    Sessao::new(partida, None)
}

fn ir_e_vir(sessao: &mut Sessao, turnos: usize) {
    for direcao in [Direcao::Leste, Direcao::Oeste].into_iter().cycle().take(turnos) {
        sessao.apertar(Tecla::Seta(direcao));
        sessao.jogo.avancar(1.0); // se o tempo não passa, os lampejos dos golpes se acumulam
    }
}
