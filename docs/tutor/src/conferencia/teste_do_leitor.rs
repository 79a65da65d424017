//! Os `#[test]` que o leitor escreve nos arquivos dele. Rodam ao lado dos nossos casos, e valem como
//! em qualquer outro lugar: com `#[ignore]`, com `#[should_panic]` ou devolvendo um `Result`.

use std::process::{self, ExitCode};
use std::{env, fmt, panic};

use cap12_mapa::texto::sanear;

use super::panico::{lugar_do_todo, texto_de};
use crate::processos::{filho, prazos};
use crate::raiz;

const PEDIDO_DE_TESTE: &str = "TUTOR_TESTE";
const PASSOU: &str = "passou";

/// Uma função marcada com `#[test]`.
pub struct TesteDoLeitor {
    /// O caminho da função, a partir do nome do executável.
    pub caminho: &'static str,
    /// Os outros atributos da função.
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
    /// Um atributo que não muda o veredito, como um comentário de documentação.
    Outro,
}

/// O que um teste que falhou imprimiu, e por que ele falhou.
pub struct FalhaDoTeste(String);

impl FalhaDoTeste {
    /// O lugar do `todo!()`, se foi nele que o teste parou.
    pub fn por_fazer(&self) -> Option<&str> {
        lugar_do_todo(&self.0)
    }
}

impl fmt::Display for FalhaDoTeste {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

inventory::collect!(TesteDoLeitor);

/// O que o nosso `#[test]` faz com uma função: deixa a função onde está, e a põe na lista de
/// [`TesteDoLeitor::todos`].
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
    /// Todos os testes deste executável, em ordem de nome.
    pub fn todos() -> Vec<&'static Self> {
        let mut todos = Vec::from_iter(inventory::iter::<Self>);
        todos.sort_by_key(|teste| teste.caminho);
        todos
    }

    /// O caminho da função dentro do arquivo do leitor, como `testes::soma`.
    pub fn nome(&self) -> &'static str {
        match self.caminho.split_once("::resposta::") {
            Some((_, nome)) => nome,
            None => self.caminho,
        }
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

    /// Na construção dos testes, o esqueleto traz um teste por passo, que ainda é só um `todo!()`.
    pub(crate) fn esta_por_escrever(&self) -> bool {
        self.caminho.starts_with("construa_testes::")
            && self.rodar(&[]).is_err_and(|falha| falha.por_fazer().is_some())
    }

    /// Roda o teste num processo filho, com estas variáveis de ambiente a mais.
    pub fn rodar(&self, ambiente: &[(&str, &str)]) -> Result<(), FalhaDoTeste> {
        let projeto = raiz().to_string_lossy();
        let mut variaveis = vec![(PEDIDO_DE_TESTE, self.caminho)];
        // Sem isto, o insta procuraria as telas do leitor onde o teste foi compilado.
        variaveis.push(("INSTA_WORKSPACE_ROOT", &projeto));
        variaveis.extend(ambiente);

        let saida = filho::chamar_filho(&variaveis, prazos::de_um_teste_do_leitor())
            .map_err(|erro| FalhaDoTeste(format!("não foi possível rodar o teste: {erro}")))?;
        if saida.resultado == PASSOU {
            return Ok(());
        }
        let causa = saida.interrupcao.unwrap_or(saida.resultado);
        let explicacao = format!("{}{causa}", saida.impresso);
        Err(FalhaDoTeste(sanear(explicacao.trim())))
    }

    /// Roda o teste neste processo. O erro é o que há a dizer além da mensagem do pânico.
    fn rodar_aqui(&self) -> Result<(), String> {
        let resultado = panic::catch_unwind(self.chamar);
        let Some(trecho) = self.panico_esperado() else {
            return match resultado {
                Ok(ExitCode::SUCCESS) => Ok(()),
                _ => Err(String::new()),
            };
        };
        match resultado {
            Ok(_) => Err("o teste devia entrar em pânico, e não entrou".into()),
            Err(panico) if texto_de(panico.as_ref()).contains(trecho) => Ok(()),
            Err(_) => Err(format!("a mensagem do pânico devia conter {trecho:?}")),
        }
    }
}

/// Se um pai pediu um teste a este processo, roda o teste e encerra o processo.
pub fn atender_pedido_de_teste() {
    let Ok(pedido) = env::var(PEDIDO_DE_TESTE) else { return };
    let teste = TesteDoLeitor::todos().into_iter().find(|teste| teste.caminho == pedido);
    let teste = teste.expect("o pai conhece o teste");
    filho::comecar_como_filho();
    match teste.rodar_aqui() {
        Ok(()) => filho::anunciar_resultado(PASSOU),
        Err(causa) => filho::anunciar_resultado(&causa),
    }
    process::exit(0)
}
