//! Os trechos de erros.md. Cada trecho errado fica atrás de um `cfg`, e só é compilado quando um
//! teste o pede. Os certos são compilados sempre.

use cap12_mapa::{Direcao, Pos};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// Um erro de sintaxe pararia o compilador mesmo atrás de um `cfg`, mas não dentro de uma macro.
#[allow(unused_macros)]
macro_rules! trecho {
    ($($codigo:tt)*) => { $($codigo)* };
}

#[cfg(erro = "sintaxe")]
trecho! {
    fn dobrar_errado(ouro: i32) -> i32 {
        var dobro = ouro * 2;
        dobro
    }
}

fn dobrar_certo(ouro: i32) -> i32 {
    let dobro = ouro * 2;
    dobro
}

struct Heroi {
    hp: i32,
}

#[cfg(erro = "nome")]
impl Heroi {
    fn esta_vivo_errado(&self) -> bool {
        hp > 0
    }
}

impl Heroi {
    fn esta_vivo_certo(&self) -> bool {
        self.hp > 0
    }
}

#[cfg(erro = "campo")]
fn contar_errado(moedas: &[i32]) -> usize {
    moedas.length
}

fn contar_certo(moedas: &[i32]) -> usize {
    moedas.len()
}

#[cfg(erro = "metodo")]
fn barra_errada(cheias: usize) -> String {
    '#'.repeat(cheias)
}

fn barra_certa(cheias: usize) -> String {
    "#".repeat(cheias)
}

#[cfg(erro = "texto")]
fn saudar_errado() -> String {
    "Bem-vindo!"
}

fn saudar_certo() -> String {
    "Bem-vindo!".to_string()
}

#[cfg(erro = "option")]
fn vender_errado(precos: &mut Vec<i32>) -> i32 {
    precos.pop()
}

fn vender_certo(precos: &mut Vec<i32>) -> i32 {
    precos.pop().unwrap_or(0)
}

#[cfg(erro = "interrogacao")]
fn ler_errado(
    caminho: &str,
) -> Result<String, String> {
    let texto = std::fs::read_to_string(caminho)?;
    Ok(texto)
}

fn ler_certo(
    caminho: &str,
) -> Result<String, Box<dyn std::error::Error>> {
    let texto = std::fs::read_to_string(caminho)?;
    Ok(texto)
}

#[cfg(erro = "valor_movido")]
fn guardar_errado(
    item: String,
    bolsa: &mut Vec<String>,
) {
    bolsa.push(item);
    println!("Você guarda {item}.");
}

fn guardar_certo(
    item: String,
    bolsa: &mut Vec<String>,
) {
    println!("Você guarda {item}.");
    bolsa.push(item);
}

#[cfg(erro = "ler_e_mudar")]
mod ler_e_mudar {
    use super::*;

    fn andar_errado(
        mundo: &mut Mundo,
        quem: Id,
        destino: Pos,
    ) -> Pos {
        let ficha = &mundo[quem];
        mundo.mover(quem, destino);
        ficha.pos()
    }
}

fn andar_certo(
    mundo: &mut Mundo,
    quem: Id,
    destino: Pos,
) -> Pos {
    let origem = mundo[quem].pos();
    mundo.mover(quem, destino);
    origem
}

#[cfg(erro = "dois_emprestimos")]
mod dois_emprestimos {
    use super::*;

    fn golpear_errado(
        mundo: &mut Mundo,
        quem: Id,
        alvo: Id,
    ) -> i32 {
        mundo.ferir(quem, alvo, mundo.rolar_dano(quem, alvo))
    }
}

fn golpear_certo(
    mundo: &mut Mundo,
    quem: Id,
    alvo: Id,
) -> i32 {
    let dano = mundo.rolar_dano(quem, alvo);
    mundo.ferir(quem, alvo, dano)
}

struct Susto {
    guardada: Option<Box<dyn EstrategiaIa>>,
}

#[cfg(erro = "tirar_de_um_campo")]
mod tirar_de_um_campo {
    use super::*;

    fn acalmar_errado(
        susto: &mut Susto,
        inimigo: &mut Inimigo,
    ) {
        inimigo.estrategia = susto.guardada.unwrap();
    }
}

fn acalmar_certo(
    susto: &mut Susto,
    inimigo: &mut Inimigo,
) {
    if let Some(mente) = susto.guardada.take() {
        inimigo.estrategia = mente;
    }
}

#[cfg(erro = "falta_mut")]
fn equipar_errado() -> Vec<char> {
    let bolsa = Vec::new();
    bolsa.push('!');
    bolsa
}

