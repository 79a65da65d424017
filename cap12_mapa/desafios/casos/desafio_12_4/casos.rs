//! Os casos e a cena do desafio 12.4.

use tutor::{Caso, Cena, Console, Desafio, igual};

use super::resposta::sugerir;

pub const DESAFIO: Desafio = Desafio { numero: "12.4", casos: CASOS, cena };

/// Cada par é a palavra e a sugestão, que é `""` quando não há nenhuma.
fn sugere(pares: &[(&str, &str)]) {
    for &(palavra, verbo) in pares {
        igual(
            sugerir(palavra),
            Some(verbo).filter(|verbo| !verbo.is_empty()),
            format!("sugerir({palavra:?})"),
        );
    }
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
