//! Os casos e a cena do desafio 34.1.

use cap19_campo_visao::tem_linha_de_visao;
use cap34_strategy_command::solucoes::suicida;
use cap34_strategy_command::{Ficha, Id, Inimigo};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{AcaoExplodir, IASuicida};
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.1", casos: CASOS, cena };

const CASOS: &[Caso] = &[
    Caso("longe do herói, anda até ele, mesmo sem vê-lo", || {
        let mut duelo = Duelo::new("@#X\n.#.\n...", IASuicida::new(10));
        mesmo_desenho(duelo.jogar(5).mundo(), "@#.\nX#.\n...", "depois de 5 turnos");
        igual(duelo.dano_no_heroi(), 0, "o dano no herói antes da explosão");
    }),
    Caso("ao lado do herói, explode e morre; a defesa não conta", || {
        for dano in [10, 23] {
            let mut duelo = Duelo::new("@.X", IASuicida::new(dano));
            igual(duelo.danos(2), [0, dano], "o dano em cada turno, vindo de 2 casas");
            igual(duelo.eu().hp, 0, "a vida de quem explodiu");
        }
    }),
    Caso("a explosão alcança 3 casas em distância de Manhattan, e não 4", || {
        let desenho = "AAAAAAAAA\nAAAAXAAAA\nAAAAAAAAA\nAAAAAAAAA\nAAAAAAAAA\n@AAAAAAAA";
        mesmo_desenho(
            feridos(desenho),
            "..*****..\n.***X***.\n..*****..\n...***...\n....*....\n.........",
            "os feridos (*)",
        );
    }),
    Caso("uma parede protege; um vidro ou outra criatura, não", || {
        mesmo_desenho(feridos("@#X=A\n##A##\n##A##"), ".#X=*\n##*##\n##*##", "os feridos (*)");
    }),
    Caso("a vida para em zero, e desfazer devolve a cada um só o que perdeu", || {
        let mut duelo = Duelo::new("@XA", IASuicida::new(150)).com_hp(37);
        duelo.conferir_desfazer(1);
        let vidas: Vec<i32> = duelo.mundo().elenco().fichas().map(|(_, ficha)| ficha.hp).collect();
        igual(vidas, [850, 0, 0], "a vida do herói, do X e do A");
        duelo.combate.desfazer();
        igual(
            (duelo.dano_no_heroi(), duelo.eu().hp),
            (0, 37),
            "(dano no herói, vida do X) ao desfazer pela segunda vez",
        );
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(|id| AcaoExplodir::new(id, 1));
    }),
    Caso("em mapas sorteados, fere quem está ao alcance e sem parede no meio", || {
        for desenho in desenhos_sorteados(60) {
            let mut duelo = Duelo::new(&desenho, Estatua);
            let (mut esperado, centro) = (duelo.mundo().clone(), duelo.eu().pos());
            for id in esperado.vivos() {
                let pos = esperado[id].pos();
                if centro.distancia(pos) <= 3 && tem_linha_de_visao(centro, pos, esperado.mapa()) {
                    esperado[id].hp -= 17;
                }
            }
            esperado[duelo.id].hp = 0;
            duelo.combate.executar(AcaoExplodir::new(duelo.id, 17));
            mesmo_mundo(duelo.mundo(), &esperado, &format!("após a explosão em\n{desenho}"));
        }
    }),
    Caso("em lutas sorteadas, só explode ao lado do herói", || {
        JOGADAS
            .comparar(|_| Box::new(IASuicida::new(17)), |_| Box::new(suicida::IASuicida::new(17)))
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new("@..X", IASuicida::new(23)).conferir_salvar(3);
    }),
];

/// Explode o `X` e marca com `*` quem perdeu exatamente o dano.
fn feridos(desenho: &str) -> String {
    let mut duelo = Duelo::new(desenho, Estatua);
    duelo.combate.executar(AcaoExplodir::new(duelo.id, 10));
    let mundo = duelo.mundo();
    let perda = |id: Id| mundo[id].hp_max - mundo[id].hp;
    mundo.mapa().area().desenho(|pos| match mundo.quem_esta_em(pos).map(perda) {
        _ if pos == duelo.eu().pos() => 'X',
        None | Some(0) => mundo.mapa().tile_em(pos).glifo(),
        Some(10) => '*',
        Some(_) => '?',
    })
}

fn cena(semente: u64) -> Cena {
    let explicacao =
        "Os bombardeiros (B) vêm até você. Atraia um para perto de um zumbi, e depois desfaça.";
    tutor::cena(arena("Desafio 34.1: o bombardeiro", explicacao, semente, |pos| {
        Inimigo::new(Ficha::new("Bomba", 'B', pos, 20, 1, 0), IASuicida::new(20))
    }))
}
