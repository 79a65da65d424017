//! O programa inteiro: o saguão ou a mesa de jogo, e a hora de salvar.

use cap12_mapa::terminal::{Aplicativo, Atalho, Leitura, Resposta, Tecla};
use cap12_mapa::{ComandoJogo, Tamanho, TelaAscii};

use super::mesa::Mesa;
use super::saguao::{Escolha, Saguao};
use crate::regras::{Catalogo, Partida, Preparo};
use crate::salvamento::{Cofre, ErroDeSalvamento};

const TURNOS_ENTRE_GRAVACOES: u64 = 50;

/// O jogo, pronto para o laço do terminal. Começa no menu.
pub struct Jogo {
    catalogo: &'static Catalogo,
    preparo: Preparo,
    cofre: Option<Cofre>,
    saguao: Saguao,
    /// Enquanto há uma mesa, é ela que aparece.
    mesa: Option<Mesa>,
    /// A partida como estava na última gravação.
    gravada: Option<Marco>,
    /// Se o jogador já soube que sair agora perde a partida.
    avisado: bool,
    tamanho: Tamanho,
    animado: bool,
}

/// O que decide a hora de gravar.
#[derive(Clone, Copy)]
struct Marco {
    turno: u64,
    andar: usize,
    cargas: usize,
    acabou: bool,
}

impl Marco {
    fn de(partida: &Partida) -> Self {
        Self {
            turno: partida.turno(),
            andar: partida.andar(),
            cargas: partida.cargas,
            acabou: partida.acabou(),
        }
    }

    fn ficou_para_tras(self, agora: Self) -> bool {
        let mudou =
            (self.andar, self.cargas, self.acabou) != (agora.andar, agora.cargas, agora.acabou);
        if self.acabou {
            !agora.acabou
        } else {
            mudou || self.turno.abs_diff(agora.turno) >= TURNOS_ENTRE_GRAVACOES
        }
    }
}

impl Jogo {
    /// `preparo` dá os valores iniciais dos menus. Sem `cofre`, nada é salvo.
    pub fn new(catalogo: &'static Catalogo, preparo: Preparo, cofre: Option<Cofre>) -> Self {
        let saguao = Saguao::new(&preparo, cofre.as_ref());
        Self {
            catalogo,
            preparo,
            cofre,
            saguao,
            mesa: None,
            gravada: None,
            avisado: false,
            tamanho: Tamanho::new(80, 24),
            animado: false,
        }
    }

    /// Liga ou desliga as animações: o tremor e as viagens passo a passo. Elas não mudam a partida.
    pub fn animar(&mut self, animado: bool) {
        self.animado = animado;
    }

    /// Pula os menus e começa uma partida. Uma que estivesse salva é posta de lado.
    pub fn comecar(&mut self) {
        self.cofre.iter_mut().for_each(Cofre::trocar_de_partida);
        self.mesa = Some(Mesa::new(
            Partida::new(self.catalogo, self.preparo.clone()),
            self.tamanho,
            self.animado,
        ));
        // A próxima partida terá outra semente; sortear a partir desta mantém tudo repetível.
        self.preparo.semente =
            cap12_mapa::Sorte::new(self.preparo.semente).entre(0, 999_999) as u64;
        self.gravada = None;
        self.gravar_se_for_hora();
    }

    /// Pula os menus e senta à mesa com uma partida já aberta.
    pub fn retomar(&mut self, partida: Partida) {
        self.gravada = Some(Marco::de(&partida));
        self.mesa = Some(Mesa::new(partida, self.tamanho, self.animado));
    }

    /// Salva a partida em curso, e diz se havia uma. Deve ser chamado ao sair, seja como for.
    pub fn salvar(&mut self) -> Result<bool, ErroDeSalvamento> {
        let em_curso = self.mesa.as_mut().filter(|mesa| !mesa.partida.acabou());
        let (Some(cofre), Some(mesa)) = (&mut self.cofre, em_curso) else { return Ok(false) };
        if let Some(nome) = cofre.gravar(&mesa.partida)? {
            mesa.avisar(format!("A partida anterior ficou em {nome}."));
        }
        Ok(true)
    }

