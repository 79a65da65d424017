//! A máquina: guarda o estado atual e a memória, e é ela mesma uma estratégia.

use std::any::Any;

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Acao, Ameaca, EstrategiaIa, Golpe, Rota, Situacao};
use serde::{Deserialize, Serialize};

use crate::{EstadoIA, Memoria, Patrulhando, Transicao};

/// Uma mente feita de estados. Para o resto do jogo, é só mais uma [`EstrategiaIa`].
///
/// ```
/// use cap12_mapa::Planta;
/// use cap34_strategy_command::{Combate, Ficha, Inimigo, demo::povoar};
/// use cap36_maquina_estados::MaquinaEstados;
///
/// let guarda = |letra, pos, _: &_| {
///     Inimigo::new(Ficha::new("Zumbi", letra, pos, 15, 2, 0), MaquinaEstados::patrulha(vec![]))
/// };
/// let mut combate = Combate::new(povoar(Planta::de_texto("@.Z")?, 1, guarda));
/// let zumbi = combate.mundo.vivos()[1];
/// for simbolo in ["z", "z!", "Z!!"] {
///     combate.turno_de(zumbi);
///     assert_eq!(combate.mundo.inimigo(zumbi).unwrap().simbolo(), simbolo);
/// }
/// # Ok::<(), cap12_mapa::leitura::ErroDeLeitura>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[doc(alias = "Inimigo.estado", alias = "estado")]
pub struct MaquinaEstados {
    estado: Box<dyn EstadoIA>,
    memoria: Memoria,
    motivo: Option<String>,
}

impl MaquinaEstados {
    /// Uma máquina que começa em `inicial`, sem rota.
    pub fn new(inicial: impl EstadoIA) -> Self {
        Self { estado: Box::new(inicial), memoria: Memoria::default(), motivo: None }
    }

    /// A máquina do livro: começa [`Patrulhando`] estes pontos.
    pub fn patrulha(pontos: Vec<Pos>) -> Self {
        Self::new(Patrulhando).com_rota(pontos)
    }

    /// A mesma máquina, com esta rota na memória.
    pub fn com_rota(mut self, pontos: Vec<Pos>) -> Self {
        self.memoria.rota = Rota::new(pontos);
        self
    }

    /// O estado atual.
    pub fn estado_atual(&self) -> &dyn EstadoIA {
        self.estado.as_ref()
    }

    /// Se o estado atual é do tipo `E`: `maquina.esta_em::<Perseguindo>()`.
    pub fn esta_em<E: EstadoIA>(&self) -> bool {
        (self.estado_atual() as &dyn Any).is::<E>()
    }

    /// A rota e o último avistamento.
    pub fn memoria(&self) -> &Memoria {
        &self.memoria
    }

    /// Troca de estado. É assim que uma estratégia que embrulha a máquina lhe acrescenta estados.
    pub fn mudar(&mut self, transicao: Transicao) {
        self.estado = transicao.estado;
        self.motivo = Some(transicao.motivo);
    }

    /// A primeira metade do turno: olha em volta e deixa o estado pedir, no máximo, uma troca.
    pub fn atualizar(&mut self, situacao: &Situacao, sorte: &mut Sorte) {
        // Quem anota é a máquina, para que a lembrança valha em qualquer estado.
        if situacao.ve_alvo() {
            self.memoria.ultimo_avistamento = Some(situacao.alvo.pos());
        }
        // O estado não pode trocar a si mesmo enquanto o seu método roda. Ele só pede a troca.
        if let Some(transicao) = self.estado.atualizar(situacao, &mut self.memoria, sorte) {
            self.mudar(transicao);
        }
    }

    /// A segunda metade: a ação do estado atual.
    pub fn agir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.estado.agir(situacao, &mut self.memoria, sorte)
    }
}

#[typetag::serde(name = "36.maquina")]
impl EstrategiaIa for MaquinaEstados {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        self.atualizar(situacao, sorte);
        self.agir(situacao, sorte)
    }

    fn ao_sofrer_dano(&mut self, golpe: Golpe) {
        self.estado.ao_sofrer_dano(golpe);
    }

    fn estado(&self) -> String {
        self.estado.nome().into()
    }

    fn motivo(&self) -> Option<String> {
        self.motivo.clone()
    }

    fn simbolo(&self, letra: char) -> String {
        self.estado.simbolo(letra)
    }

    fn ameaca(&self) -> Option<&Ameaca> {
        self.estado.ameaca()
    }
}
