//! O que as regras supõem dos andares de um catálogo.

use cap12_mapa::caminhos::CampoDistanciasRapido;
use cap12_mapa::{Gerador, LADO_MAXIMO, Planta, Sorte};

use super::conferencia::{Conferencia, ErroDeCatalogo, exigir, exigir_especie};
use crate::regras::{Catalogo, MAXIMO_DE_CRIATURAS, PlanoDeAndar, cavar, planta_do_desenho};

const MAXIMO_DE_ANDARES: usize = 1000;

/// Os planos dos andares e as alternativas deles, cada um com o número do seu andar.
fn todos_os_lugares(catalogo: &Catalogo) -> Vec<(usize, &PlanoDeAndar)> {
    let mut lugares = Vec::new();
    for (indice, plano) in catalogo.andares.iter().enumerate() {
        for lugar in plano.lugares() {
            lugares.push((indice + 1, lugar));
        }
    }
    lugares
}

/// Cada andar é cavado uma vez. Devolve os avisos: o que parece um engano, mas deixa jogar.
pub(super) fn conferir(catalogo: &Catalogo) -> Result<Vec<String>, ErroDeCatalogo> {
    exigir(
        catalogo.andares.len() <= MAXIMO_DE_ANDARES,
        format!("há mais de {MAXIMO_DE_ANDARES} andares"),
    )?;
    exigir(
        !catalogo.andares.is_empty(),
        "`receita.andares` está vazia; ponha nela ao menos um".into(),
    )?;
    let mut avisos = Vec::new();
    for (numero, plano) in todos_os_lugares(catalogo) {
        conferir_o_plano(catalogo, &nome_do_andar(numero, plano), plano)?;
        avisos.extend(conferir_a_planta(catalogo, numero, plano)?);
    }
    if let Some(rei) = catalogo.chefe_final {
        exigir(
            catalogo.andares.iter().any(|plano| plano.chefe == Some(rei)),
            format!(
                "não há como vencer: `rei` é {rei:?}, e nenhum andar tem `chefe: Some({rei:?})`; se a \
                 vitória é outra, escreva-a em `receita.textos.objetivo`"
            ),
        )?;
    }
    Ok(avisos)
}

/// Como as mensagens de erro chamam o andar.
fn nome_do_andar(numero: usize, plano: &PlanoDeAndar) -> String {
    if plano.nome.is_empty() {
        format!("o andar {numero}")
    } else {
        format!("o andar {numero} (\"{}\")", plano.nome)
    }
}

/// Confere o que está escrito no plano. `andar` é o nome dele nas mensagens.
fn conferir_o_plano(catalogo: &Catalogo, andar: &str, plano: &PlanoDeAndar) -> Conferencia {
    for letra in plano.especies.iter().map(|&(letra, _)| letra).chain(plano.chefe) {
        exigir_especie(catalogo, letra, andar)?;
    }
    exigir(
        plano.criaturas == 0 || plano.especies.iter().any(|&(_, peso)| peso > 0),
        format!("{andar} ficaria vazio: preencha `especies`, ou escreva `criaturas: 0`"),
    )?;
    for &(glifo, quantas, tamanho) in plano.manchas {
        let queixa = format!(
            "as `manchas` d{andar} citam {glifo:?}: use o glifo de um terreno, e números de até 1000"
        );
        exigir(catalogo.marcas().contains(&glifo) && quantas.max(tamanho) <= 1000, queixa)?;
    }
    let lados = Gerador::LADO_MINIMO..=LADO_MAXIMO;
    exigir(
        lados.contains(&plano.tamanho.largura) && lados.contains(&plano.tamanho.altura),
        format!(
            "{andar} mede {}; cada lado vai de {} a {}",
            plano.tamanho,
            lados.start(),
            lados.end()
        ),
    )?;
    if !plano.desenho.is_empty()
        && let Err(erro) = planta_do_desenho(catalogo, plano.desenho)
    {
        let marcas = String::from_iter(catalogo.marcas());
        return Err(ErroDeCatalogo(format!(
            "no desenho d{andar}: {erro}; um glifo novo pede um terreno em `receita.terrenos` (já há: \"{marcas}\")"
        )));
    }
    Ok(())
}

/// Cava o andar uma vez, confere o resultado, e devolve os avisos.
fn conferir_a_planta(
    catalogo: &Catalogo,
    numero: usize,
    plano: &PlanoDeAndar,
) -> Result<Vec<String>, ErroDeCatalogo> {
    let andar = nome_do_andar(numero, plano);
    let (planta, mut avisos) = cavar(catalogo, numero, plano, &mut Sorte::new(1));
    exigir(
        plano.criaturas.saturating_add(planta.criaturas.len()) <= MAXIMO_DE_CRIATURAS,
        format!("{andar} passa do limite de {MAXIMO_DE_CRIATURAS} criaturas"),
    )?;
    // O engano de um gerador do leitor pode não se repetir, e só vale um aviso.
    if catalogo.algoritmos.salas.is_none() || !plano.desenho.is_empty() {
        for &(letra, _) in &planta.criaturas {
            exigir_especie(catalogo, letra, &format!("o desenho d{andar}"))?;
        }
    }
    if let Some(aviso) = chefe_emparedado(numero, plano, &planta) {
        avisos.push(aviso);
    }
    Ok(avisos)
}

/// Os terrenos contam como chão: uma porta trancada pode ter chave.
fn chefe_emparedado(numero: usize, plano: &PlanoDeAndar, planta: &Planta) -> Option<String> {
    let &(letra, pos) = planta.criaturas.iter().find(|uma| plano.chefe == Some(uma.0))?;
    let mut campo = CampoDistanciasRapido::new(&planta.mapa);
    campo.calcular(planta.inicio);
    let aviso =
        format!("no andar {numero}, não há caminho do herói até o chefe {letra:?}, em {pos}");
    if campo.distancia(pos).is_none() { Some(aviso) } else { None }
}
