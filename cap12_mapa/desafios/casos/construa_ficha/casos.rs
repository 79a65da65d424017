//! O que se confere em cada passo de `construa_ficha.rs`, e a cena dele.

use tutor::*;

use super::resposta::*;

/// Uma ficha de 20 de vida, ataque 5 e defesa 2, depois de sofrer estes ataques.
fn ana_depois_de(ataques: &[i32]) -> Ficha {
    let mut ana = Ficha::new("Ana", 20, 5, 2);
    ataques.iter().for_each(|&ataque| _ = ana.ferir(ataque));
    ana
}

const ANA: &str = "A ficha de ana é Ficha::new(\"Ana\", 20, 5, 2), com 20 de vida e 2 de defesa. ana_depois_de é essa ficha, depois de um ferir com cada número da lista";

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "ficha 1",
        casos: &[Caso("cada poção custa 15, e cada espada, 40", || {
            exemplo!(preco(1, 0) => 15, "o primeiro número é o de poções");
            exemplo!(preco(0, 2) => 80, "multiplique o preço pela quantidade");
            exemplo!(preco(3, 1) => 85, "some as duas partes");
        })],
        cena: |_| Console::de_numeros("preco(pocoes, espadas)", "3 1", |[a, b]| preco(a, b)),
    },
    Desafio {
        numero: "ficha 2",
        casos: &[Caso("o golpe tira, e a cura devolve", || {
            exemplo!(depois_do_turno(20, 7, 0) => 13, "a linha que tira o golpe tem de ficar");
            exemplo!(depois_do_turno(20, 7, 2) => 15, "a linha que soma a cura tem de ficar");
        })],
        cena: |_| {
            Console::de_numeros("depois_do_turno(hp, golpe, cura)", "20 7 2", |[a, b, c]| {
                depois_do_turno(a, b, c)
            })
        },
    },
    Desafio {
        numero: "ficha 3",
        casos: &[Caso("o dano é o ataque menos a defesa, e ao menos 1", || {
            exemplo!(dano(7, 2) => 5, "é a defesa que sai do ataque");
            exemplo!(dano(4, 2) => 2, "o mínimo só vale quando a diferença é menor que 1");
            exemplo!(dano(2, 9) => 1, "um dano negativo curaria");
            exemplo!(dano(3, 3) => 1, "0 também é menos que 1");
        })],
        cena: |_| Console::de_numeros("dano(ataque, defesa)", "7 2", |[a, b]| dano(a, b)),
    },
    Desafio {
        numero: "ficha 4",
        casos: &[Caso("a barra se enche na proporção da vida, para baixo", || {
            exemplo!(casas_cheias(20, 20, 10) => 10, "de vida cheia, todas as casas se enchem");
            exemplo!(casas_cheias(5, 20, 10) => 2, "entre inteiros, 5 / 20 dá 0. Multiplique antes de dividir");
            exemplo!(casas_cheias(2, 3, 30) => 20, "a largura nem sempre é 10");
        })],
        cena: |_| {
            Console::de_numeros("casas_cheias(hp, 20, 10)", "5", |[hp]| casas_cheias(hp, 20, 10))
        },
    },
    Desafio {
        numero: "ficha 5",
        casos: &[Caso("a barra tem 10 casas, e os números vêm depois de um espaço", || {
            exemplo!(barra(20, 20) => "[##########] 20/20", "em Rust, interpola-se com {hp}, e não com $hp. Confira também os colchetes e o espaço");
            exemplo!(barra(5, 20) => "[##........] 5/20", "as casas vazias são as que faltam para 10");
            exemplo!(barra(0, 7) => "[..........] 0/7", "a vida máxima nem sempre é 20");
        })],
        cena: |_| Console::de_numeros("barra(hp, 255)", "100", |[hp]| barra(hp, 255)),
    },
    Desafio {
        numero: "ficha 6",
        casos: &[Caso("o nome perde os espaços das pontas, e nunca fica vazio", || {
            exemplo!(nome_limpo(" Ana Lu ") => "Ana Lu", "devolva o nome aparado, e não o digitado");
            exemplo!(nome_limpo("  ") => "Anônimo", "o vazio se confere depois do trim");
        })],
        cena: |_| cena(Console::new("nome_limpo(digitado)", &["  Ana", ""], nome_limpo)),
    },
    Desafio {
        numero: "ficha 7",
        casos: &[Caso("a ficha nasce de vida cheia, e se lembra do que recebeu", || {
            exemplo!(Ficha::new("Ana", 20, 5, 2).ataque() => 5, "a ordem é nome, vida, ataque e defesa");
            exemplo!(Ficha::new("Bia", 8, 5, 2).descrever() => "Bia [##########] 8/8", "são o nome, um espaço e a barra");
            exemplo!(Ficha::new(" ", 8, 5, 2).descrever() => "Anônimo [##########] 8/8", "passe o nome por nome_limpo");
        })],
        cena: |_| {
            let descrever = |nome: &str| Ficha::new(nome, 20, 5, 2).descrever();
            cena(Console::new("Ficha::new(nome, 20, 5, 2).descrever()", &["Ana"], descrever))
        },
    },
    Desafio {
        numero: "ficha 8",
        casos: &[
            Caso("um golpe desconta a defesa, e a vida para em 0", || {
                let ana = || ana_depois_de(&[]);
                exemplo!(ANA; ana().ferir(7) => 5, "devolva o dano, já sem a defesa");
                exemplo!(ANA; ana().ferir(99) => 97, "o dano é o do golpe, mesmo que a vida acabe antes");
                exemplo!(ANA; ana_depois_de(&[7, 7]).descrever() => "Ana [#####.....] 10/20", "mude self.hp, e não a vida máxima");
                exemplo!(ANA; ana_depois_de(&[99]).descrever() => "Ana [..........] 0/20", "a vida não fica negativa");
            }),
            Caso("está viva quem tem mais que 0", || {
                exemplo!(ANA; ana_depois_de(&[21]).esta_viva() => true, "1 de vida ainda é vida");
                exemplo!(ANA; ana_depois_de(&[22]).esta_viva() => false, "com 0, já morreu");
            }),
            Caso("a cura soma, até o máximo", || {
                let ferida_em_10_e_curada_em = |pontos| {
                    let mut ana = ana_depois_de(&[12]);
                    ana.curar(pontos);
                    ana.descrever()
                };
                exemplo!(ANA; ferida_em_10_e_curada_em(4) => "Ana [#######...] 14/20", "some os pontos à vida");
                exemplo!(ANA; ferida_em_10_e_curada_em(11) => "Ana [##########] 20/20", "a vida não passa do máximo");
            }),
        ],
        cena: |_| {
            let mut ana = ana_depois_de(&[]);
            Console::de_numeros(
                "ana.ferir(ataque), e ana.curar(pontos)",
                "7 1",
                move |[ataque, pontos]| {
                    ana.ferir(ataque);
                    ana.curar(pontos);
                    ana.descrever()
                },
            )
        },
    },
];
