//! O que o herói vê agora. Sai do estado a qualquer momento, e por isso não se salva nem se desfaz.

use cap12_mapa::Pos;
use cap19_campo_visao::{ConjuntoPos, VisaoRapida};
use cap34_strategy_command::{Id, Mundo};

pub struct Olhos {
    visao: VisaoRapida,
    /// A assinatura do mapa para o qual a visão foi preparada.
    mapa: u64,
}

impl Olhos {
    /// Já abertos.
    pub fn new(mundo: &Mundo) -> Self {
        let mapa = mundo.mapa();
        let mut olhos = Self { visao: VisaoRapida::new(mapa), mapa: mapa.assinatura() };
        olhos.olhar(mundo);
        olhos
    }

    pub fn olhar(&mut self, mundo: &Mundo) {
        if self.mapa == mundo.mapa().assinatura() {
            self.visao.calcular(mundo[Id::HEROI].pos(), mundo.alcance_da_vista());
        } else {
            *self = Self::new(mundo);
        }
    }

    pub fn veem(&self, pos: Pos) -> bool {
        self.visao.esta_visivel(pos)
    }

    /// Põe na memória o que está à vista, e devolve o que ainda não estava.
    pub fn memorizar(&self, memoria: &mut ConjuntoPos) -> Vec<Pos> {
        self.visao.visiveis().filter(|&pos| memoria.inserir(pos)).collect()
    }
}
