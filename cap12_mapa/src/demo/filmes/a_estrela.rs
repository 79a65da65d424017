//! O filme do A*: um passo para cada casa que sai da fronteira.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use crate::caminhos::{PassoDaBusca, a_estrela_narrado};
use crate::demo::visor::{Filme, Problema, Quadro};
use crate::texto::contar;
use crate::{Cor, Pos};

const LINHAS_DA_FRONTEIRA: usize = 8;

struct Visita {
    pos: Pos,
    custo: u64,
    alcancadas: Vec<(Pos, u64)>,
    /// Quantas das alcançadas já estavam na fronteira, e só ganharam um custo menor.
    corrigidas: usize,
}

impl Visita {
    /// O que a visita fez com as vizinhas.
    fn efeito(&self) -> String {
        let vizinhas = |quantas: usize| contar(quantas as i64, "vizinha", "vizinhas");
        let novas = self.alcancadas.len() - self.corrigidas;
        let pus = format!("pus {} na fronteira", vizinhas(novas));
        let baixei = format!("baixei o custo de {}", vizinhas(self.corrigidas));
        match (novas, self.corrigidas) {
            (0, 0) => "ela não trouxe nenhuma vizinha nova".into(),
            (_, 0) => pus,
            (0, _) => baixei,
            _ => format!("{pus}; também {baixei}"),
        }
    }
}

struct Busca {
    problema: Problema,
    visitas: Vec<Visita>,
    caminho: Option<Vec<Pos>>,
}

pub(super) fn filmar(problema: &Problema) -> Box<dyn Filme> {
    let mut visitas: Vec<Visita> = Vec::new();
    let mut conhecidas = HashSet::new();
    let anotar = |passo| match (passo, visitas.last_mut()) {
        (PassoDaBusca::Alcancou(pos, custo), Some(visita)) => {
            visita.alcancadas.push((pos, custo));
            if conhecidas.contains(&pos) {
                visita.corrigidas += 1;
            }
            conhecidas.insert(pos);
        }
        (PassoDaBusca::Visitou(pos, custo) | PassoDaBusca::Alcancou(pos, custo), _) => {
            visitas.push(Visita { pos, custo, alcancadas: Vec::new(), corrigidas: 0 })
        }
    };
    let Problema { mapa, origem, destino, .. } = problema;
    let caminho = a_estrela_narrado(mapa, *origem, *destino, |_| true, anotar);
    Box::new(Busca { problema: problema.clone(), visitas, caminho })
}

impl Busca {
    fn falta(&self, pos: Pos) -> u64 {
        pos.distancia(self.problema.destino) as u64
    }

    fn frase(&self, passo: usize) -> String {
        let visitadas = contar(self.visitas.len() as i64, "casa visitada", "casas visitadas");
        match (passo.checked_sub(1).map(|indice| self.visitas.get(indice)), &self.caminho) {
            (None, _) => {
                "No começo, a fronteira só tem a origem (@). O A* sempre tira dela a casa \
                de menor total: os passos já andados mais os que faltariam sem paredes."
                    .into()
            }
            (Some(Some(visita)), _) if visita.pos == self.problema.destino => {
                "O destino saiu da fronteira: nenhuma outra casa promete um total menor.".into()
            }
            (Some(Some(visita @ Visita { pos, custo, .. })), _) => format!(
                "Visitei {pos}, que tinha o menor total ({custo} andados + {} estimados = {}), e {}.",
                self.falta(*pos),
                custo + self.falta(*pos),
                visita.efeito()
            ),
            (Some(None), Some(caminho)) => format!(
                "Voltando por onde cada casa foi alcançada, sai o caminho (*): {}, com {visitadas}.",
                contar(caminho.len() as i64, "passo", "passos")
            ),
            (Some(None), None) => format!("A fronteira acabou, com {visitadas}: não há caminho."),
        }
    }

    fn notas(&self, fronteira: BTreeMap<Pos, u64>) -> String {
        let mut fila: Vec<(Pos, u64)> = fronteira.into_iter().collect();
        fila.sort_by_key(|&(pos, custo)| (custo + self.falta(pos), Reverse((custo, pos))));
        let mut notas = format!(
            " 7  ou x  visitada\n[7] ou o  na fronteira\n7 = passos andados\n\nFronteira: {}\n\
             casa  andou+falta",
            fila.len()
        );
        for &(pos, custo) in fila.iter().take(LINHAS_DA_FRONTEIRA) {
            let casa = pos.to_string();
            let falta = self.falta(pos);
            notas += &format!("\n{casa:7}{custo:3} + {falta:<3}= {}", custo + falta);
        }
        notas
    }
}

impl Filme for Busca {
    /// Depois da última visita, há um passo para o desfecho.
    fn passos(&self) -> usize {
        self.visitas.len() + 1
    }

    fn quadro(&self, passo: usize) -> Quadro<'_> {
        let Problema { mapa, origem, destino, .. } = &self.problema;
        let mut quadro = Quadro::new(mapa, *origem);
        let mut fronteira = BTreeMap::from([(*origem, 0)]);
        for (vez, Visita { pos, custo, alcancadas, .. }) in (1..=passo).zip(&self.visitas) {
            fronteira.remove(pos);
            fronteira.extend(alcancadas.iter().copied());
            let estilo = if vez == passo { Cor::Azul.invertido() } else { Cor::Azul.into() };
            quadro.marcar(*pos, 'x', &format!("{custo:^4}"), estilo);
            quadro.foco = *pos;
        }
        for (&pos, custo) in &fronteira {
            quadro.marcar(pos, 'o', &format!("[{custo}]"), Cor::Laranja.negrito());
        }
        if passo == self.passos() {
            for &pos in self.caminho.iter().flatten() {
                quadro.marcar(pos, '*', " *", Cor::Verde.invertido());
            }
        }
        quadro.marcar(*destino, '>', " >", Cor::Magenta.negrito());
        quadro.marcar(*origem, '@', " @", Cor::Padrao.negrito());
        quadro.frase = self.frase(passo);
        quadro.notas = self.notas(fronteira);
        quadro
    }
}
