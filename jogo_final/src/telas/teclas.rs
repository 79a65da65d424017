//! O único lugar que sabe o que cada tecla faz no mapa.

use cap12_mapa::Direcao;
use cap12_mapa::terminal::{Atalho, Controle, Tecla};

use crate::regras::{Catalogo, Efeito, TURNOS_POR_CARGA, Tecnica};

/// O que o jogador quer. Algumas intenções são uma ordem; outras abrem uma janela ou uma viagem.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intencao {
    Andar(Direcao),
    Esperar,
    Explorar,
    Escada,
    Mercador,
    Altar,
    Correr,
    Descansar,
    Pegar,
    Beber,
    Atacar,
    Atirar,
    Defender,
    /// A contar de 0.
    Tecnica(usize),
    Bolsa,
    Luz,
    Olhar,
    Diario,
    Desfazer,
    Refazer,
    Ajuda,
}

impl Intencao {
    /// Uma receita pode deixar de fora a luz, a loja, os altares e a ampulheta, e pode ter armas de tiro.
    pub fn existe_em(self, catalogo: &Catalogo) -> bool {
        let mut itens = catalogo.itens.iter();
        match self {
            Self::Luz => catalogo.luz_fixa.is_none(),
            Self::Mercador => catalogo.tem_loja(),
            Self::Altar => catalogo.tem_altar(),
            Self::Escada => catalogo.andares.len() > 1,
            Self::Atirar => itens.any(|tipo| tipo.municao.is_some()),
            Self::Beber => itens.any(|tipo| matches!(tipo.efeito, Efeito::Cura(_))),
            Self::Desfazer => catalogo.ampulheta,
            Self::Atacar | Self::Defender | Self::Descansar => catalogo.mostra_o_combate,
            _ => true,
        }
    }
}

/// Cada tecla do mapa, com a palavra que vai no botão e no rodapé, e a explicação da ajuda.
const TECLAS: &[(char, Intencao, &str, &str)] = &[
    ('f', Intencao::Atacar, "ataca", "ataca o mais próximo"),
    ('*', Intencao::Atirar, "atira", "escolhe em quem atirar"),
    ('p', Intencao::Defender, "protege", "protege-se dos ataques"),
    ('x', Intencao::Explorar, "explora", "explora sozinho"),
    ('>', Intencao::Escada, "escada", "vai à escada; desce"),
    ('&', Intencao::Mercador, "loja", "vai ao mercador"),
    ('_', Intencao::Altar, "altar", "vai ao altar"),
    ('c', Intencao::Correr, "corre", "corre em linha reta"),
    ('z', Intencao::Descansar, "descansa", "descansa"),
    ('v', Intencao::Olhar, "olha", "olha de perto"),
    ('i', Intencao::Bolsa, "bolsa", "abre a bolsa"),
    ('b', Intencao::Beber, "bebe", "bebe uma poção"),
    ('g', Intencao::Pegar, "pega", "pega do chão"),
    ('t', Intencao::Luz, "luz", "troca de luz"),
    ('m', Intencao::Diario, "diário", "relê as mensagens"),
];

/// Tudo o que se pode fazer no mapa deste jogo, sempre na mesma ordem, e a explicação de cada coisa.
pub fn do_mapa(catalogo: &Catalogo) -> Vec<(Controle, String)> {
    let par = |tecla: char, rotulo: &str, explicacao: &str| {
        (Controle::new(tecla, rotulo), explicacao.to_owned())
    };
    let mut todas = Vec::new();
    for &(tecla, intencao, rotulo, explicacao) in TECLAS {
        if intencao.existe_em(catalogo) {
            todas.push(par(tecla, rotulo, explicacao));
        }
    }
    for (digito, Tecnica { nome, nivel, .. }) in ('1'..).zip(catalogo.tecnicas) {
        let apelido = nome.split(' ').next().unwrap_or(nome).to_lowercase();
        let mut explicacao = nome.to_string();
        if catalogo.mostra_o_combate {
            explicacao += &format!(" (nível {nivel})");
        }
        todas.push(par(digito, &apelido, &explicacao));
    }
    let desfazer = if catalogo.ampulheta {
        format!("ampulheta: volta {TURNOS_POR_CARGA} turnos")
    } else {
        "desfaz, com --treino".into()
    };
    todas.extend([
        par('.', "espera", "espera um turno"),
        par('u', "volta", &desfazer),
        par('r', "refaz", "refaz, com --treino"),
        par('?', "ajuda", "abre esta ajuda"),
        par('q', "sai", "salva e sai"),
    ]);
    todas
}

pub fn intencao(tecla: Tecla) -> Option<Intencao> {
    match tecla.atalho() {
        Some(Atalho::Mover(direcao)) => Some(Intencao::Andar(direcao)),
        Some(Atalho::Esperar) => Some(Intencao::Esperar),
        Some(Atalho::Desfazer) => Some(Intencao::Desfazer),
        Some(Atalho::Refazer) => Some(Intencao::Refazer),
        Some(Atalho::Ajuda) => Some(Intencao::Ajuda),
        _ => intencao_da_letra(tecla.letra()?),
    }
}

fn intencao_da_letra(letra: char) -> Option<Intencao> {
    if ('1'..='9').contains(&letra) {
        return Some(Intencao::Tecnica(letra as usize - '1' as usize));
    }
    for &(tecla, intencao, _, _) in TECLAS {
        if tecla == letra {
            return Some(intencao);
        }
    }
    None
}
