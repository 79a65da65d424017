//! Um turno: a ordem do herói, a vez das criaturas, o tempo que passa.

use cap12_mapa::{Direcao, Tile};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::{Id, Situacao};

use super::estado::Estado;
use super::fabricas::FabricaInimigo;
use super::povoamento::criar_andar;
use super::preparo::Regulamento;
use super::{Catalogo, Evento, Ordem, Postura, Recusa};

const CURA_DA_DESCIDA: i32 = 15;
/// Sem poções, a vida só volta até esta parte do máximo: descansar ajuda, mas não apaga uma luta
/// ruim.
pub const PORCENTO_DO_FOLEGO: i32 = 60;
const TURNOS_POR_FOLEGO: u64 = 3;

/// O estado, emprestado durante um turno, e o que já aconteceu nele. Cada regra é um método, aqui,
/// em `golpes.rs`, `bolsa.rs` ou `loja.rs`, e confere tudo o que pode recusar **antes** de mudar
/// algo.
pub(super) struct Rodada<'a> {
    pub estado: &'a mut Estado,
    pub catalogo: &'static Catalogo,
    pub regulamento: Regulamento,
    pub eventos: Vec<Evento>,
}

impl<'a> Rodada<'a> {
    pub fn new(
        estado: &'a mut Estado,
        catalogo: &'static Catalogo,
        regulamento: Regulamento,
    ) -> Self {
        Self { estado, catalogo, regulamento, eventos: Vec::new() }
    }

    /// Joga o turno e conta o que houve nele.
    pub fn jogar(mut self, ordem: Ordem) -> Result<Vec<Evento>, Recusa> {
        match ordem {
            Ordem::Andar(direcao) => self.andar(direcao)?,
            Ordem::Esperar => {}
            Ordem::Descer => self.descer()?,
            Ordem::Pegar => self.pegar()?,
            Ordem::Usar(indice, alvo) => self.usar(indice, alvo)?,
            Ordem::Largar(indice) => self.largar(indice)?,
            Ordem::Habilidade(habilidade, alvo) => self.usar_habilidade(habilidade, alvo)?,
            Ordem::Acender(luz) => self.acender(luz)?,
            Ordem::Comprar(indice) => self.comprar(indice)?,
            Ordem::Vender(indice) => self.vender(indice)?,
        }
        if ordem != Ordem::Descer {
            self.vez_das_criaturas();
        }
        self.passar_o_tempo();
        Ok(self.eventos)
    }

    fn andar(&mut self, direcao: Direcao) -> Result<(), Recusa> {
        let origem = self.estado.ficha().pos();
        let mundo = self.estado.mundo();
        let barreira = if mundo.mapa().eh_opaco(origem.vizinha(direcao)) {
            Recusa::Parede
        } else {
            Recusa::Vidro
        };
        let mut acao = mundo.passo_do_heroi(direcao).ok_or(barreira)?;
        self.agir(|mundo| acao.executar(mundo));
        if self.estado.ficha().pos() != origem {
            self.recolher(|achado| !achado.largado);
        }
        Ok(())
    }

    fn descer(&mut self) -> Result<(), Recusa> {
        let (catalogo, ficha) = (self.catalogo, self.estado.ficha().clone());
        let na_escada = self.estado.mundo().mapa().tile_em(ficha.pos()) == Tile::EscadaDesce;
        let profundidade = self.estado.profundidade() + 1;
        let Some(plano) = catalogo.andares.get(profundidade - 1).filter(|_| na_escada) else {
            return Err(Recusa::SemEscada);
        };

        let Regulamento { semente, dificuldade, .. } = self.regulamento;
        let fabrica = FabricaInimigo { catalogo, profundidade, dificuldade };
        let novo =
            criar_andar(&fabrica, semente, None, ficha, self.estado.progresso.heroi.lanterna);
        self.estado.acima.push(std::mem::replace(&mut self.estado.andar, novo));
        self.eventos.push(Evento::Chegou(plano.chegada));
        self.agir(|mundo| _ = mundo.curar(Id::HEROI, CURA_DA_DESCIDA));
        Ok(())
    }

    /// A luz do herói é o alcance da vista de todos: nada o vê sem ser visto.
    fn acender(&mut self, luz: Lanterna) -> Result<(), Recusa> {
        let heroi = &mut self.estado.progresso.heroi;
        if !heroi.luzes.contains(&luz) {
            return Err(Recusa::NaoTem);
        }
        if heroi.lanterna == luz {
            return Err(Recusa::MesmaLuz);
        }
        heroi.lanterna = luz;
        self.estado.mundo().definir_alcance_da_vista(luz.raio());
        self.eventos.push(Evento::Acendeu(luz));
        Ok(())
    }

    fn vez_das_criaturas(&mut self) {
        for id in self.estado.mundo().vivos() {
            if self.estado.progresso.desfecho.is_some() {
                return;
            }
            let antes = self.postura_a_vista(id);
            let Some(mut acao) = self.estado.mundo().obter_proxima_acao(id) else { continue };
            if let (Some(antes), Some(agora)) = (antes, self.postura_a_vista(id))
                && antes != agora
            {
                self.contar_mudanca(id, antes, agora);
            }
            self.agir(|mundo| acao.executar(mundo));
        }
    }

    /// O painel mostra toda postura. Evento, só a que muda os planos do jogador.
    fn contar_mudanca(&mut self, id: Id, antes: Postura, postura: Postura) {
        let ficha = &self.estado.andar.mundo[id];
        let (quem, eh_chefe) = (ficha.nome.clone(), self.catalogo.especie(ficha.letra).eh_chefe());
        if antes == Postura::Dormindo {
            self.eventos.push(Evento::Acordou(quem));
        } else if eh_chefe || matches!(postura, Postura::Fugindo | Postura::Regenerando) {
            self.eventos.push(Evento::MudouDePostura { quem, postura });
        }
    }

    fn postura_a_vista(&self, id: Id) -> Option<Postura> {
        let inimigo = self.estado.andar.mundo.inimigo(id).filter(|_| self.esta_a_vista(id))?;
        Some(Postura::de(inimigo.estrategia.as_ref()))
    }

    pub fn esta_a_vista(&self, id: Id) -> bool {
        Situacao::new(&self.estado.andar.mundo, id).ve_alvo()
    }

    fn passar_o_tempo(&mut self) {
        let progresso = &mut self.estado.progresso;
        progresso.turno += 1;
        progresso.heroi.recargas.retain(|_, faltam| {
            *faltam -= 1;
            *faltam > 0
        });
        if progresso.turno.is_multiple_of(TURNOS_POR_FOLEGO)
            && self.estado.ficha().hp_abaixo_de(PORCENTO_DO_FOLEGO)
        {
            self.estado.mundo().curar(Id::HEROI, 1);
        }
    }
}