    fn gravar_se_for_hora(&mut self) {
        let (Some(cofre), Some(mesa)) = (&mut self.cofre, &self.mesa) else { return };
        let agora = Marco::de(&mesa.partida);
        if self.gravada.is_some_and(|marco| !marco.ficou_para_tras(agora)) {
            return;
        }
        self.gravada = Some(agora);
        let resultado =
            if agora.acabou { cofre.encerrar(&mesa.partida) } else { self.salvar().map(drop) };
        if let Some(mesa) = &mut self.mesa {
            let o_que = if agora.acabou {
                "Os recordes não foram salvos"
            } else {
                "A partida não foi salva"
            };
            mesa.sem_salvar = resultado.is_err();
            resultado.unwrap_or_else(|erro| mesa.avisar(format!("{o_que}: {erro}.")));
        }
    }

    /// Se não dá para salvar, só sai na segunda vez.
    fn sair(&mut self) -> Resposta {
        match (self.salvar(), &mut self.mesa) {
            (Err(erro), Some(mesa)) if !self.avisado => {
                self.avisado = true;
                mesa.avisar(format!(
                    "A partida não foi salva: {erro}. Aperte q de novo para sair assim mesmo."
                ));
                Resposta::Aceita
            }
            _ => Resposta::Sair,
        }
    }

    fn no_saguao(&mut self, tecla: Tecla) -> Resposta {
        match self.saguao.tecla(tecla) {
            Escolha::Nenhuma(resposta) => return resposta,
            Escolha::Comecar(nome, dificuldade) => {
                (self.preparo.nome, self.preparo.dificuldade) = (nome, dificuldade);
                self.comecar();
            }
            Escolha::Continuar => {
                match self.cofre.as_mut().map_or(Err(ErroDeSalvamento::Inexistente), |cofre| {
                    cofre.carregar(self.catalogo)
                }) {
                    Ok(partida) => self.retomar(partida),
                    Err(erro) => self.saguao.aviso = format!("Não foi possível continuar: {erro}."),
                }
            }
        }
        Resposta::Aceita
    }

    /// Entrega algo à mesa, gravando a cada turno em que for hora, mesmo no meio de uma viagem.
    fn na_mesa(&mut self, entregar: impl FnOnce(&mut Mesa) -> Resposta) -> Resposta {
        // Uma tecla não interrompe a viagem: espera por ela. Assim, a partida não depende do relógio.
        self.viajar(usize::MAX);
        let resposta = self.mesa.as_mut().map_or(Resposta::Ignorada, entregar);
        self.gravar_se_for_hora();
        self.viajar(if self.animado { 0 } else { usize::MAX });
        if resposta == Resposta::Sair {
            return self.sair();
        }
        self.avisado = false;
        if self.mesa.take_if(|mesa| mesa.foi_deixada()).is_some() {
            self.saguao = Saguao::new(&self.preparo, self.cofre.as_ref());
        }
        resposta
    }

    fn viajar(&mut self, passos: usize) {
        for _ in 0..passos {
            if !self.mesa.as_mut().is_some_and(Mesa::seguir_viagem) {
                break;
            }
            self.gravar_se_for_hora();
        }
    }
}

impl Aplicativo for Jogo {
    fn desenhar(&self, tela: &mut TelaAscii) {
        match &self.mesa {
            Some(mesa) => mesa.desenhar(tela),
            None => self.saguao.desenhar(tela),
        }
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match self.mesa {
            Some(_) if tecla.atalho() == Some(Atalho::Sair) => self.na_mesa(|_| Resposta::Sair),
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

    fn leitura(&self) -> Leitura {
        self.mesa.as_ref().map_or(self.saguao.leitura(), Mesa::leitura)
    }

    fn tamanho_minimo(&self) -> Tamanho {
        Tamanho::new(60, 20)
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        self.mesa.iter_mut().for_each(|mesa| mesa.redimensionar(tamanho));
    }

    fn animando(&self) -> bool {
        self.mesa.as_ref().is_some_and(Mesa::animando)
    }

    fn avancar(&mut self, dt: f64) {
        const PASSOS_POR_QUADRO: usize = 4;
        self.mesa.iter_mut().for_each(|mesa| mesa.enquadramento.avancar(dt));
        self.viajar(PASSOS_POR_QUADRO);
    }
}
