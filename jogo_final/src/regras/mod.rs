//! As regras. Recebem uma [`Ordem`], mudam o estado e contam o que houve em [`Evento`]s. Não
//! conhecem teclas, telas, relógio nem o conteúdo do catálogo.
//!
//! Cada parte só importa as que vêm antes dela nesta tabela:
//!
//! | Parte | O que há nela |
//! |---|---|
//! | `ordem.rs` | o que o jogador pode pedir |
//! | `estado/` | os dados de uma partida, que se salvam e se desfazem |
//! | `catalogo/` | a forma de uma espécie, de um item, de um terreno |
//! | `eventos/` | o que aconteceu num turno, e quem escuta |
//! | `geracao/` | como nasce um andar |
//! | `percepcao/` | o que o herói vê e sabe; só lê o estado |
//! | `turno/` | a [`Rodada`], que muda o estado |
//! | `partida/` | a [`Partida`], que joga e desfaz os turnos |
//!
//! Há uma exceção: os efeitos do catálogo são funções que recebem a `Rodada`.
//!
//! Uma criatura, um item ou um terreno novo não entra aqui, e sim em `conteudo/`. Uma regra que vale
//! para qualquer jogo entra em `turno/`, cujo `mod.rs` diz em qual arquivo.

mod catalogo;
mod estado;
mod eventos;
mod geracao;
mod ordem;
mod partida;
mod percepcao;
mod turno;

pub use catalogo::{
    Ajustes, Algoritmos, Ataque, Balanco, Berco, Catalogo, Condicao, Conquista, Conselho, Entrave,
    Esbarrao, Escolha, Especie, Fato, Letreiro, Manejo, Mente, Mira, Palpite, Personagem,
    PlanoDeAndar, Recarga, Regra, Tecnica, Temperamento, Terreno, Textos, TipoDeItem, Uso,
};
pub use estado::{
    ALTURA_DA_PILHA, CAPACIDADE_DA_BOLSA, Contador, Desfecho, Dificuldade, Efeito, Estado,
    Estatisticas, Genero, Heroi, Item, Jogada, Lado, Linha, MAIOR_NUMERO, MAXIMO_DE_CRIATURAS,
    Opcao, Pilha, SEM_PRAZO, Tom, empilhar,
};
#[cfg(test)]
pub use estado::{Atencao, Loja};
pub use eventos::{Evento, Observador};
#[cfg(test)]
pub use geracao::enfeitar;
pub use geracao::{FabricaInimigo, cavar, planta_do_desenho};
pub use ordem::{Ordem, Recusa};
pub use partida::{Partida, Preparo, Retrato, TURNOS_POR_CARGA};
pub use percepcao::{
    Avistada, Conhecimento, Destino, Parada, SEM_FOLEGO, Viagem, chance_de_acordar, pontaria,
};
pub use turno::Rodada;
