//! De uma planta a um andar habitado.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::{CampoDistanciasRapido, ate_a_mais_proxima};
use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{Gerador, Planta, Pos, Sorte, Tile};
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Ficha, Jogador, Mundo};

use super::enfeites::{MOEDAS, TESOURO, enfeitar};
use super::fabricas::{FabricaInimigo, FabricaItem};
use crate::regras::catalogo::{Catalogo, PlanoDeAndar};
use crate::regras::estado::{
    Altar, Andar, Animo, Atencao, Casa, Heroi, Item, ItemNoChao, Lado, Loja, Objetos, PlanoSalvo,
    Progresso, Terrenos,
};

/// Ninguém nasce a menos passos do herói que isto: a chegada é sempre segura.
const PASSOS_DE_SOSSEGO: i32 = 12;
/// Para que um mapa pequeno não fique forrado de itens.
const CASAS_POR_ITEM: usize = 25;
const RELIQUIAS_POR_ALTAR: usize = 3;

/// De onde vem a planta de um andar.
pub enum Origem {
    /// Do que diz o catálogo.
    Plano,
    /// De fora. Se já tem criaturas, não ganha outras.
    Planta(Planta),
    /// De um teste: não ganha nada, ninguém dorme, e o dano não varia.
    Cena(Planta),
}

/// O andar que a fábrica indica, e o que havia de errado na planta dele. Fora o altar, que não repete
/// relíquias, ele só depende da semente, e não do que se fez nos anteriores.
pub fn criar_andar(
    fabrica: &FabricaInimigo,
    semente: u64,
    origem: Origem,
    ficha: Ficha,
    progresso: &Progresso,
) -> (Andar, Vec<String>) {
    let FabricaInimigo { catalogo, profundidade, .. } = *fabrica;
    let mut sorte = Sorte::new(semente.wrapping_mul(1000).wrapping_add(profundidade as u64));
    let alternativas = catalogo.plano(profundidade, 0).alternativas.len() as i32;
    let lugar = if alternativas > 0 && matches!(origem, Origem::Plano) {
        sorte.entre(0, alternativas) as usize
    } else {
        0
    };
    let plano = catalogo.plano(profundidade, lugar);
    let eh_cena = matches!(origem, Origem::Cena(_));
    let ja_habitada =
        eh_cena || matches!(&origem, Origem::Planta(planta) if !planta.criaturas.is_empty());
    let (Planta { mut mapa, inicio, mut criaturas, marcas, .. }, defeitos) = match origem {
        Origem::Planta(planta) | Origem::Cena(planta) => (planta, Vec::new()),
        Origem::Plano => {
            let (mut planta, defeitos) = cavar(catalogo, profundidade, plano, &mut sorte);
            enfeitar(catalogo, plano, &mut planta, &mut sorte);
            (planta, defeitos)
        }
    };
    let marcadas = BTreeSet::from_iter(marcas.iter().map(|&(_, pos)| pos));

    // Aqui os terrenos ainda são chão: atrás de uma porta trancada também pode haver coisas.
    let mut campo = CampoDistanciasRapido::new(&mapa);
    campo.calcular(inicio);
    let escada = campo.alcancadas().find(|&pos| mapa.tile_em(pos) == Tile::EscadaDesce);
    let saida =
        escada.or(campo.alcancadas().rfind(|pos| !marcadas.contains(pos))).unwrap_or(inicio);
    if eh_cena {
        // A escada, se há uma, é a do desenho.
    } else if profundidade < catalogo.andares.len() {
        mapa.definir_tile(saida, Tile::EscadaDesce);
    } else if escada.is_some() {
        mapa.definir_tile(saida, Tile::Chao);
    }
    if let Some(chefe) =
        plano.chefe.filter(|chefe| !eh_cena && criaturas.iter().all(|(letra, _)| letra != chefe))
    {
        let ocupada = |pos| {
            pos == inicio || marcadas.contains(&pos) || criaturas.iter().any(|uma| uma.1 == pos)
        };
        let ate_la = ate_a_mais_proxima(&mapa, saida, |_| true, |pos| !ocupada(pos));
        criaturas.extend(ate_la.map(|caminho| (chefe, caminho.last().copied().unwrap_or(saida))));
    }

    let mut vagas = Vec::from_iter(campo.alcancadas());
    vagas.retain(|&pos| {
        !eh_cena && pos != inicio && mapa.tile_em(pos) == Tile::Chao && !marcadas.contains(&pos)
    });
    sorte.embaralhar(&mut vagas);
    if !ja_habitada {
        let longe =
            vagas.iter().copied().filter(|&pos| campo.distancia(pos) >= Some(PASSOS_DE_SOSSEGO));
        criaturas.extend(
            FabricaInimigo::baralho(plano.especies, &mut sorte).zip(longe).take(plano.criaturas),
        );
    }
    let itens = FabricaItem { catalogo, profundidade };
    let mut objetos = espalhar_objetos(&itens, plano, vagas, &progresso.heroi, &mut sorte);
    objetos.lugar = lugar;
    for &(glifo, pos) in marcas.iter().filter(|_| !plano.salas_prontas.is_empty()) {
        let premio = match glifo {
            MOEDAS => vec![itens.ouro(&mut sorte)],
            TESOURO => itens.tesouro(&mut sorte).unwrap_or_default(),
            _ => continue,
        };
        premio.into_iter().for_each(|item| objetos.deixar(pos, item));
    }

    let mut mundo = Mundo::new(mapa, Jogador::new(ficha.em(inicio)), 0);
    mundo.definir_alcance_da_vista(progresso.heroi.lanterna.raio());
    for (letra, pos) in criaturas {
        let Some(id) = mundo.adicionar(fabrica.criar(letra, pos, mundo.mapa())) else { continue };
        let mut animo = Animo::de(catalogo.especie(letra));
        if sorte.chance(catalogo.especie(letra).sono) && animo.lado == Lado::Inimigo && !eh_cena {
            animo.atencao = Atencao::Dormindo;
        }
        objetos.animos.extend((animo != Animo::default()).then_some((id, animo)));
    }
    if eh_cena {
        mundo.vivos().into_iter().for_each(|id| mundo[id].variacao = 0);
    }
    *mundo.sorte() = sorte;
    let mut andar = Andar {
        mundo,
        memoria: ConjuntoPos::new(),
        objetos,
        terrenos: Terrenos::default(),
        plano: Some(PlanoSalvo::de(catalogo, profundidade, lugar)),
    };
    for (glifo, pos) in marcas {
        andar.marcar(catalogo, glifo, pos, progresso.turno);
    }
    (andar, defeitos)
}

