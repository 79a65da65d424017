//! Uma ronda: pontos visitados em ordem, e de novo.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{MapaMasmorra, Pos, Retangulo, Sorte};
use serde::{Deserialize, Serialize};

use crate::{Acao, Situacao};

/// Os pontos de uma patrulha e qual deles é o próximo.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rota {
    pontos: Vec<Pos>,
    indice: usize,
}

impl Rota {
    /// Uma rota que começa pelo primeiro ponto. Pode ser vazia.
    pub fn new(pontos: Vec<Pos>) -> Self {
        Self { pontos, indice: 0 }
    }

    /// Os pontos de um vaivém entre `posto` e a casa mais distante a até `raio` colunas e linhas.
    pub fn vaivem(mapa: &MapaMasmorra, posto: Pos, raio: i32) -> Vec<Pos> {
        let arredores = Retangulo::ao_redor(posto, raio);
        let campo = CampoDistancias::na_janela(arredores, posto, |pos| mapa.eh_passavel(pos));
        vec![campo.mais_distante(), posto]
    }

    /// Um passo da ronda. Pula o ponto em que já está e os que não alcança; sem nenhum, aguarda.
    pub fn seguir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        for _ in 0..self.pontos.len() {
            if let Some(&ponto) = self.pontos.get(self.indice)
                && let Some(acao) = situacao.tentar_ir_para(ponto, sorte)
            {
                return acao;
            }
            self.indice = self.indice.saturating_add(1) % self.pontos.len();
        }
        situacao.aguardar()
    }
}
