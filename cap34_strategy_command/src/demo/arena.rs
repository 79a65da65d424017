//! As teclas da arena e o seu vaivém no tempo.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{ComandoJogo, Direcao, TelaAscii, texto};

use super::lance::{Lance, Mudanca};
use super::paineis::{self, Diagrama, Vista};
use super::troca::AcaoTrocarMente;
use crate::{
    Acao, AcaoAguardar, Combate, Evento, GerenciadorAcoes, Id, Mundo, executar_turno_inimigo,
};

const SEGUNDOS_POR_RODADA: f64 = 0.2;
/// Até onde se pode desfazer. As ações mais antigas são esquecidas.
const ACOES_GUARDADAS: usize = 10_000;

struct TeclaExtra {
    tecla: &'static str,
    efeito: &'static str,
    agir: Extra,
}

#[derive(Clone, Copy)]
enum Extra {
    Jogada(fn(&Mundo) -> Option<Box<dyn Acao>>),
    Salto(fn(&mut Combate)),
    TrocarMente,
}

/// Um combate jogável, com as criaturas e o histórico ao lado. Serve para qualquer [`Mundo`].
pub struct Arena {
    combate: Combate,
    /// Um por ação do histórico, feita ou desfeita.
    lances: Vec<Lance>,
    furtiva: bool,
    diagrama: Option<Diagrama>,
    /// A criatura escolhida com Tab. Sem escolha, vale a mais próxima.
    escolhida: Option<Id>,
    trocas: usize,
    titulo: String,
    explicacao: String,
    extras: Vec<TeclaExtra>,
    /// Durante um replay, quanto falta para a próxima rodada.
    replay: Option<f64>,
    /// Se um replay começou e não chegou ao fim, mesmo que esteja parado.
    revendo: bool,
    /// Logo depois de um Tab, a criatura escolhida tem de aparecer no mapa.
    mostrar_a_escolhida: bool,
}

impl Arena {
    /// Uma arena com este título e este texto de ajuda.
    pub fn new(mundo: Mundo, titulo: &str, explicacao: &str) -> Self {
        Self {
            combate: Combate { mundo, gerenciador: GerenciadorAcoes::com_limite(ACOES_GUARDADAS) },
            lances: Vec::new(),
            furtiva: false,
            diagrama: None,
            escolhida: None,
            trocas: 0,
            titulo: titulo.into(),
            explicacao: explicacao.into(),
            extras: Vec::new(),
            replay: None,
            revendo: false,
            mostrar_a_escolhida: false,
        }
    }

    /// Marca no mapa as casas vigiadas, e tira do registro os passos sem importância.
    pub fn furtiva(self) -> Self {
        Self { furtiva: true, ..self }
    }

    /// Mostra, em 10 linhas ao lado do mapa, o diagrama de estados da criatura escolhida. `desenhar`
    /// recebe o estado atual dela e, se já houve uma troca, o anterior.
    #[doc(hidden)]
    pub fn com_diagrama(self, desenhar: fn(&mut TelaAscii, &str, Option<&str>)) -> Self {
        Self { diagrama: Some(desenhar), ..self }
    }

    /// Acrescenta a tecla que dá outra estratégia à criatura escolhida.
    pub(super) fn com_troca_de_mente(mut self) -> Self {
        self.extras.push(TeclaExtra { tecla: "t", efeito: "troca IA", agir: Extra::TrocarMente });
        self
    }

    /// Acrescenta uma tecla com que o herói faz, sem gastar o turno, o que `escolher` devolver.
    pub fn com_jogada(
        mut self,
        tecla: &'static str,
        efeito: &'static str,
        escolher: fn(&Mundo) -> Option<Box<dyn Acao>>,
    ) -> Self {
        self.extras.push(TeclaExtra { tecla, efeito, agir: Extra::Jogada(escolher) });
        self
    }

    /// Acrescenta uma tecla que anda no histórico. `saltar` só deve desfazer e refazer.
    pub fn com_salto(
        mut self,
        tecla: &'static str,
        efeito: &'static str,
        saltar: fn(&mut Combate),
    ) -> Self {
        self.extras.push(TeclaExtra { tecla, efeito, agir: Extra::Salto(saltar) });
        self
    }

    fn feitas(&self) -> usize {
        self.combate.gerenciador.total_feitas()
    }

