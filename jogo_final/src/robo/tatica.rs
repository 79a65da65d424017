//! As regras de bolso de um robô em combate.

use cap12_mapa::{Direcao, Pos, Tile};

use crate::regras::{Avistada, Conhecimento, Efeito, Entrave, Item, Mira, Ordem};

fn na_bolsa(sabe: Conhecimento, serve: impl Fn(&Item) -> bool) -> Option<usize> {
    sabe.heroi.bolsa.iter().position(serve)
}

fn na_mira(sabe: Conhecimento, criatura: &Avistada) -> bool {
    sabe.ve(criatura.ficha.pos()) && sabe.ha_linha_de_tiro(criatura.ficha.pos())
}

/// Numa casa marcada, sai para a vizinha segura mais perto da luta; sem nenhuma, ergue a guarda.
pub fn esquivar(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let aqui = sabe.ficha.pos();
    if !sabe.esta_ameacada(aqui) {
        return None;
    }
    let segura = |&lado: &Direcao| {
        let casa = aqui.vizinha(lado);
        sabe.tile_em(casa).is_some_and(Tile::eh_passavel)
            && !sabe.esta_ameacada(casa)
            && !sabe.eh_perigosa(casa)
            && !sabe.passo_esbarra(lado)
    };
    let ate_a_luta = |&lado: &Direcao| {
        criaturas.first().map(|criatura| criatura.ficha.pos().distancia(aqui.vizinha(lado)))
    };
    let saida = Direcao::TODAS
        .into_iter()
        .filter(segura)
        .min_by_key(|lado| (sabe.terreno_em(aqui.vizinha(*lado)).is_some(), ate_a_luta(lado)));
    let preso = sabe.condicoes_do_heroi().any(|(condicao, _)| condicao.entrave >= Entrave::Amarra);
    let saida = saida.filter(|_| !preso);
    Some(saida.map_or(Ordem::Defender, Ordem::Andar))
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
    let saidas = Direcao::TODAS.into_iter().filter(|&lado| {
        let casa = aqui.vizinha(lado);
        sabe.tile_em(casa).is_some_and(Tile::eh_passavel)
            && !sabe.eh_perigosa(casa)
            && !sabe.passo_esbarra(lado)
    });
    let saida = saidas
        .min_by_key(|lado| (!eh_agua(lado), sabe.terreno_em(aqui.vizinha(*lado)).is_some()))?;
    (esta_em_chamas(sabe, aqui) || (queimando && eh_agua(&saida))).then_some(Ordem::Andar(saida))
}

/// Derruba o braseiro ao lado, se há alguém onde as brasas caem e o herói pisa em chão nu.
pub fn derrubar_um_braseiro(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let aqui = sabe.ficha.pos();
    let compensa = |&lado: &Direcao| {
        let (braseiro, adiante) = (aqui.vizinha(lado), aqui.vizinha(lado).vizinha(lado));
        sabe.terreno_em(braseiro)
            .is_some_and(|um| um.nome == "braseiro" && um.ao_esbarrar.is_some())
            && criaturas.iter().any(|uma| uma.ficha.pos().distancia(adiante) <= 1)
    };
    Direcao::TODAS
        .into_iter()
        .find(compensa)
        .filter(|_| sabe.terreno_em(aqui).is_none())
        .map(Ordem::Andar)
}

/// A habilidade de cura, se está pronta e não seria desperdiçada.
pub fn curar_de_graca(sabe: Conhecimento) -> Option<Ordem> {
    let tecnicas = &sabe.catalogo.tecnicas;
    let curar = tecnicas.iter().position(|uma| uma.nome == "Curar" && sabe.heroi.pode_usar(uma))?;
    sabe.ficha.hp_abaixo_de(70).then_some(Ordem::Tecnica(curar, None))
}

/// Se dois turnos ruins podem matar: cura-se, tira alguém da luta ou some.
pub fn socorrer(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let perto: Vec<_> = criaturas
        .iter()
        .filter(|uma| uma.esta_cacando() && uma.ficha.pos().distancia(sabe.ficha.pos()) <= 2)
        .collect();
    let marcas = sabe.ameacas().filter(|ameaca| ameaca.casas.contains(&sabe.ficha.pos()));
    let ameaca: i32 = perto.iter().map(|criatura| 2 * criatura.dano_em(sabe.ficha)).sum();
    let ameaca = ameaca.max(marcas.map(|ameaca| ameaca.dano).sum());
    let falta = sabe.ficha.hp_max - sabe.ficha.hp;
    if falta == 0 || ameaca == 0 || (sabe.ficha.hp > ameaca && !sabe.vida_baixa()) {
        return None;
    }
    let tirar_da_luta = || {
        let comuns = perto.iter().filter(|uma| !uma.especie.chefe);
        let pior = comuns.filter(|uma| na_mira(sabe, uma)).max_by_key(|uma| uma.ficha.hp)?;
        let serve = |item: &Item| {
            sabe.mira_de(item) == Mira::Criatura && !matches!(item.efeito, Efeito::Disparo(_))
        };
        na_bolsa(sabe, serve).map(|indice| Ordem::Usar(indice, Some(pior.ficha.pos())))
    };
    let fugir = || na_bolsa(sabe, |item| item.efeito == Efeito::Teleporte);
    curar_de_graca(sabe).or_else(tirar_da_luta).or_else(|| {
        sabe.heroi.melhor_pocao(falta).or_else(fugir).map(|indice| Ordem::Usar(indice, None))
    })
}

/// Atira em quem ainda está longe, se isso o mata de vez ou se a luta com ele seria perdida.
pub fn disparar(sabe: Conhecimento, criaturas: &[Avistada]) -> Option<Ordem> {
    let mut alvos = criaturas.iter().filter(|uma| uma.esta_cacando() && na_mira(sabe, uma));
    alvos.find_map(|criatura| {
        let (ficha, longe) = (criatura.ficha, criatura.ficha.pos().distancia(sabe.ficha.pos()) > 1);
        let perigosa =
            criatura.golpes_para_matar(sabe.ficha) <= ficha.hp / sabe.dano_em(criatura) + 2;
        let compensa = |item: &Item| match item.efeito {
            Efeito::Disparo(dano) if perigosa => longe || dano > sabe.ficha.arma,
            Efeito::Disparo(dano) => {
                longe && dano >= ficha.hp && dano <= 3 * ficha.hp && ficha.arma > ficha.hp
            }
            _ => false,
        };
        na_bolsa(sabe, compensa).map(|indice| Ordem::Usar(indice, Some(ficha.pos())))
    })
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
