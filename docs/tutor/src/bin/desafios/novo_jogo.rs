//! `cargo desafios novo-jogo PASTA`: um crate pequeno, só do leitor, que usa este projeto como
//! biblioteca. Os arquivos vêm de `docs/tutor/modelo` ou, com `--do-zero`, do jogo que ele escreveu.

use std::error::Error;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use cap12_mapa::texto::sem_acentos;
use tutor::curso::exercicio::Exercicio;
use tutor::curso::minhas::Construcao;
use tutor::programa_do_leitor::PACOTE;
use tutor::{ler, raiz};

use crate::dependencias::dependencias_do_programa;

/// O jogo com que o leitor começa.
#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Modelo {
    /// O nosso jogo, com uma criatura, um item e um andar a mais
    Despensa,
    /// Um jogo inteiro, com regras próprias
    Naufragio,
}

impl Modelo {
    /// Cada arquivo, e o nome que ele ganha no jogo novo. No modelo, o manifesto tem outro nome,
    /// para que o cargo não o tome pelo de um pacote.
    fn arquivos(self) -> Vec<(String, String)> {
        let comuns = [
            ("config.toml", ".cargo/config.toml"),
            ("Cargo.toml.txt", "Cargo.toml"),
            ("gitignore.txt", ".gitignore"),
        ];
        let proprios = match self {
            Self::Despensa => {
                "src/main.rs src/monstro.rs src/item.rs src/andar.rs tests/tela.rs tests/snapshots/tela__comeco.snap"
            }
            Self::Naufragio => {
                "naufragio/main.rs naufragio/mar.rs naufragio/conveses.rs naufragio/itens.rs \
                naufragio/gente.rs naufragio/bichos.rs naufragio/testes.rs"
            }
        };
        let mut arquivos = Vec::new();
        for (arquivo, nome) in comuns {
            arquivos.push((arquivo.into(), nome.into()));
        }
        for arquivo in proprios.split(' ') {
            arquivos.push((arquivo.into(), arquivo.replace("naufragio/", "src/")));
        }
        arquivos
    }
}

/// O título e a pasta de dados, como estão no `main` do modelo.
const NOMES_DO_MODELO: &str = r#""Meu Jogo", "masmorra_meu_jogo""#;
/// O nome do pacote, como está nos manifestos do modelo.
const PACOTE_DO_MODELO: &str = r#"name = "NOME""#;

/// Uma pasta que não tinha nada, e o jogo que vai morar nela.
struct PastaNova {
    caminho: PathBuf,
    titulo: String,
    /// O nome do pacote, e o da pasta em que o jogo salva. Nenhum outro jogo o tem.
    nome: String,
}

