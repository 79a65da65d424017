//! Uma frase em português para cada erro comum do compilador, e a seção do guia que o explica.

use std::fmt::{self, Display};

use cap12_mapa::texto::quebrar;

use super::erro::ErroDeCompilacao;

/// O que dizer a quem esbarrou num erro.
pub struct Conselho {
    /// Os códigos do erro. O texto vazio é o código dos erros de sintaxe.
    codigos: &'static [&'static str],
    /// Um mesmo código pode ter várias causas. Se há trechos aqui, a mensagem deve ter um deles.
    trechos: &'static [&'static str],
    frase: &'static str,
    /// O título da seção de `docs/guia/erros.md`.
    pub secao: &'static str,
}

/// Vale o primeiro conselho que serve. Por isso, os mais específicos vêm antes.
pub const CONSELHOS: &[Conselho] = &[
    Conselho {
        codigos: &[""],
        trechos: &["valid UTF-8"],
        frase: "O arquivo foi salvo noutra codificação, como ANSI. Salve-o como UTF-8.",
        secao: "Um arquivo que não está em UTF-8",
    },
    Conselho {
        codigos: &["", "E0762"],
        trechos: &["character literal", "unknown prefix"],
        frase: "Um texto vai entre aspas duplas. As aspas simples são de uma letra só.",
        secao: "A sintaxe do Dart",
    },
    Conselho {
        codigos: &[""],
        trechos: &["`final`", "variable declaration", "missing type for `const`"],
        frase: "Em Rust, toda variável nasce com `let`, ou com `let mut` se ela vai mudar.",
        secao: "A sintaxe do Dart",
    },
    Conselho {
        codigos: &[""],
        trechos: &["expected", "delimiter", "Rust has no", "unknown start of token"],
        frase: "O compilador não conseguiu ler esta linha. Procure nela, e na anterior, um `;` ou \
                uma chave que falta, ou algo escrito como em Dart.",
        secao: "A sintaxe do Dart",
    },
    Conselho {
        codigos: &["E0412", "E0422", "E0423", "E0425", "E0432", "E0433"],
        trechos: &[],
        frase: "Este nome não existe aqui, ou não com este uso. Confira a grafia, e veja se falta \
                um `self.`, um `use` ou o `!` de uma macro.",
        secao: "Um nome que não existe",
    },
    Conselho {
        codigos: &["E0609", "E0610", "E0615", "E0616"],
        trechos: &[],
        frase: "Este valor não tem um campo público com esse nome. Se é um método, leva \
                parênteses: o `.length` do Dart é `.len()`.",
        secao: "Um campo que não existe",
    },
    Conselho {
        codigos: &["E0599"],
        trechos: &["for type `char`"],
        frase: "Entre aspas simples há um `char`, que não tem os métodos de um texto. Um texto vai \
                entre aspas duplas.",
        secao: "Um método que não existe",
    },
    Conselho {
        codigos: &["E0599"],
        trechos: &[],
        frase: "Este tipo não tem nada com esse nome. Veja na mensagem qual é o tipo, e confira se \
                o nome em Rust não é outro.",
        secao: "Um método que não existe",
    },
    Conselho {
        codigos: &["E0384", "E0594", "E0596"],
        trechos: &[],
        frase: "Só muda o que tem `mut`: `let mut` numa variável, `&mut` num empréstimo.",
        secao: "Faltou o mut",
    },
    Conselho {
        codigos: &["E0308"],
        trechos: &["incompatible types"],
        frase: "Todos os ramos têm de dar um valor do mesmo tipo.",
        secao: "Cada ramo do if dá um tipo",
    },
    Conselho {
        codigos: &["E0308", "E0317"],
        trechos: &["found `()`"],
        frase: "Este trecho não dá valor nenhum. Há um `;` depois da última expressão, ou falta um \
                `else`?",
        secao: "Um ponto e vírgula a mais",
    },
    Conselho {
        codigos: &["E0308", "E0369"],
        trechos: &["`String`, found `&str`", "`&str`, found `String`", "to concatenate"],
        frase: "Há dois tipos de texto. `.to_string()` e `format!` dão uma `String`, e um `&` na \
                frente dela dá um `&str`.",
        secao: "Os dois tipos de texto",
    },
    Conselho {
        codigos: &["E0308"],
        trechos: &["found `Option<", "found `Result<"],
        frase: "O valor ainda está dentro de um `Option` ou de um `Result`. Abra-o antes de usá-lo.",
        secao: "Um valor que pode faltar",
    },
    Conselho {
        codigos: &["E0277"],
        trechos: &["`?`"],
        frase: "O `?` devolve a falha a quem chamou, e ela tem de caber no tipo de retorno da função.",
        secao: "Um erro que não cabe no retorno",
    },
    Conselho {
        codigos: &["E0308", "E0277"],
        trechos: &[
            "`usize`, found `i32`",
            "`i32`, found `usize`",
            "`f64`, found `i32`",
            "`i32`, found `f64`",
            "`f64`, found integer",
            "indexed by `i32`",
            "`i32` by `f64`",
            "`f64` by `i32`",
            "`f64` by `{integer}`",
            "`usize` to `i32`",
            "`i32` to `usize`",
        ],
        frase: "Números de tipos diferentes não se misturam. Converta um deles com `as`.",
        secao: "Números de tipos diferentes",
    },
    Conselho {
        codigos: &["E0308"],
        trechos: &["expected `Box<dyn"],
        frase: "Aqui cabe qualquer tipo que tenha o trait, mas dentro de um `Box::new(…)`.",
        secao: "Faltou a caixa",
    },
    Conselho {
        codigos: &["E0308"],
        trechos: &["found `&", "expected `&"],
        frase: "Compare os dois tipos. Se só diferem por um `&`, ponha `&` para emprestar o valor, \
                ou `*` para copiá-lo.",
        secao: "Uma referência no lugar do valor",
    },
    Conselho {
        codigos: &["E0382"],
        trechos: &[],
        frase: "O valor já mudou de dono. Empreste-o com `&`, ou entregue um `.clone()`.",
        secao: "Um valor que já foi embora",
    },
    Conselho {
        codigos: &["E0502", "E0506"],
        trechos: &[],
        frase: "Enquanto alguém lê um valor, ninguém pode mudá-lo. Copie antes o que você vai ler.",
        secao: "Mudar o que ainda está sendo lido",
    },
    Conselho {
        codigos: &["E0499"],
        trechos: &[],
        frase: "Só pode haver um `&mut` de cada vez. Faça uma mudança em cada linha.",
        secao: "Duas mudanças na mesma chamada",
    },
    Conselho {
        codigos: &["E0507"],
        trechos: &[],
        frase: "Não se tira um valor de algo emprestado. Olhe-o com `&`, ou copie-o com `.clone()`.",
        secao: "Tirar o valor de um campo",
    },
    Conselho {
        codigos: &["E0004"],
        trechos: &[],
        frase: "O `match` tem de responder a todos os casos, e a mensagem diz qual falta.",
        secao: "Um match incompleto",
    },
    Conselho {
        codigos: &["E0106", "E0515", "E0597", "E0716"],
        trechos: &[],
        frase: "Um empréstimo não dura mais que o dono. Guarde ou devolva o próprio valor, como uma \
                `String` no lugar de um `&str`. Você não precisa de um `'a`.",
        secao: "Uma referência que dura demais",
    },
    Conselho {
        codigos: &["E0277"],
        trechos: &[": Clone`", "Serialize`", "Deserialize<", "implement `Debug`"],
        frase: "Falta um `#[derive(…)]` no tipo que a mensagem cita.",
        secao: "Faltou um derive",
    },
];

/// O conselho para este erro, se ele é dos comuns.
pub fn conselho_para(erro: &ErroDeCompilacao) -> Option<&'static Conselho> {
    CONSELHOS.iter().find(|conselho| {
        let tem_o_codigo = conselho.codigos.contains(&erro.codigo.as_str());
        let tem_um_trecho = conselho.trechos.iter().any(|trecho| erro.resumo.contains(trecho));
        tem_o_codigo && (tem_um_trecho || conselho.trechos.is_empty())
    })
}

impl Display for Conselho {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", quebrar(self.frase, 79).join("\n"))?;
        writeln!(f, "Leia \"{}\", em docs/guia/erros.md", self.secao)
    }
}
