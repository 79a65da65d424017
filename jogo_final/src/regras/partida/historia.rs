//! O passado da partida: um registro por turno, que é uma `Acao` como as do capítulo 34.

use std::mem::{replace, swap};

use cap12_mapa::Pos;
use cap34_strategy_command::{Acao, Elenco, GerenciadorAcoes};
use serde::{Deserialize, Serialize};

use super::pecas;
use crate::regras::catalogo::Catalogo;
use crate::regras::estado::{Andar, Casa, Estado, Objetos, Progresso, Regulamento};
use crate::regras::eventos::LinhasDoTurno;

pub const CARGAS_INICIAIS: usize = 3;
pub const TURNOS_POR_CARGA: usize = 5;
/// Até onde a ampulheta cheia volta. É o quanto do passado se salva.
pub const ALCANCE_DA_AMPULHETA: usize = CARGAS_INICIAIS * TURNOS_POR_CARGA;

/// Até onde se volta no treino.
const ALCANCE_DO_TREINO: usize = 1000;
/// Cada turno guardado copia todas as criaturas do andar. Num andar com muitas, o treino volta menos,
/// para que as cópias não passem disto.
const CRIATURAS_GUARDADAS: usize = 50_000;

pub type Historia = GerenciadorAcoes<Estado, Turno>;

/// O registro de um turno. Enquanto o turno está feito, o registro guarda o estado de antes dele.
/// Enquanto está desfeito, guarda o estado de depois. Por isso desfazer e refazer são a mesma troca.
/// Do mapa e da memória, que são grandes, o registro só guarda as casas que mudaram.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turno {
    elenco: Elenco,
    objetos: Objetos,
    progresso: Progresso,
    /// As casas vistas pela primeira vez.
    pub exploradas: Vec<Pos>,
    pub diario: LinhasDoTurno,
    /// As casas que mudaram de terreno, na ordem em que mudaram.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub casas: Vec<Casa>,
    pub desceu: bool,
    /// O andar de baixo, enquanto a descida está desfeita.
    abaixo: Option<Box<Andar>>,
}

impl Turno {
    /// O registro de um turno que está para começar.
    pub(super) fn antes_de(estado: &Estado) -> Self {
        Self {
            elenco: estado.andar.mundo.elenco().clone(),
            objetos: estado.andar.objetos.clone(),
            progresso: estado.progresso.clone(),
            exploradas: Vec::new(),
            diario: LinhasDoTurno::new(estado.progresso.turno + 1),
            casas: Vec::new(),
            desceu: false,
            abaixo: None,
        }
    }

    fn trocar(&mut self, estado: &mut Estado) {
        estado.andar.mundo.trocar_elenco(&mut self.elenco);
        swap(&mut estado.andar.objetos, &mut self.objetos);
        swap(&mut estado.progresso, &mut self.progresso);
    }
}

impl Acao<Estado> for Turno {
    fn executar(&mut self, estado: &mut Estado) {
        self.trocar(estado);
        if let Some(abaixo) = self.abaixo.take() {
            estado.acima.push(replace(&mut estado.andar, *abaixo));
        }
        for &pos in &self.exploradas {
            estado.andar.memoria.inserir(pos);
        }
        for casa in &mut self.casas {
            estado.andar.trocar_casa(casa);
        }
        self.diario.aplicar(&mut estado.diario);
    }

    fn desfazer(&mut self, estado: &mut Estado) {
        self.diario.retirar(&mut estado.diario);
        for casa in self.casas.iter_mut().rev() {
            estado.andar.trocar_casa(casa);
        }
        for &pos in &self.exploradas {
            estado.andar.memoria.remover(pos);
        }
        if self.desceu
            && let Some(acima) = estado.acima.pop()
        {
            let abaixo = replace(&mut estado.andar, acima);
            self.abaixo = Some(Box::new(abaixo));
        }
        self.trocar(estado);
    }

    fn descricao(&self, estado: &Estado) -> String {
        format!("turno {}", estado.progresso.turno)
    }
}

/// Uma partida inteira, como dados. Mudar a forma de qualquer tipo daqui para baixo é mudar o
/// formato do arquivo salvo.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Retrato {
    pub(super) regulamento: Regulamento,
    pub(super) cargas: usize,
    pub(super) estado: Estado,
    /// Do mais antigo ao mais novo.
    pub(super) passado: Vec<Turno>,
    /// O que o treino desfez, na ordem em que o desfez.
    pub(super) futuro: Vec<Turno>,
}

