//! O balanço de uma partida que acabou.

use cap12_mapa::{Cor, Pos, TelaAscii};

use crate::regras::{Conhecimento, Conquista, Desfecho, Partida};

pub fn desenhar(tela: &mut TelaAscii, partida: &Partida) {
    let (sabe, regulamento) = (partida.conhecimento(), partida.regulamento);
    let topo = tela.area().centro().y - 9;
    let (titulo, cor, frase) = match partida.desfecho() {
        Some(Desfecho::Morte(causa)) => {
            ("V O C Ê   M O R R E U", Cor::Vermelho, format!("A causa: {causa}."))
        }
        _ => ("V I T Ó R I A", Cor::Verde, "O Rei da Masmorra caiu.".into()),
    };
    let quem =
        format!("{}, nível {}, andar {}", sabe.ficha.nome, sabe.heroi.nivel, partida.andar());
    let como = format!("Semente {}, dificuldade {}", regulamento.semente, regulamento.dificuldade);

    tela.centralizar(topo, titulo, cor.negrito());
    tela.centralizar(topo + 2, &quem, Cor::Padrao.negrito());
    tela.centralizar(topo + 3, &frase, Cor::Padrao);
    estatisticas(tela, topo + 5, sabe);
    conquistas(tela, topo + 12, sabe);
    tela.centralizar(topo + 16, &como, Cor::Cinza);
    if regulamento.treino {
        tela.centralizar(topo + 17, "Um treino não conta para os recordes.", Cor::Cinza);
    }
}

fn estatisticas(tela: &mut TelaAscii, topo: i32, sabe: Conhecimento) {
    let contas = &sabe.progresso.estatisticas;
    let numeros = [
        ("Turnos", sabe.progresso.turno as i64),
        ("Criaturas derrotadas", contas.abates),
        ("Dano causado", contas.dano_causado),
        ("Dano sofrido", contas.dano_sofrido),
        ("Ouro achado", contas.ouro_achado),
        ("Itens usados", contas.itens_usados),
    ];
    for (y, (nome, valor)) in (topo..).zip(numeros) {
        tela.centralizar(y, &format!("{nome:22}{valor:6}"), Cor::Padrao);
    }
}

fn conquistas(tela: &mut TelaAscii, topo: i32, sabe: Conhecimento) {
    let x = tela.area().centro().x - 23;
    for (y, conquista) in (topo..).zip(Conquista::TODAS) {
        let ganhou = sabe.progresso.conquistas.contains(&conquista);
        let (marca, cor) = if ganhou { ('x', Cor::Amarelo) } else { (' ', Cor::Cinza) };
        let linha = format!("[{marca}] {:21}{}", conquista.nome(), conquista.exigencia());
        tela.desenhar_string(Pos::new(x, y), &linha, cor);
    }
}
