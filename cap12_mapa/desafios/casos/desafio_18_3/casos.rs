//! Os casos e a cena do desafio 18.3.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Cor, Planta, Pos, Retangulo, Sorte, Tamanho, Tile};
use tutor::*;

use super::resposta::gerar_com_chefe;

pub const DESAFIO: Desafio = Desafio { numero: "18.3", casos: CASOS, cena };

const GRANDE: Tamanho = Tamanho::new(80, 40);

fn gerar(tamanho: Tamanho, semente: u64) -> Planta {
    gerar_com_chefe(tamanho, &mut Sorte::new(semente)).unwrap_or_else(|| {
        let queixa = exigir(false, format!("o salão cabe em {tamanho}, e veio None")).lembrete(
            "17 casas bastam: 15 de chão e 2 de borda. Ponha o salão antes das outras salas, \
             enquanto há lugar.",
        );
        panic!("{}", queixa.unwrap_err())
    })
}

/// Confere uma regra em mapas de vários feitios, dos menores para os maiores.
fn sempre(regra: fn(&Planta) -> Conferencia) {
    for (largura, altura) in [(17, 17), (40, 17), (17, 40), (30, 24), (80, 40)] {
        for semente in 0..12 {
            let tamanho = Tamanho::new(largura, altura);
            no_cenario(format!("tamanho {tamanho}, semente {semente}"), || {
                let planta = gerar(tamanho, semente);
                valores_iguais(planta.mapa.area().tamanho(), tamanho, "o tamanho do mapa")?;
                regra(&planta)
            });
        }
    }
}

/// Como `exigir`, mas a queixa vem com o mapa.
fn no_mapa(planta: &Planta, vale: bool, queixa: &str) -> Conferencia {
    exigir(vale, format_args!("{queixa}:\n{planta}"))
}

/// Exige que nenhuma casa esteja `errada`, e desenha as que estão.
fn nenhuma(planta: &Planta, queixa: &str, errada: impl Fn(Pos) -> bool) -> Conferencia {
    let mut marcada = planta.clone();
    let erradas = planta.mapa.area().posicoes().filter(|&pos| errada(pos));
    marcada.criaturas.extend(erradas.map(|pos| ('!', pos)));
    no_mapa(&marcada, marcada.criaturas == planta.criaturas, &format!("{queixa} (!)"))
}

fn descrever(area: Retangulo) -> String {
    format!("a sala de {} com o canto em {}", area.tamanho(), area.canto())
}

fn tem_o_salao(planta: &Planta) -> Conferencia {
    no_mapa(planta, !planta.salas.is_empty(), "planta.salas está vazia")
        .lembrete("Planta::new não conhece as salas: ponha-as em planta.salas.")?;
    let salao = planta.salas[planta.salas.len() - 1];
    let queixa = format!("a última sala da lista é {}", descrever(salao.area()));
    no_mapa(planta, salao.area().tamanho() == Tamanho::new(15, 15), &queixa).lembrete(
        "o salão tem 15x15 de chão e fecha a lista, mesmo que seja o primeiro a ser posto.",
    )?;
    let criaturas = planta.criaturas.iter().map(|(letra, pos)| format!("{letra} em {pos}"));
    let criaturas = Vec::from_iter(criaturas).join("; ");
    let queixa = format!("esperava as criaturas [B em {}], e veio [{criaturas}]", salao.centro());
    no_mapa(planta, planta.criaturas == [('B', salao.centro())], &queixa)
        .lembrete("planta.criaturas leva um par só: a letra 'B' e o centro() do salão.")
}

fn sorteia_as_medidas() -> Conferencia {
    let mut areas = Vec::new();
    for semente in 0..40 {
        let planta = gerar(GRANDE, semente);
        let quantas = planta.salas.len();
        let queixa = format!("com a semente {semente}, esperava 3 salas ou mais, e há {quantas}");
        no_mapa(&planta, quantas >= 3, &queixa)
            .lembrete("uma sala recusada não é motivo para parar: tente umas cem vezes.")?;
        areas.extend(planta.salas[..quantas - 1].iter().map(|sala| sala.area()));
    }
    let larguras = BTreeSet::from_iter(areas.iter().map(|area| area.largura));
    let alturas = BTreeSet::from_iter(areas.iter().map(|area| area.altura));
    valores_iguais(larguras, BTreeSet::from_iter(6..=10), "as larguras")
        .and(valores_iguais(alturas, BTreeSet::from_iter(6..=10), "as alturas"))
        .and(exigir(areas.iter().any(|area| area.largura != area.altura), "toda sala é quadrada"))
        .lembrete("cada lado tem o seu sorte.entre(6, 10), e só a última sala é o salão.")
}

fn deixa_rocha(planta: &Planta) -> Conferencia {
    for (indice, sala) in planta.salas.iter().map(|sala| sala.area()).enumerate() {
        for outra in planta.salas[..indice].iter().map(|outra| outra.area()) {
            if outra.intersecao(sala.com_margem(2)).casas() > 0 {
                let queixa =
                    format!("{} está a menos de 2 casas\nd{}", descrever(sala), descrever(outra));
                return no_mapa(planta, false, &queixa).lembrete(
                    "compare a sala nova, com margem 2, com todas as outras, inclusive o salão.",
                );
            }
        }
    }
    let area = planta.mapa.area();
    let nas_salas: usize = planta.salas.iter().map(|sala| sala.area().casas()).sum();
    let paredes = area.casas() - planta.mapa.passaveis().count();
    let sobra_rocha = area.tamanho() != GRANDE || 2 * paredes + nas_salas > area.casas();
    no_mapa(planta, sobra_rocha, "há chão demais fora das salas")
        .lembrete("comece só com parede, e cave corredores de uma casa de largura.")
}

