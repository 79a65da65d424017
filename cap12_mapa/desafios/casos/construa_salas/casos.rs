//! O que se confere em cada passo de `construa_salas.rs`.

#[path = "cenarios.rs"]
mod cenarios;
#[path = "cenas.rs"]
mod cenas;

use std::collections::BTreeSet;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::*;
use tutor::*;

use super::resposta;
use cenarios::*;

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "salas 1",
        casos: &[Caso("as casas da sala viram chão, e só elas", || {
            em_todos(UmaSala::todas(), cava_a_sala);
            cava_a_segunda_sala();
        })],
        cena: cenas::sala,
    },
    Desafio {
        numero: "salas 2",
        casos: &[Caso("as salas se encostam quando falta rocha entre elas", || {
            em_todos(DuasSalas::todas(), mede_a_rocha)
        })],
        cena: cenas::encontro,
    },
    Desafio {
        numero: "salas 3",
        casos: &[Caso("o corredor é um L que inclui as duas pontas", || {
            em_todos(Pontas::todas(), cava_um_l);
            atravessa_uma_sala();
        })],
        cena: cenas::corredor,
    },
    Desafio {
        numero: "salas 4",
        casos: &[
            Caso("as salas cabem no mapa e não se encostam", || {
                em_todos(Sorteio::todos(), espalha_bem)
            }),
            Caso("as medidas e os lugares são sorteados, e 2 casas de rocha bastam", || {
                no_cenario(
                    "as salas de 60 mapas de 70x30, com as sementes de 1 a 60",
                    varia_as_salas,
                )
            }),
            Caso("as salas dependem da semente, e só dela", || {
                segue_a_semente(resposta::espalhar_salas)
            }),
        ],
        cena: cenas::salas,
    },
    Desafio {
        numero: "salas 5",
        casos: &[
            Caso("o andar é fechado, e nele tudo se alcança", || {
                em_todos(Sorteio::todos(), liga_tudo)
            }),
            Caso("o herói começa numa sala, e a escada fica em outra", || {
                em_todos(Sorteio::todos(), tem_comeco_e_fim)
            }),
            Caso("o andar depende da semente, e só dela", || {
                segue_a_semente(resposta::gerar_andar)
            }),
        ],
        cena: cenas::andar,
    },
];

fn cava_a_sala(&UmaSala(sala): &UmaSala) -> Conferencia {
    let mut mapa = rocha(PEQUENO);
    resposta::cavar_sala(&mut mapa, sala);
    let cavadas = mapa.passaveis().count();
    let trocada = Retangulo::new(sala.y, sala.x, sala.altura, sala.largura);
    let sobrou = cavadas > sala.casas() && sala.posicoes().all(|pos| mapa.eh_passavel(pos));
    desenhos_iguais(&mapa, com_chao(PEQUENO, &[sala]), "o mapa")
        .engano(mapa == com_chao(PEQUENO, &[trocada]), "x e y estão trocados: é Pos::new(x, y).")
        .engano(sobrou, "há uma linha ou coluna a mais. Use `..`, que para antes do fim.")
        .lembrete_se(
            cavadas < sala.casas(),
            "a largura e a altura não são o fim da faixa. As colunas vão de sala.x até antes de \
             sala.x + sala.largura, e com as linhas é igual.",
        )
}

fn cava_a_segunda_sala() {
    let (velha, nova) = (Retangulo::new(1, 1, 4, 2), Retangulo::new(3, 2, 4, 3));
    let antes = com_chao(PEQUENO, &[velha]);
    no_cenario(format!("\n{nova:?}, num mapa que já tem uma sala:\n{antes}"), || {
        let mut mapa = antes.clone();
        resposta::cavar_sala(&mut mapa, nova);
        desenhos_iguais(&mapa, com_chao(PEQUENO, &[velha, nova]), "o mapa")
            .lembrete("o que já era chão continua chão, dentro e fora da sala nova.")
    });
}

fn mede_a_rocha(&DuasSalas { a, b, margem }: &DuasSalas) -> Conferencia {
    let obtido = resposta::se_encostam(a, b, margem);
    let com_margem = |margem| perto_demais(a, b, margem);
    let muda_com_a_margem = resposta::se_encostam(a, b, 0) != resposta::se_encostam(a, b, 50);
    let so_na_horizontal = |sala| Retangulo { y: 0, ..sala };
    let so_na_vertical = |sala| Retangulo { x: 0, ..sala };
    let perto_num_eixo = perto_demais(so_na_horizontal(a), so_na_horizontal(b), margem)
        || perto_demais(so_na_vertical(a), so_na_vertical(b), margem);
    let em_cruz = (a.largura - b.largura) * (a.altura - b.altura) < 0 && com_margem(0);
    valores_iguais(obtido, com_margem(margem), "se_encostam")
        .lembrete_se(
            !obtido && em_cruz,
            "as salas podem se cruzar sem que uma tenha um canto dentro da outra.",
        )
        .engano(!obtido && !com_margem(0) && !muda_com_a_margem, "a margem não entrou na conta.")
        .engano(
            obtido == com_margem(margem + 1) || obtido == com_margem(margem - 1),
            "a conta está errada por uma casa. `a.x + a.largura` já é a primeira coluna fora de \
             a, e exatamente `margem` casas de rocha bastam para separar as salas.",
        )
        .lembrete_se(
            obtido && perto_num_eixo,
            "rocha bastante de um só dos quatro lados já separa as salas.",
        )
}

