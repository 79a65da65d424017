//! A tela da partida: o mapa, as mensagens embaixo dele, o painel e a janela por cima.

use cap12_mapa::{Cor, TelaAscii};

use super::em_partida::TelaDaPartida;
use super::regioes::Regioes;
use super::{diario, mapa, painel};

/// No rodapé não cabem todas as teclas do mapa. Estas são as mais úteis em cada situação.
const EM_PAZ: &str = "?x>fitvzq";
const EM_COMBATE: &str = "?fpbitvuq";

pub fn desenhar(tela: &mut TelaAscii, em_partida: &TelaDaPartida) {
    let sabe = em_partida.partida.conhecimento();
    let regioes = Regioes::new(tela.tamanho());
    let canto = em_partida.enquadramento.canto();
    let janela = em_partida.janela.as_deref();
    tela.painel(regioes.mapa, |tela| {
        mapa::desenhar(tela, sabe, canto);
        for &pos in &em_partida.lampejo.casas {
            mapa::realcar(tela, pos - canto, Cor::Amarelo);
        }
        em_partida.numeros.desenhar(tela, canto, sabe.catalogo.algoritmos.numeros);
        if let Some(cursor) = janela.and_then(|janela| janela.cursor()) {
            mapa::marcar_cursor(tela, cursor - canto);
        }
    });
    tela.painel(regioes.painel, |tela| painel::desenhar(tela, em_partida, regioes.estreita));

    let convite = janela.and_then(|janela| janela.recado(&em_partida.partida));
    let aviso =
        if em_partida.aviso.is_empty() { &em_partida.sobre_os_recordes } else { &em_partida.aviso };
    let recado = format!("{} {aviso}", convite.unwrap_or_default());
    let recado = recado.trim();
    tela.painel(regioes.mensagens(recado), |tela| diario::desenhar_ultimas(tela, sabe, recado));

    let mut controles = em_partida.controles();
    if let Some(janela) = janela {
        janela.desenhar(tela, regioes, &em_partida.partida);
    } else {
        let uteis = if sabe.em_combate() { EM_COMBATE } else { EM_PAZ };
        controles.retain(|um| uteis.contains(&um.nome));
        controles.sort_by_key(|um| uteis.find(&um.nome));
    }
    tela.rodape(&controles);
}
