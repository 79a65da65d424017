//! Compilar os arquivos do leitor e rodar o que compilou.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::{fs, io};

use tutor::compilacao::compilar;
use tutor::{PEDIDO_DE_CENA, PEDIDO_DE_RELATORIO, Veredito};

use crate::catalogo::Exercicio;

/// O veredito de cada parte de um arquivo ou, se ele não compila, o que o compilador disse.
pub struct Estado(pub Result<Vec<Veredito>, String>);

impl Estado {
    /// Pergunta ao executável de um desafio.
    pub fn pedir(executavel: &Path) -> io::Result<Self> {
        // Um executável que passou, e não foi recompilado, continua passando.
        let (anotacao, versao) = (
            executavel.with_extension("passou"),
            format!("{:?} ", fs::metadata(executavel)?.modified()?),
        );
        let anotado = fs::read_to_string(&anotacao).unwrap_or_default();
        if let Some(Ok(vereditos)) = anotado.strip_prefix(&versao).map(serde_json::from_str) {
            return Ok(Self(Ok(vereditos)));
        }
        let saida = Command::new(executavel).env(PEDIDO_DE_RELATORIO, "1").output()?.stdout;
        let estado = Self(Ok(serde_json::from_slice(&saida)?));
        if estado.esta_resolvido() {
            let _ = fs::write(anotacao, [versao.as_bytes(), &saida].concat());
        }
        Ok(estado)
    }

    pub fn vereditos(&self) -> &[Veredito] {
        self.0.as_deref().unwrap_or_default()
    }

    /// O índice da primeira parte que não passa.
    pub fn pendente(&self) -> Option<usize> {
        self.vereditos().iter().position(|veredito| *veredito != Veredito::Resolvido)
    }

    pub fn esta_resolvido(&self) -> bool {
        self.0.is_ok() && self.pendente().is_none()
    }

    pub fn esta_intacto(&self) -> bool {
        self.0.is_ok() && self.vereditos().iter().all(Veredito::esta_intacto)
    }

    pub fn rotulo(&self) -> String {
        let Ok(vereditos) = &self.0 else { return "não compila".into() };
        let falha = vereditos.iter().position(|um| matches!(um, Veredito::Falhando { .. }));
        let feitos = vereditos.iter().filter(|&um| *um == Veredito::Resolvido).count();
        match (vereditos.as_slice(), falha) {
            _ if self.esta_resolvido() => "resolvido".into(),
            ([Veredito::PorFazer { feitos, total, .. }], _) => {
                format!("por fazer ({feitos} de {total})")
            }
            ([_], _) => "falhando".into(),
            (_, Some(indice)) => format!("falhando no passo {}", indice + 1),
            (_, None) => format!("por fazer ({feitos} de {} passos)", vereditos.len()),
        }
    }
}

/// O estado de cada exercício, na mesma ordem.
pub fn conferir<'a>(
    exercicios: impl IntoIterator<Item = &'a Exercicio>,
) -> io::Result<Vec<Estado>> {
    let alvos: Vec<_> =
        exercicios.into_iter().map(|exercicio| (exercicio.capitulo, &*exercicio.alvo)).collect();
    if alvos.is_empty() {
        return Ok(Vec::new());
    }
    let compilados = compilar(&alvos)?;
    let estado = |(_, alvo): &(_, &str)| match compilados.executavel(alvo) {
        Ok(executavel) => Estado::pedir(&executavel),
        Err(erros) => Ok(Estado(Err(erros))),
    };
    alvos.iter().map(estado).collect()
}

pub fn conferir_um(exercicio: &Exercicio) -> io::Result<Estado> {
    Ok(conferir([exercicio])?.remove(0))
}

/// O comando que abre a cena do exercício, ou a de um passo dele.
pub fn cena(
    exercicio: &Exercicio,
    passo: Option<usize>,
    com_solucao: bool,
) -> Result<Command, Box<dyn Error>> {
    let pedido = match passo {
        Some(passo) => &exercicio.passo(passo)?.numero,
        None => exercicio.numero,
    };
    let alvo = if com_solucao { "solucoes" } else { &exercicio.alvo };
    let executavel = compilar(&[(exercicio.capitulo, alvo)])?.executavel(alvo);
    let mut comando = Command::new(
        executavel
            .map_err(|erros| format!("o desafio {} não compila:\n\n{erros}", exercicio.numero))?,
    );
    comando.env(PEDIDO_DE_CENA, pedido);
    Ok(comando)
}
