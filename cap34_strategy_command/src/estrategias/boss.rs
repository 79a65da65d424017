//! O dragão: uma estratégia feita de outras.

use cap12_mapa::Sorte;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, IAAgressiva, IACovardia, Situacao};

const LIMITE_DO_RECUO: i32 = 50;
const LIMITE_DO_DESESPERO: i32 = 25;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Fase {
    #[default]
    Confiante,
    Recuando,
    Desesperado,
}

/// Agressivo; abaixo de 50% da vida, recua; abaixo de 25%, volta a atacar. A fase segue a vida de
/// agora, de modo que uma cura a faz voltar.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BossComFases {
    fase: Fase,
}

impl BossComFases {
    /// Na primeira fase.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "34.boss")]
impl EstrategiaIa for BossComFases {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        // O limite mais baixo vem primeiro: quem está abaixo de 25% também está abaixo de 50%.
        self.fase = if situacao.eu.hp_abaixo_de(LIMITE_DO_DESESPERO) {
            Fase::Desesperado
        } else if situacao.eu.hp_abaixo_de(LIMITE_DO_RECUO) {
            Fase::Recuando
        } else {
            Fase::Confiante
        };
        match self.fase {
            Fase::Recuando => IACovardia::new(LIMITE_DO_RECUO).decidir(situacao, sorte),
            Fase::Confiante | Fase::Desesperado => IAAgressiva.decidir(situacao, sorte),
        }
    }

    fn estado(&self) -> String {
        match self.fase {
            Fase::Confiante => "confiante",
            Fase::Recuando => "recuando",
            Fase::Desesperado => "desesperado",
        }
        .into()
    }
}
