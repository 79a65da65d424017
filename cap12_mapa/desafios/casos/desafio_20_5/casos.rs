//! Os casos e a cena do desafio 20.5.

use std::collections::BTreeSet;

use cap12_mapa::{Cor, Gerador, Pos, Sala, Sorte, Tamanho};
use tutor::{Caso, Cena, Desafio, Tabuleiro, igual};

use super::resposta::{Povoamento, povoar};

pub const DESAFIO: Desafio = Desafio { numero: "20.5", casos: CASOS, cena };

/// Um pedido, e a resposta que ele teve.
struct Andar {
    salas: Vec<Sala>,
    entrada: Pos,
    inimigos: usize,
    itens: usize,
    povo: Povoamento,
}

impl Andar {
    /// Salas pequenas, para que às vezes falte lugar.
    fn sortear(semente: u64) -> Self {
        let mut sorte = Sorte::new(semente);
        let mut salas = Vec::from_iter((0..sorte.entre(1, 6)).map(|vez| {
            Sala::new(1 + 6 * vez, sorte.entre(1, 6), sorte.entre(1, 4), sorte.entre(1, 3))
        }));
        sorte.embaralhar(&mut salas);
        let entrada = salas[0].centro();
        sorte.embaralhar(&mut salas);
        let (inimigos, itens) = (sorte.entre(0, 9) as usize, sorte.entre(0, 6) as usize);
        let povo = povoar(&salas, entrada, inimigos, itens, &mut sorte);
        Self { salas, entrada, inimigos, itens, povo }
    }

    fn ocupadas(&self) -> Vec<Pos> {
        let Povoamento { escada, inimigos, itens } = &self.povo;
        escada.iter().chain(inimigos).chain(itens).copied().chain([self.entrada]).collect()
    }

    fn livres(&self, sala: Sala) -> impl Iterator<Item = Pos> {
        let ocupadas = self.ocupadas();
        sala.area().posicoes().filter(move |pos| !ocupadas.contains(pos))
    }

    fn itens_em(&self, sala: Sala) -> usize {
        self.povo.itens.iter().filter(|&&pos| sala.area().contem(pos)).count()
    }

    fn desenho(&self) -> String {
        Tamanho::new(36, 10).area().desenho(|pos| {
            let em_sala = self.salas.iter().any(|sala| sala.area().contem(pos));
            let marca = marcas(&self.povo, self.entrada).find(|marca| marca.0 == pos);
            marca.map_or(if em_sala { '.' } else { '#' }, |marca| marca.1)
        })
    }
}

fn marcas(povo: &Povoamento, entrada: Pos) -> impl Iterator<Item = (Pos, char, Cor)> {
    (povo.escada.iter().map(|&pos| (pos, '>', Cor::Magenta)))
        .chain(povo.inimigos.iter().map(|&pos| (pos, 'G', Cor::Vermelho)))
        .chain(povo.itens.iter().map(|&pos| (pos, '!', Cor::Ciano)))
        .chain([(entrada, '@', Cor::Padrao)])
}

/// Confere uma regra em muitos andares, e mostra o primeiro que a quebra.
fn sempre(queixa: &str, regra: fn(&Andar) -> bool) {
    for andar in (0..300).map(Andar::sortear) {
        assert!(
            regra(&andar),
            "{queixa}\n{}entrada (@): {}; inimigos (G) pedidos: {}; itens (!) pedidos: {}",
            andar.desenho(),
            andar.entrada,
            andar.inimigos,
            andar.itens
        );
    }
}

