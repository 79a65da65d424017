//! O que se acrescenta a uma planta depois de cavada: manchas de terreno, armadilhas e salas prontas.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::ate_a_mais_proxima;
use cap12_mapa::{Direcao, MapaMasmorra, Planta, Pos, Retangulo, Sorte, Tile};
use cap34_strategy_command::solucoes::armadilha::espalhar_armadilhas;

use crate::regras::catalogo::{Catalogo, PlanoDeAndar};

/// Numa sala pronta, a marca de um monte de moedas e a de um tesouro.
pub const MOEDAS: char = '$';
pub const TESOURO: char = '?';
/// Perto do começo, o chão fica limpo.
const CASAS_DE_SOSSEGO: i32 = 3;
const SALAS_PRONTAS_POR_ANDAR: usize = 2;

pub fn enfeitar(catalogo: &Catalogo, plano: &PlanoDeAndar, planta: &mut Planta, sorte: &mut Sorte) {
    if let Some((glifo, chance)) = plano.armadilhas {
        let casas = match catalogo.algoritmos.armadilhas {
            Some(espalhar) => espalhar(planta, chance, sorte),
            None => {
                espalhar_armadilhas(planta, chance, sorte).iter().map(|uma| uma.pos()).collect()
            }
        };
        // Diante de uma porta, não haveria como contorná-la.
        let contornaveis = Vec::from_iter(casas.into_iter().filter(|&pos| {
            !pos.vizinhas().iter().any(|&uma| planta.mapa.tile_em(uma) == Tile::Porta)
        }));
        planta.marcas.extend(contornaveis.into_iter().map(|pos| (glifo, pos)));
    }
    for &(glifo, quantas, tamanho) in plano.manchas {
        let barra = catalogo.terrenos.iter().any(|um| um.glifo == glifo && um.barra_os_pes);
        (0..quantas).for_each(|_| {
            if barra {
                fincar(planta, glifo, sorte)
            } else {
                manchar(planta, glifo, tamanho, sorte)
            }
        });
    }

    let marcas = || catalogo.marcas().into_iter().chain([MOEDAS, TESOURO]).collect();
    let mut salas = Vec::from_iter(
        plano
            .salas_prontas
            .iter()
            .filter_map(|sala| Planta::com_marcas(sala.trim(), marcas()).ok()),
    );
    salas.retain(|sala| sala.criaturas.iter().all(|&(letra, _)| catalogo.tem_especie(letra)));
    sorte.embaralhar(&mut salas);
    let mut ocupadas = Vec::new();
    for sala in salas.iter().take(SALAS_PRONTAS_POR_ANDAR) {
        let de_fora = sorte.escolher(&casas_limpas(planta)).copied();
        if encaixar(planta, sala, &mut ocupadas, sorte).is_none() {
            continue;
        }
        for terreno in catalogo.terrenos {
            let esta_na_sala = sala.marcas.iter().any(|&(glifo, _)| glifo == terreno.glifo);
            if let Some(chave) = terreno.chave
                && esta_na_sala
            {
                planta.marcas.push((chave, de_fora.unwrap_or(planta.inicio)));
            }
        }
    }
}

fn esta_limpa(planta: &Planta, pos: Pos) -> bool {
    planta.mapa.tile_em(pos) == Tile::Chao
        && pos.distancia(planta.inicio) > CASAS_DE_SOSSEGO
        && planta.marcas.iter().chain(&planta.criaturas).all(|&(_, outra)| outra != pos)
}

fn casas_limpas(planta: &Planta) -> Vec<Pos> {
    // Com as ocupadas já viradas em parede, não é preciso procurar cada casa entre elas.
    let mut mapa = planta.mapa.clone();
    for &(_, pos) in planta.marcas.iter().chain(&planta.criaturas) {
        mapa.definir_tile(pos, Tile::Parede);
    }
    let longe = |pos: Pos| pos.distancia(planta.inicio) > CASAS_DE_SOSSEGO;
    mapa.area().posicoes().filter(|&pos| mapa.tile_em(pos) == Tile::Chao && longe(pos)).collect()
}

