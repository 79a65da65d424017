//! Um turno: a ordem do herói, a vez das criaturas, o tempo que passa.

use cap12_mapa::{Direcao, Tile};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::povoamento::criar_andar;
use super::preparo::Regulamento;
use super::{
    Ajustes, Algoritmos, Catalogo, Dom, Estado, Evento, FabricaInimigo, Gesto, Ordem, Quem, Recusa,
};

const CURA_DA_DESCIDA: i32 = 15;

/// O turno que está sendo jogado. O efeito de um item ou de uma habilidade o recebe, e age por meio
/// dele.
// Cada regra é um método, num dos arquivos desta pasta, e confere tudo o que pode recusar **antes**
// de mudar algo.
pub struct Rodada<'a> {
    pub(crate) estado: &'a mut Estado,
    pub(super) catalogo: &'static Catalogo,
    pub(super) regulamento: Regulamento,
    /// Se a ampulheta ainda pode salvar o herói.
    pub(super) pode_voltar: bool,
    pub(super) eventos: Vec<Evento>,
    /// Quantos dos eventos as relíquias já ouviram.
    ouvidos: usize,
    /// O que o herói fez neste turno.
    pub(super) gesto: Gesto,
    /// As criaturas que ele via ao decidir.
    pub(super) vistas: Vec<Id>,
    /// As que se adiantaram ao passo dele.
    pub(super) ja_agiram: Vec<Id>,
    /// As que morreram neste turno, e já foram contadas.
    pub(super) enterrados: Vec<Id>,
    /// A habilidade usada neste turno.
    pub(super) recem_usada: Option<String>,
}

impl<'a> Rodada<'a> {
    pub(super) fn new(
        estado: &'a mut Estado,
        catalogo: &'static Catalogo,
        regulamento: Regulamento,
        pode_voltar: bool,
        vistas: Vec<Id>,
    ) -> Self {
        let Algoritmos { caminho, linha_de_visao, .. } = catalogo.algoritmos;
        estado.mundo().usar_algoritmos(caminho, linha_de_visao);
        Self {
            estado,
            catalogo,
            regulamento,
            pode_voltar,
            eventos: Vec::new(),
            ouvidos: 0,
            gesto: Gesto::Outro,
            vistas,
            ja_agiram: Vec::new(),
            enterrados: Vec::new(),
            recem_usada: None,
        }
    }

    /// Joga o turno e conta o que houve nele.
    pub(super) fn jogar(mut self, ordem: Ordem) -> Result<Vec<Evento>, Recusa> {
        let vivos = self.estado.mundo().vivos();
        match ordem {
            Ordem::Andar(direcao) => self.andar(direcao)?,
            Ordem::Esperar => {}
            Ordem::Defender => self.defender(),
            Ordem::Descer => self.descer()?,
            Ordem::Pegar => self.pegar()?,
            Ordem::Usar(indice, alvo) => self.usar(indice, alvo)?,
            Ordem::Largar(indice) => self.largar(indice)?,
            Ordem::Tecnica(indice, alvo) => self.usar_tecnica(indice, alvo)?,
            Ordem::Habilidade(habilidade, alvo) => {
                let mut tecnicas = self.catalogo.tecnicas.iter();
                let indice = tecnicas.position(|tecnica| tecnica.nome == habilidade.nome());
                self.usar_tecnica(indice.ok_or(Recusa::NaoTem)?, alvo)?
            }
            Ordem::Acender(luz) => self.acender(luz)?,
            Ordem::Comprar(indice) => self.comprar(indice)?,
            Ordem::Vender(indice) => self.vender(indice)?,
            Ordem::Escolher(indice) => self.escolher_reliquia(indice)?,
        }
        self.reagir();
        if ordem != Ordem::Descer {
            self.vez_das_criaturas();
            self.fazer_a_chamada(vivos);
        }
        self.passar_o_tempo();
        self.estado.aparar_os_numeros();
        Ok(self.eventos)
    }

    fn andar(&mut self, direcao: Direcao) -> Result<(), Recusa> {
        let alvos = self.estado.alvos_do_passo(self.catalogo, direcao);
        if !alvos.is_empty() {
            alvos.into_iter().for_each(|alvo| self.golpear(alvo, 100));
            return Ok(());
        }
        let destino = self.heroi().pos().vizinha(direcao);
        match self.estado.mundo().mapa().tile_em(destino) {
            tile if tile.eh_opaco() => return Err(Recusa::Parede),
            tile if !tile.eh_passavel() => return Err(Recusa::Vidro),
            _ => self.vez_dos_vizinhos(),
        }
        if !self.acabou() && self.estado.mundo().mover(Id::HEROI, destino) {
            self.gesto = Gesto::Andou;
            self.recolher(|achado| !achado.largado);
            self.som_de_passos();
        }
        Ok(())
    }

    fn defender(&mut self) {
        self.gesto = Gesto::Defendeu;
        self.eventos.push(Evento::Defendeu);
    }

    fn descer(&mut self) -> Result<(), Recusa> {
        let (catalogo, ficha) = (self.catalogo, self.heroi().clone());
        let na_escada = self.estado.mundo().mapa().tile_em(ficha.pos()) == Tile::EscadaDesce;
        let profundidade = self.estado.profundidade() + 1;
        let Some(plano) = catalogo.andares.get(profundidade - 1).filter(|_| na_escada) else {
            return Err(Recusa::SemEscada);
        };

        let Regulamento { semente, dificuldade, .. } = self.regulamento;
        let fabrica = FabricaInimigo { catalogo, profundidade, dificuldade };
        let novo = criar_andar(&fabrica, semente, None, ficha, &self.estado.progresso.heroi);
        self.estado.acima.push(std::mem::replace(&mut self.estado.andar, novo));
        self.eventos.push(Evento::Chegou(plano.chegada));
        let _ = self.curar(CURA_DA_DESCIDA); // de vida cheia, desce-se do mesmo jeito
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

    /// Mostra às relíquias os eventos novos. O que elas fizerem gera outros, que elas também ouvem.
    pub(super) fn reagir(&mut self) {
        while let Some(evento) = self.eventos.get(self.ouvidos).cloned().filter(|_| !self.acabou())
        {
            self.ouvidos += 1;
            let dons: Vec<Dom> = self.estado.progresso.heroi.dons(self.catalogo).collect();
            for dom in dons {
                if let Dom::Reacao(reacao) = dom {
                    reacao(self, &evento);
                }
            }
        }
    }

    pub(super) fn acabou(&self) -> bool {
        self.estado.progresso.desfecho.is_some()
    }

    pub(super) fn ajustes(&self) -> Ajustes {
        self.estado.progresso.heroi.ajustes(self.catalogo)
    }

    pub(super) fn quem(&self, id: Id) -> Quem {
        let ficha = self.criatura(id);
        Quem { id, pos: ficha.pos(), especie: self.catalogo.especie(ficha.letra) }
    }
}
