//! Que luz o robô quer a cada momento.

use cap19_campo_visao::Lanterna;

use super::luta::distancia;
use crate::regras::{Avistada, Conhecimento, pontaria};

/// A esta distância de quem dorme, um passo com a vela já poderia acordá-lo.
pub const DISTANCIA_DO_SONO: i32 = 5;

/// A vela ou, ao passar perto de quem dorme, nenhuma.
pub fn para_explorar(sabe: Conhecimento) -> Lanterna {
    let mut conhecidas = sabe.inimigas().into_iter().chain(sabe.criaturas_ocultas());
    let alguem_dorme_perto =
        conhecidas.any(|uma| uma.esta_dormindo() && distancia(sabe, &uma) <= DISTANCIA_DO_SONO);
    if alguem_dorme_perto { Lanterna::Nada } else { Lanterna::Vela }
}

/// A tocha ou, contra um chefe, a luz mais forte que houver. Mas a troca custa um turno, e por isso
/// o robô fica com a luz acesa se a outra não poupa golpes que o paguem.
pub fn para_lutar(sabe: Conhecimento, presa: &Avistada) -> Lanterna {
    let acesa = sabe.heroi.lanterna;
    let mais_forte = sabe.heroi.luzes.last().copied().unwrap_or(acesa);
    let outra = if presa.especie.chefe { mais_forte } else { Lanterna::Tocha };
    let golpes_poupados =
        golpes_para_matar(sabe, presa, acesa) - golpes_para_matar(sabe, presa, outra);
    // Voltar à vela custará um turno. A ida só custa outro se a presa já está perto.
    let golpes_perdidos = if distancia(sabe, presa) > 2 { 1 } else { 2 };
    if presa.esta_cacando() && golpes_poupados > golpes_perdidos { outra } else { acesa }
}

fn golpes_para_matar(sabe: Conhecimento, presa: &Avistada, luz: Lanterna) -> i32 {
    let minima = if sabe.ajustes().mira_no_escuro { 100 } else { 0 };
    let mira_de_agora = pontaria(sabe.heroi.lanterna).max(minima);
    let mira_com_a_luz = pontaria(luz).max(minima);
    let dano = sabe.dano_em(presa).saturating_mul(mira_com_a_luz) / mira_de_agora;
    (presa.ficha.hp - 1) / dano.max(1) + 1
}
