//! O padrão Command: uma coisa a fazer, guardada num objeto.

use crate::Mundo;

/// Algo que se faz a um mundo `M`, e que se sabe desfazer.
///
/// `desfazer` só cuida do efeito visível (vida, posição, mana). Dos sorteios feitos e do que as
/// mentes aprenderam cuida o [`GerenciadorAcoes`](crate::GerenciadorAcoes).
///
/// ```
/// use cap34_strategy_command::{Acao, Id, Mundo};
///
/// struct AcaoAfiar(Id);
///
/// impl Acao for AcaoAfiar {
///     fn executar(&mut self, mundo: &mut Mundo) {
///         mundo[self.0].arma += 1;
///     }
///     fn desfazer(&mut self, mundo: &mut Mundo) {
///         mundo[self.0].arma -= 1;
///     }
///     fn descricao(&self, mundo: &Mundo) -> String {
///         format!("{} afia a arma", mundo.nome(self.0))
///     }
/// }
/// ```
pub trait Acao<M = Mundo> {
    /// Faz, guardando o que for preciso para desfazer. É chamado de novo a cada refazer.
    fn executar(&mut self, mundo: &mut M);

    /// Devolve o mundo ao que era antes do último `executar`.
    fn desfazer(&mut self, mundo: &mut M);

    /// Uma frase para o registro. Pode ser pedida antes de `executar`.
    fn descricao(&self, mundo: &M) -> String;
}

impl<M> Acao<M> for Box<dyn Acao<M>> {
    fn executar(&mut self, mundo: &mut M) {
        self.as_mut().executar(mundo);
    }

    fn desfazer(&mut self, mundo: &mut M) {
        self.as_mut().desfazer(mundo);
    }

    fn descricao(&self, mundo: &M) -> String {
        self.as_ref().descricao(mundo)
    }
}
