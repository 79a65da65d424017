//! Primeiro passo da leitura de uma grade: achar, no meio de títulos, comentários e colchetes, o
//! trecho de texto de cada linha de tiles.

use cap12_mapa::LADO_MAXIMO;
use cap12_mapa::leitura::ErroDeLeitura;

use super::citacao::{SE_VEIO_DO_TILED, apontar, citar};
use super::legenda::Legenda;

/// O que uma planilha deixa numa linha sem nada.
pub(super) const SOBRAS: [char; 5] = [' ', '\t', ',', ';', '"'];

pub(super) struct Linhas<'a> {
    /// O que vem antes dos tiles.
    pub titulo: &'a str,
    /// Ao menos um trecho, um por linha do mapa.
    pub trechos: Vec<&'a str>,
    /// Se cada trecho veio de um par de colchetes.
    pub entre_colchetes: bool,
}

/// Disfarça os glifos da legenda, tira os comentários e troca parênteses e chaves por colchetes, sem
/// mudar linha nem coluna do que fica.
pub(super) fn uniformizar(texto: &str, legenda: &Legenda) -> String {
    let mut uniforme = String::with_capacity(texto.len());
    for linha in texto.split_inclusive('\n') {
        let linha = &disfarcar(linha, legenda);
        let comentario = inicio_do_comentario(linha);
        uniforme += &linha[..comentario.unwrap_or(linha.len())];
        if comentario.is_some() && linha.ends_with('\n') {
            uniforme.push('\n');
        }
    }
    for (de, para) in [('(', "["), (')', "]"), ('{', "["), ('}', "]"), ('−', "-")] {
        if uniforme.contains(de) {
            uniforme = uniforme.replace(de, para);
        }
    }
    uniforme
}

/// Numa linha como `  'X  X',`, só o que está entre as aspas é desenho.
fn disfarcar(linha: &str, legenda: &Legenda) -> String {
    if legenda.0.is_empty() {
        return linha.into();
    }
    let eh_aspa = |glifo| matches!(glifo, '"' | '\'') && legenda.id(glifo).is_none();
    let mut no_desenho = linha.matches(eh_aspa).count() < 2;
    let disfarcar = |glifo| {
        no_desenho ^= eh_aspa(glifo);
        if no_desenho { legenda.disfarcar(glifo) } else { glifo }
    };
    linha.chars().map(disfarcar).collect()
}

/// Em `1,#REF!,2` o `#` não abre comentário: é um erro da planilha, e deve aparecer.
fn inicio_do_comentario(linha: &str) -> Option<usize> {
    const ERROS_DE_PLANILHA: [&str; 6] = ["#REF", "#N/", "#VAL", "#DIV", "#NOM", "#NAM"];
    let marca = linha.find('#').into_iter().chain(linha.find("//")).min()?;
    let (antes, depois) = linha.split_at(marca);
    let isolado = antes.is_empty() || antes.ends_with([' ', ']']) || depois.starts_with("# ");
    let eh_erro = ERROS_DE_PLANILHA.iter().any(|erro| depois.starts_with(erro));
    if isolado && !eh_erro { Some(antes.len()) } else { None }
}

pub(super) fn separar<'a>(texto: &'a str, legenda: &Legenda) -> Result<Linhas<'a>, ErroDeLeitura> {
    let mut resto = texto;
    let dados = loop {
        if resto.is_empty() {
            // Se tudo parece título, a leitura das células dirá o que falta para serem tiles.
            resto = texto.trim_start_matches(|c| c == '\n' || SOBRAS.contains(&c));
            if !resto.is_empty() {
                break resto;
            }
            return Err(ErroDeLeitura::new(
                "não há nenhuma linha de números; escreva um número por tile, como em 0,1,1,0, ou, \
                 se o '#' é um tile, use --legenda '#=1'",
            ));
        }
        let (linha, seguinte) = resto.split_once('\n').unwrap_or((resto, &resto[resto.len()..]));
        if let Some(coluna) = inicio_dos_dados(linha, legenda) {
            break &resto[coluna..];
        }
        resto = seguinte;
    };
    let entre_colchetes = dados.trim_start().starts_with('[') && tem_uma_lista_por_linha(dados);
    let trechos =
        if entre_colchetes { por_colchetes(texto, dados)? } else { por_quebras(texto, dados)? };
    match trechos.get(LADO_MAXIMO as usize) {
        Some(excedente) => Err(apontar(ErroDeLeitura::grande_demais(), texto, excedente)),
        None if trechos.is_empty() => {
            Err(apontar(ErroDeLeitura::new("a lista está vazia"), texto, dados))
        }
        None => {
            Ok(Linhas { titulo: &texto[..texto.len() - resto.len()], trechos, entre_colchetes })
        }
    }
}

