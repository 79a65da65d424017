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
    let Some(tipo) = sabe.catalogo.tipo_de_item(&item.nome) else { return ("", "") };
    if tipo.municao.is_some() {
        return (", atira", "Atira com f, ou com * para escolher o alvo.");
    }
    match tipo.manejo {
        Manejo::Alcance => (", alcance", "Acerta quem você vê nas duas casas à frente."),
        Manejo::Varredura => (", varre", "Acerta quem você vê nas oito casas em volta."),
        Manejo::Punhalada => (", apunhala", "×5 em quem dorme; ×2,5 no distraído ou sem fôlego."),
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
        Efeito::Arma(bonus) => {
            let (palavra, _) = manejo(sabe, item);
            format!("ataque +{bonus}{palavra}")
        }
        Efeito::Armadura(bonus) => format!("defesa +{bonus}"),
        Efeito::Luz(luz) => format!("luz de {} casas", luz.raio()),
        Efeito::Ouro(moedas) => contar(moedas.into(), "moeda", "moedas"),
        Efeito::Proprio | Efeito::Nenhum => {
            sabe.catalogo.tipo_de_item(&item.nome).map_or("", |tipo| tipo.explicacao).into()
        }
    }
}

/// "flecha ×12", ou só o nome, se a pilha tem um item só.
pub fn nome_da_pilha(pilha: &Pilha) -> String {
    if pilha.quantos == 1 {
        pilha.item.nome.to_string()
    } else {
        format!("{} ×{}", pilha.item.nome, pilha.quantos)
    }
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
    let y = desenhar_equipamento(tela, sabe);
    let Some(apontado) = itens.get(lista.cursor).or(itens.last()) else {
        tela.paragrafo(y + 1, "Não há nada aqui.", Cor::Padrao);
        return;
    };
    let Retangulo { largura, altura, .. } = tela.area();
    // O texto de um item ocupa o que sobra da linha, sem o número e o preço.
    let (preco_do_apontado, _) = preco(apontado);
    let colunas = (largura - 4 - preco_do_apontado.len() as i32).max(0) as usize;

    // A explicação que não coube na linha do item vai para baixo da lista.
    let (_, sobre_o_manejo) = manejo(sabe, apontado.item);
    let mut detalhe = sobre_o_manejo.to_owned();
    if nome_com_explicacao(sabe, apontado, colunas).is_none() {
        let explicacao = maiuscula(explicar(sabe, apontado.item).trim_end_matches('.'));
        detalhe = format!("{explicacao}. {detalhe}");
    }
    let y_do_detalhe = altura - quebrar(&detalhe, largura).len().max(1) as i32;

    let linha = |pilha: &Pilha| {
        let texto = nome_com_explicacao(sabe, pilha, colunas).unwrap_or(nome_da_pilha(pilha));
        let (preco, cor) = preco(pilha);
        (format!("{texto:colunas$}{preco}"), cor)
    };
    tela.painel(Retangulo::new(0, y + 1, largura, y_do_detalhe - y - 1), |tela| {
        lista.desenhar(tela, Pos::new(0, 0), itens.iter().map(linha));
    });
    tela.paragrafo(y_do_detalhe, &detalhe, Cor::Ciano);
}

/// Escreve a arma e a armadura em uso, e devolve a primeira linha livre.
fn desenhar_equipamento(tela: &mut TelaAscii, sabe: Conhecimento) -> i32 {
    let mut y = 0;
    for (lugar, item) in [("Arma", &sabe.heroi.arma), ("Armadura", &sabe.heroi.armadura)] {
        if item.is_none() && !sabe.catalogo.mostra_o_combate {
            continue;
        }
        let texto = match item {
            Some(item) => format!("{lugar}: {} ({})", item.nome, explicar(sabe, item)),
            None => format!("{lugar}: nenhuma"),
        };
        y = tela.paragrafo(y, &texto, Cor::Cinza);
    }
    y
}

/// O nome e a explicação numa linha só, se os dois cabem nestas colunas.
fn nome_com_explicacao(sabe: Conhecimento, pilha: &Pilha, colunas: usize) -> Option<String> {
    let nome = nome_da_pilha(pilha);
    let explicacao = explicar(sabe, pilha.item);
    let alinhada = format!("{nome:22} {explicacao}");
    let apertada = format!("{nome}: {explicacao}");
    [alinhada, apertada].into_iter().find(|texto| texto.chars().count() <= colunas)
}
