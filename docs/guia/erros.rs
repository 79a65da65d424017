//! Os trechos de erros.md. Cada trecho errado fica atrás de um `cfg`, na mesma ordem da página, e
//! só é compilado quando um teste o pede. Os certos são compilados sempre.

use cap12_mapa::{Direcao, Pos};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

#[cfg(erro = "valor_movido")]
mod valor_movido {
    use super::*;

    fn guardar_errado(mut acao: Box<dyn Acao>, feitas: &mut Vec<Box<dyn Acao>>, mundo: &mut Mundo) {
        feitas.push(acao);
        acao.executar(mundo);
    }
}

fn guardar_certo(mut acao: Box<dyn Acao>, feitas: &mut Vec<Box<dyn Acao>>, mundo: &mut Mundo) {
    acao.executar(mundo);
    feitas.push(acao);
}

#[cfg(erro = "ler_e_mudar")]
mod ler_e_mudar {
    use super::*;

    fn andar_errado(mundo: &mut Mundo, quem: Id, destino: Pos) -> Pos {
        let ficha = &mundo[quem];
        mundo.mover(quem, destino);
        ficha.pos()
    }
}

fn andar_certo(mundo: &mut Mundo, quem: Id, destino: Pos) -> Pos {
    let origem = mundo[quem].pos();
    mundo.mover(quem, destino);
    origem
}

#[cfg(erro = "dois_emprestimos")]
mod dois_emprestimos {
    use super::*;

    fn golpear_errado(mundo: &mut Mundo, quem: Id, alvo: Id) -> i32 {
        mundo.ferir(quem, alvo, mundo.rolar_dano(quem, alvo))
    }
}

fn golpear_certo(mundo: &mut Mundo, quem: Id, alvo: Id) -> i32 {
    let dano = mundo.rolar_dano(quem, alvo);
    mundo.ferir(quem, alvo, dano)
}

struct Susto {
    guardada: Option<Box<dyn EstrategiaIa>>,
}

#[cfg(erro = "tirar_de_um_campo")]
mod tirar_de_um_campo {
    use super::*;

    fn acalmar_errado(susto: &mut Susto, inimigo: &mut Inimigo) {
        inimigo.estrategia = susto.guardada.unwrap();
    }
}

fn acalmar_certo(susto: &mut Susto, inimigo: &mut Inimigo) {
    if let Some(mente) = susto.guardada.take() {
        inimigo.estrategia = mente;
    }
}

#[cfg(erro = "falta_mut")]
mod falta_mut {
    use super::*;

    fn voltar_errado(feitas: &mut Vec<Box<dyn Acao>>, mundo: &mut Mundo) {
        if let Some(acao) = feitas.pop() {
            acao.desfazer(mundo);
        }
    }
}

fn voltar_certo(feitas: &mut Vec<Box<dyn Acao>>, mundo: &mut Mundo) {
    if let Some(mut acao) = feitas.pop() {
        acao.desfazer(mundo);
    }
}

#[cfg(erro = "ponto_e_virgula")]
mod ponto_e_virgula {
    use super::*;

    fn esta_ferido_errado(ficha: &Ficha) -> bool {
        ficha.hp < ficha.hp_max;
    }
}

fn esta_ferido_certo(ficha: &Ficha) -> bool {
    ficha.hp < ficha.hp_max
}

#[cfg(erro = "i32_e_usize")]
mod i32_e_usize {
    use super::*;

    fn alcanca_errado(caminho: &[Pos], passos: i32) -> bool {
        caminho.len() <= passos
    }
}

fn alcanca_certo(caminho: &[Pos], passos: i32) -> bool {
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

    fn percorrer_errado(mundo: &mut Mundo, quem: Id, caminho: &[Pos]) {
        for casa in caminho {
            mundo.mover(quem, casa);
        }
    }
}

fn percorrer_certo(mundo: &mut Mundo, quem: Id, caminho: &[Pos]) {
    for casa in caminho {
        mundo.mover(quem, *casa);
    }
}

#[cfg(erro = "falta_box")]
mod falta_box {
    use super::*;

    fn esperar_errado(situacao: &Situacao) -> Box<dyn Acao> {
        AcaoAguardar::new(situacao.id)
    }
}

fn esperar_certo(situacao: &Situacao) -> Box<dyn Acao> {
    Box::new(AcaoAguardar::new(situacao.id))
}

#[cfg(erro = "ramos_diferentes")]
mod ramos_diferentes {
    use super::*;

    fn jogar_errado(mundo: &mut Mundo, quem: Id) {
        let mut acao = if mundo.estao_lado_a_lado(quem, Id::HEROI) {
            Box::new(AcaoAtacar::new(quem, Id::HEROI))
        } else {
            Box::new(AcaoAguardar::new(quem))
        };
        acao.executar(mundo);
    }
}

fn jogar_certo(mundo: &mut Mundo, quem: Id) {
    let mut acao: Box<dyn Acao> = if mundo.estao_lado_a_lado(quem, Id::HEROI) {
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
