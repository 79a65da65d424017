//! Os exemplos de traits: escrever um, copiar e salvar.

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};
use cap36_maquina_estados::{Alerta, MaquinaEstados, Transicao};
use serde::{Deserialize, Serialize};

trait Bicho {
    // Um método sem corpo é obrigatório.
    fn falar(&mut self) -> String;

    // Um método com corpo é opcional.
    fn ao_sofrer_dano(&mut self) {}
}

struct Sapo {
    coaxos: usize,
}

// Sapo é uma struct com o campo coaxos.
impl Bicho for Sapo {
    fn falar(&mut self) -> String {
        self.coaxos += 1;
        "croac ".repeat(self.coaxos)
    }
}

trait Clima {
    // Quem vem depois?
    fn atualizar(&mut self) -> Option<Box<dyn Clima>>;

    // O que eu faço agora?
    fn agir(&self) -> String;
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Assustado {
    maquina: MaquinaEstados,
    turnos: u32,
}

#[typetag::serde(name = "guia.assustado")]
impl EstrategiaIa for Assustado {
    fn decidir(
        &mut self,
        situacao: &Situacao,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        self.turnos += 1;
        // Primeiro, a sua regra.
        if self.turnos == 20 {
            self.turnos = 0;
            self.maquina.mudar(Transicao::para(
                Alerta::new(),
                "ouviu um ruído",
            ));
        }
        // Depois, o turno de sempre.
        self.maquina.decidir(situacao, sorte)
    }
}

mod copia {
    // Todo Feitico tem de derivar Clone.
    trait Feitico: dyn_clone::DynClone {
        fn dano(&self) -> i32;
    }

    // Agora Box<dyn Feitico> é Clone.
    dyn_clone::clone_trait_object!(Feitico);
}

// Pede `use serde::{Deserialize, Serialize};`.
#[derive(Serialize, Deserialize)]
struct Bau {
    ouro: i32,
    tranca: Box<dyn Tranca>,
    // Não é salvo: volta vazio, o seu Default.
    #[serde(skip)]
    rangidos: Vec<String>,
}

// Repita esta linha em cada impl do trait.
#[typetag::serde]
trait Tranca {
    fn abre(&self) -> bool;
}

fn ida_e_volta(
    bau: &Bau,
) -> serde_json::Result<Bau> {
    let texto = serde_json::to_string(bau)?;
    serde_json::from_str(&texto)
}
