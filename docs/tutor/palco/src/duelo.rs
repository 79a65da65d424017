//! Um herói parado diante da mente que está à prova.

use cap12_mapa::{Planta, Pos, Sorte};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};
use tutor::CenarioDeMapa;

/// A vida do herói de um [`Duelo`].
pub const HP_DO_HEROI: i32 = 1000;
/// O que um golpe comum do `X` tira do herói: ataque 8 contra defesa 1.
pub const DANO: i32 = 7;

/// Uma mente de qualquer tipo.
pub type Mente = Box<dyn EstrategiaIa>;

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
        Self::com_mente(desenho, Box::new(mente))
    }

    pub(crate) fn com_mente(desenho: &str, mente: Mente) -> Self {
        let planta = Planta::de_texto(desenho).expect("o desenho é um mapa");
        let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, HP_DO_HEROI, 5, 1));
        let (mut mundo, mut id) = (Mundo::new(planta.mapa, heroi, 1), Id::HEROI);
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

    /// Como [`com_hp`](Self::com_hp), mudando também a vida máxima.
    pub fn com_vida(mut self, hp: i32, hp_max: i32) -> Self {
        self.eu_mut().hp_max = hp_max;
        self.com_hp(hp)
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

    /// Uma cópia da mente do `X`, como está agora.
    pub fn mente(&self) -> Mente {
        self.inimigo().estrategia.clone()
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

    /// Joga tantos turnos, desfaz todos e os refaz, exigindo as mesmas fichas em cada ponto.
    pub fn conferir_desfazer(&mut self, turnos: usize) {
        self.ir_e_voltar(turnos, mesmo_mundo);
    }

    /// Para as mentes da biblioteca, de que se exige mais: a mente e a sorte também voltam, salvar
    /// não perde campo nenhum, e toda descrição tem o nome da criatura.
    pub fn conferir_copia_exata(&mut self, turnos: usize) {
        self.ir_e_voltar(turnos, |obtido, esperado, quando| {
            assert_eq!(obtido, esperado, "{quando}");
            assert_eq!(&salvo_e_lido(obtido), esperado, "salvo e lido {quando}");
        });
        self.conferir_historico();
    }

    fn ir_e_voltar(&mut self, turnos: usize, conferir: fn(&Mundo, &Mundo, &str)) {
        let mut mundos = vec![self.mundo().clone()];
        while mundos.len() <= turnos && self.eu().esta_vivo() {
            mundos.push(self.jogar(1).mundo().clone());
        }
        for (turno, esperado) in mundos.iter().enumerate().rev().skip(1) {
            self.combate.desfazer();
            conferir(self.mundo(), esperado, &format!("depois de desfazer o turno {}", turno + 1));
        }
        for (turno, esperado) in mundos.iter().enumerate().skip(1) {
            self.combate.refazer();
            conferir(self.mundo(), esperado, &format!("depois de refazer o turno {turno}"));
        }
    }

    /// Exige que uma cópia da mente, salva e lida de volta antes de cada turno, jogue como ela.
    pub fn conferir_salvar(&mut self, turnos: usize) {
        let mut copia = Self { combate: Combate::new(self.mundo().clone()), id: self.id };
        for turno in 1..=turnos {
            let lida = salvo_e_lido(&copia.mente());
            *copia.combate.mundo.estrategia_mut(self.id).expect("o desenho tem um X") = lida;
            let quando = format!("no turno {turno}, com a mente salva e lida de volta");
            mesmo_mundo(copia.jogar(1).mundo(), self.jogar(1).mundo(), &quando);
            tutor::igual(copia.estado(), self.estado(), format!("o estado {quando}"));
        }
    }

    /// Exige o nome do `X` na descrição de tudo o que ele já fez.
    pub fn conferir_historico(&self) {
        let nome = &self.eu().nome;
        for descricao in self.combate.gerenciador.obter_historico() {
            assert!(
                descricao.contains(nome),
                "para uma criatura chamada {nome}, veio {descricao:?}"
            );
        }
    }
}

fn salvo_e_lido<T: Serialize + serde::de::DeserializeOwned>(valor: &T) -> T {
    let salvo = serde_json::to_string(valor).expect("a mente deve poder ser salva");
    serde_json::from_str(&salvo).expect("a mente salva deve poder ser lida")
}

/// Exige que a ação se descreva com o nome de quem a faz, antes e depois de executada.
pub fn conferir_descricao<A: Acao + 'static>(criar: fn(Id) -> A) {
    let mut duelo = Duelo::new("@X", Estatua).com_mana(100);
    duelo.eu_mut().nome = "Gosma".into();
    let descricao = criar(duelo.id).descricao(duelo.mundo());
    assert!(descricao.contains("Gosma"), "para uma criatura chamada Gosma, veio {descricao:?}");
    duelo.combate.executar(criar(duelo.id));
    duelo.conferir_historico();
}

/// Exige o mesmo mapa e as mesmas fichas, e aponta a primeira diferença. Os campos das mentes são
/// assunto do leitor.
pub fn mesmo_mundo(obtido: &Mundo, esperado: &Mundo, quando: &str) {
    tutor::mesmo_desenho(obtido, esperado, format!("o mapa {quando}"));
    let [obtidas, esperadas] = [obtido, esperado]
        .map(|mundo| Vec::from_iter(mundo.elenco().fichas().map(|(_, ficha)| ficha)));
    tutor::igual(obtidas.len(), esperadas.len(), format!("os personagens, vivos ou não, {quando}"));
    for (obtida, esperada) in obtidas.into_iter().zip(esperadas) {
        let (nome, numeros) =
            (&esperada.nome, |ficha: &Ficha| (ficha.hp, ficha.mana, ficha.escudo));
        tutor::igual(
            numeros(obtida),
            numeros(esperada),
            format!("(hp, mana, escudo) de {nome} {quando}"),
        );
        tutor::igual(obtida, esperada, format!("a ficha de {nome} {quando}"));
    }
}

/// Vidas dos dois lados de um limite em por cento, como `(hp, hp_max, está abaixo?)`. Só com 100 de
/// vida máxima, pontos e por cento seriam o mesmo número.
pub fn em_volta_de(porcento: i32) -> impl Iterator<Item = (i32, i32, bool)> {
    [100, 37, 253].into_iter().flat_map(move |hp_max| {
        let menor_que_basta = (hp_max * porcento + 99) / 100;
        [(menor_que_basta, hp_max, false), (menor_que_basta - 1, hp_max, true)]
    })
}

/// Sempre os mesmos desenhos, cada vez maiores, com o herói, o `X` e estátuas (`A`) em tantos por
/// cento do chão.
pub fn desenhos_sorteados(porcento_de_estatuas: i32) -> impl Iterator<Item = String> {
    let mut sorte = Sorte::new(34);
    CenarioDeMapa::com_alvos(40).filter(|lugar| lugar.alvo() != lugar.origem).map(move |lugar| {
        let estatuas: Vec<Pos> =
            lugar.mapa.passaveis().filter(|_| sorte.chance(porcento_de_estatuas)).collect();
        lugar.desenho(|pos| match pos {
            _ if pos == lugar.origem => Some('@'),
            _ if pos == lugar.alvo() => Some('X'),
            _ => estatuas.contains(&pos).then_some('A'),
        })
    })
}
