//! Um `gzip` da entrada para a saída, mais lento e uns 4% melhor.

use std::io;
use std::num::NonZero;

use zopfli::{Format, Options};

fn main() -> io::Result<()> {
    let opcoes = Options { iteration_count: NonZero::<u64>::MIN, ..Options::default() };
    zopfli::compress(opcoes, Format::Gzip, io::stdin().lock(), io::stdout().lock())
}
