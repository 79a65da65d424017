//! Os seis programas, como a página os vê: ela manda teclas, toques e tempo, e recebe quadros.

mod argumentos;
mod armazem;
mod quadro;

use std::path::Path;

use cap12_mapa::cli::{self, Opcoes};
use cap12_mapa::demo::{Gesto, Peca};
use cap12_mapa::terminal::{Resposta, Roteiro, digitar};
use cap12_mapa::{Pos, Tamanho, leitura};
use jogo_final::{CATALOGO, abrir_partida, serializar_partida};
use wasm_bindgen::prelude::*;

use argumentos::{Aberto, Argumentos};

unsafe extern "C" {
    fn __wasm_call_ctors();
}

/// O typetag registra cada mente num construtor global, que no navegador ninguém chama por nós.
#[wasm_bindgen(start)]
fn iniciar() {
    // SAFETY: o ligador gera esta função, e o wasm-bindgen só chama `iniciar` uma vez.
    unsafe { __wasm_call_ctors() }
}

/// Põe um arquivo ao alcance de `--mapa`.
#[wasm_bindgen]
pub fn oferecer_arquivo(nome: &str, bytes: Vec<u8>) {
    leitura::oferecer_arquivo(Path::new(nome), bytes);
}

/// Um programa em execução.
#[wasm_bindgen]
pub struct Programa {
    aberto: Aberto,
    opcoes: Opcoes,
    tamanho: Tamanho,
    tamanho_pedido: Tamanho,
    animado: bool,
}

#[wasm_bindgen]
impl Programa {
    /// `argumentos` começa pelo nome do crate. Só o jogo que `salva` mexe no armazenamento.
    #[wasm_bindgen(constructor)]
    pub fn new(mut argumentos: Vec<String>, salva: bool) -> Result<Programa, JsError> {
        argumentos.insert(0, "cargo run -p".into());
        let Argumentos { programa } = cli::analisar(argumentos).map_err(|e| JsError::new(&e))?;
        let (mut aberto, opcoes) = programa.abrir(salva).map_err(queixa)?;
        let tamanho = opcoes.reproduzir(aberto.aplicativo()).tamanho();
        Ok(Self { aberto, opcoes, tamanho, tamanho_pedido: tamanho, animado: false })
    }

    /// Numa tela estreita, usa só as colunas de que o programa precisa.
    pub fn estreitar(&mut self, estreita: bool) {
        let aplicativo = self.aberto.aplicativo();
        let largura =
            if estreita { aplicativo.tamanho_minimo() } else { self.tamanho_pedido }.largura;
        if largura != self.tamanho.largura {
            self.tamanho.largura = largura;
            aplicativo.redimensionar(self.tamanho);
        }
    }

    /// Sem animação, o tempo só anda um passo a cada tecla, como em `--teclas`.
    pub fn animar(&mut self, animado: bool) {
        self.animado = animado;
        if let Aberto::Jogo(jogo) = &mut self.aberto {
            jogo.animar(animado);
        }
    }

    /// Aperta teclas escritas como em `--teclas`, e diz se o programa continua aberto.
    pub fn teclar(&mut self, teclas: &str) -> Result<bool, JsError> {
        let Roteiro(teclas) = teclas.parse().map_err(queixa)?;
        let aplicativo = self.aberto.aplicativo();
        Ok(teclas.into_iter().all(|tecla| {
            let resposta =
                if self.animado { aplicativo.tecla(tecla) } else { digitar(aplicativo, tecla) };
            resposta != Resposta::Sair
        }))
    }

    /// Um toque na casa `x`, `y` da tela, que põe ali a `parede`, o `heroi` ou o `destino`.
    pub fn tocar(&mut self, peca: &str, x: i32, y: i32) {
        let peca = match peca {
            "heroi" => Peca::Heroi,
            "destino" => Peca::Destino,
            _ => Peca::Parede,
        };
        self.gesto(Gesto::Por(peca, Pos::new(x, y)));
    }

    /// Leva o visor a este passo.
    pub fn ir_ao_passo(&mut self, passo: usize) {
        self.gesto(Gesto::IrAoPasso(passo));
    }

    fn gesto(&mut self, gesto: Gesto) {
        if let Aberto::Demo(demo) = &mut self.aberto {
            demo.gesto(gesto);
        }
    }

    /// Se algo se mexe sozinho.
    pub fn animando(&mut self) -> bool {
        self.animado && self.aberto.aplicativo().animando()
    }

    /// Deixa passar tantos segundos.
    pub fn avancar(&mut self, segundos: f64) {
        self.aberto.aplicativo().avancar(segundos);
    }

    /// O quadro atual, em JSON.
    pub fn quadro(&mut self) -> Result<String, JsError> {
        let passos = match &self.aberto {
            Aberto::Demo(demo) => demo.passos(),
            Aberto::Jogo(_) => None,
        };
        let tela = self.opcoes.quadro(self.aberto.aplicativo(), self.tamanho);
        Ok(serde_json::to_string(&quadro::Quadro::new(&tela, passos))?)
    }

    /// Salva a partida em curso, se há uma.
    pub fn salvar(&mut self) -> Result<(), JsError> {
        if let Aberto::Jogo(jogo) = &mut self.aberto {
            jogo.salvar()
                .map_err(|erro| JsError::new(&format!("A partida não foi salva: {erro}.")))?;
        }
        Ok(())
    }

    /// A partida em curso, como o jogo de terminal a guarda.
    pub fn exportar(&self) -> Result<Option<String>, JsError> {
        let Aberto::Jogo(jogo) = &self.aberto else { return Ok(None) };
        let bytes = jogo.partida().map(serializar_partida).transpose().map_err(queixa)?;
        Ok(bytes.map(String::from_utf8).transpose()?)
    }

    /// Passa a jogar a partida destes bytes. Se eles não servem, nada muda.
    pub fn importar(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        let partida = abrir_partida(&CATALOGO, bytes).map_err(queixa)?;
        self.salvar()?;
        if let Aberto::Jogo(jogo) = &mut self.aberto {
            jogo.importar(partida);
        }
        Ok(())
    }
}

fn queixa(erro: impl std::fmt::Display) -> JsError {
    JsError::new(&format!("erro: {erro}"))
}
