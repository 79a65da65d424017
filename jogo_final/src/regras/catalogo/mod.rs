//! A forma dos dados do jogo. Os dados mesmos ficam em `conteudo/`.

mod algoritmos;
mod especie;
mod plano;
mod reliquia;
mod tecnica;
mod tipo_de_item;

pub use algoritmos::{Algoritmos, Letreiro, Visao};
pub use especie::{Ataque, Berco, Especie, Mente, Temperamento};
pub use plano::PlanoDeAndar;
pub use reliquia::{Ajustes, Dom, Reliquia};
pub use tecnica::{Recarga, Tecnica, Uso};
pub use tipo_de_item::{Manejo, TipoDeItem};

/// Um campo que só se preenche com `..COMUM`. Graças a ele, uma entrada do catálogo pode ganhar
/// campos novos sem quebrar o código de ninguém.
#[derive(Clone, Copy, Debug)]
pub struct Reservado(());

/// Tudo o que existe na masmorra. O do jogo é [`CATALOGO`](crate::CATALOGO); outros saem de uma
/// [`Receita`](crate::Receita), que explica cada campo.
#[derive(Debug)]
pub struct Catalogo {
    pub(crate) titulo: &'static str,
    pub(crate) lema: &'static str,
    pub(crate) pasta: &'static str,
    pub(crate) notas: &'static [String],
    /// A primeira faz as vezes de qualquer letra desconhecida.
    pub(crate) especies: &'static [Especie],
    pub(crate) itens: &'static [TipoDeItem],
    /// A primeira fica na tecla 1, a segunda na 2, e assim por diante.
    pub(crate) tecnicas: &'static [Tecnica],
    pub(crate) reliquias: &'static [Reliquia],
    pub(crate) andares: &'static [PlanoDeAndar],
    pub(crate) bolsa_inicial: &'static [&'static str],
    /// A letra de quem, ao morrer, dá a vitória.
    pub(crate) rei: char,
    /// A letra de quem, ao morrer, dá a conquista do dragão.
    pub(crate) dragao: char,
    pub(crate) algoritmos: Algoritmos,
}

impl Catalogo {
    pub(crate) fn especie(&self, letra: char) -> &Especie {
        self.especies.iter().find(|especie| especie.letra == letra).unwrap_or(&self.especies[0])
    }

    /// "desça até o andar 5 e derrote o Rei da Masmorra (K)"
    pub(crate) fn objetivo(&self) -> String {
        let andar =
            self.andares.iter().position(|plano| plano.chefe == Some(self.rei)).unwrap_or(0) + 1;
        format!(
            "desça até o andar {andar} e derrote {} ({})",
            self.especie(self.rei).com_artigo(),
            self.rei
        )
    }

    pub(crate) fn tem_especie(&self, letra: char) -> bool {
        self.especies.iter().any(|especie| especie.letra == letra)
    }

    pub(crate) fn tipo_de_item(&self, nome: &str) -> Option<&TipoDeItem> {
        self.itens.iter().find(|tipo| tipo.nome == nome)
    }

    pub(crate) fn reliquia(&self, nome: &str) -> Option<&'static Reliquia> {
        self.reliquias.iter().find(|reliquia| reliquia.nome == nome)
    }
}
