//! Onde o projeto está agora. O leitor pode mudar a pasta de lugar, ou copiá-la com o `target/`
//! dentro, e o cargo não recompila nada por isso: nenhum caminho pode ser fixado na compilação.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process};

/// Procura a pasta do workspace a partir do pacote que o cargo está rodando ou, sem o cargo, a
/// partir da pasta atual.
pub fn procurar_raiz() -> Result<&'static Path, &'static str> {
    static RAIZ: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
        if let Some(pacote) = env::var_os("CARGO_MANIFEST_DIR")
            && let Some(raiz) = raiz_acima_de(Path::new(&pacote))
        {
            return Some(raiz);
        }
        raiz_acima_de(&env::current_dir().ok()?)
    });
    RAIZ.as_deref().ok_or("este comando só funciona dentro da pasta do Masmorra ASCII")
}

fn raiz_acima_de(inicio: &Path) -> Option<PathBuf> {
    let raiz = inicio.ancestors().find(|pasta| pasta.join("docs/tutor/Cargo.toml").is_file())?;
    std::path::absolute(raiz).ok()
}

/// A pasta do workspace.
pub fn raiz() -> &'static Path {
    procurar_raiz().unwrap_or_else(|causa| panic!("{causa}"))
}

/// O texto de um arquivo do projeto, com as linhas terminadas em `\n` mesmo num clone feito no
/// Windows.
pub fn ler(caminho: &Path) -> Result<String, String> {
    match fs::read_to_string(raiz().join(caminho)) {
        Ok(texto) => Ok(texto.replace('\r', "")),
        Err(erro) => Err(format!("{}: {erro}", caminho.display())),
    }
}

/// Os arquivos de uma pasta do projeto e das suas subpastas, em ordem. Se o caminho é o de um
/// arquivo, a lista tem só esse arquivo.
pub fn arquivos_em(caminho: &Path) -> Vec<PathBuf> {
    let Ok(entradas) = fs::read_dir(raiz().join(caminho)) else {
        return vec![caminho.into()];
    };
    let mut arquivos = Vec::new();
    for entrada in entradas.flatten() {
        arquivos.extend(arquivos_em(&caminho.join(entrada.file_name())));
    }
    arquivos.sort();
    arquivos
}

/// Escreve um arquivo, criando as pastas que faltam.
pub fn escrever(caminho: &Path, conteudo: impl AsRef<[u8]>) -> Result<(), String> {
    let explicar = |erro| format!("não foi possível escrever {}: {erro}", caminho.display());
    let pasta = caminho.parent().unwrap_or(caminho);
    fs::create_dir_all(pasta).map_err(explicar)?;
    fs::write(caminho, conteudo).map_err(explicar)
}

/// O caminho de uma pasta nova e vazia, dentro de `target/`.
pub fn pasta() -> String {
    static CRIADAS: AtomicUsize = AtomicUsize::new(0);
    let numero = CRIADAS.fetch_add(1, Ordering::Relaxed);
    let nome = format!("rascunhos/{}-{numero}", process::id());
    let pasta = env::current_exe().expect("o teste sabe onde está").with_file_name(nome);
    // Um processo antigo, com o mesmo número, pode ter deixado esta pasta.
    let _ = fs::remove_dir_all(&pasta);
    fs::create_dir_all(&pasta).expect("target/ aceita pastas");
    pasta.to_string_lossy().into_owned()
}

/// O caminho de um arquivo novo, com este conteúdo.
pub fn arquivo(conteudo: impl AsRef<[u8]>) -> String {
    let caminho = format!("{}/mapa.txt", pasta());
    fs::write(&caminho, conteudo).expect("target/ aceita arquivos");
    caminho
}

/// Os executáveis de teste chegam ao arquivo do leitor por um caminho com `../../`, que aparece nas
/// mensagens do Rust. Esta função tira essa volta de todos os caminhos do texto.
pub fn encurtar_caminhos(texto: &str) -> String {
    let mut texto = texto.replace("docs/do_zero/../../", "").replace("docs\\do_zero\\../../", "");
    for volta in ["../../desafio_", "../../construa_"] {
        while let Some(fim) = texto.find(volta) {
            let Some(inicio) = texto[..fim].rfind("casos") else { break };
            texto.replace_range(inicio..fim + "../../".len(), "");
        }
    }
    texto
}
