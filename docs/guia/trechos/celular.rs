use std::error::Error;

use cap12_mapa::terminal::{Aplicativo, Controle, Resposta, Tecla};
use cap12_mapa::{Tamanho, TelaAscii, pagina};

struct Placar {
    pontos: i32,
}

// Pede, de cap12_mapa, Tamanho e TelaAscii.
// De cap12_mapa::terminal, pede Aplicativo,
// Controle, Resposta e Tecla.
impl Aplicativo for Placar {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let quadro = format!("{}", self.pontos);
        tela.desenhar_quadro(&quadro);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        // As setas dão 'w', 'a', 's' e 'd'.
        // Esc e Enter dão None.
        if tecla.letra_ou_wasd() == Some('p') {
            self.pontos += 1;
        }
        Resposta::Aceita
    }

    // Um botão para cada tecla, fora as setas.
    fn controles(&self) -> Vec<Controle> {
        vec![Controle::new("p", "ponto")]
    }

    // Colunas e linhas. Com menos, a letra cresce.
    fn tamanho_minimo(&self) -> Tamanho {
        Tamanho::new(32, 18)
    }
}

// Pede `use cap12_mapa::pagina;`.
fn main() -> Result<(), Box<dyn Error>> {
    let placar = Placar { pontos: 0 };
    if pagina::pedida() {
        pagina::abrir("O meu placar", placar);
        return Ok(());
    }
    // A linha de baixo não existe no navegador.
    #[cfg(not(target_family = "wasm"))]
    jogar_no_terminal(placar)?;
    Ok(())
}

fn jogar_no_terminal(placar: Placar) -> std::io::Result<()> {
    println!("{}", placar.pontos);
    Ok(())
}

struct PlacarQueSalva {
    pontos: i32,
}

impl Aplicativo for PlacarQueSalva {
    fn desenhar(&self, tela: &mut TelaAscii) {
        tela.desenhar_quadro(&self.pontos.to_string());
    }

    fn tecla(&mut self, _: Tecla) -> Resposta {
        Resposta::Ignorada
    }

    fn texto_da_partida(&self) -> Option<String> {
        Some(self.pontos.to_string())
    }

    fn abrir_partida(
        &mut self,
        texto: &str,
    ) -> Result<(), Box<dyn Error>> {
        // Se o texto não serve, nada muda.
        self.pontos = texto.parse()?;
        Ok(())
    }
}
