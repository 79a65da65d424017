//! Se o código do leitor entra em pânico no meio da partida, ele precisa saber em que linha.

use std::backtrace::Backtrace;
use std::panic;

use cap12_mapa::cli::avisar;

/// O laço do terminal devolve a tela antes de chamar este gancho.
pub fn apontar_o_codigo_do_leitor() {
    let gancho = panic::take_hook();
    panic::set_hook(Box::new(move |panico| {
        // O pânico pode ter sido numa função nossa, chamada pelo leitor. A pilha de chamadas diz
        // de que linha veio a chamada.
        let lugar = panico.location().map(ToString::to_string).unwrap_or_default();
        let lugares = format!("{lugar}\n{}", Backtrace::force_capture()).replace('\\', "/");
        let do_leitor = lugares.lines().find(|linha| {
            linha.contains("/desafios/desafio_") || linha.contains("/desafios/construa_")
        });
        let Some(lugar) = do_leitor.and_then(|linha| linha.rsplit("../").next()) else {
            gancho(panico);
            return;
        };
        avisar(format!(
            "O seu código entrou em pânico em {lugar}:\n    {}",
            tutor::mensagem_de(panico)
        ));
        avisar("A última gravação da partida está inteira: conserte, e escolha Continuar.");
    }));
}
