//! De uma partida salva num formato antigo à mesma partida no formato de agora. Só este arquivo conhece
//! os formatos antigos, e por isso ele trabalha no JSON, antes de o serde o ler.
//!
//! O arquivo pode estar estragado. O que não tem a forma esperada fica como está, e a leitura o recusa.

use cap12_mapa::{MapaMasmorra, Pos, Tile};
use serde_json::{Map, Value, json};

use super::formato::VERSAO;
use crate::conteudo::DRAGAO;
use crate::regras::{Catalogo, Dificuldade, FabricaInimigo, SEM_PRAZO};

type Campos = Map<String, Value>;

/// No formato 1, Curar recarregava em tantos turnos; no 2, passou a tantos abates.
const TURNOS_DA_CURA: u64 = 80;
const ABATES_DA_CURA: u64 = 6;
const TURNOS_DA_CONFUSAO: u64 = 5;

pub(super) fn converter(texto: &str, versao: u64, catalogo: &'static Catalogo) -> String {
    let mut arquivo: Value = texto.parse().unwrap_or_default();
    if let Some(campo) = arquivo.get_mut("versao") {
        *campo = json!(VERSAO);
    }
    let migracao = Migracao { versao, catalogo };
    migracao.percorrer(&mut arquivo, "/partida/estado", Migracao::estado);
    migracao.percorrer(&mut arquivo, "/partida/passado", Migracao::turno);
    migracao.percorrer(&mut arquivo, "/partida/futuro", Migracao::turno);
    arquivo.to_string()
}

struct Migracao {
    /// O formato em que o arquivo foi gravado.
    versao: u64,
    catalogo: &'static Catalogo,
}

impl Migracao {
    /// Converte o valor que está neste caminho ou, se ele é uma lista, cada item dela.
    fn percorrer(&self, json: &mut Value, caminho: &str, converter: fn(&Self, &mut Value)) {
        match json.pointer_mut(caminho) {
            Some(Value::Array(itens)) => {
                for item in itens {
                    converter(self, item);
                }
            }
            Some(valor) => converter(self, valor),
            None => {}
        }
    }

    fn estado(&self, estado: &mut Value) {
        self.percorrer(estado, "/acima", Self::andar);
        self.percorrer(estado, "/andar", Self::andar);
        self.percorrer(estado, "/progresso", Self::progresso);
    }

    fn turno(&self, turno: &mut Value) {
        self.criaturas_e_objetos(turno, "/elenco/inimigos");
        self.percorrer(turno, "/abaixo", Self::andar);
        self.percorrer(turno, "/progresso", Self::progresso);
    }

    fn andar(&self, andar: &mut Value) {
        self.criaturas_e_objetos(andar, "/mundo/elenco/inimigos");
    }

    fn progresso(&self, progresso: &mut Value) {
        if self.versao == 1
            && let Some(falta) = progresso.pointer_mut("/heroi/recargas/curar")
            && let Some(turnos) = falta.as_u64()
        {
            *falta = json!(turnos.saturating_mul(ABATES_DA_CURA).div_ceil(TURNOS_DA_CURA));
        }
    }

    fn criaturas_e_objetos(&self, dono: &mut Value, caminho_dos_inimigos: &str) {
        let Some(Value::Object(mut objetos)) = dono.get("objetos").cloned() else { return };
        let Some(Value::Array(inimigos)) = dono.pointer_mut(caminho_dos_inimigos) else { return };
        let Value::Object(mut animos) = objetos.remove("condicoes").unwrap_or(json!({})) else {
            return;
        };

        // A lista única de condições vira uma lista para cada criatura.
        let mut em_curso = Campos::new();
        let Value::Array(antigas) = objetos.remove("em_curso").unwrap_or(json!([])) else { return };
        for antiga in antigas {
            let condicao = json!({"nome": antiga["nome"], "turnos": antiga["turnos"]});
            acrescentar(&mut em_curso, &antiga["quem"].to_string(), condicao);
        }

        for (numero, inimigo) in (1_usize..).zip(inimigos) {
            let id = numero.to_string();
            // A confusão embrulhava o sono, e por isso sai primeiro.
            let mut condicoes = Vec::new();
            if let Some(confusao) = tirar_a_confusao_da_mente(inimigo) {
                condicoes.push(confusao);
            }
            if self.versao == 1
                && let Some(animo) = self.tirar_o_sono_da_mente(inimigo)
            {
                animos.insert(id.clone(), animo);
            }
            if let Some(Value::Object(animo)) = animos.get_mut(&id) {
                condicoes.extend(tirar_as_condicoes_do_animo(animo));
            }
            // Os mortos não têm condições.
            if inimigo["ficha"]["hp"] != 0 {
                for condicao in condicoes {
                    acrescentar(&mut em_curso, &id, condicao);
                }
            }
        }
        objetos.insert("animos".into(), animos.into());
        objetos.insert("em_curso".into(), em_curso.into());
        if let Some(Value::Object(altar)) = objetos.get_mut("altar") {
            self.fazer_do_altar_uma_pergunta(altar);
        }
        dono["objetos"] = objetos.into();
    }

