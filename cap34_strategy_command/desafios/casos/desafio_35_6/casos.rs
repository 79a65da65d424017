//! Os casos e a cena do desafio 35.6.

use std::sync::mpsc::{Receiver, Sender, channel};

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Retangulo, TelaAscii};
use cap34_strategy_command::{Evento, Id, Mundo};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::{Assinatura, BarramentoEventos, ObservadorDanoCritico, ObservadorFiltro};
use palco::briga::{TECLAS, briga, desenhar_briga, desenhar_lista, frase, rodada};
use palco::{Duelo, Estatua};

pub const DESAFIO: Desafio = Desafio { numero: "35.6", casos: CASOS, cena };

type Reacao = Box<dyn FnMut(Evento, &Mundo)>;

/// Um barramento cujos assinantes têm uma letra cada, e anotam nele o que recebem.
struct Banca {
    barramento: BarramentoEventos,
    duelo: Duelo,
    envio: Sender<(char, Evento)>,
    chegada: Receiver<(char, Evento)>,
}

impl Banca {
    fn new() -> Self {
        let ((envio, chegada), duelo) = (channel(), Duelo::new("@X", Estatua));
        Self { barramento: BarramentoEventos::new(), duelo, envio, chegada }
    }

    fn reacao(&self, letra: char) -> Reacao {
        let envio = self.envio.clone();
        Box::new(move |evento, _| _ = envio.send((letra, evento)))
    }

    fn assinar_tudo(&mut self, letra: char) -> Assinatura {
        let reacao = self.reacao(letra);
        self.barramento.assinar_com_filtro(Box::new(|_, _| true), reacao)
    }

    /// As letras de quem recebeu o evento, em ordem.
    fn emitir(&mut self, evento: Evento) -> String {
        self.barramento.emitir(evento, self.duelo.mundo());
        let conferir = |(letra, recebido)| {
            igual(recebido, evento, format!("o evento que {letra} recebeu"));
            letra
        };
        self.chegada.try_iter().map(conferir).collect()
    }

    fn golpe(&mut self, dano: i32) -> String {
        self.emitir(Evento::Dano { autor: Id::HEROI, alvo: self.duelo.id, dano })
    }
}

const CASOS: &[Caso] = &[
    Caso("todos recebem, uma vez cada, na ordem em que assinaram", || {
        let mut banca = Banca::new();
        "hcfadgbe".chars().for_each(|letra| _ = banca.assinar_tudo(letra));
        igual(banca.golpe(1), "hcfadgbe", "quem recebeu o primeiro evento");
        igual(banca.golpe(1), "hcfadgbe", "quem recebeu o segundo");
    }),
    Caso("cada filtro decide só pela sua assinatura, a cada evento", || {
        let mut banca = Banca::new();
        let (reacao, x) = (banca.reacao('a'), banca.duelo.id);
        let ferido = Box::new(move |_: Evento, mundo: &Mundo| mundo[x].hp < 50);
        banca.barramento.assinar_com_filtro(ferido, reacao);
        banca.assinar_tudo('b');
        for (hp, esperado) in [(100, "b"), (30, "ab"), (80, "b")] {
            banca.duelo.eu_mut().hp = hp;
            igual(
                banca.emitir(Evento::Magia { autor: x }),
                esperado,
                format!("quem recebeu, se o filtro de a pede menos de 50 HP e o X tem {hp}"),
            );
        }
    }),
    Caso("quem assina não recebe o que já passou", || {
        let mut banca = Banca::new();
        banca.golpe(1);
        banca.assinar_tudo('a');
        igual(banca.golpe(2), "a", "quem recebeu o evento seguinte");
    }),
    Caso("cancelar encerra só aquela assinatura, e mantém a ordem", || {
        let mut banca = Banca::new();
        let [a, b, _, d, _] = ['a', 'b', 'c', 'd', 'e'].map(|letra| banca.assinar_tudo(letra));
        for (assinatura, letra, resto) in [(b, 'b', "acde"), (d, 'd', "ace"), (a, 'a', "ce")] {
            banca.barramento.cancelar(assinatura);
            igual(banca.golpe(1), resto, format!("quem recebeu, depois de cancelar {letra}"));
        }
        banca.assinar_tudo('f');
        igual(banca.golpe(1), "cef", "quem recebeu, depois de f assinar");
    }),
    Caso("cancelar de novo não atinge quem assinou depois", || {
        let mut banca = Banca::new();
        let [_, b] = ['a', 'b'].map(|letra| banca.assinar_tudo(letra));
        banca.barramento.cancelar(b);
        banca.barramento.cancelar(b);
        banca.assinar_tudo('c');
        banca.barramento.cancelar(b);
        igual(banca.golpe(1), "ac", "quem recebeu, depois de cancelar b de novo");
    }),
    Caso("ObservadorFiltro só recebe o dano maior que o limite", || {
        for limite in [10, 3, 25] {
            let mut banca = Banca::new();
            let reacao = banca.reacao('a');
            ObservadorFiltro { limite }.assinar(&mut banca.barramento, reacao);
            for (dano, esperado) in [(limite - 1, ""), (limite, ""), (limite + 1, "a"), (99, "a")] {
                let o_que = format!("quem recebeu {dano} de dano, com limite {limite}");
                igual(banca.golpe(dano), esperado, o_que);
            }
        }
    }),
    Caso("ObservadorDanoCritico só recebe o golpe de mais de metade da vida máxima", || {
        let mut banca = Banca::new();
        let reacao = banca.reacao('a');
        ObservadorDanoCritico.assinar(&mut banca.barramento, reacao);
        for (hp_max, maior_comum) in [(100, 50), (15, 7), (8, 4), (301, 150)] {
            (banca.duelo.eu_mut().hp, banca.duelo.eu_mut().hp_max) = (2, hp_max);
            for (dano, esperado) in [(maior_comum, ""), (maior_comum, ""), (maior_comum + 1, "a")] {
                let o_que = format!("quem recebeu {dano} de dano num alvo de {hp_max} HP máximos");
                igual(banca.golpe(dano), esperado, o_que);
            }
        }
    }),
    Caso("os dois observadores só querem dano, e podem ser cancelados", || {
        let mut banca = Banca::new();
        let (autor, alvo) = (Id::HEROI, banca.duelo.id);
        let [de_a, de_b] = ['a', 'b'].map(|letra| banca.reacao(letra));
        let a = ObservadorFiltro { limite: 10 }.assinar(&mut banca.barramento, de_a);
        let b = ObservadorDanoCritico.assinar(&mut banca.barramento, de_b);
        for evento in [Evento::Cura { alvo, pontos: 90 }, Evento::Morte { autor, alvo }] {
            igual(banca.emitir(evento), "", format!("quem recebeu {evento:?}"));
        }
        for (assinatura, resto) in [(b, "a"), (a, "")] {
            banca.barramento.cancelar(assinatura);
            igual(banca.golpe(90), resto, "quem recebeu, depois de cancelar um observador");
        }
    }),
];

