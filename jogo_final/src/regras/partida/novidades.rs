//! O que apareceu num turno: criaturas que não estavam à vista, e o que há nas casas recém-vistas.

use cap12_mapa::{Pos, Tile};
use cap34_strategy_command::Id;

use crate::regras::estado::{Efeito, Lado};
use crate::regras::eventos::{Coisa, Evento, Quem};
use crate::regras::percepcao::Conhecimento;

/// O que o herói sabia no começo do turno.
pub struct SabidoAntes {
    andar: usize,
    pub a_vista: Vec<Id>,
    /// Uma criatura que o herói já viu dormindo não é novidade enquanto não acordar.
    dormindo: Vec<Id>,
}

impl SabidoAntes {
    pub fn new(sabe: Conhecimento) -> Self {
        let ocultas = sabe.criaturas_ocultas().into_iter();
        Self {
            andar: sabe.profundidade(),
            a_vista: sabe.criaturas().iter().map(|criatura| criatura.id).collect(),
            dormindo: ocultas.filter(|uma| uma.esta_dormindo()).map(|uma| uma.id).collect(),
        }
    }

    /// Põe as novidades entre os eventos. Primeiro se avista a criatura; só depois ela acorda ou
    /// ataca.
    pub fn relatar(self, sabe: Conhecimento, exploradas: &[Pos], eventos: &mut Vec<Evento>) {
        let eh_reacao = |evento: &Evento| {
            evento.eh_um_despertar()
                || matches!(evento, Evento::Ameacou { .. } | Evento::Sofreu { .. })
        };
        let primeira_reacao = eventos.iter().position(eh_reacao).unwrap_or(eventos.len());
        let reacoes = eventos.split_off(primeira_reacao);

        eventos.extend(coisas_em(exploradas, sabe).into_iter().map(Evento::Encontrou));
        for criatura in sabe.criaturas().into_iter().filter(|uma| uma.animo.lado != Lado::Aliado) {
            let id = criatura.id;
            let dormindo = criatura.esta_dormindo();
            let conhecida = self.a_vista.contains(&id) || (dormindo && self.dormindo.contains(&id));
            // Os ids recomeçam a cada andar.
            if self.andar != sabe.profundidade() || !conhecida {
                let quem = Quem { id, pos: criatura.ficha.pos(), especie: criatura.especie };
                eventos.push(Evento::Avistou { quem, dormindo });
            }
        }
        eventos.extend(reacoes);
    }
}

/// O ouro não conta, porque ninguém quer parar por ele.
fn coisas_em(casas: &[Pos], sabe: Conhecimento) -> Vec<Coisa> {
    let mut coisas = Vec::new();
    for achado in sabe.itens() {
        if casas.contains(&achado.pos) && !matches!(achado.item.efeito, Efeito::Ouro(_)) {
            coisas.push(Coisa::Item(achado.item.clone()));
        }
    }
    if sabe.loja().is_some_and(|loja| casas.contains(&loja.pos)) {
        coisas.push(Coisa::Loja(sabe.catalogo.textos.viu_a_loja));
    }
    if sabe.altar().is_some_and(|altar| casas.contains(&altar.pos)) {
        coisas.push(Coisa::Altar(sabe.catalogo.textos.viu_o_altar));
    }
    if casas.iter().any(|&pos| sabe.tile_em(pos) == Some(Tile::EscadaDesce)) {
        coisas.push(Coisa::Escada);
    }
    coisas
}
