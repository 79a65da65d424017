//! Os casos e a cena do desafio 35.6.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, channel};

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Retangulo, TelaAscii};
use cap34_strategy_command::{Evento, Id, Mundo};
use tutor::{Caso, Cena, Desafio, Enganos, Tabuleiro, exigir, valores_iguais};

use super::resposta::{Assinatura, BarramentoEventos, ObservadorDanoCritico, ObservadorFiltro};
use palco::briga::{TECLAS, briga, desenhar_briga, desenhar_lista, frase, rodada};
use palco::{Duelo, Estatua};

pub const DESAFIO: Desafio = Desafio { numero: "35.6", casos: CASOS, cena };

type Reacao = Box<dyn FnMut(Evento, &Mundo)>;

/// Um barramento cujos assinantes têm uma letra cada. O duelo guarda a história do que se fez a
/// ele.
struct Banca {
    barramento: BarramentoEventos,
    duelo: Duelo,
    envio: Sender<(char, Evento)>,
    chegada: Receiver<(char, Evento)>,
    assinaturas: BTreeMap<char, Assinatura>,
}

impl Banca {
    fn new() -> Self {
        Self::com_vida(100, 100)
    }

    fn com_vida(hp: i32, hp_max: i32) -> Self {
        let ((envio, chegada), duelo) = (channel(), Duelo::new("@X", Estatua).com_vida(hp, hp_max));
        let (barramento, assinaturas) = (BarramentoEventos::new(), BTreeMap::new());
        Self { barramento, duelo, envio, chegada, assinaturas }
    }

    fn assinar(
        &mut self,
        letra: char,
        como: &str,
        assinar: impl FnOnce(&mut BarramentoEventos, Reacao) -> Assinatura,
    ) -> &mut Self {
        let envio = self.envio.clone();
        let reacao = Box::new(move |evento, _: &Mundo| _ = envio.send((letra, evento)));
        self.assinaturas.insert(letra, assinar(&mut self.barramento, reacao));
        self.duelo.anotar(format!("{letra} assina {como}"));
        self
    }

    fn assinar_tudo(&mut self, letras: &str) -> &mut Self {
        for letra in letras.chars() {
            self.assinar(letra, "todos os eventos", |barramento, reacao| {
                barramento.assinar_com_filtro(Box::new(|_, _| true), reacao)
            });
        }
        self
    }

    fn assinar_fortes(&mut self, letra: char, limite: i32) -> &mut Self {
        self.assinar(letra, &format!("com ObservadorFiltro, de limite {limite}"), |um, reacao| {
            ObservadorFiltro { limite }.assinar(um, reacao)
        })
    }

    fn assinar_criticos(&mut self, letra: char) -> &mut Self {
        self.assinar(letra, "com ObservadorDanoCritico", |barramento, reacao| {
            ObservadorDanoCritico.assinar(barramento, reacao)
        })
    }

    fn cancelar(&mut self, letra: char) -> &mut Self {
        self.barramento.cancelar(self.assinaturas[&letra]);
        self.duelo.anotar(format!("a assinatura de {letra} é cancelada"));
        self
    }

    /// Exige que o evento chegue a estas letras, nesta ordem.
    fn emitir(&mut self, evento: Evento, letras: &str, lembrete: &'static str) -> &mut Self {
        self.duelo.anotar(format!("é emitido o evento \"{}\"", frase(evento, self.duelo.mundo())));
        self.barramento.emitir(evento, self.duelo.mundo());
        let (vieram, eventos): (String, Vec<Evento>) = self.chegada.try_iter().unzip();
        let lista = |letras: &str| match letras {
            "" => "ninguém".into(),
            _ => Vec::from_iter(letras.chars().map(String::from)).join(", "),
        };
        let (certos, outros) = (lista(letras), lista(&vieram));
        let queixa =
            format!("quem devia receber o último evento: {certos}\nquem recebeu: {outros}");
        self.duelo.exigir(exigir(vieram == letras, queixa).lembrete(lembrete));
        for recebido in eventos {
            self.duelo.exigir(valores_iguais(recebido, evento, "o evento que a reação recebeu"));
        }
        self
    }

    /// Emite um golpe do herói no `X`.
    fn golpe(&mut self, dano: i32, letras: &str, lembrete: &'static str) -> &mut Self {
        self.emitir(Evento::Dano { autor: Id::HEROI, alvo: self.duelo.id, dano }, letras, lembrete)
    }
}

const EM_ORDEM: &str = "cada assinatura recebe uma vez, na ordem de chegada. Um `HashMap` \
    não guarda essa ordem, e `swap_remove` a desfaz.";
const NUMERO_UNICO: &str = "cada assinatura precisa de um número só dela, de um contador que só \
    cresce. A posição na lista e o tamanho dela se repetem depois de um cancelamento.";
const DO_ALVO: &str = "compare o dano com metade do `hp_max` do alvo, e não do `hp` que lhe resta, \
    nem da vida do autor. Cada golpe conta sozinho.";

