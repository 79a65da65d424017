//! A tela da arena: o mapa e as criaturas à esquerda, o histórico à direita.

use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii, Tile, texto};
use cap19_campo_visao::{CampoVisao, Visibilidade, barra, cor_da_vida, desenhar_com_nevoa};

use super::Arena;
use crate::{Ficha, Id, Mundo, desenhar_personagens};

const LINHAS_DE_FICHAS: i32 = 6;

pub(super) fn desenhar(arena: &Arena, tela: &mut TelaAscii) {
    let Tamanho { largura, altura } = tela.tamanho();
    let divisa = largura - (largura / 2 - 3).min(50);
    let fim_do_mapa = altura - LINHAS_DE_FICHAS - 1;
    let mundo = &arena.combate.mundo;
    tela.painel(Retangulo::new(0, 0, divisa - 1, fim_do_mapa), |tela| {
        mapa(tela, mundo, arena.furtiva)
    });
    tela.painel(Retangulo::new(0, fim_do_mapa, divisa, LINHAS_DE_FICHAS + 1), |tela| {
        if let Some(faixa) = faixa(arena) {
            tela.desenhar_string(Pos::new(0, 0), &format!(" {faixa} "), Cor::Padrao.invertido());
        }
        fichas(tela, mundo);
    });

    let titulo = format!("Histórico: ação {} de {}", arena.feitas(), arena.lances.len());
    tela.caixa(Retangulo::new(divisa, 0, largura - divisa, altura), &titulo, |tela| {
        historico(tela, arena)
    });
}

/// O que não pode passar despercebido.
fn faixa(arena: &Arena) -> Option<&'static str> {
    let (mundo, feitos) =
        (&arena.combate.mundo, &arena.lances[..arena.feitas().min(arena.lances.len())]);
    let na_escada = mundo.mapa().tile_em(mundo[Id::HEROI].pos()) == Tile::EscadaDesce;
    if arena.replay.is_some() {
        Some("Replay: uma tecla o interrompe")
    } else if !mundo[Id::HEROI].esta_vivo() {
        Some("Você caiu! u desfaz")
    } else if na_escada && arena.furtiva && feitos.iter().all(|lance| lance.mudanca.is_none()) {
        Some("Na escada, e ninguém viu você!")
    } else if na_escada {
        Some("Você chegou à escada!")
    } else {
        mundo.inimigos().next().is_none().then_some("Você venceu!")
    }
}

fn mapa(tela: &mut TelaAscii, mundo: &Mundo, com_vigias: bool) {
    let janela = mundo.mapa().area().janela(mundo[Id::HEROI].pos(), tela.tamanho());
    desenhar_com_nevoa(tela, mundo.mapa(), janela.canto(), |_| Visibilidade::Visivel);
    if com_vigias {
        marcar_vigiadas(tela, mundo, janela);
    }
    desenhar_personagens(tela, mundo, janela.canto(), |_| Some(Cor::Vermelho));
}

/// Só o chão que alguma criatura vê fica pontilhado, e só as portas que ela vê, realçadas.
fn marcar_vigiadas(tela: &mut TelaAscii, mundo: &Mundo, janela: Retangulo) {
    // A memória de um campo de visão soma o que todos os cálculos viram.
    let (mut vigiadas, alcance) = (CampoVisao::new(), mundo.alcance_da_vista());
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

/// O herói e as criaturas mais próximas dele.
fn fichas(tela: &mut TelaAscii, mundo: &Mundo) {
    let heroi = &mundo[Id::HEROI];
    let mut inimigos: Vec<_> = mundo.inimigos().collect();
    inimigos.sort_by_key(|(_, inimigo)| inimigo.ficha.pos().distancia(heroi.pos()));
    inimigos.truncate(LINHAS_DE_FICHAS as usize - 1);
    inimigos.sort_by_key(|&(id, _)| id);

    linha_de_ficha(tela, 1, heroi, "@", "");
    for (y, (_, inimigo)) in (2..).zip(inimigos) {
        linha_de_ficha(tela, y, &inimigo.ficha, &inimigo.simbolo(), &inimigo.estrategia.estado());
    }
}

fn linha_de_ficha(tela: &mut TelaAscii, y: i32, ficha: &Ficha, simbolo: &str, estado: &str) {
    let Ficha { nome, hp, hp_max, .. } = ficha;
    let pos = tela.desenhar_string(Pos::new(0, y), &format!("{simbolo:5}{nome:10.9}"), Cor::Padrao);
    let pos = tela.desenhar_string(pos, &barra(*hp, *hp_max, 5), cor_da_vida(*hp, *hp_max));
    let pos = tela.desenhar_string(pos, &format!("{hp:4} {estado}"), Cor::Padrao);
    if ficha.mana_max > 0 {
        tela.desenhar_string(pos, &format!(" {}m", ficha.mana), Cor::Azul);
    }
}

fn historico(tela: &mut TelaAscii, arena: &Arena) {
    let Tamanho { largura, altura } = tela.tamanho();
    let mut linhas = Vec::new();
    for (descricao, lance) in
        arena.combate.gerenciador.obter_historico().into_iter().zip(&arena.lances).rev()
    {
        let acao = match (lance.autor, lance.importante) {
            (_, false) if arena.furtiva => None,
            (Id::HEROI, _) => Some((descricao, Cor::Padrao.negrito())),
            (_, true) => Some((descricao, Cor::Vermelho.into())),
            (_, false) => Some((descricao, Cor::Cinza.into())),
        };
        let mudanca = lance.mudanca.as_deref().map(|mudanca| (mudanca, Cor::Ciano.into()));
        for (frase, estilo) in acao.into_iter().chain(mudanca) {
            let partes = texto::quebrar(frase, largura - 1).into_iter().enumerate().rev();
            linhas.extend(partes.map(|(indice, parte)| (i32::from(indice > 0), parte, estilo)));
        }
        if linhas.len() >= altura as usize {
            break;
        }
    }
    if linhas.is_empty() {
        let vazio =
            if arena.furtiva { "Ninguém viu você ainda." } else { "Nada aconteceu ainda." };
        tela.paragrafo(0, vazio, Cor::Cinza);
    }
    linhas.truncate(altura as usize);
    for (y, (recuo, linha, estilo)) in (0..).zip(linhas.into_iter().rev()) {
        tela.desenhar_string(Pos::new(recuo, y), &linha, estilo);
    }
}
