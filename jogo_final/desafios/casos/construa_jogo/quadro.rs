//! O que se lê da saída de um jogo. Só conta o que o guia descreve: as cores, os espaços e tudo o mais
//! que o leitor acrescenta ficam de fora.

use std::sync::LazyLock;

use cap12_mapa::Pos;
use cap12_mapa::texto::sem_acentos;

/// Cada rótulo do painel, com o passo que o traz.
pub const ROTULOS: &[(usize, &str)] = &[
    (2, "Turno"),
    (4, "Andar"),
    (5, "Luz"),
    (6, "HP"),
    (7, "Vejo"),
    (8, "Ouro"),
    (8, "Ataque"),
    (8, "Bolsa"),
    (9, "Preço"),
    (10, "Nível"),
    (10, "XP"),
    (11, "Ampulheta"),
];

/// As palavras que contam nos dois rótulos que são listas.
const ITENS: &[&str] = &["poção", "espada"];
const VISTOS: &[&str] =
    &["zumbi", "lobo", "rei", "parado", "dormindo", "caçando", "fugindo", "furioso"];

/// As frases que um quadro tem de ter, quando o nosso as tem.
const FRASES: &[&str] = &[
    "Você acerta o zumbi",
    "O zumbi acerta você",
    "O zumbi morre",
    "Você morreu",
    "A bolsa está cheia",
    "Não há nada aí",
    "Você não está ferido",
    "Você já tem uma espada na mão",
    "Aqui não há loja",
    "Falta ouro",
    "Você sobe de nível",
    "Você venceu",
];

/// As frases como ficam num painel. Tirar os acentos a cada quadro tomaria muito tempo.
static FRASES_SIMPLES: LazyLock<Vec<String>> =
    LazyLock::new(|| FRASES.iter().map(|frase| simples(frase)).collect());

#[derive(Clone, Default)]
pub struct Quadro {
    pub mapa: Vec<Vec<char>>,
    /// Tudo o que não é mapa, em minúsculas e sem acentos.
    painel: String,
}

/// Os quadros de uma saída. Cada um começa numa sequência de linhas de mapa.
pub fn quadros(saida: &str) -> Vec<Quadro> {
    let mut quadros = Vec::<Quadro>::new();
    let mut no_mapa = false;
    for linha in saida.lines() {
        // Um `> ` na frente é o convite para digitar, como no livro.
        let depois_da_barra = linha.trim_start_matches([' ', '>', '\r']).strip_prefix('|');
        let partes = depois_da_barra.and_then(|resto| resto.split_once('|'));
        if partes.is_some() && !no_mapa {
            quadros.push(Quadro::default());
        }
        no_mapa = partes.is_some();
        if let Some(quadro) = quadros.last_mut() {
            quadro.mapa.extend(partes.map(|(casas, _)| casas.chars().collect()));
            quadro.painel += &(simples(partes.map_or(linha, |(_, ao_lado)| ao_lado)) + "\n");
        }
    }
    quadros
}

fn simples(texto: &str) -> String {
    // Os rótulos passam por aqui a cada quadro, e quase nenhum tem acento.
    if texto.is_ascii() {
        return texto.to_ascii_lowercase();
    }
    // Tirar acentos é lento, e por isso só as palavras que os têm passam por `sem_acentos`.
    let mut simples = String::new();
    for palavra in texto.split_inclusive(' ') {
        if palavra.is_ascii() {
            simples += &palavra.to_ascii_lowercase();
        } else {
            simples += &sem_acentos(&palavra.to_lowercase());
        }
    }
    simples
}

/// O primeiro número do texto. Antes dele pode haver um enfeite, como a barra de `[###--] 12`.
fn numero(texto: &str) -> String {
    let inicio = texto.find(|letra: char| letra.is_ascii_digit()).unwrap_or(texto.len());
    let (enfeite, resto) = texto.split_at(inicio);
    let algarismos = String::from_iter(resto.chars().take_while(char::is_ascii_digit));
    let negativo = enfeite == "-" || enfeite.ends_with(" -");
    if negativo { format!("-{algarismos}") } else { algarismos }
}

impl Quadro {
    pub fn casas(&self) -> impl Iterator<Item = (Pos, char)> {
        let linhas = (0..).zip(&self.mapa);
        linhas
            .flat_map(|(y, linha)| (0..).zip(linha).map(move |(x, &letra)| (Pos::new(x, y), letra)))
    }

    pub fn onde(&self, procurada: char) -> Vec<Pos> {
        self.casas().filter(|&(_, letra)| letra == procurada).map(|(pos, _)| pos).collect()
    }

    pub fn em(&self, pos: Pos) -> Option<char> {
        self.mapa.get(usize::try_from(pos.y).ok()?)?.get(usize::try_from(pos.x).ok()?).copied()
    }

