//! Desafio 19.1: trocar de luz.

use cap12_mapa::{MapaMasmorra, Pos};

use crate::CampoVisao;

/// O que ilumina o caminho.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Luz {
    /// A do começo.
    Tocha,
    /// A mais forte.
    Lanterna,
    /// Nenhuma.
    Escuridao,
}

impl Luz {
    /// Até onde se vê.
    pub fn raio(self) -> i32 {
        match self {
            Self::Tocha => 5,
            Self::Lanterna => 8,
            Self::Escuridao => 1,
        }
    }

    fn proxima(self) -> Self {
        match self {
            Self::Tocha => Self::Lanterna,
            Self::Lanterna => Self::Escuridao,
            Self::Escuridao => Self::Tocha,
        }
    }
}

/// Quem carrega a luz.
#[derive(Clone, Debug)]
pub struct Portador {
    luz: Luz,
    campo: CampoVisao,
}

impl Portador {
    /// De tocha na mão, já vendo o que há em volta de `origem`.
    pub fn new(origem: Pos, mapa: &MapaMasmorra) -> Self {
        let mut portador = Self { luz: Luz::Tocha, campo: CampoVisao::new() };
        portador.olhar(origem, mapa);
        portador
    }

    /// A luz em uso.
    pub fn luz(&self) -> Luz {
        self.luz
    }

    /// O que ele vê e lembra.
    pub fn campo(&self) -> &CampoVisao {
        &self.campo
    }

    /// Atualiza a vista, depois de um passo.
    pub fn olhar(&mut self, origem: Pos, mapa: &MapaMasmorra) {
        self.campo.calcular_shadowcast(origem, self.luz.raio(), mapa);
    }

    /// Atende ao comando `lanterna`, e diz se a linha era ele.
    pub fn comando(&mut self, linha: &str, origem: Pos, mapa: &MapaMasmorra) -> bool {
        let eh_lanterna = linha.trim().eq_ignore_ascii_case("lanterna");
        if eh_lanterna {
            self.luz = self.luz.proxima();
            self.olhar(origem, mapa);
        }
        eh_lanterna
    }
}