    /// No formato 1, o sono era uma mente que embrulhava outra. Tira o embrulho, e devolve o ânimo que
    /// o formato 2 daria à criatura.
    fn tirar_o_sono_da_mente(&self, inimigo: &mut Value) -> Option<Value> {
        let pos = inimigo["ficha"]["pos"].clone();
        let mente = inimigo.get_mut("estrategia")?;
        let acordada = mente["34.adormecida"]["acordada"].as_bool()?;
        *mente = mente["34.adormecida"]["mente"].clone();
        // A fase do dragão sempre saiu da vida dele, e por isso a mente nova não perde nada.
        if mente.get("34.boss").is_some() {
            *mente = self.mente_do_dragao();
        }
        let cacando = json!({"cacando": {"pista": pos, "paciencia": 0}});
        let atencao = if acordada { cacando } else { json!("dormindo") };
        Some(json!({"atencao": atencao, "invocada": false}))
    }

    fn mente_do_dragao(&self) -> Value {
        let fabrica = FabricaInimigo {
            catalogo: self.catalogo,
            profundidade: 1,
            dificuldade: Dificuldade::Normal,
        };
        let dragao = fabrica.criar(DRAGAO, Pos::default(), &MapaMasmorra::new(1, 1, Tile::Chao));
        serde_json::to_value(dragao.estrategia).unwrap_or_default()
    }

    /// Até o formato 3, o altar só guardava os nomes das relíquias.
    fn fazer_do_altar_uma_pergunta(&self, altar: &mut Campos) {
        let Some(Value::Array(nomes)) = altar.remove("ofertas") else { return };
        let mut opcoes = Vec::new();
        for nome in nomes {
            let reliquia = self.catalogo.reliquia(nome.as_str().unwrap_or_default());
            let explicacao = reliquia.map_or("", |uma| uma.explicacao);
            opcoes.push(json!({"nome": nome, "explicacao": explicacao}));
        }
        altar.insert("escolha".into(), json!(self.catalogo.altar.nome));
        altar.insert("opcoes".into(), opcoes.into());
    }
}

/// Até o formato 3, a confusão era uma mente que embrulhava outra, uma vez para cada pergaminho lido.
/// Tira os embrulhos e, se a confusão ainda dura, devolve a condição.
fn tirar_a_confusao_da_mente(inimigo: &mut Value) -> Option<Value> {
    let mente = inimigo.get_mut("estrategia")?;
    let mut turnos = 0;
    while let Some(embrulho) = mente.get("jogo.atordoada") {
        turnos = turnos.max(turnos_que_faltam(&embrulho["confusao"]));
        *mente = embrulho["mente"].clone();
    }
    if turnos == 0 {
        return None;
    }
    Some(json!({"nome": "confuso", "turnos": turnos}))
}

/// O estado `Confuso` do leitor pode ter outros campos; nesse caso, a confusão recomeça.
fn turnos_que_faltam(confusao: &Value) -> u64 {
    let confuso = &confusao["estado"]["36.7.confuso"];
    if confusao.is_null() || confuso["atacado"] == true {
        return 0;
    }
    let total = confuso["turnos"].as_u64().unwrap_or(TURNOS_DA_CONFUSAO);
    total.saturating_sub(confuso["passos"].as_u64().unwrap_or(0))
}

/// Dormir era um valor da atenção até o formato 3, e vacilar era um campo do ânimo até o 2.
fn tirar_as_condicoes_do_animo(animo: &mut Campos) -> Vec<Value> {
    let mut condicoes = Vec::new();
    if animo.get("atencao") == Some(&json!("dormindo")) {
        animo.insert("atencao".into(), json!("distraida"));
        condicoes.push(json!({"nome": "dormindo", "turnos": SEM_PRAZO}));
    }
    if animo.remove("vacilando") == Some(json!(true)) {
        condicoes.push(json!({"nome": "vacilando", "turnos": 1}));
    }
    condicoes
}

/// Ninguém tem duas vezes a mesma condição: a que chega toma o lugar da que havia.
fn acrescentar(em_curso: &mut Campos, id: &str, condicao: Value) {
    if let Value::Array(dele) = em_curso.entry(id).or_insert(json!([])) {
        dele.retain(|outra| outra["nome"] != condicao["nome"]);
        dele.push(condicao);
    }
}
