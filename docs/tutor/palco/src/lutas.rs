//! Lutas sorteadas, em que a mente do leitor tem de jogar como um modelo.

use std::fmt;

use cap12_mapa::{Pos, Retangulo, Sorte};
use cap34_strategy_command::{Id, Mundo};
use tutor::{Cenario, Conferencia, Enganos, em_todos, exigir};

use crate::duelo::{Duelo, HP_DO_HEROI, Mente};

const LUTAS: u64 = 30;
const TURNOS: usize = 24;
/// Quantos sorteios se tentam antes de concluir que uma jogada nunca sairia.
const TENTATIVAS: u64 = 300;

/// O que pode acontecer nas lutas, e o que se compara nelas.
#[derive(Clone, Copy)]
pub struct Lutas {
    /// A vida do `X` nunca fica abaixo de tantos por cento.
    pub vida_minima: i32,
    /// Se ele leva golpes, sempre de 1 ponto.
    pub com_golpes: bool,
    /// Se ele recebe uma rota.
    pub com_rota: bool,
    /// Se o `estado()` também tem de ser o do modelo.
    pub com_estado: bool,
    /// A mana com que ele começa.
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

/// O que acontece logo antes de um turno do `X`.
#[derive(Clone, Copy)]
enum Lance {
    Nada,
    HeroiEm(Pos),
    Vida(i32),
    Golpe,
}

#[derive(Clone)]
struct Luta {
    regras: Lutas,
    desenho: String,
    hp_max: i32,
    hp_minimo: i32,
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
        let vidros: Vec<Pos> =
            area.posicoes().filter(|_| sorte.chance(porcento_de_vidro)).collect();
        let desenho = area.desenho(|pos| match chao.iter().position(|&casa| casa == pos) {
            Some(0) => '@',
            Some(1) => 'X',
            Some(_) => '.',
            None if vidros.contains(&pos) => '=',
            None => '#',
        });
        let hp_max = sorte.entre(20, 300);
        let hp_minimo = (hp_max * regras.vida_minima + 99) / 100;
        let sortear_lance = |_| match sorte.entre(1, 100) {
            ..=25 => Lance::HeroiEm(*sorte.escolher(&chao).expect("há chão")),
            26..=37 => Lance::Vida(sorte.entre(hp_minimo, hp_max)),
            38..=52 if regras.com_golpes => Lance::Golpe,
            _ => Lance::Nada,
        };
        let lances = (0..TURNOS).map(sortear_lance).collect();
        let rota = if regras.com_rota { chao[2..5].to_vec() } else { Vec::new() };
        Self { regras, desenho, hp_max, hp_minimo, rota, lances }
    }

    fn comparar(&self, leitor: Mente, modelo: Mente) -> Conferencia {
        let [(mut obtido, id), (mut esperado, _)] = [leitor, modelo].map(|mente| {
            let duelo = Duelo::com_mente(&self.desenho, mente);
            let duelo = duelo.com_vida(self.hp_max, self.hp_max).com_mana(self.regras.mana);
            (duelo.combate.mundo, duelo.id)
        });
        for (numero, &lance) in (1..).zip(&self.lances) {
            if !esperado[id].esta_vivo() {
                break;
            }
            self.aplicar(lance, &mut obtido, id);
            self.aplicar(lance, &mut esperado, id);
            let jogar = |mundo: &Mundo, semente| self.jogar(mundo, id, semente);
            let (do_leitor, do_modelo) = (jogar(&obtido, numero), jogar(&esperado, numero));
            // O leitor pode gastar a sorte de outro jeito. Basta que a jogada de cada um pudesse
            // ter sido a do outro.
            let imitar = |mundo: &Mundo, resumo: &str| {
                let mut jogadas = (0..TENTATIVAS).map(|mais| jogar(mundo, numero + mais));
                jogadas.find(|(_, outro)| outro == resumo).map(|(depois, _)| depois)
            };
            let seguinte = imitar(&esperado, &do_leitor.1);
            let confere = seguinte.is_some() && imitar(&obtido, &do_modelo.1).is_some();
            exigir(
                confere,
                format_args!(
                    "O turno {numero} começa com o X em {}, com {} HP:\n{obtido}\
                     esperava: {}{}\n  e veio: {}",
                    obtido[id].pos(),
                    obtido[id].hp,
                    do_modelo.1,
                    if seguinte.is_some() { " (ou outra jogada, por sorteio)" } else { "" },
                    do_leitor.1,
                ),
            )?;
            (obtido, esperado) = (do_leitor.0, seguinte.unwrap_or(do_modelo.0));
        }
        Ok(())
    }

    fn aplicar(&self, lance: Lance, mundo: &mut Mundo, id: Id) {
        mundo[Id::HEROI].hp = HP_DO_HEROI;
        match lance {
            Lance::Nada => {}
            Lance::HeroiEm(casa) => _ = mundo.mover(Id::HEROI, casa),
            Lance::Vida(hp) => mundo[id].hp = hp,
            Lance::Golpe => {
                mundo[id].hp = mundo[id].hp.max(self.hp_minimo + 1);
                mundo.ferir(Id::HEROI, id, 1);
            }
        }
    }

    /// O mundo depois de um turno, e o resumo do que se compara nele.
    fn jogar(&self, antes: &Mundo, id: Id, semente: u64) -> (Mundo, String) {
        let mut mundo = antes.clone();
        *mundo.sorte() = Sorte::new(semente);
        mundo.obter_proxima_acao(id).expect("o X está vivo").executar(&mut mundo);
        let (eu, dano) = (&mundo[id], HP_DO_HEROI - mundo[Id::HEROI].hp);
        let mut resumo = format!("em {}, com {} HP, {dano} de dano no herói", eu.pos(), eu.hp);
        if self.regras.mana > 0 || eu.mana != 0 {
            resumo += &format!(", {} de mana", eu.mana);
        }
        if let Some(inimigo) = mundo.inimigo(id).filter(|_| self.regras.com_estado) {
            resumo += &format!(", {:?}", inimigo.estrategia.estado());
        }
        (mundo, resumo)
    }
}

impl Cenario for Luta {
    /// Com um turno a menos.
    fn menores(&self) -> Vec<Self> {
        let sem_o_turno = |turno| {
            let mut menor = self.clone();
            menor.lances.remove(turno);
            menor
        };
        (0..self.lances.len()).rev().map(sem_o_turno).collect()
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
        (1..).zip(&self.lances).try_for_each(|(numero, lance)| match lance {
            Lance::Nada => writeln!(f, "turno {numero}: o herói espera"),
            Lance::HeroiEm(casa) => writeln!(f, "turno {numero}: o herói aparece em {casa}"),
            Lance::Vida(hp) => writeln!(f, "turno {numero}: a vida do X passa a {hp}, sem golpe"),
            Lance::Golpe => writeln!(f, "turno {numero}: o X sofre um golpe de 1"),
        })
    }
}
