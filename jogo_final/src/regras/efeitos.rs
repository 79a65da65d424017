//! As peças com que se escreve o efeito de um item ou de uma habilidade, e a mira que os precede.
//! `ferir` e `golpear` estão em `golpes.rs`, e `confundir`, em `confusao.rs`.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Pos, Retangulo};
use cap34_strategy_command::{Ficha, Id};

use super::{Atencao, Evento, Habilidade, Recarga, Recusa, Rodada, Uso};

/// O teleporte não leva para mais longe que isto, em colunas ou em linhas.
const ALCANCE_DO_TELEPORTE: i32 = 40;

impl Rodada<'_> {
    /// Os números do herói.
    pub fn heroi(&self) -> &Ficha {
        self.estado.ficha()
    }

    /// Os números de uma criatura.
    pub fn criatura(&self, id: Id) -> &Ficha {
        &self.estado.andar.mundo[id]
    }

    /// As criaturas vivas a até tantos passos do herói, em linha reta e sem nada no meio. Com 1,
    /// são as que estão ao lado dele.
    pub fn criaturas_a_ate(&self, passos: i32) -> Vec<Id> {
        let perto = |pos: Pos| {
            pos.distancia(self.heroi().pos()) <= passos && self.estado.ha_linha_de_tiro(pos)
        };
        let inimigos = self.estado.andar.mundo.inimigos();
        inimigos.filter(|(_, inimigo)| perto(inimigo.ficha.pos())).map(|(id, _)| id).collect()
    }

    /// Devolve vida ao herói. Recusa se ela já está cheia.
    pub fn curar(&mut self, pontos: i32) -> Result<(), Recusa> {
        match self.estado.mundo().curar(Id::HEROI, pontos) {
            0 => return Err(Recusa::VidaCheia),
            curados => self.eventos.push(Evento::Curou(curados)),
        }
        Ok(())
    }

    /// Põe uma criatura para dormir. A luz só pode acordá-la a partir do próximo turno; um chefe acorda
    /// na mesma hora.
    pub fn adormecer(&mut self, alvo: Id) {
        self.estado.condicao_mut(alvo).atencao = Atencao::Dormindo;
        self.atordoar(alvo);
        self.eventos.push(Evento::Adormeceu(self.quem(alvo)));
    }

    /// Faz uma criatura perder o próximo turno.
    pub fn atordoar(&mut self, alvo: Id) {
        self.estado.condicao_mut(alvo).vacilando = true;
    }

    /// Leva o herói a uma casa livre, sorteada na metade mais distante das que se alcançam a pé.
    pub fn teleportar(&mut self) -> Result<(), Recusa> {
        let (origem, mundo) = (self.heroi().pos(), self.estado.mundo());
        let janela = Retangulo::ao_redor(origem, ALCANCE_DO_TELEPORTE);
        let campo = CampoDistancias::na_janela(janela, origem, |pos| mundo.mapa().eh_passavel(pos));
        let livres: Vec<Pos> =
            campo.alcancadas().iter().copied().filter(|&pos| mundo.esta_livre(pos)).collect();
        let &refugio =
            mundo.sorte().escolher(&livres[livres.len() / 2..]).ok_or(Recusa::SemSaida)?;
        mundo.mover(Id::HEROI, refugio);
        Ok(())
    }

    /// Escreve uma frase no diário.
    pub fn dizer(&mut self, frase: impl Into<String>) {
        self.eventos.push(Evento::Disse(frase.into()));
    }

    pub(super) fn usar_tecnica(&mut self, indice: usize, alvo: Option<Pos>) -> Result<(), Recusa> {
        let tecnica = self.catalogo.tecnicas.get(indice).ok_or(Recusa::NaoTem)?;
        let (heroi, nome) = (&self.estado.progresso.heroi, tecnica.nome);
        match (heroi.sabe(tecnica), heroi.falta_para(tecnica), Habilidade::chamada(nome)) {
            (true, None, _) => {}
            (false, _, Some(habilidade)) if habilidade.nivel() == tecnica.nivel => {
                return Err(Recusa::NaoSabe(habilidade));
            }
            (false, ..) => return Err(Recusa::NivelBaixo(nome, tecnica.nivel)),
            (true, Some(_), Some(habilidade)) => return Err(Recusa::Recarregando(habilidade)),
            (true, Some(_), None) => return Err(Recusa::EmRecarga(nome)),
        }
        self.eventos.push(Evento::UsouTecnica(tecnica));
        self.aplicar(tecnica.uso, alvo)?;
        let (Recarga::Turnos(espera) | Recarga::Abates(espera)) = tecnica.recarga;
        self.recem_usada = Some(tecnica.chave());
        if espera > 0 {
            self.estado.progresso.heroi.recargas.insert(tecnica.chave(), espera);
        }
        Ok(())
    }

    pub(super) fn aplicar(&mut self, uso: Uso, alvo: Option<Pos>) -> Result<(), Recusa> {
        let aqui = self.heroi().pos();
        match uso {
            Uso::SemAlvo(efeito) => efeito(self)?,
            Uso::DePerto(efeito) => {
                let alvo = self.mirar(alvo.filter(|pos| aqui.vizinhas().contains(pos)))?;
                efeito(self, alvo)
            }
            Uso::DeLonge(efeito) => {
                let alvo = self.mirar(alvo)?;
                efeito(self, alvo)
            }
        }
        Ok(())
    }

    /// A criatura da casa, se o herói a vê e pode acertá-la.
    pub(super) fn mirar(&self, pos: Option<Pos>) -> Result<Id, Recusa> {
        let quem = pos.and_then(|pos| self.estado.andar.mundo.quem_esta_em(pos));
        let id = quem.filter(|&id| id != Id::HEROI && self.estado.esta_a_vista(id));
        let id = id.ok_or(Recusa::SemAlvo)?;
        if self.estado.ha_linha_de_tiro(self.criatura(id).pos()) {
            Ok(id)
        } else {
            Err(Recusa::Vidro)
        }
    }
}
