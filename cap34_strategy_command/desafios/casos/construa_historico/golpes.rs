//! Os casos dos passos 2 e 4: o ataque, e o Memento que o faz sair igual.

use std::fmt;

use cap12_mapa::Pos;
use cap34_strategy_command::{Id, Mundo};
use palco::mundos_iguais;
use tutor::{Caso, Cenario, Conferencia, Enganos, em_todos, exigir, no_cenario, valores_iguais};

use super::povoar;
use super::resposta::{Acao, AcaoAtacar, ComMemento, GerenciadorAcoes};

pub const ATAQUE: &[Caso] = &[
    Caso("fere quem está ao lado, e desfazer devolve a vida", || {
        em_todos(lutas("@O", 40), golpear_e_desfazer);
    }),
    Caso("desfazer um golpe mortal devolve a vida que o alvo tinha", || {
        em_todos(lutas("@O", 3), golpear_e_desfazer);
    }),
    Caso("de longe, nada é sorteado e ninguém se fere", || {
        em_todos(lutas("@.O", 40).chain(lutas("@.\n.O", 40)), golpear_e_desfazer);
    }),
    Caso("executada de novo, a ação não fica com o dano da vez anterior", || {
        em_todos(lutas("@O.", 40), golpear_quem_se_afastou);
    }),
    Caso("qualquer um ataca qualquer um", || {
        no_cenario("em @GO, o ogro (O), de arma 2, ataca o goblin (G), que tem 3 de vida", || {
            let (mut mundo, ogro) = povoar("@GO", 1);
            let (antes, goblin) = (mundo.clone(), mundo.vivos()[1]);
            let lembrete = "use `self.atacante` e `self.alvo`: nenhum deles precisa ser o herói.";
            let mut acao = AcaoAtacar::new(ogro, goblin);
            acao.executar(&mut mundo);
            valores_iguais(mundo[goblin].hp, 1, "a vida do goblin").lembrete(lembrete)?;
            acao.desfazer(&mut mundo);
            mundos_iguais(&mundo, &antes, "ao desfazer").lembrete(lembrete)
        });
    }),
];

pub const MEMENTO: &[Caso] = &[
    Caso("executa e desfaz a ação de dentro, e desfazer repõe a sorte", || {
        em_todos(lutas("@O", 40), embrulhar_um_golpe);
    }),
    Caso("executada de novo, a ação não fica com a cópia da vez anterior", || {
        em_todos(lutas("@O", 40), embrulhar_com_outra_sorte);
    }),
    Caso("no seu gerenciador, três golpes refeitos tiram o mesmo que da primeira vez", || {
        em_todos(lutas("@O", 40), refazer_tres_golpes);
    }),
];

/// O herói diante de um ogro.
struct Luta {
    desenho: &'static str,
    vida: i32,
    semente: u64,
}

fn lutas(desenho: &'static str, vida: i32) -> impl Iterator<Item = Luta> {
    (1..=20).map(move |semente| Luta { desenho, vida, semente })
}

impl Luta {
    fn montar(&self) -> (Mundo, Id) {
        let (mut mundo, ogro) = povoar(self.desenho, self.semente);
        mundo[ogro].hp = self.vida;
        (mundo, ogro)
    }
}

impl Cenario for Luta {}

impl fmt::Display for Luta {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut mundo, ogro) = self.montar();
        let [a, b, c] = [(); 3].map(|()| mundo.rolar_dano(Id::HEROI, ogro));
        write!(f, "o herói (@) ataca um ogro (O) com {} de vida.\n{mundo}", self.vida)?;
        write!(f, "Os próximos danos que a sorte vai dar são {a}, {b} e {c}.")
    }
}

fn golpear_e_desfazer(luta: &Luta) -> Conferencia {
    let (mut mundo, ogro) = luta.montar();
    let ao_lado = mundo.estao_lado_a_lado(Id::HEROI, ogro);
    let mut acao = AcaoAtacar::new(Id::HEROI, ogro);
    for de_novo in ["", " de novo"] {
        let mut certo = mundo.clone();
        let sorteado = ao_lado.then(|| certo.rolar_dano(Id::HEROI, ogro));
        let perdido = sorteado.map(|dano| certo.ferir(Id::HEROI, ogro, dano));

        acao.executar(&mut mundo);
        let (vida, heroi) = (mundo[ogro].hp, &mundo[Id::HEROI]);
        valores_iguais(vida, certo[ogro].hp, format!("a vida do ogro ao executar{de_novo}"))
            .lembrete_se(!ao_lado, "só há golpe se os dois estão lado a lado.")
            .engano(heroi.hp < heroi.hp_max, "quem se feriu foi o atacante. Veja a ordem dos ids.")
            .engano(vida < 0, "a vida ficou negativa. `mundo.ferir` a faz parar em zero.")?;
        exigir(
            mundo.sorte() == certo.sorte(),
            "o ataque deve sortear uma vez se acontece, e nenhuma se não acontece",
        )
        .lembrete_se(!ao_lado, "de longe não há golpe, e por isso não há sorteio.")?;

        let anotado = acao.dano;
        acao.desfazer(&mut mundo);
        let vida = mundo[ogro].hp;
        valores_iguais(vida, luta.vida, format!("a vida do ogro ao desfazer{de_novo}"))
            .and(valores_iguais(anotado, perdido, "o campo `dano` depois de executar"))
            .engano(
                anotado == sorteado && sorteado != perdido,
                "você guardou o dano sorteado, mas o ogro tinha menos vida que isso para perder. \
                 Guarde o que `mundo.ferir` devolve.",
            )
            .lembrete_se(
                vida == 0,
                "desfazer devolve a vida até a quem morreu, e `curar` não levanta mortos.",
            )
            .engano(vida == mundo[ogro].hp_max, "desfazer devolve só o que este golpe tirou.")?;
    }
    Ok(())
}