fn equipar_certo() -> Vec<char> {
    let mut bolsa = Vec::new();
    bolsa.push('!');
    bolsa
}

#[cfg(erro = "ponto_e_virgula")]
mod ponto_e_virgula {
    use super::*;

    fn esta_ferido_errado(
        hp: i32,
        hp_max: i32,
    ) -> bool {
        hp < hp_max;
    }
}

fn esta_ferido_certo(hp: i32, hp_max: i32) -> bool {
    hp < hp_max
}

#[cfg(erro = "i32_e_usize")]
mod i32_e_usize {
    use super::*;

    fn alcanca_errado(
        caminho: &[Pos],
        passos: i32,
    ) -> bool {
        caminho.len() <= passos
    }
}

fn alcanca_certo(
    caminho: &[Pos],
    passos: i32,
) -> bool {
    caminho.len() as i32 <= passos
}

#[cfg(erro = "i32_e_f64")]
mod i32_e_f64 {
    use super::*;

    fn em_pixels_errado(casa: Pos, lado: f64) -> f64 {
        casa.x * lado
    }
}

fn em_pixels_certo(casa: Pos, lado: f64) -> f64 {
    casa.x as f64 * lado
}

#[cfg(erro = "referencia_e_valor")]
mod referencia_e_valor {
    use super::*;

    fn percorrer_errado(
        mundo: &mut Mundo,
        quem: Id,
        caminho: &[Pos],
    ) {
        for casa in caminho {
            mundo.mover(quem, casa);
        }
    }
}

fn percorrer_certo(
    mundo: &mut Mundo,
    quem: Id,
    caminho: &[Pos],
) {
    for casa in caminho {
        mundo.mover(quem, *casa);
    }
}

#[cfg(erro = "falta_box")]
mod falta_box {
    use super::*;

    fn esperar_errado(
        situacao: &Situacao,
    ) -> Box<dyn Acao> {
        AcaoAguardar::new(situacao.id)
    }
}

fn esperar_certo(
    situacao: &Situacao,
) -> Box<dyn Acao> {
    Box::new(AcaoAguardar::new(situacao.id))
}

#[cfg(erro = "ramos_diferentes")]
mod ramos_diferentes {
    use super::*;

    fn jogar_errado(
        mundo: &mut Mundo,
        quem: Id,
        perto: bool,
    ) {
        let mut acao = if perto {
            Box::new(AcaoAtacar::new(quem, Id::HEROI))
        } else {
            Box::new(AcaoAguardar::new(quem))
        };
        acao.executar(mundo);
    }
}

fn jogar_certo(
    mundo: &mut Mundo,
    quem: Id,
    perto: bool,
) {
    let mut acao: Box<dyn Acao> = if perto {
        Box::new(AcaoAtacar::new(quem, Id::HEROI))
    } else {
        Box::new(AcaoAguardar::new(quem))
    };
    acao.executar(mundo);
}

#[cfg(erro = "match_incompleto")]
mod match_incompleto {
    use super::*;

    fn apontar_errado(direcao: Direcao) -> char {
        match direcao {
            Direcao::Norte => '^',
            Direcao::Sul => 'v',
            Direcao::Leste => '>',
        }
    }
}

fn apontar_certo(direcao: Direcao) -> char {
    match direcao {
        Direcao::Norte => '^',
        Direcao::Sul => 'v',
        Direcao::Leste => '>',
        Direcao::Oeste => '<',
    }
}

#[cfg(erro = "referencia_a_local")]
mod referencia_a_local {
    use super::*;

    fn descrever_errado(ficha: &Ficha) -> &str {
        let frase = format!("{} espera", ficha.nome);
        &frase
    }
}

fn descrever_certo(ficha: &Ficha) -> String {
    format!("{} espera", ficha.nome)
}

#[cfg(erro = "guardar_situacao")]
mod guardar_situacao {
    use super::*;

    struct MemoriaErrada {
        ultima_vez: Option<Situacao>,
    }
}

struct MemoriaCerta {
    onde_vi_o_heroi: Option<Pos>,
}

#[cfg(erro = "falta_derive")]
mod falta_derive {
    use super::*;

    #[derive(Clone, Debug, Serialize, Deserialize)]
    struct IATemperamental {
        humor: HumorErrado,
    }

    enum HumorErrado {
        Calmo,
        Furioso,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct IATemperamental {
    humor: HumorCerto,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
enum HumorCerto {
    Calmo,
    Furioso,
}
