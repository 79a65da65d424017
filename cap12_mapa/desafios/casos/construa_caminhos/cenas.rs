//! O que `cargo desafios jogar caminhos` mostra em cada passo.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use cap12_mapa::caminhos::a_estrela;
use cap12_mapa::terminal::Tecla;
use cap12_mapa::*;
use tutor::{Cena, Tabuleiro, cena};

use super::{resposta, tabela_certa};

/// Pequeno, para que em cada casa caiba um número.
const SALAO: &str = "\
###################
#.......#.........#
#.......#...###...#
#...@...#.....#...#
#.......=.....#.>.#
#..###..#.....#...#
#....#..+...###...#
#....#..#.........#
###################";
const ANDAR: (&str, &str) = ("wasd", "anda");

/// As teclas mudam isto, e cada quadro chama de novo o código do leitor.
struct Estado {
    mapa: MapaMasmorra,
    origem: Pos,
    destino: Pos,
    /// No passo 4, quantas casas já saíram da fronteira.
    tiradas: usize,
}

fn montar(
    titulo: &'static str,
    explicacao: &'static str,
    teclas: &[(&'static str, &'static str)],
    planta: Planta,
    desenhar: fn(&Estado, &mut TelaAscii),
) -> Cena {
    let reagir = |estado: &mut Estado, tecla: Tecla| {
        let adiante = tecla.direcao().map(|direcao| estado.origem.vizinha(direcao));
        if let Some(pos) = adiante.filter(|&pos| estado.mapa.eh_passavel(pos)) {
            (estado.origem, estado.tiradas) = (pos, 1);
        }
        match tecla.letra() {
            Some('.') => estado.tiradas += 1,
            Some('u') => estado.tiradas = (estado.tiradas - 1).max(1),
            _ => {}
        }
    };
    let destino = planta.mapa.procurar(Tile::EscadaDesce).expect("todo andar tem escada");
    let estado = Estado { mapa: planta.mapa, origem: planta.inicio, destino, tiradas: 1 };
    cena(Tabuleiro { titulo, explicacao, teclas: teclas.to_vec(), estado, reagir, desenhar })
}

fn salao() -> Planta {
    Planta::de_texto(SALAO).expect("o salão está bem desenhado")
}

impl Estado {
    /// Desenha o salão com casas de 4 colunas por 2 linhas, e com o que `marca` disser em cada uma.
    fn ampliar(&self, tela: &mut TelaAscii, marca: impl Fn(Pos) -> Option<(String, Cor)>) {
        for pos in self.mapa.area().posicoes() {
            let (canto, tile) = (Pos::new(pos.x * 4, pos.y * 2), self.mapa.tile_em(pos));
            let (glifo, cor) = (tile.glifo(), Cor::do_tile(tile));
            if !tile.eh_passavel() {
                for casa in Retangulo::new(canto.x, canto.y, 4, 2).posicoes() {
                    tela.desenhar_char(casa, glifo, cor);
                }
            } else if pos == self.origem {
                tela.desenhar_char(canto + Pos::new(2, 1), '@', Cor::Verde.invertido());
            } else {
                tela.desenhar_char(canto + Pos::new(2, 1), glifo, cor);
            }
            if let Some((texto, cor)) = marca(pos) {
                tela.desenhar_string(canto, &format!("{texto:>3}"), cor.negrito());
            }
        }
    }
}

fn legendar(tela: &mut TelaAscii, texto: &str) {
    tela.paragrafo(19, texto, Cor::Padrao);
}

fn comparar(obtido: &Option<Vec<Pos>>, estado: &Estado) -> String {
    let certo = a_estrela(&estado.mapa, estado.origem, estado.destino, |_| true);
    let [obtido, certo] = [obtido, &certo].map(|caminho| {
        let passos = |casas: &Vec<Pos>| texto::contar(casas.len() as i64, "passo", "passos");
        caminho.as_ref().map_or("nenhum".into(), passos)
    });
    format!("O seu caminho: {obtido}. O mais curto: {certo}.")
}

pub fn vizinhas(_semente: u64) -> Cena {
    let explicacao = "Encoste nas paredes, no vidro (=) e na porta (+).";
    montar("as vizinhas", explicacao, &[ANDAR], salao(), |estado, tela| {
        let obtidas = resposta::vizinhas(&estado.mapa, estado.origem);
        estado.ampliar(tela, |pos| {
            let certa = pos.distancia(estado.origem) == 1 && estado.mapa.eh_passavel(pos);
            match (obtidas.contains(&pos), certa) {
                (true, true) => Some(("o".into(), Cor::Verde)),
                (false, false) => None,
                _ => Some(("!".into(), Cor::Vermelho)),
            }
        });
        legendar(tela, "o vizinha que você achou   ! casa que sobra ou que falta");
    })
}

