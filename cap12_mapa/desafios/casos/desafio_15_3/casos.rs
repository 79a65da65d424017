//! Os casos e a cena do desafio 15.3.

use std::collections::BTreeSet;

use cap12_mapa::Direcao::{self, *};
use cap12_mapa::{Cor, Gerador, MapaMasmorra, Pos, Sorte, Tamanho, Tile};
use tutor::*;

use super::resposta::MapaComTeleportes;

pub const DESAFIO: Desafio = Desafio { numero: "15.3", casos: CASOS, cena };

/// O mapa de um desenho, e as casas em que há um `◆`.
fn ler(desenho: &str) -> (MapaMasmorra, Vec<Pos>) {
    let linhas = Vec::from_iter(desenho.lines());
    let (largura, altura) = (linhas[0].chars().count() as i32, linhas.len() as i32);
    let (mut mapa, mut teleportes) = (MapaMasmorra::new(largura, altura, Tile::Chao), Vec::new());
    for (pos, glifo) in mapa.area().posicoes().zip(linhas.concat().chars()) {
        match Tile::do_glifo(glifo) {
            Some(tile) => mapa.definir_tile(pos, tile),
            None => teleportes.push(pos),
        }
    }
    (mapa, teleportes)
}

/// Repete um passo, sempre com a mesma `Sorte`, e confere o conjunto das casas em que o herói para.
fn anda(desenho: &str, origem: Pos, direcao: Direcao, vezes: usize) {
    let (mapa, teleportes) = ler(desenho);
    let pisada = origem.vizinha(direcao);
    let saidas = BTreeSet::from_iter(mapa.passaveis().filter(|pos| !teleportes.contains(pos)));
    let (barrado, salta) = (!mapa.eh_passavel(pisada), teleportes.contains(&pisada));
    let certas = match salta && !saidas.is_empty() {
        true => saidas.clone(),
        false => BTreeSet::from([if barrado { origem } else { pisada }]),
    };
    no_cenario(format!("um passo de {origem} para {direcao:?}, {vezes} vezes\n{desenho}"), || {
        let (seu, mut sorte) =
            (MapaComTeleportes::new(mapa.clone(), teleportes.clone()), Sorte::new(1));
        let paradas =
            BTreeSet::from_iter((0..vezes).map(|_| seu.andar(origem, direcao, &mut sorte)));
        let marcar = |casas: &BTreeSet<Pos>| {
            mapa.area().desenho(|pos| match pos {
                _ if casas.contains(&pos) => '*',
                _ if teleportes.contains(&pos) => '◆',
                _ => mapa.tile_em(pos).glifo(),
            })
        };
        desenhos_iguais(marcar(&paradas), marcar(&certas), "as casas em que o herói para (*)")
            .and(exigir(paradas == certas, "o herói foi parar fora do mapa"))
            .lembrete_se(
                barrado,
                "se a casa do passo não é passável, devolva a origem, sem sortear nada.",
            )
            .lembrete_se(!salta, "o que teleporta é a casa em que se pisa, e não a de onde se sai.")
            .lembrete_se(
                saidas.is_empty(),
                "sem saída, ele fica no teleporte em que acabou de pisar.",
            )
            .lembrete_se(
                !paradas.is_subset(&certas),
                "sorteie só entre as casas passáveis que não são teleporte.",
            )
            .lembrete_se(paradas.len() == 1, "a saída é sorteada com a própria `sorte` recebida.")
            .lembrete(
                "o sorteio é entre todas as casas que servem, no mapa inteiro, com as portas, \
                    as escadas e a origem.",
            )
    });
}

const CANTO: Pos = Pos::new(0, 0);
const MEIO: Pos = Pos::new(1, 1);

const CASOS: &[Caso] = &[
    Caso("só os teleportes aparecem como ◆", || {
        let desenho = ".◆#>◆\n◆.+=<";
        no_cenario("teleportes em 1,0, em 4,0 e em 0,1", || {
            let (mapa, teleportes) = ler(desenho);
            let (area, seu) = (mapa.area(), MapaComTeleportes::new(mapa, teleportes));
            desenhos_iguais(area.desenho(|pos| seu.glifo(pos)), desenho, "os glifos")
                .lembrete("procure a casa na lista toda; se ela não está lá, vale o glifo do tile.")
        })
    }),
    Caso("um passo comum anda uma casa, e o que não é passável barra", || {
        for direcao in Direcao::TODAS {
            anda("◆#◆\n=..\n◆+◆", MEIO, direcao, 9);
        }
    }),
    Caso("o teleporte leva a qualquer casa passável que não seja teleporte", || {
        anda(".◆#+=◆>", CANTO, Leste, 300);
        anda(&format!(".◆..........{}", "\n............".repeat(4)), CANTO, Leste, 2000);
    }),
    Caso("de qualquer lado que se pise nele, o destino pode estar em qualquer linha", || {
        for direcao in Direcao::TODAS {
            anda("#.#<\n.◆.#\n#.#◆\n+#=.", MEIO.vizinha(direcao.oposta()), direcao, 300);
        }
    }),
    Caso("sair de um teleporte, ou esbarrar estando nele, não teleporta", || {
        for direcao in [Leste, Sul, Norte] {
            anda("◆....\n#....", CANTO, direcao, 9);
        }
    }),
    Caso("a única saída é achada, mesmo num mapa grande", || {
        let paredes = format!("{}\n", "#".repeat(40)).repeat(20);
        anda(&format!("◆◆{0}\n{paredes}{0}#.", "#".repeat(38)), CANTO, Leste, 20);
    }),
    Caso("a mesma semente dá o mesmo destino", || {
        let desenho = ".◆..............";
        let (mapa, teleportes) = ler(desenho);
        let seu = MapaComTeleportes::new(mapa, teleportes);
        for semente in 0..9 {
            no_cenario(format!("um passo de 0,0 para Leste, semente {semente}\n{desenho}"), || {
                let destino = || seu.andar(CANTO, Leste, &mut Sorte::new(semente));
                valores_iguais(destino(), destino(), "o destino, ao repetir").lembrete(
                    "todo o acaso vem da `sorte`. A ordem de um HashSet, por exemplo, é outro \
                        acaso.",
                )
            });
        }
    }),
    Caso("sem outra casa para onde ir, fica-se no teleporte", || anda("◆◆#", CANTO, Leste, 9)),
];

fn cena(semente: u64) -> Cena {
    const TAMANHO: Tamanho = Tamanho::new(60, 14);
    let mut sorte = Sorte::new(semente);
    let planta = Gerador::Caverna.gerar(TAMANHO, &mut sorte);
    let teleportes = planta.mapa.passaveis().filter(|_| sorte.chance(3)).collect();
    tutor::cena(Tabuleiro {
        titulo: "Desafio 15.3: teleportes",
        explicacao: "Pise num ◆.",
        teclas: vec![("wasd", "anda")],
        estado: (MapaComTeleportes::new(planta.mapa, teleportes), planta.inicio, sorte),
        reagir: |(mapa, heroi, sorte), tecla| {
            if let Some(direcao) = tecla.direcao() {
                *heroi = mapa.andar(*heroi, direcao, sorte);
            }
        },
        desenhar: |(mapa, heroi, _), tela| {
            for (pos, glifo) in TAMANHO.area().posicoes().map(|pos| (pos, mapa.glifo(pos))) {
                tela.desenhar_char(
                    pos,
                    glifo,
                    if glifo == '◆' { Cor::Magenta } else { Cor::Cinza },
                );
            }
            tela.desenhar_char(*heroi, '@', Cor::Padrao.negrito());
        },
    })
}
