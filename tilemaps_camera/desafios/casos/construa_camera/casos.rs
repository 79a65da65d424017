//! Os casos da construção da câmera.

#[path = "cenas.rs"]
mod cenas;
#[path = "situacao.rs"]
mod situacao;

use cap12_mapa::Retangulo;
use tilemaps_camera::solucoes::faixa::faixa_exata;
use tilemaps_camera::{Ponto, TileMap};
use tutor::{Caso, Conferencia, Desafio, Enganos, desenhos_iguais, em_todos, exigir};

use super::resposta::Camera;
use cenas::cena;
use situacao::{Situacao, da_biblioteca, escrever, longe_das_bordas, situacoes};

pub const PASSOS: &[Desafio] = &[
    Desafio { numero: "camera 1", casos: CONVERTER, cena: |semente| cena(1, semente) },
    Desafio { numero: "camera 2", casos: CULLING, cena: |semente| cena(2, semente) },
    Desafio { numero: "camera 3", casos: LIMITAR, cena: |semente| cena(3, semente) },
    Desafio { numero: "camera 4", casos: SEGUIR, cena: |semente| cena(4, semente) },
    Desafio { numero: "camera 5", casos: ZONA, cena: |semente| cena(5, semente) },
];

const CONVERTER: &[Caso] = &[
    Caso("mundo_para_tela mede desde o canto e arredonda para baixo", || {
        em_todos(situacoes(1), ida);
    }),
    Caso("tela_para_mundo dá o ponto que está no canto da casa", || {
        em_todos(situacoes(1), volta)
    }),
    Caso("centralizar deixa o alvo a meia vista do canto", || {
        em_todos(longe_das_bordas(1), centralizar);
    }),
];

const CULLING: &[Caso] = &[
    Caso("todo tile que aparece, mesmo em parte, está na faixa", || em_todos(situacoes(2), cobre)),
    Caso("a faixa fica no mapa, e sobra no máximo um tile de cada lado", || {
        em_todos(situacoes(2), sobra_pouco);
    }),
];

const LIMITAR: &[Caso] = &[
    Caso("a vista volta só até encostar na borda do mundo", || {
        em_todos(situacoes(3).filter(vista_cabe).chain(longe_das_bordas(3)), limitar);
    }),
    Caso("um mundo menor que a vista fica no meio dela (e sem pânico do clamp)", || {
        // Faltando uma casa só, não se saberia se o engano foi arredondar ou não centralizar.
        // Por isso esses mundos ficam para o fim.
        let falta_uma = |Camera { vista, mundo, .. }: &Camera| {
            vista.largura - mundo.largura == 1 || vista.altura - mundo.altura == 1
        };
        let pequenos = situacoes(3).filter(|situacao| !vista_cabe(situacao));
        let (duvidosos, claros): (Vec<_>, Vec<_>) =
            pequenos.partition(|situacao| falta_uma(&situacao.camera));
        em_todos(claros.into_iter().chain(duvidosos), limitar);
    }),
];

const SEGUIR: &[Caso] = &[
    Caso("o centro fica a meia vista do canto", || em_todos(situacoes(4), centro)),
    Caso("a câmera anda 1 − e^(−6·dt) do que falta, nos dois eixos", || {
        em_todos(longe_das_bordas(4), seguir);
    }),
    Caso("um movimento minúsculo também conta", || {
        em_todos(longe_das_bordas(4).map(|situacao| quase_la(situacao, 4)), seguir);
    }),
    Caso("depois de andar, a câmera respeita os limites", || em_todos(situacoes(4), seguir)),
];

const ZONA: &[Caso] = &[
    Caso("a câmera só vai atrás do que passou da borda da zona", || {
        let por_um_triz = longe_das_bordas(5).map(|situacao| quase_la(situacao, 5));
        em_todos(longe_das_bordas(5).chain(por_um_triz), seguir_com_zona);
    }),
    Caso("os limites valem sempre, mesmo com o alvo dentro da zona", || {
        let no_centro = situacoes(5).map(|mut situacao| {
            situacao.ponto = da_biblioteca(&situacao.camera, 5).centro();
            situacao
        });
        em_todos(situacoes(5).chain(no_centro), seguir_com_zona);
    }),
    Caso("com um dt enorme, a câmera chega de uma vez", || {
        let demoradas = longe_das_bordas(5).chain(situacoes(5)).map(|mut situacao| {
            situacao.dt = 1000.0;
            situacao
        });
        em_todos(demoradas, seguir_com_zona);
    }),
];

