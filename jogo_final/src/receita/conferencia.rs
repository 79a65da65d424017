//! O que as regras supõem de um catálogo. Um engano aqui só apareceria no quarto andar, ou ao abrir
//! uma partida salva; por isso tudo é conferido antes de o jogo começar.

use cap12_mapa::{Gerador, LADO_MAXIMO, MapaMasmorra, Pos, Sorte, Tile};
use cap34_strategy_command::Inimigo;

use super::etiquetas;
use crate::regras::{
    CAPACIDADE_DA_BOLSA, Catalogo, Dificuldade, Efeito, FabricaInimigo, MAIS_CRIATURAS, Recarga,
};

/// Até aqui, nenhuma conta das regras estoura, e a partida salva abre.
const MAIOR_NUMERO: i32 = 10_000;
const MAIS_ANDARES: usize = 1000;
const TECLAS_DE_HABILIDADE: usize = 9;

/// Por que uma [`Receita`](crate::Receita) não dá um jogo. A mensagem diz a causa e o conserto.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ErroDeCatalogo(String);

type Conferencia = Result<(), ErroDeCatalogo>;

fn exigir(condicao: bool, queixa: String) -> Conferencia {
    if condicao { Ok(()) } else { Err(ErroDeCatalogo(queixa)) }
}

/// O primeiro valor que aparece duas vezes.
fn repetido<T: PartialEq>(valores: impl IntoIterator<Item = T>) -> Option<T> {
    let mut vistos = Vec::new();
    for valor in valores {
        if vistos.contains(&valor) {
            return Some(valor);
        }
        vistos.push(valor);
    }
    None
}

fn exigir_numeros(dono: &str, minimo: i32, numeros: &[(&str, i32)]) -> Conferencia {
    numeros.iter().try_for_each(|(campo, valor)| {
        let queixa = format!("em {dono}, `{campo}` vale {valor}; use de {minimo} a {MAIOR_NUMERO}");
        exigir((minimo..=MAIOR_NUMERO).contains(valor), queixa)
    })
}

fn exigir_especie(catalogo: &Catalogo, letra: char, quem_cita: &str) -> Conferencia {
    exigir(
        catalogo.tem_especie(letra),
        format!("{quem_cita} cita a letra {letra:?}, que nenhuma espécie tem"),
    )
}

fn exigir_item(catalogo: &Catalogo, nome: &str, quem_cita: &str) -> Conferencia {
    let queixa = format!(
        "{quem_cita} cita \"{nome}\", que não está entre os itens; ponha-o lá, ou tire-o daqui"
    );
    exigir(catalogo.tipo_de_item(nome).is_some(), queixa)
}

pub(super) fn conferir(catalogo: &'static Catalogo) -> Conferencia {
    let pasta = catalogo.pasta;
    exigir(
        !pasta.is_empty()
            && pasta.chars().all(|letra| letra.is_alphanumeric() || "_- ".contains(letra)),
        format!("a pasta \"{pasta}\" deve ser um nome simples, de letras, números, _ e -"),
    )?;
    if let Some(nome) =
        [etiquetas::das_mentes(), etiquetas::dos_estados()].into_iter().find_map(repetido)
    {
        return exigir(
            false,
            format!(
                "há dois `#[typetag::serde(name = \"{nome}\")]`, e uma partida salva com um deles não \
             abriria; dê a cada um o seu nome"
            ),
        );
    }
    especies(catalogo)?;
    itens(catalogo)?;
    tecnicas(catalogo)?;
    andares(catalogo)?;
    mentes(catalogo)
}

fn especies(catalogo: &Catalogo) -> Conferencia {
    for especie in catalogo.especies {
        let (letra, dono) = (especie.letra, &format!("\"{}\"", especie.nome));
        exigir(
            letra.is_ascii_uppercase(),
            format!("a letra de {dono} é {letra:?}; use uma de A a Z"),
        )?;
        let primeira = catalogo.especie(letra);
        let livres: String = ('A'..='Z').filter(|&outra| !catalogo.tem_especie(outra)).collect();
        exigir(
            std::ptr::eq(primeira, especie),
            format!(
                "\"{}\" e {dono} têm a mesma letra, {letra:?}; estão livres: {livres}",
                primeira.nome
            ),
        )?;
        exigir_numeros(dono, 1, &[("hp", especie.hp)])?;
        exigir_numeros(
            dono,
            0,
            &[
                ("ataque", especie.ataque),
                ("defesa", especie.defesa),
                ("mana", especie.mana),
                ("xp", especie.xp),
            ],
        )?;
        for (item, _) in especie.espolio {
            exigir_item(catalogo, item, &format!("o `espolio` de {dono}"))?;
        }
    }
    Ok(())
}

