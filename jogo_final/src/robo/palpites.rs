//! Como o robô segue os [`Palpite`]s de uma receita.

use cap12_mapa::{Direcao, Pos, Tile};

use crate::regras::{Conhecimento, Ordem, Palpite};

/// A ordem que cumpre o palpite, ou que dá um passo para cumpri-lo, se o robô sabe como.
pub fn seguir(sabe: Conhecimento, palpite: Palpite) -> Option<Ordem> {
    match palpite {
        Palpite::Usar(nome) => sabe.ordem_de_usar(nome, sabe.casa_da_inimiga_mais_proxima()),
        Palpite::Escolher(opcao) => sabe.ordem_de_escolher(opcao),
        Palpite::IrPara(destino) => ir(sabe, |pos| pos == destino),
        Palpite::IrAoTerreno(nome) => {
            let casas = sabe.casas_de(nome);
            if casas.is_empty() {
                return None;
            }
            ir(sabe, |pos| casas.contains(&pos))
        }
        Palpite::IrACriatura(letra) => {
            let criatura = sabe.criaturas().into_iter().find(|uma| uma.ficha.letra == letra)?;
            ir(sabe, |pos| pos == criatura.ficha.pos())
        }
        Palpite::Descer if sabe.na_escada() => Some(Ordem::Descer),
        Palpite::Descer => ir(sabe, |pos| sabe.tile_em(pos) == Some(Tile::EscadaDesce)),
    }
}

/// Vai até o lado da casa que `serve`, e anda contra ela: pisa ou esbarra. Se já está nela, fica.
fn ir(sabe: Conhecimento, serve: impl Fn(Pos) -> bool) -> Option<Ordem> {
    let aqui = sabe.ficha.pos();
    if serve(aqui) {
        return Some(Ordem::Esperar);
    }
    let caminho = sabe.caminho(|pos| pos.vizinhas().into_iter().any(&serve))?;
    let passo = match caminho.first() {
        Some(&passo) => passo,
        // O caminho é vazio quando o herói já está ao lado da casa.
        None => aqui.vizinhas().into_iter().find(|&pos| serve(pos))?,
    };
    Direcao::entre(aqui, passo).map(Ordem::Andar)
}
