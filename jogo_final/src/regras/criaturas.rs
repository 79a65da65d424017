//! A vez das criaturas: o que cada uma decide, e o que isso custa ao herói.

use std::mem::replace;

use cap34_strategy_command::{Acao, Ameaca, Evento as NoMundo, Id, Situacao};

use super::{Atencao, Evento, Meio, Rodada, Temperamento};

/// Tanta vida que nenhuma ação a esgota. Veja [`Rodada::executar`].
const VIDA_DE_SOBRA: i32 = 100_000;
/// A esta distância, quem se afasta do herói está fugindo, mesmo que não esteja ferido.
const DISTANCIA_DO_RECUO: i32 = 2;

impl Rodada<'_> {
    pub(super) fn vez_das_criaturas(&mut self) {
        for id in self.estado.mundo().vivos() {
            self.vez_de(id);
        }
    }

    /// Uma ação que subtrai a vida por conta própria mata sem anunciar. Por isso, no fim do turno,
    /// faz-se a chamada de quem o começou vivo.
    pub(super) fn fazer_a_chamada(&mut self, estavam_vivos: Vec<Id>) {
        for id in estavam_vivos {
            if id != Id::HEROI && !self.criatura(id).esta_vivo() && !self.enterrados.contains(&id) {
                self.enterrar(id, true);
            }
        }
        self.reagir();
    }

    /// Quem caça o herói e já está ao lado dele age **antes** de ele dar um passo. Sem isto, bastaria
    /// andar em círculos para nunca apanhar. Um golpe anunciado espera: dele, é para se poder fugir.
    pub(super) fn vez_dos_vizinhos(&mut self) {
        for pos in self.heroi().pos().vizinhas() {
            if let Some(id) = self.estado.andar.mundo.quem_esta_em(pos)
                && self.estado.condicao(id).atencao.esta_cacando()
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
        let condicao = self.estado.condicao(id);
        if condicao.atencao == Atencao::Dormindo {
            return;
        }
        if condicao.vacilando {
            self.estado.condicao_mut(id).vacilando = false;
            return;
        }
        let estava_oculta = !self.estado.esta_a_vista(id);
        self.agir_uma_vez(id);

        // A emboscada: quem sai do escuro já ao lado do herói ataca na mesma hora.
        let encostou = self.estado.andar.mundo.estao_lado_a_lado(id, Id::HEROI);
        if estava_oculta && encostou && condicao.atencao.esta_cacando() && self.pode_agir(id) {
            self.agir_uma_vez(id);
        }
    }

    fn pode_agir(&self, id: Id) -> bool {
        self.estado.progresso.desfecho.is_none() && self.criatura(id).esta_vivo()
    }

    fn agir_uma_vez(&mut self, id: Id) {
        let (anunciado, motivo) = (self.ameaca_de(id), self.motivo_de(id));
        let de_onde = self.criatura(id).pos();
        let Some(acao) =
            self.seguir_pista(id).or_else(|| self.estado.mundo().obter_proxima_acao(id))
        else {
            return;
        };
        let anunciado_agora = self.ameaca_de(id);
        self.contar_mudanca_de_fase(id, motivo);
        match (anunciado, anunciado_agora) {
            (None, Some(ameaca)) => {
                self.eventos.push(Evento::Ameacou { autor: self.quem(id), golpe: ameaca.nome });
                self.executar(id, acao, None);
            }
            (Some(ameaca), None) => self.executar(id, acao, Some(ameaca.nome)),
            _ => self.executar(id, acao, None),
        }

        // Quem foge tropeça, e perde o turno seguinte: nenhuma perseguição se arrasta.
        let (heroi, ficha) = (self.heroi().pos(), self.criatura(id));
        let recuou = ficha.pos().distancia(heroi) > de_onde.distancia(heroi)
            && ficha.pos().distancia(de_onde) == 1;
        let com_medo = ficha.hp < ficha.hp_max || de_onde.distancia(heroi) <= DISTANCIA_DO_RECUO;
        if recuou && com_medo && !self.quem(id).especie.chefe {
            self.estado.condicao_mut(id).vacilando = true;
        }
    }

    /// As mentes dos capítulos só sabem o que veem. Fora da vista, é o jogo que leva a criatura até
    /// onde ela viu ou ouviu o herói.
    fn seguir_pista(&mut self, id: Id) -> Option<Box<dyn Acao>> {
        let Atencao::Cacando { pista, paciencia } = self.estado.condicao(id).atencao else {
            return None;
        };
        if self.estado.esta_a_vista(id) || self.ameaca_de(id).is_some() {
            return None;
        }
        let destino = match self.quem(id).especie.temperamento {
            Temperamento::Astuta => return None,
            Temperamento::Teimosa | Temperamento::Pacifica => self.heroi().pos(),
            Temperamento::Comum if paciencia <= 0 || pista == self.criatura(id).pos() => {
                self.estado.condicao_mut(id).atencao = Atencao::Distraida;
                return None;
            }
            Temperamento::Comum => {
                let paciencia = paciencia - 1;
                self.estado.condicao_mut(id).atencao = Atencao::Cacando { pista, paciencia };
                pista
            }
        };
        let mundo = self.estado.mundo();
        let mut sorte = mundo.sorte().clone();
        let acao = Situacao::new(mundo, id).ir_para(destino, &mut sorte);
        *mundo.sorte() = sorte;
        Some(acao)
    }

    /// Uma ação tira a vida do herói diretamente, sem saber de guarda erguida nem de emboscada. Por
    /// isso ele a enfrenta com vida de sobra: o que faltar depois é a força do golpe, que as regras
    /// então ajustam e aplicam à vida de verdade.
    fn executar(&mut self, id: Id, mut acao: Box<dyn Acao>, anunciado: Option<String>) {
        let mundo = self.estado.mundo();
        let vida = replace(&mut mundo[Id::HEROI].hp, VIDA_DE_SOBRA);
        let acontecimentos = mundo.escutar(|mundo| acao.executar(mundo));
        let dano = VIDA_DE_SOBRA.saturating_sub(replace(&mut mundo[Id::HEROI].hp, vida));

        let (autor, mut meio) = (self.quem(id), anunciado.map_or(Meio::Golpe, Meio::Anunciado));
        let mut mortos = Vec::new();
        for acontecimento in acontecimentos {
            match acontecimento {
                NoMundo::Magia { .. } => meio = Meio::Magia,
                NoMundo::Explosao { .. } => {
                    meio = Meio::Explosao;
                    self.eventos
                        .extend(self.estado.esta_a_vista(id).then_some(Evento::Explodiu(autor)));
                }
                NoMundo::Invocacao { lacaio, .. } => self.receber_lacaio(id, lacaio),
                NoMundo::Dano { alvo, .. } if alvo != Id::HEROI => self.alertar(alvo),
                NoMundo::Morte { alvo, .. } if alvo != Id::HEROI => mortos.push(alvo),
                _ => {}
            }
        }
        if !self.criatura(id).esta_vivo() && !mortos.contains(&id) {
            mortos.push(id);
        }
        match meio {
            _ if dano > 0 => self.sofrer(autor, meio, dano.min(VIDA_DE_SOBRA)),
            Meio::Anunciado(golpe) => self.eventos.push(Evento::Errou { autor, golpe }),
            _ => {}
        }
        for morto in mortos {
            self.enterrar(morto, morto != id);
        }
        self.reagir();
    }

    fn receber_lacaio(&mut self, autor: Id, lacaio: Id) {
        self.estado.condicao_mut(lacaio).invocada = true;
        self.alertar(lacaio);
        self.vistas.push(lacaio);
        self.eventos.push(Evento::Invocou { autor: self.quem(autor), lacaio: self.quem(lacaio) });
    }

    /// Um chefe que troca de estado com um motivo merece uma linha no diário.
    fn contar_mudanca_de_fase(&mut self, id: Id, motivo_de_antes: Option<String>) {
        let quem = self.quem(id);
        let motivo = self.motivo_de(id).filter(|motivo| !motivo.is_empty());
        if let Some(motivo) = motivo.filter(|motivo| Some(motivo) != motivo_de_antes.as_ref()) {
            self.eventos.push(Evento::MudouDeFase { quem, motivo });
        }
    }

    fn ameaca_de(&self, id: Id) -> Option<Ameaca> {
        self.estado.andar.mundo.inimigo(id)?.estrategia.ameaca().cloned()
    }

    fn motivo_de(&self, id: Id) -> Option<String> {
        let chefe = self.estado.andar.mundo.inimigo(id).filter(|_| self.quem(id).especie.chefe)?;
        chefe.estrategia.motivo()
    }
}
