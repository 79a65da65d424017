//! O enunciado deixa umas escolhas ao leitor: o desempate entre dois caminhos, a casa para onde o
//! lobo foge, a ordem das criaturas depois que elas andam, e se o herói parado pega o item que não
//! tinha cabido. Uma partida só pode ser comparada com a nossa até a primeira tecla que depende delas,
//! ou até a descida da escada, já que cada jogo sorteia o seu andar.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Pos, Retangulo};

use crate::quadro::Quadro;

/// Quantas das teclas dão o mesmo resultado em qualquer jogo certo. Os quadros são os nossos, com
/// `--revelar`.
pub fn teclas_sem_escolha(teclas: &str, quadros: &[Quadro]) -> usize {
    let mut itens_deixados = Vec::new();
    let mut decididas = 0;
    for (tecla, par) in teclas.chars().zip(quadros.windows(2)) {
        if !par[1].mesmo_andar(&par[0]) {
            return decididas + 1;
        }
        let heroi = par[1].onde('@');
        let ficou_parado = heroi == par[0].onde('@');
        if ficou_parado && itens_deixados.contains(&heroi) && cabe_mais_um(&par[1]) {
            break;
        }
        if tecla != 'u' && houve_escolha(&par[0], &par[1]) {
            break;
        }
        if !ficou_parado && par[1].diz("A bolsa está cheia") {
            itens_deixados.push(heroi);
        }
        decididas += 1;
    }
    decididas
}

fn cabe_mais_um(quadro: &Quadro) -> bool {
    quadro.valor("Bolsa").unwrap_or_default().split(", ").count() < 3
}

fn houve_escolha(antes: &Quadro, depois: &Quadro) -> bool {
    // Quem ainda age no turno da morte depende da ordem.
    if depois.diz("Você morreu") {
        return true;
    }
    let estavam = andarilhos(antes);
    let estao = andarilhos(depois);
    let Some(&origem) = estavam.iter().find(|pos| !estao.contains(pos)) else { return false };
    let vistos = antes.valor("Vejo").unwrap_or_default();
    let acordados = estavam.len() - vistos.matches("dormindo").count();
    // Com duas criaturas acordadas, a que anda primeiro pode mudar o caminho da outra.
    if acordados > 1 {
        return true;
    }
    let Some(&destino) = estao.iter().find(|pos| !estavam.contains(pos)) else { return false };
    passos_possiveis(depois, origem, destino, vistos.contains("fugindo")) > 1
}

/// Onde estão as criaturas que podem andar.
fn andarilhos(quadro: &Quadro) -> Vec<Pos> {
    [quadro.onde('l'), quadro.onde('R')].concat()
}

/// Quantas casas serviam à criatura que acabou de ir da `origem` ao `destino`.
fn passos_possiveis(quadro: &Quadro, origem: Pos, destino: Pos, fugindo: bool) -> usize {
    let heroi = quadro.onde('@')[0];
    let livre = |pos| pos == destino || quadro.em(pos).is_some_and(|letra| !"#zlR".contains(letra));
    let vizinhas = origem.vizinhas().into_iter().filter(|&pos| livre(pos));
    if fugindo {
        return vizinhas.filter(|pos| pos.distancia(heroi) > origem.distancia(heroi)).count();
    }
    let area = Retangulo::new(0, 0, quadro.mapa[0].len() as i32, quadro.mapa.len() as i32);
    let campo = CampoDistancias::na_janela(area, heroi, livre);
    vizinhas.filter(|&pos| campo.distancia(pos) == campo.distancia(destino)).count()
}
