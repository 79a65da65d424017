//! O caminho de todo dano, do herói ou de uma criatura:
//!
//! ```text
//! foi barrado? ──► quanto chega? ──► tirar a vida ──► reagir ao dano ──► enterrar, se morreu
//! ```
//!
//! Quando uma criatura fere outra, os três primeiros passos são do `Mundo` do capítulo 34, e o dano
//! entra aqui no quarto.

use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::Fato;
use crate::regras::estado::{Desfecho, Jogada, MAIOR_NUMERO, PORCENTO_DE_VIDA_BAIXA};
use crate::regras::eventos::{Evento, Meio, causa_do_dano};

const PORCENTO_DO_GOLPE_DE_SURPRESA: i32 = 125;
const PORCENTO_COM_A_GUARDA_ERGUIDA: i32 = 50;

/// Um dano a caminho de alguém.
pub struct Dano {
    /// O fogo e o veneno não têm autor.
    pub autor: Option<Id>,
    pub alvo: Id,
    pub meio: Meio,
    /// A força do golpe, que pode ser maior que a vida que resta ao alvo.
    pub pontos: i32,
}

impl Dano {
    fn sem_autor(alvo: Id, pontos: i32, causa: &str) -> Self {
        Self { autor: None, alvo, meio: Meio::Outro(causa.into()), pontos }
    }

    fn do_heroi(alvo: Id, meio: Meio, pontos: i32) -> Self {
        if alvo == Id::HEROI {
            return Self::sem_autor(alvo, pontos, "o seu próprio gesto");
        }
        Self { autor: Some(Id::HEROI), alvo, meio, pontos }
    }

    /// A criatura que ataca o herói, se este dano é um ataque a ele. A guarda e os obstáculos só
    /// protegem o herói de ataques.
    fn atacante_do_heroi(&self) -> Option<Id> {
        if self.alvo == Id::HEROI && self.meio != Meio::Direto { self.autor } else { None }
    }
}

