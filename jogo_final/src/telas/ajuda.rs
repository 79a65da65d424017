//! A ajuda: uma página de teclas e uma de legenda.

use cap12_mapa::{Cor, Pos, Retangulo, TelaAscii, Tile};
use cap19_campo_visao::{Lanterna, esfumacar};

use super::bolsa::aparencia;
use super::mapa::GLIFO_DA_LOJA;
use super::teclas::TECLAS;
use crate::regras::{Catalogo, Efeito, TURNOS_POR_CARGA};

pub const PAGINAS: usize = 2;

type Verbete = (String, Cor, String);

pub fn desenhar(tela: &mut TelaAscii, area: Retangulo, pagina: usize, catalogo: &Catalogo) {
    match pagina {
        0 => tela.caixa(area, "Ajuda 1 de 2: teclas", teclas),
        _ => tela.caixa(area, "Ajuda 2 de 2: legenda", |tela| legenda(tela, catalogo)),
    }
}

fn teclas(tela: &mut TelaAscii) {
    let y = tela.paragrafo(0, "Desça cinco andares e derrote o Rei da Masmorra (K). Ande com wasd, hjkl ou as setas; para atacar, ande contra a criatura.", Cor::Padrao);
    let ampulheta = format!("ampulheta: volta {TURNOS_POR_CARGA} turnos");
    let comuns = [
        ('.', "espera um turno"),
        ('u', &ampulheta),
        ('r', "refaz, com --treino"),
        ('q', "salva e sai"),
    ];
    let todas = TECLAS.iter().map(|&(letra, _, efeito)| (letra, efeito)).chain(comuns);
    let y = em_colunas(
        tela,
        y + 1,
        2,
        todas.map(|(letra, efeito)| (letra.into(), Cor::Amarelo, efeito.into())).collect(),
    );
    let conselhos = "Explorar, viajar, correr e descansar param quando algo novo aparece ou quando você se fere. \
        Sozinha, a vida só volta até 60%. Num corredor, ataca um inimigo de cada vez. A morte é definitiva: use a ampulheta antes dela.";
    tela.paragrafo(y + 1, conselhos, Cor::Padrao);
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
    let mut verbetes: Vec<Verbete> = vec![
        ("@".into(), Cor::Padrao, "você".into()),
        (GLIFO_DA_LOJA.into(), Cor::Verde, "mercador".into()),
    ];
    verbetes
        .extend(terrenos.map(|tile| (tile.glifo().into(), Cor::do_tile(tile), tile.nome().into())));
    verbetes.push(("#.".chars().map(esfumacar).collect(), Cor::Cinza, "de memória".into()));
    verbetes.push((
        esfumacar(Tile::EscadaDesce.glifo()).into(),
        Cor::do_tile(Tile::EscadaDesce),
        "escada lembrada".into(),
    ));
    verbetes.extend(
        itens.map(|(efeito, nome)| (aparencia(efeito).0.into(), aparencia(efeito).1, nome.into())),
    );
    verbetes.extend(
        catalogo
            .especies
            .iter()
            .map(|especie| (especie.letra.into(), especie.cor, especie.nome.into())),
    );
    let y = em_colunas(tela, 0, 3, verbetes);
    let simbolos = "A letra conta o estado: T patrulha, t está alerta, t! persegue, T!! ataca, t... foge. \
        O painel diz o mesmo por extenso, e v diz quantos golpes cada um aguenta.";
    tela.paragrafo(y + 1, simbolos, Cor::Padrao);
}

/// Reparte os verbetes em colunas e devolve a primeira linha livre.
fn em_colunas(tela: &mut TelaAscii, topo: i32, colunas: usize, verbetes: Vec<Verbete>) -> i32 {
    let (linhas, largura) =
        (verbetes.len().div_ceil(colunas), tela.tamanho().largura.min(84) / colunas as i32);
    for (x, coluna) in (0..).map(|indice| indice * largura).zip(verbetes.chunks(linhas)) {
        for (y, (glifo, cor, texto)) in (topo..).zip(coluna) {
            let pos = tela.desenhar_string(Pos::new(x, y), glifo, cor.negrito());
            tela.desenhar_string(pos, &format!(" {texto}"), Cor::Padrao);
        }
    }
    topo + linhas as i32
}
