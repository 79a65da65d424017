//! Os casos e a cena do desafio 18.3.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Cor, Planta, Sorte, Tamanho};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::gerar_com_chefe;

pub const DESAFIO: Desafio = Desafio { numero: "18.3", casos: CASOS, cena };

const GRANDE: Tamanho = Tamanho::new(80, 40);

fn gerar(tamanho: Tamanho, semente: u64) -> Planta {
    gerar_com_chefe(tamanho, &mut Sorte::new(semente))
        .unwrap_or_else(|| panic!("o salão cabe em {tamanho}, e veio None (semente {semente})"))
}

/// Confere uma regra em mapas de vários feitios, e mostra o primeiro que a quebra.
fn sempre(queixa: &str, regra: fn(&Planta) -> bool) {
    for (largura, altura) in [(17, 17), (40, 17), (17, 40), (30, 24), (80, 40)] {
        for semente in 0..12 {
            let tamanho = Tamanho::new(largura, altura);
            let planta = gerar(tamanho, semente);
            igual(planta.mapa.area().tamanho(), tamanho, "o tamanho do mapa");
            assert!(regra(&planta), "{queixa} ({tamanho}, semente {semente}):\n{planta}");
        }
    }
}

const CASOS: &[Caso] = &[
    Caso("abaixo de 17 por 17, não há mapa", || {
        for (largura, altura) in [(16, 17), (17, 16), (80, 16), (16, 40), (5, 5), (0, 0)] {
            let tamanho = Tamanho::new(largura, altura);
            let planta = gerar_com_chefe(tamanho, &mut Sorte::new(1));
            assert!(planta.is_none(), "em {tamanho}, esperava None");
        }
    }),
    Caso("a última sala é o salão, com o chefe no centro", || {
        sempre("a última sala da lista não tem 15 por 15", |planta| {
            planta.salas.last().is_some_and(|sala| sala.area().tamanho() == Tamanho::new(15, 15))
        });
        sempre("devia haver só um B, no centro do salão", |planta| {
            planta.salas.last().is_some_and(|sala| planta.criaturas == [('B', sala.centro())])
        });
    }),
    Caso("as outras salas medem de 6 a 10", || {
        let (mut larguras, mut alturas) = (BTreeSet::new(), BTreeSet::new());
        for semente in 0..40 {
            let salas = gerar(GRANDE, semente).salas;
            assert!(
                salas.len() >= 3,
                "em {GRANDE}, faltam salas além do salão (semente {semente})"
            );
            for sala in &salas[..salas.len() - 1] {
                larguras.insert(sala.area().largura);
                alturas.insert(sala.area().altura);
            }
        }
        igual(larguras, BTreeSet::from_iter(6..=10), "as larguras que saem");
        igual(alturas, BTreeSet::from_iter(6..=10), "as alturas que saem");
    }),
    Caso("as salas estão escavadas, e a borda é de parede", || {
        sempre("há parede dentro de uma sala", |planta| {
            planta
                .salas
                .iter()
                .flat_map(|sala| sala.area().posicoes())
                .all(|pos| planta.mapa.eh_passavel(pos))
        });
        sempre("a borda foi cavada", |planta| {
            planta.mapa.passaveis().all(|pos| planta.mapa.area().com_margem(-1).contem(pos))
        });
    }),
    Caso("há rocha entre as salas", || {
        sempre("duas salas estão a menos de 2 casas uma da outra", |planta| {
            planta.salas.iter().enumerate().all(|(indice, sala)| {
                let com_folga = sala.area().com_margem(2);
                planta.salas[..indice]
                    .iter()
                    .all(|outra| outra.area().intersecao(com_folga).casas() == 0)
            })
        });
        let planta = gerar(GRANDE, 1);
        let nas_salas: usize = planta.salas.iter().map(|sala| sala.area().casas()).sum();
        let paredes = GRANDE.area().casas() - planta.mapa.passaveis().count();
        assert!(
            2 * paredes + nas_salas > GRANDE.area().casas(),
            "há chão demais fora das salas:\n{planta}"
        );
    }),
    Caso("o herói começa na primeira sala, e dali chega a toda parte", || {
        sempre("o herói está fora da primeira sala", |planta| {
            planta.salas.first().is_some_and(|sala| sala.area().contem(planta.inicio))
        });
        sempre("o herói está em cima do chefe", |planta| {
            planta.criaturas.iter().all(|&(_, pos)| pos != planta.inicio)
        });
        sempre("há chão aonde não se chega", |planta| {
            let campo = CampoDistancias::new(&planta.mapa, planta.inicio);
            planta.mapa.passaveis().all(|pos| campo.distancia(pos).is_some())
        });
    }),
    Caso("o acaso vem da Sorte recebida", || {
        assert!(gerar(GRANDE, 1) == gerar(GRANDE, 1), "a mesma semente deu dois mapas");
        assert!(gerar(GRANDE, 1) != gerar(GRANDE, 2), "duas sementes deram o mesmo mapa");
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