impl PastaNova {
    fn em(pasta: &Path) -> Result<Self, Box<dyn Error>> {
        let caminho = path::absolute(pasta)?;
        // `nova/../antiga` só passa a existir quando se cria `nova`, e então já tem conteúdo.
        let mut por_criar = caminho.ancestors().take_while(|acima| !acima.exists());
        if por_criar.any(|acima| acima.ends_with("..")) {
            let pasta = pasta.display();
            return Err(format!("{pasta} volta, com .., de uma pasta que não existe").into());
        }
        let vazia = fs::read_dir(&caminho).is_ok_and(|mut dentro| dentro.next().is_none());
        if caminho.exists() && !vazia {
            let pasta = pasta.display();
            return Err(format!("{pasta} já tem conteúdo; escolha uma pasta nova ou vazia").into());
        }
        let titulo = caminho.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { nome: nome_unico(&titulo), titulo, caminho })
    }

    /// Nunca abre um arquivo que já existe.
    fn criar(&self, nome: impl AsRef<Path>, conteudo: impl AsRef<[u8]>) -> Result<(), String> {
        let arquivo = self.caminho.join(nome);
        let criar = || -> io::Result<()> {
            fs::create_dir_all(arquivo.parent().unwrap_or(&self.caminho))?;
            File::create_new(&arquivo)?.write_all(conteudo.as_ref())
        };
        criar().map_err(|erro| format!("não foi possível criar {}: {erro}", arquivo.display()))
    }

    fn copiar(&self, do_curso: &Path, nome: impl AsRef<Path>) -> Result<(), Box<dyn Error>> {
        Ok(self.criar(nome, fs::read(raiz().join(do_curso))?)?)
    }

    /// Tudo o que o jogo do zero precisa ter em volta, para viver fora do curso.
    fn criar_o_que_fica_fora_do_src(&self, jogo: &Exercicio) -> Result<(), Box<dyn Error>> {
        let usadas = Construcao::usadas_por(jogo);
        let mut minhas = String::from(
            "//! As suas construções. Para usar mais uma, tire o `//` dela.\n#![allow(unused)]\n\n",
        );
        for Construcao { nome, arquivo } in Construcao::todas() {
            self.copiar(&arquivo, format!("minhas/{nome}.rs"))?;
            let comentario = if usadas.contains(&nome) { "" } else { "// " };
            minhas += &format!("{comentario}pub mod {nome};\n");
        }
        self.criar("minhas/lib.rs", minhas)?;

        let modelo = Path::new("docs/tutor/modelo");
        self.copiar(&modelo.join("gitignore.txt"), ".gitignore")?;
        self.copiar(&modelo.join("config.toml"), ".cargo/config.toml")?;
        let manifesto = ler(&modelo.join("do_zero.toml.txt"))? + &dependencias_do_programa()?;
        Ok(self.criar_o_manifesto(&manifesto)?)
    }

    fn criar_o_manifesto(&self, modelo: &str) -> Result<(), String> {
        let com_o_nome = modelo.replacen(PACOTE_DO_MODELO, &format!("name = {:?}", self.nome), 1);
        self.criar("Cargo.toml", com_o_nome)?;
        // Assim o jogo novo usa as mesmas versões das bibliotecas, que já estão baixadas.
        self.criar("Cargo.lock", ler(Path::new("Cargo.lock"))?)
    }
}

/// Muitos leitores chamam o jogo de "meu jogo", e num site como o itch.io todos os jogos salvam no
/// mesmo lugar. Por isso o nome acaba num número sorteado.
pub fn nome_unico(titulo: &str) -> String {
    let mut nome = String::from("jogo_");
    for palavra in sem_acentos(titulo).split(|letra: char| !letra.is_ascii_alphanumeric()) {
        if !palavra.is_empty() && nome.len() + palavra.len() < 30 {
            nome += &format!("{}_", palavra.to_lowercase());
        }
    }
    let sorteado = RandomState::new().hash_one(titulo) as u32;
    format!("{nome}{sorteado:08x}")
}

/// Um manifesto do modelo, com o caminho deste projeto no lugar de `PROJETO`.
fn com_o_projeto(manifesto: &str) -> Result<String, serde_json::Error> {
    // Uma string de JSON, sem as aspas, é também o miolo de uma string de TOML.
    let projeto = serde_json::to_string(&raiz().to_string_lossy())?;
    Ok(manifesto.replace("PROJETO", &projeto[1..projeto.len() - 1]))
}

pub fn criar(pasta: &Path, modelo: Modelo) -> Result<String, Box<dyn Error>> {
    let nova = PastaNova::em(pasta)?;
    let nomes = format!("{:?}, {:?}", nova.titulo, nova.nome);
    for (arquivo, nome) in modelo.arquivos() {
        let texto = ler(&Path::new("docs/tutor/modelo").join(arquivo))?;
        match nome.as_str() {
            "Cargo.toml" => nova.criar_o_manifesto(&com_o_projeto(&texto)?)?,
            _ => nova.criar(nome, texto.replace(NOMES_DO_MODELO, &nomes))?,
        }
    }
    Ok(format!(
        "O seu jogo está em {}. Nessa pasta:\n  cargo run     joga\n  cargo test    confere\n\
         Comece por src/main.rs. As receitas estão em {}\n",
        pasta.display(),
        raiz().join("docs/guia/seu_jogo.md").display()
    ))
}

