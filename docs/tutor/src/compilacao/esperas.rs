//! Quando o cargo demora, o leitor fica sabendo por quê.

use std::collections::BTreeSet;

use cap12_mapa::cli;

/// Lembra quais esperas já foram explicadas, para explicar cada uma só uma vez.
#[derive(Default)]
pub struct Esperas {
    explicadas: BTreeSet<&'static str>,
    crates_compilados: usize,
}

impl Esperas {
    /// Conferir uma resposta compila um crate ou dois. Com mais que isto, a espera é longa.
    const POUCOS_CRATES: usize = 3;

    /// Se esta linha do cargo anuncia uma espera, explica-a ao leitor. Devolve `false` se a linha
    /// trata de outro assunto.
    pub fn explicar(&mut self, linha: &str) -> bool {
        let explicacao = match linha.split_whitespace().next() {
            // A trava das bibliotecas baixadas só dura um instante.
            Some("Blocking") if linha.contains("package cache") => return true,
            Some("Blocking") => {
                "Esperando outro cargo acabar. Costuma ser o do editor, que confere o código a cada \
                 vez que você salva."
            }
            Some("Updating" | "Downloading" | "Downloaded") => "Baixando as bibliotecas.",
            Some("Compiling") => {
                self.crates_compilados += 1;
                if self.crates_compilados <= Self::POUCOS_CRATES {
                    return true;
                }
                "Compilando as bibliotecas. Só a primeira vez demora."
            }
            _ => return false,
        };
        if self.explicadas.insert(explicacao) {
            cli::avisar(explicacao);
        }
        true
    }
}

#[cfg(test)]
mod testes {
    use super::*;

    #[test]
    fn a_espera_por_outro_cargo_eh_explicada() {
        let mut esperas = Esperas::default();
        assert!(esperas.explicar("   Compiling tutor v0.1.1"));
        assert!(esperas.explicadas.is_empty());
        assert!(esperas.explicar("    Blocking waiting for file lock on build directory"));
        assert!(esperas.explicadas.first().unwrap().starts_with("Esperando outro cargo"));
        assert!(!esperas.explicar("error: failed to remove file"));
    }
}
