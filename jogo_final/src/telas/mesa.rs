//! A partida em curso: cada intenção vira uma ordem, uma viagem ou uma janela.

use cap12_mapa::terminal::{Leitura, Resposta, Tecla};
use cap12_mapa::texto::{contar, menciona};
use cap12_mapa::{ComandoJogo, Direcao, Tamanho};

use super::enquadramento::Enquadramento;
use super::janelas::Janela;
use super::lista::Lista;
use super::mapa::area_do_mapa;
use super::mira::Mirando;
use super::teclas::{Intencao, intencao};
use crate::regras::{Destino, Habilidade, Observador, Ordem, Partida, Viagem};
use crate::salvamento::Noticia;

pub struct Mesa {
    pub partida: Partida,
    pub enquadramento: Enquadramento,
    /// O que está por cima do mapa, e recebe as teclas.
    pub janela: Option<Janela>,
    pub viagem: Option<Viagem>,
    /// Um recado que não é da partida, e some na próxima tecla.
    pub aviso: String,
    /// Se a última gravação falhou.
    pub sem_salvar: bool,
    tamanho: Tamanho,
}

fn enquadrar(partida: &Partida, tela: Tamanho) -> Enquadramento {
    let sabe = partida.conhecimento();
    Enquadramento::new(area_do_mapa(tela).tamanho(), sabe.tamanho_do_mapa(), sabe.ficha.pos())
}

impl Mesa {
    pub fn new(partida: Partida, tamanho: Tamanho) -> Self {
        Self {
            enquadramento: enquadrar(&partida, tamanho),
            janela: partida.acabou().then_some(Janela::Fim),
            partida,
            viagem: None,
            aviso: String::new(),
            sem_salvar: false,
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
        self.sem_salvar = !matches!(noticia, Noticia::Gravou | Noticia::PosDeLado(_));
        self.aviso = match noticia {
            Noticia::Gravou => return,
            Noticia::PosDeLado(nome) => format!("A partida anterior ficou em {nome}."),
            Noticia::PartidaNaoSalva(erro) => format!("A partida não foi salva: {erro}."),
            Noticia::RecordesNaoSalvos(erro) => format!("Os recordes não foram salvos: {erro}."),
        };
    }

    pub fn animando(&self) -> bool {
        self.viagem.is_some() || self.enquadramento.esta_tremendo()
    }

    pub fn foi_deixada(&self) -> bool {
        matches!(self.janela, Some(Janela::Saida))
    }

    pub fn leitura(&self) -> Leitura {
        match self.janela {
            None | Some(Janela::Corrida | Janela::Olhar(_)) => Leitura::Comandos,
            Some(_) => Leitura::Teclas,
        }
    }

    pub fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.aviso.clear();
        match (self.janela.take(), intencao(tecla)) {
            (Some(janela), _) => self.tecla_na_janela(janela, tecla),
            (None, Some(intencao)) => self.atender(intencao),
            (None, None) if tecla == Tecla::Esc => {}
            (None, None) => {
                self.avisar("Essa tecla não faz nada aqui; ? mostra todas.");
                return Resposta::Ignorada;
            }
        }
        Resposta::Aceita
    }

