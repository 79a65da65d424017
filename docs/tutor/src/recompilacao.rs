//! O cargo só recompila um arquivo mais novo que o executável. Uma resposta que volta de uma cópia,
//! de um zip ou de um `recomecar` traz a data antiga, e receberia o veredito da anterior. Por isso o
//! executável leva consigo o texto de que foi feito, e o compara com o que está no disco.

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::SystemTime;

use crate::arnes::recusar;
use crate::catalogo::Exercicio;
use crate::compilacao::compilar;
use crate::{ceder_a_vez, raiz};

/// Com esta variável de ambiente, o executável vale pelo que é, diga o disco o que disser. Se ele
/// confere um programa inteiro, ela traz o caminho desse programa.
pub const AVULSO: &str = "TUTOR_AVULSO";

/// Se o arquivo, ou um dos que ele usa, já não é o que foi compilado, faz um executável novo e o roda no lugar deste.
pub(crate) fn recompilar_se_mudou(
    exercicio: &Exercicio,
    compilados: &[&[u8]],
) -> Result<Option<ExitCode>, Box<dyn Error>> {
    let usadas = exercicio.usadas();
    let arquivos = [exercicio].into_iter().chain(&usadas).map(Exercicio::arquivo);
    let mudou = |(arquivo, compilado): &(PathBuf, &&[u8])| {
        fs::read(raiz().join(arquivo)).ok().as_deref() != Some(**compilado)
    };
    let mudados = Vec::from_iter(arquivos.zip(compilados).filter(mudou));
    if env::var_os(AVULSO).is_some() || mudados.is_empty() {
        return Ok(None);
    }
    mudados.iter().try_for_each(|(arquivo, _)| datar(arquivo))?;
    // O Windows não deixa escrever por cima de um programa aberto, mas deixa mudar o nome dele.
    let este = env::current_exe()?;
    fs::rename(&este, este.with_extension("velho"))?;
    let compilados = compilar(&[(exercicio.capitulo, &exercicio.alvo)])?;
    let novo = match compilados.resultado(&exercicio.alvo)? {
        Ok(novo) => novo,
        Err(erros) => return Ok(Some(recusar(erros))),
    };
    Ok(Some(ceder_a_vez(Command::new(novo).env(AVULSO, "1").args(env::args_os().skip(1)))?))
}

/// Com a data de agora, o cargo nota a mudança em tudo o que usa o arquivo.
pub(crate) fn datar(arquivo: &Path) -> Result<(), String> {
    let aberto = File::options().write(true).open(raiz().join(arquivo));
    (aberto.and_then(|aberto| aberto.set_modified(SystemTime::now())))
        .map_err(|erro| format!("{} mudou, e não aceita uma data nova: {erro}", arquivo.display()))
}
