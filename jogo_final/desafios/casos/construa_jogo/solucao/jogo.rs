//! O estado da partida, e as regras. Nada aqui imprime nem lê o teclado.

//- 2 use cap12_mapa::Pos;
//- 4 use cap12_mapa::{Direcao, Pos}; //+ 2
use cap12_mapa::{Direcao, Pos, Sorte, Tile, semente_nova}; //+ 4
use nossas::sombras::CampoVisao; //+ 5
use serde::{Deserialize, Serialize}; //+ 12

use super::andar::Andar;
//- 9 use super::itens::{Achado, Bolsa, Item, Recusa}; //+ 8
use super::itens::{Achado, Bolsa, Item, PRECO_DE_VENDA, Recusa}; //+ 9
use super::mentes::Intencao; //+ 7
use super::opcoes;
//> 5

/// Até onde o herói enxerga.
pub const LUZ: i32 = 8;
//<
//> 11
/// Quantos turnos a ampulheta guarda.
const AMPULHETA: usize = 5;
//<

//- 12 #[derive(Clone)] //+ 11
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub struct Heroi {
    pub pos: Pos,
    //> 6
    pub hp: i32,
    pub hp_max: i32,
    pub ataque: i32,
    //<
    pub bolsa: Bolsa, //+ 8
    //> 10
    pub nivel: i32,
    pub xp: i32,
    //<
}

//- 12 #[derive(Clone)] //+ 11
#[derive(Clone, Serialize, Deserialize)] //+ 12
pub struct Jogo {
    pub andar: Andar,
    pub heroi: Heroi,
    pub turno: u64, //+ 2
    //> 4
    pub profundidade: u64,
    /// Uma só para a partida inteira. Se ela recomeçasse a cada andar, todos sairiam iguais.
    sorte: Sorte,
    //<
    //> 6
    /// O que aconteceu por causa da última tecla.
    #[serde(skip)] //+ 12
    pub diario: Vec<String>,
    //<
    pub preco: i32, //+ 9
    venceu: bool, //+ 10
    //> 11
    /// O jogo inteiro, como estava antes de cada um dos últimos turnos.
    #[serde(skip)] //+ 12
    pub passado: Vec<Jogo>,
    //<
}

impl Jogo {
    pub fn novo() -> Result<Self, String> {
        //> 14
        //- 4 let andar = match opcoes::valor("--mapa") {
        //- 4     Some(arquivo) => Andar::ler(&arquivo)?,
        //- 4     // A página não tem arquivos. Este mapa vai dentro do programa.
        //- 4     None => Andar::de_texto(include_str!("mapa.txt"))?,
        //- 4 };
        //<
        //- 4 //- 14 let arquivo = opcoes::valor("--mapa").ok_or("use --mapa ARQUIVO")?;
        //- 4 //- 14 let andar = Andar::ler(&arquivo)?;
        //> 4
        let semente = opcoes::numero("--semente", semente_nova())?;
        let mut sorte = Sorte::new(semente);
        let profundidade = opcoes::numero("--andar", 1)?;
        let andar = match opcoes::valor("--mapa") {
            Some(arquivo) => Andar::ler(&arquivo)?,
            //- 6 None => Andar::gerar(&mut sorte),
            None => Andar::gerar(profundidade, &mut sorte), //+ 6
        };
        //<
        let heroi = Heroi {
            pos: andar.inicio,
            //> 6
            hp: 20,
            hp_max: 20,
            ataque: 3,
            //<
            bolsa: Bolsa::default(), //+ 8
            //> 10
            nivel: 1,
            xp: 0,
            //<
        };
        //- 5 Ok(Self {
        let mut jogo = Self { //+ 5
            andar,
            heroi,
            turno: 0, //+ 2
            //> 4
            profundidade,
            sorte,
            //<
            diario: Vec::new(), //+ 6
            preco: 15, //+ 9
            venceu: false, //+ 10
            passado: Vec::new(), //+ 11
        //- 5 })
        //> 5
        };
        jogo.explorar();
        Ok(jogo)
        //<
    }
    //> 2

