//! De uma planta a um andar habitado.

use std::collections::BTreeSet;

use cap12_mapa::caminhos::{CampoDistanciasRapido, ate_a_mais_proxima};
use cap12_mapa::{Planta, Pos, Sorte, Tile};
use cap19_campo_visao::ConjuntoPos;
use cap34_strategy_command::{Ficha, Jogador, Mundo};

use super::enfeites::{MOEDAS, TESOURO, enfeitar};
use super::fabricas::{FabricaInimigo, FabricaItem};
use super::planta::cavar;
use crate::regras::catalogo::{Catalogo, DORMINDO, PlanoDeAndar};
use crate::regras::estado::{
    Andar, Animo, Heroi, Item, Lado, Loja, Objetos, Opcao, Pergunta, PlanoSalvo, Progresso,
    SEM_PRAZO, Terrenos,
};

/// Ninguém nasce a menos passos do herói que isto: a chegada é sempre segura.
const PASSOS_DE_SOSSEGO: i32 = 12;
/// Para que um mapa pequeno não fique forrado de itens.
const CASAS_POR_ITEM: usize = 25;
const RELIQUIAS_POR_ALTAR: usize = 3;

/// O que é preciso para fazer um andar. Fora o altar, que não repete relíquias, o andar só depende da
/// semente, e não do que se fez nos anteriores.
pub struct Obra<'a> {
    /// Diz também o catálogo e o número do andar.
    pub fabrica: FabricaInimigo,
    pub semente: u64,
    /// A ficha do herói que chega.
    pub ficha: Ficha,
    pub progresso: &'a Progresso,
}

impl Obra<'_> {
    /// O andar que o catálogo descreve, e o que havia de errado na planta dele.
    pub fn andar_do_plano(&self) -> (Andar, Vec<String>) {
        let FabricaInimigo { catalogo, profundidade, .. } = self.fabrica;
        let mut sorte = self.sorte();
        let alternativas = catalogo.plano(profundidade, 0).alternativas.len() as i32;
        let lugar = if alternativas > 0 { sorte.entre(0, alternativas) as usize } else { 0 };
        let plano = catalogo.plano(profundidade, lugar);
        let (mut planta, defeitos) = cavar(catalogo, profundidade, plano, &mut sorte);
        enfeitar(catalogo, plano, &mut planta, &mut sorte);
        (self.povoar(planta, lugar, plano.criaturas, sorte), defeitos)
    }

    /// O andar de uma planta que veio de fora. Se ela já tem criaturas, não ganha outras.
    pub fn andar_da_planta(&self, planta: Planta) -> Andar {
        let plano = self.fabrica.catalogo.plano(self.fabrica.profundidade, 0);
        let a_sortear = if planta.criaturas.is_empty() { plano.criaturas } else { 0 };
        self.povoar(planta, 0, a_sortear, self.sorte())
    }

    /// Só o que a planta tem. Nada é sorteado, e ninguém dorme.
    pub fn andar_sem_sorteio(&self, planta: Planta) -> Andar {
        let mut andar = self.montar(planta, Objetos::default());
        *andar.mundo.sorte() = self.sorte();
        andar
    }

    fn sorte(&self) -> Sorte {
        Sorte::new(self.semente.wrapping_mul(1000).wrapping_add(self.fabrica.profundidade as u64))
    }

    /// Completa a planta com a escada, o chefe, mais tantas criaturas e os itens.
    fn povoar(
        &self,
        mut planta: Planta,
        lugar: usize,
        a_sortear: usize,
        mut sorte: Sorte,
    ) -> Andar {
        let FabricaInimigo { catalogo, profundidade, .. } = self.fabrica;
        let plano = catalogo.plano(profundidade, lugar);
        let marcadas = BTreeSet::from_iter(planta.marcas.iter().map(|&(_, pos)| pos));

        // Aqui os terrenos ainda são chão: atrás de uma porta trancada também pode haver coisas.
        let mut campo = CampoDistanciasRapido::new(&planta.mapa);
        campo.calcular(planta.inicio);
        let escada = campo.alcancadas().find(|&pos| planta.mapa.tile_em(pos) == Tile::EscadaDesce);
        let mais_distante = campo.alcancadas().rfind(|pos| !marcadas.contains(pos));
        let saida = escada.or(mais_distante).unwrap_or(planta.inicio);
        if profundidade < catalogo.andares.len() {
            planta.mapa.definir_tile(saida, Tile::EscadaDesce);
        } else if escada.is_some() {
            planta.mapa.definir_tile(saida, Tile::Chao);
        }
        if let Some(chefe) = plano.chefe {
            por_o_chefe(&mut planta, chefe, saida, &marcadas);
        }

        let mut vagas = Vec::from_iter(campo.alcancadas());
        vagas.retain(|&pos| pos != planta.inicio && planta.mapa.tile_em(pos) == Tile::Chao);
        vagas.retain(|pos| !marcadas.contains(pos));
        sorte.embaralhar(&mut vagas);
        let letras = FabricaInimigo::baralho(plano.especies, &mut sorte);
        let longe =
            vagas.iter().copied().filter(|&pos| campo.distancia(pos) >= Some(PASSOS_DE_SOSSEGO));
        planta.criaturas.extend(letras.zip(longe).take(a_sortear));

        let itens = FabricaItem { catalogo, profundidade };
        let mut objetos = espalhar_objetos(&itens, plano, vagas, &self.progresso.heroi, &mut sorte);
        objetos.lugar = lugar;
        if !plano.salas_prontas.is_empty() {
            deixar_os_premios(&itens, &planta, &mut objetos, &mut sorte);
        }

        let mut andar = self.montar(planta, objetos);
        adormecer_alguns(catalogo, &mut andar, &mut sorte);
        *andar.mundo.sorte() = sorte;
        andar
    }

    /// Faz de cada letra da planta uma criatura, e de cada marca um terreno ou um item.
    fn montar(&self, planta: Planta, mut objetos: Objetos) -> Andar {
        let FabricaInimigo { catalogo, profundidade, .. } = self.fabrica;
        let heroi = Jogador::new(self.ficha.clone().em(planta.inicio));
        let mut mundo = Mundo::new(planta.mapa, heroi, 0);
        mundo.definir_alcance_da_vista(self.progresso.heroi.lanterna.raio());
        for (letra, pos) in planta.criaturas {
            let criatura = self.fabrica.criar(letra, pos, mundo.mapa());
            let Some(id) = mundo.adicionar(criatura) else { continue };
            let animo = Animo::de(catalogo.especie(letra));
            if animo != Animo::default() {
                objetos.animos.insert(id, animo);
            }
        }
        let mut andar = Andar {
            mundo,
            memoria: ConjuntoPos::new(),
            plano: Some(PlanoSalvo::de(catalogo, profundidade, objetos.lugar)),
            objetos,
            terrenos: Terrenos::default(),
        };
        for (glifo, pos) in planta.marcas {
            andar.marcar(catalogo, glifo, pos, self.progresso.turno);
        }
        andar
    }
}

