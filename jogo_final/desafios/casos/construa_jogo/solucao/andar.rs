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
    /// As casas que o herói já viu. Ficam no andar, para que um andar novo comece no escuro.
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
        // `map_err` troca o erro por outro. Aqui, por uma frase que diz qual é o arquivo.
        let lido = std::fs::read_to_string(arquivo);
        let texto = lido.map_err(|erro| format!("{arquivo}: {erro}"))?;
        Self::de_texto(&texto).map_err(|causa| format!("{arquivo}: {causa}"))
    }

    pub fn de_texto(texto: &str) -> Result<Self, String> {
        // Alguns editores do Windows põem uma marca invisível antes da primeira letra.
        let texto = texto.trim_start_matches('\u{feff}');
        let linhas: Vec<&str> = texto.trim_end().lines().collect();
        // O mapa tem a largura da linha mais comprida.
        let mut largura: usize = 0;
        for linha in &linhas {
            largura = largura.max(linha.chars().count());
        }
        let mapa = MapaMasmorra::new(largura as i32, linhas.len() as i32, Tile::Parede);
        if texto.matches('@').count() != 1 {
            return Err("o mapa precisa de um @, e de um só".into());
        }
        let mut andar = Self::vazio(mapa, Pos::new(0, 0));
        for (y, linha) in linhas.iter().enumerate() {
            for (x, letra) in linha.chars().enumerate() {
                andar.colocar(letra, Pos::new(x as i32, y as i32))?;
            }
        }
        Ok(andar)
    }

    /// Põe na casa o que a letra quer dizer.
    fn colocar(&mut self, letra: char, pos: Pos) -> Result<(), String> {
        // Se a letra não é de um terreno, como o `@`, a casa fica com chão.
        let terreno = Tile::do_glifo(letra);
        self.mapa.definir_tile(pos, terreno.unwrap_or(Tile::Chao));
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
        } else if terreno.is_none() {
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
        // Embaralhamos as casas de chão que ficam longe do herói.
        let mut casas: Vec<Pos> = andar.mapa.passaveis().collect();
        casas.retain(|&pos| andar.mapa.tile_em(pos) == Tile::Chao);
        casas.retain(|pos| pos.distancia(andar.inicio) > 4);
        sorte.embaralhar(&mut casas);
        // Quem mora no andar, escrito com as mesmas letras de um mapa desenhado.
        let mut letras = "zzz".to_string();
        //- 7 letras += &"z".repeat(numero.min(9) as usize);
        letras += &"l".repeat(numero.min(9) as usize + 1); //+ 7
        letras += "$$$!/"; //+ 8
        letras += "&"; //+ 9
        // `zip` junta a primeira letra à primeira casa, a segunda à segunda, e assim por diante.
        // Por isso duas letras nunca caem na mesma casa.
        for (letra, pos) in letras.chars().zip(casas) {
            andar.colocar(letra, pos).expect("as letras são todas nossas");
        }
        //> 10
        // No último andar, o rei fica no lugar da escada.
        if numero >= ULTIMO_ANDAR
            && let Some(escada) = andar.mapa.procurar(Tile::EscadaDesce)
        {
            andar.colocar('R', escada).expect("o rei é uma letra nossa");
        }
        //<
        andar
        //<
    }
    //<
    //> 6

    /// O índice da criatura que está na casa. Se devolvêssemos uma `&Criatura`, o andar ficaria
    /// emprestado, e quem chamou não poderia alterá-lo.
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