fn golpear_quem_se_afastou(luta: &Luta) -> Conferencia {
    let (mut mundo, ogro) = luta.montar();
    let mut acao = AcaoAtacar::new(Id::HEROI, ogro);
    acao.executar(&mut mundo);
    acao.desfazer(&mut mundo);
    mundo.mover(ogro, Pos::new(2, 0));
    acao.executar(&mut mundo);
    let o_que =
        "o golpe é desfeito, o ogro se afasta, e a ação é executada de novo.\nO campo `dano`";
    valores_iguais(acao.dano, None, o_que)
        .lembrete("quando o golpe não acontece, ponha `None` em `dano`.")
}

fn golpe_com_memento(ogro: Id) -> ComMemento {
    ComMemento::new(Box::new(AcaoAtacar::new(Id::HEROI, ogro)))
}

fn embrulhar_um_golpe(luta: &Luta) -> Conferencia {
    let (mut mundo, ogro) = luta.montar();
    let (mut antes, mut depois) = (mundo.clone(), mundo.clone());
    AcaoAtacar::new(Id::HEROI, ogro).executar(&mut depois);

    let mut acao = golpe_com_memento(ogro);
    acao.executar(&mut mundo);
    valores_iguais(mundo[ogro].hp, depois[ogro].hp, "a vida do ogro ao executar")
        .engano(mundo[ogro].hp == luta.vida, "faltou executar a ação de dentro.")?;
    let copiou_tarde = acao.sorte.as_ref() == Some(depois.sorte());

    acao.desfazer(&mut mundo);
    valores_iguais(mundo[ogro].hp, luta.vida, "a vida do ogro ao desfazer")
        .lembrete("o Memento só cuida da sorte. O resto volta ao desfazer a ação de dentro.")?;
    exigir(mundo.sorte() == antes.sorte(), "depois de desfazer, a sorte não é a que era antes")
        .engano(copiou_tarde, "a cópia foi tirada depois do golpe, com o dado já gasto.")
        .lembrete("`desfazer` devolve ao mundo a cópia da sorte: `*mundo.sorte() = copia`.")
}

fn embrulhar_com_outra_sorte(luta: &Luta) -> Conferencia {
    let (mut mundo, ogro) = luta.montar();
    let mut acao = golpe_com_memento(ogro);
    acao.executar(&mut mundo);
    acao.desfazer(&mut mundo);
    mundo.rolar_dano(Id::HEROI, ogro);
    let mut antes = mundo.clone();
    acao.executar(&mut mundo);
    acao.desfazer(&mut mundo);
    exigir(
        mundo.sorte() == antes.sorte(),
        "o golpe é desfeito, o jogo sorteia outra coisa, e ele é executado e desfeito de novo.\n\
         A sorte não voltou a ser a que era logo antes desta segunda vez.",
    )
    .lembrete("cada `executar` tira uma cópia nova, no lugar da anterior.")
}

fn refazer_tres_golpes(luta: &Luta) -> Conferencia {
    let (mut mundo, ogro) = luta.montar();
    let (mut sem_memento, mut gerenciador) = (mundo.clone(), GerenciadorAcoes::default());
    let certas = [(); 3].map(|()| {
        AcaoAtacar::new(Id::HEROI, ogro).executar(&mut sem_memento);
        sem_memento[ogro].hp
    });
    let vidas = [(); 3].map(|()| {
        gerenciador.executar(Box::new(golpe_com_memento(ogro)), &mut mundo);
        mundo[ogro].hp
    });
    valores_iguais(vidas, certas, "a vida do ogro depois de cada golpe")
        .lembrete("`executar` deve deixar a sorte andar. Só `desfazer` a repõe.")?;
    for vez in ["primeira", "segunda"] {
        for _ in certas {
            gerenciador.desfazer(&mut mundo);
        }
        let vidas = [(); 3].map(|()| {
            gerenciador.refazer(&mut mundo);
            mundo[ogro].hp
        });
        valores_iguais(vidas, certas, format!("a vida a cada golpe refeito pela {vez} vez"))
            .lembrete_se(
                vidas == [certas[0]; 3],
                "todos os golpes desfeitos podem ser refeitos, como no passo 3.",
            )?;
    }
    Ok(())
}
