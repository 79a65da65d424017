//! O jogo completo, montado com o que os capítulos ensinam.
//!
//! | Pasta | O que faz | O que importa |
//! |---|---|---|
//! | `regras/` | decide o que acontece | nenhuma das outras |
//! | `conteudo/` | as criaturas, os itens e os andares, como dados | `regras` |
//! | `salvamento/` | guarda, confere e converte partidas | `regras`, `conteudo` |
//! | `robo/` | joga sozinho, para medir a dificuldade | `regras` |
//! | `telas/` | transforma teclas em ordens e o estado em quadros | `regras`, `salvamento` |
//! | `cena.rs` | monta uma partida de um desenho, para os testes | `regras`, `salvamento`, `telas`, `receita` |
//! | `receita/` | monta e confere o catálogo de um jogo, e o põe a rodar | todas |
//!
//! Para fazer um jogo seu, comece por [`Receita`]; para dar-lhe regras próprias, siga por [`motor`].
//!
//! ```
//! use jogo_final::{CATALOGO, Ordem, Partida, Preparo};
//!
//! let mut partida = Partida::new(&CATALOGO, Preparo::new(7));
//! partida.jogar(Ordem::Esperar)?;
//! assert_eq!(partida.turno(), 1);
//! # Ok::<(), jogo_final::Recusa>(())
//! ```

mod cena;
mod conteudo;
mod programa;
mod receita;
mod regras;
mod robo;
mod salvamento;
mod telas;
#[cfg(test)]
mod testes;

pub use conteudo::CATALOGO;
pub use conteudo::mentes;
pub use receita::{ErroDeCatalogo, Receita};
pub use regras::Algoritmos;
pub use regras::{
    Ataque, Berco, Efeito, Especie, Genero, Manejo, Mente, PlanoDeAndar, Recarga, Rodada, Tecnica,
    Temperamento, TipoDeItem, Uso,
};
pub use regras::{Catalogo, Dificuldade, Ordem, Partida, Preparo, Recusa};
pub use robo::{Relato, Resultado, Robo};
pub use salvamento::{Cofre, ErroDeSalvamento, abrir_partida, serializar_partida};
pub use telas::Jogo;

/// As peças com que um jogo ganha regras próprias. Cada uma entra numa lista da [`Receita`], e age
/// por meio de uma [`Rodada`].
///
/// | Para ter | Use |
/// |---|---|
/// | água, fogo, uma armadilha, uma porta trancada | [`Terreno`](motor::Terreno) |
/// | veneno, medo, uma bênção | [`Condicao`](motor::Condicao) |
/// | um relógio, a fome, uma relíquia | [`Regra`](motor::Regra) e [`Contador`](motor::Contador) |
/// | um aliado, alguém que conversa | [`Lado`](motor::Lado), numa [`Especie`] |
/// | uma fechadura, uma conversa | [`Escolha`](motor::Escolha) |
/// | um teste | [`Cena`](motor::Cena) |
pub mod motor {
    pub use crate::cena::Cena;
    pub use crate::regras::{
        Ajustes, Condicao, Conquista, Contador, Entrave, Esbarrao, Escolha, Estado, Estatisticas,
        Fato, Lado, Opcao, Palpite, Personagem, Regra, Terreno, Textos,
    };
}