    pub fn tecla(&mut self, tecla: char) {
        self.diario.clear(); //+ 6
        //> 11
        if tecla == 'u' {
            self.desfazer();
            return;
        }
        //<
        //> 6
        //- 10 if self.heroi.hp == 0 {
        if self.heroi.hp == 0 || self.venceu { //+ 10
            return;
        }
        let profundidade_antes = self.profundidade;
        //<
        let antes = self.retrato(); //+ 11
        let gastou_o_turno = match tecla {
            'w' => self.andar_para(Direcao::Norte),
            's' => self.andar_para(Direcao::Sul),
            'a' => self.andar_para(Direcao::Oeste),
            'd' => self.andar_para(Direcao::Leste),
            '.' => true,
            //> 8
            '1' => self.tentar(|jogo| jogo.usar(0)),
            '2' => self.tentar(|jogo| jogo.usar(1)),
            '3' => self.tentar(|jogo| jogo.usar(2)),
            //<
            //> 9
            'c' => self.tentar(|jogo| jogo.comprar()),
            'v' => self.tentar(|jogo| jogo.vender()),
            //<
            _ => false,
        };
        if gastou_o_turno {
            self.turno += 1;
            //> 6
            // No turno em que o herói desce, as criaturas do andar novo ainda não agem.
            let desceu = self.profundidade != profundidade_antes;
            //- 10 if !desceu {
            if !desceu && !self.venceu { //+ 10
                self.vez_das_criaturas();
            }
            //<
            self.explorar(); //+ 5
            self.lembrar(antes); //+ 11
        }
    }

    /// Devolve se o passo gastou o turno.
    fn andar_para(&mut self, direcao: Direcao) -> bool {
        let destino = self.heroi.pos.vizinha(direcao);
        if !self.andar.mapa.eh_passavel(destino) {
            return false;
        }
        //> 6
        if let Some(indice) = self.andar.criatura_em(destino) {
            self.atacar(indice);
            return true;
        }
        //<
        self.heroi.pos = destino;
        self.tentar(|jogo| jogo.pegar()); //+ 8
        //> 4
        if self.andar.mapa.tile_em(destino) == Tile::EscadaDesce {
            self.profundidade = self.profundidade.saturating_add(1);
            //- 6 self.andar = Andar::gerar(&mut self.sorte);
            self.andar = Andar::gerar(self.profundidade, &mut self.sorte); //+ 6
            self.heroi.pos = self.andar.inicio;
        }
        //<
        true
    }
    //<
    //> 5

    /// O que o herói vê agora. Não guardamos o campo: basta o mapa e a posição para recalculá-lo.
    pub fn campo_de_visao(&self) -> CampoVisao {
        let mut campo = CampoVisao::new();
        campo.calcular_shadowcast(self.heroi.pos, LUZ, &self.andar.mapa);
        campo
    }

    /// Acrescenta à memória do andar as casas que o herói vê agora.
    fn explorar(&mut self) {
        let campo = self.campo_de_visao();
        for pos in self.andar.mapa.area().posicoes() {
            if campo.esta_visivel(pos) {
                self.andar.exploradas.insert(pos);
            }
        }
    }
    //<
    //> 6

    fn atacar(&mut self, indice: usize) {
        let alvo = &mut self.andar.criaturas[indice];
        alvo.hp -= self.heroi.ataque;
        self.diario.push(format!("Você acerta o {}.", alvo.nome));
        if alvo.hp <= 0 {
            let morta = self.andar.criaturas.remove(indice);
            self.diario.push(format!("O {} morre.", morta.nome));
            //> 10
            self.ganhar_xp(morta.xp);
            if morta.letra == 'R' {
                self.venceu = true;
                self.diario.push("Você venceu!".into());
            }
            //<
        }
    }

    fn vez_das_criaturas(&mut self) {
        // Um `for` sobre as criaturas as deixaria emprestadas, e ninguém poderia mudar o jogo.
        for indice in 0..self.andar.criaturas.len() {
            //- 7 let criatura = &self.andar.criaturas[indice];
            //- 7 if criatura.pos.distancia(self.heroi.pos) == 1 {
            //- 7     self.levar_golpe(indice, criatura.ataque);
            //- 7 }
            //> 7
            // `decidir` altera a mente e lê o andar, mas a mente fica dentro do andar. O Rust não
            // deixa ler e alterar ao mesmo tempo. Por isso usamos uma cópia, e depois a guardamos.
            let eu = &self.andar.criaturas[indice];
            let mut mente = eu.mente.clone();
            let intencao = mente.decidir(eu, &self.andar, self.heroi.pos);
            self.andar.criaturas[indice].mente = mente;
            match intencao {
                Intencao::Esperar => {}
                Intencao::Andar(destino) => self.andar.criaturas[indice].pos = destino,
                Intencao::Golpear(dano) => self.levar_golpe(indice, dano),
            }
            //<
            if self.heroi.hp == 0 {
                self.diario.push("Você morreu.".into());
                return;
            }
        }
    }

    fn levar_golpe(&mut self, indice: usize, dano: i32) {
        self.heroi.hp = (self.heroi.hp - dano).max(0);
        let nome = &self.andar.criaturas[indice].nome;
        self.diario.push(format!("O {nome} acerta você."));
    }
    //<
    //> 8

