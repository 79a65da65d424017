//! Compara, turno a turno, as mentes que o leitor constrói nos capítulos 34 e 36 com as da
//! biblioteca.

use std::fmt;

use cap12_mapa::{MapaMasmorra, Planta, Pos, Sorte};
use cap34_strategy_command::*;
use tutor::{Cenario, CenarioDeMapa, Conferencia, desenhos_iguais, valores_iguais};

pub use crate::lances::Lance;
use crate::lances::{escrever_roteiro, roteiros_menores};

/// O que o código do leitor decidiu.
pub struct Decisao {
    /// O nome da jogada.
    pub jogada: String,
    /// O estado da mente, se ela tem um.
    pub estado: String,
    /// A casa que a criatura procura.
    pub pista: Option<Pos>,
    /// A jogada, traduzida numa ação da biblioteca.
    pub acao: Box<dyn Acao>,
}

/// O código do leitor, embrulhado de um jeito que sirva às duas construções.
pub type Piloto = Box<dyn FnMut(&Situacao, Lance, &mut Sorte) -> Decisao>;

/// Um turno já jogado, pelo leitor e pela biblioteca.
pub struct Turno {
    /// O mundo em que os dois decidiram.
    pub antes: Mundo,
    /// Quem jogou.
    pub id: Id,
    /// O que o leitor decidiu.
    pub decisao: Decisao,
    /// O mundo depois da ação da biblioteca.
    pub esperado: Mundo,
    /// A descrição dessa ação.
    pub acao_esperada: String,
}

impl Turno {
    /// Joga a decisão do piloto em `mundo`, e a da biblioteca numa cópia, com a mesma sorte.
    pub fn jogar(mundo: &mut Mundo, id: Id, piloto: &mut Piloto, lance: Lance) -> Self {
        let antes = mundo.clone();
        let mut esperado = mundo.clone();
        let mut decisao = piloto(&Situacao::new(&antes, id), lance, mundo.sorte());
        decisao.acao.executar(mundo);

        let mut acao = esperado.obter_proxima_acao(id).expect("só os vivos jogam");
        acao.executar(&mut esperado);
        // A mente da biblioteca leva para o próximo turno o que aprendeu neste.
        if let Some(mente) = mundo.estrategia_mut(id)
            && let Some(inimigo) = esperado.inimigo(id)
        {
            *mente = inimigo.estrategia.clone();
        }
        Self { acao_esperada: acao.descricao(&esperado), antes, id, decisao, esperado }
    }

    /// Vale qualquer jogada que deixe o mundo como a da biblioteca o deixou.
    pub fn conferir(&self, obtido: &Mundo, numero: usize) -> Conferencia {
        let eu = self.situacao().eu;
        let jogada = &self.decisao.jogada;
        let resumo = format!(
            "No turno {numero}, com {} de vida, a sua jogada foi {jogada}.\nA da biblioteca: {}.\n",
            eu.hp, self.acao_esperada
        );
        desenhos_iguais(obtido, &self.esperado, format_args!("{resumo}O mapa depois dela"))?;
        let vida = |mundo: &Mundo| mundo[Id::HEROI].hp;
        valores_iguais(vida(obtido), vida(&self.esperado), format_args!("{resumo}A vida do herói"))
    }

    /// O que a criatura tinha diante de si.
    pub fn situacao(&self) -> Situacao<'_> {
        Situacao::new(&self.antes, self.id)
    }
}

/// O herói (`@`), uma criatura (`X`) e um lance antes de cada turno dela.
#[derive(Clone)]
pub struct Partida {
    /// O mapa, com o herói na origem e a criatura no alvo.
    pub lugar: CenarioDeMapa,
    /// A vida com que a criatura começa.
    pub hp: i32,
    /// A vida máxima da criatura.
    pub hp_max: i32,
    /// Um lance por turno.
    pub lances: Vec<Lance>,
}

impl Partida {
    /// A partida que o desenho mostra, com uma criatura de vida cheia.
    pub fn desenhada(desenho: &str, lances: &[Lance]) -> Self {
        let Planta { mapa, inicio, criaturas, .. } = planta(desenho);
        let lugar = CenarioDeMapa { mapa, origem: inicio, alvo: Some(criaturas[0].1), raio: None };
        Self { lugar, hp: 100, hp_max: 100, lances: lances.to_vec() }
    }

