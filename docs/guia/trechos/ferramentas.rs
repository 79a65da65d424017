//! As ferramentas de que o jogo do leitor precisa, cada uma num exemplo que não é o jogo.

use std::error::Error;

use cap12_mapa::{MapaMasmorra, Pos, Tile};

/// Em `--nome Ana`, o valor de "--nome" é "Ana".
fn valor_de(opcao: &str) -> Option<String> {
    let mut argumentos = std::env::args();
    // find consome tudo até achar a opção.
    argumentos.find(|texto| texto == opcao)?;
    argumentos.next()
}

fn tem(opcao: &str) -> bool {
    std::env::args().any(|texto| texto == opcao)
}

// Box<dyn Error> quer dizer "qualquer erro".
// Ele vem de `use std::error::Error;`.
fn main() -> Result<(), Box<dyn Error>> {
    // ok_or troca um None por este erro.
    let caminho = valor_de("--poema")
        .ok_or("faltou o --poema")?;
    let texto = std::fs::read_to_string(caminho)?;
    for verso in texto.lines() {
        println!("{verso}");
    }
    Ok(())
}

// Pede `use cap12_mapa::{MapaMasmorra, Pos, Tile};`.
fn corredor() -> MapaMasmorra {
    // São 5 colunas e 3 linhas de parede.
    let mut mapa =
        MapaMasmorra::new(5, 3, Tile::Parede);
    for (x, letra) in "#..>#".chars().enumerate() {
        // Uma letra que não é terreno dá None.
        if let Some(tile) = Tile::do_glifo(letra) {
            // enumerate dá usize, e Pos pede i32.
            let casa = Pos::new(x as i32, 1);
            mapa.definir_tile(casa, tile);
        }
    }
    mapa
}

fn eco() -> Result<(), Box<dyn Error>> {
    // O laço acaba quando a entrada acaba.
    for linha in std::io::stdin().lines() {
        // Ler pode falhar: linha é um Result.
        let texto = linha?;
        println!("Você disse: {texto}");
    }
    Ok(())
}

fn pintar(quadro: &mut String) {
    // 33 liga o amarelo, e 0 desliga a cor.
    quadro.push_str("\x1b[33m@\x1b[0m");
    quadro.push('\n');
}

struct Trancada {
    chaves: i32,
}

impl std::fmt::Display for Trancada {
    fn fmt(
        &self,
        saida: &mut std::fmt::Formatter,
    ) -> std::fmt::Result {
        // write! é um format! que escreve na saída.
        write!(saida, "Faltam {} chaves.", self.chaves)
    }
}
