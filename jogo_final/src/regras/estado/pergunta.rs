//! Uma lista em que o jogador tem de escolher.

use cap12_mapa::Pos;
use serde::{Deserialize, Serialize};

use super::Estado;

/// Uma pergunta já feita. Como guarda as opções, ela se salva e se desfaz com o resto da partida.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pergunta {
    /// O nome da escolha do catálogo que recebe a resposta.
    pub escolha: String,
    /// A casa de que ela trata: a de uma porta, a de quem fala.
    pub pos: Pos,
    pub opcoes: Vec<Opcao>,
}

/// Uma das respostas que o jogador pode dar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Opcao {
    pub(crate) nome: String,
    pub(crate) explicacao: String,
}

impl Opcao {
    /// O `nome` aparece na lista, e é o que a escolha recebe. A `explicacao` vai embaixo dele.
    pub fn new(nome: impl Into<String>, explicacao: impl Into<String>) -> Self {
        Self { nome: nome.into(), explicacao: explicacao.into() }
    }
}

impl Estado {
    /// A pergunta que uma regra acaba de fazer ou, se não há uma, a do altar em que o herói está.
    pub(crate) fn pergunta(&self) -> Option<&Pergunta> {
        let objetos = &self.andar.objetos;
        let do_altar = objetos.altar.as_ref().filter(|altar| altar.pos == self.heroi().pos());
        objetos.pergunta.as_ref().or(do_altar)
    }
}