/// Onde os dados começam, se esta linha não é um título: depois do `nivel =`, quando há um.
fn inicio_dos_dados(linha: &str, legenda: &Legenda) -> Option<usize> {
    let so_numeros = |trecho: &str| {
        !trecho
            .chars()
            .take(4 * LADO_MAXIMO as usize)
            .any(|c| c.is_alphabetic() && !matches!(c, 'e' | 'E'))
    };
    let atribuida = linha.find('=').and_then(|igual| Some(igual + linha[igual..].find('[')?));
    let abre_lista = linha
        .trim_start()
        .strip_prefix('[')
        // Em "ANSI", o título `[Área 1]` chega com a primeira letra ilegível.
        .map(|resto| resto.trim_start_matches(char::REPLACEMENT_CHARACTER))
        .is_some_and(|resto| !resto.starts_with(char::is_alphabetic));
    let comeca_em_numero = linha
        .trim_start_matches(SOBRAS)
        .trim_start_matches(['-', '+', '\''])
        .starts_with(|c: char| c.is_ascii_digit() || c == '.' || legenda.id(c).is_some());
    if atribuida.is_some() {
        atribuida
    } else if abre_lista || (comeca_em_numero && so_numeros(linha)) {
        Some(0)
    } else {
        None
    }
}

/// `[[0, 1], [1, 0]]` e `[0, 1]` têm; uma lista simples que ocupa várias linhas, não.
fn tem_uma_lista_por_linha(dados: &str) -> bool {
    let miolo = dados.split(']').next().unwrap_or_default();
    dados.matches('[').nth(1).is_some() || !(miolo.contains('\n') || miolo.contains(['"', '\'']))
}

fn por_quebras<'a>(texto: &str, dados: &'a str) -> Result<Vec<&'a str>, ErroDeLeitura> {
    let dados = sem_a_lista_de_fora(dados).ok_or_else(|| {
        let conserto = "ponha cada linha do mapa numa linha do arquivo, e feche a lista com ]";
        apontar(erro_de_lista("não há como separar as linhas desta lista", conserto), texto, dados)
    })?;
    // Uma linha só de separadores é sobra nas pontas; no meio, é uma linha de células vazias.
    let ultima = dados.trim_end_matches(|c| c == '\n' || SOBRAS.contains(&c)).len();
    let linhas = dados[..ultima].lines().filter(|linha| !linha.trim_start_matches(' ').is_empty());
    Ok(linhas.take(LADO_MAXIMO as usize + 1).collect())
}

fn erro_de_lista(causa: &str, conserto: &str) -> ErroDeLeitura {
    ErroDeLeitura::new(format!("{causa}; {SE_VEIO_DO_TILED}; senão, {conserto}"))
}

/// Se as linhas estão todas dentro de um par de colchetes, o que há entre eles.
fn sem_a_lista_de_fora(dados: &str) -> Option<&str> {
    let Some(aberta) = dados.trim_start().strip_prefix('[') else { return Some(dados) };
    let miolo = aberta.trim_end_matches([' ', '\n', ',', ';']).strip_suffix(']')?;
    if miolo.contains('\n') { Some(miolo) } else { None }
}

fn por_colchetes<'a>(texto: &str, dados: &'a str) -> Result<Vec<&'a str>, ErroDeLeitura> {
    let erro =
        |causa: &str, conserto, trecho| Err(apontar(erro_de_lista(causa, conserto), texto, trecho));
    let mut trechos = Vec::new();
    let mut abertos = 0;
    let mut nivel_das_linhas = None;
    for pedaco in dados.split_inclusive(']') {
        let (fora, linha) = pedaco.split_at(pedaco.rfind('[').map_or(pedaco.len(), |i| i + 1));
        let estranho = fora.trim_start_matches(['[', ']', ',', ';', ' ', '\t', '\n']);
        if !estranho.is_empty() {
            let causa = format!("{} está fora de uma linha", citar(estranho.trim_end()));
            let conserto = "ponha cada linha entre [ e ], e deixe um mapa só no arquivo";
            return erro(&causa, conserto, estranho);
        }
        abertos += fora.matches('[').count() as i64;
        if let Some(linha) = linha.strip_suffix(']') {
            // Uma lista de camadas, ou dois mapas seguidos, viraria um mapa só, mais alto.
            if *nivel_das_linhas.get_or_insert(abertos) != abertos
                || (!trechos.is_empty() && fora.matches('[').count() > 1)
            {
                let causa = "aqui começa outro mapa, ou os colchetes não se fecham";
                return erro(causa, "deixe uma só lista de linhas", linha);
            }
            trechos.push(linha);
        }
        abertos -= i64::from(pedaco.ends_with(']'));
        if trechos.len() > LADO_MAXIMO as usize {
            return Ok(trechos);
        }
    }
    if abertos != 0 {
        let fim = &dados[dados.trim_end().len()..];
        return erro("os colchetes não se fecham", "confira se o arquivo veio inteiro", fim);
    }
    Ok(trechos)
}