    pub fn desenho(&self) -> String {
        self.mapa.iter().map(|linha| format!("|{}|\n", String::from_iter(linha))).collect()
    }

    /// O que vem depois de um rótulo e dos dois-pontos.
    pub fn valor(&self, rotulo: &str) -> Option<String> {
        let marca = simples(rotulo) + ":";
        let abre_palavra =
            |&(inicio, _): &(usize, &str)| !self.painel[..inicio].ends_with(char::is_alphanumeric);
        let (inicio, _) = self.painel.match_indices(&marca).find(abre_palavra)?;
        let resto = self.painel[inicio + marca.len()..].lines().next().unwrap_or_default();
        let conhecidas = |lista: &[&'static str]| -> Vec<&str> {
            // Numa linha que continua com outro rótulo, a última palavra antes dos dois-pontos é dele.
            let ate_o_rotulo =
                resto.split_once(':').map(|(antes, _)| antes.trim_end_matches(char::is_alphabetic));
            let simplificadas = Vec::from_iter(lista.iter().map(|uma| simples(uma)));
            let palavras =
                ate_o_rotulo.unwrap_or(resto).split(|letra: char| !letra.is_alphabetic());
            palavras
                .filter_map(|palavra| simplificadas.iter().position(|uma| uma == palavra))
                .map(|indice| lista[indice])
                .collect()
        };
        let ate_outro_rotulo = resto.split(':').next().unwrap_or_default();
        Some(match rotulo {
            "Bolsa" => conhecidas(ITENS).join(", "),
            "Vejo" => {
                let vistos = conhecidas(VISTOS);
                let mut pares = Vec::from_iter(vistos.chunks(2).map(|par| par.join(" ")));
                pares.sort();
                pares.join(", ")
            }
            // Só no HP o que vem depois da barra é regra.
            "HP" => match ate_outro_rotulo.split_once('/') {
                Some((vida, maximo)) => format!("{}/{}", numero(vida), numero(maximo)),
                None => numero(ate_outro_rotulo),
            },
            _ => numero(ate_outro_rotulo),
        })
    }

    pub fn mesmo_andar(&self, outro: &Self) -> bool {
        self.valor("Andar") == outro.valor("Andar")
    }

    /// O primeiro rótulo que o quadro não tem, com o passo que o traz.
    pub fn rotulo_que_falta(&self) -> Option<(usize, &'static str)> {
        ROTULOS.iter().copied().find(|(_, rotulo)| self.valor(rotulo).is_none())
    }

    /// O painel como os testes o leem num passo: os rótulos que já existem, e as frases do `esperado`.
    pub fn resumo(&self, passo: usize, esperado: &Self) -> String {
        let rotulos = ROTULOS.iter().filter(|(desde, _)| *desde <= passo);
        let valores = rotulos.map(|(_, rotulo)| match self.valor(rotulo) {
            Some(valor) => format!("{rotulo}: {valor}\n"),
            None => format!("(falta {rotulo}:)\n"),
        });
        let mut resumo = String::from_iter(valores);
        for (frase, simples) in FRASES.iter().zip(FRASES_SIMPLES.iter()) {
            if esperado.painel.contains(simples) {
                resumo += if self.painel.contains(simples) { frase } else { "(falta a frase)" };
                resumo.push('\n');
            }
        }
        resumo
    }

    /// O mesmo quadro, de quem não se lembra do último turno.
    pub fn sem_frases(&self) -> Self {
        FRASES.iter().fold(self.clone(), |quadro, frase| quadro.sem_a_frase(frase))
    }

    /// O mesmo quadro, sem uma das frases.
    pub fn sem_a_frase(&self, frase: &str) -> Self {
        Self { painel: self.painel.replace(&simples(frase), ""), ..self.clone() }
    }

    pub fn diz(&self, frase: &str) -> bool {
        self.painel.contains(&simples(frase))
    }

    /// O mapa sem as margens vazias, para que tanto faça em que canto da tela ele está.
    pub fn aparado(&self) -> String {
        let cheias =
            Vec::from_iter(self.casas().filter(|&(_, letra)| letra != ' ').map(|(pos, _)| pos));
        let faixa = |eixo: fn(&Pos) -> i32| {
            cheias.iter().map(eixo).min().unwrap_or(0)..=cheias.iter().map(eixo).max().unwrap_or(0)
        };
        let colunas = faixa(|pos| pos.x);
        let linha =
            |y| String::from_iter(colunas.clone().map(|x| self.em(Pos::new(x, y)).unwrap_or(' ')));
        faixa(|pos| pos.y).map(|y| format!("|{}|\n", linha(y))).collect()
    }
}
