//! Uma partida montada à mão: `Cena::new("@.O").luz(Vela).dormindo('O')`.

use std::ops::{Deref, DerefMut};

use cap12_mapa::terminal::{Roteiro, digitar, quadro};
use cap12_mapa::{Planta, Sorte, Tamanho};
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Ficha, Id};

use super::*;
use crate::regras::{Atencao, Estado, Heroi, Item, SEM_PRAZO, planta_do_desenho};
use crate::{Cofre, Jogo, Partida, Preparo};

/// Uma criatura é chamada pela letra; se há várias, é a primeira, na ordem da leitura.
pub struct Cena(Partida);

impl Deref for Cena {
    type Target = Partida;

    fn deref(&self) -> &Partida {
        &self.0
    }
}

impl DerefMut for Cena {
    fn deref_mut(&mut self) -> &mut Partida {
        &mut self.0
    }
}

pub fn item(nome: &str) -> Item {
    CATALOGO.tipo_de_item(nome).unwrap_or_else(|| panic!("não há {nome}")).criar()
}

/// Para montar.
impl Cena {
    /// Só o que está no desenho, com todos acordados e distraídos, e sem variação no dano. O herói
    /// tem a tocha, 50 de vida e 10 de ataque.
    pub fn new(desenho: &str) -> Self {
        Self::com_preparo(desenho, Preparo::new(1))
    }

    pub fn com_preparo(desenho: &str, preparo: Preparo) -> Self {
        Self::da_planta(planta_do_desenho(&CATALOGO, desenho).unwrap(), preparo)
    }

    fn da_planta(planta: Planta, mut preparo: Preparo) -> Self {
        preparo.planta = Some(planta);
        let cena = Self(Partida::new(&CATALOGO, preparo)).com(|estado| {
            estado.andar.objetos = Default::default();
            for id in estado.mundo().vivos() {
                estado.mundo()[id].variacao = 0;
            }
        });
        cena.ataque(10)
    }

    /// Um salão de 13 por 9, com a criatura logo ao norte do herói.
    pub fn salao(letra: char) -> Self {
        let vazias = ".............\n".repeat(3);
        Self::arena(&format!("{vazias}......X......\n......@......\n{vazias}............."), letra)
    }

    /// Com a criatura no lugar do `X`, porque nem toda letra se escreve num desenho.
    pub fn arena(desenho: &str, letra: char) -> Self {
        let mut planta = planta_do_desenho(&CATALOGO, &desenho.replace('X', "Z")).unwrap();
        planta.criaturas[0].0 = letra;
        Self::da_planta(planta, Preparo::new(1))
    }

    pub fn com(mut self, mudar: impl FnOnce(&mut Estado)) -> Self {
        self.preparar(mudar);
        self
    }

    pub fn com_heroi(self, mudar: impl FnOnce(&mut Heroi)) -> Self {
        self.com(|estado| mudar(&mut estado.progresso.heroi))
    }

    /// A letra do herói é `@`.
    pub fn com_ficha(self, letra: char, mudar: impl FnOnce(&mut Ficha)) -> Self {
        let id = self.id(letra);
        self.com(|estado| mudar(&mut estado.mundo()[id]))
    }

    pub fn semente(self, semente: u64) -> Self {
        self.com(|estado| *estado.mundo().sorte() = Sorte::new(semente))
    }

    pub fn vida(self, letra: char, hp: i32, hp_max: i32) -> Self {
        self.com_ficha(letra, |ficha| (ficha.hp, ficha.hp_max) = (hp, hp_max))
    }

    pub fn ataque(self, ataque: i32) -> Self {
        self.com_ficha('@', |ficha| ficha.arma = ataque)
    }

    /// Só o nível, e com ele as habilidades: a vida e o ataque não mudam.
    pub fn nivel(self, nivel: i32) -> Self {
        self.com_heroi(|heroi| (heroi.nivel, heroi.xp) = (nivel, Heroi::xp_do_nivel(nivel)))
    }

    /// O herói esquece o que viu com a luz de antes.
    pub fn luz(self, luz: Lanterna) -> Self {
        self.com(|estado| {
            estado.progresso.heroi.luzes.insert(luz);
            estado.progresso.heroi.lanterna = luz;
            estado.andar.memoria = ConjuntoPos::new();
        })
    }

    pub fn bolsa(self, nomes: &[&str]) -> Self {
        self.com_heroi(|heroi| heroi.bolsa = nomes.iter().map(|nome| item(nome)).collect())
    }

    /// Só o manejo da arma: o ataque não muda.
    pub fn arma(self, nome: &str) -> Self {
        self.com_heroi(|heroi| heroi.arma = Some(item(nome)))
    }

