//! A linha de comando: o jogo, e o comando que o põe a jogar sozinho.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use cap12_mapa::cli::{self, Opcoes, OpcoesDeMapa, Saida};
use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::pagina::{Entrega, navegador};
use cap12_mapa::{ErroDeValor, escolher_pelo_nome};
use cap19_campo_visao::Lanterna;
use clap::{Args, Parser, Subcommand};

use crate::regras::{Catalogo, Dificuldade, MAXIMO_DE_CRIATURAS, Partida, Preparo};
use crate::robo::{Conduta, EstiloDeLuta, Robo, causas, resumir};
use crate::salvamento::Cofre;
use crate::telas::Jogo;
use crate::telas::nome::Nome;

#[derive(Parser)]
struct Argumentos {
    #[command(subcommand)]
    comando: Option<Comando>,
    #[command(flatten)]
    jogo: OpcoesDoJogo,
    /// Onde salvar (padrão: a pasta de dados do sistema; com --teclas, não salva)
    #[arg(long, value_name = "PASTA")]
    dados: Option<PathBuf>,
    /// Com quem se começa, num jogo que tem mais de um herói
    #[arg(long, value_name = "NOME", global = true)]
    heroi: Option<String>,
    #[command(flatten)]
    mapas: OpcoesDeMapa,
    #[command(flatten)]
    opcoes: Opcoes,
    /// Mostra a versão
    #[arg(short = 'V', long = "version")]
    versao: bool,
}

/// As opções que dizem como o jogo começa, no terminal ou numa página.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
struct OpcoesDoJogo {
    /// Começa uma partida sem passar pelos menus; a que estava salva é posta de lado
    #[arg(long)]
    novo: bool,
    /// Continua a partida salva
    #[arg(long, conflicts_with = "novo")]
    continuar: bool,
    /// Começa a partida do dia, que é a mesma para todos
    #[arg(long, conflicts_with_all = ["novo", "continuar", "dificuldade", "treino", "semente", "mapa"])]
    do_dia: bool,
    /// Os segundos desde 1970. Os testes os dizem, para não depender do relógio.
    #[arg(long, hide = true)]
    agora: Option<u64>,
    /// O nome do herói; o que passar de 20 colunas é cortado
    #[arg(long, value_name = "NOME")]
    nome: Option<String>,
    /// recruta, normal (padrão) ou veterano
    #[arg(long, value_name = "D", global = true)]
    dificuldade: Option<Dificuldade>,
    /// Desfazer e refazer à vontade, sem contar para os recordes
    #[arg(long)]
    treino: bool,
}

impl OpcoesDoJogo {
    /// O que as opções dizem da partida.
    fn preparo(&self, opcoes: &Opcoes, mapas: &OpcoesDeMapa) -> Result<Preparo, ErroDeLeitura> {
        let mut preparo = Preparo::new(opcoes.semente());
        preparo.nome = Nome::de(self.nome.as_deref().unwrap_or_default()).texto_ou(&preparo.nome);
        preparo.dificuldade = self.dificuldade.unwrap_or_default();
        preparo.treino = self.treino;
        preparo.planta = mapas.planta()?;
        preparo.em_mapa_proprio = preparo.planta.is_some();
        let criaturas = preparo.planta.as_ref().map_or(0, |planta| planta.criaturas.len());
        if criaturas > MAXIMO_DE_CRIATURAS {
            return Err(ErroDeLeitura::new(format!(
                "o mapa tem {criaturas} criaturas, uma por letra maiúscula, e o limite é \
                 {MAXIMO_DE_CRIATURAS}; tire algumas ou, se a letra é terreno, use --legenda"
            )));
        }
        Ok(preparo)
    }

    /// O jogo, no menu ou já na partida pedida. Se não `salva`, o cofre só serve para `--continuar`.
    fn abrir(
        &self,
        catalogo: &'static Catalogo,
        preparo: Preparo,
        mut cofre: Cofre,
        salva: bool,
    ) -> Result<Jogo, Box<dyn std::error::Error>> {
        let mut partida_salva = None;
        if self.continuar {
            match cofre.carregar(catalogo) {
                Ok(partida) => partida_salva = Some(partida),
                Err(erro) => return Err(format!("{}: {erro}", cofre.arquivo().display()).into()),
            }
        }
        let cofre = if salva { Some(cofre) } else { None };
        let mut jogo = Jogo::new(catalogo, preparo, cofre);
        let fixo = self.agora;
        let hoje = move || numero_do_dia(fixo.unwrap_or_else(agora));
        jogo.consultar_o_dia_em(hoje);
        if let Some(partida) = partida_salva {
            jogo.retomar(partida);
        } else if self.do_dia {
            jogo.comecar_a_do_dia(hoje());
        } else if self.novo {
            jogo.comecar();
        }
        Ok(jogo)
    }
}

/// Os segundos desde 1970.
fn agora() -> u64 {
    match navegador() {
        Some(navegador) => navegador.agora(),
        None => UNIX_EPOCH.elapsed().unwrap_or_default().as_secs(),
    }
}

/// O dia 1 é 1º de janeiro de 2026, e cada um vira à meia-noite de Brasília.
fn numero_do_dia(segundos_desde_1970: u64) -> u32 {
    const COMECO_DO_DIA_1: u64 = 1_767_236_400;
    const SEGUNDOS_POR_DIA: u64 = 86_400;
    let dias_passados = segundos_desde_1970.saturating_sub(COMECO_DO_DIA_1) / SEGUNDOS_POR_DIA;
    (dias_passados + 1).min(999_999) as u32
}

