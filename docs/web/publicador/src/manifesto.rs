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

/// O crate `nossas`. Ele tem só um `lib.rs`, que aponta para as soluções das construções.
const NOSSAS: &str = "docs/do_zero/nossas";

/// Onde fica, dentro do curso, o crate que tem este nome.
fn pasta_no_curso(nome: &str) -> Option<&str> {
    match nome {
        "nossas" => Some(NOSSAS),
        _ if MOTOR.contains(&nome) => Some(nome),
        _ => None,
    }
}

#[derive(Clone)]
pub struct Manifesto(DocumentMut);

fn ler(pasta: &Path) -> Resultado<DocumentMut> {
    Ok(Manifesto::de(&fs::read(pasta.join("Cargo.toml"))?)?.0)
}

impl Manifesto {
    pub fn de(bytes: &[u8]) -> Resultado<Self> {
        Ok(Self(str::from_utf8(bytes)?.parse()?))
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
        for (nome, caminho) in self.caminhos() {
            if let Some(no_curso) = pasta_no_curso(&nome) {
                *caminho = value(format!("{pasta}/{no_curso}"));
            }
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
                if let Some(alvo) = alvo.as_table_mut() {
                    alvo.remove("dev-dependencies");
                }
            }
            arquivos.insert(format!("motor/{nome}/Cargo.toml"), manifesto.to_string().into());
            let codigo =
                Fonte::ler(&curso.join(nome).join("src"))?.em(&format!("motor/{nome}/src"));
            arquivos.extend(codigo.into_iter().filter(|(nome, _)| !nome.contains("/testes/")));
        }
        let nossas = fs::read_to_string(curso.join(NOSSAS).join("lib.rs"))?;
        let solucoes = nossas.split('"').filter_map(|trecho| trecho.strip_prefix("../../../"));
        for solucao in solucoes {
            arquivos.insert(format!("motor/{solucao}"), fs::read(curso.join(solucao))?);
        }
        arquivos.extend(Fonte::ler(&curso.join(NOSSAS))?.em(&format!("motor/{NOSSAS}")));

        let mut raiz = ler(curso)?;
        raiz.remove("profile");
        raiz["workspace"]["members"] = value(Array::from_iter(MOTOR.into_iter().chain([NOSSAS])));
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
        // O crossterm não compila para o navegador, onde não há terminal.
        if let Some(dependencias) = manifesto["dependencies"].as_table_like_mut() {
            dependencias.remove("crossterm");
        }
        manifesto.entry("workspace").or_insert_with(table);

        let mut exemplo = Table::new();
        exemplo["name"] = value("web");
        exemplo["path"] = value("src/main.rs");
        exemplo["crate-type"] = value(Array::from_iter(["cdylib"]));
        manifesto["example"] = Item::ArrayOfTables(ArrayOfTables::from_iter([exemplo]));

        // Com LTO, só vira código de máquina o pouco que o jogo usa de cada biblioteca.
        let perfil = &mut manifesto["profile"]["release"];
        perfil["opt-level"] = value("z");
        perfil["lto"] = value(true);
        perfil["panic"] = value("abort");
        perfil["strip"] = value(true);
        // Assim uma conta que estoura dá na página o mesmo pânico que no `cargo run`.
        perfil["overflow-checks"] = value(true);
        manifesto.to_string()
    }
}
