//! Por onde o herói iria, sabendo só o que já viu.

use cap12_mapa::Pos;
use cap12_mapa::caminhos::ate_a_mais_proxima;

use super::conhecimento::Conhecimento;
use crate::regras::estado::Lado;

impl Conhecimento<'_> {
    /// O caminho, por chão conhecido, até a casa mais próxima que `serve`.
    ///
    /// A primeira busca contorna as criaturas e os terrenos perigosos. A segunda só contorna os
    /// terrenos perigosos. A terceira não contorna nada.
    pub fn caminho(self, serve: impl Fn(Pos) -> bool) -> Option<Vec<Pos>> {
        let mut ocupadas = self.casas_das_criaturas();
        ocupadas.retain(|&pos| {
            self.mundo.quem_esta_em(pos).is_some_and(|id| self.estado.lado(id) != Lado::Aliado)
        });
        let ha_perigo = self
            .andar
            .terrenos
            .nomes()
            .any(|nome| self.catalogo.terreno(nome).is_some_and(|um| um.perigoso));
        let buscar = |evitadas: &[Pos], com_cuidado: bool| {
            let livre = |pos| {
                self.andar.memoria.contem(pos)
                    && (!evitadas.contains(&pos) || serve(pos))
                    && !(com_cuidado && self.eh_perigosa(pos))
            };
            let curto = ate_a_mais_proxima(self.mundo.mapa(), self.ficha.pos(), livre, &serve)?;
            Some(self.mundo.baratear(self.ficha.pos(), curto, livre))
        };
        let mut caminho = buscar(&ocupadas, ha_perigo);
        if caminho.is_none() && !ocupadas.is_empty() {
            caminho = buscar(&[], ha_perigo);
        }
        if caminho.is_none() && ha_perigo {
            caminho = buscar(&[], false);
        }
        caminho
    }
}
