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
/// Por cima de uma sala pronta ficam duas linhas: a boca do túnel, e a parede dele.
const LINHAS_DO_TUNEL: i32 = 2;

pub fn enfeitar(catalogo: &Catalogo, plano: &PlanoDeAndar, planta: &mut Planta, sorte: &mut Sorte) {
    por_as_armadilhas(catalogo, plano, planta, sorte);
    por_as_manchas(catalogo, plano, planta, sorte);
    por_as_salas_prontas(catalogo, plano, planta, sorte);
}

fn por_as_armadilhas(
    catalogo: &Catalogo,
    plano: &PlanoDeAndar,
    planta: &mut Planta,
    sorte: &mut Sorte,
) {
    let Some((glifo, chance)) = plano.armadilhas else { return };
    let casas = match catalogo.algoritmos.armadilhas {
        Some(espalhar) => espalhar(planta, chance, sorte),
        None => espalhar_armadilhas(planta, chance, sorte).iter().map(|uma| uma.pos()).collect(),
    };
    for pos in casas {
        // Diante de uma porta, o herói não teria como contornar a armadilha.
        let diante_de_porta =
            pos.vizinhas().iter().any(|&vizinha| planta.mapa.tile_em(vizinha) == Tile::Porta);
        if !diante_de_porta {
            planta.marcas.push((glifo, pos));
        }
    }
}

fn por_as_manchas(
    catalogo: &Catalogo,
    plano: &PlanoDeAndar,
    planta: &mut Planta,
    sorte: &mut Sorte,
) {
    for &(glifo, quantas, tamanho) in plano.manchas {
        let barra = catalogo.terrenos.iter().any(|um| um.glifo == glifo && um.barra_os_pes);
        for _ in 0..quantas {
            if barra {
                por_um_obstaculo(planta, glifo, sorte);
            } else {
                manchar(planta, glifo, tamanho, sorte);
            }
        }
    }
}

/// As salas prontas do plano. Fica de fora a que tem um glifo ou uma letra que o catálogo não conhece.
fn ler_as_salas_prontas(catalogo: &Catalogo, plano: &PlanoDeAndar) -> Vec<Planta> {
    let mut salas = Vec::new();
    for desenho in plano.salas_prontas {
        let mut marcas = catalogo.marcas();
        marcas.extend([MOEDAS, TESOURO]);
        let Ok(sala) = Planta::com_marcas(desenho.trim(), marcas) else { continue };
        if sala.criaturas.iter().all(|&(letra, _)| catalogo.tem_especie(letra)) {
            salas.push(sala);
        }
    }
    salas
}

fn por_as_salas_prontas(
    catalogo: &Catalogo,
    plano: &PlanoDeAndar,
    planta: &mut Planta,
    sorte: &mut Sorte,
) {
    let mut salas = ler_as_salas_prontas(catalogo, plano);
    sorte.embaralhar(&mut salas);
    let mut ocupadas = Vec::new();
    for sala in salas.iter().take(SALAS_PRONTAS_POR_ANDAR) {
        // A casa da chave é sorteada antes de a sala existir, para a chave não ficar trancada nela.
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
    // Numa cópia do mapa, as casas ocupadas viram parede. Assim basta olhar o tile de cada casa.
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

/// Põe um terreno que barra os pés. Ele fica à beira da mancha anterior, e com chão livre em volta,
/// para não fechar nenhum caminho.
fn por_um_obstaculo(planta: &mut Planta, glifo: char, sorte: &mut Sorte) {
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
    if let Some(&pos) = sorte.escolher(&casas) {
        planta.marcas.push((glifo, pos));
    }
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
    let mut cantos = cantos_na_rocha(&planta.mapa, sala, ocupadas);
    if cantos.is_empty() {
        crescer_para_baixo(&mut planta.mapa, altura + LINHAS_DO_TUNEL);
        cantos = cantos_na_rocha(&planta.mapa, sala, ocupadas);
    }
    let &canto = sorte.escolher(&cantos)?;
    ocupadas.push(Retangulo::new(canto.x, canto.y, largura, altura));

    let entrada = sala.mapa.passaveis().next()?;
    let boca = (canto + entrada).vizinha(Direcao::Norte);
    cavar_o_tunel(planta, boca, ocupadas)?;
    copiar_a_sala(planta, sala, canto);
    Some(())
}

/// As casas em que o canto da sala pode ficar, para que ela e a boca do túnel só ocupem rocha.
fn cantos_na_rocha(mapa: &MapaMasmorra, sala: &Planta, ocupadas: &[Retangulo]) -> Vec<Pos> {
    let Retangulo { largura, altura, .. } = sala.mapa.area();
    let eh_rocha = |pos| {
        mapa.area().contem(pos)
            && mapa.tile_em(pos) == Tile::Parede
            && !ocupadas.iter().any(|uma| uma.contem(pos))
    };
    let mut cantos = Vec::new();
    for canto in mapa.area().posicoes() {
        let topo = canto.y - LINHAS_DO_TUNEL;
        let espaco = Retangulo::new(canto.x, topo, largura, altura + LINHAS_DO_TUNEL);
        if espaco.posicoes().all(eh_rocha) {
            cantos.push(canto);
        }
    }
    cantos
}

fn crescer_para_baixo(mapa: &mut MapaMasmorra, linhas: i32) {
    let area = mapa.area();
    let mut maior = MapaMasmorra::new(area.largura, area.altura + linhas, Tile::Parede);
    for pos in area.posicoes() {
        maior.definir_tile(pos, mapa.tile_em(pos));
    }
    *mapa = maior;
}

/// Cava da `boca` até o chão mais próximo. Devolve `None` se não há por onde cavar.
fn cavar_o_tunel(planta: &mut Planta, boca: Pos, ocupadas: &[Retangulo]) -> Option<()> {
    let area = planta.mapa.area();
    let cavavel = |pos| {
        area.com_margem(-1).contem(pos)
            && !ocupadas.iter().any(|uma| uma.contem(pos))
            && planta.mapa.tile_em(pos) != Tile::ParedeTransparente
    };
    let sem_rocha = MapaMasmorra::new(area.largura, area.altura, Tile::Chao);
    let mut tunel =
        ate_a_mais_proxima(&sem_rocha, boca, cavavel, |pos| planta.mapa.eh_passavel(pos))?;
    // Na última casa do caminho já se pisa, e ela pode ser uma porta ou a escada.
    tunel.pop();
    tunel.push(boca);
    for pos in tunel {
        planta.mapa.definir_tile(pos, Tile::Chao);
    }
    Some(())
}

fn copiar_a_sala(planta: &mut Planta, sala: &Planta, canto: Pos) {
    for pos in sala.mapa.area().posicoes() {
        planta.mapa.definir_tile(canto + pos, sala.mapa.tile_em(pos));
    }
    planta.criaturas.extend(sala.criaturas.iter().map(|&(letra, pos)| (letra, canto + pos)));
    planta.marcas.extend(sala.marcas.iter().map(|&(glifo, pos)| (glifo, canto + pos)));
    // Numa casa marcada nada é sorteado: a sala fica como foi desenhada.
    planta.marcas.extend(sala.mapa.passaveis().map(|pos| ('.', canto + pos)));
}
