//! O shadowcasting de `sombras.rs`, 64 casas de cada vez.
//!
//! - A opacidade fica em bits. Um trecho de fileira se ilumina com um `|`, e só as divisas entre
//!   parede e chão são visitadas.
//! - Para leste e oeste, as fileiras são colunas do mapa. Há então uma cópia transposta de tudo, e
//!   a consulta olha nas duas.
//! - As inclinações são números de ponto fixo, que se multiplicam em vez de se dividir.
//! - Uma moldura de parede dispensa conferir limites, e só se apaga o que foi aceso.

use cap12_mapa::{MapaMasmorra, Pos, Retangulo};

use crate::RAIO_MAXIMO;
use crate::bits::Bits;

/// O 1 do ponto fixo. O erro de arredondamento acumulado fica abaixo de 2⁻²¹ casa, e duas bordas
/// diferentes distam ao menos 2⁻¹⁴; uma `FOLGA` entre os dois decide todo empate como as frações.
const UM: i64 = 1 << CASAS_DECIMAIS;
const CASAS_DECIMAIS: u32 = 48;
const FOLGA: i64 = UM >> 17;

/// As inclinações das duas bordas de um leque.
type Leque = (i64, i64);

/// O mapa e a luz, com as fileiras deitadas ou em pé.
#[derive(Clone, Debug)]
struct Plano {
    opacas: Bits,
    visiveis: Bits,
    /// As colunas e as linhas que o último cálculo pode ter acendido.
    sujo: [(i32, i32); 2],
}

/// Vê exatamente o que [`CampoVisao::calcular_shadowcast`](crate::CampoVisao::calcular_shadowcast)
/// vê, num mapa fixo e sem guardar memória. Se o mapa mudar, crie outra.
///
/// ```
/// use cap12_mapa::{Planta, Pos};
/// use cap19_campo_visao::VisaoRapida;
///
/// let planta = Planta::de_texto("@..#..")?;
/// let mut visao = VisaoRapida::new(&planta.mapa);
/// visao.calcular(planta.inicio, 8);
/// assert!(visao.esta_visivel(Pos::new(3, 0)) && !visao.esta_visivel(Pos::new(4, 0)));
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Debug)]
pub struct VisaoRapida {
    area: Retangulo,
    /// O quadrado em que cabe tudo o que está visível.
    janela: Retangulo,
    planos: [Plano; 2],
    /// `UM / (2 · fileira)`, para cada fileira.
    inversos: Vec<i64>,
    /// Até que coluna vai o círculo em cada fileira, para o último raio.
    circulo: Vec<i32>,
    leques: [Vec<Leque>; 2],
}

