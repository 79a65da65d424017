//! Os itens.

use cap12_mapa::Cor;
use cap19_campo_visao::Lanterna;

use crate::regras::Efeito::*;
use crate::regras::Genero::{Feminino, Masculino};
use crate::regras::Manejo::*;
use crate::regras::{TipoDeItem, Uso};

// Os nomes que outras partes do catálogo citam.
pub const POCAO: &str = "poção de vida";
pub const ELIXIR: &str = "elixir";
pub const FACA: &str = "faca de arremesso";
pub const FOGO: &str = "pergaminho de fogo";
pub const CONFUSAO: &str = "pergaminho de confusão";
pub const FUGA: &str = "pergaminho de fuga";
pub const SONO: &str = "pó do sono";
pub const ADAGA: &str = "adaga";
pub const LANCA: &str = "lança";
pub const MACHADO_DE_GUERRA: &str = "machado de guerra";
pub const COURO: &str = "armadura de couro";
pub const COTA: &str = "cota de malha";
pub const CHAVE: &str = "chave do cofre";

// Os modelos, que os itens completam com `..`. O que cada campo quer dizer está em `TipoDeItem`.
const MASCULINO: TipoDeItem = TipoDeItem::COMUM;
const FEMININO: TipoDeItem = TipoDeItem { genero: Feminino, ..MASCULINO };
const PERGAMINHO: TipoDeItem = TipoDeItem { verbo: "lê", ..MASCULINO };
const ARMA_SIMPLES: TipoDeItem = TipoDeItem { no_chao: 4, na_loja: 55, ate: 3, ..FEMININO };
const ARMA_FINA: TipoDeItem = TipoDeItem { no_chao: 1, na_loja: 50, desde: 4, ..FEMININO };

pub const ITENS: &[TipoDeItem] = &[
    // As curas são poucas, para que os últimos andares peçam os pergaminhos, o chão e o escuro.
    TipoDeItem {
        nome: POCAO,
        efeito: Cura(20),
        preco: 25,
        no_chao: 5,
        na_loja: 100,
        ate: 3,
        ..FEMININO
    },
    TipoDeItem {
        nome: ELIXIR,
        efeito: Cura(60),
        preco: 70,
        no_chao: 1,
        na_loja: 15,
        desde: 3,
        ..MASCULINO
    },
    TipoDeItem { nome: FACA, efeito: Disparo(14), preco: 16, no_chao: 14, ..FEMININO },
    TipoDeItem {
        nome: FOGO,
        efeito: Disparo(45),
        preco: 60,
        no_chao: 6,
        na_loja: 100,
        desde: 2,
        ..PERGAMINHO
    },
    TipoDeItem { nome: CONFUSAO, efeito: Confusao, no_chao: 4, na_loja: 60, ..PERGAMINHO },
    TipoDeItem { nome: FUGA, efeito: Teleporte, preco: 40, no_chao: 4, na_loja: 30, ..PERGAMINHO },
    TipoDeItem {
        nome: SONO,
        explicacao: "adormece um alvo",
        uso: Some(Uso::DeLonge(|rodada, alvo| rodada.adormecer(alvo))),
        no_chao: 4,
        na_loja: 40,
        ..MASCULINO
    },
    TipoDeItem { nome: ADAGA, efeito: Arma(2), manejo: Punhalada, preco: 35, ..ARMA_SIMPLES },
    TipoDeItem { nome: LANCA, efeito: Arma(1), manejo: Alcance, preco: 60, ..ARMA_SIMPLES },
    TipoDeItem { nome: "foice", efeito: Arma(2), manejo: Varredura, preco: 55, ..ARMA_SIMPLES },
    TipoDeItem { nome: "espada de aço", efeito: Arma(3), preco: 75, no_chao: 2, ..ARMA_SIMPLES },
    TipoDeItem {
        nome: "adaga élfica",
        efeito: Arma(6),
        manejo: Punhalada,
        preco: 140,
        ..ARMA_FINA
    },
    TipoDeItem { nome: "alabarda", efeito: Arma(2), manejo: Alcance, preco: 170, ..ARMA_FINA },
    TipoDeItem {
        nome: MACHADO_DE_GUERRA,
        genero: Masculino,
        efeito: Arma(5),
        manejo: Varredura,
        preco: 150,
        ..ARMA_FINA
    },
    TipoDeItem { nome: "espada de mithril", efeito: Arma(7), preco: 200, ..ARMA_FINA },
    TipoDeItem {
        nome: COURO,
        efeito: Armadura(2),
        preco: 50,
        no_chao: 3,
        na_loja: 80,
        ate: 3,
        ..FEMININO
    },
    TipoDeItem {
        nome: COTA,
        efeito: Armadura(4),
        preco: 140,
        no_chao: 1,
        na_loja: 70,
        desde: 3,
        ..FEMININO
    },
    TipoDeItem {
        nome: "lâmpada mágica",
        efeito: Luz(Lanterna::LampadaMagica),
        preco: 40,
        no_chao: 2,
        na_loja: 100,
        ..FEMININO
    },
    TipoDeItem {
        nome: CHAVE,
        efeito: Nenhum,
        explicacao: "abre um cofre (╬)",
        aparencia: Some(('¬', Cor::Amarelo)),
        preco: 10,
        no_chao: 0,
        na_loja: 0,
        ..FEMININO
    },
];
