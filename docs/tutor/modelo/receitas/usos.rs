use cap12_mapa::{Cor, Direcao, Pos, Tile};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;
use jogo_final::motor::{
    Cena, Condicao, Conquista, Entrave, Estado, Fato,
    Palpite, Regra, Terreno,
};
use jogo_final::{Ordem, Recusa, Rodada};
