//! O que se confere em cada passo de `construa_ordens.rs`, e a cena dele.

use std::fmt::Debug;

use tutor::*;

use super::ficha::Ficha;
use super::mochila::{Item, Mochila, Sala};
use super::resposta::*;

const JOGO: &str = "Na sala 0 há um pão e uma porta ao norte, para a sala 1, que é o covil e tem um anel. \
    O herói tem 20 de vida e ataque 5; o inimigo, 8 e 3; nenhum tem defesa";

/// O leitor pode mudar o mundo dele. Os casos usam este.
fn jogo_na_sala(aqui: usize) -> Aventura {
    let mut jogo = Aventura::new();
    (jogo.heroi, jogo.inimigo) = (Ficha::new("Ana", 20, 5, 0), Ficha::new("Rato", 8, 3, 0));
    (jogo.salas, jogo.mochila) = (vec![Sala::default(); 2], Mochila::default());
    (jogo.aqui, jogo.covil) = (aqui, 1);
    jogo.salas[0].ligar("norte", 1);
    jogo.salas[0].chao.guardar(Item { nome: "pão".into(), valor: 1 });
    jogo.salas[1].chao.guardar(Item { nome: "anel".into(), valor: 9 });
    jogo
}

fn depois_de<T>(mut jogo: Aventura, jogar: impl Fn(&mut Aventura) -> T) -> Aventura {
    jogar(&mut jogo);
    jogo
}

fn no_covil_depois_de_ataques(ataques: usize) -> Aventura {
    (0..ataques).fold(jogo_na_sala(1), |jogo, _| depois_de(jogo, Aventura::atacar))
}

fn nao_entendi<T>(texto: &str) -> Result<T, Erro> {
    Err(Erro::NaoEntendi(texto.into()))
}

fn chamar<T: Debug + 'static>(
    titulo: &'static str,
    exemplos: &[&str],
    funcao: fn(&str) -> T,
) -> Cena {
    cena(Console::new(titulo, exemplos, move |linha| format!("{:?}", funcao(linha))))
}

