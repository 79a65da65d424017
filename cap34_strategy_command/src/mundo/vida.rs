//! Ferir, curar e matar. Cada um devolve quanto a vida mudou: é só disso que o desfazer precisa.

use crate::{Evento, Golpe, Id, Mundo, rolar_dano};

impl Mundo {
    /// O [`rolar_dano`] de um contra o outro, com a sorte do mundo.
    pub fn rolar_dano(&mut self, atacante: Id, alvo: Id) -> i32 {
        let mut sorte = self.elenco.sorte.clone();
        let dano = rolar_dano(&self[atacante], &self[alvo], &mut sorte);
        self.elenco.sorte = sorte;
        dano
    }

    /// Tira vida de `alvo`, a qualquer distância e sem descontar defesa, e avisa a mente dele. A
    /// vida para em zero, e um escudo barra tudo. Devolve a vida perdida.
    pub fn ferir(&mut self, autor: Id, alvo: Id, dano: i32) -> i32 {
        if !self[alvo].esta_vivo() || dano <= 0 {
            return 0;
        }
        if self[alvo].escudo {
            self.anunciar(Evento::Bloqueio { autor, alvo });
            return 0;
        }
        if alvo == Id::HEROI && self.ha_arbitro() {
            self.anunciar(Evento::Dano { autor, alvo, dano });
            return dano;
        }
        let dano = dano.min(self[alvo].hp);
        self[alvo].hp -= dano;
        let golpe = Golpe { autor, dano, hp_max: self[alvo].hp_max };
        if let Some(mente) = self.estrategia_mut(alvo) {
            mente.ao_sofrer_dano(golpe);
        }
        self.anunciar(Evento::Dano { autor, alvo, dano });
        if !self[alvo].esta_vivo() {
            self.anunciar(Evento::Morte { autor, alvo });
        }
        dano
    }

    /// Devolve vida a um vivo, até o máximo dele, e diz quanta.
    pub fn curar(&mut self, alvo: Id, pontos: i32) -> i32 {
        let pontos = pontos.min(self[alvo].hp_max - self[alvo].hp);
        if !self[alvo].esta_vivo() || pontos <= 0 {
            return 0;
        }
        self[alvo].hp += pontos;
        self.anunciar(Evento::Cura { alvo, pontos });
        pontos
    }

    /// Zera a vida de `alvo`, mesmo com escudo, e diz quanta ele tinha.
    pub fn matar(&mut self, autor: Id, alvo: Id) -> i32 {
        if self[alvo].esta_vivo() {
            self.anunciar(Evento::Morte { autor, alvo });
        }
        let vida = self[alvo].hp;
        self[alvo].hp = 0;
        vida
    }
}
