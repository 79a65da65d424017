//! O que se diz ao jogador quando uma viagem para.

use crate::regras::{Conhecimento, Destino, Parada};

pub fn da_parada(sabe: Conhecimento, destino: Destino, parada: Parada) -> String {
    let frase = match (parada, destino) {
        (Parada::Barrada, _) if !sabe.catalogo.mostra_o_combate => "Há alguém no caminho.",
        (Parada::EmCombate, _) if !sabe.catalogo.mostra_o_combate => {
            "Há alguém atrás de você: vá um passo por vez."
        }
        (Parada::Barrada, _) => "Há uma criatura no caminho; f a ataca.",
        (Parada::Perigo(terreno), Destino::Descanso) => {
            return format!("Não dá para descansar aqui: {terreno}.");
        }
        (Parada::Perigo(terreno), _) => {
            return format!("Há perigo no caminho: {terreno}. Se quiser, ande por sua conta.");
        }
        (Parada::EmCombate, Destino::Descanso) => "Não dá para descansar: algo caça você.",
        (Parada::EmCombate, _) => "Há uma luta em curso: ataque com f, ou ande.",
        (_, Destino::Casa(_)) => "Você não conhece um caminho até lá.",
        (_, Destino::Loja) if sabe.loja().is_some() => "Você não conhece um caminho até lá.",
        (_, Destino::Altar) if sabe.altar().is_some() => "Você não conhece um caminho até lá.",
        (_, Destino::Loja) => "Você não conhece nenhum mercador neste andar.",
        (_, Destino::Altar) => "Você não conhece nenhum altar por usar neste andar.",
        (_, Destino::Escada) if sabe.na_escada() => "Você está na escada: aperte > para descer.",
        (_, Destino::Escada) if sabe.no_ultimo_andar() => "O último andar não tem escada.",
        (_, Destino::Escada) => "Você não conhece o caminho de nenhuma escada.",
        (_, Destino::Exploracao) => {
            return format!("Andar explorado. Falta: {}.", o_que_resta(sabe));
        }
        (_, Destino::Descanso) => {
            return format!(
                "O descanso já deu o que podia: até {}% da vida.",
                sabe.ajustes().folego
            );
        }
        (_, Destino::Corrida(_)) => "Não dá para correr para esse lado.",
    };
    frase.into()
}

fn o_que_resta(sabe: Conhecimento) -> String {
    let mut lugares = chaves_por_usar(sabe);
    if sabe.altar().is_some() {
        lugares.push("o altar (_)".into());
    }
    if sabe.loja().is_some_and(|loja| !loja.ja_negociou) {
        lugares.push("o mercador (&)".into());
    }
    if !sabe.no_ultimo_andar() {
        lugares.push("a escada (>)".into());
    } else if let Some(letra) = sabe.catalogo.chefe_final {
        lugares.push(sabe.catalogo.especie(letra).com_artigo());
    } else {
        lugares.push(sabe.catalogo.objetivo());
    }
    lugares.join(", ")
}

/// Uma frase para cada terreno trancado que o herói já viu, e cuja chave ele carrega. A exploração
/// não abre nada sozinha, porque gastar uma chave é uma escolha do jogador.
fn chaves_por_usar(sabe: Conhecimento) -> Vec<String> {
    let mut frases = Vec::new();
    for terreno in sabe.catalogo.terrenos {
        if let Some(chave) = sabe.chave_para(terreno)
            && !sabe.casas_de(terreno.nome).is_empty()
        {
            let artigo = chave.genero.escolher("o", "a");
            frases.push(format!("usar {artigo} {} ({})", chave.nome, terreno.glifo));
        }
    }
    frases
}
