//! As nossas ordens, explicadas passo a passo.

use std::collections::HashMap;

// Estes são os seus dois arquivos anteriores.
use super::ficha::Ficha;
use super::mochila::{Item, Mochila, Sala};

/// Para onde se anda. Com `Copy`, passar um rumo adiante faz uma cópia, em vez de movê-lo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rumo {
    /// `norte` ou `n`
    Norte,
    /// `sul` ou `s`
    Sul,
    /// `leste` ou `l`
    Leste,
    /// `oeste` ou `o`
    Oeste,
}

/// O que o jogador quer fazer. Algumas variantes levam um dado dentro.
#[derive(Debug, PartialEq)]
pub enum Ordem {
    /// `olhar`
    Olhar,
    /// `atacar`
    Atacar,
    /// `ir norte`
    Ir(Rumo),
    /// `pegar corda`, com o nome do item.
    Pegar(String),
    /// `descansar 3`, com o número de turnos.
    Descansar(i32),
}

/// Por que uma linha não deu certo.
#[derive(Debug, PartialEq)]
pub enum Erro {
    /// Com o texto que não foi entendido.
    NaoEntendi(String),
    /// Com o rumo em que não há porta.
    SemSaida(Rumo),
    /// Com o nome do que foi procurado.
    NaoHa(String),
}

/// Uma partida. Os campos são `pub` para que os testes possam montar cada cena.
pub struct Aventura {
    /// Quem joga.
    pub heroi: Ficha,
    /// O que ele carrega.
    pub mochila: Mochila,
    /// O mundo. O número de uma sala é o índice dela.
    pub salas: Vec<Sala>,
    /// O número da sala em que o herói está.
    pub aqui: usize,
    /// O único monstro.
    pub inimigo: Ficha,
    /// O número da sala em que ele mora.
    pub covil: usize,
}

// ==== Passo 1: Um match completo ====

impl Rumo {
    /// O nome por extenso, em minúsculas.
    pub fn nome(self) -> &'static str {
        // Se um dia houver um quinto rumo, o compilador apontará este `match`, e todos os outros.
        match self {
            Rumo::Norte => "norte",
            Rumo::Sul => "sul",
            Rumo::Leste => "leste",
            Rumo::Oeste => "oeste",
        }
    }
}

// ==== Passo 2: Um match sobre texto ====

/// O rumo que o texto nomeia.
pub fn ler_rumo(texto: &str) -> Option<Rumo> {
    match texto {
        "norte" | "n" => Some(Rumo::Norte),
        "sul" | "s" => Some(Rumo::Sul),
        "leste" | "l" => Some(Rumo::Leste),
        "oeste" | "o" => Some(Rumo::Oeste),
        // Os textos possíveis não têm fim, e por isso aqui o `_` é obrigatório.
        _ => None,
    }
}

// ==== Passo 3: Variantes com dados ====

/// O erro, dito ao jogador.
pub fn explicar(erro: Erro) -> String {
    match erro {
        // Só o braço certo enxerga o dado: não há como ler o rumo de um erro que não tem rumo.
        Erro::NaoEntendi(texto) => format!("Não entendi: {texto}."),
        Erro::SemSaida(rumo) => format!("Não há saída para o {}.", rumo.nome()),
        Erro::NaoHa(nome) => format!("Não há {nome} aqui."),
    }
}

// ==== Passo 4: Separar as palavras ====

/// O verbo, e o resto da linha.
pub fn separar(linha: &str) -> (String, String) {
    // As palavras são vistas deste texto, e por isso ele precisa de um dono que dure até o fim.
    let minuscula = linha.to_lowercase();
    let mut palavras = minuscula.split_whitespace();
    let verbo = palavras.next().unwrap_or("");
    let resto: Vec<&str> = palavras.collect();
    (verbo.to_string(), resto.join(" "))
}

// ==== Passo 5: O que pode dar errado ====

/// Quantos turnos o texto pede.
pub fn ler_turnos(texto: &str) -> Result<i32, Erro> {
    match texto.parse::<i32>() {
        // `1..=9` é a faixa que inclui o 9. Escrever `n >= 1 && n <= 9` dá no mesmo.
        Ok(n) if (1..=9).contains(&n) => Ok(n),
        // Aqui caem os dois jeitos de errar: não ser número, e ser um número que não serve.
        _ => Err(Erro::NaoEntendi(texto.to_string())),
    }
}

// ==== Passo 6: Passar o erro adiante ====

/// A ordem que a linha dá.
pub fn analisar(linha: &str) -> Result<Ordem, Erro> {
    let (verbo, resto) = separar(linha);
    match verbo.as_str() {
        "olhar" => Ok(Ordem::Olhar),
        "atacar" => Ok(Ordem::Atacar),
        "pegar" => Ok(Ordem::Pegar(resto)),
        // Cada `?` marca um lugar em que a função pode acabar. Em Dart, nada os marca.
        "descansar" => {
            let turnos = ler_turnos(&resto)?;
            Ok(Ordem::Descansar(turnos))
        }
        "ir" => {
            // `ok_or` troca o `None` por um erro, que o `?` passa adiante.
            let rumo = ler_rumo(&resto).ok_or(Erro::NaoEntendi(resto))?;
            Ok(Ordem::Ir(rumo))
        }
        _ => Err(Erro::NaoEntendi(verbo)),
    }
}

