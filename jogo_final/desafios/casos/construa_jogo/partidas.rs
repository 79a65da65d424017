//! Partidas sorteadas, em que as regras se misturam de jeitos que nenhuma cena escrita à mão previu.

use cap12_mapa::{Pos, Sorte};
use tutor::{Conferencia, Enganos, Executavel, Queixa, desenhos_iguais};

use crate::andares::com_painel;
use crate::cena::{Roteiro, em_paralelo};
use crate::encolher::encolher;
use crate::escolhas::teclas_sem_escolha;
use crate::quadro::{Quadro, ROTULOS};
use crate::salve;
use crate::sorteios::{Sorteio, corredor};

/// Até onde o herói enxerga.
const LUZ: i32 = 8;

/// Joga partidas com o que existe no `passo`. Cada uma vai a `conferir` com os nossos quadros, e só
/// até onde o enunciado a determina.
fn jogar(
    jogo: &Executavel,
    passo: usize,
    (sortear, partidas): (Sorteio, usize),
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

/// Joga a quantidade pedida de cada tipo de partida, e exige os nossos quadros.
pub fn como_as_nossas(jogo: &Executavel, passo: usize, lotes: &[(Sorteio, usize)]) -> Conferencia {
    let conferir = |cena: &Roteiro, nossos: &[Quadro]| {
        for ((dele, cena), nosso) in quadros_e_cenas(jogo, cena)?.iter().zip(nossos) {
            if nosso.mesmo_andar(&nossos[0]) {
                cena.mesmo_quadro(dele, nosso, passo)?;
            } else {
                mesmo_heroi(cena, dele, nosso, passo)?;
            }
        }
        Ok(())
    };
    lotes.iter().try_for_each(|&lote| jogar(jogo, passo, lote, conferir))
}

/// O andar novo é sorteado pelo leitor. Dele, só se compara o que desce com o herói.
fn mesmo_heroi(cena: &Roteiro, dele: &Quadro, nosso: &Quadro, passo: usize) -> Conferencia {
    for &(desde, rotulo) in ROTULOS {
        if desde <= passo && rotulo != "Vejo" {
            let esperado = nosso.valor(rotulo).unwrap_or_default();
            com_painel(cena, dele, &[(rotulo, &esperado)])
                .lembrete("o que é do herói ou da partida não muda quando ele desce")?;
        }
    }
    Ok(())
}

/// As sombras são as do leitor, e por isso é o quadro dele que diz quais casas estão à vista.
pub fn na_nevoa(jogo: &Executavel, passo: usize, lote: (Sorteio, usize)) -> Conferencia {
    jogar(jogo, passo, lote, |cena, nossos| {
        let mut cena = cena.clone();
        cena.opcoes.retain(|opcao| opcao != "--revelar");
        for ((dele, cena), nosso) in quadros_e_cenas(jogo, &cena)?.iter().zip(nossos) {
            if nosso.mesmo_andar(&nossos[0]) {
                mostra_o_que_ha(cena, dele, nosso)?;
                vejo_bate_com_o_mapa(cena, dele)?;
            }
        }
        Ok(())
    })
}

fn mostra_o_que_ha(cena: &Roteiro, dele: &Quadro, revelado: &Quadro) -> Conferencia {
    let herois = dele.onde('@');
    cena.exigir(herois.len() == 1, "Esperava um @ no último quadro, e um só.")?;
    let desvio = revelado.onde('@')[0] - herois[0];
    // O terreno vem do arquivo, porque no quadro pode haver um lobo sobre a escada.
    let arquivo = Vec::from_iter(cena.mapa.as_deref().unwrap_or_default().lines());
    let mut esperado = dele.clone();
    for (na_tela, letra) in dele.casas() {
        let pos = na_tela + desvio;
        let Some(o_que_ha) = revelado.em(pos) else { continue };
        let lembranca = match arquivo[pos.y as usize].as_bytes()[pos.x as usize] {
            b'#' => '░',
            b'>' => '┐',
            _ => '·',
        };
        let Pos { x, y } = na_tela - herois[0];
        let alem_da_luz = x.abs() > LUZ || y.abs() > LUZ;
        esperado.mapa[na_tela.y as usize][na_tela.x as usize] = match letra {
            ' ' => ' ',
            '░' | '·' | '┐' => lembranca,
            _ if alem_da_luz => lembranca,
            _ => o_que_ha,
        };
    }
    desenhos_iguais(dele.desenho(), esperado.desenho(), format_args!("{cena}\nO último quadro"))
}

fn vejo_bate_com_o_mapa(cena: &Roteiro, quadro: &Quadro) -> Conferencia {
    let vistos = quadro.valor("Vejo").unwrap_or_default();
    for (letra, nome) in [('z', "zumbi"), ('l', "lobo"), ('R', "rei")] {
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
    jogar(jogo, 10, (corredor, 1), |cena, _| {
        let (comeco, resto) = cena.teclas.split_at(cena.teclas.len() / 2);
        let (meio, fim) = resto.split_at(resto.len() / 2);
        salve::continua_igual(jogo, &cena.com_teclas(format!("{comeco}|{meio}|{fim}")))
    })
}
