//! Uma pasta na memória: lida do disco, escrita nele, ou posta num zip.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use ignore::WalkBuilder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::Resultado;

/// O conteúdo de cada arquivo, pelo caminho, que usa `/` em qualquer sistema.
pub type Arquivos = BTreeMap<String, Vec<u8>>;

/// O que os programas geram. Fica de fora mesmo de um jogo que perdeu o seu `.gitignore`.
const GERADOS: [&str; 3] = ["target", "publicado", "node_modules"];
/// Os outros nomes que começam com ponto costumam ser só deste computador, como o `.env`.
const OCULTOS_QUE_SAO_CODIGO: [&str; 6] =
    [".cargo", ".ci", ".github", ".gitignore", ".gitattributes", ".rustfmt.toml"];

/// O código-fonte que há numa pasta.
pub struct Fonte {
    pub arquivos: Arquivos,
    /// Os arquivos e as pastas que estão lá, e não são código-fonte.
    pub de_fora: BTreeSet<String>,
}

impl Fonte {
    /// Lê o que o git guardaria, mesmo que a pasta não seja um repositório. Nenhum link é seguido.
    pub fn ler(pasta: &Path) -> Resultado<Self> {
        let mut busca = WalkBuilder::new(pasta);
        busca.require_git(false).hidden(false).follow_links(false);
        busca.filter_entry(|entrada| {
            !entrada.path_is_symlink() && pode_ser_codigo(&entrada.file_name().to_string_lossy())
        });

        let mut fonte = Self { arquivos: Arquivos::new(), de_fora: BTreeSet::new() };
        for entrada in busca.build() {
            let caminho = entrada?.into_path();
            let nome = nome_em(pasta, &caminho)?;
            // Tudo o que há numa pasta está de fora, até que a busca passe por ele.
            fonte.de_fora.remove(&nome);
            if caminho.is_dir() {
                for dentro in fs::read_dir(&caminho)? {
                    fonte.de_fora.insert(nome_em(pasta, &dentro?.path())?);
                }
            } else if caminho.is_file() {
                fonte.arquivos.insert(nome, fs::read(&caminho)?);
            }
        }
        Ok(fonte)
    }

    /// Os arquivos, como se estivessem dentro desta pasta.
    pub fn em(self, pasta: &str) -> Arquivos {
        self.arquivos.into_iter().map(|(nome, bytes)| (format!("{pasta}/{nome}"), bytes)).collect()
    }
}

fn pode_ser_codigo(nome: &str) -> bool {
    if nome.starts_with('.') {
        return OCULTOS_QUE_SAO_CODIGO.contains(&nome);
    }
    !GERADOS.contains(&nome)
}

fn nome_em(pasta: &Path, caminho: &Path) -> Resultado<String> {
    Ok(caminho.strip_prefix(pasta)?.to_string_lossy().replace('\\', "/"))
}

/// Deixa a pasta com estes arquivos. Os que não mudaram ficam como estão, e o cargo não os recompila.
pub fn espelhar(arquivos: &Arquivos, pasta: &Path) -> Resultado {
    fs::create_dir_all(pasta)?;
    for entrada in WalkBuilder::new(pasta).standard_filters(false).build() {
        let caminho = entrada?.into_path();
        if caminho.is_file() && !arquivos.contains_key(&nome_em(pasta, &caminho)?) {
            fs::remove_file(caminho)?;
        }
    }
    for (nome, bytes) in arquivos {
        let caminho = pasta.join(nome);
        if fs::read(&caminho).ok().as_ref() != Some(bytes) {
            fs::create_dir_all(caminho.parent().unwrap_or(pasta))?;
            fs::write(caminho, bytes)?;
        }
    }
    Ok(())
}

pub fn zipar(arquivos: &Arquivos, destino: &Path) -> Resultado {
    let mut zip = ZipWriter::new(File::create(destino)?);
    for (nome, bytes) in arquivos {
        zip.start_file(nome, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    zip.finish()?;
    Ok(())
}

#[cfg(all(test, unix))]
mod testes {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn o_que_o_git_ignora_os_ocultos_e_os_links_ficam_de_fora() {
        let pasta = tempfile::tempdir().unwrap();
        let nomes = "jogo/src/main.rs jogo/src/senha.txt jogo/.env jogo/target/x fotos/eu.jpg";
        let mut arquivos = Arquivos::from_iter(nomes.split(' ').map(|nome| (nome.into(), vec![])));
        arquivos.insert("jogo/.gitignore".into(), "senha.*\r\n".into());
        espelhar(&arquivos, pasta.path()).unwrap();
        let jogo = pasta.path().join("jogo");
        symlink("../fotos", jogo.join("fotos")).unwrap();
        symlink("../fotos/eu.jpg", jogo.join("eu.jpg")).unwrap();

        let fonte = Fonte::ler(&jogo).unwrap();
        assert_eq!(Vec::from_iter(fonte.arquivos.keys()), [".gitignore", "src/main.rs"]);
        let de_fora = [".env", "eu.jpg", "fotos", "src/senha.txt", "target"];
        assert_eq!(Vec::from_iter(fonte.de_fora), de_fora);
    }
}
