//! A tela da arena: o mapa e as criaturas à esquerda, o histórico à direita.

use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii, Tile};
use cap19_campo_visao::{CampoVisao, Visibilidade, barra, cor_da_vida, desenhar_com_nevoa};

use super::lance::{Lance, Mudanca};
use super::pilhas;
use crate::{Ficha, Id, Mundo, desenhar_personagens};

const LINHAS_DE_FICHAS: i32 = 6;
/// Com a borda da caixa.
const LINHAS_DO_DIAGRAMA: i32 = 12;

/// Desenha os estados de uma criatura, recebendo o atual e, se já houve uma troca, o anterior.
pub(super) type Diagrama = fn(&mut TelaAscii, &str, Option<&str>);

/// O que a tela precisa saber da arena.
pub(super) struct Vista<'a> {
    pub mundo: &'a Mundo,
    pub feitos: &'a [Lance],
    pub desfeitos: &'a [Lance],
    pub escolhida: Option<Id>,
    pub mostrar_a_escolhida: bool,
    pub furtiva: bool,
    pub em_replay: bool,
    pub diagrama: Option<Diagrama>,
}

impl Vista<'_> {
    /// A última mudança de estado da criatura escolhida.
    fn ultima_mudanca(&self) -> Option<&Mudanca> {
        let id = self.escolhida?;
        let mut lances = self.feitos.iter().rev().filter(|lance| lance.autor == id);
        lances.find_map(|lance| lance.mudanca.as_ref())
    }
}

pub(super) fn desenhar(vista: &Vista, tela: &mut TelaAscii) {
    let tamanho @ Tamanho { largura, altura } = tela.tamanho();
    if tamanho.eh_estreito() {
        // O mapa, a faixa, o herói com a criatura escolhida, e o histórico.
        let embaixo = if vista.diagrama.is_some() { LINHAS_DO_DIAGRAMA - 2 } else { altura / 2 };
        let divisa = altura - embaixo;
        tela.painel(Retangulo::new(0, 0, largura, divisa), |tela| cena(tela, vista, 2));
        tela.painel(Retangulo::new(0, divisa, largura, embaixo), |tela| lateral(tela, vista));
        // Com o diagrama, o histórico não cabe. O motivo usa a linha da faixa, se ela está livre.
        if vista.diagrama.is_some() && faixa(vista).is_none() {
            tela.painel(Retangulo::new(0, divisa - 3, largura, 1), |tela| motivo(tela, vista));
        }
        return;
    }
    let divisa = largura - (largura / 2 - 3).clamp(34, 50);
    tela.painel(Retangulo::new(0, 0, divisa, altura), |tela| cena(tela, vista, LINHAS_DE_FICHAS));
    tela.painel(Retangulo::new(divisa, 0, largura - divisa, altura), |tela| lateral(tela, vista));
}

/// O mapa e, embaixo dele, tantas fichas.
fn cena(tela: &mut TelaAscii, vista: &Vista, linhas: i32) {
    let Tamanho { largura, altura } = tela.tamanho();
    let fim_do_mapa = altura - linhas - 1;
    tela.painel(Retangulo::new(0, 0, largura - 1, fim_do_mapa), |tela| mapa(tela, vista));
    tela.painel(Retangulo::new(0, fim_do_mapa, largura, linhas + 1), |tela| {
        if let Some(faixa) = faixa(vista) {
            tela.desenhar_string(Pos::new(0, 0), &format!(" {faixa} "), Cor::Padrao.invertido());
        }
        fichas(tela, vista);
    });
}

/// As duas pilhas ou, onde o assunto são os estados, o diagrama e as últimas mudanças.
fn lateral(tela: &mut TelaAscii, vista: &Vista) {
    let Tamanho { largura, altura } = tela.tamanho();
    if !vista.furtiva {
        return pilhas::desenhar(tela, vista.feitos, vista.desfeitos);
    }
    let mut topo = 0;
    if let (Some(diagrama), Some(id)) = (vista.diagrama, vista.escolhida) {
        topo = LINHAS_DO_DIAGRAMA;
        let estado = vista.mundo.inimigo(id).map(|inimigo| inimigo.estrategia.estado());
        let anterior = vista.ultima_mudanca().map(|mudanca| mudanca.de.as_str());
        let desenhar = |tela: &mut _| diagrama(tela, &estado.unwrap_or_default(), anterior);
        if altura < LINHAS_DO_DIAGRAMA + 3 {
            return desenhar(tela); // não sobra lugar para as caixas
        }
        let titulo = format!("► {} (Tab troca)", vista.mundo.nome(id));
        tela.caixa(Retangulo::new(0, 0, largura, topo), &titulo, desenhar);
    }
    tela.caixa(Retangulo::new(0, topo, largura, altura - topo), "O que houve", |tela| {
        pilhas::so_o_que_importa(tela, vista.feitos)
    });
}

/// Por que a criatura escolhida está no estado em que está.
fn motivo(tela: &mut TelaAscii, vista: &Vista) {
    let Some(mudanca) = vista.ultima_mudanca() else { return };
    if let Some(motivo) = &mudanca.motivo {
        tela.paragrafo(0, &format!("Motivo: {motivo}"), Cor::Laranja);
    }
}

