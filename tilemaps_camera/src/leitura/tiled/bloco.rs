//! Os tiles de um mapa do Tiled, em cada uma das codificações.

use std::cmp::Ordering;
use std::io::{self, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use cap12_mapa::leitura::ErroDeLeitura;
use cap12_mapa::{Pos, Retangulo};
use flate2::read::{MultiGzDecoder, ZlibDecoder};

use super::elemento::{Elemento, MUDE_O_FORMATO, NAS_PROPRIEDADES};
use crate::IdTile;
use crate::leitura::camada::BITS_DO_ID;
use crate::leitura::citacao::citar;

const BYTES_POR_TILE: usize = 4;

#[derive(Clone, Copy)]
enum Formato {
    Csv,
    Base64,
    Zlib,
    Gzip,
}

/// Um retângulo de tiles ainda por decodificar.
pub(super) struct Bloco<'a> {
    pub area: Retangulo,
    no: &'a Elemento<'a>,
    formato: Formato,
}

impl<'a> Bloco<'a> {
    /// A `camada` diz o formato; `no` é quem tem os tiles: ela mesma ou um dos seus pedaços.
    pub(super) fn new(
        camada: &Elemento,
        no: &'a Elemento<'a>,
        area: Retangulo,
    ) -> Result<Self, ErroDeLeitura> {
        let formato = match (camada.texto("encoding"), camada.texto("compression")) {
            (None | Some("csv"), None) => Formato::Csv,
            (Some("base64"), None) => Formato::Base64,
            (Some("base64"), Some("zlib")) => Formato::Zlib,
            (Some("base64"), Some("gzip")) => Formato::Gzip,
            (_, Some(outro)) | (Some(outro), None) => {
                let queixa = format!(
                    "o formato {} não é aceito; {NAS_PROPRIEDADES}, {MUDE_O_FORMATO} para CSV \
                     ou Base64 com zlib",
                    citar(outro)
                );
                return Err(camada.erro(queixa));
            }
        };
        Ok(Self { area, no, formato })
    }

    /// Conta os tiles sem guardá-los, e para no primeiro que sobra.
    pub(super) fn conferir(&self) -> Result<(), ErroDeLeitura> {
        let esperados = self.area.casas();
        let achados = match self.formato {
            Formato::Csv => contar_em_csv(&self.no.dados),
            _ => self.contar_em_bytes()?,
        };
        let quantos = match achados.cmp(&esperados) {
            Ordering::Equal => return Ok(()),
            Ordering::Greater => "mais que isso".into(),
            Ordering::Less => format!("só {achados}"),
        };
        let tamanho = self.area.tamanho();
        let causa = format!("uma área de {tamanho} pede {esperados} tiles, e há {quantos}");
        Err(self.no.estragado(causa))
    }

    /// Um byte de sobra já conta como um tile a mais.
    fn contar_em_bytes(&self) -> Result<usize, ErroDeLeitura> {
        let bytes = io::copy(&mut self.bytes()?, &mut io::sink()).map_err(|_| self.corrompido())?;
        let sobra = bytes as usize > self.area.casas() * BYTES_POR_TILE;
        Ok(bytes as usize / BYTES_POR_TILE + usize::from(sobra))
    }

    /// Entrega cada tile, com a sua posição no mapa.
    pub(super) fn ler(&self, mut guardar: impl FnMut(Pos, IdTile)) -> Result<(), ErroDeLeitura> {
        let mut entregar = |pos: Pos, gid: u32| guardar(pos, gid.cast_signed() & BITS_DO_ID);
        let casas = self.area.posicoes();
        match self.formato {
            Formato::Csv => {
                for (pos, celula) in casas.zip(self.no.dados.split(',').map(str::trim)) {
                    if celula.contains(char::REPLACEMENT_CHARACTER) {
                        return Err(self.no.apontar(ErroDeLeitura::ilegivel()));
                    }
                    let invalida = |_| self.no.estragado(format!("{} não é um gid", citar(celula)));
                    entregar(pos, celula.parse().map_err(invalida)?);
                }
            }
            _ => {
                let mut bytes = Vec::new();
                self.bytes()?.read_to_end(&mut bytes).map_err(|_| self.corrompido())?;
                for (pos, &gid) in casas.zip(bytes.as_chunks().0) {
                    entregar(pos, u32::from_le_bytes(gid));
                }
            }
        }
        Ok(())
    }

    /// Os bytes descomprimidos, cortados um além do esperado: é o que desarma uma bomba de
    /// compressão.
    fn bytes(&self) -> Result<impl Read, ErroDeLeitura> {
        let texto: String = self.no.dados.split_ascii_whitespace().collect();
        let bytes = io::Cursor::new(STANDARD.decode(texto).map_err(|_| self.corrompido())?);
        let fluxo: Box<dyn Read> = match self.formato {
            Formato::Zlib => Box::new(ZlibDecoder::new(bytes)),
            Formato::Gzip => Box::new(MultiGzDecoder::new(bytes)),
            _ => Box::new(bytes),
        };
        Ok(fluxo.take((self.area.casas() * BYTES_POR_TILE) as u64 + 1))
    }

    fn corrompido(&self) -> ErroDeLeitura {
        self.no.estragado("os dados da camada estão cortados ou corrompidos")
    }
}

/// Um laço cru, porque sem otimização os iteradores levam segundos num arquivo de 40 MiB.
fn contar_em_csv(texto: &str) -> usize {
    let mut resto = texto.trim().as_bytes();
    let mut celulas = 0;
    while let [byte, seguintes @ ..] = resto {
        if *byte == b',' || matches!(seguintes, []) {
            celulas += 1;
        }
        resto = seguintes;
    }
    celulas
}
