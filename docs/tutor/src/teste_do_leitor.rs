//! Os `#[test]` que o leitor escreve nos arquivos dele. Rodam ao lado dos nossos casos, e valem como
//! em qualquer outro lugar: com `#[ignore]`, com `#[should_panic]` ou devolvendo um `Result`.

use std::process::{self, ExitCode};
use std::{env, fmt, panic};

use cap12_mapa::texto::sanear;

use crate::panico::{lugar_do_todo, texto_de};
use crate::{filho, raiz};

const PEDIDO_DE_TESTE: &str = "TUTOR_TESTE";
const PASSOU: &str = "passou";

/// Uma função marcada com `#[test]`.
pub struct TesteDoLeitor {
    /// O caminho dela, a partir do nome do executável.
    pub caminho: &'static str,
    /// Os outros atributos dela.
    pub atributos: &'static [Atributo],
    /// Chama a função.
    pub chamar: fn() -> ExitCode,
}

/// Um atributo de uma função de teste.
#[derive(PartialEq)]
pub enum Atributo {
    /// `#[ignore]`
    Ignorar,
    /// `#[should_panic]`, com o trecho que a mensagem deve ter. Qualquer mensagem tem o trecho vazio.
    DeveEntrarEmPanico(&'static str),
    /// Um que não muda o veredito, como um comentário de documentação.
    Outro,
}

/// O que um teste que falhou imprimiu, e por que ele falhou.
pub struct Tropeco(String);

impl Tropeco {
    /// O lugar do `todo!()`, se foi nele que o teste parou.
    pub fn por_fazer(&self) -> Option<&str> {
        lugar_do_todo(&self.0)
    }
}

impl fmt::Display for Tropeco {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

inventory::collect!(TesteDoLeitor);

/// O que o nosso `#[test]` faz com uma função: deixa-a onde está, e a põe na lista do arnês.
#[doc(hidden)]
#[macro_export]
macro_rules! registrar_teste {
    ($(#[$($atributo:tt)*])* $visibilidade:vis fn $nome:ident $($resto:tt)*) => {
        $(#[$($atributo)*])*
        $visibilidade fn $nome $($resto)*

        $crate::inventory::submit!($crate::TesteDoLeitor {
            caminho: concat!(module_path!(), "::", stringify!($nome)),
            atributos: &[$($crate::ler_atributo!($($atributo)*)),*],
            chamar: || ::std::process::Termination::report($nome()),
        });
    };
}

/// O texto esperado passa adiante como um literal. Assim, quem o lê é o próprio compilador.
#[doc(hidden)]
#[macro_export]
macro_rules! ler_atributo {
    (ignore $($motivo:tt)*) => {
        $crate::Atributo::Ignorar
    };
    (should_panic) => {
        $crate::Atributo::DeveEntrarEmPanico("")
    };
    (should_panic = $trecho:literal) => {
        $crate::Atributo::DeveEntrarEmPanico($trecho)
    };
    (should_panic(expected = $trecho:literal $(,)?)) => {
        $crate::Atributo::DeveEntrarEmPanico($trecho)
    };
    ($($outro:tt)*) => {
        $crate::Atributo::Outro
    };
}

impl TesteDoLeitor {
    /// Todos os deste executável, em ordem de nome.
    pub fn todos() -> Vec<&'static Self> {
        let mut todos = Vec::from_iter(inventory::iter::<Self>);
        todos.sort_by_key(|teste| teste.caminho);
        todos
    }

    /// O caminho da função dentro do arquivo do leitor, como `testes::soma`.
    pub fn nome(&self) -> &'static str {
        self.caminho.split_once("::resposta::").map_or(self.caminho, |(_, nome)| nome)
    }

    /// Se a função tem `#[ignore]`.
    pub fn eh_ignorado(&self) -> bool {
        self.atributos.contains(&Atributo::Ignorar)
    }

    /// Se a função tem `#[should_panic]`, o trecho que a mensagem deve ter.
    fn panico_esperado(&self) -> Option<&'static str> {
        self.atributos.iter().find_map(|atributo| match atributo {
            Atributo::DeveEntrarEmPanico(trecho) => Some(*trecho),
            _ => None,
        })
    }

    /// Na construção dos testes, o esqueleto traz um por passo, que ainda é só um `todo!()`.
    pub(crate) fn esta_por_escrever(&self) -> bool {
        self.caminho.starts_with("construa_testes::")
            && self.rodar(&[]).is_err_and(|tropeco| tropeco.por_fazer().is_some())
    }

    /// Roda o teste num processo filho, com estas variáveis de ambiente a mais.
    pub fn rodar(&self, ambiente: &[(&str, &str)]) -> Result<(), Tropeco> {
        let segundos = filho::segundos_por_caso().saturating_mul(filho::PRAZO_EM_CASOS);
        // Sem isto, o insta procuraria as telas do leitor onde o teste foi compilado.
        let projeto = raiz().to_string_lossy();
        let pedido = [(PEDIDO_DE_TESTE, self.caminho), ("INSTA_WORKSPACE_ROOT", &projeto)];
        let relato = filho::chamar_filho(&[&pedido, ambiente].concat(), segundos)
            .map_err(|erro| Tropeco(format!("não foi possível rodar o teste: {erro}")))?;
        if relato.resultado == PASSOU {
            return Ok(());
        }
        let causa = relato.interrupcao.unwrap_or(relato.resultado);
        Err(Tropeco(sanear(format!("{}{causa}", relato.impresso).trim())))
    }

    /// Roda o teste neste processo. O erro é o que há a dizer além da mensagem do pânico.
    fn rodar_aqui(&self) -> Result<(), String> {
        match (panic::catch_unwind(self.chamar), self.panico_esperado()) {
            (Ok(ExitCode::SUCCESS), None) => Ok(()),
            (_, None) => Err(String::new()),
            (Ok(_), Some(_)) => Err("o teste devia entrar em pânico, e não entrou".into()),
            (Err(panico), Some(trecho)) if texto_de(&*panico).contains(trecho) => Ok(()),
            (Err(_), Some(trecho)) => Err(format!("a mensagem do pânico devia conter {trecho:?}")),
        }
    }
}

/// Se este processo é um filho, roda o teste pedido e não volta.
pub(crate) fn atender_pedido_de_teste() {
    let Ok(pedido) = env::var(PEDIDO_DE_TESTE) else { return };
    let teste = TesteDoLeitor::todos().into_iter().find(|teste| teste.caminho == pedido);
    filho::comecar_como_filho();
    let resultado = teste.expect("o pai conhece o teste").rodar_aqui();
    filho::anunciar_resultado(&resultado.err().unwrap_or(PASSOU.into()));
    process::exit(0)
}
