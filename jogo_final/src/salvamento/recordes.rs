//! O que fica de uma partida para a outra.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::formato::VERSAO;
use crate::regras::{Catalogo, Desfecho, Dificuldade, Partida};

/// Quando a tabela enche, sai a pior partida, mesmo que seja a que acabou agora.
const MAXIMO_DE_RECORDES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recordes {
    versao: u64,
    pub partidas: u32,
    pub vitorias: u32,
    pub andar_mais_fundo: usize,
    pub conquistas: BTreeSet<String>,
    #[serde(default, rename = "corridas")]
    pub tabela: Vec<Recorde>,
}

impl Default for Recordes {
    fn default() -> Self {
        Self {
            versao: VERSAO,
            partidas: 0,
            vitorias: 0,
            andar_mais_fundo: 0,
            conquistas: BTreeSet::new(),
            tabela: Vec::new(),
        }
    }
}

impl Recordes {
    /// O que uma partida que acabou vale para os recordes. Um treino, ou um mapa do jogador, não vale nada.
    pub(super) fn de(partida: &Partida) -> Option<Self> {
        if partida.regulamento.treino || partida.regulamento.em_mapa_proprio {
            return None;
        }
        let venceu = partida.desfecho() == Some(&Desfecho::Vitoria);
        Some(Self {
            versao: VERSAO,
            partidas: 1,
            vitorias: if venceu { 1 } else { 0 },
            andar_mais_fundo: partida.andar(),
            conquistas: partida.conhecimento().progresso.conquistas.iter().cloned().collect(),
            tabela: vec![Recorde::de(partida)],
        })
    }

    pub(super) fn somar(&mut self, outros: Self) {
        self.versao = VERSAO;
        self.partidas += outros.partidas;
        self.vitorias += outros.vitorias;
        self.andar_mais_fundo = self.andar_mais_fundo.max(outros.andar_mais_fundo);
        self.conquistas.extend(outros.conquistas);
        self.tabela.extend(outros.tabela);
        // Num empate, a ordenação deixa na frente a partida mais antiga.
        self.tabela.sort_by_key(|recorde| std::cmp::Reverse(recorde.pontos));
        self.tabela.truncate(MAXIMO_DE_RECORDES);
    }
}

/// Uma partida que acabou.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recorde {
    pub pontos: i64,
    pub nome: String,
    pub dificuldade: Dificuldade,
    pub semente: u64,
    pub dia: Option<u32>,
    /// A versão do jogo em que ela foi jogada: em outra, a mesma semente dá outra partida.
    pub programa: String,
    pub andar: usize,
    pub turno: u64,
    /// De que o herói morreu, se não venceu.
    pub causa: Option<String>,
    /// A arma, a armadura e as relíquias.
    pub pertences: Vec<String>,
}

impl Recorde {
    pub fn de(partida: &Partida) -> Self {
        let sabe = partida.conhecimento();
        let estado = partida.estado();
        let regulamento = partida.regulamento;
        let heroi = sabe.heroi;
        let pontos = (partida.catalogo.pontos)(estado);
        let porcento = match regulamento.dificuldade {
            Dificuldade::Recruta => 50,
            Dificuldade::Normal => 100,
            Dificuldade::Veterano => 150,
        };
        let em_uso = heroi.arma.iter().chain(&heroi.armadura).map(|item| item.nome.to_string());
        Self {
            pontos: (pontos.saturating_mul(porcento) / 100).clamp(0, 999_999),
            nome: sabe.ficha.nome.clone(),
            dificuldade: regulamento.dificuldade,
            semente: regulamento.semente,
            dia: regulamento.dia,
            programa: partida.catalogo.versao.into(),
            andar: estado.andar(),
            turno: estado.turno(),
            causa: estado.derrota().map(String::from),
            pertences: em_uso.chain(heroi.reliquias.iter().cloned()).collect(),
        }
    }

    /// Uma linha para mandar aos amigos.
    pub fn para_contar(&self, catalogo: &Catalogo) -> String {
        let qual = match self.dia {
            Some(dia) => format!("dia {dia}"),
            None => format!("semente {}", self.semente),
        };
        let fim =
            if self.causa.is_none() { "vitória".into() } else { format!("andar {}", self.andar) };
        let jogo = format!("{} {}", catalogo.titulo, self.programa);
        format!("{}, {qual}: {fim}, {} pontos", jogo.trim_end(), self.pontos)
    }
}

#[cfg(test)]
mod testes {
    use super::*;
    use crate::{CATALOGO, Preparo};

    fn partida_de(pontos: i64) -> Recordes {
        let mut feitos = Recordes::de(&Partida::new(&CATALOGO, Preparo::new(1))).unwrap();
        feitos.tabela[0].pontos = pontos;
        feitos
    }

    #[test]
    fn so_uma_partida_melhor_tira_outra_da_tabela_cheia() {
        let recorde = partida_de(100).tabela[0].clone();
        let cheia = vec![recorde; MAXIMO_DE_RECORDES];
        let mut recordes = Recordes { tabela: cheia.clone(), ..Recordes::default() };

        recordes.somar(partida_de(0));
        assert_eq!(recordes.tabela, cheia);
        assert_eq!(recordes.partidas, 1);

        recordes.somar(partida_de(101));
        assert_eq!(recordes.tabela[0].pontos, 101);
        assert_eq!(recordes.tabela.len(), MAXIMO_DE_RECORDES);
    }
}
