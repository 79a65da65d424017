//! O que o jogador lê fora do mapa: o letreiro, os créditos, os avisos e os conselhos da ajuda.

use crate::regras::{Conselho, Textos};

const LETREIRO: &str = r" __  __   _   ___ __  __  ___  ___ ___    _
|  \/  | /_\ / __|  \/  |/ _ \| _ \ _ \  /_\
| |\/| |/ _ \\__ \ |\/| | (_) |   /   / / _ \
|_|  |_/_/ \_\___/_|  |_|\___/|_|_\_|_\/_/ \_\
                A  S  C  I  I";
const CREDITOS: &str = "Um companheiro independente do livro Masmorra ASCII, de Kleber de Oliveira \
    Andrade.\n\nA câmera segue os slides de Felipe A. Moreno-Vera, e o campo de visão, o \
    shadowcasting simétrico de Albert Ford.";

/// Os textos que servem a qualquer jogo. Toda receita nova começa com eles.
pub const NEUTROS: Textos = Textos {
    letreiro: "",
    abertura: "",
    objetivo: "",
    vitoria: "Você venceu!",
    morte: "Você morreu.",
    creditos: "Feito com o motor do Masmorra ASCII em Rust.",
    partida_do_dia: "Partida do dia",
    viu_a_loja: "Você vê a banca de um mercador (&).",
    viu_o_altar: "Você vê um altar com relíquias (_).",
    vida_baixa: "Vida baixa!",
    vida_baixa_com_cargas: "Vida baixa! A ampulheta (u) ainda pode salvar você.",
    vida_baixa_sem_cargas: "Vida baixa, e a ampulheta está vazia!",
};

pub const NOSSOS: Textos = Textos {
    letreiro: LETREIRO,
    vitoria: "A masmorra é sua!",
    creditos: CREDITOS,
    partida_do_dia: "Masmorra do dia",
    ..NEUTROS
};

pub const CONSELHOS: &[Conselho] = &[LUZ, BARULHO, LUTA, MARCAS, MORTE];

const LUZ: Conselho = (
    "Luz",
    "Luz forte fere mais, e acorda mais. Quem dorme leva o triplo, até um chefe. No \
         escuro, quem ouve os seus passos ataca de surpresa, 25% mais forte.",
);
const BARULHO: Conselho =
    ("Barulho", "Uma luta acorda quem está a 5 passos. Só quem morre dormindo morre em silêncio.");
const LUTA: Conselho = (
    "Luta",
    "Quem está ao seu lado ataca antes de você se afastar. Com um caçador por perto, a vida não \
         volta; em paz, volta até 60%.",
);
const MARCAS: Conselho = (
    "Marcas",
    "Um golpe anunciado (▒) cai no turno seguinte. Saia de baixo: quem erra perde dois \
         turnos. Sem saída, proteja-se.",
);
const MORTE: Conselho = ("Morte", "É definitiva. Use a ampulheta antes dela.");

/// Troca os conselhos nossos que seriam falsos num jogo de luz fixa, ou sem ampulheta.
pub fn adaptar_os_conselhos(conselhos: &mut [Conselho], luz_fixa: bool, ampulheta: bool) {
    for conselho in conselhos {
        if *conselho == LUZ && luz_fixa {
            *conselho = ("Sono", "Quem dorme leva o triplo.");
        }
        if *conselho == MORTE && !ampulheta {
            *conselho = ("Morte", "É definitiva.");
        }
    }
}