    fn falta_rever(&self) -> bool {
        self.revendo && self.combate.gerenciador.total_desfeitas() > 0
    }

    fn escolhida(&self) -> Option<Id> {
        let mundo = &self.combate.mundo;
        let vivas = || mundo.inimigos().map(|(id, _)| id);
        let distancia = |&id: &Id| mundo[id].pos().distancia(mundo[Id::HEROI].pos());
        vivas().find(|&id| Some(id) == self.escolhida).or_else(|| vivas().min_by_key(distancia))
    }

    fn escolher_outra(&mut self) {
        let vivas = || self.combate.mundo.inimigos().map(|(id, _)| id);
        let atual = self.escolhida();
        self.escolhida = vivas().find(|&id| Some(id) > atual).or_else(|| vivas().next());
    }

    fn trocar_mente(&mut self) {
        let Some(id) = self.escolhida() else { return };
        let mut troca = AcaoTrocarMente::new(id, self.trocas, &self.combate.mundo);
        if troca.nada_muda(&self.combate.mundo) {
            self.trocas += 1;
            troca = AcaoTrocarMente::new(id, self.trocas, &self.combate.mundo);
        }
        self.vez_do_heroi(Some(Box::new(troca)));
        self.escolhida = Some(id);
        self.trocas += 1;
    }

    /// Uma rodada: o herói, e depois cada inimigo.
    fn jogar(&mut self, acao: Option<Box<dyn Acao>>) {
        if !self.vez_do_heroi(acao) {
            return;
        }
        for id in self.combate.mundo.vivos() {
            if id != Id::HEROI && self.esta_vivo(id) && self.esta_vivo(Id::HEROI) {
                self.vez_de(id);
            }
        }
        self.esquecer_lances();
    }

    /// Executa a ação, se há uma e se o herói está vivo, e diz se executou.
    fn vez_do_heroi(&mut self, acao: Option<Box<dyn Acao>>) -> bool {
        let Some(acao) = acao else { return false };
        if !self.esta_vivo(Id::HEROI) {
            return false;
        }
        self.revendo = false;
        self.lances.truncate(self.feitas());
        let Combate { mundo, gerenciador } = &mut self.combate;
        let eventos = mundo.escutar(|mundo| gerenciador.executar(acao, mundo));
        self.anotar(Id::HEROI, !eventos.is_empty(), None);
        true
    }

    fn esta_vivo(&self, id: Id) -> bool {
        self.combate.mundo[id].esta_vivo()
    }

    fn vez_de(&mut self, autor: Id) {
        let Combate { mundo, gerenciador } = &mut self.combate;
        let Some(antes) = mundo.inimigo(autor).cloned() else { return };
        let eventos = mundo.escutar(|mundo| executar_turno_inimigo(autor, mundo, gerenciador));
        let mudanca = mundo.inimigo(autor).and_then(|depois| Mudanca::entre(&antes, depois));
        let antes = antes.ficha;
        let depois = &mundo[autor];
        let so_andou =
            antes.pos().distancia(depois.pos()) <= 1 && antes.em(depois.pos()) == *depois;
        self.anotar(autor, !eventos.is_empty() || !so_andou, mudanca);
        let caiu = eventos.contains(&Evento::Morte { autor, alvo: Id::HEROI });
        if caiu && let Some(lance) = self.lances.last_mut() {
            lance.descricao += &format!(". {} caiu!", self.combate.mundo.nome(Id::HEROI));
        }
    }

    /// Guarda o lance da ação que acaba de entrar no histórico.
    fn anotar(&mut self, autor: Id, importante: bool, mudanca: Option<Mudanca>) {
        let descricao = self.combate.gerenciador.ultima_descricao().unwrap_or_default().into();
        self.lances.push(Lance { autor, descricao, importante, mudanca });
    }

    /// Esquece os lances das ações que o gerenciador já esqueceu.
    fn esquecer_lances(&mut self) {
        self.lances.drain(..self.lances.len().saturating_sub(ACOES_GUARDADAS));
    }

    /// Repete `passo` até que a próxima ação seja do herói.
    fn pular_rodada(&mut self, passo: fn(&mut Combate) -> bool) {
        while passo(&mut self.combate) {
            if self.lances.get(self.feitas()).is_none_or(|lance| lance.autor == Id::HEROI) {
                break;
            }
        }
    }

