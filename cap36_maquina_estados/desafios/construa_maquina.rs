//! # Construa: A máquina de estados (médio)
//!
//! Um guarda faz a ronda, desconfia, persegue e ataca. Ele está sempre em um só desses quatro
//! estados, e o que vê o faz passar de um para outro. Você vai escrever os estados, a máquina que
//! os troca e a memória do guarda. A lição está em `docs/guia/cap36.md`.
//!
//! Confira:    `cargo test -p cap36_maquina_estados --test construa_maquina`
//! Dicas:      `cargo desafios dica maquina 1`
//! Jogue:      `cargo desafios jogar maquina`
//! Se empacar: `cargo desafios solucao maquina 1`

use cap12_mapa::Pos;
use cap34_strategy_command::Situacao;

// ==== Passo 1: Um enum e um match ====
//
// `ve` diz se o guarda vê o herói, e `ao_lado`, se o herói está a um passo. Quem está ao lado
// sempre é visto. Devolva a fase seguinte. Vale a primeira linha que servir:
//
//     Patrulhando   se vê, Alerta
//     Alerta        se está ao lado, Atacando; se vê, Perseguindo; senão, Patrulhando
//     Perseguindo   se não vê, Alerta; se está ao lado, Atacando
//     Atacando      se não está ao lado, Perseguindo
//
// Se nenhuma condição se cumpre, a fase continua a mesma. Comece com `match fase { … }`.

/// O que o guarda está fazendo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fase {
    Patrulhando,
    Alerta,
    Perseguindo,
    Atacando,
}

/// A fase que vem depois de `fase`.
pub fn proxima_fase(fase: Fase, ve: bool, ao_lado: bool) -> Fase {
    todo!("proxima_fase: {fase:?}, {ve:?}, {ao_lado:?}")
}

// ==== Passo 2: Estados que são objetos ====
//
// Agora cada estado é um tipo, com as suas próprias regras. `atualizar` devolve `None` para
// continuar no mesmo estado, ou o sucessor, numa caixa: `Some(Box::new(Perseguindo))`.
//
// - `Patrulhando` joga `Patrulhar`. Se vê o herói, passa a `Alerta { turnos_sem_ver: 0 }`.
// - `Atacando` joga `Atacar`. Se o herói não está ao lado, passa a `Perseguindo`.
//
// `Alerta` e `Perseguindo` estão declarados no passo 3. Você já pode criá-los.

/// O que o guarda percebe neste turno.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sentidos {
    /// Se vê o herói.
    pub ve: bool,
    /// Se o herói está a um passo.
    pub ao_lado: bool,
    /// Onde procurar o herói, se há onde. Para quem o vê, é a casa dele.
    pub pista: Option<Pos>,
}

/// O que o guarda pode fazer no seu turno.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jogada {
    /// Dar um passo da ronda.
    Patrulhar,
    /// Ficar parado.
    Aguardar,
    /// Dar um passo na direção desta casa.
    IrPara(Pos),
    /// Golpear o herói.
    Atacar,
}

/// Um estado do guarda.
pub trait Estado {
    /// O próximo estado, ou `None` para continuar neste.
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>>;

    /// A jogada de quem está neste estado.
    fn agir(&self, sentidos: &Sentidos) -> Jogada;

    /// É pelo nome que os testes e as cenas reconhecem um estado.
    fn nome(&self) -> &'static str;
}

/// Faz a ronda.
pub struct Patrulhando;

impl Estado for Patrulhando {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        todo!("Patrulhando::atualizar: {sentidos:?}")
    }

    // O `_` no começo do nome avisa ao compilador que o parâmetro pode ficar sem uso.
    fn agir(&self, _sentidos: &Sentidos) -> Jogada {
        todo!("Patrulhando::agir")
    }

    fn nome(&self) -> &'static str {
        "Patrulhando"
    }
}

/// Luta com quem está ao lado.
pub struct Atacando;

