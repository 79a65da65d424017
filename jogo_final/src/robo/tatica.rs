//! O que só o robô tático faz: usar itens, habilidades e o mercador, com regras de bolso.

use cap34_strategy_command::calcular_dano;

use crate::regras::{
    Avistada, Conhecimento, Efeito, Habilidade, Item, Ordem, Postura, golpes_para_matar,
};

pub fn decidir(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    if criaturas.is_empty() {
        return equipar(sabe).or_else(|| curar_de_graca(sabe)).or_else(|| negociar(sabe));
    }
    socorrer(sabe, criaturas)
        .or_else(|| disparar(sabe, criaturas))
        .or_else(|| golpear(sabe, criaturas))
}

pub fn vizinha_mais_fraca<'a, 'b>(
    sabe: Conhecimento,
    criaturas: &'a [Avistada<'b>],
) -> Option<&'a Avistada<'b>> {
    criaturas
        .iter()
        .filter(|criatura| criatura.ficha.pos().distancia(sabe.ficha.pos()) == 1)
        .min_by_key(|criatura| criatura.ficha.hp)
}

fn na_bolsa(sabe: Conhecimento, serve: impl Fn(&Item) -> bool) -> Option<usize> {
    sabe.heroi.bolsa.iter().position(serve)
}

fn equipar(sabe: Conhecimento) -> Option<Ordem> {
    sabe.heroi.item_a_equipar().map(|indice| Ordem::Usar(indice, None))
}

fn curar_de_graca(sabe: Conhecimento) -> Option<Ordem> {
    (sabe.heroi.pode_usar(Habilidade::Curar) && sabe.ficha.hp_abaixo_de(70))
        .then_some(Ordem::Habilidade(Habilidade::Curar, None))
}

/// Vende o equipamento que sobra; compra o que melhora, e depois poções.
fn negociar(sabe: Conhecimento) -> Option<Ordem> {
    let loja = sabe.loja_aqui()?;
    if let Some(indice) = na_bolsa(sabe, |item| sabe.heroi.ganho_com(item).is_some()) {
        return Some(Ordem::Vender(indice));
    }
    let valor = |item: &Item| match (item.efeito, sabe.heroi.ganho_com(item)) {
        (Efeito::Armadura(_), Some(ganho @ 1..)) => Some(200 + ganho),
        (_, Some(ganho @ 1..)) => Some(100 + ganho),
        (Efeito::Cura(pontos), _) => Some(pontos),
        _ => None,
    };
    let ao_alcance =
        loja.estoque.iter().enumerate().filter(|(_, item)| item.preco <= sabe.heroi.ouro);
    let (_, indice) = ao_alcance.filter_map(|(indice, item)| Some((valor(item)?, indice))).max()?;
    sabe.heroi.tem_lugar_para(&loja.estoque[indice]).then_some(Ordem::Comprar(indice))
}

/// Se dois turnos ruins podem matar: confunde, cura-se ou some.
fn socorrer(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let perto: Vec<_> = criaturas
        .iter()
        .filter(|criatura| criatura.ficha.pos().distancia(sabe.ficha.pos()) <= 2)
        .collect();
    let ameaca: i32 =
        perto.iter().map(|criatura| calcular_dano(criatura.ficha.arma, sabe.ficha.defesa)).sum();
    let falta = sabe.ficha.hp_max - sabe.ficha.hp;
    if falta == 0 || (sabe.ficha.hp > 2 * ameaca && !sabe.vida_baixa()) {
        return None;
    }
    let confundir = || {
        let pior = perto
            .iter()
            .filter(|criatura| criatura.postura() != Postura::Confuso)
            .max_by_key(|criatura| criatura.ficha.arma)?;
        na_bolsa(sabe, |item| item.efeito == Efeito::Confusao)
            .map(|indice| Ordem::Usar(indice, Some(pior.ficha.pos())))
    };
    let fugir = || {
        na_bolsa(sabe, |item| item.efeito == Efeito::Teleporte && ameaca > 0)
            .map(|indice| Ordem::Usar(indice, None))
    };
    curar_de_graca(sabe)
        .or_else(confundir)
        .or_else(|| sabe.heroi.melhor_pocao(falta).map(|indice| Ordem::Usar(indice, None)))
        .or_else(fugir)
}

/// Atira em quem ainda está longe, se isso o mata de vez ou se a luta com ele seria perdida.
fn disparar(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    criaturas.iter().find_map(|criatura| {
        let (ficha, longe) = (criatura.ficha, criatura.ficha.pos().distancia(sabe.ficha.pos()) > 1);
        let perigosa =
            golpes_para_matar(ficha, sabe.ficha) <= golpes_para_matar(sabe.ficha, ficha) + 1;
        let compensa = |item: &Item| match item.efeito {
            Efeito::Disparo(dano) if perigosa => longe || dano > sabe.ficha.arma,
            Efeito::Disparo(dano) => {
                longe && dano >= ficha.hp && dano <= 3 * ficha.hp && ficha.arma > ficha.hp
            }
            _ => false,
        };
        na_bolsa(sabe, compensa).map(|indice| Ordem::Usar(indice, Some(ficha.pos())))
    })
}

fn golpear(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let alvo = vizinha_mais_fraca(sabe, criaturas)
        .filter(|alvo| golpes_para_matar(sabe.ficha, alvo.ficha) > 1)?;
    let habilidade = [Habilidade::GolpeForte, Habilidade::AtaqueRapido]
        .into_iter()
        .find(|&habilidade| sabe.heroi.pode_usar(habilidade))?;
    Some(Ordem::Habilidade(habilidade, Some(alvo.ficha.pos())))
}
