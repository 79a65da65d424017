//! O que a morte de uma criatura rende: a experiência, o espólio e, às vezes, a vitória.

use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::{Fato, Recarga};
use crate::regras::estado::{Desfecho, Lado, MAIOR_NUMERO};
use crate::regras::eventos::Evento;
use crate::regras::geracao::FabricaItem;

impl Rodada<'_> {
    /// Trata a morte de uma criatura. A que se mata não rende XP nem espólio. O chefe final é a
    /// exceção: qualquer morte dele vale como derrota, e dá a vitória ao herói.
    pub(super) fn enterrar(&mut self, id: Id, foi_derrotada: bool) {
        self.enterrados.push(id);
        self.estado.andar.objetos.em_curso.remove(&id);
        let alvo = self.quem(id);
        let animo = self.animo(id);
        let da_a_vitoria = self.catalogo.chefe_final == Some(alvo.especie.letra);
        let rende =
            (foi_derrotada || da_a_vitoria) && !animo.invocada && animo.lado != Lado::Aliado;
        if self.acabou() {
            return;
        }
        self.anotar(Fato::Morreu { quem: id, derrotada: rende });
        if da_a_vitoria {
            self.estado.progresso.desfecho = Some(Desfecho::Vitoria);
        }
        if !rende {
            if animo.lado == Lado::Aliado {
                self.contar(Evento::Perdeu(alvo));
            } else if foi_derrotada {
                self.contar(Evento::Sumiu(alvo));
            }
            return;
        }
        let xp = alvo.especie.xp * self.regulamento.dificuldade.porcento_de_xp() / 100;
        self.contar(Evento::Derrotou { alvo, xp });
        self.dar_xp(xp);
        self.recarregar(|recarga| matches!(recarga, Recarga::Abates(_)));

        let fabrica = FabricaItem { catalogo: self.catalogo, profundidade: self.andar() };
        for item in fabrica.espolio(alvo.especie, self.estado.mundo().sorte()) {
            self.estado.andar.objetos.deixar(alvo.pos, item);
        }
    }

    /// Dá experiência ao herói, que sobe de nível se ela basta.
    pub fn dar_xp(&mut self, xp: i32) {
        let heroi = &mut self.estado.progresso.heroi;
        heroi.xp = heroi.xp.saturating_add(xp.max(0)).min(MAIOR_NUMERO);
        while heroi.subir_de_nivel(&mut self.estado.andar.mundo[Id::HEROI]) {
            self.mudancas.eventos.push(Evento::Subiu(heroi.nivel));
            for (tecla, tecnica) in (1..).zip(self.catalogo.tecnicas.iter()) {
                if tecnica.nivel == heroi.nivel {
                    self.mudancas.eventos.push(Evento::Aprendeu { tecla, tecnica });
                }
            }
        }
    }
}
