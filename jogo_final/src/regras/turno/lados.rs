//! Quem luta contra quem. Uma mente só conhece um alvo; é o jogo que escolhe qual.

use cap12_mapa::Pos;
use cap12_mapa::caminhos::ate_a_mais_proxima;
use cap34_strategy_command::{Id, Inimigo, Situacao};

use super::rodada::Rodada;
use crate::regras::catalogo::{DORMINDO, Fato};
use crate::regras::estado::{Animo, Atencao, EmCurso, Lado, MAXIMO_DE_CRIATURAS};
use crate::regras::eventos::Evento;
use crate::regras::geracao::FabricaInimigo;

/// Um aliado não se afasta mais que isto do herói para lutar.
const RAIO_DOS_ALIADOS: i32 = 6;

/// Um aliado a caminho do andar de baixo.
pub struct Companheiro {
    aliado: Inimigo,
    animo: Animo,
    condicoes: Vec<EmCurso>,
}

impl Rodada<'_> {
    /// Passa uma criatura para outro lado.
    pub fn mudar_de_lado(&mut self, id: Id, lado: Lado) {
        if id != Id::HEROI && self.lado(id) != lado {
            let animo = self.estado.animo_mut(id);
            animo.lado = lado;
            animo.atencao = Atencao::Distraida;
            self.livrar(id, DORMINDO.nome);
        }
    }

    /// Faz nascer uma criatura desta espécie na casa ou, se ela está ocupada, na livre mais próxima.
    /// Como qualquer invocada, ela não rende XP nem espólio.
    pub fn invocar(&mut self, letra: char, pos: Pos) -> Option<Id> {
        if !self.catalogo.tem_especie(letra) {
            self.falta_na_receita(letra, "especies");
            return None;
        }
        let catalogo = self.catalogo;
        let dificuldade = self.regulamento.dificuldade;
        let fabrica = FabricaInimigo { catalogo, profundidade: self.andar(), dificuldade };
        let criatura = fabrica.criar(letra, self.casa_livre_perto_de(pos)?, self.mapa());
        let id = self.estado.mundo().adicionar(criatura)?;
        *self.estado.animo_mut(id) = Animo { invocada: true, ..Animo::de(catalogo.especie(letra)) };
        self.vistas.push(id);
        Some(id)
    }

    /// Tira uma criatura do jogo sem que ela morra: não há frase, XP, espólio nem [`Fato`].
    pub fn retirar(&mut self, id: Id) {
        if id != Id::HEROI {
            self.ficha_mut(id).hp = 0;
            self.estado.andar.objetos.em_curso.remove(&id);
            self.enterrados.push(id);
        }
    }

    /// Os mortos continuam no mundo, e por isso também contam para o limite.
    fn casa_livre_perto_de(&self, pos: Pos) -> Option<Pos> {
        let mundo = &self.estado.andar.mundo;
        if !self.mapa().area().contem(pos) || mundo.elenco().fichas().count() > MAXIMO_DE_CRIATURAS
        {
            return None;
        }
        let caminho =
            ate_a_mais_proxima(self.mapa(), pos, |_| true, |casa| mundo.esta_livre(casa))?;
        Some(caminho.last().copied().unwrap_or(pos))
    }

    /// Contra quem a criatura joga.
    pub(super) fn alvo_de(&self, id: Id) -> Option<Id> {
        match self.lado(id) {
            Lado::Inimigo => Some(self.alvo_do_inimigo(id)),
            Lado::Aliado => self.alvo_do_aliado(id),
            Lado::Neutro => None,
        }
    }

    /// Um inimigo prefere o herói. Enquanto não o alcança, ataca o aliado que estiver ao lado.
    fn alvo_do_inimigo(&self, id: Id) -> Id {
        if self.estado.andar.mundo.estao_lado_a_lado(id, Id::HEROI) {
            return Id::HEROI;
        }
        for pos in self.criatura(id).pos().vizinhas() {
            if let Some(vizinho) = self.quem_esta_em(pos)
                && self.lado(vizinho) == Lado::Aliado
            {
                return vizinho;
            }
        }
        Id::HEROI
    }

    /// Um aliado ataca o mais próximo dos inimigos que ele vê caçando o herói.
    fn alvo_do_aliado(&self, id: Id) -> Option<Id> {
        let mundo = &self.estado.andar.mundo;
        let mut presas = self.criaturas();
        presas.retain(|&presa| {
            mundo[presa].pos().distancia(self.heroi().pos()) <= RAIO_DOS_ALIADOS
                && self.animo(presa).atencao.esta_cacando()
                && Situacao::contra(mundo, id, presa).ve_alvo()
        });
        let aqui = self.criatura(id).pos();
        presas.into_iter().min_by_key(|&presa| mundo[presa].pos().distancia(aqui))
    }

    /// O herói passa por quem não é inimigo trocando de lugar com ele.
    pub(super) fn trocar_de_lugar(&mut self, id: Id) {
        self.estado.mundo().trocar_de_lugar(Id::HEROI, id);
        self.anotar(Fato::Entrou { quem: id, pos: self.criatura(id).pos() });
    }

    /// Os aliados que estão perto do herói descem com ele.
    pub(super) fn reunir_os_aliados(&mut self) -> Vec<Companheiro> {
        let mut companheiros = Vec::new();
        for id in self.criaturas() {
            let perto = self.criatura(id).pos().distancia(self.heroi().pos()) <= RAIO_DOS_ALIADOS;
            if perto
                && self.lado(id) == Lado::Aliado
                && let Some(aliado) = self.estado.andar.mundo.inimigo(id)
            {
                companheiros.push(Companheiro {
                    aliado: aliado.clone(),
                    animo: self.animo(id),
                    condicoes: self.em_curso(id).to_vec(),
                });
            }
        }
        companheiros
    }

    /// Põe no andar novo, perto do herói, um aliado que desceu com ele.
    pub(super) fn acomodar(&mut self, companheiro: Companheiro) {
        let Companheiro { mut aliado, animo, condicoes } = companheiro;
        let Some(pos) = self.casa_livre_perto_de(self.heroi().pos()) else { return };
        aliado.ficha = aliado.ficha.em(pos);
        if let Some(id) = self.estado.mundo().adicionar(aliado) {
            *self.estado.animo_mut(id) = animo;
            for EmCurso { nome, turnos } in condicoes {
                self.estado.andar.objetos.por_condicao(id, &nome, turnos);
            }
            self.contar(Evento::Acompanhou(self.quem(id)));
        }
    }
}