    /// Os comandos do modo de linhas que não são uma tecla comum.
    pub fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        if self.partida.acabou() {
            return Resposta::Ignorada;
        }
        self.janela = None;
        self.aviso.clear();
        match comando {
            ComandoJogo::Atacar(nome) => self.atacar_pelo_nome(nome),
            ComandoJogo::Pegar(nome) => self.pegar_pelo_nome(nome),
            ComandoJogo::Inventario => self.atender(Intencao::Bolsa),
            ComandoJogo::Olhar => self.atender(Intencao::Olhar),
            _ => {}
        }
        Resposta::Aceita
    }

    pub fn atender(&mut self, intencao: Intencao) {
        let sabe = self.partida.conhecimento();
        match intencao {
            Intencao::Andar(direcao) => self.andar(direcao),
            Intencao::Esperar => _ = self.ordenar(Ordem::Esperar),
            Intencao::Pegar => _ = self.ordenar(Ordem::Pegar),
            Intencao::Beber => self.beber(),
            Intencao::Habilidade(habilidade) => self.usar_habilidade(habilidade),
            Intencao::Desfazer => self.desfazer(),
            Intencao::Refazer => self.refazer(),

            Intencao::Escada if sabe.na_escada() => _ = self.ordenar(Ordem::Descer),
            Intencao::Escada => self.partir(Destino::Escada),
            Intencao::Mercador if sabe.loja_aqui().is_some() => self.abrir_loja(),
            Intencao::Mercador => self.partir(Destino::Loja),
            Intencao::Explorar => self.partir(Destino::Exploracao),
            Intencao::Descansar => self.partir(Destino::Descanso),

            Intencao::Correr => self.janela = Some(Janela::Corrida),
            Intencao::Bolsa => self.janela = Some(Janela::Bolsa(Lista::default())),
            Intencao::Luz => self.abrir_luzes(),
            Intencao::Olhar => self.olhar(),
            Intencao::Diario => self.janela = Some(Janela::Diario(0)),
            Intencao::Ajuda => self.janela = Some(Janela::Ajuda(0)),
        }
    }

    /// Joga um turno e diz se a ordem foi aceita.
    pub fn ordenar(&mut self, ordem: Ordem) -> bool {
        let andar = self.partida.andar();
        if let Err(recusa) = self.partida.jogar(ordem) {
            self.avisar(recusa);
            return false;
        }
        self.acompanhar(andar);
        for evento in self.partida.ultimos_eventos() {
            self.enquadramento.observar(evento);
        }
        true
    }

    /// Chegar à banca do mercador abre a loja, se não há ninguém à vista.
    fn andar(&mut self, direcao: Direcao) {
        let estava_na_loja = self.partida.conhecimento().loja_aqui().is_some();
        self.ordenar(Ordem::Andar(direcao));
        let sabe = self.partida.conhecimento();
        let chegou = !estava_na_loja && sabe.loja_aqui().is_some();
        if chegou && sabe.criaturas().is_empty() && !self.partida.acabou() {
            self.abrir_loja();
        }
    }

    fn atacar_pelo_nome(&mut self, nome: &str) {
        let sabe = self.partida.conhecimento();
        let direcao = sabe
            .criaturas()
            .iter()
            .filter(|criatura| menciona(nome, &criatura.ficha.nome))
            .find_map(|criatura| Direcao::entre(sabe.ficha.pos(), criatura.ficha.pos()));
        match direcao {
            Some(direcao) => self.andar(direcao),
            None => self.avisar(format!("Não há \"{nome}\" ao seu lado.")),
        }
    }

    fn pegar_pelo_nome(&mut self, nome: &str) {
        let sabe = self.partida.conhecimento();
        if sabe.itens_em(sabe.ficha.pos()).any(|item| menciona(nome, &item.nome)) {
            self.ordenar(Ordem::Pegar);
        } else {
            self.avisar(format!("Não há \"{nome}\" sob os seus pés."));
        }
    }

    fn beber(&mut self) {
        let sabe = self.partida.conhecimento();
        match sabe.heroi.melhor_pocao(sabe.ficha.hp_max - sabe.ficha.hp) {
            Some(indice) => _ = self.ordenar(Ordem::Usar(indice, None)),
            None => self.avisar("Você não tem poções."),
        }
    }

    /// Só se mira o que se pode usar; o resto vai direto às regras, que dizem por que não.
    fn usar_habilidade(&mut self, habilidade: Habilidade) {
        let pode = self.partida.conhecimento().heroi.pode_usar(habilidade);
        if pode && habilidade != Habilidade::Curar {
            self.mirar(Mirando::Habilidade(habilidade));
        } else {
            self.ordenar(Ordem::Habilidade(habilidade, None));
        }
    }

    fn desfazer(&mut self) {
        let (andar, cargas) = (self.partida.andar(), self.partida.cargas);
        match self.partida.desfazer() {
            Ok(turnos) if self.partida.cargas < cargas => {
                let turnos = contar(turnos as i64, "turno", "turnos");
                self.avisar(format!("A areia sobe: o tempo volta {turnos}."));
            }
            Ok(_) => {}
            Err(recusa) => self.avisar(recusa),
        }
        self.acompanhar(andar);
    }

    fn refazer(&mut self) {
        let andar = self.partida.andar();
        if let Err(recusa) = self.partida.refazer() {
            self.avisar(recusa);
        }
        self.acompanhar(andar);
    }

    /// Depois de o tempo andar, para a frente ou para trás.
    fn acompanhar(&mut self, andar_de_antes: usize) {
        if self.partida.andar() != andar_de_antes {
            self.enquadramento = enquadrar(&self.partida, self.tamanho);
        }
        self.enquadramento.seguir(self.partida.conhecimento().ficha.pos());
        if self.partida.acabou() {
            self.janela = Some(Janela::Revisao);
        }
    }
}
