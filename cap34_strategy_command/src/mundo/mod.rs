//! O dono de tudo: o mapa, os personagens e a sorte.

mod arbitro;
mod bastidores;
mod elenco;
mod eventos;
mod lugares;
mod vida;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::{Index, IndexMut};

use cap12_mapa::caminhos::AEstrelaRapido;
use cap12_mapa::{MapaMasmorra, Pos, Sorte};
use serde::{Deserialize, Serialize};

pub use bastidores::Bastidores;
pub use elenco::{Elenco, ErroDeElenco};
pub use eventos::Evento;
pub use lugares::{Busca, LinhaDeVisao};

use crate::{Acao, EstrategiaIa, Ficha, IAAgressiva, Id, Inimigo, Jogador, Situacao};

/// Um andar com quem vive nele. `mundo[id]` é a [`Ficha`] de um personagem.
///
/// Os mortos continuam aqui, com vida zero e sem ocupar lugar: assim nenhum [`Id`] muda, e desfazer
/// uma morte é só devolver a vida.
///
/// ```
/// use cap12_mapa::{Planta, Pos};
/// use cap34_strategy_command::*;
///
/// let planta = Planta::de_texto("@..")?;
/// let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, 30, 5, 1));
/// let mut mundo = Mundo::new(planta.mapa, heroi, 7);
/// let ficha = Ficha::new("Zumbi", 'Z', Pos::new(2, 0), 15, 2, 0);
/// let zumbi = mundo.adicionar(Inimigo::new(ficha, IAPassiva::new())).unwrap();
/// assert_eq!(mundo.to_string(), "@.Z\n");
///
/// assert_eq!(mundo.ferir(Id::HEROI, zumbi, 99), 15); // a vida para em zero
/// assert_eq!(mundo.to_string(), "@..\n");
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "elenco::MundoSalvo")]
pub struct Mundo {
    mapa: MapaMasmorra,
    elenco: Elenco,
    /// Quem está em cada casa, para não percorrer todos a cada pergunta.
    #[serde(skip)]
    ocupacao: BTreeSet<(Pos, Id)>,
    /// O rascunho do A*. Não é estado do mundo, e por isso pode mudar até em quem só o lê.
    #[serde(skip)]
    busca: RefCell<AEstrelaRapido>,
    /// A busca que alguém pôs no lugar do nosso A*.
    #[serde(skip)]
    outra_busca: Option<Busca>,
    /// A linha de visão que alguém pôs no lugar da nossa.
    #[serde(skip)]
    outra_linha_de_visao: Option<LinhaDeVisao>,
    /// O que aconteceu. Só existe durante um `escutar`.
    #[serde(skip)]
    eventos: Option<Vec<Evento>>,
    /// As cópias que servem para desfazer. Só existem durante um `anotar`.
    #[serde(skip)]
    anotacoes: Option<Bastidores>,
    /// As casas em que pisar custa mais de um passo. Veja `arbitro.rs`.
    #[serde(skip)]
    custos: BTreeMap<Pos, u32>,
    /// Quem mudou de casa. Só existe durante um `arbitrar`.
    #[serde(skip)]
    movidos: Option<Vec<Id>>,
}

impl Mundo {
    /// Um mundo só com o herói, em que se enxerga a 8 casas.
    pub fn new(mapa: MapaMasmorra, heroi: Jogador, semente: u64) -> Self {
        Self::montar(
            mapa,
            Elenco { heroi, inimigos: Vec::new(), sorte: Sorte::new(semente), alcance_da_vista: 8 },
        )
    }

    fn montar(mapa: MapaMasmorra, elenco: Elenco) -> Self {
        let busca = RefCell::new(AEstrelaRapido::new(&mapa));
        Self {
            mapa,
            busca,
            ocupacao: elenco.ocupacao(),
            elenco,
            outra_busca: None,
            outra_linha_de_visao: None,
            eventos: None,
            anotacoes: None,
            custos: BTreeMap::new(),
            movidos: None,
        }
    }

    /// O terreno.
    pub fn mapa(&self) -> &MapaMasmorra {
        &self.mapa
    }

    /// A sorte. Uma ação que sorteia algo usa esta, para que refazê-la dê o mesmo resultado.
    pub fn sorte(&mut self) -> &mut Sorte {
        &mut self.elenco.sorte
    }

    /// Até onde todos enxergam.
    pub fn alcance_da_vista(&self) -> i32 {
        self.elenco.alcance_da_vista
    }

    /// Muda até onde todos enxergam.
    pub fn definir_alcance_da_vista(&mut self, raio: i32) {
        self.elenco.alcance_da_vista = raio;
    }

    /// Os inimigos vivos, na ordem em que agem.
    pub fn inimigos(&self) -> impl Iterator<Item = (Id, &Inimigo)> {
        // O id 0 é o do herói.
        let ids = (1..).map(Id);
        ids.zip(&self.elenco.inimigos).filter(|(_, inimigo)| inimigo.ficha.esta_vivo())
    }