// ==== Passo 7: Andar e pegar ====

impl Aventura {
    /// Passa pela porta.
    pub fn ir(&mut self, rumo: Rumo) -> Result<(), Erro> {
        let destino = self.salas[self.aqui].destino(rumo.nome());
        self.aqui = destino.ok_or(Erro::SemSaida(rumo))?;
        Ok(())
    }

    /// Leva um item do chão para a mochila.
    pub fn pegar(&mut self, nome: &str) -> Result<String, Erro> {
        // O item é movido: do chão para esta variável, e dela para a mochila. Nunca está em dois
        // lugares, e o compilador garante isso.
        let achado = self.salas[self.aqui].chao.tirar(nome);
        let item = achado.ok_or(Erro::NaoHa(nome.to_string()))?;
        Ok(self.mochila.guardar(item))
    }
}

// ==== Passo 8: Uma troca de golpes ====

impl Aventura {
    /// Um turno de luta.
    pub fn atacar(&mut self) -> Result<(), Erro> {
        if self.aqui != self.covil || !self.inimigo.esta_viva() {
            return Err(Erro::NaoHa("inimigo".to_string()));
        }
        // Podemos mudar `inimigo` enquanto lemos `heroi`: o compilador vê que são campos separados.
        self.inimigo.ferir(self.heroi.ataque());
        if self.inimigo.esta_viva() {
            self.heroi.ferir(self.inimigo.ataque());
        }
        Ok(())
    }
}

// ==== Passo 9: Jogar ====

impl Aventura {
    /// O que o jogo responde a uma linha digitada.
    pub fn responder(&mut self, linha: &str) -> String {
        let resultado = match analisar(linha) {
            Ok(ordem) => self.executar(ordem),
            Err(erro) => Err(erro),
        };
        // `analisar` e `executar` falham com o mesmo tipo `Erro`, e por isso basta explicá-lo aqui.
        match resultado {
            Ok(frase) => frase,
            Err(erro) => explicar(erro),
        }
    }
}

// Daqui para baixo está tudo pronto. Leia, que você já conhece quase tudo, e depois mude à vontade.

impl Aventura {
    /// Três salas e um ogro.
    pub fn new() -> Self {
        let mut salas = Vec::new();
        for (nome, item, valor) in
            [("Entrada", "corda", 2), ("Despensa", "queijo", 5), ("Covil", "coroa", 100)]
        {
            let mut chao = Mochila::default();
            chao.guardar(Item { nome: item.to_string(), valor });
            salas.push(Sala { nome: nome.to_string(), saidas: HashMap::new(), chao });
        }
        salas[0].ligar("leste", 1);
        salas[1].ligar("oeste", 0);
        salas[1].ligar("norte", 2);
        salas[2].ligar("sul", 1);
        let heroi = Ficha::new("Você", 20, 5, 1);
        let inimigo = Ficha::new("Ogro", 24, 6, 1);
        Self { heroi, mochila: Mochila::default(), salas, aqui: 0, inimigo, covil: 2 }
    }

    /// Cumpre uma ordem, e conta o que aconteceu.
    pub fn executar(&mut self, ordem: Ordem) -> Result<String, Erro> {
        let ha_inimigo = self.aqui == self.covil && self.inimigo.esta_viva();
        match ordem {
            _ if !self.heroi.esta_viva() => return Ok("Você morreu. É o fim.".to_string()),
            Ordem::Pegar(_) | Ordem::Descansar(_) if ha_inimigo => {
                return Ok("Com o ogro aqui, não dá.".to_string());
            }
            Ordem::Pegar(nome) if nome.is_empty() => return Ok("Pegar o quê?".to_string()),
            Ordem::Pegar(nome) if nome == "coroa" => return Ok(self.pegar(&nome)? + " Vitória!"),
            Ordem::Pegar(nome) => return self.pegar(&nome),
            Ordem::Descansar(turnos) => self.heroi.curar(2 * turnos),
            Ordem::Ir(rumo) => self.ir(rumo)?,
            Ordem::Atacar => self.atacar()?,
            Ordem::Olhar => {}
        }
        Ok(self.olhar())
    }

    fn olhar(&self) -> String {
        let sala = &self.salas[self.aqui];
        // `keys` empresta cada chave da tabela, e `cloned` tira uma cópia de cada uma.
        let mut saidas: Vec<String> = sala.saidas.keys().cloned().collect();
        saidas.sort();
        let mut texto = format!("{}. Saídas: {}.", sala.nome, saidas.join(", "));
        // O `+=` de uma String pede o outro texto emprestado, e daí o `&`.
        for nome in sala.chao.nomes(0) {
            texto += &format!(" No chão: {nome}.");
        }
        texto += &format!("\n{}, com {} em tesouros", self.heroi.descrever(), self.mochila.valor());
        if self.aqui == self.covil {
            texto += &format!("\n{}", self.inimigo.descrever());
        }
        texto
    }
}
