//! As cenas da construção `linha`: o leitor move uma ponta, e a reta dele a acompanha.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Pos, Retangulo, TelaAscii};
use cap19_campo_visao::linha_bresenham;
use tutor::{Cena, Tabuleiro};

use super::{ZERO, linha, linha_rasa, tem_linha_de_visao};
use crate::apoio::{GALERIA, planta};

const PAPEL: Retangulo = Retangulo::new(0, 0, 31, 15);
const MEIO: Pos = Pos::new(15, 7);

pub fn rasa(_: u64) -> Cena {
    tutor::cena(Tabuleiro {
        titulo: "uma reta rasa",
        explicacao: "O destino só vai aonde 0 <= dy <= dx.",
        teclas: vec![("wasd", "move o destino")],
        estado: Pos::new(17, 5),
        reagir: |destino, tecla| mover(destino, tecla, |pos| PAPEL.contem(pos) && pos.y <= pos.x),
        desenhar: |&destino, tela| {
            desenhar_reta(tela, ZERO, destino, &linha_rasa(destino.x, destino.y))
        },
    })
}

pub fn qualquer(_: u64) -> Cena {
    tutor::cena(Tabuleiro {
        titulo: "uma reta para qualquer lado",
        explicacao: "Dê a volta na origem: a reta tem de acompanhar nas oito fatias.",
        teclas: vec![("wasd", "move o destino")],
        estado: Pos::new(10, 1),
        reagir: |destino, tecla| mover(destino, tecla, |pos| PAPEL.contem(pos)),
        desenhar: |&destino, tela| desenhar_reta(tela, MEIO, destino, &linha(MEIO, destino)),
    })
}

pub fn visao(_: u64) -> Cena {
    let galeria = planta(GALERIA);
    tutor::cena(Tabuleiro {
        titulo: "de onde o herói é visto",
        explicacao: "A sua função responde por cada casa em que um monstro poderia estar.",
        teclas: vec![("wasd", "anda")],
        estado: (galeria.mapa, galeria.inicio),
        reagir: |(mapa, heroi), tecla| mover(heroi, tecla, |pos| mapa.eh_passavel(pos)),
        desenhar: desenhar_visao,
    })
}

fn mover(pos: &mut Pos, tecla: Tecla, pode: impl Fn(Pos) -> bool) {
    let vizinha = tecla.direcao().map(|direcao| pos.vizinha(direcao));
    *pos = vizinha.filter(|&vizinha| pode(vizinha)).unwrap_or(*pos);
}

fn desenhar_reta(tela: &mut TelaAscii, origem: Pos, destino: Pos, obtida: &[Pos]) {
    let certa = linha_bresenham(origem, destino);
    for pos in PAPEL.posicoes() {
        let (glifo, cor) = match (obtida.contains(&pos), certa.contains(&pos)) {
            (true, true) if pos == origem => ('@', Cor::Padrao),
            (true, true) if pos == destino => ('X', Cor::Padrao),
            (true, true) => ('█', Cor::Amarelo),
            (true, false) => ('!', Cor::Vermelho),
            (false, true) => ('?', Cor::Vermelho),
            (false, false) => ('·', Cor::Cinza),
        };
        // Com duas colunas da tela por casa, as casas ficam quase quadradas.
        tela.desenhar_char(Pos::new(2 * pos.x, pos.y), glifo, cor);
    }
    let y = tela.paragrafo(PAPEL.altura + 1, &format!("De {origem} a {destino}."), Cor::Padrao);
    tela.paragrafo(y, "█ a sua reta   ! casa a mais   ? casa a menos", Cor::Cinza);
}

fn desenhar_visao((mapa, heroi): &(MapaMasmorra, Pos), tela: &mut TelaAscii) {
    for pos in mapa.area().posicoes() {
        let certo = cap19_campo_visao::tem_linha_de_visao(pos, *heroi, mapa);
        let (glifo, cor) = match (tem_linha_de_visao(pos, *heroi, mapa), certo) {
            (true, false) => ('!', Cor::Vermelho),
            (false, true) => ('?', Cor::Vermelho),
            _ if !mapa.eh_passavel(pos) => (mapa.tile_em(pos).glifo(), Cor::Cinza),
            (true, true) => ('*', Cor::Amarelo),
            (false, false) => ('·', Cor::Cinza),
        };
        tela.desenhar_char(pos, glifo, cor);
    }
    tela.desenhar_char(*heroi, '@', Cor::Padrao);
    tela.paragrafo(
        mapa.altura() + 1,
        "* vê o herói   · não vê   ! não devia ver   ? devia ver",
        Cor::Cinza,
    );
}