    /// Sempre as mesmas partidas, em mapas cada vez maiores. De vez em quando o herói muda de casa;
    /// nos outros turnos, acontece um dos `lances`.
    pub fn sorteadas(quantas: i32, turnos: usize, lances: &[Lance]) -> Vec<Self> {
        let mut sorte = Sorte::new(34);
        let mut partidas = Vec::new();
        for lugar in CenarioDeMapa::com_alvos(quantas) {
            if lugar.alvo() == lugar.origem {
                continue;
            }
            let chao: Vec<Pos> = lugar.mapa.passaveis().collect();
            let hp_max = sorte.entre(30, 150);
            let mut roteiro = Vec::new();
            for _ in 0..turnos {
                if sorte.chance(25) {
                    let casa = sorte.escolher(&chao).expect("a origem é chão");
                    roteiro.push(Lance::HeroiEm(*casa));
                } else if let Some(lance) = sorte.escolher(lances) {
                    roteiro.push(*lance);
                }
            }
            partidas.push(Self { lugar, hp: hp_max, hp_max, lances: roteiro });
        }
        partidas
    }

    /// Se todas as casas em que o herói aparece são passáveis neste outro lugar.
    fn cabe_em(&self, lugar: &CenarioDeMapa) -> bool {
        self.lances.iter().all(|lance| match lance {
            Lance::HeroiEm(casa) => lugar.mapa.eh_passavel(*casa),
            _ => true,
        })
    }

    /// O mundo antes do primeiro lance, e quem é a criatura.
    pub fn montar(&self, mente: impl EstrategiaIa) -> (Mundo, Id) {
        let mut mundo = so_com_o_heroi(self.lugar.mapa.clone(), self.lugar.origem, 1);
        let mut ficha = Ficha::new("X", 'X', self.lugar.alvo(), self.hp_max, 5, 0);
        ficha.hp = self.hp;
        let id = mundo.adicionar(Inimigo::new(ficha, mente)).expect("a casa está livre");
        (mundo, id)
    }

    /// Exige que o piloto jogue como a `mente` da biblioteca. `rever` recebe a conferência de cada
    /// turno, para completá-la ou dar nome a um engano.
    pub fn comparar(
        &self,
        mente: impl EstrategiaIa,
        mut piloto: Piloto,
        rever: impl Fn(Conferencia, &Turno) -> Conferencia,
    ) -> Conferencia {
        let (mut mundo, id) = self.montar(mente);
        for (numero, &lance) in (1..).zip(&self.lances) {
            lance.aplicar(&mut mundo, id);
            if mundo[id].esta_vivo() {
                let turno = Turno::jogar(&mut mundo, id, &mut piloto, lance);
                rever(turno.conferir(&mundo, numero), &turno)?;
            }
        }
        Ok(())
    }
}

impl Cenario for Partida {
    /// Com um turno a menos, ou num mapa mais simples.
    fn menores(&self) -> Vec<Self> {
        let mut menores = Vec::new();
        for lances in roteiros_menores(&self.lances) {
            menores.push(Self { lances, ..self.clone() });
        }
        for lugar in self.lugar.menores() {
            if self.cabe_em(&lugar) {
                menores.push(Self { lugar, ..self.clone() });
            }
        }
        menores
    }
}

impl fmt::Display for Partida {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mundo, _) = self.montar(IAAgressiva);
        write!(f, "a criatura (X) tem {} de {} de vida\n{mundo}", self.hp, self.hp_max)?;
        escrever_roteiro(f, &self.lances)
    }
}

pub(crate) fn planta(desenho: &str) -> Planta {
    Planta::de_texto(desenho).expect("o desenho é um mapa")
}

pub(crate) fn so_com_o_heroi(mapa: MapaMasmorra, casa: Pos, semente: u64) -> Mundo {
    Mundo::new(mapa, Jogador::new(Ficha::new("Herói", '@', casa, 1000, 8, 1)), semente)
}
