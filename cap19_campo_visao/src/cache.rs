//! Não recalcular o que não mudou.

use cap12_mapa::{MapaMasmorra, Pos};

use crate::{Algoritmo, CampoVisao};

/// Tudo aquilo de que a resposta depende. Se faltasse um campo, o cache daria respostas velhas.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pergunta {
    origem: Pos,
    raio: i32,
    mapa: u64,
}

impl Pergunta {
    pub(crate) fn new(origem: Pos, raio: i32, mapa: &MapaMasmorra) -> Self {
        Self { origem, raio, mapa: mapa.assinatura() }
    }
}

/// Um [`CampoVisao`] que lembra a última pergunta. A resposta é sempre igual à de um cálculo novo.
///
/// ```
/// use cap12_mapa::{MapaMasmorra, Pos, Tile};
/// use cap19_campo_visao::CampoVisaoComCache;
///
/// let mut mapa = MapaMasmorra::new(9, 9, Tile::Chao);
/// let mut visao = CampoVisaoComCache::new();
/// visao.calcular(Pos::new(4, 4), 3, &mapa);
/// visao.calcular(Pos::new(4, 4), 3, &mapa);
/// mapa.definir_tile(Pos::new(5, 4), Tile::Parede);
/// visao.calcular(Pos::new(4, 4), 3, &mapa);
/// assert_eq!((visao.calculos(), visao.acertos()), (2, 1));
/// ```
#[derive(Clone, Debug, Default)]
#[doc(alias = "CampoVisaoOtimizado")]
pub struct CampoVisaoComCache {
    campo: CampoVisao,
    algoritmo: Algoritmo,
    respondida: Option<Pergunta>,
    calculos: u64,
    acertos: u64,
}

impl CampoVisaoComCache {
    /// Um cache vazio, que usa shadowcasting.
    pub fn new() -> Self {
        Self::default()
    }

    /// Atualiza o campo, a menos que a origem, o raio e o mapa sejam os da última vez.
    #[doc(alias = "calcularShadowcast")]
    pub fn calcular(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra) -> &CampoVisao {
        let pergunta = Some(Pergunta::new(origem, raio, mapa));
        if self.respondida == pergunta {
            self.acertos += 1;
        } else {
            self.campo.calcular(self.algoritmo, origem, raio, mapa);
            self.respondida = pergunta;
            self.calculos += 1;
        }
        &self.campo
    }

    /// O último resultado. É só para leitura: assim ninguém o altera pelas costas do cache.
    pub fn campo(&self) -> &CampoVisao {
        &self.campo
    }

    /// Obriga o próximo [`calcular`](Self::calcular) a calcular.
    #[doc(alias = "invalidarCache")]
    pub fn invalidar_cache(&mut self) {
        self.respondida = None;
    }

    /// Apaga a luz, como [`CampoVisao::limpar`].
    pub fn limpar(&mut self) {
        self.campo.limpar();
        self.invalidar_cache();
    }

    /// Apaga a luz e a memória.
    pub fn esquecer(&mut self) {
        self.campo = CampoVisao::new();
        self.invalidar_cache();
    }

    /// O algoritmo em uso.
    pub fn algoritmo(&self) -> Algoritmo {
        self.algoritmo
    }

    /// Passa a usar outro algoritmo.
    pub fn trocar_algoritmo(&mut self, algoritmo: Algoritmo) {
        self.algoritmo = algoritmo;
        self.invalidar_cache();
    }

    /// Quantas vezes foi preciso calcular.
    pub fn calculos(&self) -> u64 {
        self.calculos
    }

    /// Quantas vezes a resposta já estava pronta.
    pub fn acertos(&self) -> u64 {
        self.acertos
    }
}
