//! Desafio 34.4: fugir para onde o herói não vê.

use cap12_mapa::Sorte;
use cap12_mapa::caminhos::ate_a_mais_proxima;
use serde::{Deserialize, Serialize};

use crate::{Acao, AcaoMover, EstrategiaIa, IAAgressiva, Id, Mundo, Situacao};

const TURNOS_DE_FUGA: u32 = 5;

/// Um passo rumo à casa segura mais próxima.
#[derive(Clone, Debug)]
pub struct AcaoFuga {
    quem: Id,
    passo: Option<AcaoMover>,
}

impl AcaoFuga {
    /// `quem` foge.
    pub fn new(quem: Id) -> Self {
        Self { quem, passo: None }
    }
}

impl Acao for AcaoFuga {
    fn executar(&mut self, mundo: &mut Mundo) {
        let situacao = Situacao::new(mundo, self.quem);
        let caminho = ate_a_mais_proxima(
            mundo.mapa(),
            situacao.eu.pos(),
            |pos| mundo.esta_livre(pos),
            |pos| !situacao.alvo_ve(pos),
        );
        if let Some(caminho) = caminho
            && let Some(&destino) = caminho.first()
        {
            let mut passo = AcaoMover::new(self.quem, destino);
            passo.executar(mundo);
            self.passo = Some(passo);
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        if let Some(mut passo) = self.passo.take() {
            passo.desfazer(mundo);
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} procura abrigo", mundo.nome(self.quem))
    }
}

/// Esconde-se; se não consegue, briga.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct IAFugitiva {
    turnos_a_vista: u32,
}

impl IAFugitiva {
    /// Ainda sem ter fugido.
    pub fn new() -> Self {
        Self::default()
    }

    fn desistiu(&self) -> bool {
        self.turnos_a_vista > TURNOS_DE_FUGA
    }
}

#[typetag::serde(name = "34.4.fugitiva")]
impl EstrategiaIa for IAFugitiva {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if !self.desistiu() {
            if situacao.ve_alvo() {
                self.turnos_a_vista += 1;
            } else {
                self.turnos_a_vista = 0;
            }
        }
        if self.desistiu() {
            IAAgressiva.decidir(situacao, sorte)
        } else {
            // Para quem já está escondido, o caminho da fuga é vazio, e a criatura fica parada.
            Box::new(AcaoFuga::new(situacao.id))
        }
    }
}
