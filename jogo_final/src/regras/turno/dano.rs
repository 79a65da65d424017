//! Tudo o que fere passa por [`Rodada::causar`]; dali vêm a dor, a morte, a experiência e o espólio.

use cap34_strategy_command::Id;

use super::rodada::Rodada;
use crate::regras::catalogo::{Fato, Recarga};
use crate::regras::estado::{
    Atencao, Desfecho, Jogada, Lado, MAIOR_NUMERO, PORCENTO_DE_VIDA_BAIXA,
};
use crate::regras::eventos::{Evento, Meio, causa_do_dano};
use crate::regras::geracao::FabricaItem;

const PORCENTO_DO_GOLPE_DE_SURPRESA: i32 = 150;
const PORCENTO_COM_A_GUARDA_ERGUIDA: i32 = 50;

impl Rodada<'_> {
    /// O herói tira `dano` de alguém, sem descontar a defesa. Pode ser dele mesmo.
    pub fn ferir(&mut self, alvo: Id, dano: i32) {
        match alvo {
            Id::HEROI => self.ferir_com(alvo, dano, "o seu próprio gesto"),
            _ => self.causar(Some(Id::HEROI), alvo, Meio::Direto, dano),
        }
    }

    /// Algo que não é ninguém tira `dano` do herói ou de uma criatura, sem descontar a defesa. A
    /// `causa` leva o artigo, como em "o fogo", e é ela que aparece se o herói morrer.
    pub fn ferir_com(&mut self, alvo: Id, dano: i32, causa: &str) {
        self.causar(None, alvo, Meio::Outro(causa.into()), dano);
    }

    /// Um golpe com a arma do herói, que vale `porcento` de um comum. A luz, a surpresa e as
    /// relíquias entram na conta.
    pub fn golpear(&mut self, alvo: Id, porcento: i32) {
        self.golpear_com(Meio::Golpe, alvo, porcento);
    }

    pub(super) fn golpear_com(&mut self, meio: Meio, alvo: Id, porcento: i32) {
        let forca = self.estado.forca_do_golpe(self.catalogo, alvo, porcento);
        let dano = self.estado.mundo().rolar_dano(Id::HEROI, alvo);
        self.gesto = Jogada::Atacou;
        // Arredondar para o mais próximo não deixa a pouca luz pesar demais nos golpes pequenos.
        let dano = (dano.saturating_mul(forca).saturating_add(50) / 100).max(1);
        match alvo {
            Id::HEROI => self.ferir(alvo, dano),
            _ => self.causar(Some(Id::HEROI), alvo, meio, dano),
        }
    }

    pub(super) fn causar(&mut self, autor: Option<Id>, alvo: Id, meio: Meio, dano: i32) {
        let dano = dano.min(MAIOR_NUMERO);
        if dano <= 0 || !self.pode_agir(alvo) {
            return;
        }
        if alvo == Id::HEROI {
            return self.sofrer(autor, meio, dano);
        }
        if self.criatura(alvo).escudo {
            if autor == Some(Id::HEROI) {
                self.contar(Evento::Aparou(self.quem(alvo)));
                self.alertar(alvo);
                self.som_de_luta();
            }
            return;
        }
        self.estado.mundo().ferir(autor.unwrap_or(alvo), alvo, dano);
        let dormia = self.animo(alvo).atencao == Atencao::Dormindo;
        self.doer(autor, alvo, &meio, dano);
        let morreu = !self.criatura(alvo).esta_vivo();
        if morreu {
            self.enterrar(alvo, true);
        }
        // Só quem morre dormindo morre em silêncio.
        if autor == Some(Id::HEROI) && !(morreu && dormia) {
            self.som_de_luta();
        }
    }

    /// O que vem depois de uma criatura perder vida. O `dano` é a força do golpe, e não só a vida que
    /// ainda havia para tirar.
    pub(super) fn doer(&mut self, autor: Option<Id>, alvo: Id, meio: &Meio, dano: i32) {
        let (quem, dormia) = (self.quem(alvo), self.animo(alvo).atencao == Atencao::Dormindo);
        if autor == Some(Id::HEROI) {
            self.contar(Evento::Acertou { alvo: quem, dano, dormia });
        } else if self.esta_a_vista(alvo) && autor != Some(alvo) {
            let causa = causa_do_dano(meio, autor.map(|id| self.quem(id)));
            self.contar(Evento::Feriu { alvo: quem, causa, dano });
        }
        self.sentir(autor, alvo, meio, dano);
        if self.criatura(alvo).esta_vivo() {
            self.alertar(alvo);
        }
    }

    fn sentir(&mut self, autor: Option<Id>, alvo: Id, meio: &Meio, pontos: i32) {
        self.anotar(Fato::Dano { autor, alvo, pontos, de_perto: *meio == Meio::Golpe });
        for condicao in self.condicoes_de(alvo).into_iter().filter(|uma| uma.passa_com_dano) {
            self.livrar(alvo, condicao.nome);
        }
    }

    fn sofrer(&mut self, autor: Option<Id>, meio: Meio, mut dano: i32) {
        let quem = autor.map(|id| self.quem(id));
        let mut de_surpresa = false;
        // Só de um ataque o herói se protege.
        if let Some(autor) = quem.filter(|_| meio != Meio::Direto) {
            let obstaculo = self.estado.obstaculo(self.catalogo, autor.pos);
            if let Some(obstaculo) = obstaculo.filter(|_| !matches!(meio, Meio::Anunciado(_))) {
                return self.contar(Evento::Barrou { autor, obstaculo });
            }
            // Um chefe é grande demais para pegar alguém de surpresa.
            de_surpresa =
                meio == Meio::Golpe && !autor.especie.chefe && !self.vistas.contains(&autor.id);
            if de_surpresa {
                dano = dano * PORCENTO_DO_GOLPE_DE_SURPRESA / 100;
            }
            if self.gesto == Jogada::Defendeu {
                dano = (dano * PORCENTO_COM_A_GUARDA_ERGUIDA / 100).max(1);
            }
        }
        let (ficha, causa) = (&mut self.estado.andar.mundo[Id::HEROI], causa_do_dano(&meio, quem));
        let estava_bem = !ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA);
        ficha.hp = (ficha.hp - dano).max(0);
        let (hp_max, vida_baixa) = (ficha.hp_max, ficha.hp_abaixo_de(PORCENTO_DE_VIDA_BAIXA));

        if !ficha.esta_vivo() {
            self.estado.progresso.desfecho = Some(Desfecho::Morte(causa.clone()));
        }
        self.contar(Evento::Sofreu { causa, dano, de_surpresa, hp_max });
        if estava_bem && vida_baixa && !self.acabou() {
            self.contar(Evento::VidaBaixa { cargas: self.cargas });
        }
        self.sentir(autor, Id::HEROI, &meio, dano);
        if autor.is_some() {
            self.som_de_luta();
        }
    }

    /// Quem se mata não ensina nada nem deixa nada; mas o rei, morra como morrer, dá a vitória.
    pub(super) fn enterrar(&mut self, id: Id, foi_derrotada: bool) {
        self.enterrados.push(id);
        self.estado.andar.objetos.em_curso.retain(|uma| uma.quem != id);
        let (alvo, animo) = (self.quem(id), self.animo(id));
        let eh_o_rei = self.catalogo.rei() == Some(alvo.especie.letra);
        let rende = (foi_derrotada || eh_o_rei) && !animo.invocada && animo.lado != Lado::Aliado;
        if self.acabou() {
            return;
        }
        self.anotar(Fato::Morreu { quem: id, derrotada: rende });
        if eh_o_rei {
            self.estado.progresso.desfecho = Some(Desfecho::Vitoria);
        }
        match animo.lado {
            _ if rende => {}
            Lado::Aliado => return self.contar(Evento::Perdeu(alvo)),
            _ if foi_derrotada => return self.contar(Evento::Sumiu(alvo)),
            _ => return,
        }
        let xp = alvo.especie.xp * self.regulamento.dificuldade.porcento_de_xp() / 100;
        let era_o_dragao = alvo.especie.letra == self.catalogo.dragao && alvo.especie.chefe;
        self.contar(Evento::Derrotou { alvo, xp, era_o_dragao });
        self.dar_xp(xp);
        self.recarregar(|recarga| matches!(recarga, Recarga::Abates(_)));

        let fabrica = FabricaItem { catalogo: self.catalogo, profundidade: self.andar() };
        for item in fabrica.espolio(alvo.especie, self.estado.mundo().sorte()) {
            self.estado.andar.objetos.deixar(alvo.pos, item);
        }
    }

    /// Dá experiência ao herói, que sobe de nível se ela basta.
    pub fn dar_xp(&mut self, xp: i32) {
        let heroi = &mut self.estado.progresso.heroi;
        heroi.xp = heroi.xp.saturating_add(xp.max(0)).min(MAIOR_NUMERO);
        while heroi.subir_de_nivel(&mut self.estado.andar.mundo[Id::HEROI]) {
            self.saldo.eventos.push(Evento::Subiu(heroi.nivel));
            for (tecla, tecnica) in (1..).zip(self.catalogo.tecnicas.iter()) {
                if tecnica.nivel == heroi.nivel {
                    self.saldo.eventos.push(Evento::Aprendeu { tecla, tecnica });
                }
            }
        }
    }
}
