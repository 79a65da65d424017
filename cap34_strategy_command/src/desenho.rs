//! Os personagens por cima do mapa.

use cap12_mapa::{Cor, Pos, TelaAscii, Tile};

use crate::{Id, Inimigo, Mundo};

/// Desenha o herói e os inimigos, com a casa `canto` no canto da tela. Um inimigo só aparece se a
/// função `cor` devolve uma cor para ele.
///
/// Um símbolo como `Z!!` não cabe numa casa. A letra fica na dela; o resto só se espalha sobre chão
/// nu, para nunca esconder uma parede, um item ou outra criatura.
pub fn desenhar_personagens(
    tela: &mut TelaAscii,
    mundo: &Mundo,
    canto: Pos,
    cor: impl Fn(&Inimigo) -> Option<Cor>,
) {
    let mut sufixos = Vec::new();
    for (_, inimigo) in mundo.inimigos() {
        let Some(cor) = cor(inimigo) else { continue };
        let pos = inimigo.ficha.pos() - canto;
        let mut simbolo = inimigo.simbolo();
        let letra = if simbolo.is_empty() { inimigo.ficha.letra } else { simbolo.remove(0) };
        tela.desenhar_char(pos, letra, cor.negrito());
        sufixos.push((pos, simbolo, cor));
    }
    let heroi = &mundo[Id::HEROI];
    tela.desenhar_char(heroi.pos() - canto, heroi.letra, Cor::Padrao.negrito());

    for (pos, sufixo, cor) in sufixos {
        for (x, glifo) in (pos.x + 1..).zip(sufixo.chars()) {
            if tela.glifo(Pos::new(x, pos.y)) != Some(Tile::Chao.glifo()) {
                break;
            }
            tela.desenhar_char(Pos::new(x, pos.y), glifo, cor);
        }
    }
}
