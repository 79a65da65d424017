//! Um passo.

use cap12_mapa::{Direcao, Pos};

use crate::{Acao, Id, Mundo};

/// Dá um passo para uma casa vizinha. Se ela não é vizinha ou não está livre, não faz nada.
#[derive(Clone, Debug)]
pub struct AcaoMover {
    quem: Id,
    destino: Pos,
    /// De onde saiu, se saiu.
    origem: Option<Pos>,
}

impl AcaoMover {
    /// `quem` vai para `destino`.
    pub fn new(quem: Id, destino: Pos) -> Self {
        Self { quem, destino, origem: None }
    }
}

impl Acao for AcaoMover {
    fn executar(&mut self, mundo: &mut Mundo) {
        let origem = mundo[self.quem].pos();
        let andou = origem.distancia(self.destino) == 1 && mundo.mover(self.quem, self.destino);
        self.origem = if andou { Some(origem) } else { None };
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(origem) = self.origem.take() {
            mundo.mover(self.quem, origem);
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        match self.origem.and_then(|origem| Direcao::entre(origem, self.destino)) {
            Some(direcao) => format!("{} anda para o {direcao}", mundo.nome(self.quem)),
            None => format!("{} tenta andar", mundo.nome(self.quem)),
        }
    }
}

/// Dá um passo para uma das casas vizinhas livres, sorteada na execução.
#[derive(Clone, Debug)]
pub struct AcaoMoverAleatorio {
    quem: Id,
    passo: Option<AcaoMover>,
}

impl AcaoMoverAleatorio {
    /// `quem` vaga.
    pub fn new(quem: Id) -> Self {
        Self { quem, passo: None }
    }
}

impl Acao for AcaoMoverAleatorio {
    fn executar(&mut self, mundo: &mut Mundo) {
        let livres = mundo.vizinhas_livres(mundo[self.quem].pos());
        self.passo =
            mundo.sorte().escolher(&livres).map(|&destino| AcaoMover::new(self.quem, destino));
        if let Some(passo) = &mut self.passo {
            passo.executar(mundo);
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(mut passo) = self.passo.take() {
            passo.desfazer(mundo);
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} vagueia", mundo.nome(self.quem))
    }
}