const CASOS: &[Caso] = &[
    Caso("tudo nasce nas salas, cada coisa na sua casa", || {
        sempre("algo nasceu fora das salas", |andar| {
            andar
                .ocupadas()
                .iter()
                .all(|&pos| andar.salas.iter().any(|sala| sala.area().contem(pos)))
        });
        sempre("duas coisas dividem uma casa, ou uma está na entrada", |andar| {
            BTreeSet::from_iter(andar.ocupadas()).len() == andar.ocupadas().len()
        });
    }),
    Caso("a escada fica na casa mais distante; no empate, na primeira que se lê", || {
        let escada =
            |salas: &[Sala]| povoar(salas, Pos::new(5, 5), 0, 0, &mut Sorte::new(1)).escada;
        igual(
            escada(&[Sala::new(4, 4, 3, 3)]),
            Some(Pos::new(4, 4)),
            "com quatro cantos empatados",
        );
        let casas = [(5, 5), (1, 6), (8, 3), (5, 10)].map(|(x, y)| Sala::new(x, y, 1, 1));
        igual(escada(&casas), Some(Pos::new(8, 3)), "com três salas empatadas");
        sempre("a escada (>) não está na casa mais distante", |andar| {
            let casas = andar.salas.iter().flat_map(|sala| sala.area().posicoes());
            let maior =
                casas.map(|pos| pos.distancia(andar.entrada)).max().filter(|&maior| maior > 0);
            andar.povo.escada.map(|pos| pos.distancia(andar.entrada)) == maior
        });
    }),
    Caso("os inimigos ficam a 20 casas ou mais, e só faltam se não há lugar", || {
        sempre("há um inimigo a menos de 20 casas da entrada", |andar| {
            andar.povo.inimigos.iter().all(|pos| pos.distancia(andar.entrada) >= 20)
        });
        sempre("há inimigos demais", |andar| andar.povo.inimigos.len() <= andar.inimigos);
        sempre("faltam inimigos, e ainda há casa livre a 20 ou mais da entrada", |andar| {
            let mut livres = andar.salas.iter().flat_map(|&sala| andar.livres(sala));
            andar.povo.inimigos.len() == andar.inimigos
                || livres.all(|pos| pos.distancia(andar.entrada) < 20)
        });
    }),
    Caso("os itens ficam um por sala, e só faltam se não há lugar", || {
        sempre("há dois itens na mesma sala", |andar| {
            andar.salas.iter().all(|&sala| andar.itens_em(sala) <= 1)
        });
        sempre("há itens demais", |andar| andar.povo.itens.len() <= andar.itens);
        sempre("faltam itens, e ainda há sala sem item com casa livre", |andar| {
            let esgotada =
                |&sala: &Sala| andar.itens_em(sala) > 0 || andar.livres(sala).count() == 0;
            andar.povo.itens.len() == andar.itens || andar.salas.iter().all(esgotada)
        });
    }),
    Caso("sem lugar nenhum, nada nasce", || {
        for salas in [&[Sala::new(1, 1, 1, 1)][..], &[]] {
            igual(
                povoar(salas, Pos::new(1, 1), 3, 2, &mut Sorte::new(1)),
                Povoamento { escada: None, inimigos: vec![], itens: vec![] },
                "o povoamento",
            );
        }
    }),
    Caso("qualquer casa que serve pode ser sorteada, com a Sorte recebida", || {
        let salas = [Sala::new(0, 0, 3, 1), Sala::new(19, 0, 3, 1), Sala::new(30, 0, 3, 1)];
        let sortear = || {
            Vec::from_iter(
                (0..300)
                    .map(|semente| povoar(&salas, Pos::new(0, 0), 1, 1, &mut Sorte::new(semente))),
            )
        };
        let povos = sortear();
        assert!(povos == sortear(), "a mesma semente deu dois povoamentos");
        let colunas = |de: fn(&Povoamento) -> &Vec<Pos>| {
            BTreeSet::from_iter(povos.iter().flat_map(de).map(|pos| pos.x))
        };
        igual(
            colunas(|povo| &povo.inimigos),
            BTreeSet::from([20, 21, 30, 31]),
            "as colunas em que o inimigo sai",
        );
        igual(
            colunas(|povo| &povo.itens),
            BTreeSet::from([1, 2, 19, 20, 21, 30, 31]),
            "as colunas em que o item sai",
        );
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(Tabuleiro {
        titulo: "Desafio 20.5: cada coisa no seu lugar",
        explicacao: "Mova a entrada (@), e veja a escada (>), os inimigos (G) e os itens (!) \
            mudarem de lugar. O chão verde fica a menos de 20 casas dela.",
        teclas: vec![("wasd", "move a entrada"), (".", "sorteia de novo")],
        estado: (Gerador::Salas.gerar(Tamanho::new(78, 21), &mut Sorte::new(semente)), semente),
        reagir: |(planta, semente), tecla| match tecla.direcao().map(|d| planta.inicio.vizinha(d)) {
            Some(destino) if planta.mapa.eh_passavel(destino) => planta.inicio = destino,
            Some(_) => {}
            None => *semente = semente.wrapping_add(1),
        },
        desenhar: |(planta, semente), tela| {
            let canto = planta.mapa.area().janela(planta.inicio, tela.tamanho()).canto();
            for pos in planta.mapa.area().posicoes() {
                let (glifo, cor) = match planta.mapa.eh_passavel(pos) {
                    true if pos.distancia(planta.inicio) < 20 => ('.', Cor::Verde),
                    true => ('.', Cor::Padrao),
                    false => ('#', Cor::Cinza),
                };
                tela.desenhar_char(pos - canto, glifo, cor);
            }
            let povo = povoar(&planta.salas, planta.inicio, 6, 3, &mut Sorte::new(*semente));
            for (pos, glifo, cor) in marcas(&povo, planta.inicio) {
                tela.desenhar_char(pos - canto, glifo, cor.negrito());
            }
        },
    })
}
