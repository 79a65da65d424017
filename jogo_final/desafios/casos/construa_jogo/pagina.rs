//! A terceira porta. Com `--pagina`, o `pagina::abrir` imprime cada tela e os botões dela, e por isso
//! não é preciso um navegador. O que se exige é que ela mostre o mesmo jogo que o laço de linhas.

use std::fs;

use tutor::programa_do_leitor::erro_sem_o_terminal;
use tutor::{Conferencia, Enganos, Executavel, PassoDePrograma as Passo, Queixa, Regra};

use crate::casos::{sonda, tem};
use crate::cena::{Roteiro, em};
use crate::quadro::{Quadro, ROTULOS, quadros};
use crate::{andares, salve};

/// Assim começa a linha que fecha cada tela.
const BOTOES: &str = "Botões:";
/// As teclas que chegam junto com cada rótulo.
const TECLAS: [(&str, &str); 4] =
    [("Turno", "."), ("Ouro", "123"), ("Preço", "cv"), ("Ampulheta", "u")];
const SALA: &str = "#####\n#...#\n#.@.#\n#...#\n#####";

pub const PAGINA: Passo = Passo {
    sinal: "a opção --pagina chega a pagina::abrir",
    comecou: |jogo| sonda().com("--pagina").rodar(jogo).saida.contains(BOTOES),
    regras: &[
        Regra("as setas e os botões jogam o mesmo jogo que as linhas", mostra_o_mesmo_jogo),
        Regra("o jogo abre sem nenhuma opção", abre_sem_opcoes),
        Regra("cada tecla do jogo tem um botão", tem_os_botoes),
        Regra("a tela cabe num celular", cabe_num_celular),
        Regra("o programa compila sem o crossterm", compila_sem_o_terminal),
        Regra("um jogo que tem --salve também salva na página", salva_na_pagina),
    ],
    continua: None,
};

struct Tela {
    texto: String,
    botoes: String,
}

/// A primeira tela da página, e a de depois de cada tecla.
fn telas(jogo: &Executavel, cena: &Roteiro) -> Result<Vec<Tela>, Queixa> {
    let execucao = cena.rodar(jogo);
    cena.saiu_bem(&execucao)?;
    let mut telas = Vec::new();
    let mut texto = String::new();
    for linha in execucao.saida.lines() {
        if linha.starts_with(BOTOES) {
            telas.push(Tela { texto: std::mem::take(&mut texto), botoes: linha.into() });
        } else {
            texto += &format!("{linha}\n");
        }
    }
    let sobrou = !texto.trim().is_empty();
    cena.exigir(!sobrou, format!("Depois da página, o programa ainda imprimiu:\n{texto}"))
        .lembrete("depois de pagina::abrir, o main acaba, sem passar por nenhum laço")?;
    let uma_por_tecla = telas.len() == 1 + cena.teclas.chars().count();
    cena.exigir(uma_por_tecla, format!("Esperava uma tela depois de cada tecla. {execucao}"))?;
    Ok(telas)
}

/// A cena numa página tão grande que nada é cortado nem quebrado.
fn na_pagina(cena: &Roteiro) -> Roteiro {
    cena.clone().com("--pagina --tamanho 200x60")
}

impl Tela {
    /// Se ela tem, em ordem, as linhas do mapa do quadro, e os mesmos valores nos rótulos.
    fn mostra(&self, quadro: &Quadro) -> bool {
        let mut linhas = self.texto.lines();
        let mut casas = quadro.mapa.iter().map(String::from_iter);
        let mesmo_mapa = casas.all(|casas| linhas.any(|linha| linha.contains(casas.trim())));
        let painel = quadros(&format!("||\n{}", self.texto.replace('|', " "))).remove(0);
        // A ampulheta não conta, porque ela pode se perder quando a partida é salva.
        let mut rotulos = ROTULOS.iter().filter(|(_, rotulo)| *rotulo != "Ampulheta");
        mesmo_mapa && rotulos.all(|(_, rotulo)| painel.valor(rotulo) == quadro.valor(rotulo))
    }

    fn exigir_igual(&self, quadro: &Quadro, cena: &Roteiro) -> Conferencia {
        let linhas = Vec::from_iter(self.texto.lines().map(str::trim));
        let esperado = quadro.desenho() + &quadro.resumo(usize::MAX, &Quadro::default());
        let esperado =
            Vec::from_iter(esperado.lines().filter(|linha| !linha.starts_with("(falta")));
        let sintoma = format!(
            "O laço de linhas mostra:\n{}\n\nE a página mostra:\n{}",
            esperado.join("\n"),
            linhas.join("\n")
        );
        cena.exigir(self.mostra(quadro), sintoma)
    }
}