impl Estado for Atacando {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        todo!("Atacando::atualizar: {sentidos:?}")
    }

    fn agir(&self, _sentidos: &Sentidos) -> Jogada {
        todo!("Atacando::agir")
    }

    fn nome(&self) -> &'static str {
        "Atacando"
    }
}

// ==== Passo 3: Um estado que conta turnos ====
//
// - `Alerta` joga `Aguardar`. Se o herói está ao lado, passa a `Atacando`. Se não está, mas é
//   visto, a `Perseguindo`. Sem vê-lo, continua alerta em três chamadas de `atualizar` e, na
//   quarta, passa a `Patrulhando`.
// - `Perseguindo` joga `IrPara(pista)` ou, se não há pista, `Aguardar`. Se não vê o herói E não tem
//   pista, passa a um `Alerta` com a contagem em zero. Se o herói está ao lado, a `Atacando`.
//
// `sentidos.pista.is_none()` diz se falta a pista, e um `match` tira a casa de dentro do `Some`.

/// Parou, desconfiado.
pub struct Alerta {
    /// Quantas vezes já olhou sem ver ninguém.
    pub turnos_sem_ver: u32,
}

impl Estado for Alerta {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        todo!("Alerta::atualizar: {sentidos:?}")
    }

    fn agir(&self, _sentidos: &Sentidos) -> Jogada {
        todo!("Alerta::agir")
    }

    fn nome(&self) -> &'static str {
        "Alerta"
    }
}

/// Vai atrás do herói.
pub struct Perseguindo;

impl Estado for Perseguindo {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        todo!("Perseguindo::atualizar: {sentidos:?}")
    }

    fn agir(&self, sentidos: &Sentidos) -> Jogada {
        todo!("Perseguindo::agir: {sentidos:?}")
    }

    fn nome(&self) -> &'static str {
        "Perseguindo"
    }
}

// ==== Passo 4: A máquina ====
//
// Os estados só dizem quem deve vir depois. Quem faz a troca é a máquina, que começa em
// `Patrulhando`. Em cada turno, ela:
//
// 1. chama `atualizar` no estado atual, uma vez só;
// 2. se veio um sucessor, guarda-o no lugar do estado atual;
// 3. devolve o `agir` do estado que ficou.
//
// Depois, veja na cena deste passo um guarda que nunca alcança um herói parado.

/// Guarda o estado atual e o troca quando ele pede.
pub struct Maquina {
    pub estado: Box<dyn Estado>,
}

impl Maquina {
    /// A máquina de um guarda que ainda não viu nada.
    pub fn new() -> Self {
        todo!("Maquina::new")
    }

    /// A jogada deste turno.
    pub fn turno(&mut self, sentidos: &Sentidos) -> Jogada {
        todo!("turno: {sentidos:?}")
    }
}

// ==== Passo 5: O último avistamento ====
//
// Até aqui, a pista sumia assim que o herói saía de vista. Agora é você quem monta os `Sentidos`,
// uma vez por turno, com a ajuda de uma memória.
//
// - `ve` é `situacao.ve_alvo()`, e `ao_lado` é `situacao.ao_lado_do_alvo()`.
// - Se vê o herói, o guarda anota a casa dele, `situacao.alvo.pos()`.
// - Se não o vê, mantém a anotação enquanto houver passos a dar até ela. Se já chegou lá, ou se não
//   existe caminho, esquece-a.
// - A `pista` é a anotação, depois de tudo isso.
//
// `situacao.mundo.caminho(situacao.eu.pos(), casa)` devolve um `Option<Vec<Pos>>`: `None` se não há
// caminho, e uma lista vazia (`is_empty()`) se o guarda já está na casa.

/// O que o guarda lembra, em qualquer estado.
pub struct Memoria {
    /// Onde viu o herói pela última vez. Começa em `None`.
    pub ultimo_avistamento: Option<Pos>,
}

impl Memoria {
    /// Olha em volta, atualiza a lembrança e diz o que o guarda percebe.
    pub fn sentir(&mut self, situacao: &Situacao) -> Sentidos {
        todo!("sentir: {situacao:?}")
    }
}
