//! Um turno: a ordem do herói, a vez das criaturas, o tempo que passa.

use std::ops::Deref;

use cap12_mapa::{Direcao, Pos, Tile};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::condicoes::entrave_de;
use super::reacoes::Fila;
use crate::regras::catalogo::{Ajustes, Algoritmos, Catalogo, Entrave, Fato, Terreno};
use crate::regras::estado::{Casa, EmCurso, Estado, Jogada, Lado, Pergunta, Regulamento};
use crate::regras::eventos::{Evento, Quem};
use crate::regras::geracao::{FabricaInimigo, Obra};
use crate::regras::ordem::{Ordem, Recusa};

const CURA_DA_DESCIDA: i32 = 15;
pub const SEM_CORAGEM: &str = "Falta coragem para atacar.";
const PRESO: &str = "Você não consegue sair do lugar.";

/// O turno que está sendo jogado. Os efeitos e as regras de uma receita o recebem, e agem por meio
/// dele. Ele responde também a todas as perguntas de um [`Estado`](crate::motor::Estado).
// Cada regra é um método, num dos arquivos desta pasta.
pub struct Rodada<'a> {
    pub(crate) estado: &'a mut Estado,
    pub(crate) catalogo: &'static Catalogo,
    pub(super) regulamento: Regulamento,
    /// As cargas da ampulheta.
    pub(super) cargas: usize,
    pub(crate) saldo: Mudancas,
    pub(super) fila: Fila,
    /// O que o herói fez neste turno.
    pub(super) gesto: Jogada,
    /// As criaturas que ele via ao decidir.
    pub(super) vistas: Vec<Id>,
    /// As que se adiantaram ao passo dele.
    pub(super) ja_agiram: Vec<Id>,
    /// As que morreram neste turno, e já foram contadas.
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
    /// As que entraram na memória sem o herói as ver.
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
            saldo: Mudancas::default(),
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

    /// Um passo tonto gasta o turno mesmo que dê na parede; senão, bastaria insistir.
    fn andar_com(&mut self, entrave: Entrave, direcao: Direcao) -> Result<(), Recusa> {
        let esta_tonto = matches!(entrave, Entrave::Tontura | Entrave::Confusao);
        if !esta_tonto || self.sorte().chance(50) {
            return self.dar_um_passo(entrave, direcao);
        }
        let qualquer = Direcao::TODAS[self.sorte().entre(0, 3) as usize];
        let destino = self.heroi().pos().vizinha(qualquer);
        self.dizer("Você cambaleia.");
        if self.estado.andar.mundo.esta_livre(destino) {
            self.dar_um_passo(entrave, qualquer)?;
        }
        Ok(())
    }

    fn dar_um_passo(&mut self, entrave: Entrave, direcao: Direcao) -> Result<(), Recusa> {
        let destino = self.heroi().pos().vizinha(direcao);
        let vizinho = self.quem_esta_em(destino);
        if let Some(id) = vizinho
            && let Some(responder) = self.quem(id).especie.ao_esbarrar
            && self.lado(id) != Lado::Aliado
        {
            return responder(self, id);
        }
        let alvos = self.estado.alvos_do_passo(self.catalogo, direcao);
        if !alvos.is_empty() {
            match entrave {
                Entrave::Medo => self.dizer(SEM_CORAGEM),
                _ => alvos.into_iter().for_each(|alvo| self.golpear(alvo, 100)),
            }
            return Ok(());
        }
        match (self.mapa().tile_em(destino), self.estado.tipo_de_terreno(self.catalogo, destino)) {
            (tile, _) if tile.eh_passavel() => {}
            (_, Some(Terreno { ao_esbarrar: Some(responder), .. })) => {
                return responder(self, destino);
            }
            (_, Some(terreno)) => return Err(Recusa::Terreno(terreno.nome)),
            (Tile::Parede, None) => return Err(Recusa::Parede),
            (_, None) => return Err(Recusa::Vidro),
        }
        if entrave == Entrave::Amarra {
            self.dizer(PRESO);
            return Ok(());
        }
        let origem = self.heroi().pos();
        self.vez_dos_vizinhos();
        // Os vizinhos podem ter matado o herói, tomado a casa ou o empurrado para longe.
        match self.quem_esta_em(destino) {
            _ if self.acabou() || self.heroi().pos() != origem => return Ok(()),
            Some(id) if self.lado(id) != Lado::Inimigo => self.trocar_de_lugar(id),
            _ if self.estado.mundo().mover(Id::HEROI, destino) => {}
            _ => return Ok(()),
        }
        self.gesto = Jogada::Andou;
        self.anotar(Fato::Entrou { quem: Id::HEROI, pos: destino });
        self.recolher(|achado| !achado.largado);
        self.som_de_passos();
        Ok(())
    }

    fn descer(&mut self) -> Result<(), Recusa> {
        let catalogo = self.catalogo;
        let ficha = self.heroi().clone();
        let na_escada = self.mapa().tile_em(ficha.pos()) == Tile::EscadaDesce;
        let profundidade = self.andar() + 1;
        if !na_escada || profundidade > catalogo.andares.len() {
            return Err(Recusa::SemEscada);
        }
        let Regulamento { semente, dificuldade, .. } = self.regulamento;
        let fabrica = FabricaInimigo { catalogo, profundidade, dificuldade };
        let obra = Obra { fabrica, semente, ficha, progresso: &self.estado.progresso };
        let (mut novo, defeitos) = obra.andar_do_plano();
        for EmCurso { nome, turnos } in self.em_curso(Id::HEROI) {
            novo.objetos.por_condicao(Id::HEROI, nome, *turnos);
        }

        let companheiros = self.reunir_os_aliados();
        self.estado.acima.push(std::mem::replace(&mut self.estado.andar, novo));
        self.chegar(defeitos);
        companheiros.into_iter().for_each(|companheiro| self.acomodar(companheiro));
        let _ = self.curar(CURA_DA_DESCIDA); // de vida cheia, desce-se do mesmo jeito
        Ok(())
    }

    pub(crate) fn chegar(&mut self, defeitos: Vec<String>) {
        self.contar(Evento::Chegou(self.plano(self.catalogo).chegada));
        self.anotar(Fato::Chegou { andar: self.andar() });
        defeitos.into_iter().for_each(|queixa| self.defeito(queixa));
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
        self.saldo.eventos.push(evento);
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
