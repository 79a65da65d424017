//! O que aconteceu num duelo. O diário guarda fotos, e só as põe em palavras se um caso falha.

use std::fmt;

use cap34_strategy_command::{Ficha, Id, Mundo};

use crate::duelo::Mente;

/// De uma história comprida, aparecem só as primeiras e as últimas linhas.
const PRIMEIRAS_LINHAS: usize = 4;
const ULTIMAS_LINHAS: usize = 12;
/// Numa multidão, só os primeiros são apresentados.
const APRESENTADOS: usize = 4;

/// As fichas de todos e a mente do `X`, num instante do duelo.
#[derive(Clone)]
pub(crate) struct Foto {
    fichas: Vec<Ficha>,
    mente: Option<Mente>,
}

impl Foto {
    pub(crate) fn new(mundo: &Mundo, id: Id) -> Self {
        Self {
            fichas: mundo.elenco().fichas().map(|(_, ficha)| ficha.clone()).collect(),
            mente: mundo.inimigo(id).map(|inimigo| inimigo.estrategia.clone()),
        }
    }

    /// O estado da mente. "À espreita" não conta, porque é o padrão das mentes que não têm estados.
    fn estado(&self) -> Option<String> {
        self.mente.as_ref().map(|mente| mente.estado()).filter(|estado| estado != "à espreita")
    }

    fn desenho(&self, mundo: &Mundo) -> String {
        mundo.mapa().area().desenho(|pos| {
            let aqui = self.fichas.iter().find(|ficha| ficha.esta_vivo() && ficha.pos() == pos);
            aqui.map_or(mundo.mapa().tile_em(pos).glifo(), |ficha| ficha.letra)
        })
    }

    /// O que mudou desde `antes`, se mudou algo.
    fn mudancas(&self, antes: &Self) -> Option<String> {
        let mut frases = Vec::new();
        for (indice, ficha) in self.fichas.iter().enumerate() {
            let Some(antiga) = antes.fichas.get(indice) else {
                frases.push(format!("{} surge em {}", ficha.nome, ficha.pos()));
                continue;
            };
            for ((campo, de), (_, para)) in campos(antiga).into_iter().zip(campos(ficha)) {
                if de != para {
                    frases.push(format!("{campo} de {}: {de} → {para}", ficha.nome));
                }
            }
        }
        for sumido in antes.fichas.iter().skip(self.fichas.len()) {
            frases.push(format!("{} some", sumido.nome));
        }
        if self.estado() != antes.estado()
            && let Some(estado) = self.estado()
        {
            frases.push(format!("estado {estado:?}"));
        }
        if frases.is_empty() { None } else { Some(frases.join("; ")) }
    }
}

/// Os campos de uma ficha, cada um com o seu nome.
pub(crate) fn campos(ficha: &Ficha) -> [(&'static str, String); 11] {
    [
        ("casa", ficha.pos().to_string()),
        ("vida", ficha.hp.to_string()),
        ("vida máxima", ficha.hp_max.to_string()),
        ("mana", ficha.mana.to_string()),
        ("mana máxima", ficha.mana_max.to_string()),
        ("arma", ficha.arma.to_string()),
        ("defesa", ficha.defesa.to_string()),
        ("variação", ficha.variacao.to_string()),
        ("escudo", if ficha.escudo { "erguido" } else { "baixado" }.into()),
        ("nome", ficha.nome.clone()),
        ("letra", ficha.letra.to_string()),
    ]
}

fn apresentar(ficha: &Ficha) -> String {
    let Ficha { nome, hp, hp_max, arma, defesa, mana, mana_max, variacao, .. } = ficha;
    let mut texto = format!("{nome} em {}: vida {hp} de {hp_max}", ficha.pos());
    texto += &format!(", arma {arma}, defesa {defesa}");
    if *mana != 0 || *mana_max != 0 {
        texto += &format!(", mana {mana} de {mana_max}");
    }
    if *variacao != 0 {
        texto += &format!(", variação de {variacao}%");
    }
    if ficha.escudo {
        texto += ", escudo erguido";
    }
    texto
}

#[derive(Clone, Default)]
pub(crate) struct Diario {
    pub(crate) legendas: Vec<String>,
    pub(crate) turnos: usize,
    /// O nome de cada lance, com as fotos de antes e de depois.
    pub(crate) lances: Vec<(String, Foto, Foto)>,
}

impl Diario {
    pub(crate) fn contar(&self, mundo: &Mundo, id: Id, f: &mut fmt::Formatter) -> fmt::Result {
        let agora = Foto::new(mundo, id);
        let comeco = self.lances.first().map_or(&agora, |(_, antes, _)| antes);
        write!(f, "A cena (@ é o herói; as casas contam de 0):\n{}", comeco.desenho(mundo))?;
        for ficha in comeco.fichas.iter().take(APRESENTADOS) {
            writeln!(f, "{}", apresentar(ficha))?;
        }
        for legenda in &self.legendas {
            writeln!(f, "{legenda}")?;
        }
        if let Some(estado) = comeco.estado() {
            writeln!(f, "O X começa no estado {estado:?}.")?;
        }

        let mut linhas = Vec::new();
        let mut ultima = comeco;
        for (nome, antes, depois) in &self.lances {
            // O que o caso mexe direto no mundo aparece como diferença entre um lance e o seguinte.
            if let Some(efeito) = antes.mudancas(ultima) {
                linhas.push(format!("o caso muda {efeito}"));
            }
            linhas.push(match depois.mudancas(antes) {
                Some(efeito) => format!("{nome}: {efeito}"),
                None if nome.starts_with("turno") => format!("{nome}: nada muda"),
                None => nome.clone(),
            });
            ultima = depois;
        }
        if let Some(efeito) = agora.mudancas(ultima) {
            linhas.push(format!("por fim: {efeito}"));
        }
        if linhas.len() > PRIMEIRAS_LINHAS + ULTIMAS_LINHAS + 1 {
            linhas.splice(PRIMEIRAS_LINHAS..linhas.len() - ULTIMAS_LINHAS, ["(...)".into()]);
        }
        if !linhas.is_empty() {
            writeln!(f, "\nO que aconteceu:\n  {}", linhas.join("\n  "))?;
        }
        if agora.desenho(mundo) != comeco.desenho(mundo) {
            write!(f, "\nO mapa agora:\n{mundo}")?;
        }
        Ok(())
    }
}
