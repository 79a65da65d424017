// super é quem escreveu `mod placar;`.
use super::Jogador;

// Sem pub, só este arquivo veria a função.
pub fn linha(jogador: &Jogador) -> String {
    format!("Pontos: {}", jogador.pontos)
}
