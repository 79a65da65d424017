//! Um andar: o terreno e tudo o que fica nele quando o herói desce.

//> 5
use std::collections::HashSet;

//<
//- 4 use cap12_mapa::{MapaMasmorra, Pos, Tile};
use cap12_mapa::{MapaMasmorra, Pos, Sorte, Tamanho, Tile}; //+ 4
use nossas::salas::gerar_andar; //+ 4
use serde::{Deserialize, Serialize}; //+ 12
//> 6

use super::criatura::Criatura;
use super::itens::Achado; //+ 8
//<
//> 10

/// Aqui mora o rei, e não há escada.
const ULTIMO_ANDAR: u64 = 5;
//<

//- 12 #[derive(Clone)] //+ 11
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub struct Andar {
    pub mapa: MapaMasmorra,
    /// Onde o herói chega.
    pub inicio: Pos,
    //> 5
    /// As casas que ele já viu. Ficam aqui, e não no herói, para que um andar novo comece no escuro.
    pub exploradas: HashSet<Pos>,
    //<
    pub criaturas: Vec<Criatura>, //+ 6
    pub achados: Vec<(Pos, Achado)>, //+ 8
}

impl Andar {
    fn vazio(mapa: MapaMasmorra, inicio: Pos) -> Self {
        Self {
            mapa,
            inicio,
            exploradas: HashSet::new(), //+ 5
            criaturas: Vec::new(), //+ 6
            achados: Vec::new(), //+ 8
        }
    }

    /// O andar desenhado num arquivo.
    pub fn ler(arquivo: &str) -> Result<Self, String> {
        let texto =
            std::fs::read_to_string(arquivo).map_err(|erro| format!("{arquivo}: {erro}"))?;
        Self::de_texto(&texto).map_err(|causa| format!("{arquivo}: {causa}"))
    }

    pub fn de_texto(texto: &str) -> Result<Self, String> {
        // Alguns editores do Windows põem uma marca invisível antes da primeira letra.
        let linhas: Vec<&str> = texto.trim_start_matches('\u{feff}').trim_end().lines().collect();
        let largura = linhas.iter().map(|linha| linha.chars().count()).max().unwrap_or(0);
        let mapa = MapaMasmorra::new(largura as i32, linhas.len() as i32, Tile::Parede);
        if texto.matches('@').count() != 1 {
            return Err("o mapa precisa de um @, e de um só".into());
        }
        let mut andar = Self::vazio(mapa, Pos::new(0, 0));
        for (y, linha) in (0..).zip(linhas) {
            for (x, letra) in (0..).zip(linha.chars()) {
                andar.colocar(letra, Pos::new(x, y))?;
            }
        }
        Ok(andar)
    }

    /// Põe na casa o que a letra quer dizer. Debaixo de quem não é terreno, há chão.
    fn colocar(&mut self, letra: char, pos: Pos) -> Result<(), String> {
        self.mapa.definir_tile(pos, Tile::do_glifo(letra).unwrap_or(Tile::Chao));
        if letra == '@' {
            self.inicio = pos;
        //> 6
        } else if let Some(criatura) = Criatura::da_letra(letra, pos) {
            self.criaturas.push(criatura);
        //<
        //> 8
        } else if let Some(achado) = Achado::da_letra(letra) {
            self.achados.push((pos, achado));
        //<
        } else if Tile::do_glifo(letra).is_none() {
            return Err(format!("não conheço a letra {letra:?}, que está em {pos}"));
        }
        Ok(())
    }
    //> 4

    /// Um andar sorteado.
    //- 6 pub fn gerar(sorte: &mut Sorte) -> Self {
    pub fn gerar(numero: u64, sorte: &mut Sorte) -> Self { //+ 6
        //- 13 let planta = gerar_andar(Tamanho::new(60, 20), sorte);
        let planta = gerar_andar(Tamanho::new(80, 30), sorte); //+ 13
        //- 6 Self::vazio(planta.mapa, planta.inicio)
        //> 6
        let mut andar = Self::vazio(planta.mapa, planta.inicio);
        // Cada letra ganha uma casa do baralho, e assim duas nunca caem na mesma.
        let mut casas: Vec<Pos> = andar.mapa.passaveis().collect();
        casas.retain(|&pos| andar.mapa.tile_em(pos) == Tile::Chao);
        casas.retain(|pos| pos.distancia(andar.inicio) > 4);
        sorte.embaralhar(&mut casas);
        let mut letras = "zzz".to_string();
        //- 7 letras += &"z".repeat(numero.min(9) as usize);
        letras += &"l".repeat(numero.min(9) as usize + 1); //+ 7
        letras += "$$$!/"; //+ 8
        letras += "&"; //+ 9
        for (letra, pos) in letras.chars().zip(casas) {
            andar.colocar(letra, pos).expect("as letras são todas nossas");
        }
        //> 10
        let escada = andar.mapa.procurar(Tile::EscadaDesce);
        if let Some(escada) = escada.filter(|_| numero >= ULTIMO_ANDAR) {
            andar.colocar('R', escada).expect("o rei é uma letra nossa");
        }
        //<
        andar
        //<
    }
    //<
    //> 6

    /// O índice de quem está na casa. Um índice não é um empréstimo, e deixa o andar livre para mudar.
    pub fn criatura_em(&self, pos: Pos) -> Option<usize> {
        self.criaturas.iter().position(|criatura| criatura.pos == pos)
    }
    //<
    //> 8

    /// O índice do que está largado na casa.
    pub fn achado_em(&self, pos: Pos) -> Option<usize> {
        self.achados.iter().position(|(onde, _)| *onde == pos)
    }
    //<
}
