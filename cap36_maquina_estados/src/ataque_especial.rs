//! Um golpe cujo dano vem decidido.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Id, Mundo, Situacao, rolar_dano};

/// Golpeia quem está ao lado com um dano dado. De mais longe, não faz nada.
#[derive(Clone, Debug)]
pub struct AcaoAtacarEspecial {
    atacante: Id,
    alvo: Id,
    dano: i32,
    perdido: Option<i32>,
}

impl AcaoAtacarEspecial {
    /// `dano` é o valor final: a defesa já deve ter sido descontada.
    pub fn new(atacante: Id, alvo: Id, dano: i32) -> Self {
        Self { atacante, alvo, dano, perdido: None }
    }

    /// Ao lado do herói, um golpe de `porcento` do dano normal, arredondado para baixo. Longe dele,
    /// um passo na sua direção.
    pub fn ou_aproximar(situacao: &Situacao, porcento: i32, sorte: &mut Sorte) -> Box<dyn Acao> {
        if !situacao.ao_lado_do_alvo() {
            return situacao.ir_para(situacao.alvo.pos(), sorte);
        }
        let dano = rolar_dano(situacao.eu, situacao.alvo, sorte).saturating_mul(porcento) / 100;
        Box::new(Self::new(situacao.id, situacao.id_do_alvo, dano))
    }
}

impl Acao for AcaoAtacarEspecial {
    fn executar(&mut self, mundo: &mut Mundo) {
        if mundo.estao_lado_a_lado(self.atacante, self.alvo) {
            let perdido = mundo.ferir(self.atacante, self.alvo, self.dano);
            self.perdido = Some(perdido);
        } else {
            self.perdido = None;
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(perdido) = self.perdido.take() {
            mundo[self.alvo].hp += perdido;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let atacante = mundo.nome(self.atacante);
        let alvo = mundo.nome(self.alvo);
        match self.perdido {
            Some(dano) => format!("{atacante} esmaga {alvo}: {dano} de dano"),
            None => format!("{atacante} tenta esmagar {alvo}"),
        }
    }
}
