//! Os passos 6, 7 e 10: os zumbis, os lobos, os níveis e o rei.

use tutor::{Enganos, PassoDePrograma as Passo, Regra};

use crate::andares::com_painel;
use crate::casos::{SORTEADAS, acaba_com, iguais, sonda, tem};
use crate::cena::{Roteiro, em, na_nevoa};
use crate::quadro::Quadro;
use crate::sorteios::{corredor, ferradura};
use crate::{andares, partidas};

pub const CRIATURAS: Passo = Passo {
    sinal: "o quadro mostra HP:",
    // Quem só esqueceu os dois-pontos também começou, e a regra lhe diz o que falta.
    comecou: |jogo| tem(jogo, "HP") || acaba_com(jogo, &sonda(), |quadro| quadro.diz("HP 20")),
    regras: &[
        Regra("os zumbis aparecem no mapa, e a vida, no painel", |jogo| {
            iguais(
                jogo,
                6,
                &[("#@..z#\n#..z.#", "d")],
                "o herói começa com 20 de vida, e um zumbi nunca anda",
            )
        }),
        Regra("a névoa esconde as criaturas", |jogo| {
            let cena = na_nevoa("#####\n#@.z#\n#.###\n#.###\n#####", "ssww").como_o_nosso(jogo, 6);
            cena.lembrete("a memória guarda só o terreno")
        }),
    ],
    continua: Some(&GOLPES),
};

const GOLPES: Passo = Passo {
    sinal: "andar contra um zumbi o ataca, e três golpes o matam",
    comecou: |jogo| {
        acaba_com(jogo, &em("#@z.#", "dddaa"), |quadro| quadro.onde('z').is_empty())
            || acaba_com(jogo, &em("#@z#", "d"), |quadro| quadro.diz("Você acerta"))
    },
    regras: &[Regra("andar contra um zumbi é atacá-lo, e sem vida ele some", |jogo| {
        // Os zumbis só revidam na parte seguinte. Até lá, o HP: e a frase deles não contam.
        let sem_revide = |cena: &Roteiro, dele: &Quadro, nosso: &Quadro| {
            cena.mesmo_quadro(dele, &nosso.sem_a_frase("O zumbi acerta você"), 5)
        };
        em("#@.z.#", "dddddd").quadro_a_quadro(jogo, sem_revide).lembrete(
            "um golpe gasta o turno e tira 3 dos 7 de vida, e o herói não sai do lugar",
        )?;
        em("#z@z#", "daddaa")
            .quadro_a_quadro(jogo, sem_revide)
            .lembrete("cada zumbi tem a sua vida, e tirar um da lista muda os índices")
    })],
    continua: Some(&REVIDE),
};

const REVIDE: Passo = Passo {
    sinal: "um zumbi bate no herói que está ao lado dele",
    comecou: |jogo| {
        let apanhou = |quadro: &Quadro| {
            quadro.diz("acerta você") || quadro.valor("HP").is_some_and(|vida| vida != "20/20")
        };
        acaba_com(jogo, &em("#@z#", "."), apanhou) || acaba_com(jogo, &em("#@z#", "d"), apanhou)
    },
    regras: &[
        Regra("os zumbis revidam, mas um morto não", |jogo| {
            let lembrete = "primeiro age o herói, e depois quem continua vivo";
            iguais(jogo, 6, &[("#@.z.#", "dddddd")], lembrete)?;
            iguais(
                jogo,
                6,
                &[("#z@z#", "daddaa")],
                "todo zumbi vivo tem a sua vez, e não só o que apanhou",
            )
        }),
        Regra("um zumbi só ataca quem está ao lado, e só quando passa um turno", |jogo| {
            iguais(
                jogo,
                6,
                &[("#z.#\n#.@#", ".wwç.s")],
                "a diagonal não é ao lado, e bater na parede não é um turno",
            )
        }),
        Regra("a vida para em 0, e um morto não joga", |jogo| {
            iguais(
                jogo,
                6,
                &[("#z#\nz@z\n#.#", "....sd.")],
                "depois da morte, as teclas só repetem o quadro",
            )?;
            iguais(jogo, 6, &[("#@z#", "..........d")], "com 0 de vida, o herói já morreu")
        }),
        Regra(SORTEADAS, |jogo| partidas::como_as_nossas(jogo, 6, &[(corredor, 2)])),
    ],
    continua: Some(&POVOAR),
};

