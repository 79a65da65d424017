//! Um mapa, umas opções e umas teclas, jogados pelo programa do leitor e pelo nosso.

use std::fmt::{self, Display};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use tutor::{Conferencia, Enganos, Execucao, Executavel, Queixa, desenhos_iguais, exigir};

use crate::quadro::{Quadro, quadros};

#[derive(Clone)]
pub struct Roteiro {
    /// Sem mapa, o andar é sorteado.
    pub mapa: Option<String>,
    pub opcoes: Vec<String>,
    pub teclas: String,
}

/// Uma cena neste mapa, visto por inteiro.
pub fn em(mapa: &str, teclas: &str) -> Roteiro {
    na_nevoa(mapa, teclas).com("--revelar")
}

pub fn na_nevoa(mapa: &str, teclas: &str) -> Roteiro {
    let mapa = Some(format!("{}\n", mapa.trim_matches('\n')));
    Roteiro { mapa, opcoes: Vec::new(), teclas: teclas.into() }
}

/// Uma cena num andar sorteado, visto por inteiro.
pub fn com_semente(semente: u64, teclas: &str) -> Roteiro {
    Roteiro { mapa: None, ..em("", teclas) }.com(&format!("--semente {semente}"))
}

/// Faz a tarefa com todos os itens ao mesmo tempo, e devolve os resultados na ordem deles.
pub fn em_paralelo<T: Sync, R: Send>(itens: &[T], tarefa: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|escopo| {
        let threads = Vec::from_iter(itens.iter().map(|item| escopo.spawn(|| tarefa(item))));
        threads
            .into_iter()
            .map(|uma| uma.join().expect("a conferência não entra em pânico"))
            .collect()
    })
}

/// Cores e movimentos do cursor vão de um Esc até a letra seguinte.
fn sem_escapes(texto: &str) -> String {
    let mut pedacos = texto.split('\x1b');
    let primeiro = pedacos.next().unwrap_or_default();
    let resto =
        pedacos.filter_map(|pedaco| pedaco.split_once(|letra: char| letra.is_ascii_alphabetic()));
    String::from_iter([primeiro].into_iter().chain(resto.map(|(_, depois)| depois)))
}

/// Sem um rótulo, todos os quadros sairiam errados. Por isso a queixa não mostra a cena.
fn tem_os_rotulos(quadro: &Quadro, passo: usize) -> Conferencia {
    match quadro.rotulo_que_falta() {
        Some((desde, rotulo)) if desde <= passo => Err(Queixa::new(format!(
            "Não consegui ler o rótulo \"{rotulo}:\", que é do passo {desde}."
        )))
        .lembrete("todo quadro tem todos os rótulos, cada um com dois-pontos logo depois do nome"),
        _ => Ok(()),
    }
}

impl Display for Roteiro {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(mapa) = &self.mapa {
            writeln!(f, "O mapa:\n{}", mapa.replace('\r', "").trim_end())?;
        }
        let mapa = self.mapa.as_ref().map(|_| "--mapa ARQUIVO".to_owned());
        writeln!(
            f,
            "As opções: {}",
            Vec::from_iter(mapa.into_iter().chain(self.opcoes.clone())).join(" ")
        )?;
        match self.teclas.as_str() {
            "" => writeln!(f, "As teclas: nenhuma"),
            teclas => {
                writeln!(f, "As teclas: {}", teclas.replace('\r', "").replace('\n', " [Enter] "))
            }
        }
    }
}

impl Roteiro {
    pub fn com(mut self, opcoes: &str) -> Self {
        self.opcoes.extend(opcoes.split(' ').map(String::from));
        self
    }

    pub fn com_teclas(&self, teclas: impl Display) -> Self {
        Self { teclas: teclas.to_string(), ..self.clone() }
    }

    pub fn argumentos(&self, jogo: &Executavel) -> Vec<String> {
        // Há corridas que acontecem ao mesmo tempo, e por isso cada uma tem o seu arquivo.
        static ESCRITOS: AtomicUsize = AtomicUsize::new(0);
        let mut argumentos = Vec::new();
        if let Some(mapa) = &self.mapa {
            let nome = format!("mapa_{}.txt", ESCRITOS.fetch_add(1, Ordering::Relaxed));
            argumentos.extend(["--mapa".into(), jogo.escrever(&nome, mapa)]);
        }
        argumentos.extend(self.opcoes.clone());
        argumentos
    }

    /// Se as teclas acabam em `q`, a entrada fica aberta: o jogo tem de sair por conta própria.
    pub fn rodar(&self, jogo: &Executavel) -> Execucao {
        let entrada =
            if self.teclas.is_empty() { String::new() } else { format!("{}\n", self.teclas) };
        let mut execucao = jogo.rodar(&self.argumentos(jogo), &entrada, self.teclas.ends_with('q'));
        execucao.saida = sem_escapes(&execucao.saida);
        execucao
    }

    /// Como [`exigir`], mas a queixa começa pela cena.
    pub fn exigir(&self, condicao: bool, sintoma: impl Display) -> Conferencia {
        exigir(condicao, format_args!("{self}\n{sintoma}"))
    }

    /// As teclas que ganham um quadro.
    fn jogadas(&self) -> Vec<char> {
        self.teclas
            .chars()
            .take_while(|&tecla| tecla != 'q')
            .filter(|tecla| !tecla.is_control())
            .collect()
    }

