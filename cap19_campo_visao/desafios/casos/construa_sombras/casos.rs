//! Os casos da construção `sombras`.

#[path = "cenas.rs"]
mod cenas;
#[path = "comparacao.rs"]
mod comparacao;
#[path = "fileiras.rs"]
mod fileiras;
#[path = "gabarito.rs"]
mod gabarito;

use cap12_mapa::{MapaMasmorra, Pos, Retangulo, Tile};
use cap19_campo_visao::Algoritmo;
use tutor::{Caso, CenarioDeMapa, Conferencia, Desafio, Enganos, em_todos, exigir, valores_iguais};

use super::resposta::{CampoVisao, Inclinacao, Leque, dentro_do_raio};
use crate::apoio::vista;
use comparacao::Comparacao;
use gabarito::{NORTE, QUADRANTES, Quadrante, com_algoritmo};

pub const PASSOS: &[Desafio] = &[
    Desafio { numero: "sombras 1", casos: CONJUNTOS, cena: cenas::conjuntos },
    Desafio { numero: "sombras 2", casos: CIRCULO, cena: cenas::circulo },
    Desafio { numero: "sombras 3", casos: RAIOS, cena: cenas::raios },
    Desafio { numero: "sombras 4", casos: fileiras::CASOS, cena: fileiras::cena },
    Desafio { numero: "sombras 5", casos: QUADRANTE, cena: cenas::quadrante },
    Desafio { numero: "sombras 6", casos: SOMBRAS, cena: cenas::sombras },
];

/// Um dos algoritmos do leitor.
type Calculo = fn(&mut CampoVisao, Pos, i32, &MapaMasmorra);

const AQUI: Pos = Pos::new(1, 1);
const LONGE: Pos = Pos::new(7, 1);

const PARA_SEMPRE: &str = "A memória só guardou o último turno. `explorados` nunca perde uma casa.";
const DE_NOVO: &str = "Uma casa já explorada também acende, quando volta à vista.";

const CONJUNTOS: &[Caso] = &[
    Caso("só a casa marcada fica visível e explorada", || {
        let mut campo = CampoVisao::new();
        campo.marcar_visivel(AQUI);
        cobrar(
            estado(&campo, AQUI, (true, true))
                .lembrete("`marcar_visivel` põe a casa nos dois conjuntos."),
        );
        cobrar(estado(&campo, LONGE, (false, false)));
    }),
    Caso("limpar apaga a luz, e a memória fica", || {
        let mut campo = CampoVisao::new();
        campo.marcar_visivel(AQUI);
        campo.limpar();
        campo.marcar_visivel(LONGE);
        cobrar(estado(&campo, AQUI, (false, true)).lembrete(
            "`limpar` esvazia só as visíveis, e cada pergunta olha para o seu próprio conjunto.",
        ));
    }),
    Caso("a memória aguenta muitos turnos, e o que foi lembrado acende de novo", || {
        let mut campo = CampoVisao::new();
        for pos in [AQUI, LONGE] {
            campo.marcar_visivel(pos);
            campo.limpar();
        }
        cobrar(estado(&campo, AQUI, (false, true)).lembrete(PARA_SEMPRE));
        campo.marcar_visivel(AQUI);
        cobrar(estado(&campo, AQUI, (true, true)).lembrete(DE_NOVO));
    }),
];

