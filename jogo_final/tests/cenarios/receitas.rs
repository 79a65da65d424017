//! As receitas da página "O seu jogo", e o que acontece quando uma sai errada.

#[path = "../../../docs/tutor/modelo/src/andar.rs"]
mod andar;
#[rustfmt::skip] // o guia mostra estes arquivos, em linhas que cabem num celular
#[path = "../../../docs/tutor/modelo/receitas/chefe.rs"]
mod chefe;
#[path = "../../../docs/tutor/modelo/receitas/cozinha.rs"]
mod cozinha;
#[path = "../../../docs/tutor/modelo/receitas/habilidade.rs"]
mod habilidade;
#[rustfmt::skip]
#[path = "../../../docs/tutor/modelo/src/item.rs"]
mod item;
#[rustfmt::skip]
#[path = "../../../docs/tutor/modelo/src/monstro.rs"]
mod monstro;
#[allow(dead_code, reason = "o `main` dele não é o nosso")]
#[path = "../../../docs/tutor/modelo/receitas/so_o_laco.rs"]
mod so_o_laco;
#[allow(unused_imports, reason = "basta que eles existam")]
#[rustfmt::skip]
#[path = "../../../docs/tutor/modelo/receitas/usos.rs"]
mod usos;

use cap12_mapa::terminal::{Aplicativo, Roteiro, digitar, quadro};
use cap12_mapa::{Planta, Pos, Sorte, Tamanho};
use cap34_strategy_command::{
    Acao, EstrategiaIa, Ficha, IAAgressiva, Id, Inimigo, Mundo, Situacao,
};
use jogo_final::*;

fn jogo_de_tres_andares() -> Receita {
    let mut receita = Receita::new("A Cozinha Maldita", "cozinha_maldita");
    receita.especies.extend([monstro::MORCEGO, chefe::COZINHEIRA]);
    receita.itens.push(item::ALHO);
    receita.bolsa_inicial = vec![item::ALHO.nome, "poção de vida"];
    receita.tecnicas.insert(0, habilidade::RASTEIRA);

    let nosso_primeiro = receita.andares[0];
    receita.andares = vec![andar::DESPENSA, nosso_primeiro, cozinha::COZINHA];
    receita.rei = chefe::COZINHEIRA.letra;
    receita
}

fn tela_apos(programa: &mut dyn Aplicativo, teclas: &str) -> String {
    let tamanho = Tamanho::new(80, 24);
    programa.redimensionar(tamanho);
    for tecla in teclas.parse::<Roteiro>().unwrap().0 {
        digitar(programa, tecla);
    }
    quadro(programa, tamanho, false).to_string()
}

fn cena(desenho: &str, teclas: &str) -> String {
    let mut preparo = Preparo::new(1);
    preparo.planta = Planta::de_texto(desenho).ok();
    let mut jogo = Jogo::new(jogo_de_tres_andares().montar().unwrap(), preparo, None);
    jogo.comecar();
    tela_apos(&mut jogo, teclas)
}

#[test]
fn cada_receita_faz_o_que_a_pagina_diz() {
    for (desenho, teclas, esperado) in [
        ("@V..", ".", "satisfeito"),
        ("@.V.", "v", "Morde uma vez, e se afasta"),
        ("@.V.", "i{enter}", "Que bafo!"),
        ("@...", "i{enter}", "Não há ninguém para sentir o cheiro."),
        ("@C..", "1", "Rasteira"),
        ("@..C", "...", "a sopa fervente"),
    ] {
        let tela = cena(desenho, teclas);
        assert!(tela.contains(esperado), "falta \"{esperado}\" em\n{tela}");
    }
    let antes = tela_apos(&mut so_o_laco::Passeio::new(1), "");
    assert!(antes.contains('@'));
    assert_ne!(antes, tela_apos(&mut so_o_laco::Passeio::new(1), "wd"));
}

#[test]
fn o_robo_vence_o_jogo_de_tres_andares() {
    let catalogo = jogo_de_tres_andares().montar().unwrap();
    let mut preparo = Preparo::new(1);
    preparo.dificuldade = Dificuldade::Recruta;
    let relato = Robo::Tatico.jogar(&mut Partida::new(catalogo, preparo));
    assert_eq!((relato.resultado, relato.andar), (Resultado::Vitoria, 3));
}

#[test]
fn um_catalogo_errado_diz_a_causa() {
    type Engano = fn(&mut Receita);
    let enganos: [(Engano, &str); 13] = [
        (|r| r.andares[0].criaturas = 5001, "passa do limite de 5000 criaturas"),
        (|r| r.especies.push(Especie { letra: 'Z', ..Especie::COMUM }), "têm a mesma letra, 'Z'"),
        (|r| r.especies.push(Especie { letra: 'ç', ..Especie::COMUM }), "use uma de A a Z"),
        (|r| r.especie('Z').unwrap().hp = i32::MAX, "`hp` vale 2147483647"),
        (|r| r.especies.retain(|uma| uma.letra != 'N'), "cita a letra 'N'"),
        (|r| r.andares[0].especies = &[('Q', 1)], "o andar 1 (\"Os Porões\") cita a letra 'Q'"),
        (|r| r.andares.push(PlanoDeAndar::COMUM), "o andar 6 ficaria vazio"),
        (|r| r.andares.truncate(3), "não há como vencer"),
        (
            |r| r.andares[0].decorar = |planta, _| *planta = Planta::de_texto("@.Q").unwrap(),
            "o desenho do andar 1",
        ),
        (|r| r.itens.retain(|item| item.nome != "pó do sono"), "o `espolio` de \"aranha\""),
        (|r| r.itens.push(r.itens[0]), "há dois itens chamados"),
        (|r| r.bolsa_inicial.push("pão"), "a bolsa inicial cita \"pão\""),
        (|r| r.pasta = "../fora".into(), "deve ser um nome simples"),
    ];
    for (enganar, causa) in enganos {
        let mut receita = Receita::original();
        enganar(&mut receita);
        let queixa = receita.montar().expect_err(causa).to_string();
        assert!(queixa.contains(causa), "{queixa}");
    }
}

