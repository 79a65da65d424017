//! O que as regras supõem de um catálogo. Um engano aqui só apareceria no quarto andar, ou ao abrir
//! uma partida salva; por isso tudo é conferido antes de o jogo começar.

use cap12_mapa::texto::largura;
use cap12_mapa::{MapaMasmorra, Pos, Tile};
use cap34_strategy_command::Inimigo;

use super::andares;
use crate::regras::{
    ALTURA_DA_PILHA, CAPACIDADE_DA_BOLSA, Catalogo, Dificuldade, Efeito, FabricaInimigo, Recarga,
};

/// Até aqui, nenhuma conta das regras estoura, e a partida salva abre.
const MAIOR_ATRIBUTO: i32 = 10_000;
const TECLAS_DE_HABILIDADE: usize = 9;

/// Por que uma [`Receita`](crate::Receita) não dá um jogo. A mensagem diz a causa e o conserto.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ErroDeCatalogo(pub(super) String);

pub(super) type Conferencia = Result<(), ErroDeCatalogo>;

pub(super) fn exigir(condicao: bool, queixa: String) -> Conferencia {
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
    for (campo, valor) in numeros {
        let queixa =
            format!("em {dono}, `{campo}` vale {valor}; use de {minimo} a {MAIOR_ATRIBUTO}");
        exigir((minimo..=MAIOR_ATRIBUTO).contains(valor), queixa)?;
    }
    Ok(())
}

