//! O golpe corpo a corpo.

use crate::{Acao, Id, Mundo};

/// Golpeia quem está ao lado. De mais longe, não faz nada.
#[derive(Clone, Debug)]
pub struct AcaoAtacar {
    atacante: Id,
    alvo: Id,
    /// A vida que o alvo perdeu, se o golpe aconteceu.
    dano: Option<i32>,
}

impl AcaoAtacar {
    /// O dano só é sorteado na execução.
    pub fn new(atacante: Id, alvo: Id) -> Self {
        Self { atacante, alvo, dano: None }
    }
}

impl Acao for AcaoAtacar {
    fn executar(&mut self, mundo: &mut Mundo) {
        if !mundo.estao_lado_a_lado(self.atacante, self.alvo) {
            self.dano = None;
            return;
        }
        let dano = mundo.rolar_dano(self.atacante, self.alvo);
        // Guardamos a vida que o alvo perdeu, que pode ser menos que o dano sorteado.
        let perdido = mundo.ferir(self.atacante, self.alvo, dano);
        self.dano = Some(perdido);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        mundo[self.alvo].hp += self.dano.take().unwrap_or(0);
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let atacante = mundo.nome(self.atacante);
        let alvo = mundo.nome(self.alvo);
        match self.dano {
            Some(dano) => format!("{atacante} ataca {alvo}: {dano} de dano"),
            None => format!("{atacante} tenta atacar {alvo}"),
        }
    }
}
