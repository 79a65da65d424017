//! O que se confere em cada passo de `construa_mochila.rs`, e a cena dele.

use tutor::*;

use super::resposta::*;

const MOCHILA: &str = "A mochila tem, nesta ordem, pão (vale 1), anel (50), pão (2) e faca (10)";
const DEPOIS: &str = "A mochila tem pão (vale 1), anel (50), pão (2) e faca (10). valores_depois_de \
    faz com ela o que vem depois das barras, e dá os valores dos itens que ficam";

fn item(nome: &str, valor: i32) -> Item {
    Item { nome: nome.into(), valor }
}

fn mochila() -> Mochila {
    let mut mochila = vazia();
    mochila.itens.extend([item("pão", 1), item("anel", 50), item("pão", 2), item("faca", 10)]);
    mochila
}

fn vazia() -> Mochila {
    Mochila::default()
}

/// Os valores do que fica na mochila, que bastam para saber quais itens são.
fn valores_depois_de<T>(mexer: impl Fn(&mut Mochila) -> T) -> Vec<i32> {
    let mut mochila = mochila();
    mexer(&mut mochila);
    mochila.itens.iter().map(|item| item.valor).collect()
}

fn sala_com(portas: &[(&str, usize)]) -> Sala {
    let mut sala = Sala::default();
    portas.iter().for_each(|&(direcao, destino)| sala.ligar(direcao, destino));
    sala
}

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "mochila 1",
        casos: &[Caso("há um preço por poção, cada um 5 acima do anterior", || {
            exemplo!(precos(15, 1) => [15], "a faixa começa em 0, e para antes do fim");
            exemplo!(precos(8, 3) => [8, 13, 18], "o aumento é 5 vezes o número da volta");
            exemplo!(precos(15, 0).len() => 0, "sem poções, a lista fica vazia");
        })],
        cena: |_| {
            Console::de_numeros("precos(primeiro, quantas)", "15 3", |[a, b]| precos(a, b.min(99)))
        },
    },
    Desafio {
        numero: "mochila 2",
        casos: &[Caso("o item vai para o fim da mochila, e a frase diz o nome dele", || {
            exemplo!(vazia().guardar(item("corda", 3)) => "Você guarda: corda.", "a frase continua a mesma");
            exemplo!(DEPOIS; valores_depois_de(|mochila| mochila.guardar(item("corda", 3))) => [1, 50, 2, 10, 3], "sem o push, compila, mas o item se perde");
        })],
        cena: |_| {
            let mut mochila = vazia();
            cena(Console::new("mochila.guardar(item)", &["corda"], move |nome| {
                format!("{} Itens: {}", mochila.guardar(item(nome, 1)), mochila.itens.len())
            }))
        },
    },
    Desafio {
        numero: "mochila 3",
        casos: &[Caso("o valor é a soma dos itens", || {
            exemplo!(MOCHILA; mochila().valor() => 63, "some todos, com +=");
            exemplo!(vazia().valor() => 0, "a soma começa em 0");
        })],
        cena: |_| {
            let mut mochila = vazia();
            Console::de_numeros(
                "mochila.valor(), com mais um item deste valor",
                "7",
                move |[valor]| {
                    mochila.itens.push(item("joia", valor));
                    mochila.valor()
                },
            )
        },
    },
    Desafio {
        numero: "mochila 4",
        casos: &[Caso("a posição é a do primeiro item com o nome, se há algum", || {
            exemplo!(MOCHILA; mochila().posicao("pão") => Some(0), "os índices começam em 0, e vale o primeiro que se acha");
            exemplo!(MOCHILA; mochila().posicao("faca") => Some(3), "só desista depois de olhar todos");
            exemplo!(MOCHILA; mochila().posicao("an") => None, "o nome tem de ser igual, inteiro");
            exemplo!(vazia().posicao("pão") => None, "uma lista vazia não tem nem o índice 0");
        })],
        cena: |_| {
            let posicao = |nome: &str| format!("{:?}", mochila().posicao(nome));
            cena(Console::new(
                "posicao(nome), em [pão, anel, pão, faca]",
                &["anel", "corda"],
                posicao,
            ))
        },
    },
    Desafio {
        numero: "mochila 5",
        casos: &[Caso("sai um item só, e os outros ficam na ordem", || {
            exemplo!(MOCHILA; mochila().tirar("anel") => Some(item("anel", 50)), "devolva o que o remove lhe deu");
            exemplo!(MOCHILA; mochila().tirar("corda") => None, "quando não há o item, não há o que tirar");
            exemplo!(DEPOIS; valores_depois_de(|mochila| mochila.tirar("pão")) => [50, 2, 10], "use remove, e não uma cópia");
        })],
        cena: |_| {
            let mut mochila = mochila();
            let tirar = move |nome: &str| format!("{:?}", mochila.tirar(nome));
            cena(Console::new("tirar(nome), de [pão, anel, pão, faca]", &["anel", "anel"], tirar))
        },
    },
    Desafio {
        numero: "mochila 6",
        casos: &[Caso("cada direção leva à última sala que foi ligada a ela", || {
            exemplo!(sala_com(&[("sul", 2), ("leste", 5)]).destino("sul") => Some(2), "a chave é a direção");
            exemplo!(sala_com(&[("sul", 2)]).destino("norte") => None, "use get, que aceita uma chave que falta");
            exemplo!(sala_com(&[("sul", 2), ("sul", 0)]).destino("sul") => Some(0), "insert já troca o valor antigo");
        })],
        cena: |_| {
            let destino = |direcao: &str| format!("{:?}", sala_com(&[("sul", 2)]).destino(direcao));
            cena(Console::new(
                "destino(direcao), depois de ligar(\"sul\", 2)",
                &["sul", "norte"],
                destino,
            ))
        },
    },
    Desafio {
        numero: "mochila 7",
        casos: &[Caso("fica o que vale ao menos o mínimo", || {
            exemplo!(DEPOIS; valores_depois_de(|mochila| mochila.largar_baratos(20)) => [50], "a closure diz quem fica, e não quem sai");
            exemplo!(DEPOIS; valores_depois_de(|mochila| mochila.largar_baratos(2)) => [50, 2, 10], "quem vale o mínimo fica");
        })],
        cena: |_| {
            Console::de_numeros(
                "largar_baratos(minimo), com valores [1, 50, 2, 10]",
                "5",
                |[minimo]| valores_depois_de(|mochila| mochila.largar_baratos(minimo)),
            )
        },
    },
    Desafio {
        numero: "mochila 8",
        casos: &[Caso("vêm os nomes do que vale ao menos o mínimo, na ordem", || {
            exemplo!(MOCHILA; mochila().nomes(0) => ["pão", "anel", "pão", "faca"], "o filter diz quem passa");
            exemplo!(MOCHILA; mochila().nomes(10) => ["anel", "faca"], "quem vale o mínimo passa");
        })],
        cena: |_| {
            Console::de_numeros("nomes(minimo), com valores [1, 50, 2, 10]", "5", |[minimo]| {
                mochila().nomes(minimo)
            })
        },
    },
];
