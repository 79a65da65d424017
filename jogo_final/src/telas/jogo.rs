//! O programa inteiro: mostra os menus ou a partida, e cuida de que a partida seja salva.

mod aplicativo;

use cap12_mapa::terminal::{Aplicativo, Resposta, Tecla};
use cap12_mapa::{Sorte, Tamanho};

use super::em_partida::TelaDaPartida;
use super::menus::{Escolha, Menus};
use crate::regras::{Catalogo, Partida, Preparo};
use crate::salvamento::{Cofre, ErroDeSalvamento, SalvamentoAutomatico};

/// O jogo, pronto para o laço do terminal. Começa no menu.
///
/// ```
/// use cap12_mapa::Tamanho;
/// use cap12_mapa::terminal::{Aplicativo, Tecla, quadro};
/// use jogo_final::{CATALOGO, Jogo, Preparo};
///
/// let mut jogo = Jogo::new(&CATALOGO, Preparo::new(7), None);
/// jogo.comecar();
/// jogo.tecla(Tecla::Caractere('.'));
/// assert!(quadro(&jogo, Tamanho::new(80, 24), false).to_string().contains("Turno 1"));
/// ```
pub struct Jogo {
    catalogo: &'static Catalogo,
    preparo: Preparo,
    salvamento: SalvamentoAutomatico,
    menus: Menus,
    /// A tela da partida. Quando é `None`, aparecem os menus.
    em_partida: Option<TelaDaPartida>,
    despedida: Despedida,
    tamanho: Tamanho,
    animado: bool,
    /// Diz que dia é hoje. O jogo pode ficar aberto até depois da meia-noite.
    calendario: Option<Box<dyn Fn() -> u32 + Send + Sync>>,
}

/// Em que pé está o pedido de sair. Qualquer outra tecla o cancela.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Despedida {
    Nenhuma,
    /// A gravação falhou, e o jogador já sabe que sair agora perde a partida.
    Avisada,
    Salva,
}

impl Jogo {
    /// `preparo` dá os valores iniciais dos menus. Sem `cofre`, nada é salvo.
    pub fn new(catalogo: &'static Catalogo, preparo: Preparo, cofre: Option<Cofre>) -> Self {
        Self {
            catalogo,
            menus: Menus::new(catalogo, &preparo, cofre.as_ref()),
            preparo,
            salvamento: SalvamentoAutomatico::new(cofre),
            em_partida: None,
            despedida: Despedida::Nenhuma,
            tamanho: Tamanho::new(80, 24),
            animado: false,
            calendario: None,
        }
    }

    /// Animado, o jogo treme, mostra o dano flutuando, viaja passo a passo e salva enquanto se joga. Senão,
    /// cada tecla só volta com tudo isso acabado. A partida é a mesma nos dois casos.
    pub fn animar(&mut self, animado: bool) {
        self.animado = animado;
        // Fechar o console do Windows mata o programa sem lhe dar tempo de salvar.
        self.salvamento.gravar_a_cada_turno(animado && cfg!(windows));
    }

    /// Pula os menus e começa uma partida. Se havia uma salva, o arquivo dela fica com outro nome.
    pub fn comecar(&mut self) {
        self.importar(Partida::new(self.catalogo, self.preparo.clone()));
        // A próxima partida terá outra semente; sortear a partir desta mantém tudo repetível.
        self.preparo.semente = Sorte::new(self.preparo.semente).entre(0, 999_999) as u64;
    }

    /// Guarda a função que diz o dia de hoje. `Send`, `Sync` e `'static` exigem que ela não use
    /// nada emprestado, e que possa ir para outra thread.
    pub(crate) fn definir_calendario(
        &mut self,
        calendario: impl Fn() -> u32 + Send + Sync + 'static,
    ) {
        self.calendario = Some(Box::new(calendario));
    }

    pub(crate) fn comecar_a_do_dia(&mut self, dia: u32) {
        self.importar(Partida::new(self.catalogo, self.preparo.do_dia(dia)));
    }

    /// Passa a jogar uma partida que não veio do cofre. O arquivo da que estava lá fica com outro nome.
    #[doc(hidden)]
    pub fn importar(&mut self, partida: Partida) {
        self.salvamento.comecar();
        self.mostrar_partida(partida);
        self.pedir_ao_salvamento(SalvamentoAutomatico::gravar_e_esperar);
    }

    /// A partida em curso, se ainda há o que jogar nela.
    #[doc(hidden)]
    pub fn partida(&self) -> Option<&Partida> {
        let partida = &self.em_partida.as_ref()?.partida;
        if partida.vale_guardar() { Some(partida) } else { None }
    }

    /// Pula os menus e continua uma partida já aberta.
    pub fn retomar(&mut self, partida: Partida) {
        self.salvamento.retomar(&partida);
        self.mostrar_partida(partida);
    }

