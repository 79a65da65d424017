//! O turno: a estratégia diz o quê, a ação faz, o gerenciador lembra.

use cap12_mapa::Direcao;

use crate::{Acao, AcaoAtacar, AcaoMover, GerenciadorAcoes, Id, Mundo};

/// Joga o turno de um inimigo. Se ele está morto, não faz nada.
#[doc(alias = "executarTurnoInimigo", alias = "executarTurno")]
pub fn executar_turno_inimigo(inimigo: Id, mundo: &mut Mundo, gerenciador: &mut GerenciadorAcoes) {
    gerenciador.decidir_e_executar(mundo, |mundo| mundo.obter_proxima_acao(inimigo));
}

impl Mundo {
    /// O que um passo do herói vira: um ataque, se há alguém ali; nada, se há uma parede.
    pub fn passo_do_heroi(&self, direcao: Direcao) -> Option<Box<dyn Acao>> {
        let destino = self[Id::HEROI].pos().vizinha(direcao);
        match self.quem_esta_em(destino) {
            Some(alvo) => Some(Box::new(AcaoAtacar::new(Id::HEROI, alvo))),
            None if self.esta_livre(destino) => Some(Box::new(AcaoMover::new(Id::HEROI, destino))),
            None => None,
        }
    }
}

/// Um mundo com o seu histórico.
#[derive(Debug)]
#[non_exhaustive]
pub struct Combate {
    /// O presente.
    pub mundo: Mundo,
    /// O passado, e o futuro que foi desfeito.
    pub gerenciador: GerenciadorAcoes,
}

impl Combate {
    /// Um combate que ainda não começou.
    pub fn new(mundo: Mundo) -> Self {
        Self { mundo, gerenciador: GerenciadorAcoes::new() }
    }

    /// Executa uma ação e a põe no histórico.
    pub fn executar(&mut self, acao: impl Acao + 'static) {
        self.gerenciador.executar(Box::new(acao), &mut self.mundo);
    }

    /// O [`executar_turno_inimigo`] deste combate.
    pub fn turno_de(&mut self, inimigo: Id) {
        executar_turno_inimigo(inimigo, &mut self.mundo, &mut self.gerenciador);
    }

    /// Desfaz a última ação, se há uma.
    pub fn desfazer(&mut self) -> bool {
        self.gerenciador.desfazer(&mut self.mundo)
    }

    /// Refaz a última ação desfeita, se há uma.
    pub fn refazer(&mut self) -> bool {
        self.gerenciador.refazer(&mut self.mundo)
    }
}
