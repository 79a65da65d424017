//! Naufrágio: desça ao porão, tome do kraken o diário de bordo e leve-o ao bote, antes que o ar acabe.

mod bichos;
mod conveses;
mod gente;
mod itens;
mod mar;
#[cfg(test)]
mod testes;

use std::process::ExitCode;

use cap19_campo_visao::Lanterna;
use jogo_final::Receita;
use jogo_final::motor::{Conquista, Estado, Palpite};

const LETREIRO: &str = r"         |\
         | \
   ______|__\____
   \  NAUFRÁGIO /
~~~~\~~~~~~~~~~/~~~~";

fn receita() -> Receita {
    // O título, e o nome da pasta em que as partidas são salvas.
    let mut receita = Receita::vazia("Meu Jogo", "masmorra_meu_jogo");
    receita.versao = env!("CARGO_PKG_VERSION").into();
    receita.lema = "O diário de bordo ficou lá embaixo.".into();
    receita.textos.letreiro = LETREIRO;
    receita.textos.abertura = "O navio bateu, e todos já estão nos botes. Todos, menos você.";
    receita.textos.objetivo = "tome do kraken (K) o diário de bordo, e leve-o ao bote (Ô)";
    receita.textos.morte = "O mar fica com você.";
    receita.luz_fixa = Some(Lanterna::Tocha);
    receita.ampulheta = false;

    receita.herois = vec![gente::FOGUISTA, gente::MERGULHADORA];
    receita.especies =
        vec![bichos::AGUA_VIVA, bichos::POLVO, bichos::KRAKEN, gente::IMEDIATO, gente::CAO];
    receita.itens = itens::TODOS.to_vec();
    receita.terrenos = vec![mar::AGUA, mar::ROMBO, conveses::ESCOTILHA, conveses::BOTE];
    receita.condicoes = vec![bichos::ENVENENADO];
    receita.regras = vec![mar::RESPIRAR, bichos::FERROADA, bichos::DIVISAO, bichos::FURTO];
    receita.contadores = vec![mar::AR];
    receita.conquistas = vec![NINGUEM_FICA];
    receita.andares = conveses::TODOS.to_vec();
    receita.palpites = palpites;
    receita
}

const NINGUEM_FICA: Conquista = Conquista {
    nome: "Ninguém Fica",
    exigencia: "salvar também o cão",
    alcancada: |estado| estado.venceu() && estado.achar(gente::CAO.letra).is_some(),
    ..Conquista::COMUM
};

/// O robô já sabe lutar, explorar e descer. Esta função ensina o resto a ele.
fn palpites(estado: &Estado) -> Vec<Palpite> {
    let tem = |item| estado.quantos(item) > 0;
    let mut palpites = Vec::new();
    if estado.contador(mar::AR) < 30 {
        palpites.push(Palpite::Usar(itens::CILINDRO.nome));
    }
    if tem(itens::CHAVE.nome) {
        palpites.push(Palpite::IrAoTerreno(conveses::ESCOTILHA.nome));
    }
    if tem(itens::DIARIO.nome) {
        palpites.push(Palpite::IrAoTerreno(conveses::BOTE.nome));
    }
    palpites
}

fn main() -> ExitCode {
    receita().executar()
}
