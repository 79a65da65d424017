//! A vez das criaturas: quem joga, e quem decide a jogada.

use cap12_mapa::Pos;
use cap34_strategy_command::{Acao, Ameaca, EstrategiaIa, Id, Situacao};

use super::condicoes::entrave_de;
use super::rodada::Rodada;
use crate::regras::catalogo::{Entrave, Temperamento};
use crate::regras::estado::{Atencao, Desfecho, Lado};
use crate::regras::eventos::Evento;

/// Um aliado sem luta fica até esta distância do herói.
const DISTANCIA_DO_ALIADO: i32 = 2;
/// A esta distância, quem se afasta do herói está fugindo, mesmo que não esteja ferido.
const DISTANCIA_DO_RECUO: i32 = 2;

impl Rodada<'_> {
    pub(super) fn vez_das_criaturas(&mut self) {
        for id in self.estado.mundo().vivos() {
            self.vez_de(id);
        }
    }

    /// Enterra quem começou o turno vivo e morreu sem aviso. Isso acontece quando uma regra subtrai
    /// a vida direto da ficha.
    pub(crate) fn fazer_a_chamada(&mut self, estavam_vivos: Vec<Id>) {
        for id in estavam_vivos {
            if !self.criatura(id).esta_vivo() && !self.enterrados.contains(&id) {
                self.enterrar(id, true);
            }
        }
        self.reagir();
        if !self.heroi().esta_vivo() && !self.acabou() {
            self.estado.progresso.desfecho = Some(Desfecho::Morte("uma regra do jogo".into()));
        }
        self.estado.aparar_os_numeros();
    }

    /// Quem caça o herói e já está ao lado dele age **antes** de ele dar um passo. Sem isto, bastaria
    /// bater e recuar para nunca apanhar. Quem anunciou um golpe não se adianta, para que o herói
    /// possa fugir do golpe.
    pub(super) fn vez_dos_vizinhos(&mut self) {
        for pos in self.heroi().pos().vizinhas() {
            if let Some(id) = self.estado.andar.mundo.quem_esta_em(pos)
                && self.estado.animo(id).atencao.esta_cacando()
                && self.ameaca_de(id).is_none()
            {
                self.vez_de(id);
                self.ja_agiram.push(id);
            }
        }
    }

    fn vez_de(&mut self, id: Id) {
        if id == Id::HEROI || !self.pode_agir(id) || self.ja_agiram.contains(&id) {
            return;
        }
        self.procurar_com_os_olhos(id);
        let condicoes = self.condicoes_de(id);
        let cacava = self.animo(id).atencao.esta_cacando();
        let entrave = entrave_de(&condicoes);
        if entrave != Entrave::Nenhum && self.ameaca_de(id).is_some() {
            self.perder_o_golpe_anunciado(id);
        } else if entrave != Entrave::Paralisia {
            let estava_oculta = !self.esta_a_vista(id);
            self.agir_uma_vez(id, entrave);

            // A emboscada: quem sai do escuro já ao lado do herói ataca na mesma hora.
            let encostou = self.estado.andar.mundo.estao_lado_a_lado(id, Id::HEROI);
            if estava_oculta && encostou && cacava && self.pode_agir(id) {
                self.agir_uma_vez(id, entrave_de(&self.condicoes_de(id)));
            }
        }
        self.gastar_condicoes(id, &condicoes);
    }

    /// Um golpe anunciado não fica para depois. A mente o desfere, para seguir adiante, mas a ação
    /// dela não é executada.
    fn perder_o_golpe_anunciado(&mut self, id: Id) {
        let Some(ameaca) = self.ameaca_de(id) else { return };
        self.estado.mundo().obter_proxima_acao(id);
        if self.ameaca_de(id).is_none() {
            self.contar(Evento::Errou { autor: self.quem(id), golpe: ameaca.nome });
        }
    }

    /// Quase sempre é a mente que escolhe. Um entrave, uma pista ou a falta de um alvo passam na frente.
    fn escolher(&mut self, id: Id, entrave: Entrave) -> Option<Box<dyn Acao>> {
        let alvo = self.alvo_de(id);
        let cambaleia = entrave == Entrave::Tontura && self.sorte().chance(50);
        let situacao = Situacao::contra(&self.estado.andar.mundo, id, alvo.unwrap_or(Id::HEROI));

        if entrave == Entrave::Paralisia {
            return None;
        }
        if entrave == Entrave::Amarra {
            let alcanca = alvo.is_some() && situacao.ao_lado_do_alvo();
            let em_paz = self.lado(id) == Lado::Inimigo && self.esta_em_paz(self.catalogo, id);
            if alcanca && !em_paz {
                return Some(situacao.atacar());
            }
            return None;
        }
        if entrave == Entrave::Confusao {
            return Some(self.passo_confuso(id));
        }
        if cambaleia {
            return Some(situacao.vagar());
        }

        let Some(alvo) = alvo else {
            // Sem ter com quem lutar, um aliado segue o herói.
            if self.lado(id) == Lado::Aliado && situacao.distancia() > DISTANCIA_DO_ALIADO {
                return Some(self.ir_para(id, self.heroi().pos()));
            }
            return None;
        };
        if entrave == Entrave::Medo {
            return Some(situacao.recuar());
        }
        if alvo != Id::HEROI {
            return self.estado.mundo().decidir_contra(id, alvo);
        }
        if let Some(passo) = self.seguir_pista(id) {
            return Some(passo);
        }
        self.estado.mundo().obter_proxima_acao(id)
    }

    fn agir_uma_vez(&mut self, id: Id, entrave: Entrave) {
        let anunciado = self.ameaca_de(id);
        let motivo = self.motivo_de(id);
        let de_onde = self.criatura(id).pos();
        let Some(acao) = self.escolher(id, entrave) else { return };
        let anunciado_agora = self.ameaca_de(id);
        self.contar_mudanca_de_fase(id, motivo);
        match (anunciado, anunciado_agora) {
            (None, Some(ameaca)) => {
                self.contar(Evento::Ameacou { autor: self.quem(id), golpe: ameaca.nome });
                self.executar(id, acao, None);
            }
            (Some(ameaca), None) => self.executar(id, acao, Some(ameaca.nome)),
            _ => self.executar(id, acao, None),
        }
        self.tropecar_se_fugiu(id, de_onde);
    }

    /// Um inimigo que foge tropeça, e perde o turno seguinte. Assim nenhuma perseguição se arrasta.
    fn tropecar_se_fugiu(&mut self, id: Id, de_onde: Pos) {
        let heroi = self.heroi().pos();
        let ficha = self.criatura(id);
        let recuou = ficha.pos().distancia(heroi) > de_onde.distancia(heroi)
            && ficha.pos().distancia(de_onde) == 1;
        let com_medo = ficha.hp < ficha.hp_max || de_onde.distancia(heroi) <= DISTANCIA_DO_RECUO;
        if recuou && com_medo && !self.quem(id).especie.chefe && self.lado(id) == Lado::Inimigo {
            self.atordoar(id);
        }
    }

    /// As mentes dos capítulos só sabem o que veem. Fora da vista, é o jogo que leva a criatura até
    /// onde ela viu ou ouviu o herói.
    fn seguir_pista(&mut self, id: Id) -> Option<Box<dyn Acao>> {
        let Atencao::Cacando { pista, paciencia } = self.estado.animo(id).atencao else {
            return None;
        };
        if self.estado.esta_a_vista(id) || self.ameaca_de(id).is_some() {
            return None;
        }
        let destino = match self.quem(id).especie.temperamento {
            Temperamento::Astuta => return None,
            Temperamento::Teimosa | Temperamento::Pacifica => self.heroi().pos(),
            Temperamento::Comum if paciencia <= 0 || pista == self.criatura(id).pos() => {
                self.estado.animo_mut(id).atencao = Atencao::Distraida;
                return None;
            }
            Temperamento::Comum => {
                let paciencia = paciencia - 1;
                self.estado.animo_mut(id).atencao = Atencao::Cacando { pista, paciencia };
                pista
            }
        };
        Some(self.ir_para(id, destino))
    }

    /// O passo vem do estado `Confuso` do desafio 36.7, que o leitor pode trocar pelo dele.
    fn passo_confuso(&mut self, id: Id) -> Box<dyn Acao> {
        let mut confuso = (self.catalogo.algoritmos.confusao)();
        let mundo = self.estado.mundo();
        let mut sorte = mundo.sorte().clone();
        let acao = confuso.decidir(&Situacao::new(mundo, id), &mut sorte);
        *mundo.sorte() = sorte;
        acao
    }

    fn ir_para(&mut self, id: Id, destino: Pos) -> Box<dyn Acao> {
        let mundo = self.estado.mundo();
        let mut sorte = mundo.sorte().clone();
        let acao = Situacao::new(mundo, id).ir_para(destino, &mut sorte);
        *mundo.sorte() = sorte;
        acao
    }

    /// Um chefe que troca de estado com um motivo merece uma linha no diário.
    fn contar_mudanca_de_fase(&mut self, id: Id, motivo_de_antes: Option<String>) {
        let Some(motivo) = self.motivo_de(id) else { return };
        if !motivo.is_empty() && Some(&motivo) != motivo_de_antes.as_ref() {
            self.contar(Evento::MudouDeFase { quem: self.quem(id), motivo });
        }
    }

    fn ameaca_de(&self, id: Id) -> Option<Ameaca> {
        self.estado.andar.mundo.inimigo(id)?.estrategia.ameaca().cloned()
    }

    fn motivo_de(&self, id: Id) -> Option<String> {
        if !self.quem(id).especie.chefe {
            return None;
        }
        self.estado.andar.mundo.inimigo(id)?.estrategia.motivo()
    }
}
