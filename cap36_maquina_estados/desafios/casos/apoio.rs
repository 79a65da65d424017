//! O que os casos deste capítulo acrescentam ao crate `palco`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;

use cap12_mapa::Pos;
use cap34_strategy_command::EstrategiaIa;
use cap36_maquina_estados::MaquinaEstados;
pub use palco::*;
use tutor::{Enganos, exigir, no_cenario, valores_iguais};

/// Um corredor em U: as duas pontas da esquerda não se veem.
pub const EM_U: &str = "X........\n########.\n@........";

/// Os estados por que o duelo passa em tantos turnos, separados por espaços.
pub fn estados(duelo: &mut Duelo, turnos: usize) -> String {
    duelo.acompanhar(turnos, Duelo::estado).join(" ")
}

/// O que se confere no duelo de uma máquina de estados. Um `lembrete` vazio não aparece.
pub trait Estados {
    /// Exige o estado de agora.
    fn conferir_estado(&mut self, esperado: &str, lembrete: &'static str) -> &mut Self;

    /// Joga um turno para cada um dos estados esperados, que vêm separados por espaços.
    fn conferir_estados(&mut self, esperados: &str, lembrete: &'static str) -> &mut Self;

    /// Exige a vida de agora.
    fn conferir_vida(&mut self, esperada: i32, lembrete: &'static str) -> &mut Self;

    /// Joga um turno para cada casa em que o `X` deve estar.
    fn conferir_casas(&mut self, esperadas: &[(i32, i32)], lembrete: &'static str) -> &mut Self;
}

impl Estados for Duelo {
    fn conferir_estado(&mut self, esperado: &str, lembrete: &'static str) -> &mut Self {
        self.conferir("o estado", Self::estado, esperado, lembrete)
    }

    fn conferir_estados(&mut self, esperados: &str, lembrete: &'static str) -> &mut Self {
        self.conferir_turnos("o estado", Self::estado, esperados.split_whitespace(), lembrete)
    }

    fn conferir_vida(&mut self, esperada: i32, lembrete: &'static str) -> &mut Self {
        self.conferir("a vida do X", |duelo| duelo.eu().hp, esperada, lembrete)
    }

    fn conferir_casas(&mut self, esperadas: &[(i32, i32)], lembrete: &'static str) -> &mut Self {
        for &(x, y) in esperadas {
            let (certa, veio) = (Pos::new(x, y), self.jogar(1).eu().pos());
            let queixa = format!("a casa do X: esperava {certa}, e veio {veio}");
            self.exigir(exigir(veio == certa, queixa).lembrete(lembrete));
        }
        self
    }
}

/// O lembrete para quem erra num dos lados de um limite de vida.
pub const LIMITE_DE_VIDA: &str = "o limite é em por cento da vida máxima, e quem está bem em cima \
    dele não está abaixo.";

/// O lembrete para quem embrulha a máquina do capítulo, e não joga como ela.
const COMO_A_MAQUINA: &str = "aqui, a mente joga como uma só `MaquinaEstados::patrulha(rota)`, \
    com as mesmas ações e os mesmos estados.";

/// Exige que algo aconteça em perto de `porcento` de 400 sementes. A folga, de 12 pontos, passa de
/// quatro desvios-padrão.
pub fn conferir_chance(
    cenario: impl Display,
    o_que: &str,
    porcento: usize,
    lembrete: &'static str,
    acontece: impl Fn(u64) -> bool,
) {
    no_cenario(cenario, || {
        let veio = (0..400).filter(|&semente| acontece(semente)).count() / 4;
        let queixa = format!("{o_que}: esperava perto de {porcento}% de 400 lutas, e veio {veio}%");
        exigir(veio.abs_diff(porcento) <= 12, queixa).lembrete(lembrete)
    });
}

/// Exige que a mente dê um passo por turno, que nunca ataque, e que sorteie cada passo.
pub fn conferir_que_vaga<M: EstrategiaIa>(criar: fn() -> M, turnos: usize) {
    const SALA: &str = ".....\n.@X..\n.....";
    const VAGAR: &str = "em todo turno de confusão, `agir` devolve `situacao.vagar()`.";
    let (mut primeiras, mut mais_rumos) = (BTreeMap::new(), 0);
    for semente in 0..120 {
        let mut duelo = Duelo::new(SALA, criar()).com_semente(semente);
        duelo.eu_mut().hp = 100 - 3 * (semente as i32 % 30);
        let mut rumos = BTreeSet::new();
        for turno in 0..turnos {
            let de = duelo.eu().pos();
            let para = duelo.conferir_danos([0], VAGAR).eu().pos();
            duelo.conferir("as casas andadas no último turno", |_| de.distancia(para), 1, VAGAR);
            *primeiras.entry(para).or_insert(0) += i32::from(turno == 0);
            rumos.insert(para - de);
        }
        mais_rumos = mais_rumos.max(rumos.len());
    }
    no_cenario(format!("120 lutas de {turnos} turnos, com o X confuso em\n{SALA}"), || {
        for casa in [Pos::new(2, 0), Pos::new(3, 1), Pos::new(2, 2)] {
            let vezes = primeiras.get(&casa).copied().unwrap_or(0);
            let queixa = format!("o primeiro passo foi para {casa} em {vezes}; esperava umas 40");
            exigir(vezes >= 10, queixa).lembrete(VAGAR)?;
        }
        exigir(mais_rumos > 2, "em nenhuma luta o X andou em mais de duas direções")
            .lembrete("cada passo tem o seu sorteio.")
    });
}

/// Exige que a mente jogue como a máquina do capítulo, enquanto tem ao menos `vida_minima` por
/// cento da vida.
pub fn conferir_que_eh_a_maquina<M: EstrategiaIa>(vida_minima: i32, criar: impl Fn(Vec<Pos>) -> M) {
    Duelo::new(EM_U, criar(vec![Pos::new(2, 0), Pos::new(0, 0)]))
        .com_legenda("A rota é 2,0 e 0,0.")
        .conferir_casas(&[(1, 0), (2, 0), (1, 0)], COMO_A_MAQUINA)
        .por_heroi_em(4, 0)
        .conferir_estados("Alerta Perseguindo Perseguindo Atacando", COMO_A_MAQUINA)
        .conferir("o dano total no herói", Duelo::dano_no_heroi, DANO, COMO_A_MAQUINA);
    Lutas { vida_minima, lembrete: COMO_A_MAQUINA, ..RONDAS }
        .comparar(|rota| Box::new(criar(rota)), |rota| Box::new(MaquinaEstados::patrulha(rota)));
}

/// Exige que a mente fique `Confuso` com um golpe de mais de metade da vida máxima, e só com ele.
pub fn conferir_o_critico<M: EstrategiaIa>(criar: fn(Vec<Pos>) -> M) {
    const CRITICO: &str = "é crítico o golpe que, sozinho, tira mais da metade de `golpe.hp_max`; \
        a metade exata não basta. A troca é feita já em `ao_sofrer_dano`.";
    for hp_max in [100, 37, 254] {
        for (dano, confusa) in [(hp_max / 2, false), (hp_max / 2 + 1, true)] {
            for (turnos, estado) in [(0, "Patrulhando"), (1, "Alerta"), (2, "Atacando")] {
                let mut duelo = Duelo::new("@X.", criar(Vec::new())).com_vida(hp_max, hp_max);
                let esperado = if confusa { "Confuso" } else { estado };
                duelo.jogar(turnos).ferir(dano).conferir_estado(esperado, CRITICO);
            }
        }
    }
    let mut duelo = Duelo::new(EM_U, criar(Vec::new()));
    duelo.ferir(30).ferir(30).ferir(30).conferir_estado("Patrulhando", CRITICO);
}

/// Exige que cada golpe crítico dê os mesmos `turnos` de confusão, e que depois a mente ainda se
/// lembre da rota, mesmo salva no meio.
pub fn conferir_que_retoma_a_ronda<M: EstrategiaIa>(criar: fn(Vec<Pos>) -> M, turnos: usize) {
    let guarda = || {
        Duelo::new("X...\n####\n@...", criar(vec![Pos::new(3, 0), Pos::new(0, 0)]))
            .com_legenda("A rota é 3,0 e 0,0.")
    };
    let mut duelo = guarda();
    for _ in 0..2 {
        duelo.eu_mut().hp = 100;
        duelo.ferir(51).conferir_estados(
            &("Confuso ".repeat(turnos) + "Alerta"),
            "cada golpe crítico começa uma confusão nova, com a conta em zero.",
        );
        let colunas = BTreeSet::from_iter(duelo.jogar(6).acompanhar(8, |duelo| duelo.casa().0));
        duelo.exigir(
            valores_iguais(
                Vec::from_iter(colunas),
                [0, 1, 2, 3],
                "as colunas dos últimos 8 turnos",
            )
            .lembrete("passada a confusão, o X ainda se lembra da rota."),
        );
    }
    guarda().ferir(51).conferir_salvar(turnos + 10);
}
