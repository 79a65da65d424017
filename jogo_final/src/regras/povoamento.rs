//! De uma planta a um andar habitado.

use cap12_mapa::caminhos::CampoDistanciasRapido;
use cap12_mapa::{Planta, Pos, Sorte, Tile};
use cap19_campo_visao::{ConjuntoPos, Lanterna};
use cap34_strategy_command::{Ficha, Jogador, Mundo};

use super::Loja;
use super::andar::{Andar, ItemNoChao, Objetos};
use super::fabricas::{FabricaInimigo, FabricaItem};

/// Ninguém nasce a menos passos do herói que isto: a chegada é sempre segura.
const PASSOS_DE_SOSSEGO: i32 = 12;
/// Para que um mapa pequeno não fique forrado de itens.
const CASAS_POR_ITEM: usize = 25;

/// O andar que a fábrica indica. Só depende da semente, e não do que se fez nos anteriores.
///
/// Uma planta de fora fica como foi desenhada: se já tem criaturas, não ganha outras.
pub(super) fn criar_andar(
    fabrica: &FabricaInimigo,
    semente: u64,
    de_fora: Option<Planta>,
    heroi: Ficha,
    luz: Lanterna,
) -> Andar {
    let FabricaInimigo { catalogo, profundidade, .. } = *fabrica;
    let plano = &catalogo.andares[profundidade - 1];
    let mut sorte = Sorte::new(semente.wrapping_mul(1000).wrapping_add(profundidade as u64));
    let ja_habitada = de_fora.as_ref().is_some_and(|planta| !planta.criaturas.is_empty());
    let Planta { mut mapa, inicio, mut criaturas, .. } =
        de_fora.unwrap_or_else(|| (plano.cavar)(&mut sorte));

    let mut campo = CampoDistanciasRapido::new(&mapa);
    campo.calcular(inicio);
    let tem_escada = campo.alcancadas().any(|pos| mapa.tile_em(pos) == Tile::EscadaDesce);
    if !tem_escada && profundidade < catalogo.andares.len() {
        mapa.definir_tile(campo.alcancadas().next_back().unwrap_or(inicio), Tile::EscadaDesce);
    }
    let mut vagas: Vec<Pos> = campo
        .alcancadas()
        .filter(|&pos| pos != inicio && mapa.tile_em(pos) == Tile::Chao)
        .collect();
    sorte.embaralhar(&mut vagas);

    if !ja_habitada {
        let longe =
            vagas.iter().copied().filter(|&pos| campo.distancia(pos) >= Some(PASSOS_DE_SOSSEGO));
        criaturas.extend(fabrica.baralho(&mut sorte).zip(longe).take(plano.criaturas));
    }

    let tesouraria = FabricaItem { catalogo, profundidade };
    let mut itens: Vec<_> =
        (0..plano.tesouros).filter_map(|_| tesouraria.tesouro(&mut sorte)).collect();
    itens.extend((0..plano.montes_de_ouro).map(|_| tesouraria.ouro(&mut sorte)));
    itens.truncate(vagas.len() / CASAS_POR_ITEM);
    let loja = vagas
        .pop()
        .filter(|_| !plano.loja.is_empty())
        .map(|pos| Loja { pos, estoque: plano.loja.to_vec() });
    let no_chao = itens
        .into_iter()
        .zip(vagas.into_iter().rev())
        .map(|(item, pos)| ItemNoChao { pos, item, largado: false })
        .collect();

    let mut mundo = Mundo::new(mapa, Jogador::new(heroi.em(inicio)), 0);
    *mundo.sorte() = sorte;
    mundo.definir_alcance_da_vista(luz.raio());
    for (letra, pos) in criaturas {
        mundo.adicionar(fabrica.criar(letra, pos, mundo.mapa()));
    }
    Andar { mundo, memoria: ConjuntoPos::new(), objetos: Objetos { no_chao, loja } }
}
