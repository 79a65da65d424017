//! Segundo passo da leitura de uma grade: de cada linha, os seus números.

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{Grade, LADO_MAXIMO, Pos, Tamanho};

use super::camada::BITS_DO_ID;
use super::citacao::{SE_VEIO_DO_TILED, apontar, citar};
use super::legenda::Legenda;
use super::linhas::{Linhas, SOBRAS, separar, uniformizar};
use crate::tilemap::vazio_presumido;
use crate::{IdTile, TileMap};

/// Fica no lugar de cada `.` até se saber qual é o id do tile vazio.
const PONTO: IdTile = IdTile::MIN;
/// Quantas linhas puladas ganham, cada uma, o seu aviso.
const PULADAS_CITADAS: usize = 5;

#[derive(Clone, Copy)]
enum Separador {
    Sinal(char),
    Espacos,
    /// Dígitos ou letras colados, um por tile.
    Nenhum,
}

impl Separador {
    /// A linha `modelo` decide por todas.
    fn descobrir(modelo: &str, linhas: &Linhas) -> Self {
        let negativa = |linha: &&str| {
            linha.contains('-') && numero(despir(linha.trim_end_matches(SOBRAS))).is_some()
        };
        let primeira = despir(modelo.trim_end_matches([',', ';', ' ', '\t']));
        match [';', ',', '\t'].into_iter().find(|&sinal| primeira.contains(sinal)) {
            Some(sinal) => Self::Sinal(sinal),
            None if primeira.contains(' ') => Self::Espacos,
            None if linhas.entre_colchetes || linhas.trechos.iter().any(negativa) => {
                Self::Sinal(',')
            }
            None => Self::Nenhum,
        }
    }

    /// As células da linha, até uma além do limite, sem os separadores que sobram no fim.
    fn dividir(self, linha: &str) -> Vec<&str> {
        let linha =
            linha.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
        let limite = LADO_MAXIMO as usize + 1;
        match self {
            Self::Sinal(sinal) => linha.split(sinal).take(limite).map(despir).collect(),
            Self::Espacos => linha.split_whitespace().take(limite).map(despir).collect(),
            Self::Nenhum => despir(linha).split_inclusive(|_| true).take(limite).collect(),
        }
    }
}

fn despir(celula: &str) -> &str {
    celula.trim_matches(|c: char| c.is_whitespace() || c == '"' || c == '\'')
}

/// Por `3`, o pandas escreve `3.0`, e o NumPy, `3.0e+00`. Já `3.000` pode ser três mil, e é
/// recusado.
fn numero(celula: &str) -> Option<IdTile> {
    let inteiro =
        || [".0", ",0", ".00", ",00", "."].iter().find_map(|zeros| celula.strip_suffix(zeros));
    let cientifico = || {
        if !celula.contains(['e', 'E']) {
            return None;
        }
        let valor: f64 = celula.parse().ok()?;
        let tile = valor as IdTile;
        if f64::from(tile) == valor { Some(tile) } else { None }
    };
    let sem_sinal = || celula.parse().ok().map(u32::cast_signed);
    celula.parse().ok().or_else(|| inteiro()?.parse().ok()).or_else(cientifico).or_else(sem_sinal)
}

pub(super) fn analisar(
    original: &str,
    vazio: Option<IdTile>,
    legenda: &Legenda,
    avisos: &mut Vec<String>,
) -> Result<TileMap, ErroDeLeitura> {
    let texto = &uniformizar(original, legenda);
    let linhas = separar(texto, legenda)?;
    for trecho in &linhas.trechos {
        exigir_legivel(texto, trecho)?;
    }
    let separador = Separador::descobrir(linhas.trechos[0], &linhas);
    let largura = separador.dividir(linhas.trechos[0]).len();
    if largura > LADO_MAXIMO as usize {
        return Err(apontar(ErroDeLeitura::grande_demais(), texto, linhas.trechos[0]));
    }
    let leitor = Leitor { original, texto, legenda, linhas, separador, largura };
    let mut tiles = leitor.ler_tiles().map_err(|erro| leitor.cabecalho().unwrap_or(erro))?;
    leitor.avisar_das_puladas(avisos);

    let vazio = vazio.or(vazio_declarado(original)).unwrap_or_else(|| {
        let vazio = vazio_presumido(&tiles);
        avisos.push(format!("o id {vazio} foi tomado como vazio; para mudar, use --vazio"));
        vazio
    });
    let mut espelhados = 0;
    for pos in tiles.tamanho().area().posicoes() {
        match tiles.em(pos) {
            Some(PONTO) => tiles.definir(pos, vazio),
            Some(tile) if tile != vazio && eh_espelhado(tile) => {
                tiles.definir(pos, tile & BITS_DO_ID);
                espelhados += 1;
            }
            _ => {}
        }
    }
    if espelhados > 0 {
        avisos.push(format!("tirei os bits de espelhamento do Tiled de {espelhados} tile(s)"));
    }
    Ok(TileMap::da_grade(tiles, vazio))
}

