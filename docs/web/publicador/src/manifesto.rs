//! O `Cargo.toml` do leitor aponta para o curso no computador dele. Aqui ele ganha duas cópias: uma
//! que leva o curso junto, e outra que compila para o navegador.

use std::fs;
use std::path::Path;

use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, table, value};

use crate::Resultado;
use crate::arquivos::{Arquivos, Fonte};

/// Os crates do curso de que um jogo precisa.
const MOTOR: [&str; 6] = [
    "cap12_mapa",
    "cap19_campo_visao",
    "cap34_strategy_command",
    "cap36_maquina_estados",
    "tilemaps_camera",
    "jogo_final",
];

#[derive(Clone)]
pub struct Manifesto(DocumentMut);

fn ler(pasta: &Path) -> Resultado<DocumentMut> {
    let caminho = pasta.join("Cargo.toml");
    let erro = |causa: String| format!("{}: {causa}", caminho.display());
    let texto = fs::read_to_string(&caminho).map_err(|causa| erro(causa.to_string()))?;
    Ok(texto.parse::<DocumentMut>().map_err(|causa| erro(causa.to_string()))?)
}

impl Manifesto {
    /// O manifesto de um jogo feito com uma `Receita` deste `curso`, e que não depende de mais nada
    /// deste computador.
    pub fn do_jogo(pasta: &Path, curso: &Path) -> Resultado<Self> {
        let mut manifesto = Self(ler(pasta)?);
        let mut usa_receita = false;
        for (nome, caminho) in manifesto.caminhos() {
            let caminho = Path::new(caminho.as_str().unwrap_or_default());
            let (dele, nosso) = (pasta.join(caminho).canonicalize().ok(), curso.join(&nome));
            usa_receita |= nome == "jogo_final";
            if MOTOR.contains(&&*nome) && dele != nosso.canonicalize().ok() {
                return Err(format!(
                    "o seu jogo usa outra cópia do curso; no Cargo.toml dele, troque '{}' por '{}'",
                    caminho.parent().unwrap_or(caminho).display(),
                    curso.display().to_string().replace('\\', "/")
                )
                .into());
            }
            if !MOTOR.contains(&&*nome) && (caminho.is_absolute() || caminho.starts_with("..")) {
                return Err(format!(
                    "a dependência {nome} fica fora da pasta do jogo, e os seus amigos não a teriam; \
                     traga-a para dentro, com um caminho relativo"
                )
                .into());
            }
        }
        if !usa_receita {
            return Err(
                "só se publica um jogo feito com uma Receita, e este não usa o jogo_final; \
                para dá-lo aos amigos, faça um executável com cargo build --release"
                    .into(),
            );
        }
        Ok(manifesto)
    }

    /// O nome e o `path` de cada dependência que tem um.
    fn caminhos(&mut self) -> impl Iterator<Item = (String, &mut Item)> {
        let tabelas = self.0.iter_mut().filter(|(nome, _)| nome.ends_with("dependencies"));
        let dependencias = tabelas.filter_map(|(_, tabela)| tabela.as_table_like_mut());
        dependencias.flat_map(|tabela| tabela.iter_mut()).filter_map(|(nome, dependencia)| {
            Some((nome.get().to_owned(), dependencia.as_table_like_mut()?.get_mut("path")?))
        })
    }

    fn com_o_motor_em(mut self, pasta: &str) -> DocumentMut {
        for (nome, caminho) in self.caminhos().filter(|(nome, _)| MOTOR.contains(&&**nome)) {
            *caminho = value(format!("{pasta}/{nome}"));
        }
        self.0
    }

    /// O manifesto e, em `motor/`, as nossas bibliotecas, sem os desafios nem os testes.
    pub fn com_o_motor_junto(self, curso: &Path) -> Resultado<Arquivos> {
        let mut arquivos = Arquivos::new();
        for nome in MOTOR {
            let mut manifesto = ler(&curso.join(nome))?;
            manifesto.retain(|secao, _| !["dev-dependencies", "test", "bench"].contains(&secao));
            let alvos = manifesto.get_mut("target").and_then(Item::as_table_mut);
            for (_, alvo) in alvos.into_iter().flat_map(Table::iter_mut) {
                alvo.as_table_mut().map(|alvo| alvo.remove("dev-dependencies"));
            }
            arquivos.insert(format!("motor/{nome}/Cargo.toml"), manifesto.to_string().into());
            let codigo =
                Fonte::ler(&curso.join(nome).join("src"))?.em(&format!("motor/{nome}/src"));
            arquivos.extend(codigo.into_iter().filter(|(nome, _)| !nome.contains("/testes/")));
        }
        let mut raiz = ler(curso)?;
        raiz.remove("profile");
        raiz["workspace"]["members"] = value(Array::from_iter(MOTOR));
        raiz["workspace"]["default-members"] = Item::None;
        arquivos.insert("motor/Cargo.toml".into(), raiz.to_string().into());
        arquivos.insert("motor/LICENSE".into(), fs::read(curso.join("LICENSE"))?);

        let mut manifesto = self.com_o_motor_em("motor");
        manifesto["workspace"]["exclude"] = value(Array::from_iter(["motor"]));
        arquivos.insert("Cargo.toml".into(), manifesto.to_string().into());
        Ok(arquivos)
    }

    /// Um manifesto em que o `src/main.rs` é também um módulo para o navegador: o exemplo `web`.
    pub fn para_o_navegador(self, curso: &Path) -> String {
        let curso = curso.to_string_lossy();
        let mut manifesto = self.com_o_motor_em(&curso);
        manifesto["dependencies"]["navegador"]["path"] =
            value(format!("{curso}/docs/web/navegador"));
        manifesto.remove("dev-dependencies");
        manifesto.entry("workspace").or_insert_with(table);

        let mut exemplo = Table::new();
        (exemplo["name"], exemplo["path"]) = (value("web"), value("src/main.rs"));
        exemplo["crate-type"] = value(Array::from_iter(["cdylib"]));
        manifesto["example"] = Item::ArrayOfTables(ArrayOfTables::from_iter([exemplo]));

        // Sem LTO o módulo fica um pouco maior, mas publicar de novo só recompila o jogo.
        let perfil = &mut manifesto["profile"]["release"];
        (perfil["opt-level"], perfil["lto"]) = (value("s"), value("off"));
        (perfil["panic"], perfil["strip"]) = (value("abort"), value("debuginfo"));
        manifesto.to_string()
    }
}
