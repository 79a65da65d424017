//! A ajuda: uma página de teclas e uma de legenda.

use cap12_mapa::{Cor, Pos, Retangulo, TelaAscii, Tile};
use cap19_campo_visao::{Lanterna, esfumacar};

use super::bolsa::aparencia;
use super::mapa::GLIFO_DA_LOJA;
use super::teclas::TECLAS;
use crate::regras::{Catalogo, Efeito, PORCENTO_DO_FOLEGO, TURNOS_POR_CARGA};

pub const PAGINAS: usize = 2;

const OBJETIVO: &str = "Desça cinco andares e derrote o Rei da Masmorra (K). Ande com wasd, hjkl \
    ou as setas; para atacar, ande contra a criatura.";
const SIMBOLOS: &str = "A letra conta o estado: T patrulha, t está alerta, t! persegue, T!! ataca, \
    t... foge. O painel diz o mesmo por extenso, e v diz quantos golpes cada um aguenta.";

/// Uma tecla ou um glifo, e o que quer dizer.
struct Verbete<'a> {
    sinal: String,
    cor: Cor,
    sentido: &'a str,
}

fn verbete(sinal: impl Into<String>, cor: Cor, sentido: &str) -> Verbete<'_> {
    Verbete { sinal: sinal.into(), cor, sentido }
}

pub fn desenhar(tela: &mut TelaAscii, area: Retangulo, pagina: usize, catalogo: &Catalogo) {
    match pagina {
        0 => tela.caixa(area, "Ajuda 1 de 2: teclas", teclas),
        _ => tela.caixa(area, "Ajuda 2 de 2: legenda", |tela| legenda(tela, catalogo)),
    }
}

fn teclas(tela: &mut TelaAscii) {
    let ampulheta = format!("ampulheta: volta {TURNOS_POR_CARGA} turnos");
    let comuns = [
        ('.', "espera um turno"),
        ('u', &ampulheta),
        ('r', "refaz, com --treino"),
        ('q', "salva e sai"),
    ];
    let todas = TECLAS.iter().map(|&(letra, _, efeito)| (letra, efeito)).chain(comuns);
    let verbetes: Vec<Verbete> =
        todas.map(|(letra, efeito)| verbete(letra, Cor::Amarelo, efeito)).collect();
    let conselhos = format!(
        "As viagens (x, >, & e c) e o descanso param quando algo novo aparece ou quando você se \
         fere. Com o tempo, a vida só volta até {PORCENTO_DO_FOLEGO}%. Num corredor, é mais difícil \
         cercarem você. A morte é definitiva: use a ampulheta antes dela."
    );

    let y = tela.paragrafo(0, OBJETIVO, Cor::Padrao);
    let y = em_colunas(tela, y + 1, 2, &verbetes);
    tela.paragrafo(y + 1, &conselhos, Cor::Padrao);
}

fn legenda(tela: &mut TelaAscii, catalogo: &Catalogo) {
    let terrenos =
        [Tile::Parede, Tile::Chao, Tile::Porta, Tile::ParedeTransparente, Tile::EscadaDesce];
    let itens = [
        (Efeito::Ouro(0), "ouro"),
        (Efeito::Cura(0), "poção"),
        (Efeito::Teleporte, "pergaminho"),
        (Efeito::Disparo(0), "ataque de longe"),
        (Efeito::Arma(0), "arma"),
        (Efeito::Armadura(0), "armadura"),
        (Efeito::Luz(Lanterna::default()), "luz"),
    ];
    let escada = Tile::EscadaDesce;

    let mut verbetes =
        vec![verbete('@', Cor::Padrao, "você"), verbete(GLIFO_DA_LOJA, Cor::Verde, "mercador")];
    verbetes.extend(terrenos.map(|tile| verbete(tile.glifo(), Cor::do_tile(tile), tile.nome())));
    verbetes.push(verbete(String::from_iter(['#', '.'].map(esfumacar)), Cor::Cinza, "de memória"));
    verbetes.push(verbete(esfumacar(escada.glifo()), Cor::do_tile(escada), "escada lembrada"));
    for (efeito, nome) in itens {
        let (glifo, cor) = aparencia(efeito);
        verbetes.push(verbete(glifo, cor, nome));
    }
    for especie in catalogo.especies {
        verbetes.push(verbete(especie.letra, especie.cor, especie.nome));
    }

    let y = em_colunas(tela, 0, 3, &verbetes);
    tela.paragrafo(y + 1, SIMBOLOS, Cor::Padrao);
}

/// Reparte os verbetes em colunas e devolve a primeira linha livre.
fn em_colunas(tela: &mut TelaAscii, topo: i32, colunas: usize, verbetes: &[Verbete]) -> i32 {
    let linhas = verbetes.len().div_ceil(colunas);
    let largura = tela.tamanho().largura.min(84) / colunas as i32;
    for (x, coluna) in (0..).map(|indice| indice * largura).zip(verbetes.chunks(linhas)) {
        for (y, Verbete { sinal, cor, sentido }) in (topo..).zip(coluna) {
            let pos = tela.desenhar_string(Pos::new(x, y), sinal, cor.negrito());
            tela.desenhar_string(pos, &format!(" {sentido}"), Cor::Padrao);
        }
    }
    topo + linhas as i32
}
