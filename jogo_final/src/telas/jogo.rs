//! O programa inteiro: o saguão ou a mesa de jogo, com o escriba ao lado.

use std::error::Error;

use cap12_mapa::terminal::{Aplicativo, Atalho, Controle, Leitura, Resposta, Tecla};
use cap12_mapa::{ComandoJogo, Pos, Sorte, Tamanho, TelaAscii};

use super::em_partida::TelaDaPartida;
use super::menus::{Escolha, Menus};
use super::quadro;
use crate::regras::{Catalogo, Partida, Preparo};
use crate::salvamento::{Cofre, ErroDeSalvamento, Recorde, SalvamentoAutomatico};
use crate::salvamento::{abrir_partida, serializar_partida};

/// Quanto uma viagem anda entre um quadro e o seguinte.
const PASSOS_POR_QUADRO: usize = 4;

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
    escriba: SalvamentoAutomatico,
    saguao: Menus,
    /// Enquanto há uma mesa, é ela que aparece.
    mesa: Option<TelaDaPartida>,
    despedida: Despedida,
    tamanho: Tamanho,
    animado: bool,
    /// Diz que dia é hoje. O jogo pode ficar aberto até depois da meia-noite.
    calendario: Option<Box<dyn Fn() -> u32 + Send + Sync>>,
}

