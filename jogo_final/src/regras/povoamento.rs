//! De uma planta a um andar habitado.

use cap12_mapa::caminhos::CampoDistanciasRapido;
use cap12_mapa::{Planta, Pos, Sorte, Tile};
use cap19_campo_visao::{ConjuntoPos, Lanterna};
use cap34_strategy_command::{Ficha, Jogador, Mundo};

use super::andar::{Andar, ItemNoChao, Objetos};
use super::fabricas::{FabricaInimigo, FabricaItem};
use super::{Item, Loja};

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

    let objetos = espalhar_objetos(&FabricaItem { catalogo, profundidade }, vagas, &mut sorte);

    let mut mundo = Mundo::new(mapa, Jogador::new(heroi.em(inicio)), 0);
    *mundo.sorte() = sorte;
    mundo.definir_alcance_da_vista(luz.raio());
    for (letra, pos) in criaturas {
        mundo.adicionar(fabrica.criar(letra, pos, mundo.mapa()));
    }
    Andar { mundo, memoria: ConjuntoPos::new(), objetos }
}

/// As criaturas ficaram com o começo das `vagas`; a loja e os itens saem do fim.
fn espalhar_objetos(fabrica: &FabricaItem, mut vagas: Vec<Pos>, sorte: &mut Sorte) -> Objetos {
    let plano = &fabrica.catalogo.andares[fabrica.profundidade - 1];
    let mut itens: Vec<Item> = (0..plano.tesouros).filter_map(|_| fabrica.tesouro(sorte)).collect();
    itens.extend((0..plano.montes_de_ouro).map(|_| fabrica.ouro(sorte)));
    itens.truncate(vagas.len() / CASAS_POR_ITEM);

    let banca = vagas.pop().filter(|_| !plano.loja.is_empty());
    let casas = vagas.into_iter().rev();
    Objetos {
        loja: banca.map(|pos| Loja { pos, estoque: plano.loja.to_vec() }),
        no_chao: casas.zip(itens).map(|(pos, item)| ItemNoChao::new(pos, item)).collect(),
    }
}
