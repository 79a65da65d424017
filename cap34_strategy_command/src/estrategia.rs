//! O padrão Strategy: o que decide por um inimigo é um objeto à parte.

use std::fmt::Debug;

use cap12_mapa::Sorte;
use dyn_clone::DynClone;

use crate::{Acao, Ameaca, Golpe, Situacao};

/// A mente de um inimigo.
///
/// Toda mente se copia (para o desfazer) e se salva (para o jogo), e por isso leva estes `derive` e
/// um nome no `typetag`. O nome vai para os arquivos salvos: deve ser único e nunca mudar. O jogo
/// salva em outra thread, e daí o `Send`, que qualquer struct de dados comuns já cumpre.
///
/// ```
/// use cap12_mapa::Sorte;
/// use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};
///
/// /// Só briga com quem encosta.
/// #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
/// struct IASentinela;
///
/// #[typetag::serde(name = "exemplo.sentinela")]
/// impl EstrategiaIa for IASentinela {
///     fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
///         if situacao.ao_lado_do_alvo() { situacao.atacar() } else { situacao.aguardar() }
///     }
/// }
/// ```
#[typetag::serde]
pub trait EstrategiaIa: Debug + DynClone + Send + 'static {
    /// Escolhe a ação do turno. A mente pode mudar a si mesma e fazer sorteios, mas só lê o mundo.
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao>;

    /// É chamado quando a criatura perde vida. Quem não escreve este método ignora o golpe.
    fn ao_sofrer_dano(&mut self, _golpe: Golpe) {}

    /// O que a criatura está fazendo, em poucas palavras.
    fn estado(&self) -> String {
        "à espreita".into()
    }

    /// Por que o [`estado`](Self::estado) mudou da última vez, se a mente souber dizer.
    fn motivo(&self) -> Option<String> {
        None
    }

    /// Como a criatura aparece. O primeiro caractere fica na casa dela.
    fn simbolo(&self, letra: char) -> String {
        letra.into()
    }

    /// O golpe que a criatura anunciou para o próximo turno, se há um. O jogo final o mostra no mapa.
    fn ameaca(&self) -> Option<&Ameaca> {
        None
    }
}

dyn_clone::clone_trait_object!(EstrategiaIa);