/// O que não pode passar despercebido.
fn faixa(vista: &Vista) -> Option<&'static str> {
    let Vista { mundo, feitos, .. } = vista;
    let na_escada = mundo.mapa().tile_em(mundo[Id::HEROI].pos()) == Tile::EscadaDesce;
    if vista.em_replay {
        Some("Replay: . o adianta")
    } else if !mundo[Id::HEROI].esta_vivo() {
        Some("Você caiu! u desfaz")
    } else if na_escada && vista.furtiva && feitos.iter().all(|lance| lance.mudanca.is_none()) {
        Some("Chegou sem ser visto!")
    } else if na_escada {
        Some("Você chegou à escada!")
    } else if mundo.inimigos().next().is_none() {
        Some("Você venceu!")
    } else {
        None
    }
}

fn mapa(tela: &mut TelaAscii, vista: &Vista) {
    let mundo = vista.mundo;
    let mut janela = mundo.mapa().area().janela(mundo[Id::HEROI].pos(), tela.tamanho());
    if let Some(id) = vista.escolhida {
        let fora_da_tela = !janela.contem(mundo[id].pos());
        if vista.mostrar_a_escolhida && fora_da_tela {
            janela = mundo.mapa().area().janela(mundo[id].pos(), tela.tamanho());
        }
    }
    desenhar_com_nevoa(tela, mundo.mapa(), janela.canto(), |_| Visibilidade::Visivel);
    if vista.furtiva {
        marcar_vigiadas(tela, mundo, janela);
    }
    desenhar_personagens(tela, mundo, janela.canto(), |_| Some(Cor::Vermelho));
    if let Some(pos) = vista.escolhida.map(|id| mundo[id].pos() - janela.canto()) {
        tela.desenhar_char(pos, tela.glifo(pos).unwrap_or(' '), Cor::Vermelho.invertido());
    }
}

/// Só o chão que alguma criatura vê fica pontilhado, e só as portas que ela vê, realçadas.
fn marcar_vigiadas(tela: &mut TelaAscii, mundo: &Mundo, janela: Retangulo) {
    // A memória de um campo de visão soma o que todos os cálculos viram.
    let mut vigiadas = CampoVisao::new();
    let alcance = mundo.alcance_da_vista();
    for (_, vigia) in mundo.inimigos() {
        if janela.com_margem(alcance).contem(vigia.ficha.pos()) {
            vigiadas.calcular_shadowcast(vigia.ficha.pos(), alcance, mundo.mapa());
        }
    }
    for pos in janela.posicoes() {
        let (glifo, estilo) = match (mundo.mapa().tile_em(pos), vigiadas.foi_explorado(pos)) {
            (Tile::Chao, true) => ('.', Cor::Laranja.into()),
            (Tile::Chao, false) => (' ', Cor::Padrao.into()),
            (Tile::Porta, true) => ('+', Cor::Laranja.invertido()),
            _ => continue,
        };
        tela.desenhar_char(pos - janela.canto(), glifo, estilo);
    }
}

/// O herói, a criatura escolhida e as mais próximas dele.
fn fichas(tela: &mut TelaAscii, &Vista { mundo, escolhida, .. }: &Vista) {
    let heroi = &mundo[Id::HEROI];
    let mut inimigos: Vec<_> = mundo.inimigos().collect();
    inimigos
        .sort_by_key(|&(id, _)| (Some(id) != escolhida, mundo[id].pos().distancia(heroi.pos())));
    inimigos.truncate(tela.tamanho().altura.max(2) as usize - 2);
    inimigos.sort_by_key(|&(id, _)| id);

    linha_de_ficha(tela, 1, heroi, "@", "");
    for (y, (id, inimigo)) in (2..).zip(inimigos) {
        if Some(id) == escolhida {
            tela.desenhar_char(Pos::new(0, y), '►', Cor::Vermelho);
        }
        linha_de_ficha(tela, y, &inimigo.ficha, &inimigo.simbolo(), &inimigo.estrategia.estado());
    }
}

fn linha_de_ficha(tela: &mut TelaAscii, y: i32, ficha: &Ficha, simbolo: &str, estado: &str) {
    let Ficha { nome, hp, hp_max, .. } = ficha;
    let mut pos = tela.desenhar_string(Pos::new(1, y), &format!("{simbolo:5}"), Cor::Padrao);
    // Se falta lugar, o estado importa mais que o nome e a barra.
    if tela.tamanho().largura >= 40 {
        pos = tela.desenhar_string(pos, &format!("{nome:10.9}"), Cor::Padrao);
        pos = tela.desenhar_string(pos, &barra(*hp, *hp_max, 5), cor_da_vida(*hp, *hp_max));
    }
    let pos = tela.desenhar_string(pos, &format!("{hp:4} {estado}"), Cor::Padrao);
    if ficha.mana_max > 0 {
        tela.desenhar_string(pos, &format!(" {}m", ficha.mana), Cor::Azul);
    }
}
