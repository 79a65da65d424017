//! Os nomes que a receita conhece.
//!
//! A resposta a `quantos("gazuaa")` é 0, e o erro de digitação passaria em silêncio. Por isso o estado
//! confere cada nome que lhe perguntam, e anota os enganos para o diário contar no fim do turno.

use std::cell::RefCell;

use super::contador::Contador;

/// Não se salva nem se desfaz. Uma pergunta só tem `&self`, e por isso anota em `RefCell`s.
#[derive(Clone, Debug, Default)]
pub struct Nomes {
    pub itens: Vec<&'static str>,
    pub condicoes: Vec<&'static str>,
    pub terrenos: Vec<&'static str>,
    /// Se a receita não lista os contadores, vale qualquer um.
    pub contadores: Vec<&'static str>,
    pub contadores_vistos: RefCell<Vec<Contador>>,
    pub enganos: RefCell<Vec<String>>,
}

impl Nomes {
    /// Anota um engano, se o `nome` não é um dos `conhecidos` desta `lista` da receita.
    pub fn conferir(&self, nome: &str, conhecidos: &[&str], lista: &str) {
        if !conhecidos.contains(&nome) {
            self.anotar(queixa_de_falta(nome, lista));
        }
    }

    pub fn conferir_o_contador(&self, contador: Contador) {
        if !self.contadores.is_empty() {
            self.conferir(contador.nome, &self.contadores, "contadores");
        }
        let mut vistos = self.contadores_vistos.borrow_mut();
        let Some(visto) = vistos.iter().find(|visto| visto.nome == contador.nome) else {
            return vistos.push(contador);
        };
        if visto.declaracao != contador.declaracao {
            self.anotar(format!(
                "há dois contadores chamados \"{}\", em {} e em {}",
                contador.nome, visto.declaracao, contador.declaracao
            ));
        }
    }

    fn anotar(&self, engano: String) {
        let mut enganos = self.enganos.borrow_mut();
        if !enganos.contains(&engano) {
            enganos.push(engano);
        }
    }
}

/// Os nomes são da receita, e não tornam um estado diferente de outro.
impl PartialEq for Nomes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub fn queixa_de_falta(nome: &str, lista: &str) -> String {
    format!("uma regra cita \"{nome}\", que não está em `receita.{lista}`")
}
