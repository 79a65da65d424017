//! O que se acha a bordo.

use cap12_mapa::Cor;
use jogo_final::{Efeito, Genero, TipoDeItem, Uso};

use super::mar::AR;

/// A base dos itens que não têm efeito e não são sorteados pelo mapa.
const OBJETO: TipoDeItem = TipoDeItem { efeito: Efeito::Nenhum, no_chao: 0, ..TipoDeItem::COMUM };

pub const CHAVE: TipoDeItem = TipoDeItem {
    nome: "chave",
    genero: Genero::Feminino,
    aparencia: Some(('k', Cor::Amarelo)),
    ..OBJETO
};
pub const DIARIO: TipoDeItem = TipoDeItem { nome: "diário de bordo", ..OBJETO };
pub const RUM: TipoDeItem =
    TipoDeItem { nome: "rum", efeito: Efeito::Cura(20), ..TipoDeItem::COMUM };

pub const ARPAO: TipoDeItem = TipoDeItem { nome: "arpão", no_chao: 6, lote: 3, ..OBJETO };
pub const ARBALETE: TipoDeItem =
    TipoDeItem { nome: "arbalete", efeito: Efeito::Arma(2), municao: Some(ARPAO.nome), ..OBJETO };

pub const CILINDRO: TipoDeItem = TipoDeItem {
    nome: "cilindro",
    explicacao: "dá de 40 a 80 de ar",
    aparencia: Some(('o', Cor::Ciano)),
    uso: Some(Uso::SemAlvo(|rodada| {
        let ar = rodada.sorte().entre(40, 80);
        rodada.somar(AR, ar);
        Ok(())
    })),
    ..TipoDeItem::COMUM
};

pub const TODOS: [TipoDeItem; 6] = [CHAVE, DIARIO, RUM, ARPAO, ARBALETE, CILINDRO];
