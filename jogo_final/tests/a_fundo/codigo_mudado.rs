//! Entre salvar e continuar, o leitor muda uma mente ou a receita. Ou nada se perde, ou a partida
//! não abre, diz a causa e fica inteira.

use std::collections::HashSet;

use cap12_mapa::{Direcao, Sorte};
use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::*;

/// A peça que falta para a partida abrir.
fn peca_que_falta(receita: Receita, salva: &Value) -> String {
    let pasta = dados_com(salva.to_string());
    let resultado = Cofre::new(pasta.clone().into()).carregar(receita.montar().unwrap());
    assert_eq!(salvo_em(&pasta), salva.to_string());
    match resultado {
        Err(ErroDeSalvamento::DeOutroCodigo(peca)) => peca,
        Err(outro) => panic!("{outro}"),
        Ok(_) => panic!("a partida abriu"),
    }
}

fn reaberta(receita: Receita, salva: &Value) -> Value {
    json(&abrir_partida(receita.montar().unwrap(), salva.to_string().as_bytes()).unwrap())
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Lembrada {
    #[serde(alias = "apelido")]
    memoria: Option<i32>,
    pistas: Vec<Pista>,
    vistas: HashSet<i32>,
    pressa: f32,
    #[serde(flatten)]
    achatada: Pista,
    #[serde(skip)]
    _esquecida: i32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Pista {
    idade: Option<i32>,
}

#[typetag::serde(name = "teste.lembrada")]
impl EstrategiaIa for Lembrada {
    fn decidir(&mut self, situacao: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        situacao.aguardar()
    }
}

const NO_PRESENTE: &str = "/partida/estado/andar/mundo/elenco/inimigos/0/estrategia";
const NO_PASSADO: &str = "/partida/passado/0/elenco/inimigos/0/estrategia";

/// Uma partida salva por um código em que a mente era assim.
fn salva_com(onde: &str, mente: Value) -> Value {
    let mut partida = partida_em("@#Z");
    partida.jogar(Ordem::Esperar).unwrap();
    let mut salva = json(&partida);
    *salva.pointer_mut(onde).unwrap() = mente;
    salva
}

#[test]
fn nenhum_campo_de_uma_mente_se_perde_em_silencio() {
    let casos = [
        (json!({"lembranca": 4}), "lembranca"),
        (json!({"correria": 0.5}), "correria"),
        (json!({"pistas": [{"idade": 1}, {"tempo": 2}]}), "pistas.tempo"),
        (json!({"anos": 3}), "anos"),
        (json!({"_esquecida": 7}), "_esquecida"),
        (json!({"vistas": [1, 1]}), "vistas"),
    ];
    for (campos, perdido) in casos {
        let mente = json!({"teste.lembrada": campos});
        let embrulhada = json!({"34.adormecida": {"mente": mente, "acordada": true}});
        let esperada = format!("o campo \"{perdido}\" da mente \"teste.lembrada\"");
        for salva in [
            salva_com(NO_PRESENTE, mente.clone()),
            salva_com(NO_PASSADO, mente),
            salva_com(NO_PRESENTE, embrulhada),
        ] {
            assert_eq!(peca_que_falta(Receita::original(), &salva), esperada);
        }
    }
}

#[test]
fn uma_mente_que_nada_perde_continua_abrindo() {
    let vistas = Vec::from_iter(0..20);
    let campos = json!({"apelido": 4, "vistas": vistas, "pressa": 0.1, "vazio": null});
    let salva = salva_com(NO_PRESENTE, json!({"teste.lembrada": campos}));
    let aberta = reaberta(Receita::original(), &salva);
    let mente = &aberta.pointer(NO_PRESENTE).unwrap()["teste.lembrada"];
    assert_eq!(mente["memoria"], 4);
    assert_eq!(mente["vistas"].as_array().unwrap().len(), 20);
}

const ANDAR: PlanoDeAndar =
    PlanoDeAndar { desenho: "@>", criaturas: 0, loja: false, altar: false, ..PlanoDeAndar::COMUM };

fn torre(andares: &[&'static str]) -> Receita {
    let mut receita = Receita::new("A Torre", "a_torre");
    receita.textos.objetivo = "Passeie.";
    receita.andares = andares.iter().map(|&nome| PlanoDeAndar { nome, ..ANDAR }).collect();
    receita
}

fn salva_no_segundo_andar(andares: &[&'static str]) -> Value {
    let mut partida = Partida::new(torre(andares).montar().unwrap(), Preparo::new(1));
    partida.jogar(Ordem::Andar(Direcao::Leste)).unwrap();
    partida.jogar(Ordem::Descer).unwrap();
    json(&partida)
}

#[test]
fn um_andar_nunca_troca_de_nome_em_silencio() {
    let salva = salva_no_segundo_andar(&["Sótão", "Sala", "Adega"]);
    let casos: [(&[&str], &str); 4] = [
        (&["Telhado", "Sótão", "Sala", "Adega"], "o andar 1 (\"Sótão\")"),
        (&["Sótão", "Quarto", "Sala", "Adega"], "o andar 2 (\"Sala\")"),
        (&["Sótão", "Sala"], "o andar 2 (\"Sala\") com outro abaixo dele"),
        (&["Sótão"], "o andar 1 (\"Sótão\") com outro abaixo dele"),
    ];
    for (andares, peca) in casos {
        assert_eq!(peca_que_falta(torre(andares), &salva), peca);
    }
    // Os andares a que o herói ainda não chegou podem mudar.
    assert_eq!(reaberta(torre(&["Sótão", "Sala", "Poço", "Adega"]), &salva), salva);

    let no_ultimo = salva_no_segundo_andar(&["Sótão", "Sala"]);
    let peca = peca_que_falta(torre(&["Sótão", "Sala", "Adega"]), &no_ultimo);
    assert_eq!(peca, "o andar 2 (\"Sala\") como o último");
}

#[test]
fn num_arquivo_sem_o_plano_o_andar_ao_menos_tem_de_existir() {
    let mut salva = salva_no_segundo_andar(&["Sótão", "Sala"]);
    for andar in ["/partida/estado/acima/0", "/partida/estado/andar"] {
        salva.pointer_mut(andar).unwrap().as_object_mut().unwrap().remove("plano");
    }
    assert_eq!(reaberta(torre(&["Sótão", "Sala"]), &salva), salva);
    assert_eq!(peca_que_falta(torre(&["Sótão"]), &salva), "o andar 2");
}

#[test]
fn um_item_que_muda_de_nome_ou_perde_o_uso_e_apontado() {
    const APITO: TipoDeItem =
        TipoDeItem { nome: "apito", uso: Some(Uso::SemAlvo(|_| Ok(()))), ..TipoDeItem::COMUM };
    let com_item = |item: TipoDeItem| {
        let mut receita = torre(&["Sala"]);
        receita.itens.push(item);
        receita.bolsa_inicial = vec![item.nome];
        receita
    };
    let salva = json(&Partida::new(com_item(APITO).montar().unwrap(), Preparo::new(1)));
    assert_eq!(reaberta(com_item(TipoDeItem { preco: 1, ..APITO }), &salva), salva);
    for outro in [
        TipoDeItem { nome: "flauta", ..APITO },
        TipoDeItem { efeito: Efeito::Nenhum, uso: None, ..APITO },
    ] {
        assert_eq!(peca_que_falta(com_item(outro), &salva), "o item \"apito\"");
    }
}

#[test]
fn toda_peca_que_sumiu_da_receita_e_apontada_ate_no_historico() {
    let mut partida = partida_em("@.#Z");
    partida.jogar(Ordem::Esperar).unwrap();
    let boa = json(&partida);
    let item = json!({"nome": "x", "genero": "masculino", "efeito": "nenhum", "preco": 1});
    let casos = [
        ("progresso/heroi", "bolsa", json!([item]), "o item"),
        ("progresso/heroi", "arma", item.clone(), "o item"),
        ("progresso/heroi", "armadura", item.clone(), "o item"),
        ("progresso/heroi", "reliquias", json!(["x"]), "a relíquia"),
        ("progresso/heroi", "recargas", json!({"x": 1}), "a habilidade"),
        ("progresso", "conquistas", json!(["x"]), "a conquista"),
        ("objetos", "no_chao", json!([{"pos": [1, 0], "item": item, "largado": false}]), "o item"),
        ("objetos", "loja", json!({"pos": [1, 0], "estoque": [item]}), "o item"),
        (
            "objetos",
            "altar",
            json!({"escolha": "Altar", "pos": [1, 0], "opcoes": [{"nome": "x", "explicacao": ""}]}),
            "a relíquia",
        ),
        ("objetos", "pergunta", json!({"escolha": "x", "pos": [1, 0], "opcoes": []}), "a escolha"),
        ("objetos", "em_curso", json!({"0": [{"nome": "x", "turnos": 1}]}), "a condição"),
    ];
    for (dono, campo, valor, peca) in casos {
        let presente = if dono == "objetos" { "estado/andar" } else { "estado" };
        for momento in [presente, "passado/0"] {
            let mut salva = boa.clone();
            salva.pointer_mut(&format!("/partida/{momento}/{dono}")).unwrap()[campo] =
                valor.clone();
            assert_eq!(peca_que_falta(Receita::original(), &salva), format!("{peca} \"x\""));
        }
    }
    let mut salva = boa;
    salva["partida"]["passado"][0]["elenco"]["inimigos"][0]["ficha"]["letra"] = json!("Y");
    assert_eq!(peca_que_falta(Receita::original(), &salva), "a espécie 'Y'");
}