    /// Os ids de todos os vivos, a começar pelo herói.
    pub fn vivos(&self) -> Vec<Id> {
        self.elenco.fichas().filter(|(_, ficha)| ficha.esta_vivo()).map(|(id, _)| id).collect()
    }

    /// O inimigo, vivo ou morto; `None` para o herói e para um id de outro mundo.
    pub fn inimigo(&self, id: Id) -> Option<&Inimigo> {
        let indice = id.0.checked_sub(1)?;
        self.elenco.inimigos.get(indice)
    }

    /// O nome do personagem, mesmo que ele já não exista.
    pub fn nome(&self, id: Id) -> &str {
        let existe = id == Id::HEROI || self.inimigo(id).is_some();
        if existe { &self[id].nome } else { "alguém" }
    }

    /// Põe um inimigo no mundo, se a casa dele está livre.
    pub fn adicionar(&mut self, inimigo: Inimigo) -> Option<Id> {
        let pos = inimigo.ficha.pos();
        if !self.esta_livre(pos) {
            return None;
        }
        let id = Id(self.elenco.inimigos.len() + 1);
        self.elenco.inimigos.push(inimigo);
        self.ocupacao.insert((pos, id));
        Some(id)
    }

    /// Desfaz o último [`adicionar`](Self::adicionar).
    pub fn retirar_ultimo(&mut self) -> Option<Inimigo> {
        let id = Id(self.elenco.inimigos.len());
        let inimigo = self.elenco.inimigos.pop()?;
        self.ocupacao.remove(&(inimigo.ficha.pos(), id));
        Some(inimigo)
    }

    /// A mente de um inimigo, para alterá-la ou trocá-la por outra.
    pub fn estrategia_mut(&mut self, id: Id) -> Option<&mut Box<dyn EstrategiaIa>> {
        let indice = id.0.checked_sub(1)?;
        let mente = &mut self.elenco.inimigos.get_mut(indice)?.estrategia;
        if let Some(anotacoes) = &mut self.anotacoes {
            anotacoes.guardar_mente(id, mente.as_ref());
        }
        Some(mente)
    }

    /// Pergunta ao inimigo o que ele vai fazer. O herói e os mortos não têm resposta.
    #[doc(alias = "obterProximaAcao")]
    pub fn obter_proxima_acao(&mut self, id: Id) -> Option<Box<dyn Acao>> {
        self.decidir_contra(id, Id::HEROI)
    }

    /// Como [`obter_proxima_acao`](Self::obter_proxima_acao), mas o alvo pode ser qualquer um.
    #[doc(hidden)]
    pub fn decidir_contra(&mut self, id: Id, alvo: Id) -> Option<Box<dyn Acao>> {
        let inimigo = self.inimigo(id)?;
        if !inimigo.ficha.esta_vivo() {
            return None;
        }
        // `decidir` muda a mente e a sorte enquanto lê o mundo, e as duas moram dentro dele. O Rust
        // não deixa ler o todo enquanto uma parte muda, então nós as tiramos de lá. O campo da mente
        // não pode ficar vazio: uma `IAAgressiva` guarda o lugar, e nunca chega a ser consultada.
        let mut mente = std::mem::replace(self.estrategia_mut(id)?, Box::new(IAAgressiva));
        let mut sorte = self.elenco.sorte.clone();
        let acao = mente.decidir(&Situacao::contra(self, id, alvo), &mut sorte);
        // As duas voltam para o mundo, com o que mudou nelas.
        self.elenco.sorte = sorte;
        *self.estrategia_mut(id)? = mente;
        Some(acao)
    }
}

/// Como num `Vec`, um id que não é deste mundo causa pânico.
impl Index<Id> for Mundo {
    type Output = Ficha;

    fn index(&self, id: Id) -> &Ficha {
        match id {
            Id::HEROI => &self.elenco.heroi.ficha,
            Id(numero) => &self.elenco.inimigos[numero - 1].ficha,
        }
    }
}

/// Serve para mudar números. Para mudar de casa, use [`Mundo::mover`].
impl IndexMut<Id> for Mundo {
    fn index_mut(&mut self, id: Id) -> &mut Ficha {
        match id {
            Id::HEROI => &mut self.elenco.heroi.ficha,
            Id(numero) => &mut self.elenco.inimigos[numero - 1].ficha,
        }
    }
}

impl PartialEq for Mundo {
    fn eq(&self, outro: &Self) -> bool {
        self.mapa == outro.mapa && self.elenco == outro.elenco
    }
}

/// O mapa com a letra de cada vivo.
impl fmt::Display for Mundo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let glifo = |pos| match self.quem_esta_em(pos) {
            Some(id) => self[id].letra,
            None => self.mapa.tile_em(pos).glifo(),
        };
        f.write_str(&self.mapa.area().desenho(glifo))
    }
}

impl fmt::Debug for Mundo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{self}{:?}", self.elenco)
    }
}
