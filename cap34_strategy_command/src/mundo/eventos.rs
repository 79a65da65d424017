//! O mundo não imprime nada: conta o que houve a quem estiver escutando.

use crate::{Id, Mundo};

/// Algo que aconteceu a um personagem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "cada variante explica os seus campos")]
pub enum Evento {
    /// `alvo` perdeu `dano` de vida por obra de `autor`.
    Dano { autor: Id, alvo: Id, dano: i32 },
    /// O escudo de `alvo` barrou `autor`.
    Bloqueio { autor: Id, alvo: Id },
    /// `alvo` recuperou `pontos` de vida.
    Cura { alvo: Id, pontos: i32 },
    /// `alvo` morreu por obra de `autor`, que pode ser ele mesmo.
    Morte { autor: Id, alvo: Id },
    /// `autor` trouxe `lacaio` ao mundo.
    Invocacao { autor: Id, lacaio: Id },
    /// `autor` lançou uma magia; o efeito vem nos eventos seguintes.
    Magia { autor: Id },
    /// `autor` explodiu; os feridos vêm nos eventos seguintes.
    Explosao { autor: Id },
}

impl Mundo {
    /// Roda `trecho` e devolve o que aconteceu durante ele.
    pub fn escutar(&mut self, trecho: impl FnOnce(&mut Self)) -> Vec<Evento> {
        // Pode haver um `escutar` dentro de outro. A lista do de fora fica guardada até o fim deste.
        let de_fora = self.eventos.replace(Vec::new());
        trecho(self);
        let eventos = self.eventos.take().unwrap_or_default();
        self.eventos = de_fora;
        // Quem já escutava também fica sabendo.
        for &evento in &eventos {
            self.anunciar(evento);
        }
        eventos
    }

    /// Conta algo a quem estiver [escutando](Self::escutar). Sem ninguém, o evento se perde.
    pub fn anunciar(&mut self, evento: Evento) {
        if let Some(eventos) = &mut self.eventos {
            eventos.push(evento);
        }
    }
}
