//! Usar uma habilidade ou o efeito de um item. Toda mira aponta uma casa; aqui se confere se ela serve.

use cap12_mapa::Pos;
use cap34_strategy_command::{Id, Situacao};

use super::condicoes::entrave_de;
use super::rodada::{Rodada, SEM_CORAGEM};
use crate::regras::catalogo::{Entrave, Recarga, Uso};
use crate::regras::eventos::Evento;
use crate::regras::ordem::Recusa;

impl Rodada<'_> {
    pub(super) fn usar_tecnica(&mut self, indice: usize, alvo: Option<Pos>) -> Result<(), Recusa> {
        let tecnica = self.catalogo.tecnicas.get(indice).ok_or(Recusa::NaoTem)?;
        let heroi = &self.estado.progresso.heroi;
        if !heroi.sabe(tecnica) {
            return Err(Recusa::NivelBaixo(tecnica.nome, tecnica.nivel));
        }
        if heroi.falta_para(tecnica).is_some() {
            return Err(Recusa::EmRecarga(tecnica.nome));
        }
        self.contar(Evento::UsouTecnica(tecnica));
        self.aplicar(tecnica.uso, alvo)?;
        let (Recarga::Turnos(espera) | Recarga::Abates(espera)) = tecnica.recarga;
        self.recem_usada = Some(tecnica.chave());
        if espera > 0 {
            self.estado.progresso.heroi.recargas.insert(tecnica.chave(), espera);
        }
        Ok(())
    }

    pub(super) fn aplicar(&mut self, uso: Uso, alvo: Option<Pos>) -> Result<(), Recusa> {
        match uso {
            Uso::SemAlvo(efeito) => efeito(self)?,
            Uso::DePerto(efeito) => {
                let vizinha = self.vizinha_na_mira(alvo)?;
                if entrave_de(&self.condicoes_de(Id::HEROI)) == Entrave::Medo {
                    return Err(Recusa::Outra(SEM_CORAGEM));
                }
                efeito(self, vizinha);
            }
            Uso::DeLonge(efeito) => {
                let criatura = self.criatura_na_mira(alvo)?;
                efeito(self, criatura);
            }
            Uso::NaCasa(efeito) => {
                let casa = self.casa_na_mira(alvo)?;
                efeito(self, casa)?;
            }
        }
        Ok(())
    }

    /// A casa, se o herói a vê e nada detém um tiro até ela.
    fn casa_na_mira(&self, alvo: Option<Pos>) -> Result<Pos, Recusa> {
        let pos = alvo.ok_or(Recusa::ForaDeVista)?;
        let do_heroi = Situacao::new(&self.estado.andar.mundo, Id::HEROI);
        if !self.mapa().area().contem(pos) || !do_heroi.alvo_ve(pos) {
            return Err(Recusa::ForaDeVista);
        }
        match self.obstaculo(self.catalogo, pos) {
            None => Ok(pos),
            Some("vidro") => Err(Recusa::Vidro),
            Some(outro) => Err(Recusa::Terreno(outro)),
        }
    }

    pub(super) fn criatura_na_mira(&self, alvo: Option<Pos>) -> Result<Id, Recusa> {
        let id = alvo.and_then(|pos| self.quem_esta_em(pos)).ok_or(Recusa::SemAlvo)?;
        if id == Id::HEROI || !self.esta_a_vista(id) {
            return Err(Recusa::SemAlvo);
        }
        self.casa_na_mira(alvo)?;
        Ok(id)
    }

    fn vizinha_na_mira(&self, alvo: Option<Pos>) -> Result<Id, Recusa> {
        let vizinhas = self.heroi().pos().vizinhas();
        if !alvo.is_some_and(|pos| vizinhas.contains(&pos)) {
            return Err(Recusa::SemAlvo);
        }
        self.criatura_na_mira(alvo)
    }
}
