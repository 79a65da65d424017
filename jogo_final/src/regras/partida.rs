//! A porta de entrada das regras.

use cap12_mapa::{Planta, Pos};
use cap19_campo_visao::VisaoRapida;
use cap34_strategy_command::Id;
use serde::{Deserialize, Serialize};

use super::estado::{Estado, Progresso};
use super::fabricas::FabricaInimigo;
use super::historia::{ALCANCE_DA_AMPULHETA, CARGAS_INICIAIS, Historia, Turno};
use super::observadores::Remendo;
use super::povoamento::criar_andar;
use super::rodada::Rodada;
use super::*;

/// As escolhas que se fazem antes de começar.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Preparo {
    /// Decide os andares e todos os sorteios.
    pub semente: u64,
    /// O nome do herói.
    pub nome: String,
    /// A dificuldade.
    pub dificuldade: Dificuldade,
    /// No treino, desfazer e refazer são livres, e nada conta para os recordes.
    pub treino: bool,
    /// O primeiro andar, se não for para gerá-lo.
    pub planta: Option<Planta>,
}

impl Preparo {
    /// Uma partida comum, com esta semente.
    pub fn new(semente: u64) -> Self {
        Self {
            semente,
            nome: "Herói".into(),
            dificuldade: Dificuldade::default(),
            treino: false,
            planta: None,
        }
    }
}

/// O que não muda do começo ao fim.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Regulamento {
    pub semente: u64,
    pub dificuldade: Dificuldade,
    pub treino: bool,
}

/// Uma partida: o estado, o passado e o que se vê agora.
pub struct Partida {
    pub(crate) catalogo: &'static Catalogo,
    pub(crate) regulamento: Regulamento,
    /// Ficam fora do estado, e por isso a ampulheta não devolve a própria areia.
    pub(crate) cargas: usize,
    pub(super) estado: Estado,
    pub(super) visao: VisaoRapida,
    /// A assinatura do mapa para o qual a visão foi preparada.
    mapa_da_visao: u64,
    historia: Historia,
    /// Quantos dos turnos feitos vão para o retrato. Desfazer o diminui, mesmo no treino, em que a
    /// história vai mais longe: assim o retrato não depende de se ter fechado o jogo no meio.
    alcance: usize,
    /// Continua verdadeiro enquanto se reveem os turnos de antes do fim.
    encerrada: bool,
    ultimos_eventos: Vec<Evento>,
}

impl Partida {
    /// Começa uma partida.
    pub fn new(catalogo: &'static Catalogo, preparo: Preparo) -> Self {
        let Preparo { semente, nome, dificuldade, treino, planta } = preparo;
        let heroi = Heroi::new(catalogo.bolsa_inicial);
        let fabrica = FabricaInimigo { catalogo, profundidade: 1, dificuldade };
        let andar =
            criar_andar(&fabrica, semente, planta, Heroi::ficha_inicial(&nome), heroi.lanterna);
        let progresso = Progresso {
            turno: 0,
            heroi,
            estatisticas: Default::default(),
            conquistas: Default::default(),
            desfecho: None,
        };
        let estado = Estado { acima: Vec::new(), andar, progresso, diario: Default::default() };
        let regulamento = Regulamento { semente, dificuldade, treino };

        let mut partida = Self::montar(
            catalogo,
            Retrato {
                regulamento,
                cargas: CARGAS_INICIAIS,
                estado,
                passado: Vec::new(),
                futuro: Vec::new(),
            },
        );
        partida.memorizar();
        partida.publicar(vec![Evento::Chegou(catalogo.andares[0].chegada)], &mut Remendo::new(0));
        partida
    }

    /// Joga um turno.
    pub fn jogar(&mut self, ordem: Ordem) -> Result<(), Recusa> {
        if self.acabou() {
            return Err(Recusa::Acabou);
        }
        let mut turno = Turno::antes_de(&self.estado);
        let mut conhecidas: Vec<Id> =
            self.conhecimento().criaturas().iter().map(|criatura| criatura.id).collect();

        let Regulamento { semente, dificuldade, .. } = self.regulamento;
        let mut rodada = Rodada {
            estado: &mut self.estado,
            catalogo: self.catalogo,
            dificuldade,
            semente,
            eventos: Vec::new(),
        };
        rodada.jogar(ordem)?;
        let mut eventos = rodada.eventos;

        if ordem == Ordem::Descer {
            turno.desceu = true;
            conhecidas.clear();
        }
        self.olhar();
        turno.exploradas = self.memorizar();
        // Primeiro se avista a criatura; só depois ela acorda ou ataca.
        let reacao = eventos
            .iter()
            .position(|evento| matches!(evento, Evento::Acordou(_) | Evento::Sofreu { .. }))
            .unwrap_or(eventos.len());
        eventos
            .splice(reacao..reacao, self.conhecimento().novidades(&conhecidas, &turno.exploradas));
        self.publicar(eventos, &mut turno.diario);
        self.historia.registrar(turno, &self.estado);
        self.alcance = (self.alcance + 1).min(ALCANCE_DA_AMPULHETA);
        Ok(())
    }

