//! O que o herói vê agora. Sai do estado a qualquer momento, e por isso não se salva nem se desfaz.

use cap12_mapa::{MapaMasmorra, Pos};
use cap19_campo_visao::{ConjuntoPos, VisaoRapida};
use cap34_strategy_command::{Id, Mundo};

use crate::regras::catalogo::Visao;
use crate::regras::estado::Casa;

pub enum Olhos {
    /// A visão do capítulo 19, com a assinatura do mapa para o qual ela foi preparada.
    Nossos(Box<VisaoRapida>, u64),
    /// A visão que o catálogo pôs no lugar, com o que ela viu por último.
    DoCatalogo(Visao, ConjuntoPos),
}

impl Olhos {
    /// Cria os olhos, e já calcula o que eles veem.
    pub fn new(mundo: &Mundo, visao: Option<Visao>) -> Self {
        let mut olhos = match visao {
            Some(visao) => Self::DoCatalogo(visao, ConjuntoPos::new()),
            None => {
                Self::Nossos(Box::new(VisaoRapida::new(mundo.mapa())), mundo.mapa().assinatura())
            }
        };
        olhos.olhar(mundo);
        olhos
    }

    /// Avisa a visão de que só estas casas mudaram. Assim ela não prepara o mapa inteiro de novo.
    pub fn notar(&mut self, mapa: &MapaMasmorra, casas: &[Casa]) {
        let Self::Nossos(visao, assinatura) = self else { return };
        if casas.is_empty() {
            return;
        }
        for casa in casas {
            visao.mudar(casa.pos, mapa.eh_opaco(casa.pos));
        }
        *assinatura = mapa.assinatura();
    }

    pub fn olhar(&mut self, mundo: &Mundo) {
        let origem = mundo[Id::HEROI].pos();
        let raio = mundo.alcance_da_vista();
        let mapa = mundo.mapa();
        match self {
            Self::Nossos(visao, assinatura) if *assinatura == mapa.assinatura() => {
                visao.calcular(origem, raio)
            }
            Self::Nossos(..) => *self = Self::new(mundo, None),
            Self::DoCatalogo(visao, vistas) => {
                *vistas = visao(origem, raio, mapa)
                    .into_iter()
                    .filter(|&pos| mapa.area().contem(pos))
                    .collect()
            }
        }
    }

    pub fn veem(&self, pos: Pos) -> bool {
        match self {
            Self::Nossos(visao, _) => visao.esta_visivel(pos),
            Self::DoCatalogo(_, vistas) => vistas.contem(pos),
        }
    }

    /// Põe na memória o que está à vista, e devolve o que ainda não estava.
    pub fn memorizar(&self, memoria: &mut ConjuntoPos) -> Vec<Pos> {
        let eh_nova = |&pos: &Pos| memoria.inserir(pos);
        match self {
            Self::Nossos(visao, _) => visao.visiveis().filter(eh_nova).collect(),
            Self::DoCatalogo(_, vistas) => vistas.iter().filter(eh_nova).collect(),
        }
    }
}
