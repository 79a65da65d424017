//! A solução explicada de `construa_estrategia.rs`.

use cap34_strategy_command::Situacao;

// ==== Passo 1: O lobo e o zumbi, com ifs ====
//
// Funciona, mas todas as espécies moram na mesma função, e ela não lembra nada entre dois turnos.

/// O que uma criatura pode fazer no seu turno.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Jogada {
    /// Golpear o herói. De longe, o golpe não acerta.
    Atacar,
    /// Dar um passo na direção do herói.
    Perseguir,
    /// Dar um passo para longe do herói. Quem não tem para onde ir fica parado.
    Fugir,
    /// Dar um passo ao acaso.
    Vagar,
}

/// Que bicho é.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Especie {
    Lobo,
    Zumbi,
}

/// A jogada de uma criatura desta espécie.
pub fn decidir_com_ifs(especie: Especie, situacao: &Situacao) -> Jogada {
    if especie == Especie::Zumbi {
        return Jogada::Vagar;
    }
    // Quem está ao lado também é visto. Na ordem inversa, o lobo nunca chegaria a atacar.
    if situacao.ao_lado_do_alvo() {
        Jogada::Atacar
    } else if situacao.ve_alvo() {
        Jogada::Perseguir
    } else {
        Jogada::Vagar
    }
}

// ==== Passo 2: Cada mente no seu tipo ====
//
// Cada comportamento tem agora o seu tipo, com os seus dados. A espécie só é consultada uma vez,
// quando a criatura nasce.

/// Quem decide por uma criatura.
pub trait Mente {
    /// A jogada deste turno.
    fn decidir(&mut self, situacao: &Situacao) -> Jogada;

    /// O jogo avisa que a criatura apanhou. Quem não se importa fica com este corpo vazio.
    fn ao_sofrer_dano(&mut self) {}
}

/// A mente do lobo.
pub struct Agressiva;

impl Mente for Agressiva {
    fn decidir(&mut self, situacao: &Situacao) -> Jogada {
        // São as perguntas do passo 1, agora sem o `if` da espécie.
        let ao_lado = situacao.ao_lado_do_alvo();
        let ve = situacao.ve_alvo();
        if ao_lado {
            Jogada::Atacar
        } else if ve {
            Jogada::Perseguir
        } else {
            Jogada::Vagar
        }
    }
}

/// A mente do zumbi.
pub struct Passiva {
    /// Se já apanhou alguma vez.
    pub ferida: bool,
}

impl Mente for Passiva {
    fn decidir(&mut self, situacao: &Situacao) -> Jogada {
        if !self.ferida {
            Jogada::Vagar
        } else if situacao.ao_lado_do_alvo() {
            Jogada::Atacar
        } else {
            Jogada::Perseguir
        }
    }

    fn ao_sofrer_dano(&mut self) {
        // É o `&mut self` que permite mudar o campo. A reação fica para o próximo `decidir`.
        self.ferida = true;
    }
}

/// A mente com que nasce uma criatura desta espécie.
pub fn criar_mente(especie: Especie) -> Box<dyn Mente> {
    // Os dois braços têm de dar o mesmo tipo, e `Box<dyn Mente>` serve para qualquer mente.
    match especie {
        Especie::Lobo => Box::new(Agressiva),
        Especie::Zumbi => Box::new(Passiva { ferida: false }),
    }
}

// ==== Passo 3: O covarde ====
//
// O limite é um campo: o mesmo tipo serve para um goblin medroso e para outro quase valente.

/// A mente do goblin.
pub struct Covarde {
    /// Em porcentagem da vida máxima.
    pub limite: i32,
}

impl Mente for Covarde {
    fn decidir(&mut self, situacao: &Situacao) -> Jogada {
        // É `hp / hp_max < limite / 100`, multiplicado em cruz para que nenhum resto se perca.
        let com_medo = situacao.eu.hp * 100 < situacao.eu.hp_max * self.limite;
        let encurralado = situacao.passo_de_fuga().is_none();

        if situacao.ao_lado_do_alvo() && (!com_medo || encurralado) {
            Jogada::Atacar
        } else if com_medo {
            Jogada::Fugir
        } else {
            Jogada::Perseguir
        }
    }
}

// ==== Passo 4: Trocar de mente em pleno jogo ====
//
// A `Criatura` não sabe que mente tem. Por isso o susto funciona com todas, até com as que ainda
// não foram escritas.

/// Uma criatura, cuja mente pode ser trocada.
pub struct Criatura {
    /// Quem decide agora.
    pub mente: Box<dyn Mente>,
    /// A mente original, durante um susto. Fora dele, `None`.
    pub guardada: Option<Box<dyn Mente>>,
    /// Quantas jogadas de susto ainda faltam. Começa em zero.
    pub turnos_de_susto: u32,
}

impl Criatura {
    /// Troca a mente por uma covarde, por tantos turnos.
    pub fn assustar(&mut self, turnos: u32) {
        // Se já há uma mente guardada, a atual é o covarde do susto anterior, e pode ficar.
        if self.guardada.is_none() {
            // `replace` tira uma mente e põe a outra de uma vez: o campo nunca fica vazio.
            let antiga = std::mem::replace(&mut self.mente, Box::new(Covarde { limite: 101 }));
            self.guardada = Some(antiga);
        }
        self.turnos_de_susto = turnos;
    }

    /// A jogada deste turno.
    pub fn jogar(&mut self, situacao: &Situacao) -> Jogada {
        let jogada = self.mente.decidir(situacao);
        // Um `u32` não pode ficar negativo, e por isso conferimos antes de descontar.
        if self.turnos_de_susto > 0 {
            self.turnos_de_susto -= 1;
        }
        // Volta o mesmo objeto que foi guardado, com tudo o que ele lembrava.
        if self.turnos_de_susto == 0
            && let Some(antiga) = self.guardada.take()
        {
            self.mente = antiga;
        }
        jogada
    }
}
