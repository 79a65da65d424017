//! Onde fica cada parte do visor, e como um quadro vai parar na tela.

use super::filme::Quadro;
use crate::{Cor, Pos, Retangulo, Tamanho, TelaAscii, Tile};

const LARGURA_DAS_NOTAS: i32 = 23;
const LINHAS_DA_FRASE: i32 = 3;
/// Uma casa larga tem lugar para um número entre colchetes.
const CASA_LARGA: i32 = 4;

pub(super) struct Projecao {
    mapa: Retangulo,
    notas: Retangulo,
    barra: Retangulo,
    frase: Retangulo,
}

impl Projecao {
    /// A primeira linha fica livre, para as abas.
    pub fn new(Tamanho { largura, altura }: Tamanho) -> Self {
        let (divisa, pe) = (largura - LARGURA_DAS_NOTAS, altura - LINHAS_DA_FRASE - 1);
        Self {
            mapa: Retangulo::new(0, 1, divisa - 1, pe - 1),
            notas: Retangulo::new(divisa, 1, LARGURA_DAS_NOTAS, pe - 1),
            barra: Retangulo::new(0, pe, largura, 1),
            frase: Retangulo::new(0, pe + 1, largura, LINHAS_DA_FRASE),
        }
    }

    pub fn desenhar(&self, tela: &mut TelaAscii, quadro: &Quadro, passo: usize, passos: usize) {
        tela.painel(self.mapa, |tela| self.desenhar_mapa(tela, quadro));
        tela.painel(self.notas, |tela| _ = tela.paragrafo(0, &quadro.notas, Cor::Padrao));
        tela.painel(self.barra, |tela| desenhar_barra(tela, passo, passos));
        tela.painel(self.frase, |tela| _ = tela.paragrafo(0, &quadro.frase, Cor::Padrao.negrito()));
    }

    /// A casa do mapa que aparece nesta casa da tela.
    pub fn casa_em(&self, quadro: &Quadro, na_tela: Pos) -> Option<Pos> {
        let (colunas, janela) = self.enquadrar(quadro);
        let no_painel = self.mapa.contem(na_tela).then(|| na_tela - self.mapa.canto())?;
        let pos = janela.canto() + Pos::new(no_painel.x / colunas, no_painel.y);
        quadro.mapa.area().contem(pos).then_some(pos)
    }

    /// Quantas colunas da tela cada casa ocupa, e que casas aparecem.
    fn enquadrar(&self, quadro: &Quadro) -> (i32, Retangulo) {
        let cabe = quadro.mapa.largura() * CASA_LARGA <= self.mapa.largura;
        let colunas = if cabe { CASA_LARGA } else { 1 };
        let casas = Tamanho::new(self.mapa.largura / colunas, self.mapa.altura);
        (colunas, quadro.mapa.area().janela(quadro.foco, casas))
    }

    fn desenhar_mapa(&self, tela: &mut TelaAscii, quadro: &Quadro) {
        let (colunas, janela) = self.enquadrar(quadro);
        for pos in janela.intersecao(quadro.mapa.area()).posicoes() {
            let tile = quadro.mapa.tile_em(pos);
            let (glifo, rotulo, estilo) = match (quadro.marcas.get(&pos), tile) {
                (Some(marca), _) => (marca.glifo, marca.rotulo.clone(), marca.estilo),
                (None, Tile::Parede) => ('░', "░░░░".into(), Cor::Cinza.into()),
                (None, Tile::Chao) => ('·', " ·".into(), Cor::Cinza.into()),
                (None, _) => {
                    (tile.glifo(), format!(" {}", tile.glifo()), Cor::do_tile(tile).into())
                }
            };
            let na_tela = Pos::new((pos.x - janela.x) * colunas, pos.y - janela.y);
            if colunas == CASA_LARGA {
                tela.desenhar_string(na_tela, &format!("{rotulo:4.4}"), estilo);
            } else {
                tela.desenhar_char(na_tela, glifo, estilo);
            }
        }
    }
}

fn desenhar_barra(tela: &mut TelaAscii, passo: usize, passos: usize) {
    let conta = format!("passo {passo:0$} de {passos} ", passos.to_string().len());
    let pos = tela.desenhar_string(Pos::new(0, 0), &conta, Cor::Padrao);
    let casas = (tela.tamanho().largura - pos.x).max(0) as usize;
    let cheias = casas * passo / passos.max(1);
    let pos = tela.desenhar_string(pos, &"═".repeat(cheias), Cor::Ciano);
    tela.desenhar_string(pos, &"─".repeat(casas - cheias), Cor::Cinza);
}
