//! As mentes escritas por outras pessoas, dentro de um arquivo salvo. O código delas pode mudar entre
//! uma partida e outra, e aí o arquivo deixa de abrir sem estar estragado.

use cap34_strategy_command::EstrategiaIa;
use cap36_maquina_estados::EstadoIA;
use serde_json::Value;

use super::leitor;

/// Os campos em que o jogo guarda uma estratégia, e aqueles em que guarda um estado.
const DE_ESTRATEGIA: [&str; 2] = ["estrategia", "mente"];
const DE_ESTADO: [&str; 3] = ["estado", "depois", "furia"];

/// O nome no `typetag`, se o valor deste campo é uma mente que não é nossa.
pub(super) fn alheia<'a>(campo: &str, valor: &'a Value) -> Option<&'a str> {
    let eh_mente = DE_ESTRATEGIA.contains(&campo) || DE_ESTADO.contains(&campo);
    let nome = valor.as_object().filter(|campos| eh_mente && campos.len() == 1)?.keys().next()?;
    let eh_nossa = ["34.", "36.", "jogo."].iter().any(|prefixo| nome.starts_with(prefixo));
    (!eh_nossa).then_some(nome)
}

/// A primeira mente alheia que o programa de agora não consegue ler.
pub(super) fn ilegivel<'a>(campo: &str, valor: &'a Value) -> Option<&'a str> {
    if let Some(nome) = alheia(campo, valor) {
        let abre = match DE_ESTADO.contains(&campo) {
            true => leitor::ler::<Box<dyn EstadoIA>>(valor).is_ok(),
            false => leitor::ler::<Box<dyn EstrategiaIa>>(valor).is_ok(),
        };
        return (!abre).then_some(nome);
    }
    match valor {
        Value::Array(itens) => itens.iter().find_map(|item| ilegivel(campo, item)),
        Value::Object(campos) => campos.iter().find_map(|(campo, valor)| ilegivel(campo, valor)),
        _ => None,
    }
}
