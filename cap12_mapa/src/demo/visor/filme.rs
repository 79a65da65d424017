//! O que um algoritmo entrega ao visor.

use std::collections::HashMap;

use crate::caminhos::CampoDistancias;
use crate::{Estilo, MapaMasmorra, Planta, Pos, Tamanho, Tile};

/// Ninguém assistiria a um filme de milhões de passos: de um mapa maior, fica só este pedaço.
const MAIOR_MAPA: Tamanho = Tamanho::new(160, 100);

/// Aquilo sobre o que o algoritmo trabalha.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Problema {
    /// O terreno.
    pub mapa: MapaMasmorra,
    /// Onde está o herói.
    pub origem: Pos,
    /// Aonde ele quer chegar, ou para onde olha.
    pub destino: Pos,
    /// A semente dos algoritmos que sorteiam.
    pub semente: u64,
    /// Se o terreno é só um pedaço de um mapa grande demais.
    pub(super) recortado: bool,
}

impl Problema {
    /// O destino é a escada da planta ou, se não há uma por perto, a casa mais distante.
    pub fn new(planta: &Planta, semente: u64) -> Self {
        let area = planta.mapa.area();
        let recorte = area.janela(planta.inicio, MAIOR_MAPA).intersecao(area);
        let mut mapa = MapaMasmorra::new(recorte.largura, recorte.altura, Tile::Parede);
        for pos in recorte.posicoes() {
            mapa.definir_tile(pos - recorte.canto(), planta.mapa.tile_em(pos));
        }
        let origem = planta.inicio - recorte.canto();
        let escada = mapa.procurar(Tile::EscadaDesce);
        let destino = escada.unwrap_or_else(|| CampoDistancias::new(&mapa, origem).mais_distante());
        // O destino pode mudar de lugar, e a escada não iria com ele.
        mapa.definir_tile(destino, Tile::Chao);
        let recortado = recorte != area;
        Self { mapa, origem, destino, semente, recortado }
    }
}

/// Roda um algoritmo e guarda o que ele fez.
pub type Filmar = fn(&Problema) -> Box<dyn Filme>;

/// Uma execução inteira de um algoritmo.
pub trait Filme {
    /// Quantos passos ele deu.
    fn passos(&self) -> usize;

    /// Como estava tudo depois de tantos passos. O quadro 0 é o de antes de começar.
    fn quadro(&self, passo: usize) -> Quadro<'_>;
}

/// Um instante de um [`Filme`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Quadro<'a> {
    /// O terreno.
    pub mapa: &'a MapaMasmorra,
    /// O que aparece por cima dele.
    pub marcas: HashMap<Pos, Marca>,
    /// A casa que tem de estar na tela, se o mapa não couber nela.
    pub foco: Pos,
    /// O que acabou de acontecer.
    pub frase: String,
    /// O texto ao lado do mapa: a legenda e as variáveis do algoritmo.
    pub notas: String,
}

impl<'a> Quadro<'a> {
    /// Um quadro só com o terreno.
    pub fn new(mapa: &'a MapaMasmorra, foco: Pos) -> Self {
        Self { mapa, marcas: HashMap::new(), foco, frase: String::new(), notas: String::new() }
    }

    /// Marca uma casa. Num mapa pequeno aparece o `rotulo`, de até 4 letras; num grande, o `glifo`.
    pub fn marcar(&mut self, pos: Pos, glifo: char, rotulo: &str, estilo: impl Into<Estilo>) {
        self.marcas.insert(pos, Marca { glifo, rotulo: rotulo.into(), estilo: estilo.into() });
    }
}

/// A aparência de uma casa num [`Quadro`].
#[derive(Clone, Debug)]
pub struct Marca {
    pub(super) glifo: char,
    pub(super) rotulo: String,
    pub(super) estilo: Estilo,
}
