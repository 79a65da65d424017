//! As vidas e os mapas com que os casos põem uma mente à prova.

use cap12_mapa::Sorte;
use tutor::CenarioDeMapa;

/// Vidas dos dois lados de um limite em por cento, como `(hp, hp_max, está abaixo?)`. Só com 100 de
/// vida máxima, pontos e por cento seriam o mesmo número.
pub fn em_volta_de(porcento: i32) -> impl Iterator<Item = (i32, i32, bool)> {
    [100, 37, 253].into_iter().flat_map(move |hp_max| {
        let menor_que_basta = (hp_max * porcento + 99) / 100;
        [(menor_que_basta, hp_max, false), (menor_que_basta - 1, hp_max, true)]
    })
}

/// Sempre os mesmos desenhos, cada vez maiores, com o herói, o `X` e estátuas (`A`) em tantos por
/// cento do chão.
pub fn desenhos_sorteados(porcento_de_estatuas: i32) -> impl Iterator<Item = String> {
    let mut sorte = Sorte::new(34);
    CenarioDeMapa::com_alvos(40).filter(|lugar| lugar.alvo() != lugar.origem).map(move |lugar| {
        let mut estatuas = Vec::new();
        for pos in lugar.mapa.passaveis() {
            if sorte.chance(porcento_de_estatuas) {
                estatuas.push(pos);
            }
        }
        lugar.desenho(|pos| {
            if pos == lugar.origem {
                Some('@')
            } else if pos == lugar.alvo() {
                Some('X')
            } else if estatuas.contains(&pos) {
                Some('A')
            } else {
                None
            }
        })
    })
}
