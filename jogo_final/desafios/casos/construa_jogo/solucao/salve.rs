//> 12
//! A partida no disco. Quem sabe transformá-la em JSON, e de volta, é o `derive` de cada tipo.

use std::error::Error;
use std::fs;

use super::jogo::Jogo;

/// Numa partida de verdade, nenhum número chega a tanto.
const NUMERO_IMPOSSIVEL: i32 = 10_000_000;

pub fn gravar(arquivo: &str, jogo: &Jogo) -> Result<(), Box<dyn Error>> {
    let texto = serde_json::to_string(jogo)?;
    let explicar = |erro| format!("não foi possível salvar em {arquivo}: {erro}");
    // Escrevemos primeiro num rascunho. Se a luz acabar no meio, a partida antiga continua inteira.
    let rascunho = format!("{arquivo}.novo");
    fs::write(&rascunho, texto).map_err(explicar)?;
    // Trocar o nome de um arquivo é uma operação só, que nunca fica pela metade.
    fs::rename(&rascunho, arquivo).map_err(explicar)?;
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
    conferir_casas(&jogo)?;
    conferir_numeros(&jogo)?;
    conferir_nomes(&jogo)?;
    Ok(jogo)
}

fn conferir_casas(jogo: &Jogo) -> Result<(), String> {
    let mut casas = vec![jogo.heroi.pos];
    for criatura in &jogo.andar.criaturas {
        casas.push(criatura.pos);
    }
    for pos in casas {
        if !jogo.andar.mapa.eh_passavel(pos) {
            return Err("há alguém dentro da parede".into());
        }
    }
    Ok(())
}

fn conferir_numeros(jogo: &Jogo) -> Result<(), String> {
    let heroi = &jogo.heroi;
    let mut numeros = vec![heroi.hp, heroi.hp_max, heroi.ataque, heroi.nivel, heroi.xp];
    numeros.push(heroi.bolsa.ouro);
    numeros.push(jogo.preco);
    for criatura in &jogo.andar.criaturas {
        numeros.extend([criatura.hp, criatura.ataque, criatura.xp]);
    }
    let algum_impossivel = numeros.iter().any(|numero| !(0..NUMERO_IMPOSSIVEL).contains(numero));
    // O turno é um `u64`, e por isso não entra na lista dos `i32`.
    if algum_impossivel || jogo.turno >= NUMERO_IMPOSSIVEL as u64 {
        return Err("há um número impossível".into());
    }
    Ok(())
}

/// Um caractere de controle, como o Esc, bagunçaria o terminal ao ser impresso.
fn conferir_nomes(jogo: &Jogo) -> Result<(), String> {
    for criatura in &jogo.andar.criaturas {
        if criatura.letra.is_control() || criatura.nome.contains(char::is_control) {
            return Err("há um nome que não é texto".into());
        }
    }
    Ok(())
}
