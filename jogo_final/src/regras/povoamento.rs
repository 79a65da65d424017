//! De uma planta a um andar habitado.

use cap12_mapa::caminhos::CampoDistanciasRapido;
use cap12_mapa::{Gerador, Planta, Pos, Sorte, Tile};
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Ficha, Jogador, Mundo};

use super::andar::{Altar, Andar, ItemNoChao, Loja, Objetos};
use super::fabricas::{FabricaInimigo, FabricaItem};
use super::{Algoritmos, Atencao, Heroi, Item, PlanoDeAndar};

/// Ninguém nasce a menos passos do herói que isto: a chegada é sempre segura.
const PASSOS_DE_SOSSEGO: i32 = 12;
/// Para que um mapa pequeno não fique forrado de itens.
const CASAS_POR_ITEM: usize = 25;
const RELIQUIAS_POR_ALTAR: usize = 3;

/// O andar que a fábrica indica. Fora o altar, que não repete relíquias, ele só depende da semente,
/// e não do que se fez nos anteriores.
///
/// Uma planta de fora fica como foi desenhada: se já tem criaturas, não ganha outras.
pub(super) fn criar_andar(
    fabrica: &FabricaInimigo,
    semente: u64,
    de_fora: Option<Planta>,
    ficha: Ficha,
    heroi: &Heroi,
) -> Andar {
    let FabricaInimigo { catalogo, profundidade, .. } = *fabrica;
    let plano = &catalogo.andares[profundidade - 1];
    let mut sorte = Sorte::new(semente.wrapping_mul(1000).wrapping_add(profundidade as u64));
    let ja_habitada = de_fora.as_ref().is_some_and(|planta| !planta.criaturas.is_empty());
    let Planta { mut mapa, inicio, mut criaturas, .. } =
        de_fora.unwrap_or_else(|| cavar(plano, catalogo.algoritmos, &mut sorte));

    let mut campo = CampoDistanciasRapido::new(&mapa);
    campo.calcular(inicio);
    let escada = campo.alcancadas().find(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce);
    let saida = escada.or(campo.alcancadas().next_back()).unwrap_or(inicio);
    if profundidade < catalogo.andares.len() {
        mapa.definir_tile(saida, Tile::EscadaDesce);
    } else if escada.is_some() {
        mapa.definir_tile(saida, Tile::Chao);
    }
    let falta = |chefe: &char| criaturas.iter().all(|(letra, _)| letra != chefe);
    criaturas.extend(plano.chefe.filter(falta).map(|chefe| (chefe, saida)));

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
    let itens = FabricaItem { catalogo, profundidade };
    let mut objetos = espalhar_objetos(&itens, vagas, heroi, &mut sorte);

    let mut mundo = Mundo::new(mapa, Jogador::new(ficha.em(inicio)), 0);
    mundo.definir_alcance_da_vista(heroi.lanterna.raio());
    for (letra, pos) in criaturas {
        if let Some(id) = mundo.adicionar(fabrica.criar(letra, pos, mundo.mapa()))
            && sorte.chance(catalogo.especie(letra).sono)
        {
            objetos.condicoes.entry(id).or_default().atencao = Atencao::Dormindo;
        }
    }
    *mundo.sorte() = sorte;
    Andar { mundo, memoria: ConjuntoPos::new(), objetos }
}

fn cavar(plano: &PlanoDeAndar, algoritmos: Algoritmos, sorte: &mut Sorte) -> Planta {
    let mut planta = match algoritmos.salas.filter(|_| plano.gerador == Gerador::Salas) {
        Some(gerar) => gerar(plano.tamanho, sorte),
        None => plano.gerador.gerar(plano.tamanho, sorte),
    };
    (plano.decorar)(&mut planta, sorte);
    planta
}

/// As criaturas ficaram com o começo das `vagas`; a loja, o altar e os itens saem do fim.
fn espalhar_objetos(
    fabrica: &FabricaItem,
    mut vagas: Vec<Pos>,
    heroi: &Heroi,
    sorte: &mut Sorte,
) -> Objetos {
    let plano = &fabrica.catalogo.andares[fabrica.profundidade - 1];
    let mut itens: Vec<Item> = (0..plano.tesouros).filter_map(|_| fabrica.tesouro(sorte)).collect();
    itens.extend((0..plano.montes_de_ouro).map(|_| fabrica.ouro(sorte)));
    itens.truncate(vagas.len() / CASAS_POR_ITEM);

    let mut ofertas: Vec<String> =
        fabrica.catalogo.reliquias.iter().map(|uma| uma.nome.into()).collect();
    sorte.embaralhar(&mut ofertas);
    ofertas.retain(|nome| !heroi.reliquias.contains(nome));
    ofertas.truncate(RELIQUIAS_POR_ALTAR);
    let cabe_um_altar = plano.altar && vagas.len() >= CASAS_POR_ITEM && !ofertas.is_empty();

    let loja =
        vagas.pop().filter(|_| plano.loja).map(|pos| Loja { pos, estoque: fabrica.estoque(sorte) });
    let altar = vagas.pop().filter(|_| cabe_um_altar).map(|pos| Altar { pos, ofertas });
    let casas = vagas.into_iter().rev();
    let no_chao = casas.zip(itens).map(|(pos, item)| ItemNoChao::new(pos, item)).collect();
    Objetos { loja, altar, no_chao, ..Objetos::default() }
}
