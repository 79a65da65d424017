//! Os casos e a cena do desafio 35.3.

use std::fmt;

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Retangulo, Sorte, TelaAscii};
use cap34_strategy_command::{Evento, Ficha, Id, Mundo};
use tutor::{Caso, Cena, Cenario, Conferencia, Desafio, Enganos, Tabuleiro};
use tutor::{em_todos, exigir, no_cenario, valores_iguais};

use super::resposta::ObservadorRegistroCombate;
use palco::briga::{TECLAS, briga, desenhar_briga, desenhar_lista, frase, rodada};
use palco::{Duelo, Estatua, mundos_iguais};

pub const DESAFIO: Desafio = Desafio { numero: "35.3", casos: CASOS, cena };

fn registrar(eventos: &[Evento]) -> ObservadorRegistroCombate {
    let mut registro = ObservadorRegistroCombate::new();
    eventos.iter().for_each(|&evento| registro.observar(evento));
    registro
}

fn vidas(mundo: &Mundo) -> Vec<i32> {
    mundo.elenco().fichas().map(|(_, ficha)| ficha.hp).collect()
}

/// Os eventos de uma luta, e o mundo em que ela começou.
struct Luta(Mundo, Vec<Evento>);

impl Luta {
    /// O herói e um `X` ferido. `eventos` recebe os ids dos dois.
    fn a_dois(eventos: impl Fn(Id, Id) -> Vec<Evento>) -> Self {
        let duelo = Duelo::new("@X", Estatua).com_hp(20);
        Self(duelo.mundo().clone(), eventos(Id::HEROI, duelo.id))
    }

    /// Reproduz a luta a cada metade observada, e ainda outra vez no fim.
    fn conferir(&self) -> Conferencia {
        let (mut registro, total) = (registrar(&[]), self.1.len());
        for (de, ate) in [(0, total / 2), (total / 2, total), (total, total)] {
            self.1[de..ate].iter().for_each(|&evento| registro.observar(evento));
            self.reproduzir(&registro, &self.1[..ate])?;
        }
        Ok(())
    }

    fn reproduzir(&self, registro: &ObservadorRegistroCombate, eventos: &[Evento]) -> Conferencia {
        let (mut certo, mut quadros) = (self.0.clone(), Vec::new());
        valores_iguais(registro.eventos(), eventos, "os eventos guardados").lembrete(GUARDAR)?;
        let mut fim = registro.reproduzir(&self.0, &mut |evento, mundo| {
            quadros.push((evento, mundo.elenco().clone()));
        });
        let uma_vez =
            "em toda reprodução, chame `mostrar` uma vez para cada evento, desde o primeiro.";
        valores_iguais(quadros.len(), eventos.len(), "quantas vezes `mostrar` foi chamada")
            .lembrete(uma_vez)?;
        for (numero, (&evento, (mostrado, elenco))) in (1..).zip(eventos.iter().zip(quadros)) {
            valores_iguais(mostrado, evento, format_args!("o {numero}º evento mostrado"))
                .lembrete(uma_vez)?;
            let morte = matches!(evento, Evento::Morte { .. });
            let antes = vidas(&certo);
            match evento {
                Evento::Dano { alvo, dano, .. } => certo[alvo].hp -= dano,
                Evento::Cura { alvo, pontos } => certo[alvo].hp += pontos,
                Evento::Morte { alvo, .. } => certo[alvo].hp = 0,
                _ => {}
            }
            for ((id, ficha), antes) in elenco.fichas().zip(antes) {
                let (nome, parada) = (&ficha.nome, ficha.hp == antes);
                let o_que = format_args!("a vida de {nome} ao mostrar o {numero}º evento");
                valores_iguais(ficha.hp, certo[id].hp, o_que)
                    .lembrete_se(
                        parada && morte,
                        "uma morte sem dano também zera a vida: use `matar`.",
                    )
                    .lembrete_se(
                        parada,
                        "aplique o evento à cópia, e só então a passe a `mostrar`.",
                    )
                    .lembrete("aplique ao `alvo` o número gravado, sem descontar defesa.")?;
            }
        }
        mundos_iguais(&fim, &certo, "no mundo devolvido")
            .lembrete("devolva a cópia em que os eventos foram aplicados. Só a vida muda nela.")?;
        exigir(fim.sorte() == certo.sorte(), "a reprodução fez algum sorteio")
            .lembrete("o dano já está no evento. Não chame `rolar_dano`.")
    }
}

