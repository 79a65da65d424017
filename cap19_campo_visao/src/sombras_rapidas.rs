//! O shadowcasting de `sombras.rs`, com dezenas de casas de cada vez.
//!
//! - A opacidade fica em bits. Tudo o que um leque toca numa fileira cabe num `u64`, e se ilumina
//!   com um `|`. O leque que fica largo demais para isso é partido ao meio.
//! - Para leste e oeste, as fileiras são colunas do mapa. Há então uma cópia transposta de tudo, e
//!   a consulta olha nas duas.
//! - As inclinações são números de ponto fixo, que se multiplicam em vez de se dividir.
//! - O leque que passa inteiro, o que se estreita e o que acaba fazem as mesmas contas, sem um `if`
//!   cujo resultado o processador tenha de adivinhar.
//! - Uma moldura de parede dispensa conferir limites, e só se apaga até onde a luz chegou.

use cap12_mapa::{MapaMasmorra, Pos, Retangulo};

use crate::RAIO_MAXIMO;
use crate::bits::{Bits, CASAS_POR_VEZ};

/// O 1 do ponto fixo. O erro de arredondamento acumulado fica abaixo de 2⁻²¹ casa, e duas bordas
/// diferentes distam ao menos 2⁻¹⁴; uma `FOLGA` entre os dois decide todo empate como as frações.
const UM: i64 = 1 << CASAS_DECIMAIS;
const CASAS_DECIMAIS: u32 = 48;
const FOLGA: i64 = UM >> 17;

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
    deitado: Plano,
    em_pe: Plano,
    /// Da primeira à última, para o raio mais recente.
    fileiras: Vec<Fileira>,
    /// O espaço para os leques de uma fileira e para os da seguinte.
    vagas: [Vec<Leque>; 2],
}

impl VisaoRapida {
    /// Prepara os cálculos neste mapa.
    pub fn new(mapa: &MapaMasmorra) -> Self {
        let emoldurado = mapa.area().com_margem(1);
        let largura = i64::from(emoldurado.largura);
        let altura = i64::from(emoldurado.altura);
        let mut deitado = Plano::new(largura, altura);
        let mut em_pe = Plano::new(altura, largura);
        for pos in emoldurado.posicoes().filter(|&pos| mapa.eh_opaco(pos)) {
            let (x, y) = na_moldura(pos);
            deitado.opacas.acender(x, y);
            em_pe.opacas.acender(y, x);
        }
        // O que separa dois leques é uma sombra, de ao menos uma coluna, ou um dos raros cortes ao
        // meio. Por isso, duas vagas por coluna em cada um dos dois sentidos dão e sobram.
        let vagas = vec![Leque::inteiro(1); 2 * 2 * largura.max(altura) as usize];
        Self {
            area: mapa.area(),
            janela: Retangulo::default(),
            deitado,
            em_pe,
            fileiras: Vec::new(),
            vagas: [vagas.clone(), vagas],
        }
    }

    /// Fica sabendo que uma casa do mapa mudou.
    #[doc(hidden)]
    pub fn mudar(&mut self, pos: Pos, opaca: bool) {
        if self.area.contem(pos) {
            let (x, y) = na_moldura(pos);
            self.deitado.opacas.definir(x, y, opaca);
            self.em_pe.opacas.definir(y, x, opaca);
        }
    }

    /// Recalcula o que se vê de `origem`.
    pub fn calcular(&mut self, origem: Pos, raio: i32) {
        self.deitado.apagar();
        self.em_pe.apagar();
        if !self.area.contem(origem) {
            return;
        }
        let raio = raio.clamp(0, RAIO_MAXIMO);
        if self.fileiras.len() != raio as usize {
            self.fileiras = (1..=raio).map(|numero| Fileira::new(numero, raio)).collect();
        }
        self.janela = Retangulo::ao_redor(origem, raio);

        let (x, y) = na_moldura(origem);
        self.deitado.varrer(x, y, &self.fileiras, &mut self.vagas);
        self.em_pe.varrer(y, x, &self.fileiras, &mut self.vagas);
    }

