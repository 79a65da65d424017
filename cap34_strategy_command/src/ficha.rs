//! O que herói e inimigos têm em comum.

use cap12_mapa::Pos;
use serde::{Deserialize, Serialize};

/// O número que identifica um personagem no [`Mundo`](crate::Mundo). Onde o livro guarda uma
/// referência, nós guardamos um `Id`, que se copia e se salva sem pegar nada emprestado.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[doc(alias = "Character")]
pub struct Id(pub(crate) usize);

impl Id {
    /// O herói. Os inimigos vêm depois, na ordem em que chegaram.
    pub const HEROI: Self = Self(0);
}

/// Os números de um personagem.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ficha {
    /// Como é chamado.
    pub nome: String,
    /// Como aparece no mapa.
    pub letra: char,
    /// Só o mundo a muda, porque é ele quem sabe que casas estão ocupadas.
    pub(crate) pos: Pos,
    /// A vida. Em zero, morreu.
    pub hp: i32,
    /// A vida cheia.
    pub hp_max: i32,
    /// A força do ataque.
    #[doc(alias = "Arma", alias = "ataque")]
    pub arma: i32,
    /// Quanto se desconta de cada ataque sofrido.
    #[doc(alias = "Defesa")]
    pub defesa: i32,
    /// Quantos por cento o dano que causa varia, para mais ou para menos.
    pub variacao: i32,
    /// O que gasta em magias.
    pub mana: i32,
    /// A mana cheia.
    pub mana_max: i32,
    /// Enquanto erguido, nenhum dano passa.
    pub escudo: bool,
}

impl Ficha {
    /// Um personagem de vida cheia, sem mana e de dano fixo.
    pub fn new(nome: &str, letra: char, pos: Pos, hp: i32, arma: i32, defesa: i32) -> Self {
        let nome = nome.to_owned();
        Self {
            nome,
            letra,
            pos,
            hp,
            hp_max: hp,
            arma,
            defesa,
            variacao: 0,
            mana: 0,
            mana_max: 0,
            escudo: false,
        }
    }

    /// A mesma ficha, com esta mana, cheia.
    pub fn com_mana(self, mana: i32) -> Self {
        Self { mana, mana_max: mana, ..self }
    }

    /// A mesma ficha, com esta variação de dano.
    pub fn com_variacao(self, variacao: i32) -> Self {
        Self { variacao, ..self }
    }

    /// A mesma ficha, em outra casa.
    pub fn em(self, pos: Pos) -> Self {
        Self { pos, ..self }
    }

    /// Onde está.
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Se ainda tem vida.
    pub fn esta_vivo(&self) -> bool {
        self.hp > 0
    }

    /// Se a vida está **abaixo** de tantos por cento. Multiplica em vez de dividir, para que nenhum
    /// arredondamento desloque o limite.
    pub fn hp_abaixo_de(&self, porcento: i32) -> bool {
        i64::from(self.hp) * 100 < i64::from(self.hp_max) * i64::from(porcento)
    }

    /// Se a vida está **acima** de tantos por cento.
    pub fn hp_acima_de(&self, porcento: i32) -> bool {
        i64::from(self.hp) * 100 > i64::from(self.hp_max) * i64::from(porcento)
    }
}
