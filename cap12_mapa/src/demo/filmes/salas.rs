//! O filme do gerador de salas: um passo para cada sala e para cada corredor.

use crate::demo::visor::{Filme, Problema, Quadro};
use crate::geradores::Obra;
use crate::{Cor, Gerador, MapaMasmorra, Planta, Sorte, Tamanho, Tile};

const TAMANHO: Tamanho = Tamanho::new(56, 17);

struct Etapa {
    obra: Obra,
    /// Quantas vezes seguidas a obra aconteceu. Quase toda sala é recusada, e basta ver uma recusa.
    vezes: usize,
    mapa: MapaMasmorra,
}

struct Escavacao {
    rocha: MapaMasmorra,
    etapas: Vec<Etapa>,
    planta: Planta,
}

pub(super) fn filmar(problema: &Problema) -> Box<dyn Filme> {
    let mut etapas: Vec<Etapa> = Vec::new();
    let mut anotar = |obra, mapa: &MapaMasmorra| match (obra, etapas.last_mut()) {
        (Obra::Recusou(_), Some(Etapa { obra: Obra::Recusou(_), vezes, .. })) => *vezes += 1,
        _ => etapas.push(Etapa { obra, vezes: 1, mapa: mapa.clone() }),
    };
    let mut sorte = Sorte::new(problema.semente);
    let planta = Gerador::Salas.gerar_narrando(TAMANHO, &mut sorte, &mut anotar);
    let rocha = MapaMasmorra::new(TAMANHO.largura, TAMANHO.altura, Tile::Parede);
    Box::new(Escavacao { rocha, etapas, planta })
}

impl Escavacao {
    fn mapa(&self, passo: usize) -> &MapaMasmorra {
        match passo.checked_sub(1) {
            Some(indice) => self.etapas.get(indice).map_or(&self.planta.mapa, |etapa| &etapa.mapa),
            None => &self.rocha,
        }
    }

    fn notas(&self, passo: usize) -> String {
        let mut cavadas = 0;
        let mut recusadas = 0;
        let mut corredores = 0;
        for Etapa { obra, vezes, .. } in self.etapas.iter().take(passo) {
            match obra {
                Obra::Cavou(_) => cavadas += vezes,
                Obra::Recusou(_) => recusadas += vezes,
                Obra::Ligou(..) => corredores += vezes,
            }
        }
        format!(
            "* cavado agora\nx sala recusada\n\nSalas: {cavadas}\nRecusadas: {recusadas}\n\
             Corredores: {corredores}\n\nn sorteia outro andar"
        )
    }
}

/// Põe no quadro o que a etapa tem de particular, e diz o que aconteceu.
fn contar(etapa: &Etapa, quadro: &mut Quadro) -> String {
    match etapa.obra {
        Obra::Cavou(sala) => {
            quadro.foco = sala.centro();
            let tamanho = sala.area().tamanho();
            let canto = sala.area().canto();
            format!("Sorteei uma sala de {tamanho} em {canto}. Só havia rocha por perto: cavei.")
        }
        Obra::Recusou(sala) => {
            quadro.foco = sala.centro();
            sala.area().posicoes().for_each(|pos| quadro.marcar(pos, 'x', " x", Cor::Vermelho));
            let outras = match etapa.vezes - 1 {
                0 => String::new(),
                1 => " A seguinte também não coube.".into(),
                outras => format!(" As {outras} seguintes também não couberam."),
            };
            format!("Recusei esta sala: não sobrariam 2 casas de rocha até outra.{outras}")
        }
        Obra::Ligou(de, ate, atalho) => {
            quadro.foco = de;
            quadro.marcar(de, 'A', " A", Cor::Laranja.invertido());
            quadro.marcar(ate, 'B', " B", Cor::Laranja.invertido());
            if atalho {
                "A sorte deu um atalho: liguei A também a B, e agora há uma volta por onde fugir."
            } else {
                "Cavei um corredor em L da sala A até B, a mais próxima das que já estão ligadas."
            }
            .into()
        }
    }
}

impl Filme for Escavacao {
    /// Depois da última obra, há um passo para o acabamento.
    fn passos(&self) -> usize {
        self.etapas.len() + 1
    }

    fn quadro(&self, passo: usize) -> Quadro<'_> {
        let antes = self.mapa(passo.saturating_sub(1));
        let mapa = self.mapa(passo);
        let mut quadro = Quadro::new(mapa, self.planta.inicio);
        for pos in mapa.passaveis().filter(|&pos| !antes.eh_passavel(pos)) {
            quadro.marcar(pos, '*', " *", Cor::Verde.negrito());
        }
        quadro.frase = match passo.checked_sub(1).map(|indice| self.etapas.get(indice)) {
            None => "No começo, é tudo rocha.".into(),
            Some(Some(etapa)) => contar(etapa, &mut quadro),
            Some(None) => {
                quadro.marcar(self.planta.inicio, '@', " @", Cor::Padrao.negrito());
                "Pus as portas (+), sorteei a sala do herói (@) e deixei a escada (>) na casa mais \
                 distante dele."
                    .into()
            }
        };
        quadro.notas = self.notas(passo);
        quadro
    }
}
