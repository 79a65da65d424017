//! Um item com um efeito próprio.

use jogo_final::{Recusa, Rodada, TipoDeItem, Uso};

pub const ALHO: TipoDeItem = TipoDeItem {
    nome: "dente de alho",
    explicacao: "confunde quem está perto",
    uso: Some(Uso::SemAlvo(bafejar)),
    preco: 20,
    ..TipoDeItem::COMUM
};

fn bafejar(rodada: &mut Rodada) -> Result<(), Recusa> {
    let vitimas = rodada.criaturas_a_ate(3);
    if vitimas.is_empty() {
        // Uma recusa não gasta o item nem o turno.
        return Err(Recusa::Outra(
            "Não há ninguém para sentir o cheiro.",
        ));
    }
    rodada.dizer("Que bafo!");
    for vitima in vitimas {
        rodada.confundir(vitima);
    }
    Ok(())
}
