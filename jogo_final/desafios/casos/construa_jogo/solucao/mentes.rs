//> 7
//! Como cada criatura pensa. Uma mente só olha e escolhe; quem muda o jogo são as regras.

use cap12_mapa::Pos;
use dyn_clone::DynClone;
use nossas::caminhos::a_estrela;
use serde::{Deserialize, Serialize}; //+ 12

use super::andar::Andar;
use super::criatura::Criatura;

pub enum Intencao {
    Esperar,
    Andar(Pos),
    Golpear(i32),
}

#[typetag::serde] //+ 12
pub trait Mente: DynClone {
    fn decidir(&mut self, eu: &Criatura, andar: &Andar, heroi: Pos) -> Intencao;
    fn estado(&self) -> &'static str;
}

// Faz de `Box<dyn Mente>` um tipo que se copia.
dyn_clone::clone_trait_object!(Mente);

//- 12 #[derive(Clone)]
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub struct Zumbi;

#[typetag::serde] //+ 12
impl Mente for Zumbi {
    fn decidir(&mut self, eu: &Criatura, _: &Andar, heroi: Pos) -> Intencao {
        if eu.pos.distancia(heroi) == 1 { Intencao::Golpear(eu.ataque) } else { Intencao::Esperar }
    }

    fn estado(&self) -> &'static str {
        "parado"
    }
}

/// Uma máquina de estados. Em `decidir`, cada braço do `match` troca de estado ou age.
//- 12 #[derive(Clone)]
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub enum Lobo {
    Dormindo,
    Cacando,
    Fugindo,
}

#[typetag::serde] //+ 12
impl Mente for Lobo {
    fn decidir(&mut self, eu: &Criatura, andar: &Andar, heroi: Pos) -> Intencao {
        match self {
            Self::Dormindo if eu.pos.distancia(heroi) <= 4 => *self = Self::Cacando,
            Self::Dormindo => {}
            Self::Cacando if eu.hp <= 3 => *self = Self::Fugindo,
            Self::Cacando => return cacar(eu, andar, heroi, eu.ataque),
            Self::Fugindo => return fugir(eu, andar, heroi),
        }
        // Só chega aqui quem continua dormindo ou gastou o turno trocando de estado.
        Intencao::Esperar
    }

    fn estado(&self) -> &'static str {
        match self {
            Self::Dormindo => "dormindo",
            Self::Cacando => "caçando",
            Self::Fugindo => "fugindo",
        }
    }
}

/// Um passo na direção do herói ou, se ele está ao lado, um golpe.
fn cacar(eu: &Criatura, andar: &Andar, heroi: Pos, dano: i32) -> Intencao {
    let sem_criatura = |pos| andar.criatura_em(pos).is_none();
    let Some(caminho) = a_estrela(&andar.mapa, eu.pos, heroi, sem_criatura) else {
        return Intencao::Esperar;
    };
    match caminho.len() {
        0 => Intencao::Esperar,
        // O caminho acaba no herói. Se só falta essa casa, o passo é um golpe.
        1 => Intencao::Golpear(dano),
        _ => Intencao::Andar(caminho[0]),
    }
}

/// Um passo para a primeira casa livre que fica mais longe do herói.
fn fugir(eu: &Criatura, andar: &Andar, heroi: Pos) -> Intencao {
    for vizinha in eu.pos.vizinhas() {
        let livre = andar.mapa.eh_passavel(vizinha) && andar.criatura_em(vizinha).is_none();
        let afasta = vizinha.distancia(heroi) > eu.pos.distancia(heroi);
        if livre && afasta {
            return Intencao::Andar(vizinha);
        }
    }
    // Encurralada, a criatura faz o que um zumbi faria.
    Zumbi.decidir(eu, andar, heroi)
}
//> 10

//- 12 #[derive(Clone)]
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub enum Rei {
    Dormindo,
    Cacando,
    Furioso,
}

#[typetag::serde] //+ 12
impl Mente for Rei {
    fn decidir(&mut self, eu: &Criatura, andar: &Andar, heroi: Pos) -> Intencao {
        match self {
            Self::Dormindo if eu.pos.distancia(heroi) <= 4 => *self = Self::Cacando,
            Self::Dormindo => {}
            Self::Cacando if eu.hp <= 20 => *self = Self::Furioso,
            Self::Cacando => return cacar(eu, andar, heroi, eu.ataque),
            Self::Furioso => return cacar(eu, andar, heroi, 2 * eu.ataque),
        }
        // Só chega aqui quem continua dormindo ou gastou o turno trocando de estado.
        Intencao::Esperar
    }

    fn estado(&self) -> &'static str {
        match self {
            Self::Dormindo => "dormindo",
            Self::Cacando => "caçando",
            Self::Furioso => "furioso",
        }
    }
}
//<
