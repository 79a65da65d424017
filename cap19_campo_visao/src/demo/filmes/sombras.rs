//! O filme do shadowcasting: um passo para cada fileira de cada leque.

use std::cell::RefCell;

use cap12_mapa::Pos;
use cap12_mapa::demo::visor::{Filme, Problema, Quadro};

use super::luz::{RAIO, iluminar};
use crate::dentro_do_raio;
use crate::sombras::{Inclinacao, Leque, Quadrante, projetar_sombras};

struct Fileira {
    quadrante: Quadrante,
    leque: Leque,
    seguintes: Vec<Leque>,
    /// Quantas casas já estavam acesas ao fim dela.
    acesas: usize,
}

struct Varredura {
    problema: Problema,
    fileiras: Vec<Fileira>,
    acesas: Vec<Pos>,
}

pub(super) fn filmar(problema: &Problema) -> Box<dyn Filme> {
    let Problema { mapa, origem, .. } = problema;
    // As duas closures usam a lista, uma de cada vez.
    let acesas = RefCell::new(Vec::new());
    let mut fileiras = Vec::new();
    let ver = |pos| {
        if dentro_do_raio(*origem, pos, RAIO) {
            acesas.borrow_mut().push(pos);
        }
    };
    projetar_sombras(*origem, RAIO, mapa, ver, |quadrante, leque, seguintes| {
        let seguintes = seguintes.to_vec();
        let acesas = acesas.borrow().len();
        fileiras.push(Fileira { quadrante, leque, seguintes, acesas });
    });
    Box::new(Varredura { problema: problema.clone(), fileiras, acesas: acesas.into_inner() })
}

fn fracao(Inclinacao { colunas, fileiras }: Inclinacao) -> String {
    if fileiras == 1 { colunas.to_string() } else { format!("{colunas}/{fileiras}") }
}

fn bordas(leque: &Leque) -> String {
    format!("de {} a {}", fracao(leque.inicio), fracao(leque.fim))
}

impl Fileira {
    fn casas(&self) -> Vec<Pos> {
        self.leque.colunas().map(|coluna| self.quadrante.casa(self.leque.fileira, coluna)).collect()
    }

    fn frase(&self, problema: &Problema) -> String {
        let mut opacas = self.casas();
        opacas.retain(|&pos| problema.mapa.eh_opaco(pos));
        // Fora do mapa é tudo opaco, mas ali não há parede desenhada.
        let ha_parede = opacas.iter().any(|&pos| problema.mapa.area().contem(pos));
        let desfecho = match self.seguintes.as_slice() {
            _ if self.leque.fileira == RAIO => "Ela é a última ao alcance da luz".into(),
            [] if !ha_parede => "Ela fica fora do mapa, e ele acaba aqui".into(),
            [] => "Só há parede, e ele acaba aqui".into(),
            [_] if opacas.is_empty() => "Não há parede, e ele segue igual".into(),
            [resto] if !ha_parede => {
                format!("A borda do mapa o estreita: ele segue {}", bordas(resto))
            }
            [resto] => format!("Uma parede o estreita: ele segue {}", bordas(resto)),
            partes => {
                let partes: Vec<String> = partes.iter().map(bordas).collect();
                format!("Uma parede o parte: seguem os leques {}", partes.join(" e "))
            }
        };
        format!(
            "Para o {}, o leque {} chega à fileira {}. {desfecho}.",
            self.quadrante.direcao,
            bordas(&self.leque),
            self.leque.fileira
        )
    }

    /// A conta que leva das bordas às colunas.
    fn notas(&self) -> String {
        let Leque { fileira, inicio, fim } = self.leque;
        let conta = |borda: Inclinacao| {
            format!("{} × {fileira} = {:.2}", fracao(borda), borda.coluna_na(fileira))
                .replace('.', ",")
        };
        let (primeira, ultima) = self.leque.colunas().into_inner();
        format!(
            "[?] fora do raio, ou\n    com o centro na\n    sombra\n\nFileira {fileira}\n\
             borda × fileira:\n {}\n {}\ncolunas de {primeira} a {ultima}",
            conta(inicio),
            conta(fim)
        )
    }
}

impl Filme for Varredura {
    /// Depois da última fileira, há um passo para o resultado.
    fn passos(&self) -> usize {
        self.fileiras.len() + 1
    }

    fn quadro(&self, passo: usize) -> Quadro<'_> {
        let (acesas, frase) = match passo.checked_sub(1).map(|indice| self.fileiras.get(indice)) {
            Some(Some(fileira)) => {
                let mut quadro =
                    iluminar(&self.problema, &self.acesas[..fileira.acesas], &fileira.casas());
                quadro.frase = fileira.frase(&self.problema);
                quadro.notas += &fileira.notas();
                return quadro;
            }
            None => (
                &[][..],
                "Cada lado começa com um leque de uma diagonal à outra: uma borda anda -1 coluna \
                 por fileira, e a outra, 1.",
            ),
            Some(None) => {
                (&self.acesas[..], "Os leques acabaram. O que nenhum deles tocou é a sombra.")
            }
        };
        let mut quadro = iluminar(&self.problema, acesas, &[]);
        quadro.frase = frase.into();
        quadro
    }
}
