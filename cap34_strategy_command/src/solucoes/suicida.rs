//! Desafio 34.1: o bombardeiro.

use cap12_mapa::Sorte;
use cap19_campo_visao::tem_linha_de_visao;
use serde::{Deserialize, Serialize};

use crate::{Acao, EstrategiaIa, Evento, Id, Mundo, Situacao};

const RAIO: i32 = 3;

/// Corre até o herói e explode ao lado dele.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IASuicida {
    dano: i32,
}

impl IASuicida {
    /// Um bombardeiro cuja explosão causa `dano`.
    pub fn new(dano: i32) -> Self {
        Self { dano }
    }
}

#[typetag::serde(name = "34.1.suicida")]
impl EstrategiaIa for IASuicida {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        if situacao.ao_lado_do_alvo() {
            Box::new(AcaoExplodir::new(situacao.id, self.dano))
        } else {
            situacao.ir_para(situacao.alvo.pos(), sorte)
        }
    }

    fn estado(&self) -> String {
        "de pavio aceso".into()
    }

    fn simbolo(&self, letra: char) -> String {
        format!("{letra}!")
    }
}

/// Mata quem explode e fere, sem descontar defesa, todos a até 3 casas que não tenham uma parede
/// na frente.
#[derive(Clone, Debug)]
pub struct AcaoExplodir {
    quem: Id,
    dano: i32,
    /// A vida que cada um perdeu de fato: quem tinha 2 não pode voltar com 10.
    perdas: Vec<(Id, i32)>,
}

impl AcaoExplodir {
    /// `quem` explode, causando `dano`.
    pub fn new(quem: Id, dano: i32) -> Self {
        Self { quem, dano, perdas: Vec::new() }
    }
}

impl Acao for AcaoExplodir {
    fn executar(&mut self, mundo: &mut Mundo) {
        let centro = mundo[self.quem].pos();
        mundo.anunciar(Evento::Explosao { autor: self.quem });
        let vida_que_tinha = mundo.matar(self.quem, self.quem);
        self.perdas.push((self.quem, vida_que_tinha));
        for id in mundo.vivos() {
            let pos = mundo[id].pos();
            if centro.distancia(pos) <= RAIO && tem_linha_de_visao(centro, pos, mundo.mapa()) {
                let perda = mundo.ferir(self.quem, id, self.dano);
                self.perdas.push((id, perda));
            }
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        for (id, perda) in self.perdas.drain(..) {
            mundo[id].hp += perda;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} explode", mundo.nome(self.quem))
    }
}
