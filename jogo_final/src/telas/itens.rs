//! Como um item aparece no mapa e nas listas.

use cap12_mapa::texto::{contar, maiuscula, quebrar};
use cap12_mapa::{Cor, Pos, Retangulo, TelaAscii};

use super::lista::Lista;
use crate::regras::{Catalogo, Conhecimento, Efeito, Item, Manejo, Pilha};

pub fn aparencia(catalogo: &Catalogo, item: &Item) -> (char, Cor) {
    let propria = catalogo.tipo_de_item(&item.nome).and_then(|tipo| tipo.aparencia);
    propria.unwrap_or(aparencia_comum(item.efeito))
}

pub fn aparencia_comum(efeito: Efeito) -> (char, Cor) {
    match efeito {
        Efeito::Cura(_) => ('!', Cor::Magenta),
        Efeito::Teleporte | Efeito::Confusao | Efeito::Proprio => ('?', Cor::Ciano),
        Efeito::Disparo(_) => ('*', Cor::Ciano),
        Efeito::Nenhum => ('(', Cor::Ciano),
        Efeito::Arma(_) => ('/', Cor::Azul),
        Efeito::Armadura(_) => ('[', Cor::Azul),
        Efeito::Luz(_) => ('{', Cor::Amarelo),
        Efeito::Ouro(_) => ('$', Cor::Amarelo),
    }
}

/// O manejo de uma arma: numa palavra, e por extenso.
fn manejo(sabe: Conhecimento, item: &Item) -> (&'static str, &'static str) {
    match sabe.catalogo.tipo_de_item(&item.nome).map(|tipo| (tipo.municao, tipo.manejo)) {
        Some((Some(_), _)) => (", atira", "Atira com f, ou com * para escolher o alvo."),
        Some((_, Manejo::Alcance)) => (", alcance", "Acerta quem você vê nas duas casas à frente."),
        Some((_, Manejo::Varredura)) => (", varre", "Acerta quem você vê nas oito casas em volta."),
        Some((_, Manejo::Punhalada)) => {
            (", apunhala", "×5 em quem dorme; ×2,5 no distraído ou sem fôlego.")
        }
        _ => ("", ""),
    }
}

/// O que o item faz, em poucas palavras.
pub fn explicar(sabe: Conhecimento, item: &Item) -> String {
    match item.efeito {
        Efeito::Cura(pontos) => format!("cura {} HP", pontos * sabe.ajustes().pocoes / 100),
        Efeito::Teleporte => "leva para longe".into(),
        Efeito::Disparo(dano) => format!("{dano} de dano, de longe"),
        Efeito::Confusao => "confunde um alvo".into(),
        Efeito::Arma(bonus) => format!("ataque +{bonus}{}", manejo(sabe, item).0),
        Efeito::Armadura(bonus) => format!("defesa +{bonus}"),
        Efeito::Luz(luz) => format!("luz de {} casas", luz.raio()),
        Efeito::Ouro(moedas) => contar(moedas.into(), "moeda", "moedas"),
        Efeito::Proprio | Efeito::Nenhum => {
            sabe.catalogo.tipo_de_item(&item.nome).map_or("", |tipo| tipo.explicacao).into()
        }
    }
}

/// "flecha ×12", ou só o nome, se há uma.
pub fn nome_da_pilha(Pilha { item, quantos, .. }: &Pilha) -> String {
    if *quantos == 1 { item.nome.to_string() } else { format!("{} ×{quantos}", item.nome) }
}

/// O miolo da bolsa e da loja: o equipamento em uso, a lista e, embaixo, o que mais há a dizer do item
/// apontado. `preco` dá o fim de cada linha, e a cor dela.
pub fn desenhar_lista(
    tela: &mut TelaAscii,
    sabe: Conhecimento,
    lista: Lista,
    itens: &[Pilha],
    preco: impl Fn(&Pilha) -> (String, Cor),
) {
    let mut y = 0;
    for (lugar, item) in [("Arma", &sabe.heroi.arma), ("Armadura", &sabe.heroi.armadura)] {
        if item.is_none() && !sabe.catalogo.mostra_o_combate {
            continue;
        }
        let em_uso = item.as_ref().map(|item| format!("{} ({})", item.nome, explicar(sabe, item)));
        let texto = format!("{lugar}: {}", em_uso.as_deref().unwrap_or("nenhuma"));
        y = tela.paragrafo(y, &texto, Cor::Cinza);
    }
    let Some(apontado) = itens.get(lista.cursor).or(itens.last()) else {
        tela.paragrafo(y + 1, "Não há nada aqui.", Cor::Padrao);
        return;
    };
    let Retangulo { largura, altura, .. } = tela.area();
    // O que sobra de uma linha, sem o número e o preço.
    let colunas = (largura - 4 - preco(apontado).0.len() as i32).max(0) as usize;
    let explicada = |pilha: &Pilha| {
        let nome = nome_da_pilha(pilha);
        let explicacao = explicar(sabe, pilha.item);
        let alinhada = format!("{nome:22} {explicacao}");
        let apertada = format!("{nome}: {explicacao}");
        [alinhada, apertada].into_iter().find(|texto| texto.chars().count() <= colunas)
    };
    let mut detalhe = manejo(sabe, apontado.item).1.to_owned();
    if explicada(apontado).is_none() {
        detalhe = format!(
            "{}. {detalhe}",
            maiuscula(explicar(sabe, apontado.item).trim_end_matches('.'))
        );
    }
    let pe = altura - quebrar(&detalhe, largura).len().max(1) as i32;
    let linha = |pilha: &Pilha| {
        let (preco, cor) = preco(pilha);
        (format!("{:colunas$}{preco}", explicada(pilha).unwrap_or(nome_da_pilha(pilha))), cor)
    };
    tela.painel(Retangulo::new(0, y + 1, largura, pe - y - 1), |tela| {
        lista.desenhar(tela, Pos::new(0, 0), itens.iter().map(linha));
    });
    tela.paragrafo(pe, &detalhe, Cor::Ciano);
}
