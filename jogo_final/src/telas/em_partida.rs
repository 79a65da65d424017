//! A partida em curso: cada intenção vira uma ordem, uma viagem ou uma janela.

use cap12_mapa::terminal::{Controle, Leitura, Resposta, Tecla};
use cap12_mapa::texto::{contar, menciona};
use cap12_mapa::{ComandoJogo, Pos, Tamanho};

use super::enquadramento::Enquadramento;
use super::intencoes::{atacar_pelo_nome, ir_ate, pedido_de};
use super::janelas::{Fim, Janela, Loja, Opcoes, Pedido};
use super::lampejo::Lampejo;
use super::numeros::Numeros;
use super::recados;
use super::regioes::Regioes;
use super::teclas::{self, Intencao, intencao};
use crate::regras::{Avistada, Destino, Observador, Ordem, Parada, Partida, Viagem};
use crate::salvamento::Noticia;

/// Uma tecla apertada no meio de uma viagem espera o fim dela; por isso nenhuma pode ser muito longa.
const MAIOR_VIAGEM: usize = 150;
/// Quantas vezes de criatura, somadas, se jogam sem que o jogador note a espera.
const VEZES_SEM_DEMORA: usize = 3000;
/// As teclas do mapa, da mais usada à menos. Numa página, só as primeiras ficam à vista.
const MAIS_USADAS: &str = "xf*p>itb.uvz";

pub struct TelaDaPartida {
    pub partida: Partida,
    pub enquadramento: Enquadramento,
    pub lampejo: Lampejo,
    pub numeros: Numeros,
    /// O que está por cima do mapa, e recebe as teclas.
    pub janela: Option<Box<dyn Janela>>,
    /// Um recado que não é da partida, e some na próxima tecla.
    pub aviso: String,
    /// Se a última gravação falhou.
    pub sem_salvar: bool,
    /// Ao contrário do aviso, não some com uma tecla: quem morre costuma apertar mais algumas.
    pub sobre_os_recordes: String,
    /// Se o jogador pediu para voltar ao menu.
    pub foi_deixada: bool,
    viagem: Option<Viagem>,
    passos_da_viagem: usize,
    tamanho: Tamanho,
}

fn enquadrar(partida: &Partida, tela: Tamanho) -> Enquadramento {
    let sabe = partida.conhecimento();
    let mundo = sabe.terreno().area().tamanho();
    Enquadramento::new(
        Regioes::new(tela).mapa.tamanho(),
        mundo,
        sabe.ficha.pos(),
        sabe.catalogo.algoritmos,
    )
}

/// A janela que se abre sem o jogador pedir: a do fim, ou a de uma pergunta que uma regra fez.
fn janela_obrigatoria(partida: &Partida) -> Option<Box<dyn Janela>> {
    if partida.acabou() {
        Some(Box::new(Fim::Revisao))
    } else if partida.conhecimento().ha_pergunta_nova() {
        Some(Box::new(Opcoes::default()))
    } else {
        None
    }
}

impl TelaDaPartida {
    pub fn new(partida: Partida, tamanho: Tamanho) -> Self {
        Self {
            enquadramento: enquadrar(&partida, tamanho),
            lampejo: Lampejo::default(),
            numeros: Numeros::default(),
            janela: janela_obrigatoria(&partida),
            partida,
            aviso: String::new(),
            sem_salvar: false,
            sobre_os_recordes: String::new(),
            foi_deixada: false,
            viagem: None,
            passos_da_viagem: 0,
            tamanho,
        }
    }

