//! O navio.

use cap12_mapa::{Cor, Tamanho, Tile};
use jogo_final::motor::Terreno;
use jogo_final::{PlanoDeAndar, Recusa};

use super::itens::{CHAVE, DIARIO};
use super::mar::ROMBO;

pub const ESCOTILHA: Terreno = Terreno {
    nome: "escotilha",
    glifo: 'ø',
    cor: Cor::Laranja,
    descricao: "Com a chave, basta andar contra ela.",
    barra_os_pes: true,
    barra_a_vista: true,
    barra_os_tiros: true,
    ao_esbarrar: Some(|rodada, pos| {
        if !rodada.tirar(CHAVE.nome) {
            return Err(Recusa::Outra("Está trancada."));
        }
        rodada.por_tile(pos, Tile::Porta);
        rodada.dizer("A escotilha se abre.");
        Ok(())
    }),
    ..Terreno::COMUM
};

pub const BOTE: Terreno = Terreno {
    nome: "bote",
    glifo: 'Ô',
    cor: Cor::Verde,
    barra_os_pes: true,
    ao_esbarrar: Some(|rodada, _| {
        if rodada.quantos(DIARIO.nome) == 0 {
            return Err(Recusa::Outra("Sem o diário, não."));
        }
        rodada.vencer("Você rema para longe, com o diário a salvo.");
        Ok(())
    }),
    ..Terreno::COMUM
};

const NAVIO: PlanoDeAndar = PlanoDeAndar {
    criaturas: 0,
    tesouros: 0,
    montes_de_ouro: 0,
    loja: false,
    altar: false,
    parede: ('#', Cor::Laranja),
    chao: ('-', Cor::Cinza),
    ..PlanoDeAndar::COMUM
};

const CONVES: PlanoDeAndar = PlanoDeAndar {
    nome: "O Convés",
    chegada: "O casco geme. O imediato (I) quer falar com você.",
    desenho: "\
######################
#..I..#..~~~.#.....o.#
#.@...ø..~~~.+..A...>#
#.C..k#...~~.#.......#
######################",
    ..NAVIO
};

const CAMAROTES: PlanoDeAndar = PlanoDeAndar {
    nome: "Os Camarotes",
    chegada: "As malas boiam.",
    tamanho: Tamanho::new(44, 16),
    criaturas: 5,
    especies: &[('A', 2), ('P', 1)],
    tesouros: 5,
    decorar: |planta, sorte| {
        let casas: Vec<_> = planta.mapa.passaveis().collect();
        if let Some(&pos) = sorte.escolher(&casas) {
            planta.marcas.push((ROMBO.glifo, pos));
        }
    },
    ..NAVIO
};

const PORAO: PlanoDeAndar = PlanoDeAndar {
    nome: "O Porão",
    chegada: "Algo se enrola na carga. Pelo casco aberto, vê-se um bote.",
    desenho: "\
###########################
#@..#.....~~~......#..~~~~#
#...+..#..~%~..#.K.+..~~~Ô#
#.o.#..#...~...#...#...~~~#
#...#....A.........#....~~#
###########################",
    ..NAVIO
};

pub const TODOS: [PlanoDeAndar; 3] = [CONVES, CAMAROTES, PORAO];
