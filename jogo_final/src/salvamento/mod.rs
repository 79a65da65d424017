//! Guardar e abrir partidas, sem nunca perder a última que foi bem guardada.

mod armazem;
mod automatico;
mod campos;
mod cofre;
mod formato;
mod migracao;
mod nativo;
mod no_navegador;
mod primeira_leitura;
mod recordes;

use std::io;

pub(crate) use automatico::{Noticia, SalvamentoAutomatico};
pub use cofre::Cofre;
pub use formato::{abrir_partida, serializar_partida};
pub use recordes::{Recorde, Recordes};

const NA_PAGINA: bool = cfg!(target_family = "wasm");
const MIB: usize = 1024 * 1024;
const BYTES_MAXIMOS: usize = 64 * MIB;

/// Por que não foi possível abrir ou guardar uma partida.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "a mensagem de cada variante a explica")]
pub enum ErroDeSalvamento {
    #[error("não há partida salva")]
    Inexistente,
    #[error("outro jogo aberto está usando {}", if NA_PAGINA { "as partidas deste navegador" } else { "a pasta de dados" })]
    EmUso,
    #[error("o arquivo está cortado: acaba antes do fim")]
    Cortado,
    #[error("o arquivo é da versão {0} do formato, mais nova que este jogo; atualize o jogo")]
    MaisNovo(u64),
    #[error("o arquivo foi alterado ou está corrompido: {0}")]
    Invalido(String),
    #[error(
        "a partida usa {0}, que o código de agora não tem, ou que mudou; o arquivo está inteiro, e \
         volta a abrir se o código voltar ao que era"
    )]
    DeOutroCodigo(String),
    #[error("o arquivo não abriria, porque {0}")]
    NaoAbriria(String),
    #[error("a partida passa do limite de {} MiB", BYTES_MAXIMOS / MIB)]
    GrandeDemais,
    #[error("{}", explicar(.0))]
    Disco(#[from] io::Error),
}

fn explicar(erro: &io::Error) -> String {
    match erro.kind() {
        io::ErrorKind::StorageFull => "o disco está cheio".into(),
        io::ErrorKind::QuotaExceeded => "o espaço para guardar partidas acabou".into(),
        io::ErrorKind::PermissionDenied if NA_PAGINA => "o navegador não deixa guardá-la".into(),
        io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => {
            "sem permissão na pasta de dados".into()
        }
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            "há um arquivo no lugar da pasta de dados".into()
        }
        io::ErrorKind::InvalidFilename => "o sistema não aceita o nome da pasta de dados".into(),
        io::ErrorKind::IsADirectory => "há uma pasta no lugar do arquivo".into(),
        _ => format!("erro de disco ({erro})"),
    }
}
