//! Como o robô escolhe uma presa e chega até ela.

use cap19_campo_visao::Lanterna;

use super::luz::{self, DISTANCIA_DO_SONO};
use super::{PACIENCIA, Piloto};
use crate::regras::{Avistada, Conhecimento, Ordem};
use crate::robo::tatica;

/// Quantos turnos se espera por um caçador que não aparece.
const TOCAIA: u32 = 5;
/// À espera de uma presa que não chega, o robô dá um passo a cada tantos turnos.
const TURNOS_DE_ESPERA: u32 = 3;
/// Com menos que esta porcentagem da vida, a presa pode fugir em vez de vir.
const VIDA_DE_QUEM_VEM: i32 = 30;

impl Piloto {
    /// Enfrenta quem está acordado.
    pub(super) fn lutar(&mut self, sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
        let Some(presa) = self.escolher_a_presa(sabe, criaturas) else {
            return self.ficar_de_tocaia(sabe);
        };
        self.turnos_de_tocaia = 0;
        let passo = sabe.passo_contra(presa);
        let alcanca = passo.is_some_and(|passo| sabe.passo_ataca(passo));
        let turnos = self.turnos_atras_de.entry(presa.id).or_default();
        *turnos = if alcanca { 0 } else { *turnos + 1 };
        let cansou_de_esperar = turnos.is_multiple_of(TURNOS_DE_ESPERA);

        if let Some(tiro) = sabe.tiro_em(presa) {
            *turnos = 0;
            return Some(tiro);
        }
        if self.conduta.esperto {
            if let Some(troca) = self.acender(sabe, luz::para_lutar(sabe, presa)) {
                return Some(troca);
            }
            if let Some(sono) = tatica::adormecer_o_chefe(sabe, presa) {
                return Some(sono);
            }
            if let Some(disparo) = tatica::disparar(sabe, criaturas) {
                return Some(disparo);
            }
            if let Some(golpe) = tatica::golpear(sabe, presa) {
                return Some(golpe);
            }
            if !alcanca && !cansou_de_esperar && vale_esperar(sabe, presa) {
                return Some(Ordem::Defender);
            }
        }
        let passo = passo?;
        // O robô não pisa num terreno perigoso só para chegar a uma briga.
        if !alcanca && sabe.eh_perigosa(sabe.ficha.pos().vizinha(passo)) {
            return None;
        }
        Some(Ordem::Andar(passo))
    }

    /// A mais próxima das criaturas acordadas que ainda valem a luta. No empate, a que tem menos vida.
    ///
    /// O `'a` diz que a resposta é emprestada de `criaturas`, e não de `self`.
    fn escolher_a_presa<'a>(
        &self,
        sabe: Conhecimento,
        criaturas: &'a [Avistada<'a>],
    ) -> Option<&'a Avistada<'a>> {
        let acordadas = criaturas.iter().filter(|criatura| {
            // Enquanto recupera o fôlego, o robô não começa briga.
            let quer_briga = criatura.esta_cacando() || !sabe.recuperando_folego();
            !criatura.esta_dormindo()
                && quer_briga
                && (distancia(sabe, criatura) == 1 || self.ainda_vale(criatura))
        });
        acordadas.min_by_key(|criatura| (distancia(sabe, criatura), criatura.ficha.hp))
    }

    /// Se o robô ainda tem paciência para ir atrás desta criatura.
    fn ainda_vale(&self, criatura: &Avistada) -> bool {
        let turnos = self.turnos_atras_de.get(&criatura.id).copied().unwrap_or(0);
        turnos < PACIENCIA
    }

    /// Algo vem aí, ainda fora da vista: é melhor recebê-lo parado, de luz acesa ou de guarda erguida.
    fn ficar_de_tocaia(&mut self, sabe: Conhecimento) -> Option<Ordem> {
        if !sabe.em_combate() {
            self.turnos_de_tocaia = 0;
            return None;
        }
        self.turnos_de_tocaia += 1;
        if !self.conduta.esperto || self.turnos_de_tocaia > TOCAIA {
            return None;
        }
        // Para ver quem chega, é preciso ao menos a vela.
        let luz = sabe.heroi.lanterna.max(Lanterna::Vela);
        Some(self.acender(sabe, luz).unwrap_or(Ordem::Defender))
    }

    /// Vai até quem dorme, com a menor luz possível. Um chefe fica para quando não houver mais nada.
    pub(super) fn espreitar(
        &mut self,
        sabe: Conhecimento,
        criaturas: &[Avistada],
    ) -> Option<Ordem> {
        let ocultas = sabe.criaturas_ocultas();
        let presas = criaturas.iter().chain(&ocultas).filter(|criatura| {
            let vale =
                if criatura.especie.chefe { self.ja_explorou } else { self.ainda_vale(criatura) };
            vale && criatura.esta_dormindo()
        });
        let presa = presas.min_by_key(|criatura| distancia(sabe, criatura))?;
        *self.turnos_atras_de.entry(presa.id).or_default() += 1;
        let passo = sabe.passo_contra(presa)?;
        let quer_o_escuro = !sabe.passo_ataca(passo) && distancia(sabe, presa) <= DISTANCIA_DO_SONO;
        if quer_o_escuro && let Some(apagar) = self.acender(sabe, Lanterna::Nada) {
            return Some(apagar);
        }
        Some(Ordem::Andar(passo))
    }
}

/// Quando falta um passo entre os dois, quem espera dá o primeiro golpe.
fn vale_esperar(sabe: Conhecimento, presa: &Avistada) -> bool {
    let vem_ai = presa.esta_cacando() && !presa.perde_a_vez();
    let falta_um_passo = distancia(sabe, presa) == 2;
    vem_ai && falta_um_passo && presa.ficha.hp_acima_de(VIDA_DE_QUEM_VEM)
}

pub(super) fn distancia(sabe: Conhecimento, criatura: &Avistada) -> i32 {
    criatura.ficha.pos().distancia(sabe.ficha.pos())
}
