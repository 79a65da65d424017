//! Os casos da construção do histórico.

#[path = "cenas.rs"]
mod cenas;
#[path = "golpes.rs"]
mod golpes;
#[path = "pilhas.rs"]
mod pilhas;

use cap12_mapa::{Planta, Pos};
use cap34_strategy_command::{Ficha, IAAgressiva, Id, Inimigo, Jogador, Mundo};
use tutor::{Caso, CenarioDeMapa, Conferencia, Desafio, Enganos};
use tutor::{desenhos_iguais, em_todos, no_cenario, valores_iguais};

use super::resposta::{self, Acao, AcaoMover};

pub const PASSOS: &[Desafio] = &[
    Desafio { numero: "historico 1", casos: MOVIMENTO, cena: cenas::do_passo::<1> },
    Desafio { numero: "historico 2", casos: golpes::ATAQUE, cena: cenas::do_passo::<2> },
    Desafio { numero: "historico 3", casos: pilhas::GERENCIADOR, cena: cenas::do_passo::<3> },
    Desafio { numero: "historico 4", casos: golpes::MEMENTO, cena: cenas::do_passo::<4> },
];

const MOVIMENTO: &[Caso] = &[
    Caso("anda para uma casa livre, volta ao desfazer, e pode andar de novo", || {
        em_todos(CenarioDeMapa::sorteados(40).flat_map(com_cada_vizinha), |cenario| {
            let mundo = Mundo::new(cenario.mapa.clone(), heroi(cenario.origem), 1);
            ir_e_voltar(mundo, Id::HEROI, cenario.alvo())
        });
    }),
    Caso("quem anda é `quem`, e ninguém entra na casa de outro", || {
        let (mundo, ogro) = povoar("@O.", 1);
        for (quem, x) in [(ogro, 2), (ogro, 0), (Id::HEROI, 1)] {
            if let Err(queixa) = ir_e_voltar(mundo.clone(), quem, Pos::new(x, 0)) {
                panic!("em @O., {} tenta ir para a coluna {x}\n{queixa}", mundo.nome(quem));
            }
        }
    }),
    Caso("executada de novo, a ação não fica com a origem da vez anterior", || {
        let (mut mundo, ogro) = povoar("@.O", 1);
        let meio = Pos::new(1, 0);
        let mut acao = AcaoMover::new(Id::HEROI, meio);
        acao.executar(&mut mundo);
        acao.desfazer(&mut mundo);
        mundo.mover(ogro, meio);
        acao.executar(&mut mundo);
        assert!(
            acao.origem.is_none(),
            "em @.O, o herói anda e volta, o ogro ocupa o meio, e a ação é executada de novo.\n\
             Desta vez o herói não anda: ponha `None` em `origem`."
        );
    }),
    Caso("executada de novo, de outra casa, a ação anota a nova origem", || {
        let cenario = "em @.., o herói vai ao meio e volta. Levado à coluna 2, vai ao meio de novo, \
            com a mesma ação";
        no_cenario(cenario, || {
            let (mut mundo, _) = povoar("@..", 1);
            let mut acao = AcaoMover::new(Id::HEROI, Pos::new(1, 0));
            acao.executar(&mut mundo);
            acao.desfazer(&mut mundo);
            mundo.mover(Id::HEROI, Pos::new(2, 0));
            acao.executar(&mut mundo);
            valores_iguais(acao.origem, Some(Pos::new(2, 0)), "o campo `origem`")
                .lembrete("cada `executar` anota a sua origem, no lugar da anterior.")
        });
    }),
];

fn com_cada_vizinha(cenario: CenarioDeMapa) -> Vec<CenarioDeMapa> {
    let vizinhas = cenario.origem.vizinhas().into_iter();
    let no_mapa = vizinhas.filter(|&casa| cenario.mapa.area().contem(casa));
    no_mapa.map(|casa| CenarioDeMapa { alvo: Some(casa), ..cenario.clone() }).collect()
}

fn ir_e_voltar(mut mundo: Mundo, quem: Id, destino: Pos) -> Conferencia {
    let (antes, mut depois) = (mundo.clone(), mundo.clone());
    let origem = depois.mover(quem, destino).then_some(antes[quem].pos());
    let mut acao = AcaoMover::new(quem, destino);
    for de_novo in ["", " de novo"] {
        acao.executar(&mut mundo);
        desenhos_iguais(&mundo, &depois, format!("depois de executar{de_novo}"))
            .engano(acao.destino != destino, "o `destino` mudou, e refazer precisa dele.")
            .lembrete_se(quem != Id::HEROI, "quem anda é `self.quem`, que nem sempre é o herói.")?;
        valores_iguais(acao.origem, origem, "o campo `origem`")
            .engano(
                acao.origem == Some(destino),
                "a origem guardada é o destino. Leia a casa antes de mover.",
            )
            .lembrete_se(
                origem.is_none(),
                "quem não andou não tem origem. `mundo.mover` diz se ele andou.",
            )?;
        acao.desfazer(&mut mundo);
        desenhos_iguais(&mundo, &antes, format!("depois de desfazer{de_novo}"))
            .engano(mundo == depois, "ele ficou onde estava. Mova-o de volta para a origem.")?;
    }
    Ok(())
}

/// Um herói cujos golpes tiram de 4 a 12 de vida.
fn heroi(pos: Pos) -> Jogador {
    Jogador::new(Ficha::new("Herói", '@', pos, 30, 8, 0).com_variacao(50))
}

/// O mundo de um desenho, e o id do último inimigo. Um `G` é um goblin; o resto, ogros.
fn povoar(desenho: &str, semente: u64) -> (Mundo, Id) {
    let planta = Planta::de_texto(desenho).expect("o desenho é um mapa");
    let (mut mundo, mut ultimo) =
        (Mundo::new(planta.mapa, heroi(planta.inicio), semente), Id::HEROI);
    for (letra, pos) in planta.criaturas {
        let (nome, hp) = if letra == 'G' { ("Goblin", 3) } else { ("Ogro", 60) };
        let inimigo = Inimigo::new(Ficha::new(nome, letra, pos, hp, 2, 0), IAAgressiva);
        ultimo = mundo.adicionar(inimigo).expect("a casa está livre");
    }
    (mundo, ultimo)
}
