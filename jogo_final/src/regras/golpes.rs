//! As consequências de tudo o que fere: a dor, a morte, a experiência e o espólio.

use cap34_strategy_command::Id;

use super::fabricas::FabricaItem;
use super::observadores::causa_do_dano;
use super::{Atencao, Desfecho, Evento, Gesto, Meio, Quem, Recarga, Rodada};

pub(super) const PORCENTO_DE_VIDA_BAIXA: i32 = 30;
const PORCENTO_DO_GOLPE_DE_SURPRESA: i32 = 150;
const PORCENTO_COM_A_GUARDA_ERGUIDA: i32 = 50;

impl Rodada<'_> {
    /// O herói tira `dano` de uma criatura, sem descontar a defesa dela.
    pub fn ferir(&mut self, alvo: Id, dano: i32) {
        if alvo == Id::HEROI || !self.criatura(alvo).esta_vivo() || self.acabou() {
            return;
        }
        let (quem, dormia) =
            (self.quem(alvo), self.estado.condicao(alvo).atencao == Atencao::Dormindo);
        // O evento leva a força do golpe, e não só a vida que ainda havia para tirar.
        self.eventos.push(match self.criatura(alvo).escudo {
            true => Evento::Aparou(quem),
            false => Evento::Acertou { alvo: quem, dano, dormia },
        });
        self.estado.mundo().ferir(Id::HEROI, alvo, dano);
        let morreu = !self.criatura(alvo).esta_vivo();
        if morreu {
            self.enterrar(alvo, true);
        } else {
            self.alertar(alvo);
        }
        // Só quem morre dormindo morre em silêncio.
        if !(morreu && dormia) {
            self.som_de_luta();
        }
    }

    /// Um golpe com a arma do herói, que vale `porcento` de um comum. A luz, a surpresa e as
    /// relíquias entram na conta.
    pub fn golpear(&mut self, alvo: Id, porcento: i32) {
        let forca = self.estado.forca_do_golpe(self.catalogo, alvo, porcento);
        let dano = self.estado.mundo().rolar_dano(Id::HEROI, alvo);
        self.gesto = Gesto::Atacou;
        // Arredondar para o mais próximo não deixa a pouca luz pesar demais nos golpes pequenos.
        self.ferir(alvo, (dano.saturating_mul(forca).saturating_add(50) / 100).max(1));
    }

    pub(super) fn sofrer(&mut self, autor: Quem, meio: Meio, mut dano: i32) {
        if !matches!(meio, Meio::Anunciado(_)) && !self.estado.ha_linha_de_tiro(autor.pos) {
            return self.eventos.push(Evento::VidroBarrou(autor));
        }
        // Um chefe é grande demais para pegar alguém de surpresa.
        let de_surpresa =
            meio == Meio::Golpe && !autor.especie.chefe && !self.vistas.contains(&autor.id);
        if de_surpresa {
            dano = dano * PORCENTO_DO_GOLPE_DE_SURPRESA / 100;
        }
        if self.gesto == Gesto::Defendeu {
            dano = (dano * PORCENTO_COM_A_GUARDA_ERGUIDA / 100).max(1);
        }
        let ficha = &mut self.estado.andar.mundo[Id::HEROI];
        let estava_bem = !ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA);
        ficha.hp = (ficha.hp - dano).max(0);
        let (hp_max, vida_baixa) = (ficha.hp_max, ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA));

        if !ficha.esta_vivo() {
            self.estado.progresso.desfecho = Some(Desfecho::Morte(causa_do_dano(&meio, autor)));
        }
        self.eventos.push(Evento::Sofreu { autor, meio, dano, de_surpresa, hp_max });
        if estava_bem && vida_baixa && !self.acabou() {
            self.eventos.push(Evento::VidaBaixa { pode_voltar: self.pode_voltar });
        }
        self.som_de_luta();
    }

    /// Quem se mata não ensina nada nem deixa nada; mas o rei, morra como morrer, dá a vitória.
    pub(super) fn enterrar(&mut self, id: Id, foi_derrotada: bool) {
        self.enterrados.push(id);
        let (alvo, eh_o_rei) = (self.quem(id), self.criatura(id).letra == self.catalogo.rei);
        if self.acabou() || !(foi_derrotada || eh_o_rei) {
            return;
        }
        if eh_o_rei {
            self.estado.progresso.desfecho = Some(Desfecho::Vitoria);
        }
        if self.estado.condicao(id).invocada {
            return self.eventos.push(Evento::Sumiu(alvo));
        }
        let xp = alvo.especie.xp * self.regulamento.dificuldade.porcento_de_xp() / 100;
        let era_o_dragao = alvo.especie.letra == self.catalogo.dragao && alvo.especie.chefe;
        self.eventos.push(Evento::Derrotou { alvo, xp, era_o_dragao });
        self.ganhar_xp(xp);
        self.recarregar(|recarga| matches!(recarga, Recarga::Abates(_)));

        let fabrica =
            FabricaItem { catalogo: self.catalogo, profundidade: self.estado.profundidade() };
        for item in fabrica.espolio(alvo.especie, self.estado.mundo().sorte()) {
            self.estado.andar.objetos.deixar(alvo.pos, item);
        }
    }

    fn ganhar_xp(&mut self, xp: i32) {
        let heroi = &mut self.estado.progresso.heroi;
        heroi.xp += xp;
        while heroi.subir_de_nivel(&mut self.estado.andar.mundo[Id::HEROI]) {
            self.eventos.push(Evento::Subiu(heroi.nivel));
            for (tecla, tecnica) in (1..).zip(self.catalogo.tecnicas.iter()) {
                if tecnica.nivel == heroi.nivel {
                    self.eventos.push(Evento::Aprendeu { tecla, tecnica });
                }
            }
        }
    }
}
