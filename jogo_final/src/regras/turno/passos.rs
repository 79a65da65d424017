//! Os passos do herói: andar, atacar ou esbarrar no que está à frente, e descer a escada.

use cap12_mapa::{Direcao, Pos, Tile};
use cap34_strategy_command::Id;

use super::rodada::{PRESO, Rodada, SEM_CORAGEM};
use crate::regras::catalogo::{Entrave, Fato};
use crate::regras::estado::{EmCurso, Jogada, Lado, Regulamento};
use crate::regras::eventos::Evento;
use crate::regras::geracao::{FabricaInimigo, Obra};
use crate::regras::ordem::Recusa;

const CURA_DA_DESCIDA: i32 = 15;

impl Rodada<'_> {
    /// Um passo tonto gasta o turno mesmo que dê na parede; senão, bastaria insistir.
    pub(super) fn andar_com(&mut self, entrave: Entrave, direcao: Direcao) -> Result<(), Recusa> {
        let esta_tonto = matches!(entrave, Entrave::Tontura | Entrave::Confusao);
        if !esta_tonto || self.sorte().chance(50) {
            return self.dar_um_passo(entrave, direcao);
        }
        let qualquer = Direcao::TODAS[self.sorte().entre(0, 3) as usize];
        let destino = self.heroi().pos().vizinha(qualquer);
        self.dizer("Você cambaleia.");
        if self.estado.andar.mundo.esta_livre(destino) {
            self.dar_um_passo(entrave, qualquer)?;
        }
        Ok(())
    }

    /// Conforme o que há à frente, o passo vira uma conversa, um ataque ou um esbarrão.
    pub(super) fn dar_um_passo(
        &mut self,
        entrave: Entrave,
        direcao: Direcao,
    ) -> Result<(), Recusa> {
        let destino = self.heroi().pos().vizinha(direcao);
        let vizinho = self.quem_esta_em(destino);
        if let Some(id) = vizinho
            && let Some(responder) = self.quem(id).especie.ao_esbarrar
            && self.lado(id) != Lado::Aliado
        {
            return responder(self, id);
        }
        let alvos = self.estado.alvos_do_passo(self.catalogo, direcao);
        if !alvos.is_empty() {
            self.atacar(entrave, alvos);
            return Ok(());
        }
        if !self.mapa().eh_passavel(destino) {
            return self.esbarrar(destino);
        }
        if entrave == Entrave::Amarra {
            self.dizer(PRESO);
            return Ok(());
        }
        self.entrar_em(destino);
        Ok(())
    }

    fn atacar(&mut self, entrave: Entrave, alvos: Vec<Id>) {
        if entrave == Entrave::Medo {
            self.dizer(SEM_CORAGEM);
            return;
        }
        for alvo in alvos {
            self.golpear(alvo, 100);
        }
    }

    /// O herói anda contra uma casa em que não se pisa. Só um terreno pode responder a isso.
    fn esbarrar(&mut self, pos: Pos) -> Result<(), Recusa> {
        if let Some(terreno) = self.estado.tipo_de_terreno(self.catalogo, pos) {
            return match terreno.ao_esbarrar {
                Some(responder) => responder(self, pos),
                None => Err(Recusa::Terreno(terreno.nome)),
            };
        }
        match self.mapa().tile_em(pos) {
            Tile::Parede => Err(Recusa::Parede),
            _ => Err(Recusa::Vidro),
        }
    }

    fn entrar_em(&mut self, destino: Pos) {
        let origem = self.heroi().pos();
        self.vez_dos_vizinhos();
        // Os vizinhos podem ter matado o herói, ou tê-lo empurrado para longe.
        if self.acabou() || self.heroi().pos() != origem {
            return;
        }
        if let Some(id) = self.quem_esta_em(destino)
            && self.lado(id) != Lado::Inimigo
        {
            self.trocar_de_lugar(id);
        } else {
            // Um inimigo pode ter tomado a casa.
            let moveu = self.estado.mundo().mover(Id::HEROI, destino);
            if !moveu {
                return;
            }
        }
        self.gesto = Jogada::Andou;
        self.anotar(Fato::Entrou { quem: Id::HEROI, pos: destino });
        self.recolher(|achado| !achado.largado);
        self.som_de_passos();
    }

    pub(super) fn descer(&mut self) -> Result<(), Recusa> {
        let catalogo = self.catalogo;
        let ficha = self.heroi().clone();
        let na_escada = self.mapa().tile_em(ficha.pos()) == Tile::EscadaDesce;
        let profundidade = self.andar() + 1;
        if !na_escada || profundidade > catalogo.andares.len() {
            return Err(Recusa::SemEscada);
        }
        let Regulamento { semente, dificuldade, .. } = self.regulamento;
        let fabrica = FabricaInimigo { catalogo, profundidade, dificuldade };
        let obra = Obra { fabrica, semente, ficha, progresso: &self.estado.progresso };
        let (mut novo, defeitos) = obra.andar_do_plano();
        for EmCurso { nome, turnos } in self.em_curso(Id::HEROI) {
            novo.objetos.por_condicao(Id::HEROI, nome, *turnos);
        }

        let companheiros = self.reunir_os_aliados();
        let antigo = std::mem::replace(&mut self.estado.andar, novo);
        self.estado.acima.push(antigo);
        self.chegar(defeitos);
        for companheiro in companheiros {
            self.acomodar(companheiro);
        }
        let _ = self.curar(CURA_DA_DESCIDA); // de vida cheia, desce-se do mesmo jeito
        Ok(())
    }

    pub(crate) fn chegar(&mut self, defeitos: Vec<String>) {
        self.contar(Evento::Chegou(self.plano(self.catalogo).chegada));
        self.anotar(Fato::Chegou { andar: self.andar() });
        for queixa in defeitos {
            self.defeito(queixa);
        }
    }
}
