//! Tudo o que um turno pode mudar. São só dados: as peças do catálogo aparecem aqui pelo nome.
//!
//! | Um dado novo sobre | Vai em |
//! |---|---|
//! | a partida inteira | [`Progresso`], neste arquivo |
//! | o herói, ou um item | `heroi.rs`, `item.rs` |
//! | uma criatura | `animo.rs`, `condicoes.rs` |
//! | um andar, ou uma casa dele | `andar.rs`, `chao.rs` |
//!
//! Um campo novo vai para o arquivo salvo. Dê a ele `#[serde(default)]`, para que os arquivos antigos
//! continuem abrindo. Uma pergunta nova que as receitas possam fazer vai em `consultas.rs`.

mod andar;
mod animo;
mod chao;
mod condicoes;
mod consultas;
mod contador;
mod diario;
mod dificuldade;
mod estatisticas;
mod heroi;
mod item;
mod nomes;
mod pergunta;
mod regulamento;

pub use andar::{Andar, ItemNoChao, Loja, Objetos, PlanoSalvo};
pub use animo::{Animo, Atencao, Lado};
pub use chao::{Casa, Terrenos};
pub use condicoes::{EmCurso, SEM_PRAZO, SONO};
pub use contador::Contador;
pub use diario::{Diario, Linha, Tom};
pub use dificuldade::Dificuldade;
pub use estatisticas::Estatisticas;
pub use heroi::{ALTURA_DA_PILHA, CAPACIDADE_DA_BOLSA, Heroi, Jogada};
pub use item::{Efeito, Genero, Item, Pilha, empilhar};
pub use nomes::{Nomes, queixa_de_falta};
pub use pergunta::{Opcao, Pergunta};
pub use regulamento::Regulamento;

use cap12_mapa::Pos;
use cap34_strategy_command::{Ameaca, Ficha, Id, Mundo, Reversivel};
use serde::{Deserialize, Serialize};

use self::heroi::NIVEL_MAXIMO;

/// Nenhum número do estado passa deste, fora a sorte e as contagens. Até ele, nenhuma conta estoura.
pub const MAIOR_NUMERO: i32 = 1_000_000;
/// Quantas criaturas um andar pode ter ao começar. Com mais, a partida e os turnos que a ampulheta
/// guarda talvez não coubessem no arquivo salvo.
pub const MAXIMO_DE_CRIATURAS: usize = 5000;
/// Abaixo desta parte da vida, o jogo avisa.
pub const PORCENTO_DE_VIDA_BAIXA: i32 = 30;
/// Um caçador a esta distância basta para não haver descanso.
const DISTANCIA_DO_COMBATE: i32 = 10;

/// Uma partida, num instante. Só responde a perguntas; quem a muda é uma [`Rodada`](crate::Rodada).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estado {
    /// Os andares que ficaram para trás, a começar pelo primeiro.
    pub(crate) acima: Vec<Andar>,
    pub(crate) andar: Andar,
    pub(crate) progresso: Progresso,
    pub(crate) diario: Diario,
    #[serde(skip)]
    pub(crate) nomes: Nomes,
}

/// A parte do estado que acompanha o herói de andar em andar.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progresso {
    pub turno: u64,
    pub heroi: Heroi,
    pub estatisticas: Estatisticas,
    /// As chaves das conquistas que já foram ganhas.
    pub conquistas: Vec<String>,
    pub desfecho: Option<Desfecho>,
    /// A frase com que uma regra encerrou a partida.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub epilogo: Option<String>,
    /// Os contadores que já mudaram. São pares de nome e valor, para que o nome de um contador nunca
    /// seja confundido com um campo do arquivo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub contadores: Vec<(String, i32)>,
}

