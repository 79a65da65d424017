//! As partidas de `tests/salvamentos/`, que nunca são regravadas, abrem inteiras e seguem em jogo.

use serde_json::json;

use crate::*;

/// O nome e o conteúdo de cada partida salva por uma versão publicada.
pub fn antigos() -> Vec<(String, Vec<u8>)> {
    let arquivos = fs::read_dir(salvamento_antigo("")).unwrap().map(|entrada| entrada.unwrap());
    let mut antigos: Vec<_> = arquivos
        .map(|entrada| {
            (entrada.file_name().into_string().unwrap(), fs::read(entrada.path()).unwrap())
        })
        .collect();
    antigos.retain(|(nome, _)| !nome.contains("recordes") && !nome.contains("receita"));
    antigos.sort();
    antigos
}

fn abrir(bytes: &[u8]) -> (Value, Partida) {
    (serde_json::from_slice(bytes).unwrap(), abrir_partida(&CATALOGO, bytes).unwrap())
}

/// Confere que tudo o que o arquivo antigo tinha está na partida, igual ou convertido. Devolve os nomes
/// das conversões que encontrou.
pub fn conferir_que_nada_se_perdeu(antigo: &Value, partida: &Partida) -> Vec<&'static str> {
    let mut comparacao =
        Comparacao { versao: antigo["versao"].as_u64().unwrap(), conversoes: Vec::new() };
    comparacao.comparar(&antigo["partida"], &json(partida)["partida"], "");
    comparacao.conversoes
}

struct Comparacao {
    versao: u64,
    conversoes: Vec<&'static str>,
}

impl Comparacao {
    fn comparar(&mut self, velho: &Value, novo: &Value, onde: &str) {
        let eh_mente_em_jogo = self.versao == 1 && !onde.contains("/guarda/");
        match velho {
            _ if self.versao == 1 && onde.ends_with("/recargas/curar") => {
                // Eram 80 turnos, e são 6 abates.
                assert_eq!(*novo, (velho.as_u64().unwrap() * 6).div_ceil(80), "{onde}");
                self.conversoes.push("curar");
            }
            _ if velho.get("jogo.atordoada").is_some() => {
                self.comparar(&velho["jogo.atordoada"]["mente"], novo, onde)
            }
            _ if velho.pointer("/34.adormecida/mente/34.boss").is_some() => {
                assert!(novo.to_string().contains("\"jogo.dragao\""), "{onde}");
                self.conversoes.push("dragão");
            }
            _ if velho.get("34.adormecida").is_some() && eh_mente_em_jogo => {
                self.comparar(&velho["34.adormecida"]["mente"], novo, onde)
            }
            _ if velho.get("ofertas").is_some() => {
                let nomes =
                    novo["opcoes"].as_array().unwrap().iter().map(|uma| uma["nome"].clone());
                assert_eq!(*velho, json!({"pos": novo["pos"], "ofertas": Vec::from_iter(nomes)}));
                self.conversoes.push("altar");
            }
            Value::Object(campos) => {
                for (nome, campo) in campos {
                    // Os dois primeiros são conferidos abaixo. Do dragão morto, fica a conquista.
                    if !["condicoes", "em_curso", "dragoes"].contains(&nome.as_str()) {
                        let par = novo.get(nome).unwrap_or_else(|| panic!("sumiu {onde}/{nome}"));
                        self.comparar(campo, par, &format!("{onde}/{nome}"));
                    }
                }
                if campos.contains_key("objetos") {
                    let elenco = &velho.get("mundo").unwrap_or(velho)["elenco"];
                    self.comparar_as_criaturas(elenco, &velho["objetos"], &novo["objetos"]);
                }
            }
            Value::Array(itens) => {
                assert_eq!(itens.len(), novo.as_array().unwrap().len(), "{onde}");
                for (indice, item) in itens.iter().enumerate() {
                    self.comparar(item, &novo[indice], &format!("{onde}/{indice}"));
                }
            }
            _ => assert_eq!(velho, novo, "{onde}"),
        }
    }

    fn comparar_as_criaturas(&mut self, elenco: &Value, velhos: &Value, novos: &Value) {
        for antiga in velhos["em_curso"].as_array().into_iter().flatten() {
            let dele = novos["em_curso"][antiga["quem"].to_string()].as_array().unwrap();
            assert!(dele.contains(&json!({"nome": antiga["nome"], "turnos": antiga["turnos"]})));
        }
        for (numero, inimigo) in (1..).zip(elenco["inimigos"].as_array().unwrap()) {
            let id = format!("{numero}");
            let mut mente = &inimigo["estrategia"];
            let mut confusa = false;
            while let Some(embrulho) = mente.get("jogo.atordoada") {
                let confuso = &embrulho["confusao"]["estado"]["36.7.confuso"];
                confusa |= confuso["atacado"] == false && confuso["passos"] != confuso["turnos"];
                mente = &embrulho["mente"];
            }
            let velho = &velhos["condicoes"][&id];
            let novo = &novos["animos"][&id];
            let dormia =
                velho["atencao"] == "dormindo" || mente["34.adormecida"]["acordada"] == false;
            if mente["34.adormecida"]["acordada"] == true {
                assert_eq!(novo["atencao"]["cacando"]["pista"], inimigo["ficha"]["pos"]);
                self.conversoes.push("acordada");
            } else if !dormia {
                assert_eq!(novo["atencao"], velho["atencao"]);
            }
            assert_eq!(novo["lado"], velho["lado"]);
            assert_eq!(novo["invocada"] == true, velho["invocada"] == true);

            let viva = inimigo["ficha"]["hp"] != 0;
            let tem = |nome| novos["em_curso"][&id].to_string().contains(nome);
            assert!(tem("vacilando") || velho["vacilando"] != true || !viva);
            for (nome, tinha) in [("dormindo", dormia), ("confuso", confusa)] {
                assert_eq!(tem(nome), tinha && viva, "{nome}, na criatura {id}");
                if tem(nome) {
                    self.conversoes.push(nome);
                }
            }
        }
    }
}