impl Retrato {
    /// Quantos turnos a história desta partida guarda.
    pub(super) fn limite_da_historia(&self) -> usize {
        if !self.regulamento.treino {
            return ALCANCE_DA_AMPULHETA;
        }
        let criaturas = self.andares().map(|andar| andar.mundo.elenco().fichas().count()).max();
        (CRIATURAS_GUARDADAS / criaturas.unwrap_or(1))
            .clamp(ALCANCE_DA_AMPULHETA, ALCANCE_DO_TREINO)
    }

    /// Esquece a metade mais distante do futuro ou, se não há um, do passado. Diz se havia o que
    /// esquecer.
    pub fn encurtar_a_historia(&mut self) -> bool {
        let turnos = if self.futuro.is_empty() { &mut self.passado } else { &mut self.futuro };
        let metade = turnos.len().div_ceil(2);
        turnos.drain(..metade);
        metade > 0
    }

    /// Confere o presente e cada momento a que se pode voltar ou avançar. Para não copiar os mapas,
    /// vai até lá e volta; se algo está errado, o retrato fica no meio do caminho.
    pub fn conferir(&mut self) -> Result<(), String> {
        // No treino, até a morte se desfaz, e por isso a partida que acabou continua salva.
        if self.estado.progresso.desfecho.is_some() && !self.regulamento.treino {
            return Err("a partida já tinha acabado".into());
        }
        let bem_feito = |turno: &Turno| turno.abaixo.is_none();
        let bem_desfeito = |turno: &Turno| turno.abaixo.is_some() == turno.desceu;
        if !self.passado.iter().all(bem_feito) || !self.futuro.iter().all(bem_desfeito) {
            return Err("no histórico, falta ou sobra um andar".into());
        }
        self.estado.conferir()?;
        self.andares().try_for_each(Andar::conferir)?;
        self.conferir_o_historico(&|estado| {
            estado.conferir().map_err(|queixa| format!("no histórico, {queixa}"))
        })
    }

    /// Confere que o catálogo conhece tudo o que a partida usa, no presente e no histórico. O erro
    /// é o nome da peça que falta. O retrato tem de ter passado por [`conferir`](Self::conferir).
    pub fn conferir_as_pecas(&mut self, catalogo: &Catalogo) -> Result<(), String> {
        pecas::conferir_as_especies(catalogo, &self.estado)?;
        pecas::conferir(catalogo, &self.estado)?;
        self.conferir_o_historico(&|estado| {
            // Os arquivos que não dizem o plano do andar podem ter, no histórico, uma criatura que
            // uma mente invocou e que nunca foi da receita. Eles têm de continuar abrindo.
            if estado.andar.plano.is_some() {
                pecas::conferir_as_especies(catalogo, estado)?;
            }
            pecas::conferir(catalogo, estado)
        })
    }

    fn conferir_o_historico(&mut self, conferir: Conferencia) -> Result<(), String> {
        let Self { estado, passado, futuro, .. } = self;
        ir_e_voltar(estado, passado, Turno::desfazer, Turno::executar, conferir)?;
        ir_e_voltar(estado, futuro, Turno::executar, Turno::desfazer, conferir)
    }

    /// Todos os andares que já existem, até os de uma descida desfeita.
    fn andares(&self) -> impl Iterator<Item = &Andar> {
        let turnos = self.passado.iter().chain(&self.futuro);
        let abaixo = turnos.filter_map(|turno| turno.abaixo.as_deref());
        self.estado.acima.iter().chain([&self.estado.andar]).chain(abaixo)
    }
}

type Passo = fn(&mut Turno, &mut Estado);
type Conferencia<'a> = &'a dyn Fn(&Estado) -> Result<(), String>;

fn ir_e_voltar(
    estado: &mut Estado,
    turnos: &mut [Turno],
    ida: Passo,
    volta: Passo,
    conferir: Conferencia,
) -> Result<(), String> {
    for turno in turnos.iter_mut().rev() {
        ida(turno, estado);
        conferir(estado)?;
    }
    for turno in turnos {
        volta(turno, estado);
        conferir(estado)?;
    }
    Ok(())
}
