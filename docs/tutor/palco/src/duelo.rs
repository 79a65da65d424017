//! Um herói parado diante da mente que está à prova.

pub mod conferencias;

use std::fmt::{self, Display};

use cap12_mapa::{Planta, Pos, Sorte};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

use crate::diario::{Diario, Foto};

/// A vida do herói de um [`Duelo`].
pub const HP_DO_HEROI: i32 = 1000;
/// O que um golpe comum do `X` tira do herói: ataque 8 contra defesa 1.
pub const DANO: i32 = 7;

/// Uma mente de qualquer tipo.
pub type Mente = Box<dyn EstrategiaIa>;

/// Uma criatura que nunca faz nada.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Estatua;

#[typetag::serde(name = "casos.estatua")]
impl EstrategiaIa for Estatua {
    fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.aguardar()
    }
}

/// Um herói parado e a criatura `X`, de 100 HP, cuja mente está à prova. Outras letras são
/// estátuas.
///
/// Impresso, o duelo conta a sua história: o mapa e as fichas do começo, o que cada lance mudou
/// (casas, vida, mana, estado) e o mapa de agora. Todo `conferir…` que falha encerra o caso com
/// essa história, o valor que não bateu e um lembrete da regra:
///
/// ```text
/// Duelo::new("@.X", IASuicida::new(10))
///     .com_legenda("A mente do X é IASuicida::new(10).")
///     .conferir_danos([0, 10], "a explosão não desconta a defesa.")
///     .conferir("a vida do X", |duelo| duelo.eu().hp, 0, "quem explode morre.");
/// ```
///
/// - [`conferir`](Self::conferir) mede um valor agora; [`conferir_turnos`](Self::conferir_turnos),
///   depois de cada turno. Um `lembrete` vazio não aparece.
/// - [`exigir`](Self::exigir) aceita qualquer `Conferencia`, para apontar um engano que se
///   reconhece no que veio.
/// - [`lance`](Self::lance) dá nome a qualquer coisa que o caso faça. O que ele muda direto em
///   `combate` ou por `eu_mut` também aparece; antes do primeiro lance, conta como parte do começo.
pub struct Duelo {
    /// O mundo e o histórico.
    pub combate: Combate,
    /// O `X`.
    pub id: Id,
    diario: Diario,
}

impl Duelo {
    /// Monta o duelo que o desenho mostra.
    pub fn new(desenho: &str, mente: impl EstrategiaIa) -> Self {
        Self::com_mente(desenho, Box::new(mente))
    }