const METADE_INTEIRA: &str =
    "a divisão entre inteiros perde a fração: 5 / 2 dá 2. Converta para f64 antes de dividir.";

/// Contas feitas em outra ordem dão resultados um pouquinho diferentes, e valem do mesmo jeito.
fn perto(a: Ponto, b: Ponto) -> bool {
    (a.x - b.x).abs() < 1e-6 && (a.y - b.y).abs() < 1e-6
}

fn pontos_iguais(obtido: Ponto, esperado: Ponto, o_que: &str) -> Conferencia {
    let queixa = format!("{o_que}: esperava {}, e veio {}", escrever(esperado), escrever(obtido));
    exigir(perto(obtido, esperado), queixa)
}

/// O quadro seguinte usa a mesma câmera, e conta com as medidas que ela tinha.
fn so_mudou_a_posicao(depois: &Camera, antes: &Camera) -> Conferencia {
    let medidas = |Camera { vista, mundo, zona, .. }: &Camera| {
        format!("vista de {vista}, mundo de {mundo} e zona de {zona}")
    };
    let (antes, depois) = (medidas(antes), medidas(depois));
    exigir(depois == antes, format!("a câmera tinha {antes},\ne ficou com {depois}"))
        .lembrete("só `posicao` muda. Os outros campos ainda servem nos próximos quadros.")
}

/// Se o erro é de exatamente `tanto`, num eixo ou nos dois.
fn erra_por(obtido: Ponto, esperado: Ponto, tanto: f64) -> bool {
    let erro = obtido - esperado;
    [erro.x, erro.y].iter().all(|erro| erro.abs() < 1e-6 || (erro.abs() - tanto).abs() < 1e-6)
}

fn ida(Situacao { camera, ponto, .. }: &Situacao) -> Conferencia {
    let obtida = camera.mundo_para_tela(*ponto);
    let esperada = da_biblioteca(camera, 1).mundo_para_tela(*ponto);
    let Ponto { x, y } = *ponto - camera.posicao;
    // Em −0,25, cortar e arredondar dão a mesma casa errada. Ali não se sabe qual foi o engano.
    let cortou = |casa: i32, valor: f64| {
        let casa = f64::from(casa);
        casa == valor.trunc() && casa != valor.floor() && casa != valor.round()
    };
    pontos_iguais(obtida.into(), esperada.into(), &format!("a casa do ponto {}", escrever(*ponto)))
        .engano(
            obtida == (*ponto + camera.posicao).casa(),
            "quando a câmera vai para a direita, o mundo vai para a esquerda: subtraia a posição.",
        )
        .engano(
            cortou(obtida.x, x) || cortou(obtida.y, y),
            "`as i32` corta em direção ao zero, e −0,75 vira 0. Chame `floor()` antes.",
        )
        .lembrete("a casa se acha arredondando para baixo: −0,25 fica na casa −1, e 2,75, na 2.")
}

fn volta(Situacao { camera, ponto, .. }: &Situacao) -> Conferencia {
    let casa = ponto.casa();
    let (obtido, esperado) =
        (camera.tela_para_mundo(casa), da_biblioteca(camera, 1).tela_para_mundo(casa));
    pontos_iguais(obtido, esperado, &format!("o ponto da casa {}", escrever(casa.into()))).engano(
        perto(obtido, Ponto::from(casa) - camera.posicao),
        "a volta desfaz a ida: se lá a posição é subtraída, aqui ela é somada.",
    )
}

fn centralizar(Situacao { camera, ponto, .. }: &Situacao) -> Conferencia {
    let (mut sua, mut nossa) = (camera.clone(), da_biblioteca(camera, 1));
    sua.centralizar(*ponto);
    so_mudou_a_posicao(&sua, camera)?;
    nossa.centralizar(*ponto);
    let o_que = format!("a posição depois de centralizar em {}", escrever(*ponto));
    pontos_iguais(sua.posicao, nossa.posicao, &o_que)
        .engano(perto(sua.posicao, *ponto), "a posição é o canto da tela, e não o meio dela.")
        .engano(erra_por(sua.posicao, nossa.posicao, 0.5), METADE_INTEIRA)
}

/// A faixa do leitor e a menor faixa certa.
fn faixas(Situacao { camera, tile, grade, .. }: &Situacao) -> (Retangulo, Retangulo) {
    let mapa = TileMap::new(*grade, 0).com_tiles_de(*tile);
    (camera.faixa_visivel(&mapa), faixa_exata(&mapa, &da_biblioteca(camera, 2)))
}

