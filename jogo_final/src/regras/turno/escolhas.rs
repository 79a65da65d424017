//! Perguntar ao jogador, e atender à resposta.
//!
//! Uma regra não pode parar no meio do turno para esperar uma tecla. Por isso a pergunta fica guardada
//! no estado, e a resposta chega no turno seguinte, como qualquer outra ordem.

use cap12_mapa::Pos;

use super::rodada::Rodada;
use crate::regras::estado::{Opcao, Pergunta};
use crate::regras::eventos::Evento;
use crate::regras::ordem::Recusa;

impl Rodada<'_> {
    /// Mostra estas opções ao jogador, no fim do turno. A resposta vai para a [`Escolha`](crate::motor::Escolha)
    /// que tem este nome, junto com `pos`. Se ele dá outra ordem, a pergunta some.
    pub fn perguntar(&mut self, escolha: &str, pos: Pos, opcoes: Vec<Opcao>) {
        if self.catalogo.escolha(escolha).is_none() {
            return self.falta_na_receita(escolha, "escolhas");
        }
        if opcoes.is_empty() {
            return self.defeito(format!("a pergunta \"{escolha}\" não tem nenhuma opção"));
        }
        self.estado.andar.objetos.pergunta =
            Some(Pergunta { escolha: escolha.into(), pos, opcoes });
        self.contar(Evento::Perguntou);
    }

    /// `recente` é a pergunta que uma regra fez no turno anterior. Se não há uma, a resposta vai para
    /// o altar em que o herói está.
    pub(super) fn responder(
        &mut self,
        recente: Option<Pergunta>,
        indice: usize,
    ) -> Result<(), Recusa> {
        let aqui = self.heroi().pos();
        let pergunta = match recente {
            Some(pergunta) => pergunta,
            None => {
                let altar = &mut self.estado.andar.objetos.altar;
                altar.take_if(|altar| altar.pos == aqui).ok_or(Recusa::SemPergunta)?
            }
        };
        let opcao = pergunta.opcoes.get(indice).ok_or(Recusa::NaoTem)?;
        let escolha = self.catalogo.escolha(&pergunta.escolha).ok_or(Recusa::SemPergunta)?;
        (escolha.ao_escolher)(self, &opcao.nome, pergunta.pos)
    }

    /// Dá ao herói a relíquia que tem este nome, se ele ainda não a leva.
    pub fn dar_reliquia(&mut self, nome: &str) {
        let Some(reliquia) = self.catalogo.reliquia(nome) else {
            return self.falta_na_receita(nome, "reliquias");
        };
        let reliquias = &mut self.estado.progresso.heroi.reliquias;
        if !reliquias.iter().any(|uma| uma == nome) {
            reliquias.push(nome.into());
            self.contar(Evento::GanhouReliquia(reliquia));
        }
    }
}
