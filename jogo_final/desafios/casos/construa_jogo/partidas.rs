//! Partidas sorteadas, em que as regras se misturam de jeitos que nenhuma cena escrita à mão previu.
//! O mapa é um corredor com nichos, para que o herói esbarre em tudo:
//!
//! ```text
//! ###.####.###.###
//! #@/.!z$&.$.l.z.#
//! ##.##.##.#######
//! ```

use cap12_mapa::{Pos, Sorte};
use tutor::{Conferencia, Enganos, Executavel, Queixa, desenhos_iguais};

use crate::cena::{Roteiro, em, em_paralelo};
use crate::encolher::encolher;
use crate::escolhas::teclas_sem_escolha;
use crate::quadro::Quadro;
use crate::salve;

/// O que cada passo põe no mapa. Antes do 10, as criaturas não somam XP bastante para um nível.
const LETRAS: &[(usize, &str)] = &[(6, "zz"), (7, "l"), (8, "$!!/"), (9, "$$&&"), (10, "zzz!R")];
/// As teclas de cada passo. As repetidas saem mais vezes.
const TECLAS: &[(usize, &str)] = &[(2, "ddddddddddaaws."), (8, "11123"), (9, "ccv"), (11, "uuu")];
const TECLAS_POR_PARTIDA: usize = 70;

fn ate(passo: usize, tabela: &[(usize, &str)]) -> String {
    tabela.iter().filter(|(desde, _)| *desde <= passo).map(|(_, texto)| *texto).collect()
}

pub fn letras_ate(passo: usize) -> String {
    ate(passo, LETRAS)
}

pub fn teclas_ate(passo: usize) -> String {
    ate(passo, TECLAS)
}

fn sortear(passo: usize, sorte: &mut Sorte) -> Roteiro {
    let mut corredor = Vec::from_iter(letras_ate(passo).chars().chain(".....".chars()));
    sorte.embaralhar(&mut corredor);
    // O rei espera no fim. Mais perto, ele mataria o herói antes do primeiro nível.
    corredor.sort_by_key(|&letra| letra == 'R');
    let corredor = format!("#@{}.#", String::from_iter(corredor));
    let mut nichos = || {
        let casas = (2..corredor.len()).map(|_| if sorte.chance(20) { '.' } else { '#' });
        format!("#{}#", String::from_iter(casas))
    };
    let mapa = format!("{}\n{corredor}\n{}", nichos(), nichos());
    let possiveis = Vec::from_iter(teclas_ate(passo).chars());
    let teclas = (0..TECLAS_POR_PARTIDA).filter_map(|_| sorte.escolher(&possiveis));
    em(&mapa, &String::from_iter(teclas))
}

/// Joga partidas com o que existe no `passo`. Cada uma vai a `conferir` com os nossos quadros, e só
/// até onde o enunciado a determina.
fn jogar(
    jogo: &Executavel,
    passo: usize,
    partidas: usize,
    conferir: impl Fn(&Roteiro, &[Quadro]) -> Conferencia + Sync,
) -> Conferencia {
    let conferir_a_cena = |cena: &Roteiro| {
        let nossos = cena.quadros(&jogo.nosso())?;
        let quantas = teclas_sem_escolha(&cena.teclas, &nossos);
        conferir(&cena.com_teclas(&cena.teclas[..quantas]), &nossos)
    };
    let mut sorte = Sorte::new((100 * passo + partidas) as u64);
    let cenas = Vec::from_iter((0..partidas).map(|_| sortear(passo, &mut sorte)));
    let conferencias = em_paralelo(&cenas, conferir_a_cena);
    for (cena, conferencia) in cenas.into_iter().zip(conferencias) {
        if let Err(queixa) = conferencia {
            return Err(encolher(jogo, cena, queixa, conferir_a_cena));
        }
    }
    Ok(())
}

/// Cada quadro da cena, com a cena que vai só até ele.
fn quadros_e_cenas(jogo: &Executavel, cena: &Roteiro) -> Result<Vec<(Quadro, Roteiro)>, Queixa> {
    let cenas = (0..=cena.teclas.len()).map(|feitas| cena.com_teclas(&cena.teclas[..feitas]));
    Ok(cena.quadros(jogo)?.into_iter().zip(cenas).collect())
}

pub fn como_as_nossas(jogo: &Executavel, passo: usize, partidas: usize) -> Conferencia {
    jogar(jogo, passo, partidas, |cena, nossos| {
        for ((dele, cena), nosso) in quadros_e_cenas(jogo, cena)?.iter().zip(nossos) {
            cena.mesmo_quadro(dele, nosso, passo)?;
        }
        Ok(())
    })
}

/// As sombras são as do leitor, e por isso é o quadro dele que diz quais casas estão à vista.
pub fn na_nevoa(jogo: &Executavel, passo: usize) -> Conferencia {
    jogar(jogo, passo, 2, |cena, nossos| {
        let cena = Roteiro { opcoes: Vec::new(), ..cena.clone() };
        for ((dele, cena), nosso) in quadros_e_cenas(jogo, &cena)?.iter().zip(nossos) {
            mostra_o_que_ha(cena, dele, nosso)?;
            vejo_bate_com_o_mapa(cena, dele)?;
        }
        Ok(())
    })
}

fn mostra_o_que_ha(cena: &Roteiro, dele: &Quadro, revelado: &Quadro) -> Conferencia {
    let herois = dele.onde('@');
    cena.exigir(herois.len() == 1, "Esperava um @ no último quadro, e um só.")?;
    let desvio = revelado.onde('@')[0] - herois[0];
    let mut esperado = dele.clone();
    for (Pos { x, y }, letra) in dele.casas() {
        let Some(o_que_ha) = revelado.em(Pos::new(x, y) + desvio) else { continue };
        esperado.mapa[y as usize][x as usize] = match letra {
            ' ' => ' ',
            '░' | '·' if o_que_ha == '#' => '░',
            '░' | '·' => '·',
            _ => o_que_ha,
        };
    }
    desenhos_iguais(dele.desenho(), esperado.desenho(), format_args!("{cena}\nO último quadro"))
}

fn vejo_bate_com_o_mapa(cena: &Roteiro, quadro: &Quadro) -> Conferencia {
    let vistos = quadro.valor("Vejo").unwrap_or_default();
    for (letra, nome) in [('z', "zumbi"), ('l', "lobo")] {
        let no_mapa = quadro.onde(letra).len();
        let na_lista = vistos.matches(nome).count();
        let sintoma = format!(
            "{}Vejo: {vistos}\nO mapa mostra {no_mapa} {letra}, e a lista tem {na_lista}.",
            quadro.desenho()
        );
        cena.exigir(no_mapa == na_lista, sintoma)
            .lembrete("Vejo: lista quem está à vista agora, e não quem está numa casa lembrada")?;
    }
    Ok(())
}

/// Uma partida só, porque o arquivo salvo é um só. Ela é interrompida duas vezes, e não tem o `u`,
/// já que a ampulheta pode se perder.
pub fn com_paradas(jogo: &Executavel) -> Conferencia {
    jogar(jogo, 10, 1, |cena, _| {
        let (comeco, resto) = cena.teclas.split_at(cena.teclas.len() / 2);
        let (meio, fim) = resto.split_at(resto.len() / 2);
        salve::continua_igual(jogo, &cena.com_teclas(format!("{comeco}|{meio}|{fim}")))
    })
}
