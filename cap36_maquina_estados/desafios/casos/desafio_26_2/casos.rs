//! Os casos e a cena do desafio 26.2.

use std::collections::BTreeSet;

use cap12_mapa::{Planta, Pos};
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::{Ficha, Id, Inimigo};
use tutor::{Caso, Cena, Desafio, Enganos, exigir, valores_iguais};

use super::resposta::Chefao;
use crate::apoio::{Duelo, Estados, conferir_chance, pedrada};

pub const DESAFIO: Desafio = Desafio { numero: "26.2", casos: CASOS, cena };

const SALAO: &str = "A....\n.@X..\n.....";
const PODERES: [&str; 2] = ["Invocação de Sombras", "Raio Ancestral"];

/// A vida e a chance de raio com que o segundo turno é um golpe de cada fase e, por fim, o raio.
const GOLPES: [(i32, i32); 4] = [(150, 0), (90, 0), (20, 0), (20, 100)];

const CASAS_LIVRES: &str = "uma casa passável pode estar ocupada. Ponha cada espectro numa das \
    `vizinhas_livres` do chefe, sem repetir a casa.";
const AS_FASES: &str = "a fase é \"Normal\" acima de 66% e \"Fúria\" acima de 33%. Quem está bem \
    em cima do limite já passou à seguinte.";
const A_FORCA: &str = "a porcentagem vale sobre a `arma`, antes da defesa. Mude a `arma` de uma \
    cópia da ficha, e passe a cópia a `rolar_dano`.";
const UMA_INVOCACAO: &str = "só o primeiro turno fora de \"Normal\" é da invocação, mesmo que a \
    fúria seja pulada ou que não caiba ninguém. Nesse turno ele não golpeia.";
const UM_RAIO: &str = "o raio só sai no desespero e ao lado do herói, e só é gasto quando sai. \
    Depois disso, não há outro.";
const O_MESTRE: &str = "cada espectro guarda o `Id` do chefe que o invocou, e olha a cada turno se \
    ele está vivo. Se não está, a ação é `AcaoMorrer`.";

/// O chefe do livro, de 150 HP e ataque 12, contra um herói de defesa 1.
fn rei(desenho: &str, hp: i32, chance_do_raio: i32) -> Duelo {
    let mut duelo = Duelo::new(desenho, Chefao::new(chance_do_raio))
        .com_vida(hp, 150)
        .com_legenda(format!("O X é o chefe, com {chance_do_raio}% de chance de raio."));
    duelo.eu_mut().arma = 12;
    duelo
}

fn espectros(duelo: &Duelo) -> Vec<Id> {
    let mundo = duelo.mundo();
    mundo.vivos().into_iter().filter(|&id| mundo[id].letra == 'e').collect()
}

fn conferir_espectros(duelo: &mut Duelo, quantos: usize, lembrete: &'static str) {
    duelo.conferir("os espectros (e) vivos", |duelo| espectros(duelo).len(), quantos, lembrete);
}

/// Deixa vivos só o herói e o chefe.
fn esvaziar(duelo: &mut Duelo) -> &mut Duelo {
    let (chefe, vivos) = (duelo.id, duelo.mundo().vivos());
    for id in vivos.into_iter().filter(|&id| id != Id::HEROI && id != chefe) {
        duelo.lance("o herói mata outra criatura", |combate| {
            _ = combate.mundo.matar(Id::HEROI, id)
        });
    }
    duelo
}

fn turno_de(duelo: &mut Duelo, id: Id) -> &mut Duelo {
    let (nome, pos) = (duelo.mundo()[id].nome.clone(), duelo.mundo()[id].pos());
    duelo.lance(format!("joga {nome}, de {pos}"), |combate| combate.turno_de(id));
    conferir_palavra(duelo, &nome, true);
    duelo
}

