//> 14
//! O jogo numa página da web. Aqui não há laço, porque é a página que chama cada método.

//> 12
use std::error::Error;

//<
use cap12_mapa::terminal::{Aplicativo, Controle, Resposta, Tecla};
use cap12_mapa::{Tamanho, TelaAscii};

use super::jogo::Jogo;
//- 12 use super::tela;
use super::{salve, tela}; //+ 12

pub struct Celular {
    pub jogo: Jogo,
}

impl Aplicativo for Celular {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let quadro = tela::quadro(&self.jogo);
        tela.desenhar_quadro(&tela::colorir(&quadro));
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        if let Some(letra) = tecla.letra_ou_wasd() {
            self.jogo.tecla(letra);
        }
        Resposta::Aceita
    }

    fn controles(&self) -> Vec<Controle> {
        vec![
            Controle::new(".", "espera"),
            //> 8
            Controle::new("1", "usa"),
            Controle::new("2", "usa"),
            Controle::new("3", "usa"),
            //<
            Controle::new("u", "desfaz"), //+ 11
            //> 9
            Controle::new("c", "compra"),
            Controle::new("v", "vende"),
            //<
        ]
    }

    fn tamanho_minimo(&self) -> Tamanho {
        Tamanho::new(32, 18)
    }
    //> 12

    fn texto_da_partida(&self) -> Option<String> {
        serde_json::to_string(&self.jogo).ok()
    }

    fn abrir_partida(&mut self, texto: &str) -> Result<(), Box<dyn Error>> {
        self.jogo = salve::entender(texto.as_bytes())?;
        Ok(())
    }
    //<
}
