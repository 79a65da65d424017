//! Um tipo de item, e onde ele se acha.

use cap12_mapa::Cor;

use super::Reservado;
use super::tecnica::Uso;
use crate::regras::estado::{Efeito, Genero, Item};

/// Um tipo de item. Termine com `..TipoDeItem::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct TipoDeItem {
    /// O nome, sem artigo. Identifica o item nos espólios e nas partidas salvas.
    pub nome: &'static str,
    /// Se o diário diz "um" ou "uma".
    pub genero: Genero,
    /// O que ele faz.
    pub efeito: Efeito,
    /// Com [`Efeito::Proprio`], o que acontece ao usá-lo. Ele se gasta.
    pub uso: Option<Uso>,
    /// Com [`Efeito::Proprio`] ou [`Efeito::Nenhum`], o que a bolsa diz dele, em até 24 letras.
    pub explicacao: &'static str,
    /// O verbo com que o diário conta o uso, como em "Você toca um sino". Vazio, vale o do efeito.
    pub verbo: &'static str,
    /// Com [`Efeito::Arma`], como se luta com ele.
    pub manejo: Manejo,
    /// Com [`Efeito::Arma`], o nome do item que ela atira em quem está à vista. De perto, ela golpeia.
    pub municao: Option<&'static str>,
    /// O que o mercador cobra.
    pub preco: i32,
    /// O peso no sorteio dos itens do chão. Com 0, nunca sai.
    pub no_chao: i32,
    /// A chance de o mercador ter um. Com 150, tem um com certeza, e talvez outro.
    pub na_loja: i32,
    /// O primeiro andar em que aparece.
    pub desde: usize,
    /// O último.
    pub ate: usize,
    /// Quantos vêm juntos, quando ele é sorteado para o chão ou cai de uma criatura.
    pub lote: usize,
    /// O glifo e a cor dele no mapa, se não são os do efeito. Com eles, cabe num desenho.
    pub aparencia: Option<(char, Cor)>,
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl TipoDeItem {
    /// Um item de qualquer andar, nem raro nem comum. Falta dizer o `uso`, ou outro `efeito`.
    pub const COMUM: Self = Self {
        nome: "item",
        genero: Genero::Masculino,
        efeito: Efeito::Proprio,
        uso: None,
        explicacao: "",
        verbo: "",
        manejo: Manejo::Simples,
        municao: None,
        preco: 30,
        no_chao: 6,
        na_loja: 40,
        desde: 1,
        ate: usize::MAX,
        lote: 1,
        aparencia: None,
        reservado: Reservado(()),
    };

    pub(crate) fn verbo(&self) -> &'static str {
        if !self.verbo.is_empty() {
            return self.verbo;
        }
        match self.efeito {
            Efeito::Cura(_) => "bebe",
            Efeito::Disparo(_) => "atira",
            _ => "usa",
        }
    }

    pub(crate) fn criar(&self) -> Item {
        Item::new(self.nome, self.genero, self.efeito, self.preco)
    }

    pub(crate) fn criar_o_lote(&self) -> Vec<Item> {
        vec![self.criar(); self.lote]
    }
}

/// Como uma arma luta.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Manejo {
    /// Acerta quem está ao lado.
    Simples,
    /// Acerta as duas casas à frente, mesmo que a primeira esteja vazia.
    Alcance,
    /// Acerta as oito casas em volta.
    Varredura,
    /// Fere muito mais quem dorme ou está desprevenido.
    Punhalada,
}
