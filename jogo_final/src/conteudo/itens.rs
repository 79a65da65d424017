//! Os itens.

use cap19_campo_visao::Lanterna;

use crate::regras::Efeito::*;
use crate::regras::Genero::*;
use crate::regras::Item;
use crate::regras::Raridade::{self, *};

pub const POCAO: Item = Item::new("poção de vida", Feminino, Cura(20), 25);
pub const ELIXIR: Item = Item::new("elixir", Masculino, Cura(60), 70);
pub const FACA: Item = Item::new("faca de arremesso", Feminino, Disparo(14), 16);
pub const FOGO: Item = Item::new("pergaminho de fogo", Masculino, Disparo(45), 60);
pub const CONFUSAO: Item = Item::new("pergaminho de confusão", Masculino, Confusao, 30);
pub const FUGA: Item = Item::new("pergaminho de fuga", Masculino, Teleporte, 40);
pub const ADAGA: Item = Item::new("adaga", Feminino, Arma(1), 24);
pub const ESPADA_DE_ACO: Item = Item::new("espada de aço", Feminino, Arma(3), 75);
pub const ESPADA_DE_MITHRIL: Item = Item::new("espada de mithril", Feminino, Arma(6), 200);
pub const COURO: Item = Item::new("armadura de couro", Feminino, Armadura(2), 50);
pub const COTA: Item = Item::new("cota de malha", Feminino, Armadura(4), 140);
pub const LAMPADA: Item = Item::new("lâmpada mágica", Feminino, Luz(Lanterna::LampadaMagica), 40);

/// O que se acha no chão. Um item repetido sai mais vezes.
pub const TESOUROS: &[(Raridade, Item)] = &[
    (Comum, POCAO),
    (Comum, POCAO),
    (Comum, FACA),
    (Incomum, CONFUSAO),
    (Incomum, FUGA),
    (Incomum, FOGO),
    (Incomum, ADAGA),
    (Raro, ELIXIR),
    (Raro, COURO),
    (Raro, ESPADA_DE_ACO),
    (Raro, LAMPADA),
    (Lendario, ESPADA_DE_MITHRIL),
    (Lendario, COTA),
];
