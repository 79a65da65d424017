//! Quando salvar, e como fazê-lo sem que o jogador espere pelo disco.
//!
//! O cofre e um retrato da partida vão para outra thread, e o cofre volta com a notícia. Como ele
//! só está num lugar de cada vez, duas gravações nunca se cruzam, e não é preciso um `Mutex`.

use std::panic::resume_unwind;

use super::nativo::Tarefa;
use super::{Cofre, ErroDeSalvamento, Recordes};
use crate::regras::Partida;

const TURNOS_ENTRE_GRAVACOES: u64 = 50;

/// Como acabou uma gravação.
pub enum Noticia {
    Gravou,
    /// Gravou, e a partida que havia na pasta ficou com este nome.
    PosDeLado(String),
    /// Gravou recordes novos; os que havia ficaram com este nome, por causa deste defeito.
    RecordesDeLado(String, ErroDeSalvamento),
    PartidaNaoSalva(ErroDeSalvamento),
    RecordesNaoSalvos(ErroDeSalvamento),
}

pub struct SalvamentoAutomatico {
    /// É `None` enquanto o cofre está com a tarefa. Num jogo que não salva, é sempre `None`.
    cofre: Option<Cofre>,
    tarefa: Option<Tarefa<(Cofre, Noticia)>>,
    /// Como acabou a última gravação. Fica aqui até a tela vir buscar.
    noticia: Option<Noticia>,
    /// A partida como estava na última gravação.
    gravada: Option<Marco>,
    /// Quantos turnos podem passar sem uma gravação.
    intervalo: u64,
}

/// O que decide a hora de gravar.
#[derive(Clone, Copy)]
struct Marco {
    turno: u64,
    andar: usize,
    cargas: usize,
    acabou: bool,
    /// Se há turnos desfeitos. Desfazer não cria nada que se possa perder, e aumenta muito o arquivo.
    no_passado: bool,
}

impl Marco {
    fn de(partida: &Partida) -> Self {
        Self {
            turno: partida.turno(),
            andar: partida.andar(),
            cargas: partida.cargas,
            acabou: partida.acabou(),
            no_passado: partida.ha_o_que_refazer(),
        }
    }

    fn ficou_para_tras(self, agora: Self, intervalo: u64) -> bool {
        // Uma partida que acabou é gravada uma vez só, mesmo que o jogador reveja os turnos.
        if self.acabou || agora.acabou {
            return self.acabou != agora.acabou;
        }
        self.andar != agora.andar
            || self.cargas != agora.cargas
            || (self.turno.abs_diff(agora.turno) >= intervalo && !agora.no_passado)
    }
}

impl SalvamentoAutomatico {
    pub fn new(cofre: Option<Cofre>) -> Self {
        Self {
            cofre,
            tarefa: None,
            noticia: None,
            gravada: None,
            intervalo: TURNOS_ENTRE_GRAVACOES,
        }
    }

    /// Serve para os sistemas em que o programa pode ser fechado sem aviso.
    pub fn gravar_a_cada_turno(&mut self, sim: bool) {
        self.intervalo = if sim { 1 } else { TURNOS_ENTRE_GRAVACOES };
    }

    /// O cofre, assim que estiver livre.
    pub fn cofre(&mut self) -> Option<&mut Cofre> {
        self.esperar();
        self.cofre.as_mut()
    }

    /// A partida agora é outra, que nunca foi gravada.
    pub fn comecar(&mut self) {
        if let Some(cofre) = self.cofre() {
            cofre.trocar_de_partida();
        }
        self.gravada = None;
    }

    /// A partida agora é esta, que acaba de vir do arquivo.
    pub fn retomar(&mut self, partida: &Partida) {
        self.gravada = Some(Marco::de(partida));
    }

    pub fn esta_gravando(&self) -> bool {
        self.tarefa.is_some()
    }

    pub fn noticia(&mut self) -> Option<Noticia> {
        self.noticia.take()
    }

    /// Se é hora, começa a gravar. Nunca espera: com uma gravação em curso, deixa para a próxima
    /// vez.
    pub fn gravar_sem_esperar(&mut self, partida: &Partida) {
        if self.tarefa.as_ref().is_some_and(Tarefa::acabou) {
            self.esperar();
        }
        let agora = Marco::de(partida);
        let eh_hora = self.gravada.is_none_or(|marco| marco.ficou_para_tras(agora, self.intervalo));
        if eh_hora && let Some(cofre) = self.cofre.take() {
            self.gravada = Some(agora);
            self.tarefa = Some(despachar(cofre, partida));
        }
    }

    /// Como [`gravar_sem_esperar`](Self::gravar_sem_esperar), mas só volta com tudo no disco.
    pub fn gravar_e_esperar(&mut self, partida: &Partida) {
        self.esperar();
        self.gravar_sem_esperar(partida);
        self.esperar();
    }

    fn esperar(&mut self) {
        if let Some(tarefa) = self.tarefa.take() {
            match tarefa.esperar() {
                Ok((cofre, noticia)) => {
                    self.cofre = Some(cofre);
                    self.noticia = Some(noticia);
                }
                // O pânico da outra thread continua nesta.
                Err(panico) => resume_unwind(panico),
            }
        }
    }
}

/// Copia o que for preciso, o que é rápido, e deixa o JSON e o disco para outra thread.
fn despachar(mut cofre: Cofre, partida: &Partida) -> Tarefa<(Cofre, Noticia)> {
    if !partida.vale_guardar() {
        let feitos = Recordes::de(partida);
        return Tarefa::new(move || match cofre.encerrar(feitos) {
            Ok(None) => (cofre, Noticia::Gravou),
            Ok(Some((nome, defeito))) => (cofre, Noticia::RecordesDeLado(nome, defeito)),
            Err(erro) => (cofre, Noticia::RecordesNaoSalvos(erro)),
        });
    }
    let catalogo = partida.catalogo;
    let retrato = partida.retrato();
    Tarefa::new(move || match cofre.gravar(catalogo, retrato) {
        Ok(None) => (cofre, Noticia::Gravou),
        Ok(Some(nome)) => (cofre, Noticia::PosDeLado(nome)),
        Err(erro) => (cofre, Noticia::PartidaNaoSalva(erro)),
    })
}

/// O programa não acaba no meio de uma gravação, nem mesmo num pânico.
impl Drop for SalvamentoAutomatico {
    fn drop(&mut self) {
        if let Some(tarefa) = self.tarefa.take() {
            let _ = tarefa.esperar();
        }
    }
}

#[cfg(test)]
mod testes {
    use super::*;
    use crate::{CATALOGO, Ordem, Preparo};

    #[test]
    fn a_cada_turno_nada_fica_por_gravar() {
        for (a_cada_turno, turno_salvo) in [(false, 0), (true, 1)] {
            let pasta = std::path::PathBuf::from(tutor::pasta());
            let mut salvamento = SalvamentoAutomatico::new(Some(Cofre::new(pasta)));
            salvamento.gravar_a_cada_turno(a_cada_turno);
            let mut partida = Partida::new(&CATALOGO, Preparo::new(1));
            salvamento.gravar_e_esperar(&partida);
            let _ = partida.jogar(Ordem::Esperar);
            salvamento.gravar_sem_esperar(&partida);
            assert_eq!(
                salvamento.cofre().unwrap().carregar(&CATALOGO).unwrap().turno(),
                turno_salvo
            );
        }
    }
}