    /// Faz algo que pode ser recusado, e devolve se deu certo. O motivo da recusa vai ao diário.
    /// `acao` é uma closure, que recebe o jogo e devolve um `Result`.
    fn tentar(&mut self, acao: impl FnOnce(&mut Self) -> Result<(), Recusa>) -> bool {
        match acao(self) {
            Ok(()) => true,
            Err(recusa) => {
                self.diario.push(recusa.to_string());
                false
            }
        }
    }

    fn pegar(&mut self) -> Result<(), Recusa> {
        let Some(indice) = self.andar.achado_em(self.heroi.pos) else {
            // A casa está vazia, e não há o que pegar.
            return Ok(());
        };
        let (_, achado) = self.andar.achados[indice];
        match achado {
            Achado::Ouro => self.heroi.bolsa.ouro += 10,
            Achado::Item(item) => self.heroi.bolsa.guardar(item)?,
            Achado::Loja => return Ok(()), //+ 9
        }
        self.andar.achados.remove(indice);
        Ok(())
    }

    /// Usa o item que está neste lugar da bolsa. Conferimos tudo antes de mudar qualquer coisa,
    /// para que uma recusa nunca deixe a jogada pela metade.
    fn usar(&mut self, lugar: usize) -> Result<(), Recusa> {
        let heroi = &mut self.heroi;
        let item = heroi.bolsa.itens.get(lugar).ok_or(Recusa::LugarVazio)?;
        match item {
            Item::Pocao if heroi.hp == heroi.hp_max => return Err(Recusa::SemFeridas),
            Item::Pocao => heroi.hp = (heroi.hp + 10).min(heroi.hp_max),
            Item::Espada if heroi.bolsa.empunha_espada => return Err(Recusa::JaArmado),
            Item::Espada => {
                heroi.bolsa.empunha_espada = true;
                heroi.ataque += 2;
            }
        }
        heroi.bolsa.itens.remove(lugar);
        Ok(())
    }
    //<
    //> 9

    fn exigir_loja(&self) -> Result<(), Recusa> {
        let na_loja = self.andar.achados.contains(&(self.heroi.pos, Achado::Loja));
        if na_loja { Ok(()) } else { Err(Recusa::ForaDaLoja) }
    }

    fn comprar(&mut self) -> Result<(), Recusa> {
        self.exigir_loja()?;
        if self.heroi.bolsa.ouro < self.preco {
            return Err(Recusa::FaltaOuro);
        }
        // Guardar ainda pode falhar. Só depois disso é que se paga.
        self.heroi.bolsa.guardar(Item::Pocao)?;
        self.heroi.bolsa.ouro -= self.preco;
        self.preco += 5;
        Ok(())
    }

    fn vender(&mut self) -> Result<(), Recusa> {
        self.exigir_loja()?;
        if self.heroi.bolsa.itens.is_empty() {
            return Err(Recusa::LugarVazio);
        }
        self.heroi.bolsa.itens.remove(0);
        self.heroi.bolsa.ouro += PRECO_DE_VENDA;
        Ok(())
    }
    //<
    //> 10

    fn ganhar_xp(&mut self, xp: i32) {
        let heroi = &mut self.heroi;
        heroi.xp += xp;
        // Um `while`, porque um prêmio grande pode valer mais de um nível.
        while heroi.xp >= 20 * heroi.nivel {
            heroi.xp -= 20 * heroi.nivel;
            heroi.nivel += 1;
            heroi.ataque += 1;
            heroi.hp_max += 5;
            heroi.hp = heroi.hp_max;
            self.diario.push("Você sobe de nível.".into());
        }
    }
    //<
    //> 11

    /// Uma cópia do jogo, sem o passado. Se o passado fosse junto, cada cópia levaria dentro todas
    /// as anteriores.
    fn retrato(&mut self) -> Self {
        // `take` tira a lista do campo e deixa uma lista vazia no lugar.
        let passado = std::mem::take(&mut self.passado);
        let retrato = self.clone();
        self.passado = passado;
        retrato
    }

    fn lembrar(&mut self, retrato: Self) {
        self.passado.push(retrato);
        if self.passado.len() > AMPULHETA {
            self.passado.remove(0);
        }
    }

    /// Volta um turno. Como o retrato é o jogo inteiro, a sorte, a névoa e as mentes voltam junto.
    fn desfazer(&mut self) {
        if let Some(mut retrato) = self.passado.pop() {
            retrato.passado = std::mem::take(&mut self.passado);
            *self = retrato;
            self.diario.push("O tempo volta.".into());
        }
    }
    //<
}
