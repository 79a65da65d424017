//! A porta de entrada das regras: a [`Partida`] joga, desfaz e refaz os turnos.
//!
//! | Uma regra nova sobre | Vai em |
//! |---|---|
//! | o que se escolhe antes de começar | `preparo.rs` |
//! | voltar e avançar no tempo | `ampulheta.rs` |
//! | o que se guarda de cada turno | `historia.rs` |
//! | o que o herói nota ao olhar em volta | `novidades.rs` |
//! | os nomes que uma partida salva exige da receita | `pecas.rs` |

mod ampulheta;
mod historia;
mod novidades;
mod pecas;
mod preparo;

pub use historia::{Retrato, TURNOS_POR_CARGA};
pub use preparo::Preparo;

use cap34_strategy_command::Acao;

use self::historia::{ALCANCE_DA_AMPULHETA, CARGAS_INICIAIS, Historia, Turno};
use self::novidades::SabidoAntes;

use crate::regras::catalogo::{Catalogo, Textos};
use crate::regras::estado::{
    Andar, Desfecho, Diario, Estado, Heroi, Nomes, Progresso, Regulamento,
};
use crate::regras::eventos::{Evento, LinhasDoTurno, Observador};
use crate::regras::geracao::{FabricaInimigo, Obra};
use crate::regras::ordem::{Ordem, Recusa};
use crate::regras::percepcao::{Conhecimento, Olhos};
use crate::regras::turno::{Mudancas, Rodada};

/// Uma partida: o estado, o passado e o que se vê agora.
///
/// ```
/// use cap12_mapa::{Direcao, Planta};
/// use jogo_final::{CATALOGO, Ordem, Partida, Preparo, Recusa};
///
/// let mut preparo = Preparo::new(1);
/// preparo.planta = Planta::de_texto("#@>").ok();
/// let mut partida = Partida::new(&CATALOGO, preparo);
/// assert_eq!(partida.jogar(Ordem::Andar(Direcao::Oeste)), Err(Recusa::Parede));
///
/// partida.jogar(Ordem::Andar(Direcao::Leste))?;
/// partida.jogar(Ordem::Descer)?;
/// assert_eq!(partida.andar(), 2);
/// partida.desfazer()?; // a ampulheta
/// assert_eq!((partida.andar(), partida.turno()), (1, 0));
/// # Ok::<(), Recusa>(())
/// ```
pub struct Partida {
    pub(crate) catalogo: &'static Catalogo,
    pub(crate) regulamento: Regulamento,
    /// As cargas da ampulheta. Ficam fora do estado; senão, desfazer devolveria a carga gasta.
    pub(crate) cargas: usize,
    pub(crate) estado: Estado,
    olhos: Olhos,
    historia: Historia,
    /// Quantos dos turnos feitos vão para o retrato. Desfazer diminui este número, mesmo no treino,
    /// em que a história é mais longa. Assim, fechar e reabrir o jogo não muda o retrato.
    alcance: usize,
    /// Continua verdadeiro enquanto se reveem os turnos de antes do fim.
    encerrada: bool,
    ultimos_eventos: Vec<Evento>,
    /// Se o último turno mostrou ao herói alguma casa que ele nunca tinha visto.
    viu_casa_nova: bool,
}

impl Partida {
    /// Começa uma partida.
    pub fn new(catalogo: &'static Catalogo, mut preparo: Preparo) -> Self {
        match preparo.planta.take() {
            Some(planta) => {
                Self::comecar(catalogo, preparo, |obra| (obra.andar_da_planta(planta), Vec::new()))
            }
            None => Self::comecar(catalogo, preparo, |obra| obra.andar_do_plano()),
        }
    }