fn cava_um_l(&Pontas { de, ate }: &Pontas) -> Conferencia {
    let mut mapa = rocha(PEQUENO);
    resposta::cavar_corredor(&mut mapa, de, ate);
    let esperado = l_mais_parecido(&mapa, de, ate);
    let (cavadas, certas) = (mapa.passaveis().count(), esperado.passaveis().count());
    desenhos_iguais(&mapa, esperado, "o corredor (o outro cotovelo também vale)")
        .engano(
            cavadas < certas && (ate.x < de.x || ate.y < de.y),
            "uma faixa só conta para cima: `5..=2` é vazia. Vá do menor número ao maior.",
        )
        .lembrete_se(
            cavadas < certas,
            "`..` deixa o último número de fora. Para incluí-lo, use `..=`.",
        )
        .lembrete_se(
            de.x != ate.x && de.y != ate.y,
            "os dois trechos têm de se encontrar no cotovelo. Se um fica na linha de `de`, o \
             outro fica na coluna de `ate`.",
        )
}

/// A sala vai de cima a baixo, e assim os dois cotovelos a atravessam.
fn atravessa_uma_sala() {
    let (de, ate, sala) = (Pos::new(1, 1), Pos::new(7, 5), Retangulo::new(3, 1, 3, 5));
    let antes = com_chao(PEQUENO, &[sala]);
    no_cenario(format!("de {de} até {ate}, num mapa que já tem uma sala:\n{antes}"), || {
        let mut mapa = antes.clone();
        resposta::cavar_corredor(&mut mapa, de, ate);
        let mut esperado = l_mais_parecido(&mapa, de, ate);
        sala.posicoes().for_each(|pos| esperado.definir_tile(pos, Tile::Chao));
        desenhos_iguais(&mapa, esperado, "o corredor (o outro cotovelo também vale)")
            .lembrete("o corredor atravessa o que já foi cavado, sem parar e sem tapar nada.")
    });
}

fn espalha_bem(&Sorteio { tamanho, semente }: &Sorteio) -> Conferencia {
    let salas = resposta::espalhar_salas(tamanho, &mut Sorte::new(semente));
    let (mapa, miolo) = (com_chao(tamanho, &salas), tamanho.area().com_margem(-1));
    for (indice, &sala) in salas.iter().enumerate() {
        let medidas = [sala.largura, sala.altura].iter().all(|lado| (5..=12).contains(lado));
        exigir(medidas, format_args!("os lados vão de 5 a 12, e veio {sala:?}"))
            .lembrete("sorte.entre inclui os dois números que recebe.")?;
        exigir(miolo.intersecao(sala) == sala, format_args!("{sala:?} invade a borda:\n{mapa}"))
            .lembrete(
                "x e y começam em 1. Para achar o maior x, desconte a largura da sala e mais 1 \
                 da largura do mapa; para y, faça o mesmo com as alturas.",
            )?;
        for &outra in &salas[..indice] {
            let queixa = format!("{sala:?} se encosta em\n{outra:?}");
            exigir(!perto_demais(sala, outra, 2), format_args!("{queixa}:\n{mapa}")).lembrete(
                "compare a sala nova com todas as que já foram guardadas, com margem 2.",
            )?;
        }
    }
    let (quantas, minimo) = (salas.len(), tamanho.area().casas() / 400);
    exigir(
        quantas >= minimo,
        format_args!("esperava {minimo} salas ou mais, e há {quantas}:\n{mapa}"),
    )
    .lembrete("uma sala recusada não é motivo para parar: faça as 200 tentativas.")
}

