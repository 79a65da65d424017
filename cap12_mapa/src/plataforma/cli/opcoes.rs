//! As opções compartilhadas.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::saida::{Saida, ha_terminal, imprimir};
use crate::leitura::{ErroDeLeitura, Legenda, ler_planta};
use crate::pagina::{Entrega, navegador};
use crate::terminal::{self, Aplicativo, Resposta, Roteiro};
use crate::texto::em_ascii;
use crate::{Planta, Tamanho, TelaAscii};

/// Como executar um programa: com que semente, e em que tipo de terminal.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct Opcoes {
    /// A mesma semente e as mesmas teclas dão a mesma partida
    #[arg(long, value_name = "N", global = true)]
    semente: Option<u64>,

    /// Joga estas teclas sem terminal e imprime a última tela; valem {esc}, {enter}, {tab},
    /// {apagar}, {cima}, {baixo}, {esquerda} e {direita}
    #[arg(long, value_name = "TEXTO", allow_hyphen_values = true, conflicts_with = "linhas")]
    teclas: Option<Roteiro>,

    /// Tamanho da tela com --teclas e --linhas (padrão: 80x24)
    #[arg(long, value_name = "LxA", default_value = "80x24")]
    tamanho: Tamanho,

    /// Digite um comando, aperte Enter e receba uma tela, como no livro
    #[arg(long)]
    linhas: bool,

    /// Só caracteres de 7 bits: glifos simples e texto sem acentos
    #[arg(long, global = true)]
    ascii: bool,
}

impl Opcoes {
    /// A semente pedida ou, na falta dela, uma nova, curta o bastante para anotar. Um roteiro de
    /// teclas sem `--semente` usa 1, para dar sempre a mesma tela.
    pub fn semente(&self) -> u64 {
        match self.semente {
            Some(semente) => semente,
            None if self.tem_roteiro() => 1,
            None => crate::semente_nova(),
        }
    }

    /// Se há `--teclas`.
    pub fn tem_roteiro(&self) -> bool {
        self.teclas.is_some()
    }

    /// Se o programa vai rodar em tela cheia, com alguém olhando.
    pub fn em_tela_cheia(&self) -> bool {
        ha_terminal() && !self.tem_roteiro() && !self.linhas
    }

    /// O texto como deve ser impresso: com `--ascii`, em 7 bits.
    pub fn adaptar(&self, texto: &str) -> String {
        if self.ascii { em_ascii(texto) } else { texto.to_owned() }
    }

    /// Dá ao programa o tamanho pedido e as teclas de `--teclas`, e devolve a tela em que ele fica.
    fn reproduzir(&self, app: &mut dyn Aplicativo) -> TelaAscii {
        app.redimensionar(self.tamanho);
        for &tecla in self.teclas.iter().flat_map(|Roteiro(teclas)| teclas) {
            if terminal::digitar(app, tecla) == Resposta::Sair {
                break;
            }
        }
        terminal::quadro(app, self.tamanho, self.ascii)
    }

    /// Entrega o programa à página, depois de apertar as teclas de `--teclas`.
    #[doc(hidden)]
    pub fn entregar(&self, mut entrega: Entrega) -> Saida {
        if self.linhas {
            return Err("--linhas não vale numa página, só no programa de terminal".into());
        }
        self.reproduzir(entrega.aplicativo.as_mut());
        let navegador = navegador().ok_or("este programa não está numa página")?;
        navegador.mostrar(Entrega { tamanho: self.tamanho, ascii: self.ascii, ..entrega });
        Ok(ExitCode::SUCCESS)
    }

    /// Executa o programa até o fim, no modo que as opções e o terminal pedem.
    pub fn executar(&self, app: &mut dyn Aplicativo) -> Saida {
        if navegador().is_some() {
            return Err("numa página, o main deve chamar cli::executar ou pagina::abrir".into());
        }
        #[cfg(not(target_family = "wasm"))]
        if !self.tem_roteiro() {
            use crate::plataforma::nativa::{linhas, tela_cheia};

            if self.em_tela_cheia() {
                tela_cheia::executar(app, self.ascii)?;
            } else {
                linhas::executar(app, self.tamanho, self.ascii)?;
            }
            return Ok(ExitCode::SUCCESS);
        }
        imprimir(self.reproduzir(app))
    }
}

/// As opções dos programas que leem mapas de masmorra.
#[derive(Args, Clone, Debug)]
#[command(about = None, long_about = None)]
pub struct OpcoesDeMapa {
    /// Usa este mapa, de texto ou Moving AI
    #[arg(long, value_name = "ARQUIVO")]
    mapa: Option<PathBuf>,

    /// Traduz os glifos do mapa, como em 'x=#,g=.'
    #[arg(long, value_name = "PARES", global = true, allow_hyphen_values = true)]
    legenda: Option<Legenda>,
}

impl OpcoesDeMapa {
    /// O mapa de `--mapa`, se a opção foi dada.
    pub fn planta(&self) -> Result<Option<Planta>, ErroDeLeitura> {
        self.mapa.as_deref().map(|caminho| self.ler(caminho)).transpose()
    }

    /// As mesmas opções, para um jogo que dá sentido a mais estes glifos.
    #[doc(hidden)]
    pub fn com_marcas(&self, marcas: Vec<char>) -> Self {
        let legenda = self.legenda.clone().unwrap_or_default().com_marcas(marcas);
        Self { mapa: self.mapa.clone(), legenda: Some(legenda) }
    }

    /// Lê um mapa com a legenda pedida.
    pub fn ler(&self, caminho: &Path) -> Result<Planta, ErroDeLeitura> {
        ler_planta(caminho, &self.legenda.clone().unwrap_or_default())
    }
}