    pub(crate) fn com_mente(desenho: &str, mente: Mente) -> Self {
        let planta = Planta::de_texto(desenho).expect("o desenho é um mapa");
        let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, HP_DO_HEROI, 5, 1));
        let mut mundo = Mundo::new(planta.mapa, heroi, 1);
        let mut id = Id::HEROI;
        for (letra, pos) in planta.criaturas {
            let ficha = Ficha::new(&letra.to_string(), letra, pos, 100, 8, 0);
            if letra == 'X' {
                let inimigo = Inimigo::com_mente(ficha, mente.clone());
                id = mundo.adicionar(inimigo).expect("a casa está livre");
            } else {
                mundo.adicionar(Inimigo::new(ficha, Estatua));
            }
        }
        Self { combate: Combate::new(mundo), id, diario: Diario::default() }
    }

    /// O mesmo duelo, com uma frase que diz numa falha o que o mapa e as fichas não mostram, como
    /// os argumentos da mente.
    pub fn com_legenda(mut self, frase: impl Display) -> Self {
        self.diario.legendas.push(frase.to_string());
        self
    }

    /// O mesmo duelo, com outros sorteios.
    pub fn com_semente(mut self, semente: u64) -> Self {
        *self.combate.mundo.sorte() = Sorte::new(semente);
        self
    }

    /// O mesmo duelo, com o `X` com esta vida. A mente não fica sabendo de golpe nenhum.
    pub fn com_hp(mut self, hp: i32) -> Self {
        self.eu_mut().hp = hp;
        self
    }

    /// Como [`com_hp`](Self::com_hp), mudando também a vida máxima.
    pub fn com_vida(mut self, hp: i32, hp_max: i32) -> Self {
        self.eu_mut().hp_max = hp_max;
        self.com_hp(hp)
    }

    /// O mesmo duelo, com o `X` com esta mana, de um máximo de 100.
    pub fn com_mana(mut self, mana: i32) -> Self {
        self.eu_mut().mana = mana;
        self.eu_mut().mana_max = 100;
        self
    }

    /// O mundo.
    pub fn mundo(&self) -> &Mundo {
        &self.combate.mundo
    }

    /// A ficha do `X`.
    pub fn eu(&self) -> &Ficha {
        &self.mundo()[self.id]
    }

    /// A ficha do `X`, para alterá-la.
    pub fn eu_mut(&mut self) -> &mut Ficha {
        &mut self.combate.mundo[self.id]
    }

    /// Onde o `X` está.
    pub fn casa(&self) -> (i32, i32) {
        self.eu().pos().into()
    }

    /// A distância do `X` ao herói.
    pub fn distancia(&self) -> i32 {
        Situacao::new(self.mundo(), self.id).distancia()
    }

    /// O `X` inteiro.
    pub fn inimigo(&self) -> &Inimigo {
        self.mundo().inimigo(self.id).expect("o desenho tem um X")
    }

    /// Uma cópia da mente do `X`, como está agora.
    pub fn mente(&self) -> Mente {
        self.inimigo().estrategia.clone()
    }

    /// O estado que a mente declara.
    pub fn estado(&self) -> String {
        self.inimigo().estrategia.estado()
    }

    /// Quanta vida o herói já perdeu.
    pub fn dano_no_heroi(&self) -> i32 {
        HP_DO_HEROI - self.mundo()[Id::HEROI].hp
    }

    /// Faz algo ao combate, e anota na história, com este nome, o que isso mudou.
    pub fn lance(&mut self, nome: impl Display, fazer: impl FnOnce(&mut Combate)) -> &mut Self {
        let antes = Foto::new(self.mundo(), self.id);
        let mundo = self.mundo();
        let eu = self.eu();
        let momento = format!(
            "Isso foi no lance \"{nome}\", com o X tendo {} de {} de vida, neste mapa:\n{mundo}",
            eu.hp, eu.hp_max
        );
        tutor::durante(momento, || fazer(&mut self.combate));
        self.diario.lances.push((nome.to_string(), antes, Foto::new(self.mundo(), self.id)));
        self
    }

    /// Põe na história algo que aconteceu fora do mundo.
    pub fn anotar(&mut self, frase: impl Display) -> &mut Self {
        self.lance(frase, |_| {})
    }

    /// Leva o herói a outra casa.
    pub fn por_heroi_em(&mut self, x: i32, y: i32) -> &mut Self {
        self.lance("o herói é levado", |combate| {
            combate.mundo.mover(Id::HEROI, Pos::new(x, y));
        })
    }

    /// O herói fere o `X`, de onde estiver.
    pub fn ferir(&mut self, dano: i32) -> &mut Self {
        let id = self.id;
        self.lance(format_args!("o X sofre um golpe de {dano}"), |combate| {
            combate.mundo.ferir(Id::HEROI, id, dano);
        })
    }

    /// O `X` joga tantos turnos.
    pub fn jogar(&mut self, turnos: usize) -> &mut Self {
        for _ in 0..turnos {
            self.diario.turnos += 1;
            let id = self.id;
            let turno = self.diario.turnos;
            self.lance(format_args!("turno {turno}"), |combate| combate.turno_de(id));
        }
        self
    }

    /// Executa uma ação, que entra no histórico e aparece na história com este nome.
    pub fn executar(&mut self, nome: impl Display, acao: impl Acao + 'static) -> &mut Self {
        self.lance(nome, |combate| combate.executar(acao))
    }

    /// Desfaz a última ação.
    pub fn desfazer(&mut self) -> &mut Self {
        self.lance("desfazer", |combate| {
            combate.desfazer();
        })
    }

    /// Refaz a última ação desfeita.
    pub fn refazer(&mut self) -> &mut Self {
        self.lance("refazer", |combate| {
            combate.refazer();
        })
    }

    /// O que `medir` diz depois de cada um de tantos turnos.
    pub fn acompanhar<T>(&mut self, turnos: usize, medir: impl Fn(&Self) -> T) -> Vec<T> {
        let mut medidas = Vec::new();
        for _ in 0..turnos {
            self.jogar(1);
            medidas.push(medir(self));
        }
        medidas
    }

    /// O dano que o herói leva em cada um de tantos turnos.
    pub fn danos(&mut self, turnos: usize) -> Vec<i32> {
        let mut danos = Vec::new();
        for _ in 0..turnos {
            let antes = self.dano_no_heroi();
            self.jogar(1);
            danos.push(self.dano_no_heroi() - antes);
        }
        danos
    }
}

impl Display for Duelo {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.diario.contar(self.mundo(), self.id, f)
    }
}
