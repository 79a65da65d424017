//! Desafio 36.2: o troll que se regenera.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Acao, AcaoCurar, EstrategiaIa, Golpe, Situacao};
use serde::{Deserialize, Serialize};

use crate::{Alerta, EstadoIA, MaquinaEstados, Memoria, Transicao};

const CURA_POR_TURNO: i32 = 2;
const TURNOS_DE_CURA: u32 = 8;
const LIMITE_DA_CURA: i32 = 30;
/// Sem a espera, um troll ainda ferido voltaria a se regenerar no turno seguinte, para sempre.
const TURNOS_DE_ESPERA: u32 = 10;

/// Fica parado, fechando as feridas.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Regenerando {
    turnos: u32,
    ferido: bool,
}

impl Regenerando {
    /// Antes da primeira cura.
    pub fn new() -> Self {
        Self::default()
    }
}

#[typetag::serde(name = "36.2.regenerando")]
impl EstadoIA for Regenerando {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao> {
        if self.ferido {
            Some(Transicao::para(Alerta::new(), "foi interrompido"))
        } else if self.turnos >= TURNOS_DE_CURA {
            Some(Transicao::para(Alerta::new(), "terminou de se curar"))
        } else {
            None
        }
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
        self.turnos += 1;
        Box::new(AcaoCurar::new(situacao.id, CURA_POR_TURNO))
    }

    fn nome(&self) -> &'static str {
        "Regenerando"
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}~")
    }

    fn ao_sofrer_dano(&mut self, _: Golpe) {
        self.ferido = true;
    }
}

/// Uma patrulha que, muito ferida, para e se regenera.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IATroll {
    maquina: MaquinaEstados,
    espera: u32,
}

impl IATroll {
    /// Começa patrulhando estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        Self { maquina: MaquinaEstados::patrulha(rota), espera: 0 }
    }
}

#[typetag::serde(name = "36.2.troll")]
impl EstrategiaIa for IATroll {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if self.espera == 0 && situacao.eu.hp_abaixo_de(LIMITE_DA_CURA) {
            self.maquina.mudar(Transicao::para(Regenerando::new(), "muito ferido"));
        }
        let acao = self.maquina.decidir(situacao, sorte);
        // A espera só começa a diminuir quando o troll para de se regenerar.
        if self.maquina.esta_em::<Regenerando>() {
            self.espera = TURNOS_DE_ESPERA;
        } else if self.espera > 0 {
            self.espera -= 1;
        }
        acao
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        self.maquina.ao_sofrer_dano(golpe);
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
