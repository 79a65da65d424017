//! A escolha da luz, com o que cada uma dá e o que custa.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Pos, TelaAscii};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Heroi, Ordem, Partida, chance_de_acordar, pontaria};
use crate::telas::lista::Lista;
use crate::telas::regioes::Regioes;

const REGRA: &str = "Nada vê você além da sua luz. A tocha e a lâmpada acordam um chefe \
    na hora. Sem luz, quem ouve você ataca de surpresa. Trocar leva um turno.";

pub struct Luzes {
    lista: Lista,
}

impl Luzes {
    /// O cursor começa na luz em uso.
    pub fn new(heroi: &Heroi) -> Self {
        let em_uso = heroi.luzes.iter().position(|&luz| luz == heroi.lanterna);
        Self { lista: Lista::new(em_uso.unwrap_or(0)) }
    }
}

impl Janela for Luzes {
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido {
        let heroi = partida.conhecimento().heroi;
        let escolhida = self.lista.tecla(tecla, heroi.luzes.len());
        match escolhida.and_then(|indice| heroi.luzes.iter().nth(indice)) {
            Some(&luz) if luz != heroi.lanterna => Pedido::Jogar(Ordem::Acender(luz)),
            Some(_) => Pedido::Fechar,
            None if tecla == Tecla::Esc || tecla.letra() == Some('t') => Pedido::Fechar,
            None => Pedido::Nada,
        }
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        &[("↑↓", "escolhe"), ("Enter", "acende"), ("Esc", "volta")]
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        let sabe = partida.conhecimento();
        let ajustes = sabe.ajustes();
        let linhas = sabe.heroi.luzes.iter().map(|&luz| {
            let acorda = chance_de_acordar(luz) * ajustes.despertar / 100;
            let dano = pontaria(luz).max(if ajustes.mira_no_escuro { 100 } else { 0 });
            let marca = if luz == sabe.heroi.lanterna && !regioes.estreita { "em uso" } else { "" };
            (format!("{luz:15}{:3}{acorda:7}%{dano:5}%  {marca}", luz.raio()), Cor::Padrao)
        });
        tela.caixa(regioes.caixa(12), "Luz", |tela| {
            let y = tela.paragrafo(0, REGRA, Cor::Cinza) + 1;
            tela.desenhar_string(Pos::new(17, y), "casas  acorda  dano", Cor::Ciano);
            self.lista.desenhar(tela, Pos::new(0, y + 1), linhas);
        });
    }
}
