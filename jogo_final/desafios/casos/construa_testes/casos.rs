//! Quem testa os testes do leitor: eles rodam com o código certo, e depois com cada defeito.

#[path = "cobaia.rs"]
pub mod cobaia;

use cap12_mapa::{Cor, Pos};
use tutor::*;

/// O passo, o nome que liga o defeito, o tipo dele, e o que faltou a quem o deixa passar.
const DEFEITOS: &[(usize, &str, &str, &str)] = &[
    (1, "enche", "um erro no caso comum", "teste um exemplo longe de todos os limites"),
    (1, "sem teto", "um limite esquecido", "teste um exemplo em que a cura passaria do máximo"),
    (1, "ressuscita", "um caso especial esquecido", "releia a última frase da promessa"),
    (1, "quase morto", "um limite errado por um", "teste também o vizinho de um valor especial"),
    (
        2,
        "outro dado",
        "o erro certo, com o dado errado",
        "compare o Err inteiro, em vez de só perguntar se é um erro",
    ),
    (2, "bolsa funda", "uma recusa que não acontece", "provoque cada uma das recusas"),
    (
        2,
        "ouro exato",
        "uma recusa que acontece cedo demais",
        "teste a compra que por pouco não é recusada",
    ),
    (2, "de graça", "um Ok que não faz o serviço", "depois de uma compra, olhe a bolsa"),
    (
        2,
        "cobra e recusa",
        "uma recusa que deixa estrago",
        "olhe a bolsa depois de cada tipo de recusa",
    ),
    (
        3,
        "sete",
        "um valor acima da faixa, de vez em quando",
        "role muitas vezes, e confira o teto em todas",
    ),
    (
        3,
        "zero",
        "um valor abaixo da faixa, de vez em quando",
        "role muitas vezes, e confira o piso em todas",
    ),
    (3, "sem o seis", "um valor que nunca sai", "estar na faixa não basta; procure cada face"),
    (
        3,
        "sem semente",
        "um sorteio que ignora a semente",
        "compare duas sequências da mesma semente",
    ),
    (4, "some moeda", "um total que muda, com alguns valores", "some as partes, em todos os casos"),
    (
        4,
        "injusta",
        "uma partilha desigual, com alguns valores",
        "compare a maior parte com a menor, até 100 moedas",
    ),
    (
        4,
        "parte a mais",
        "um tamanho errado, com alguns valores",
        "conte as partes, também nos tesouros pequenos",
    ),
    (
        5,
        "sem escada",
        "algo que some do mapa",
        "guarde a tela inteira, em vez de procurar um pedaço",
    ),
    (
        5,
        "barra comprida",
        "um desenho com uma casa a mais",
        "guarde a tela inteira, em vez de procurar um pedaço",
    ),
    (
        5,
        "nunca avisa",
        "algo que some de um estado raro da tela",
        "cada estado da tela pede um snapshot",
    ),
    (
        5,
        "sempre avisa",
        "algo que sobra no estado comum da tela",
        "cada estado da tela pede um snapshot",
    ),
];

/// Outro código certo, que só um teste que exige mais do que foi prometido recusa.
struct Variante {
    passo: usize,
    /// O nome que a liga.
    nome: &'static str,
    diferenca: &'static str,
    lembrete: &'static str,
}

const VARIANTES: &[Variante] = &[
    Variante {
        passo: 3,
        nome: "dado virado",
        diferenca: "um dado honesto, que tira outros números da mesma semente",
        lembrete: "ninguém prometeu quais números uma semente dá. Em vez de decorá-los, teste o \
            que foi prometido.",
    },
    Variante {
        passo: 4,
        nome: "sobra para os últimos",
        diferenca: "uma partilha justa, que dá as moedas que sobram a outros heróis",
        lembrete: "ninguém prometeu quem fica com as moedas que sobram. Em vez de refazer a \
            divisão, teste o que vale para toda partilha.",
    },
];

/// Roda o teste com um defeito ou uma variante no lugar do código de sempre.
fn rodar_com(nome: &str, teste: &TesteDoLeitor) -> Result<(), FalhaDoTeste> {
    // O insta nunca pode guardar a tela de um defeito.
    teste.rodar(&[
        (cobaia::PEDIDO_DE_DEFEITO, nome),
        ("INSTA_UPDATE", "no"),
        ("INSTA_FORCE_PASS", "0"),
    ])
}

/// Confere que os testes aceitam também as variantes do passo.
fn aceitam_as_variantes(passo: usize, testes: &[&TesteDoLeitor]) -> Conferencia {
    for variante in VARIANTES.iter().filter(|variante| variante.passo == passo) {
        for teste in testes {
            let sintoma = format!(
                "O teste {} recusou outro código que também está certo: {}.",
                teste.nome(),
                variante.diferenca
            );
            let aceitou = rodar_com(variante.nome, teste).is_ok();
            exigir(aceitou, em_paragrafo(&sintoma)).lembrete(variante.lembrete)?;
        }
    }
    Ok(())
}