impl Andar {
    /// Põe na casa o terreno ou o item que tem este glifo, se ele cabe ali.
    pub(crate) fn marcar(&mut self, catalogo: &Catalogo, glifo: char, pos: Pos, turno: u64) {
        let tile = self.mundo.mapa().tile_em(pos);
        let terreno = catalogo.terrenos.iter().find(|terreno| terreno.glifo == glifo);
        let item =
            catalogo.itens.iter().find(|tipo| tipo.aparencia.is_some_and(|(um, _)| um == glifo));
        let vazia =
            || self.mundo.esta_livre(pos) && self.objetos.casas().all(|(_, outra)| outra != pos);
        match (terreno, item) {
            _ if !tile.eh_passavel() || tile == Tile::EscadaDesce => {}
            (Some(terreno), _) if !terreno.barra_os_pes || vazia() => {
                self.trocar_casa(&mut Casa::de(terreno, pos, turno))
            }
            (None, Some(tipo)) => {
                tipo.criar_o_lote().into_iter().for_each(|item| self.objetos.deixar(pos, item))
            }
            _ => {}
        }
    }
}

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

/// As criaturas ficaram com o começo das `vagas`; a loja, o altar e os itens saem do fim.
fn espalhar_objetos(
    fabrica: &FabricaItem,
    plano: &PlanoDeAndar,
    mut vagas: Vec<Pos>,
    heroi: &Heroi,
    sorte: &mut Sorte,
) -> Objetos {
    let mut itens: Vec<Vec<Item>> =
        (0..plano.tesouros).filter_map(|_| fabrica.tesouro(sorte)).collect();
    itens.extend((0..plano.montes_de_ouro).map(|_| vec![fabrica.ouro(sorte)]));
    itens.truncate(vagas.len() / CASAS_POR_ITEM);

    let mut ofertas: Vec<String> =
        fabrica.catalogo.reliquias.iter().map(|uma| uma.nome.into()).collect();
    sorte.embaralhar(&mut ofertas);
    ofertas.retain(|nome| !heroi.reliquias.contains(nome));
    ofertas.truncate(RELIQUIAS_POR_ALTAR);
    let cabe_um_altar = plano.altar && vagas.len() >= CASAS_POR_ITEM && !ofertas.is_empty();

    let loja =
        vagas.pop().filter(|_| plano.loja).map(|pos| Loja { pos, estoque: fabrica.estoque(sorte) });
    let altar = vagas.pop().filter(|_| cabe_um_altar).map(|pos| Altar { pos, ofertas });
    let casas = vagas.into_iter().rev();
    let no_chao = casas
        .zip(itens)
        .flat_map(|(pos, lote)| lote.into_iter().map(move |item| ItemNoChao::new(pos, item)))
        .collect();
    Objetos { loja, altar, no_chao, ..Objetos::default() }
}
