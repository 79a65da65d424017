//! O progresso do leitor, e o que ele deve fazer em seguida.

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::em_ascii;
use serde_json::{Value, json};
use tutor::Veredito;
use tutor::catalogo::{Catalogo, Exercicio};

use crate::oficina::{self, Estado};

pub fn mostrar(catalogo: &Catalogo) -> Saida {
    let estados = oficina::conferir_os_mexidos(&catalogo.0)?;
    let mut texto = String::new();
    for (indice, (exercicio, estado)) in catalogo.0.iter().zip(&estados).enumerate() {
        let Exercicio { capitulo, numero, titulo, .. } = exercicio;
        if indice == 0 || catalogo.0[indice - 1].capitulo != *capitulo {
            texto += &format!("\n{capitulo}\n");
        }
        let titulo =
            if exercicio.eh_construcao() { &format!("Construa: {titulo}") } else { titulo };
        texto += &format!("  {numero:11}{titulo:42}{}\n", estado.rotulo());
    }
    let resolvidos = estados.iter().filter(|estado| estado.esta_resolvido()).count();
    let barra = "#".repeat(resolvidos) + &".".repeat(estados.len() - resolvidos);
    cli::imprimir(format!(
        "{texto}\n[{barra}] {resolvidos} de {} resolvidos\n\n{}",
        estados.len(),
        sugestao(catalogo, &estados)
    ))
}

/// O mesmo que [`mostrar`], para um programa ler. O formato está em `docs/guia/turma.md`.
pub fn em_json(catalogo: &Catalogo) -> Saida {
    let estados = oficina::conferir_os_mexidos(&catalogo.0)?;
    let arquivos = catalogo.0.iter().zip(&estados).map(|(um, estado)| arquivo_em_json(um, estado));
    // Sem acentos, o arquivo atravessa inteiro o `>` de qualquer terminal do Windows.
    cli::imprimir(em_ascii(&format!("{:#}\n", json!({ "arquivos": Vec::from_iter(arquivos) }))))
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
    json!({
        "capitulo": exercicio.capitulo,
        "numero": exercicio.numero,
        "titulo": exercicio.titulo,
        "arquivo": exercicio.lugar().to_string_lossy().replace('\\', "/"),
        "mexido": exercicio.foi_mexido(),
        "estado": da_pior_para_a_melhor.into_iter().find(|uma| situacoes.contains(uma)),
        "testes_que_falham": estado.testes_que_falham().len(),
        "passos": passos,
    })
}

/// O que já foi começado vem antes do que está intacto. E o que o leitor pulou, como a lição de Dart,
/// fica para o fim.
pub fn proximo(estados: &[Estado]) -> Option<usize> {
    let comecado = |estado: &Estado| !estado.esta_resolvido() && !estado.esta_intacto();
    let adiante = estados.iter().rposition(Estado::esta_resolvido).map_or(0, |ultimo| ultimo + 1);
    let intacto = (adiante..estados.len()).chain(0..adiante).find(|&um| estados[um].esta_intacto());
    estados.iter().position(comecado).or(intacto)
}

pub fn sugestao(catalogo: &Catalogo, estados: &[Estado]) -> String {
    let Some(indice) = proximo(estados) else {
        return "Você resolveu todos! Vença o seu rei: cargo desafios meu-jogo\n".into();
    };
    let exercicio = &catalogo.0[indice];
    let da_vez = estados[indice].parte_da_vez(exercicio);
    let (numero, titulo) = match da_vez.map(|parte| &exercicio.partes[parte]) {
        Some(parte) => (parte.numero.as_str(), &parte.titulo),
        None => (exercicio.numero, &exercicio.titulo),
    };
    let passos = [
        format!("Próximo: {numero} {titulo}"),
        format!("  leia     {}", exercicio.licao().display()),
        format!("  abra     {}", exercicio.arquivo().display()),
        format!("  confira  {}", exercicio.comando()),
        format!("  dica     cargo desafios dica {numero}"),
        format!("  cena     cargo desafios jogar {numero}"),
    ];
    let atalho = if indice == 0 {
        "Se você já sabe Rust, pule para: cargo desafios observar salas\n"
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
        let estado = Estado(Ok(tutor::Relatorio {
            vereditos: vec![Veredito::Resolvido],
            testes_que_falham: vec!["1 + 1 não dá 3".into()],
        }));
        let arquivo = arquivo_em_json(catalogo.achar("12.1").unwrap(), &estado);
        assert_eq!(arquivo["estado"], "falhando");
        assert_eq!(arquivo["testes_que_falham"], 1);
        assert_eq!(arquivo["passos"][0]["estado"], "resolvido");
    }

    #[test]
    fn quem_pulou_o_comeco_segue_de_onde_esta_e_so_no_fim_volta_a_ele() {
        let estado = |letra| match letra {
            'r' => Estado::com(vec![Veredito::Resolvido]),
            'x' => Estado::quebrado(),
            _ => {
                Estado::com(vec![Veredito::PorFazer { feitos: 0, total: 1, falta: String::new() }])
            }
        };
        let de = |letras: &str| proximo(&Vec::from_iter(letras.chars().map(estado)));
        assert_eq!(
            ["...", ".r.", ".rr", "xr.", "rrr"].map(de),
            [Some(0), Some(2), Some(0), Some(0), None]
        );
    }
}