#[test]
fn as_partidas_antigas_abrem_inteiras() {
    let mut conversoes = Vec::new();
    for (nome, bytes) in antigos() {
        let (original, mut partida) = abrir(&bytes);
        if original["versao"] == 4 {
            assert!(json(&partida) == original, "{nome} perdeu algo");
        } else {
            conversoes.extend(conferir_que_nada_se_perdeu(&original, &partida));
        }
        assert_eq!(
            (partida.jogar(Ordem::Esperar), partida.desfazer().is_ok()),
            (Ok(()), true),
            "{nome}"
        );
    }
    conversoes.sort();
    conversoes.dedup();
    assert_eq!(conversoes, ["acordada", "altar", "confuso", "curar", "dormindo", "dragão"]);
}

#[test]
fn as_partidas_antigas_cobrem_toda_mente() {
    let tudo = String::from_utf8(antigos().into_iter().flat_map(|(_, bytes)| bytes).collect());
    let tudo = tudo.unwrap();
    let mentes = "34.adormecida 34.boss 34.covardia 34.passiva 34.patrulha 34.1.suicida 34.6.mago \
        36.maquina 36.patrulhando 36.alerta 36.perseguindo 36.atacando 36.fugindo 36.2.troll \
        36.2.regenerando 36.4.saltadora 36.4.salto 36.7.confuso 36.9.furia 36.10.lobo \
        jogo.atordoada jogo.flanqueadora jogo.rei jogo.anuncio jogo.aranha jogo.dragao";
    for mente in mentes.split(' ') {
        assert!(tudo.contains(&format!("\"{mente}\"")), "nenhuma partida antiga tem {mente}");
    }
    for trecho in ["\"bruxa\":{", "\"invocada\":true", "\"altar\":{", "\"reliquias\":[\""] {
        assert!(tudo.contains(trecho), "nenhuma partida antiga tem {trecho}");
    }
}

#[test]
fn o_robo_continua_cada_partida_antiga() {
    let abates = |arquivo: &Value| {
        arquivo["partida"]["estado"]["progresso"]["estatisticas"]["abates"].as_u64().unwrap()
    };
    for (nome, bytes) in antigos() {
        let ((original, mut partida), mut piloto) = (abrir(&bytes), Robo::Tatico.piloto());
        let limite = partida.turno() + tutor::a_fundo(100, 250);
        let andar = partida.andar();
        while !partida.acabou() && partida.turno() < limite {
            assert_eq!(partida.jogar(piloto(&partida)), Ok(()), "{nome}");
        }
        let avancou = partida.acabou() || partida.andar() > andar;
        assert!(avancou || abates(&json(&partida)) > abates(&original), "{nome} empacou");
    }
}

#[test]
fn uma_partida_do_formato_1_vai_ate_o_fim() {
    let (_, mut partida) = abrir(&fs::read(salvamento_antigo("v1_andar_2_loja.json")).unwrap());
    let (robo, andar) = tutor::a_fundo((Robo::Bruto, 2), (Robo::Tatico, 3));
    let relato = robo.jogar(&mut partida);
    assert!(relato.resultado != Resultado::Travou && relato.andar >= andar, "{relato:?}");
}

#[test]
fn um_arquivo_antigo_estragado_e_recusado_sem_panico() {
    let (original, _) = abrir(&fs::read(salvamento_antigo("v3_sono_e_confusao.json")).unwrap());
    for onde in [
        "",
        "/objetos",
        "/objetos/condicoes",
        "/objetos/condicoes/1",
        "/objetos/altar",
        "/mundo/elenco/inimigos/0",
        "/mundo/elenco/inimigos/0/estrategia",
    ] {
        for valor in [json!([1, 2]), json!("x"), json!({"jogo.atordoada": 7})] {
            let mut estragado = original.clone();
            *estragado.pointer_mut(&format!("/partida/estado/andar{onde}")).unwrap() = valor;
            let aberta = abrir_partida(&CATALOGO, estragado.to_string().as_bytes());
            assert!(aberta.is_err(), "{onde}");
        }
    }
}