/// Em que pé está o pedido de sair. Qualquer jogada o cancela.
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
            saguao: Menus::new(catalogo, &preparo, cofre.as_ref()),
            preparo,
            escriba: SalvamentoAutomatico::new(cofre),
            mesa: None,
            despedida: Despedida::Nenhuma,
            tamanho: Tamanho::new(80, 24),
            animado: false,
            calendario: None,
        }
    }

    /// Animado, o jogo treme, solta números, viaja passo a passo e salva enquanto se joga. Senão,
    /// cada tecla só volta com tudo isso acabado. A partida é a mesma nos dois casos.
    pub fn animar(&mut self, animado: bool) {
        self.animado = animado;
        // Fechar o console do Windows mata o programa sem lhe dar tempo de salvar.
        self.escriba.gravar_a_cada_turno(animado && cfg!(windows));
    }

    /// Pula os menus e começa uma partida. Uma que estivesse salva é posta de lado.
    pub fn comecar(&mut self) {
        self.importar(Partida::new(self.catalogo, self.preparo.clone()));
        // A próxima partida terá outra semente; sortear a partir desta mantém tudo repetível.
        self.preparo.semente = Sorte::new(self.preparo.semente).entre(0, 999_999) as u64;
    }

    pub(crate) fn consultar_o_dia_em(
        &mut self,
        calendario: impl Fn() -> u32 + Send + Sync + 'static,
    ) {
        self.calendario = Some(Box::new(calendario));
    }

    pub(crate) fn comecar_a_do_dia(&mut self, dia: u32) {
        self.importar(Partida::new(self.catalogo, self.preparo.do_dia(dia)));
    }

    /// Senta à mesa com uma partida que não veio do cofre. A que estivesse nele é posta de lado.
    #[doc(hidden)]
    pub fn importar(&mut self, partida: Partida) {
        self.escriba.comecar();
        self.sentar(partida);
        self.chamar_escriba(SalvamentoAutomatico::por_em_dia);
    }

    /// A partida que está na mesa, se ainda há o que jogar nela.
    #[doc(hidden)]
    pub fn partida(&self) -> Option<&Partida> {
        self.mesa.as_ref().map(|mesa| &mesa.partida).filter(|partida| partida.vale_guardar())
    }

    /// Pula os menus e senta à mesa com uma partida já aberta.
    pub fn retomar(&mut self, partida: Partida) {
        self.escriba.retomar(&partida);
        self.sentar(partida);
    }

    /// Salva a partida em curso, e diz se havia uma. Deve ser chamado ao sair, seja como for.
    pub fn salvar(&mut self) -> Result<bool, ErroDeSalvamento> {
        self.chamar_escriba(SalvamentoAutomatico::por_em_dia);
        let em_curso = self.mesa.as_ref().filter(|mesa| mesa.partida.vale_guardar());
        let (Some(cofre), Some(mesa)) = (self.escriba.cofre(), em_curso) else { return Ok(false) };
        if self.despedida != Despedida::Salva {
            cofre.gravar(mesa.partida.catalogo, mesa.partida.retrato())?;
        }
        Ok(true)
    }

    fn sentar(&mut self, partida: Partida) {
        self.mesa = Some(TelaDaPartida::new(partida, self.tamanho));
        self.despedida = Despedida::Nenhuma;
    }

    /// Mostra a partida ao escriba, e leva à mesa o que ele tiver a contar.
    fn chamar_escriba(&mut self, pedido: fn(&mut SalvamentoAutomatico, &Partida)) {
        let Some(mesa) = &mut self.mesa else { return };
        pedido(&mut self.escriba, &mesa.partida);
        if let Some(noticia) = self.escriba.noticia() {
            mesa.noticiar(noticia);
        }
    }

    fn gravar_se_for_hora(&mut self) {
        self.chamar_escriba(if self.animado {
            SalvamentoAutomatico::acompanhar
        } else {
            SalvamentoAutomatico::por_em_dia
        });
    }

    /// Se não dá para salvar, só sai na segunda vez.
    fn sair(&mut self) -> Resposta {
        self.apressar_viagem();
        match (self.salvar(), &mut self.mesa) {
            (Ok(_), _) => self.despedida = Despedida::Salva,
            (Err(erro), Some(mesa)) if self.despedida == Despedida::Nenhuma => {
                self.despedida = Despedida::Avisada;
                mesa.avisar(format!(
                    "A partida não foi salva: {erro}. Aperte q de novo para sair assim mesmo."
                ));
                return Resposta::Aceita;
            }
            (Err(_), _) => {}
        }
        Resposta::Sair
    }

    fn no_saguao(&mut self, tecla: Tecla) -> Resposta {
        self.saguao.hoje = self.calendario.as_ref().map(|hoje| hoje());
        match self.saguao.tecla(tecla) {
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
                Err(erro) => self.saguao.aviso = format!("Não foi possível continuar: {erro}."),
            },
        }
        Resposta::Aceita
    }

    fn carregar(&mut self) -> Result<Partida, ErroDeSalvamento> {
        self.escriba.cofre().ok_or(ErroDeSalvamento::Inexistente)?.carregar(self.catalogo)
    }

    /// Entrega uma tecla ou um comando à mesa.
    fn na_mesa(&mut self, entregar: impl FnOnce(&mut TelaDaPartida) -> Resposta) -> Resposta {
        self.apressar_viagem();
        let Some(mesa) = &mut self.mesa else { return Resposta::Ignorada };
        let resposta = entregar(mesa);
        self.despedida = Despedida::Nenhuma;

        if mesa.foi_deixada {
            self.voltar_ao_saguao();
        }
        self.gravar_se_for_hora();
        if !self.animado {
            self.seguir_viagem(usize::MAX);
            self.avancar(f64::INFINITY); // e o tremor
        }
        resposta
    }

    fn voltar_ao_saguao(&mut self) {
        self.chamar_escriba(SalvamentoAutomatico::por_em_dia);
        self.mesa = None;
        self.saguao = Menus::new(self.catalogo, &self.preparo, self.escriba.cofre().as_deref());
    }

    /// Dá até tantos passos da viagem, se há uma.
    fn seguir_viagem(&mut self, passos: usize) {
        for _ in 0..passos {
            let andou = self.mesa.as_mut().is_some_and(TelaDaPartida::seguir_viagem);
            self.gravar_se_for_hora();
            if !andou {
                break;
            }
        }
    }

    /// Uma tecla leva a viagem logo ao fim; assim, a partida não depende do relógio. Só num andar tão
    /// cheio que isso demoraria é que a viagem fica pelo caminho.
    fn apressar_viagem(&mut self) {
        self.seguir_viagem(self.turnos_sem_demora());
        if let Some(mesa) = &mut self.mesa {
            mesa.interromper_viagem();
        }
    }

    fn turnos_sem_demora(&self) -> usize {
        self.mesa.as_ref().map_or(0, TelaDaPartida::turnos_sem_demora)
    }
}