/// A aventura antes de haver `responder`: mostra o `Result` como ele é.
fn executar(titulo: &'static str, exemplos: &[&str]) -> Cena {
    let mut jogo = Aventura::new();
    cena(Console::new(titulo, exemplos, move |linha| {
        analisar(linha)
            .and_then(|ordem| jogo.executar(ordem))
            .unwrap_or_else(|erro| format!("Err({erro:?})"))
    }))
}

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "ordens 1",
        casos: &[Caso("cada rumo tem o seu nome", || {
            exemplo!([Rumo::Norte, Rumo::Sul, Rumo::Leste, Rumo::Oeste].map(Rumo::nome) => ["norte", "sul", "leste", "oeste"], "um braço com _ cala o compilador, mas dá o mesmo nome a dois rumos");
        })],
        cena: |_| {
            Console::de_numeros("nome(), do rumo de número 0 a 3", "2", |[numero]| {
                [Rumo::Norte, Rumo::Sul, Rumo::Leste, Rumo::Oeste][numero as usize % 4].nome()
            })
        },
    },
    Desafio {
        numero: "ordens 2",
        casos: &[Caso("um rumo se escreve por extenso ou pela inicial", || {
            let todos = [Rumo::Norte, Rumo::Sul, Rumo::Leste, Rumo::Oeste].map(Some);
            exemplo!(["norte", "sul", "leste", "oeste"].map(ler_rumo) => todos, "confira cada braço");
            exemplo!(["n", "s", "l", "o"].map(ler_rumo) => todos, "junte os dois textos de um braço com |");
            exemplo!(ler_rumo("nada") => None, "o texto tem de ser igual, inteiro");
        })],
        cena: |_| chamar("ler_rumo(texto)", &["n", "cima"], ler_rumo),
    },
    Desafio {
        numero: "ordens 3",
        casos: &[Caso("cada erro tem a sua frase, com o dado dele", || {
            exemplo!(explicar(Erro::NaoEntendi("xô".into())) => "Não entendi: xô.", "use {texto}, e não esqueça o ponto");
            exemplo!(explicar(Erro::SemSaida(Rumo::Leste)) => "Não há saída para o leste.", "use rumo.nome()");
            exemplo!(explicar(Erro::NaoHa("ouro".into())) => "Não há ouro aqui.", "use o nome que veio na variante");
        })],
        cena: |_| {
            chamar("explicar(Erro::NaoHa(texto))", &["pão"], |texto| {
                explicar(Erro::NaoHa(texto.into()))
            })
        },
    },
    Desafio {
        numero: "ordens 4",
        casos: &[Caso("vêm o verbo e o resto, em minúsculas e sem espaços de sobra", || {
            let par = |verbo: &str, resto: &str| (verbo.to_owned(), resto.to_owned());
            exemplo!(separar("ir norte") => par("ir", "norte"), "o next tira o verbo, e o collect junta o que sobra");
            exemplo!(separar(" PEGAR  Pão   velho ") => par("pegar", "pão velho"), "use to_lowercase e split_whitespace");
            exemplo!(separar("olhar") => par("olhar", ""), "o resto pode ficar vazio");
            exemplo!(separar(" ") => par("", ""), "numa linha vazia, next dá None");
        })],
        cena: |_| chamar("separar(linha)", &["PEGAR  Pão velho"], separar),
    },
    Desafio {
        numero: "ordens 5",
        casos: &[Caso("só os números de 1 a 9 servem", || {
            exemplo!(["1", "9"].map(ler_turnos) => [Ok(1), Ok(9)], "as duas pontas valem");
            exemplo!(ler_turnos("dez") => nao_entendi("dez"), "o erro leva o texto que veio");
            exemplo!(ler_turnos("10") => nao_entendi("10"), "ser um número não basta");
            exemplo!(ler_turnos("0") => nao_entendi("0"), "há também um limite por baixo");
        })],
        cena: |_| chamar("ler_turnos(texto)", &["3", "dez"], ler_turnos),
    },
    Desafio {
        numero: "ordens 6",
        casos: &[
            Caso("cada verbo dá a sua ordem", || {
                exemplo!(["olhar", "ATACAR já"].map(analisar) => [Ok(Ordem::Olhar), Ok(Ordem::Atacar)], "faça o match sobre o verbo de separar");
                exemplo!(analisar("pegar Pão velho") => Ok(Ordem::Pegar("pão velho".into())), "o nome é o resto inteiro");
                exemplo!(analisar("ir s") => Ok(Ordem::Ir(Rumo::Sul)), "passe o resto a ler_rumo");
                exemplo!(analisar("descansar 3") => Ok(Ordem::Descansar(3)), "passe o resto a ler_turnos");
            }),
            Caso("o erro diz qual parte não foi entendida", || {
                exemplo!(analisar("voar alto") => nao_entendi("voar"), "aqui o problema é o verbo");
                exemplo!(analisar("ir embora") => nao_entendi("embora"), "aqui o problema é o resto");
                exemplo!(analisar("descansar muito") => nao_entendi("muito"), "deixe o ? levar o erro de ler_turnos");
            }),
        ],
        cena: |_| chamar("analisar(linha)", &["ir norte", "descansar muito"], analisar),
    },
    Desafio {
        numero: "ordens 7",
        casos: &[
            Caso("só se passa por onde há porta", || {
                exemplo!(JOGO; jogo_na_sala(0).ir(Rumo::Norte) => Ok(()), "quando dá certo, devolva Ok(())");
                exemplo!(JOGO; depois_de(jogo_na_sala(0), |jogo| jogo.ir(Rumo::Norte)).aqui => 1, "guarde o destino em self.aqui");
                exemplo!(JOGO; jogo_na_sala(1).ir(Rumo::Norte) => Err(Erro::SemSaida(Rumo::Norte)), "as portas são as da sala self.aqui");
            }),
            Caso("o item passa do chão para a mochila", || {
                exemplo!(JOGO; jogo_na_sala(1).pegar("anel") => Ok("Você guarda: anel.".into()), "devolva a frase de guardar");
                let na_sala_0_depois_de_pegar_o_pao =
                    || depois_de(jogo_na_sala(0), |jogo| jogo.pegar("pão"));
                exemplo!(JOGO; na_sala_0_depois_de_pegar_o_pao().mochila.nomes(0) => ["pão"], "guarde o item em self.mochila");
                exemplo!(JOGO; na_sala_0_depois_de_pegar_o_pao().pegar("pão") => Err(Erro::NaoHa("pão".into())), "o item tem de sair do chão, e quando ele falta o resultado é um Err, e não um pânico");
            }),
        ],
        cena: |_| executar("ir e pegar", &["pegar corda", "ir leste", "ir sul"]),
    },
    Desafio {
        numero: "ordens 8",
        casos: &[
            Caso("o herói bate, e o inimigo revida se continua vivo", || {
                exemplo!(JOGO; no_covil_depois_de_ataques(1).inimigo.descrever() => "Rato [###.......] 3/8", "o inimigo sofre o ataque do herói");
                exemplo!(JOGO; no_covil_depois_de_ataques(1).heroi.descrever() => "Ana [########..] 17/20", "o herói sofre o ataque do inimigo");
                exemplo!(JOGO; no_covil_depois_de_ataques(2).heroi.descrever() => "Ana [########..] 17/20", "um morto não revida");
            }),
            Caso("só se ataca um inimigo vivo, no covil", || {
                let nao_ha = || Err(Erro::NaoHa("inimigo".into()));
                exemplo!(JOGO; jogo_na_sala(1).atacar() => Ok(()), "quando dá certo, devolva Ok(())");
                exemplo!(JOGO; jogo_na_sala(0).atacar() => nao_ha(), "compare self.aqui com self.covil");
                exemplo!(JOGO; no_covil_depois_de_ataques(2).atacar() => nao_ha(), "basta um dos dois motivos");
            }),
        ],
        cena: |_| executar("atacar", &["ir leste", "ir norte", "atacar"]),
    },
    Desafio {
        numero: "ordens 9",
        casos: &[Caso("toda linha ganha uma resposta, dê certo ou não", || {
            exemplo!(JOGO; jogo_na_sala(0).responder("pegar pão") => "Você guarda: pão.", "devolva a frase que vem no Ok");
            exemplo!(JOGO; jogo_na_sala(0).responder("voar") => "Não entendi: voar.", "explique o erro de analisar");
            exemplo!(JOGO; jogo_na_sala(0).responder("ir sul") => "Não há saída para o sul.", "explique também o erro de executar");
        })],
        cena: |_| {
            let mut jogo = Aventura::new();
            let titulo = "olhar, ir, pegar, atacar, descansar";
            cena(Console::new(titulo, &["olhar"], move |linha| jogo.responder(linha)))
        },
    },
];