    fn usar_extra(&mut self, letra: char) -> Resposta {
        let Some(extra) = self.extras.iter().find(|extra| extra.tecla.starts_with(letra)) else {
            return Resposta::Ignorada;
        };
        match extra.agir {
            Extra::Jogada(escolher) => {
                self.vez_do_heroi(escolher(&self.combate.mundo));
            }
            Extra::Salto(saltar) => saltar(&mut self.combate),
            Extra::TrocarMente => self.trocar_mente(),
        }
        self.esquecer_lances();
        Resposta::Aceita
    }

    /// Para que lado fica o vizinho que tem este nome.
    fn direcao_de(&self, nome: &str) -> Option<Direcao> {
        let mundo = &self.combate.mundo;
        mundo
            .inimigos()
            .filter(|(_, inimigo)| texto::menciona(nome, &inimigo.ficha.nome))
            .find_map(|(_, inimigo)| Direcao::entre(mundo[Id::HEROI].pos(), inimigo.ficha.pos()))
    }
}

impl Aplicativo for Arena {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let (feitos, desfeitos) = self.lances.split_at(self.feitas().min(self.lances.len()));
        let vista = Vista {
            mundo: &self.combate.mundo,
            feitos,
            desfeitos,
            escolhida: self.escolhida(),
            furtiva: self.furtiva,
            em_replay: self.falta_rever(),
            mostrar_a_escolhida: self.mostrar_a_escolhida,
            diagrama: self.diagrama,
        };
        paineis::desenhar(&vista, tela);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.replay = None;
        self.revendo = self.falta_rever();
        self.mostrar_a_escolhida = tecla == Tecla::Tab;
        match (tecla.atalho(), tecla.letra()) {
            // Esperar seria uma jogada nova, e apagaria o que ainda falta rever.
            (Some(Atalho::Esperar), _) if self.revendo => {
                self.replay = Some(0.0);
                self.avancar(0.0);
            }
            (Some(Atalho::Mover(direcao)), _) => {
                self.jogar(self.combate.mundo.passo_do_heroi(direcao))
            }
            (Some(Atalho::Esperar), _) => self.jogar(Some(Box::new(AcaoAguardar::new(Id::HEROI)))),
            (Some(Atalho::Desfazer), _) => self.pular_rodada(Combate::desfazer),
            (Some(Atalho::Refazer), _) => self.pular_rodada(Combate::refazer),
            (_, Some('[')) => {
                self.combate.desfazer();
            }
            (_, Some(']')) => {
                self.combate.refazer();
            }
            (_, Some('p')) => {
                while self.combate.desfazer() {}
                self.revendo = true;
                self.replay = Some(SEGUNDOS_POR_RODADA);
            }
            _ if tecla == Tecla::Tab => self.escolher_outra(),
            (_, Some(letra)) => return self.usar_extra(letra),
            _ => return Resposta::Ignorada,
        }
        Resposta::Aceita
    }

    fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        let tecla = match comando {
            ComandoJogo::Atacar(nome) => self.direcao_de(nome).map(Tecla::Seta),
            _ => Tecla::do_comando(comando),
        };
        tecla.map_or(Resposta::Ignorada, |tecla| self.tecla(tecla))
    }

    fn animando(&self) -> bool {
        self.replay.is_some()
    }

    fn avancar(&mut self, dt: f64) {
        self.replay = self.replay.map(|espera| espera - dt);
        if self.replay.is_some_and(|espera| espera <= 0.0) {
            self.pular_rodada(Combate::refazer);
            let falta_refazer = self.combate.gerenciador.total_desfeitas() > 0;
            self.replay = if falta_refazer { Some(SEGUNDOS_POR_RODADA) } else { None };
        }
    }
}

impl Demo for Arena {
    fn titulo(&self) -> String {
        self.titulo.clone()
    }

    fn explicacao(&self) -> String {
        self.explicacao.clone()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        let mut teclas = vec![("wasd", "anda")];
        teclas.extend(self.extras.iter().map(|extra| (extra.tecla, extra.efeito)));
        teclas.extend([
            ("Tab", "escolhe"),
            ("u", "desfaz"),
            ("r", "refaz"),
            (".", "espera"),
            ("p", "replay"),
            ("[", "-1 ação"),
            ("]", "+1 ação"),
        ]);
        teclas
    }
}
