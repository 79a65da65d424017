//! Os três estados de uma casa, guardados em dois conjuntos.

use cap12_mapa::{MapaMasmorra, Pos};

use crate::{Algoritmo, ConjuntoPos};

/// O que o herói sabe de uma casa.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibilidade {
    /// Nunca a viu.
    Desconhecido,
    /// Já a viu, e não a vê agora.
    Explorado,
    /// Está vendo.
    Visivel,
}

/// O que se vê agora e o que já se viu de **um** andar. Outro andar pede outro `CampoVisao`.
///
/// ```
/// use cap12_mapa::{Planta, Pos};
/// use cap19_campo_visao::CampoVisao;
///
/// let planta = Planta::de_texto("@..#..")?;
/// let mut campo = CampoVisao::new();
/// campo.calcular_shadowcast(planta.inicio, 8, &planta.mapa);
/// assert!(campo.esta_visivel(Pos::new(3, 0))); // a parede, sim
/// assert!(!campo.esta_visivel(Pos::new(4, 0))); // o que há atrás dela, não
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CampoVisao {
    visiveis: ConjuntoPos,
    explorados: ConjuntoPos,
}

impl CampoVisao {
    /// Tudo no escuro.
    pub fn new() -> Self {
        Self::default()
    }

    /// Se a casa está à vista agora.
    #[doc(alias = "estaVisivel")]
    pub fn esta_visivel(&self, pos: Pos) -> bool {
        self.visiveis.contem(pos)
    }

    /// Se a casa já foi vista alguma vez, inclusive agora.
    #[doc(alias = "foiExplorado")]
    pub fn foi_explorado(&self, pos: Pos) -> bool {
        self.explorados.contem(pos)
    }

    /// As duas perguntas numa só.
    pub fn visibilidade(&self, pos: Pos) -> Visibilidade {
        if self.esta_visivel(pos) {
            Visibilidade::Visivel
        } else if self.foi_explorado(pos) {
            Visibilidade::Explorado
        } else {
            Visibilidade::Desconhecido
        }
    }

    /// As casas à vista agora.
    #[doc(alias = "tileVisiveis")]
    pub fn visiveis(&self) -> &ConjuntoPos {
        &self.visiveis
    }

    /// As casas já vistas.
    #[doc(alias = "tileExplorados")]
    pub fn explorados(&self) -> &ConjuntoPos {
        &self.explorados
    }

    /// Ilumina a casa. O que se vê fica também na memória.
    #[doc(alias = "marcarVisivel")]
    pub fn marcar_visivel(&mut self, pos: Pos) {
        self.visiveis.inserir(pos);
        self.marcar_explorado(pos);
    }

    /// Põe a casa na memória, sem iluminá-la.
    #[doc(alias = "marcarExplorado")]
    pub fn marcar_explorado(&mut self, pos: Pos) {
        self.explorados.inserir(pos);
    }

    /// Apaga a luz. A memória fica.
    pub fn limpar(&mut self) {
        self.visiveis.limpar();
    }

    /// Recalcula o que se vê de `origem` com shadowcasting simétrico.
    #[doc(alias = "calcularShadowcast", alias = "atualizarFOV")]
    pub fn calcular_shadowcast(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra) {
        self.calcular(Algoritmo::Sombras, origem, raio, mapa);
    }

    /// Recalcula o que se vê de `origem` com o algoritmo dado.
    pub fn calcular(&mut self, algoritmo: Algoritmo, origem: Pos, raio: i32, mapa: &MapaMasmorra) {
        self.limpar();
        algoritmo.iluminar(origem, raio, mapa, |pos| self.marcar_visivel(pos));
    }
}