fn mostra_o_mesmo_jogo(jogo: &Executavel) -> Conferencia {
    let mut cenas = vec![em(SALA, "wassd.du")];
    if tem(jogo, "Preço") {
        cenas.push(em("#@$$/!&z#", "ddddd1cvd12u3"));
    } else if tem(jogo, "Ouro") {
        cenas.push(em("#@$/!/z#", "dddd3d12"));
    }
    for cena in cenas {
        let das_linhas = cena.quadros(jogo)?;
        let cena = na_pagina(&cena);
        for (feitas, (tela, quadro)) in telas(jogo, &cena)?.iter().zip(&das_linhas).enumerate() {
            tela.exigir_igual(quadro, &cena.com_teclas(&cena.teclas[..feitas]))
                .lembrete("na página, w, a, s e d chegam como setas; letra_ou_wasd as traduz")?;
        }
    }
    Ok(())
}

fn abre_sem_opcoes(jogo: &Executavel) -> Conferencia {
    let cena = Roteiro { mapa: None, opcoes: vec!["--pagina".into()], teclas: String::new() };
    let lembrete = "a página não tem arquivos: sem --mapa, use include_str! ou sorteie o andar";
    cena.saiu_bem(&cena.rodar(jogo)).lembrete(lembrete)?;
    telas(jogo, &cena).map(drop)
}

fn tem_os_botoes(jogo: &Executavel) -> Conferencia {
    let cena = na_pagina(&sonda());
    let botoes = telas(jogo, &cena)?.remove(0).botoes;
    for (_, teclas) in TECLAS.iter().filter(|(rotulo, _)| tem(jogo, rotulo)) {
        for tecla in teclas.chars() {
            let sintoma = format!("{botoes}\nFalta o botão da tecla \"{tecla}\".");
            cena.exigir(botoes.contains(&format!("[{tecla} ")), sintoma)
                .lembrete("cada Controle da lista de controles vira um botão")?;
        }
    }
    Ok(())
}

fn cabe_num_celular(jogo: &Executavel) -> Conferencia {
    // O herói está no canto mais distante de um mapa maior que a tela.
    let cena = em(&andares::salao(cap12_mapa::Pos::new(70, 23)), "").com("--pagina");
    let tela = telas(jogo, &cena)?.remove(0).texto;
    let sintoma =
        format!("Em 40×24, deviam aparecer o herói e o painel. A tela ficou assim:\n{tela}");
    let cabe = tela.contains('@') && tela.to_lowercase().contains("turno");
    tutor::exigir(cabe, sintoma)
        .engano(tela.contains("tamanho mínimo"), "falta um tamanho_minimo de até 40×24")
        .lembrete("desenhar_quadro mostra o pedaço do mapa que fica em volta do @")
}

fn compila_sem_o_terminal(_: &Executavel) -> Conferencia {
    match erro_sem_o_terminal().map_err(Queixa::new)? {
        Some(erro) => Err(Queixa::new(format!("Para o navegador, daria:\n{}", erro.texto)))
            .lembrete(
                "o que usa o crossterm, e o que chama esse código, fica atrás de \
             #[cfg(not(target_family = \"wasm\"))]",
            ),
        None => Ok(()),
    }
}

fn salva_na_pagina(jogo: &Executavel) -> Conferencia {
    if salve::salvar(jogo, &sonda().com_teclas("q")).is_none() {
        return Ok(());
    }
    let guardada = jogo.pasta().join("guardada.txt");
    let _ = fs::remove_file(&guardada);
    let com_a_guardada = |cena: Roteiro| na_pagina(&cena).com("--guardada guardada.txt");

    let comeco = com_a_guardada(em("#@$./z.#", "ddd1d"));
    telas(jogo, &comeco)?;
    comeco
        .exigir(guardada.exists(), "A página não recebeu nenhuma partida para guardar.")
        .lembrete("a página guarda o que texto_da_partida devolve")?;

    let volta = com_a_guardada(em(SALA, "d"));
    let tela = telas(jogo, &volta)?.remove(1);
    let sem_parar = em("#@$./z.#", "ddd1dd").ultimo_quadro(jogo)?;
    let relato = comeco.com_teclas("ddd1d [fecha e abre a página] d");
    tela.exigir_igual(&sem_parar, &relato).lembrete("abrir_partida troca o jogo pelo do texto")?;

    jogo.escrever("guardada.txt", "isto não é uma partida");
    volta
        .recusada(jogo, "A partida guardada está estragada")
        .lembrete("abrir_partida devolve um Err")
}
