//! O que entrou com a água.

use cap12_mapa::Cor;
use cap34_strategy_command::Id;
use jogo_final::motor::{Condicao, Fato, Regra};
use jogo_final::{Especie, Genero, Rodada};

use super::itens::{CILINDRO, DIARIO};

const BICHO: Especie = Especie { ouro: 0, ..Especie::COMUM };

pub const AGUA_VIVA: Especie = Especie {
    letra: 'A',
    nome: "água-viva",
    genero: Genero::Feminino,
    descricao: "O toque envenena. Ferida, pode se dividir.",
    cor: Cor::Magenta,
    hp: 8,
    ataque: 1,
    ..BICHO
};

pub const POLVO: Especie =
    Especie { letra: 'P', nome: "polvo", descricao: "Rouba um cilindro, e some.", ..BICHO };

pub const KRAKEN: Especie = Especie {
    letra: 'K',
    nome: "kraken",
    cor: Cor::Vermelho,
    hp: 75,
    ataque: 8,
    chefe: true,
    espolio: &[(DIARIO.nome, 100)],
    ..BICHO
};

pub const ENVENENADO: Condicao = Condicao {
    nome: "envenenado",
    cor: Cor::Verde,
    explicacao: "perde 1 HP por turno.",
    a_cada_turno: Some(|rodada, quem| rodada.ferir_com(quem, 1, "o veneno")),
    ..Condicao::COMUM
};

fn eh(rodada: &Rodada, id: Id, especie: Especie) -> bool {
    rodada.criatura(id).letra == especie.letra
}

pub const FERROADA: Regra = Regra {
    nome: "ferroada",
    ao_acontecer: Some(|rodada, fato| {
        if let Fato::Dano { autor: Some(autor), alvo, .. } = *fato
            && eh(rodada, autor, AGUA_VIVA)
        {
            rodada.afetar(alvo, ENVENENADO.nome, 3);
        }
    }),
    ..Regra::COMUM
};

pub const DIVISAO: Regra = Regra {
    nome: "divisão",
    ao_acontecer: Some(|rodada, fato| {
        let Fato::Dano { alvo, de_perto: true, .. } = *fato else { return };
        let pos = rodada.criatura(alvo).pos();
        let hp = rodada.criatura(alvo).hp;
        if !eh(rodada, alvo, AGUA_VIVA) || hp <= 0 {
            return;
        }
        let divide = rodada.sorte().chance(30);
        if divide && let Some(filha) = rodada.invocar(AGUA_VIVA.letra, pos) {
            rodada.ficha_mut(filha).hp = hp;
            rodada.dizer("A água-viva se divide!");
        }
    }),
    ..Regra::COMUM
};

pub const FURTO: Regra = Regra {
    nome: "furto",
    ao_acontecer: Some(|rodada, fato| {
        let Fato::Dano { autor: Some(autor), alvo: Id::HEROI, .. } = *fato else { return };
        if eh(rodada, autor, POLVO) && rodada.tirar(CILINDRO.nome) {
            rodada.avisar("O polvo leva um cilindro, e some numa nuvem de tinta!");
            rodada.retirar(autor);
        }
    }),
    ..Regra::COMUM
};
