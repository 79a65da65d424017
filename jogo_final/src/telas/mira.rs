//! O cursor sobre o mapa: olhar e mirar.

use cap12_mapa::Pos;
use cap12_mapa::terminal::Tecla;
use cap12_mapa::texto::{contar, maiuscula};

use super::bolsa::explicar;
use super::janelas::Janela;
use super::mesa::Mesa;
use crate::regras::{Avistada, Conhecimento, Habilidade, Ordem, Recusa, golpes_para_matar};

#[derive(Clone, Copy, Debug)]
pub enum Mirando {
    Item(usize),
    Habilidade(Habilidade),
}

impl Mirando {
    fn eh_de_perto(self) -> bool {
        matches!(self, Self::Habilidade(_))
    }

    fn em(self, alvo: Pos) -> Ordem {
        match self {
            Self::Item(indice) => Ordem::Usar(indice, Some(alvo)),
            Self::Habilidade(habilidade) => Ordem::Habilidade(habilidade, Some(alvo)),
        }
    }
}

impl Mesa {
    /// A casa que se está olhando ou mirando.
    pub fn cursor(&self) -> Option<Pos> {
        match &self.janela {
            Some(Janela::Olhar(cursor)) => Some(*cursor),
            Some(Janela::Mira { alvos, .. }) => alvos.first().copied(),
            _ => None,
        }
    }

    /// Começa pela criatura mais próxima. Uma habilidade com um alvo só não precisa perguntar.
    pub fn mirar(&mut self, com: Mirando) {
        let sabe = self.partida.conhecimento();
        let mut alvos = sabe.casas_das_criaturas();
        if com.eh_de_perto() {
            alvos.retain(|pos| pos.distancia(sabe.ficha.pos()) == 1);
        }
        match alvos[..] {
            [] => self.avisar(Recusa::SemAlvo),
            [unico] if com.eh_de_perto() => _ = self.ordenar(com.em(unico)),
            _ => self.janela = Some(Janela::Mira { com, alvos }),
        }
    }

    /// Enter confirma. De perto, uma direção aponta o alvo; de longe, passa ao seguinte, como o
    /// Tab.
    pub fn mirando(&mut self, com: Mirando, mut alvos: Vec<Pos>, tecla: Tecla) -> Option<Janela> {
        let aqui = self.partida.conhecimento().ficha.pos();
        let escolhido = match tecla.direcao() {
            Some(direcao) if com.eh_de_perto() => Some(aqui.vizinha(direcao)),
            _ if tecla == Tecla::Enter => alvos.first().copied(),
            _ => None,
        };
        if let Some(alvo) = escolhido.filter(|alvo| alvos.contains(alvo)) {
            self.ordenar(com.em(alvo));
            return None;
        }
        if tecla == Tecla::Tab || tecla.direcao().is_some() {
            alvos.rotate_left(1);
        }
        Some(Janela::Mira { com, alvos })
    }

    /// Começa pela criatura mais próxima ou, sem nenhuma, pelo herói.
    pub fn olhar(&mut self) {
        let sabe = self.partida.conhecimento();
        let cursor = sabe.casas_das_criaturas().first().copied().unwrap_or(sabe.ficha.pos());
        self.janela = Some(Janela::Olhar(cursor));
    }

    pub fn olhando(&self, cursor: Pos, tecla: Tecla) -> Option<Janela> {
        let sabe = self.partida.conhecimento();
        let destino = match tecla {
            Tecla::Tab => proxima_a_olhar(sabe, cursor),
            _ => cursor.vizinha(tecla.direcao()?),
        };
        let no_mapa = sabe.tamanho_do_mapa().area().contem(destino);
        Some(Janela::Olhar(if no_mapa { destino } else { cursor }))
    }
}

/// O Tab passa pelas criaturas, depois pelos itens à vista, e recomeça.
fn proxima_a_olhar(sabe: Conhecimento, cursor: Pos) -> Pos {
    let mut casas = sabe.casas_das_criaturas();
    for achado in sabe.itens() {
        if sabe.ve(achado.pos) && !casas.contains(&achado.pos) {
            casas.push(achado.pos);
        }
    }
    let seguinte = casas.iter().skip_while(|&&pos| pos != cursor).nth(1);
    seguinte.or(casas.first()).copied().unwrap_or(cursor)
}

/// O que o herói sabe da casa sob o cursor.
pub fn descrever(sabe: Conhecimento, pos: Pos) -> String {
    if let Some(criatura) = sabe.criaturas().iter().find(|criatura| criatura.ficha.pos() == pos) {
        return descrever_criatura(sabe, criatura);
    }
    let Some(tile) = sabe.tile_em(pos) else { return "Você ainda não viu o que há aí.".into() };
    let mut texto = maiuscula(tile.nome()) + if sabe.ve(pos) { "." } else { ", de memória." };
    if pos == sabe.ficha.pos() {
        texto += " Você está aqui.";
    }
    if sabe.loja().is_some_and(|loja| loja.pos == pos) {
        texto += " A banca do mercador.";
    }
    for item in sabe.itens_em(pos) {
        texto += &format!(" {}: {}.", maiuscula(&item.com_artigo()), explicar(sabe, item));
    }
    texto
}

fn descrever_criatura(sabe: Conhecimento, criatura: &Avistada) -> String {
    let (ficha, postura) = (criatura.ficha, criatura.postura());
    let nome = maiuscula(&ficha.nome);
    let numeros =
        format!("{}/{} HP, atq {}, def {}", ficha.hp, ficha.hp_max, ficha.arma, ficha.defesa);
    let [seus, dele] =
        [golpes_para_matar(sabe.ficha, ficha), criatura.golpes_para_matar(sabe.ficha)]
            .map(|total| contar(total.into(), "golpe", "golpes"));
    format!(
        "{nome}, {postura}: {numeros}.\nVocê o mata em {seus}; ele mata você em {dele}.\n{}",
        criatura.especie.descricao
    )
}