const TITULOS: [&str; 3] = ["1 Tudo", "2 Dano > 10", "3 Dano > 50%"];

struct Escuta {
    mundo: Mundo,
    barramento: BarramentoEventos,
    assinaturas: [Option<Assinatura>; 3],
    colunas: [Vec<String>; 3],
    canal: (Sender<Linha>, Receiver<Linha>),
}

/// Uma frase, e a coluna para onde ela vai.
type Linha = (usize, String);

impl Escuta {
    fn alternar(&mut self, coluna: usize) {
        let (barramento, envio) = (&mut self.barramento, self.canal.0.clone());
        if let Some(assinatura) = self.assinaturas[coluna].take() {
            return barramento.cancelar(assinatura);
        }
        let reacao: Reacao =
            Box::new(move |evento, mundo| _ = envio.send((coluna, frase(evento, mundo))));
        self.assinaturas[coluna] = Some(match coluna {
            0 => barramento.assinar_com_filtro(Box::new(|_, _| true), reacao),
            1 => ObservadorFiltro { limite: 10 }.assinar(barramento, reacao),
            _ => ObservadorDanoCritico.assinar(barramento, reacao),
        });
    }

    fn reagir(&mut self, tecla: Tecla) {
        if let Some(digito @ '1'..='3') = tecla.letra() {
            self.alternar(digito as usize - '1' as usize);
        }
        for evento in rodada(&mut self.mundo, tecla) {
            self.barramento.emitir(evento, &self.mundo);
        }
        self.canal.1.try_iter().for_each(|(coluna, linha)| self.colunas[coluna].push(linha));
    }

    fn desenhar(&self, tela: &mut TelaAscii) {
        desenhar_briga(&self.mundo, tela);
        for (coluna, titulo) in TITULOS.iter().enumerate() {
            let aviso = if self.assinaturas[coluna].is_some() { "" } else { " (fora)" };
            let area = Retangulo::new(26 * coluna as i32, 6, 26, 14);
            tela.caixa(area, &format!("{titulo}{aviso}"), |tela| {
                desenhar_lista(&self.colunas[coluna], tela);
            });
        }
    }
}

fn cena(semente: u64) -> Cena {
    let mut estado = Escuta {
        mundo: briga(semente),
        barramento: BarramentoEventos::new(),
        assinaturas: [None; 3],
        colunas: Default::default(),
        canal: channel(),
    };
    (0..3).for_each(|coluna| estado.alternar(coluna));
    tutor::cena(Tabuleiro {
        titulo: "Desafio 35.6: observadores com filtro",
        explicacao: "Lute. Cada coluna é uma assinatura do seu barramento. Cancele uma e assine de \
            novo: o que aconteceu nesse meio-tempo não aparece nela.",
        teclas: [&TECLAS[..], &[("1 2 3", "cancela ou assina")]].concat(),
        estado,
        reagir: Escuta::reagir,
        desenhar: Escuta::desenhar,
    })
}
