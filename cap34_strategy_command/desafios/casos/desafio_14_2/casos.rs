//! Os casos e a cena do desafio 14.2.

use cap12_mapa::Planta;
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::{Acao, Evento, Ficha, Id, Inimigo, Mundo};
use tutor::{Caso, Cena, Desafio, Enganos, exigir};

use super::resposta::AcaoGolpeCritico;
use palco::{DANO, Duelo, Estatua, conferir_descricao};

pub const DESAFIO: Desafio = Desafio { numero: "14.2", casos: CASOS, cena };

const DEVOLVER: &str =
    "guarde o que `ferir` devolve, e some isso ao `hp`: `curar` não levanta mortos.";

/// O `X` golpeia o herói. Devolve a descrição.
fn golpear(duelo: &mut Duelo, chance: i32) -> String {
    let acao = AcaoGolpeCritico::new(duelo.id, Id::HEROI, chance);
    duelo.executar(format!("o X golpeia, com {chance}% de chance de crítico"), acao);
    duelo.combate.gerenciador.obter_historico().pop().unwrap_or_default().into()
}

fn conferir_trecho(
    duelo: &Duelo,
    descricao: &str,
    trecho: &str,
    tem: bool,
    lembrete: &'static str,
) {
    let devia = if tem { "devia" } else { "não devia" };
    let queixa = format!("a descrição {devia} ter {trecho:?}, e veio {descricao:?}");
    duelo.exigir(exigir(descricao.contains(trecho) == tem, queixa).lembrete(lembrete));
}

/// Exige que a ação, executada de longe e desfeita, não deixe rastro.
fn conferir_de_longe(duelo: &mut Duelo, acao: &mut AcaoGolpeCritico, lembrete: &'static str) {
    let mut antes = duelo.mundo().clone();
    duelo.lance("um golpe de longe", |combate| acao.executar(&mut combate.mundo));
    let cedo = "antes de sortear ou ferir, pergunte se os dois estão lado a lado.";
    let mesma_sorte = duelo.conferir_mundo(&antes, cedo).combate.mundo.sorte() == antes.sorte();
    duelo.exigir(exigir(mesma_sorte, "de longe, nada devia ser sorteado").lembrete(cedo));
    conferir_trecho(duelo, &acao.descricao(duelo.mundo()), "CRÍTICO", false, lembrete);
    duelo.lance("desfazer", |combate| acao.desfazer(&mut combate.mundo));
    duelo.conferir_mundo(&antes, lembrete);
}

