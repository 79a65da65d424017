//! Desfazer e refazer: a solução explicada, passo a passo.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Id, Mundo};

/// Uma jogada guardada num objeto, que sabe se fazer e se desfazer.
pub trait Acao {
    /// Muda o mundo, e anota nos próprios campos o que for preciso para voltar atrás.
    fn executar(&mut self, mundo: &mut Mundo);

    /// Volta atrás no último `executar`.
    fn desfazer(&mut self, mundo: &mut Mundo);

    /// Uma frase para a tela.
    fn descricao(&self, mundo: &Mundo) -> String;
}

// ==== Passo 1: Um movimento que se desfaz ====

pub struct AcaoMover {
    pub quem: Id,
    pub destino: Pos,
    /// De onde saiu, se saiu.
    pub origem: Option<Pos>,
}

impl AcaoMover {
    pub fn new(quem: Id, destino: Pos) -> Self {
        Self { quem, destino, origem: None }
    }
}

impl Acao for AcaoMover {
    fn executar(&mut self, mundo: &mut Mundo) {
        // A casa é lida antes do passo: depois dele, o mundo já não sabe de onde o personagem veio.
        let saida = mundo[self.quem].pos();
        let andou = mundo.mover(self.quem, self.destino);
        self.origem = if andou { Some(saida) } else { None };
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        // Sem origem, ele não chegou a andar, e não há o que desfazer.
        if let Some(casa) = self.origem {
            mundo.mover(self.quem, casa);
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        match self.origem {
            Some(origem) => format!("{} vai de {origem} a {}", mundo.nome(self.quem), self.destino),
            None => format!("{} tenta ir a {}", mundo.nome(self.quem), self.destino),
        }
    }
}

// ==== Passo 2: Um ataque que se desfaz ====

pub struct AcaoAtacar {
    pub atacante: Id,
    pub alvo: Id,
    /// A vida que o alvo perdeu, se o golpe aconteceu.
    pub dano: Option<i32>,
}

impl AcaoAtacar {
    pub fn new(atacante: Id, alvo: Id) -> Self {
        Self { atacante, alvo, dano: None }
    }
}

impl Acao for AcaoAtacar {
    fn executar(&mut self, mundo: &mut Mundo) {
        if mundo.estao_lado_a_lado(self.atacante, self.alvo) {
            let sorteado = mundo.rolar_dano(self.atacante, self.alvo);
            // Um golpe de 7 em quem tem 3 de vida tira só 3. São esses 3 que vamos devolver.
            let perdido = mundo.ferir(self.atacante, self.alvo, sorteado);
            self.dano = Some(perdido);
        } else {
            self.dano = None;
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        // Somamos direto na ficha, porque `mundo.curar` é uma regra do jogo, e não levanta mortos.
        if let Some(dano) = self.dano {
            mundo[self.alvo].hp += dano;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let atacante = mundo.nome(self.atacante);
        let alvo = mundo.nome(self.alvo);
        match self.dano {
            Some(dano) => format!("{atacante} ataca {alvo}: {dano} de dano"),
            None => format!("{atacante} tenta atacar {alvo}"),
        }
    }
}

// ==== Passo 3: O gerenciador e as duas pilhas ====

#[derive(Default)]
pub struct GerenciadorAcoes {
    /// O que se pode desfazer.
    pub feitas: Vec<Box<dyn Acao>>,
    /// O que se pode refazer.
    pub desfeitas: Vec<Box<dyn Acao>>,
}

impl GerenciadorAcoes {
    pub fn executar(&mut self, mut acao: Box<dyn Acao>, mundo: &mut Mundo) {
        // Primeiro executar, depois guardar: o `push` leva a ação embora desta variável.
        acao.executar(mundo);
        self.feitas.push(acao);
        // As ações desfeitas só valiam para o mundo de antes desta ação, e não podem ser refeitas.
        self.desfeitas.clear();
    }

    pub fn desfazer(&mut self, mundo: &mut Mundo) -> bool {
        // `let ... else` abre o `Option`; se a pilha está vazia, roda o `else`.
        let Some(mut ultima) = self.feitas.pop() else { return false };
        ultima.desfazer(mundo);
        self.desfeitas.push(ultima);
        true
    }

    pub fn refazer(&mut self, mundo: &mut Mundo) -> bool {
        let Some(mut proxima) = self.desfeitas.pop() else { return false };
        // Chamar `self.executar` aqui jogaria fora as outras desfeitas.
        proxima.executar(mundo);
        self.feitas.push(proxima);
        true
    }
}

// ==== Passo 4: Um Memento para os dados ====

pub struct ComMemento {
    /// A ação embrulhada.
    pub acao: Box<dyn Acao>,
    /// A `Sorte` como era antes de executar.
    pub sorte: Option<Sorte>,
}

impl ComMemento {
    pub fn new(acao: Box<dyn Acao>) -> Self {
        Self { acao, sorte: None }
    }
}

impl Acao for ComMemento {
    fn executar(&mut self, mundo: &mut Mundo) {
        // A cópia vem antes, enquanto a ação de dentro ainda não gastou nenhum dado.
        self.sorte = Some(mundo.sorte().clone());
        self.acao.executar(mundo);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        self.acao.desfazer(mundo);
        // `take` tira a cópia de dentro do campo, e o `*` escreve no lugar que o mundo emprestou.
        if let Some(copia) = self.sorte.take() {
            *mundo.sorte() = copia;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        self.acao.descricao(mundo)
    }
}
