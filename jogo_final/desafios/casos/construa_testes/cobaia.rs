//! O código que o leitor testa. Cada função tem defeitos plantados, que uma variável de ambiente liga,
//! um de cada vez. A mesma variável liga as variantes, que cumprem a promessa de outro jeito.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicI32, Ordering};

use cap12_mapa::Sorte;

pub const PEDIDO_DE_DEFEITO: &str = "TUTOR_DEFEITO";

fn com(defeito: &str) -> bool {
    static LIGADO: LazyLock<String> =
        LazyLock::new(|| std::env::var(PEDIDO_DE_DEFEITO).unwrap_or_default());
    *LIGADO == defeito
}

pub fn curar(hp: i32, hp_max: i32, pontos: i32) -> i32 {
    match hp {
        0 if !com("ressuscita") => 0,
        1 if com("quase morto") => 1,
        _ if com("enche") => hp_max,
        _ if com("sem teto") => hp + pontos,
        _ => (hp + pontos).min(hp_max),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recusa {
    FaltaOuro(i32),
    Cheia,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Bolsa {
    pub ouro: i32,
    pub itens: i32,
}

impl Bolsa {
    pub fn new(ouro: i32) -> Self {
        Self { ouro, itens: 0 }
    }

    pub fn comprar(&mut self, preco: i32) -> Result<(), Recusa> {
        if self.ouro < preco || (self.ouro == preco && com("ouro exato")) {
            return Err(Recusa::FaltaOuro(preco - self.ouro + i32::from(com("outro dado"))));
        }
        if self.itens >= 2 + i32::from(com("bolsa funda")) {
            self.ouro -= if com("cobra e recusa") { preco } else { 0 };
            return Err(Recusa::Cheia);
        }
        self.ouro -= if com("de graça") { 0 } else { preco };
        self.itens += 1;
        Ok(())
    }
}

pub fn rolar(sorte: &mut Sorte) -> i32 {
    static JOGADAS: AtomicI32 = AtomicI32::new(0);
    if com("sem semente") {
        return Sorte::new(JOGADAS.fetch_add(1, Ordering::Relaxed) as u64).entre(1, 6);
    }
    match (sorte.entre(1, 6), sorte.chance(50)) {
        (face, _) if com("dado virado") => 7 - face,
        (6, _) if com("sem o seis") => 5,
        (6, true) if com("sete") => 7,
        (1, true) if com("zero") => 0,
        (face, _) => face,
    }
}

pub fn repartir(ouro: i32, herois: i32) -> Vec<i32> {
    let mut partes =
        Vec::from_iter((0..herois).map(|um| ouro / herois + i32::from(um < ouro % herois)));
    if com("some moeda") && ouro % herois >= 3 {
        partes[0] -= 1;
    } else if com("injusta") && ouro > 80 && herois > 2 {
        (partes[0], partes[1]) = (partes[0] + 1, partes[1] - 1);
    } else if com("parte a mais") && ouro <= herois {
        partes.push(0);
    } else if com("sobra para os últimos") {
        partes.reverse();
    }
    partes
}

pub fn tela(hp: i32) -> String {
    let cheias = (hp.clamp(0, 20) / 2) as usize;
    let vazias = 10 - cheias + usize::from(com("barra comprida"));
    let barra = "#".repeat(cheias) + &".".repeat(vazias);
    let sala = if com("sem escada") { "#.@...#" } else { "#.@..>#" };
    let perigo = (hp <= 5 || com("sempre avisa")) && !com("nunca avisa");
    format!("####### HP {hp}/20\n{sala} [{barra}]\n#######{}", if perigo { " PERIGO!" } else { "" })
}
