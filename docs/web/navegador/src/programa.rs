//! Os pedidos que a página faz a um programa.

use std::cell::RefCell;
use std::error::Error;
use std::panic;

use cap12_mapa::pagina::{self, Entrega};
use cap12_mapa::terminal::{Gesto, Peca, Resposta, Roteiro, digitar, tocar};
use cap12_mapa::{Pos, Tamanho};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::pagina::{ENTREGA, Pagina};
use crate::ponte::{chamar_os_construtores, perguntar};
use crate::quadro::{self, Espaco};

/// Cada casa é desenhada pelo navegador, que com muito mais que isto deixaria de responder.
const MAIOR_TELA: Tamanho = Tamanho::new(200, 100);

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Pedido {
    /// Teclas escritas como em `--teclas`. A resposta diz se o programa continua aberto.
    Teclar(String),
    /// Um toque numa casa da tela, com a mesma resposta. Num visor, ele põe ali uma peça.
    Tocar {
        x: i32,
        y: i32,
        peca: String,
    },
    IrAoPasso(usize),
    /// Deixa passar tantos segundos.
    Avancar(f64),
    /// Sem um espaço, o quadro tem o tamanho que o programa pediu.
    Quadro(Option<Espaco>),
    Gravar,
    Exportar,
    Importar(String),
    Resumir(String),
}

type Resultado = Result<Value, Box<dyn Error>>;

thread_local! {
    static PROGRAMA: RefCell<Option<Programa>> = const { RefCell::new(None) };
}

/// Atende a um pedido da página. O primeiro é sempre o de abrir o programa, rodando o `main` dele.
pub fn atender(main: fn()) {
    let resultado = PROGRAMA.with_borrow_mut(|programa| match programa {
        Some(programa) => programa.atender(),
        None => Ok(programa.insert(Programa::abrir(main)?).apresentar()),
    });
    match resultado {
        Ok(resposta) => perguntar(json!(["responder", resposta])),
        Err(erro) => perguntar(json!(["recusar", erro.to_string()])),
    };
}

struct Programa {
    entrega: Entrega,
    tamanho: Tamanho,
    /// Sem animação, o tempo só anda um passo a cada tecla, como em `--teclas`.
    animado: bool,
}

impl Programa {
    fn abrir(main: fn()) -> Result<Self, Box<dyn Error>> {
        chamar_os_construtores();
        panic::set_hook(Box::new(|panico| {
            perguntar(json!(["panico", panico.to_string()]));
        }));
        pagina::instalar(&Pagina);
        main();
        let entrega = ENTREGA.take().ok_or("o main acabou sem chamar pagina::abrir")?;
        let tamanho = entrega.tamanho;
        if tamanho.largura > MAIOR_TELA.largura || tamanho.altura > MAIOR_TELA.altura {
            return Err(format!("numa página, o maior --tamanho é {MAIOR_TELA}").into());
        }
        let animado = !entrega.se_mexe_sozinho || pagina::Navegador::aceita_animacoes(&Pagina);
        Ok(Self { entrega, tamanho, animado })
    }

    fn apresentar(&self) -> Value {
        json!({ "titulo": self.entrega.titulo, "pasta": self.entrega.pasta })
    }

    fn atender(&mut self) -> Resultado {
        let pedido = perguntar(json!(["pedido"])).unwrap_or_default();
        let aplicativo = self.entrega.aplicativo.as_mut();
        match serde_json::from_slice(&pedido)? {
            Pedido::Teclar(teclas) => return Ok(self.teclar(teclas.parse()?).into()),
            Pedido::Tocar { x, y, peca } => return Ok(self.tocar(Pos::new(x, y), &peca).into()),
            Pedido::Quadro(espaco) => return Ok(self.quadro(espaco)),
            Pedido::Exportar => return Ok(aplicativo.texto_da_partida().into()),
            Pedido::Resumir(texto) => return Ok(aplicativo.resumir_partida(&texto).into()),
            Pedido::IrAoPasso(passo) => {
                aplicativo.gesto(Gesto::IrAoPasso(passo));
            }
            Pedido::Avancar(segundos) => aplicativo.avancar(segundos),
            Pedido::Gravar => aplicativo.gravar_os_arquivos()?,
            Pedido::Importar(texto) => aplicativo.abrir_partida(&texto)?,
        }
        Ok(Value::Null)
    }

    fn teclar(&mut self, Roteiro(teclas): Roteiro) -> bool {
        let aplicativo = self.entrega.aplicativo.as_mut();
        for tecla in teclas {
            let resposta =
                if self.animado { aplicativo.tecla(tecla) } else { digitar(aplicativo, tecla) };
            if resposta == Resposta::Sair {
                return false;
            }
        }
        true
    }

    fn tocar(&mut self, casa: Pos, peca: &str) -> bool {
        let aplicativo = self.entrega.aplicativo.as_mut();
        let resposta = tocar(aplicativo, self.tamanho, casa);
        if resposta == Resposta::Ignorada {
            let peca = match peca {
                "heroi" => Peca::Heroi,
                "destino" => Peca::Destino,
                _ => Peca::Parede,
            };
            aplicativo.gesto(Gesto::Por(peca, casa));
        }
        resposta != Resposta::Sair
    }

    fn quadro(&mut self, espaco: Option<Espaco>) -> Value {
        let mut quadro = quadro::desenhar(&mut self.entrega, &mut self.tamanho, espaco);
        quadro["animando"] = (self.animado && self.entrega.aplicativo.animando()).into();
        quadro
    }
}
