//! Como as regras da receita são chamadas.
//!
//! Uma regra nunca é chamada no meio de outra. O que ela faz entra numa fila de [`Fato`]s, que as
//! outras ouvem depois. É também a fila que percebe quando uma corrente de reações não tem fim.

use super::rodada::Rodada;
use crate::regras::catalogo::{Fato, Regra};
use crate::regras::eventos::Evento;

/// De quantos elos pode ser uma corrente em que cada fato causa o seguinte.
const MAIOR_CORRENTE: usize = 100;
/// Quantos fatos um só pode causar, contando os que esses causam.
const MAXIMO_DE_CONSEQUENCIAS: usize = 50_000;

/// Os fatos que as regras ainda não ouviram, e por que elo da corrente se vai.
#[derive(Default)]
pub struct Fila {
    fatos: Vec<Fato>,
    elo: usize,
    /// A regra que foi interrompida. Até o fim do turno, ninguém mais reage a nada.
    culpada: Option<&'static str>,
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
        if self.fila.fatos.is_empty() || self.fila.elo > 0 {
            return;
        }
        let (regras, contados, mut ouvidos) = (self.regras(), self.saldo.eventos.len(), 0);
        while !self.fila.fatos.is_empty() {
            self.fila.elo += 1;
            for fato in std::mem::take(&mut self.fila.fatos) {
                ouvidos += 1;
                if ouvidos == MAXIMO_DE_CONSEQUENCIAS {
                    self.fila.elo = MAIOR_CORRENTE + 1;
                }
                if let Fato::Entrou { quem, pos } = fato
                    && let Some(terreno) = self.estado.tipo_de_terreno(self.catalogo, pos)
                    && let Some(entrar) = terreno.ao_entrar
                    && self.quem_esta_em(pos) == Some(quem)
                {
                    self.chamar(terreno.nome, |rodada| entrar(rodada, quem, pos));
                }
                for regra in &regras {
                    if let Some(ouvir) = regra.ao_acontecer {
                        self.chamar(regra.nome, |rodada| ouvir(rodada, &fato));
                    }
                }
            }
        }
        // De uma corrente sem fim, basta ao diário o começo e a queixa.
        if self.fila.elo > MAIOR_CORRENTE {
            let excesso = self.saldo.eventos.split_off(self.saldo.eventos.len().min(contados + 3));
            self.saldo
                .eventos
                .extend(excesso.into_iter().filter(|um| matches!(um, Evento::Defeito(_))));
        }
        self.fila.elo = 0;
    }

    /// Chama o código da receita que tem este `nome`, como mais um elo da corrente.
    pub(super) fn chamar(&mut self, nome: &'static str, codigo: impl FnOnce(&mut Self)) {
        if self.acabou() || self.fila.culpada.is_some() {
            return;
        }
        if self.fila.elo > 2 * MAIOR_CORRENTE {
            return self.interromper(nome);
        }
        let pendentes = self.fila.fatos.len();
        self.fila.elo += 1;
        codigo(self);
        self.fila.elo -= 1;
        if self.fila.elo > MAIOR_CORRENTE && self.fila.fatos.len() > pendentes {
            self.interromper(nome);
        }
    }

    fn interromper(&mut self, nome: &'static str) {
        self.fila.culpada = Some(nome);
        self.defeito(format!("\"{nome}\" dispara a si mesma sem parar, e foi interrompida"));
    }

    pub(super) fn vez_das_regras(&mut self) {
        for regra in self.regras() {
            if let Some(agir) = regra.a_cada_turno.filter(|_| !self.acabou()) {
                agir(self);
                self.reagir();
            }
        }
    }

    /// Um engano da receita que só aparece jogando. Vai para o diário, e o jogo continua.
    pub(super) fn defeito(&mut self, queixa: String) {
        let repetido =
            |evento: &Evento| matches!(evento, Evento::Defeito(outra) if *outra == queixa);
        if !self.saldo.eventos.iter().any(repetido) {
            self.contar(Evento::Defeito(queixa));
        }
    }

    pub(super) fn falta_na_receita(&mut self, nome: impl std::fmt::Display, lista: &str) {
        self.defeito(format!("uma regra cita \"{nome}\", que não está em `receita.{lista}`"));
    }
}
