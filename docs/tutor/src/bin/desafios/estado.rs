//! Como está um arquivo do leitor, segundo a última conferência.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs, io};

use tutor::curso::exercicio::Exercicio;
use tutor::curso::passos_do_jogo;
use tutor::{NaoCompila, Relatorio, Veredito};

use crate::caminho;

#[derive(Clone)]
pub struct Estado {
    /// O relatório do arquivo ou, se ele não compila, o que o compilador disse.
    pub relatorio: Result<Relatorio, NaoCompila>,
}

impl Estado {
    /// Um arquivo que compila, e em que o leitor não escreveu testes.
    pub fn com(vereditos: Vec<Veredito>) -> Self {
        Self { relatorio: Ok(Relatorio { vereditos, ..Relatorio::default() }) }
    }

    /// Pergunta ao executável de um desafio.
    pub fn pedir(executavel: &mut Command) -> io::Result<Self> {
        Ok(Self { relatorio: Relatorio::pedir(executavel)? })
    }

    pub fn vereditos(&self) -> &[Veredito] {
        match &self.relatorio {
            Ok(relatorio) => &relatorio.vereditos,
            Err(_) => &[],
        }
    }

    pub fn testes_que_falham(&self) -> &[String] {
        match &self.relatorio {
            Ok(relatorio) => &relatorio.testes_que_falham,
            Err(_) => &[],
        }
    }

    /// O índice da primeira parte que não passa.
    pub fn pendente(&self) -> Option<usize> {
        self.vereditos().iter().position(|veredito| *veredito != Veredito::Resolvido)
    }

    pub fn esta_resolvido(&self) -> bool {
        self.relatorio.is_ok() && self.pendente().is_none()
    }

    pub fn esta_intacto(&self) -> bool {
        self.relatorio.is_ok() && self.vereditos().iter().all(Veredito::esta_intacto)
    }

    /// O índice do passo em que o leitor está: o do erro de compilação, ou o primeiro que não passa.
    pub fn parte_da_vez(&self, exercicio: &Exercicio) -> Option<usize> {
        match &self.relatorio {
            Ok(_) if exercicio.eh_programa() => self.passo_do_jogo(),
            Ok(_) => self.pendente(),
            Err(_) if exercicio.eh_programa() => ultimo_passo_do_jogo(),
            Err(erros) => exercicio.parte_do_erro(erros.primeiro()),
        }
    }

    fn passo_do_jogo(&self) -> Option<usize> {
        let passos = passos_do_jogo();
        let mut estados = Vec::new();
        for passo in &passos {
            estados.push(Self::com(vec![self.vereditos()[passo - 1].clone()]));
        }
        let posicao = caminho::da_vez(&estados)?;
        Some(passos[posicao] - 1)
    }

    /// Guarda o passo em que o jogo está, para quando o jogo deixar de compilar.
    pub fn anotar_o_passo_do_jogo(&self) {
        let passo = self.passo_do_jogo().unwrap_or(0);
        let _ = fs::write(anotacao_do_passo(), passo.to_string());
    }

    #[cfg(test)]
    pub fn quebrado() -> Self {
        let trecho = serde_json::json!({ "is_primary": true, "line_start": 1 });
        let erro = tutor::ErroDeCompilacao::ler(&serde_json::json!({ "spans": [trecho] }));
        Self { relatorio: Err(erro.unwrap().into()) }
    }

    pub fn rotulo(&self) -> String {
        if self.relatorio.is_err() {
            return "não compila".into();
        }
        if self.esta_resolvido() && self.testes_que_falham().is_empty() {
            return "resolvido".into();
        }
        if self.esta_resolvido() {
            return "resolvido, mas um teste seu falha".into();
        }
        if self.esta_intacto() {
            return "por fazer".into();
        }
        match self.vereditos() {
            [Veredito::PorFazer { feitos, total, .. }] => {
                format!("por fazer ({feitos} de {total})")
            }
            [_] => "falhando".into(),
            passos => rotulo_da_construcao(passos),
        }
    }
}

fn rotulo_da_construcao(passos: &[Veredito]) -> String {
    let mut feitos = 0;
    for (indice, veredito) in passos.iter().enumerate() {
        match veredito {
            Veredito::Falhando { .. } => return format!("falhando no passo {}", indice + 1),
            Veredito::Resolvido => feitos += 1,
            Veredito::PorFazer { .. } => {}
        }
    }
    format!("por fazer ({feitos} de {} passos)", passos.len())
}

/// Um jogo que não compila não diz em que passo está. Por isso, o último fica anotado em `target/`.
fn anotacao_do_passo() -> PathBuf {
    env::current_exe().unwrap_or_default().with_file_name("jogo.passo")
}

fn ultimo_passo_do_jogo() -> Option<usize> {
    let indice = fs::read_to_string(anotacao_do_passo()).ok()?.parse().ok()?;
    if indice < passos_do_jogo().len() { Some(indice) } else { None }
}
