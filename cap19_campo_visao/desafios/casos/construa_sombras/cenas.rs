//! As cenas da construção `sombras`: um passeio pela galeria, à luz do código do leitor.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, MapaMasmorra, Planta, Pos, Retangulo, TelaAscii};
use cap19_campo_visao::{Algoritmo, CampoVisao as CampoCerto, Visibilidade, desenhar_com_nevoa};
use tutor::{Cena, Tabuleiro};

use super::gabarito::{self, QUADRANTES, com_algoritmo};
use super::{Calculo, CampoVisao};
use crate::apoio::{GALERIA, planta, vista};

type Gabarito = fn(Pos, i32, &MapaMasmorra) -> CampoCerto;

pub fn conjuntos(_: u64) -> Cena {
    let calcular: Calculo = |campo, origem, raio, _| {
        campo.limpar();
        Retangulo::ao_redor(origem, raio / 3).posicoes().for_each(|pos| campo.marcar_visivel(pos));
    };
    passeio("a luz e a memória", calcular, |origem, raio, _| {
        let mut campo = CampoCerto::new();
        Retangulo::ao_redor(origem, raio / 3).posicoes().for_each(|pos| campo.marcar_visivel(pos));
        campo
    })
}

pub fn circulo(_: u64) -> Cena {
    passeio(
        "o círculo atravessa paredes",
        |campo, origem, raio, _| campo.calcular_circulo(origem, raio),
        |origem, raio, mapa| com_algoritmo(Algoritmo::Circulo, origem, raio, mapa),
    )
}

pub fn raios(_: u64) -> Cena {
    passeio("oito raios, e nada entre eles", CampoVisao::calcular_raios, |origem, raio, mapa| {
        com_algoritmo(Algoritmo::Raios, origem, raio, mapa)
    })
}

pub fn quadrante(_: u64) -> Cena {
    // A galeria é mais larga do que alta: a leste, as sombras têm espaço para crescer.
    let calcular: Calculo = |campo, origem, raio, mapa| {
        campo.limpar();
        campo.iluminar_quadrante(origem, raio, mapa, QUADRANTES[1]);
    };
    passeio("o quadrante do leste", calcular, |origem, raio, mapa| {
        gabarito::quadrante(origem, raio, mapa, QUADRANTES[1])
    })
}

pub fn sombras(_: u64) -> Cena {
    passeio("as suas sombras", CampoVisao::calcular_shadowcast, vista)
}

struct Passeio {
    mapa: MapaMasmorra,
    heroi: Pos,
    raio: i32,
    campo: CampoVisao,
    calcular: Calculo,
    gabarito: Gabarito,
}

fn passeio(titulo: &'static str, calcular: Calculo, gabarito: Gabarito) -> Cena {
    let Planta { mapa, inicio: heroi, .. } = planta(GALERIA);
    let (raio, mut campo) = (7, CampoVisao::new());
    calcular(&mut campo, heroi, raio, &mapa);
    tutor::cena(Tabuleiro {
        titulo,
        explicacao: "Ande pela galeria: a luz e a memória são as do seu CampoVisao.",
        teclas: vec![("wasd", "anda"), ("+-", "muda o raio")],
        estado: Passeio { mapa, heroi, raio, campo, calcular, gabarito },
        reagir,
        desenhar,
    })
}

fn reagir(Passeio { mapa, heroi, raio, campo, calcular, .. }: &mut Passeio, tecla: Tecla) {
    match (tecla.direcao(), tecla.letra()) {
        (Some(direcao), _) if mapa.eh_passavel(heroi.vizinha(direcao)) => {
            *heroi = heroi.vizinha(direcao)
        }
        (_, Some('+')) => *raio = (*raio + 1).min(30),
        (_, Some('-')) => *raio = (*raio - 1).max(0),
        _ => {}
    }
    calcular(campo, *heroi, *raio, mapa);
}

fn desenhar(Passeio { mapa, heroi, raio, campo, gabarito, .. }: &Passeio, tela: &mut TelaAscii) {
    desenhar_com_nevoa(tela, mapa, Pos::new(0, 0), |pos| {
        match (campo.esta_visivel(pos), campo.foi_explorado(pos)) {
            (true, _) => Visibilidade::Visivel,
            (false, true) => Visibilidade::Explorado,
            (false, false) => Visibilidade::Desconhecido,
        }
    });
    tela.desenhar_char(*heroi, '@', Cor::Amarelo);
    let (certo, mut erradas) = (gabarito(*heroi, *raio, mapa), 0);
    for pos in
        mapa.area().posicoes().filter(|&pos| campo.esta_visivel(pos) != certo.esta_visivel(pos))
    {
        tela.desenhar_char(pos, if campo.esta_visivel(pos) { '!' } else { '?' }, Cor::Vermelho);
        erradas += 1;
    }
    let y = tela.paragrafo(
        mapa.altura() + 1,
        &format!("Raio {raio}. Casas erradas: {erradas}."),
        Cor::Padrao,
    );
    tela.paragrafo(y, ". # à vista   · ░ lembrança   ! luz a mais   ? luz a menos", Cor::Cinza);
}
