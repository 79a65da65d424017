//! Os casos e a cena do desafio 36.5.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{EstrategiaIa, Ficha, IAAgressiva, IAPassiva, Id, Inimigo, Situacao};
use tutor::{Caso, Cena, Desafio, Enganos, Queixa, exigir, no_cenario, valores_iguais};

use super::resposta::BossImprevisivel;
use crate::apoio::*;

pub const DESAFIO: Desafio = Desafio { numero: "36.5", casos: CASOS, cena };

const DURACOES: [(&str, usize); 5] = [
    ("Atacando", 3),
    ("Fugindo", 2),
    ("Invulnerável", 2),
    ("ChamandoMinions", 1),
    ("Regenerando", 3),
];
const SALAO: &str = ".......\n.......\n..@X...\n.......\n.......";

fn boss() -> BossImprevisivel {
    BossImprevisivel::new(Inimigo::new(
        Ficha::new("Lacaio", 'm', Pos::new(0, 0), 5, 2, 0),
        IAAgressiva,
    ))
}

const MUITOS_TURNOS: &str = "1.500 turnos de um chefe novo";
const SORTEIO: &str = "sorteie entre os cinco, sem excluir o atual, com `sorte.escolher`.";

/// Os estados sorteados em 1.500 turnos, sem o inicial, e o registro que ficou.
fn sorteios() -> Result<(Vec<&'static str>, Vec<String>), Queixa> {
    let (palco, mut boss, mut sorte) = (Duelo::new("@X", Estatua), boss(), Sorte::new(5));
    let mut turno = |boss: &mut BossImprevisivel| {
        boss.decidir(&Situacao::new(palco.mundo(), palco.id), &mut sorte);
        boss.estado()
    };
    let (mut sorteados, mut turnos) = (Vec::new(), 0);
    while turnos < 1500 {
        let estado = turno(&mut boss);
        let linha = DURACOES.into_iter().find(|(nome, _)| *nome == estado);
        exigir(linha.is_some(), format!("não há estado {estado:?}"))
            .lembrete("escreva os nomes como na tabela, com os acentos.")?;
        let (nome, duracao) = linha.unwrap_or_default();
        for numero in turnos + 2..=turnos + duracao {
            let o_que = format!(
                "{nome} começou no turno {}, e dura {duracao}.\nO estado no turno {numero}",
                turnos + 1
            );
            valores_iguais(turno(&mut boss), nome, o_que).lembrete(
                "a conta recomeça a cada sorteio, e o turno do sorteio já é o primeiro. \
                 Confira também a duração do estado anterior.",
            )?;
        }
        sorteados.push(nome);
        turnos += duracao;
    }
    valores_iguais(sorteados.remove(0), "Atacando", "o estado do primeiro turno")
        .lembrete("o primeiro sorteio só vem depois dos 3 turnos de \"Atacando\".")?;
    Ok((sorteados, boss.registro().to_vec()))
}

fn lacaios(duelo: &Duelo) -> Vec<Id> {
    let inimigos = duelo.mundo().inimigos();
    inimigos.filter(|(_, inimigo)| inimigo.ficha.letra == 'm').map(|(id, _)| id).collect()
}

/// Joga tantos turnos, cada um num duelo novo, que herda do anterior só a mente e o escudo.
fn turno_a_turno(desenho: &str, turnos: u64, conferir: impl Fn(&mut Duelo, u64)) {
    let (mut mente, mut escudo): (Mente, _) = (Box::new(boss()), false);
    for turno in 0..turnos {
        let mut duelo = Duelo::new(desenho, Estatua).com_semente(turno);
        *duelo.combate.mundo.estrategia_mut(duelo.id).expect("há um X") = mente;
        duelo.eu_mut().escudo = escudo;
        conferir(&mut duelo, turno);
        (mente, escudo) = (duelo.mente(), duelo.eu().escudo);
    }
}