const CIRCULO: &[Caso] = &[
    Caso("dentro do raio é dx² + dy² ≤ raio²", || {
        for raio in 0..=5 {
            for alvo in Retangulo::ao_redor(LONGE, 6).posicoes() {
                let certo = cap19_campo_visao::dentro_do_raio(LONGE, alvo, raio);
                let Pos { x: dx, y: dy } = alvo - LONGE;
                let pergunta = format!("dentro_do_raio, com dx {dx}, dy {dy} e raio {raio}");
                cobrar(valores_iguais(dentro_do_raio(LONGE, alvo, raio), certo, pergunta)
                    .engano(dx * dx + dy * dy == raio * raio, "a borda conta: compare com `<=`.")
                    .lembrete("o raio também vai ao quadrado. E escreva `dx * dx`: `^` não é potência."));
            }
        }
    }),
    Caso("o círculo marca tudo o que está dentro do raio", || {
        em_todos(CenarioDeMapa::com_raios(80), |cenario| {
            let certo =
                com_algoritmo(Algoritmo::Circulo, cenario.origem, cenario.raio(), &cenario.mapa);
            let luz = Comparacao::new(cenario, certo, |campo| {
                campo.calcular_circulo(cenario.origem, cenario.raio())
            });
            luz.conferir().lembrete_se(
                !luz.faltam.is_empty(),
                "`-raio..raio` para antes do fim; `-raio..=raio`, não.",
            )
        })
    }),
    Caso(OUTRO_TURNO, || {
        outro_turno(|campo, origem, raio, _| campo.calcular_circulo(origem, raio))
    }),
];

const RAIOS: &[Caso] = &[
    Caso("cada raio vai até a primeira casa opaca, ou até a borda do círculo", || {
        em_todos(CenarioDeMapa::com_raios(200), |cenario| {
            let CenarioDeMapa { mapa, origem, .. } = cenario;
            let certo = com_algoritmo(Algoritmo::Raios, *origem, cenario.raio(), mapa);
            let luz = Comparacao::new(cenario, certo, |campo| {
                campo.calcular_raios(*origem, cenario.raio(), mapa)
            });
            luz.conferir()
                .engano(luz.so_faltam_paredes(), "marque a parede antes de parar nela.")
                .lembrete_se(
                    !luz.sobram.is_empty(),
                    "ao encontrar uma casa opaca, saia do laço com `break`.",
                )
                .lembrete("são oito direções, e o último passo é o de número `raio`.")
        })
    }),
    Caso(OUTRO_TURNO, || outro_turno(CampoVisao::calcular_raios)),
];

const QUADRANTE: &[Caso] = &[
    Caso("em campo aberto, a luz vai de uma diagonal à outra, até o raio", || {
        for raio in 0..=5 {
            let mapa = MapaMasmorra::new(2 * raio + 1, 2 * raio + 1, Tile::Chao);
            let origem = Pos::new(raio, raio);
            cobrar(um_quadrante(
                &CenarioDeMapa { mapa, origem, alvo: None, raio: Some(raio) },
                NORTE,
            ));
        }
    }),
    Caso("ao norte, a luz contorna as paredes", || {
        em_todos(CenarioDeMapa::com_raios(300), |cenario| um_quadrante(cenario, NORTE))
    }),
    Caso("é a função `casa` que diz para onde a luz vai (aqui, para o leste)", || {
        em_todos(CenarioDeMapa::com_raios(150), |cenario| um_quadrante(cenario, QUADRANTES[1]))
    }),
    Caso("um quadrante não apaga o que já estava aceso", || {
        let mut campo = CampoVisao::new();
        campo.marcar_visivel(LONGE);
        campo.iluminar_quadrante(AQUI, 1, &MapaMasmorra::new(9, 3, Tile::Chao), NORTE);
        cobrar(exigir(campo.esta_visivel(LONGE), "uma casa se apagou: não chame `limpar` aqui"));
    }),
];

const SOMBRAS: &[Caso] = &[
    Caso("os quatro quadrantes veem o mesmo que a biblioteca", || {
        em_todos(CenarioDeMapa::com_raios(300), |cenario| {
            let CenarioDeMapa { mapa, origem, .. } = cenario;
            let certo = vista(*origem, cenario.raio(), mapa);
            let luz = Comparacao::new(cenario, certo, |campo| {
                campo.calcular_shadowcast(*origem, cenario.raio(), mapa)
            });
            luz.conferir().lembrete_se(
                !luz.faltam.is_empty(),
                "a fileira tem de andar em -y, em +y, em +x e em -x.",
            )
        })
    }),
    Caso(OUTRO_TURNO, || outro_turno(CampoVisao::calcular_shadowcast)),
];

