//! O estado de uma mente, como o jogo o conta.
//!
//! Qualquer um pode escrever uma mente, e por isso ela só diz o seu estado em palavras. As poucas a
//! que o jogo dá um sentido estão todas aqui.

use std::fmt;

use cap34_strategy_command::EstrategiaIa;

/// O que uma criatura está fazendo. Impressa, cabe no meio de uma frase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Postura {
    Dormindo,
    Confuso,
    Fugindo,
    Regenerando,
    Outra(String),
}

impl Postura {
    pub fn de(mente: &dyn EstrategiaIa) -> Self {
        match mente.estado().to_lowercase().as_str() {
            "dormindo" => Self::Dormindo,
            "confuso" => Self::Confuso,
            "fugindo" => Self::Fugindo,
            "regenerando" => Self::Regenerando,
            // No livro, estes dois estados levam o nome da classe.
            "saltoespecial" => Self::Outra("saltando".into()),
            "bossemfuria" => Self::Outra("em fúria".into()),
            outra => Self::Outra(outra.into()),
        }
    }
}

impl fmt::Display for Postura {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Dormindo => "dormindo",
            Self::Confuso => "confuso",
            Self::Fugindo => "fugindo",
            Self::Regenerando => "regenerando",
            Self::Outra(palavras) => palavras,
        })
    }
}

#[cfg(test)]
mod testes {
    use cap34_strategy_command::{IAAdormecida, IAAgressiva};
    use cap36_maquina_estados::solucoes::{furia, panico, salto, troll};
    use cap36_maquina_estados::{EstadoIA, Fugindo, MaquinaEstados};

    use super::*;

    fn em(estado: impl EstadoIA) -> Postura {
        Postura::de(&MaquinaEstados::new(estado))
    }

    #[test]
    fn as_palavras_sao_as_que_as_mentes_dos_capitulos_dizem() {
        assert_eq!(Postura::de(&IAAdormecida::new(Box::new(IAAgressiva))), Postura::Dormindo);
        assert_eq!(em(panico::Confuso::new(1, 0)), Postura::Confuso);
        assert_eq!(em(Fugindo::new()), Postura::Fugindo);
        assert_eq!(em(troll::Regenerando::new()), Postura::Regenerando);
        assert_eq!(em(salto::SaltoEspecial::new()).to_string(), "saltando");
        assert_eq!(em(furia::BossEmFuria::new()).to_string(), "em fúria");
    }
}
