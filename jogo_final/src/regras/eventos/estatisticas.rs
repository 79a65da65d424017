//! O observador que faz as contas da partida.

use super::Observador;
use super::evento::Evento;
use crate::regras::estado::Estatisticas;

impl Observador for Estatisticas {
    fn observar(&mut self, evento: &Evento) {
        match *evento {
            Evento::Derrotou { .. } => self.abates += 1,
            Evento::Acertou { dano, .. } => self.dano_causado += i64::from(dano),
            Evento::Sofreu { dano, .. } => self.dano_sofrido += i64::from(dano),
            Evento::GanhouOuro(moedas) => self.ouro_achado += i64::from(moedas),
            Evento::Usou { .. } => self.itens_usados += 1,
            _ => {}
        }
    }
}