/// Copia para a pasta o jogo que o leitor escreveu do zero, com as construções dele.
pub fn levar(jogo: &Exercicio, pasta: &Path) -> Result<String, Box<dyn Error>> {
    let nova = PastaNova::em(pasta)?;
    exigir_comecado(jogo)?;
    for arquivo in jogo.arquivos() {
        nova.copiar(&arquivo, Path::new("src").join(arquivo.strip_prefix(jogo.lugar())?))?;
    }
    nova.criar_o_que_fica_fora_do_src(jogo)?;
    Ok(format!(
        "Uma cópia do seu jogo está em {pasta}, com as suas construções em minhas/.\n  \
         Para jogar, rode lá:     cargo run\n  \
         Para publicar, rode aqui: cargo desafios publicar \"{pasta}\"\n",
        pasta = pasta.display()
    ))
}

pub fn exigir_comecado(jogo: &Exercicio) -> Result<(), String> {
    if !jogo.foi_mexido() {
        return Err(format!("o seu main ainda está vazio; comece por {}", jogo.licao(0).display()));
    }
    Ok(())
}

/// Cria na pasta o crate do jogo do leitor, mas sem o `src/`.
pub fn criar_sem_o_src(jogo: &Exercicio, pasta: &Path) -> Result<(), Box<dyn Error>> {
    let mut nova = PastaNova::em(pasta)?;
    nova.nome = PACOTE.into();
    nova.criar_o_que_fica_fora_do_src(jogo)
}

#[cfg(test)]
mod testes {
    use super::*;

    #[test]
    fn nenhum_caminho_leva_a_escrever_num_jogo_que_ja_existe() {
        let pasta = PathBuf::from(tutor::pasta());
        tutor::escrever(&pasta.join("meu/src/main.rs"), "o meu trabalho").unwrap();
        for caminho in ["meu", "meu/.", "meu/src/main.rs", "nova/../meu", "meu/nova/.."] {
            assert!(criar(&pasta.join(caminho), Modelo::Despensa).is_err(), "{caminho}");
        }
        assert_eq!(ler(&pasta.join("meu/src/main.rs")).unwrap(), "o meu trabalho");
        assert!(!pasta.join("nova").exists() && !pasta.join("meu/Cargo.toml").exists());
    }

    #[test]
    fn dois_jogos_com_o_mesmo_titulo_tem_cada_um_o_seu_pacote_e_a_sua_pasta_de_dados() {
        let nomes = [Modelo::Despensa, Modelo::Naufragio].map(|modelo| {
            let pasta = Path::new(&tutor::pasta()).join("Meu Jôgo!");
            criar(&pasta, modelo).unwrap();
            let manifesto = ler(&pasta.join("Cargo.toml")).unwrap();
            let nome = manifesto.split('"').nth(1).unwrap().to_owned();
            assert!(nome.starts_with("jogo_meu_jogo_"), "{nome}");
            assert!(ler(&pasta.join("src/main.rs")).unwrap().contains(&nome));
            nome
        });
        assert_ne!(nomes[0], nomes[1]);
    }

    #[test]
    fn o_titulo_fica_como_foi_digitado_mesmo_com_palavras_do_modelo() {
        for titulo in ["PROJETO FINAL", "masmorra_meu_jogo", "Meu Jogo"] {
            let pasta = Path::new(&tutor::pasta()).join(titulo);
            criar(&pasta, Modelo::Despensa).unwrap();
            let principal = ler(&pasta.join("src/main.rs")).unwrap();
            assert!(principal.contains(&format!("new({titulo:?}, \"jogo_")), "{principal}");
        }
    }
}
