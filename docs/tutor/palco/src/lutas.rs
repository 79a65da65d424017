//! Lutas sorteadas, em que a mente do leitor tem de jogar como um modelo.

use std::fmt;

use cap12_mapa::{Pos, Retangulo, Sorte};
use cap34_strategy_command::{Id, Mundo};
use tutor::{Cenario, Conferencia, Enganos, Queixa, em_todos};

use crate::duelo::{Duelo, HP_DO_HEROI, Mente};
use crate::lances::{Lance, escrever_roteiro, roteiros_menores};

const LUTAS: u64 = 30;
const TURNOS: usize = 24;
/// Quantos sorteios se tentam antes de concluir que uma jogada nunca sairia.
const TENTATIVAS: u64 = 300;

/// O que pode acontecer nas lutas, e o que se compara nelas.
#[derive(Clone, Copy)]
pub struct Lutas {
    /// A vida do `X` nunca fica abaixo de tantos por cento.
    pub vida_minima: i32,
    /// Se o `X` leva golpes, sempre de 1 ponto.
    pub com_golpes: bool,
    /// Se o `X` recebe uma rota.
    pub com_rota: bool,
    /// Se o `estado()` também tem de ser o do modelo.
    pub com_estado: bool,
    /// A mana com que o `X` começa.
    pub mana: i32,
    /// A regra a lembrar a quem falha nestas lutas. Vazia, não aparece.
    pub lembrete: &'static str,
}

/// Qualquer vida, com golpes, sem rota nem mana; só as jogadas são comparadas.
pub const JOGADAS: Lutas = Lutas {
    vida_minima: 1,
    com_golpes: true,
    com_rota: false,
    com_estado: false,
    mana: 0,
    lembrete: "",
};

/// Como [`JOGADAS`], mas compara também os estados.
pub const ESTADOS: Lutas = Lutas { com_estado: true, ..JOGADAS };

/// Como [`ESTADOS`], com uma rota.
pub const RONDAS: Lutas = Lutas { com_rota: true, ..ESTADOS };

impl Lutas {
    /// As mesmas lutas, com um lembrete para quem falha nelas.
    pub fn com_lembrete(self, lembrete: &'static str) -> Self {
        Self { lembrete, ..self }
    }

    /// Exige que a mente do leitor jogue como o modelo. As duas são criadas a partir da rota.
    pub fn comparar(self, leitor: impl Fn(Vec<Pos>) -> Mente, modelo: impl Fn(Vec<Pos>) -> Mente) {
        self.em_todas(&leitor, &modelo);
    }

    /// Uma função que não é genérica é compilada aqui, e não em cada desafio que a chama.
    fn em_todas(self, leitor: &dyn Fn(Vec<Pos>) -> Mente, modelo: &dyn Fn(Vec<Pos>) -> Mente) {
        em_todos((0..LUTAS).map(|semente| Luta::sortear(self, semente)), |luta| {
            luta.comparar(leitor(luta.rota.clone()), modelo(luta.rota.clone()))
                .lembrete(self.lembrete)
        });
    }
}

/// O mundo depois de um turno do `X`, e o resumo do que se compara nesse mundo.
struct Jogada {
    mundo: Mundo,
    resumo: String,
}

#[derive(Clone)]
struct Luta {
    regras: Lutas,
    desenho: String,
    hp_max: i32,
    rota: Vec<Pos>,
    lances: Vec<Lance>,
}

/// O chão de um labirinto sem voltas. Como nele só há um caminho entre duas casas, tanto faz o
/// jeito como o leitor desempata caminhos.
fn labirinto(area: Retangulo, sorte: &mut Sorte) -> Vec<Pos> {
    let mut chao = vec![Pos::new(area.largura / 2, area.altura / 2)];
    for _ in 0..area.largura * area.altura * 5 {
        let de = *sorte.escolher(&chao).expect("há chão");
        let nova = *sorte.escolher(&de.vizinhas()).expect("há vizinhas");
        let encostadas = chao.iter().filter(|casa| casa.distancia(nova) <= 1).count();
        if area.contem(nova) && encostadas == 1 && !chao.contains(&nova) {
            chao.push(nova);
        }
    }
    chao
}

