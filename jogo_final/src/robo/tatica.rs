//! As regras de bolso de um robô em combate.

use cap12_mapa::{Direcao, Pos, Tile};

use crate::regras::{Avistada, Conhecimento, Efeito, Entrave, Item, Mira, Ordem, SEM_FOLEGO};

fn na_bolsa(sabe: Conhecimento, serve: impl Fn(&Item) -> bool) -> Option<usize> {
    sabe.heroi.bolsa.iter().position(serve)
}

fn na_mira(sabe: Conhecimento, criatura: &Avistada) -> bool {
    sabe.ve(criatura.ficha.pos()) && sabe.ha_linha_de_tiro(criatura.ficha.pos())
}

/// Se o passo leva a uma casa em que se pisa, sem perigo e sem ninguém em quem esbarrar.
fn pode_sair_por(sabe: Conhecimento, lado: Direcao) -> bool {
    let casa = sabe.ficha.pos().vizinha(lado);
    sabe.tile_em(casa).is_some_and(Tile::eh_passavel)
        && !sabe.eh_perigosa(casa)
        && !sabe.passo_esbarra(lado)
}

/// Numa casa marcada, sai para a vizinha segura mais perto da luta, se há alguma.
pub fn esquivar(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let aqui = sabe.ficha.pos();
    if !sabe.esta_ameacada(aqui) {
        return None;
    }
    let preso = sabe.condicoes_do_heroi().any(|(condicao, _)| condicao.entrave >= Entrave::Amarra);
    if preso {
        return Some(enfrentar_o_golpe(sabe, criaturas));
    }
    let segura =
        |&lado: &Direcao| pode_sair_por(sabe, lado) && !sabe.esta_ameacada(aqui.vizinha(lado));
    let ate_a_luta = |&lado: &Direcao| {
        criaturas.first().map(|criatura| criatura.ficha.pos().distancia(aqui.vizinha(lado)))
    };
    let saida = Direcao::TODAS
        .into_iter()
        .filter(segura)
        .min_by_key(|lado| (sabe.terreno_em(aqui.vizinha(*lado)).is_some(), ate_a_luta(lado)));
    match saida {
        Some(lado) => Some(Ordem::Andar(lado)),
        None => Some(enfrentar_o_golpe(sabe, criaturas)),
    }
}

/// Um chefe que se confunde ou adormece erra o golpe que anunciou. Sem um item para isso, resta a
/// guarda.
fn enfrentar_o_golpe(sabe: Conhecimento, criaturas: &[Avistada]) -> Ordem {
    let chefe = criaturas.iter().find(|uma| uma.especie.chefe && na_mira(sabe, uma));
    let item = na_bolsa(sabe, |item| atrapalha(sabe, item));
    match (chefe, item) {
        (Some(chefe), Some(indice)) => Ordem::Usar(indice, Some(chefe.ficha.pos())),
        _ => Ordem::Defender,
    }
}

pub fn esta_em_chamas(sabe: Conhecimento, pos: Pos) -> bool {
    sabe.terreno_em(pos).is_some_and(|terreno| terreno.perigoso && terreno.nome == "fogo")
}

/// Sai de uma casa que pegou fogo; e, queimando, entra na água, se há alguma ao lado.
pub fn sair_do_fogo(sabe: Conhecimento) -> Option<Ordem> {
    let aqui = sabe.ficha.pos();
    let eh_agua =
        |lado: &Direcao| sabe.terreno_em(aqui.vizinha(*lado)).is_some_and(|um| um.nome == "água");
    let queimando = sabe.condicoes_do_heroi().any(|(condicao, _)| condicao.nome == "queimando");
    let saidas = Direcao::TODAS.into_iter().filter(|&lado| pode_sair_por(sabe, lado));
    // Como `false` vem antes de `true`, a água ganha de tudo, e o chão nu ganha dos outros terrenos.
    let saida = saidas
        .min_by_key(|lado| (!eh_agua(lado), sabe.terreno_em(aqui.vizinha(*lado)).is_some()))?;
    let precisa_sair = esta_em_chamas(sabe, aqui) || (queimando && eh_agua(&saida));
    if precisa_sair { Some(Ordem::Andar(saida)) } else { None }
}

/// Derruba o braseiro ao lado, se há alguém onde as brasas caem e o herói pisa em chão nu.
pub fn derrubar_um_braseiro(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let aqui = sabe.ficha.pos();
    if sabe.terreno_em(aqui).is_some() {
        return None;
    }
    for lado in Direcao::TODAS {
        let casa = aqui.vizinha(lado);
        let Some(terreno) = sabe.terreno_em(casa) else { continue };
        let eh_braseiro = terreno.nome == "braseiro" && terreno.ao_esbarrar.is_some();
        let adiante = casa.vizinha(lado);
        let queima_alguem = criaturas.iter().any(|uma| uma.ficha.pos().distancia(adiante) <= 1);
        if eh_braseiro && queima_alguem {
            return Some(Ordem::Andar(lado));
        }
    }
    None
}

/// A habilidade de cura, se está pronta e não seria desperdiçada.
pub fn curar_de_graca(sabe: Conhecimento) -> Option<Ordem> {
    let tecnicas = &sabe.catalogo.tecnicas;
    let curar = tecnicas.iter().position(|uma| uma.nome == "Curar" && sabe.heroi.pode_usar(uma))?;
    if sabe.ficha.hp_abaixo_de(70) { Some(Ordem::Tecnica(curar, None)) } else { None }
}

