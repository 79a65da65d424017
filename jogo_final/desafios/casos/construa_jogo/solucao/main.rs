// Para ler sem as marcas de cada passo, como `//+ 6`, rode `cargo desafios recomecar jogo 13`.
//! Um roguelike inteiro. Este arquivo só liga as partes: abre o jogo, e o entrega a um laço.

mod andar;
mod celular; //+ 14
mod criatura; //+ 6
mod itens; //+ 8
mod jogo;
mod mentes; //+ 7
mod opcoes;
mod salve; //+ 12
mod tela;
#[cfg(not(target_family = "wasm"))] //+ 14
mod terminal; //+ 3

use std::error::Error;
//- 3 use std::io; //+ 2
use std::io::{self, IsTerminal}; //+ 3
use std::process::ExitCode;

//> 14
use cap12_mapa::pagina;

use self::celular::Celular;
//<
use self::jogo::Jogo;

pub fn main() -> ExitCode {
    // Todo erro sobe até aqui, levado pelo `?`, e só aqui vira uma mensagem.
    match jogar() {
        Ok(()) => ExitCode::SUCCESS,
        Err(erro) => {
            eprintln!("erro: {erro}");
            ExitCode::FAILURE
        }
    }
}

fn jogar() -> Result<(), Box<dyn Error>> {
    //- 2 let jogo = Jogo::novo()?;
    //- 2 println!("{}", tela::quadro(&jogo));
    //- 12 let mut jogo = Jogo::novo()?; //+ 2
    //- 3 jogar_por_linhas(&mut jogo)?; //+ 2
    //> 12
    let arquivo = opcoes::valor("--salve");
    let mut jogo = match &arquivo {
        Some(arquivo) if std::fs::exists(arquivo)? => salve::ler(arquivo)?,
        _ => Jogo::novo()?,
    };
    //<
    //> 14
    if pagina::pedida() {
        pagina::abrir("A masmorra do zero", Celular { jogo });
        return Ok(());
    }
    //<
    //> 3
    if io::stdin().is_terminal() {
        #[cfg(not(target_family = "wasm"))] //+ 14
        terminal::jogar(&mut jogo)?;
    } else {
        jogar_por_linhas(&mut jogo)?;
    }
    //<
    //> 12
    if let Some(arquivo) = &arquivo {
        salve::gravar(arquivo, &jogo)?;
    }
    //<
    Ok(())
}
//> 2

/// O laço: mostra um quadro, espera uma tecla, aplica as regras, e começa de novo.
fn jogar_por_linhas(jogo: &mut Jogo) -> io::Result<()> {
    println!("{}", tela::quadro(jogo));
    opcoes::entrar_em_panico_se_pedido(); //+ 3
    for linha in io::stdin().lines() {
        for tecla in linha?.chars() {
            if tecla == 'q' {
                return Ok(());
            }
            jogo.tecla(tecla);
            println!("{}", tela::quadro(jogo));
        }
    }
    Ok(())
}
//<
