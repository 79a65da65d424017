//! Desafio 34.2: uma magia que custa mana.

use cap12_mapa::Sorte;
use cap19_campo_visao::tem_linha_de_visao;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Evento, IAAgressiva, Id, Mundo, Situacao};

/// Os números de uma magia.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Magia {
    /// A mana que gasta.
    pub custo: i32,
    /// A vida que tira.
    pub dano: i32,
    /// A maior distância a que chega.
    pub alcance: i32,
}

/// Lança uma magia.
#[derive(Clone, Debug)]
pub struct AcaoLancarMagia {
    quem: Id,
    alvo: Id,
    magia: Magia,
    /// A vida que o alvo perdeu, se a magia saiu.
    perdido: Option<i32>,
}

impl AcaoLancarMagia {
    /// `quem` lança `magia` em `alvo`.
    pub fn new(quem: Id, alvo: Id, magia: Magia) -> Self {
        Self { quem, alvo, magia, perdido: None }
    }

    fn funcionaria(&self, mundo: &Mundo) -> bool {
        let de = mundo[self.quem].pos();
        let ate = mundo[self.alvo].pos();
        mundo[self.quem].mana >= self.magia.custo
            && de.distancia(ate) <= self.magia.alcance
            && tem_linha_de_visao(de, ate, mundo.mapa())
    }
}

impl Acao for AcaoLancarMagia {
    fn executar(&mut self, mundo: &mut Mundo) {
        if self.funcionaria(mundo) {
            mundo[self.quem].mana -= self.magia.custo;
            mundo.anunciar(Evento::Magia { autor: self.quem });
            let perdido = mundo.ferir(self.quem, self.alvo, self.magia.dano);
            self.perdido = Some(perdido);
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(perdido) = self.perdido.take() {
            mundo[self.quem].mana += self.magia.custo;
            mundo[self.alvo].hp += perdido;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} lança uma magia em {}", mundo.nome(self.quem), mundo.nome(self.alvo))
    }
}

/// Lança a magia enquanto pode; depois, parte para a briga.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAConjuradora {
    magia: Magia,
}

impl IAConjuradora {
    /// Uma mente que conhece esta magia.
    pub fn new(magia: Magia) -> Self {
        Self { magia }
    }
}

#[typetag::serde(name = "34.2.conjuradora")]
impl EstrategiaIa for IAConjuradora {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        let feitico = AcaoLancarMagia::new(situacao.id, situacao.id_do_alvo, self.magia);
        if situacao.ve_alvo() && feitico.funcionaria(situacao.mundo) {
            Box::new(feitico)
        } else {
            IAAgressiva.decidir(situacao, sorte)
        }
    }
}
