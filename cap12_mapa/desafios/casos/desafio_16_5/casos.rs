//! Os casos e a cena do desafio 16.5.

use cap12_mapa::{Cor, Pos, Sorte, Tamanho, TelaAscii};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual, mesmo_desenho};

use super::resposta::{Flutuantes, NumeroFlutante, Tipo};

pub const DESAFIO: Desafio = Desafio { numero: "16.5", casos: CASOS, cena };

fn com(numeros: &[(i32, i32, i32, Tipo)]) -> Flutuantes {
    let mut lista = Flutuantes::new();
    for &(x, y, numero, tipo) in numeros {
        lista.adicionar(Pos::new(x, y), numero, tipo);
    }
    lista
}

/// Os números, por cima de um chão de 8 por 3.
fn quadro(lista: &Flutuantes) -> TelaAscii {
    let mut tela = TelaAscii::new(Tamanho::new(8, 3));
    for pos in tela.area().posicoes() {
        tela.desenhar_char(pos, '.', Cor::Cinza);
    }
    lista.desenhar(&mut tela);
    tela
}

const CASOS: &[Caso] = &[
    Caso("um número nasce na casa dada, no frame 0, no fim da lista", || {
        igual(Flutuantes::new().ativos().len(), 0, "os números de uma lista nova");
        let novo =
            |x, y, numero, tipo| NumeroFlutante { pos: Pos::new(x, y), numero, frame: 0, tipo };
        igual(
            com(&[(5, 2, 4, Tipo::Dano), (1, 0, 50, Tipo::Ouro)]).ativos(),
            [novo(5, 2, 4, Tipo::Dano), novo(1, 0, 50, Tipo::Ouro)],
            "a lista",
        );
    }),
    Caso("cada tipo tem o seu texto e a sua cor", || {
        let tela =
            quadro(&com(&[(1, 0, 50, Tipo::Ouro), (3, 1, 7, Tipo::Cura), (0, 2, 124, Tipo::Dano)]));
        mesmo_desenho(&tela, ".+50g...\n...+7...\n-124....", "ouro, cura e dano");
        for pos in tela.area().posicoes().filter(|&pos| tela.glifo(pos) != Some('.')) {
            let cor = [Cor::Amarelo, Cor::Verde, Cor::Vermelho][pos.y as usize];
            igual(tela.celula(pos).unwrap().estilo.cor, cor, format!("a cor da casa {pos}"));
        }
    }),
    Caso("o número sobe uma linha por quadro, e some no terceiro avanço", || {
        let mut lista = com(&[(2, 2, 9, Tipo::Cura)]);
        let quadros = [
            "........\n........\n..+9....",
            "........\n..+9....\n........",
            "..+9....\n........\n........",
        ];
        for (frame, esperado) in quadros.into_iter().enumerate() {
            mesmo_desenho(quadro(&lista), esperado, format!("o frame {frame}"));
            lista.avancar();
        }
        igual(lista.ativos().len(), 0, "os números que sobram depois de três avanços");
    }),
    Caso("cada número tem a sua idade, mesmo fora da tela", || {
        for semente in 0..20 {
            let (mut sorte, mut lista) = (Sorte::new(semente), Flutuantes::new());
            let mut nascidos = Vec::new();
            for agora in 0..10 {
                for _ in 0..sorte.entre(0, 3) {
                    let pos = Pos::new(sorte.entre(0, 2), sorte.entre(0, 4));
                    let numero = sorte.entre(1, 99);
                    lista.adicionar(pos, numero, Tipo::Dano);
                    nascidos.push((agora, pos, numero));
                }
                lista.avancar();
                let esperados = nascidos.iter().filter_map(|&(quando, pos, numero)| {
                    let frame = agora + 1 - quando;
                    (frame < 3).then_some((numero, frame, pos.x, pos.y - frame))
                });
                igual(
                    Vec::from_iter(
                        lista.ativos().iter().map(|n| (n.numero, n.frame, n.pos.x, n.pos.y)),
                    ),
                    Vec::from_iter(esperados),
                    "a lista, como (numero, frame, x, y)",
                );
            }
        }
    }),
    Caso("o que sai da tela é cortado", || {
        let lista = com(&[
            (6, 0, 50, Tipo::Ouro),
            (-2, 2, 31, Tipo::Ouro),
            (2, -1, 8, Tipo::Dano),
            (4, 3, 8, Tipo::Cura),
        ]);
        mesmo_desenho(quadro(&lista), "......+5\n........\n1g......", "as bordas");
    }),
    Caso("o mais novo fica por cima", || {
        let mut lista = com(&[(1, 2, 1000, Tipo::Ouro)]);
        lista.avancar();
        lista.adicionar(Pos::new(2, 1), 4, Tipo::Dano);
        lista.adicionar(Pos::new(0, 1), 7, Tipo::Cura);
        mesmo_desenho(quadro(&lista), "........\n+7-400g.\n........", "+1000g, depois -4 e +7");
    }),
];

fn cena(semente: u64) -> Cena {
    const TAMANHO: Tamanho = Tamanho::new(40, 12);
    let mut sorte = Sorte::new(semente);
    let heroi = Pos::new(18, 6);
    let mut coisas = vec![(heroi + Pos::new(1, 0), Tipo::Ouro)];
    for pos in TAMANHO.area().posicoes().filter(|pos| pos.distancia(heroi) > 1) {
        if sorte.chance(12) {
            coisas.extend(
                sorte.escolher(&[Tipo::Ouro, Tipo::Cura, Tipo::Dano]).map(|&tipo| (pos, tipo)),
            );
        }
    }
    tutor::cena(Tabuleiro {
        titulo: "Desafio 16.5: números flutuantes",
        explicacao: "Pise no ouro ($), nas poções (!) e nos espinhos (^). Cada tecla é um quadro.",
        teclas: vec![("wasd", "anda"), (".", "passa um quadro")],
        estado: (Flutuantes::new(), heroi, coisas, sorte),
        reagir: |(lista, heroi, coisas, sorte), tecla| {
            lista.avancar();
            let destino = tecla.direcao().map(|direcao| heroi.vizinha(direcao));
            *heroi = destino.filter(|&pos| TAMANHO.area().contem(pos)).unwrap_or(*heroi);
            if let Some(indice) = coisas.iter().position(|(pos, _)| pos == heroi) {
                let (pos, tipo) = coisas.remove(indice);
                lista.adicionar(pos, if tipo == Tipo::Ouro { 50 } else { sorte.entre(2, 9) }, tipo);
            }
        },
        desenhar: |(lista, heroi, coisas, _), tela| {
            for pos in TAMANHO.area().posicoes() {
                tela.desenhar_char(pos, '.', Cor::Cinza);
            }
            for &(pos, tipo) in coisas {
                let glifo = match tipo {
                    Tipo::Ouro => '$',
                    Tipo::Cura => '!',
                    Tipo::Dano => '^',
                };
                tela.desenhar_char(pos, glifo, Cor::Padrao);
            }
            tela.desenhar_char(*heroi, '@', Cor::Padrao.negrito());
            lista.desenhar(tela);
        },
    })
}