pub fn distancias(_semente: u64) -> Cena {
    let explicacao = "Ande, e veja os números contornarem as paredes.";
    montar("o campo de distâncias", explicacao, &[ANDAR], salao(), |estado, tela| {
        let obtida = resposta::distancias(&estado.mapa, estado.origem);
        let certa = tabela_certa(&estado.mapa, estado.origem);
        estado.ampliar(tela, |pos| match (obtida.get(&pos), certa.get(&pos)) {
            (None, None) => None,
            (None, _) => Some(("!".into(), Cor::Vermelho)),
            (Some(veio), certo) if Some(veio) != certo => Some((format!("{veio}!"), Cor::Vermelho)),
            (Some(veio), _) => {
                let cores = [Cor::Verde, Cor::Ciano, Cor::Azul, Cor::Magenta];
                Some((veio.to_string(), cores[*veio as usize / 3 % cores.len()]))
            }
        });
        legendar(tela, "Os passos de @ até cada casa.   ! número errado, ou que falta");
    })
}

pub fn volta(_semente: u64) -> Cena {
    let explicacao = "Da escada até @, os números do caminho devem descer de um em um.";
    montar("o caminho até a escada", explicacao, &[ANDAR], salao(), |estado, tela| {
        let tabela = tabela_certa(&estado.mapa, estado.origem);
        let caminho = resposta::voltar(&estado.mapa, &tabela, estado.destino);
        estado.ampliar(tela, |pos| {
            let passo = caminho.as_ref()?.iter().position(|&casa| casa == pos)? as i32 + 1;
            let certo = tabela.get(&pos) == Some(&passo);
            Some(if certo {
                (passo.to_string(), Cor::Verde)
            } else {
                (format!("{passo}!"), Cor::Vermelho)
            })
        });
        let legenda = "Cada número é um passo do seu caminho.   ! passo fora de lugar";
        legendar(tela, &format!("{legenda}\n{}", comparar(&caminho, estado)));
    })
}

/// Um A* em câmera lenta, no qual é o leitor quem escolhe a próxima casa.
pub fn fronteira(_semente: u64) -> Cena {
    let explicacao = "A cada ponto, a sua função tira uma casa da fronteira, e as vizinhas entram.";
    let teclas = [(".", "tira uma"), ("u", "volta"), ANDAR];
    montar("a fronteira, casa por casa", explicacao, &teclas, salao(), |estado, tela| {
        let &Estado { ref mapa, origem, destino, tiradas } = estado;
        let (mut custos, mut fronteira) = (HashMap::from([(origem, 0)]), vec![origem]);
        let mut frase = "A sua função devolveu None.".to_owned();
        for _ in 0..tiradas {
            let total = |pos: &Pos| custos[pos] + pos.distancia(destino);
            let menor = fronteira.iter().map(total).min().unwrap_or(0);
            let Some(pos) = resposta::tirar_a_melhor(&mut fronteira, &custos, destino) else {
                break;
            };
            let (custo, falta) = (custos[&pos], pos.distancia(destino));
            frase = format!("Saiu {pos}: andou {custo} + faltam {falta} = {}.", custo + falta);
            if custo + falta > menor {
                frase += &format!(" Mas havia um {menor}!");
            }
            if pos == destino {
                frase += " É a escada.";
                break;
            }
            for vizinha in pos.vizinhas().into_iter().filter(|&casa| mapa.eh_passavel(casa)) {
                if custos.get(&vizinha).is_none_or(|&antigo| custo + 1 < antigo) {
                    custos.insert(vizinha, custo + 1);
                    fronteira.push(vizinha);
                }
            }
        }
        estado.ampliar(tela, |pos| {
            let total = custos.get(&pos)? + pos.distancia(destino);
            let espera = fronteira.contains(&pos);
            Some(if espera { (total.to_string(), Cor::Laranja) } else { ("x".into(), Cor::Azul) })
        });
        legendar(
            tela,
            &format!("Os números são os totais da fronteira.   x casa que já saiu\n{frase}"),
        );
    })
}

pub fn busca(semente: u64) -> Cena {
    let explicacao = "Ande pela caverna, e veja quanto dela o seu A* precisa olhar.";
    let caverna = Gerador::Caverna.gerar(Tamanho::new(80, 19), &mut Sorte::new(semente));
    montar("o seu A*", explicacao, &[ANDAR], caverna, |estado, tela| {
        let (mapa, olhadas) = (&estado.mapa, RefCell::new(HashSet::new()));
        let caminho = resposta::a_estrela(mapa, estado.origem, estado.destino, |pos| {
            olhadas.borrow_mut().insert(pos);
            true
        });
        let olhadas = olhadas.into_inner();
        for pos in mapa.area().posicoes() {
            let no_caminho = caminho.as_ref().is_some_and(|casas| casas.contains(&pos));
            match pos {
                _ if pos == estado.origem => tela.desenhar_char(pos, '@', Cor::Verde.invertido()),
                _ if pos == estado.destino => {
                    tela.desenhar_char(pos, '>', Cor::Magenta.invertido())
                }
                _ if no_caminho => tela.desenhar_char(pos, '*', Cor::Verde.negrito()),
                _ if olhadas.contains(&pos) => tela.desenhar_char(pos, 'o', Cor::Azul),
                _ => tela.desenhar_char(pos, mapa.tile_em(pos).glifo(), Cor::Cinza),
            };
        }
        let contagem = format!("{} das {} casas", olhadas.len(), mapa.passaveis().count());
        legendar(
            tela,
            &format!("* caminho   o casa olhada ({contagem})\n{}", comparar(&caminho, estado)),
        );
    })
}
