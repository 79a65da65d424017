//! Os passos, e o que têm em comum. Uma cena só usa o que já existe no passo dela, e foi escolhida para dar
//! os mesmos quadros depois de todos os passos seguintes: sem empates entre caminhos, e sem XP
//! bastante para um nível.

use std::sync::OnceLock;

use tutor::{Conferencia, Enganos, Executavel, PassoDePrograma as Passo};

use crate::cena::{Roteiro, em};
use crate::pagina::PAGINA;
use crate::passos_da_luta::{CRIATURAS, MENTES, NIVEIS};
use crate::passos_do_mapa::{ANDARES, CAMERA, LACO, MAPA, NEVOA, TERMINAL};
use crate::passos_do_tempo::{DESFAZER, SALVAR};
use crate::passos_dos_itens::{ITENS, LOJA};
use crate::quadro::{Quadro, quadros};

pub const PASSOS: &[Passo] = &[
    MAPA, LACO, TERMINAL, ANDARES, NEVOA, CRIATURAS, MENTES, ITENS, LOJA, NIVEIS, DESFAZER, SALVAR,
    CAMERA, PAGINA,
];

pub const SORTEADAS: &str = "as regras valem juntas, em partidas sorteadas";

pub fn sonda() -> Roteiro {
    em("#@.#", "")
}

/// Se o painel tem este rótulo. Quase todo passo pergunta por um, e o jogo roda uma vez só.
pub fn tem(jogo: &Executavel, rotulo: &str) -> bool {
    static QUADROS: OnceLock<Vec<Quadro>> = OnceLock::new();
    let quadros = QUADROS.get_or_init(|| quadros(&sonda().rodar(jogo).saida));
    quadros.first().is_some_and(|quadro| quadro.valor(rotulo).is_some())
}

/// Cada par de mapa e teclas tem de dar os nossos quadros.
pub fn iguais(
    jogo: &Executavel,
    passo: usize,
    cenas: &[(&str, &str)],
    lembrete: &'static str,
) -> Conferencia {
    let conferir = |&(mapa, teclas): &(&str, &str)| em(mapa, teclas).como_o_nosso(jogo, passo);
    cenas.iter().try_for_each(conferir).lembrete(lembrete)
}

/// Se o último quadro da cena dá este sinal.
pub fn acaba_com(jogo: &Executavel, cena: &Roteiro, sinal: impl Fn(&Quadro) -> bool) -> bool {
    quadros(&cena.rodar(jogo).saida).last().is_some_and(sinal)
}
