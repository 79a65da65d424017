//! O combate: as habilidades, e as consequências de tudo o que fere.

use cap12_mapa::Pos;
use cap34_strategy_command::{Acao, Evento as NoMundo, Id, Mundo};
use cap36_maquina_estados::AcaoAtacarEspecial;

use super::andar::ItemNoChao;
use super::fabricas::FabricaItem;
use super::habilidade::{PORCENTO_DA_CURA, PORCENTO_DO_ATAQUE_RAPIDO, PORCENTO_DO_GOLPE_FORTE};
use super::rodada::Rodada;
use super::{Desfecho, Evento, Habilidade, Recusa};

pub(super) const PORCENTO_DE_VIDA_BAIXA: i32 = 30;
const CHANCE_DE_DEIXAR_OURO: i32 = 50;

impl Rodada<'_> {
    pub fn usar_habilidade(
        &mut self,
        habilidade: Habilidade,
        alvo: Option<Pos>,
    ) -> Result<(), Recusa> {
        let heroi = &self.estado.progresso.heroi;
        if !heroi.sabe(habilidade) {
            return Err(Recusa::NaoSabe(habilidade));
        }
        if !heroi.pode_usar(habilidade) {
            return Err(Recusa::Recarregando(habilidade));
        }
        let ficha = self.estado.ficha().clone();
        let alvo = match habilidade {
            Habilidade::Curar if ficha.hp == ficha.hp_max => return Err(Recusa::VidaCheia),
            Habilidade::Curar => Id::HEROI,
            _ => self.criatura_em(alvo.filter(|&pos| ficha.pos().vizinhas().contains(&pos)))?,
        };
        self.eventos.push(Evento::UsouHabilidade(habilidade));
        // O turno do uso também conta na recarga.
        self.estado.progresso.heroi.recargas.insert(habilidade, habilidade.recarga() + 1);
        match habilidade {
            Habilidade::Curar => {
                self.agir(|mundo| _ = mundo.curar(alvo, ficha.hp_max * PORCENTO_DA_CURA / 100))
            }
            Habilidade::GolpeForte => self.golpear(alvo, PORCENTO_DO_GOLPE_FORTE),
            Habilidade::AtaqueRapido => self.ataque_rapido(alvo),
        }
        Ok(())
    }

    /// Se o primeiro golpe mata, o segundo vai para outro vizinho.
    fn ataque_rapido(&mut self, alvo: Id) {
        self.golpear(alvo, PORCENTO_DO_ATAQUE_RAPIDO);
        let (de_novo, vizinhas) =
            (self.estado.mundo()[alvo].pos(), self.estado.ficha().pos().vizinhas());
        let mut casas = std::iter::once(de_novo).chain(vizinhas);
        if let Some(segundo) = casas.find_map(|pos| self.criatura_em(Some(pos)).ok())
            && self.estado.progresso.desfecho.is_none()
        {
            self.golpear(segundo, PORCENTO_DO_ATAQUE_RAPIDO);
        }
    }

    /// A criatura da casa, se o herói a vê.
    pub fn criatura_em(&self, pos: Option<Pos>) -> Result<Id, Recusa> {
        let quem = pos.and_then(|pos| self.estado.andar.mundo.quem_esta_em(pos));
        quem.filter(|&id| id != Id::HEROI && self.esta_a_vista(id)).ok_or(Recusa::SemAlvo)
    }

    fn golpear(&mut self, alvo: Id, porcento: i32) {
        let dano = (self.estado.mundo().rolar_dano(Id::HEROI, alvo) * porcento / 100).max(1);
        self.agir(|mundo| AcaoAtacarEspecial::new(Id::HEROI, alvo, dano).executar(mundo));
    }

    /// Roda algo no mundo do capítulo 34 e tira as consequências do que ele contar.
    pub fn agir(&mut self, trecho: impl FnOnce(&mut Mundo)) {
        let estava_bem = !self.estado.ficha().hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA);
        let eventos = self.estado.mundo().escutar(trecho);
        // O mundo anuncia a magia ou a explosão antes do dano que ela causa.
        let mut meio = "um golpe";
        for evento in eventos {
            match evento {
                NoMundo::Magia { .. } => meio = "uma magia",
                NoMundo::Explosao { .. } => meio = "a explosão",
                _ => {}
            }
            self.eventos.extend(self.como_o_heroi_percebe(evento, meio));
            match evento {
                NoMundo::Morte { autor, alvo: Id::HEROI } => {
                    self.estado.progresso.desfecho =
                        Some(Desfecho::Morte(self.origem(meio, autor)));
                }
                NoMundo::Morte { autor, alvo } => self.enterrar(alvo, autor == alvo),
                _ => {}
            }
        }
        let ficha = self.estado.ficha();
        if estava_bem && ficha.esta_vivo() && ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA) {
            self.eventos.push(Evento::VidaBaixa);
        }
    }

    /// O que ele não vê nem sente não vira evento.
    fn como_o_heroi_percebe(&self, evento: NoMundo, meio: &str) -> Option<Evento> {
        let nome = |id| self.estado.andar.mundo.nome(id).to_owned();
        Some(match evento {
            NoMundo::Dano { autor, alvo: Id::HEROI, dano } => {
                let hp_max = self.estado.ficha().hp_max;
                Evento::Sofreu { origem: self.origem(meio, autor), dano, hp_max }
            }
            NoMundo::Dano { autor: Id::HEROI, alvo, dano } => {
                Evento::Acertou { alvo: nome(alvo), dano }
            }
            NoMundo::Cura { alvo: Id::HEROI, pontos } => Evento::Curou(pontos),
            NoMundo::Explosao { autor } if self.esta_a_vista(autor) => {
                Evento::Explodiu(nome(autor))
            }
            NoMundo::Invocacao { autor, lacaio } if self.esta_a_vista(autor) => {
                Evento::Invocou { autor: nome(autor), lacaio: nome(lacaio) }
            }
            _ => return None,
        })
    }

    /// "um golpe do orc".
    fn origem(&self, meio: &str, autor: Id) -> String {
        format!("{meio} do {}", self.estado.andar.mundo.nome(autor))
    }

    /// Quem se mata não ensina nada nem deixa ouro; mas o rei, morra como morrer, dá a vitória.
    fn enterrar(&mut self, id: Id, por_conta_propria: bool) {
        let morto = self.estado.mundo()[id].clone();
        if !self.estado.ficha().esta_vivo() {
            return;
        }
        if morto.letra == self.catalogo.rei {
            self.estado.progresso.desfecho = Some(Desfecho::Vitoria);
        } else if por_conta_propria {
            return;
        }
        let porcento = self.regulamento.dificuldade.porcento_de_xp();
        let xp = self.catalogo.especie(morto.letra).xp * porcento / 100;
        self.eventos.push(Evento::Derrotou { alvo: morto.nome.clone(), xp });
        self.ganhar_xp(xp);

        let tesouraria =
            FabricaItem { catalogo: self.catalogo, profundidade: self.estado.profundidade() };
        let sorte = self.estado.mundo().sorte();
        if sorte.chance(CHANCE_DE_DEIXAR_OURO) {
            let ouro = ItemNoChao::new(morto.pos(), tesouraria.ouro(sorte));
            self.estado.andar.objetos.no_chao.push(ouro);
        }
    }

    fn ganhar_xp(&mut self, xp: i32) {
        let heroi = &mut self.estado.progresso.heroi;
        heroi.xp += xp;
        while heroi.subir_de_nivel(&mut self.estado.andar.mundo[Id::HEROI]) {
            self.eventos.push(Evento::Subiu(heroi.nivel));
            let novas =
                Habilidade::TODAS.iter().filter(|habilidade| habilidade.nivel() == heroi.nivel);
            self.eventos.extend(novas.copied().map(Evento::Aprendeu));
        }
    }
}
