//! Os exemplos de `dart.md` e de `testes.md`.

use std::num::ParseIntError;

pub fn gorjeta(conta: i32, gostou: bool) -> i32 {
    // let declara, e mut permite mudar depois.
    let mut moedas = conta / 10;
    moedas += 1;
    // Sem ponto e vírgula, este é o resultado.
    if gostou { moedas } else { 0 }
}

fn textos() {
    // nome é dono das letras.
    let nome: String = "  Ana ".to_string();
    // curto só aponta para três delas.
    let curto: &str = nome.trim();
    println!("{curto}");
}

struct Tocha {
    turnos: i32,
}

impl Tocha {
    // Chame com Tocha::new(). Self é a Tocha.
    fn new() -> Self {
        Self { turnos: 100 }
    }

    // tocha.acesa() só lê.
    fn acesa(&self) -> bool {
        self.turnos > 0
    }

    // tocha.queimar() muda, e pede let mut.
    fn queimar(&mut self) {
        self.turnos -= 1;
    }
}

fn vender(item: String) {
    println!("Vendido: {item}");
}

fn negociar() {
    let espada = String::from("espada");
    vender(espada);
    // Erro E0382, pois ela já não é sua:
    // vender(espada);
}

fn dezenas(forcas: Vec<i32>) -> Vec<i32> {
    // Entram 1, 5, 2 e 3.
    forcas
        .iter()
        // Passam 5 e 3.
        .filter(|forca| **forca > 2)
        // Saem 50 e 30.
        .map(|forca| forca * 10)
        .collect()
}

// O derive escreve o clone(), o {:?} e o ==.
#[derive(Clone, Debug, PartialEq)]
enum Efeito {
    Nada,
    Cura(i32),
    Aviso(String),
}

fn cura(efeito: Efeito) -> i32 {
    match efeito {
        Efeito::Nada => 0,
        // Aqui o dado ganha um nome.
        Efeito::Cura(pontos) => pontos,
        // Este braço pega todo o resto.
        _ => -1,
    }
}

fn dobro(texto: &str) -> Result<i32, ParseIntError> {
    // Com Ok, o ? tira o número da caixa.
    // Com Err, ele faz `return Err(erro)`.
    let numero: i32 = texto.parse()?;
    Ok(numero * 2)
}

fn dano(ataque: i32, defesa: i32) -> i32 {
    (ataque - defesa).max(1)
}

// Só o cargo test compila este módulo.
#[cfg(test)]
mod testes {
    // Traz tudo o que está fora do módulo.
    use super::*;

    #[test]
    fn a_defesa_desconta_do_golpe() {
        assert_eq!(dano(7, 2), 5);
        assert!(dano(1, 9) > 0, "sempre fere");
    }
}
