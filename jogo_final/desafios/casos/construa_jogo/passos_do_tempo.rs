//! Os passos 11 e 12: desfazer e salvar.

use tutor::{Enganos, PassoDePrograma as Passo, Regra};

use crate::casos::{SORTEADAS, iguais, sonda, tem};
use crate::cena::{com_semente, em, na_nevoa};
use crate::passos_da_luta::ATE_O_NIVEL_2;
use crate::passos_do_mapa::DUAS_SALAS;
use crate::sorteios::{corredor, despensa, ferradura};
use crate::{partidas, salve};

pub const DESFAZER: Passo = Passo {
    sinal: "o quadro mostra Ampulheta:",
    comecou: |jogo| tem(jogo, "Ampulheta"),
    regras: &[
        Regra("u desfaz um turno, até 5, e o que não gastou turno não conta", |jogo| {
            let cenas = [("#@.......#", "udwçu"), ("#@.......#", "ddddddduuuuuudu")];
            iguais(
                jogo,
                11,
                &cenas,
                "tire o retrato antes da jogada, e só o guarde se ela gastou o turno",
            )
        }),
        Regra("tudo volta: vidas, mentes, itens, preço, níveis, a morte e a vitória", |jogo| {
            let cenas = [
                ("#@....l#", "d...uuuu.d.ddu."),
                ("#@$$/&#", "ddd1dcuuuuu"),
                ("#@/zzzz.R#", "d1ddddddddddduddddddddddddua"),
                ("#z#\nz@z\n#.#", "....us"),
            ];
            iguais(
                jogo,
                11,
                &cenas,
                "copiar o jogo inteiro é mais seguro que escolher o que guardar",
            )
        }),
        Regra("a memória do mapa também volta", |jogo| {
            na_nevoa(DUAS_SALAS, "sddduuuu").como_o_nosso(jogo, 11)
        }),
        Regra("a sorte também volta: descer de novo dá o mesmo andar", |jogo| {
            let cena = em("#@>#", "dud").com("--semente 1");
            let quadros = cena.quadros(jogo)?;
            cena.com_teclas("du").mesmo_quadro(&quadros[2], &quadros[0], 11)?;
            let mesmo_andar = quadros[3].mapa == quadros[1].mapa;
            cena.exigir(mesmo_andar, "A segunda descida deu um andar diferente do da primeira.")
                .lembrete("a Sorte faz parte do retrato")?;
            cena.mesmo_quadro(&quadros[3], &quadros[1], 11)
        }),
        Regra(SORTEADAS, |jogo| {
            partidas::como_as_nossas(jogo, 11, &[(corredor, 1), (despensa, 1), (ferradura, 1)])
        }),
        #[cfg(unix)]
        Regra("o u também vale no terminal", crate::terminal::desfaz_tambem),
    ],
    continua: None,
};

pub const SALVAR: Passo = Passo {
    sinal: "a opção --salve cria um arquivo",
    comecou: |jogo| {
        tem(jogo, "Turno")
            && ["q", ""]
                .iter()
                .any(|teclas| salve::salvar(jogo, &sonda().com_teclas(teclas)).is_some())
    },
    regras: &[
        Regra("a partida continua como se não tivesse parado", |jogo| {
            let cenas = [
                em("#@$$/!&zzzz#", "dddd1|dc|d|ddddddddddd"),
                em("#@//#", "dd1|1"),
                em("#@/zzzz.R#", &format!("{ATE_O_NIVEL_2}dddddddddd|a.")),
                em("#@...l..#", "...dd|.|.d"),
                em("#z#\nz@z\n#.#", "....|s"),
                na_nevoa(DUAS_SALAS, "sdddddd|d"),
            ];
            let conferir = |cena| salve::continua_igual(jogo, cena);
            cenas.iter().try_for_each(conferir).lembrete(
                "tudo o que muda na partida vai para o arquivo, e nada nasce de novo ao abrir",
            )
        }),
        Regra("a sorte também é salva", |jogo| {
            (salve::continua_igual(jogo, &em("#@.>#", "d|d|.").com("--semente 5")))
                .and_then(|()| salve::continua_igual(jogo, &com_semente(7, ".|.")))
                .lembrete("a Sorte tem Serialize: salve-a com o resto")
        }),
        #[cfg(unix)]
        Regra("sair pelo terminal também salva", crate::terminal::sair_salva),
        Regra("um arquivo estragado é recusado, e fica como está", |jogo| {
            salve::recusa_o_estragado(jogo)
                .lembrete("não existir é uma coisa, e não poder ser lido é outra")
        }),
        Regra("uma partida sorteada também continua de onde parou", partidas::com_paradas),
    ],
    continua: None,
};
