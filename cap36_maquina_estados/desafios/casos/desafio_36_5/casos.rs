//! Os casos e a cena do desafio 36.5.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{EstrategiaIa, Ficha, IAAgressiva, Id, Inimigo, Situacao};
use tutor::{Caso, Cena, Desafio, igual};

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

/// Os estados sorteados em 1.500 turnos, sem o inicial, e o registro que ficou.
fn sorteios() -> (Vec<&'static str>, Vec<String>) {
    let (palco, mut boss, mut sorte) = (Duelo::new("@X", Estatua), boss(), Sorte::new(5));
    let mut turno = |boss: &mut BossImprevisivel| {
        boss.decidir(&Situacao::new(palco.mundo(), palco.id), &mut sorte);
        boss.estado()
    };
    let (mut sorteados, mut turnos) = (Vec::new(), 0);
    while turnos < 1500 {
        let estado = turno(&mut boss);
        let &(nome, duracao) = DURACOES
            .iter()
            .find(|(nome, _)| *nome == estado)
            .unwrap_or_else(|| panic!("não há estado {estado:?}"));
        (2..=duracao).for_each(|numero| {
            igual(turno(&mut boss), nome, format!("o estado no turno {numero} de {nome}"))
        });
        sorteados.push(nome);
        turnos += duracao;
    }
    igual(sorteados.remove(0), "Atacando", "o primeiro estado");
    (sorteados, boss.registro().to_vec())
}

fn lacaios(duelo: &Duelo) -> Vec<Id> {
    duelo
        .mundo()
        .inimigos()
        .filter(|(_, inimigo)| inimigo.ficha.letra == 'm')
        .map(|(id, _)| id)
        .collect()
}

const CASOS: &[Caso] = &[
    Caso("cada estado dura o que a tabela diz, e todos saem com a mesma chance", || {
        let (sorteados, _) = sorteios();
        for (nome, _) in DURACOES {
            let porcento =
                100 * sorteados.iter().filter(|&&outro| outro == nome).count() / sorteados.len();
            assert!((13..=27).contains(&porcento), "{nome} saiu em {porcento}% dos sorteios");
        }
        assert!(
            sorteados.windows(2).any(|par| par[0] == par[1]),
            "nunca saiu o mesmo estado duas vezes seguidas"
        );
    }),
    Caso("cada sorteio fica no registro", || {
        let (sorteados, registro) = sorteios();
        let anteriores = std::iter::once(&"Atacando").chain(&sorteados);
        for (numero, (de, para)) in anteriores.zip(&sorteados).enumerate() {
            igual(
                registro.get(numero),
                Some(&format!("{de} -> {para}")),
                format!("a linha {numero} do registro"),
            );
        }
        igual(registro.len(), sorteados.len(), "o tamanho do registro");
    }),
    Caso("cada estado faz o que a tabela diz, e só Invulnerável tem escudo", || {
        let mut duelo = Duelo::new(SALAO, boss());
        for _ in 0..150 {
            duelo.eu_mut().hp = 50;
            lacaios(&duelo).into_iter().for_each(|id| duelo.combate.mundo[id].hp = 0);
            duelo.combate.mundo.mover(duelo.id, Pos::new(3, 2));
            let dano = duelo.danos(1)[0];
            let vizinhos = lacaios(&duelo)
                .into_iter()
                .filter(|&id| duelo.mundo().estao_lado_a_lado(id, duelo.id))
                .count();
            let esperado = match duelo.estado().as_str() {
                "Atacando" => (DANO, 1, false, 0, 50),
                "Fugindo" => (0, 2, false, 0, 50),
                "Invulnerável" => (0, 1, true, 0, 50),
                "ChamandoMinions" => (0, 1, false, 1, 50),
                _ => (0, 1, false, 0, 55),
            };
            let o_que = format!(
                "(dano, distância, escudo, lacaios ao lado, vida) depois de um turno de {}, ao \
                 lado do herói e com 50 HP",
                duelo.estado()
            );
            igual(
                (dano, duelo.distancia(), duelo.eu().escudo, vizinhos, duelo.eu().hp),
                esperado,
                o_que,
            );
        }
    }),
    Caso("os lacaios vivos param em 3, e sem casa livre não vem nenhum", || {
        let mut duelo = Duelo::new(&format!("{SALAO}\n......A"), boss());
        duelo.combate.mundo[Id::HEROI].defesa = 99;
        igual(lacaios(duelo.jogar(300)).len(), 3, "os lacaios, depois de 300 turnos num salão");
        igual(
            lacaios(Duelo::new("@X#.", boss()).jogar(60)).len(),
            0,
            "os lacaios, depois de 60 turnos sem espaço",
        );
    }),
    Caso("tudo se desfaz", || Duelo::new(SALAO, boss()).com_hp(40).conferir_desfazer(60)),
    Caso("antes do primeiro turno, está Atacando e o registro está vazio", || {
        igual(
            (boss().estado().as_str(), boss().registro().len()),
            ("Atacando", 0),
            "(estado, linhas)",
        )
    }),
    Caso("longe do herói e sem vê-lo, avança, recua e se cura do mesmo jeito", || {
        let mut duelo = Duelo::new("....X....\n########.\n@........", boss());
        for turno in 0..90 {
            lacaios(&duelo).into_iter().for_each(|id| duelo.combate.mundo[id].hp = 0);
            duelo.combate.mundo.mover(duelo.id, Pos::new(4, 0));
            let hp = [20, 250][turno % 2];
            duelo = duelo.com_vida(hp, 253);
            let fuga =
                Situacao::new(duelo.mundo(), duelo.id).passo_de_fuga().map_or(4, |pos| pos.x);
            let estado = duelo.jogar(1).estado();
            let esperado = match estado.as_str() {
                "Atacando" => (5, hp),
                "Fugindo" => (fuga, hp),
                "Regenerando" => (4, (hp + 5).min(253)),
                _ => (4, hp),
            };
            igual(
                (duelo.casa().0, duelo.eu().hp),
                esperado,
                format!("(coluna, vida) após {estado}, saindo da coluna 4 com {hp} de 253 HP"),
            );
        }
    }),
    Caso("invoca cópias do lacaio dado, e conta todos os que têm a letra dele", || {
        let lacaio = Inimigo::new(Ficha::new("Aranha", 'A', Pos::new(0, 0), 9, 4, 1), IAAgressiva);
        let mut duelo =
            Duelo::new(&format!("{SALAO}\nA.....A"), BossImprevisivel::new(lacaio.clone()));
        duelo.combate.mundo[Id::HEROI].defesa = 99;
        let novos: Vec<_> = duelo.jogar(150).mundo().inimigos().skip(3).collect();
        igual(novos.len(), 1, "os invocados em 150 turnos, já havendo 2 com a letra do lacaio");
        let Inimigo { ficha, estrategia, .. } = novos[0].1;
        igual(ficha, &lacaio.ficha.em(ficha.pos()), "a ficha do invocado");
        igual(estrategia.estado(), "agressivo", "o estado do invocado");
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
