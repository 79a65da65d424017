//! O curso: os arquivos do leitor em cada capítulo, e o caminho que passa por eles.
//!
//! Um arquivo novo para o leitor é uma pasta de casos e uma linha aqui. O resto, quem escreve é o
//! `cargo desafios gerar`.

pub mod catalogo;
pub mod exercicio;
pub mod marcas;
pub mod minhas;

/// Um arquivo do leitor.
pub struct Etapa {
    /// O número de um exercício, como `34.1`, ou o nome de uma construção, como `sombras`.
    pub numero: &'static str,
    /// O que um exercício treina, para a tabela da lição. Numa construção, é `None`.
    pub treina: Option<&'static str>,
    /// O módulo de `src/solucoes` que tem a solução. Com `None`, a solução fica ao lado dos casos.
    pub modulo: Option<&'static str>,
    /// As construções do mesmo capítulo de que o arquivo parte. Cada uma é um módulo, em `super::`.
    pub usa: &'static [&'static str],
}

const fn construa(nome: &'static str) -> Etapa {
    Etapa { numero: nome, treina: None, modulo: None, usa: &[] }
}

const fn resolva(numero: &'static str, treina: &'static str) -> Etapa {
    Etapa { treina: Some(treina), ..construa(numero) }
}

impl Etapa {
    /// A solução faz parte da biblioteca do capítulo, para que os jogos possam usá-la.
    const fn publica(self, modulo: &'static str) -> Self {
        Self { modulo: Some(modulo), ..self }
    }

    const fn usando(self, usa: &'static [&'static str]) -> Self {
        Self { usa, ..self }
    }
}

/// Cada lição, com o que se constrói nela. O jogo do leitor cresce um pouco em quase todas. O que não
/// está aqui é uma missão paralela.
pub const CAMINHO: &[(&str, &[&str])] = &[
    ("dart", &["ficha", "mochila", "ordens"]),
    ("do_zero", &["jogo 1", "jogo 2", "jogo 3"]),
    ("pagina", &["jogo 14"]),
    ("cap12", &["salas", "jogo 4"]),
    ("cap19", &["sombras", "jogo 5", "jogo 6"]),
    ("caminhos", &["caminhos"]),
    ("cap34", &["estrategia"]),
    ("cap36", &["maquina", "jogo 7"]),
    ("testes", &["testes", "jogo 8", "jogo 9", "jogo 10"]),
    ("historico", &["historico", "jogo 11", "jogo 12"]),
    ("tilemaps", &["camera", "jogo 13"]),
];

/// O passo do jogo que pode ser feito a qualquer hora, depois do terceiro.
pub const PASSO_DA_PAGINA: usize = 14;

/// Os números dos passos do jogo, na ordem do caminho.
pub fn passos_do_jogo() -> Vec<usize> {
    let mut passos = Vec::new();
    for (_, paradas) in CAMINHO {
        for parada in *paradas {
            if let Some(numero) = parada.strip_prefix("jogo ") {
                passos.push(numero.parse().expect("um passo do jogo tem um número"));
            }
        }
    }
    passos
}

/// Cada capítulo, com as suas etapas.
pub const CURSO: &[(&str, &[Etapa])] = &[
    (
        "cap12_mapa",
        &[
            construa("ficha"),
            construa("mochila"),
            construa("ordens").usando(&["ficha", "mochila"]),
            construa("salas"),
            construa("caminhos"),
            resolva("12.1", "`enum` e `match`").publica("oito_direcoes"),
            resolva("12.2", "estender o analisador sem mexer nele").publica("equipar"),
            resolva("12.3", "a ordem das regras").publica("abreviacoes"),
            resolva("12.4", "distância de edição").publica("sugestao"),
            resolva("12.5", "fatias de texto").publica("falar"),
            resolva("15.1", "a grade").publica("mapa_a_mao"),
            resolva("15.3", "embrulhar um tipo alheio").publica("teleporte"),
            resolva("16.5", "animar: avançar é uma coisa, desenhar é outra").publica("flutuantes"),
            resolva("17.3", "ler um texto sem entrar em pânico").publica("rolador"),
            resolva("18.3", "um gerador com uma sala garantida").publica("salao"),
            resolva("18.5", "busca em largura, e uma função como argumento").publica("ilhas"),
            resolva("20.5", "sortear com restrições").publica("povoamento"),
        ],
    ),
    (
        "cap19_campo_visao",
        &[
            construa("sombras"),
            construa("linha"),
            resolva("19.1", "usar o `CampoVisao`").publica("luz"),
            resolva("19.2", "comparar dois campos").publica("vidro"),
            resolva("19.3", "`match` com faixas").publica("densidade"),
            resolva("19.4", "lembrar o turno anterior").publica("piscadas"),
            resolva("19.5", "caminhos com custo").publica("flanqueador"),
            resolva("19.6", "somar luzes").publica("andares"),
        ],
    ),
    (
        "cap34_strategy_command",
        &[
            construa("estrategia"),
            construa("historico"),
            resolva("14.2", "um sorteio dentro de uma ação; bom para começar").publica("critico"),
            resolva("20.1", "uma entidade que não é tile nem inimigo").publica("armadilha"),
            resolva("34.1", "uma ação com vários alvos").publica("suicida"),
            resolva("34.2", "uma ação que pode falhar").publica("magia"),
            resolva("34.3", "sorteios que se desfazem").publica("rotas"),
            resolva("34.4", "uma ação feita de outra").publica("fuga"),
            resolva("34.5", "trocar de estratégia").publica("adaptativa"),
            resolva("34.6", "prioridades; usa a nossa solução do 34.2").publica("mago"),
            resolva("34.7", "traits de extensão").publica("rebobinar"),
            resolva("34.8", "fases").publica("composta"),
            resolva("35.3", "Observer: reconstituir a luta pelos eventos").publica("registro"),
            resolva("35.6", "um barramento de eventos, feito de closures").publica("filtro"),
        ],
    ),
    (
        "cap36_maquina_estados",
        &[
            construa("maquina"),
            resolva("36.1", "um estado novo").publica("confuso"),
            resolva("36.2", "reagir ao dano").publica("troll"),
            resolva("36.3", "um limiar que se move").publica("escalada"),
            resolva("36.4", "um estado de dois tempos").publica("salto"),
            resolva("36.5", "escudo, lacaios e sorteio").publica("imprevisivel"),
            resolva("36.7", "prioridade entre saídas").publica("panico"),
            resolva("36.8", "encadear estados; usa a nossa solução do 36.7").publica("vigia"),
            resolva("36.9", "uma morte que se desfaz").publica("furia"),
            resolva("36.10", "uma máquina inteira").publica("lobo"),
            resolva("26.2", "fases que não voltam, e lacaios presos ao chefe").publica("legioes"),
        ],
    ),
    (
        "tilemaps_camera",
        &[
            construa("camera"),
            resolva("T.1", "arredondar para o lado certo").publica("faixa"),
            resolva("T.2", "direção a partir de posições").publica("adiantada"),
            resolva("T.3", "mudar de escala").publica("minimapa"),
            resolva("T.4", "animação por tempo").publica("salas"),
        ],
    ),
    ("jogo_final", &[construa("testes"), construa("jogo")]),
];