const POVOAR: Passo = Passo {
    sinal: "os andares sorteados têm zumbis",
    comecou: |jogo| andares::aparece(jogo, 'z'),
    regras: &[
        Regra("os andares sorteados têm zumbis, e a vida desce com o herói", |jogo| {
            andares::sorteia(jogo, "z")?;
            let cena = em("#z@>#", ".d").com("--semente 1");
            com_painel(&cena, &andares::andar_jogavel(jogo, &cena, '>')?, &[("HP", "18/20")])
                .lembrete("o herói não nasce de novo, e ninguém age no turno em que ele desce")
        }),
        Regra("nada nasce sobre a escada", andares::a_escada_fica_livre),
    ],
    continua: None,
};

pub const MENTES: Passo = Passo {
    sinal: "o quadro mostra Vejo:",
    comecou: |jogo| tem(jogo, "Vejo"),
    regras: &[Regra("Vejo: lista o nome e o estado de quem está à vista", |jogo| {
        na_nevoa("#########\n#@.z#..z#\n#########", ".").como_o_nosso(jogo, 7)
    })],
    continua: Some(&CACA),
};

const CACA: Passo = Passo {
    sinal: "um l no mapa é um lobo",
    comecou: |jogo| {
        // Há jogos que desenham a letra desconhecida. Por isso o sinal é o nome, e não a letra.
        acaba_com(jogo, &em("#@.l#", ""), |quadro| quadro.diz("lobo"))
            || andares::aparece(jogo, 'l')
    },
    regras: &[
        Regra("o lobo acorda a 4 casas, e gasta nisso a vez dele", |jogo| {
            iguais(
                jogo,
                7,
                &[("z#@.....l#", ".dd....")],
                "numa mesma vez, ele muda de estado ou age, e nunca os dois",
            )?;
            iguais(
                jogo,
                7,
                &[("#l........#\n#########@#", "w"), ("#l....@......#", "aaddddd")],
                "acordado, ele não volta a dormir",
            )
        }),
        Regra("o lobo caça pelo caminho mais curto, sem pisar em ninguém", |jogo| {
            let contorno = "#####\n#@#l#\n#.#.#\n#...#\n#####";
            iguais(
                jogo,
                7,
                &[(contorno, ".......")],
                "andar na direção do herói não basta; use o A*",
            )?;
            let cheios = [("#@.zl#\n##...#", "......"), ("#@..ll#", "d....."), ("#@#l#", "...")];
            iguais(
                jogo,
                7,
                &cheios,
                "as outras criaturas barram o caminho; sem caminho, ele espera",
            )
        }),
        Regra("as criaturas agem uma de cada vez, na ordem em que se lê o mapa", |jogo| {
            iguais(
                jogo,
                7,
                &[("##l##\n#l.##\n##.##\n##@##", "....")],
                "o mapa se lê linha por linha",
            )?;
            // Os dois lobos disputam a mesma casa, depois que morre o primeiro da lista.
            let disputa = "#z@..##\n####.##\n####.l#\n####l##";
            iguais(
                jogo,
                7,
                &[(disputa, "aaad..")],
                "uma morte não muda a ordem de quem fica, e swap_remove a mudaria",
            )
        }),
        Regra("um golpe maior que a vida que resta a deixa em 0", |jogo| {
            iguais(
                jogo,
                7,
                &[("#@l#", ".........")],
                "a vida nunca é negativa, e só se morre uma vez",
            )
        }),
    ],
    continua: Some(&FUGA),
};

