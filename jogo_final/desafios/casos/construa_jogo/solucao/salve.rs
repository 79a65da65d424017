//> 12
//! A partida no disco. Quem sabe transformá-la em JSON, e de volta, é o `derive` de cada tipo.

use std::error::Error;
use std::fs;

use super::jogo::Jogo;

pub fn gravar(arquivo: &str, jogo: &Jogo) -> Result<(), Box<dyn Error>> {
    // Se a luz acabar no meio da escrita, só o rascunho se estraga. Trocar o nome é de uma vez só.
    let rascunho = format!("{arquivo}.novo");
    fs::write(&rascunho, serde_json::to_string(jogo)?)
        .and_then(|()| fs::rename(&rascunho, arquivo))
        .map_err(|erro| format!("não foi possível salvar em {arquivo}: {erro}"))?;
    Ok(())
}

pub fn ler(arquivo: &str) -> Result<Jogo, String> {
    let bytes = fs::read(arquivo).map_err(|erro| format!("{arquivo}: {erro}"))?;
    entender(&bytes).map_err(|causa| format!("{arquivo} está estragado: {causa}"))
}

/// A partida que está nestes bytes, venham eles de um arquivo ou do navegador.
pub fn entender(bytes: &[u8]) -> Result<Jogo, String> {
    let jogo: Jogo = serde_json::from_slice(bytes).map_err(|erro| erro.to_string())?;
    // O serde confere os tipos, mas não sabe o que faz sentido num jogo.
    let (heroi, criaturas) = (&jogo.heroi, &jogo.andar.criaturas);
    let mut casas = criaturas.iter().map(|criatura| criatura.pos).chain([heroi.pos]);
    if !casas.all(|pos| jogo.andar.mapa.eh_passavel(pos)) {
        return Err("há alguém dentro da parede".into());
    }
    let mut numeros = vec![heroi.hp, heroi.hp_max, heroi.ataque, heroi.nivel, heroi.xp];
    numeros.extend([heroi.bolsa.ouro, jogo.preco, jogo.turno.try_into().unwrap_or(-1)]);
    numeros.extend(criaturas.iter().flat_map(|uma| [uma.hp, uma.ataque, uma.xp]));
    if !numeros.iter().all(|numero| (0..10_000_000).contains(numero)) {
        return Err("há um número impossível".into());
    }
    if criaturas.iter().any(|uma| uma.letra.is_control() || uma.nome.contains(char::is_control)) {
        return Err("há um nome que não é texto".into());
    }
    Ok(jogo)
}
