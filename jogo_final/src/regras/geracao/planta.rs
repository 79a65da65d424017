//! A planta de um andar: desenhada, ou cavada por um gerador.

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{Gerador, Planta, Sorte};

use crate::regras::catalogo::{Catalogo, PlanoDeAndar};

pub fn planta_do_desenho(catalogo: &Catalogo, desenho: &str) -> Result<Planta, ErroDeLeitura> {
    Planta::com_marcas(desenho, catalogo.marcas())
}

/// A planta de um andar, e o que há de errado nela. Quem a faz pode ser código do leitor, que erra só
/// com algumas sementes; por isso cada defeito ganha um remendo, e o jogo continua.
pub fn cavar(
    catalogo: &Catalogo,
    andar: usize,
    plano: &PlanoDeAndar,
    sorte: &mut Sorte,
) -> (Planta, Vec<String>) {
    let desenhada =
        (!plano.desenho.is_empty()).then(|| planta_do_desenho(catalogo, plano.desenho).ok());
    let mut planta = match (desenhada.flatten(), catalogo.algoritmos.salas) {
        (Some(planta), _) => planta,
        (None, Some(gerar)) if plano.gerador == Gerador::Salas => gerar(plano.tamanho, sorte),
        (None, _) => plano.gerador.gerar(plano.tamanho, sorte),
    };
    (plano.decorar)(&mut planta, sorte);

    let mut defeitos = Vec::new();
    if !planta.mapa.eh_passavel(planta.inicio) {
        defeitos.push(format!(
            "no andar {andar}, o herói começaria dentro da rocha, em {}",
            planta.inicio
        ));
        planta = plano.gerador.gerar(plano.tamanho, sorte);
    }
    if let Some((letra, _)) =
        planta.criaturas.iter().find(|(letra, _)| !catalogo.tem_especie(*letra))
    {
        defeitos.push(format!(
            "a planta do andar {andar} cita a letra {letra:?}, que nenhuma espécie tem"
        ));
    }
    let conhecidas = catalogo.marcas();
    if let Some((glifo, _)) = planta.marcas.iter().find(|(glifo, _)| !conhecidas.contains(glifo)) {
        defeitos.push(format!(
            "a planta do andar {andar} tem a marca {glifo:?}, que nenhum terreno tem"
        ));
    }
    (planta, defeitos)
}
