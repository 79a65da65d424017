//! As formas de um golpe anunciado. De cada uma se escapa com um passo diferente.

use cap12_mapa::{Pos, Retangulo};
use cap19_campo_visao::linha_bresenham;
use cap34_strategy_command::Situacao;

/// Uma reta de até `alcance` casas, que passa pelo herói e para numa parede. Escapa-se para o lado.
///
/// ```text
/// K▒@▒▒▒
/// ```
pub fn reta(situacao: &Situacao, alcance: i32) -> Vec<Pos> {
    let de = situacao.eu.pos();
    let rumo = situacao.alvo.pos() - de;
    // O rumo é repetido até a ponta da reta passar do alcance.
    let comprimento_do_rumo = rumo.x.abs().max(rumo.y.abs()).max(1);
    let vezes = alcance / comprimento_do_rumo + 1;
    let ponta = de + Pos::new(rumo.x * vezes, rumo.y * vezes);

    let mut casas = Vec::new();
    // A primeira casa da linha é a da própria criatura.
    for pos in linha_bresenham(de, ponta).into_iter().skip(1).take(alcance as usize) {
        if !situacao.mapa.eh_passavel(pos) {
            break;
        }
        casas.push(pos);
    }
    casas
}

/// Uma [`reta`] que se abre depois do herói, como um sopro. Também se escapa para o lado.
///
/// ```text
///    ▒▒▒
/// D@▒▒▒▒
///    ▒▒▒
/// ```
pub fn cone(situacao: &Situacao, alcance: i32) -> Vec<Pos> {
    let mut casas = reta(situacao, alcance);
    let adiante = casas.iter().skip_while(|&&pos| pos != situacao.alvo.pos()).skip(2);
    let abertura: Vec<Pos> = adiante.flat_map(|pos| pos.vizinhas()).collect();
    for pos in abertura {
        if situacao.mapa.eh_passavel(pos) && !casas.contains(&pos) {
            casas.push(pos);
        }
    }
    casas
}

/// As oito casas em volta da criatura. Escapa-se para trás.
///
/// ```text
/// ▒▒▒
/// ▒D@
/// ▒▒▒
/// ```
pub fn anel(situacao: &Situacao) -> Vec<Pos> {
    let em_volta = Retangulo::ao_redor(situacao.eu.pos(), 1).posicoes();
    em_volta.filter(|&pos| pos != situacao.eu.pos() && situacao.mapa.eh_passavel(pos)).collect()
}

/// Casa sim, casa não, em volta do herói. Qualquer passo escapa; ficar parado, não.
///
/// ```text
/// ▒.▒.▒
/// .▒.▒.
/// ▒.@.▒
/// ```
pub fn xadrez(situacao: &Situacao) -> Vec<Pos> {
    let heroi = situacao.alvo.pos();
    let em_volta = Retangulo::ao_redor(heroi, 2).posicoes();
    em_volta
        .filter(|&pos| pos.distancia(heroi) % 2 == 0 && situacao.mapa.eh_passavel(pos))
        .collect()
}
