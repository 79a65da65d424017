//! O balanço de uma partida que acabou.

use cap12_mapa::{Cor, Pos, TelaAscii};

use crate::regras::{Conquista, Desfecho, Partida};

pub fn desenhar(tela: &mut TelaAscii, partida: &Partida) {
    let (sabe, regulamento) = (partida.conhecimento(), partida.regulamento);
    let Pos { x: meio, y } = tela.area().centro();
    let topo = y - 9;
    let (titulo, cor, frase) = match partida.desfecho() {
        Some(Desfecho::Morte(causa)) => {
            ("V O C Ê   M O R R E U", Cor::Vermelho, format!("A causa: {causa}."))
        }
        _ => ("V I T Ó R I A", Cor::Verde, "O Rei da Masmorra caiu.".into()),
    };
    tela.centralizar(topo, titulo, cor.negrito());
    tela.centralizar(
        topo + 2,
        &format!("{}, nível {}, andar {}", sabe.ficha.nome, sabe.heroi.nivel, partida.andar()),
        Cor::Padrao.negrito(),
    );
    tela.centralizar(topo + 3, &frase, Cor::Padrao);

    let contas = &sabe.progresso.estatisticas;
    let numeros = [
        ("Turnos", partida.turno() as i64),
        ("Criaturas derrotadas", contas.abates),
        ("Dano causado", contas.dano_causado),
        ("Dano sofrido", contas.dano_sofrido),
        ("Ouro achado", contas.ouro_achado),
        ("Itens usados", contas.itens_usados),
    ];
    for (y, (nome, valor)) in (topo + 5..).zip(numeros) {
        tela.centralizar(y, &format!("{nome:22}{valor:6}"), Cor::Padrao);
    }
    for (y, conquista) in (topo + 12..).zip(Conquista::TODAS) {
        let (marca, cor) = if sabe.progresso.conquistas.contains(&conquista) {
            ('x', Cor::Amarelo)
        } else {
            (' ', Cor::Cinza)
        };
        tela.desenhar_string(
            Pos::new(meio - 23, y),
            &format!("[{marca}] {:21}{}", conquista.nome(), conquista.exigencia()),
            cor,
        );
    }
    tela.centralizar(
        topo + 16,
        &format!("Semente {}, dificuldade {}", regulamento.semente, regulamento.dificuldade),
        Cor::Cinza,
    );
    if regulamento.treino {
        tela.centralizar(topo + 17, "Um treino não conta para os recordes.", Cor::Cinza);
    }
}
