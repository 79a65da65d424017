//! O filme da linha de visão: um passo para cada casa de cada uma das duas retas.

use cap12_mapa::demo::visor::{Filme, Problema, Quadro};
use cap12_mapa::{Cor, Pos};

use crate::linha::{Empate, tracar};
use crate::tem_linha_de_visao;

struct Mirada {
    problema: Problema,
    /// Cada casa examinada, com o número da reta que passou por ela.
    casas: Vec<(char, Pos)>,
}

pub(super) fn filmar(problema: &Problema) -> Box<dyn Filme> {
    let Problema { mapa, origem, destino, .. } = problema;
    let mut casas = Vec::new();
    for (reta, empate) in [('1', Empate::Avanca), ('2', Empate::Espera)] {
        let meio = tracar(*origem, *destino, empate).skip(1).take_while(|pos| pos != destino);
        let meio: Vec<Pos> = meio.collect();
        let parede = meio.iter().position(|&pos| mapa.eh_opaco(pos));
        let examinadas = parede.map_or(meio.len(), |indice| indice + 1);
        casas.extend(meio[..examinadas].iter().map(|&pos| (reta, pos)));
        if parede.is_none() {
            break; // basta uma reta limpa
        }
    }
    Box::new(Mirada { problema: problema.clone(), casas })
}

impl Mirada {
    /// Por onde a reta ideal passa, na altura desta casa.
    fn ponto_ideal(&self, pos: Pos) -> String {
        let Problema { origem, destino, .. } = self.problema;
        let casas = |Pos { x, y }: Pos| f64::from(x.abs().max(y.abs()));
        let vao = destino - origem;
        let fracao = casas(pos - origem) / casas(destino - origem);
        let eixo = |inicio: i32, vao: i32| f64::from(inicio) + f64::from(vao) * fracao;
        format!("x = {:.2} e y = {:.2}", eixo(origem.x, vao.x), eixo(origem.y, vao.y))
            .replace('.', ",")
    }
}

impl Filme for Mirada {
    /// Depois da última casa, há um passo para a resposta.
    fn passos(&self) -> usize {
        self.casas.len() + 1
    }

    fn quadro(&self, passo: usize) -> Quadro<'_> {
        let Problema { mapa, origem, destino, .. } = &self.problema;
        let mut quadro = Quadro::new(mapa, *origem);
        quadro.frase = "O @ vê o X? Basta examinar as casas da reta entre os dois.".into();
        for &(reta, pos) in self.casas.iter().take(passo) {
            let (glifo, cor, achado) = if mapa.eh_opaco(pos) {
                ('#', Cor::Vermelho, "é parede: esta reta não serve")
            } else {
                (reta, Cor::Amarelo, "deixa a luz passar")
            };
            quadro.marcar(pos, glifo, &format!("[{glifo}]"), cor.negrito());
            let ideal = self.ponto_ideal(pos);
            quadro.frase =
                format!("A reta passa em {ideal}. A casa mais próxima, {pos}, {achado}.");
            quadro.foco = pos;
        }
        if passo == self.passos() {
            quadro.frase = if tem_linha_de_visao(*origem, *destino, mapa) {
                "Uma reta chegou limpa: o @ vê o X, e o X vê o @.".into()
            } else {
                "As duas retas bateram em paredes: nenhum dos dois vê o outro.".into()
            };
        }
        quadro.marcar(*destino, 'X', " X", Cor::Magenta.negrito());
        quadro.marcar(*origem, '@', " @", Cor::Padrao.negrito());
        quadro.notas = "Quando a reta passa bem entre duas casas:\n\n1 fica com a de lá\n\
            2 fica com a de cá\n\nA reta 2 só é traçada se a 1 bate numa parede (#)."
            .into();
        quadro
    }
}
