//! O que há no chão. São poucas regras, e cada uma encontra as outras:
//!
//! ```text
//! braseiro ──► fogo ──► mato e teias ──► mais fogo ──► fumaça
//!               ╰──► quem queima ◄── a água apaga, e faz barulho
//! ```

use cap12_mapa::{Cor, Pos, Retangulo, Tile};
use cap34_strategy_command::Id;

use super::condicoes::{PRESO, QUEIMANDO, eh_aranha};
use super::itens::CHAVE;
use crate::regras::{Recusa, Rodada, Terreno};

pub const TERRENOS: &[Terreno] = &[MATO, TEIA, AGUA, ARMADILHA, BRASEIRO, FOGO, FUMACA, COFRE];

const TURNOS_DE_FOGO: u64 = 3;
const TURNOS_DE_FUMACA: u64 = 5;

pub const MATO: Terreno = Terreno {
    nome: "mato",
    glifo: '"',
    cor: Cor::Verde,
    descricao: "Faz sombra, e pega fogo.",
    barra_a_vista: true,
    ..Terreno::COMUM
};

pub const TEIA: Terreno = Terreno {
    nome: "teia",
    glifo: '§',
    descricao: "Prende por 2 turnos, e se rompe. Pega fogo.",
    custo: 3,
    ao_entrar: Some(|rodada, quem, pos| {
        if !eh_aranha(rodada.criatura(quem)) {
            rodada.afetar(quem, PRESO.nome, 2);
            rodada.tirar_terreno(pos);
        }
    }),
    ..Terreno::COMUM
};

pub const AGUA: Terreno = Terreno {
    nome: "água",
    glifo: '~',
    cor: Cor::Azul,
    descricao: "Apaga quem queima. Pisar nela acorda quem está a 6 passos.",
    custo: 3,
    ao_entrar: Some(|rodada, quem, _| {
        rodada.livrar(quem, QUEIMANDO.nome);
        if quem == Id::HEROI {
            rodada.fazer_barulho(6);
        }
    }),
    ..Terreno::COMUM
};

/// As criaturas não desviam de uma armadilha, porque o custo dela é o do chão comum.
pub const ARMADILHA: Terreno = Terreno {
    nome: "armadilha",
    glifo: '^',
    cor: Cor::Vermelho,
    descricao: "Tira 5 HP seus, com estrondo. Uma criatura perde muito mais.",
    perigoso: true,
    ao_entrar: Some(|rodada, quem, pos| {
        if quem == Id::HEROI {
            rodada.ferir_com(quem, 5, "a armadilha");
            rodada.fazer_barulho(8);
        } else if rodada.esta_a_vista(quem) {
            // Ela quebra, para que uma só não dê conta de um andar inteiro.
            rodada.ferir_com(quem, 10 + 5 * rodada.andar() as i32, "a armadilha");
            rodada.tirar_terreno(pos);
        }
    }),
    ..Terreno::COMUM
};

pub const BRASEIRO: Terreno = Terreno {
    nome: "braseiro",
    glifo: 'Ω',
    cor: Cor::Laranja,
    descricao: "Ande contra ele: as brasas queimam as 3 casas à frente.",
    barra_os_pes: true,
    ao_esbarrar: Some(|rodada, pos| {
        let rumo = pos - rodada.heroi().pos();
        rodada.dizer("Você derruba o braseiro.");
        rodada.por_terreno(pos, FOGO.nome);
        for casa in [pos + rumo, pos + rumo + rumo] {
            if !atear(rodada, casa) {
                break;
            }
        }
        Ok(())
    }),
    ..Terreno::COMUM
};

pub const FOGO: Terreno = Terreno {
    nome: "fogo",
    glifo: 'Ψ',
    cor: Cor::Vermelho,
    descricao: "Queima, acorda, e anda uma casa por turno pelo mato e pelas teias.",
    custo: 12,
    perigoso: true,
    ao_entrar: Some(|rodada, quem, _| rodada.afetar(quem, QUEIMANDO.nome, 3)),
    a_cada_turno: Some(arder),
    ..Terreno::COMUM
};

const FUMACA: Terreno = Terreno {
    nome: "fumaça",
    glifo: '°',
    cor: Cor::Cinza,
    descricao: "Faz sombra por uns turnos.",
    barra_a_vista: true,
    a_cada_turno: Some(|rodada, pos| {
        if rodada.idade_do_terreno(pos) >= TURNOS_DE_FUMACA {
            rodada.tirar_terreno(pos);
        }
    }),
    ..Terreno::COMUM
};

pub const COFRE: Terreno = Terreno {
    nome: "cofre",
    glifo: '╬',
    chave: Some('¬'),
    cor: Cor::Amarelo,
    descricao: "A chave (¬) está neste andar.",
    barra_os_pes: true,
    barra_os_tiros: true,
    ao_esbarrar: Some(|rodada, pos| {
        if !rodada.tirar(CHAVE) {
            return Err(Recusa::Outra(
                "A grade do cofre está trancada. A chave (¬) está neste andar.",
            ));
        }
        rodada.dizer("A grade do cofre se abre.");
        rodada.por_tile(pos, Tile::Porta);
        Ok(())
    }),
    ..Terreno::COMUM
};

fn eh_inflamavel(rodada: &Rodada, pos: Pos) -> bool {
    rodada.terreno_em(pos).is_some_and(|nome| nome == MATO.nome || nome == TEIA.nome)
}

/// Põe fogo no chão nu ou no que queima, e diz se pegou.
pub fn atear(rodada: &mut Rodada, pos: Pos) -> bool {
    let nu = rodada.terreno_em(pos).is_none() && rodada.mapa().tile_em(pos) == Tile::Chao;
    if !nu && !eh_inflamavel(rodada, pos) {
        return false;
    }
    rodada.por_terreno(pos, FOGO.nome)
}

/// Quem está numa casa em que o fogo acaba de chegar tem um turno para sair dela.
fn arder(rodada: &mut Rodada, pos: Pos) {
    if let Some(quem) = rodada.quem_esta_em(pos) {
        rodada.afetar(quem, QUEIMANDO.nome, 3);
    }
    for casa in Retangulo::ao_redor(pos, 2).posicoes() {
        if let Some(id) = rodada.quem_esta_em(casa) {
            rodada.alertar(id);
        }
    }
    for vizinha in pos.vizinhas() {
        if eh_inflamavel(rodada, vizinha)
            && atear(rodada, vizinha)
            && vizinha.distancia(rodada.heroi().pos()) <= 1
        {
            rodada.avisar("O fogo chega até você!");
        }
    }
    if rodada.idade_do_terreno(pos) >= TURNOS_DE_FOGO {
        rodada.por_terreno(pos, FUMACA.nome);
    }
}
