//! Desafio 36.5: um chefe que sorteia o próximo estado.
//!
//! Os cinco estados são fixos e não têm dados, e por isso um `enum` basta. O trait `EstadoIA` só
//! compensa quando outros devem poder acrescentar os seus.

use cap12_mapa::Sorte;
use cap34_strategy_command::{
    Acao, AcaoComposta, AcaoCurar, AcaoInvocar, AcaoProteger, EstrategiaIa, Inimigo, Situacao,
};
use serde::{Deserialize, Serialize};

const LACAIOS_MAXIMOS: usize = 3;
const CURA_POR_TURNO: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Humor {
    Atacando,
    Fugindo,
    Invulneravel,
    ChamandoMinions,
    Regenerando,
}

impl Humor {
    const TODOS: [Self; 5] = [
        Self::Atacando,
        Self::Fugindo,
        Self::Invulneravel,
        Self::ChamandoMinions,
        Self::Regenerando,
    ];

    fn nome(self) -> &'static str {
        match self {
            Self::Atacando => "Atacando",
            Self::Fugindo => "Fugindo",
            Self::Invulneravel => "Invulnerável",
            Self::ChamandoMinions => "ChamandoMinions",
            Self::Regenerando => "Regenerando",
        }
    }

    fn turnos(self) -> u32 {
        match self {
            Self::Atacando | Self::Regenerando => 3,
            Self::Fugindo | Self::Invulneravel => 2,
            Self::ChamandoMinions => 1,
        }
    }
}

/// Um chefe que ninguém consegue decorar.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BossImprevisivel {
    humor: Humor,
    turnos_no_humor: u32,
    lacaio: Inimigo,
    registro: Vec<String>,
}

impl BossImprevisivel {
    /// Um chefe que invoca cópias de `lacaio`.
    pub fn new(lacaio: Inimigo) -> Self {
        Self { humor: Humor::Atacando, turnos_no_humor: 0, lacaio, registro: Vec::new() }
    }

    /// Uma linha por sorteio, da mais antiga à mais nova.
    pub fn registro(&self) -> &[String] {
        &self.registro
    }
}

/// A ação que põe uma cópia de `lacaio` ao lado de quem decide, se há lugar e se há menos de
/// três lacaios vivos.
pub fn chamar_lacaio(
    lacaio: &Inimigo,
    situacao: &Situacao,
    sorte: &mut Sorte,
) -> Option<Box<dyn Acao>> {
    let letra = lacaio.ficha.letra;
    let vivos = situacao.mundo.inimigos().filter(|(_, outro)| outro.ficha.letra == letra).count();
    let livres = situacao.mundo.vizinhas_livres(situacao.eu.pos());
    let casa = *sorte.escolher(&livres)?;
    if vivos >= LACAIOS_MAXIMOS {
        return None;
    }
    let copia = Inimigo::com_mente(lacaio.ficha.clone().em(casa), lacaio.estrategia.clone());
    Some(Box::new(AcaoInvocar::new(situacao.id, copia)))
}

#[typetag::serde(name = "36.5.imprevisivel")]
impl EstrategiaIa for BossImprevisivel {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if self.turnos_no_humor >= self.humor.turnos() {
            let novo = sorte.escolher(&Humor::TODOS).copied().unwrap_or(self.humor);
            self.registro.push(format!("{} -> {}", self.humor.nome(), novo.nome()));
            self.humor = novo;
            self.turnos_no_humor = 0;
        }
        self.turnos_no_humor += 1;

        let acao = match self.humor {
            Humor::Atacando => situacao.avancar(sorte),
            Humor::Fugindo => situacao.recuar(),
            Humor::Invulneravel => situacao.aguardar(),
            Humor::ChamandoMinions => {
                chamar_lacaio(&self.lacaio, situacao, sorte).unwrap_or_else(|| situacao.aguardar())
            }
            Humor::Regenerando => Box::new(AcaoCurar::new(situacao.id, CURA_POR_TURNO)),
        };
        let escudo = self.humor == Humor::Invulneravel;
        if situacao.eu.escudo == escudo {
            return acao;
        }
        // O escudo não combina com o humor: é preciso erguê-lo ou baixá-lo antes de agir.
        let trocar_escudo = Box::new(AcaoProteger::new(situacao.id, escudo));
        Box::new(AcaoComposta::new(vec![trocar_escudo, acao]))
    }

    fn estado(&self) -> String {
        self.humor.nome().into()
    }
}
