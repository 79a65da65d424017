//! O palco dos casos e dos testes dos capítulos 34 e 36.

use cap12_mapa::{Planta, Pos, Sorte};
use cap34_strategy_command::demo::{Arena, povoar};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// A vida do herói de um [`Duelo`].
pub const HP_DO_HEROI: i32 = 1000;
/// O que um golpe comum do `X` tira do herói: ataque 8 contra defesa 1.
pub const DANO: i32 = 7;

/// Uma criatura que nunca faz nada.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Estatua;

#[typetag::serde(name = "casos.estatua")]
impl EstrategiaIa for Estatua {
    fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.aguardar()
    }
}

/// Um herói parado e a criatura `X`, de 100 HP, cuja mente está à prova. Outras letras são
/// estátuas.
pub struct Duelo {
    /// O mundo e o histórico.
    pub combate: Combate,
    /// O `X`.
    pub id: Id,
}

impl Duelo {
    /// Monta o duelo que o desenho mostra.
    pub fn new(desenho: &str, mente: impl EstrategiaIa) -> Self {
        let planta = Planta::de_texto(desenho).expect("o desenho é um mapa");
        let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, HP_DO_HEROI, 5, 1));
        let (mut mundo, mut id) = (Mundo::new(planta.mapa, heroi, 1), Id::HEROI);
        let mente: Box<dyn EstrategiaIa> = Box::new(mente);
        for (letra, pos) in planta.criaturas {
            let ficha = Ficha::new(&letra.to_string(), letra, pos, 100, 8, 0);
            match letra {
                'X' => {
                    id = mundo
                        .adicionar(Inimigo::com_mente(ficha, mente.clone()))
                        .expect("a casa está livre")
                }
                _ => _ = mundo.adicionar(Inimigo::new(ficha, Estatua)),
            }
        }
        Self { combate: Combate::new(mundo), id }
    }

    /// O mesmo duelo, com outros sorteios.
    pub fn com_semente(mut self, semente: u64) -> Self {
        *self.combate.mundo.sorte() = Sorte::new(semente);
        self
    }

    /// O mesmo duelo, com o `X` com esta vida. A mente não fica sabendo de golpe nenhum.
    pub fn com_hp(mut self, hp: i32) -> Self {
        self.eu_mut().hp = hp;
        self
    }

    /// O mesmo duelo, com o `X` com esta mana, de um máximo de 100.
    pub fn com_mana(mut self, mana: i32) -> Self {
        (self.eu_mut().mana, self.eu_mut().mana_max) = (mana, 100);
        self
    }

    /// O mundo.
    pub fn mundo(&self) -> &Mundo {
        &self.combate.mundo
    }

    /// A ficha do `X`.
    pub fn eu(&self) -> &Ficha {
        &self.mundo()[self.id]
    }

    /// A ficha do `X`, para alterá-la.
    pub fn eu_mut(&mut self) -> &mut Ficha {
        &mut self.combate.mundo[self.id]
    }

    /// Onde o `X` está.
    pub fn casa(&self) -> (i32, i32) {
        self.eu().pos().into()
    }

    /// A distância do `X` ao herói.
    pub fn distancia(&self) -> i32 {
        Situacao::new(self.mundo(), self.id).distancia()
    }

    /// O `X` inteiro.
    pub fn inimigo(&self) -> &Inimigo {
        self.mundo().inimigo(self.id).expect("o desenho tem um X")
    }

    /// O estado que a mente declara.
    pub fn estado(&self) -> String {
        self.inimigo().estrategia.estado()
    }

    /// Quanta vida o herói já perdeu.
    pub fn dano_no_heroi(&self) -> i32 {
        HP_DO_HEROI - self.mundo()[Id::HEROI].hp
    }

    /// Leva o herói a outra casa.
    pub fn por_heroi_em(&mut self, x: i32, y: i32) -> &mut Self {
        self.combate.mundo.mover(Id::HEROI, Pos::new(x, y));
        self
    }

    /// O herói fere o `X`, de onde estiver.
    pub fn ferir(&mut self, dano: i32) -> &mut Self {
        self.combate.mundo.ferir(Id::HEROI, self.id, dano);
        self
    }

    /// O `X` joga tantos turnos.
    pub fn jogar(&mut self, turnos: usize) -> &mut Self {
        (0..turnos).for_each(|_| self.combate.turno_de(self.id));
        self
    }

    /// O que `medir` diz depois de cada um de tantos turnos.
    pub fn acompanhar<T>(&mut self, turnos: usize, medir: impl Fn(&Self) -> T) -> Vec<T> {
        (0..turnos).map(|_| medir(self.jogar(1))).collect()
    }

    /// O dano que o herói leva em cada um de tantos turnos.
    pub fn danos(&mut self, turnos: usize) -> Vec<i32> {
        (0..turnos).map(|_| -self.dano_no_heroi() + self.jogar(1).dano_no_heroi()).collect()
    }

    /// Joga tantos turnos, desfaz todos e os refaz, exigindo o mesmo mundo em cada ponto. Exige
    /// também que, em cada um deles, a mente possa ser salva e lida de volta.
    pub fn conferir_desfazer(&mut self, turnos: usize) {
        let mut mundos = vec![self.mundo().clone()];
        while mundos.len() <= turnos && self.eu().esta_vivo() {
            mundos.push(self.jogar(1).mundo().clone());
            let salvo =
                serde_json::to_string(self.inimigo()).expect("a mente deve poder ser salva");
            let lido: Inimigo =
                serde_json::from_str(&salvo).expect("a mente salva deve poder ser lida");
            tutor::igual(&lido, self.inimigo(), "a criatura, salva e lida de volta");
        }
        for descricao in self.combate.gerenciador.obter_historico() {
            assert!(
                descricao.contains('X'),
                "a descrição de uma ação do X deve ter o nome dele, e veio {descricao:?}"
            );
        }
        for (turno, esperado) in mundos.iter().enumerate().rev().skip(1) {
            self.combate.desfazer();
            mesmo_mundo(
                self.mundo(),
                esperado,
                &format!("depois de desfazer o turno {}", turno + 1),
            );
        }
        for (turno, esperado) in mundos.iter().enumerate().skip(1) {
            self.combate.refazer();
            mesmo_mundo(self.mundo(), esperado, &format!("depois de refazer o turno {turno}"));
        }
    }
}

