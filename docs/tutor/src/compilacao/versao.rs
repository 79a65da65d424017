//! De que texto um executável foi feito.
//!
//! O cargo só recompila um arquivo mais novo que o executável. Uma resposta que volta de uma cópia,
//! de um zip ou de um `recomecar` traz a data antiga, e receberia o veredito da resposta anterior.
//! Por isso o tutor compara os textos, e não só as datas.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use crate::curso::exercicio::{Exercicio, Resposta};
use crate::raiz;

/// A data de um executável, e o texto dos arquivos do leitor de que ele depende.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Versao {
    data_do_executavel: SystemTime,
    fontes: Resposta,
}

impl Versao {
    pub(crate) fn new(executavel: &Path, fontes: Resposta) -> io::Result<Self> {
        let data_do_executavel = fs::metadata(executavel)?.modified()?;
        Ok(Self { data_do_executavel, fontes })
    }

    /// O executável e os arquivos do exercício, como estão agora no disco.
    pub fn no_disco(exercicio: &Exercicio, executavel: &Path) -> io::Result<Self> {
        Self::new(executavel, exercicio.fontes())
    }

    /// A versão de um executável de teste, que leva dentro de si os `textos` de que foi feito.
    pub(crate) fn embutida(
        exercicio: &Exercicio,
        executavel: &Path,
        textos: &[&[u8]],
    ) -> io::Result<Self> {
        let mut fontes = Vec::new();
        for (arquivo, texto) in exercicio.arquivos_conferidos().into_iter().zip(textos) {
            fontes.push((arquivo, String::from_utf8_lossy(texto).replace('\r', "")));
        }
        Self::new(executavel, fontes)
    }

    /// A versão que [`anotar_em`](Self::anotar_em) deixou neste arquivo, se deixou alguma.
    pub fn anotada_em(anotacao: &Path) -> Option<Self> {
        let texto = fs::read_to_string(anotacao).ok()?;
        serde_json::from_str(&texto).ok()
    }

    /// Guarda a versão num arquivo.
    pub fn anotar_em(&self, anotacao: &Path) -> io::Result<()> {
        fs::write(anotacao, serde_json::to_string(self).unwrap_or_default())
    }

    /// Se os arquivos mudaram desde a versão `compilada`, mas o executável continua o mesmo.
    pub(crate) fn mudou_sem_o_cargo_notar(&self, compilada: &Self) -> bool {
        self.data_do_executavel == compilada.data_do_executavel && self.fontes != compilada.fontes
    }

    /// Dá a data de agora aos arquivos que mudaram desde a versão `compilada`. Assim, o cargo
    /// recompila tudo o que usa esses arquivos.
    pub(crate) fn renovar_as_datas(&self, compilada: &Self) -> Result<(), String> {
        for fonte in &self.fontes {
            if compilada.fontes.contains(fonte) {
                continue;
            }
            let (arquivo, _) = fonte;
            if let Err(erro) = renovar_a_data(arquivo) {
                let arquivo = arquivo.display();
                return Err(format!("{arquivo} mudou, e não aceita uma data nova: {erro}"));
            }
        }
        Ok(())
    }
}

fn renovar_a_data(arquivo: &Path) -> io::Result<()> {
    let aberto = File::options().write(true).open(raiz().join(arquivo))?;
    aberto.set_modified(SystemTime::now())
}