const CASOS: &[Caso] = &[
    Caso("o crítico dobra o dano, depois de descontada a defesa", || {
        for (chance, dano) in [(0, DANO), (100, 2 * DANO)] {
            let mut duelo = Duelo::new("@X", Estatua);
            golpear(&mut duelo, chance);
            let lembrete =
                "`rolar_dano` já desconta a defesa. Só no crítico esse número é dobrado.";
            duelo.conferir("o dano no herói", Duelo::dano_no_heroi, dano, lembrete);
        }
    }),
    Caso("qualquer um pode atacar, e o golpe passa por Mundo::ferir", || {
        let (mut duelo, mut eventos) = (Duelo::new("@X", Estatua), Vec::new());
        let (antes, mut acao) =
            (duelo.mundo().clone(), AcaoGolpeCritico::new(Id::HEROI, duelo.id, 100));
        duelo.lance("o herói dá um golpe crítico no X", |combate| {
            eventos = combate.mundo.escutar(|mundo| acao.executar(mundo));
        });
        let ferida = Evento::Dano { autor: Id::HEROI, alvo: duelo.id, dano: 10 };
        let lembrete =
            "fira uma vez só, com `mundo.ferir(atacante, alvo, dano)` e os ids de `new`.";
        duelo.conferir("o que o mundo anunciou", |_| eventos, [ferida], lembrete);
        duelo.lance("desfazer", |combate| acao.desfazer(&mut combate.mundo));
        duelo.conferir_mundo(&antes, "a vida volta para o `alvo`, que nem sempre é o herói.");
    }),
    Caso("cada execução sorteia o dano e, depois, a chance", || {
        for (semente, chance) in [(1, 15), (2, 50), (3, 85)] {
            let mut duelo = Duelo::new("@X", Estatua).com_semente(semente);
            (duelo.eu_mut().arma, duelo.eu_mut().variacao) = (21, 50);
            let (id, mut copia) = (duelo.id, duelo.mundo().clone());
            let mut acao = AcaoGolpeCritico::new(id, Id::HEROI, chance);
            for _ in 0..100 {
                let normal = copia.rolar_dano(id, Id::HEROI);
                let critico = copia.sorte().chance(chance);
                let (dano, tipo) =
                    if critico { (2 * normal, "crítico") } else { (normal, "comum") };
                let nome = format!("golpe com chance de {chance}% (a sorte dá {normal}, {tipo})");
                let lembrete = "em cada `executar`, o primeiro sorteio é o do dano e o segundo é o \
                    da chance, os dois com a sorte do mundo.";
                duelo.lance(nome, |combate| acao.executar(&mut combate.mundo));
                duelo.conferir("o dano no herói", Duelo::dano_no_heroi, dano, lembrete);
                let lembrete = "cada `executar` anota de novo se o golpe foi crítico.";
                conferir_trecho(
                    &duelo,
                    &acao.descricao(duelo.mundo()),
                    "CRÍTICO",
                    critico,
                    lembrete,
                );
                duelo.lance("desfazer", |combate| acao.desfazer(&mut combate.mundo));
                duelo.conferir("o dano no herói", Duelo::dano_no_heroi, 0, DEVOLVER);
            }
        }
    }),
    Caso("de longe não faz nada, nem sorteios", || {
        for desenho in ["@.X", "@.\n.X"] {
            let mut duelo = Duelo::new(desenho, Estatua);
            duelo.eu_mut().variacao = 50;
            let mut acao = AcaoGolpeCritico::new(duelo.id, Id::HEROI, 50);
            conferir_de_longe(
                &mut duelo,
                &mut acao,
                "sem golpe, não há crítico nem o que desfazer.",
            );
        }
    }),
    Caso("executada de novo, de longe, a ação não fica com o golpe anterior", || {
        let mut duelo = Duelo::new(".@X", Estatua);
        let mut acao = AcaoGolpeCritico::new(duelo.id, Id::HEROI, 100);
        duelo.lance("um golpe crítico", |combate| acao.executar(&mut combate.mundo));
        duelo.lance("desfazer", |combate| acao.desfazer(&mut combate.mundo)).por_heroi_em(0, 0);
        let lembrete = "cada `executar` começa por esquecer o golpe anterior.";
        conferir_de_longe(&mut duelo, &mut acao, lembrete);
    }),
    Caso("desfazer devolve só a vida perdida, e refazer repete o golpe", || {
        for (semente, hp) in (0..20).zip([3, 9, 14, 500].into_iter().cycle()) {
            let mut duelo = Duelo::new("@X", Estatua).com_semente(semente);
            duelo.combate.mundo[Id::HEROI].hp = hp;
            let antes = duelo.mundo().clone();
            golpear(&mut duelo, 50);
            let depois = duelo.mundo().clone();
            duelo.desfazer().conferir_mundo(&antes, DEVOLVER);
            duelo.refazer().conferir_mundo(&depois, "sorteie só com `mundo.sorte()`.");
        }
    }),
    Caso("a descrição diz a vida perdida, em destaque só no crítico", || {
        for (chance, hp, perdido) in [(0, 50, 7), (0, 4, 4), (100, 50, 14), (100, 9, 9)] {
            let mut duelo = Duelo::new("@X", Estatua);
            duelo.combate.mundo[Id::HEROI].hp = hp;
            let (descricao, critico) = (golpear(&mut duelo, chance), chance == 100);
            for (trecho, tem, lembrete) in [
                ("X", true, "a descrição leva o nome de quem ataca."),
                (&perdido.to_string(), true, "o número é a vida perdida, que `ferir` devolve."),
                (&format!("*{perdido}*"), critico, "o número vai entre asteriscos só no crítico."),
                ("CRÍTICO", critico, "a palavra, em maiúsculas e com acento, é só do crítico."),
            ] {
                conferir_trecho(&duelo, &descricao, trecho, tem, lembrete);
            }
        }
    }),
    Caso("a descrição tem o nome de quem age, mesmo antes de executar", || {
        conferir_descricao(|id| AcaoGolpeCritico::new(id, Id::HEROI, 15));
    }),
];

fn no_boneco(mundo: &Mundo, chance: i32) -> Option<Box<dyn Acao>> {
    let (boneco, _) = mundo.inimigos().next()?;
    Some(Box::new(AcaoGolpeCritico::new(Id::HEROI, boneco, chance)))
}

fn cena(semente: u64) -> Cena {
    let planta = Planta::de_texto("#########\n#.......#\n#..@B...#\n#.......#\n#########");
    let mundo = povoar(planta.expect("o desenho é um mapa"), semente, |letra, pos, _| {
        Inimigo::new(Ficha::new("Boneco", letra, pos, 300, 0, 1), Estatua)
    });
    let explicacao = "Bata no boneco (B) com z até sair um crítico. Depois desfaça e refaça: o \
        resultado é o mesmo, porque a sorte também volta.";
    tutor::cena(
        Arena::new(mundo, "Desafio 14.2: o golpe crítico", explicacao)
            .com_jogada("z", "golpe (15%)", |mundo| no_boneco(mundo, 15))
            .com_jogada("x", "golpe (100%)", |mundo| no_boneco(mundo, 100)),
    )
}
