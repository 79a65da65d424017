//! O tutor confere o que o leitor escreve. Aqui ficam também as ferramentas que os testes dos
//! capítulos compartilham.
//!
//! Cada arquivo do leitor é compilado por um executável de teste que chama [`conferir`]. Um
//! exercício do livro é um [`Desafio`]; uma construção é uma lista de desafios, um por passo. Os
//! mesmos casos rodam sobre as nossas soluções, por [`conferir_solucoes`]. Um veredito por arquivo,
//! para o capítulo inteiro, é o que [`conferir_capitulo`] dá.
//!
//! | Pasta | Conteúdo |
//! |---|---|
//! | `curso/` | os exercícios, com os seus arquivos, títulos e dicas |
//! | `exigencias/` | os tipos e as comparações com que se escreve um caso |
//! | `conferencia/` | roda os casos de um exercício e dá o veredito |
//! | `cenas/` | as demonstrações que `cargo desafios jogar` abre |
//! | `processos/` | roda outro programa, com prazo, e recolhe o que ele escreve |
//! | `compilacao/` | a conversa com o cargo e com o rustc |
//! | `ferramentas/` | o que só os nossos próprios testes usam |
//! | `bin/desafios/` | os comandos do `cargo desafios` |

mod cenas;
pub mod compilacao;
mod conferencia;
pub mod curso;
mod exigencias;
mod ferramentas;
pub mod pecas;
mod processos;
mod projeto;

pub use cenas::console::Console;
pub use cenas::pedido::PEDIDO_DE_CENA;
pub use cenas::tabuleiro::Tabuleiro;
pub use cenas::{Cena, cena};
pub use compilacao::conselhos;
pub use compilacao::erro::{ErroDeCompilacao, NaoCompila};
pub use conferencia::alvo_de_teste::{AVULSO, conferir, conferir_solucoes};
pub use conferencia::capitulo::conferir_capitulo;
pub use conferencia::caso::por_fazer;
pub use conferencia::panico::mensagem_de;
pub use conferencia::programa_do_leitor::{self, conferir_programa};
pub use conferencia::relatorio::Relatorio;
pub use conferencia::teste_do_leitor::{Atributo, FalhaDoTeste, TesteDoLeitor};
pub use conferencia::veredito::Veredito;
pub use exigencias::cenario::{Cenario, em_todos, no_cenario};
pub use exigencias::cenario_de_mapa::CenarioDeMapa;
pub use exigencias::comparar::{desenhos_iguais, exigir, igual, mesmo_desenho, valores_iguais};
pub use exigencias::desafio::{Caso, Desafio};
pub use exigencias::passo_de_programa::{PassoDePrograma, Regra};
pub use exigencias::queixa::{Conferencia, Enganos, Queixa, em_paragrafo};
pub use ferramentas::guia;
pub use ferramentas::programa::Programa;
pub use ferramentas::propriedades::a_fundo;
pub use processos::execucao::Execucao;
pub use processos::executavel::Executavel;
pub use processos::filho::durante;
pub use processos::rodar_neste_terminal;
pub use projeto::{arquivo, arquivos_em, escrever, ler, pasta, raiz};

#[doc(hidden)]
pub use {atributo::test, inventory};