    /// `criar_o_andar` faz o primeiro andar, e diz o que havia de errado na planta dele.
    pub(crate) fn comecar(
        catalogo: &'static Catalogo,
        preparo: Preparo,
        criar_o_andar: impl FnOnce(&Obra) -> (Andar, Vec<String>),
    ) -> Self {
        let Preparo { semente, nome, dificuldade, treino, heroi, em_mapa_proprio, dia, .. } =
            preparo;
        let personagem = catalogo.herois.get(heroi).unwrap_or(&catalogo.herois[0]);
        let progresso = Progresso::new(Heroi::new(catalogo));
        let ficha = Heroi::ficha_inicial(&nome, personagem);
        let fabrica = FabricaInimigo { catalogo, profundidade: 1, dificuldade };
        let (andar, defeitos) =
            criar_o_andar(&Obra { fabrica, semente, ficha, progresso: &progresso });
        let estado = Estado {
            acima: Vec::new(),
            andar,
            progresso,
            diario: Diario::default(),
            nomes: Nomes::default(),
        };
        let retrato = Retrato {
            regulamento: Regulamento { semente, dificuldade, treino, em_mapa_proprio, dia },
            cargas: if catalogo.ampulheta { CARGAS_INICIAIS } else { 0 },
            estado,
            passado: Vec::new(),
            futuro: Vec::new(),
        };
        let mut partida = Self::do_retrato(catalogo, retrato);
        partida.fora_do_tempo(|rodada| {
            rodada.chegar(defeitos);
            (personagem.ao_comecar)(rodada);
        });
        partida
    }

    /// Deixa alguém agir sem que um turno passe. O que ele faz não entra para a história.
    pub(crate) fn fora_do_tempo(&mut self, agir: impl FnOnce(&mut Rodada)) {
        let vivos = self.estado.criaturas();
        let mut rodada = Rodada::new(
            &mut self.estado,
            self.catalogo,
            self.regulamento,
            self.cargas,
            vivos.clone(),
        );
        agir(&mut rodada);
        rodada.fazer_a_chamada(vivos);
        let eventos = rodada.mudancas.eventos;
        self.olhos.olhar(&self.estado.andar.mundo);
        self.olhos.memorizar(&mut self.estado.andar.memoria);
        self.publicar(eventos, &mut LinhasDoTurno::new(self.turno()));
    }

    /// Muda o estado por fora das regras, para montar uma cena.
    pub(crate) fn preparar(&mut self, mudar: impl FnOnce(&mut Estado)) {
        mudar(&mut self.estado);
        let raio = self.estado.progresso.heroi.lanterna.raio();
        self.estado.mundo().definir_alcance_da_vista(raio);
        self.olhos.olhar(&self.estado.andar.mundo);
        self.olhos.memorizar(&mut self.estado.andar.memoria);
    }

    /// Joga um turno.
    pub fn jogar(&mut self, ordem: Ordem) -> Result<(), Recusa> {
        if self.acabou() {
            return Err(Recusa::Acabou);
        }
        // Anota como tudo está: para poder desfazer, e para saber depois o que é novidade.
        let mut turno = Turno::antes_de(&self.estado);
        let andar = self.andar();
        let sabido_antes = SabidoAntes::new(self.conhecimento());

        // O herói age, e o mundo responde. Depois de uma recusa, tudo volta a ser como era.
        let vistas = sabido_antes.a_vista.clone();
        let mut rodada =
            Rodada::new(&mut self.estado, self.catalogo, self.regulamento, self.cargas, vistas);
        let resultado = rodada.jogar(ordem);
        let Mudancas { mut eventos, casas, reveladas } = rodada.mudancas;
        turno.casas = casas;
        turno.exploradas = reveladas;
        turno.desceu = self.andar() != andar;
        if resultado.is_err() {
            turno.desfazer(&mut self.estado);
            return resultado;
        }

        // O herói olha em volta.
        if !turno.desceu {
            self.olhos.notar(self.estado.mapa(), &turno.casas);
        }
        self.olhos.olhar(&self.estado.andar.mundo);
        let ineditas = self.olhos.memorizar(&mut self.estado.andar.memoria);
        sabido_antes.relatar(self.conhecimento(), &ineditas, &mut eventos);
        turno.exploradas.extend(ineditas);
        self.viu_casa_nova = !turno.exploradas.is_empty();

        // Os observadores ficam sabendo, e o turno entra para a história.
        self.publicar(eventos, &mut turno.diario);
        self.historia.registrar(turno, &self.estado);
        self.alcance = (self.alcance + 1).min(ALCANCE_DA_AMPULHETA);
        Ok(())
    }

    /// Quantos turnos já se jogaram.
    pub fn turno(&self) -> u64 {
        self.estado.progresso.turno
    }

    /// O andar atual, a partir de 1.
    pub fn andar(&self) -> usize {
        self.estado.andar()
    }

    /// O que se pode perguntar sobre a partida.
    pub fn estado(&self) -> &Estado {
        &self.estado
    }

