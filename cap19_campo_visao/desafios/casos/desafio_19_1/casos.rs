//! Os casos e a cena do desafio 19.1.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos};
use cap19_campo_visao::{
    CampoVisao, ExploradorMasmorra, Visibilidade, esfumacar, para_string_com_fov,
};
use tutor::{Caso, Cena, Desafio, igual, mesmo_desenho};

use super::resposta::{Luz, Portador};
use crate::apoio::{GALERIA, Lente, letra_de, mirante, passeios, planta, vista};

pub const DESAFIO: Desafio = Desafio { numero: "19.1", casos: CASOS, cena };

const CASOS: &[Caso] = &[
    Caso("os raios são 5, 8 e 1", || {
        igual(
            [Luz::Tocha, Luz::Lanterna, Luz::Escuridao].map(Luz::raio),
            [5, 8, 1],
            "tocha, lanterna e escuridão",
        )
    }),
    Caso("começa com a tocha, e o comando troca a luz e a vista na hora", || {
        let Planta { mapa, inicio, .. } = planta("@..........");
        let mut portador = Portador::new(inicio, &mapa);
        for (luz, desenho) in [
            (Luz::Tocha, "......"),
            (Luz::Lanterna, "........."),
            (Luz::Escuridao, "..·······"),
            (Luz::Tocha, "......···"),
        ] {
            igual(portador.luz(), luz, "a luz");
            mesmo_desenho(
                para_string_com_fov(&mapa, portador.campo()),
                desenho,
                format!("a vista com {luz:?}"),
            );
            igual(portador.comando(" Lanterna ", inicio, &mapa), true, "comando(\" Lanterna \")");
        }
    }),
    Caso("outra linha não muda nada", || {
        let Planta { mapa, inicio, .. } = planta("@.");
        let mut portador = Portador::new(inicio, &mapa);
        for linha in ["", "norte", "lanternas", "lanterna azul", "pegar lanterna", "l"] {
            igual(
                (portador.comando(linha, inicio, &mapa), portador.luz()),
                (false, Luz::Tocha),
                format!("a resposta a {linha:?}, e a luz"),
            );
        }
    }),
    Caso("andar leva a luz junto, e as paredes fazem sombra", || {
        let Planta { mapa, inicio, .. } = planta("@...........#..");
        let mut portador = Portador::new(inicio, &mapa);
        portador.comando("lanterna", inicio, &mapa);
        portador.olhar(Pos::new(10, 0), &mapa);
        mesmo_desenho(
            para_string_com_fov(&mapa, portador.campo()),
            "··..........#",
            "a vista da coluna 10, com a lanterna",
        );
    }),
    Caso("a cada troca e a cada passo, a vista é a do shadowcasting, e a memória fica", || {
        for (mapa, paradas) in passeios() {
            let mut portador = Portador::new(paradas[0], &mapa);
            let mut campo = vista(paradas[0], 5, &mapa);
            let comparar = |portador: &Portador, campo: &CampoVisao, depois_de: String| {
                let desenho = |campo: &CampoVisao| {
                    mapa.area().desenho(|pos| letra_de(campo.visibilidade(pos)))
                };
                let o_que = format!(
                    "depois de {depois_de} em\n{mapa}(V visível, e explorado, ? desconhecido)"
                );
                mesmo_desenho(desenho(portador.campo()), desenho(campo), o_que);
            };
            for (par, raio) in paradas.windows(2).zip([8, 1, 5, 8, 1, 5]) {
                portador.comando("LANTERNA", par[0], &mapa);
                campo.calcular_shadowcast(par[0], raio, &mapa);
                comparar(&portador, &campo, format!("trocar para o raio {raio}, em {},", par[0]));
                portador.olhar(par[1], &mapa);
                campo.calcular_shadowcast(par[1], raio, &mapa);
                portador.comando("status", par[1], &mapa);
                comparar(&portador, &campo, format!("olhar de {} e dar outro comando,", par[1]));
            }
        }
    }),
];

struct ComPortador(Portador);

impl Lente for ComPortador {
    const TECLAS: &[(&str, &str)] = &[("t", "dá o comando \"lanterna\"")];

    fn reagir(&mut self, explorador: &mut ExploradorMasmorra, tecla: Option<Tecla>) {
        match tecla.and_then(Tecla::letra) {
            Some('t') => _ = self.0.comando("lanterna", explorador.heroi, &explorador.mapa),
            _ => self.0.olhar(explorador.heroi, &explorador.mapa),
        }
    }

    fn glifo(&self, explorador: &ExploradorMasmorra, pos: Pos) -> Option<(char, Cor)> {
        let (tile, criatura) = (
            explorador.mapa.tile_em(pos),
            explorador.criaturas.iter().find(|criatura| criatura.1 == pos),
        );
        Some(match self.0.campo().visibilidade(pos) {
            Visibilidade::Visivel => criatura
                .map_or((tile.glifo(), Cor::do_tile(tile)), |&(letra, _)| (letra, Cor::Vermelho)),
            Visibilidade::Explorado => (esfumacar(tile.glifo()), Cor::Cinza),
            Visibilidade::Desconhecido => (' ', Cor::Padrao),
        })
    }
}

fn cena(_: u64) -> Cena {
    let galeria = planta(GALERIA);
    mirante(
        "Desafio 19.1: lanterna dinâmica",
        "Troque de luz e veja o raio mudar.",
        ComPortador(Portador::new(galeria.inicio, &galeria.mapa)),
    )
}