/// Exige que a última descrição tenha a palavra, ou que não a tenha.
fn conferir_palavra(duelo: &Duelo, palavra: &str, cita: bool) {
    let descricao = duelo.combate.gerenciador.obter_historico().pop().unwrap_or_default();
    let devia = if cita { "devia" } else { "não devia" };
    let queixa = format!("a descrição {devia} ter {palavra:?}, e veio {descricao:?}");
    duelo.exigir(exigir(descricao.contains(palavra) == cita, queixa).lembrete_se(
        cita,
        "numa `Acao` sua, a `descricao` leva `mundo.nome(id)` e, se há um, o nome do poder.",
    ));
}

/// Exige na última descrição o nome do chefe e o do poder. Um golpe comum não se diz raio.
fn conferir_descricao(duelo: &Duelo, poder: Option<&str>) {
    conferir_palavra(duelo, "X", true);
    conferir_palavra(duelo, poder.unwrap_or(PODERES[1]), poder.is_some());
}

const CASOS: &[Caso] = &[
    Caso("a fase muda em 66% e em 33%", || {
        rei("@X", 150, 0).conferir_estado("Normal", "");
        let fases = ["Normal", "Fúria", "Fúria", "Desesperado"];
        for (hp_max, vidas) in [(150, [100, 99, 50, 49]), (100, [67, 66, 34, 33])] {
            for (hp, fase) in vidas.into_iter().zip(fases) {
                rei("@X", hp, 0).com_vida(hp, hp_max).conferir_estados(fase, AS_FASES);
            }
        }
    }),
    Caso("ao sair da fase normal, gasta o turno invocando dois espectros", || {
        for (hp, hp_max, vida) in [(99, 150, 45), (10, 150, 45), (30, 59, 17)] {
            let mut duelo = rei(SALAO, hp, 100).com_vida(hp, hp_max);
            conferir_descricao(duelo.conferir_danos([0], UMA_INVOCACAO), Some(PODERES[0]));
            conferir_espectros(&mut duelo, 2, CASAS_LIVRES);
            for id in espectros(&duelo) {
                let (ficha, chefe) = (&duelo.mundo()[id], duelo.eu().pos());
                let fracao = "a vida é 30% da vida máxima do chefe. Multiplique antes de dividir.";
                let ordem = "em `Ficha::new`, os números são a vida, a arma e a defesa.";
                for (o_que, veio, certo, lembrete) in [
                    ("a vida", ficha.hp, vida, fracao),
                    ("a vida máxima", ficha.hp_max, vida, fracao),
                    ("a arma", ficha.arma, 6, ordem),
                    ("a defesa", ficha.defesa, 0, ordem),
                    ("a distância ao chefe", ficha.pos().distancia(chefe), 1, CASAS_LIVRES),
                ] {
                    let o_que = format!("{o_que} do espectro em {}", ficha.pos());
                    duelo.exigir(valores_iguais(veio, certo, o_que).lembrete(lembrete));
                }
            }
        }
    }),
    Caso("as fases nunca voltam, e a invocação não se repete", || {
        let mut duelo = rei(SALAO, 150, 0);
        for (hp, fase, dano) in [
            (150, "Normal", 11),
            (90, "Fúria", 0),
            (150, "Fúria", 17),
            (90, "Fúria", 17),
            (20, "Desesperado", 20),
            (90, "Desesperado", 20),
            (150, "Desesperado", 20),
        ] {
            duelo.eu_mut().hp = hp;
            let veio = duelo.danos(1)[0];
            let lembrete = if veio == 0 || dano == 0 { UMA_INVOCACAO } else { A_FORCA };
            duelo
                .conferir_estado(
                    fase,
                    "guarde a fase num campo, e só a troque por uma mais adiante.",
                )
                .conferir("o dano no herói no último turno", |_| veio, dano, lembrete);
            esvaziar(&mut duelo);
        }
    }),
    Caso("a força vale sobre a arma, para baixo e antes da defesa", || {
        for (arma, defesa, danos) in [(12, 10, [2, 8, 11, 20]), (7, 2, [5, 8, 10, 15])] {
            for ((hp, chance), dano) in GOLPES.into_iter().zip(danos) {
                let mut duelo = rei("@X", hp, chance);
                (duelo.eu_mut().arma, duelo.combate.mundo[Id::HEROI].defesa) = (arma, defesa);
                duelo.jogar(1).conferir_danos([dano], A_FORCA).conferir(
                    "a arma do chefe",
                    |duelo| duelo.eu().arma,
                    arma,
                    A_FORCA,
                );
            }
        }
    }),
    Caso("os golpes e o raio têm a variação da ficha", || {
        for ((hp, chance), dano) in GOLPES.into_iter().zip([11, 17, 20, 29]) {
            let luta = |semente| {
                let mut duelo = rei("@X", hp, chance).com_semente(semente);
                duelo.eu_mut().variacao = 20;
                let dano = duelo.danos(2)[1];
                (duelo, dano)
            };
            let (menor, maior) = (dano - dano / 5, dano + dano / 5);
            let danos = BTreeSet::from_iter((0..40).map(|semente| luta(semente).1));
            let queixa = format!(
                "em 40 lutas assim, o dano do turno 2 devia variar de {menor} a {maior}, e \
                 veio {danos:?}"
            );
            let varia = danos.len() > 2 && danos.iter().all(|dano| (menor..=maior).contains(dano));
            luta(0).0.exigir(exigir(varia, queixa).lembrete("todo dano sai de `rolar_dano`."));
        }
    }),
    Caso("os espectros acham as casas livres, de qualquer lado", || {
        for desenho in [
            ".@.\n.XA\n...",
            "...\nAX.\n.@.",
            ".A.\n.X.\n.@.",
            "...\n@XA\n...",
            ".A.\n@X.\n...",
            "...\n.X@\n.A.",
        ] {
            conferir_espectros(rei(desenho, 90, 0).jogar(1), 2, CASAS_LIVRES);
        }
    }),
    Caso("sem lugar vêm menos espectros, e a invocação fica gasta", || {
        for (desenho, quantos) in [("@X..", 1), ("#A#\n@X#\n#.#", 1), ("@XA.", 0)] {
            let mut duelo = rei(desenho, 90, 0);
            conferir_espectros(duelo.jogar(1), quantos, CASAS_LIVRES);
            conferir_descricao(&duelo, Some(PODERES[0]));
            conferir_espectros(
                esvaziar(&mut duelo).conferir_danos([17, 17], UMA_INVOCACAO),
                0,
                UMA_INVOCACAO,
            );
        }
    }),
    Caso("longe do herói, invoca, aproxima-se e guarda o raio", || {
        rei("@..X", 150, 100).conferir_danos([0, 0, 11], "de longe, a ação é `ir_para`.");
        let mut duelo = rei("###.#\n@..X.\n#####", 20, 100);
        conferir_espectros(duelo.jogar(1), 2, "a invocação não depende de onde o herói está.");
        esvaziar(&mut duelo).conferir_danos([0, 0, 29, 20], UM_RAIO);
    }),
    Caso("o raio é só do desespero, e só há um", || {
        let mut duelo = rei("@X", 90, 100);
        conferir_descricao(duelo.conferir_danos([0, 17, 17], UM_RAIO), None);
        for (hp, dano, poder) in
            [(20, 29, Some(PODERES[1])), (20, 20, None), (150, 20, None), (20, 20, None)]
        {
            duelo.eu_mut().hp = hp;
            conferir_descricao(duelo.conferir_danos([dano], UM_RAIO), poder);
        }
    }),
    Caso("o raio é sorteado a cada turno, com a chance pedida", || {
        for (chance, golpes, porcento) in [(40, 1, 40), (40, 2, 64), (80, 1, 80)] {
            conferir_chance(
                format!("o chefe desesperado, ao lado do herói, com {chance}% de chance de raio"),
                &format!("o raio já saiu até o {golpes}º golpe"),
                porcento,
                "enquanto o raio não sai, chame `sorte.chance` uma vez antes de cada golpe.",
                |semente| {
                    rei("@X", 20, chance).com_semente(semente).danos(1 + golpes).contains(&29)
                },
            );
        }
    }),
    Caso("os espectros lutam, podem ser salvos e morrem com o chefe", || {
        let mut duelo = rei("A##.##\n@..X.#", 90, 0);
        conferir_espectros(duelo.jogar(1), 2, CASAS_LIVRES);
        let ids = espectros(&duelo);
        // A resposta escolhe as casas. Se nenhum ficou na frente do herói, pomos um lá.
        duelo.combate.mundo.mover(ids[0], Pos::new(2, 1));
        let da_frente = duelo.mundo().quem_esta_em(Pos::new(2, 1)).expect("há um espectro ali");
        duelo.lance("o mundo é salvo e lido de volta", |combate| {
            let salvo =
                serde_json::to_string(&combate.mundo).expect("o mundo deve poder ser salvo");
            combate.mundo = serde_json::from_str(&salvo).expect("o mundo salvo deve ser lido");
        });
        (0..3).for_each(|_| _ = turno_de(&mut duelo, da_frente));
        let luta = "com o chefe vivo, mesmo depois de salvo, o espectro joga como a `IAAgressiva`.";
        duelo.conferir("o dano total no herói", Duelo::dano_no_heroi, 10, luta);

        let antes = duelo.ferir(150).mundo().clone();
        ids.iter().for_each(|&id| _ = turno_de(&mut duelo, id));
        conferir_espectros(&mut duelo, 0, O_MESTRE);
        duelo.conferir("o dano total no herói", Duelo::dano_no_heroi, 10, O_MESTRE);
        duelo.desfazer().desfazer().conferir_mundo(&antes, "`AcaoMorrer` já sabe se desfazer.");
    }),
    Caso("com dois chefes, só morrem os espectros do que morreu", || {
        let mut duelo = rei("@#.X.#...", 90, 0);
        let ficha = duelo.eu().clone().em(Pos::new(7, 0));
        let outro = duelo.combate.mundo.adicionar(Inimigo::new(ficha, Chefao::new(0)));
        let outro = outro.expect("a casa está livre");
        duelo.jogar(1).lance("joga o chefe de 7,0", |combate| combate.turno_de(outro));
        conferir_espectros(&mut duelo, 4, "cada chefe tem a sua invocação.");
        duelo.lance("o chefe de 7,0 morre", |combate| _ = combate.mundo.matar(Id::HEROI, outro));
        espectros(&duelo).into_iter().for_each(|id| _ = turno_de(&mut duelo, id));
        conferir_espectros(&mut duelo, 2, O_MESTRE);
    }),
    Caso("tudo se desfaz", || {
        for (desenho, hp) in [(SALAO, 150), (SALAO, 90), (SALAO, 20), ("@X", 20)] {
            rei(desenho, hp, 40).conferir_desfazer(8);
        }
    }),
    Caso("salvo e lido de volta, o chefe lembra a fase, a invocação e o raio", || {
        let vidas = [90, 150, 90, 20, 20, 150];
        rei("@X", 90, 100)
            .conferir_salvar_com(vidas.len(), |duelo, turno| duelo.eu_mut().hp = vidas[turno - 1]);
    }),
];

const TRONO: &str = "
#####################
#...................#
#...#...#...#...#...#
#.....@.....K.......#
#...#...#...#...#...#
#...................#
#####################";

fn cena(semente: u64) -> Cena {
    let planta = Planta::de_texto(TRONO).expect("o desenho é um mapa");
    let mundo = povoar(planta, semente, |letra, pos, _| {
        Inimigo::new(Ficha::new("Rei", letra, pos, 150, 12, 0).com_variacao(15), Chefao::new(40))
    });
    let explicacao = "Fira o Rei (K) com z e espere um turno para ver cada fase. Os espectros (e) \
        somem quando ele morre. A pedrada acerta a criatura mais próxima.";
    let arena = Arena::new(mundo, "Desafio 26.2: Legiões da Sombra", explicacao);
    tutor::cena(arena.com_jogada("z", "pedrada", |mundo| pedrada(mundo, 55)))
}
