//! Salas e corredores.

use crate::{MapaMasmorra, Pos, Retangulo, Sala, Sorte, Tile};

pub(super) const LADO_MINIMO: i32 = 5;
const LADO_MAXIMO: i32 = 12;
/// A rocha que fica, no mínimo, entre duas salas.
const MARGEM: i32 = 2;
const CASAS_POR_TENTATIVA: usize = 8;
/// Uma sala procura suas vizinhas só entre estas últimas, para o custo crescer com o mapa, e não
/// com o quadrado dele.
const CANDIDATAS: usize = 400;
const CHANCE_DE_ATALHO: i32 = 35;

/// O que o gerador acaba de fazer. É disso que o `--passos` faz o seu filme.
#[derive(Clone, Copy)]
pub(crate) enum Obra {
    Cavou(Sala),
    Recusou(Sala),
    /// O corredor entre dois centros, e se ele é um atalho.
    Ligou(Pos, Pos, bool),
}

/// Recebe cada [`Obra`], e o mapa como ficou depois dela.
pub(crate) type Narrador<'a> = &'a mut dyn FnMut(Obra, &MapaMasmorra);

pub(super) fn cavar(mapa: &mut MapaMasmorra, sorte: &mut Sorte, narrar: Narrador) -> Vec<Sala> {
    let mut salas = espalhar_salas(mapa, sorte, narrar);
    salas.sort_by_key(|sala| sala.centro());

    // Ligar cada sala a uma anterior forma uma árvore: tudo se alcança. Os atalhos fecham voltas,
    // por onde se pode fugir.
    for (indice, sala) in salas.iter().enumerate() {
        let mut anteriores = salas[indice.saturating_sub(CANDIDATAS)..indice].to_vec();
        anteriores.sort_by_key(|outra| outra.centro().distancia(sala.centro()));
        let ligacoes = if sorte.chance(CHANCE_DE_ATALHO) { 2 } else { 1 };
        for (vez, outra) in anteriores.iter().take(ligacoes).enumerate() {
            cavar_corredor(mapa, sala.centro(), outra.centro(), sorte);
            narrar(Obra::Ligou(sala.centro(), outra.centro(), vez > 0), mapa);
        }
    }
    salas.iter().for_each(|&sala| por_portas(mapa, sala));
    salas
}

/// Sorteia salas e cava as que caem em rocha maciça. A primeira sempre cabe.
fn espalhar_salas(mapa: &mut MapaMasmorra, sorte: &mut Sorte, narrar: Narrador) -> Vec<Sala> {
    // O miolo é o mapa sem a borda, que tem de continuar sendo parede.
    let miolo = mapa.area().com_margem(-1);
    let mut salas = Vec::new();
    for _ in 0..mapa.area().casas() / CASAS_POR_TENTATIVA {
        // O tamanho é sorteado primeiro, para que o lugar já saia onde a sala cabe.
        let largura = sorte.entre(LADO_MINIMO, LADO_MAXIMO.min(miolo.largura));
        let altura = sorte.entre(LADO_MINIMO, LADO_MAXIMO.min(miolo.altura));
        let x = miolo.x + sorte.entre(0, miolo.largura - largura);
        let y = miolo.y + sorte.entre(0, miolo.altura - altura);
        let sala = Sala::new(x, y, largura, altura);
        // Em vez de compará-la com cada uma das outras, basta procurar chão debaixo e em volta dela.
        if sala.area().com_margem(MARGEM).posicoes().any(|pos| mapa.eh_passavel(pos)) {
            narrar(Obra::Recusou(sala), mapa);
        } else {
            sala.escavar(mapa);
            salas.push(sala);
            narrar(Obra::Cavou(sala), mapa);
        }
    }
    salas
}

/// Um L: dois trechos retos que se encontram num dos dois cotovelos possíveis.
fn cavar_corredor(mapa: &mut MapaMasmorra, de: Pos, ate: Pos, sorte: &mut Sorte) {
    let cotovelo = if sorte.chance(50) { Pos::new(ate.x, de.y) } else { Pos::new(de.x, ate.y) };
    for ponta in [de, ate] {
        let x = ponta.x.min(cotovelo.x);
        let y = ponta.y.min(cotovelo.y);
        let vao = ponta - cotovelo;
        for pos in Retangulo::new(x, y, vao.x.abs() + 1, vao.y.abs() + 1).posicoes() {
            mapa.definir_tile(pos, Tile::Chao);
        }
    }
}

/// Há porta onde um corredor fura a parede da sala deixando um batente de cada lado.
fn por_portas(mapa: &mut MapaMasmorra, sala: Sala) {
    let contorno = sala.area().com_margem(1).posicoes().filter(|&pos| !sala.area().contem(pos));
    for pos in contorno {
        let [norte, sul, leste, oeste] = pos.vizinhas().map(|vizinha| mapa.tile_em(vizinha));
        let de_passagem = matches!(
            [norte, sul, leste, oeste],
            [Tile::Chao, Tile::Chao, Tile::Parede, Tile::Parede]
                | [Tile::Parede, Tile::Parede, Tile::Chao, Tile::Chao]
        );
        if de_passagem && mapa.eh_passavel(pos) {
            mapa.definir_tile(pos, Tile::Porta);
        }
    }
}