    /// Os enganos da receita que apareceram no último turno.
    pub(crate) fn defeitos(&self) -> impl Iterator<Item = &String> {
        self.ultimos_eventos.iter().filter_map(|evento| {
            if let Evento::Defeito(queixa) = evento { Some(queixa) } else { None }
        })
    }

    /// Se já não se pode jogar. Só no treino desfazer traz o herói de volta.
    pub fn acabou(&self) -> bool {
        self.encerrada || self.desfecho().is_some()
    }

    /// No treino, uma morte se desfaz, e por isso a partida continua salva depois dela.
    pub(crate) fn vale_guardar(&self) -> bool {
        !self.acabou() || (self.regulamento.treino && self.desfecho() != Some(&Desfecho::Vitoria))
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

    /// Se no último turno o herói viu uma casa nova, pegou um item ou feriu alguém.
    pub(crate) fn houve_ganho(&self) -> bool {
        let eh_ganho =
            |evento: &Evento| matches!(evento, Evento::Pegou(_) | Evento::Acertou { .. });
        self.viu_casa_nova || self.ultimos_eventos.iter().any(eh_ganho)
    }

    pub(crate) fn conhecimento(&self) -> Conhecimento<'_> {
        Conhecimento::new(self.catalogo, &self.estado, &self.olhos)
    }

    pub(crate) fn retrato(&self) -> Retrato {
        let antigos = self.historia.total_feitas().saturating_sub(self.alcance);
        let mut futuro = Vec::new();
        if self.regulamento.treino {
            futuro.extend(self.historia.acoes_desfeitas().cloned());
        }
        Retrato {
            regulamento: self.regulamento,
            cargas: self.cargas,
            estado: self.estado.clone(),
            passado: self.historia.acoes().skip(antigos).cloned().collect(),
            futuro,
        }
    }

    /// Um retrato que veio de fora tem de passar antes por [`Retrato::conferir`].
    pub(crate) fn do_retrato(catalogo: &'static Catalogo, retrato: Retrato) -> Self {
        let mut historia = Historia::com_limite(retrato.limite_da_historia());
        let Retrato { regulamento, cargas, mut estado, passado, futuro } = retrato;
        estado.nomes = Nomes::de(catalogo);
        let alcance = passado.len();
        for turno in passado {
            historia.registrar(turno, &estado);
        }
        for turno in futuro {
            historia.registrar_desfeita(turno, &estado);
        }
        Self {
            catalogo,
            regulamento,
            cargas,
            olhos: Olhos::new(&estado.andar.mundo, catalogo.algoritmos.visao),
            estado,
            historia,
            alcance,
            encerrada: false,
            ultimos_eventos: Vec::new(),
            viu_casa_nova: false,
        }
    }

    /// Conta os eventos a cada observador. As conquistas e o desfecho fecham a lista.
    fn publicar(&mut self, mut eventos: Vec<Evento>, diario: &mut LinhasDoTurno) {
        for evento in &eventos {
            self.estado.progresso.estatisticas.observar(evento);
        }
        self.dar_as_conquistas(&mut eventos);
        for engano in self.estado.nomes.enganos.take() {
            eventos.push(Evento::Defeito(engano));
        }
        if self.desfecho().is_some() {
            eventos.push(self.evento_do_fim());
        }
        self.encerrada = self.desfecho().is_some() && !self.regulamento.treino;

        for evento in &eventos {
            diario.observar(evento);
        }
        diario.aplicar(&mut self.estado.diario);
        self.ultimos_eventos = eventos;
    }

    fn dar_as_conquistas(&mut self, eventos: &mut Vec<Evento>) {
        for conquista in self.catalogo.conquistas {
            let ja_ganha =
                self.estado.progresso.conquistas.iter().any(|uma| uma == conquista.chave());
            if !ja_ganha && (conquista.alcancada)(&self.estado) {
                self.estado.progresso.conquistas.push(conquista.chave().into());
                eventos.push(Evento::Conquistou(conquista));
            }
        }
    }

    /// Se foi uma regra que encerrou a partida, vale a frase dessa regra.
    fn evento_do_fim(&self) -> Evento {
        let venceu = self.estado.venceu();
        let Textos { vitoria, morte, .. } = self.catalogo.textos;
        let de_sempre = if venceu { vitoria } else { morte };
        let frase = self.estado.progresso.epilogo.as_deref().unwrap_or(de_sempre);
        Evento::Fim { venceu, frase: frase.into() }
    }
}
