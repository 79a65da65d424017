//! Uma passada pelo JSON, sem saber dos tipos do jogo.
//!
//! Ela acha a versão, recusa os números enormes, até os que ficam dentro das mentes, e sabe sempre
//! dizer em que campo está. O resto, cada tipo confere ao ser lido, ou em `Retrato::conferir`.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use super::campos::{Campo, CamposDasMentes};
use crate::regras::MAIOR_NUMERO;

/// O limite dos números que só crescem. O dos outros é o `MAIOR_NUMERO` das regras.
const MAIOR_CONTAGEM: f64 = 1e15;
/// Os campos em que o jogo guarda uma estratégia ou um estado, sob o nome que ele tem no `typetag`.
const CAMPOS_COM_MENTE: [&str; 5] = ["estrategia", "mente", "estado", "depois", "furia"];
const NOMES_NOSSOS: [&str; 3] = ["34.", "36.", "jogo."];

#[derive(Default)]
pub(super) struct PrimeiraLeitura {
    /// Zero, se o arquivo não diz.
    pub versao: u64,
    /// O primeiro número que não serve.
    pub defeito: Option<String>,
    pub tem_mente_alheia: bool,
    /// Os campos que levam da raiz até o último valor visto.
    caminho: Vec<String>,
    /// Só existe na leitura feita por `campos_das_mentes`.
    campos: Option<CamposDasMentes>,
}

impl PrimeiraLeitura {
    pub fn percorrer(&mut self, json: &[u8]) -> serde_json::Result<()> {
        let mut leitor = serde_json::Deserializer::from_slice(json);
        self.deserialize(&mut leitor)?;
        leitor.end()
    }

    /// O que as mentes guardam num texto que já se sabe ser JSON.
    pub fn campos_das_mentes(json: &str) -> CamposDasMentes {
        let mut leitura = Self { campos: Some(CamposDasMentes::default()), ..Self::default() };
        let _ = leitura.percorrer(json.as_bytes());
        leitura.campos.unwrap_or_default()
    }

    /// Onde a leitura parou, como em `partida.estado.progresso`.
    pub fn lugar(&self) -> String {
        let campos: Vec<String> = self.caminho.iter().map(|campo| format!("{campo:.40}")).collect();
        if campos.is_empty() { "todo o arquivo".into() } else { campos.join(".") }
    }

    /// Se a leitura parou dentro de uma mente escrita por outra pessoa, devolve o nome da mente.
    /// O código dessa mente pode ter mudado, e então o arquivo não abre, embora esteja inteiro.
    pub fn mente_alheia(&self) -> Option<&str> {
        let inicio = self.caminho.iter().position(|campo| campo == "estrategia")?;
        for par in self.caminho[inicio..].windows(2) {
            let campo = &par[0];
            let nome = &par[1];
            if eh_mente_alheia(campo, nome) {
                return Some(nome);
            }
        }
        None
    }

    /// Se a leitura está dentro de uma mente, diz em que campo da mente.
    fn campo_de_mente(&self) -> Option<Campo> {
        let inicio = self.caminho.iter().position(|campo| campo == "estrategia")?;
        let caminho = &self.caminho[inicio + 1..];
        // Uma mente nossa pode embrulhar a de outra pessoa, e é o nome desta que interessa.
        let mente = self.mente_alheia().or(caminho.first().map(String::as_str))?;
        let indice = caminho.iter().position(|campo| campo == mente)?;
        Some(Campo { mente: mente.into(), caminho: caminho[indice + 1..].join(".") })
    }

    fn anotar(&mut self, valor: impl fmt::Display) {
        if self.campos.is_some()
            && let Some(campo) = self.campo_de_mente()
            && let Some(campos) = &mut self.campos
        {
            campos.anotar(campo, valor.to_string());
        }
    }

    /// O maior número que cabe no campo em que a leitura está.
    fn limite(&self) -> f64 {
        // Só quem escreveu uma mente sabe que números cabem nela.
        if self.mente_alheia().is_some() {
            return f64::INFINITY;
        }
        let caminho: Vec<&str> = self.caminho.iter().map(String::as_str).collect();
        match caminho[..] {
            [.., "regulamento" | "corridas", "semente"] | [.., "elenco", "sorte", _] => {
                f64::INFINITY
            }
            [.., "turno"] | [.., "progresso", "estatisticas", _] => MAIOR_CONTAGEM,
            // Um terreno é um par, com o nome e o turno em que ele surgiu.
            [.., "terrenos" | "casas", "terreno"] => MAIOR_CONTAGEM,
            _ => f64::from(MAIOR_NUMERO),
        }
    }

    fn conferir(&mut self, numero: f64) {
        let eh_pequeno = numero.abs() <= f64::from(MAIOR_NUMERO);
        if eh_pequeno || numero.abs() <= self.limite() {
            return;
        }
        let campo = self.caminho.last().map_or("", String::as_str);
        if self.defeito.is_none() {
            self.defeito = Some(format!("\"{campo:.40}\" vale {numero}, o que é demais"));
        }
    }
}

fn eh_mente_alheia(campo: &str, nome: &str) -> bool {
    CAMPOS_COM_MENTE.contains(&campo)
        && !NOMES_NOSSOS.iter().any(|prefixo| nome.starts_with(prefixo))
}

impl<'a> DeserializeSeed<'a> for &mut PrimeiraLeitura {
    type Value = ();

    fn deserialize<D: de::Deserializer<'a>>(self, leitor: D) -> Result<(), D::Error> {
        leitor.deserialize_any(self)
    }
}

/// O serde chama um destes métodos para cada valor que encontra.
impl<'a> Visitor<'a> for &mut PrimeiraLeitura {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut campos: A) -> Result<(), A::Error> {
        let nivel = self.caminho.len();
        while let Some(campo) = campos.next_key::<String>()? {
            self.caminho.truncate(nivel);
            if nivel > 2 && eh_mente_alheia(&self.caminho[nivel - 1], &campo) {
                self.tem_mente_alheia = true;
            }
            self.caminho.push(campo);
            campos.next_value_seed(&mut *self)?;
        }
        self.caminho.truncate(nivel);
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'a>>(self, mut itens: A) -> Result<(), A::Error> {
        while itens.next_element_seed(&mut *self)?.is_some() {}
        Ok(())
    }

    fn visit_u64<E: de::Error>(self, numero: u64) -> Result<(), E> {
        if self.caminho == ["versao"] {
            self.versao = numero;
        }
        self.conferir(numero as f64);
        self.anotar(numero);
        Ok(())
    }

    fn visit_i64<E: de::Error>(self, numero: i64) -> Result<(), E> {
        self.conferir(numero as f64);
        self.anotar(numero);
        Ok(())
    }

    fn visit_f64<E>(self, numero: f64) -> Result<(), E> {
        self.conferir(numero);
        // O último algarismo de um `f64` pode mudar só de ele ser lido e gravado de novo.
        self.anotar(numero as f32);
        Ok(())
    }

    fn visit_str<E>(self, texto: &str) -> Result<(), E> {
        self.anotar(texto);
        Ok(())
    }

    fn visit_bool<E>(self, valor: bool) -> Result<(), E> {
        self.anotar(valor);
        Ok(())
    }

    /// Um `null` não se anota, porque nele não há valor a perder.
    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}