impl Cenario for Luta {
    /// A luta até um certo ponto.
    fn menores(&self) -> Vec<Self> {
        (0..self.1.len()).map(|tantos| Self(self.0.clone(), self.1[..tantos].to_vec())).collect()
    }
}

impl fmt::Display for Luta {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "uma luta que começa assim\n{}", self.0)?;
        for (_, ficha) in self.0.elenco().fichas() {
            let Ficha { nome, hp, hp_max, defesa, .. } = ficha;
            writeln!(f, "{nome}: vida {hp} de {hp_max}, defesa {defesa}")?;
        }
        let mut eventos = (1..).zip(&self.1);
        eventos.try_for_each(|(numero, &evento)| {
            writeln!(f, "{numero}º evento: {}", frase(evento, &self.0))
        })
    }
}

const GUARDAR: &str =
    "guarde todo Dano, Cura e Morte, mesmo repetido, no fim da lista, e nada mais.";

const CASOS: &[Caso] = &[
    Caso("guarda dano, cura e morte, em ordem, e ignora o resto", || {
        let (autor, alvo) = (Id::HEROI, Duelo::new("@X", Estatua).id);
        let dano = Evento::Dano { autor, alvo, dano: 4 };
        let eventos = [
            (Evento::Magia { autor }, false),
            (dano, true),
            (dano, true),
            (Evento::Bloqueio { autor, alvo }, false),
            (Evento::Cura { alvo, pontos: 2 }, true),
            (Evento::Invocacao { autor, lacaio: alvo }, false),
            (Evento::Explosao { autor }, false),
            (Evento::Morte { autor, alvo }, true),
        ];
        for tantos in 1..=eventos.len() {
            let vistos = Vec::from_iter(eventos[..tantos].iter().map(|&(evento, _)| evento));
            let certos = eventos[..tantos].iter().filter(|(_, guarda)| *guarda);
            let certos = Vec::from_iter(certos.map(|&(evento, _)| evento));
            let lista = |eventos: &[Evento]| {
                String::from_iter(eventos.iter().map(|evento| format!("\n  {evento:?}")))
            };
            no_cenario(format!("`observar` recebe, nesta ordem:{}", lista(&vistos)), || {
                let registro = registrar(&vistos);
                let queixa = format!(
                    "os eventos guardados deviam ser {}:{}\ne são {}:{}",
                    certos.len(),
                    lista(&certos),
                    registro.eventos().len(),
                    lista(registro.eventos())
                );
                exigir(registro.eventos() == certos, queixa).lembrete(GUARDAR)
            });
        }
    }),
    Caso("mostra cada evento, com o mundo de logo depois dele", || {
        let luta = Luta::a_dois(|heroi, x| {
            vec![
                Evento::Dano { autor: x, alvo: heroi, dano: 9 },
                Evento::Cura { alvo: x, pontos: 5 },
                Evento::Dano { autor: heroi, alvo: x, dano: 25 },
                Evento::Morte { autor: heroi, alvo: x },
            ]
        });
        em_todos([Luta::a_dois(|_, _| Vec::new()), luta], Luta::conferir);
    }),
    Caso("uma morte sem dano também zera a vida", || {
        let explodiu = Luta::a_dois(|_, x| vec![Evento::Morte { autor: x, alvo: x }]);
        let foi_morto = Luta::a_dois(|autor, alvo| vec![Evento::Morte { autor, alvo }]);
        em_todos([explodiu, foi_morto], Luta::conferir);
    }),
    Caso("lutas inteiras acabam com as mesmas vidas, sem sorteios e sem gastar o registro", || {
        let lutar = |semente| {
            let (mut mundo, mut teclado) = (briga(semente), Sorte::new(semente));
            let mut eventos = Vec::new();
            for _ in 0..25 {
                let letra = teclado.escolher(&['w', 'a', 's', 'd', 'd', 'c']).unwrap_or(&'.');
                eventos.extend(rodada(&mut mundo, Tecla::Caractere(*letra)));
            }
            Luta(briga(semente), eventos)
        };
        em_todos((0..20).map(lutar), Luta::conferir);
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