    /// Salva a partida em curso. Deve ser chamado ao sair, seja como for.
    ///
    /// Devolve `false` se não há partida para salvar, ou se não há cofre.
    pub fn salvar(&mut self) -> Result<bool, ErroDeSalvamento> {
        self.pedir_ao_salvamento(SalvamentoAutomatico::gravar_e_esperar);
        let Some(em_partida) = &self.em_partida else { return Ok(false) };
        if !em_partida.partida.vale_guardar() {
            return Ok(false);
        }
        let Some(cofre) = self.salvamento.cofre() else { return Ok(false) };
        // O salvamento automático só grava de tempos em tempos. Ao sair, grava-se sempre.
        if self.despedida != Despedida::Salva {
            cofre.gravar(em_partida.partida.catalogo, em_partida.partida.retrato())?;
        }
        Ok(true)
    }

    fn mostrar_partida(&mut self, partida: Partida) {
        self.em_partida = Some(TelaDaPartida::new(partida, self.tamanho));
        self.despedida = Despedida::Nenhuma;
    }

    /// Chama um método do salvamento automático, e mostra na tela como acabou a última gravação.
    fn pedir_ao_salvamento(&mut self, pedido: fn(&mut SalvamentoAutomatico, &Partida)) {
        let Some(em_partida) = &mut self.em_partida else { return };
        pedido(&mut self.salvamento, &em_partida.partida);
        if let Some(noticia) = self.salvamento.noticia() {
            em_partida.noticiar(noticia);
        }
    }

    fn gravar_se_for_hora(&mut self) {
        if self.animado {
            self.pedir_ao_salvamento(SalvamentoAutomatico::gravar_sem_esperar);
        } else {
            self.pedir_ao_salvamento(SalvamentoAutomatico::gravar_e_esperar);
        }
    }

    /// Se não dá para salvar, só sai na segunda vez.
    fn sair(&mut self) -> Resposta {
        self.apressar_viagem();
        match self.salvar() {
            Ok(_) => self.despedida = Despedida::Salva,
            Err(erro) => {
                if self.despedida == Despedida::Nenhuma
                    && let Some(em_partida) = &mut self.em_partida
                {
                    self.despedida = Despedida::Avisada;
                    em_partida.avisar(format!(
                        "A partida não foi salva: {erro}. Aperte q de novo para sair assim mesmo."
                    ));
                    return Resposta::Aceita;
                }
            }
        }
        Resposta::Sair
    }

    fn tecla_nos_menus(&mut self, tecla: Tecla) -> Resposta {
        self.menus.hoje = self.calendario.as_ref().map(|hoje| hoje());
        match self.menus.tecla(tecla) {
            Escolha::Nenhuma(resposta) => return resposta,
            Escolha::Comecar { nome, dificuldade, heroi, dia } => {
                self.preparo = Preparo { nome, dificuldade, heroi, ..self.preparo.clone() };
                match dia {
                    Some(dia) => self.comecar_a_do_dia(dia),
                    None => self.comecar(),
                }
            }
            Escolha::Continuar => match self.carregar() {
                Ok(partida) => self.retomar(partida),
                Err(erro) => self.menus.aviso = format!("Não foi possível continuar: {erro}."),
            },
        }
        Resposta::Aceita
    }

    fn carregar(&mut self) -> Result<Partida, ErroDeSalvamento> {
        let Some(cofre) = self.salvamento.cofre() else {
            return Err(ErroDeSalvamento::Inexistente);
        };
        cofre.carregar(self.catalogo)
    }

    /// Entrega uma tecla, um toque ou um comando à tela da partida.
    fn entregar_a_partida(
        &mut self,
        entregar: impl FnOnce(&mut TelaDaPartida) -> Resposta,
    ) -> Resposta {
        self.apressar_viagem();
        let Some(em_partida) = &mut self.em_partida else { return Resposta::Ignorada };
        let resposta = entregar(em_partida);
        self.despedida = Despedida::Nenhuma;

        if em_partida.foi_deixada {
            self.voltar_aos_menus();
        }
        self.gravar_se_for_hora();
        if !self.animado {
            // Sem animação, a viagem e os efeitos da tela acabam antes do próximo quadro.
            self.seguir_viagem(usize::MAX);
            self.avancar(f64::INFINITY);
        }
        resposta
    }

    fn voltar_aos_menus(&mut self) {
        self.pedir_ao_salvamento(SalvamentoAutomatico::gravar_e_esperar);
        self.em_partida = None;
        self.menus = Menus::new(self.catalogo, &self.preparo, self.salvamento.cofre().as_deref());
    }

    /// Numa viagem, o herói anda sozinho até um destino. Se há uma, dá até tantos passos dela.
    fn seguir_viagem(&mut self, passos: usize) {
        for _ in 0..passos {
            let Some(em_partida) = &mut self.em_partida else { return };
            let andou = em_partida.seguir_viagem();
            self.gravar_se_for_hora();
            if !andou {
                break;
            }
        }
    }

    /// Uma tecla leva a viagem logo ao fim, para que a partida não dependa do relógio. Num andar
    /// muito cheio isso demoraria, e então a viagem é interrompida no meio.
    fn apressar_viagem(&mut self) {
        self.seguir_viagem(self.turnos_sem_demora());
        if let Some(em_partida) = &mut self.em_partida {
            em_partida.interromper_viagem();
        }
    }

    fn turnos_sem_demora(&self) -> usize {
        match &self.em_partida {
            Some(em_partida) => em_partida.turnos_sem_demora(),
            None => 0,
        }
    }
}
