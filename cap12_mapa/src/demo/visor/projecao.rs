//! Onde fica cada parte do visor, e como um quadro vai parar na tela.

use super::filme::{Marca, Quadro};
use crate::{Cor, Folha, Pos, Retangulo, Tamanho, TelaAscii, Tile};

const LARGURA_DAS_NOTAS: i32 = 23;
/// Uma casa larga tem lugar para um número entre colchetes.
const CASA_LARGA: i32 = 4;
/// Numa tela estreita, a menor casa em que um dedo acerta.
const CASA_DO_DEDO: i32 = 3;

pub(super) struct Projecao {
    mapa: Retangulo,
    notas: Retangulo,
    barra: Retangulo,
    frase: Retangulo,
    /// Se um toque mexe no mapa.
    tocavel: bool,
    estreita: bool,
}

impl Projecao {
    /// Se falta lugar para as notas ao lado do mapa.
    pub fn eh_apertada(tamanho: Tamanho) -> bool {
        tamanho.eh_estreito() || tamanho.altura < 19
    }

    /// A primeira linha fica livre, para as abas.
    pub fn new(tamanho @ Tamanho { largura, altura }: Tamanho, tocavel: bool) -> Self {
        let notas = if Self::eh_apertada(tamanho) { 0 } else { LARGURA_DAS_NOTAS };
        let frase = if tamanho.eh_estreito() { 5 } else { 3 };
        let divisa = largura - notas;
        let pe = altura - frase - 1;
        Self {
            mapa: Retangulo::new(0, 1, divisa - notas.min(1), pe - 1),
            notas: Retangulo::new(divisa, 1, notas, pe - 1),
            barra: Retangulo::new(0, pe, largura, 1),
            frase: Retangulo::new(0, pe + 1, largura, frase),
            tocavel,
            estreita: tamanho.eh_estreito(),
        }
    }

    pub fn desenhar(&self, tela: &mut TelaAscii, quadro: &Quadro, passo: usize, passos: usize) {
        tela.painel(self.mapa, |tela| self.desenhar_mapa(tela, quadro));
        tela.painel(self.notas, |tela| _ = tela.paragrafo(0, &quadro.notas, Cor::Padrao));
        tela.painel(self.barra, |tela| desenhar_barra(tela, passo, passos));
        tela.painel(self.frase, |tela| _ = tela.paragrafo(0, &quadro.frase, Cor::Padrao.negrito()));
    }

    pub fn cobrir_com_as_notas(&self, tela: &mut TelaAscii, quadro: &Quadro, folha: Folha) {
        tela.painel(self.mapa, |tela| {
            folha.desenhar(tela, |tela| _ = tela.paragrafo(0, &quadro.notas, Cor::Padrao))
        });
    }

    pub fn area_de_toque(&self) -> Option<Retangulo> {
        if self.tocavel { Some(self.mapa) } else { None }
    }

    /// A casa do mapa que um toque nesta casa da tela atinge.
    pub fn casa_em(&self, quadro: &Quadro, na_tela: Pos) -> Option<Pos> {
        let (colunas, janela) = self.enquadrar(quadro);
        if !self.area_de_toque()?.contem(na_tela) {
            return None;
        }
        let no_painel = na_tela - self.mapa.canto();
        let pos = janela.canto() + Pos::new(no_painel.x / colunas, no_painel.y);
        if quadro.mapa.area().contem(pos) { Some(pos) } else { None }
    }

    /// Quantas colunas da tela cada casa ocupa, e que casas aparecem.
    fn enquadrar(&self, quadro: &Quadro) -> (i32, Retangulo) {
        let cabe = quadro.mapa.largura() * CASA_LARGA <= self.mapa.largura;
        let colunas = if cabe {
            CASA_LARGA.max(colunas_do_maior_numero(quadro))
        } else if self.estreita && self.tocavel {
            CASA_DO_DEDO.max(colunas_do_maior_numero(quadro))
        } else {
            1
        };
        let casas = Tamanho::new(self.mapa.largura / colunas, self.mapa.altura);
        (colunas, quadro.mapa.area().janela(quadro.foco, casas))
    }

    fn desenhar_mapa(&self, tela: &mut TelaAscii, quadro: &Quadro) {
        let (colunas, janela) = self.enquadrar(quadro);
        for pos in janela.intersecao(quadro.mapa.area()).posicoes() {
            let tile = quadro.mapa.tile_em(pos);
            let (glifo, rotulo, estilo) = match (quadro.marcas.get(&pos), tile) {
                (Some(marca), _) => (marca.glifo, marca.rotulo.clone(), marca.estilo),
                (None, Tile::Parede) => ('░', "░".repeat(colunas as usize), Cor::Cinza.into()),
                (None, Tile::Chao) => ('·', " ·".into(), Cor::Cinza.into()),
                (None, _) => {
                    (tile.glifo(), format!(" {}", tile.glifo()), Cor::do_tile(tile).into())
                }
            };
            let na_tela = Pos::new((pos.x - janela.x) * colunas, pos.y - janela.y);
            let colunas = colunas as usize;
            if colunas > 1 {
                tela.desenhar_string(na_tela, &format!("{rotulo:colunas$.colunas$}"), estilo);
            } else {
                tela.desenhar_char(na_tela, glifo, estilo);
            }
        }
    }
}

/// A largura em que qualquer número do quadro cabe entre colchetes, sem encostar no vizinho.
fn colunas_do_maior_numero(quadro: &Quadro) -> i32 {
    let digitos = |marca: &Marca| marca.rotulo.chars().filter(char::is_ascii_digit).count();
    let maior = quadro.marcas.values().map(digitos).max().unwrap_or(0);
    maior as i32 + 2
}

fn desenhar_barra(tela: &mut TelaAscii, passo: usize, passos: usize) {
    let conta = format!("passo {passo:0$} de {passos} ", passos.to_string().len());
    let pos = tela.desenhar_string(Pos::new(0, 0), &conta, Cor::Padrao);
    let casas = (tela.tamanho().largura - pos.x).max(0) as usize;
    let cheias = casas * passo / passos.max(1);
    let pos = tela.desenhar_string(pos, &"═".repeat(cheias), Cor::Ciano);
    tela.desenhar_string(pos, &"─".repeat(casas - cheias), Cor::Cinza);
}
