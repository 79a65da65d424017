//! Compilar os arquivos do leitor e rodar o que compilou.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use tutor::catalogo::Exercicio;
use tutor::compilacao::compilar;
use tutor::curso::passos_do_jogo;
use tutor::programa_do_leitor::NOSSO;
use tutor::{AVULSO, NaoCompila, PEDIDO_DE_CENA, PEDIDO_DE_RELATORIO, Relatorio, Veredito};

use crate::caminho;

/// O relatório de um arquivo ou, se ele não compila, o que o compilador disse.
pub struct Estado(pub Result<Relatorio, NaoCompila>);

impl Estado {
    /// Um arquivo que compila, e em que o leitor não escreveu testes.
    pub fn com(vereditos: Vec<Veredito>) -> Self {
        Self(Ok(Relatorio { vereditos, ..Relatorio::default() }))
    }

    /// Pergunta ao executável de um desafio.
    pub fn pedir(executavel: &mut Command) -> io::Result<Self> {
        // Pela saída de erros, o executável explica as esperas e o que o impediu de responder.
        let fim = executavel.env(PEDIDO_DE_RELATORIO, "1").stderr(Stdio::inherit()).output()?;
        let relatorio = serde_json::from_slice(&fim.stdout);
        relatorio.map(Self).map_err(|_| io::Error::other("a conferência não chegou ao fim"))
    }

    /// Como [`pedir`](Self::pedir), mas um arquivo que passou continua passando enquanto nem ele nem
    /// o executável mudam.
    fn lembrar_ou_pedir(exercicio: &Exercicio, executavel: &Path) -> io::Result<Self> {
        let anotacao = executavel.with_extension("passou");
        let data = fs::metadata(executavel)?.modified()?;
        let versao = format!("{data:?} {:?}", exercicio.fontes());
        if fs::read_to_string(&anotacao).is_ok_and(|anotada| anotada == versao) {
            return Ok(Self::com(vec![Veredito::Resolvido; exercicio.partes.len()]));
        }
        let estado = Self::pedir(&mut Command::new(executavel))?;
        if exercicio.eh_programa() && estado.0.is_ok() {
            let passo = estado.passo_do_jogo().unwrap_or(0);
            let _ = fs::write(anotacao_do_passo(), passo.to_string());
        }
        if estado.esta_resolvido() && estado.testes_que_falham().is_empty() {
            let _ = fs::write(anotacao, versao);
        }
        Ok(estado)
    }

    pub fn vereditos(&self) -> &[Veredito] {
        self.0.as_ref().map_or(&[], |relatorio| &relatorio.vereditos)
    }