/// Exige que a ação, ainda por executar, se descreva com o nome de quem a faz.
pub fn conferir_descricao<A: Acao>(criar: fn(Id) -> A) {
    let mut duelo = Duelo::new("@X", Estatua);
    duelo.eu_mut().nome = "Gosma".into();
    let descricao = criar(duelo.id).descricao(duelo.mundo());
    assert!(descricao.contains("Gosma"), "para uma criatura chamada Gosma, veio {descricao:?}");
}

/// Exige mundos iguais, e aponta a primeira diferença.
pub fn mesmo_mundo(obtido: &Mundo, esperado: &Mundo, quando: &str) {
    tutor::mesmo_desenho(obtido, esperado, format!("o mapa {quando}"));
    for ((_, obtida), (_, esperada)) in obtido.elenco().fichas().zip(esperado.elenco().fichas()) {
        let numeros = |ficha: &Ficha| (ficha.hp, ficha.mana, ficha.escudo);
        tutor::igual(
            numeros(obtida),
            numeros(esperada),
            format!("(hp, mana, escudo) de {} {quando}", esperada.nome),
        );
    }
    tutor::igual(obtido, esperado, format!("o mundo {quando}"));
}

/// O mapa das cenas. O `X` marca as criaturas do desafio; os `Z`, zumbis que servem de plateia.
const MAPA: &str = "
######################################
#..................#.................#
#..@...............#......Z..........#
#.......##.........+.................#
#.......##...X.....#.....##....##....#
#..................#.....##....##....#
#...........Z......#.................#
#......#####+#######.........X.......#
#......#...........#.................#
#......+...........+.................#
#......#...........#.................#
######################################";

/// Uma arena com duas criaturas feitas por `criar`, que recebe a casa de cada uma.
pub fn arena(
    titulo: &str,
    explicacao: &str,
    semente: u64,
    criar: impl Fn(Pos) -> Inimigo,
) -> Arena {
    let planta = Planta::de_texto(MAPA).expect("o mapa das cenas é válido");
    let mundo = povoar(planta, semente, |letra, pos, _| match letra {
        'X' => criar(pos),
        _ => Inimigo::new(Ficha::new("Zumbi", letra, pos, 15, 2, 0), IAPassiva::new()),
    });
    Arena::new(mundo, titulo, explicacao)
}

/// Um vaivém curto, que cabe em volta de qualquer `X` da [`arena`].
pub fn ronda(posto: Pos) -> Vec<Pos> {
    vec![posto + Pos::new(4, 1), posto]
}

/// O herói fere, de onde estiver, a criatura mais próxima que não seja um zumbi.
pub fn pedrada(mundo: &Mundo, dano: i32) -> Option<Box<dyn Acao>> {
    let alvos = mundo.inimigos().filter(|(_, inimigo)| inimigo.ficha.letra != 'Z');
    let (alvo, _) = alvos.min_by_key(|&(id, _)| Situacao::new(mundo, id).distancia())?;
    Some(Box::new(Pedrada { alvo, dano }))
}

struct Pedrada {
    alvo: Id,
    dano: i32,
}

impl Acao for Pedrada {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.dano = mundo.ferir(Id::HEROI, self.alvo, self.dano);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        mundo[self.alvo].hp += self.dano;
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        format!("Herói apedreja {}: {} de dano", mundo.nome(self.alvo), self.dano)
    }
}