    /// Se a casa está à vista.
    pub fn esta_visivel(&self, pos: Pos) -> bool {
        let (x, y) = na_moldura(pos);
        self.area.contem(pos) && (self.deitado.visiveis.em(x, y) || self.em_pe.visiveis.em(y, x))
    }

    /// As casas à vista, em ordem de leitura.
    pub fn visiveis(&self) -> impl Iterator<Item = Pos> {
        self.janela.intersecao(self.area).posicoes().filter(|&pos| self.esta_visivel(pos))
    }
}

/// A posição contada a partir do canto da moldura.
fn na_moldura(pos: Pos) -> (i64, i64) {
    (pos.x as i64 + 1, pos.y as i64 + 1)
}

/// O mapa e a luz, com as fileiras deitadas ou em pé. Cada plano cuida de dois quadrantes opostos.
#[derive(Clone, Debug)]
struct Plano {
    opacas: Bits,
    visiveis: Bits,
    /// A coluna e a linha de onde a luz saiu.
    origem: (i64, i64),
    /// Até que fileira ela chegou.
    alcance: i64,
}

impl Plano {
    fn new(colunas: i64, linhas: i64) -> Self {
        let vazio = Bits::new(colunas, linhas);
        Self { opacas: vazio.clone(), visiveis: vazio, origem: (0, 0), alcance: 0 }
    }

    fn apagar(&mut self) {
        self.visiveis.apagar_ao_redor(self.origem.0, self.origem.1, self.alcance);
    }

    /// Ilumina os dois quadrantes, fileira por fileira, até acabarem as fileiras ou os leques.
    fn varrer(
        &mut self,
        coluna: i64,
        linha: i64,
        fileiras: &[Fileira],
        vagas: &mut [Vec<Leque>; 2],
    ) {
        self.origem = (coluna, linha);
        self.alcance = 0;
        self.visiveis.acender(coluna, linha);
        let [mut leques, mut proximos] = vagas.each_mut().map(|vagas| Lista { vagas, tamanho: 0 });
        leques.incluir_se(true, Leque::inteiro(-1));
        leques.incluir_se(true, Leque::inteiro(1));

        for &fileira in fileiras {
            self.alcance = fileira.numero;
            for &leque in leques.esvaziar() {
                let trecho = Trecho::new(fileira, leque);
                match trecho.casas {
                    1..=CASAS_POR_VEZ => self.iluminar(trecho, &mut proximos),
                    ..=0 => {} // O leque saiu do círculo.
                    _ => {
                        for metade in trecho.metades() {
                            self.iluminar(Trecho::new(fileira, metade), &mut proximos);
                        }
                    }
                }
            }
            if proximos.tamanho == 0 {
                break;
            }
            std::mem::swap(&mut leques, &mut proximos);
        }
    }

    /// Acende o que se vê do trecho, e põe em `proximos` um leque para cada vão entre as paredes.
    fn iluminar(&mut self, trecho: Trecho, proximos: &mut Lista) {
        let coluna = self.origem.0 + trecho.primeira;
        let linha = self.origem.1 + trecho.leque.sentido * trecho.fileira.numero;
        let paredes = self.opacas.a_partir_de(coluna, linha) & trecho.tocadas();
        self.visiveis.acender_a_partir_de(coluna, linha, paredes | trecho.centros());

        let mut chao = trecho.tocadas() & !paredes;
        // Quase sempre há um vão só, ou nenhum, e nos dois casos o laço dá exatamente uma volta.
        loop {
            // Somar a um vão o seu bit mais baixo apaga o vão, e o "vai um" acende a casa seguinte:
            // 0110_1110 + 0000_0010 = 0111_0000. Os outros vãos ficam como estavam.
            let soma = chao + (chao & chao.wrapping_neg());
            let leque = trecho.entre(chao.trailing_zeros(), soma.trailing_zeros());
            proximos.incluir_se(chao != 0, leque);
            chao &= soma;
            if chao == 0 {
                break;
            }
        }
    }
}

/// A luz entre duas bordas, dadas pelas suas inclinações.
#[derive(Clone, Copy, Debug)]
struct Leque {
    inicio: i64,
    fim: i64,
    /// Quanto a linha muda a cada fileira: -1 ou 1.
    sentido: i64,
}

