//! O histórico: desfazer, refazer e rever.

use std::collections::VecDeque;
use std::fmt;

use crate::{Acao, Mundo};

/// Um mundo que sabe copiar e repor o que as ações não desfazem sozinhas, como os sorteios.
///
/// Ao decidir, um inimigo já faz sorteios e muda a própria mente. Nessa hora ainda não existe ação,
/// e por isso nenhum `desfazer` teria como voltar atrás. Então o mundo tira uma cópia de como essas
/// coisas eram, e o gerenciador a guarda ao lado da ação. É o padrão Memento.
pub trait Reversivel {
    /// O tipo da cópia. O valor padrão é uma cópia vazia; quem não tem o que copiar usa `()`.
    type Bastidores: Default;

    /// Roda `trecho` e devolve o resultado. Devolve também uma cópia de tudo o que `trecho` mudou,
    /// do jeito que era antes.
    fn anotar<R>(&mut self, trecho: impl FnOnce(&mut Self) -> R) -> (R, Self::Bastidores) {
        (trecho(self), Self::Bastidores::default())
    }

    /// Põe a cópia no mundo, e deixa nela o que o mundo tinha. Chamar de novo desfaz a troca.
    fn trocar(&mut self, _bastidores: &mut Self::Bastidores) {}
}

/// Uma ação do histórico, com as cópias tiradas antes de decidi-la e antes de executá-la.
struct Entrada<M: Reversivel, A> {
    acao: A,
    descricao: String,
    da_decisao: M::Bastidores,
    da_execucao: M::Bastidores,
}

impl<M: Reversivel, A: Acao<M>> Entrada<M, A> {
    fn pronta(acao: A, mundo: &M) -> Self {
        let (da_decisao, da_execucao) = Default::default();
        Self { descricao: acao.descricao(mundo), acao, da_decisao, da_execucao }
    }
}

/// Executa ações e guarda-as em duas pilhas: as feitas e as desfeitas.
///
/// ```
/// use cap12_mapa::{Planta, Pos};
/// use cap34_strategy_command::*;
///
/// let planta = Planta::de_texto("@.")?;
/// let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, 30, 5, 1));
/// let mut mundo = Mundo::new(planta.mapa, heroi, 7);
/// let mut gerenciador = GerenciadorAcoes::new();
///
/// gerenciador.executar(Box::new(AcaoMover::new(Id::HEROI, Pos::new(1, 0))), &mut mundo);
/// assert_eq!(gerenciador.obter_historico(), ["Herói anda para o leste"]);
/// gerenciador.desfazer(&mut mundo);
/// assert_eq!(mundo.to_string(), "@.\n");
/// gerenciador.refazer(&mut mundo);
/// assert_eq!(mundo.to_string(), ".@\n");
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
pub struct GerenciadorAcoes<M: Reversivel = Mundo, A = Box<dyn Acao<M>>> {
    feitas: VecDeque<Entrada<M, A>>,
    desfeitas: Vec<Entrada<M, A>>,
    limite: usize,
}

impl<M: Reversivel> GerenciadorAcoes<M> {
    /// Um histórico vazio e sem limite, que aceita ações de qualquer tipo.
    pub fn new() -> Self {
        Self::com_limite(usize::MAX)
    }
}

impl<M: Reversivel> Default for GerenciadorAcoes<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M: Reversivel, A: Acao<M>> GerenciadorAcoes<M, A> {
    /// Um histórico que só lembra as últimas `limite` ações.
    pub fn com_limite(limite: usize) -> Self {
        Self { feitas: VecDeque::new(), desfeitas: Vec::new(), limite }
    }

    /// Executa a ação e a guarda. O que estava desfeito não pode mais ser refeito.
    pub fn executar(&mut self, acao: A, mundo: &mut M) {
        self.decidir_e_executar(mundo, |_| Some(acao));
    }

    /// Como [`executar`](Self::executar), mas o desfazer reverte também o que `decidir` mudou.
    pub(crate) fn decidir_e_executar(
        &mut self,
        mundo: &mut M,
        decidir: impl FnOnce(&mut M) -> Option<A>,
    ) {
        if let (Some(mut acao), da_decisao) = mundo.anotar(decidir) {
            let ((), da_execucao) = mundo.anotar(|mundo| acao.executar(mundo));
            let descricao = acao.descricao(mundo);
            self.guardar(Entrada { acao, descricao, da_decisao, da_execucao });
        }
    }

