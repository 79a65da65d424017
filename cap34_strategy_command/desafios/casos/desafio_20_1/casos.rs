//! Os casos e a cena do desafio 20.1.

use std::collections::BTreeSet;

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos, Sala, Sorte, TelaAscii, Tile};
use cap34_strategy_command::{Evento, Ficha, Id, Jogador, Mundo, desenhar_personagens};
use tutor::{Caso, Cena, Conferencia, Desafio, Enganos, Tabuleiro};
use tutor::{desenhos_iguais, exigir, igual, no_cenario, valores_iguais};

use super::resposta::{EntidadeArmadilha, espalhar_armadilhas};
use palco::{Duelo, Estatua};

pub const DESAFIO: Desafio = Desafio { numero: "20.1", casos: CASOS, cena };

const ANDAR: &str = "
###############################
#.....###.....###.....###.....#
#..@..+.+.....+.+.....+.+.....#
#.....###.....###.....###.....#
###+#######+#######+#######+###
#.....###.....###.....###.....#
#.....+.+.....+.+.....+.+..>..#
#.....###.....###.....###.....#
###############################";

fn com_salas(desenho: &str, salas: Vec<Sala>) -> Planta {
    let mut planta = Planta::de_texto(desenho).expect("o desenho é um mapa");
    planta.salas = salas;
    planta
}

/// Oito salas de 5 por 3.
fn andar() -> Planta {
    com_salas(ANDAR, (0..8).map(|n| Sala::new(1 + n % 4 * 8, 1 + n / 4 * 4, 5, 3)).collect())
}

/// As casas das armadilhas de tantos andares, sorteados um depois do outro com a mesma `Sorte`.
type Andares = [Vec<Pos>];

fn sortear(planta: &Planta, chance: i32, vezes: usize, conferir: impl Fn(&Andares) -> Conferencia) {
    let salas = planta.salas.iter().map(|sala| {
        let area = sala.area();
        format!("{} por {} em {}", area.largura, area.altura, area.canto())
    });
    let cenario = format!(
        "{vezes} chamadas de espalhar_armadilhas, com chance de {chance}%\n{planta}salas: {}",
        Vec::from_iter(salas).join(";\n       ")
    );
    no_cenario(cenario, || {
        let mut sorte = Sorte::new(20);
        let mut um_andar = |_| {
            espalhar_armadilhas(planta, chance, &mut sorte).iter().map(|uma| uma.pos()).collect()
        };
        conferir(&Vec::from_iter((0..vezes).map(&mut um_andar)))
    });
}

fn na_sala(sala: &Sala, casas: &[Pos]) -> usize {
    casas.iter().filter(|&&casa| sala.area().contem(casa)).count()
}

/// Com chance de 100%, toda sala com uma casa que serve tem uma armadilha, e todas essas casas
/// saem.
fn conferir_casas(planta: &Planta, vezes: usize) {
    let serve = |casa: Pos| {
        let em_sala = planta.salas.iter().any(|sala| sala.area().contem(casa));
        em_sala && planta.mapa.tile_em(casa) == Tile::Chao && casa != planta.inicio
    };
    let marcar = |marcada: &dyn Fn(Pos) -> bool| {
        planta.mapa.area().desenho(|casa| match casa {
            _ if marcada(casa) => '^',
            _ if casa == planta.inicio => '@',
            _ => planta.mapa.tile_em(casa).glifo(),
        })
    };
    sortear(planta, 100, vezes, |andares| {
        let vistas = BTreeSet::from_iter(andares.concat());
        let sobrou = vistas.iter().any(|&casa| !serve(casa));
        let o_que = "as casas sorteadas ao menos uma vez (^)";
        desenhos_iguais(marcar(&|casa| vistas.contains(&casa)), marcar(&serve), o_que)
            .lembrete_se(sobrou, "só servem as casas da sala que são `Tile::Chao`, fora o início.")
            .lembrete("em cada sala, liste todas as casas que servem e use `sorte.escolher`.")?;
        planta.salas.iter().try_for_each(|sala| {
            let certo = usize::from(sala.area().posicoes().any(serve));
            let o_que =
                format!("as armadilhas da sala de {}, num dos andares", sala.area().canto());
            let conferir = |casas: &Vec<Pos>| valores_iguais(na_sala(sala, casas), certo, &o_que);
            andares.iter().try_for_each(conferir).lembrete(
                "é uma por sala. Tire as casas que não servem antes de sortear, e não depois.",
            )
        })
    });
}

