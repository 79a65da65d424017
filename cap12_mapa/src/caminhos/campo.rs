//! O campo de distâncias: uma busca em largura que responde para todas as casas de uma vez.

use crate::{Grade, MapaMasmorra, Pos, Retangulo};

/// A quantos passos da origem fica cada casa.
///
/// ```
/// use cap12_mapa::{Planta, Pos, caminhos::CampoDistancias};
///
/// let planta = Planta::de_texto("@#.\n...")?;
/// let campo = CampoDistancias::new(&planta.mapa, planta.inicio);
/// assert_eq!(campo.distancia(Pos::new(2, 0)), Some(4));
/// assert_eq!(campo.distancia(Pos::new(1, 0)), None);
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Debug)]
pub struct CampoDistancias {
    origem: Pos,
    canto: Pos,
    passos: Grade<Option<i32>>,
    alcancadas: Vec<Pos>,
}

impl CampoDistancias {
    /// O campo do mapa inteiro.
    pub fn new(mapa: &MapaMasmorra, origem: Pos) -> Self {
        Self::na_janela(mapa.area(), origem, |pos| mapa.eh_passavel(pos))
    }

    /// O campo de quem só pisa em casas `livre`s e não sai da `janela`. O custo depende do tamanho
    /// dela, e não do mapa.
    pub fn na_janela(janela: Retangulo, origem: Pos, livre: impl Fn(Pos) -> bool) -> Self {
        // A grade só cobre a janela, e por isso toda posição é contada a partir do canto dela.
        let canto = janela.canto();
        let mut passos = Grade::new(janela.tamanho(), None);
        let mut fila = Vec::new();
        if janela.contem(origem) && livre(origem) {
            passos.definir(origem - canto, Some(0));
            fila.push(origem);
        }
        // As casas são atendidas na ordem em que entraram na fila: primeiro todas as que estão a 1
        // passo, depois as que estão a 2. Assim, a primeira chegada a uma casa é a mais curta.
        // Ninguém sai da fila (só `vez` avança), e no fim ela é a lista das casas alcançadas.
        let mut vez = 0;
        while let Some(&pos) = fila.get(vez) {
            vez += 1;
            let adiante = passos.em(pos - canto).flatten().map(|distancia| distancia + 1);
            for vizinha in pos.vizinhas() {
                // `Some(None)`: a casa está na janela, e ainda não tem distância.
                let inedita = passos.em(vizinha - canto) == Some(None);
                if inedita && livre(vizinha) {
                    passos.definir(vizinha - canto, adiante);
                    fila.push(vizinha);
                }
            }
        }
        Self { origem, canto, passos, alcancadas: fila }
    }

    /// Os passos da origem até a casa; `None` se ela não se alcança.
    pub fn distancia(&self, pos: Pos) -> Option<i32> {
        self.passos.em(pos - self.canto).flatten()
    }

    /// As casas alcançadas, da mais próxima à mais distante.
    pub fn alcancadas(&self) -> &[Pos] {
        &self.alcancadas
    }

    /// A última casa alcançada, ou a origem, se nenhuma foi.
    pub fn mais_distante(&self) -> Pos {
        self.alcancadas.last().copied().unwrap_or(self.origem)
    }
}
