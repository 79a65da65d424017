//! Tudo o que há num mundo além do mapa: a parte pequena, que vale a pena copiar a cada turno.

use std::collections::BTreeSet;

use cap12_mapa::{MapaMasmorra, Pos, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Ficha, Id, Inimigo, Jogador, Mundo};

/// A parte de um [`Mundo`] que muda durante o jogo: o herói, os inimigos e a sorte, sem o mapa.
///
/// Como o mapa fica de fora, copiar um elenco é um jeito barato de guardar um turno inteiro.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Elenco {
    pub(super) heroi: Jogador,
    pub(super) inimigos: Vec<Inimigo>,
    pub(super) sorte: Sorte,
    pub(super) alcance_da_vista: i32,
}

/// Por que um elenco não serve para um mapa.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErroDeElenco {
    /// Alguém está dentro da parede ou fora do mapa.
    #[error("{0} está em {1}, onde não há chão")]
    ForaDoChao(String, Pos),
    /// Dois vivos dividem uma casa.
    #[error("há dois personagens em {0}")]
    CasaDividida(Pos),
    /// A vida ou a mana de alguém está fora da faixa.
    #[error("a vida ou a mana de {0} não fica entre zero e o máximo")]
    NumerosImpossiveis(String),
}

impl Elenco {
    /// Todas as fichas, de vivos e de mortos.
    pub fn fichas(&self) -> impl Iterator<Item = (Id, &Ficha)> {
        let inimigos = self.inimigos.iter().map(|inimigo| &inimigo.ficha);
        let todas = std::iter::once(&self.heroi.ficha).chain(inimigos);
        todas.enumerate().map(|(numero, ficha)| (Id(numero), ficha))
    }

    /// Confere o que as regras dão por certo. Um elenco que veio de um arquivo deve passar por
    /// aqui.
    pub fn conferir(&self, mapa: &MapaMasmorra) -> Result<(), ErroDeElenco> {
        let mut ocupadas = BTreeSet::new();
        for (_, ficha) in self.fichas() {
            // Sobre um morto pode ter crescido uma parede.
            let vivo_na_parede = ficha.esta_vivo() && !mapa.eh_passavel(ficha.pos);
            if !mapa.area().contem(ficha.pos) || vivo_na_parede {
                return Err(ErroDeElenco::ForaDoChao(ficha.nome.clone(), ficha.pos));
            }
            if ficha.esta_vivo() && !ocupadas.insert(ficha.pos) {
                return Err(ErroDeElenco::CasaDividida(ficha.pos));
            }
            if ficha.hp_max < 1
                || !(0..=ficha.hp_max).contains(&ficha.hp)
                || !(0..=ficha.mana_max).contains(&ficha.mana)
            {
                return Err(ErroDeElenco::NumerosImpossiveis(ficha.nome.clone()));
            }
        }
        Ok(())
    }

    pub(super) fn ocupacao(&self) -> BTreeSet<(Pos, Id)> {
        self.fichas().map(|(id, ficha)| (ficha.pos, id)).collect()
    }
}

impl Mundo {
    /// Os personagens e a sorte, como estão agora.
    pub fn elenco(&self) -> &Elenco {
        &self.elenco
    }

    /// Passa a usar o elenco `outro`, e deixa nele o que o mundo tinha.
    pub fn trocar_elenco(&mut self, outro: &mut Elenco) {
        std::mem::swap(&mut self.elenco, outro);
        self.ocupacao = self.elenco.ocupacao();
    }
}

/// Um mundo lido de um arquivo, antes de ser conferido.
#[derive(Deserialize)]
pub(super) struct MundoSalvo {
    mapa: MapaMasmorra,
    elenco: Elenco,
}

impl TryFrom<MundoSalvo> for Mundo {
    type Error = ErroDeElenco;

    fn try_from(salvo: MundoSalvo) -> Result<Self, ErroDeElenco> {
        let MundoSalvo { mapa, elenco } = salvo;
        elenco.conferir(&mapa)?;
        Ok(Self::montar(mapa, elenco))
    }
}
