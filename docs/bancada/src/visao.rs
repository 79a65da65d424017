//! O campo de visão.

use std::hint::black_box;

use bracket_pathfinding::prelude::FieldOfViewAlg;
use cap12_mapa::{MapaMasmorra, Pos, Retangulo};
use cap19_campo_visao::{CampoVisao, VisaoRapida};
use doryen_fov::{FovRecursiveShadowCasting, FovRestrictive};

use crate::concorrentes::{Bracket, Doryen, Olho, PorChamada};
use crate::mapas::{Cenario, cenarios};
use crate::medida::{Razoes, cabecalho, linha, menor, revezar};

const ORIGENS: usize = 300;
const NOMES: [&str; 8] = [
    "rápida",
    "simples",
    "adam",
    "shadowcast",
    "doryen",
    "doryen restritivo",
    "bracket",
    "bracket simétrico",
];

impl Olho for VisaoRapida {
    fn calcular(&mut self, origem: Pos, raio: i32) {
        VisaoRapida::calcular(self, origem, raio);
    }

    fn ve(&self, pos: Pos) -> bool {
        self.esta_visivel(pos)
    }
}

impl Olho for (CampoVisao, &MapaMasmorra) {
    fn calcular(&mut self, origem: Pos, raio: i32) {
        self.0.calcular_shadowcast(origem, raio, self.1);
    }

    fn ve(&self, pos: Pos) -> bool {
        self.0.esta_visivel(pos)
    }
}

fn olhos(cenario: &Cenario) -> [Box<dyn Olho + '_>; NOMES.len()] {
    [
        Box::new(VisaoRapida::new(&cenario.mapa)),
        Box::new((CampoVisao::new(), &cenario.mapa)),
        Box::new(PorChamada::adam(cenario)),
        Box::new(PorChamada::shadowcast(cenario)),
        Box::new(Doryen::new(cenario, FovRecursiveShadowCasting::new())),
        Box::new(Doryen::new(cenario, FovRestrictive::new())),
        Box::new(Bracket(cenario, FieldOfViewAlg::RecursiveShadowcasting, Default::default())),
        Box::new(Bracket(cenario, FieldOfViewAlg::SymmetricShadowcasting, Default::default())),
    ]
}

pub fn medir() -> Razoes {
    let cenarios = cenarios();
    cenarios.iter().for_each(conferir);
    println!("Pares de casas em que A vê B e B não vê A, com raio 8:\n");
    cabecalho(&[&["mapa", "pares"], &NOMES[..]].concat());
    cenarios.iter().for_each(contar_assimetrias);

    println!("\nMicrossegundos por cálculo:\n");
    cabecalho(&[&["caso"], &NOMES[..], &["razão", "razão (adam)"]].concat());
    let (mut gerais, mut simetricas) = (Vec::new(), Vec::new());
    for cenario in &cenarios {
        for raio in [8, 20, 60] {
            let mut lotes = olhos(cenario).map(|mut olho| {
                move || {
                    cenario.casas[..ORIGENS]
                        .iter()
                        .for_each(|&origem| black_box(&mut olho).calcular(origem, raio))
                }
            });
            let tempos = revezar(&mut lotes.each_mut().map(|lote| lote as &mut dyn FnMut()));
            let (geral, simetrica) = (menor(&tempos[2..]) / tempos[0], tempos[2] / tempos[0]);
            linha(
                &format!("{}, raio {raio}", cenario.nome),
                tempos.iter().map(|tempo| tempo / ORIGENS as f64).chain([geral, simetrica]),
            );
            gerais.push(geral);
            simetricas.push(simetrica);
        }
    }
    let media_geometrica = gerais.iter().product::<f64>().powf(1.0 / gerais.len() as f64);
    vec![
        ("fov", media_geometrica),
        ("fov_pior", menor(&gerais)),
        ("fov_simetrico", menor(&simetricas)),
    ]
}

fn conferir(cenario: &Cenario) {
    let [mut rapida, mut simples, ..] = olhos(cenario);
    for (&origem, raio) in
        cenario.casas[..ORIGENS].iter().flat_map(|origem| [8, 20, 60].map(|raio| (origem, raio)))
    {
        rapida.calcular(origem, raio);
        simples.calcular(origem, raio);
        let igual = cenario.mapa.area().posicoes().all(|pos| rapida.ve(pos) == simples.ve(pos));
        assert!(igual, "a visão rápida erra em {}, de {origem}, com raio {raio}", cenario.nome);
    }
}

fn contar_assimetrias(cenario: &Cenario) {
    let vizinhanca = |&a: &Pos| {
        Retangulo::ao_redor(a, 5)
            .posicoes()
            .filter(move |&b| b != a && cenario.mapa.eh_passavel(b))
            .map(move |b| (a, b))
    };
    let pares: Vec<(Pos, Pos)> = cenario.casas[..100].iter().flat_map(vizinhanca).collect();
    let contagens = olhos(cenario).map(|mut olho| {
        let mut ve = |de, para| {
            olho.calcular(de, 8);
            olho.ve(para)
        };
        pares.iter().filter(|&&(a, b)| ve(a, b) != ve(b, a)).count()
    });
    assert_eq!(contagens[..2], [0, 0], "a nossa visão deve ser simétrica");
    println!(
        "| {} | {} |{}",
        cenario.nome,
        pares.len(),
        contagens.map(|contagem| format!(" {contagem} |")).concat()
    );
}
