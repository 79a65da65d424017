//! Como uma `Acao` do capítulo 34 entra no jogo.
//!
//! Uma ação não conhece a guarda erguida, a emboscada nem o diário. Por isso o `Mundo` só anuncia os
//! golpes que a ação dá no herói, e quem aplica esses golpes são as regras.

use cap34_strategy_command::{Acao, Evento as NoMundo, Id};

use super::dano::Dano;
use super::rodada::Rodada;
use crate::regras::catalogo::Fato;
use crate::regras::estado::Animo;
use crate::regras::eventos::{Evento, Meio};

impl Rodada<'_> {
    /// Executa a ação de uma criatura. `anunciado` é o nome do golpe anunciado que ela cumpre.
    pub(super) fn executar(&mut self, id: Id, mut acao: Box<dyn Acao>, anunciado: Option<String>) {
        let vida_de_antes = self.heroi().hp;
        let (acontecimentos, movidos) = self.estado.mundo().arbitrar(|mundo| acao.executar(mundo));
        self.refazer_a_mudanca_de_vida(id, vida_de_antes);

        self.atender_aos_acontecimentos(id, acontecimentos, anunciado);
        for quem in movidos {
            self.anotar(Fato::Entrou { quem, pos: self.criatura(quem).pos() });
        }
        self.reagir();
    }

    /// Transforma o que o `Mundo` anunciou em eventos, danos e mortes do jogo.
    fn atender_aos_acontecimentos(
        &mut self,
        id: Id,
        acontecimentos: Vec<NoMundo>,
        anunciado: Option<String>,
    ) {
        let autor = self.quem(id);
        let mut meio = match anunciado {
            Some(golpe) => Meio::Anunciado(golpe),
            None => Meio::Golpe,
        };
        let mut dano_no_heroi = 0_i32;
        let mut mortos = Vec::new();
        for acontecimento in acontecimentos {
            match acontecimento {
                NoMundo::Magia { .. } => meio = Meio::Magia,
                NoMundo::Explosao { .. } => {
                    meio = Meio::Explosao;
                    if self.esta_a_vista(id) {
                        self.contar(Evento::Explodiu(autor));
                    }
                }
                NoMundo::Cura { alvo, pontos, .. }
                    if alvo != Id::HEROI && pontos > 0 && self.esta_a_vista(alvo) =>
                {
                    self.contar(Evento::Sarou(self.quem(alvo), pontos));
                }
                NoMundo::Invocacao { lacaio, .. } => self.receber_lacaio(id, lacaio),
                NoMundo::Dano { alvo: Id::HEROI, dano, .. } => {
                    dano_no_heroi = dano_no_heroi.saturating_add(dano);
                }
                NoMundo::Dano { alvo, dano, .. } => {
                    let dano = Dano { autor: Some(id), alvo, meio: meio.clone(), pontos: dano };
                    self.reagir_ao_dano(&dano);
                }
                NoMundo::Morte { alvo, .. } if alvo != Id::HEROI => mortos.push(alvo),
                _ => {}
            }
        }
        if !self.criatura(id).esta_vivo() && !mortos.contains(&id) {
            mortos.push(id);
        }
        if dano_no_heroi > 0 {
            self.causar_dano(Dano {
                autor: Some(id),
                alvo: Id::HEROI,
                meio,
                pontos: dano_no_heroi,
            });
        } else if let Meio::Anunciado(golpe) = meio {
            self.contar(Evento::Errou { autor, golpe });
        }
        for morto in mortos {
            let foi_derrotada = morto != id;
            self.enterrar(morto, foi_derrotada);
        }
    }

    /// Uma ação pode escrever direto na ficha do herói, como em `mundo[Id::HEROI].hp -= 8`. Assim, o
    /// diário não diria nada, e uma morte ficaria sem causa. Então medimos quanto a vida mudou, repomos
    /// a de antes, e fazemos a mesma mudança como uma cura ou um dano do jogo.
    fn refazer_a_mudanca_de_vida(&mut self, autor: Id, vida_de_antes: i32) {
        let perda = vida_de_antes.saturating_sub(self.heroi().hp);
        self.ficha_mut(Id::HEROI).hp = vida_de_antes;
        if perda > 0 {
            self.causar_dano(Dano {
                autor: Some(autor),
                alvo: Id::HEROI,
                meio: Meio::Direto,
                pontos: perda,
            });
        } else if perda < 0 {
            let _ = self.curar(perda.saturating_neg()); // com a vida cheia, a cura se perde
        }
    }

    /// Um lacaio luta pelo lado de quem o invocou.
    fn receber_lacaio(&mut self, autor: Id, lacaio: Id) {
        *self.estado.animo_mut(lacaio) =
            Animo { invocada: true, lado: self.lado(autor), ..Animo::default() };
        self.alertar(lacaio);
        self.vistas.push(lacaio);
        self.contar(Evento::Invocou { autor: self.quem(autor), lacaio: self.quem(lacaio) });
    }
}
