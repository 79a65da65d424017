//! A partida em curso: cada intenção vira uma ordem, uma viagem ou uma janela.

mod rastro;
mod viagem;

use cap12_mapa::terminal::{Controle, Leitura, Resposta, Tecla};
use cap12_mapa::texto::{contar, menciona};
use cap12_mapa::{ComandoJogo, Pos, Tamanho};

use self::rastro::{Meta, Rastro};
use super::enquadramento::Enquadramento;
use super::intencoes::{atacar_pelo_nome, ir_ate, pedido_de};
use super::janelas::{Fim, Janela, Loja, Opcoes, Pedido};
use super::lampejo::Lampejo;
use super::numeros::Numeros;
use super::regioes::Regioes;
use super::teclas::{self, Intencao, intencao};
use crate::regras::{Observador, Ordem, Partida, Viagem};
use crate::salvamento::Noticia;

/// As teclas do mapa, da mais usada à menos usada. Numa página, só as primeiras ficam à vista.
const MAIS_USADAS: &str = "xf*p>itb.uvz";

/// A partida, com tudo o que só existe na tela: a câmera, as animações e a janela aberta.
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
    rastro: Option<Rastro>,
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
            rastro: None,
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
        let treino = self.partida.regulamento.treino;
        let mut controles = Vec::new();
        for (controle, _) in teclas::do_mapa(catalogo) {
            let serve = match controle.nome.as_str() {
                "r" => treino,
                "u" => treino || catalogo.ampulheta,
                _ => true,
            };
            if serve {
                controles.push(controle);
            }
        }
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
        let pedido = if let Some(janela) = &mut self.janela {
            janela.tecla(tecla, &self.partida)
        } else if let Some(intencao) = self.intencao_neste_jogo(tecla) {
            pedido_de(intencao, self.partida.conhecimento())
        } else if tecla == Tecla::Esc {
            Pedido::Nada
        } else {
            self.avisar("Essa tecla não faz nada aqui; ? mostra todas.");
            return Resposta::Ignorada;
        };
        self.atender(pedido);
        Resposta::Aceita
    }

    /// O que a tecla quer dizer no mapa, se este jogo tem essa ação.
    fn intencao_neste_jogo(&self, tecla: Tecla) -> Option<Intencao> {
        let intencao = intencao(tecla)?;
        // Num jogo sem ampulheta, ainda se pode desfazer no treino. Fora do treino, as regras
        // recusam o pedido e dizem o motivo.
        if intencao == Intencao::Desfazer || intencao.existe_em(self.partida.catalogo) {
            Some(intencao)
        } else {
            None
        }
    }

    /// Os comandos do modo de linhas que não são uma tecla comum.
    pub fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        if self.partida.acabou() {
            return Resposta::Ignorada;
        }
        self.janela = None;
        self.aviso.clear();
        let sabe = self.partida.conhecimento();
        let pedido = match comando {
            ComandoJogo::Atacar(nome) => atacar_pelo_nome(sabe, nome),
            ComandoJogo::Pegar(nome) => {
                if sabe.itens_em(sabe.ficha.pos()).any(|item| menciona(nome, &item.nome)) {
                    Pedido::Jogar(Ordem::Pegar)
                } else {
                    Pedido::Avisar(format!("Não há \"{nome}\" sob os seus pés."))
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
            Pedido::Perseguir(direcao) => {
                self.ordenar_sem_dar_voltas(Meta::Criatura, Ordem::Andar(direcao));
            }
            Pedido::Viajar(destino) => self.partir(destino),
            Pedido::Desfazer => self.desfazer(),
            Pedido::Refazer => {
                self.janela = None;
                if let Err(recusa) = self.partida.refazer() {
                    self.avisar(recusa);
                }
            }
            Pedido::IrAoFim => {
                while self.partida.desfecho().is_none() {
                    if self.partida.refazer().is_err() {
                        break;
                    }
                }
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
        self.rastro = None;
        for evento in self.partida.ultimos_eventos() {
            self.enquadramento.observar(evento);
            self.lampejo.observar(evento);
            self.numeros.anotar(evento, self.partida.conhecimento().ficha.pos());
        }
        true
    }

    /// Pisar na banca ou no altar abre a janela do lugar, se o herói não está em combate.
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
        self.rastro = None;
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

    /// Roda depois de cada pedido. Move a câmera e, se a partida acabou, abre a janela do fim.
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
