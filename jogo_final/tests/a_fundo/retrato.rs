//! A figura do README é um quadro do jogo. Para refazê-la:
//! `ATUALIZAR_GUIA=1 cargo test -p jogo_final --test a_fundo retrato`

use std::env;

use cap12_mapa::terminal::quadro;
use cap12_mapa::{Cor, Pos, Tamanho, TelaAscii};

use crate::*;

const FIGURA: &str = "docs/jogo.svg";
/// As medidas de uma casa da tela, em pixels.
const LARGURA: i32 = 10;
const ALTURA: i32 = 20;

#[test]
fn a_figura_do_readme_e_a_do_jogo() {
    let salva = fs::read(salvamento_antigo("v2_andar_5_bruxa.json")).unwrap();
    let mut jogo = Jogo::new(&CATALOGO, Preparo::new(1), None);
    jogo.retomar(abrir_partida(&CATALOGO, &salva).unwrap());
    let figura = em_svg(&quadro(&jogo, Tamanho::new(80, 24), false));

    if env::var_os("ATUALIZAR_GUIA").is_some() {
        tutor::escrever(&tutor::raiz().join(FIGURA), &figura).unwrap();
    }
    let guardada = tutor::ler(FIGURA.as_ref()).unwrap();
    assert!(guardada == figura, "{FIGURA} ficou para trás; rode com ATUALIZAR_GUIA=1");
}

fn em_svg(tela: &TelaAscii) -> String {
    let paleta = Paleta::do_site();
    // Sobra uma casa de margem de cada lado.
    let largura = (tela.tamanho().largura + 2) * LARGURA;
    let altura = (tela.tamanho().altura + 2) * ALTURA;
    let fundo = paleta.valor("tela");
    let fonte = paleta.valor("mono");
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {largura} {altura}' \
         width='{largura}' font-family='{fonte}' font-size='16.6'>\n\
         <rect width='100%' height='100%' rx='8' fill='{fundo}'/>\n"
    );
    for y in 0..tela.tamanho().altura {
        for x in 0..tela.tamanho().largura {
            svg += &casa_em_svg(tela, Pos::new(x, y), &paleta);
        }
        svg += "\n";
    }
    svg + "</svg>\n"
}

/// Cada glifo leva a sua posição. Assim, as colunas ficam alinhadas com qualquer fonte.
fn casa_em_svg(tela: &TelaAscii, pos: Pos, paleta: &Paleta) -> String {
    let celula = tela.celula(pos).unwrap();
    let x = (pos.x + 1) * LARGURA;
    let topo = (pos.y + 1) * ALTURA;
    let mut cor = paleta.cor(celula.estilo.cor);
    let mut svg = String::new();
    if celula.estilo.invertido {
        svg += &format!("<path d='M{x} {topo}h{LARGURA}v{ALTURA}H{x}' fill='{cor}'/>");
        cor = paleta.valor("tela");
    }
    let glifo = celula.to_string().replace('&', "&amp;").replace('<', "&lt;");
    if !glifo.trim().is_empty() {
        let base = topo + ALTURA * 3 / 4;
        let peso = if celula.estilo.negrito { " font-weight='bold'" } else { "" };
        svg += &format!("<text x='{x}' y='{base}' fill='{cor}'{peso}>{glifo}</text>");
    }
    svg
}

/// A folha de estilo do site, que dá um valor a cada cor.
struct Paleta(String);

impl Paleta {
    fn do_site() -> Self {
        Self(tutor::ler("docs/web/pagina/estilo.css".as_ref()).unwrap())
    }

    fn cor(&self, cor: Cor) -> &str {
        self.valor(&format!("{cor:?}").to_lowercase())
    }

    /// O valor de uma variável do CSS, como `--verde: #6ccb6f;`.
    fn valor(&self, variavel: &str) -> &str {
        let (_, depois_do_nome) = self.0.split_once(&format!("--{variavel}: ")).unwrap();
        let (valor, _) = depois_do_nome.split_once(';').unwrap();
        valor
    }
}
