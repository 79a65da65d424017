//! Os casos e a cena do desafio 12.4.

use cap12_mapa::texto::{contar, sem_acentos};
use tutor::*;

use super::resposta::sugerir;

pub const DESAFIO: Desafio = Desafio { numero: "12.4", casos: CASOS, cena };

/// Cada par é a palavra e a sugestão, que é `""` quando não há nenhuma.
fn sugere(pares: &[(&str, &str)]) {
    for &(palavra, verbo) in pares {
        let esperado = Some(verbo).filter(|verbo| !verbo.is_empty());
        no_cenario(format!("a palavra {palavra:?}"), || conferir(palavra, esperado));
    }
}

fn conferir(palavra: &str, esperado: Option<&str>) -> Conferencia {
    let (obtido, simples) = (sugerir(palavra), sem_acentos(&palavra.to_lowercase()));
    let distancia = |verbo: &str| edicoes(&simples, verbo);
    let descrever = |sugestao: Option<&str>| {
        sugestao.map_or("None".into(), |verbo| {
            let edicoes = contar(distancia(verbo) as i64, "edição", "edições");
            format!("Some({verbo:?}), que tem {} letras e está a {edicoes}", verbo.len())
        })
    };
    let queixa = format!("esperava {},\n  e veio {}", descrever(esperado), descrever(obtido));
    exigir(obtido == esperado, queixa)
        .engano(
            simples != palavra && sugerir(&simples) == esperado,
            "tire as maiúsculas e os acentos da palavra antes de medir.",
        )
        .engano(
            obtido.is_some_and(|verbo| distancia(verbo) > 2 || 2 * distancia(verbo) >= verbo.len()),
            "esse verbo não serve. As edições são no máximo 2, e o dobro delas tem de ser menor \
             que o número de letras do verbo, e não da palavra.",
        )
        .engano(
            obtido.map(distancia) == esperado.map(distancia),
            "no empate, fica o que veio antes: só troque de verbo por um mais próximo.",
        )
        .lembrete_se(
            obtido.is_some(),
            "vale o mais próximo de todos os verbos que servem, e não o primeiro deles.",
        )
        .lembrete_se(
            !simples.is_ascii(),
            "uma letra pode ocupar vários bytes. Percorra com chars().",
        )
        .lembrete(
            "um verbo serve com até 2 edições, se elas são menos que a metade das letras dele \
                (2 é menos que a metade de 5). A escolha é só entre os que servem.",
        )
}

fn edicoes(de: &str, para: &str) -> usize {
    let mut custos = Vec::from_iter(0..=para.len());
    for letra in de.chars() {
        let acima = custos.clone();
        custos[0] += 1;
        for (j, outra) in para.chars().enumerate() {
            let trocando = acima[j] + usize::from(letra != outra);
            custos[j + 1] = trocando.min(acima[j + 1] + 1).min(custos[j] + 1);
        }
    }
    custos[para.len()]
}

const CASOS: &[Caso] = &[
    Caso("uma letra trocada, a mais ou a menos ainda acha o verbo", || {
        sugere(&[
            ("atlcar", "atacar"),
            ("xxajuda", "ajuda"),
            ("ventario", "inventario"),
            ("ssul", "sul"),
            ("sul", "sul"),
            ("peggarr", "pegar"),
        ]);
    }),
    Caso("2 edições servem, e 3, não", || {
        sugere(&[("invntaro", "inventario"), ("invntro", ""), ("xxxajuda", ""), ("nrote", "norte")])
    }),
    Caso("as edições são menos que a metade das letras do verbo", || {
        sugere(&[
            ("sxl", "sul"),
            ("sxx", ""),
            ("saix", "sair"),
            ("saxx", ""),
            ("norxx", "norte"),
            ("su", "sul"),
            ("nor", "norte"),
            ("saixx", ""),
        ])
    }),
    Caso("inverter duas letras vizinhas custa 2 edições", || {
        sugere(&[("pgear", "pegar"), ("slu", ""), ("nroet", "")])
    }),
    Caso("todo verbo da lista pode ser sugerido, e cada letra conta como uma só", || {
        for verbo in
            "norte sul leste oeste atacar pegar inventario olhar status ajuda sair".split(' ')
        {
            sugere(&[(verbo, verbo), (&format!("{verbo}龍"), verbo)]);
        }
    }),
    Caso("um verbo que não serve não tira a vez de outro", || sugere(&[("suda", "ajuda")])),
    Caso("ganha o mais próximo; no empate, o primeiro da lista", || {
        sugere(&[("oestx", "oeste"), ("este", "leste"), ("xeste", "leste")])
    }),
    Caso("maiúsculas e acentos não contam", || {
        sugere(&[("INVNTÁRO", "inventario"), ("SÚX", "sul"), ("ÂTÀÇÃR", "atacar")])
    }),
    Caso("para o que não parece nada, não há sugestão", || {
        sugere(&[("", ""), ("xyzzy", ""), ("龍", "")])
    }),
];

fn cena(_: u64) -> Cena {
    tutor::cena(Console::new(
        "Desafio 12.4: digite um verbo com erro",
        &["atlcar", "xyzzy"],
        |linha| {
            sugerir(linha.trim())
                .map_or("Não faço ideia.".into(), |verbo| format!("Você quis dizer \"{verbo}\"?"))
        },
    ))
}
