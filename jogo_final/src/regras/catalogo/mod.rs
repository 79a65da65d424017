//! A forma dos dados do jogo. Os dados mesmos ficam em `conteudo/`.

mod especie;
mod plano;
mod reliquia;
mod tecnica;
mod tipo_de_item;

use std::borrow::Cow;

pub use especie::{Ataque, Berco, Especie, Mente, Temperamento};
pub use plano::PlanoDeAndar;
pub use reliquia::{Ajustes, Dom, Reliquia};
pub use tecnica::{Recarga, Tecnica, Uso};
pub use tipo_de_item::{Manejo, TipoDeItem};

/// Um campo que só se preenche com `..COMUM`. Graças a ele, uma entrada do catálogo pode ganhar
/// campos novos sem quebrar o código de ninguém.
#[derive(Clone, Copy, Debug)]
pub struct Reservado(());

/// Tudo o que existe na masmorra. O do jogo é [`CATALOGO`](crate::CATALOGO).
#[derive(Clone)]
pub struct Catalogo {
    /// A primeira faz as vezes de qualquer letra desconhecida.
    pub(crate) especies: Cow<'static, [Especie]>,
    pub(crate) itens: Cow<'static, [TipoDeItem]>,
    /// A primeira fica na tecla 1, a segunda na 2, e assim por diante.
    pub(crate) tecnicas: Cow<'static, [Tecnica]>,
    pub(crate) reliquias: &'static [Reliquia],
    pub(crate) andares: Cow<'static, [PlanoDeAndar]>,
    pub(crate) bolsa_inicial: &'static [&'static str],
    /// A letra de quem, ao morrer, dá a vitória.
    pub(crate) rei: char,
    /// A letra de quem, ao morrer, dá a conquista do dragão.
    pub(crate) dragao: char,
    /// Faz a mente que o pergaminho de confusão põe numa criatura.
    pub(crate) confusao: fn() -> cap36_maquina_estados::MaquinaEstados,
}

impl Catalogo {
    pub(crate) fn especie(&self, letra: char) -> &Especie {
        self.especies.iter().find(|especie| especie.letra == letra).unwrap_or(&self.especies[0])
    }

    pub(crate) fn tipo_de_item(&self, nome: &str) -> Option<&TipoDeItem> {
        self.itens.iter().find(|tipo| tipo.nome == nome)
    }

    pub(crate) fn reliquia(&self, nome: &str) -> Option<&'static Reliquia> {
        self.reliquias.iter().find(|reliquia| reliquia.nome == nome)
    }
}
