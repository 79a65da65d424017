//! As janelas dos itens: a bolsa, a loja e as luzes.

use cap12_mapa::texto::contar;
use cap12_mapa::{Cor, Pos, Retangulo, TelaAscii};

use super::lista::Lista;
use crate::regras::{CAPACIDADE_DA_BOLSA, Conhecimento, Efeito, Heroi, Item};

pub fn aparencia(efeito: Efeito) -> (char, Cor) {
    match efeito {
        Efeito::Cura(_) => ('!', Cor::Magenta),
        Efeito::Teleporte | Efeito::Confusao => ('?', Cor::Ciano),
        Efeito::Disparo(_) => ('*', Cor::Ciano),
        Efeito::Arma(_) => ('/', Cor::Azul),
        Efeito::Armadura(_) => ('[', Cor::Azul),
        Efeito::Luz(_) => ('^', Cor::Amarelo),
        Efeito::Ouro(_) => ('$', Cor::Amarelo),
    }
}

/// O que o item faz. O equipamento vem comparado com o que está em uso.
pub fn explicar(sabe: Conhecimento, item: &Item) -> String {
    let troca = sabe.heroi.ganho_com(item).filter(|&ganho| ganho != item.bonus());
    let em_uso =
        troca.map(|ganho| format!(" (atual +{})", item.bonus() - ganho)).unwrap_or_default();
    match item.efeito {
        Efeito::Cura(pontos) => format!("cura {pontos} HP"),
        Efeito::Teleporte => "leva para longe".into(),
        Efeito::Disparo(dano) => format!("{dano} de dano, de longe"),
        Efeito::Confusao => "confunde um alvo".into(),
        Efeito::Arma(bonus) => format!("ataque +{bonus}{em_uso}"),
        Efeito::Armadura(bonus) => format!("defesa +{bonus}{em_uso}"),
        Efeito::Luz(luz) => format!("luz de {} casas", luz.raio()),
        Efeito::Ouro(moedas) => contar(moedas.into(), "moeda", "moedas"),
    }
}

fn rotulo(sabe: Conhecimento, item: &Item) -> String {
    format!("{:23}{:21}", item.nome, explicar(sabe, item))
}

pub fn desenhar_bolsa(tela: &mut TelaAscii, area: Retangulo, sabe: Conhecimento, lista: Lista) {
    let Heroi { bolsa, arma, armadura, .. } = sabe.heroi;
    let equipado = |item: &Option<Item>| match item {
        Some(item) => format!("{} (+{})", item.nome, item.bonus()),
        None => "nenhuma".into(),
    };
    tela.caixa(area, &format!("Bolsa: {} de {CAPACIDADE_DA_BOLSA}", bolsa.len()), |tela| {
        tela.paragrafo(0, &format!("Arma: {}", equipado(arma)), Cor::Cinza);
        tela.paragrafo(1, &format!("Armadura: {}", equipado(armadura)), Cor::Cinza);
        if bolsa.is_empty() {
            tela.paragrafo(3, "A bolsa está vazia.", Cor::Padrao);
        }
        let linhas = bolsa.iter().map(|item| (rotulo(sabe, item), Cor::Padrao));
        lista.desenhar(tela, Pos::new(0, 3), linhas);
    });
}

pub fn desenhar_loja(
    tela: &mut TelaAscii,
    area: Retangulo,
    sabe: Conhecimento,
    lista: Lista,
    vendendo: bool,
) {
    let Some(loja) = sabe.loja_aqui() else { return };
    let (titulo, fala, itens) = if vendendo {
        ("Mercador: vender", "Pago metade do preço.", &sabe.heroi.bolsa)
    } else {
        ("Mercador: comprar", "O que acaba não volta.", &loja.estoque)
    };
    let linha = |item: &Item| {
        let preco = if vendendo { item.preco_de_revenda() } else { item.preco };
        let cor = if vendendo || preco <= sabe.heroi.ouro { Cor::Padrao } else { Cor::Cinza };
        (format!("{}{preco:4}", rotulo(sabe, item)), cor)
    };
    let moedas = contar(sabe.heroi.ouro.into(), "moeda", "moedas");
    tela.caixa(area, titulo, |tela| {
        tela.paragrafo(0, &format!("\"{fala}\" Você tem {moedas}."), Cor::Padrao);
        lista.desenhar(tela, Pos::new(0, 2), itens.iter().map(linha));
    });
}

pub fn desenhar_luzes(tela: &mut TelaAscii, area: Retangulo, sabe: Conhecimento, lista: Lista) {
    const REGRA: &str = "As criaturas veem você até onde a sua luz chega. Com menos luz, acordam \
        menos. Trocar leva um turno.";
    let linhas = sabe.heroi.luzes.iter().map(|&luz| {
        let marca = if luz == sabe.heroi.lanterna { ", em uso" } else { "" };
        (format!("{luz:16}{}{marca}", contar(luz.raio().into(), "casa", "casas")), Cor::Padrao)
    });
    tela.caixa(area, "Luz", |tela| {
        tela.paragrafo(0, REGRA, Cor::Cinza);
        lista.desenhar(tela, Pos::new(0, 3), linhas);
    });
}
