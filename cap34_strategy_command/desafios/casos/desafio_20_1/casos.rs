//! Os casos e a cena do desafio 20.1.

use std::collections::BTreeSet;

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos, Sala, Sorte, TelaAscii};
use cap34_strategy_command::{Evento, Ficha, Id, Jogador, Mundo, desenhar_personagens};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::{EntidadeArmadilha, espalhar_armadilhas};
use palco::{Duelo, Estatua, mesmo_mundo};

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

fn casas(planta: &Planta, chance: i32, sorte: &mut Sorte) -> Vec<Pos> {
    espalhar_armadilhas(planta, chance, sorte).iter().map(|armadilha| armadilha.pos()).collect()
}

/// Quantas armadilhas cada sala recebeu.
fn por_sala(planta: &Planta, chance: i32, sorte: &mut Sorte) -> Vec<usize> {
    let casas = casas(planta, chance, sorte);
    let contar = |sala: &Sala| casas.iter().filter(|&&casa| sala.area().contem(casa)).count();
    let contas: Vec<usize> = planta.salas.iter().map(contar).collect();
    igual(contas.iter().sum::<usize>(), casas.len(), "quantas armadilhas ficam dentro de salas");
    contas
}

const CASOS: &[Caso] = &[
    Caso("a armadilha fica onde foi posta, e é um ^", || {
        let armadilha = EntidadeArmadilha::new(Pos::new(4, 7));
        igual((armadilha.pos(), armadilha.simbolo()), (Pos::new(4, 7), '^'), "(casa, símbolo)");
    }),
    Caso("o herói perde 5 HP a cada vez, com qualquer defesa, e a vida para em zero", || {
        let (mut mundo, mut mensagens) = (Duelo::new("@X", Estatua).combate.mundo, Vec::new());
        (mundo[Id::HEROI].hp, mundo[Id::HEROI].defesa) = (13, 4);
        let armadilha = EntidadeArmadilha::new(Pos::new(0, 0));
        for (vez, hp, dano) in [(1, 8, 5), (2, 3, 5), (3, 0, 3)] {
            let eventos = mundo.escutar(|mundo| {
                let sai = armadilha.ao_tocada(Id::HEROI, mundo, &mut mensagens);
                igual(sai, false, "se a armadilha sai do mapa");
            });
            igual(mundo[Id::HEROI].hp, hp, format!("a vida, que era 13, no {vez}º toque"));
            let ferida = Evento::Dano { autor: Id::HEROI, alvo: Id::HEROI, dano };
            igual(eventos.first(), Some(&ferida), "o evento que Mundo::ferir anuncia");
            igual(mensagens.len(), vez, format!("quantas mensagens há no {vez}º toque"));
            let frase = &mensagens[vez - 1];
            assert!(frase.contains(&dano.to_string()), "ele perdeu {dano} HP, e veio {frase:?}");
        }
    }),
    Caso("com uma criatura, nada acontece", || {
        let (mut duelo, mut mensagens) = (Duelo::new("@X", Estatua), Vec::new());
        let (antes, armadilha) = (duelo.mundo().clone(), EntidadeArmadilha::new(Pos::new(1, 0)));
        let sai = armadilha.ao_tocada(duelo.id, &mut duelo.combate.mundo, &mut mensagens);
        mesmo_mundo(duelo.mundo(), &antes, "depois de uma criatura pisar na armadilha");
        igual((sai, mensagens.len()), (false, 0), "(sai do mapa, mensagens)");
    }),
    Caso("com 100%, cada sala tem uma; com 0%, nenhuma", || {
        let (planta, mut sorte) = (andar(), Sorte::new(20));
        for _ in 0..100 {
            igual(por_sala(&planta, 100, &mut sorte), [1; 8], "as armadilhas por sala, com 100%");
            igual(por_sala(&planta, 0, &mut sorte), [0; 8], "as armadilhas por sala, com 0%");
        }
    }),
    Caso("cada sala tem o seu sorteio, com a chance pedida", || {
        let (planta, mut sorte) = (andar(), Sorte::new(1));
        for chance in [20, 70] {
            let totais: Vec<usize> =
                (0..300).map(|_| por_sala(&planta, chance, &mut sorte).iter().sum()).collect();
            let porcento = (totais.iter().sum::<usize>() * 100 / (300 * 8)) as i32;
            assert!(
                (porcento - chance).abs() <= 5,
                "com chance de {chance}%, {porcento}% das salas tiveram armadilha"
            );
            let diferentes: BTreeSet<usize> = totais.into_iter().collect();
            assert!(
                diferentes.len() > 3,
                "com um sorteio por sala, o total varia mais; em 300 andares, só veio {diferentes:?}"
            );
        }
    }),
    Caso("a casa é sorteada entre as de chão, fora o início", || {
        let planta = com_salas("......\n..@>+.\n.<#...\n......", vec![Sala::new(1, 1, 4, 2)]);
        let (mut sorte, mut vistas) = (Sorte::new(2), BTreeSet::new());
        for _ in 0..100 {
            let casas = casas(&planta, 100, &mut sorte);
            igual(casas.len(), 1, "as armadilhas de uma sala com três casas que servem, com 100%");
            vistas.extend(casas.into_iter().map(<(i32, i32)>::from));
        }
        igual(
            vistas,
            BTreeSet::from([(1, 1), (3, 2), (4, 2)]),
            format!("as casas sorteadas na sala que vai de (1, 1) a (4, 2), em\n{planta}"),
        );
    }),
    Caso("uma sala sem casa que sirva fica sem armadilha", || {
        let planta = com_salas("@>#.", vec![Sala::new(0, 0, 2, 1), Sala::new(3, 0, 1, 1)]);
        let o_que = "as armadilhas nas duas salas de @>#.";
        igual(casas(&planta, 100, &mut Sorte::new(3)), [Pos::new(3, 0)], o_que);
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
