//! O que apareceu num turno: criaturas que não estavam à vista, e o que há nas casas recém-vistas.

use cap12_mapa::{Pos, Tile};
use cap34_strategy_command::Id;

use super::{Conhecimento, Efeito, Evento};

/// O que se via no começo do turno.
pub struct Vigilia {
    andar: usize,
    criaturas: Vec<Id>,
}

impl Vigilia {
    pub fn new(sabe: Conhecimento) -> Self {
        let criaturas = sabe.criaturas().iter().map(|criatura| criatura.id).collect();
        Self { andar: sabe.profundidade(), criaturas }
    }

    /// Põe as novidades entre os eventos. Primeiro se avista a criatura; só depois ela acorda ou
    /// ataca.
    pub fn relatar(self, sabe: Conhecimento, exploradas: &[Pos], eventos: &mut Vec<Evento>) {
        let eh_reacao =
            |evento: &Evento| matches!(evento, Evento::Acordou(_) | Evento::Sofreu { .. });
        let reacoes =
            eventos.split_off(eventos.iter().position(eh_reacao).unwrap_or(eventos.len()));

        eventos.extend(coisas_em(exploradas, sabe).into_iter().map(Evento::Encontrou));
        for criatura in sabe.criaturas() {
            // Os ids recomeçam a cada andar.
            if self.andar != sabe.profundidade() || !self.criaturas.contains(&criatura.id) {
                let artigo = if criatura.especie.eh_chefe() { "o" } else { "um" };
                eventos.push(Evento::Avistou(format!("{artigo} {}", criatura.ficha.nome)));
            }
        }
        eventos.extend(reacoes);
    }
}

/// O ouro não conta, porque ninguém quer parar por ele.
fn coisas_em(casas: &[Pos], sabe: Conhecimento) -> Vec<String> {
    let mut coisas = Vec::new();
    for achado in sabe.itens() {
        if casas.contains(&achado.pos) && !matches!(achado.item.efeito, Efeito::Ouro(_)) {
            coisas.push(achado.item.com_artigo());
        }
    }
    if sabe.loja().is_some_and(|loja| casas.contains(&loja.pos)) {
        coisas.push("a banca de um mercador".into());
    }
    if casas.iter().any(|&pos| sabe.tile_em(pos) == Some(Tile::EscadaDesce)) {
        coisas.push("a escada que desce".into());
    }
    coisas
}