/// Um título pode ter caracteres ilegíveis, mas uma `linha` de tiles, não.
fn exigir_legivel(texto: &str, linha: &str) -> Result<(), ErroDeLeitura> {
    match linha.find(char::REPLACEMENT_CHARACTER) {
        Some(inicio) => Err(apontar(ErroDeLeitura::ilegivel(), texto, &linha[inicio..])),
        None => Ok(()),
    }
}

/// No CSV que o Tiled exporta, um tile espelhado é um número enorme, positivo ou negativo.
fn eh_espelhado(tile: IdTile) -> bool {
    !(-BITS_DO_ID / 2..=BITS_DO_ID).contains(&tile)
}

/// O único caractere da célula, se ela só tem um.
fn glifo(celula: &str) -> Option<char> {
    celula.parse().ok()
}

struct Leitor<'a> {
    original: &'a str,
    /// O original, uniformizado. As linhas e as células são fatias dele.
    texto: &'a str,
    legenda: &'a Legenda,
    linhas: Linhas<'a>,
    separador: Separador,
    largura: usize,
}

impl Leitor<'_> {
    fn ler_tiles(&self) -> Result<Grade<IdTile>, ErroDeLeitura> {
        let Self { texto, linhas, separador, largura, .. } = self;
        // Uma linha de tiles com um erro de digitação não pode passar por título e sumir.
        for linha in linhas.titulo.lines() {
            let celulas = separador.dividir(linha);
            if self.parecem_tiles(&celulas) {
                exigir_legivel(texto, linha)?;
                celulas.into_iter().try_for_each(|celula| self.ler(celula).map(drop))?;
            }
        }
        let mut tiles = Grade::new(Tamanho::new(*largura as i32, linhas.trechos.len() as i32), 0);
        for (y, linha) in (0..).zip(&linhas.trechos) {
            let celulas = separador.dividir(linha);
            for (x, celula) in (0..).zip(&celulas) {
                tiles.definir(Pos::new(x, y), self.ler(celula)?);
            }
            if celulas.len() != *largura || *largura == 0 {
                let causa =
                    format!("a primeira linha tem largura {largura}, e esta, {}", celulas.len());
                let fim = &linha[linha.trim_end().len()..];
                let erro = ErroDeLeitura::new(format!("{causa}; deixe todas iguais"));
                return Err(apontar(erro, texto, celulas.get(*largura).unwrap_or(&fim)));
            }
        }
        Ok(tiles)
    }

    fn tile(&self, celula: &str) -> Option<IdTile> {
        // O tile 0 espelhado seria igual ao `PONTO`; com outro espelhamento, continua sendo o 0.
        let numero = || numero(celula).map(|tile| if tile == PONTO { 1 << 30 } else { tile });
        let da_legenda = glifo(celula).and_then(|glifo| self.legenda.id(glifo));
        let ponto = if celula == "." { Some(PONTO) } else { None };
        da_legenda.or_else(numero).or(ponto)
    }

    fn ler(&self, celula: &str) -> Result<IdTile, ErroDeLeitura> {
        self.tile(celula).ok_or_else(|| {
            let conserto = match glifo(celula) {
                Some(glifo) if !glifo.is_control() => {
                    format!("dê um número a cada glifo, como em --legenda '{}'", self.sugerir())
                }
                _ => {
                    format!("{SE_VEIO_DO_TILED}; senão, use inteiros, sempre com o mesmo separador")
                }
            };
            let revelada: String = celula.chars().map(|c| self.legenda.revelar(c)).collect();
            let queixa = match celula {
                "" => "há uma célula vazia; escreva nela o número do tile vazio".into(),
                _ => format!("{} não é um número de tile; {conserto}", citar(&revelada)),
            };
            apontar(ErroDeLeitura::new(queixa), self.texto, celula)
        })
    }

    /// A legenda dada, mais um id ainda livre para cada glifo que falta nela.
    fn sugerir(&self) -> Legenda {
        const GLIFOS_MAXIMOS: usize = 64;
        let puladas = self.puladas().map(|(_, linha)| self.separador.dividir(linha));
        let puladas =
            puladas.filter(|celulas| celulas.len() == self.largura || self.parecem_tiles(celulas));
        let lidas = self.linhas.trechos.iter().map(|linha| self.separador.dividir(linha));
        let mut faltam = Vec::new();
        let mut maior = 0;
        for celula in puladas.chain(lidas).flatten() {
            match (self.tile(celula), glifo(celula).filter(|glifo| !glifo.is_control())) {
                (Some(tile), _) if !eh_espelhado(tile) => maior = maior.max(tile),
                (None, Some(glifo))
                    if faltam.len() < GLIFOS_MAXIMOS && !faltam.contains(&glifo) =>
                {
                    faltam.push(glifo);
                }
                _ => {}
            }
        }
        let novos = faltam.into_iter().zip(maior + 1..);
        let novos = novos.map(|(glifo, id)| (glifo, if glifo == ' ' { 0 } else { id }));
        Legenda(self.legenda.0.iter().copied().chain(novos).collect())
    }

    /// Se a maioria das células são tiles. Numa linha da largura do mapa, basta a metade, ou haver
    /// uma legenda.
    fn parecem_tiles(&self, celulas: &[&str]) -> bool {
        let tiles = celulas.iter().filter(|celula| self.tile(celula).is_some()).count();
        let bastam = tiles * 2 == celulas.len() || !self.legenda.0.is_empty();
        tiles * 2 > celulas.len() || (celulas.len() == self.largura && bastam)
    }

    /// O erro de uma grade que só é regular depois de umas poucas linhas, como as das medidas.
    fn cabecalho(&self) -> Option<ErroDeLeitura> {
        let trechos = &self.linhas.trechos;
        let separador = Separador::descobrir(trechos.last()?, &self.linhas);
        let medir = |linha: &&str| separador.dividir(linha).len();
        let largura = medir(trechos.last()?);
        let fim = trechos.iter().rposition(|linha| medir(linha) != largura)?;
        let sao_poucas = fim < 4 && trechos.len() - fim > 2;
        if !sao_poucas || medir(&trechos[0]) >= largura || self.linhas.entre_colchetes {
            return None;
        }
        let ultima = apontar(ErroDeLeitura::new(""), self.texto, trechos[fim]).lugar()?.linha;
        let queixa = format!(
            "daqui até a linha {ultima} parece haver um cabeçalho, pois o resto tem largura \
             {largura}; comece essas linhas com '#' ou, se são tiles, deixe todas iguais"
        );
        Some(apontar(ErroDeLeitura::new(queixa), self.texto, trechos[0]))
    }

    /// Os títulos e as linhas só de comentário, com o número de cada uma.
    fn puladas(&self) -> impl Iterator<Item = (usize, &str)> {
        let no_titulo = self.linhas.titulo.matches('\n').count();
        let em_branco = |linha: &str| linha.trim_matches(SOBRAS).is_empty();
        let linhas = (1..).zip(self.original.split('\n').zip(self.texto.split('\n')));
        linhas.filter_map(move |(numero, (linha, uniforme))| {
            let pulada = (numero <= no_titulo || em_branco(uniforme)) && !em_branco(linha);
            let declara_o_vazio = numero <= 1 && vazio_declarado(linha).is_some();
            if pulada && !declara_o_vazio { Some((numero, linha)) } else { None }
        })
    }

    fn avisar_das_puladas(&self, avisos: &mut Vec<String>) {
        let mut puladas = self.puladas();
        for (numero, linha) in puladas.by_ref().take(PULADAS_CITADAS) {
            let duvida = if self.separador.dividir(linha).len() == self.largura {
                format!("; se ela é de tiles, use --legenda ou, {SE_VEIO_DO_TILED}")
            } else {
                String::new()
            };
            let linha = citar(linha.trim());
            avisos.push(format!(
                "pulei a linha {numero}, {linha}, como título ou comentário{duvida}"
            ));
        }
        if let restantes @ 1.. = puladas.count() {
            avisos.push(format!("pulei mais {restantes} linha(s) de título ou comentário"));
        }
    }
}

fn vazio_declarado(texto: &str) -> Option<IdTile> {
    numero(texto.lines().next()?.strip_prefix("# vazio=")?.trim())
}
