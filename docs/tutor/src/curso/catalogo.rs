//! A lista de todos os exercícios, e a busca pelo número que o leitor digita.

use cap12_mapa::texto::sem_acentos;

use super::CURSO;
use super::exercicio::Exercicio;
use crate::projeto::procurar_raiz;

/// Os arquivos do leitor.
pub struct Catalogo {
    /// Os exercícios e as construções, na ordem do curso.
    pub exercicios: Vec<Exercicio>,
}

impl Catalogo {
    /// Lê os títulos e as dicas de todos os exercícios.
    pub fn ler() -> Result<Self, String> {
        procurar_raiz()?;
        let mut exercicios = Vec::new();
        for (capitulo, etapas) in CURSO {
            for etapa in *etapas {
                exercicios.push(Exercicio::ler(capitulo, etapa)?);
            }
        }
        Ok(Self { exercicios })
    }

    /// Aceita `34.1`, `34_1`, `34,1` e `desafio_34_1`; `camera`, `câmera` e `construa_camera`.
    pub fn achar(&self, digitado: &str) -> Result<&Exercicio, String> {
        let numero = sem_acentos(&digitado.to_lowercase());
        let numero = numero.trim_start_matches("desafio_").trim_start_matches("construa_");
        let numero = numero.replace(['_', ','], ".");
        for exercicio in &self.exercicios {
            if exercicio.numero.eq_ignore_ascii_case(&numero) {
                return Ok(exercicio);
            }
        }
        let numeros: Vec<&str> = self.exercicios.iter().map(|exercicio| exercicio.numero).collect();
        Err(format!("não há desafio \"{digitado}\". Os que há: {}", numeros.join(" ")))
    }
}
