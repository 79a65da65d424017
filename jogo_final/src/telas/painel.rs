//! O painel: os números do herói e as criaturas à vista.

use cap12_mapa::texto::maiuscula;
use cap12_mapa::{Cor, Estilo, Pos, TelaAscii};
use cap19_campo_visao::{barra, cor_da_vida};

use super::mesa::Mesa;
use crate::regras::{Avistada, Conhecimento, Habilidade, Heroi, Partida};

const LINHAS_POR_CRIATURA: usize = 2;

/// Escreve de cima para baixo, lembrando onde parou.
struct Caneta<'a> {
    tela: &'a mut TelaAscii,
    pos: Pos,
}

impl Caneta<'_> {
    fn trecho(&mut self, texto: &str, estilo: impl Into<Estilo>) {
        self.pos = self.tela.desenhar_string(self.pos, texto, estilo);
    }

    /// Um trecho que fecha a linha.
    fn linha(&mut self, texto: &str, estilo: impl Into<Estilo>) {
        self.trecho(texto, estilo);
        self.pos = Pos::new(0, self.pos.y + 1);
    }

    fn linhas_livres(&self) -> usize {
        (self.tela.tamanho().altura - self.pos.y).max(0) as usize
    }
}

pub fn desenhar(tela: &mut TelaAscii, mesa: &Mesa) {
    let sabe = mesa.partida.conhecimento();
    let caneta = &mut Caneta { tela, pos: Pos::new(0, 0) };
    caneta.linha(&sabe.ficha.nome, Cor::Padrao.negrito());
    lugar(caneta, &mesa.partida);
    barras(caneta, sabe);
    numeros(caneta, &mesa.partida);
    habilidades(caneta, sabe.heroi);
    alertas(caneta, mesa);
    caneta.pos.y += 1;
    criaturas(caneta, &sabe.criaturas());
}

fn lugar(caneta: &mut Caneta, partida: &Partida) {
    let (andar, turno, planos) = (partida.andar(), partida.turno(), partida.catalogo.andares);
    caneta.linha(&format!("Andar {andar}/{}  Turno {turno}", planos.len()), Cor::Padrao);
    caneta.linha(planos.get(andar - 1).map_or("", |plano| plano.nome), Cor::Cinza);
}

fn barras(caneta: &mut Caneta, sabe: Conhecimento) {
    let (hp, hp_max) = (sabe.ficha.hp, sabe.ficha.hp_max);
    caneta.trecho("HP ", Cor::Padrao);
    caneta.trecho(&barra(hp, hp_max, 10), cor_da_vida(hp, hp_max));
    caneta.linha(&format!(" {hp}/{hp_max}"), Cor::Padrao);

    let (xp, nivel) = (sabe.heroi.xp, sabe.heroi.nivel);
    let (piso, teto) = (Heroi::xp_do_nivel(nivel), Heroi::xp_do_nivel(nivel + 1));
    caneta.trecho("XP ", Cor::Padrao);
    caneta.trecho(&barra(xp - piso, teto - piso, 10), Cor::Azul);
    caneta.linha(&format!(" {xp}/{teto}"), Cor::Padrao);
}

fn numeros(caneta: &mut Caneta, partida: &Partida) {
    let Conhecimento { ficha, heroi, .. } = partida.conhecimento();
    let tempo = if partida.regulamento.treino {
        "Treino: u e r livres".into()
    } else {
        format!("Ampulheta (u): {}", partida.cargas)
    };
    for texto in [
        format!("Nível {}  Atq {}  Def {}", heroi.nivel, ficha.arma, ficha.defesa),
        format!("Ouro {}  Bolsa {}", heroi.ouro, heroi.bolsa.len()),
        format!("Luz: {} {}", heroi.lanterna, heroi.lanterna.raio()),
        tempo,
    ] {
        caneta.linha(&texto, Cor::Padrao);
    }
}

fn habilidades(caneta: &mut Caneta, heroi: &Heroi) {
    for &habilidade in Habilidade::TODAS.iter().filter(|&&habilidade| heroi.sabe(habilidade)) {
        let rotulo = format!("{} {habilidade:14}", habilidade.numero());
        match heroi.recargas.get(&habilidade) {
            Some(faltam) => caneta.linha(&format!("{rotulo}em {faltam}"), Cor::Cinza),
            None => caneta.linha(&format!("{rotulo}pronto"), Cor::Verde),
        }
    }
}

fn alertas(caneta: &mut Caneta, mesa: &Mesa) {
    let sabe = mesa.partida.conhecimento();
    if sabe.vida_baixa() && sabe.ficha.esta_vivo() {
        caneta.linha(" VIDA BAIXA! ", Cor::Vermelho.invertido());
    }
    if sabe.recuperando_folego() && !sabe.vida_baixa() {
        caneta.linha("Recuperando o fôlego", Cor::Laranja);
    }
    if sabe.heroi.item_a_equipar().is_some() {
        caneta.linha("Há o que equipar (i)", Cor::Ciano);
    }
    if mesa.sem_salvar {
        caneta.linha(" SEM SALVAR ", Cor::Laranja.invertido());
    }
}

/// Se não cabem todas, uma linha diz quantas faltam.
fn criaturas(caneta: &mut Caneta, criaturas: &[Avistada]) {
    let livres = caneta.linhas_livres();
    let mostradas = if criaturas.len() * LINHAS_POR_CRIATURA <= livres {
        criaturas.len()
    } else {
        livres.saturating_sub(1) / LINHAS_POR_CRIATURA
    };
    for criatura in &criaturas[..mostradas] {
        let (hp, hp_max) = (criatura.ficha.hp, criatura.ficha.hp_max);
        caneta.trecho(&format!("{:5}", criatura.simbolo()), criatura.especie.cor.negrito());
        caneta.linha(&maiuscula(&criatura.ficha.nome), Cor::Padrao);
        caneta.trecho(&barra(hp, hp_max, 4), cor_da_vida(hp, hp_max));
        caneta.linha(&format!(" {hp} {}", criatura.postura()), Cor::Cinza);
    }
    if mostradas < criaturas.len() {
        caneta.linha(&format!("e mais {} (v)", criaturas.len() - mostradas), Cor::Cinza);
    }
}
