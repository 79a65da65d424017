//! As condições em jogo: começar, durar e acabar.

use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::{Condicao, Entrave, VACILANDO};
use crate::regras::estado::SEM_PRAZO;
use crate::regras::eventos::Evento;

impl Rodada<'_> {
    /// Dá a alguém a condição que tem este nome. Cada vez de jogar do alvo gasta um dos `turnos`.
    /// Se o alvo já tem a condição, fica o prazo maior.
    pub fn afetar(&mut self, alvo: Id, nome: &str, turnos: i32) {
        let Some(condicao) = self.catalogo.condicao(nome) else {
            return self.falta_na_receita(nome, "condicoes");
        };
        if turnos <= 0 || !self.criatura(alvo).esta_vivo() {
            return;
        }
        let ja_tinha = self.tem_condicao(alvo, nome);
        self.estado.andar.objetos.por_condicao(alvo, nome, turnos.min(SEM_PRAZO));
        if ja_tinha {
            return;
        }
        self.contar_condicao(alvo, condicao, true);
        if let Some(comecar) = condicao.ao_comecar {
            self.chamar(condicao.nome, |rodada| comecar(rodada, alvo));
        }
    }

    /// Tira de alguém a condição que tem este nome, e diz se ele a tinha.
    pub fn livrar(&mut self, alvo: Id, nome: &str) -> bool {
        let Some(condicao) = self.catalogo.condicao(nome) else {
            self.falta_na_receita(nome, "condicoes");
            return false;
        };
        if !self.tem_condicao(alvo, nome) {
            return false;
        }
        self.estado.andar.objetos.tirar_condicao(alvo, nome);
        self.contar_condicao(alvo, condicao, false);
        if let Some(acabar) = condicao.ao_acabar {
            self.chamar(condicao.nome, |rodada| acabar(rodada, alvo));
        }
        true
    }

    fn contar_condicao(&mut self, alvo: Id, condicao: &'static Condicao, comecou: bool) {
        if alvo == Id::HEROI {
            return self.contar(Evento::Condicao { quem: None, condicao, comecou });
        }
        // As criaturas vacilam o tempo todo, e o painel já o diz.
        let interessa = condicao.nome != VACILANDO.nome && self.criatura(alvo).esta_vivo();
        if interessa && self.esta_a_vista(alvo) {
            self.contar(Evento::Condicao { quem: Some(self.quem(alvo)), condicao, comecou });
        }
    }

    pub(super) fn condicoes_de(&self, id: Id) -> Vec<&'static Condicao> {
        self.estado.condicoes_de(self.catalogo, id).map(|(condicao, _)| condicao).collect()
    }

    /// Gasta um turno de cada condição, no fim da vez de alguém. A lista `condicoes` é a do começo
    /// da vez: uma condição recém-ganha ainda não se gasta.
    pub(super) fn gastar_condicoes(&mut self, id: Id, condicoes: &[&'static Condicao]) {
        for condicao in condicoes {
            let nome = condicao.nome;
            if let Some(agir) = condicao.a_cada_turno
                && self.ainda_tem(id, nome)
            {
                agir(self, id);
            }
            if self.ainda_tem(id, nome) {
                let restam = self.estado.andar.objetos.gastar_condicao(id, nome);
                if restam == 0 {
                    self.livrar(id, nome);
                }
            }
        }
        self.reagir();
    }

    /// O efeito de uma condição pode matar quem a tem, ou tirar dele as outras.
    fn ainda_tem(&self, id: Id, nome: &str) -> bool {
        self.pode_agir(id) && self.tem_condicao(id, nome)
    }
}

/// O mais forte dos entraves destas condições.
pub fn entrave_de(condicoes: &[&Condicao]) -> Entrave {
    condicoes.iter().map(|condicao| condicao.entrave).max().unwrap_or(Entrave::Nenhum)
}
