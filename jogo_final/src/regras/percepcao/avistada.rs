//! O que o jogador sabe de uma criatura.

use cap34_strategy_command::{Ficha, Id, Inimigo, calcular_dano};

use crate::regras::catalogo::{Ataque, Condicao, DORMINDO, Entrave, Especie};
use crate::regras::estado::{Animo, Lado};

/// Uma criatura de que o herói sabe.
pub struct Avistada<'a> {
    pub id: Id,
    pub ficha: &'a Ficha,
    pub especie: &'static Especie,
    pub animo: Animo,
    /// Cada uma com os turnos que lhe faltam.
    pub condicoes: Vec<(&'static Condicao, i32)>,
    pub(crate) inimigo: &'a Inimigo,
}

impl Avistada<'_> {
    /// O que a mente dela diz que está fazendo. São palavras para o jogador. As regras só
    /// reconhecem uma delas, `SEM_FOLEGO`, em `forca.rs`.
    pub fn pensamento(&self) -> String {
        self.inimigo.estrategia.estado()
    }

    pub fn esta_dormindo(&self) -> bool {
        self.condicoes.iter().any(|(condicao, _)| condicao.nome == DORMINDO.nome)
    }

    pub fn esta_cacando(&self) -> bool {
        self.animo.atencao.esta_cacando()
    }

    pub fn eh_inimiga(&self) -> bool {
        self.animo.lado == Lado::Inimigo
    }

    pub fn perde_a_vez(&self) -> bool {
        self.condicoes.iter().any(|(condicao, _)| condicao.entrave == Entrave::Paralisia)
    }

    /// O que um ataque comum dela tira de `alvo`, em média.
    pub fn dano_em(&self, alvo: &Ficha) -> i32 {
        let defesa = if self.especie.fere_com == Ataque::Golpe { alvo.defesa } else { 0 };
        calcular_dano(self.ficha.arma, defesa)
    }

    /// Quantos dos seus ataques comuns matam `alvo`.
    pub fn golpes_para_matar(&self, alvo: &Ficha) -> i32 {
        (alvo.hp + self.dano_em(alvo) - 1) / self.dano_em(alvo)
    }
}