fn esta_dentro(faixa: Retangulo, outra: Retangulo) -> bool {
    faixa.intersecao(outra).casas() == faixa.casas()
}

fn mostrar_faixas(situacao: &Situacao, obtida: Retangulo, exata: Retangulo) -> Conferencia {
    let mapa = situacao.grade.area();
    let desenho = |faixa: Retangulo| mapa.desenho(|pos| if faixa.contem(pos) { '#' } else { '.' });
    let dizer = |faixa: Retangulo| match faixa.casas() {
        0 => "uma faixa vazia".into(),
        _ => format!("{} tiles a partir de ({}; {})", faixa.tamanho(), faixa.x, faixa.y),
    };
    let queixa = format!("bastava {}, e veio {}", dizer(exata), dizer(obtida));
    desenhos_iguais(
        desenho(obtida),
        desenho(exata),
        format!("{queixa}\n(cada # é um tile da faixa)"),
    )?;
    exigir(false, queixa)
}

const SEM_DIVIDIR: &str =
    "a faixa se mede em tiles: divida x pela largura do tile, e y, pela altura.";

fn cobre(situacao: &Situacao) -> Conferencia {
    let (obtida, exata) = faixas(situacao);
    if esta_dentro(exata, obtida) {
        return Ok(());
    }
    let esticada = Retangulo::new(obtida.x, obtida.y, obtida.largura + 1, obtida.altura + 1);
    mostrar_faixas(situacao, obtida, exata)
        .engano(
            esta_dentro(exata, esticada),
            "faltou a última coluna ou linha, a que aparece só em parte. Da coluna 2 à 5 são \
             5 − 2 + 1 colunas, e o fim vem do canto (largura, altura) da tela.",
        )
        .lembrete_se(situacao.tile.area().casas() > 1, SEM_DIVIDIR)
}

fn sobra_pouco(situacao: &Situacao) -> Conferencia {
    let (obtida, exata) = faixas(situacao);
    // A folga se conta antes de cortar: com a câmera logo ao lado do mapa, a beirada dele vale.
    let (nossa, tile) = (da_biblioteca(&situacao.camera, 2), situacao.tile);
    let em_tiles =
        |p: Ponto| Ponto::new(p.x / f64::from(tile.largura), p.y / f64::from(tile.altura));
    let (inicio, fim) = (em_tiles(nossa.posicao).casa(), em_tiles(nossa.posicao + nossa.alcance()));
    let (colunas, linhas) = (fim.x.ceil() as i32 - inicio.x, fim.y.ceil() as i32 - inicio.y);
    let com_folga = Retangulo::new(inicio.x, inicio.y, colunas, linhas).com_margem(1);
    let no_mapa = esta_dentro(obtida, situacao.grade.area());
    if no_mapa && esta_dentro(obtida, com_folga) {
        return Ok(());
    }
    mostrar_faixas(situacao, obtida, exata)
        .engano(!no_mapa, "a faixa saiu do mapa. Corte-a com `intersecao(mapa.tamanho().area())`.")
        .lembrete_se(
            obtida.canto() == exata.canto(),
            "o último tile é o do canto oposto da tela, sem folga nenhuma. E `Retangulo::new` \
                quer quantas colunas e linhas, e não quais são as últimas.",
        )
}

fn vista_cabe(Situacao { camera, .. }: &Situacao) -> bool {
    esta_dentro(camera.vista.area(), camera.mundo.area())
}

fn limitar(situacao: &Situacao) -> Conferencia {
    let camera = &situacao.camera;
    let (mut sua, mut nossa) = (camera.clone(), da_biblioteca(camera, 3));
    sua.limitar();
    so_mudou_a_posicao(&sua, camera)?;
    nossa.enquadrar(nossa.centro());
    let (obtida, esperada) = (sua.posicao, nossa.posicao);
    let encostou =
        |obtida: f64, esperada: f64| esperada < 0.0 && [0.0, 2.0 * esperada].contains(&obtida);
    pontos_iguais(obtida, esperada, "a posição depois de limitar")
        .engano(!vista_cabe(situacao) && erra_por(obtida, esperada, 0.5), METADE_INTEIRA)
        .engano(
            encostou(obtida.x, esperada.x) || encostou(obtida.y, esperada.y),
            "o mundo pequeno ficou encostado num lado. Divida a margem entre os dois.",
        )
        .lembrete_se(
            vista_cabe(situacao) && (obtida.x > esperada.x || obtida.y > esperada.y),
            "a posição só vai até o mundo menos a vista.",
        )
        .lembrete("os limites valem nos dois eixos, cada um com as suas medidas.")
}