impl Rodada<'_> {
    /// O herói tira `dano` de alguém, sem descontar a defesa. Pode ser dele mesmo.
    pub fn ferir(&mut self, alvo: Id, dano: i32) {
        self.causar_dano(Dano::do_heroi(alvo, Meio::Direto, dano));
    }

    /// Algo que não é ninguém tira `dano` do herói ou de uma criatura, sem descontar a defesa. A
    /// `causa` leva o artigo, como em "o fogo", e é ela que aparece se o herói morrer.
    pub fn ferir_com(&mut self, alvo: Id, dano: i32, causa: &str) {
        self.causar_dano(Dano::sem_autor(alvo, dano, causa));
    }

    /// Um golpe com a arma do herói, que vale `porcento` de um comum. A luz, a surpresa e as
    /// relíquias entram na conta.
    pub fn golpear(&mut self, alvo: Id, porcento: i32) {
        let dano = self.sortear_o_dano_da_arma(alvo, Meio::Golpe, porcento);
        self.causar_dano(dano);
    }

    pub(super) fn sortear_o_dano_da_arma(&mut self, alvo: Id, meio: Meio, porcento: i32) -> Dano {
        self.exigir_do_andar(alvo);
        self.gesto = Jogada::Atacou;
        let forca = self.estado.forca_do_golpe(self.catalogo, alvo, porcento);
        let sorteado = self.estado.mundo().rolar_dano(Id::HEROI, alvo);
        // Arredondar para o mais próximo não deixa a pouca luz pesar demais nos golpes pequenos.
        let pontos = sorteado.saturating_mul(forca).saturating_add(50) / 100;
        Dano::do_heroi(alvo, meio, pontos.max(1))
    }

    pub(super) fn causar_dano(&mut self, mut dano: Dano) {
        if dano.pontos <= 0 || !self.pode_agir(dano.alvo) {
            return;
        }
        if self.foi_barrado(&dano) {
            return;
        }
        dano.pontos = self.quanto_chega(&dano);
        let dormia = self.dorme(dano.alvo);
        self.tirar_a_vida(&dano);
        self.reagir_ao_dano(&dano);

        if dano.alvo == Id::HEROI {
            if dano.autor.is_some() {
                self.som_de_luta();
            }
            return;
        }
        let morreu = !self.criatura(dano.alvo).esta_vivo();
        if morreu {
            self.enterrar(dano.alvo, true);
        }
        // Só quem morre dormindo morre em silêncio.
        if dano.autor == Some(Id::HEROI) && !(morreu && dormia) {
            self.som_de_luta();
        }
    }

    /// O escudo protege uma criatura, e um obstáculo protege o herói. O diário conta o que barrou.
    fn foi_barrado(&mut self, dano: &Dano) -> bool {
        if dano.alvo != Id::HEROI && self.criatura(dano.alvo).escudo {
            if dano.autor == Some(Id::HEROI) {
                self.contar(Evento::Aparou(self.quem(dano.alvo)));
                self.provocar(dano.alvo);
                self.som_de_luta();
            }
            return true;
        }
        // Um golpe anunciado cai nas casas marcadas, haja o que houver no caminho.
        if let Some(atacante) = dano.atacante_do_heroi()
            && !matches!(dano.meio, Meio::Anunciado(_))
            && let Some(obstaculo) = self.obstaculo(self.catalogo, self.criatura(atacante).pos())
        {
            self.contar(Evento::Barrou { autor: self.quem(atacante), obstaculo });
            return true;
        }
        false
    }

    fn quanto_chega(&self, dano: &Dano) -> i32 {
        let mut pontos = dano.pontos.min(MAIOR_NUMERO);
        if self.pega_de_surpresa(dano) {
            pontos = pontos * PORCENTO_DO_GOLPE_DE_SURPRESA / 100;
        }
        if dano.atacante_do_heroi().is_some() && self.gesto == Jogada::Defendeu {
            pontos = (pontos * PORCENTO_COM_A_GUARDA_ERGUIDA / 100).max(1);
        }
        pontos
    }

    /// Um chefe é grande demais para pegar o herói de surpresa.
    fn pega_de_surpresa(&self, dano: &Dano) -> bool {
        let Some(atacante) = dano.atacante_do_heroi() else { return false };
        let eh_chefe = self.quem(atacante).especie.chefe;
        dano.meio == Meio::Golpe && !eh_chefe && !self.vistas.contains(&atacante)
    }

    fn tirar_a_vida(&mut self, dano: &Dano) {
        if dano.alvo != Id::HEROI {
            // O `Mundo` avisa a mente da criatura, e para isso sempre pede um autor.
            let autor = dano.autor.unwrap_or(dano.alvo);
            self.estado.mundo().ferir(autor, dano.alvo, dano.pontos);
            return;
        }
        let estava_bem = !self.heroi().hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA);
        let ficha = self.ficha_mut(Id::HEROI);
        ficha.hp = (ficha.hp - dano.pontos).max(0);
        self.contar(Evento::Sofreu {
            causa: self.causa_de(dano),
            dano: dano.pontos,
            de_surpresa: self.pega_de_surpresa(dano),
            hp_max: self.heroi().hp_max,
        });
        if !self.heroi().esta_vivo() {
            self.estado.progresso.desfecho = Some(Desfecho::Morte(self.causa_de(dano)));
        } else if estava_bem && self.heroi().hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA) {
            self.avisar_da_vida_baixa();
        }
    }

    fn avisar_da_vida_baixa(&mut self) {
        let textos = &self.catalogo.textos;
        let frase = if !self.catalogo.ampulheta {
            textos.vida_baixa
        } else if self.cargas == 0 {
            textos.vida_baixa_sem_cargas
        } else {
            textos.vida_baixa_com_cargas
        };
        self.contar(Evento::VidaBaixa(frase));
    }

    /// O que vem depois de alguém perder vida: as regras ficam sabendo, e o ferido acorda e revida.
    pub(super) fn reagir_ao_dano(&mut self, dano: &Dano) {
        let Dano { autor, alvo, pontos, .. } = *dano;
        if alvo != Id::HEROI {
            self.contar_o_dano_na_criatura(dano);
        }
        self.anotar(Fato::Dano { autor, alvo, pontos, de_perto: dano.meio == Meio::Golpe });
        for condicao in self.condicoes_de(alvo) {
            if condicao.passa_com_dano {
                self.livrar(alvo, condicao.nome);
            }
        }
        self.provocar(alvo);
    }

    fn contar_o_dano_na_criatura(&mut self, dano: &Dano) {
        let alvo = self.quem(dano.alvo);
        if dano.autor == Some(Id::HEROI) {
            self.contar(Evento::Acertou { alvo, dano: dano.pontos, dormia: self.dorme(alvo.id) });
        } else if self.esta_a_vista(alvo.id) && dano.autor != Some(alvo.id) {
            self.contar(Evento::Feriu { alvo, causa: self.causa_de(dano), dano: dano.pontos });
        }
    }

    fn causa_de(&self, dano: &Dano) -> String {
        let autor = dano.autor.map(|id| self.quem(id));
        causa_do_dano(&dano.meio, autor)
    }
}