const CASOS: &[Caso] = &[
    Caso("cada estado dura o que a tabela diz, e todos saem com a mesma chance", || {
        no_cenario(MUITOS_TURNOS, || {
            let (sorteados, _) = sorteios()?;
            for (nome, _) in DURACOES {
                let vezes = sorteados.iter().filter(|&&outro| outro == nome).count();
                let porcento = 100 * vezes / sorteados.len();
                let queixa = format!("{nome} saiu em {porcento}% dos sorteios; esperava uns 20%");
                exigir((13..=27).contains(&porcento), queixa).lembrete(SORTEIO)?;
                for (outro, _) in DURACOES {
                    let saiu = sorteados.windows(2).any(|par| par == [nome, outro]);
                    exigir(saiu, format!("depois de {nome}, nunca saiu {outro}"))
                        .lembrete(SORTEIO)?;
                }
            }
            Ok(())
        })
    }),
    Caso("cada sorteio fica no registro", || {
        no_cenario(MUITOS_TURNOS, || {
            let lembrete =
                "anote todo sorteio, mesmo o que repete o estado, antes de fazer a troca.";
            let (sorteados, registro) = sorteios()?;
            let trocas = std::iter::once(&"Atacando").chain(&sorteados).zip(&sorteados);
            for (numero, (linha, (de, para))) in (1..).zip(registro.iter().zip(trocas)) {
                valores_iguais(
                    linha,
                    &format!("{de} -> {para}"),
                    format!("a linha {numero} do registro"),
                )
                .lembrete(lembrete)?;
            }
            valores_iguais(registro.len(), sorteados.len(), "as linhas do registro")
                .lembrete(lembrete)
        })
    }),
    Caso("cada estado faz o que a tabela diz, e só Invulnerável tem escudo", || {
        const TABELA: &str = "cada estado faz só o que diz a sua linha, já no turno do sorteio.";
        const ESCUDO: &str = "o escudo fica como está até outra `AcaoProteger`. Junte-a à ação do \
            estado com `AcaoComposta`.";
        turno_a_turno(SALAO, 150, |duelo, _| {
            duelo.eu_mut().hp = 50;
            let estado = duelo.jogar(1).estado();
            let se = |nome: &str, sim, nao| if estado == nome { sim } else { nao };
            let ao_lado = |duelo: &Duelo| {
                let vizinho = |&id: &Id| duelo.mundo().estao_lado_a_lado(id, duelo.id);
                lacaios(duelo).into_iter().filter(vizinho).count() as i32
            };
            duelo
                .conferir("o dano no herói", Duelo::dano_no_heroi, se("Atacando", DANO, 0), TABELA)
                .conferir("a distância ao herói", Duelo::distancia, se("Fugindo", 2, 1), TABELA)
                .conferir("os lacaios ao lado do X", ao_lado, se("ChamandoMinions", 1, 0), TABELA)
                .conferir_vida(se("Regenerando", 55, 50), TABELA)
                .conferir(
                    "se o escudo está erguido",
                    |duelo| duelo.eu().escudo,
                    estado == "Invulnerável",
                    ESCUDO,
                );
        })
    }),
    Caso("os lacaios vivos param em 3, e sem casa livre não vem nenhum", || {
        let vivos = |duelo: &Duelo| lacaios(duelo).len();
        let mut duelo = Duelo::new(&format!("{SALAO}\n......A"), boss());
        duelo.combate.mundo[Id::HEROI].defesa = 99;
        let lembrete = "conte, a cada vez, os inimigos vivos que têm a letra do lacaio.";
        duelo.jogar(200).conferir("os lacaios vivos", vivos, 3, lembrete);
        lacaios(&duelo).into_iter().for_each(|id| duelo.combate.mundo[id].hp = 0);
        duelo.jogar(200).conferir("os lacaios vivos, mortos os 3 primeiros", vivos, 3, lembrete);
        Duelo::new("@X#.", boss()).jogar(60).conferir(
            "os lacaios vivos",
            vivos,
            0,
            "só valem as casas vizinhas.",
        );
    }),
    Caso("cercado, invoca na única casa que sobra", || {
        for desenho in [".A.\n@X.\n.A.", ".A.\n.X@\n.A."] {
            turno_a_turno(desenho, 80, |duelo, _| {
                let chamou = usize::from(duelo.jogar(1).estado() == "ChamandoMinions");
                let lembrete = "uma casa passável pode estar ocupada, e então não serve.";
                duelo.conferir("os lacaios vivos", |duelo| lacaios(duelo).len(), chamou, lembrete);
            })
        }
    }),
    Caso("tudo se desfaz", || Duelo::new(SALAO, boss()).com_hp(40).conferir_desfazer(60)),
    Caso("antes do primeiro turno, está Atacando e o registro está vazio", || {
        no_cenario("um chefe que acaba de sair de `new`", || {
            valores_iguais(boss().estado(), "Atacando", "o estado")
                .and(valores_iguais(boss().registro().len(), 0, "as linhas do registro"))
                .lembrete("o estado inicial não vem de um sorteio.")
        })
    }),
    Caso("longe do herói e sem vê-lo, avança, recua e se cura do mesmo jeito", || {
        turno_a_turno("....X....\n########.\n@........", 90, |duelo, turno| {
            let hp = [20, 250][turno as usize % 2];
            (duelo.eu_mut().hp, duelo.eu_mut().hp_max) = (hp, 253);
            let fuga = Situacao::new(duelo.mundo(), duelo.id).passo_de_fuga();
            let (coluna, vida) = match duelo.jogar(1).estado().as_str() {
                "Atacando" => (5, hp),
                "Fugindo" => (fuga.map_or(4, |pos| pos.x), hp),
                "Regenerando" => (4, (hp + 5).min(253)),
                _ => (4, hp),
            };
            duelo
                .conferir(
                    "a coluna do X",
                    |duelo| duelo.casa().0,
                    coluna,
                    "use `avancar` e `recuar`, que também andam sem ver o herói.",
                )
                .conferir_vida(vida, "a cura é de 5 pontos, até o máximo.");
        })
    }),
    Caso("invoca cópias do lacaio dado, e conta todos os que têm a letra dele", || {
        const COPIA: &str =
            "a cópia leva a ficha e a mente do lacaio dado a `new`; só a casa muda.";
        let ficha = Ficha::new("Aranha", 'A', Pos::new(0, 0), 9, 4, 1);
        let lacaio = Inimigo::new(ficha, IAPassiva::new());
        let mut duelo =
            Duelo::new(&format!("{SALAO}\nA.....A"), BossImprevisivel::new(lacaio.clone()))
                .com_legenda("O lacaio é uma Aranha, de letra A, com a mente IAPassiva.");
        duelo.combate.mundo[Id::HEROI].defesa = 99;
        let invocados = |duelo: &Duelo| duelo.mundo().inimigos().skip(3).count();
        duelo.jogar(150).conferir(
            "os invocados",
            invocados,
            1,
            "os dois A do começo também contam como lacaios.",
        );
        let Inimigo { ficha, estrategia, .. } = duelo.mundo().inimigos().nth(3).expect("há um").1;
        duelo.exigir(
            valores_iguais(ficha, &lacaio.ficha.em(ficha.pos()), "a ficha do invocado")
                .and(valores_iguais(
                    estrategia.estado(),
                    lacaio.estrategia.estado(),
                    "o estado do invocado",
                ))
                .lembrete(COPIA),
        );
    }),
    Caso("salva e lida de volta, a mente joga igual", || {
        Duelo::new(SALAO, boss()).com_hp(40).conferir_salvar(40);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(arena(
        "Desafio 36.5: o chefe imprevisível",
        "Cada troca de estado aparece no histórico.",
        semente,
        |pos| Inimigo::new(Ficha::new("Lich", 'K', pos, 60, 5, 0), boss()),
    ))
}
