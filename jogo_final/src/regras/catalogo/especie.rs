//! Um tipo de criatura.

use cap12_mapa::{Cor, MapaMasmorra, Pos};
use cap34_strategy_command::{EstrategiaIa, Ficha, IAAgressiva, Id, Inimigo, Rota};

use super::Reservado;
use super::terreno::Esbarrao;
use crate::regras::estado::{Genero, Lado};

/// A mente de uma criatura: qualquer estratégia do capítulo 34, ou uma máquina do 36.
pub type Mente = Box<dyn EstrategiaIa>;

/// Um tipo de criatura. Escreva só os campos que importam, e termine com `..Especie::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Especie {
    /// A letra que identifica a espécie nas partidas salvas. Nos mapas, valem as de `A` a `Z`.
    pub letra: char,
    /// O nome, sem artigo: "aranha".
    pub nome: &'static str,
    /// Se o diário diz "o" ou "a".
    pub genero: Genero,
    /// O que o jogador lê ao olhar para ela.
    pub descricao: &'static str,
    /// Uma linha a mais, em destaque, debaixo da descrição.
    pub nota: &'static str,
    /// A cor da letra.
    pub cor: Cor,
    /// A vida no primeiro andar. A cada descida, ela ganha 4.
    pub hp: i32,
    /// O ataque no primeiro andar. A cada descida, ela ganha 2.
    pub ataque: i32,
    /// Como ela fere. Só informa o jogador: quem fere é a mente.
    pub fere_com: Ataque,
    /// Quanto se desconta de cada golpe que ela leva.
    pub defesa: i32,
    /// O que ela gasta em magias.
    pub mana: i32,
    /// O que o herói ganha ao derrotá-la.
    pub xp: i32,
    /// A chance, de 0 a 100, de ela estar dormindo quando o herói chega ao andar.
    pub sono: i32,
    /// O que ela faz quando não vê o herói.
    pub temperamento: Temperamento,
    /// Um chefe não cresce com o andar, e acorda assim que a tocha ou a lâmpada o ilumina.
    pub chefe: bool,
    /// A chance de ela deixar moedas.
    pub ouro: i32,
    /// O nome de cada item que ela pode deixar, com a chance.
    pub espolio: &'static [(&'static str, i32)],
    /// Faz a mente de cada criatura que nasce.
    pub mente: fn(&Berco) -> Mente,
    /// De que lado ela nasce.
    pub lado: Lado,
    /// O que acontece quando o herói anda contra ela, no lugar de um golpe: uma fala, uma troca.
    /// Recusar poupa o turno. Com uma aliada, ele sempre troca de lugar.
    pub ao_esbarrar: Option<Esbarrao<Id>>,
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl Especie {
    /// Uma criatura fraca, acordada, que ataca o que vê.
    pub const COMUM: Self = Self {
        letra: 'X',
        nome: "criatura",
        genero: Genero::Masculino,
        descricao: "",
        nota: "",
        cor: Cor::Laranja,
        hp: 10,
        ataque: 4,
        fere_com: Ataque::Golpe,
        defesa: 0,
        mana: 0,
        xp: 15,
        sono: 0,
        temperamento: Temperamento::Comum,
        chefe: false,
        ouro: 50,
        espolio: &[],
        mente: |_| Box::new(IAAgressiva),
        lado: Lado::Inimigo,
        ao_esbarrar: None,
        reservado: Reservado(()),
    };

    /// "o orc", "a aranha".
    pub(crate) fn com_artigo(&self) -> String {
        format!("{} {}", self.genero.escolher("o", "a"), self.nome)
    }
}

/// O jeito de ferir de uma [`Especie`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ataque {
    /// De perto, descontando a defesa.
    Golpe,
    /// De longe, sem descontar a defesa.
    Magia,
    /// Uma vez só, sem descontar a defesa.
    Explosao,
}

/// Vendo o herói, toda criatura obedece à sua mente. Isto diz o que ela faz quando não o vê.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Temperamento {
    /// Não liga para ele nem para barulhos, até ser ferida.
    Pacifica,
    /// Vai até onde o viu ou ouviu por último, e ali desiste.
    Comum,
    /// Depois de notá-lo, vai atrás dele para sempre.
    Teimosa,
    /// Também nunca o esquece, mas é sempre a mente dela que escolhe o caminho.
    Astuta,
}

/// O que se sabe de uma criatura na hora de lhe dar uma mente.
#[non_exhaustive]
pub struct Berco<'a> {
    /// Os números dela, já ajustados ao andar e à dificuldade.
    pub ficha: &'a Ficha,
    /// O andar em que ela nasce.
    pub mapa: &'a MapaMasmorra,
    /// Faz a criatura que tem esta letra.
    pub(crate) criar_lacaio: &'a dyn Fn(char) -> Inimigo,
}

impl Berco<'_> {
    /// Os pontos de uma ronda curta, em volta de onde ela nasce.
    pub fn ronda(&self) -> Vec<Pos> {
        Rota::vaivem(self.mapa, self.ficha.pos(), 5)
    }

    /// Uma criatura de outra espécie, para a mente guardar e invocar depois. Se a espécie é a de
    /// quem a invoca, ela vem com a mente [`IAAgressiva`]; senão, os lacaios nunca acabariam.
    pub fn lacaio(&self, letra: char) -> Inimigo {
        (self.criar_lacaio)(letra)
    }
}
