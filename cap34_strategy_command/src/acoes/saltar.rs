//! Mudanças de lugar que não são um passo comum.

use cap12_mapa::Pos;

use crate::{Acao, Id, Mundo};

/// Vai de uma vez para qualquer casa livre. Se ela não está livre, não faz nada.
#[derive(Clone, Debug)]
pub struct AcaoTeleportar {
    quem: Id,
    destino: Pos,
    origem: Option<Pos>,
}

impl AcaoTeleportar {
    /// `quem` aparece em `destino`.
    pub fn new(quem: Id, destino: Pos) -> Self {
        Self { quem, destino, origem: None }
    }
}

impl Acao for AcaoTeleportar {
    fn executar(&mut self, mundo: &mut Mundo) {
        let origem = mundo[self.quem].pos();
        let saltou = mundo.mover(self.quem, self.destino);
        self.origem = if saltou { Some(origem) } else { None };
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(origem) = self.origem.take() {
            mundo.mover(self.quem, origem);
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} salta para {}", mundo.nome(self.quem), self.destino)
    }
}

/// Dois vizinhos trocam de casa. É assim que se cruzam num corredor.
#[derive(Clone, Debug)]
pub struct AcaoTrocarDeLugar {
    quem: Id,
    outro: Id,
}

impl AcaoTrocarDeLugar {
    /// `quem` passa por `outro`. Se não estão lado a lado, nada acontece.
    pub fn new(quem: Id, outro: Id) -> Self {
        Self { quem, outro }
    }
}

impl Acao for AcaoTrocarDeLugar {
    fn executar(&mut self, mundo: &mut Mundo) {
        if mundo.estao_lado_a_lado(self.quem, self.outro) {
            mundo.trocar_de_lugar(self.quem, self.outro);
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        self.executar(mundo); // trocar duas vezes é não trocar
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} passa por {}", mundo.nome(self.quem), mundo.nome(self.outro))
    }
}