    pub fn testes_que_falham(&self) -> &[String] {
        self.0.as_ref().map_or(&[], |relatorio| &relatorio.testes_que_falham)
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

    /// O índice do passo em que o leitor está: o do erro de compilação, ou o primeiro que não passa.
    pub fn parte_da_vez(&self, exercicio: &Exercicio) -> Option<usize> {
        match &self.0 {
            Ok(_) if exercicio.eh_programa() => self.passo_do_jogo(),
            Ok(_) => self.pendente(),
            Err(_) if exercicio.eh_programa() => ultimo_passo_do_jogo(),
            Err(erros) => exercicio.parte_do_erro(erros.primeiro()),
        }
    }

    fn passo_do_jogo(&self) -> Option<usize> {
        let passos = passos_do_jogo();
        let do_passo = |passo: &usize| Self::com(vec![self.vereditos()[passo - 1].clone()]);
        let posicao = caminho::da_vez(&Vec::from_iter(passos.iter().map(do_passo)))?;
        Some(passos[posicao] - 1)
    }

    #[cfg(test)]
    pub fn quebrado() -> Self {
        let trecho = serde_json::json!({ "is_primary": true, "line_start": 1 });
        let erro = tutor::ErroDeCompilacao::ler(&serde_json::json!({ "spans": [trecho] }));
        Self(Err(erro.unwrap().into()))
    }

    pub fn rotulo(&self) -> String {
        let vereditos = self.vereditos();
        let falha = vereditos.iter().position(|um| matches!(um, Veredito::Falhando { .. }));
        let feitos = vereditos.iter().filter(|&um| *um == Veredito::Resolvido).count();
        match (vereditos, falha) {
            _ if self.0.is_err() => "não compila".into(),
            _ if self.esta_resolvido() && self.testes_que_falham().is_empty() => "resolvido".into(),
            _ if self.esta_resolvido() => "resolvido, mas um teste seu falha".into(),
            _ if self.esta_intacto() => "por fazer".into(),
            ([Veredito::PorFazer { feitos, total, .. }], _) => {
                format!("por fazer ({feitos} de {total})")
            }
            ([_], _) => "falhando".into(),
            (_, Some(indice)) => format!("falhando no passo {}", indice + 1),
            (_, None) => format!("por fazer ({feitos} de {} passos)", vereditos.len()),
        }
    }
}

/// Um jogo que não compila não diz em que passo está. Por isso, o último fica anotado em `target/`.
fn anotacao_do_passo() -> PathBuf {
    env::current_exe().unwrap_or_default().with_file_name("jogo.passo")
}

fn ultimo_passo_do_jogo() -> Option<usize> {
    let indice = fs::read_to_string(anotacao_do_passo()).ok()?.parse().ok()?;
    (indice < passos_do_jogo().len()).then_some(indice)
}

/// O estado de cada exercício, na mesma ordem.
pub fn conferir<'a>(
    exercicios: impl IntoIterator<Item = &'a Exercicio>,
) -> io::Result<Vec<Estado>> {
    let exercicios = Vec::from_iter(exercicios);
    if exercicios.is_empty() {
        return Ok(Vec::new());
    }
    let alvos = exercicios.iter().map(|exercicio| (exercicio.capitulo, &*exercicio.alvo));
    let compilados = compilar(&Vec::from_iter(alvos))?;
    let estado = |exercicio: &Exercicio| match compilados.resultado(&exercicio.alvo)? {
        Ok(executavel) => Estado::lembrar_ou_pedir(exercicio, &executavel),
        Err(erros) => Ok(Estado(Err(erros))),
    };
    exercicios.into_iter().map(estado).collect()
}

/// Como [`conferir`], mas um arquivo em que ninguém mexeu está por fazer, e nem é compilado.
pub fn conferir_os_mexidos<'a>(
    exercicios: impl IntoIterator<Item = &'a Exercicio>,
) -> io::Result<Vec<Estado>> {
    let todos = Vec::from_iter(exercicios.into_iter().map(|um| (um, um.foi_mexido())));
    let mexidos = todos.iter().filter(|(_, mexido)| *mexido).map(|&(exercicio, _)| exercicio);
    let mut conferidos = conferir(mexidos)?.into_iter();
    let intacta = Veredito::PorFazer { feitos: 0, total: 0, falta: String::new() };
    let estado = |&(exercicio, mexido): &(&Exercicio, bool)| {
        let conferido = if mexido { conferidos.next() } else { None };
        conferido.unwrap_or(Estado::com(vec![intacta.clone(); exercicio.partes.len()]))
    };
    Ok(todos.iter().map(estado).collect())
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
    let alvo = if com_solucao && !exercicio.eh_programa() { "solucoes" } else { &exercicio.alvo };
    let executavel = compilar(&[(exercicio.capitulo, alvo)])?.resultado(alvo)?;
    let mut comando = Command::new(
        executavel
            .map_err(|erros| format!("o desafio {} não compila:\n\n{erros}", exercicio.numero))?,
    );
    comando.env(PEDIDO_DE_CENA, pedido);
    if com_solucao {
        comando.env(AVULSO, NOSSO);
    }
    Ok(comando)
}