fn itens(catalogo: &Catalogo) -> Conferencia {
    if let Some(nome) = repetido(catalogo.itens.iter().map(|tipo| tipo.nome)) {
        return exigir(false, format!("há dois itens chamados \"{nome}\""));
    }
    for tipo in catalogo.itens {
        let dono = &format!("\"{}\"", tipo.nome);
        let forca = match tipo.efeito {
            Efeito::Cura(forca) | Efeito::Disparo(forca) | Efeito::Ouro(forca) => forca,
            _ => tipo.criar().bonus(),
        };
        exigir_numeros(
            dono,
            0,
            &[
                ("preco", tipo.preco),
                ("no_chao", tipo.no_chao),
                ("na_loja", tipo.na_loja),
                ("efeito", forca),
            ],
        )?;
        exigir(
            (tipo.efeito == Efeito::Proprio) == tipo.uso.is_some(),
            format!("o item {dono} deve ter um `uso` ou um `efeito`, e só um dos dois"),
        )?;
    }
    let queixa = format!("na bolsa inicial só cabem {CAPACIDADE_DA_BOLSA} itens");
    exigir(catalogo.bolsa_inicial.len() <= CAPACIDADE_DA_BOLSA, queixa)?;
    catalogo
        .bolsa_inicial
        .iter()
        .try_for_each(|nome| exigir_item(catalogo, nome, "a bolsa inicial"))
}

fn tecnicas(catalogo: &Catalogo) -> Conferencia {
    if let Some(chave) = repetido(catalogo.tecnicas.iter().map(|tecnica| tecnica.chave())) {
        return exigir(false, format!("há duas habilidades chamadas \"{chave}\""));
    }
    for tecnica in catalogo.tecnicas {
        let (Recarga::Turnos(espera) | Recarga::Abates(espera)) = tecnica.recarga;
        exigir_numeros(
            &format!("\"{}\"", tecnica.nome),
            0,
            &[("nivel", tecnica.nivel), ("recarga", espera)],
        )?;
    }
    let queixa = format!("só há teclas para {TECLAS_DE_HABILIDADE} habilidades");
    exigir(catalogo.tecnicas.len() <= TECLAS_DE_HABILIDADE, queixa)
}

fn andares(catalogo: &Catalogo) -> Conferencia {
    exigir(catalogo.andares.len() <= MAIS_ANDARES, format!("há mais de {MAIS_ANDARES} andares"))?;
    for (numero, plano) in (1..).zip(catalogo.andares) {
        let andar = &format!("o andar {numero} (\"{}\")", plano.nome);
        for letra in plano.especies.iter().map(|&(letra, _)| letra).chain(plano.chefe) {
            exigir_especie(catalogo, letra, andar)?;
        }
        exigir(
            plano.criaturas == 0 || plano.especies.iter().any(|&(_, peso)| peso > 0),
            format!("{andar} ficaria vazio: preencha `especies`, ou escreva `criaturas: 0`"),
        )?;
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
        // Um andar desenhado pode trazer criaturas.
        let mut sorte = Sorte::new(1);
        let mut planta = plano.gerador.gerar(plano.tamanho, &mut sorte);
        (plano.decorar)(&mut planta, &mut sorte);
        exigir(
            plano.criaturas.saturating_add(planta.criaturas.len()) <= MAIS_CRIATURAS,
            format!("{andar} passa do limite de {MAIS_CRIATURAS} criaturas"),
        )?;
        for (letra, _) in planta.criaturas {
            exigir_especie(catalogo, letra, &format!("o desenho d{andar}"))?;
        }
    }
    exigir(
        catalogo.andares.iter().any(|plano| plano.chefe == Some(catalogo.rei)),
        format!(
            "não há como vencer: `rei` é {0:?}, e nenhum andar tem `chefe: Some({0:?})`",
            catalogo.rei
        ),
    )
}

/// Faz uma criatura de cada espécie, e a salva e lê de volta.
fn mentes(catalogo: &'static Catalogo) -> Conferencia {
    let fabrica = FabricaInimigo { catalogo, profundidade: 1, dificuldade: Dificuldade::Normal };
    let mapa = MapaMasmorra::new(3, 3, Tile::Chao);
    for especie in catalogo.especies {
        let dono = &format!("a mente de \"{}\"", especie.nome);
        let (criatura, lacaios) =
            fabrica.criar_com_lacaios(especie.letra, Pos::new(1, 1), &mapa, &[]);
        lacaios.into_iter().try_for_each(|letra| exigir_especie(catalogo, letra, dono))?;
        let lida = serde_json::to_string(&criatura)
            .and_then(|json| serde_json::from_str::<Inimigo>(&json));
        if let Err(erro) = lida {
            return exigir(
                false,
                format!("{dono} não pode ser salva em JSON e lida de volta ({erro})"),
            );
        }
    }
    Ok(())
}