    /// Volta no tempo e diz quantos turnos. No treino, volta um, de graça; fora dele, gasta uma
    /// carga da ampulheta. Uma partida que acabou fica só para rever, de turno em turno.
    pub fn desfazer(&mut self) -> Result<usize, Recusa> {
        let de_graca = self.regulamento.treino || self.acabou();
        if !de_graca && self.cargas == 0 {
            return Err(Recusa::SemAreia);
        }
        let turnos = if de_graca { 1 } else { TURNOS_POR_CARGA };
        let voltados = (0..turnos).take_while(|_| self.historia.desfazer(&mut self.estado)).count();
        if voltados == 0 {
            return Err(Recusa::NadaADesfazer);
        }
        self.cargas -= usize::from(!de_graca);
        self.alcance = self.alcance.saturating_sub(voltados);
        self.olhar();
        Ok(voltados)
    }

    /// Avança um turno desfeito. Só no treino, ou ao rever uma partida que acabou.
    pub fn refazer(&mut self) -> Result<(), Recusa> {
        if !(self.regulamento.treino || self.acabou()) || !self.historia.refazer(&mut self.estado) {
            return Err(Recusa::NadaARefazer);
        }
        self.alcance = (self.alcance + 1).min(ALCANCE_DA_AMPULHETA);
        self.olhar();
        Ok(())
    }

    /// Quantos turnos já se jogaram.
    pub fn turno(&self) -> u64 {
        self.estado.progresso.turno
    }

    /// O andar atual, a partir de 1.
    pub fn andar(&self) -> usize {
        self.estado.profundidade()
    }

    /// Se já não se pode jogar. Só no treino desfazer traz o herói de volta.
    pub fn acabou(&self) -> bool {
        self.encerrada || self.desfecho().is_some()
    }

    pub(crate) fn desfecho(&self) -> Option<&Desfecho> {
        self.estado.progresso.desfecho.as_ref()
    }

    /// O que aconteceu no último turno jogado.
    pub(crate) fn ultimos_eventos(&self) -> &[Evento] {
        &self.ultimos_eventos
    }

    /// Se no último turno houve algo que [interrompe](Evento::interrompe) o que se fazia.
    pub(crate) fn houve_novidade(&self) -> bool {
        self.ultimos_eventos.iter().any(Evento::interrompe)
    }

    pub(crate) fn conhecimento(&self) -> Conhecimento<'_> {
        Conhecimento::new(self)
    }

    pub(crate) fn retrato(&self) -> Retrato {
        let antigos = self.historia.total_feitas().saturating_sub(self.alcance);
        let passado = self.historia.acoes().skip(antigos).cloned().collect();
        let futuro =
            self.historia.acoes_desfeitas().filter(|_| self.regulamento.treino).cloned().collect();
        Retrato {
            regulamento: self.regulamento,
            cargas: self.cargas,
            estado: self.estado.clone(),
            passado,
            futuro,
        }
    }

    pub(crate) fn do_retrato(
        catalogo: &'static Catalogo,
        retrato: Retrato,
    ) -> Result<Self, String> {
        retrato.conferir()?;
        Ok(Self::montar(catalogo, retrato))
    }

    fn montar(catalogo: &'static Catalogo, retrato: Retrato) -> Self {
        let Retrato { regulamento, cargas, estado, passado, futuro } = retrato;
        let alcance = passado.len();
        let mut historia = Historia::com_limite(if regulamento.treino {
            usize::MAX
        } else {
            ALCANCE_DA_AMPULHETA
        });
        passado.into_iter().for_each(|turno| historia.registrar(turno, &estado));
        futuro.into_iter().for_each(|turno| historia.registrar_desfeita(turno, &estado));
        let mapa = estado.andar.mundo.mapa();
        let (visao, mapa_da_visao) = (VisaoRapida::new(mapa), mapa.assinatura());
        let mut partida = Self {
            catalogo,
            regulamento,
            cargas,
            estado,
            visao,
            mapa_da_visao,
            historia,
            alcance,
            encerrada: false,
            ultimos_eventos: Vec::new(),
        };
        partida.olhar();
        partida
    }

    fn olhar(&mut self) {
        let mundo = &self.estado.andar.mundo;
        if self.mapa_da_visao != mundo.mapa().assinatura() {
            (self.visao, self.mapa_da_visao) =
                (VisaoRapida::new(mundo.mapa()), mundo.mapa().assinatura());
        }
        self.visao.calcular(mundo[Id::HEROI].pos(), mundo.alcance_da_vista());
    }

    /// Põe na memória o que está à vista, e devolve o que ainda não estava.
    fn memorizar(&mut self) -> Vec<Pos> {
        self.visao.visiveis().filter(|&pos| self.estado.andar.memoria.inserir(pos)).collect()
    }

    /// Conta os eventos a cada observador.
    fn publicar(&mut self, mut eventos: Vec<Evento>, diario: &mut Remendo) {
        let Progresso { estatisticas, conquistas, desfecho, .. } = &mut self.estado.progresso;
        eventos.iter().for_each(|evento| estatisticas.observar(evento));
        let alcancadas =
            Conquista::TODAS.into_iter().filter(|conquista| conquista.foi_alcancada(estatisticas));
        eventos.extend(
            alcancadas.filter(|&conquista| conquistas.insert(conquista)).map(Evento::Conquistou),
        );
        eventos.extend(
            desfecho
                .iter()
                .map(|fim| if *fim == Desfecho::Vitoria { Evento::Venceu } else { Evento::Morreu }),
        );
        self.encerrada = desfecho.is_some() && !self.regulamento.treino;

        eventos.iter().for_each(|evento| diario.observar(evento));
        diario.aplicar(&mut self.estado.diario);
        self.ultimos_eventos = eventos;
    }
}
