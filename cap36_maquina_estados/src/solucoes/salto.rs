//! Desafio 36.4: um salto de ida e volta no meio da perseguição.

use cap12_mapa::{Pos, Retangulo, Sorte};
use cap34_strategy_command::{Acao, AcaoTeleportar, EstrategiaIa, Situacao};
use serde::{Deserialize, Serialize};

use crate::{EstadoIA, MaquinaEstados, Memoria, Perseguindo, Transicao};

/// A chance de saltar, para quem não tem preferência.
pub const CHANCE_PADRAO: i32 = 25;

const ALCANCE: i32 = 3;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
enum Etapa {
    #[default]
    Ida,
    VoltaPara(Pos),
    Fim,
}

/// Salta para longe, e volta.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SaltoEspecial {
    etapa: Etapa,
}

impl SaltoEspecial {
    /// Antes de saltar.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "36.4.salto")]
impl EstadoIA for SaltoEspecial {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao> {
        match self.etapa {
            Etapa::Fim => Some(Transicao::para(Perseguindo, "pousou")),
            Etapa::Ida | Etapa::VoltaPara(_) => None,
        }
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, sorte: &mut Sorte) -> Box<dyn Acao> {
        let aqui = situacao.eu.pos();
        let destino = if let Etapa::VoltaPara(origem) = self.etapa {
            self.etapa = Etapa::Fim;
            origem
        } else {
            self.etapa = Etapa::VoltaPara(aqui);
            let serve =
                |&pos: &Pos| pos.distancia(aqui) <= ALCANCE && situacao.mundo.esta_livre(pos);
            let pousos: Vec<Pos> =
                Retangulo::ao_redor(aqui, ALCANCE).posicoes().filter(serve).collect();
            sorte.escolher(&pousos).copied().unwrap_or(aqui)
        };
        Box::new(AcaoTeleportar::new(situacao.id, destino))
    }

    fn nome(&self) -> &'static str {
        "SaltoEspecial"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}'")
    }
}

/// Uma patrulha que persegue aos saltos.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IASaltadora {
    maquina: MaquinaEstados,
    chance: i32,
}

impl IASaltadora {
    /// Começa patrulhando estes pontos. `chance` vai de 0 a 100.
    pub fn new(rota: Vec<Pos>, chance: i32) -> Self {
        Self { maquina: MaquinaEstados::patrulha(rota), chance }
    }
}

#[typetag::serde(name = "36.4.saltadora")]
impl EstrategiaIa for IASaltadora {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        let perseguia = self.maquina.esta_em::<Perseguindo>();
        self.maquina.atualizar(situacao, sorte);
        if perseguia && self.maquina.esta_em::<Perseguindo>() && sorte.chance(self.chance) {
            self.maquina.mudar(Transicao::para(SaltoEspecial::new(), "deu vontade"));
        }
        self.maquina.agir(situacao, sorte)
    }

    fn estado(&self) -> String {
        self.maquina.estado()
    }

    fn motivo(&self) -> Option<String> {
        self.maquina.motivo()
    }

    fn simbolo(&self, letra: char) -> String {
        self.maquina.simbolo(letra)
    }
}
