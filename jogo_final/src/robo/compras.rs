//! O que um robô faz em paz: equipar, escolher relíquias e negociar.

use super::conduta::{Conduta, EstiloDeLuta};
use super::tatica::{atrapalha, curar_de_graca};
use crate::regras::{Conhecimento, Efeito, Item, Manejo, Ordem};

/// Quantos pontos de ataque um robô com estilo troca pela arma de que gosta.
const GOSTO_PELA_ARMA: i32 = 10;
/// Quantos pontos de ataque vale, para o robô sem estilo, uma arma que acerta de longe.
const VALOR_DO_ALCANCE: i32 = 3;
/// Quanto vale, em pontos de cura, uma luz nova.
const VALOR_DA_LUZ: i32 = 70;
/// Quanto vale um item que confunde ou adormece.
const VALOR_DE_ATRAPALHAR: i32 = 40;

pub fn arrumar_se(sabe: Conhecimento, conduta: Conduta) -> Option<Ordem> {
    let melhora = |item: &Item| ganho(sabe, conduta.estilo, item) > Some(0);
    if let Some(indice) = sabe.heroi.bolsa.iter().position(melhora) {
        return Some(Ordem::Usar(indice, None));
    }
    if sabe.vida_baixa()
        && sabe.em_combate()
        && let Some(cura) = curar_de_graca(sabe)
    {
        return Some(cura);
    }
    escolher_reliquia(sabe, conduta.estilo).or_else(|| negociar(sabe, conduta))
}

/// Quanto o item vale a mais que o equipado no lugar dele; `None` se ele não é de equipar.
fn ganho(sabe: Conhecimento, estilo: Option<EstiloDeLuta>, item: &Item) -> Option<i32> {
    let ganho = sabe.heroi.ganho_com(item)?;
    let Efeito::Arma(_) = item.efeito else { return Some(ganho) };
    let gosto = |manejo: Manejo| match (estilo, manejo) {
        (Some(estilo), _) if estilo.manejo() == manejo => GOSTO_PELA_ARMA,
        (None, Manejo::Alcance) => VALOR_DO_ALCANCE,
        _ => 0,
    };
    let novo = sabe.catalogo.tipo_de_item(&item.nome).map_or(0, |tipo| gosto(tipo.manejo));
    Some(ganho + novo - gosto(sabe.heroi.manejo(sabe.catalogo)))
}

/// Escolhe a relíquia preferida do estilo. Um robô sem estilo adota o da arma que está usando. Se o
/// altar não tem nenhuma das preferidas, o robô leva a primeira.
fn escolher_reliquia(sabe: Conhecimento, estilo: Option<EstiloDeLuta>) -> Option<Ordem> {
    // Uma pergunta nova passaria na frente da do altar.
    if sabe.ha_pergunta_nova() {
        return None;
    }
    let opcoes = &sabe.altar_aqui()?.opcoes;
    let manejo = sabe.heroi.manejo(sabe.catalogo);
    let da_arma = EstiloDeLuta::TODOS.iter().copied().find(|um| um.manejo() == manejo);
    if let Some(estilo) = estilo.or(da_arma) {
        for &preferida in estilo.reliquias() {
            if let Some(indice) = opcoes.iter().position(|opcao| opcao.nome == preferida) {
                return Some(Ordem::Escolher(indice));
            }
        }
    }
    Some(Ordem::Escolher(0))
}

/// Vende o equipamento que sobra; compra o que melhora, e depois o que se gasta numa luta.
fn negociar(sabe: Conhecimento, conduta: Conduta) -> Option<Ordem> {
    let loja = sabe.loja_aqui()?;
    if let Some(indice) = sabe.heroi.bolsa.iter().position(|item| item.bonus() > 0) {
        return Some(Ordem::Vender(indice));
    }
    let quer_a_luz = |luz| conduta.luz.is_none() && !sabe.heroi.luzes.contains(&luz);
    let valor = |item: &Item| match (item.efeito, ganho(sabe, conduta.estilo, item)) {
        (Efeito::Armadura(_), Some(ganho @ 1..)) => Some(105 + ganho),
        (_, Some(ganho @ 2..)) => Some(100 + ganho),
        (Efeito::Luz(luz), _) if quer_a_luz(luz) => Some(VALOR_DA_LUZ),
        (Efeito::Cura(pontos) | Efeito::Disparo(pontos), _) => Some(pontos),
        _ if atrapalha(sabe, item) => Some(VALOR_DE_ATRAPALHAR),
        _ => None,
    };
    let mut ofertas = Vec::new();
    for (indice, item) in loja.estoque.iter().enumerate() {
        if item.preco <= sabe.heroi.ouro
            && let Some(valor) = valor(item)
        {
            ofertas.push((valor, indice));
        }
    }
    let (_, indice) = ofertas.into_iter().max()?;
    if sabe.heroi.tem_lugar_para(&loja.estoque[indice]) {
        return Some(Ordem::Comprar(indice));
    }
    // De bolsa cheia, abre espaço vendendo o que há de mais barato, se for bem mais barato.
    let (lugar, barato) = sabe.heroi.bolsa.iter().enumerate().min_by_key(|(_, item)| item.preco)?;
    let compensa = 2 * barato.preco < loja.estoque[indice].preco;
    if compensa { Some(Ordem::Vender(lugar)) } else { None }
}