fn centro(Situacao { camera, .. }: &Situacao) -> Conferencia {
    let (obtido, esperado) = (camera.centro(), da_biblioteca(camera, 4).centro());
    pontos_iguais(obtido, esperado, "o centro")
        .engano(erra_por(obtido, esperado, 0.5), METADE_INTEIRA)
}

/// Põe o alvo só um pouquinho além de onde a câmera o deixaria em paz.
fn quase_la(mut situacao: Situacao, passo: u32) -> Situacao {
    let mut nossa = da_biblioteca(&situacao.camera, passo);
    nossa.enquadrar(situacao.ponto);
    situacao.camera.posicao = nossa.posicao + Ponto::new(-0.005, 0.005);
    situacao
}

/// Onde a câmera da biblioteca vai parar, com as regras de um passo.
fn destino(camera: &Camera, passo: u32, alvo: Ponto, dt: f64) -> Ponto {
    let mut nossa = da_biblioteca(camera, passo);
    nossa.seguir(alvo, dt);
    nossa.posicao
}

fn saiu_do_mundo(camera: &Camera) -> bool {
    !perto(camera.posicao, destino(camera, 3, camera.posicao, 0.0))
}

fn seguir(&Situacao { ref camera, ponto: alvo, dt, .. }: &Situacao) -> Conferencia {
    let mut sua = camera.clone();
    sua.seguir(alvo, dt);
    so_mudou_a_posicao(&sua, camera)?;
    let (antes, obtida, esperada) = (camera.posicao, sua.posicao, destino(camera, 4, alvo, dt));
    let falta = alvo - da_biblioteca(camera, 4).centro();
    pontos_iguais(obtida, esperada, "a posição depois de seguir")
        .engano(
            perto(obtida, antes + falta * (6.0 * dt)),
            "a fração 6·dt passa do alvo num quadro longo. Use 1 − e^(−6·dt).",
        )
        .engano(
            perto(obtida, antes + falta * (-6.0 * dt).exp()),
            "e^(−6·dt) é a parte que fica faltando. A que se anda é 1 menos isso.",
        )
        .engano(
            perto(obtida, destino(camera, 4, alvo + (alvo - falta - antes), dt)),
            "é o centro da tela que vai atrás do alvo, e não o canto.",
        )
        .lembrete_se(saiu_do_mundo(&sua), "chame `limitar` por último, depois de andar.")
        .engano(perto(obtida, antes), "a câmera nem se mexeu. Não despreze os movimentos pequenos.")
        .engano(perto(obtida, Ponto::new(esperada.x, antes.y)), "faltou o eixo y.")
}

fn seguir_com_zona(&Situacao { ref camera, ponto: alvo, dt, .. }: &Situacao) -> Conferencia {
    let mut sua = camera.clone();
    sua.seguir_com_zona(alvo, dt);
    so_mudou_a_posicao(&sua, camera)?;
    let (obtida, esperada) = (sua.posicao, destino(camera, 5, alvo, dt));
    let com_zona = |mudar: fn(i32) -> i32| {
        let mut outra = camera.clone();
        (outra.zona.largura, outra.zona.altura) =
            (mudar(camera.zona.largura), mudar(camera.zona.altura));
        destino(&outra, 5, alvo, dt)
    };
    let sem_zona = com_zona(|_| 0);
    let centrou = |obtida: f64, esperada: f64, sem_zona: f64| {
        (obtida - sem_zona).abs() < 1e-6 && (obtida - esperada).abs() >= 1e-6
    };
    pontos_iguais(obtida, esperada, "a posição depois de seguir com a zona")
        .lembrete_se(saiu_do_mundo(&sua), "os limites valem até quando o alvo está dentro da zona.")
        .engano(
            perto(obtida, com_zona(|lado| lado * 2)),
            "do centro até a borda vai só metade da zona.",
        )
        .engano(perto(obtida, com_zona(|lado| lado / 2 * 2)), METADE_INTEIRA)
        .engano(
            centrou(obtida.x, esperada.x, sem_zona.x) || centrou(obtida.y, esperada.y, sem_zona.y),
            "a câmera foi atrás do desvio inteiro. Siga só o que passou da borda da zona.",
        )
}
