//! A forma dos dados do jogo. Os dados mesmos ficam em `conteudo/`.
//!
//! Cada tipo de peça tem o seu arquivo: `especie.rs`, `terreno.rs`, `regra.rs`, e assim por diante. Um
//! campo novo entra na `struct` da peça e no `COMUM` dela. Uma pergunta que precisa do estado e do
//! catálogo ao mesmo tempo vai em `em_jogo.rs`.

mod algoritmos;
mod condicao;
mod conquista;
mod em_jogo;
mod escolha;
mod especie;
mod palpite;
mod plano;
mod regra;
mod tecnica;
mod terreno;
mod textos;
mod tipo_de_item;

pub use algoritmos::{Algoritmos, Letreiro, Visao};
pub use condicao::{CONFUSO, Condicao, DORMINDO, Entrave, VACILANDO};
pub use conquista::Conquista;
pub use escolha::Escolha;
pub use especie::{Ataque, Berco, Especie, Mente, Temperamento};
pub use palpite::Palpite;
pub use plano::PlanoDeAndar;
pub use regra::{Ajustes, Fato, Regra};
pub use tecnica::{Mira, Recarga, Tecnica, Uso};
pub use terreno::{Esbarrao, Terreno};
pub use textos::{Balanco, Conselho, Personagem, Textos};
pub use tipo_de_item::{Manejo, TipoDeItem};

use cap19_campo_visao::Lanterna;

use self::condicao::DE_SEMPRE;

use crate::regras::estado::{Contador, Estado};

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
    pub(crate) terrenos: &'static [Terreno],
    pub(crate) condicoes: &'static [Condicao],
    pub(crate) regras: &'static [Regra],
    pub(crate) reliquias: &'static [Regra],
    pub(crate) conquistas: &'static [Conquista],
    /// Nunca é vazia.
    pub(crate) herois: &'static [Personagem],
    pub(crate) textos: Textos,
    pub(crate) luz_fixa: Option<Lanterna>,
    pub(crate) ampulheta: bool,
    pub(crate) palpites: fn(&Estado) -> Vec<Palpite>,
    pub(crate) andares: &'static [PlanoDeAndar],
    pub(crate) bolsa_inicial: &'static [&'static str],
    /// A letra de quem, ao morrer, dá a vitória, se o jogo não tem outro objetivo.
    pub(crate) chefe_final: Option<char>,
    pub(crate) escolhas: &'static [Escolha],
    pub(crate) contadores: &'static [Contador],
    pub(crate) versao: &'static str,
    pub(crate) altar: Escolha,
    pub(crate) conselhos: &'static [Conselho],
    pub(crate) mostra_o_combate: bool,
    pub(crate) pontos: fn(&Estado) -> i64,
    pub(crate) balanco: fn(&Estado) -> Balanco,
    pub(crate) algoritmos: Algoritmos,
}

impl Catalogo {
    pub(crate) fn especie(&self, letra: char) -> &Especie {
        self.especies.iter().find(|especie| especie.letra == letra).unwrap_or(&self.especies[0])
    }

    /// O objetivo, como a ajuda o diz: o dos textos, ou o de derrotar o chefe final.
    pub(crate) fn objetivo(&self) -> String {
        let Some(letra) = self.chefe_final else {
            return self.textos.objetivo.trim_end_matches('.').into();
        };
        let indice = self.andares.iter().position(|plano| plano.chefe == Some(letra));
        let andar = indice.unwrap_or(0) + 1;
        let chefe = self.especie(letra).com_artigo();
        format!("desça até o andar {andar} e derrote {chefe} ({letra})")
    }

    pub(crate) fn escolha(&self, nome: &str) -> Option<&Escolha> {
        self.escolhas.iter().chain([&self.altar]).find(|escolha| escolha.nome == nome)
    }

    /// O plano de um andar. Abaixo do último, todos têm o plano comum.
    pub(crate) fn plano(&self, andar: usize, lugar: usize) -> &'static PlanoDeAndar {
        let primeiro = self.andares.get(andar - 1).unwrap_or(&PlanoDeAndar::COMUM);
        primeiro.lugares().nth(lugar).unwrap_or(primeiro)
    }

    pub(crate) fn tem_especie(&self, letra: char) -> bool {
        self.especies.iter().any(|especie| especie.letra == letra)
    }

    pub(crate) fn tipo_de_item(&self, nome: &str) -> Option<&'static TipoDeItem> {
        self.itens.iter().find(|tipo| tipo.nome == nome)
    }

    pub(crate) fn reliquia(&self, nome: &str) -> Option<&'static Regra> {
        self.reliquias.iter().find(|reliquia| reliquia.nome == nome)
    }

    pub(crate) fn terreno(&self, nome: &str) -> Option<&'static Terreno> {
        self.terrenos.iter().find(|terreno| terreno.nome == nome)
    }

    /// Uma condição da receita toma o lugar da condição de sempre que tiver o mesmo nome.
    pub(crate) fn condicao(&self, nome: &str) -> Option<&'static Condicao> {
        self.condicoes.iter().chain(DE_SEMPRE).find(|condicao| condicao.nome == nome)
    }

    /// Os glifos que um desenho pode ter além dos comuns: os dos terrenos e os de alguns itens.
    pub(crate) fn marcas(&self) -> Vec<char> {
        let dos_itens = self.itens.iter().filter_map(|tipo| Some(tipo.aparencia?.0));
        self.terrenos.iter().map(|terreno| terreno.glifo).chain(dos_itens).collect()
    }

    pub(crate) fn tem_loja(&self) -> bool {
        self.andares.iter().any(|plano| plano.loja)
    }

    pub(crate) fn tem_altar(&self) -> bool {
        !self.reliquias.is_empty() && self.andares.iter().any(|plano| plano.altar)
    }
}
