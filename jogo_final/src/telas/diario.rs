//! As mensagens, com as repetidas juntas numa só.

use cap12_mapa::texto::{largura, quebrar};
use cap12_mapa::{Cor, Estilo, Pos, Retangulo, TelaAscii};

use crate::regras::{Conhecimento, Linha, Tom};

/// As mensagens, da mais nova à mais antiga. As iguais e seguidas viram uma só, como "Errou. (×3)".
///
/// O diário pode ser longo, e a tela só usa o fim dele. Por isso o resultado é um iterador:
/// `from_fn` só roda a closure quando alguém pede a próxima mensagem.
fn agrupadas<'a>(sabe: Conhecimento<'a>) -> impl Iterator<Item = (&'a Linha, String)> {
    let mut linhas = sabe.diario().rev().peekable();
    std::iter::from_fn(move || {
        let linha = linhas.next()?;
        let mut vezes = 1;
        while linhas.next_if(|outra| outra.texto == linha.texto).is_some() {
            vezes += 1;
        }
        let mut texto = linha.texto.clone();
        if vezes > 1 {
            texto += &format!(" (×{vezes})");
        }
        Some((linha, texto))
    })
}

fn cor(tom: Tom) -> Cor {
    match tom {
        Tom::Neutro => Cor::Padrao,
        Tom::Bom => Cor::Verde,
        Tom::Alerta => Cor::Laranja,
        Tom::Ruim => Cor::Vermelho,
    }
}

struct Frase {
    /// O que vem à esquerda da primeira linha: uma marca, ou o número do turno.
    margem: String,
    texto: String,
    estilo: Estilo,
}

/// Empilha as frases de baixo para cima, até encher a tela.
fn empilhar(tela: &mut TelaAscii, frases: impl Iterator<Item = Frase>) {
    let colunas = tela.tamanho().largura;
    let mut y = tela.tamanho().altura;
    for frase in frases {
        let recuo = " ".repeat(largura(&frase.margem) as usize);
        let linhas = quebrar(&frase.texto, colunas - largura(&frase.margem));
        for (numero, linha) in linhas.into_iter().enumerate().rev() {
            y -= 1;
            if y < 0 {
                return;
            }
            let margem = if numero == 0 { &frase.margem } else { &recuo };
            tela.desenhar_string(Pos::new(0, y), &format!("{margem}{linha}"), frase.estilo);
        }
    }
}

/// Desenha as últimas mensagens e, embaixo delas, o recado. As mensagens deste turno levam uma marca.
pub fn desenhar_ultimas(tela: &mut TelaAscii, sabe: Conhecimento, recado: &str) {
    let recado =
        Frase { margem: String::new(), texto: recado.into(), estilo: Cor::Ciano.negrito() };
    let mensagens = agrupadas(sabe).map(|(linha, texto)| {
        if linha.turno == sabe.progresso.turno {
            Frase { margem: "► ".into(), texto, estilo: cor(linha.tom).into() }
        } else {
            Frase { margem: "  ".into(), texto, estilo: Cor::Cinza.into() }
        }
    });
    empilhar(tela, std::iter::once(recado).chain(mensagens));
}

pub fn desenhar_historico(
    tela: &mut TelaAscii,
    area: Retangulo,
    sabe: Conhecimento,
    rolagem: usize,
) {
    let frases = agrupadas(sabe).skip(rolagem).map(|(linha, texto)| Frase {
        margem: format!("{:5}  ", linha.turno),
        texto,
        estilo: cor(linha.tom).into(),
    });
    tela.caixa(area, "Mensagens", |tela| empilhar(tela, frases));
}

pub fn rolagem_maxima(sabe: Conhecimento) -> usize {
    agrupadas(sabe).count().saturating_sub(1)
}
