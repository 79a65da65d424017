//! A briga que fornece os eventos aos observadores dos desafios do capítulo 35.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos, TelaAscii};
use cap34_strategy_command::*;

const SALA: &str = "
#############
#...R.......#
#...@.L.....#
#.........O.#
#############";

/// O herói, um rato, um lobo e um ogro, com golpes que variam muito.
pub fn briga(semente: u64) -> Mundo {
    let planta = Planta::de_texto(SALA).expect("o desenho é um mapa");
    let heroi = Ficha::new("Herói", '@', planta.inicio, 150, 12, 1).com_variacao(50);
    let mut mundo = Mundo::new(planta.mapa, Jogador::new(heroi), semente);
    for (letra, pos) in planta.criaturas {
        let (nome, hp, arma) = match letra {
            'R' => ("Rato", 12, 3),
            'L' => ("Lobo", 24, 6),
            _ => ("Ogro", 60, 12),
        };
        let ficha = Ficha::new(nome, letra, pos, hp, arma, 0).com_variacao(50);
        mundo.adicionar(Inimigo::new(ficha, IAAgressiva));
    }
    mundo
}

/// As teclas que [`rodada`] entende.
pub const TECLAS: [(&str, &str); 3] = [("wasd", "anda e ataca"), ("c", "cura"), (".", "espera")];

/// Joga a rodada que a tecla pede, se pede alguma, e devolve o que aconteceu.
pub fn rodada(mundo: &mut Mundo, tecla: Tecla) -> Vec<Evento> {
    let acao: Option<Box<dyn Acao>> = match tecla.letra() {
        Some('c') => Some(Box::new(AcaoCurar::new(Id::HEROI, 15))),
        Some('.') => Some(Box::new(AcaoAguardar::new(Id::HEROI))),
        _ => tecla.direcao().and_then(|direcao| mundo.passo_do_heroi(direcao)),
    };
    let Some(mut acao) = acao else { return Vec::new() };
    if !mundo[Id::HEROI].esta_vivo() {
        return Vec::new();
    }
    mundo.escutar(|mundo| {
        acao.executar(mundo);
        for id in mundo.vivos() {
            if let Some(mut acao) = mundo.obter_proxima_acao(id) {
                acao.executar(mundo);
            }
        }
    })
}

/// O evento, em poucas palavras.
pub fn frase(evento: Evento, mundo: &Mundo) -> String {
    match evento {
        Evento::Dano { autor, alvo, dano } => {
            format!("{} fere {}: {dano}", mundo.nome(autor), mundo.nome(alvo))
        }
        Evento::Cura { alvo, pontos } => format!("{} recupera {pontos}", mundo.nome(alvo)),
        Evento::Morte { alvo, .. } => format!("{} morre", mundo.nome(alvo)),
        outro => format!("{outro:?}"),
    }
}

/// A sala e, ao lado, a vida de cada um. Ocupa as cinco primeiras linhas.
pub fn desenhar_briga(mundo: &Mundo, tela: &mut TelaAscii) {
    for casa in mundo.mapa().area().posicoes() {
        let tile = mundo.mapa().tile_em(casa);
        tela.desenhar_char(casa, tile.glifo(), Cor::do_tile(tile));
    }
    desenhar_personagens(tela, mundo, Pos::new(0, 0), |_| Some(Cor::Laranja));
    for (y, (_, Ficha { letra, nome, hp, hp_max, .. })) in (0..).zip(mundo.elenco().fichas()) {
        let linha = format!("{letra} {nome:6}{hp:>3}/{hp_max}");
        tela.desenhar_string(Pos::new(16, y), &linha, Cor::Padrao);
    }
}

/// As últimas linhas da lista que couberem na tela.
pub fn desenhar_lista(linhas: &[String], tela: &mut TelaAscii) {
    let cabem = tela.tamanho().altura as usize;
    let primeira = linhas.len().saturating_sub(cabem);
    for (y, linha) in (0..).zip(&linhas[primeira..]) {
        tela.desenhar_string(Pos::new(0, y), linha, Cor::Padrao);
    }
}
