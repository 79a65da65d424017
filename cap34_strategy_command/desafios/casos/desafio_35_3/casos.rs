//! Os casos e a cena do desafio 35.3.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Retangulo, Sorte, TelaAscii};
use cap34_strategy_command::{Evento, Id, Mundo};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::ObservadorRegistroCombate;
use palco::briga::{TECLAS, briga, desenhar_briga, desenhar_lista, frase, rodada};
use palco::{Duelo, Estatua};

pub const DESAFIO: Desafio = Desafio { numero: "35.3", casos: CASOS, cena };

fn registrar(eventos: &[Evento]) -> ObservadorRegistroCombate {
    let mut registro = ObservadorRegistroCombate::new();
    eventos.iter().for_each(|&evento| registro.observar(evento));
    registro
}

fn vidas(mundo: &Mundo) -> Vec<i32> {
    mundo.elenco().fichas().map(|(_, ficha)| ficha.hp).collect()
}

const CASOS: &[Caso] = &[
    Caso("guarda dano, cura e morte, em ordem, e ignora o resto", || {
        let (autor, alvo) = (Id::HEROI, Duelo::new("@X", Estatua).id);
        let dano = Evento::Dano { autor, alvo, dano: 4 };
        let (cura, morte) = (Evento::Cura { alvo, pontos: 2 }, Evento::Morte { autor, alvo });
        let registro = registrar(&[
            Evento::Magia { autor },
            dano,
            dano,
            Evento::Bloqueio { autor, alvo },
            cura,
            Evento::Invocacao { autor, lacaio: alvo },
            Evento::Explosao { autor },
            morte,
        ]);
        igual(registro.eventos(), [dano, dano, cura, morte], "os eventos guardados");
    }),
    Caso("sem eventos, a reprodução devolve o mundo inicial e não mostra nada", || {
        let mut vezes = 0;
        let fim = registrar(&[]).reproduzir(&briga(1), &mut |_, _| vezes += 1);
        igual((fim, vezes), (briga(1), 0), "(mundo, chamadas de mostrar)");
    }),
    Caso("mostra cada evento, com o mundo de logo depois dele", || {
        let duelo = Duelo::new("@X", Estatua).com_hp(20);
        let (heroi, x) = (Id::HEROI, duelo.id);
        let eventos = [
            Evento::Dano { autor: x, alvo: heroi, dano: 9 },
            Evento::Cura { alvo: x, pontos: 5 },
            Evento::Dano { autor: heroi, alvo: x, dano: 25 },
            Evento::Morte { autor: heroi, alvo: x },
        ];
        let (mut mostrados, mut quadros) = (Vec::new(), Vec::new());
        registrar(&eventos).reproduzir(duelo.mundo(), &mut |evento, mundo| {
            mostrados.push(evento);
            quadros.push(vidas(mundo));
        });
        igual(mostrados, eventos, "os eventos mostrados");
        igual(
            quadros,
            [[991, 20], [991, 25], [991, 0], [991, 0]],
            "as vidas em cada chamada de mostrar, a partir de [1000, 20]",
        );
    }),
    Caso("uma morte sem dano também zera a vida", || {
        let duelo = Duelo::new("@X", Estatua);
        for autor in [duelo.id, Id::HEROI] {
            let registro = registrar(&[Evento::Morte { autor, alvo: duelo.id }]);
            let fim = registro.reproduzir(duelo.mundo(), &mut |_, _| {});
            igual(vidas(&fim), [1000, 0], "as vidas depois de uma morte sem dano");
        }
    }),
    Caso("lutas inteiras acabam com as mesmas vidas, sem sorteios e sem gastar o registro", || {
        for semente in 0..20 {
            let (mut mundo, mut teclado) = (briga(semente), Sorte::new(semente));
            let mut eventos = Vec::new();
            for _ in 0..25 {
                let letra = teclado.escolher(&['w', 'a', 's', 'd', 'd', 'c']).unwrap_or(&'.');
                eventos.extend(rodada(&mut mundo, Tecla::Caractere(*letra)));
            }
            let (registro, mut inicial) = (registrar(&eventos), briga(semente));
            for vez in 1..=2 {
                let mut fim = registro.reproduzir(&inicial, &mut |_, _| {});
                igual(vidas(&fim), vidas(&mundo), format!("as vidas no fim da {vez}ª reprodução"));
                assert!(fim.sorte() == inicial.sorte(), "a reprodução fez algum sorteio");
                igual(registro.eventos(), &eventos, "o registro, depois de reproduzir");
                for (id, ficha) in inicial.elenco().fichas() {
                    igual(fim[id].pos(), ficha.pos(), format!("a casa de {}", ficha.nome));
                }
            }
        }
    }),
];

struct Gravacao {
    inicial: Mundo,
    mundo: Mundo,
    registro: ObservadorRegistroCombate,
}

impl Gravacao {
    fn reagir(&mut self, tecla: Tecla) {
        for evento in rodada(&mut self.mundo, tecla) {
            self.registro.observar(evento);
        }
    }

    fn desenhar(&self, tela: &mut TelaAscii) {
        desenhar_briga(&self.mundo, tela);
        let mut linhas = Vec::new();
        let fim = self.registro.reproduzir(&self.inicial, &mut |evento, mundo| {
            let numero = linhas.len() + 1;
            linhas.push(format!("{numero:>3} {:24} {:?}", frase(evento, mundo), vidas(mundo)));
        });
        let veredito = if vidas(&fim) == vidas(&self.mundo) { "confere" } else { "NÃO confere" };
        let titulo = format!("A sua reprodução acaba em {:?}: {veredito}", vidas(&fim));
        tela.caixa(Retangulo::new(0, 6, 78, 14), &titulo, |tela| desenhar_lista(&linhas, tela));
    }
}

fn cena(semente: u64) -> Cena {
    let registro = ObservadorRegistroCombate::new();
    tutor::cena(Tabuleiro {
        titulo: "Desafio 35.3: o registro de combate",
        explicacao: "Lute. Embaixo, o seu observador reconstitui a luta desde o começo, com a vida \
            de cada um depois de cada evento.",
        teclas: TECLAS.to_vec(),
        estado: Gravacao { inicial: briga(semente), mundo: briga(semente), registro },
        reagir: Gravacao::reagir,
        desenhar: Gravacao::desenhar,
    })
}
