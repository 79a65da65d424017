use std::process::ExitCode;

use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{Cor, Gerador, Planta, Pos, Sorte, Tamanho, TelaAscii, cli};

pub struct Passeio {
    planta: Planta,
    heroi: Pos,
}

impl Passeio {
    pub fn new(semente: u64) -> Self {
        let planta = Gerador::Caverna.gerar(Tamanho::new(60, 16), &mut Sorte::new(semente));
        Self { heroi: planta.inicio, planta }
    }
}

impl Aplicativo for Passeio {
    fn desenhar(&self, tela: &mut TelaAscii) {
        for pos in self.planta.mapa.area().posicoes() {
            tela.desenhar_char(pos, self.planta.mapa.tile_em(pos).glifo(), Cor::Cinza);
        }
        tela.desenhar_char(self.heroi, '@', Cor::Amarelo);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match tecla.atalho() {
            Some(Atalho::Sair) => Resposta::Sair,
            Some(Atalho::Mover(rumo)) if self.planta.mapa.eh_passavel(self.heroi.vizinha(rumo)) => {
                self.heroi = self.heroi.vizinha(rumo);
                Resposta::Aceita
            }
            _ => Resposta::Ignorada,
        }
    }
}

fn main() -> ExitCode {
    cli::executar(Passeio::new)
}
