//! Desafio 14.2: o golpe crítico.

use crate::{Acao, Id, Mundo};

/// Um ataque que pode causar o dobro do dano. Só alcança quem está ao lado.
#[derive(Clone, Debug)]
pub struct AcaoGolpeCritico {
    atacante: Id,
    alvo: Id,
    chance: i32,
    /// Só existe depois de um golpe que aconteceu.
    resultado: Option<Resultado>,
}

#[derive(Clone, Copy, Debug)]
struct Resultado {
    perdido: i32,
    critico: bool,
}

impl AcaoGolpeCritico {
    /// Um golpe que tem `chance` por cento de ser crítico; no livro, 15%.
    pub fn new(atacante: Id, alvo: Id, chance: i32) -> Self {
        Self { atacante, alvo, chance, resultado: None }
    }
}

impl Acao for AcaoGolpeCritico {
    fn executar(&mut self, mundo: &mut Mundo) {
        if !mundo.estao_lado_a_lado(self.atacante, self.alvo) {
            self.resultado = None;
            return;
        }
        // Os dois sorteios usam a sorte do mundo, que o histórico repõe: quem desfaz e refaz
        // não ganha outra chance de crítico.
        let normal = mundo.rolar_dano(self.atacante, self.alvo);
        let critico = mundo.sorte().chance(self.chance);
        let dano = if critico { normal.saturating_mul(2) } else { normal };
        // Um crítico costuma ser maior que a vida que resta. Guardamos o que foi perdido.
        let perdido = mundo.ferir(self.atacante, self.alvo, dano);
        self.resultado = Some(Resultado { perdido, critico });
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(resultado) = self.resultado.take() {
            mundo[self.alvo].hp += resultado.perdido;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let atacante = mundo.nome(self.atacante);
        let alvo = mundo.nome(self.alvo);
        match self.resultado {
            Some(Resultado { perdido, critico: true }) => {
                format!("CRÍTICO! {atacante} ataca {alvo}: *{perdido}* de dano")
            }
            Some(Resultado { perdido, .. }) => {
                format!("{atacante} ataca {alvo}: {perdido} de dano")
            }
            None => format!("{atacante} tenta atacar {alvo}"),
        }
    }
}
