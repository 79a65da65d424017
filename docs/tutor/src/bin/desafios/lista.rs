//! O progresso do leitor, e o que ele deve fazer em seguida.

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::{em_ascii, sanear};
use serde_json::{Value, json};
use tutor::Veredito;
use tutor::curso::catalogo::Catalogo;
use tutor::curso::exercicio::Exercicio;

use crate::caminho::{self, Parada};
use crate::conferencia;
use crate::estado::Estado;

pub fn mostrar(catalogo: &Catalogo) -> Saida {
    let estados = conferencia::conferir_os_mexidos(&catalogo.exercicios)?;
    let paralelas = Parada::paralelas(catalogo);
    let caminho = Parada::do_caminho(catalogo);
    // O caminho vem por último, que é o que fica à vista no terminal.
    let mut texto = format!("Missões paralelas\n{}", tabela(catalogo, &estados, &paralelas));
    texto += &format!("\nO caminho\n{}", tabela(catalogo, &estados, &caminho));

    let resolvidas = |paradas: &[Parada]| {
        paradas.iter().filter(|parada| parada.estado(&estados).esta_resolvido()).count()
    };
    let andadas = resolvidas(&caminho);
    let barra = "#".repeat(andadas) + &".".repeat(caminho.len() - andadas);
    texto += &format!("\n[{barra}] {andadas} de {} no caminho, ", caminho.len());
    texto += &format!("e {} de {} missões\n\n", resolvidas(&paralelas), paralelas.len());
    for queixa in estados.iter().flat_map(Estado::testes_que_falham) {
        let primeira_linha = sanear(queixa.lines().next().unwrap_or_default());
        texto += &format!("{}\n", primeira_linha.trim_end_matches(':'));
    }
    cli::imprimir(texto + &sugestao(catalogo, &estados))
}

fn tabela(catalogo: &Catalogo, estados: &[Estado], paradas: &[Parada]) -> String {
    let mut texto = String::new();
    for parada in paradas {
        let exercicio = &catalogo.exercicios[parada.exercicio];
        let (numero, titulo) = nomear(exercicio, parada.passo);
        // 11 e 42 são as larguras das duas primeiras colunas.
        texto += &format!("  {numero:11}{titulo:42}{}\n", parada.estado(estados).rotulo());
    }
    texto
}

/// O número e o título de um arquivo, ou de uma parte dele.
fn nomear(exercicio: &Exercicio, parte: Option<usize>) -> (&str, &str) {
    match parte.map(|indice| &exercicio.partes[indice]) {
        Some(parte) => (&parte.numero, &parte.titulo),
        None => (exercicio.numero, &exercicio.titulo),
    }
}

/// O mesmo que [`mostrar`], para um programa ler. O formato está em `docs/guia/turma.md`.
pub fn em_json(catalogo: &Catalogo) -> Saida {
    let estados = conferencia::conferir_os_mexidos(&catalogo.exercicios)?;
    let mut arquivos = Vec::new();
    for (exercicio, estado) in catalogo.exercicios.iter().zip(&estados) {
        arquivos.push(arquivo_em_json(exercicio, estado));
    }
    let texto = format!("{:#}\n", json!({ "arquivos": arquivos }));
    // Sem acentos, o arquivo atravessa inteiro o `>` de qualquer terminal do Windows.
    cli::imprimir(em_ascii(&texto))
}

fn arquivo_em_json(exercicio: &Exercicio, estado: &Estado) -> Value {
    let situacao = |parte: usize| match estado.vereditos().get(parte) {
        Some(Veredito::Resolvido) => "resolvido",
        Some(Veredito::PorFazer { .. }) => "por_fazer",
        Some(Veredito::Falhando { .. }) => "falhando",
        None => "nao_compila",
    };
    let mut situacoes = Vec::new();
    let mut passos = Vec::new();
    for (indice, parte) in exercicio.partes.iter().enumerate() {
        situacoes.push(situacao(indice));
        passos.push(
            json!({ "numero": parte.numero, "titulo": parte.titulo, "estado": situacao(indice) }),
        );
    }
    if !estado.testes_que_falham().is_empty() {
        situacoes.push("falhando");
    }
    let da_pior_para_a_melhor = ["nao_compila", "falhando", "por_fazer", "resolvido"];
    let pior = da_pior_para_a_melhor.into_iter().find(|uma| situacoes.contains(uma));
    json!({
        "capitulo": exercicio.capitulo,
        "numero": exercicio.numero,
        "titulo": exercicio.titulo,
        "arquivo": exercicio.lugar().to_string_lossy().replace('\\', "/"),
        "mexido": exercicio.foi_mexido(),
        "estado": pior,
        "testes_que_falham": estado.testes_que_falham().len(),
        "passos": passos,
    })
}

pub fn sugestao(catalogo: &Catalogo, estados: &[Estado]) -> String {
    let Some(parada) = caminho::proxima(catalogo, estados) else {
        return "Você resolveu todos! Jogue o jogo final com as suas peças: cargo desafios meu-jogo\n".into();
    };
    let exercicio = &catalogo.exercicios[parada.exercicio];
    let parte = parada.parte(exercicio, estados);
    let (numero, titulo) = nomear(exercicio, parte);
    let passos = [
        format!("Próximo: {numero} {titulo}"),
        format!("  leia     {}", exercicio.licao(parte.unwrap_or(0)).display()),
        format!("  abra     {}", exercicio.arquivo().display()),
        format!("  confira  {}", exercicio.comando()),
        format!("  dica     cargo desafios dica {numero}"),
        format!("  cena     cargo desafios jogar {numero}"),
    ];
    let atalho = if parada.exercicio == 0 {
        "Se você já sabe Rust, pule para: cargo desafios observar jogo\n"
    } else {
        ""
    };
    format!("{}\n{atalho}", passos.join("\n"))
}

#[cfg(test)]
mod testes {
    use super::*;

    #[test]
    fn o_json_conta_o_teste_do_leitor_que_falha() {
        let catalogo = Catalogo::ler().unwrap();
        let estado = Estado {
            relatorio: Ok(tutor::Relatorio {
                vereditos: vec![Veredito::Resolvido],
                testes_que_falham: vec!["1 + 1 não dá 3".into()],
            }),
        };
        let arquivo = arquivo_em_json(catalogo.achar("12.1").unwrap(), &estado);
        assert_eq!(arquivo["estado"], "falhando");
        assert_eq!(arquivo["testes_que_falham"], 1);
        assert_eq!(arquivo["passos"][0]["estado"], "resolvido");
    }
}
