//! # Desafio 36.10: O lobo (chefe)
//!
//! Escreva uma máquina de estados inteira, a do lobo. Ele começa `"Patrulhando"`. A cada turno, vai
//! direto para o primeiro estado da tabela cuja condição vale, e já age nele.
//!
//! | Estado | Símbolo | Condição | Ação |
//! |---|---|---|---|
//! | `"Fugindo"` | `L..` | vida abaixo de 25% | `Situacao::recuar`, sem se curar |
//! | `"Atacando"` | `L!!` | herói a 1 casa | ataca |
//! | `"Perseguindo"` | `L!` | vê o herói a até 3 casas, ou segue um rastro | um passo até o último avistamento |
//! | `"Alerta"` | `L?` | vê o herói a até 5 casas | fica parado |
//! | `"Patrulhando"` | `L` | sempre | segue a rota |
//!
//! - As distâncias são de Manhattan, e o `L` é a letra da criatura, qualquer que seja.
//! - Segue um rastro o lobo que vinha perseguindo ou atacando, **não** vê o herói agora, e ainda
//!   não chegou à casa em que o viu pela última vez (`Memoria::ultimo_avistamento`).
//!
//! Os estados são tipos seus, que implementam `EstadoIA`. Os `use` e os `derive` de que eles precisam
//! estão logo abaixo. Dê a cada tipo o seu próprio nome no `typetag`.
//!
//! Todo turno se desfaz. A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! O rastro é nosso: o livro não diz o que o lobo faz quando perde o herói de vista.
//!
//! Você vai usar:
//!
//! ```text
//! use cap12_mapa::Sorte;                        acrescente estas três linhas aos `use`
//! use cap34_strategy_command::*;
//! use serde::{Deserialize, Serialize};
//!
//! #[derive(Clone, Debug, Serialize, Deserialize)]
//!                                               em cada tipo que é um estado
//! #[typetag::serde(name = "leitor.36.10.alerta")]
//! impl EstadoIA for … {
//!     fn atualizar(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Option<Transicao>
//!     fn agir(&mut self, _: &Situacao, _: &mut Memoria, _: &mut Sorte) -> Box<dyn Acao>
//!     fn nome(&self) -> &'static str
//!     fn simbolo(&self, letra: char) -> String
//! }
//!
//! MaquinaEstados::new(estado).com_rota(rota)    uma máquina que começa nesse estado
//! Transicao::para(estado, "motivo")             o que `atualizar` devolve, num `Some`, para sair
//! situacao.eu.hp_abaixo_de(porcento) -> bool    se a vida está abaixo de tantos por cento
//! situacao.ve_alvo() -> bool                    se vê o herói
//! situacao.distancia() -> i32                   a quantas casas o herói está
//! situacao.eu.pos() -> Pos                      onde o lobo está
//! memoria.ultimo_avistamento: Option<Pos>       a máquina o anota antes de cada `atualizar`
//! memoria.rota.seguir(situacao, sorte)          a ação de dar um passo da rota
//! situacao.ir_para(pos, sorte) -> Box<dyn Acao>
//!                                               um passo na direção da casa
//! situacao.atacar(), .recuar(), .aguardar()     as ações de golpear, fugir e ficar parado
//! ```
//!
//! Confira: `cargo test -p cap36_maquina_estados --test desafio_36_10`
//! Dicas:   `cargo desafios dica 36.10`
//! Jogue:   `cargo desafios jogar 36.10`

use cap12_mapa::Pos;
use cap36_maquina_estados::*;

/// A mente de um lobo que patrulha estes pontos.
pub fn maquina_do_lobo(rota: Vec<Pos>) -> MaquinaEstados {
    todo!("maquina_do_lobo: {rota:?}")
}
