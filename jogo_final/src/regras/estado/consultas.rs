//! O que uma regra, uma linha do painel ou um teste pode perguntar sobre a partida.

use cap12_mapa::{MapaMasmorra, Pos};
use cap34_strategy_command::{Ficha, Id, Situacao};

use super::animo::Lado;
use super::contador::Contador;
use super::estatisticas::Estatisticas;
use super::{Desfecho, Estado};

impl Estado {
    /// Os números do herói.
    pub fn heroi(&self) -> &Ficha {
        self.criatura(Id::HEROI)
    }

    /// Os números de uma criatura, viva ou morta. Um `Id` só vale no andar de que veio.
    ///
    /// # Panics
    ///
    /// Se este andar não tem ninguém com este `Id`.
    #[track_caller]
    pub fn criatura(&self, id: Id) -> &Ficha {
        self.exigir_do_andar(id);
        &self.andar.mundo[id]
    }

    #[track_caller]
    pub(crate) fn exigir_do_andar(&self, id: Id) {
        assert!(
            id == Id::HEROI || self.andar.mundo.inimigo(id).is_some(),
            "{id:?} não é de ninguém deste andar; depois de descer, procure a criatura de novo"
        );
    }

    /// Quantas criaturas com esta letra já morreram, ou foram retiradas, neste andar.
    pub fn mortas(&self, letra: char) -> usize {
        let fichas = self.andar.mundo.elenco().fichas();
        fichas.filter(|(_, ficha)| ficha.letra == letra && !ficha.esta_vivo()).count()
    }

    /// Todas as criaturas vivas do andar, de qualquer lado.
    pub fn criaturas(&self) -> Vec<Id> {
        self.andar.mundo.inimigos().map(|(id, _)| id).collect()
    }

    /// A primeira criatura viva que tem esta letra.
    pub fn achar(&self, letra: char) -> Option<Id> {
        self.andar.mundo.inimigos().find(|(_, uma)| uma.ficha.letra == letra).map(|(id, _)| id)
    }

    /// Quem está na casa, seja o herói ou uma criatura.
    pub fn quem_esta_em(&self, pos: Pos) -> Option<Id> {
        self.andar.mundo.quem_esta_em(pos)
    }

    /// Se o herói e a criatura se veem.
    pub fn esta_a_vista(&self, id: Id) -> bool {
        self.exigir_do_andar(id);
        Situacao::new(&self.andar.mundo, id).ve_alvo()
    }

    /// De que lado alguém está. O herói é um aliado.
    pub fn lado(&self, id: Id) -> Lado {
        if id == Id::HEROI { Lado::Aliado } else { self.animo(id).lado }
    }

    /// Por quantos turnos alguém ainda tem esta condição; 0, se não a tem.
    pub fn condicao(&self, id: Id, nome: &str) -> i32 {
        self.nomes.conferir(nome, &self.nomes.condicoes, "condicoes");
        let condicao = self.em_curso(id).iter().find(|uma| uma.nome == nome);
        condicao.map_or(0, |uma| uma.turnos)
    }

    /// O andar inteiro, visto ou não. Um terreno aparece como um tile que barra as mesmas coisas.
    pub fn mapa(&self) -> &MapaMasmorra {
        self.andar.mundo.mapa()
    }

    /// Quantas casas deste andar o herói já viu.
    pub fn casas_vistas(&self) -> usize {
        self.mapa().area().posicoes().filter(|&pos| self.andar.memoria.contem(pos)).count()
    }

    /// O nome do terreno da casa, se ela tem um.
    pub fn terreno_em(&self, pos: Pos) -> Option<&str> {
        self.andar.terrenos.em(pos).map(|(nome, _)| nome)
    }

    /// Há quantos turnos o terreno da casa está lá.
    pub fn idade_do_terreno(&self, pos: Pos) -> u64 {
        self.andar.terrenos.em(pos).map_or(0, |(_, desde)| self.turno().saturating_sub(desde))
    }

    /// As casas que têm este terreno.
    pub fn casas_de(&self, terreno: &str) -> Vec<Pos> {
        self.nomes.conferir(terreno, &self.nomes.terrenos, "terrenos");
        self.andar.terrenos.casas_de(terreno).collect()
    }

    /// Os nomes dos itens que estão no chão da casa.
    pub fn itens_em(&self, pos: Pos) -> Vec<&str> {
        let aqui = self.andar.objetos.no_chao.iter().filter(|achado| achado.pos == pos);
        aqui.map(|achado| &*achado.item.nome).collect()
    }

    /// Quantos itens com este nome o herói tem, na bolsa ou em uso.
    pub fn quantos(&self, item: &str) -> usize {
        self.nomes.conferir(item, &self.nomes.itens, "itens");
        let heroi = &self.progresso.heroi;
        let todos = heroi.bolsa.iter().chain(&heroi.arma).chain(&heroi.armadura);
        todos.filter(|um| um.nome == item).count()
    }

    /// As moedas do herói.
    pub fn ouro(&self) -> i32 {
        self.progresso.heroi.ouro
    }

    /// O nível dele.
    pub fn nivel(&self) -> i32 {
        self.progresso.heroi.nivel
    }

    /// O valor de um contador.
    pub fn contador(&self, contador: Contador) -> i32 {
        self.nomes.conferir_o_contador(contador);
        let mudado = self.progresso.contadores.iter().find(|(nome, _)| nome == contador.nome);
        match mudado {
            Some(&(_, valor)) => valor,
            None => contador.inicial,
        }
    }

    /// As contas que o fim da partida mostra.
    pub fn estatisticas(&self) -> &Estatisticas {
        &self.progresso.estatisticas
    }

    /// Quantos turnos já se jogaram.
    pub fn turno(&self) -> u64 {
        self.progresso.turno
    }

    /// O número do andar, a partir de 1.
    pub fn andar(&self) -> usize {
        self.acima.len() + 1
    }

    /// Se alguma das últimas cem linhas do diário tem este trecho.
    pub fn disse(&self, trecho: &str) -> bool {
        self.diario.0.iter().any(|linha| linha.texto.contains(trecho))
    }

    /// Se a partida acabou em vitória.
    pub fn venceu(&self) -> bool {
        self.progresso.desfecho == Some(Desfecho::Vitoria)
    }

    /// Se ela acabou em derrota, a causa: "um golpe do orc", ou a frase dada a
    /// [`perder`](crate::Rodada::perder).
    pub fn derrota(&self) -> Option<&str> {
        match &self.progresso.desfecho {
            Some(Desfecho::Morte(causa)) => Some(causa),
            _ => None,
        }
    }
}
