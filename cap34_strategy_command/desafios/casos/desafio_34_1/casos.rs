//! Os casos e a cena do desafio 34.1.

use cap19_campo_visao::tem_linha_de_visao;
use cap34_strategy_command::solucoes::suicida;
use cap34_strategy_command::{Ficha, Id, Inimigo};
use tutor::{Caso, Cena, Desafio, Enganos, desenhos_iguais};

use super::resposta::{AcaoExplodir, IASuicida};
use palco::*;

pub const DESAFIO: Desafio = Desafio { numero: "34.1", casos: CASOS, cena };

fn bomba(desenho: &str, dano: i32) -> Duelo {
    Duelo::new(desenho, IASuicida::new(dano))
        .com_legenda(format!("A mente do X é IASuicida::new({dano})."))
}

fn explodir(duelo: &mut Duelo, dano: i32) -> &mut Duelo {
    duelo.executar(format!("o X explode, com dano {dano}"), AcaoExplodir::new(duelo.id, dano))
}

/// No livro, a explosão atravessa as paredes. A resposta pode segui-lo, desde que o siga sempre.
fn atravessa_paredes() -> bool {
    explodir(&mut Duelo::new("@#X", Estatua), 10).dano_no_heroi() > 0
}

const ALCANCE: &str = "a explosão fere todos os vivos a até 3 casas, contando as colunas mais as \
    linhas, e tira de cada um o `dano` inteiro, uma vez só.";
const PAREDE: &str = "quem diz se há proteção é `tem_linha_de_visao`, de quem explode até cada um.";

const CASOS: &[Caso] = &[
    Caso("longe do herói, anda até ele, mesmo sem vê-lo", || {
        let casas = [(2, 1), (2, 2), (1, 2), (0, 2), (0, 1)];
        let lembrete = "use `ir_para` com a casa do herói, sem perguntar se ele está à vista.";
        bomba("@#X\n.#.\n...", 10)
            .conferir_turnos("a casa do X", Duelo::casa, casas, lembrete)
            .conferir("o dano no herói", Duelo::dano_no_heroi, 0, "chegar ao lado gasta o turno.");
    }),
    Caso("ao lado do herói, explode e morre; a defesa não conta", || {
        for (desenho, dano) in [("@.X", 10), ("@.XA", 23)] {
            bomba(desenho, dano)
                .conferir_danos([0], "ela só explode se começa o turno ao lado do herói.")
                .conferir_danos([dano], "passe a `ferir` o `dano` de `new`, sem descontar defesa.")
                .conferir("a vida do X", |duelo| duelo.eu().hp, 0, "quem explode morre: `matar`.");
        }
    }),
    Caso("a explosão alcança 3 casas em distância de Manhattan, e não 4", || {
        conferir_feridos(
            "AAAAAAAAA\nAAAAXAAAA\nAAAAAAAAA\nAAAAAAAAA\nAAAAAAAAA\n@AAAAAAAA",
            "..*****..\n.***X***.\n..*****..\n...***...\n....*....\n.........",
            ALCANCE,
        );
    }),
    Caso("só uma parede pode proteger; um vidro ou outra criatura, não", || {
        let feridos =
            if atravessa_paredes() { "*#X=*\n##*##\n##*##" } else { ".#X=*\n##*##\n##*##" };
        conferir_feridos("@#X=A\n##A##\n##A##", feridos, PAREDE);
    }),
    Caso("a vida para em zero, e desfazer devolve a cada um só o que perdeu", || {
        let mut duelo = bomba("@XAB", 150).com_hp(37);
        let ids = duelo.mundo().vivos();
        duelo.combate.mundo[ids[3]].hp = 0;
        duelo.conferir_desfazer(1);
        let lembrete = "a vida para em zero, e `ferir` já cuida disso.";
        duelo.conferir("a vida do A", |duelo| duelo.mundo()[ids[2]].hp, 0, lembrete);
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(|id| AcaoExplodir::new(id, 1));
    }),
    Caso("em mapas sorteados, fere quem está ao alcance e desprotegido", || {
        let atravessa = atravessa_paredes();
        for desenho in desenhos_sorteados(60) {
            let mut duelo = Duelo::new(&desenho, Estatua);
            let (mut esperado, centro) = (duelo.mundo().clone(), duelo.eu().pos());
            for id in esperado.vivos() {
                let pos = esperado[id].pos();
                let exposto = atravessa || tem_linha_de_visao(centro, pos, esperado.mapa());
                if centro.distancia(pos) <= 3 && exposto {
                    esperado[id].hp -= 17;
                }
            }
            esperado[duelo.id].hp = 0;
            explodir(&mut duelo, 17).conferir_mundo(&esperado, PAREDE);
        }
    }),
    Caso("em lutas sorteadas, só explode ao lado do herói", || {
        JOGADAS
            .com_lembrete("ela só explode ao lado do herói, e na diagonal a distância é 2.")
            .comparar(|_| Box::new(IASuicida::new(17)), |_| Box::new(suicida::IASuicida::new(17)))
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        bomba("@..X", 23).conferir_salvar(3);
    }),
];

/// Explode o `X` e marca com `*` quem perdeu exatamente o dano.
fn conferir_feridos(desenho: &str, esperado: &str, lembrete: &'static str) {
    let mut duelo = Duelo::new(desenho, Estatua);
    explodir(&mut duelo, 10);
    let mundo = duelo.mundo();
    let perda = |id: Id| mundo[id].hp_max - mundo[id].hp;
    let feridos = mundo.mapa().area().desenho(|pos| match mundo.quem_esta_em(pos).map(perda) {
        _ if pos == duelo.eu().pos() => 'X',
        None | Some(0) => mundo.mapa().tile_em(pos).glifo(),
        Some(10) => '*',
        Some(_) => '?',
    });
    let o_que = "os feridos (* perdeu 10 de vida; ? perdeu outra quantia)";
    duelo.exigir(desenhos_iguais(feridos, esperado, o_que).lembrete(lembrete));
}

fn cena(semente: u64) -> Cena {
    let explicacao =
        "Os bombardeiros (B) vêm até você. Atraia um para perto de um zumbi, e depois desfaça.";
    tutor::cena(arena("Desafio 34.1: o bombardeiro", explicacao, semente, |pos| {
        Inimigo::new(Ficha::new("Bomba", 'B', pos, 20, 1, 0), IASuicida::new(20))
    }))
}
