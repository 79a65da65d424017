//! O que um robô faz em paz: equipar, escolher relíquias e negociar.

use super::conduta::{Conduta, Estilo};
use super::tatica::curar_de_graca;
use crate::regras::{Conhecimento, Efeito, Item, Ordem};

/// Quantos pontos de ataque um robô com estilo troca pela arma de que gosta.
const GOSTO_PELA_ARMA: i32 = 10;

pub fn arrumar_se(sabe: Conhecimento, conduta: Conduta) -> Option<Ordem> {
    let melhora = |item: &Item| ganho(sabe, conduta.estilo, item) > Some(0);
    let equipar = sabe.heroi.bolsa.iter().position(melhora).map(|indice| Ordem::Usar(indice, None));
    equipar
        .or_else(|| curar_de_graca(sabe).filter(|_| sabe.vida_baixa() && sabe.em_combate()))
        .or_else(|| escolher_reliquia(sabe, conduta.estilo))
        .or_else(|| negociar(sabe, conduta.estilo))
}

/// Quanto o item vale a mais que o equipado no lugar dele; `None` se ele não é de equipar.
fn ganho(sabe: Conhecimento, estilo: Option<Estilo>, item: &Item) -> Option<i32> {
    let ganho = sabe.heroi.ganho_com(item)?;
    let (Some(estilo), Efeito::Arma(_)) = (estilo, item.efeito) else { return Some(ganho) };
    let manejo = sabe.catalogo.tipo_de_item(&item.nome).map(|tipo| tipo.manejo);
    let gosto = i32::from(manejo == Some(estilo.manejo()))
        - i32::from(sabe.heroi.manejo(sabe.catalogo) == estilo.manejo());
    Some(ganho + gosto * GOSTO_PELA_ARMA)
}

/// A preferida do estilo. Sem estilo, ou sem nenhuma das dele, a primeira.
fn escolher_reliquia(sabe: Conhecimento, estilo: Option<Estilo>) -> Option<Ordem> {
    let ofertas = &sabe.altar_aqui()?.ofertas;
    let mut preferidas = estilo.map_or(&[][..], Estilo::reliquias).iter();
    let preferida = preferidas.find_map(|nome| ofertas.iter().position(|oferta| oferta == nome));
    Some(Ordem::Escolher(preferida.unwrap_or(0)))
}

/// Vende o equipamento que sobra; compra o que melhora, e depois poções.
fn negociar(sabe: Conhecimento, estilo: Option<Estilo>) -> Option<Ordem> {
    let loja = sabe.loja_aqui()?;
    if let Some(indice) = sabe.heroi.bolsa.iter().position(|item| item.bonus() > 0) {
        return Some(Ordem::Vender(indice));
    }
    let valor = |item: &Item| match (item.efeito, ganho(sabe, estilo, item)) {
        (Efeito::Armadura(_), Some(ganho @ 1..)) => Some(105 + ganho),
        (_, Some(ganho @ 2..)) => Some(100 + ganho),
        (Efeito::Cura(pontos), _) => Some(pontos),
        _ => None,
    };
    let ao_alcance =
        loja.estoque.iter().enumerate().filter(|(_, item)| item.preco <= sabe.heroi.ouro);
    let (_, indice) = ao_alcance.filter_map(|(indice, item)| Some((valor(item)?, indice))).max()?;
    if sabe.heroi.tem_lugar_para(&loja.estoque[indice]) {
        return Some(Ordem::Comprar(indice));
    }
    // De bolsa cheia, abre espaço vendendo o que há de mais barato, se for bem mais barato.
    let (lugar, barato) = sabe.heroi.bolsa.iter().enumerate().min_by_key(|(_, item)| item.preco)?;
    (2 * barato.preco < loja.estoque[indice].preco).then_some(Ordem::Vender(lugar))
}