    pub fn reliquia(self, nome: &str) -> Self {
        assert!(CATALOGO.reliquia(nome).is_some(), "não há {nome}");
        self.com_heroi(|heroi| heroi.reliquias.push(nome.into()))
    }

    pub fn dormindo(self, letra: char) -> Self {
        let id = self.id(letra);
        self.com(|estado| estado.andar.objetos.por_condicao(id, "dormindo", SEM_PRAZO))
    }

    pub fn cacando(self, letra: char) -> Self {
        let pista = self.ficha('@').pos();
        self.com_atencao(letra, Atencao::Cacando { pista, paciencia: 12 })
    }

    fn com_atencao(self, letra: char, atencao: Atencao) -> Self {
        let id = self.id(letra);
        self.com(|estado| estado.animo_mut(id).atencao = atencao)
    }
}

/// Para jogar.
impl Cena {
    #[track_caller]
    pub fn apos(mut self, ordens: &[Ordem]) -> Self {
        for &ordem in ordens {
            assert_eq!(self.jogar(ordem), Ok(()), "{ordem:?}");
        }
        self
    }

    /// A partida que fica salva depois destas teclas.
    pub fn apos_teclas(self, teclas: &str) -> Self {
        let pasta = tutor::pasta();
        assert!(self.teclar(teclas, Some(Cofre::new(pasta.clone().into()))).salvar().unwrap());
        Self(Cofre::new(pasta.into()).carregar(&CATALOGO).unwrap())
    }

    /// A tela depois destas teclas. Confere também que ela tem uma versão em ASCII.
    pub fn tela(self, teclas: &str) -> String {
        let jogo = self.teclar(teclas, None);
        let tela = |ascii| quadro(&jogo, Tamanho::new(80, 24), ascii).to_string();
        assert!(tela(true).is_ascii());
        tela(false)
    }

    fn teclar(self, teclas: &str, cofre: Option<Cofre>) -> Jogo {
        let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), cofre);
        jogo.retomar(self.0);
        let Roteiro(teclas) = teclas.parse().unwrap();
        for tecla in teclas {
            digitar(&mut jogo, tecla);
        }
        jogo
    }
}

/// Para conferir.
impl Cena {
    pub fn id(&self, letra: char) -> Id {
        let mut fichas = self.estado.andar.mundo.elenco().fichas();
        fichas.find(|(_, ficha)| ficha.letra == letra).unwrap_or_else(|| panic!("não há {letra}")).0
    }

    pub fn ficha(&self, letra: char) -> &Ficha {
        &self.estado.andar.mundo[self.id(letra)]
    }

    pub fn heroi(&self) -> &Heroi {
        &self.estado.progresso.heroi
    }

    pub fn hp(&self, letra: char) -> i32 {
        self.ficha(letra).hp
    }

    /// Quanto falta para a vida cheia.
    pub fn dano(&self, letra: char) -> i32 {
        self.ficha(letra).hp_max - self.hp(letra)
    }

    pub fn distancia(&self, letra: char) -> i32 {
        self.ficha(letra).pos().distancia(self.ficha('@').pos())
    }

    pub fn dorme(&self, letra: char) -> bool {
        self.estado.dorme(self.id(letra))
    }

    pub fn caca(&self, letra: char) -> bool {
        self.estado.animo(self.id(letra)).atencao.esta_cacando()
    }

    pub fn diario(&self) -> String {
        self.conhecimento().diario().map(|linha| format!("{}\n", linha.texto)).collect()
    }

    #[track_caller]
    pub fn disse(&self, frase: &str) {
        contem(&self.diario(), frase);
    }

    /// Se houve, no último turno, um evento assim.
    pub fn houve(&self, qual: impl Fn(&Evento) -> bool) -> bool {
        self.ultimos_eventos().iter().any(qual)
    }
}

#[track_caller]
pub fn contem(texto: &str, trecho: &str) {
    assert!(texto.contains(trecho), "falta \"{trecho}\" em:\n{texto}");
}

/// Se a frequência, em 400 sementes, fica a menos de três desvios de tantos por cento.
#[track_caller]
pub fn acontece(porcento: i32, sorteio: impl Fn(u64) -> bool) {
    let (vezes, chance) = ((0..400).filter(|&semente| sorteio(semente)).count(), porcento as f64);
    let desvio = (chance * (100.0 - chance) / 400.0).sqrt();
    assert!(
        (vezes as f64 / 4.0 - chance).abs() <= 3.0 * desvio,
        "{vezes} em 400, e não {porcento}%"
    );
}
