//! O que os dois robôs fazem: lutar com quem aparece, descansar, explorar e descer.

use std::collections::BTreeMap;

use cap12_mapa::Direcao;
use cap34_strategy_command::Id;

use super::{Robo, tatica};
use crate::regras::{Avistada, Conhecimento, Destino, Ordem, Partida, Viagem};

/// Quantos passos se gastam atrás de uma criatura antes de deixá-la para lá.
const PACIENCIA: u32 = 25;

pub struct Piloto {
    robo: Robo,
    andar: usize,
    exploracao: Viagem,
    /// Depois de explorar tudo, o robô não volta atrás por um item que passou a caber na bolsa.
    saida: Option<Viagem>,
    passos_atras_de: BTreeMap<Id, u32>,
}

impl Piloto {
    pub fn new(robo: Robo) -> Self {
        Self {
            robo,
            andar: 0,
            exploracao: Viagem::new(Destino::Exploracao),
            saida: None,
            passos_atras_de: BTreeMap::new(),
        }
    }

    pub fn decidir(&mut self, partida: &Partida) -> Ordem {
        if self.andar != partida.andar() {
            *self = Self { andar: partida.andar(), ..Self::new(self.robo) };
        }
        let sabe = partida.conhecimento();
        let criaturas = sabe.criaturas();
        let jogada =
            if self.robo == Robo::Tatico { tatica::decidir(sabe, &criaturas) } else { None };
        jogada
            .or_else(|| self.lutar(sabe, &criaturas))
            .or_else(|| sabe.recuperando_folego().then_some(Ordem::Esperar))
            .or_else(|| self.avancar(sabe))
            .unwrap_or(Ordem::Esperar)
    }

    fn lutar(&mut self, sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
        let aqui = sabe.ficha.pos();
        if let Some(vizinha) = tatica::vizinha_mais_fraca(sabe, criaturas) {
            return Direcao::entre(aqui, vizinha.ficha.pos()).map(Ordem::Andar);
        }
        let presa = criaturas
            .iter()
            .find(|criatura| self.passos_atras_de.get(&criatura.id) < Some(&PACIENCIA))?;
        *self.passos_atras_de.entry(presa.id).or_default() += 1;
        let caminho = sabe.caminho(|pos| pos == presa.ficha.pos())?;
        // A dois passos, quem espera dá o primeiro golpe.
        let cansou_de_esperar = self.passos_atras_de[&presa.id].is_multiple_of(4);
        if self.robo == Robo::Tatico && caminho.len() == 2 && !cansou_de_esperar {
            return Some(Ordem::Esperar);
        }
        Direcao::entre(aqui, *caminho.first()?).map(Ordem::Andar)
    }

    fn avancar(&mut self, sabe: Conhecimento) -> Option<Ordem> {
        if self.saida.is_none() {
            if let Some(direcao) = self.exploracao.proximo_passo(sabe) {
                return Some(Ordem::Andar(direcao));
            }
            let destino = if self.robo == Robo::Tatico { Destino::Loja } else { Destino::Escada };
            self.saida = Some(Viagem::new(destino));
        }
        let viagem = self.saida.as_mut()?;
        if let Some(direcao) = viagem.proximo_passo(sabe) {
            return Some(Ordem::Andar(direcao));
        }
        if viagem.destino == Destino::Loja {
            *viagem = Viagem::new(Destino::Escada);
        }
        sabe.na_escada().then_some(Ordem::Descer)
    }
}
