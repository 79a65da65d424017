//! O jogo inteiro: uma tecla, um turno, um quadro e os bytes que vão para o terminal.

use std::time::Instant;

use cap12_mapa::terminal::{Aplicativo, Tecla, escrever_diferenca, quadro};
use cap12_mapa::{Direcao, MapaMasmorra, Planta, Pos, Retangulo, Sorte, Tamanho, TelaAscii, Tile};
use jogo_final::*;
use serde_json::Value;

use crate::Razoes;
use crate::medida::revezar;

const TURNOS_POR_LOTE: usize = 200;

struct Sessao {
    jogo: Jogo,
    tela: TelaAscii,
}

impl Sessao {
    fn new(jogo: Jogo) -> Self {
        Self { tela: quadro(&jogo, Tamanho::new(80, 24), false), jogo }
    }

    /// Devolve quantos bytes o quadro novo custou.
    fn apertar(&mut self, tecla: Tecla) -> usize {
        self.jogo.tecla(tecla);
        let nova = quadro(&self.jogo, self.tela.tamanho(), false);
        bytes(Some(&std::mem::replace(&mut self.tela, nova)), &self.tela)
    }

    fn ir_e_vir(&mut self, turnos: usize) {
        [Direcao::Leste, Direcao::Oeste]
            .into_iter()
            .cycle()
            .take(turnos)
            .for_each(|direcao| _ = self.apertar(Tecla::Seta(direcao)));
    }
}

fn bytes(antes: Option<&TelaAscii>, depois: &TelaAscii) -> usize {
    let mut saida = Vec::new();
    escrever_diferenca(antes, depois, true, &mut saida).expect("um Vec aceita tudo");
    saida.len()
}

/// Um salão de colunas com criaturas em volta do herói. Ninguém morre, e assim a carga é constante.
fn salao(lado: i32, criaturas: usize) -> Sessao {
    let mut planta = Planta::new(MapaMasmorra::new(lado, lado, Tile::Chao), Pos::new(101, 101));
    planta
        .mapa
        .area()
        .posicoes()
        .filter(|pos| pos.x % 4 == 0 && pos.y % 4 == 0)
        .for_each(|pos| planta.mapa.definir_tile(pos, Tile::Parede));
    let serve = |&pos: &Pos| planta.mapa.eh_passavel(pos) && pos != planta.inicio;
    let mut casas: Vec<Pos> =
        Retangulo::ao_redor(planta.inicio, 25).posicoes().filter(serve).collect();
    Sorte::new(1).embaralhar(&mut casas);
    planta.criaturas = "ZGLESOTMF".chars().cycle().zip(casas).take(criaturas).collect();
    let mut preparo = Preparo::new(1);
    preparo.planta = Some(planta);

    let salva =
        serializar_partida(&Partida::new(&CATALOGO, preparo)).expect("a partida cabe num arquivo");
    let mut json: Value = serde_json::from_slice(&salva).expect("o arquivo é JSON");
    let elenco = &mut json["partida"]["estado"]["andar"]["mundo"]["elenco"];
    let blindar = |ficha: &mut Value| {
        ["hp", "hp_max", "defesa"].into_iter().for_each(|campo| ficha[campo] = 1_000_000.into())
    };
    blindar(&mut elenco["heroi"]);
    elenco["inimigos"]
        .as_array_mut()
        .into_iter()
        .flatten()
        .for_each(|inimigo| blindar(&mut inimigo["ficha"]));

    let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), None);
    jogo.retomar(
        abrir_partida(&CATALOGO, json.to_string().as_bytes()).expect("a partida continua válida"),
    );
    Sessao::new(jogo)
}

fn memoria_em_kib() -> Option<u64> {
    let estado = std::fs::read_to_string("/proc/self/status").ok()?;
    estado.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
}

pub fn medir_escala() -> Razoes {
    let mut longa = salao(200, 20);
    for (turnos, total) in [(10_000, "10.000"), (90_000, "100.000")] {
        longa.ir_e_vir(turnos);
        println!(
            "Memória depois de {total} turnos: {}",
            memoria_em_kib().map_or("só se mede no Linux".into(), |kib| format!("{kib} KiB"))
        );
    }
    assert!(
        longa.tela.to_string().contains("Turno 1000"),
        "a partida parou antes:\n{}",
        longa.tela
    );

    let mut lotes = [salao(200, 20), salao(2000, 20), salao(200, 200)]
        .map(|mut sessao| move || sessao.ir_e_vir(TURNOS_POR_LOTE));
    let tempos = revezar(&mut lotes.each_mut().map(|lote| lote as &mut dyn FnMut()));
    let por_turno = |indice: usize| tempos[indice] / TURNOS_POR_LOTE as f64;
    println!("Um turno com o seu quadro, em 200×200 e com 20 criaturas: {:.0} µs", por_turno(0));
    println!("Em 2000×2000: {:.0} µs ({:.2}×)", por_turno(1), tempos[1] / tempos[0]);
    println!("Com 200 criaturas: {:.0} µs ({:.2}×)", por_turno(2), tempos[2] / tempos[0]);
    Vec::new()
}

/// Partidas de verdade, com as gravações, jogadas tecla a tecla pelo robô bruto.
pub fn medir_teclas() -> Razoes {
    let pasta = std::env::temp_dir().join(format!("bancada-{}", std::process::id()));
    let (mut esperas, mut fracoes) = (Vec::new(), Vec::new());
    let heroi = |tela: &TelaAscii| tela.area().posicoes().find(|&pos| tela.glifo(pos) == Some('@'));
    for semente in 1..=5 {
        let (mut partida, mut piloto) =
            (Partida::new(&CATALOGO, Preparo::new(semente)), Robo::Bruto.piloto());
        let mut jogo = Jogo::new(&CATALOGO, Preparo::new(semente), Some(Cofre::new(pasta.clone())));
        jogo.comecar();
        let mut sessao = Sessao::new(jogo);
        while !partida.acabou() {
            let ordem = piloto(&partida);
            partida.jogar(ordem).expect("o robô não dá ordens impossíveis");
            let (tecla, esperado) = match ordem {
                Ordem::Andar(direcao) => {
                    (Tecla::Seta(direcao), heroi(&sessao.tela).map(|pos| pos.vizinha(direcao)))
                }
                Ordem::Descer => (Tecla::Caractere('>'), None),
                _ => (Tecla::Caractere('.'), None),
            };
            let largada = Instant::now();
            let custo = sessao.apertar(tecla);
            esperas.push(largada.elapsed().as_secs_f64() * 1e3);
            // Se o @ andou na tela, a câmera ficou parada.
            if esperado.is_some() && esperado == heroi(&sessao.tela) {
                fracoes.push(100.0 * custo as f64 / bytes(None, &sessao.tela) as f64);
            }
            sessao.apertar(Tecla::Esc); // fecha a loja, se o robô pisou nela
        }
    }
    let _ = std::fs::remove_dir_all(pasta);
    resumir("Da tecla ao quadro, em ms", esperas);
    resumir("Bytes de um passo com a câmera parada, em % dos de um quadro inteiro", fracoes);
    Vec::new()
}

fn resumir(o_que: &str, mut valores: Vec<f64>) {
    valores.sort_by(f64::total_cmp);
    let [mediana, alta, pior] =
        [50, 99, 100].map(|porcento| valores[(valores.len() - 1) * porcento / 100]);
    let media = valores.iter().sum::<f64>() / valores.len() as f64;
    println!(
        "{o_que} ({} casos): média {media:.1}, mediana {mediana:.1}, 99% até {alta:.1}, pior {pior:.1}",
        valores.len()
    );
}