#[derive(Subcommand)]
enum Comando {
    /// Põe um robô a jogar, e imprime uma linha de JSON por partida
    Simular {
        /// Quantas partidas, com sementes seguidas (padrão: 100)
        #[arg(long, value_name = "N", default_value = "100")]
        partidas: u64,
        /// tatico (padrão), bruto ou teimoso (o que não se esquiva)
        #[arg(long, value_name = "NOME", default_value = "tatico")]
        robo: Robo,
        /// Fixa a luz do robô: nada, vela, tocha ou lampada
        #[arg(long, value_name = "LUZ", value_parser = luz)]
        luz: Option<Lanterna>,
        /// Fixa a arma e as relíquias que ele prefere: assassino, lanceiro ou barbaro
        #[arg(long, value_name = "NOME")]
        estilo: Option<EstiloDeLuta>,
    },
}

fn luz(digitada: &str) -> Result<Lanterna, ErroDeValor> {
    const NOMES: [&str; 4] = ["nada", "vela", "tocha", "lâmpada"];
    let nome = escolher_pelo_nome(digitada, &NOMES)?;
    let indice = NOMES.iter().position(|&outro| outro == nome).unwrap_or_default();
    Ok(Lanterna::TODAS[indice])
}

/// O lugar, na lista da receita, do herói cujo nome foi digitado.
fn indice_do_heroi(catalogo: &Catalogo, digitado: &str) -> Result<usize, String> {
    let nomes = Vec::from_iter(catalogo.herois.iter().map(|heroi| heroi.nome));
    let nome = escolher_pelo_nome(digitado, &nomes).map_err(|erro| format!("--heroi: {erro}"))?;
    Ok(nomes.iter().position(|&outro| outro == nome).unwrap_or_default())
}

pub fn executar(catalogo: &'static Catalogo) -> ExitCode {
    let descricao = format!("{}: {}", catalogo.titulo, catalogo.objetivo());
    cli::principal_com_descricao(descricao, |argumentos: Argumentos| {
        if argumentos.versao {
            let jogo = format!("{} {}", catalogo.titulo, catalogo.versao);
            return cli::imprimir(format!("{}\n", jogo.trim_end()));
        }
        let mapas = argumentos.mapas.clone().com_marcas(catalogo.marcas());
        let mut preparo = argumentos.jogo.preparo(&argumentos.opcoes, &mapas)?;
        if let Some(digitado) = &argumentos.heroi {
            preparo.heroi = indice_do_heroi(catalogo, digitado)?;
        }
        if cfg!(target_family = "wasm") {
            return entregar_a_pagina(catalogo, preparo, argumentos);
        }
        match argumentos.comando {
            Some(Comando::Simular { partidas, robo, luz, estilo }) => {
                let conduta = Conduta { luz: luz.or(robo.conduta().luz), estilo, ..robo.conduta() };
                simular(catalogo, preparo, partidas, robo, conduta)
            }
            None => jogar(catalogo, preparo, argumentos),
        }
    })
}

fn jogar(
    catalogo: &'static Catalogo,
    preparo: Preparo,
    Argumentos { jogo, dados, opcoes, .. }: Argumentos,
) -> Saida {
    let salva = dados.is_some() || !opcoes.tem_roteiro();
    let pasta = dados
        .or_else(|| Cofre::pasta_de(catalogo.pasta))
        .ok_or("este sistema não tem pasta de dados; indique uma com --dados")?;
    let mut jogo = jogo.abrir(catalogo, preparo, Cofre::new(pasta), salva)?;
    jogo.animar(opcoes.em_tela_cheia());
    let saida = opcoes.executar(&mut jogo);
    match jogo.salvar() {
        Ok(true) if opcoes.em_tela_cheia() => {
            cli::avisar("Partida salva. Para voltar a ela, escolha Continuar.")
        }
        Ok(_) => {}
        Err(erro) => cli::avisar(format!("aviso: a partida não foi salva: {erro}")),
    }
    saida
}

fn entregar_a_pagina(
    catalogo: &'static Catalogo,
    preparo: Preparo,
    Argumentos { comando, jogo, dados, opcoes, .. }: Argumentos,
) -> Saida {
    let navegador = navegador().ok_or("este programa não está numa página")?;
    if comando.is_some() || dados.is_some() {
        return Err("simular e --dados não valem numa página, só no programa de terminal".into());
    }
    if jogo.continuar && !navegador.salva() {
        return Err("este jogo não salva, e por isso não há partida para continuar".into());
    }
    let cofre = Cofre::no_navegador(navegador, catalogo.pasta);
    let mut jogo = jogo.abrir(catalogo, preparo, cofre, navegador.salva())?;
    jogo.animar(navegador.aceita_animacoes() && !opcoes.tem_roteiro());
    let entrega = Entrega::new(catalogo.titulo, jogo);
    opcoes.entregar(Entrega { pasta: Some(catalogo.pasta.into()), ..entrega })
}

fn simular(
    catalogo: &'static Catalogo,
    mut preparo: Preparo,
    partidas: u64,
    robo: Robo,
    conduta: Conduta,
) -> Saida {
    let mut relatos = Vec::new();
    for feitas in 1..=partidas {
        let relato = conduta.jogar(&mut Partida::new(catalogo, preparo.clone()));
        cli::imprimir(serde_json::to_string(&relato)? + "\n")?;
        relatos.push(relato);
        preparo.semente = preparo.semente.wrapping_add(1);
        if feitas % 50 == 0 && feitas < partidas {
            cli::avisar(format!("{feitas} de {partidas} partidas"));
        }
    }
    for linha in causas(&relatos) {
        cli::avisar(linha);
    }
    cli::avisar(format!("robô {robo}, dificuldade {}: {}", preparo.dificuldade, resumir(&relatos)));
    Ok(ExitCode::SUCCESS)
}
