//! A luz do leitor ao lado da luz certa, com os enganos que valem para qualquer algoritmo.

use cap12_mapa::{Pos, Tile};
use cap19_campo_visao::{CampoVisao as CampoCerto, dentro_do_raio};
use tutor::{CenarioDeMapa, Conferencia, Enganos, desenhos_iguais};

use super::CampoVisao;

pub struct Comparacao<'a> {
    cenario: &'a CenarioDeMapa,
    certo: CampoCerto,
    obtido: CampoVisao,
    /// As casas que o leitor deixou no escuro por engano.
    pub faltam: Vec<Pos>,
    /// As que ele acendeu por engano.
    pub sobram: Vec<Pos>,
}

impl<'a> Comparacao<'a> {
    pub fn new(
        cenario: &'a CenarioDeMapa,
        certo: CampoCerto,
        calcular: impl FnOnce(&mut CampoVisao),
    ) -> Self {
        let mut obtido = CampoVisao::new();
        calcular(&mut obtido);
        let (faltam, sobram) = (cenario.mapa.area().posicoes())
            .filter(|&pos| obtido.esta_visivel(pos) != certo.esta_visivel(pos))
            .partition(|&pos| certo.esta_visivel(pos));
        Self { cenario, certo, obtido, faltam, sobram }
    }

    pub fn so_faltam_paredes(&self) -> bool {
        self.sobram.is_empty() && self.faltam.iter().all(|&pos| self.cenario.mapa.eh_opaco(pos))
    }

    pub fn conferir(&self) -> Conferencia {
        let Self { cenario, certo, obtido, faltam, sobram } = self;
        if faltam.is_empty() && sobram.is_empty() {
            return Ok(());
        }
        let marca = |pos, visivel: bool| {
            if visivel { (pos == cenario.origem).then_some('@') } else { Some('?') }
        };
        let fora = |&pos: &Pos| !dentro_do_raio(cenario.origem, pos, cenario.raio());
        desenhos_iguais(
            cenario.desenho(|pos| marca(pos, obtido.esta_visivel(pos))),
            cenario.desenho(|pos| marca(pos, certo.esta_visivel(pos))),
            "o que se vê (? é uma casa no escuro)",
        )
        .lembrete_se(
            faltam.contains(&cenario.origem),
            "o herói vê a própria casa, qualquer que seja o raio.",
        )
        .engano(
            sobram.iter().any(fora),
            "há luz fora do círculo: pergunte a `dentro_do_raio` antes de marcar.",
        )
        // O cenário é o menor que falha: se o vidro ficou nele, é porque faz diferença.
        .lembrete_se(
            cenario.mapa.procurar(Tile::ParedeTransparente).is_some(),
            "a luz passa pelo vidro (=), que não é passável nem opaco.",
        )
    }
}
