//! O que se decide antes de a partida começar.

use cap12_mapa::Planta;

use crate::regras::estado::Dificuldade;

/// As escolhas que se fazem antes de começar.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preparo {
    /// Decide os andares e todos os sorteios.
    pub semente: u64,
    /// O nome do herói.
    pub nome: String,
    /// A dificuldade.
    pub dificuldade: Dificuldade,
    /// No treino, desfazer e refazer são livres, e nada conta para os recordes.
    pub treino: bool,
    /// O primeiro andar, se não for para gerá-lo.
    pub planta: Option<Planta>,
    /// Qual dos heróis da receita, a contar de 0.
    pub heroi: usize,
    /// Se a planta é do jogador, que pode desenhar nela o que quiser: a partida não conta para os recordes.
    pub(crate) em_mapa_proprio: bool,
    /// O número do dia, se é a partida dele.
    pub(crate) dia: Option<u32>,
}

impl Preparo {
    /// Uma partida comum, com esta semente.
    pub fn new(semente: u64) -> Self {
        Self {
            semente,
            nome: "Herói".into(),
            dificuldade: Dificuldade::default(),
            treino: false,
            planta: None,
            heroi: 0,
            em_mapa_proprio: false,
            dia: None,
        }
    }

    /// A partida que é a mesma para todos num dia. Do que o jogador escolheu, ficam o nome e o herói.
    pub(crate) fn do_dia(&self, dia: u32) -> Self {
        // As sementes sorteadas ficam abaixo de um milhão.
        Self {
            nome: self.nome.clone(),
            heroi: self.heroi,
            dia: Some(dia),
            ..Self::new(1_000_000 + u64::from(dia))
        }
    }
}