    /// Exige o código de saída 0.
    pub fn saiu_bem(&self, execucao: &Execucao) -> Conferencia {
        let laco = "todo laço tem de acabar: o da entrada, o do gerador e o de uma busca, que não \
                    deve voltar às casas que já viu";
        self.exigir(
            execucao.codigo == Some(0),
            format_args!("Esperava o código de saída 0. {execucao}"),
        )
        .lembrete_se(execucao.codigo.is_none(), laco)
    }

    /// O primeiro quadro, e o de depois de cada tecla.
    pub fn quadros(&self, jogo: &Executavel) -> Result<Vec<Quadro>, Queixa> {
        let execucao = self.rodar(jogo);
        self.saiu_bem(&execucao).lembrete("o jogo só para com o q, ou no fim da entrada")?;
        let mut quadros = quadros(&execucao.saida);
        let esperados = 1 + self.jogadas().len();
        // Uma despedida pode repetir o último quadro.
        self.exigir(
            (esperados..=esperados + 1).contains(&quadros.len()),
            format_args!(
                "Esperava um quadro no começo e um depois de cada tecla, o que dá {esperados}, e \
                 contei {}.\n{execucao}",
                quadros.len()
            ),
        )
        .lembrete_se(quadros.is_empty(), "as linhas do mapa vão entre duas barras, como |#@.#|")
        .lembrete_se(
            quadros.len() == 1,
            "entre um mapa e o seguinte tem de haver uma linha sem barra, ainda que vazia",
        )
        .lembrete("toda letra da linha ganha um quadro, até um espaço; a quebra de linha, não")?;
        quadros.truncate(esperados);
        Ok(quadros)
    }

    pub fn ultimo_quadro(&self, jogo: &Executavel) -> Result<Quadro, Queixa> {
        Ok(self.quadros(jogo)?.pop().unwrap_or_default())
    }

    /// Passa a `conferir` cada quadro do leitor e o nosso. A queixa só traz as teclas que vão até o
    /// primeiro quadro errado.
    pub fn quadro_a_quadro(
        &self,
        jogo: &Executavel,
        conferir: impl Fn(&Self, &Quadro, &Quadro) -> Conferencia,
    ) -> Conferencia {
        let mut corridas = em_paralelo(&[&jogo.nosso(), jogo], |um| self.quadros(um));
        let nossos = corridas.remove(0)?;
        let jogadas = self.jogadas();
        let ate = |feitas: usize| self.com_teclas(String::from_iter(&jogadas[..feitas]));
        let dele = corridas.remove(0).or_else(|queixa| {
            // Se ele quebrou, a última tecla que importa é a que veio depois do último quadro.
            let mostrados = quadros(&self.rodar(jogo).saida).len();
            if mostrados < jogadas.len() {
                ate(mostrados).quadros(jogo)?;
            }
            Err(queixa)
        })?;
        let mut pares = dele.iter().zip(&nossos).enumerate();
        pares.try_for_each(|(feitas, (dele, nosso))| conferir(&ate(feitas), dele, nosso))
    }

    /// Exige os mesmos quadros que os nossos, no que já é regra neste passo.
    pub fn como_o_nosso(&self, jogo: &Executavel, passo: usize) -> Conferencia {
        self.quadro_a_quadro(jogo, |cena, dele, nosso| cena.mesmo_quadro(dele, nosso, passo))
    }

    pub fn mesmo_quadro(&self, obtido: &Quadro, esperado: &Quadro, passo: usize) -> Conferencia {
        if obtido.mapa == esperado.mapa
            && obtido.resumo(passo, esperado) == esperado.resumo(passo, esperado)
        {
            return Ok(());
        }
        tem_os_rotulos(obtido, passo)?;
        let mut mapas = [obtido, esperado].map(Quadro::aparado);
        // Aparados, dois mapas diferentes sairiam do alinhamento, e tudo neles pareceria errado.
        let medidas = |um: &Quadro| Vec::from_iter(um.mapa.iter().map(Vec::len));
        if mapas[0] != mapas[1] && medidas(obtido) == medidas(esperado) {
            mapas = [obtido, esperado].map(Quadro::desenho);
        }
        let altura = mapas[0].lines().count().max(mapas[1].lines().count());
        let [obtido, esperado] = [(obtido, &mapas[0]), (esperado, &mapas[1])].map(|(um, mapa)| {
            // Os dois painéis começam na mesma linha, mesmo que um mapa seja mais alto.
            let folga = "\n".repeat(altura - mapa.lines().count());
            format!("{mapa}{folga}{}", um.resumo(passo, esperado))
        });
        desenhos_iguais(obtido, esperado, format_args!("{self}\nO último quadro"))
    }

    /// Exige uma mensagem de erro e o código de saída 1, e não um pânico.
    pub fn recusada(&self, jogo: &Executavel, motivo: &str) -> Conferencia {
        let execucao = self.rodar(jogo);
        self.exigir(
            execucao.codigo == Some(1) && !execucao.erros.trim().is_empty(),
            format_args!(
                "{motivo}: esperava uma mensagem com eprintln! e o código de saída 1. {execucao}"
            ),
        )
        .lembrete_se(
            execucao.codigo == Some(101),
            "unwrap e expect entram em pânico; leve o erro ao main com ?",
        )
        .lembrete_se(
            execucao.codigo == Some(0) && quadros(&execucao.saida).is_empty(),
            "o código 0 quer dizer que deu tudo certo; devolva um Err do main",
        )
        .lembrete_se(
            execucao.codigo == Some(1),
            "println! escreve na saída padrão; o motivo de um erro se escreve com eprintln!",
        )
    }
}