impl VisaoRapida {
    /// Prepara os cálculos neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let plano = |colunas: i32, linhas: i32| {
            let vazio = Bits::new(colunas + 2, linhas + 2);
            Plano { opacas: vazio.clone(), visiveis: vazio, sujo: [(0, 0); 2] }
        };
        let mut planos =
            [plano(mapa.largura(), mapa.altura()), plano(mapa.altura(), mapa.largura())];
        for pos in mapa.area().com_margem(1).posicoes().filter(|&pos| mapa.eh_opaco(pos)) {
            let (x, y) = (pos.x + 1, pos.y + 1);
            planos[0].opacas.acender(x >> 6, y, 1 << (x & 63));
            planos[1].opacas.acender(y >> 6, x, 1 << (y & 63));
        }
        let inversos = (0..=mapa.largura().max(mapa.altura()))
            .map(|fileira| UM / 2 / i64::from(fileira.max(1)))
            .collect();
        Self {
            area: mapa.area(),
            janela: Retangulo::default(),
            planos,
            inversos,
            circulo: Vec::new(),
            leques: Default::default(),
        }
    }

    /// Recalcula o que se vê de `origem`.
    pub fn calcular(&mut self, origem: Pos, raio: i32) {
        for Plano { visiveis, sujo: [colunas, linhas], .. } in &mut self.planos {
            visiveis.apagar(*colunas, *linhas);
        }
        if !self.area.contem(origem) {
            return;
        }
        let raio = raio.clamp(0, RAIO_MAXIMO);
        if self.circulo.len() != raio as usize + 1 {
            self.circulo =
                (0..=raio).map(|fileira| (raio * raio - fileira * fileira).isqrt()).collect();
        }
        self.janela = Retangulo::ao_redor(origem, raio);

        let (x, y) = (origem.x + 1, origem.y + 1);
        self.planos[0].visiveis.acender(x >> 6, y, 1 << (x & 63));
        for (plano, coluna, linha) in [(0, x, y), (1, y, x)] {
            let (antes, depois) =
                (self.varrer(plano, coluna, linha, -1), self.varrer(plano, coluna, linha, 1));
            let lado = antes.max(depois);
            self.planos[plano].sujo =
                [(coluna - lado, coluna + lado), (linha - antes, linha + depois)];
        }
    }

    /// Se a casa está à vista.
    pub fn esta_visivel(&self, pos: Pos) -> bool {
        let [deitado, em_pe] = &self.planos;
        self.area.contem(pos)
            && (deitado.visiveis.em(pos.x + 1, pos.y + 1)
                || em_pe.visiveis.em(pos.y + 1, pos.x + 1))
    }

    /// As casas à vista, em ordem de leitura.
    pub fn visiveis(&self) -> impl Iterator<Item = Pos> {
        self.janela.intersecao(self.area).posicoes().filter(|&pos| self.esta_visivel(pos))
    }

    /// Ilumina um quadrante, fileira por fileira, e diz até qual chegou.
    fn varrer(&mut self, plano: usize, centro: i32, mut linha: i32, sentido: i32) -> i32 {
        let Plano { opacas, visiveis, .. } = &mut self.planos[plano];
        let [leques, proximos] = &mut self.leques;
        let (mut leques, mut proximos) = (leques, proximos);
        leques.clear();
        leques.push((-UM, UM));

        let mut fileira = 0;
        for (&largura, &inverso) in self.circulo.iter().zip(&self.inversos).skip(1) {
            (fileira, linha) = (fileira + 1, linha + sentido);
            let coluna_de = |inclinacao: i64, ajuste: i64| {
                centro + ((inclinacao * i64::from(fileira) + ajuste) >> CASAS_DECIMAIS) as i32
            };
            let rente_a = |coluna: i32| i64::from(2 * (coluna - centro) - 1) * inverso;
            proximos.clear();

            for &(mut inicio, fim) in leques.iter() {
                // Fora do círculo, uma parede só faz sombra no que também está fora dele.
                let primeira = coluna_de(inicio, UM / 2 + FOLGA).max(centro - largura);
                let ultima = coluna_de(fim, UM / 2 - FOLGA).min(centro + largura);
                if primeira > ultima {
                    continue;
                }
                // Só nas duas pontas a luz pode não tocar o centro de uma casa.
                let falha_na_primeira =
                    u64::from(coluna_de(inicio, UM - FOLGA) > primeira) << (primeira & 63);
                let falha_na_ultima = u64::from(coluna_de(fim, FOLGA) < ultima) << (ultima & 63);

                let (mut faixa, mut trecho, mut falhas) =
                    (primeira >> 6, u64::MAX << (primeira & 63), falha_na_primeira);
                // A primeira casa nunca é uma divisa.
                let (mut com_anterior, mut vai_um) = (trecho << 1, 0);
                let acaba_em_parede = loop {
                    let (paredes, eh_a_ultima) =
                        (opacas.palavra(faixa, linha), faixa == ultima >> 6);
                    if eh_a_ultima {
                        trecho &= u64::MAX >> (63 - (ultima & 63));
                        falhas |= falha_na_ultima;
                    }
                    visiveis.acender(faixa, linha, trecho & (paredes | !falhas));

                    let mut divisas = (paredes ^ (paredes << 1 | vai_um)) & trecho & com_anterior;
                    while divisas != 0 {
                        let bit = divisas.trailing_zeros();
                        let borda = rente_a(faixa * 64 + bit as i32);
                        if paredes >> bit & 1 == 1 {
                            proximos.push((inicio, borda));
                        }
                        inicio = borda;
                        divisas &= divisas - 1;
                    }
                    if eh_a_ultima {
                        break paredes >> (ultima & 63) & 1 == 1;
                    }
                    (faixa, trecho, falhas, com_anterior, vai_um) =
                        (faixa + 1, u64::MAX, 0, u64::MAX, paredes >> 63);
                };
                if !acaba_em_parede {
                    proximos.push((inicio, fim));
                }
            }
            if proximos.is_empty() {
                break;
            }
            std::mem::swap(&mut leques, &mut proximos);
        }
        fileira
    }
}
