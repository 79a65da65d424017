//! O histórico na tela. Os topos das duas pilhas se encontram no meio: desfazer passa uma ação para
//! baixo, e refazer a traz de volta.

use cap12_mapa::{Cor, Estilo, Pos, Retangulo, Tamanho, TelaAscii, texto};

use super::lance::Lance;
use crate::Id;

/// Com a borda da caixa.
const LINHAS_DAS_DESFEITAS: i32 = 7;

type Linha = (String, Estilo);

pub(super) fn desenhar(tela: &mut TelaAscii, feitos: &[Lance], desfeitos: &[Lance]) {
    let Tamanho { largura, altura } = tela.tamanho();
    let meio = altura - (altura / 3).clamp(3, LINHAS_DAS_DESFEITAS);
    let rodadas = |lances| <[Lance]>::chunk_by(lances, |_, seguinte| seguinte.autor != Id::HEROI);

    let titulo = format!("Pilha das feitas: {}", feitos.len());
    tela.caixa(Retangulo::new(0, 0, largura, meio), &titulo, |tela| {
        de_baixo_para_cima(tela, rodadas(feitos).rev().map(frases), "Nada aconteceu ainda.")
    });
    let titulo = format!("Pilha das desfeitas: {}", desfeitos.len());
    tela.caixa(Retangulo::new(0, meio, largura, altura - meio), &titulo, |tela| {
        let Tamanho { largura, altura } = tela.tamanho();
        let linhas = rodadas(desfeitos).flat_map(|rodada| quebrar(frases(rodada), largura));
        for (y, (linha, _)) in (0..altura).zip(linhas) {
            tela.desenhar_string(Pos::new(0, y), &linha, Cor::Cinza);
        }
    });
}

/// Só os golpes e as mudanças de estado.
pub(super) fn so_o_que_importa(tela: &mut TelaAscii, feitos: &[Lance]) {
    let frases = |lance: &Lance| {
        let mut linhas = Vec::from_iter(mudanca(lance));
        if lance.importante {
            linhas.push(acao(lance));
        }
        linhas
    };
    let trechos = feitos.iter().rev().map(frases);
    de_baixo_para_cima(tela, trechos, "Ninguém viu você ainda.");
}

/// Os passos e as esperas das criaturas ocupam, todos juntos, uma linha só.
fn frases(rodada: &[Lance]) -> Vec<Linha> {
    let de_rotina = |lance: &&Lance| lance.autor != Id::HEROI && !lance.importante;
    let rotineiros = rodada.iter().filter(de_rotina).count();
    let mut frases = Vec::new();
    for lance in rodada {
        frases.extend(mudanca(lance));
        if rotineiros == 1 || !de_rotina(&lance) {
            frases.push(acao(lance));
        }
    }
    if rotineiros > 1 {
        frases.push((format!(" + {rotineiros} passos ou esperas"), Cor::Cinza.into()));
    }
    frases
}

fn mudanca(lance: &Lance) -> Option<Linha> {
    lance.mudanca.as_ref().map(|mudanca| (mudanca.frase.clone(), Cor::Ciano.into()))
}

fn acao(lance: &Lance) -> Linha {
    let estilo = match (lance.autor, lance.importante) {
        (Id::HEROI, _) => Cor::Padrao.negrito(),
        (_, true) => Cor::Vermelho.into(),
        (_, false) => Cor::Cinza.into(),
    };
    (lance.descricao.clone(), estilo)
}

/// A continuação de uma frase comprida fica recuada.
fn quebrar(frases: Vec<Linha>, largura: i32) -> Vec<Linha> {
    let mut linhas = Vec::new();
    for (frase, estilo) in frases {
        for (indice, parte) in texto::quebrar(&frase, largura - 1).into_iter().enumerate() {
            linhas.push((if indice == 0 { parte } else { format!(" {parte}") }, estilo));
        }
    }
    linhas
}

/// Recebe os trechos do mais novo para o mais velho, e põe o mais novo na última linha.
fn de_baixo_para_cima(
    tela: &mut TelaAscii,
    trechos: impl Iterator<Item = Vec<Linha>>,
    vazio: &str,
) {
    let Tamanho { largura, altura } = tela.tamanho();
    let mut linhas =
        trechos.flat_map(|frases| quebrar(frases, largura).into_iter().rev()).peekable();
    if linhas.peek().is_none() {
        tela.paragrafo(altura - 1, vazio, Cor::Cinza);
    }
    for (y, (linha, estilo)) in (0..altura).rev().zip(linhas) {
        tela.desenhar_string(Pos::new(0, y), &linha, estilo);
    }
}
