//! As ações mais simples que um efeito ou uma regra pode pedir à `Rodada`.

use cap12_mapa::caminhos::{CampoDistancias, ate_a_mais_proxima};
use cap12_mapa::{Pos, Retangulo, Sorte};
use cap34_strategy_command::{Ficha, Id};

use super::rodada::Rodada;
use crate::regras::catalogo::{CONFUSO, DORMINDO, Fato, VACILANDO};
use crate::regras::estado::{Contador, Desfecho, Lado, MAIOR_NUMERO, SEM_PRAZO};
use crate::regras::eventos::Evento;
use crate::regras::ordem::Recusa;

/// O teleporte não leva para mais longe que isto, em colunas ou em linhas.
const ALCANCE_DO_TELEPORTE: i32 = 40;
/// Por quantos turnos o herói dorme, se nada o fere antes.
const SONO_DO_HEROI: i32 = 3;
const TURNOS_DE_CONFUSAO: i32 = 5;

impl Rodada<'_> {
    /// Os números de alguém, para mudá-los. Para tirar vida, prefira [`ferir_com`](Self::ferir_com).
    pub fn ficha_mut(&mut self, id: Id) -> &mut Ficha {
        self.exigir_do_andar(id);
        &mut self.estado.andar.mundo[id]
    }

    /// A sorte da partida, que se salva e se desfaz com ela.
    pub fn sorte(&mut self) -> &mut Sorte {
        self.estado.mundo().sorte()
    }

    /// Dá um valor a um contador. Ele fica entre um milhão negativo e um positivo.
    pub fn definir(&mut self, contador: Contador, valor: i32) {
        self.nomes.conferir_o_contador(contador);
        let valor = valor.clamp(-MAIOR_NUMERO, MAIOR_NUMERO);
        let mudados = &mut self.estado.progresso.contadores;
        match mudados.iter_mut().find(|(nome, _)| nome == contador.nome) {
            Some((_, antigo)) => *antigo = valor,
            None => mudados.push((contador.nome.into(), valor)),
        }
    }

    /// Soma a um contador, ou subtrai, e devolve o valor novo.
    pub fn somar(&mut self, contador: Contador, quanto: i32) -> i32 {
        self.definir(contador, self.contador(contador).saturating_add(quanto));
        self.contador(contador)
    }

    /// Os inimigos vivos a até tantos passos do herói, em linha reta e sem nada no meio. Com 1,
    /// são os que estão ao lado dele.
    pub fn criaturas_a_ate(&self, passos: i32) -> Vec<Id> {
        let mut criaturas = self.criaturas();
        criaturas.retain(|&id| {
            let pos = self.criatura(id).pos();
            pos.distancia(self.heroi().pos()) <= passos
                && self.lado(id) == Lado::Inimigo
                && self.estado.obstaculo(self.catalogo, pos).is_none()
        });
        criaturas
    }

    /// Devolve vida ao herói. Recusa se ela já está cheia.
    pub fn curar(&mut self, pontos: i32) -> Result<(), Recusa> {
        let curados = self.estado.mundo().curar(Id::HEROI, pontos);
        if curados == 0 {
            return Err(Recusa::VidaCheia);
        }
        self.contar(Evento::Curou(curados));
        Ok(())
    }

    /// Põe alguém para dormir, até ser ferido. Depois de um turno, um inimigo acorda também com a
    /// luz ou o barulho. O herói e os aliados dormem no máximo 3 turnos.
    pub fn adormecer(&mut self, alvo: Id) {
        let turnos = if self.lado(alvo) == Lado::Inimigo { SEM_PRAZO } else { SONO_DO_HEROI };
        self.afetar(alvo, DORMINDO.nome, turnos);
    }

    /// Deixa alguém confuso por 5 turnos, ou até ser ferido.
    pub fn confundir(&mut self, alvo: Id) {
        self.afetar(alvo, CONFUSO.nome, TURNOS_DE_CONFUSAO);
    }

    /// Faz alguém perder a próxima vez.
    pub fn atordoar(&mut self, alvo: Id) {
        self.afetar(alvo, VACILANDO.nome, 1);
    }

    /// Leva alguém a uma casa livre, a qualquer distância, e diz se conseguiu.
    pub fn mover(&mut self, quem: Id, pos: Pos) -> bool {
        self.exigir_do_andar(quem);
        let moveu = self.estado.mundo().mover(quem, pos);
        if moveu {
            self.anotar(Fato::Entrou { quem, pos });
        }
        moveu
    }

    /// Faz alguém dar um passo pelo caminho mais curto até a mais próxima destas casas, e diz se deu.
    pub fn aproximar(&mut self, quem: Id, casas: &[Pos]) -> bool {
        let mundo = &self.estado.andar.mundo;
        let aqui = self.criatura(quem).pos();
        let livre = |pos| pos == aqui || mundo.esta_livre(pos);
        let caminho = ate_a_mais_proxima(mundo.mapa(), aqui, livre, |pos| casas.contains(&pos));
        let Some(caminho) = caminho else { return false };
        let Some(&passo) = caminho.first() else { return false };
        if casas.contains(&aqui) {
            return false;
        }
        self.mover(quem, passo)
    }

    /// Põe na memória do herói estas casas, como se ele as tivesse visto.
    pub fn revelar(&mut self, casas: impl IntoIterator<Item = Pos>) {
        let area = self.mapa().area();
        for pos in casas {
            if !area.contem(pos) {
                continue;
            }
            let eh_nova = self.estado.andar.memoria.inserir(pos);
            if eh_nova {
                self.mudancas.reveladas.push(pos);
            }
        }
    }

    /// Leva o herói a uma casa livre, sorteada na metade mais distante das que se alcançam a pé.
    pub fn teleportar(&mut self) -> Result<(), Recusa> {
        let origem = self.heroi().pos();
        let mundo = &self.estado.andar.mundo;
        let janela = Retangulo::ao_redor(origem, ALCANCE_DO_TELEPORTE);
        let campo = CampoDistancias::na_janela(janela, origem, |pos| mundo.mapa().eh_passavel(pos));
        let mut livres = campo.alcancadas().to_vec();
        livres.retain(|&pos| mundo.esta_livre(pos) && !self.eh_perigosa(self.catalogo, pos));
        let mais_distantes = &livres[livres.len() / 2..];
        let &refugio = self.sorte().escolher(mais_distantes).ok_or(Recusa::SemSaida)?;
        self.mover(Id::HEROI, refugio);
        Ok(())
    }

    /// Escreve uma frase no diário.
    pub fn dizer(&mut self, frase: impl Into<String>) {
        self.contar(Evento::Disse(frase.into()));
    }

    /// Escreve no diário uma frase que chama a atenção, e interrompe uma viagem ou um descanso.
    pub fn avisar(&mut self, frase: impl Into<String>) {
        self.contar(Evento::Avisou(frase.into()));
    }

    /// Encerra a partida em vitória, com esta frase.
    pub fn vencer(&mut self, frase: impl Into<String>) {
        self.encerrar(Desfecho::Vitoria, frase.into());
    }

    /// Encerra a partida em derrota, com esta frase.
    pub fn perder(&mut self, frase: impl Into<String>) {
        let frase = frase.into();
        self.encerrar(Desfecho::Morte(frase.clone()), frase);
    }

    fn encerrar(&mut self, desfecho: Desfecho, frase: String) {
        if !self.acabou() {
            self.estado.progresso.desfecho = Some(desfecho);
            self.estado.progresso.epilogo = Some(frase);
        }
    }
}
