//! A planta de um andar: desenhada, ou cavada por um gerador.

use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{Gerador, Planta, Sorte};

use crate::regras::catalogo::{Catalogo, PlanoDeAndar};

pub fn planta_do_desenho(catalogo: &Catalogo, desenho: &str) -> Result<Planta, ErroDeLeitura> {
    Planta::com_marcas(desenho, catalogo.marcas())
}

/// A planta de um andar, e o que há de errado nela. O gerador pode ser código do leitor, e errar só
/// com algumas sementes. Por isso um defeito é anotado e contornado, e o jogo continua.
pub fn cavar(
    catalogo: &Catalogo,
    andar: usize,
    plano: &PlanoDeAndar,
    sorte: &mut Sorte,
) -> (Planta, Vec<String>) {
    let mut planta = desenhar_ou_gerar(catalogo, plano, sorte);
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

fn desenhar_ou_gerar(catalogo: &Catalogo, plano: &PlanoDeAndar, sorte: &mut Sorte) -> Planta {
    if !plano.desenho.is_empty()
        && let Ok(planta) = planta_do_desenho(catalogo, plano.desenho)
    {
        return planta;
    }
    if plano.gerador == Gerador::Salas
        && let Some(gerar) = catalogo.algoritmos.salas
    {
        return gerar(plano.tamanho, sorte);
    }
    plano.gerador.gerar(plano.tamanho, sorte)
}
