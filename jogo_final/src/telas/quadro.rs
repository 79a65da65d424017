//! A tela da partida: o mapa, as mensagens embaixo dele, o painel e a janela por cima.

use cap12_mapa::{Cor, TelaAscii};

use super::em_partida::TelaDaPartida;
use super::regioes::Regioes;
use super::{diario, mapa, painel};

/// No rodapé não cabem todas as teclas do mapa. Estas são as mais úteis a cada hora.
const EM_PAZ: &str = "?x>fitvzq";
const EM_COMBATE: &str = "?fpbitvuq";

pub fn desenhar(tela: &mut TelaAscii, mesa: &TelaDaPartida) {
    let (sabe, regioes) = (mesa.partida.conhecimento(), Regioes::new(tela.tamanho()));
    let (canto, janela) = (mesa.enquadramento.canto(), mesa.janela.as_deref());
    tela.painel(regioes.mapa, |tela| {
        mapa::desenhar(tela, sabe, canto);
        for &pos in &mesa.lampejo.casas {
            mapa::realcar(tela, pos - canto, Cor::Amarelo);
        }
        mesa.numeros.desenhar(tela, canto, sabe.catalogo.algoritmos.numeros);
        if let Some(cursor) = janela.and_then(|janela| janela.cursor()) {
            mapa::marcar_cursor(tela, cursor - canto);
        }
    });
    tela.painel(regioes.painel, |tela| painel::desenhar(tela, mesa, regioes.estreita));

    let convite = janela.and_then(|janela| janela.recado(&mesa.partida));
    let aviso = if mesa.aviso.is_empty() { &mesa.sobre_os_recordes } else { &mesa.aviso };
    let recado = format!("{} {aviso}", convite.unwrap_or_default());
    let recado = recado.trim();
    tela.painel(regioes.mensagens(recado), |tela| diario::desenhar_ultimas(tela, sabe, recado));

    let mut controles = mesa.controles();
    if let Some(janela) = janela {
        janela.desenhar(tela, regioes, &mesa.partida);
    } else {
        let uteis = if sabe.em_combate() { EM_COMBATE } else { EM_PAZ };
        controles.retain(|um| uteis.contains(&um.nome));
        controles.sort_by_key(|um| uteis.find(&um.nome));
    }
    tela.rodape(&controles);
}