/// Sorteia quais inimigos estão dormindo quando o herói chega.
fn adormecer_alguns(catalogo: &Catalogo, andar: &mut Andar, sorte: &mut Sorte) {
    for (id, criatura) in andar.mundo.inimigos() {
        let especie = catalogo.especie(criatura.ficha.letra);
        if sorte.chance(especie.sono) && especie.lado == Lado::Inimigo {
            andar.objetos.por_condicao(id, DORMINDO.nome, SEM_PRAZO);
        }
    }
}

/// Se a planta ainda não tem o chefe, ele fica na casa livre mais próxima da saída.
fn por_o_chefe(planta: &mut Planta, chefe: char, saida: Pos, marcadas: &BTreeSet<Pos>) {
    if planta.criaturas.iter().any(|&(letra, _)| letra == chefe) {
        return;
    }
    let esta_livre = |pos| {
        let tem_criatura = planta.criaturas.iter().any(|&(_, outra)| outra == pos);
        pos != planta.inicio && !marcadas.contains(&pos) && !tem_criatura
    };
    if let Some(caminho) = ate_a_mais_proxima(&planta.mapa, saida, |_| true, esta_livre) {
        planta.criaturas.push((chefe, caminho.last().copied().unwrap_or(saida)));
    }
}

/// Sorteia o que há em cada marca de prêmio das salas prontas.
fn deixar_os_premios(
    fabrica: &FabricaItem,
    planta: &Planta,
    objetos: &mut Objetos,
    sorte: &mut Sorte,
) {
    for &(glifo, pos) in &planta.marcas {
        let premio = match glifo {
            MOEDAS => vec![fabrica.ouro(sorte)],
            TESOURO => fabrica.tesouro(sorte).unwrap_or_default(),
            _ => continue,
        };
        for item in premio {
            objetos.deixar(pos, item);
        }
    }
}

impl Andar {
    /// Põe na casa o terreno ou o item que tem este glifo, se ele cabe ali.
    pub(crate) fn marcar(&mut self, catalogo: &Catalogo, glifo: char, pos: Pos, turno: u64) {
        let tile = self.mundo.mapa().tile_em(pos);
        if !tile.eh_passavel() || tile == Tile::EscadaDesce {
            return;
        }
        if let Some(terreno) = catalogo.terrenos.iter().find(|terreno| terreno.glifo == glifo) {
            let vazia =
                self.mundo.esta_livre(pos) && self.objetos.casas().all(|(_, outra)| outra != pos);
            if vazia || !terreno.barra_os_pes {
                let mut casa = self.casa_com(terreno, pos, turno);
                self.trocar_casa(&mut casa);
            }
            return;
        }
        let tipo =
            catalogo.itens.iter().find(|tipo| tipo.aparencia.is_some_and(|(um, _)| um == glifo));
        if let Some(tipo) = tipo {
            for item in tipo.criar_o_lote() {
                self.objetos.deixar(pos, item);
            }
        }
    }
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

    let mut reliquias = Vec::from_iter(fabrica.catalogo.reliquias);
    sorte.embaralhar(&mut reliquias);
    reliquias.retain(|reliquia| !heroi.reliquias.iter().any(|nome| nome == reliquia.nome));
    reliquias.truncate(RELIQUIAS_POR_ALTAR);
    let cabe_um_altar = plano.altar && vagas.len() >= CASAS_POR_ITEM && !reliquias.is_empty();

    let mut objetos = Objetos::default();
    if let Some(pos) = vagas.pop()
        && plano.loja
    {
        objetos.loja = Some(Loja { pos, estoque: fabrica.estoque(sorte), ja_negociou: false });
    }
    if let Some(pos) = vagas.pop()
        && cabe_um_altar
    {
        let opcoes = reliquias.iter().map(|uma| Opcao::new(uma.nome, uma.explicacao)).collect();
        objetos.altar = Some(Pergunta { escolha: fabrica.catalogo.altar.nome.into(), pos, opcoes });
    }
    for (pos, lote) in vagas.into_iter().rev().zip(itens) {
        for item in lote {
            objetos.deixar(pos, item);
        }
    }
    objetos
}
