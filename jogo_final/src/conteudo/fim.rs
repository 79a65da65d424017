//! Quanto vale uma partida, e os números que a tela do fim mostra.

use crate::regras::Estado;

const POR_ANDAR: i64 = 200;
const POR_ABATE: i64 = 10;
const PELA_VITORIA: i64 = 2000;
/// Quem vence ganha meio ponto por turno que sobra destes.
const TURNOS_DE_PRAZO: u64 = 4000;

pub fn pontos(estado: &Estado) -> i64 {
    let contas = estado.estatisticas();
    let descidas = estado.andar() as i64 - 1;
    let mut pontos = POR_ANDAR * descidas + POR_ABATE * contas.abates + contas.ouro_achado;
    if estado.venceu() {
        let turnos_de_sobra = TURNOS_DE_PRAZO.saturating_sub(estado.turno()) as i64;
        pontos += PELA_VITORIA + turnos_de_sobra / 2;
    }
    pontos
}

pub fn balanco(estado: &Estado) -> Vec<(&'static str, i64)> {
    let contas = estado.estatisticas();
    let mut numeros = vec![
        ("Turnos", estado.turno() as i64),
        ("Criaturas derrotadas", contas.abates),
        ("Dano causado", contas.dano_causado),
        ("Dano sofrido", contas.dano_sofrido),
    ];
    if contas.ouro_achado > 0 {
        numeros.push(("Ouro achado", contas.ouro_achado));
    }
    numeros.push(("Itens usados", contas.itens_usados));
    numeros
}
