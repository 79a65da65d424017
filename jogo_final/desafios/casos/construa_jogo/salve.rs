//! O arquivo salvo é do feitio que o leitor quiser. O que se confere é a partida que sai dele.

use std::fs;

use tutor::{Conferencia, Executavel, exigir};

use crate::cena::{Roteiro, em};

const ARQUIVO: &str = "partida.json";
/// O passo da ampulheta é o 11, e ela não precisa ser salva.
const PASSO_SEM_AMPULHETA: usize = 10;

/// Joga a cena salvando num arquivo que ainda não existe, e devolve o que ficou nele.
pub fn salvar(jogo: &Executavel, cena: &Roteiro) -> Option<Vec<u8>> {
    let _ = fs::remove_file(jogo.pasta().join(ARQUIVO));
    cena.clone().com("--salve").com(ARQUIVO).rodar(jogo);
    fs::read(jogo.pasta().join(ARQUIVO)).ok()
}

/// Interrompe a cena a cada `|`, e exige que ela continue como se não tivesse parado.
pub fn continua_igual(jogo: &Executavel, cena: &Roteiro) -> Conferencia {
    let trechos = Vec::from_iter(cena.teclas.split('|'));
    let inteira = cena.com_teclas(trechos.concat()).quadros(jogo)?;
    let primeira = cena.com_teclas(format!("{}q", trechos[0]));
    primeira
        .exigir(salvar(jogo, &primeira).is_some(), "Com --salve, o q deve gravar o arquivo.")?;
    let mut feitas = trechos[0].to_owned();
    for trecho in &trechos[1..] {
        // Outro mapa e outra semente: quem continua uma partida não os usa.
        let revelar = cena.opcoes.iter().filter(|opcao| *opcao == "--revelar").cloned();
        let retomada = Roteiro { opcoes: revelar.collect(), ..em("#@#", trecho) };
        let quadros = retomada.com("--semente 99 --salve").com(ARQUIVO).quadros(jogo)?;
        let antes = feitas.replace(" [sai e continua] ", "").len();
        feitas += " [sai e continua] ";
        for (depois, (obtido, esperado)) in quadros.iter().zip(&inteira[antes..]).enumerate() {
            let relato = cena.com_teclas(format!("{feitas}{}", &trecho[..depois]));
            // Em qualquer quadro pode haver frases de antes da parada, e elas não precisam ser salvas.
            relato.mesmo_quadro(obtido, &esperado.sem_frases(), PASSO_SEM_AMPULHETA)?;
        }
        feitas += trecho;
    }
    Ok(())
}

pub fn recusa_o_estragado(jogo: &Executavel) -> Conferencia {
    let cena = em("#@..z#", "d");
    let inteiro = salvar(jogo, &cena).unwrap_or_default();
    cena.exigir(!inteiro.is_empty(), "Com --salve, o fim da entrada também grava o arquivo.")?;
    let estragos: [(&str, &[u8]); 4] = [
        ("cortado ao meio", &inteiro[..inteiro.len() / 2]),
        ("vazio", b""),
        ("com um JSON de outro programa", b"{\"cor\": \"azul\"}"),
        ("com bytes que não são texto", b"\xff\xfe\x00\x80"),
    ];
    for (estrago, bytes) in estragos {
        let arquivo = jogo.escrever(ARQUIVO, bytes);
        cena.clone()
            .com("--salve")
            .com(ARQUIVO)
            .recusada(jogo, &format!("O arquivo está {estrago}"))?;
        let intacto = fs::read(arquivo).is_ok_and(|agora| agora == bytes);
        exigir(
            intacto,
            format!("O arquivo estava {estrago}, e o jogo mexeu nele. Talvez tivesse conserto."),
        )?;
    }
    Ok(())
}
