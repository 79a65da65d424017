//! Os passos 8 e 9: a bolsa e a loja.

use tutor::{Enganos, PassoDePrograma as Passo, Regra};

use crate::andares::com_painel;
use crate::casos::{SORTEADAS, iguais, tem};
use crate::cena::{em, na_nevoa};
use crate::sorteios::{corredor, despensa, feira, ferradura};
use crate::{andares, partidas};

pub const ITENS: Passo = Passo {
    sinal: "o quadro mostra Ouro:",
    comecou: |jogo| tem(jogo, "Ouro"),
    regras: &[
        Regra("pisar numa coisa é pegá-la, se ela cabe", |jogo| {
            iguais(jogo, 8, &[("#@$!/$#", "ddddaaaa")], "o que foi pego some do chão")?;
            iguais(
                jogo,
                8,
                &[("#@!/!/$#", "ddddda")],
                "a bolsa tem 3 lugares; o que não cabe fica no chão, e o ouro não ocupa lugar",
            )
        }),
        Regra("a poção cura até o máximo, e a espada soma 2 ao ataque", |jogo| {
            iguais(
                jogo,
                8,
                &[("#@!!z#", "dd.....a11")],
                "usar gasta o turno e o item, e a vida não passa do máximo",
            )?;
            iguais(
                jogo,
                8,
                &[("#@!/!z#", "ddd2dd")],
                "a tecla 1 é o índice 0, e o golpe usa o ataque de agora",
            )?;
            iguais(
                jogo,
                8,
                &[("#@/!/#", "ddd1"), ("#@/!/#", "ddd3")],
                "os seguintes sobem um lugar, sem mudar de ordem",
            )
        }),
        Regra("uma recusa diz o motivo, e não gasta turno nem item", |jogo| {
            iguais(
                jogo,
                8,
                &[("#@!//#", "1ddd1223"), ("#@z#", "1")],
                "confira tudo antes de mudar qualquer coisa",
            )
        }),
        Regra(
            "os itens somem na névoa, descem com o herói e aparecem nos andares sorteados",
            |jogo| {
                na_nevoa("#####\n#@.!#\n#.###\n#.###\n#####", "ss").como_o_nosso(jogo, 8)?;
                let cena = em("#@/$!/>#", "d1dddd2").com("--semente 1");
                com_painel(
                    &cena,
                    &cena.ultimo_quadro(jogo)?,
                    &[("Ouro", "10"), ("Bolsa", "poção, espada"), ("Ataque", "5")],
                )
                .lembrete("o ouro, a bolsa e a espada na mão são do herói, e não do andar")?;
                andares::ficam_para_tras(jogo, "$!/")?;
                andares::sorteia(jogo, "$!/")
            },
        ),
        Regra(SORTEADAS, |jogo| {
            partidas::como_as_nossas(
                jogo,
                8,
                &[(corredor, 1), (despensa, 1), (feira, 1), (ferradura, 1)],
            )
        }),
        Regra("na névoa, o mapa e o Vejo: só mostram o que está à vista", |jogo| {
            partidas::na_nevoa(jogo, 8, (ferradura, 1))
        }),
    ],
    continua: None,
};

pub const LOJA: Passo = Passo {
    sinal: "o quadro mostra Preço:",
    comecou: |jogo| tem(jogo, "Preço"),
    regras: &[
        Regra("c compra uma poção, cada vez mais cara, e v vende o primeiro item", |jogo| {
            iguais(
                jogo,
                9,
                &[("#@$$/$&.#", "dddddcvcd")],
                "o preço sobe depois de pago, ouro exato basta, e a loja fica onde está",
            )?;
            iguais(jogo, 9, &[("#@/!/&#", "ddddv")], "o resto da bolsa não muda de ordem")
        }),
        Regra("um negócio recusado não muda nada", |jogo| {
            let cenas = [("#@$&#", "cvddcv"), ("#@$$!!!&#", "ddddddc")];
            iguais(jogo, 9, &cenas, "só tire o ouro quando já souber que a poção cabe")?;
            iguais(jogo, 9, &[("#@!!!&#", "ddddc")], "a falta de ouro vem antes da bolsa cheia")
        }),
        Regra("os andares sorteados têm lojas, e o preço desce com o herói", |jogo| {
            andares::ficam_para_tras(jogo, "&")?;
            andares::sorteia(jogo, "&")?;
            let cena = em("#@$$&>#", "dddcd").com("--semente 1");
            com_painel(&cena, &cena.ultimo_quadro(jogo)?, &[("Andar", "2"), ("Preço", "20")])
                .lembrete("o preço é da partida, e não do andar")
        }),
        Regra(SORTEADAS, |jogo| {
            partidas::como_as_nossas(jogo, 9, &[(despensa, 2), (feira, 2), (ferradura, 1)])
        }),
        Regra("na névoa, a loja só aparece à vista", |jogo| {
            partidas::na_nevoa(jogo, 9, (ferradura, 1)).lembrete("a memória guarda só o terreno")
        }),
    ],
    continua: None,
};