const CASOS: &[Caso] = &[
    Caso("todos recebem, uma vez cada, na ordem em que assinaram", || {
        let mut banca = Banca::new();
        banca.assinar_tudo("ABCDEFGH").golpe(1, "ABCDEFGH", EM_ORDEM);
        banca.golpe(1, "ABCDEFGH", "`emitir` não gasta nem reordena as assinaturas.");
    }),
    Caso("cada filtro decide só pela sua assinatura, a cada evento", || {
        let mut banca = Banca::new();
        let x = banca.duelo.id;
        banca.assinar('A', "só enquanto o X tem menos de 50 de vida", |barramento, reacao| {
            barramento.assinar_com_filtro(Box::new(move |_, mundo| mundo[x].hp < 50), reacao)
        });
        banca.assinar_tudo("B");
        for (hp, letras) in [(100, "B"), (30, "AB"), (80, "B")] {
            banca.duelo.eu_mut().hp = hp;
            let lembrete = "consulte o filtro a cada evento. Se ele recusa, siga para a próxima \
                assinatura, sem sair do laço.";
            banca.golpe(1, letras, lembrete);
        }
    }),
    Caso("quem assina não recebe o que já passou", || {
        let lembrete = "o barramento não guarda eventos: entrega cada um na hora.";
        Banca::new().golpe(1, "", lembrete).assinar_tudo("A").golpe(2, "A", lembrete);
    }),
    Caso("cancelar encerra só aquela assinatura, e mantém a ordem", || {
        let mut banca = Banca::new();
        banca.assinar_tudo("ABCDE").cancelar('B').golpe(1, "ACDE", EM_ORDEM);
        banca.cancelar('D').golpe(1, "ACE", NUMERO_UNICO).cancelar('A').golpe(
            1,
            "CE",
            NUMERO_UNICO,
        );
        banca.assinar_tudo("F").golpe(1, "CEF", EM_ORDEM).cancelar('F').golpe(
            1,
            "CE",
            NUMERO_UNICO,
        );
    }),
    Caso("cancelar de novo não atinge quem assinou depois", || {
        let mut banca = Banca::new();
        banca.assinar_tudo("AB").cancelar('B').cancelar('B').assinar_tudo("C");
        banca.cancelar('B').golpe(1, "AC", NUMERO_UNICO);
        banca.cancelar('A').cancelar('C').assinar_tudo("D");
        banca.cancelar('A').golpe(1, "D", NUMERO_UNICO);
    }),
    Caso("ObservadorFiltro só recebe o dano maior que o limite", || {
        let lembrete = "cada observador compara o dano com o seu `self.limite`.";
        for limite in [10, 3, 25] {
            let mut banca = Banca::new();
            banca.assinar_fortes('A', limite).golpe(limite + 1, "A", lembrete);
            banca.golpe(limite - 1, "", lembrete).golpe(99, "A", lembrete);
            banca.golpe(limite, "", "um dano igual ao limite não é maior que ele.");
        }
        let mut banca = Banca::new();
        banca.assinar_fortes('A', 20).assinar_fortes('B', 5).assinar_fortes('C', 20);
        banca.golpe(6, "B", lembrete).golpe(21, "ABC", lembrete);
    }),
    Caso("ObservadorDanoCritico só recebe o golpe de mais de metade da vida máxima", || {
        for (hp_max, metade) in [(100, 50), (15, 7), (8, 4), (301, 150)] {
            let mut banca = Banca::com_vida(2, hp_max);
            banca.assinar_criticos('A').golpe(metade - 1, "", DO_ALVO).golpe(
                metade - 1,
                "",
                DO_ALVO,
            );
            banca.golpe(metade, "", "o dano tem de passar da metade.");
            let lembrete = "qualquer dano acima da metade do `hp_max` do alvo conta. Se você divide \
                para achar a porcentagem, o resto é jogado fora: compare `2 * dano` com `hp_max`.";
            banca.golpe(metade + 1, "A", lembrete);
            let (autor, alvo) = (banca.duelo.id, Id::HEROI);
            banca.emitir(Evento::Dano { autor, alvo, dano: 499 }, "", DO_ALVO);
            banca.emitir(Evento::Dano { autor, alvo, dano: 600 }, "A", DO_ALVO);
        }
    }),
    Caso("os dois observadores só querem dano, e podem ser cancelados", || {
        let mut banca = Banca::new();
        let (autor, alvo) = (Id::HEROI, banca.duelo.id);
        banca.assinar_fortes('A', 10).assinar_criticos('B');
        for evento in [Evento::Cura { alvo, pontos: 90 }, Evento::Morte { autor, alvo }] {
            banca.emitir(evento, "", "para o que não é `Evento::Dano`, o filtro devolve `false`.");
        }
        let lembrete = "`assinar` devolve a Assinatura que `assinar_com_filtro` devolveu.";
        banca.cancelar('B').golpe(90, "A", lembrete).cancelar('A').golpe(90, "", lembrete);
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
