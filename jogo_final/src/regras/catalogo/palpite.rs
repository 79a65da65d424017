//! O que uma receita ensina ao robô.

use cap12_mapa::Pos;

/// Uma sugestão para o robô. Ele segue a primeira da lista que consegue cumprir; se não há nenhuma,
/// joga como sempre. Ele tenta `Usar` e `Escolher` antes de lutar, e os outros palpites, depois.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Palpite {
    /// Usar o item ou a habilidade que tem este nome, mirando no inimigo mais próximo, se é preciso.
    Usar(&'static str),
    /// Ir a esta casa, se ele já conhece o caminho.
    IrPara(Pos),
    /// Pisar, ou esbarrar, na casa mais próxima que ele já viu com este terreno.
    IrAoTerreno(&'static str),
    /// Esbarrar na criatura à vista que tem esta letra.
    IrACriatura(char),
    /// Deixar de explorar, e descer assim que souber onde fica a escada.
    Descer,
    /// Responder à pergunta em aberto com a opção que tem este nome.
    Escolher(&'static str),
}
