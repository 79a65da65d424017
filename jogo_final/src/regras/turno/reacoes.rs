//! Como as regras da receita são chamadas.
//!
//! Uma regra nunca é chamada no meio de outra. O que ela faz entra numa fila de [`Fato`]s, que as
//! outras ouvem depois. É também a fila que percebe quando uma corrente de reações não tem fim.

use super::rodada::Rodada;
use crate::regras::catalogo::{Fato, Regra};
use crate::regras::estado::queixa_de_falta;
use crate::regras::eventos::Evento;

/// De quantos elos pode ser uma corrente em que cada fato causa o seguinte.
const MAIOR_CORRENTE: usize = 100;
/// Quantos fatos podem nascer de um único fato, somando todos os elos da corrente.
const MAXIMO_DE_CONSEQUENCIAS: usize = 50_000;

/// Os fatos que as regras ainda não ouviram, e o tamanho da corrente de reações.
#[derive(Default)]
pub struct Fila {
    fatos: Vec<Fato>,
    /// Se a fila já está sendo esvaziada.
    reagindo: bool,
    /// Quantos elos a corrente tem. Os fatos de um elo são os que o elo anterior causou.
    elos: usize,
    /// Quantos fatos já foram ouvidos, em todos os elos.
    ouvidos: usize,
    /// Quantas funções da receita estão rodando, uma dentro da outra.
    profundidade: usize,
    /// Se uma regra foi interrompida. Até o fim do turno, ninguém mais reage a nada.
    interrompida: bool,
}

impl Fila {
    fn passou_do_limite(&self) -> bool {
        self.elos > MAIOR_CORRENTE || self.ouvidos >= MAXIMO_DE_CONSEQUENCIAS
    }
}

impl Rodada<'_> {
    pub(super) fn anotar(&mut self, fato: Fato) {
        self.fila.fatos.push(fato);
    }

    pub(super) fn regras(&self) -> Vec<&'static Regra> {
        self.estado.progresso.heroi.regras(self.catalogo).collect()
    }

    /// Mostra os fatos novos ao terreno e às regras, e depois os que essas reações causam.
    pub(super) fn reagir(&mut self) {
        if self.fila.fatos.is_empty() || self.fila.reagindo || self.fila.profundidade > 0 {
            return;
        }
        let regras = self.regras();
        let eventos_de_antes = self.mudancas.eventos.len();
        self.fila.reagindo = true;
        while !self.fila.fatos.is_empty() {
            self.fila.elos += 1;
            for fato in std::mem::take(&mut self.fila.fatos) {
                self.fila.ouvidos += 1;
                self.mostrar(&fato, &regras);
            }
        }
        if self.fila.passou_do_limite() {
            self.encurtar_o_relato(eventos_de_antes + 3);
        }
        self.fila.reagindo = false;
        self.fila.elos = 0;
        self.fila.ouvidos = 0;
    }

    fn mostrar(&mut self, fato: &Fato, regras: &[&'static Regra]) {
        if let Fato::Entrou { quem, pos } = *fato
            && let Some(terreno) = self.estado.tipo_de_terreno(self.catalogo, pos)
            && let Some(entrar) = terreno.ao_entrar
            && self.quem_esta_em(pos) == Some(quem)
        {
            self.chamar(terreno.nome, |rodada| entrar(rodada, quem, pos));
        }
        for regra in regras {
            if let Some(ouvir) = regra.ao_acontecer {
                self.chamar(regra.nome, |rodada| ouvir(rodada, fato));
            }
        }
    }

    /// De uma corrente sem fim, bastam ao diário os primeiros eventos e a queixa.
    fn encurtar_o_relato(&mut self, primeiros: usize) {
        let eventos = &mut self.mudancas.eventos;
        let mut resto = eventos.split_off(primeiros.min(eventos.len()));
        resto.retain(|evento| matches!(evento, Evento::Defeito(_)));
        eventos.extend(resto);
    }

    /// Chama o código da receita que tem este `nome`, e o interrompe se a corrente não tem fim.
    pub(super) fn chamar(&mut self, nome: &'static str, codigo: impl FnOnce(&mut Self)) {
        if self.acabou() || self.fila.interrompida {
            return;
        }
        if self.fila.profundidade > MAIOR_CORRENTE {
            return self.interromper(nome);
        }
        let pendentes = self.fila.fatos.len();
        self.fila.profundidade += 1;
        codigo(self);
        self.fila.profundidade -= 1;
        if self.fila.passou_do_limite() && self.fila.fatos.len() > pendentes {
            self.interromper(nome);
        }
    }

    fn interromper(&mut self, nome: &'static str) {
        self.fila.interrompida = true;
        self.defeito(format!("\"{nome}\" dispara a si mesma sem parar, e foi interrompida"));
    }

    pub(super) fn vez_das_regras(&mut self) {
        for regra in self.regras() {
            if let Some(agir) = regra.a_cada_turno
                && !self.acabou()
            {
                agir(self);
                self.reagir();
            }
        }
    }

    /// Um engano da receita que só aparece jogando. Vai para o diário, e o jogo continua.
    pub(super) fn defeito(&mut self, queixa: String) {
        let repetido =
            |evento: &Evento| matches!(evento, Evento::Defeito(outra) if *outra == queixa);
        if !self.mudancas.eventos.iter().any(repetido) {
            self.contar(Evento::Defeito(queixa));
        }
    }

    pub(super) fn falta_na_receita(&mut self, nome: impl std::fmt::Display, lista: &str) {
        self.defeito(queixa_de_falta(&nome.to_string(), lista));
    }
}
