//! Um turno: a ordem do herói, a vez das criaturas, o tempo que passa.

use std::ops::Deref;

use cap12_mapa::Pos;
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::condicoes::entrave_de;
use super::reacoes::Fila;
use crate::regras::catalogo::{Ajustes, Algoritmos, Catalogo, Entrave};
use crate::regras::estado::{Casa, Estado, Jogada, Pergunta, Regulamento};
use crate::regras::eventos::{Evento, Quem};
use crate::regras::ordem::{Ordem, Recusa};

pub const SEM_CORAGEM: &str = "Falta coragem para atacar.";
pub const PRESO: &str = "Você não consegue sair do lugar.";

/// O turno que está sendo jogado. Os efeitos e as regras de uma receita o recebem, e agem por meio
/// dele. Ele responde também a todas as perguntas de um [`Estado`](crate::motor::Estado).
// Cada regra é um método, num dos arquivos desta pasta.
pub struct Rodada<'a> {
    pub(crate) estado: &'a mut Estado,
    pub(crate) catalogo: &'static Catalogo,
    pub(super) regulamento: Regulamento,
    /// As cargas da ampulheta.
    pub(super) cargas: usize,
    pub(crate) mudancas: Mudancas,
    pub(super) fila: Fila,
    /// O que o herói fez neste turno.
    pub(super) gesto: Jogada,
    /// As criaturas que o herói via ao dar a ordem.
    pub(super) vistas: Vec<Id>,
    /// As criaturas que agiram antes do passo do herói.
    pub(super) ja_agiram: Vec<Id>,
    /// As criaturas que morreram neste turno, e cuja morte já foi tratada.
    pub(super) enterrados: Vec<Id>,
    /// A habilidade usada neste turno.
    pub(super) recem_usada: Option<String>,
}

/// O que uma rodada deixa para o diário e para o histórico.
#[derive(Default)]
pub struct Mudancas {
    pub eventos: Vec<Evento>,
    /// Como era cada casa que mudou.
    pub casas: Vec<Casa>,
    /// As casas que entraram na memória sem que o herói as visse.
    pub reveladas: Vec<Pos>,
}

impl Deref for Rodada<'_> {
    type Target = Estado;

    fn deref(&self) -> &Estado {
        self.estado
    }
}

impl<'a> Rodada<'a> {
    pub(crate) fn new(
        estado: &'a mut Estado,
        catalogo: &'static Catalogo,
        regulamento: Regulamento,
        cargas: usize,
        vistas: Vec<Id>,
    ) -> Self {
        let Algoritmos { caminho, linha_de_visao, .. } = catalogo.algoritmos;
        estado.mundo().usar_algoritmos(caminho, linha_de_visao);
        Self {
            estado,
            catalogo,
            regulamento,
            cargas,
            mudancas: Mudancas::default(),
            fila: Fila::default(),
            gesto: Jogada::Outro,
            vistas,
            ja_agiram: Vec::new(),
            enterrados: Vec::new(),
            recem_usada: None,
        }
    }

    /// Joga o turno. Depois de uma recusa, quem chamou tem de desfazer o que já mudou.
    pub(crate) fn jogar(&mut self, ordem: Ordem) -> Result<(), Recusa> {
        let mut vivos = self.criaturas();
        let andar = self.andar();
        let pergunta = self.estado.andar.objetos.pergunta.take();
        let condicoes = self.condicoes_de(Id::HEROI);
        match (entrave_de(&condicoes), ordem) {
            (Entrave::Paralisia, _) => self.dizer("Você perde a vez."),
            (Entrave::Amarra, Ordem::Descer) => self.dizer(PRESO),
            (entrave, Ordem::Andar(direcao)) => self.andar_com(entrave, direcao)?,
            _ => self.cumprir(ordem, pergunta)?,
        }
        self.reagir();
        self.gastar_condicoes(Id::HEROI, &condicoes);
        if self.andar() == andar {
            self.vez_das_criaturas();
        } else {
            vivos = self.criaturas();
        }
        self.passar_o_tempo();
        self.vez_dos_terrenos();
        self.vez_das_regras();
        self.fazer_a_chamada(vivos);
        Ok(())
    }

    fn cumprir(&mut self, ordem: Ordem, pergunta: Option<Pergunta>) -> Result<(), Recusa> {
        match ordem {
            Ordem::Andar(direcao) => self.dar_um_passo(Entrave::Nenhum, direcao),
            Ordem::Esperar => Ok(()),
            Ordem::Defender => {
                self.gesto = Jogada::Defendeu;
                self.contar(Evento::Defendeu);
                Ok(())
            }
            Ordem::Descer => self.descer(),
            Ordem::Pegar => self.pegar(),
            Ordem::Usar(indice, alvo) => self.usar(indice, alvo),
            Ordem::Largar(indice) => self.largar(indice),
            Ordem::Atirar(alvo) => self.atirar(alvo),
            Ordem::Tecnica(indice, alvo) => self.usar_tecnica(indice, alvo),
            Ordem::Acender(luz) => self.acender(luz),
            Ordem::Comprar(indice) => self.comprar(indice),
            Ordem::Vender(indice) => self.vender(indice),
            Ordem::Escolher(indice) => self.responder(pergunta, indice),
        }
    }

    /// A luz do herói é o alcance da vista de todos: nada o vê sem ser visto.
    fn acender(&mut self, luz: Lanterna) -> Result<(), Recusa> {
        let heroi = &mut self.estado.progresso.heroi;
        if !heroi.luzes.contains(&luz) || self.catalogo.luz_fixa.is_some() {
            return Err(Recusa::NaoTem);
        }
        if heroi.lanterna == luz {
            return Err(Recusa::MesmaLuz);
        }
        heroi.lanterna = luz;
        self.estado.mundo().definir_alcance_da_vista(luz.raio());
        self.contar(Evento::Acendeu(luz));
        Ok(())
    }

    pub(super) fn contar(&mut self, evento: Evento) {
        self.mudancas.eventos.push(evento);
    }

    pub(super) fn acabou(&self) -> bool {
        self.estado.progresso.desfecho.is_some()
    }

    pub(super) fn pode_agir(&self, id: Id) -> bool {
        !self.acabou() && self.criatura(id).esta_vivo()
    }

    pub(super) fn ajustes(&self) -> Ajustes {
        self.estado.progresso.heroi.ajustes(self.catalogo)
    }

    pub(super) fn quem(&self, id: Id) -> Quem {
        let ficha = self.criatura(id);
        Quem { id, pos: ficha.pos(), especie: self.catalogo.especie(ficha.letra) }
    }
}
