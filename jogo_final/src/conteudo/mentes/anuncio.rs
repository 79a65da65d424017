//! Um golpe anunciado é um estado do capítulo 36, que dura poucos turnos:
//!
//! ```text
//! marca as casas ──► golpeia ──┬─ acertou ─────────────────► volta ao estado de antes
//!                              ╰─ errou ──► fica sem fôlego ─╯
//! ```

use cap12_mapa::Sorte;
use cap34_strategy_command::{Acao, Ameaca, Id, Mundo, Situacao};
use cap36_maquina_estados::{EstadoIA, Memoria, Transicao};
use serde::{Deserialize, Serialize};

/// O prêmio de quem se esquiva: um turno para voltar, e outro para bater.
const TURNOS_SEM_FOLEGO: u32 = 2;

/// A transição para um golpe anunciado. A criatura marca as casas neste turno e as atinge no próximo,
/// sem descontar defesa. Se não acerta o herói, perde dois turnos. Por fim, passa ao estado `depois`.
pub fn anunciar(ameaca: Ameaca, depois: impl EstadoIA) -> Transicao {
    Transicao::para(Anuncio { ameaca, etapa: Etapa::Marcar, depois: Box::new(depois) }, "")
}

/// Se este turno conta na espera de um chefe entre dois anúncios. Ferido, ele quer revidar, e só
/// conta os turnos em que bate. Se andar contasse, o herói que se esquiva, golpeia e recua nunca seria
/// tocado.
pub fn a_espera_corre(situacao: &Situacao) -> bool {
    let esta_ferido = situacao.eu.hp < situacao.eu.hp_max;
    !esta_ferido || situacao.ao_lado_do_alvo()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Etapa {
    Marcar,
    Golpear,
    /// Com os turnos que faltam.
    Respirar(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Anuncio {
    ameaca: Ameaca,
    etapa: Etapa,
    depois: Box<dyn EstadoIA>,
}

#[typetag::serde(name = "jogo.anuncio")]
impl EstadoIA for Anuncio {
    fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao> {
        if self.etapa != Etapa::Respirar(0) {
            return None;
        }
        // `Transicao::para` não aceita um estado que já está numa `Box`. Por isso a transição nasce
        // com um estado qualquer, que é trocado em seguida.
        let mut volta = Transicao::para(self.clone(), "");
        volta.estado = self.depois.clone();
        Some(volta)
    }

    fn agir(&mut self, situacao: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao> {
        match self.etapa {
            Etapa::Marcar => self.etapa = Etapa::Golpear,
            Etapa::Respirar(faltam) => self.etapa = Etapa::Respirar(faltam.saturating_sub(1)),
            Etapa::Golpear => {
                let acerta = self.ameaca.casas.contains(&situacao.alvo.pos());
                self.etapa = Etapa::Respirar(if acerta { 0 } else { TURNOS_SEM_FOLEGO });
                let ameaca = self.ameaca.clone();
                return Box::new(AcaoAtingirCasas {
                    autor: situacao.id,
                    ameaca,
                    perdas: Vec::new(),
                });
            }
        }
        situacao.aguardar()
    }

    fn nome(&self) -> &'static str {
        match self.etapa {
            Etapa::Marcar | Etapa::Golpear => "preparando",
            Etapa::Respirar(1..) => crate::regras::SEM_FOLEGO,
            Etapa::Respirar(0) => self.depois.nome(),
        }
    }

    fn ameaca(&self) -> Option<&Ameaca> {
        if self.etapa == Etapa::Golpear { Some(&self.ameaca) } else { None }
    }
}

/// Fere quem estiver nas casas marcadas, seja o herói ou outra criatura.
struct AcaoAtingirCasas {
    autor: Id,
    ameaca: Ameaca,
    perdas: Vec<(Id, i32)>,
}

impl Acao for AcaoAtingirCasas {
    fn executar(&mut self, mundo: &mut Mundo) {
        for &pos in &self.ameaca.casas {
            if let Some(alvo) = mundo.quem_esta_em(pos)
                && alvo != self.autor
            {
                let perda = mundo.ferir(self.autor, alvo, self.ameaca.dano);
                self.perdas.push((alvo, perda));
            }
        }
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        for (alvo, perda) in self.perdas.drain(..) {
            mundo[alvo].hp += perda;
        }
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("{} desfere {}", mundo.nome(self.autor), self.ameaca.nome)
    }
}
