//! O seu jogo. Ele começa igual ao Masmorra ASCII, e cada linha abaixo muda alguma coisa.

mod andar;
mod item;
mod monstro;

use std::process::ExitCode;

use jogo_final::Receita;

fn main() -> ExitCode {
    // O título, e o nome da pasta em que as partidas
    // são salvas.
    // Esse nome é só deste jogo. Se você o mudar, as
    // partidas antigas ficam para trás.
    let mut receita = Receita::new("Meu Jogo", "masmorra_meu_jogo");
    receita.versao = env!("CARGO_PKG_VERSION").into();
    receita.lema = "Algo se mexe na despensa.".into();

    receita.especies.push(monstro::MORCEGO);
    receita.itens.push(item::ALHO);
    receita.bolsa_inicial.push(item::ALHO.nome);
    // O seu andar entra antes dos nossos cinco.
    receita.andares.insert(0, andar::DESPENSA);

    receita.executar()
}
