//! Os casos do passo 3: o gerenciador, com ações de mentira que só contam o que lhes pedem.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Id, Mundo};
use tutor::{Caso, Cenario, Conferencia, Enganos, em_todos, igual, mesmo_desenho, valores_iguais};

use super::povoar;
use super::resposta::{Acao, AcaoAtacar, AcaoMover, GerenciadorAcoes};

pub const GERENCIADOR: &[Caso] = &[
    Caso("cada pedido chama a ação certa e a deixa na pilha certa", || {
        let mut sorte = Sorte::new(34);
        let mut sortear =
            || [Pedido::Executar, Pedido::Desfazer, Pedido::Refazer][sorte.entre(0, 2) as usize];
        let roteiros = (0..200).map(|vez| Roteiro((0..=vez / 10).map(|_| sortear()).collect()));
        em_todos(roteiros, seguir);
    }),
    Caso("com as suas ações: matar, tomar o lugar do morto e desfazer tudo", || {
        let (mut mundo, goblin) = povoar("@G", 1);
        let mut gerenciador = GerenciadorAcoes::default();
        gerenciador.executar(Box::new(AcaoAtacar::new(Id::HEROI, goblin)), &mut mundo);
        gerenciador.executar(Box::new(AcaoMover::new(Id::HEROI, Pos::new(1, 0))), &mut mundo);
        mesmo_desenho(&mundo, ".@", "depois das duas ações");
        gerenciador.desfazer(&mut mundo);
        gerenciador.desfazer(&mut mundo);
        mesmo_desenho(&mundo, "@G", "depois de desfazer as duas");
        igual(mundo[goblin].hp, 3, "a vida do goblin");
    }),
];

#[derive(Clone, Copy, PartialEq)]
enum Pedido {
    Executar,
    Desfazer,
    Refazer,
}

/// O que se pede ao gerenciador, em ordem. As ações novas se chamam A, B, C…
struct Roteiro(Vec<Pedido>);

impl Cenario for Roteiro {
    fn menores(&self) -> Vec<Self> {
        (0..self.0.len())
            .map(|fora| Self([&self.0[..fora], &self.0[fora + 1..]].concat()))
            .collect()
    }
}

impl fmt::Display for Roteiro {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut nomes = 'A'..;
        let pedidos = self.0.iter().map(|pedido| match pedido {
            Pedido::Executar => format!("executar({})", nomes.next().unwrap_or('?')),
            Pedido::Desfazer => "desfazer()".into(),
            Pedido::Refazer => "refazer()".into(),
        });
        write!(f, "\n{}", pedidos.collect::<Vec<_>>().join(", "))
    }
}

struct Espia {
    nome: char,
    chamadas: Rc<RefCell<Vec<String>>>,
}

impl Acao for Espia {
    fn executar(&mut self, _: &mut Mundo) {
        self.chamadas.borrow_mut().push(format!("{}.executar", self.nome));
    }

    fn desfazer(&mut self, _: &mut Mundo) {
        self.chamadas.borrow_mut().push(format!("{}.desfazer", self.nome));
    }

    fn descricao(&self, _: &Mundo) -> String {
        self.nome.into()
    }
}

/// Segue o roteiro no gerenciador do leitor e, ao lado, em duas pilhas de letras.
fn seguir(roteiro: &Roteiro) -> Conferencia {
    let (mut mundo, mut gerenciador) = (povoar("@", 1).0, GerenciadorAcoes::default());
    let (mut feitas, mut desfeitas) = (String::new(), String::new());
    let (mut nomes, chamadas) = ('A'.., Rc::new(RefCell::new(Vec::new())));
    for &pedido in &roteiro.0 {
        let (resposta, da_vez, metodo, destino) = match pedido {
            Pedido::Executar => {
                let nome = nomes.next().unwrap_or('?');
                gerenciador
                    .executar(Box::new(Espia { nome, chamadas: chamadas.clone() }), &mut mundo);
                desfeitas.clear();
                (true, Some(nome), "executar", &mut feitas)
            }
            Pedido::Desfazer => {
                (gerenciador.desfazer(&mut mundo), feitas.pop(), "desfazer", &mut desfeitas)
            }
            Pedido::Refazer => {
                (gerenciador.refazer(&mut mundo), desfeitas.pop(), "executar", &mut feitas)
            }
        };
        destino.extend(da_vez);

        let (vieram, certas) =
            (chamadas.take(), Vec::from_iter(da_vez.map(|nome| format!("{nome}.{metodo}"))));
        valores_iguais(&vieram, &certas, "os métodos chamados no último pedido")
            .engano(vieram.is_empty(), "mudar a ação de pilha não basta: chame o método dela.")
            .engano(
                vieram.len() == 1 && vieram[0].ends_with(metodo),
                "a ação da vez é a última da pilha, a que `pop` tira.",
            )?;

        let letras = |pilha: &[Box<dyn Acao>]| -> String {
            pilha.iter().map(|acao| acao.descricao(&mundo)).collect()
        };
        let suas_desfeitas = letras(&gerenciador.desfeitas);
        valores_iguais(&letras(&gerenciador.feitas), &feitas, "a pilha `feitas`").lembrete_se(
            pedido == Pedido::Refazer,
            "a ação refeita volta para o fim de `feitas`.",
        )?;
        valores_iguais(&suas_desfeitas, &desfeitas, "a pilha `desfeitas`")
            .lembrete_se(pedido == Pedido::Executar, "uma ação nova esvazia `desfeitas`.")
            .engano(
                pedido == Pedido::Refazer && suas_desfeitas.is_empty(),
                "refazer jogou fora as outras desfeitas. Ele chama `self.executar`?",
            )?;
        valores_iguais(resposta, da_vez.is_some(), "o que o último pedido devolveu")?;
    }
    Ok(())
}