const CASOS: &[Caso] = &[
    Caso("abaixo de 17 por 17, não há mapa", || {
        for (largura, altura) in [(16, 17), (17, 16), (80, 16), (16, 40), (5, 5), (0, 0)] {
            let tamanho = Tamanho::new(largura, altura);
            no_cenario(format!("tamanho {tamanho}"), || {
                let Some(planta) = gerar_com_chefe(tamanho, &mut Sorte::new(1)) else {
                    return Ok(());
                };
                no_mapa(&planta, false, "esperava None, e veio um mapa")
                    .lembrete("basta um dos lados ter menos de 17 para o salão não caber.")
            });
        }
    }),
    Caso("a última sala é o salão, com o chefe no centro", || sempre(tem_o_salao)),
    Caso("as outras salas têm lados sorteados de 6 a 10", || {
        no_cenario(format!("tamanho {GRANDE}, sementes de 0 a 39"), sorteia_as_medidas)
    }),
    Caso("as salas estão escavadas, e a borda é de parede", || {
        sempre(|planta @ Planta { mapa, salas, .. }| {
            let mut casas = salas.iter().flat_map(|sala| sala.area().posicoes());
            if let Some(pos) = casas.find(|&pos| !mapa.eh_passavel(pos)) {
                return no_mapa(
                    planta,
                    false,
                    &format!("a casa {pos} é de uma sala, e não foi cavada"),
                )
                .lembrete("toda sala da lista tem de caber no mapa e passar por escavar.");
            }
            let miolo = mapa.area().com_margem(-1);
            nenhuma(planta, "a borda foi cavada", |pos| {
                !miolo.contem(pos) && mapa.tile_em(pos) != Tile::Parede
            })
            .lembrete(
                "o x de uma sala vai de 1 até a largura do mapa menos a dela e menos 1. Com \
                 o y, é igual.",
            )
        })
    }),
    Caso("há rocha entre as salas", || sempre(deixa_rocha)),
    Caso("o herói começa na primeira sala, e dali chega a toda parte", || {
        sempre(|planta @ Planta { mapa, inicio, .. }| {
            let na_primeira = planta.salas.first().is_some_and(|sala| sala.area().contem(*inicio));
            no_mapa(planta, na_primeira, "o herói (@) está fora da primeira sala da lista")
                .lembrete("escolha o início depois de pôr as salas na ordem final.")?;
            let sozinho = planta.criaturas.iter().all(|(_, pos)| pos != inicio);
            no_mapa(planta, sozinho, "o herói (@) está em cima do chefe").lembrete(
                "quando só o salão cabe, ele é também a primeira sala, e o centro tem dono.",
            )?;
            let campo = CampoDistancias::new(mapa, *inicio);
            let isolada = |pos| mapa.eh_passavel(pos) && campo.distancia(pos).is_none();
            nenhuma(planta, "há chão aonde não se chega", isolada)
                .lembrete("um corredor liga cada sala à seguinte, até o salão.")
        })
    }),
    Caso("o acaso vem da Sorte recebida", || {
        no_cenario(format!("tamanho {GRANDE}, sementes 1 e 2"), || {
            exigir(gerar(GRANDE, 1) == gerar(GRANDE, 1), "a mesma semente deu dois mapas")
                .and(exigir(gerar(GRANDE, 1) != gerar(GRANDE, 2), "as duas deram o mesmo mapa"))
                .lembrete("sorteie tudo com a `sorte` recebida, sem criar outra.")
        })
    }),
];

fn cena(semente: u64) -> Cena {
    const TAMANHO: Tamanho = Tamanho::new(78, 21);
    tutor::cena(Tabuleiro {
        titulo: "Desafio 18.3: o salão do chefe",
        explicacao: "Ande até o chefe (B). O chão do salão, a última sala da lista, é vermelho.",
        teclas: vec![("wasd", "anda"), ("n", "outro mapa")],
        estado: (gerar(TAMANHO, semente), semente),
        reagir: |(planta, semente), tecla| {
            if tecla.letra() == Some('n') {
                *semente = semente.wrapping_add(1);
                *planta = gerar(TAMANHO, *semente);
            }
            let destino = tecla.direcao().map(|direcao| planta.inicio.vizinha(direcao));
            planta.inicio =
                destino.filter(|&pos| planta.mapa.eh_passavel(pos)).unwrap_or(planta.inicio);
        },
        desenhar: |(planta, _), tela| {
            let canto = planta.mapa.area().janela(planta.inicio, tela.tamanho()).canto();
            for pos in planta.mapa.area().posicoes() {
                let no_salao = planta.salas.last().is_some_and(|sala| sala.area().contem(pos));
                let cor = if no_salao { Cor::Vermelho } else { Cor::Cinza };
                tela.desenhar_char(pos - canto, planta.mapa.tile_em(pos).glifo(), cor);
            }
            for &(letra, pos) in &planta.criaturas {
                tela.desenhar_char(pos - canto, letra, Cor::Vermelho.negrito());
            }
            tela.desenhar_char(planta.inicio - canto, '@', Cor::Padrao.negrito());
        },
    })
}
