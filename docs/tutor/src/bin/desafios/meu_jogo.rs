//! `cargo desafios meu-jogo`: o jogo final, com cada peça do leitor que passa nos testes.

use std::error::Error;
use std::io;
use std::path::PathBuf;
use std::process::Command;

use cap12_mapa::cli::{self, Saida};
use tutor::compilacao::{Compilados, cargo};
use tutor::curso::catalogo::Catalogo;
use tutor::curso::exercicio::Exercicio;
use tutor::pecas::{LISTA_DE_PECAS, PECAS, PEDIDO_DE_MONTAGEM};
use tutor::{Veredito, rodar_neste_terminal};

use crate::conferencia;

struct Peca<'a> {
    exercicio: &'a Exercicio,
    nome: &'static str,
    /// Por que a peça fica de fora, se fica.
    impedimento: Option<&'static str>,
}

pub fn jogar(catalogo: &Catalogo, opcoes: &[String]) -> Saida {
    cli::avisar("Montando o jogo. Só a primeira vez demora.");
    let mut pecas = examinar(catalogo)?;
    let executavel = match montar(&pecas)? {
        Ok(executavel) => executavel,
        Err(_) => montar_uma_por_uma(&mut pecas)?,
    };
    let linhas: Vec<String> = pecas.iter().map(relatar).collect();
    cli::avisar(linhas.join("\n"));

    let mut jogo = Command::new(executavel);
    // Sem nenhuma peça do leitor, é o jogo de sempre, até na ajuda.
    if pecas.iter().any(|peca| peca.impedimento.is_none()) {
        jogo.env(LISTA_DE_PECAS, linhas.join("\n"));
    }
    Ok(rodar_neste_terminal(jogo.args(opcoes))?)
}

fn relatar(Peca { exercicio, nome, impedimento }: &Peca) -> String {
    let dono = match impedimento {
        Some(motivo) => format!("nosso ({motivo})"),
        None => "seu".into(),
    };
    format!("{} {nome}: {dono}", exercicio.numero)
}

fn examinar(catalogo: &Catalogo) -> Result<Vec<Peca<'_>>, Box<dyn Error>> {
    let mut exercicios = Vec::new();
    for (numero, ..) in PECAS {
        exercicios.push(catalogo.achar(numero)?);
    }
    let estados = conferencia::conferir_os_mexidos(exercicios.iter().copied())?;
    let mut pecas = Vec::new();
    for (indice, &(_, nome, _)) in PECAS.iter().enumerate() {
        let exercicio = exercicios[indice];
        let estado = &estados[indice];
        let impedimento = match estado.pendente().map(|parte| &estado.vereditos()[parte]) {
            Some(Veredito::Falhando { .. }) => Some("falhando"),
            Some(_) => Some("por fazer"),
            None if estado.relatorio.is_err() => Some("não compila"),
            None => None,
        };
        pecas.push(Peca { exercicio, nome, impedimento });
    }
    Ok(pecas)
}

/// O jogo com as peças desimpedidas, se ele compila e se o catálogo dele se monta.
fn montar(pecas: &[Peca]) -> io::Result<Result<PathBuf, String>> {
    let aceitas = pecas.iter().filter(|peca| peca.impedimento.is_none());
    let features: Vec<&str> = aceitas.map(|peca| peca.exercicio.alvo.as_str()).collect();
    let mut cargo = cargo();
    cargo.args(["build", "-p", "meu_jogo", "--features", &features.join(",")]);
    let executavel = match Compilados::de(cargo)?.resultado("meu_jogo")? {
        Ok(executavel) => executavel,
        Err(erros) => return Ok(Err(erros.to_string())),
    };
    let montagem = Command::new(&executavel).env(PEDIDO_DE_MONTAGEM, "1").output()?;
    let causa = String::from_utf8_lossy(&montagem.stderr).into_owned();
    Ok(if montagem.status.success() { Ok(executavel) } else { Err(causa) })
}

/// Duas respostas que passam sozinhas podem não caber juntas; por exemplo, se repetem um nome no
/// `typetag`. Cada peça só entra se o jogo continua de pé com ela.
fn montar_uma_por_uma(pecas: &mut [Peca]) -> Result<PathBuf, Box<dyn Error>> {
    for ultima in 0..pecas.len() {
        if pecas[ultima].impedimento.is_none()
            && let Err(causa) = montar(&pecas[..=ultima])?
        {
            let arquivo = pecas[ultima].exercicio.arquivo();
            cli::avisar(format!("{} passa nos testes, mas fica de fora:", arquivo.display()));
            cli::avisar(causa);
            pecas[ultima].impedimento = Some("não se junta ao jogo");
        }
    }
    Ok(montar(pecas)?.map_err(|erros| format!("o jogo não compila:\n\n{erros}"))?)
}

#[cfg(test)]
mod testes {
    use std::fs;
    use std::path::Path;

    use tutor::Programa;

    use super::*;
    use crate::resposta_avulsa::copiar_arquivos;

    /// Os arquivos do leitor são dele; por isso o jogo é compilado numa cópia, com as soluções.
    #[test]
    fn com_todas_as_nossas_solucoes_no_lugar_do_leitor_o_robo_joga_ate_o_fim() {
        let catalogo = Catalogo::ler().unwrap();
        let pasta = PathBuf::from(tutor::pasta());
        let fontes = Path::new("docs/meu_jogo/src");
        copiar_arquivos(fontes, &pasta).unwrap();
        let mut cargo = cargo();
        cargo.args(["build", "--quiet", "-p", "meu_jogo"]);
        let principal = pasta.join(fontes).join("main.rs");
        let mut rustc = Compilados::de(cargo).unwrap().rustc(&principal).unwrap();
        for (numero, ..) in PECAS {
            let exercicio = catalogo.achar(numero).unwrap();
            let arquivo = pasta.join(exercicio.arquivo());
            fs::create_dir_all(arquivo.parent().unwrap()).unwrap();
            fs::write(arquivo, exercicio.solucao_como_resposta().unwrap()).unwrap();
            rustc.arg(format!("--cfg=feature=\"{}\"", exercicio.alvo));
        }
        let executavel = pasta.join("meu_jogo.exe");
        let compilacao = rustc.arg("-o").arg(&executavel).output().unwrap();
        assert!(compilacao.status.success(), "{}", String::from_utf8_lossy(&compilacao.stderr));

        let jogo = Programa::Em(executavel.leak());
        let (robo, fim) = tutor::a_fundo(("bruto", "morte"), ("tatico", r#""andar":5"#));
        let opcoes =
            format!("simular --partidas 1 --semente 1 --dificuldade recruta --robo {robo}");
        let relato = jogo.saida(&Vec::from_iter(opcoes.split(' ')));
        assert!(relato.contains(fim) && !relato.contains("travou"), "{relato}");

        let dados = tutor::pasta();
        let mapa = tutor::arquivo("@.B#FMTSNKL");
        let tela = jogo.saida(&["--novo", "--mapa", &mapa, "--dados", &dados, "--teclas", "v"]);
        assert!(tela.contains("Pensa com o seu código (34.1)."), "{tela}");
        let salva = fs::read_to_string(format!("{dados}/salve_0.json")).unwrap();
        for mente in ["19.5", "34.1", "34.6", "36.2", "36.4", "36.5", "36.9", "36.10"] {
            assert!(salva.contains(&format!("\"leitor.{mente}.")), "falta a mente {mente}");
        }
        jogo.saida(&["--continuar", "--dados", &dados, "--teclas", "."]);
    }
}