    pub fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        self.enquadramento = enquadrar(&self.partida, tamanho);
    }

    pub fn avisar(&mut self, aviso: impl ToString) {
        self.aviso = aviso.to_string();
    }

    pub fn noticiar(&mut self, noticia: Noticia) {
        use Noticia::*;

        self.sem_salvar = matches!(noticia, PartidaNaoSalva(_) | RecordesNaoSalvos(_));
        self.sobre_os_recordes.clear();
        match noticia {
            Gravou => {}
            PosDeLado(nome) => self.aviso = format!("A partida anterior ficou em {nome}."),
            PartidaNaoSalva(erro) => self.aviso = format!("A partida não foi salva: {erro}."),
            // Numa janela pequena só cabe o fim da frase, e por isso a causa vem antes.
            RecordesDeLado(nome, erro) => {
                self.sobre_os_recordes =
                    format!("Recordes: {erro}. Eles recomeçam, e os antigos ficam em {nome}.")
            }
            RecordesNaoSalvos(erro) => {
                self.sobre_os_recordes = format!("Os recordes não foram salvos: {erro}.")
            }
        }
    }

    pub fn animando(&self) -> bool {
        self.viagem.is_some()
            || self.enquadramento.esta_tremendo()
            || !self.lampejo.casas.is_empty()
            || self.numeros.animando()
    }

    pub fn leitura(&self) -> Leitura {
        self.janela.as_ref().map_or(Leitura::Comandos, |janela| janela.leitura())
    }

    pub fn controles(&self) -> Vec<Controle> {
        let catalogo = self.partida.catalogo;
        if let Some(janela) = &self.janela {
            return Controle::lista(janela.dicas(catalogo));
        }
        let serve = |um: &Controle| match um.nome.as_str() {
            "r" => self.partida.regulamento.treino,
            "u" => self.partida.regulamento.treino || catalogo.ampulheta,
            _ => true,
        };
        let todos = teclas::do_mapa(catalogo).into_iter().map(|(controle, _)| controle);
        let mut controles: Vec<Controle> = todos.filter(serve).collect();
        controles.sort_by_key(|um| MAIS_USADAS.find(&um.nome).unwrap_or(usize::MAX));
        controles
    }

    /// Um toque numa casa da tela.
    pub fn apontar(&mut self, casa: Pos) -> Resposta {
        if !Regioes::new(self.tamanho).mapa.contem(casa) {
            return Resposta::Ignorada;
        }
        self.aviso.clear();
        let pos = self.enquadramento.canto() + casa;
        let sabe = self.partida.conhecimento();
        let pedido = match &mut self.janela {
            Some(janela) => janela.apontar(pos, sabe),
            None => ir_ate(sabe, pos),
        };
        self.atender(pedido);
        Resposta::Aceita
    }

    pub fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.aviso.clear();
        // Sem ampulheta, ainda se desfaz no treino; fora dele, são as regras que dizem por que não.
        let existe =
            |uma: &Intencao| *uma == Intencao::Desfazer || uma.existe_em(self.partida.catalogo);
        let pedido = match (&mut self.janela, intencao(tecla).filter(existe)) {
            (Some(janela), _) => janela.tecla(tecla, &self.partida),
            (None, Some(intencao)) => pedido_de(intencao, self.partida.conhecimento()),
            (None, None) if tecla == Tecla::Esc => Pedido::Nada,
            (None, None) => {
                self.avisar("Essa tecla não faz nada aqui; ? mostra todas.");
                return Resposta::Ignorada;
            }
        };
        self.atender(pedido);
        Resposta::Aceita
    }

    /// Os comandos do modo de linhas que não são uma tecla comum.
    pub fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        if self.partida.acabou() {
            return Resposta::Ignorada;
        }
        (self.janela, self.aviso) = (None, String::new());
        let sabe = self.partida.conhecimento();
        let pedido = match comando {
            ComandoJogo::Atacar(nome) => atacar_pelo_nome(sabe, nome),
            ComandoJogo::Pegar(nome) => {
                match sabe.itens_em(sabe.ficha.pos()).any(|item| menciona(nome, &item.nome)) {
                    true => Pedido::Jogar(Ordem::Pegar),
                    false => Pedido::Avisar(format!("Não há \"{nome}\" sob os seus pés.")),
                }
            }
            ComandoJogo::Inventario => pedido_de(Intencao::Bolsa, sabe),
            ComandoJogo::Olhar => pedido_de(Intencao::Olhar, sabe),
            _ => Pedido::Nada,
        };
        self.atender(pedido);
        Resposta::Aceita
    }

    fn atender(&mut self, pedido: Pedido) {
        let andar = self.partida.andar();
        let turno = self.partida.turno();
        match pedido {
            Pedido::Nada => {}
            Pedido::Fechar => self.janela = None,
            Pedido::Abrir(janela) => self.janela = Some(janela),
            Pedido::Avisar(aviso) => self.avisar(aviso),
            Pedido::Jogar(ordem) => {
                let de_onde = self.partida.conhecimento().ficha.pos();
                if self.ordenar(ordem) {
                    self.janela = None;
                    if self.partida.conhecimento().ficha.pos() != de_onde {
                        self.abrir_o_que_ha_aqui();
                    }
                }
            }
            Pedido::JogarSemFechar(ordem) => {
                if self.ordenar(ordem) && self.partida.houve_novidade() {
                    self.janela = None;
                }
            }
            Pedido::Viajar(destino) => self.partir(destino),
            Pedido::Desfazer => self.desfazer(),
            Pedido::Refazer => {
                self.janela = None;
                self.partida.refazer().unwrap_or_else(|recusa| self.avisar(recusa));
            }
            Pedido::IrAoFim => {
                while self.partida.desfecho().is_none() && self.partida.refazer().is_ok() {}
                self.janela = Some(Box::new(Fim::Balanco(Default::default())));
            }
            Pedido::VoltarAoMenu => self.foi_deixada = true,
        }
        if self.partida.turno() != turno {
            self.mostrar_a_pergunta_nova();
        }
        self.acompanhar(andar);
    }

    fn mostrar_a_pergunta_nova(&mut self) {
        if self.partida.conhecimento().ha_pergunta_nova() && !self.partida.acabou() {
            self.janela = Some(Box::new(Opcoes::default()));
        }
    }

    /// Joga um turno e diz se a ordem foi aceita.
    fn ordenar(&mut self, ordem: Ordem) -> bool {
        if let Err(recusa) = self.partida.jogar(ordem) {
            self.avisar(recusa);
            return false;
        }
        for evento in self.partida.ultimos_eventos() {
            self.enquadramento.observar(evento);
            self.lampejo.observar(evento);
            self.numeros.anotar(evento, self.partida.conhecimento().ficha.pos());
        }
        true
    }

    /// Pisar na banca ou no altar abre a janela deles, se ninguém está atrás do herói.
    fn abrir_o_que_ha_aqui(&mut self) {
        let sabe = self.partida.conhecimento();
        if sabe.em_combate() || self.partida.acabou() {
            return;
        }
        if sabe.loja_aqui().is_some() {
            self.janela = Some(Box::new(Loja::default()));
        } else if sabe.altar_aqui().is_some() {
            self.janela = Some(Box::new(Opcoes::default()));
        }
    }

    fn desfazer(&mut self) {
        let cargas = self.partida.cargas;
        self.numeros = Numeros::default();
        self.janela = None;
        match self.partida.desfazer() {
            Ok(turnos) if self.partida.cargas < cargas => {
                let turnos = contar(turnos as i64, "turno", "turnos");
                self.avisar(format!("A areia sobe: o tempo volta {turnos}."));
            }
            Ok(_) => {}
            Err(recusa) => self.avisar(recusa),
        }
    }

    fn partir(&mut self, destino: Destino) {
        self.janela = None;
        let sabe = self.partida.conhecimento();
        if sabe.vida_baixa() && sabe.criaturas().iter().any(Avistada::esta_cacando) {
            return self.avisar("Com pouca vida e companhia, vá um turno por vez.");
        }
        (self.viagem, self.passos_da_viagem) = (Some(Viagem::new(destino)), 0);
        self.seguir_viagem();
    }

    /// Quantos turnos se jogam sem demora. Num andar comum, dá para qualquer viagem inteira.
    pub fn turnos_sem_demora(&self) -> usize {
        VEZES_SEM_DEMORA / (1 + self.partida.estado.andar.mundo.inimigos().count())
    }

    /// Diz se havia uma.
    pub fn interromper_viagem(&mut self) -> bool {
        self.viagem.take().is_some()
    }

    /// Dá um passo da viagem, se há uma, e diz se deu.
    pub fn seguir_viagem(&mut self) -> bool {
        let Some(mut viagem) = self.viagem.take() else { return false };
        if self.passos_da_viagem == MAIOR_VIAGEM {
            self.avisar(format!(
                "Você faz uma pausa após {MAIOR_VIAGEM} turnos. Repita a ordem para seguir."
            ));
            return false;
        }
        self.passos_da_viagem += 1;
        let sabe = self.partida.conhecimento();
        match (viagem.proxima_ordem(sabe), viagem.destino) {
            (Ok(ordem), _) => {
                if self.ordenar(ordem) && !self.partida.houve_novidade() {
                    self.viagem = Some(viagem);
                }
                self.mostrar_a_pergunta_nova();
                self.acompanhar(self.partida.andar());
                return true;
            }
            (Err(Parada::SemMaisPassos), Destino::Casa(pos)) if pos == sabe.ficha.pos() => {
                self.abrir_o_que_ha_aqui()
            }
            (Err(Parada::SemMaisPassos), Destino::Loja) if sabe.loja_aqui().is_some() => {
                self.janela = Some(Box::new(Loja::default()))
            }
            (Err(Parada::SemMaisPassos), Destino::Altar) if sabe.altar_aqui().is_some() => {
                self.janela = Some(Box::new(Opcoes::default()))
            }
            (Err(parada), destino) => self.aviso = recados::da_parada(sabe, destino, parada),
        }
        false
    }

    /// Depois de qualquer pedido: a câmera vai atrás, e uma partida que acabou não deixa jogar mais.
    fn acompanhar(&mut self, andar_de_antes: usize) {
        if self.partida.andar() != andar_de_antes {
            self.numeros = Numeros::default();
            self.enquadramento = enquadrar(&self.partida, self.tamanho);
        }
        if self.partida.acabou() && self.janela.is_none() {
            self.janela = Some(Box::new(Fim::Revisao));
        }
        let cursor = self.janela.as_ref().and_then(|janela| janela.cursor());
        self.enquadramento.seguir(cursor.unwrap_or(self.partida.conhecimento().ficha.pos()));
    }
}