fn um_quadrante(cenario: &CenarioDeMapa, casa: Quadrante) -> Conferencia {
    let (origem, raio, mapa) = (cenario.origem, cenario.raio(), &cenario.mapa);
    let certo = gabarito::quadrante(origem, raio, mapa, casa);
    let luz =
        Comparacao::new(cenario, certo, |campo| campo.iluminar_quadrante(origem, raio, mapa, casa));
    // Um chão tocado de raspão é o que apareceria, se fosse parede.
    let de_raspao = |&pos: &Pos| {
        let mut outro = mapa.clone();
        outro.definir_tile(pos, Tile::Parede);
        gabarito::quadrante(origem, raio, &outro, casa).esta_visivel(pos)
    };
    let ha_parede = Retangulo::ao_redor(origem, raio).posicoes().any(|pos| mapa.eh_opaco(pos));
    let sobra = !luz.sobram.is_empty();
    luz.conferir()
        .engano(luz.sobram.contains(&origem), "a origem fica para o próximo passo.")
        .engano(
            luz.so_faltam_paredes(),
            "uma parede aparece com qualquer luz, mesmo fora do centro.",
        )
        .engano(
            sobra && luz.sobram.iter().all(de_raspao),
            "um chão tocado de raspão não aparece: pergunte a `toca_o_centro`.",
        )
        .lembrete_se(
            sobra && ha_parede,
            "a luz não atravessa paredes. Quando a parede acaba, mude `leque.inicio`; e, se a \
                fileira acaba em parede, o leque não segue adiante. Se ela já começa em parede, \
                não há luz antes dessa casa: não guarde um leque ali.",
        )
        .lembrete_se(
            ha_parede,
            "quando uma parede começa, a luz que passou antes dela segue como um leque à parte. \
             Lembre que, fora do mapa, tudo é parede.",
        )
        .lembrete(
            "as fileiras vão de 1 até `raio`, e a posição é `origem + casa(fileira, coluna)`.",
        )
}

const OUTRO_TURNO: &str = "um novo cálculo apaga a luz do anterior, e a memória fica";

fn outro_turno(calcular: Calculo) {
    let (mut campo, mapa) = (CampoVisao::new(), MapaMasmorra::new(9, 3, Tile::Chao));
    calcular(&mut campo, AQUI, 2, &mapa);
    calcular(&mut campo, LONGE, 2, &mapa);
    let vizinha = AQUI + Pos::new(1, 0);
    cobrar(
        estado(&campo, vizinha, (false, true))
            .engano(
                campo.esta_visivel(vizinha),
                "a luz antiga ficou acesa: comece por `self.limpar()`.",
            )
            .lembrete("acenda as casas com `marcar_visivel`, que também as guarda na memória."),
    );
    calcular(&mut campo, LONGE, 0, &mapa);
    cobrar(estado(&campo, vizinha, (false, true)).lembrete(PARA_SEMPRE));
    calcular(&mut campo, AQUI, 2, &mapa);
    cobrar(estado(&campo, vizinha, (true, true)).lembrete(DE_NOVO));
}

fn estado(campo: &CampoVisao, pos: Pos, (visivel, explorada): (bool, bool)) -> Conferencia {
    valores_iguais(campo.esta_visivel(pos), visivel, format!("esta_visivel em {pos}"))?;
    valores_iguais(campo.foi_explorado(pos), explorada, format!("foi_explorado em {pos}"))
}

/// Encerra o caso, se houver queixa.
fn cobrar(conferencia: Conferencia) {
    if let Err(queixa) = conferencia {
        panic!("{queixa}");
    }
}
