//! A solução explicada de `construa_linha.rs`, passo a passo.

use cap12_mapa::{MapaMasmorra, Pos};

// ==== Passo 1: Uma reta rasa ====

pub fn linha_rasa(dx: i32, dy: i32) -> Vec<Pos> {
    let mut casas = Vec::new();
    let mut y = 0;
    // Quanto a reta ideal já se afastou de `y`. Para evitar frações, uma casa inteira vale `dx`.
    let mut desvio = 0;
    for x in 0..=dx {
        casas.push(Pos::new(x, y));
        desvio += dy;
        // Com meia casa de desvio, ou mais, é hora de passar para o próximo `y`.
        if 2 * desvio >= dx {
            y += 1;
            desvio -= dx;
        }
    }
    casas
}

// ==== Passo 2: Em qualquer direção ====

pub fn linha(origem: Pos, destino: Pos) -> Vec<Pos> {
    let dx = destino.x - origem.x;
    let dy = destino.y - origem.y;
    let ingreme = dy.abs() > dx.abs();
    // Sem os sinais, e com o lado mais longo primeiro, qualquer reta é rasa.
    let longo = dx.abs().max(dy.abs());
    let curto = dx.abs().min(dy.abs());
    let mut casas = Vec::new();
    for rasa in linha_rasa(longo, curto) {
        // Agora é desfazer tudo, de trás para a frente: primeiro os eixos, depois os sinais.
        let (x, y) = if ingreme { (rasa.y, rasa.x) } else { (rasa.x, rasa.y) };
        casas.push(origem + Pos::new(x * dx.signum(), y * dy.signum()));
    }
    casas
}

// ==== Passo 3: Se eu vejo, sou visto ====

pub fn tem_linha_de_visao(origem: Pos, destino: Pos, mapa: &MapaMasmorra) -> bool {
    // Trocar a origem com o destino só troca os lados do `||`. É daí que vem a simetria.
    esta_limpa(origem, destino, mapa) || esta_limpa(destino, origem, mapa)
}

fn esta_limpa(de: Pos, ate: Pos, mapa: &MapaMasmorra) -> bool {
    for pos in linha(de, ate) {
        // As pontas não contam: uma parede não esconde a si mesma.
        if pos != de && pos != ate && mapa.eh_opaco(pos) {
            return false;
        }
    }
    true
}