pub(super) fn exigir_especie(catalogo: &Catalogo, letra: char, quem_cita: &str) -> Conferencia {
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

/// Devolve os avisos.
pub(super) fn conferir(catalogo: &'static Catalogo) -> Result<Vec<String>, ErroDeCatalogo> {
    let pasta = catalogo.pasta;
    exigir(
        !pasta.is_empty()
            && pasta.chars().all(|letra| letra.is_alphanumeric() || "_- ".contains(letra)),
        format!("a pasta \"{pasta}\" deve ser um nome simples, de letras, números, _ e -"),
    )?;
    especies(catalogo)?;
    itens(catalogo)?;
    bolsa_inicial(catalogo)?;
    tecnicas(catalogo)?;
    nomes(catalogo)?;
    terrenos(catalogo)?;
    herois_e_letreiro(catalogo)?;
    let avisos = andares::conferir(catalogo)?;
    mentes(catalogo)?;
    Ok(avisos)
}

fn especies(catalogo: &Catalogo) -> Conferencia {
    exigir(
        !catalogo.especies.is_empty(),
        "`receita.especies` está vazia; ponha nela ao menos uma".into(),
    )?;
    for especie in catalogo.especies {
        let letra = especie.letra;
        let dono = &format!("\"{}\"", especie.nome);
        exigir(
            letra.is_uppercase() && largura(&letra.to_string()) == 1,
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
        return Err(ErroDeCatalogo(format!("há dois itens chamados \"{nome}\"")));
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
            format!(
                "o item {dono} deve ter um `uso` ou um `efeito`, e só um dos dois; se ele só se carrega, escreva `efeito: Efeito::Nenhum`"
            ),
        )?;
        exigir(
            (1..=ALTURA_DA_PILHA).contains(&tipo.lote),
            format!("em {dono}, `lote` vale {}; use de 1 a {ALTURA_DA_PILHA}", tipo.lote),
        )?;
        if let Some(municao) = tipo.municao {
            exigir_item(catalogo, municao, &format!("a `municao` de {dono}"))?;
        }
    }
    Ok(())
}

fn bolsa_inicial(catalogo: &Catalogo) -> Conferencia {
    let pilhas = std::collections::BTreeSet::from_iter(catalogo.bolsa_inicial).len();
    let queixa = format!(
        "na bolsa inicial só cabem {CAPACIDADE_DA_BOLSA} itens diferentes, e {ALTURA_DA_PILHA} ao todo"
    );
    exigir(
        pilhas <= CAPACIDADE_DA_BOLSA && catalogo.bolsa_inicial.len() <= ALTURA_DA_PILHA,
        queixa,
    )?;
    for nome in catalogo.bolsa_inicial {
        exigir_item(catalogo, nome, "a bolsa inicial")?;
    }
    Ok(())
}

fn tecnicas(catalogo: &Catalogo) -> Conferencia {
    if let Some(chave) = repetido(catalogo.tecnicas.iter().map(|tecnica| tecnica.chave())) {
        return Err(ErroDeCatalogo(format!("há duas habilidades chamadas \"{chave}\"")));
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

/// Os nomes identificam essas coisas nas regras e nas partidas salvas.
fn nomes(catalogo: &Catalogo) -> Conferencia {
    let listas: [(&str, Vec<&str>); 6] = [
        (
            "escolhas",
            catalogo.escolhas.iter().chain([&catalogo.altar]).map(|uma| uma.nome).collect(),
        ),
        ("terrenos", catalogo.terrenos.iter().map(|um| um.nome).collect()),
        ("condicoes", catalogo.condicoes.iter().map(|uma| uma.nome).collect()),
        ("reliquias", catalogo.reliquias.iter().map(|uma| uma.nome).collect()),
        ("conquistas", catalogo.conquistas.iter().map(|uma| uma.chave()).collect()),
        ("herois", catalogo.herois.iter().map(|um| um.nome).collect()),
    ];
    for (lista, nomes) in listas {
        if let Some(nome) = repetido(nomes) {
            return Err(ErroDeCatalogo(format!(
                "\"{nome}\" aparece duas vezes em `receita.{lista}`"
            )));
        }
    }
    Ok(())
}

fn terrenos(catalogo: &Catalogo) -> Conferencia {
    for glifo in catalogo.marcas() {
        let tem_dono =
            Tile::do_glifo(glifo).is_some() || glifo == '@' || glifo.is_ascii_uppercase();
        exigir(
            !tem_dono
                && !glifo.is_whitespace()
                && !glifo.is_control()
                && largura(&glifo.to_string()) == 1,
            format!(
                "o glifo {glifo:?} não serve a um terreno nem a um item: ele deve ocupar uma coluna, e não ser \
                 uma maiúscula, que é de criatura, nem um de @ # . + > < = ≡"
            ),
        )?;
    }
    if let Some(glifo) = repetido(catalogo.marcas()) {
        return Err(ErroDeCatalogo(format!(
            "dois terrenos ou itens têm o glifo {glifo:?}, e um desenho não os distinguiria"
        )));
    }
    for terreno in catalogo.terrenos {
        let dono = &format!("\"{}\"", terreno.nome);
        exigir_numeros(dono, 1, &[("custo", terreno.custo.try_into().unwrap_or(i32::MAX))])?;
        exigir(
            terreno.ao_esbarrar.is_none() || terreno.barra_os_pes,
            format!("ninguém esbarra em {dono}; escreva `barra_os_pes: true`, ou use `ao_entrar`"),
        )?;
    }
    Ok(())
}

fn herois_e_letreiro(catalogo: &Catalogo) -> Conferencia {
    exigir(
        !catalogo.herois.is_empty(),
        "`receita.herois` está vazia; ponha nela `Personagem::COMUM`".into(),
    )?;
    for heroi in catalogo.herois {
        exigir_numeros(
            &format!("\"{}\"", heroi.nome),
            1,
            &[("hp", heroi.hp), ("ataque", heroi.ataque)],
        )?;
    }
    let linhas = catalogo.textos.letreiro.lines();
    exigir(
        linhas.clone().count() <= 5 && linhas.map(largura).all(|colunas| colunas <= 58),
        "o letreiro não cabe no menu; use até 5 linhas de 58 colunas".into(),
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
        for letra in lacaios {
            exigir_especie(catalogo, letra, dono)?;
        }
        let lida = serde_json::to_string(&criatura)
            .and_then(|json| serde_json::from_str::<Inimigo>(&json));
        if let Err(erro) = lida {
            return Err(ErroDeCatalogo(format!(
                "{dono} não pode ser salva em JSON e lida de volta ({erro}); confira se o nome dela em \
                 `#[typetag::serde(name = ...)]` não é também o de outra"
            )));
        }
    }
    Ok(())
}