impl Luta {
    fn sortear(regras: Lutas, semente: u64) -> Self {
        let mut sorte = Sorte::new(semente);
        let area = Retangulo::new(0, 0, 7 + semente as i32 / 4, 5);
        let mut chao = labirinto(area, &mut sorte);
        sorte.embaralhar(&mut chao);
        let porcento_de_vidro = sorte.entre(0, 100);
        let mut vidros = Vec::new();
        for pos in area.posicoes() {
            if sorte.chance(porcento_de_vidro) {
                vidros.push(pos);
            }
        }
        // Do chão embaralhado, a primeira casa é a do herói, a segunda é a do X, e as três seguintes, a rota.
        let desenho = area.desenho(|pos| match chao.iter().position(|&casa| casa == pos) {
            Some(0) => '@',
            Some(1) => 'X',
            Some(_) => '.',
            None if vidros.contains(&pos) => '=',
            None => '#',
        });
        let hp_max = sorte.entre(20, 300);
        let hp_minimo = (hp_max * regras.vida_minima + 99) / 100;
        let mut lances = Vec::new();
        for _ in 0..TURNOS {
            lances.push(match sorte.entre(1, 100) {
                ..=25 => Lance::HeroiEm(*sorte.escolher(&chao).expect("há chão")),
                26..=37 => Lance::MudarAVida(sorte.entre(hp_minimo, hp_max)),
                38..=52 if regras.com_golpes => Lance::Arranhar { hp_minimo },
                _ => Lance::Nada,
            });
        }
        let rota = if regras.com_rota { chao[2..5].to_vec() } else { Vec::new() };
        Self { regras, desenho, hp_max, rota, lances }
    }

    /// O mundo antes do primeiro lance, e quem é o `X`.
    fn montar(&self, mente: Mente) -> (Mundo, Id) {
        let duelo = Duelo::com_mente(&self.desenho, mente)
            .com_vida(self.hp_max, self.hp_max)
            .com_mana(self.regras.mana);
        (duelo.combate.mundo, duelo.id)
    }

    fn comparar(&self, leitor: Mente, modelo: Mente) -> Conferencia {
        let (mut obtido, id) = self.montar(leitor);
        let (mut esperado, _) = self.montar(modelo);
        for (turno, &lance) in (1..).zip(&self.lances) {
            if !esperado[id].esta_vivo() {
                break;
            }
            for mundo in [&mut obtido, &mut esperado] {
                mundo[Id::HEROI].hp = HP_DO_HEROI;
                lance.aplicar(mundo, id);
            }
            let do_leitor = self.jogar(&obtido, id, turno);
            let do_modelo = self.jogar(&esperado, id, turno);
            let queixa = |ressalva: &str| {
                Queixa::new(format!(
                    "O turno {turno} começa com o X em {}, com {} HP:\n{obtido}\
                     esperava: {}{ressalva}\n  e veio: {}",
                    obtido[id].pos(),
                    obtido[id].hp,
                    do_modelo.resumo,
                    do_leitor.resumo,
                ))
            };

            // O leitor pode gastar a sorte de outro jeito. Basta que o modelo consiga repetir a jogada
            // do leitor, e que o leitor consiga repetir a jogada do modelo.
            let Some(imitacao) = self.imitar(&do_leitor, &esperado, id, turno) else {
                return Err(queixa(""));
            };
            if self.imitar(&do_modelo, &obtido, id, turno).is_none() {
                return Err(queixa(" (ou outra jogada, por sorteio)"));
            }
            obtido = do_leitor.mundo;
            esperado = imitacao.mundo;
        }
        Ok(())
    }

    /// Joga o turno com uma semente atrás da outra, até sair uma jogada igual à `original`.
    fn imitar(&self, original: &Jogada, antes: &Mundo, id: Id, turno: u64) -> Option<Jogada> {
        for semente in turno..turno + TENTATIVAS {
            let jogada = self.jogar(antes, id, semente);
            if jogada.resumo == original.resumo {
                return Some(jogada);
            }
        }
        None
    }

    fn jogar(&self, antes: &Mundo, id: Id, semente: u64) -> Jogada {
        let mut mundo = antes.clone();
        *mundo.sorte() = Sorte::new(semente);
        mundo.obter_proxima_acao(id).expect("o X está vivo").executar(&mut mundo);
        let eu = &mundo[id];
        let dano = HP_DO_HEROI - mundo[Id::HEROI].hp;
        let mut resumo = format!("em {}, com {} HP, {dano} de dano no herói", eu.pos(), eu.hp);
        if self.regras.mana > 0 || eu.mana != 0 {
            resumo += &format!(", {} de mana", eu.mana);
        }
        if self.regras.com_estado
            && let Some(inimigo) = mundo.inimigo(id)
        {
            resumo += &format!(", {:?}", inimigo.estrategia.estado());
        }
        Jogada { mundo, resumo }
    }
}

impl Cenario for Luta {
    /// Com um turno a menos.
    fn menores(&self) -> Vec<Self> {
        let roteiros = roteiros_menores(&self.lances);
        roteiros.into_iter().map(|lances| Self { lances, ..self.clone() }).collect()
    }
}

impl fmt::Display for Luta {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "o X tem {} de vida máxima; = é vidro", self.hp_max)?;
        if !self.rota.is_empty() {
            let pontos: Vec<String> = self.rota.iter().map(Pos::to_string).collect();
            write!(f, "\nrota: {}", pontos.join(" "))?;
        }
        write!(f, "\n{}", self.desenho)?;
        escrever_roteiro(f, &self.lances)
    }
}
