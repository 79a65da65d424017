//! O diário: uma frase por evento.

use std::collections::VecDeque;

use cap12_mapa::texto::{contar, maiuscula};
use serde::{Deserialize, Serialize};

use super::Observador;
use crate::regras::{Efeito, Evento, Item};

const LINHAS_GUARDADAS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tom {
    Neutro,
    Bom,
    Alerta,
    Ruim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Linha {
    pub turno: u64,
    pub texto: String,
    pub tom: Tom,
}

/// As últimas frases, da mais antiga à mais nova.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diario(pub VecDeque<Linha>);

/// O que um turno faz ao diário: as frases que entram, e as que caem para dar lugar a elas.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remendo {
    turno: u64,
    novas: Vec<Linha>,
    caidas: Vec<Linha>,
}

impl Remendo {
    pub fn new(turno: u64) -> Self {
        Self { turno, ..Self::default() }
    }

    pub fn aplicar(&mut self, Diario(linhas): &mut Diario) {
        linhas.extend(self.novas.iter().cloned());
        self.caidas = linhas.drain(..linhas.len().saturating_sub(LINHAS_GUARDADAS)).collect();
    }

    pub fn retirar(&mut self, Diario(linhas): &mut Diario) {
        self.caidas.drain(..).rev().for_each(|linha| linhas.push_front(linha));
        linhas.truncate(linhas.len().saturating_sub(self.novas.len()));
    }
}

impl Observador for Remendo {
    fn observar(&mut self, evento: &Evento) {
        let (tom, texto) = narrar(evento);
        self.novas.push(Linha { turno: self.turno, texto, tom });
    }
}

fn narrar(evento: &Evento) -> (Tom, String) {
    use {Evento::*, Tom::*};
    let moedas = |quantas: i32| contar(quantas.into(), "moeda", "moedas");
    match evento {
        Acertou { alvo, dano } => (Neutro, format!("Você acerta o {alvo}: {dano} de dano.")),
        Sofreu { origem, dano, .. } => (Ruim, format!("{} tira {dano} HP.", maiuscula(origem))),
        Derrotou { alvo, xp } => (Bom, format!("O {alvo} morre. +{xp} XP.")),
        Explodiu(quem) => (Alerta, format!("O {quem} explode!")),
        Invocou { autor, lacaio } => (Alerta, format!("O {autor} invoca um {lacaio}!")),
        MudouDePostura { quem, postura } => (Alerta, format!("O {quem} está {postura}.")),
        Acordou(quem) => (Alerta, format!("O {quem} acorda.")),
        Avistou(quem) => (Alerta, format!("Você avista {quem}.")),
        Encontrou(coisa) => (Neutro, format!("Você vê {coisa}.")),
        Curou(pontos) => (Bom, format!("Você recupera {pontos} HP.")),
        VidaBaixa => (Ruim, "Cuidado: a sua vida está baixa!".into()),
        Subiu(nivel) => (Bom, format!("Nível {nivel}! Mais força, e a vida cheia.")),
        Aprendeu(habilidade) => {
            let (numero, efeito) = (habilidade.numero(), habilidade.efeito());
            (Bom, format!("Você aprende {habilidade} ({numero}): {efeito}."))
        }
        UsouHabilidade(habilidade) => (Neutro, format!("Você usa {habilidade}.")),
        Pegou(Item { efeito: Efeito::Ouro(quantas), .. }) => {
            (Bom, format!("Você pega {}.", moedas(*quantas)))
        }
        Pegou(item) => (Bom, format!("Você pega {}.", item.com_artigo())),
        NaoCoube(item) => {
            (Alerta, format!("Há {} aqui, mas a bolsa está cheia.", item.com_artigo()))
        }
        Usou(item @ Item { efeito: Efeito::Cura(_), .. }) => {
            (Neutro, format!("Você bebe {}.", item.com_artigo()))
        }
        Usou(item) => (Neutro, format!("Você usa {}.", item.com_artigo())),
        Equipou(item @ Item { efeito: Efeito::Arma(_), .. }) => {
            (Bom, format!("Você empunha {}.", item.com_artigo()))
        }
        Equipou(item) => (Bom, format!("Você veste {}.", item.com_artigo())),
        Largou(item) => (Neutro, format!("Você larga {}.", item.com_artigo())),
        Comprou(item) => {
            (Neutro, format!("Você compra {} por {}.", item.com_artigo(), moedas(item.preco)))
        }
        Vendeu(item) => {
            let preco = moedas(item.preco_de_revenda());
            (Neutro, format!("Você vende {} por {preco}.", item.com_artigo()))
        }
        Acendeu(luz) => {
            let alcance = contar(luz.raio().into(), "casa", "casas");
            (Neutro, maiuscula(&format!("{luz}: você vê, e veem você, a {alcance}.")))
        }
        Chegou(frase) => (Neutro, (*frase).into()),
        Conquistou(conquista) => (Bom, format!("Conquista: {}!", conquista.nome())),
        Venceu => (Bom, "A masmorra é sua!".into()),
        Morreu => (Ruim, "Você morreu.".into()),
    }
}
