//! O que acontece num turno, contado a todos os observadores. Aqui só há fatos; as frases são
//! assunto do diário.

use cap12_mapa::Pos;
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use crate::regras::catalogo::{Condicao, Conquista, DORMINDO, Especie, Regra, Tecnica};
use crate::regras::estado::Item;

/// Uma criatura, no instante do evento.
#[derive(Clone, Copy, Debug)]
pub struct Quem {
    pub id: Id,
    pub pos: Pos,
    pub especie: &'static Especie,
}

/// Com o que alguém foi ferido.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Meio {
    Golpe,
    Magia,
    Explosao,
    /// Com o nome do golpe.
    Anunciado(String),
    /// Um dano que vale como está, sem guarda, surpresa nem vidro que o mude.
    Direto,
    /// Com a causa, que não é ninguém: "o fogo".
    Outro(String),
}

/// O que vale a pena parar para ver.
#[derive(Clone, Debug)]
pub enum Coisa {
    Item(Item),
    /// Com a frase que a receita tem para ela.
    Loja(&'static str),
    /// Também com a frase da receita.
    Altar(&'static str),
    Escada,
}

/// O que o herói não vê, não ouve nem sente não vira evento.
#[derive(Clone, Debug)]
pub enum Evento {
    Acertou {
        alvo: Quem,
        dano: i32,
        dormia: bool,
    },
    Aparou(Quem),
    /// Uma criatura recuperou tanta vida.
    Sarou(Quem, i32),
    Derrotou {
        alvo: Quem,
        xp: i32,
    },
    /// Morreu uma criatura invocada.
    Sumiu(Quem),
    /// Morreu um aliado.
    Perdeu(Quem),
    /// Uma criatura foi ferida, e não pelo herói.
    Feriu {
        alvo: Quem,
        causa: String,
        dano: i32,
    },
    Sofreu {
        causa: String,
        dano: i32,
        de_surpresa: bool,
        hp_max: i32,
    },
    Barrou {
        autor: Quem,
        obstaculo: &'static str,
    },
    /// Sem `quem`, é com o herói.
    Condicao {
        quem: Option<Quem>,
        condicao: &'static Condicao,
        comecou: bool,
    },
    /// Um aliado desceu a escada.
    Acompanhou(Quem),
    Ameacou {
        autor: Quem,
        golpe: String,
    },
    Errou {
        autor: Quem,
        golpe: String,
    },
    Explodiu(Quem),
    Invocou {
        autor: Quem,
        lacaio: Quem,
    },
    MudouDeFase {
        quem: Quem,
        motivo: String,
    },
    Avistou {
        quem: Quem,
        dormindo: bool,
    },
    OuviuPassos,
    Encontrou(Coisa),
    Defendeu,
    Curou(i32),
    /// Com a frase da receita.
    VidaBaixa(&'static str),
    Subiu(i32),
    Aprendeu {
        tecla: usize,
        tecnica: &'static Tecnica,
    },
    UsouTecnica(&'static Tecnica),
    Pegou(Item),
    GanhouOuro(i32),
    NaoCoube(Item),
    Usou {
        item: Item,
        verbo: &'static str,
    },
    Equipou(Item),
    Largou(Item),
    Comprou(Item),
    Vendeu(Item),
    Perguntou,
    GanhouReliquia(&'static Regra),
    Acendeu(Lanterna),
    Chegou(&'static str),
    /// A frase de um efeito do catálogo.
    Disse(String),
    /// Uma frase de um efeito do catálogo que o jogador deve parar para ler.
    Avisou(String),
    /// Um engano de quem escreveu a receita.
    Defeito(String),
    Conquistou(&'static Conquista),
    Fim {
        venceu: bool,
        frase: String,
    },
}

impl Evento {
    /// Se uma criatura acordou.
    pub fn eh_um_despertar(&self) -> bool {
        match self {
            Self::Condicao { quem: Some(_), condicao, comecou: false } => {
                condicao.nome == DORMINDO.nome
            }
            _ => false,
        }
    }

    /// Se o evento interrompe uma viagem ou um descanso: apareceu algo novo, ou o herói foi ferido.
    pub fn interrompe(&self) -> bool {
        self.eh_um_despertar()
            || matches!(
                self,
                Self::Avistou { .. }
                    | Self::Perguntou
                    | Self::OuviuPassos
                    | Self::Encontrou(_)
                    | Self::Ameacou { .. }
                    | Self::Sofreu { .. }
                    | Self::Perdeu(_)
                    | Self::Avisou(_)
                    | Self::Defeito(_)
                    | Self::Condicao { quem: None, comecou: true, .. }
            )
    }
}
