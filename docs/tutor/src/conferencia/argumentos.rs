//! A linha de comando dos executáveis de teste. Quem roda os testes é o libtest-mimic, que aceita
//! quase os mesmos argumentos que um teste comum do Rust. Aqui entram os que faltam: a grafia
//! `--no-capture` e os filtros depois do primeiro.

use std::env;
use std::process::ExitCode;
use std::sync::atomic::Ordering;

use clap::{Arg, ArgAction, CommandFactory, FromArgMatches};
use libtest_mimic::{Arguments, Completion, FormatSetting, Trial};

use crate::processos::MOSTRAR_O_IMPRESSO;

/// Como acaba um teste do código do leitor.
pub enum Desfecho {
    Passou,
    /// O teste fica como ignorado, com este motivo.
    PorFazer(String),
    Falhou(String),
}

pub struct ArgumentosDosTestes {
    /// Os argumentos que o libtest-mimic conhece.
    comuns: Arguments,
    outros_filtros: Vec<String>,
}

impl ArgumentosDosTestes {
    pub fn ler() -> Self {
        let lidos = Arguments::command()
            .mut_arg("nocapture", |opcao| opcao.alias("no-capture").overrides_with("nocapture"))
            .arg(Arg::new("outros").value_name("FILTER").action(ArgAction::Append).hide(true))
            .get_matches();
        let argumentos = Self {
            comuns: Arguments::from_arg_matches(&lidos).unwrap_or_else(|erro| erro.exit()),
            outros_filtros: lidos.get_many("outros").unwrap_or_default().cloned().collect(),
        };
        MOSTRAR_O_IMPRESSO.store(argumentos.mostra_o_impresso(), Ordering::Relaxed);
        argumentos
    }

    pub fn mostra_o_impresso(&self) -> bool {
        let pelo_ambiente = env::var_os("RUST_TEST_NOCAPTURE").is_some_and(|valor| valor != "0");
        self.comuns.nocapture || self.comuns.show_output || pelo_ambiente
    }

    pub fn so_lista(&self) -> bool {
        self.comuns.list
    }

    pub fn tem_filtro(&self) -> bool {
        self.comuns.filter.is_some()
    }

    /// Se os filtros escolhem o teste que tem este nome. Sem filtros, todo teste é escolhido.
    pub fn escolhe(&self, nome: &str) -> bool {
        if !self.tem_filtro() {
            return self.filtro_escolhe(None, nome);
        }
        self.filtros().any(|filtro| self.filtro_escolhe(Some(filtro), nome))
    }

    /// Se há um filtro que não escolhe nenhum destes nomes.
    pub fn algum_filtro_erra_todos(&self, nomes: &[&str]) -> bool {
        let acerta = |filtro| nomes.iter().any(|nome| self.filtro_escolhe(Some(filtro), nome));
        !self.filtros().all(acerta)
    }

    fn filtros(&self) -> impl Iterator<Item = &String> {
        self.comuns.filter.iter().chain(&self.outros_filtros)
    }

    /// Quem responde é o libtest-mimic, que conhece também o `--exact` e o `--skip`.
    fn filtro_escolhe(&self, filtro: Option<&String>, nome: &str) -> bool {
        let so_com_este =
            Arguments { filter: filtro.cloned(), ignored: false, ..self.comuns.clone() };
        !so_com_este.is_filtered_out(&Trial::test(nome, || Ok(())))
    }

    /// Com uma thread só, os testes saem na ordem em que o leitor os resolve.
    pub fn manter_a_ordem(&mut self) {
        self.comuns.test_threads.get_or_insert(1);
    }

    /// Se ninguém pediu um teste nem um formato, cada teste que passa vira só um ponto.
    pub fn abreviar(&mut self) {
        if !self.tem_filtro() && !self.comuns.quiet {
            self.comuns.format.get_or_insert(FormatSetting::Terse);
        }
    }

    /// Um teste que só depois de rodar sabe se está por fazer.
    ///
    /// O nextest toma por aprovado todo teste que sai com 0, e só descobre os ignorados pela
    /// listagem. Por isso, a listagem já julga, e o que está por fazer falha quando é rodado à força.
    pub fn teste(&self, nome: &str, julgar: impl FnOnce() -> Desfecho + Send + 'static) -> Trial {
        let a_forca = self.comuns.ignored || self.comuns.include_ignored;
        let concluir = move |desfecho| match desfecho {
            Desfecho::Passou => Ok(Completion::Completed),
            Desfecho::PorFazer(motivo) if !a_forca => Ok(Completion::ignored_with(motivo)),
            Desfecho::PorFazer(queixa) | Desfecho::Falhou(queixa) => Err(queixa.into()),
        };
        let julgar_agora = self.escolhe(nome) && (self.comuns.list || self.comuns.ignored);
        if !julgar_agora {
            return Trial::ignorable_test(nome, move || concluir(julgar()));
        }
        let desfecho = julgar();
        let por_fazer = matches!(desfecho, Desfecho::PorFazer(_));
        Trial::ignorable_test(nome, move || concluir(desfecho)).with_ignored_flag(por_fazer)
    }

    /// Roda os testes que os filtros escolhem.
    pub fn rodar(self, testes: Vec<Trial>) -> ExitCode {
        // O libtest-mimic só aceita um filtro, mas aceita uma lista de testes a pular.
        let mut pulados = Vec::new();
        for teste in &testes {
            if !self.escolhe(teste.name()) {
                pulados.push(teste.name().to_owned());
            }
        }
        let argumentos = Arguments { filter: None, exact: true, skip: pulados, ..self.comuns };
        libtest_mimic::run(&argumentos, testes).exit_code()
    }
}