/// Roda os testes do passo com o código certo.
fn com_o_certo(passo: usize) -> Result<Vec<&'static TesteDoLeitor>, FalhaDoTeste> {
    let modulo = format!("passo_{passo}::");
    let mut testes = TesteDoLeitor::todos();
    testes.retain(|teste| teste.nome().starts_with(&modulo) && !teste.eh_ignorado());
    testes.iter().try_for_each(|teste| teste.rodar(&[]))?;
    Ok(testes)
}

/// O tipo de cada defeito do passo, o conselho, e o teste que o pega, se algum pega.
fn cacar(
    passo: usize,
    testes: &[&TesteDoLeitor],
) -> Vec<(&'static str, &'static str, Option<&'static str>)> {
    let do_passo = DEFEITOS.iter().filter(|defeito| defeito.0 == passo);
    Vec::from_iter(do_passo.map(|&(_, nome, tipo, conselho)| {
        let cacador = testes.iter().find(|teste| rodar_com(nome, teste).is_err());
        (tipo, conselho, cacador.map(|teste| teste.nome()))
    }))
}

fn conferir(passo: usize) {
    let testes = com_o_certo(passo).unwrap_or_else(|falha| match falha.por_fazer() {
        Some(lugar) => por_fazer(lugar),
        None => panic!("O código estava certo, e mesmo assim um teste o recusou.\n\n{falha}"),
    });
    assert!(!testes.is_empty(), "Não há nenhum #[test] dentro de mod passo_{passo}.");
    if let Err(queixa) = aceitam_as_variantes(passo, &testes) {
        panic!("{queixa}");
    }
    let defeitos = cacar(passo, &testes);
    let soltos = Vec::from_iter(defeitos.iter().filter(|(.., cacador)| cacador.is_none()));
    if let Some((tipo, conselho, _)) = soltos.first() {
        let (pegos, total) = (defeitos.len() - soltos.len(), defeitos.len());
        let sintoma = format!(
            "Os seus testes pegam {pegos} de {total} defeitos. Um dos que escaparam é\n{tipo}."
        );
        panic!("{}", exigir(false, sintoma).lembrete(conselho).unwrap_err());
    }
}

fn em_vermelho(texto: &str) -> Vec<(String, Cor)> {
    texto.lines().map(|linha| (linha.into(), Cor::Vermelho)).collect()
}

/// Duas linhas para cada defeito: o tipo dele, e o teste que o pegou.
fn destinos_dos_defeitos(passo: usize, testes: &[&TesteDoLeitor]) -> Vec<(String, Cor)> {
    let mut linhas = Vec::new();
    for (tipo, _, cacador) in cacar(passo, testes) {
        linhas.push((tipo.into(), Cor::Padrao));
        linhas.push(match cacador {
            Some(nome) => (format!("    pego por {nome}"), Cor::Verde),
            None => ("    escapou".into(), Cor::Vermelho),
        });
    }
    linhas
}

fn placar(passo: usize) -> Cena {
    let linhas: Vec<(String, Cor)> = match com_o_certo(passo) {
        Err(falha) if falha.por_fazer().is_some() => {
            vec![("Ainda há um todo!() neste passo.".into(), Cor::Laranja)]
        }
        Err(falha) => em_vermelho(&falha.to_string()),
        Ok(testes) => match aceitam_as_variantes(passo, &testes) {
            Ok(()) => destinos_dos_defeitos(passo, &testes),
            Err(queixa) => em_vermelho(&queixa.to_string()),
        },
    };
    cena(Tabuleiro {
        titulo: "Os defeitos plantados",
        explicacao: "Cada defeito aparece com o primeiro dos seus testes que falha diante dele.",
        teclas: Vec::new(),
        estado: linhas,
        reagir: |_, _| {},
        desenhar: |linhas, tela| {
            for (y, (linha, cor)) in (1..).zip(linhas) {
                tela.desenhar_string(Pos::new(1, y), linha, *cor);
            }
        },
    })
}

const REGRA: &str = "os testes aceitam o código certo, e pegam cada defeito";

pub const PASSOS: &[Desafio] = &[
    Desafio { numero: "testes 1", casos: &[Caso(REGRA, || conferir(1))], cena: |_| placar(1) },
    Desafio { numero: "testes 2", casos: &[Caso(REGRA, || conferir(2))], cena: |_| placar(2) },
    Desafio { numero: "testes 3", casos: &[Caso(REGRA, || conferir(3))], cena: |_| placar(3) },
    Desafio { numero: "testes 4", casos: &[Caso(REGRA, || conferir(4))], cena: |_| placar(4) },
    Desafio { numero: "testes 5", casos: &[Caso(REGRA, || conferir(5))], cena: |_| placar(5) },
];
