//! A solução explicada de `construa_maquina.rs`.

use cap12_mapa::Pos;
use cap34_strategy_command::Situacao;

// ==== Passo 1: Um enum e um match ====
//
// Cada braço do `match` é uma seta do diagrama. Vale o primeiro que servir.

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
    match fase {
        Fase::Patrulhando if ve => Fase::Alerta,
        // Quem está ao lado também é visto, e por isso esta seta vem antes da seguinte.
        Fase::Alerta if ao_lado => Fase::Atacando,
        Fase::Alerta if ve => Fase::Perseguindo,
        Fase::Alerta => Fase::Patrulhando,
        Fase::Perseguindo if !ve => Fase::Alerta,
        Fase::Perseguindo if ao_lado => Fase::Atacando,
        Fase::Atacando if !ao_lado => Fase::Perseguindo,
        // Nenhuma seta serviu: a fase continua.
        _ => fase,
    }
}

// ==== Passo 2: Estados que são objetos ====
//
// Um estado não troca a si mesmo: ele devolve o sucessor, e quem o chamou faz a troca.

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
        // Mesmo com o herói ao lado, o guarda primeiro se espanta: é a chance de fugir dele.
        if sentidos.ve { Some(Box::new(Alerta { turnos_sem_ver: 0 })) } else { None }
    }

    // O `_` no começo do nome avisa ao compilador que o parâmetro pode ficar sem uso.
    fn agir(&self, _sentidos: &Sentidos) -> Jogada {
        Jogada::Patrulhar
    }

    fn nome(&self) -> &'static str {
        "Patrulhando"
    }
}

/// Luta com quem está ao lado.
pub struct Atacando;

impl Estado for Atacando {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        // Ver não basta para bater. Se o herói deu um passo para trás, é preciso ir atrás dele.
        if sentidos.ao_lado { None } else { Some(Box::new(Perseguindo)) }
    }

    fn agir(&self, _sentidos: &Sentidos) -> Jogada {
        Jogada::Atacar
    }

    fn nome(&self) -> &'static str {
        "Atacando"
    }
}

// ==== Passo 3: Um estado que conta turnos ====
//
// A contagem mora dentro do `Alerta`. Ela nasce e morre com ele, e ninguém precisa zerá-la.

/// Parou, desconfiado.
pub struct Alerta {
    /// Quantas vezes já olhou sem ver ninguém.
    pub turnos_sem_ver: u32,
}

impl Estado for Alerta {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        if sentidos.ao_lado {
            return Some(Box::new(Atacando));
        }
        if sentidos.ve {
            return Some(Box::new(Perseguindo));
        }
        // A contagem passa por 1, 2 e 3 sem que nada mude. No 4, o guarda desiste.
        self.turnos_sem_ver += 1;
        if self.turnos_sem_ver > 3 { Some(Box::new(Patrulhando)) } else { None }
    }

    fn agir(&self, _sentidos: &Sentidos) -> Jogada {
        Jogada::Aguardar
    }

    fn nome(&self) -> &'static str {
        "Alerta"
    }
}

/// Vai atrás do herói.
pub struct Perseguindo;

impl Estado for Perseguindo {
    fn atualizar(&mut self, sentidos: &Sentidos) -> Option<Box<dyn Estado>> {
        // Perder o herói de vista não basta para desistir: a pista também tem de ter acabado.
        if !sentidos.ve && sentidos.pista.is_none() {
            return Some(Box::new(Alerta { turnos_sem_ver: 0 }));
        }
        if sentidos.ao_lado { Some(Box::new(Atacando)) } else { None }
    }

    fn agir(&self, sentidos: &Sentidos) -> Jogada {
        match sentidos.pista {
            Some(casa) => Jogada::IrPara(casa),
            None => Jogada::Aguardar,
        }
    }

    fn nome(&self) -> &'static str {
        "Perseguindo"
    }
}

// ==== Passo 4: A máquina ====
//
// A máquina não conhece as regras de nenhum estado. Um estado novo não muda nada aqui.

/// Guarda o estado atual e o troca quando ele pede.
pub struct Maquina {
    pub estado: Box<dyn Estado>,
}

impl Maquina {
    /// A máquina de um guarda que ainda não viu nada.
    pub fn new() -> Self {
        Self { estado: Box::new(Patrulhando) }
    }

    /// A jogada deste turno.
    pub fn turno(&mut self, sentidos: &Sentidos) -> Jogada {
        // Um `if`, e não um laço: com várias trocas por turno, o guarda pularia o `Alerta`.
        if let Some(sucessor) = self.estado.atualizar(sentidos) {
            // `atualizar` já terminou, e o estado antigo não está mais emprestado. Ele acaba aqui.
            self.estado = sucessor;
        }
        // Quem age é o estado novo. Senão, o guarda golpearia o ar depois de o herói se afastar.
        self.estado.agir(sentidos)
    }
}

// ==== Passo 5: O último avistamento ====
//
// A lembrança fica fora dos estados porque tem de sobreviver às trocas: o guarda vê o herói num
// estado e vai atrás dele em outro.

/// O que o guarda lembra, em qualquer estado.
pub struct Memoria {
    /// Onde viu o herói pela última vez. Começa em `None`.
    pub ultimo_avistamento: Option<Pos>,
}

impl Memoria {
    /// Olha em volta, atualiza a lembrança e diz o que o guarda percebe.
    pub fn sentir(&mut self, situacao: &Situacao) -> Sentidos {
        let ve = situacao.ve_alvo();
        if ve {
            // Só se anota o que se vê. Usar a casa de um herói escondido seria trapaça.
            self.ultimo_avistamento = Some(situacao.alvo.pos());
        } else if let Some(casa) = self.ultimo_avistamento {
            let ha_passos = match situacao.mundo.caminho(situacao.eu.pos(), casa) {
                Some(passos) => !passos.is_empty(),
                None => false,
            };
            // Sem esquecer, o guarda ficaria para sempre parado, "perseguindo".
            if !ha_passos {
                self.ultimo_avistamento = None;
            }
        }
        Sentidos { ve, ao_lado: situacao.ao_lado_do_alvo(), pista: self.ultimo_avistamento }
    }
}
