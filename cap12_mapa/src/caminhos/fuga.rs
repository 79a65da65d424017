//! Fugir não é só andar para o lado oposto: isso acaba no primeiro beco.

use super::CampoDistancias;
use crate::{MapaMasmorra, Pos, Retangulo};

/// Quantos turnos à frente o fugitivo planeja.
const HORIZONTE: i32 = 12;

/// Um passo que afasta `fugitivo` de `ameaca`, ou `None` se ele está encurralado.
///
/// Pode haver vários passos que afastam da ameaça. Ganha aquele depois do qual o fugitivo consegue
/// continuar se afastando por mais turnos. No empate, ganha o passo que leva a mais casas.
///
/// `livre` diz em que casas o primeiro passo pode cair, como em [`a_estrela`](super::a_estrela()).
///
/// ```
/// use cap12_mapa::{Planta, Pos, caminhos::passo_de_fuga};
///
/// //  @G.#    a leste há um beco
/// //  #.##
/// //  #...    ao sul, um corredor
/// let planta = Planta::de_texto("@G.#\n#.##\n#...")?;
/// let passo = passo_de_fuga(&planta.mapa, Pos::new(1, 0), planta.inicio, |_| true);
/// assert_eq!(passo, Some(Pos::new(1, 1)));
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[doc(alias = "inverso")]
pub fn passo_de_fuga(
    mapa: &MapaMasmorra,
    fugitivo: Pos,
    ameaca: Pos,
    livre: impl Fn(Pos) -> bool,
) -> Option<Pos> {
    let janela = Retangulo::ao_redor(fugitivo, HORIZONTE).intersecao(mapa.area());
    let campo = CampoDistancias::na_janela(janela, ameaca, |pos| mapa.eh_passavel(pos));
    // Se a ameaça não chega a pé até aqui (está longe, ou atrás de um vidro), vale a linha reta.
    let a_pe = campo.distancia(fugitivo).is_some();
    let folga = |pos: Pos| if a_pe { campo.distancia(pos) } else { Some(pos.distancia(ameaca)) };
    // As vizinhas de uma casa que ficam mais longe da ameaça do que ela.
    let afastamentos = |de: Pos| {
        let afasta = move |&ate: &Pos| mapa.eh_passavel(ate) && folga(ate) > folga(de);
        de.vizinhas().into_iter().filter(afasta)
    };

    // A nota de um passo: por quantos turnos a fuga pode continuar, e por quantas casas.
    let nota = |&passo: &Pos| {
        let mut onda = vec![passo];
        let mut turnos = 0;
        let mut espaco = 0;
        while !onda.is_empty() && turnos < HORIZONTE {
            turnos += 1;
            espaco += onda.len();
            onda = onda.into_iter().flat_map(afastamentos).collect();
            onda.sort_unstable();
            onda.dedup();
        }
        (turnos, espaco)
    };
    afastamentos(fugitivo).filter(|&passo| livre(passo)).max_by_key(nota)
}
