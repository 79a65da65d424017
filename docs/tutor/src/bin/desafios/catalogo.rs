//! Que desafios existem. A fonte são as pastas de `desafios/casos`, que o leitor não edita.

use std::fs;
use std::path::{Path, PathBuf};

pub use tutor::guia::raiz;

const CAPITULOS: [&str; 5] = [
    "cap12_mapa",
    "cap19_campo_visao",
    "cap34_strategy_command",
    "cap36_maquina_estados",
    "tilemaps_camera",
];

pub struct Exercicio {
    pub capitulo: &'static str,
    /// `desafio_34_1`
    pub alvo: String,
    /// `34.1`
    pub numero: String,
    /// O título e a dificuldade.
    pub titulo: String,
    pub dicas: Vec<String>,
}

impl Exercicio {
    /// `dicas.txt` tem o título e, depois de cada linha `---`, uma dica.
    fn ler(capitulo: &'static str, pasta: &Path) -> Result<Self, String> {
        let alvo = pasta.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let arquivo = pasta.join("dicas.txt");
        let texto = fs::read_to_string(&arquivo)
            .map_err(|erro| format!("{}: {erro}", arquivo.display()))?
            .replace('\r', "");
        let mut partes = texto.split("\n---\n").map(|parte| parte.trim().to_owned());
        let numero = alvo.trim_start_matches("desafio_").replace('_', ".").to_uppercase();
        Ok(Self {
            capitulo,
            alvo,
            numero,
            titulo: partes.next().unwrap_or_default(),
            dicas: partes.collect(),
        })
    }

    /// O arquivo do leitor, a partir da raiz.
    pub fn arquivo(&self) -> PathBuf {
        [self.capitulo, "desafios", &format!("{}.rs", self.alvo)].iter().collect()
    }

    /// O arquivo da nossa solução, segundo a tabela de `solucoes/mod.rs`; sem ela, a pasta.
    pub fn solucao(&self) -> PathBuf {
        let pasta: PathBuf = [self.capitulo, "src", "solucoes"].iter().collect();
        let tabela = fs::read_to_string(raiz().join(&pasta).join("mod.rs")).unwrap_or_default();
        let linha = tabela.split_once(&format!("| {} | [`", self.numero));
        match linha.and_then(|(_, resto)| resto.split_once('`')) {
            Some((modulo, _)) => pasta.join(format!("{modulo}.rs")),
            None => pasta,
        }
    }

    pub fn comando(&self) -> String {
        format!("cargo test -p {} --test {}", self.capitulo, self.alvo)
    }
}

/// Os desafios, na ordem do livro.
pub struct Catalogo(pub Vec<Exercicio>);

impl Catalogo {
    pub fn ler() -> Result<Self, String> {
        let mut todos = Vec::new();
        for capitulo in CAPITULOS {
            let entradas = fs::read_dir(raiz().join(capitulo).join("desafios/casos"))
                .into_iter()
                .flatten()
                .flatten();
            let pastas = entradas
                .filter(|entrada| entrada.file_name().to_string_lossy().starts_with("desafio_"));
            let mut exercicios = pastas
                .map(|pasta| Exercicio::ler(capitulo, &pasta.path()))
                .collect::<Result<Vec<_>, _>>()?;
            exercicios.sort_by_key(|exercicio| (exercicio.numero.len(), exercicio.numero.clone()));
            todos.extend(exercicios);
        }
        Ok(Self(todos))
    }

    /// Aceita `34.1`, `34_1`, `34,1` e `desafio_34_1`.
    pub fn achar(&self, digitado: &str) -> Result<&Exercicio, String> {
        let numero =
            digitado.trim_start_matches("desafio_").replace(['_', ','], ".").to_uppercase();
        self.0.iter().find(|exercicio| exercicio.numero == numero).ok_or_else(|| {
            let numeros: Vec<&str> =
                self.0.iter().map(|exercicio| exercicio.numero.as_str()).collect();
            format!("não há desafio \"{digitado}\". Os que há: {}", numeros.join(" "))
        })
    }
}