impl Aplicativo for Jogo {
    fn desenhar(&self, tela: &mut TelaAscii) {
        match &self.mesa {
            Some(mesa) => quadro::desenhar(tela, mesa),
            None => self.saguao.desenhar(tela),
        }
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match self.mesa {
            Some(_) if tecla.atalho() == Some(Atalho::Sair) => self.sair(),
            Some(_) => self.na_mesa(|mesa| mesa.tecla(tecla)),
            None => self.no_saguao(tecla),
        }
    }

    fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        match Tecla::do_comando(comando) {
            Some(tecla) => self.tecla(tecla),
            None => self.na_mesa(|mesa| mesa.comando(comando)),
        }
    }

    fn controles(&self) -> Vec<Controle> {
        self.mesa.as_ref().map_or_else(|| self.saguao.controles(), TelaDaPartida::controles)
    }

    fn apontar(&mut self, casa: Pos) -> Resposta {
        // No meio de uma viagem a câmera anda, e o dedo já não estaria sobre a casa que viu.
        if self.mesa.as_mut().is_some_and(TelaDaPartida::interromper_viagem) {
            return Resposta::Aceita;
        }
        self.na_mesa(|mesa| mesa.apontar(casa))
    }

    fn leitura(&self) -> Leitura {
        self.mesa.as_ref().map_or(self.saguao.leitura(), TelaDaPartida::leitura)
    }

    fn tamanho_minimo(&self) -> Tamanho {
        Tamanho::new(40, 20)
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        if let Some(mesa) = &mut self.mesa {
            mesa.redimensionar(tamanho);
        }
    }

    /// Uma gravação também mantém o laço acordado: se falhar, o aviso aparece sem esperar uma
    /// tecla.
    fn animando(&self) -> bool {
        self.escriba.esta_gravando() || self.mesa.as_ref().is_some_and(TelaDaPartida::animando)
    }

    fn avancar(&mut self, dt: f64) {
        if let Some(mesa) = &mut self.mesa {
            mesa.enquadramento.avancar(dt);
            mesa.lampejo.avancar(dt);
            mesa.numeros.avancar(dt);
        }
        self.seguir_viagem(self.turnos_sem_demora().clamp(1, PASSOS_POR_QUADRO));
    }

    fn texto_da_partida(&self) -> Option<String> {
        let bytes = serializar_partida(self.partida()?).ok()?;
        String::from_utf8(bytes).ok()
    }

    fn abrir_partida(&mut self, texto: &str) -> Result<(), Box<dyn Error>> {
        let partida = abrir_partida(self.catalogo, texto.as_bytes())?;
        self.salvar()?;
        self.importar(partida);
        Ok(())
    }

    fn para_compartilhar(&self) -> Option<String> {
        let partida = &self.mesa.as_ref()?.partida;
        partida.acabou().then(|| Recorde::de(partida).para_contar(self.catalogo))
    }

    fn gravar_os_arquivos(&mut self) -> Result<(), Box<dyn Error>> {
        self.salvar()?;
        Ok(())
    }

    fn resumir_partida(&self, texto: &str) -> Option<String> {
        let partida = abrir_partida(self.catalogo, texto.as_bytes()).ok()?;
        let nome = &partida.estado().heroi().nome;
        Some(format!("{nome}, andar {}, turno {}", partida.andar(), partida.turno()))
    }
}
