//! O que cada intenção pede à tela da partida, conforme a situação.

use cap12_mapa::texto::menciona;
use cap12_mapa::{Direcao, Pos};

use super::janelas::*;
use super::teclas::Intencao;
use crate::regras::{Avistada, Conhecimento, Destino, Mira, Ordem, Recusa};

pub fn pedido_de(intencao: Intencao, sabe: Conhecimento) -> Pedido {
    match intencao {
        Intencao::Andar(direcao) => Pedido::Jogar(Ordem::Andar(direcao)),
        Intencao::Esperar => Pedido::Jogar(Ordem::Esperar),
        Intencao::Defender => Pedido::Jogar(Ordem::Defender),
        Intencao::Pegar => Pedido::Jogar(Ordem::Pegar),
        Intencao::Atacar => atacar_a_mais_proxima(sabe),
        Intencao::Atirar if sabe.heroi.municao(sabe.catalogo).is_none() => {
            Pedido::Avisar(Recusa::SemArmaDeTiro.to_string())
        }
        Intencao::Atirar => {
            mirar(sabe, Mira::Criatura, |_, alvo| Ordem::Atirar(alvo.unwrap_or_default()), 0)
        }
        Intencao::Beber => match sabe.heroi.melhor_pocao(sabe.ficha.hp_max - sabe.ficha.hp) {
            Some(indice) => Pedido::Jogar(Ordem::Usar(indice, None)),
            None => Pedido::Avisar("Você não tem poções.".into()),
        },
        Intencao::Tecnica(indice) => {
            // Só se escolhe o alvo de uma habilidade pronta. As outras vão direto às regras, que
            // explicam a recusa.
            let mira = match sabe.catalogo.tecnicas.get(indice) {
                Some(tecnica) if sabe.heroi.pode_usar(tecnica) => tecnica.uso.mira(),
                _ => Mira::Nenhuma,
            };
            mirar(sabe, mira, Ordem::Tecnica, indice)
        }
        Intencao::Desfazer => Pedido::Desfazer,
        Intencao::Refazer => Pedido::Refazer,

        Intencao::Escada if sabe.na_escada() => Pedido::Jogar(Ordem::Descer),
        Intencao::Escada => Pedido::Viajar(Destino::Escada),
        Intencao::Mercador if sabe.loja_aqui().is_some() => Pedido::abrir(Loja::default()),
        Intencao::Mercador => Pedido::Viajar(Destino::Loja),
        Intencao::Altar if sabe.altar_aqui().is_some() => Pedido::abrir(Opcoes::default()),
        Intencao::Altar => Pedido::Viajar(Destino::Altar),
        Intencao::Explorar => Pedido::Viajar(Destino::Exploracao),
        Intencao::Descansar => Pedido::Viajar(Destino::Descanso),

        Intencao::Correr => Pedido::abrir(Rumo),
        Intencao::Bolsa => Pedido::abrir(Bolsa::default()),
        Intencao::Luz => Pedido::abrir(Luzes::new(sabe.heroi)),
        Intencao::Olhar => Pedido::abrir(Olhar::new(sabe)),
        Intencao::Diario => Pedido::abrir(Mensagens::default()),
        Intencao::Ajuda => Pedido::abrir(Ajuda::new(sabe.catalogo)),
    }
}

/// O que um toque nesta casa do mapa pede.
pub fn ir_ate(sabe: Conhecimento, pos: Pos) -> Pedido {
    let aqui = sabe.ficha.pos();
    if pos == aqui {
        return usar_o_que_ha_aqui(sabe);
    }
    let mut inimigas = sabe.inimigas();
    inimigas.retain(|uma| uma.ficha.pos() == pos);
    if !inimigas.is_empty() {
        return atacar(sabe, &inimigas);
    }
    match Direcao::entre(aqui, pos) {
        Some(direcao) => Pedido::Jogar(Ordem::Andar(direcao)),
        None => Pedido::Viajar(Destino::Casa(pos)),
    }
}

fn usar_o_que_ha_aqui(sabe: Conhecimento) -> Pedido {
    if sabe.na_escada() {
        pedido_de(Intencao::Escada, sabe)
    } else if sabe.loja_aqui().is_some() {
        pedido_de(Intencao::Mercador, sabe)
    } else if sabe.altar_aqui().is_some() {
        pedido_de(Intencao::Altar, sabe)
    } else {
        Pedido::Nada
    }
}

/// Prefere quem caça o herói; depois, quem está mais perto; por fim, quem tem menos vida.
fn atacar_a_mais_proxima(sabe: Conhecimento) -> Pedido {
    let aqui = sabe.ficha.pos();
    let mut criaturas = sabe.inimigas();
    criaturas.extend(sabe.criaturas_ocultas());
    criaturas
        .sort_by_key(|uma| (!uma.esta_cacando(), uma.ficha.pos().distancia(aqui), uma.ficha.hp));
    atacar(sabe, &criaturas)
}

/// Ataca a primeira destas criaturas que o herói alcança, ou dá um passo até ela.
///
/// O jogador aperta esta tecla sem pensar. Por isso ela nunca põe o herói numa casa marcada.
fn atacar(sabe: Conhecimento, criaturas: &[Avistada]) -> Pedido {
    let aqui = sabe.ficha.pos();
    if !sabe.esta_ameacada(aqui)
        && let Some(primeira) = criaturas.first()
        && let Some(tiro) = sabe.tiro_em(primeira)
    {
        return Pedido::Jogar(tiro);
    }
    let Some(passo) = criaturas.iter().find_map(|criatura| sabe.passo_contra(criatura)) else {
        // Quem saiu de vista pode estar vindo, ou pode estar se curando. Esperar é uma aposta, e
        // quem aposta é o jogador.
        if criaturas.is_empty() && sabe.em_combate() {
            return Pedido::Avisar("Você não vê quem o caça: proteja-se (p), ou ande.".into());
        }
        return Pedido::Avisar("Você não sabe de nenhuma criatura ao alcance.".into());
    };
    if sabe.esta_ameacada(aqui) {
        Pedido::Avisar("Esta casa está marcada: saia dela, ou proteja-se (p).".into())
    } else if !sabe.passo_ataca(passo) && sabe.esta_ameacada(aqui.vizinha(passo)) {
        Pedido::Avisar("O caminho está marcado: espere (.), ou dê a volta.".into())
    } else if !sabe.passo_ataca(passo) && sabe.eh_perigosa(aqui.vizinha(passo)) {
        Pedido::Avisar("O caminho é perigoso: espere (.), ou ande por sua conta.".into())
    } else {
        Pedido::Perseguir(passo)
    }
}

pub fn atacar_pelo_nome(sabe: Conhecimento, nome: &str) -> Pedido {
    for criatura in sabe.criaturas() {
        if menciona(nome, &criatura.ficha.nome)
            && let Some(passo) = sabe.passo_contra(&criatura)
            && sabe.passo_ataca(passo)
        {
            return Pedido::Jogar(Ordem::Andar(passo));
        }
    }
    Pedido::Avisar(format!("Não há \"{nome}\" ao seu lado."))
}