/// Um passeio ao acaso, que marca por onde passa.
fn manchar(planta: &mut Planta, glifo: char, passos: usize, sorte: &mut Sorte) {
    let Some(mut pos) = sorte.escolher(&casas_limpas(planta)).copied() else { return };
    for _ in 0..passos {
        if esta_limpa(planta, pos) {
            planta.marcas.push((glifo, pos));
        }
        let vizinha = pos.vizinhas()[sorte.entre(0, 3) as usize];
        if planta.mapa.tile_em(vizinha) == Tile::Chao {
            pos = vizinha;
        }
    }
}

/// O que barra os pés fica à beira da mancha anterior, e só onde se pode dar a volta nele.
fn fincar(planta: &mut Planta, glifo: char, sorte: &mut Sorte) {
    let Some(&(mancha, _)) = planta.marcas.iter().rfind(|marca| marca.0 != glifo) else { return };
    let da_mancha = planta.marcas.iter().filter(|marca| marca.0 == mancha);
    let beira = BTreeSet::from_iter(da_mancha.flat_map(|marca| marca.1.vizinhas()));
    let mut casas = casas_limpas(planta);
    casas.retain(|&pos| {
        let livre = |casa| {
            planta.mapa.tile_em(casa) == Tile::Chao && !planta.marcas.contains(&(glifo, casa))
        };
        beira.contains(&pos) && Retangulo::ao_redor(pos, 1).posicoes().all(livre)
    });
    planta.marcas.extend(sorte.escolher(&casas).map(|&pos| (glifo, pos)));
}

/// Põe a sala num lugar que era só rocha, e cava um túnel da entrada dela até o chão mais próximo.
/// Se não há tanta rocha, o mapa cresce para baixo.
fn encaixar(
    planta: &mut Planta,
    sala: &Planta,
    ocupadas: &mut Vec<Retangulo>,
    sorte: &mut Sorte,
) -> Option<()> {
    let Retangulo { largura, altura, .. } = sala.mapa.area();
    let cantos = |mapa: &MapaMasmorra, ocupadas: &[Retangulo]| {
        let eh_rocha = |pos| {
            mapa.area().contem(pos)
                && mapa.tile_em(pos) == Tile::Parede
                && !ocupadas.iter().any(|uma| uma.contem(pos))
        };
        // Por cima da sala ficam duas linhas: a boca do túnel, e a parede dele.
        Vec::from_iter(mapa.area().posicoes().filter(|canto| {
            Retangulo::new(canto.x, canto.y - 2, largura, altura + 2).posicoes().all(eh_rocha)
        }))
    };
    let mut lugares = cantos(&planta.mapa, ocupadas);
    if lugares.is_empty() {
        let antiga = planta.mapa.area();
        let mut maior = MapaMasmorra::new(antiga.largura, antiga.altura + altura + 2, Tile::Parede);
        antiga.posicoes().for_each(|pos| maior.definir_tile(pos, planta.mapa.tile_em(pos)));
        planta.mapa = maior;
        lugares = cantos(&planta.mapa, ocupadas);
    }
    let &canto = sorte.escolher(&lugares)?;
    ocupadas.push(Retangulo::new(canto.x, canto.y, largura, altura));

    let area = planta.mapa.area();
    let entrada = sala.mapa.passaveis().next()?;
    let boca = (canto + entrada).vizinha(Direcao::Norte);
    let cavavel = |pos| {
        area.com_margem(-1).contem(pos)
            && !ocupadas.iter().any(|uma| uma.contem(pos))
            && planta.mapa.tile_em(pos) != Tile::ParedeTransparente
    };
    let sem_rocha = MapaMasmorra::new(area.largura, area.altura, Tile::Chao);
    let tunel = ate_a_mais_proxima(&sem_rocha, boca, cavavel, |pos| planta.mapa.eh_passavel(pos))?;
    for pos in tunel.into_iter().rev().skip(1).chain([boca]) {
        planta.mapa.definir_tile(pos, Tile::Chao);
    }
    sala.mapa
        .area()
        .posicoes()
        .for_each(|pos| planta.mapa.definir_tile(canto + pos, sala.mapa.tile_em(pos)));
    planta.criaturas.extend(sala.criaturas.iter().map(|&(letra, pos)| (letra, canto + pos)));
    planta.marcas.extend(sala.marcas.iter().map(|&(glifo, pos)| (glifo, canto + pos)));
    // Numa casa marcada nada é sorteado: a sala fica como foi desenhada.
    planta.marcas.extend(sala.mapa.passaveis().map(|pos| ('.', canto + pos)));
    Some(())
}