impl Progresso {
    pub fn new(heroi: Heroi) -> Self {
        Self {
            turno: 0,
            heroi,
            estatisticas: Estatisticas::default(),
            conquistas: Vec::new(),
            desfecho: None,
            epilogo: None,
            contadores: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Desfecho {
    Vitoria,
    /// Com a causa: "um golpe do orc".
    Morte(String),
}

impl Estado {
    pub(crate) fn mundo(&mut self) -> &mut Mundo {
        &mut self.andar.mundo
    }

    pub(crate) fn animo(&self, id: Id) -> Animo {
        self.andar.objetos.animos.get(&id).copied().unwrap_or_default()
    }

    pub(crate) fn animo_mut(&mut self, id: Id) -> &mut Animo {
        self.andar.objetos.animos.entry(id).or_default()
    }

    /// Se há alguém caçando o herói por perto, à vista ou não.
    pub(crate) fn em_combate(&self) -> bool {
        self.andar.mundo.inimigos().any(|(id, inimigo)| {
            inimigo.ficha.pos().distancia(self.heroi().pos()) <= DISTANCIA_DO_COMBATE
                && self.animo(id).atencao.esta_cacando()
        })
    }

    /// As criaturas que caçavam o herói quando ele deixou o andar de cima.
    pub(crate) fn cacadores_do_andar_de_cima(&self) -> Vec<Ficha> {
        let Some(andar) = self.acima.last() else { return Vec::new() };
        let cacava = |id| andar.objetos.animos.get(&id).is_some_and(|um| um.atencao.esta_cacando());
        let cacadores = andar.mundo.inimigos().filter(|&(id, _)| cacava(id));
        cacadores.map(|(_, cacador)| cacador.ficha.clone()).collect()
    }

    /// Os golpes anunciados para o próximo turno.
    pub(crate) fn ameacas(&self) -> impl Iterator<Item = &Ameaca> {
        self.andar.mundo.inimigos().filter_map(|(id, inimigo)| {
            let ameaca = inimigo.estrategia.ameaca()?;
            if self.dorme(id) { None } else { Some(ameaca) }
        })
    }

    pub(crate) fn esta_ameacada(&self, pos: Pos) -> bool {
        self.ameacas().any(|ameaca| ameaca.casas.contains(&pos))
    }

    /// Uma ação escrita por outra pessoa pode ter deixado vida negativa, ou mana acima do máximo.
    pub(crate) fn aparar_os_numeros(&mut self) {
        let ids: Vec<Id> = self.andar.mundo.elenco().fichas().map(|(id, _)| id).collect();
        for id in ids {
            let ficha = &mut self.andar.mundo[id];
            ficha.hp_max = ficha.hp_max.clamp(1, MAIOR_NUMERO);
            ficha.hp = ficha.hp.min(ficha.hp_max).max(0);
            ficha.mana = ficha.mana.min(ficha.mana_max).max(0);
        }
    }

    /// Confere o que as regras dão por certo, e que um arquivo pode ter quebrado.
    pub(crate) fn conferir(&self) -> Result<(), String> {
        self.andar.conferir()?;
        let heroi = &self.progresso.heroi;
        let exigir =
            |cumprida: bool, queixa: &str| if cumprida { Ok(()) } else { Err(queixa.into()) };
        exigir((1..=NIVEL_MAXIMO).contains(&heroi.nivel), "o nível do herói não existe")?;
        exigir(heroi.xp >= 0 && heroi.ouro >= 0, "o XP ou o ouro é negativo")?;
        exigir(heroi.pilhas().len() <= CAPACIDADE_DA_BOLSA, "a bolsa tem itens demais")?;
        exigir(heroi.luzes.contains(&heroi.lanterna), "o herói usa uma luz que não tem")?;
        exigir(
            self.heroi().esta_vivo() || self.progresso.desfecho.is_some(),
            "o herói está sem vida",
        )
    }
}

/// O registro de um turno já guarda a sorte e as mentes; não sobra nada para anotar.
impl Reversivel for Estado {
    type Bastidores = ();
}
