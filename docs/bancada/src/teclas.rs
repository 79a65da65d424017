//! Quanto o jogador espera por um quadro, e quantos bytes ele custa, em partidas inteiras.

use std::collections::BTreeMap;
use std::time::Instant;

use cap12_mapa::terminal::{Aplicativo, Tecla};
use cap12_mapa::{Pos, TelaAscii};
use jogo_final::{Ordem, Partida, Preparo, Robo};

use crate::medida::{Razoes, cabecalho, linha};
use crate::sessao::{Pasta, Sessao, abrir, adulterada, blindar, bytes, salvar};

const PARTIDAS: u64 = 5;
/// De tantos em tantos turnos, uma cópia da partida experimenta as teclas que o robô não usa.
const TURNOS_ENTRE_SONDAGENS: u64 = 40;
const SEGUNDOS_POR_QUADRO: f64 = 0.033;

#[derive(Default)]
struct Medidas {
    milissegundos: BTreeMap<&'static str, Vec<f64>>,
    /// Os bytes de cada passo com a câmera parada, e os de redesenhar aquela tela.
    passos: Vec<(usize, usize)>,
}

impl Medidas {
    fn cronometrar<T>(&mut self, o_que: &'static str, trecho: impl FnOnce() -> T) -> T {
        let largada = Instant::now();
        let resultado = trecho();
        self.milissegundos.entry(o_que).or_default().push(largada.elapsed().as_secs_f64() * 1e3);
        resultado
    }
}

pub fn medir() -> Razoes {
    let pasta = Pasta::new();
    let mut medidas = Medidas::default();
    for semente in 1..=PARTIDAS {
        jogar(semente, &pasta, &mut medidas);
    }

    println!("Da tecla ao quadro, em ms:\n");
    cabecalho(&["o quê", "mediana", "99% até", "pior"]);
    for (o_que, tempos) in medidas.milissegundos {
        linha(&format!("{o_que} ({} vezes)", tempos.len()), percentis(tempos));
    }
    relatar_bytes(&medidas.passos);
    Vec::new()
}

/// O robô bruto joga tecla a tecla, com as gravações. Blindado, ele chega ao fim dos cinco andares.
fn jogar(semente: u64, pasta: &Pasta, medidas: &mut Medidas) {
    let mut partida =
        adulterada(Preparo::new(semente), |elenco| blindar(&mut elenco["heroi"], 900));
    let mut sessao = Sessao::new(abrir(&salvar(&partida)), pasta.cofre());
    let mut piloto = Robo::Bruto.piloto();
    while !partida.acabou() {
        if partida.turno().is_multiple_of(TURNOS_ENTRE_SONDAGENS) {
            sondar(&partida, medidas);
        }
        let ordem = piloto(&partida);
        partida.jogar(ordem).expect("o robô não dá ordens impossíveis");
        let (o_que, tecla) = match ordem {
            Ordem::Andar(direcao) => ("andar, atacar ou esperar", Tecla::Seta(direcao)),
            Ordem::Descer => ("descer, gerando o andar", Tecla::Caractere('>')),
            _ => ("andar, atacar ou esperar", Tecla::Caractere('.')),
        };

        let estava = heroi(&sessao.tela);
        let custo = medidas.cronometrar(o_que, || sessao.apertar(tecla));
        // Se o @ andou na tela, a câmera ficou parada.
        let esperado = estava.zip(tecla.direcao()).map(|(pos, direcao)| pos.vizinha(direcao));
        if esperado.is_some() && esperado == heroi(&sessao.tela) {
            medidas.passos.push((custo, bytes(None, &sessao.tela)));
        }
        sessao.jogo.avancar(1.0); // o tremor acaba
        sessao.apertar(Tecla::Esc); // e a loja se fecha, se o robô pisou nela
    }
    assert_eq!(partida.andar(), 5, "a partida {semente} acabou antes do trono");
}

fn sondar(partida: &Partida, medidas: &mut Medidas) {
    let salva = salvar(partida);
    let mut sessao =
        medidas.cronometrar("abrir a partida salva", || Sessao::new(abrir(&salva), None));
    for tecla in "?imvt".chars().map(Tecla::Caractere) {
        medidas.cronometrar("abrir uma janela", || sessao.apertar(tecla));
        sessao.apertar(Tecla::Esc);
    }
    medidas.cronometrar("usar a ampulheta", || sessao.apertar(Tecla::Caractere('u')));
    for tecla in "x>".chars().map(Tecla::Caractere) {
        medidas.cronometrar("partir em viagem", || sessao.apertar(tecla));
        while sessao.jogo.animando() {
            sessao.jogo.avancar(SEGUNDOS_POR_QUADRO);
        }
    }
    let mut apressada = Sessao::new(abrir(&salva), None);
    apressada.apertar(Tecla::Caractere('x'));
    medidas.cronometrar("teclar no começo de uma exploração", || apressada.apertar(Tecla::Esc));
}

fn heroi(tela: &TelaAscii) -> Option<Pos> {
    tela.area().posicoes().find(|&pos| tela.glifo(pos) == Some('@'))
}

fn relatar_bytes(passos: &[(usize, usize)]) {
    let porcento = |parte: usize, todo: usize| 100.0 * parte as f64 / todo as f64;
    let fracoes: Vec<f64> = passos.iter().map(|&(passo, tudo)| porcento(passo, tudo)).collect();
    let abaixo = porcento(fracoes.iter().filter(|&&fracao| fracao < 20.0).count(), fracoes.len());
    let (gastos, redesenhos): (Vec<usize>, Vec<usize>) = passos.iter().copied().unzip();
    let no_total = porcento(gastos.iter().sum(), redesenhos.iter().sum());
    let [mediana, alta, pior] = percentis(fracoes);
    println!("\nBytes de {} passos com a câmera parada, em % dos de um redesenho:\n", passos.len());
    cabecalho(&["o quê", "no total", "mediana", "99% até", "pior", "% dos passos abaixo de 20%"]);
    linha("um passo", [no_total, mediana, alta, pior, abaixo]);
    let [passo, redesenho] =
        [gastos, redesenhos].map(|bytes| bytes.iter().sum::<usize>() / bytes.len());
    println!("\nEm média, {passo} bytes por passo e {redesenho} por redesenho.");
}

/// A mediana, o valor que 99% não passam, e o maior.
fn percentis(mut valores: Vec<f64>) -> [f64; 3] {
    valores.sort_by(f64::total_cmp);
    [50, 99, 100].map(|porcento| valores[(valores.len() - 1) * porcento / 100])
}