const FICA: &str = "a armadilha nunca sai do mapa.";

const CASOS: &[Caso] = &[
    Caso("a armadilha fica onde foi posta, e é um ^", || {
        let armadilha = EntidadeArmadilha::new(Pos::new(4, 7));
        igual(armadilha.pos(), Pos::new(4, 7), "a casa de uma armadilha criada em (4, 7)");
        igual(armadilha.simbolo(), '^', "o símbolo da armadilha");
    }),
    Caso("o herói perde 5 HP a cada vez, com qualquer defesa, e a vida para em zero", || {
        let (mut duelo, mut mensagens) = (Duelo::new("@", Estatua), Vec::new());
        (duelo.eu_mut().hp, duelo.eu_mut().defesa) = (13, 4);
        let armadilha = EntidadeArmadilha::new(Pos::new(0, 0));
        for (vez, hp, dano) in [(1, 8, 5), (2, 3, 5), (3, 0, 3)] {
            let (mut sai, mut eventos) = (false, Vec::new());
            duelo.lance("o herói pisa na armadilha", |combate| {
                eventos = combate.mundo.escutar(|mundo| {
                    sai = armadilha.ao_tocada(Id::HEROI, mundo, &mut mensagens);
                });
            });
            let ferida = Evento::Dano { autor: Id::HEROI, alvo: Id::HEROI, dano };
            let ferir =
                "em todas as vezes, chame `mundo.ferir`, com o herói como autor e como alvo.";
            let uma_frase = "cada toque acrescenta uma frase, sem apagar as outras.";
            duelo
                .conferir("a vida do herói", |duelo| duelo.eu().hp, hp, ferir)
                .conferir("o que o mundo anunciou", |_| eventos.first(), Some(&ferida), ferir)
                .conferir("o que ao_tocada devolveu", |_| sai, false, FICA)
                .conferir("quantas mensagens há", |_| mensagens.len(), vez, uma_frase);
            let frase = &mensagens[vez - 1];
            let queixa = format!("ele perdeu {dano} HP, e a mensagem foi {frase:?}");
            let lembrete = "o número da frase é o que `ferir` devolve.";
            duelo.exigir(exigir(frase.contains(&dano.to_string()), queixa).lembrete(lembrete));
        }
    }),
    Caso("com uma criatura, nada acontece", || {
        let (mut duelo, mut mensagens, mut sai) = (Duelo::new("@X", Estatua), Vec::new(), false);
        let (antes, armadilha) = (duelo.mundo().clone(), EntidadeArmadilha::new(Pos::new(1, 0)));
        let id = duelo.id;
        let lembrete = "antes de tudo, compare `visitante` com `Id::HEROI`.";
        duelo
            .lance("o X pisa na armadilha", |combate| {
                sai = armadilha.ao_tocada(id, &mut combate.mundo, &mut mensagens);
            })
            .conferir_mundo(&antes, lembrete)
            .conferir("quantas mensagens há", |_| mensagens.len(), 0, lembrete)
            .conferir("o que ao_tocada devolveu", |_| sai, false, FICA);
    }),
    Caso("a casa é sorteada entre as de chão, fora o início", || {
        conferir_casas(
            &com_salas("......\n..@>+.\n.<#...\n......", vec![Sala::new(1, 1, 4, 2)]),
            100,
        );
    }),
    Caso("uma sala sem casa que sirva fica sem armadilha", || {
        conferir_casas(&com_salas("@>#.", vec![Sala::new(0, 0, 2, 1), Sala::new(3, 0, 1, 1)]), 5);
    }),
    Caso("com 100%, cada sala tem uma, em qualquer casa; com 0%, nenhuma", || {
        let duas = vec![Sala::new(0, 0, 3, 3), Sala::new(4, 0, 4, 3)];
        conferir_casas(&com_salas("...#....\n.@.+....\n...#....", duas), 400);
        sortear(&andar(), 0, 100, |andares| {
            valores_iguais(andares.concat().len(), 0, "o total de armadilhas")
                .lembrete("com 0%, nenhuma sala tem armadilha. Use `sorte.chance`.")
        });
    }),
    Caso("cada sala tem o seu sorteio, com a chance pedida", || {
        let planta = andar();
        let lembrete =
            "chame `sorte.chance(chance)` uma vez para cada sala, com a `Sorte` recebida.";
        for chance in [20, 70] {
            sortear(&planta, chance, 400, |andares| {
                let casas = andares.concat();
                let porcento = (casas.len() / (4 * 8)) as i32;
                let queixa = format!("{porcento}% das salas tiveram armadilha");
                exigir((porcento - chance).abs() <= 5, queixa).lembrete(lembrete)?;
                for sala in &planta.salas {
                    let (porcento, canto) = (na_sala(sala, &casas) as i32 / 4, sala.area().canto());
                    let queixa =
                        format!("a sala de {canto} teve armadilha em {porcento}% das vezes");
                    exigir((porcento - chance).abs() <= 13, queixa).lembrete(lembrete)?;
                }
                let totais = BTreeSet::from_iter(andares.iter().map(Vec::len));
                let queixa = format!("o total por andar devia variar mais, e só foi {totais:?}");
                exigir(totais.len() > 3, queixa).lembrete(lembrete)
            });
        }
    }),
];

