//! O que os filmes de campo de visão têm em comum.

use cap12_mapa::demo::visor::{Problema, Quadro};
use cap12_mapa::{Cor, Pos};

pub(super) const RAIO: i32 = 6;

/// O quadro em que as casas `acesas` estão à vista, e as `da_vez`, entre colchetes.
pub(super) fn iluminar<'a>(problema: &'a Problema, acesas: &[Pos], da_vez: &[Pos]) -> Quadro<'a> {
    let mut quadro = Quadro::new(&problema.mapa, problema.origem);
    for &pos in acesas.iter().chain(da_vez) {
        let (glifo, rotulo, cor) = match (acesas.contains(&pos), problema.mapa.eh_opaco(pos)) {
            (true, true) => ('#', "####", Cor::Amarelo),
            (true, false) => ('*', " *", Cor::Amarelo),
            (false, _) => ('?', " ?", Cor::Cinza),
        };
        if da_vez.contains(&pos) {
            quadro.marcar(pos, glifo, &format!("[{glifo}]"), cor.invertido());
        } else {
            quadro.marcar(pos, glifo, rotulo, cor);
        }
    }
    // Se o mapa não cabe na tela, o que aparece é o trecho de que a frase fala.
    let no_mapa: Vec<&Pos> =
        da_vez.iter().filter(|&&pos| problema.mapa.area().contem(pos)).collect();
    if let Some(&&meio) = no_mapa.get(no_mapa.len() / 2) {
        quadro.foco = meio;
    }
    quadro.marcar(problema.origem, '@', " @", Cor::Padrao.negrito());
    quadro.notas = format!("* # à vista (raio {RAIO})\n· ░ no escuro\n[ ] examinada agora\n");
    quadro
}
