//! O fim da partida: primeiro o mapa, para rever os últimos turnos, e depois o balanço.

use cap12_mapa::terminal::{Atalho, Tecla};
use cap12_mapa::texto::maiuscula;
use cap12_mapa::{Cor, Folha, Pos, Retangulo, TelaAscii};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Conhecimento, Conquista, Desfecho, Partida};
use crate::salvamento::Recorde;
use crate::telas::recordes::desenhar_conquista;
use crate::telas::regioes::Regioes;

const COLUNAS: i32 = 60;
const CONQUISTAS_MOSTRADAS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fim {
    Revisao,
    Balanco(Folha),
}

impl Janela for Fim {
    /// Só Enter e Esc avançam. Assim, quem morreu apertando uma seta sem parar ainda vê esta tela.
    fn tecla(&mut self, tecla: Tecla, _: &Partida) -> Pedido {
        if let Self::Balanco(folha) = self {
            folha.virar(tecla);
        }
        match (tecla, tecla.atalho()) {
            (_, Some(Atalho::Desfazer)) => Pedido::Desfazer,
            (_, Some(Atalho::Refazer)) => Pedido::Refazer,
            (Tecla::Enter | Tecla::Esc, _) if *self == Self::Revisao => Pedido::IrAoFim,
            (Tecla::Enter | Tecla::Esc, _) => Pedido::VoltarAoMenu,
            _ => Pedido::Nada,
        }
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        match self {
            Self::Revisao => {
                &[("Enter", "continua"), ("u", "turno anterior"), ("r", "turno seguinte")]
            }
            Self::Balanco(_) => &[("Enter", "menu"), ("u", "revê o fim"), ("q", "sai")],
        }
    }

    fn recado(&self, partida: &Partida) -> Option<String> {
        Some(match partida.desfecho() {
            None => format!("Revendo o turno {}.", partida.turno()),
            Some(Desfecho::Vitoria) => "Vitória! Enter continua.".into(),
            Some(_) if partida.regulamento.treino => "Fim. Enter continua; u desfaz.".into(),
            Some(_) => "Fim. Enter continua; u só revê os turnos.".into(),
        })
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        if let Self::Balanco(folha) = self {
            let Retangulo { largura, altura, .. } = regioes.tudo;
            let x = (largura - COLUNAS).max(0) / 2;
            let y = (altura - 20).max(0) / 2;
            tela.painel(regioes.tudo, |tela| {
                tela.painel(Retangulo::new(x, y, COLUNAS, altura), |tela| {
                    folha.desenhar(tela, |tela| balanco(tela, partida))
                })
            });
        }
    }
}

/// O título do balanço, a cor dele, e a frase que conta como a partida acabou.
fn manchete(partida: &Partida) -> (&'static str, Cor, String) {
    let sabe = partida.conhecimento();
    let epilogo = sabe.progresso.epilogo.clone();
    if let Some(Desfecho::Morte(causa)) = partida.desfecho() {
        return match epilogo {
            Some(epilogo) => ("D E R R O T A", Cor::Vermelho, epilogo),
            None => ("V O C Ê   M O R R E U", Cor::Vermelho, format!("A causa: {causa}.")),
        };
    }
    let frase = if let Some(epilogo) = epilogo {
        epilogo
    } else if let Some(letra) = sabe.catalogo.chefe_final {
        format!("{} caiu.", maiuscula(&sabe.catalogo.especie(letra).com_artigo()))
    } else {
        String::new()
    };
    ("V I T Ó R I A", Cor::Verde, frase)
}

fn balanco(tela: &mut TelaAscii, partida: &Partida) {
    let sabe = partida.conhecimento();
    let regulamento = partida.regulamento;
    let (titulo, cor, frase) = manchete(partida);
    let mut quem = sabe.ficha.nome.clone();
    if sabe.catalogo.mostra_o_combate {
        quem += &format!(
            ", nível {}, andar {}, {}",
            sabe.heroi.nivel,
            partida.andar(),
            regulamento.dificuldade
        );
    }
    let recorde = Recorde::de(partida);

    tela.centralizar(0, titulo, cor.negrito());
    let mut y = tela.paragrafo_no_meio(2, &quem, Cor::Padrao.negrito());
    y = tela.paragrafo_no_meio(y, &frase, Cor::Padrao);
    y = tela.paragrafo_no_meio(y, &recorde.pertences.join(", "), Cor::Magenta);
    y = numeros(tela, y + 1, &(sabe.catalogo.balanco)(partida.estado()));
    y = conquistas(tela, y + 1, sabe);
    y = tela.paragrafo_no_meio(y + 1, &recorde.para_contar(sabe.catalogo), Cor::Ciano);
    if regulamento.treino {
        tela.centralizar(y, "Um treino não conta para os recordes.", Cor::Cinza);
    } else if regulamento.em_mapa_proprio {
        tela.centralizar(y, "Um mapa seu não conta para os recordes.", Cor::Cinza);
    }
}

/// Como as outras partes do balanço, devolve a primeira linha livre.
fn numeros(tela: &mut TelaAscii, topo: i32, numeros: &[(&str, i64)]) -> i32 {
    let estreita = tela.tamanho().eh_estreito();
    let colunas = if estreita { 1 } else { 2 };
    let linhas = numeros.len().div_ceil(colunas) as i32;
    let x = if estreita { tela.area().centro().x - 13 } else { 2 };
    for (lugar, (nome, valor)) in (0..).zip(numeros) {
        let coluna = lugar / linhas;
        let linha = lugar % linhas;
        let pos = Pos::new(x + coluna * 30, topo + linha);
        tela.desenhar_string(pos, &format!("{nome:20}{valor:6}"), Cor::Padrao);
    }
    topo + linhas
}

fn conquistas(tela: &mut TelaAscii, topo: i32, sabe: Conhecimento) -> i32 {
    let ganhou = |conquista: &Conquista| {
        sabe.progresso.conquistas.iter().any(|uma| uma == conquista.chave())
    };
    // Aparecem todas as conquistas ganhas. Se são poucas, aparecem também algumas das que faltam.
    let mut conquistas = sabe.catalogo.conquistas.to_vec();
    conquistas.sort_by_key(|conquista| !ganhou(conquista));
    conquistas.truncate(sabe.progresso.conquistas.len().max(CONQUISTAS_MOSTRADAS));
    let mut y = topo;
    for conquista in &conquistas {
        y = desenhar_conquista(tela, y, conquista, ganhou(conquista));
    }
    y
}
