//! Strategy e Command: cada inimigo tem uma mente que se pode trocar, e cada coisa que ele faz é um
//! objeto que se pode desfazer.
//!
#![doc = include_str!("roteiro.md")]
//!
//! ```
//! use cap12_mapa::Planta;
//! use cap34_strategy_command::*;
//!
//! let planta = Planta::de_texto("@L")?;
//! let heroi = Jogador::new(Ficha::new("Herói", '@', planta.inicio, 30, 5, 1));
//! let mut mundo = Mundo::new(planta.mapa, heroi, 7);
//! let ficha = Ficha::new("Lobo", 'L', planta.criaturas[0].1, 25, 5, 1);
//! let lobo = mundo.adicionar(Inimigo::new(ficha, IAAgressiva)).unwrap();
//!
//! let mut gerenciador = GerenciadorAcoes::new();
//! executar_turno_inimigo(lobo, &mut mundo, &mut gerenciador);
//! assert_eq!(gerenciador.obter_historico(), ["Lobo ataca Herói: 4 de dano"]);
//! gerenciador.desfazer(&mut mundo);
//! assert_eq!(mundo[Id::HEROI].hp, 30);
//! # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
//! ```

mod acao;
mod acoes;
mod combate;
mod dano;
pub mod demo;
mod desenho;
mod estrategia;
mod estrategias;
mod ficha;
mod gerenciador;
mod mundo;
mod personagens;
mod rota;
mod situacao;
pub mod solucoes;

pub use acao::Acao;
pub use acoes::{
    AcaoAguardar, AcaoAtacar, AcaoComposta, AcaoCurar, AcaoInvocar, AcaoMorrer, AcaoMover,
    AcaoMoverAleatorio, AcaoProteger, AcaoTeleportar, AcaoTrocarDeLugar,
};
pub use combate::{Combate, executar_turno_inimigo};
pub use dano::{Ameaca, Golpe, calcular_dano, rolar_dano};
pub use desenho::desenhar_personagens;
pub use estrategia::EstrategiaIa;
pub use estrategias::{BossComFases, IAAdormecida, IAAgressiva, IACovardia, IAPassiva, IAPatrulha};
pub use ficha::{Ficha, Id};
pub use gerenciador::{GerenciadorAcoes, Reversivel};
pub use mundo::{Bastidores, Busca, Elenco, ErroDeElenco, Evento, LinhaDeVisao, Mundo};
pub use personagens::{Inimigo, Jogador};
pub use rota::Rota;
pub use situacao::Situacao;