    /// Guarda uma ação cujo efeito já está no mundo, e que sabe desfazê-lo por inteiro.
    pub fn registrar(&mut self, acao: A, mundo: &M) {
        self.guardar(Entrada::pronta(acao, mundo));
    }

    /// Como [`registrar`](Self::registrar), para uma ação que foi desfeita: será a próxima a
    /// refazer.
    pub fn registrar_desfeita(&mut self, acao: A, mundo: &M) {
        self.desfeitas.push(Entrada::pronta(acao, mundo));
    }

    /// Desfaz a última ação, se há uma. O mundo volta a ser exatamente o que era.
    pub fn desfazer(&mut self, mundo: &mut M) -> bool {
        let Some(mut entrada) = self.feitas.pop_back() else { return false };
        // A ação devolve o que ela mesma mudou: vida, posição, mana.
        entrada.acao.desfazer(mundo);
        // As cópias devolvem a sorte e as mentes. Andamos para trás no tempo: primeiro até antes de
        // executar, depois até antes de decidir.
        mundo.trocar(&mut entrada.da_execucao);
        mundo.trocar(&mut entrada.da_decisao);
        self.desfeitas.push(entrada);
        true
    }

    /// Refaz a última ação desfeita, se há uma. A sorte volta ao ponto em que estava, e por isso
    /// o resultado é o mesmo.
    pub fn refazer(&mut self, mundo: &mut M) -> bool {
        let Some(mut entrada) = self.desfeitas.pop() else { return false };
        // Ninguém decide de novo. A troca feita ao desfazer deixou nesta cópia a sorte e a mente de
        // logo depois da decisão, e é daí que a ação recomeça.
        mundo.trocar(&mut entrada.da_decisao);
        let (_, copia) = mundo.anotar(|mundo| entrada.acao.executar(mundo));
        entrada.da_execucao = copia;
        self.feitas.push_back(entrada);
        true
    }

    /// Volta ao começo e refaz tudo até o ponto atual, mostrando o mundo depois de cada ação.
    #[doc(alias = "replay")]
    pub fn reproduzir(&mut self, mundo: &mut M, mut mostrar: impl FnMut(&M, &str)) {
        let total = self.total_feitas();
        while self.desfazer(mundo) {}
        for indice in 0..total {
            self.refazer(mundo);
            mostrar(mundo, &self.feitas[indice].descricao);
        }
    }

    /// A descrição de cada ação feita, da mais antiga à mais nova.
    #[doc(alias = "obterHistorico")]
    pub fn obter_historico(&self) -> Vec<&str> {
        self.feitas.iter().map(|entrada| entrada.descricao.as_str()).collect()
    }

    pub(crate) fn ultima_descricao(&self) -> Option<&str> {
        self.feitas.back().map(|entrada| entrada.descricao.as_str())
    }

    /// As ações feitas, da mais antiga à mais nova.
    pub fn acoes(&self) -> impl DoubleEndedIterator<Item = &A> {
        self.feitas.iter().map(|entrada| &entrada.acao)
    }

    /// As ações desfeitas, na ordem em que o foram.
    pub fn acoes_desfeitas(&self) -> impl DoubleEndedIterator<Item = &A> {
        self.desfeitas.iter().map(|entrada| &entrada.acao)
    }

    /// Quantas ações se podem desfazer.
    pub fn total_feitas(&self) -> usize {
        self.feitas.len()
    }

    /// Quantas ações se podem refazer.
    pub fn total_desfeitas(&self) -> usize {
        self.desfeitas.len()
    }

    fn guardar(&mut self, entrada: Entrada<M, A>) {
        self.desfeitas.clear();
        self.feitas.push_back(entrada);
        if self.feitas.len() > self.limite {
            self.feitas.pop_front();
        }
    }
}

impl<M: Reversivel, A: Acao<M>> fmt::Debug for GerenciadorAcoes<M, A> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?} e mais {} por refazer", self.obter_historico(), self.total_desfeitas())
    }
}
