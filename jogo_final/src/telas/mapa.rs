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
    let mut desenhar_em = |pos: Pos, glifo: char, estilo: Estilo| {
        tela.desenhar_char(pos - canto, glifo, estilo);
    };
    for achado in sabe.itens() {
        let (glifo, cor) = aparencia(sabe.catalogo, &achado.item);
        desenhar_em(achado.pos, glifo, cor.negrito());
    }
    if let Some(loja) = sabe.loja() {
        desenhar_em(loja.pos, GLIFO_DA_LOJA, Cor::Verde.negrito());
    }
    if let Some(altar) = sabe.altar() {
        desenhar_em(altar.pos, GLIFO_DO_ALTAR, Cor::Magenta.invertido());
    }
    for ameaca in sabe.ameacas() {
        for &pos in &ameaca.casas {
            desenhar_em(pos, GLIFO_DO_PERIGO, Cor::Vermelho.into());
        }
    }
    for criatura in sabe.criaturas_ocultas() {
        let (letra, _) = letra(&criatura);
        desenhar_em(criatura.ficha.pos(), letra, Cor::Cinza.into());
    }
    for criatura in sabe.criaturas() {
        let (letra, estilo) = letra(&criatura);
        desenhar_em(criatura.ficha.pos(), letra, estilo);
    }
    let em_perigo = sabe.esta_ameacada(sabe.ficha.pos());
    let estilo = if em_perigo { Cor::Vermelho.invertido() } else { Cor::Padrao.negrito() };
    desenhar_em(sabe.ficha.pos(), '@', estilo);
}

/// Desenha os terrenos, como a água e o fogo, e dá às paredes e ao chão o glifo e a cor deste andar.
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

/// Pinta o fundo de uma casa da tela com esta cor, sem mudar o glifo.
pub fn realcar(tela: &mut TelaAscii, casa: Pos, cor: Cor) {
    tela.desenhar_char(casa, tela.glifo(casa).unwrap_or(' '), cor.invertido());
}

/// Os colchetes marcam o cursor mesmo onde não há cor, mas nunca escondem alguém.
pub fn marcar_cursor(tela: &mut TelaAscii, casa: Pos) {
    realcar(tela, casa, Cor::Padrao);
    for (dx, colchete) in [(-1, '['), (1, ']')] {
        let lado = Pos::new(casa.x + dx, casa.y);
        let ha_alguem = tela.glifo(lado).is_some_and(|glifo| glifo == '@' || glifo.is_alphabetic());
        if !ha_alguem {
            tela.desenhar_char(lado, colchete, Cor::Amarelo.negrito());
        }
    }
}

#[cfg(test)]
mod testes {
    use cap12_mapa::Tamanho;

    use super::*;

    #[test]
    fn o_cursor_nao_esconde_uma_criatura_de_letra_acentuada() {
        let mut tela = TelaAscii::new(Tamanho::new(3, 1));
        tela.desenhar_string(Pos::new(0, 0), "Â..", Cor::Padrao);
        marcar_cursor(&mut tela, Pos::new(1, 0));
        assert_eq!(tela.to_string().trim_end(), "Â.]");
    }
}
