//! O mapa, em camadas: o terreno, as coisas, as marcas de perigo e quem anda por cima.

use cap12_mapa::{Cor, Estilo, Pos, TelaAscii, Tile};
use cap19_campo_visao::desenhar_com_nevoa;

use super::itens::aparencia;
use crate::regras::{Avistada, Conhecimento, Lado, PlanoDeAndar};

pub const GLIFO_DA_LOJA: char = '&';
pub const GLIFO_DO_ALTAR: char = '_';
pub const GLIFO_DO_PERIGO: char = '▒';

/// Uma criatura ocupa uma casa só, e é sempre uma letra: minúscula se dorme, em negrito se caça,
/// e em destaque se é aliada.
pub fn letra(criatura: &Avistada) -> (char, Estilo) {
    let letra = criatura.ficha.letra;
    let cor = criatura.especie.cor;
    if criatura.animo.lado == Lado::Aliado {
        (letra, cor.invertido())
    } else if criatura.esta_dormindo() {
        let minuscula = letra.to_lowercase().next().unwrap_or(letra);
        (minuscula, cor.into())
    } else if criatura.esta_cacando() {
        (letra, cor.negrito())
    } else {
        (letra, cor.into())
    }
}

/// `canto` é a casa do mapa que fica no canto da tela.
pub fn desenhar(tela: &mut TelaAscii, sabe: Conhecimento, canto: Pos) {
    desenhar_com_nevoa(tela, sabe.terreno(), canto, |pos| sabe.visibilidade(pos));
    pintar_o_chao(tela, sabe, canto);
    let mut por = |pos: Pos, glifo: char, estilo: Estilo| {
        tela.desenhar_char(pos - canto, glifo, estilo);
    };
    for achado in sabe.itens() {
        let (glifo, cor) = aparencia(sabe.catalogo, &achado.item);
        por(achado.pos, glifo, cor.negrito());
    }
    if let Some(loja) = sabe.loja() {
        por(loja.pos, GLIFO_DA_LOJA, Cor::Verde.negrito());
    }
    if let Some(altar) = sabe.altar() {
        por(altar.pos, GLIFO_DO_ALTAR, Cor::Magenta.invertido());
    }
    for ameaca in sabe.ameacas() {
        for &pos in &ameaca.casas {
            por(pos, GLIFO_DO_PERIGO, Cor::Vermelho.into());
        }
    }
    for criatura in sabe.criaturas_ocultas() {
        let (letra, _) = letra(&criatura);
        por(criatura.ficha.pos(), letra, Cor::Cinza.into());
    }
    for criatura in sabe.criaturas() {
        let (letra, estilo) = letra(&criatura);
        por(criatura.ficha.pos(), letra, estilo);
    }
    let em_perigo = sabe.esta_ameacada(sabe.ficha.pos());
    let estilo = if em_perigo { Cor::Vermelho.invertido() } else { Cor::Padrao.negrito() };
    por(sabe.ficha.pos(), '@', estilo);
}

/// Por cima dos tiles vão os terrenos, e o jeito das paredes e do chão deste andar.
fn pintar_o_chao(tela: &mut TelaAscii, sabe: Conhecimento, canto: Pos) {
    let plano = sabe.plano();
    let de_sempre =
        plano.parede == PlanoDeAndar::COMUM.parede && plano.chao == PlanoDeAndar::COMUM.chao;
    if de_sempre && !sabe.ha_terrenos() {
        return;
    }
    for casa in tela.area().posicoes() {
        let pos = canto + casa;
        if let Some(terreno) = sabe.terreno_em(pos) {
            let cor = if sabe.ve(pos) { terreno.cor } else { Cor::Cinza };
            tela.desenhar_char(casa, terreno.glifo, cor);
        } else if sabe.ve(pos) && sabe.terreno().area().contem(pos) {
            let (glifo, cor) = match sabe.tile_em(pos) {
                Some(Tile::Parede) => plano.parede,
                Some(Tile::Chao) => plano.chao,
                _ => continue,
            };
            tela.desenhar_char(casa, glifo, cor);
        }
    }
}

/// Troca a cor da letra pela do fundo, numa casa da tela.
pub fn realcar(tela: &mut TelaAscii, casa: Pos, cor: Cor) {
    tela.desenhar_char(casa, tela.glifo(casa).unwrap_or(' '), cor.invertido());
}

/// Os colchetes marcam o cursor mesmo onde não há cor, mas nunca escondem alguém.
pub fn marcar_cursor(tela: &mut TelaAscii, casa: Pos) {
    realcar(tela, casa, Cor::Padrao);
    for (dx, colchete) in [(-1, '['), (1, ']')] {
        let lado = Pos::new(casa.x + dx, casa.y);
        let ha_alguem =
            tela.glifo(lado).is_some_and(|glifo| glifo == '@' || glifo.is_ascii_alphabetic());
        if !ha_alguem {
            tela.desenhar_char(lado, colchete, Cor::Amarelo.negrito());
        }
    }
}
