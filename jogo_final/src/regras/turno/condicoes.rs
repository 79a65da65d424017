//! As condições em jogo: começar, durar e acabar.

use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::{Condicao, Entrave, VACILANDO};
use crate::regras::estado::{EmCurso, MAIOR_NUMERO};
use crate::regras::eventos::Evento;

impl Rodada<'_> {
    /// Dá a alguém a condição que tem este nome, por tantas das vezes dele. Se ele já a tem, fica o
    /// prazo maior.
    pub fn afetar(&mut self, alvo: Id, nome: &str, turnos: i32) {
        let Some(condicao) = self.catalogo.condicao(nome) else {
            return self.falta_na_receita(nome, "condicoes");
        };
        if turnos <= 0 || !self.criatura(alvo).esta_vivo() {
            return;
        }
        let (turnos, em_curso) =
            (turnos.min(MAIOR_NUMERO), &mut self.estado.andar.objetos.em_curso);
        if let Some(antiga) = em_curso.iter_mut().find(|uma| uma.quem == alvo && uma.nome == nome) {
            antiga.turnos = antiga.turnos.max(turnos);
            return;
        }
        em_curso.push(EmCurso { quem: alvo, nome: nome.into(), turnos });
        self.contar_condicao(alvo, condicao, true);
        condicao
            .ao_comecar
            .inspect(|&comecar| self.chamar(condicao.nome, |rodada| comecar(rodada, alvo)));
    }

    /// Tira de alguém a condição que tem este nome, e diz se ele a tinha.
    pub fn livrar(&mut self, alvo: Id, nome: &str) -> bool {
        let Some(condicao) = self.catalogo.condicao(nome) else {
            self.falta_na_receita(nome, "condicoes");
            return false;
        };
        let tinha = self.condicao(alvo, nome) > 0;
        if tinha {
            self.estado.andar.objetos.em_curso.retain(|uma| uma.quem != alvo || uma.nome != nome);
            self.contar_condicao(alvo, condicao, false);
            condicao
                .ao_acabar
                .inspect(|&acabar| self.chamar(condicao.nome, |rodada| acabar(rodada, alvo)));
        }
        tinha
    }

    /// As criaturas vacilam o tempo todo, e o painel já o diz.
    fn contar_condicao(&mut self, alvo: Id, condicao: &'static Condicao, comecou: bool) {
        let quem = (alvo != Id::HEROI).then(|| self.quem(alvo));
        if quem.is_none() || (condicao.nome != VACILANDO.nome && self.esta_a_vista(alvo)) {
            self.contar(Evento::Condicao { quem, condicao, comecou });
        }
    }

    pub(super) fn condicoes_de(&self, id: Id) -> Vec<&'static Condicao> {
        self.estado.condicoes_de(self.catalogo, id).map(|(condicao, _)| condicao).collect()
    }

    /// O fim da vez de alguém. Só contam as `condicoes` que ele tinha ao começá-la.
    pub(super) fn gastar_condicoes(&mut self, id: Id, condicoes: &[&'static Condicao]) {
        for condicao in condicoes {
            let vale =
                |rodada: &Self| rodada.pode_agir(id) && rodada.condicao(id, condicao.nome) > 0;
            if let Some(agir) = condicao.a_cada_turno.filter(|_| vale(self)) {
                agir(self, id);
            }
            if !vale(self) {
                continue;
            }
            let mut em_curso = self.estado.andar.objetos.em_curso.iter_mut();
            match em_curso.find(|uma| uma.quem == id && uma.nome == condicao.nome) {
                Some(EmCurso { turnos: turnos @ 2.., .. }) => *turnos -= 1,
                _ => _ = self.livrar(id, condicao.nome),
            }
        }
        self.reagir();
    }
}

/// O pior que estas condições fazem.
pub fn entrave_de(condicoes: &[&Condicao]) -> Entrave {
    condicoes.iter().map(|condicao| condicao.entrave).max().unwrap_or(Entrave::Nenhum)
}
