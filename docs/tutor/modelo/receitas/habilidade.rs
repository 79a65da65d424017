use cap34_strategy_command::Id;
use jogo_final::{Recarga, Rodada, Tecnica, Uso};

pub const RASTEIRA: Tecnica = Tecnica {
    nome: "Rasteira",
    explicacao: "meio golpe, que derruba",
    nivel: 1,
    recarga: Recarga::Turnos(6),
    uso: Uso::DePerto(derrubar),
    ..Tecnica::COMUM
};

fn derrubar(rodada: &mut Rodada, alvo: Id) {
    rodada.atordoar(alvo);
    rodada.golpear(alvo, 50);
}