impl Leque {
    /// Um quarto da volta, de uma diagonal à outra.
    fn inteiro(sentido: i64) -> Self {
        Self { inicio: -UM, fim: UM, sentido }
    }
}

/// As contas que são iguais para todos os leques de uma fileira.
#[derive(Clone, Copy, Debug)]
struct Fileira {
    numero: i64,
    /// Até que coluna vai o círculo, em ponto fixo.
    limite: i64,
    /// A inclinação da reta que anda meia coluna até chegar aqui.
    meia_coluna: i64,
}

impl Fileira {
    fn new(numero: i32, raio: i32) -> Self {
        let limite = i64::from((raio * raio - numero * numero).isqrt()) * UM;
        Self { numero: numero.into(), limite, meia_coluna: UM / 2 / i64::from(numero) }
    }

    /// A inclinação da reta que passa rente ao lado esquerdo da casa.
    fn rente_a(self, coluna: i64) -> i64 {
        (2 * coluna - 1) * self.meia_coluna
    }
}

/// As casas que um leque toca numa fileira. Nos bits, a primeira delas é o bit 0.
#[derive(Clone, Copy)]
struct Trecho {
    fileira: Fileira,
    leque: Leque,
    /// A coluna da primeira casa, contada a partir da origem.
    primeira: i64,
    casas: i64,
    /// Só nas duas pontas a luz pode tocar uma casa sem tocar o centro dela.
    raspa_a_primeira: bool,
    raspa_a_ultima: bool,
}

impl Trecho {
    fn new(fileira: Fileira, leque: Leque) -> Self {
        // Fora do círculo, uma parede só faz sombra no que também está fora dele.
        let esquerda = (leque.inicio * fileira.numero).max(-fileira.limite);
        let direita = (leque.fim * fileira.numero).min(fileira.limite);
        // São os arredondamentos de `sombras.rs`: deslocar os bits arredonda para baixo.
        let piso = |coluna: i64| coluna >> CASAS_DECIMAIS;
        let primeira = piso(esquerda + UM / 2 + FOLGA);
        let ultima = piso(direita + UM / 2 - FOLGA);
        Self {
            fileira,
            leque,
            primeira,
            casas: ultima - primeira + 1,
            raspa_a_primeira: piso(esquerda + UM - FOLGA) > primeira,
            raspa_a_ultima: piso(direita + FOLGA) < ultima,
        }
    }

    /// Um bit aceso para cada casa.
    fn tocadas(self) -> u64 {
        (1 << self.casas) - 1
    }

    /// Um bit aceso para cada casa que tem o centro na luz.
    fn centros(self) -> u64 {
        (self.tocadas() >> u64::from(self.raspa_a_ultima)) & !u64::from(self.raspa_a_primeira)
    }

    /// A parte do leque que passa pelas casas dos bits `de..ate`.
    fn entre(self, de: u32, ate: u32) -> Leque {
        let rente_a = |bit: u32| self.fileira.rente_a(self.primeira + i64::from(bit));
        let Leque { inicio, fim, sentido } = self.leque;
        Leque { inicio: inicio.max(rente_a(de)), fim: fim.min(rente_a(ate)), sentido }
    }

    /// Dois leques que, juntos, iluminam o mesmo que este.
    fn metades(self) -> [Leque; 2] {
        let corte = self.fileira.rente_a(self.primeira + self.casas / 2);
        [Leque { fim: corte, ..self.leque }, Leque { inicio: corte, ..self.leque }]
    }
}

/// Uma lista de leques que mora em vagas reservadas de antemão.
struct Lista<'a> {
    vagas: &'a mut [Leque],
    tamanho: usize,
}

impl Lista<'_> {
    /// O leque é sempre escrito, mas a lista só cresce se ele vale. Se não, o próximo o cobre.
    fn incluir_se(&mut self, vale: bool, leque: Leque) {
        self.vagas[self.tamanho] = leque;
        self.tamanho += usize::from(vale);
    }

    /// Entrega os leques, e fica vazia.
    fn esvaziar(&mut self) -> &[Leque] {
        &self.vagas[..std::mem::take(&mut self.tamanho)]
    }
}