/// São centenas de salas: o que pode sair num sorteio acaba saindo.
fn varia_as_salas() -> Conferencia {
    let espalhar =
        |semente| resposta::espalhar_salas(Tamanho::new(70, 30), &mut Sorte::new(semente));
    let andares = Vec::from_iter((1..=60).map(espalhar));
    let salas = andares.concat();
    let larguras = BTreeSet::from_iter(salas.iter().map(|sala| sala.largura));
    let alturas = BTreeSet::from_iter(salas.iter().map(|sala| sala.altura));
    for (nome, lados) in [("larguras", larguras), ("alturas", alturas)] {
        let queixa = format!("deviam sair todas as {nome} de 5 a 12, e saíram {lados:?}");
        exigir(lados.into_iter().eq(5..=12), queixa)
            .lembrete("a cada tentativa, sorteie os dois lados com sorte.entre(5, 12).")?;
    }
    exigir(salas.iter().any(|sala| sala.largura != sala.altura), "toda sala é quadrada")
        .lembrete("a largura e a altura têm cada uma o seu sorteio.")?;

    for (x, y) in [(0, 0), (35, 0), (0, 15), (35, 15)] {
        let quarto = Retangulo::new(x, y, 35, 15);
        let queixa = format!(
            "nenhuma sala chega ao quarto do mapa que vai de {x},{y} a {},{}",
            x + 34,
            y + 14
        );
        exigir(salas.iter().any(|&sala| perto_demais(sala, quarto, 0)), queixa)
            .lembrete("sorteie o x pela largura do mapa, e o y, pela altura.")?;
    }

    let tem_vizinhas = |salas: &Vec<Retangulo>| {
        salas.iter().any(|&a| salas.iter().any(|&b| a != b && perto_demais(a, b, 3)))
    };
    exigir(andares.iter().any(tem_vizinhas), "há sempre 3 casas de rocha ou mais entre as salas")
        .lembrete("a margem é 2: duas casas de rocha já bastam entre duas salas.")
}

fn segue_a_semente<T: PartialEq>(gerar: fn(Tamanho, &mut Sorte) -> T) {
    let com = |semente| gerar(Tamanho::new(60, 30), &mut Sorte::new(semente));
    assert!(com(1) == com(1), "a mesma semente deu dois resultados: sorteie só com `sorte`");
    assert!(com(1) != com(2), "duas sementes deram o mesmo resultado: use a `sorte` recebida");
}

fn liga_tudo(&Sorteio { tamanho, semente }: &Sorteio) -> Conferencia {
    let planta = resposta::gerar_andar(tamanho, &mut Sorte::new(semente));
    let (mapa, miolo) = (&planta.mapa, tamanho.area().com_margem(-1));
    valores_iguais(mapa.area().tamanho(), tamanho, "o tamanho do mapa")?;
    let fechado = mapa.passaveis().all(|pos| miolo.contem(pos));
    exigir(fechado, format_args!("a borda tem um buraco:\n{planta}"))
        .engano(
            miolo.posicoes().all(|pos| mapa.eh_passavel(pos)),
            "o mapa deve começar todo de Tile::Parede.",
        )
        .lembrete("nem as salas nem os corredores chegam à borda. Os passos 1, 3 e 4 já passam?")?;
    let no_chao = mapa.tile_em(planta.inicio) == Tile::Chao;
    exigir(no_chao, format_args!("o herói (@) não começa sobre Tile::Chao:\n{planta}"))?;

    let campo = CampoDistancias::new(mapa, planta.inicio);
    let isolada = |pos| mapa.eh_passavel(pos) && campo.distancia(pos).is_none();
    let Some(primeira) = mapa.passaveis().find(|&pos| isolada(pos)) else { return Ok(()) };
    let desenho = mapa.area().desenho(|pos| match pos {
        _ if pos == planta.inicio => '@',
        _ if isolada(pos) => '!',
        _ => mapa.tile_em(pos).glifo(),
    });
    exigir(false, format!("o herói não chega a {primeira}, nem às outras casas com !:\n{desenho}"))
        .lembrete("um corredor liga cada sala à seguinte, da primeira à última.")
}

fn tem_comeco_e_fim(&Sorteio { tamanho, semente }: &Sorteio) -> Conferencia {
    let planta = resposta::gerar_andar(tamanho, &mut Sorte::new(semente));
    let Planta { mapa, salas, inicio, .. } = &planta;
    let regra = |vale, queixa: &str| exigir(vale, format_args!("{queixa}:\n{planta}"));
    regra(salas.len() >= 2, "planta.salas deve ter ao menos duas salas").engano(
        salas.is_empty(),
        "a lista planta.salas nasce vazia: acrescente cada sala a ela.",
    )?;
    let cavada = |sala: &Sala| sala.area().posicoes().all(|pos| mapa.eh_passavel(pos));
    regra(salas.iter().all(cavada), "há em planta.salas uma sala que não foi cavada")?;

    let escadas: Vec<Pos> =
        mapa.passaveis().filter(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce).collect();
    regra(escadas.len() == 1, &format!("esperava uma escada (>), e há {}", escadas.len()))
        .lembrete_se(
            escadas.is_empty(),
            "o que se cava por cima da escada a apaga. Por isso ela é posta por último.",
        )?;
    let sala_de = |pos| salas.iter().position(|sala| sala.area().contem(pos));
    let (do_heroi, da_escada) = (sala_de(*inicio), sala_de(escadas[0]));
    regra(do_heroi.is_some(), "o herói (@) deve começar dentro de uma sala")?;
    regra(da_escada.is_some() && da_escada != do_heroi, "a escada (>) deve ficar em outra sala")
}
