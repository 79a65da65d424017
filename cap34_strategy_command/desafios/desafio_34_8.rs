//! # Desafio 34.8: Uma mente composta (difícil)
//!
//! Escreva `IACompostaAgressiva`, que alterna entre fases.
//!
//! - **Ronda.** Começa seguindo a rota (veja `Rota`). Nos 3 primeiros turnos, ignora o herói. Do
//!   quarto em diante, no turno em que o vê, passa ao ataque.
//! - **Ataque.** Age como `IAAgressiva` por 5 turnos, contando aquele em que o viu, mesmo que ele
//!   suma. No turno seguinte olha de novo: se o vê, são mais 5; se não, recomeça a ronda, outra vez
//!   com os 3 turnos de distração, contando este. A rota continua do ponto em que parou.
//! - **Medo.** Com a vida abaixo de 50%, foge como `IACovardia`, em qualquer fase. Esses turnos não
//!   contam: se a vida voltar, a fase continua de onde estava.
//!
//! Todo turno se desfaz. A mente, salva e lida de volta (o jogo faz isso), continua jogando igual.
//!
//! Os turnos de distração são nossos: no livro, a ronda acaba assim que a criatura vê o herói.
//! Uma mente sem nenhuma distração também é aceita.
//!
//! Você vai usar:
//!
//! ```text
//! Rota::new(pontos: Vec<Pos>) -> Rota         uma ronda, que lembra qual é o próximo ponto
//! rota.seguir(situacao, sorte)                a ação de dar um passo da ronda; sem pontos, aguarda
//! situacao.ve_alvo() -> bool                  se a criatura vê o herói
//! situacao.eu.hp_abaixo_de(porcento) -> bool  se a vida está abaixo de tantos por cento
//! IAAgressiva.decidir(situacao, sorte)        a ação que a mente agressiva escolheria
//! IACovardia::new(porcento: i32)              a mente que foge abaixo dessa vida; tem `decidir`
//! #[derive(Clone, Debug, Serialize, Deserialize)]
//!                                             o que um `enum` seu precisa para ser campo da mente
//! ```
//!
//! Confira: `cargo test -p cap34_strategy_command --test desafio_34_8`
//! Dicas:   `cargo desafios dica 34.8`
//! Jogue:   `cargo desafios jogar 34.8`

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::*;
use serde::{Deserialize, Serialize};

/// Ronda, ataca e, ferida, foge.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IACompostaAgressiva {
    // Ponha aqui os seus campos.
}

impl IACompostaAgressiva {
    /// Começa a ronda por estes pontos.
    pub fn new(rota: Vec<Pos>) -> Self {
        todo!("new: {rota:?}")
    }
}

#[typetag::serde(name = "leitor.34.8.composta")]
impl EstrategiaIa for IACompostaAgressiva {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        todo!("decidir: {situacao:?}, {sorte:?}")
    }
}
