//! Só calcular o que alguém pergunta.

use std::collections::HashMap;

use cap12_mapa::{MapaMasmorra, Pos};

use crate::cache::Pergunta;
use crate::{dentro_do_raio, tem_linha_de_visao};

/// Responde casa a casa, traçando uma linha de visão e guardando a resposta.
///
/// Serve para perguntar por criaturas. Para desenhar o mapa não serve: a linha mira o centro da
/// casa, e por isso perde paredes vistas de raspão, que o shadowcasting mostra.
#[derive(Clone, Debug, Default)]
pub struct CampoVisaoPreguicoso {
    pergunta: Option<Pergunta>,
    respostas: HashMap<Pos, bool>,
}

impl CampoVisaoPreguicoso {
    /// Sem nenhuma resposta guardada.
    pub fn new() -> Self {
        Self::default()
    }

    /// Se quem está em `origem` vê `alvo`. Mudando a origem, o raio ou o mapa, as respostas
    /// guardadas vão fora.
    #[doc(alias = "estaVisivel")]
    pub fn esta_visivel(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra, alvo: Pos) -> bool {
        let pergunta = Some(Pergunta::new(origem, raio, mapa));
        if self.pergunta != pergunta {
            self.pergunta = pergunta;
            self.respostas.clear();
        }
        *self.respostas.entry(alvo).or_insert_with(|| {
            mapa.area().contem(alvo)
                && dentro_do_raio(origem, alvo, raio)
                && tem_linha_de_visao(origem, alvo, mapa)
        })
    }

    /// Quantas casas foram examinadas desde a última mudança.
    pub fn examinadas(&self) -> usize {
        self.respostas.len()
    }
}