#[test]
fn se_o_codigo_mudou_a_partida_nao_abre_diz_por_que_e_fica_inteira() {
    let catalogo = jogo_de_tres_andares().montar().unwrap();
    let mut preparo = Preparo::new(1);
    preparo.planta = Planta::de_texto("@.V.").ok();
    let salva = serializar_partida(&Partida::new(catalogo, preparo)).unwrap();
    let salva = String::from_utf8(salva).unwrap();
    assert!(abrir_partida(catalogo, salva.as_bytes()).is_ok());

    // Trocar um nome no arquivo dá no mesmo que trocá-lo no código.
    for (catalogo, de_antes, causa) in [
        (catalogo, salva.replace("acabou_de_morder", "mordeu"), "a mente \"meu.morde_e_foge\""),
        (catalogo, salva.replace("meu.morde_e_foge", "meu.antigo"), "a mente \"meu.antigo\""),
        (&CATALOGO, salva.clone(), "a espécie 'V'"),
    ] {
        let pasta = crate::dados_com(&de_antes);
        let erro = Cofre::new(pasta.clone().into()).carregar(catalogo).err().expect(causa);
        assert!(matches!(erro, ErroDeSalvamento::DeOutroCodigo(_)), "{erro}");
        assert!(erro.to_string().contains(causa), "{erro}");
        assert_eq!(crate::salvo_em(&pasta), de_antes);
    }
}

/// Uma mente que faz o que as nossas não fazem.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
enum Arteira {
    /// Em JSON, um NaN vira `null`, que não volta a ser número.
    Dividida(f64),
    Forte,
    Invocadora,
    /// Mata o vizinho sem avisar ninguém.
    Calada,
}

#[typetag::serde(name = "teste.arteira")]
impl EstrategiaIa for Arteira {
    fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        if let Self::Dividida(numero) = self {
            *numero = f64::NAN;
            return situacao.aguardar();
        }
        Box::new(*self)
    }
}

impl Acao for Arteira {
    fn executar(&mut self, mundo: &mut Mundo) {
        match self {
            Self::Forte => mundo[Id::HEROI].arma = 2_000_000,
            Self::Calada => {
                if let Some(vizinho) = mundo.quem_esta_em(Pos::new(3, 0)) {
                    mundo[vizinho].hp -= 999;
                }
            }
            _ => {
                let ficha = Ficha::new("iéti", 'Y', Pos::new(3, 0), 5, 1, 0);
                mundo.adicionar(Inimigo::new(ficha, IAAgressiva));
            }
        }
    }

    fn desfazer(&mut self, _: &mut Mundo) {}

    fn descricao(&self, _: &Mundo) -> String {
        "apronta".into()
    }
}

#[test]
fn o_jogo_nao_troca_um_arquivo_que_abre_por_um_que_nao_abriria() {
    type Criar = fn(&Berco) -> Mente;
    let casos: [(Criar, &str); 3] = [
        (|_| Box::new(Arteira::Dividida(0.0)), "não saberia ler a mente \"teste.arteira\""),
        (|_| Box::new(Arteira::Forte), "\"arma\" vale 2000000"),
        (|_| Box::new(Arteira::Invocadora), "não saberia ler a espécie 'Y'"),
    ];
    for (mente, causa) in casos {
        let mut receita = Receita::original();
        receita.especies.push(Especie { letra: 'U', mente, sono: 0, ..Especie::COMUM });
        let (catalogo, dados, mut preparo) =
            (receita.montar().unwrap(), tutor::pasta(), Preparo::new(1));
        preparo.planta = Planta::de_texto("@.U.").ok();
        let mut jogo = Jogo::new(catalogo, preparo, Some(Cofre::new(dados.clone().into())));
        jogo.comecar();
        tela_apos(&mut jogo, "..");
        let erro = jogo.salvar().expect_err(causa).to_string();
        assert!(erro.contains(causa), "{erro}");
        assert_eq!(abrir_partida(catalogo, crate::salvo_em(&dados).as_bytes()).unwrap().turno(), 0);
    }
}

#[test]
fn quem_morre_sem_aviso_e_enterrado_uma_vez_so() {
    let mut receita = Receita::original();
    let mente = |_: &Berco| Box::new(Arteira::Calada) as Mente;
    receita.especies.push(Especie { letra: 'U', mente, sono: 0, ..Especie::COMUM });
    let mut preparo = Preparo::new(1);
    preparo.planta = Planta::de_texto("@=UZ").ok();
    let mut partida = Partida::new(receita.montar().unwrap(), preparo);
    (0..3).for_each(|_| partida.jogar(Ordem::Esperar).unwrap());
    let salva = crate::json(&partida);
    assert_eq!(salva["partida"]["estado"]["progresso"]["estatisticas"]["abates"], 1);
}