struct Passeio {
    mundo: Mundo,
    armadilhas: Vec<EntidadeArmadilha>,
    mensagens: Vec<String>,
}

impl Passeio {
    fn new(semente: u64, chance: i32) -> Self {
        let planta = andar();
        let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, 23, 5, 3));
        let mut mundo = Mundo::new(planta.mapa.clone(), heroi, semente);
        let armadilhas = espalhar_armadilhas(&planta, chance, mundo.sorte());
        let resumo =
            format!("Com chance de {chance}%, armadilhas em {} de 8 salas.", armadilhas.len());
        Self { mundo, armadilhas, mensagens: vec![resumo] }
    }

    fn reagir(&mut self, tecla: Tecla) {
        if let Some(letra @ ('z' | 'x')) = tecla.letra() {
            let semente = self.mundo.sorte().entre(0, i32::MAX) as u64;
            *self = Self::new(semente, if letra == 'z' { 20 } else { 100 });
        } else if let Some(direcao) = tecla.direcao() {
            let Self { mundo, armadilhas, mensagens } = self;
            let casa = mundo[Id::HEROI].pos().vizinha(direcao);
            if mundo.mover(Id::HEROI, casa) {
                armadilhas.retain_mut(|armadilha| {
                    armadilha.pos() != casa || !armadilha.ao_tocada(Id::HEROI, mundo, mensagens)
                });
            }
        }
    }

    fn desenhar(&self, tela: &mut TelaAscii) {
        let (mapa, heroi) = (self.mundo.mapa(), &self.mundo[Id::HEROI]);
        for casa in mapa.area().posicoes() {
            let tile = mapa.tile_em(casa);
            tela.desenhar_char(casa, tile.glifo(), Cor::do_tile(tile));
        }
        for armadilha in &self.armadilhas {
            tela.desenhar_char(armadilha.pos(), armadilha.simbolo(), Cor::Vermelho.negrito());
        }
        desenhar_personagens(tela, &self.mundo, Pos::new(0, 0), |_| None);
        let fim = if heroi.esta_vivo() { "" } else { "  O herói caiu: z ou x recomeça." };
        let vida = format!("HP {}/{}{fim}", heroi.hp, heroi.hp_max);
        tela.desenhar_string(Pos::new(0, 10), &vida, Cor::Verde);
        for (y, frase) in (12..).zip(&self.mensagens[self.mensagens.len().saturating_sub(7)..]) {
            tela.desenhar_string(Pos::new(0, y), frase, Cor::Padrao);
        }
    }
}

fn cena(semente: u64) -> Cena {
    tutor::cena(Tabuleiro {
        titulo: "Desafio 20.1: a armadilha",
        explicacao: "Pise numa armadilha (^), saia e pise de novo: ela continua lá.",
        teclas: vec![("wasd", "anda"), ("z", "outro andar (20%)"), ("x", "outro andar (100%)")],
        estado: Passeio::new(semente, 100),
        reagir: Passeio::reagir,
        desenhar: Passeio::desenhar,
    })
}