const FUGA: Passo = Passo {
    sinal: "um lobo ferido foge, e os andares sorteados têm lobos",
    comecou: |jogo| {
        andares::aparece(jogo, 'l')
            || acaba_com(jogo, &em("#@l..#", "dd."), |quadro| quadro.diz("fugindo"))
    },
    regras: &[
        Regra("ferido, o lobo foge; encurralado, morde", |jogo| {
            iguais(
                jogo,
                7,
                &[("#@l..#", "dd...dd.d")],
                "ele foge com 3 de vida ou menos, e só morde se não tem para onde ir",
            )?;
            iguais(jogo, 7, &[("#@lz.#", "dd..")], "a casa de outra criatura não está livre")
        }),
        Regra("no turno em que o herói desce, ninguém do andar novo age", |jogo| {
            (1..=4).try_for_each(|semente| {
                let cena = em("#@>#", "d").com(&format!("--semente {semente}"));
                let quadro = cena.ultimo_quadro(jogo)?;
                let acordou = quadro.valor("Vejo").unwrap_or_default().contains("lobo caçando");
                cena.exigir(!acordou, format!("{}Um lobo já acordou.", quadro.desenho()))
            })
        }),
        Regra("os andares sorteados têm lobos", |jogo| andares::sorteia(jogo, "l")),
        Regra(SORTEADAS, |jogo| {
            partidas::como_as_nossas(jogo, 7, &[(corredor, 2), (ferradura, 1)])
        }),
        Regra("na névoa, o mapa e o Vejo: só mostram o que está à vista", |jogo| {
            partidas::na_nevoa(jogo, 7, (corredor, 2))?;
            partidas::na_nevoa(jogo, 7, (ferradura, 1))
        }),
    ],
    continua: None,
};

/// Com a espada, dois golpes por zumbi e um passo adiante.
pub const ATE_O_NIVEL_2: &str = "d1dddddddddddd";
/// Até o nível 2 de mãos vazias: três golpes por zumbi, e uma poção no meio.
const SEM_A_ESPADA: &str = "dddddddd1dddddddd";

pub const NIVEIS: Passo = Passo {
    sinal: "o quadro mostra Nível:",
    comecou: |jogo| tem(jogo, "Nível"),
    regras: &[
        Regra("vencer dá XP, e 20 vezes o nível dá um nível", |jogo| {
            iguais(
                jogo,
                10,
                &[("#@/zzzz#", ATE_O_NIVEL_2)],
                "20 de XP já bastam, e a cura vem depois do aumento",
            )?;
            let teclas = format!("d1{}", "d".repeat(28));
            iguais(
                jogo,
                10,
                &[("#@/lzzzzzzzz#", &teclas)],
                "o XP que sobra fica, e o nível 3 custa 40",
            )
        }),
        Regra("os itens e o XP também valem depois do nível 1", |jogo| {
            let teclas = format!("{SEM_A_ESPADA}dd1{}1{}", "ddd".repeat(3), "ddd".repeat(6));
            iguais(
                jogo,
                10,
                &[("#@!zzzz/!zzzzzzzzz#", &teclas)],
                "a espada soma ao ataque de agora, a poção cura até o máximo de agora, e subir custa \
                 20 vezes o nível",
            )
        }),
        Regra("o rei caça, e com 20 de vida se enfurece", |jogo| {
            iguais(
                jogo,
                10,
                &[("#@/...R#", "d1..ddddddd")],
                "enfurecer-se gasta a vez dele; depois, o dano é 6",
            )
        }),
        Regra("furioso, o rei continua caçando, e só bate em quem está ao lado", |jogo| {
            let recuo = format!("{ATE_O_NIVEL_2}d....{}a.", "d".repeat(7));
            iguais(jogo, 10, &[("#@/zzzz.....R#", &recuo)], "a fúria só muda o dano")?;
            // Dois golpes sem a espada e cinco com ela deixam o rei com 2 de vida.
            let quase = format!("{SEM_A_ESPADA}{}1dd11ddd", "d".repeat(10));
            iguais(jogo, 10, &[("#@!zzzz/!!.....R#", &quase)], "o rei nunca foge")
        }),
        Regra("vencer o rei não dá XP, e acaba a partida", |jogo| {
            let teclas = format!("{ATE_O_NIVEL_2}{}a.", "d".repeat(10));
            iguais(
                jogo,
                10,
                &[("#@/zzzz.R#", &teclas)],
                "depois da vitória, as teclas só repetem o quadro",
            )
        }),
        Regra("o nível e o XP descem com o herói", |jogo| {
            let cena = em("#@/zzzzz>#", &format!("d1{}", "d".repeat(16))).com("--semente 1");
            let painel = [("Andar", "2"), ("Nível", "2"), ("XP", "5"), ("Ataque", "6")];
            com_painel(&cena, &cena.ultimo_quadro(jogo)?, &painel)
        }),
        Regra("o andar 5 tem o rei no lugar da escada", andares::o_rei_mora_no_quinto),
        Regra(SORTEADAS, |jogo| {
            partidas::como_as_nossas(jogo, 10, &[(corredor, 5), (ferradura, 1)])
        }),
    ],
    continua: None,
};
