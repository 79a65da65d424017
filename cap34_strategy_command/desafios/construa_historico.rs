//! # Construa: Desfazer e refazer (médio)
//!
//! Depois de `hp -= 7`, ninguém mais sabe quanta vida havia. Para poder voltar atrás, cada jogada
//! vira um objeto que se lembra do que mudou: é o padrão Command. Você vai escrever duas ações, o
//! histórico que as guarda, e o conserto de um defeito que só aparece quando há dados.
//!
//! O `Mundo` é o dono do mapa e dos personagens. Uma ação guarda só o `Id` de cada um, que é um
//! número, e chega à ficha dele com `mundo[id]`. A lição está em docs/guia/historico.md.
//!
//! Confira: `cargo test -p cap34_strategy_command --test construa_historico`
//! Dicas:   `cargo desafios dica historico`
//! Jogue:   `cargo desafios jogar historico`
//! Solução: `cargo desafios solucao historico 1` (ou o número de outro passo)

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
//
// `executar` leva `quem` até `destino`, uma casa vizinha, e `desfazer` o traz de volta.
//
// - Se ele andou, `origem` fica com `Some(a casa de onde saiu)`.
// - Se a casa tem uma parede ou outra criatura, ele não anda, `origem` fica com `None`, e desfazer
//   não muda nada.
// - Depois de desfeita, a mesma ação pode ser executada de novo, e cada vez anota a sua `origem`.
//
// Você vai usar:
//   mundo[id].pos()                  a casa em que o personagem está
//   mundo.mover(id, casa)            move, se a casa está livre, e devolve `true` se moveu
//   if let Some(casa) = self.origem  entra no bloco só se há uma origem guardada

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
        todo!("mova e anote a origem, em {mundo:?}")
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        todo!("volte para a origem, em {mundo:?}")
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        match self.origem {
            Some(origem) => format!("{} vai de {origem} a {}", mundo.nome(self.quem), self.destino),
            None => format!("{} tenta ir a {}", mundo.nome(self.quem), self.destino),
        }
    }
}

// ==== Passo 2: Um ataque que se desfaz ====
//
// `executar` sorteia um dano e fere o `alvo`; `desfazer` devolve a vida.
//
// - O golpe só acontece se os dois estão lado a lado. Se não estão, nada é sorteado, `dano` fica
//   com `None`, e desfazer não muda nada.
// - Se acontece, o dano é sorteado uma vez só, e `dano` fica com `Some(a vida que o alvo perdeu)`.
// - Desfazer deixa o alvo com a vida exata que tinha, mesmo que o golpe o tenha matado.
// - Depois de desfeita, a mesma ação pode ser executada de novo, e cada vez anota o seu `dano`.
//
// Você vai usar:
//   mundo.estao_lado_a_lado(um, outro)  se os dois estão vivos e a um passo um do outro
//   mundo.rolar_dano(atacante, alvo)    sorteia o dano, sem ferir ninguém
//   mundo.ferir(atacante, alvo, dano)   tira vida, parando em zero, e devolve quanta tirou
//   mundo[id].hp                        a vida, um `i32` que você pode ler e alterar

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
        todo!("sorteie, fira e anote a vida perdida, em {mundo:?}")
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        todo!("devolva a vida, em {mundo:?}")
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let (atacante, alvo) = (mundo.nome(self.atacante), mundo.nome(self.alvo));
        match self.dano {
            Some(dano) => format!("{atacante} ataca {alvo}: {dano} de dano"),
            None => format!("{atacante} tenta atacar {alvo}"),
        }
    }
}

// ==== Passo 3: O gerenciador e as duas pilhas ====
//
// O gerenciador guarda as ações em duas pilhas, com a mais recente no fim de cada `Vec`. Ele não
// sabe de que tipo elas são: um `Box<dyn Acao>` é "qualquer coisa que implemente `Acao`".
//
// - `executar` executa a ação e a põe em `feitas`. O que estava em `desfeitas` é jogado fora.
// - `desfazer` tira a última de `feitas`, a desfaz e a põe em `desfeitas`.
// - `refazer` tira a última de `desfeitas`, a executa de novo e a põe em `feitas`.
// - Os dois devolvem `true`; se não há ação para tirar, não mudam nada e devolvem `false`.
//
// Você vai usar `push`, `pop` (que devolve um `Option`) e `clear`, do `Vec`. Para chamar `executar`
// ou `desfazer`, a ação tem de estar numa variável `mut`: escreva `mut acao` no parâmetro, e
// `Some(mut acao)` ao abrir o `Option`.
//
// Quando passar, abra a cena, ataque, desfaça e refaça. O dano é o mesmo?

#[derive(Default)]
pub struct GerenciadorAcoes {
    /// O que se pode desfazer.
    pub feitas: Vec<Box<dyn Acao>>,
    /// O que se pode refazer.
    pub desfeitas: Vec<Box<dyn Acao>>,
}

impl GerenciadorAcoes {
    pub fn executar(&mut self, acao: Box<dyn Acao>, mundo: &mut Mundo) {
        todo!("execute e guarde a ação: {}", acao.descricao(mundo))
    }

    pub fn desfazer(&mut self, mundo: &mut Mundo) -> bool {
        todo!("desfaça a última das feitas, em {mundo:?}")
    }

    pub fn refazer(&mut self, mundo: &mut Mundo) -> bool {
        todo!("refaça a última das desfeitas, em {mundo:?}")
    }
}

// ==== Passo 4: Um Memento para os dados ====
//
// O golpe refeito sai diferente porque desfazer devolve a vida, mas não devolve o sorteio: a `Sorte`
// do mundo, de onde saem todos os dados, já andou. A cura é tirar uma cópia dela antes e repô-la
// depois. Uma cópia guardada para isso se chama Memento.
//
// `ComMemento` é uma ação que embrulha outra, qualquer uma:
//
// - `executar` guarda uma cópia da `Sorte` e executa a ação de dentro.
// - `desfazer` desfaz a ação de dentro e deixa a `Sorte` do mundo como era antes de executar.
//
// Você vai usar:
//   mundo.sorte()           a `Sorte` do mundo, emprestada como `&mut Sorte`
//   mundo.sorte().clone()   uma cópia, que dará os mesmos números que a original daria
//   *mundo.sorte() = outra  põe outra `Sorte` no lugar da que o mundo tem
//   self.sorte.take()       tira o que há no `Option`, e deixa `None` no lugar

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
        todo!("copie a sorte e execute, em {mundo:?}")
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        todo!("desfaça e reponha a sorte, em {mundo:?}")
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        self.acao.descricao(mundo)
    }
}
