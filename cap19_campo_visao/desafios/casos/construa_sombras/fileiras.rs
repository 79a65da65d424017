//! Os casos e a cena do passo 4, o único que não precisa de mapa.

use std::fmt;

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, TelaAscii};
use tutor::{Caso, Cena, Cenario, Enganos, Tabuleiro, em_todos, valores_iguais};

use super::gabarito::{lado, toca_a_casa, toca_o_centro, trecho};
use super::{Inclinacao, Leque};

pub const CASOS: &[Caso] = &[
    Caso("colunas vai da casa do início à casa do fim", || {
        em_todos(fileiras(), |&Fileira(leque)| {
            let obtidas: Vec<i32> = leque.colunas().take(30).collect();
            let certas = colunas_em_que(leque, toca_a_casa);
            let na_divisa =
                |borda| (-9..=9).any(|coluna| lado(borda, leque.fileira, 2 * coluna + 1) == 0);
            let cortada = (leque.inicio.coluna_na(leque.fileira) + 0.5) as i32;
            valores_iguais(&obtidas, &certas, "as colunas")
                .engano(
                    obtidas.first() == Some(&cortada) && certas.first() == Some(&(cortada - 1)),
                    "`as i32` corta em direção ao zero, e faz de -0,5 um 0. Chame `floor()` antes.",
                )
                .lembrete_se(
                    na_divisa(leque.inicio) || na_divisa(leque.fim),
                    "no empate, com a borda numa divisa, vale a casa de dentro: o início sobe \
                        e o fim desce. `round()` não faz isso.",
                )
                .lembrete("cada borda cai na coluna mais próxima: 0,75 já é a coluna 1.")
        })
    }),
    Caso("toca_o_centro vale de uma borda à outra, inclusive", || {
        em_todos(fileiras(), |&Fileira(leque)| {
            let obtidas = colunas_em_que(leque, Leque::toca_o_centro);
            let certas = colunas_em_que(leque, toca_o_centro);
            valores_iguais(&obtidas, &certas, "as colunas com luz no centro")
                .lembrete_se(obtidas.len() < certas.len(), "um centro em cima da borda conta.")
                .lembrete("compare a coluna com as duas bordas, sem arredondá-las.")
        })
    }),
];

struct Fileira(Leque);

impl Cenario for Fileira {}

impl fmt::Display for Fileira {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "na fileira {}, a luz vai {}", self.0.fileira, trecho(self.0))
    }
}

/// Em cada fileira, todos os leques que as paredes das anteriores podem recortar.
fn fileiras() -> Vec<Fileira> {
    let mut bordas = vec![Leque::INTEIRO.inicio, Leque::INTEIRO.fim];
    let mut todas = Vec::new();
    for fileira in 1..=6 {
        for &inicio in &bordas {
            let depois = bordas.iter().filter(|fim| inicio.coluna_na(1) <= fim.coluna_na(1));
            todas.extend(depois.map(|&fim| Fileira(Leque { fileira, inicio, fim })));
        }
        bordas.extend((1 - fileira..=fileira).map(|coluna| Inclinacao::rente_a(coluna, fileira)));
    }
    // Um leque sem largura existe, mas é um mau primeiro exemplo: fica para o fim.
    todas.sort_by_key(|Fileira(leque)| leque.inicio.coluna_na(1) == leque.fim.coluna_na(1));
    todas
}

fn colunas_em_que(leque: Leque, vale: fn(Leque, i32) -> bool) -> Vec<i32> {
    (-9..=9).filter(|&coluna| vale(leque, coluna)).collect()
}

/// Na cena, as bordas andam de oitavo em oitavo.
const OITAVOS: i32 = 8;

pub fn cena(_: u64) -> Cena {
    let oitavos = |colunas| Inclinacao { colunas, fileiras: OITAVOS };
    tutor::cena(Tabuleiro {
        titulo: "um leque, fileira por fileira",
        explicacao: "Abra e feche o leque, e veja em que casas a luz bate.",
        teclas: vec![("ad", "move o início"), ("ws", "move o fim")],
        estado: Leque { inicio: oitavos(-6), fim: oitavos(2), ..Leque::INTEIRO },
        reagir,
        desenhar,
    })
}

fn reagir(Leque { inicio, fim, .. }: &mut Leque, tecla: Tecla) {
    let Some(Pos { x, y }) = tecla.direcao().map(|direcao| direcao.deslocamento()) else { return };
    inicio.colunas = (inicio.colunas + x).clamp(-OITAVOS, fim.colunas);
    fim.colunas = (fim.colunas - y).clamp(inicio.colunas, OITAVOS);
}

fn desenhar(primeiro: &Leque, tela: &mut TelaAscii) {
    let na_tela = |fileira: i32, coluna: i32| Pos::new(26 + 3 * coluna, 16 - 2 * fileira);
    let (inicio, fim) = (primeiro.inicio.colunas, primeiro.fim.colunas);
    tela.desenhar_string(
        Pos::new(0, 0),
        &format!("início {inicio}/{OITAVOS}, fim {fim}/{OITAVOS}"),
        Cor::Padrao,
    );
    tela.desenhar_char(na_tela(0, 0), '@', Cor::Padrao);
    tela.paragrafo(
        18,
        "* luz no centro   + luz de raspão   · escuro   ! difere do certo",
        Cor::Cinza,
    );
    let mut leque = *primeiro;
    while leque.fileira <= 7 {
        let fileira = leque.fileira;
        for coluna in -fileira..=fileira {
            let obtido = (leque.colunas().contains(&coluna), leque.toca_o_centro(coluna));
            let (glifo, cor) = match obtido {
                (_, true) => ('*', Cor::Amarelo),
                (true, false) => ('+', Cor::Laranja),
                (false, false) => ('·', Cor::Cinza),
            };
            tela.desenhar_char(na_tela(fileira, coluna), glifo, cor);
            if obtido != (toca_a_casa(leque, coluna), toca_o_centro(leque, coluna)) {
                tela.desenhar_char(na_tela(fileira, coluna) + Pos::new(1, 0), '!', Cor::Vermelho);
            }
        }
        let conta = format!("{}: {:?}", trecho(leque), leque.colunas());
        tela.desenhar_string(na_tela(fileira, 9), &conta, Cor::Ciano);
        leque = leque.adiante();
    }
}
