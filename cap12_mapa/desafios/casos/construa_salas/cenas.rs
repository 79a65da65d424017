//! O que `cargo desafios jogar salas` mostra em cada passo.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::terminal::Tecla;
use cap12_mapa::*;
use tutor::{Cena, Tabuleiro, cena};

use super::cenarios::*;
use super::resposta;

const MAPA: Tamanho = Tamanho::new(80, 20);
const MOVER: (&str, &str) = ("wasd", "move");
const SORTEAR: (&str, &str) = ("n", "sorteia de novo");

/// As teclas movem um cursor e trocam a semente. Cada quadro chama de novo o código do leitor.
struct Controles {
    cursor: Pos,
    semente: u64,
}

fn montar(
    titulo: &'static str,
    explicacao: &'static str,
    teclas: &[(&'static str, &'static str)],
    semente: u64,
    desenhar: fn(&Controles, &mut TelaAscii),
) -> Cena {
    let reagir = |controles: &mut Controles, tecla: Tecla| {
        let adiante = tecla.direcao().map(|direcao| controles.cursor.vizinha(direcao));
        if let Some(pos) = adiante.filter(|&pos| MAPA.area().contem(pos)) {
            controles.cursor = pos;
        } else if tecla.letra() == Some('n') {
            controles.semente = controles.semente.wrapping_add(1);
        }
    };
    let estado = Controles { cursor: Pos::new(42, 7), semente };
    cena(Tabuleiro { titulo, explicacao, teclas: teclas.to_vec(), estado, reagir, desenhar })
}

/// O mapa, com um `!` em cada casa `errada`, e uma legenda embaixo.
fn mostrar(tela: &mut TelaAscii, mapa: &MapaMasmorra, errada: impl Fn(Pos) -> bool, legenda: &str) {
    for pos in MAPA.area().posicoes() {
        match mapa.tile_em(pos) {
            _ if errada(pos) => tela.desenhar_char(pos, '!', Cor::Vermelho.negrito()),
            Tile::Parede => tela.desenhar_char(pos, '#', Cor::Cinza),
            tile => tela.desenhar_char(pos, tile.glifo(), Cor::do_tile(tile).negrito()),
        };
    }
    tela.desenhar_string(Pos::new(0, MAPA.altura), legenda, Cor::Padrao);
}

pub fn sala(semente: u64) -> Cena {
    let explicacao = "Um ! é uma casa que você cavou a mais, ou deixou de cavar.";
    montar("uma sala na rocha", explicacao, &[MOVER, SORTEAR], semente, |controles, tela| {
        let (Pos { x, y }, mut sorte) = (controles.cursor, Sorte::new(controles.semente));
        let sala = Retangulo::new(x, y, sorte.entre(8, 16), sorte.entre(3, 7));
        let mut mapa = rocha(MAPA);
        resposta::cavar_sala(&mut mapa, sala);
        let legenda = format!("{sala:?}   ! casa errada");
        mostrar(tela, &mapa, |pos| mapa.eh_passavel(pos) != sala.contem(pos), &legenda);
    })
}

pub fn encontro(semente: u64) -> Cena {
    let explicacao = "Mova a sala B. Ela se encosta em A quando pisa na margem, que é pontilhada.";
    montar("perto demais?", explicacao, &[MOVER], semente, |controles, tela| {
        let Pos { x, y } = controles.cursor;
        let (a, b, margem) = (Retangulo::new(28, 7, 12, 5), Retangulo::new(x, y, 8, 4), 2);
        let encostam = resposta::se_encostam(a, b, margem);
        let (salas, cor) =
            (DuasSalas { a, b, margem }, if encostam { Cor::Laranja } else { Cor::Verde });
        for pos in MAPA.area().posicoes() {
            match salas.glifo(pos) {
                '#' if a.com_margem(margem).contem(pos) => tela.desenhar_char(pos, ':', Cor::Cinza),
                '#' => 0,
                letra => tela.desenhar_char(pos, letra, cor),
            };
        }
        let juizo = if encostam == perto_demais(a, b, margem) { "certo" } else { "errado" };
        let legenda = format!("Com margem 2 (:), se_encostam responde {encostam}. Está {juizo}.");
        tela.desenhar_string(Pos::new(0, MAPA.altura), &legenda, Cor::Padrao);
    })
}

pub fn corredor(semente: u64) -> Cena {
    let explicacao = "Leve a ponta B para todos os lados de A. Um ! é uma casa errada.";
    montar("um corredor de A até B", explicacao, &[MOVER], semente, |controles, tela| {
        let (de, ate, mut mapa) = (Pos::new(32, 12), controles.cursor, rocha(MAPA));
        resposta::cavar_corredor(&mut mapa, de, ate);
        let certo = l_mais_parecido(&mapa, de, ate);
        let legenda = format!("De {de} (A) até {ate} (B).   ! casa errada");
        mostrar(tela, &mapa, |pos| mapa.tile_em(pos) != certo.tile_em(pos), &legenda);
        for (ponta, letra) in [(de, 'A'), (ate, 'B')] {
            if mapa.eh_passavel(ponta) {
                tela.desenhar_char(ponta, letra, Cor::Verde.invertido());
            }
        }
    })
}

pub fn salas(semente: u64) -> Cena {
    let explicacao = "Um ! é uma casa de sala que está na borda, ou perto demais de outra sala.";
    montar("salas sorteadas", explicacao, &[SORTEAR], semente, |controles, tela| {
        let salas = resposta::espalhar_salas(MAPA, &mut Sorte::new(controles.semente));
        let mapa = com_chao(MAPA, &salas);
        let errada = |pos| {
            let por_perto = salas.iter().filter(|sala| sala.com_margem(2).contem(pos)).count();
            mapa.eh_passavel(pos) && (por_perto > 1 || !MAPA.area().com_margem(-1).contem(pos))
        };
        let legenda = format!("Salas: {}.   ! na borda, ou perto demais de outra", salas.len());
        mostrar(tela, &mapa, errada, &legenda);
    })
}

/// O último passo dá um andar de verdade, e por isso nele se pode andar.
pub fn andar(semente: u64) -> Cena {
    cena(Tabuleiro {
        titulo: "o seu andar",
        explicacao: "Ande até a escada para descer. Um ! é uma casa a que não se chega.",
        teclas: vec![("wasd", "anda"), SORTEAR],
        estado: {
            let mut sorte = Sorte::new(semente);
            (resposta::gerar_andar(MAPA, &mut sorte), sorte)
        },
        reagir: |(planta, sorte), tecla| {
            let adiante = tecla.direcao().map(|direcao| planta.inicio.vizinha(direcao));
            if let Some(pos) = adiante.filter(|&pos| planta.mapa.eh_passavel(pos)) {
                planta.inicio = pos;
            }
            if tecla.letra() == Some('n') || planta.mapa.tile_em(planta.inicio) == Tile::EscadaDesce
            {
                *planta = resposta::gerar_andar(MAPA, sorte);
            }
        },
        desenhar: |(Planta { mapa, inicio, .. }, _), tela| {
            let campo = CampoDistancias::new(mapa, *inicio);
            let isolada = |pos| mapa.eh_passavel(pos) && campo.distancia(pos).is_none();
            mostrar(tela, mapa, isolada, "Ande até a escada (>).   ! casa a que não se chega");
            tela.desenhar_char(*inicio, '@', Cor::Verde.invertido());
        },
    })
}