/// Se dois turnos ruins podem matar o herói, ele se cura, tira alguém da luta ou se teleporta.
pub fn escapar_da_morte(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let perto: Vec<_> = criaturas
        .iter()
        .filter(|uma| uma.esta_cacando() && uma.ficha.pos().distancia(sabe.ficha.pos()) <= 2)
        .collect();
    let marcas = sabe.ameacas().filter(|ameaca| ameaca.casas.contains(&sabe.ficha.pos()));
    let dano_dos_golpes: i32 = perto.iter().map(|criatura| 2 * criatura.dano_em(sabe.ficha)).sum();
    let dano_das_marcas: i32 = marcas.map(|ameaca| ameaca.dano).sum();
    let ameaca = dano_dos_golpes.max(dano_das_marcas);
    let falta = sabe.ficha.hp_max - sabe.ficha.hp;
    if falta == 0 || ameaca == 0 || (sabe.ficha.hp > ameaca && !sabe.vida_baixa()) {
        return None;
    }
    if let Some(cura) = curar_de_graca(sabe) {
        return Some(cura);
    }
    if let Some(ordem) = tirar_da_luta(sabe, &perto) {
        return Some(ordem);
    }
    if let Some(pocao) = sabe.heroi.melhor_pocao(falta) {
        return Some(Ordem::Usar(pocao, None));
    }
    let teleporte = na_bolsa(sabe, |item| item.efeito == Efeito::Teleporte)?;
    Some(Ordem::Usar(teleporte, None))
}

/// Usa um item que não fere, como o pó do sono, na criatura comum que tem mais vida.
fn tirar_da_luta(sabe: Conhecimento, perto: &[&Avistada]) -> Option<Ordem> {
    let comuns = perto.iter().filter(|uma| !uma.especie.chefe);
    let pior = comuns.filter(|uma| na_mira(sabe, uma)).max_by_key(|uma| uma.ficha.hp)?;
    let indice = na_bolsa(sabe, |item| atrapalha(sabe, item))?;
    Some(Ordem::Usar(indice, Some(pior.ficha.pos())))
}

/// Se o item confunde ou adormece o alvo, em vez de feri-lo.
pub fn atrapalha(sabe: Conhecimento, item: &Item) -> bool {
    sabe.mira_de(item) == Mira::Criatura && !matches!(item.efeito, Efeito::Disparo(_))
}

/// Quando a luta aperta, adormece o chefe que está ao lado, para pegá-lo dormindo no turno seguinte.
pub fn adormecer_o_chefe(sabe: Conhecimento, presa: &Avistada) -> Option<Ordem> {
    let pos = presa.ficha.pos();
    let vai_bater = pos.distancia(sabe.ficha.pos()) == 1 && presa.pensamento() != SEM_FOLEGO;
    if !presa.especie.chefe || !vai_bater || !sabe.ficha.hp_abaixo_de(60) {
        return None;
    }
    sabe.ordem_de_usar("pó do sono", Some(pos))
}

/// O sono de um chefe dura pouco, e por isso ele vem antes de quem está acordado.
pub fn golpear_o_chefe_adormecido(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let chefe = criaturas.iter().find(|uma| uma.especie.chefe && uma.esta_dormindo())?;
    Direcao::entre(sabe.ficha.pos(), chefe.ficha.pos()).map(Ordem::Andar)
}

/// Atira em quem ainda está longe, se isso o mata de vez ou se a luta com ele seria perdida.
pub fn disparar(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    for criatura in criaturas {
        if !criatura.esta_cacando() || !na_mira(sabe, criatura) {
            continue;
        }
        let ficha = criatura.ficha;
        let longe = ficha.pos().distancia(sabe.ficha.pos()) > 1;
        let perigosa =
            criatura.golpes_para_matar(sabe.ficha) <= ficha.hp / sabe.dano_em(criatura) + 2;
        let compensa = |item: &Item| match item.efeito {
            Efeito::Disparo(dano) if perigosa => longe || dano > sabe.ficha.arma,
            Efeito::Disparo(dano) => {
                longe && dano >= ficha.hp && dano <= 3 * ficha.hp && ficha.arma > ficha.hp
            }
            _ => false,
        };
        if let Some(indice) = na_bolsa(sabe, compensa) {
            return Some(Ordem::Usar(indice, Some(ficha.pos())));
        }
    }
    None
}

/// A primeira habilidade de ataque que estiver pronta, se um golpe comum não bastar.
pub fn golpear(sabe: Conhecimento, alvo: &Avistada) -> Option<Ordem> {
    let pos = alvo.ficha.pos();
    if pos.distancia(sabe.ficha.pos()) > 1 || sabe.dano_em(alvo) >= alvo.ficha.hp {
        return None;
    }
    let indice = sabe.catalogo.tecnicas.iter().position(|tecnica| {
        matches!(tecnica.uso.mira(), Mira::Vizinha | Mira::Criatura)
            && sabe.heroi.pode_usar(tecnica)
    })?;
    Some(Ordem::Tecnica(indice, Some(pos)))
}
