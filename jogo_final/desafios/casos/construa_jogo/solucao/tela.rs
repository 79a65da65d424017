//! Do jogo a um quadro de texto. Aqui só se lê o jogo; nada muda.

//- 5 use cap12_mapa::Pos;
//- 13 use cap12_mapa::{Pos, Tile}; //+ 5
use cap12_mapa::{Pos, Retangulo, Tamanho, Tile}; //+ 13
use nossas::camera::Camera; //+ 13
use tilemaps_camera::Ponto; //+ 13

//- 5 use super::jogo::Jogo;
//> 5
use super::jogo::{Jogo, LUZ};
use super::opcoes;
//<
//> 13

/// Quanto do mapa cabe na tela.
const VISTA: Tamanho = Tamanho::new(60, 18);
//<

pub fn quadro(jogo: &Jogo) -> String {
    //> 5
    let campo = jogo.campo_de_visao();
    let revelar = opcoes::tem("--revelar");
    let visivel = |pos| revelar || campo.esta_visivel(pos);
    //<
    //- 13 let janela = jogo.andar.mapa.area();
    let janela = if revelar { jogo.andar.mapa.area() } else { enquadrar(jogo) }; //+ 13
    let mut quadro = String::new();
    for y in janela.y..janela.y + janela.altura {
        quadro.push('|');
        for x in janela.x..janela.x + janela.largura {
            //- 5 quadro.push(letra(jogo, Pos::new(x, y)));
            //> 5
            let pos = Pos::new(x, y);
            let glifo = if visivel(pos) { letra(jogo, pos) } else { lembranca(jogo, pos) };
            quadro.push(glifo);
            //<
        }
        quadro += "|\n";
    }
    quadro += &format!("Turno: {}", jogo.turno); //+ 2
    quadro += &format!("  Andar: {}", jogo.profundidade); //+ 4
    quadro += &format!("  Luz: {LUZ}"); //+ 5
    //> 6
    let heroi = &jogo.heroi;
    quadro += &format!("  HP: {}/{}", heroi.hp, heroi.hp_max);
    //<
    quadro += &format!("  Nível: {}  XP: {}", heroi.nivel, heroi.xp); //+ 10
    quadro += &format!("  Ampulheta: {}", jogo.passado.len()); //+ 11
    //> 8
    quadro += &format!("\nAtaque: {}  Ouro: {}", heroi.ataque, heroi.bolsa.ouro);
    quadro += &format!("  Preço: {}", jogo.preco); //+ 9
    let itens: Vec<&str> = heroi.bolsa.itens.iter().map(|item| item.nome()).collect();
    quadro += &format!("  Bolsa: {}", itens.join(", "));
    //<
    //> 7
    quadro += "\nVejo:";
    for criatura in &jogo.andar.criaturas {
        if visivel(criatura.pos) {
            quadro += &format!(" {} ({})", criatura.nome, criatura.mente.estado());
        }
    }
    //<
    quadro += &format!("\n{}", jogo.diario.join(" ")); //+ 6
    quadro
}

//> 3
/// O quadro, com o mapa colorido. As cores são só enfeite: dá para jogar só com as letras.
pub fn colorir(quadro: &str) -> String {
    let mut colorido = String::new();
    for linha in quadro.lines() {
        let eh_do_mapa = linha.starts_with('|');
        for letra in linha.chars() {
            if eh_do_mapa && let Some(codigo) = cor(letra) {
                // Um código liga a cor antes da letra, e o código 0 a desliga depois.
                colorido += &format!("\x1b[{codigo}m{letra}\x1b[0m");
            } else {
                colorido.push(letra);
            }
        }
        colorido.push('\n');
    }
    colorido
}

/// O código ANSI da cor de uma letra do mapa.
fn cor(letra: char) -> Option<u8> {
    match letra {
        '@' | '>' | '┐' => Some(36),
        '#' => Some(33),
        '░' | '·' => Some(90), //+ 5
        'z' | 'l' | 'R' => Some(91), //+ 6
        '$' | '!' | '/' | '&' => Some(32), //+ 8
        _ => None,
    }
}

//<
/// O que aparece numa casa é o que está mais por cima.
fn letra(jogo: &Jogo, pos: Pos) -> char {
    if pos == jogo.heroi.pos {
        '@'
    //> 6
    } else if let Some(indice) = jogo.andar.criatura_em(pos) {
        jogo.andar.criaturas[indice].letra
    //<
    //> 8
    } else if let Some(indice) = jogo.andar.achado_em(pos) {
        let (_, achado) = jogo.andar.achados[indice];
        achado.letra()
    //<
    } else {
        jogo.andar.mapa.tile_em(pos).glifo()
    }
}
//> 5

/// De uma casa fora da vista, o herói só se lembra do terreno.
fn lembranca(jogo: &Jogo, pos: Pos) -> char {
    if !jogo.andar.exploradas.contains(&pos) {
        return ' ';
    }
    match jogo.andar.mapa.tile_em(pos) {
        Tile::Parede => '░',
        Tile::EscadaDesce => '┐',
        _ => '·',
    }
}
//<
//> 13

/// O pedaço do mapa que aparece. A câmera nasce de novo a cada quadro, e por isso não há o que
/// salvar nem desfazer.
fn enquadrar(jogo: &Jogo) -> Retangulo {
    let mundo = jogo.andar.mapa.area().tamanho();
    // Num mapa pequeno, a vista encolhe até o tamanho dele.
    let largura = VISTA.largura.min(mundo.largura);
    let altura = VISTA.altura.min(mundo.altura);
    let vista = Tamanho::new(largura, altura);
    let origem = Ponto::new(0.0, 0.0);
    let mut camera = Camera { posicao: origem, vista, mundo, zona: Tamanho::new(0, 0) };
    let heroi = Ponto::new(f64::from(jogo.heroi.pos.x), f64::from(jogo.heroi.pos.y));
    camera.centralizar(heroi);
    camera.limitar();
    let x = camera.posicao.x as i32;
    let y = camera.posicao.y as i32;
    Retangulo::new(x, y, largura, altura)
}
//<
