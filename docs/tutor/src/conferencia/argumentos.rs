//! A linha de comando dos executáveis de teste. Quem roda os testes é o libtest-mimic, que aceita
//! quase os mesmos argumentos que um teste comum do Rust. Aqui entram os que faltam: a grafia
//! `--no-capture` e os filtros depois do primeiro.

use std::env;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, Trial};

use crate::processos::MOSTRAR_O_IMPRESSO;

pub struct ArgumentosDosTestes {
    /// Os argumentos que o libtest-mimic conhece.
    pub comuns: Arguments,
    outros_filtros: Vec<String>,
}

impl ArgumentosDosTestes {
    pub fn ler() -> Self {
        let lidos = Arguments::command()
            .mut_arg("nocapture", |opcao| opcao.alias("no-capture").overrides_with("nocapture"))
            .arg(Arg::new("outros").value_name("FILTER").action(ArgAction::Append).hide(true))
            .get_matches();
        Self {
            comuns: Arguments::from_arg_matches(&lidos).unwrap_or_else(|erro| erro.exit()),
            outros_filtros: lidos.get_many("outros").unwrap_or_default().cloned().collect(),
        }
    }

    /// Roda os testes que os filtros escolhem.
    pub fn rodar(self, testes: Vec<Trial>) -> ExitCode {
        let pelo_ambiente = env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|valor| valor != "0");
        let mostrar = self.comuns.nocapture || self.comuns.show_output || pelo_ambiente;
        MOSTRAR_O_IMPRESSO.store(mostrar, Ordering::Relaxed);

        // O libtest-mimic só aceita um filtro, mas aceita uma lista de testes a pular.
        let mut pulados = Vec::new();
        for teste in &testes {
            if !self.algum_filtro_escolhe(teste) {
                pulados.push(teste.name().to_owned());
            }
        }
        let argumentos = Arguments { filter: None, exact: true, skip: pulados, ..self.comuns };
        libtest_mimic::run(&argumentos, testes).exit_code()
    }

    fn algum_filtro_escolhe(&self, teste: &Trial) -> bool {
        if !self.comuns.is_filtered_out(teste) {
            return true;
        }
        self.outros_filtros.iter().any(|filtro| {
            let com_o_filtro = Arguments { filter: Some(filtro.clone()), ..self.comuns.clone() };
            !com_o_filtro.is_filtered_out(teste)
        })
    }
}
