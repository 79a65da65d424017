//! A cena dos quatro passos: o mundo de agora, ao lado do que ele era da primeira vez em que o
//! histórico passou por este ponto.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Direcao, Pos, Retangulo, TelaAscii};
use cap34_strategy_command::{Id, Mundo};
use tutor::{Cena, Tabuleiro};

use super::povoar;
use super::resposta::{Acao, AcaoAtacar, AcaoMover, ComMemento, GerenciadorAcoes};

const MAPA: &str = "
###########
#....#....#
#.@.O.....#
#.G....#..#
###########";

/// O título de cada passo, e o que experimentar nele.
const CONVITES: [(&str, &str); 4] = [
    ("ir e voltar", "Ande, esbarre numa parede, e volte com u."),
    ("ferir e devolver", "Ande contra o goblin (G), que só tem 3 de vida, e desfaça com u."),
    ("as duas pilhas", "Ataque o ogro (O), desfaça com u e refaça com r. O dano é o mesmo?"),
    ("os dados também voltam", "Ataque o ogro (O), desfaça e refaça, de olho nos próximos dados."),
];

struct Partida {
    passo: usize,
    mundo: Mundo,
    gerenciador: GerenciadorAcoes,
    /// Uma cópia do mundo em cada ponto do histórico, para conferir as ações do leitor.
    copias: Vec<Mundo>,
    ponto: usize,
}

pub fn do_passo<const PASSO: usize>(semente: u64) -> Cena {
    let (mundo, gerenciador) = (povoar(MAPA, semente).0, GerenciadorAcoes::default());
    let mut teclas =
        vec![("wasd", if PASSO == 1 { "anda" } else { "anda e ataca" }), ("u", "desfaz")];
    teclas.extend((PASSO >= 3).then_some(("r", "refaz")));
    tutor::cena(Tabuleiro {
        titulo: CONVITES[PASSO - 1].0,
        explicacao: "À esquerda, o mundo em que as suas ações mexem. À direita, uma cópia tirada \
            da primeira vez em que você chegou a este ponto. Um ! marca o que difere.",
        teclas,
        estado: Partida { passo: PASSO, copias: vec![mundo.clone()], mundo, gerenciador, ponto: 0 },
        reagir,
        desenhar,
    })
}

fn reagir(partida: &mut Partida, tecla: Tecla) {
    let Partida { passo, mundo, gerenciador, copias, ponto } = partida;
    // Antes do passo 3 o leitor ainda não tem gerenciador, e a cena cuida da pilha por ele.
    let tem_gerenciador = *passo >= 3;
    if let Some(direcao) = tecla.direcao() {
        let mut acao = jogada(*passo, mundo, direcao);
        if tem_gerenciador {
            gerenciador.executar(acao, mundo);
        } else {
            acao.executar(mundo);
            gerenciador.feitas.push(acao);
        }
        *ponto += 1;
        copias.truncate(*ponto);
        copias.push(mundo.clone());
    } else if tecla == Tecla::Caractere('u') {
        if tem_gerenciador {
            gerenciador.desfazer(mundo);
        } else if let Some(mut acao) = gerenciador.feitas.pop() {
            acao.desfazer(mundo);
        }
        *ponto = ponto.saturating_sub(1);
    } else if tecla == Tecla::Caractere('r') && tem_gerenciador {
        gerenciador.refazer(mundo);
        *ponto = (*ponto + 1).min(copias.len() - 1);
    }
}

fn jogada(passo: usize, mundo: &Mundo, direcao: Direcao) -> Box<dyn Acao> {
    let destino = mundo[Id::HEROI].pos().vizinha(direcao);
    let acao: Box<dyn Acao> = match mundo.quem_esta_em(destino) {
        Some(alvo) if passo >= 2 => Box::new(AcaoAtacar::new(Id::HEROI, alvo)),
        _ => Box::new(AcaoMover::new(Id::HEROI, destino)),
    };
    if passo == 4 { Box::new(ComMemento::new(acao)) } else { acao }
}

fn desenhar(partida: &Partida, tela: &mut TelaAscii) {
    let Partida { passo, mundo, gerenciador, copias, ponto } = partida;
    let (agora, copia) = (resumo(mundo, *passo), resumo(&copias[*ponto], *passo));
    for (x, titulo, linhas) in [(0, "Agora", &agora), (40, "Da primeira vez", &copia)] {
        tela.caixa(Retangulo::new(x, 0, 40, 7), titulo, |tela| {
            for (y, linha) in linhas.iter().enumerate() {
                let (marca, cor) =
                    if agora[y] == copia[y] { (' ', Cor::Padrao) } else { ('!', Cor::Laranja) };
                tela.desenhar_string(Pos::new(0, y as i32), &format!("{marca} {linha}"), cor);
            }
        });
    }

    let pilhas = [(0, "feitas", &gerenciador.feitas), (40, "desfeitas", &gerenciador.desfeitas)];
    for (x, nome, pilha) in pilhas.into_iter().take(if *passo >= 3 { 2 } else { 1 }) {
        tela.caixa(Retangulo::new(x, 7, 40, 11), &format!("{nome}: {}", pilha.len()), |tela| {
            for (y, acao) in (0..).zip(pilha.iter().rev()) {
                let (marca, cor) = if y == 0 { ('►', Cor::Amarelo) } else { (' ', Cor::Padrao) };
                let linha = format!("{marca} {}", acao.descricao(mundo));
                tela.desenhar_string(Pos::new(0, y), &linha, cor);
            }
        });
    }

    let (recado, cor) = match passo {
        _ if agora == copia => (CONVITES[passo - 1].1, Cor::Cinza),
        // O dado gasto só explica a diferença se as pilhas estão certas.
        3 if gerenciador.feitas.len() != *ponto
            || gerenciador.desfeitas.len() != copias.len() - 1 - ponto =>
        {
            ("O mundo não é o mesmo (!), e há ação sobrando ou faltando nas pilhas.", Cor::Laranja)
        }
        3 => (
            "O mundo não é o mesmo (!). Desfazer um ataque não devolve o dado gasto, e refazê-lo \
               gasta o seguinte. É isso que o passo 4 conserta.",
            Cor::Laranja,
        ),
        _ => ("O mundo não voltou a ser o que era: compare as linhas com !.", Cor::Laranja),
    };
    tela.paragrafo(18, recado, cor);
}

/// As linhas do mapa, tendo ao lado a vida dos inimigos e, do passo 3 em diante, os próximos dados.
fn resumo(mundo: &Mundo, passo: usize) -> Vec<String> {
    let inimigos = mundo.elenco().fichas().skip(1);
    let mut notas: Vec<_> =
        inimigos.map(|(_, ficha)| format!("{:6} {:2} de vida", ficha.nome, ficha.hp)).collect();
    if passo >= 3 {
        // Sorteamos numa cópia, para espiar sem gastar. Ninguém aqui tem defesa: o alvo não importa.
        let mut copia = mundo.clone();
        let dados = [(); 5].map(|()| copia.rolar_dano(Id::HEROI, Id::HEROI).to_string());
        notas.extend([String::new(), "próximos dados:".into(), dados.join(" ")]);
    }
    let mut notas = notas.into_iter();
    let com_nota = |linha| format!("{linha}   {}", notas.next().unwrap_or_default());
    mundo.to_string().lines().map(com_nota).collect()
}
