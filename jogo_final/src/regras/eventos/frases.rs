//! De um evento à frase que o conta.

use cap12_mapa::texto::{contar, maiuscula};
use cap19_campo_visao::Lanterna;

use super::evento::{Coisa, Evento, Meio, Quem};
use crate::regras::catalogo::DORMINDO;
use crate::regras::estado::{Efeito, Item, Tom};

/// "o orc", "a aranha".
fn o(quem: &Quem) -> String {
    quem.especie.com_artigo()
}

/// "um orc", "uma aranha"; um chefe é único: "o ogro".
fn um(quem: &Quem) -> String {
    if quem.especie.chefe {
        return o(quem);
    }
    format!("{} {}", quem.especie.genero.escolher("um", "uma"), quem.especie.nome)
}

/// "um golpe do orc", "o bote da aranha", "o fogo".
pub fn causa_do_dano(meio: &Meio, autor: Option<Quem>) -> String {
    let meio = match meio {
        Meio::Golpe => "um golpe",
        Meio::Magia => "uma magia",
        Meio::Explosao => "a explosão",
        Meio::Direto => "uma artimanha",
        Meio::Anunciado(nome) | Meio::Outro(nome) => nome,
    };
    match autor {
        Some(autor) => format!("{meio} d{}", o(&autor)),
        None => meio.into(),
    }
}

pub fn narrar(evento: &Evento) -> (Tom, String) {
    let (tom, frase) = frase_de(evento);
    (tom, maiuscula(&frase))
}

fn frase_de(evento: &Evento) -> (Tom, String) {
    use {Evento::*, Tom::*};
    let moedas = |quantas: i32| contar(quantas.into(), "moeda", "moedas");
    match evento {
        Acertou { alvo, dano, dormia: true } => {
            (Bom, format!("Você pega {} dormindo: {dano} de dano!", o(alvo)))
        }
        Acertou { alvo, dano, .. } => (Neutro, format!("Você acerta {}: {dano} de dano.", o(alvo))),
        Sarou(quem, pontos) => (Alerta, format!("{} recupera {pontos} HP.", o(quem))),
        Aparou(quem) => (Alerta, format!("O escudo d{} apara tudo.", o(quem))),
        Derrotou { alvo, xp: 0, .. } => (Bom, format!("{} morre.", o(alvo))),
        Derrotou { alvo, xp, .. } => (Bom, format!("{} morre. +{xp} XP.", o(alvo))),
        Sumiu(quem) => (Bom, format!("{} vira pó.", o(quem))),
        Perdeu(quem) => (Ruim, format!("{} morre.", o(quem))),
        Acompanhou(quem) => (Neutro, format!("{} vem com você.", o(quem))),
        Feriu { alvo, causa, dano } => (Neutro, format!("{causa} tira {dano} d{}.", o(alvo))),
        Sofreu { causa, dano, de_surpresa, .. } => {
            let susto = if *de_surpresa { "De surpresa, " } else { "" };
            (Ruim, format!("{susto}{causa} tira {dano} HP."))
        }
        Barrou { autor, obstaculo } => {
            (Neutro, format!("O ataque d{} para no caminho: {obstaculo}.", o(autor)))
        }
        Condicao { quem: Some(quem), condicao, comecou } if condicao.nome == DORMINDO.nome => {
            if *comecou {
                (Bom, format!("{} adormece.", o(quem)))
            } else {
                (Alerta, format!("{} acorda.", o(quem)))
            }
        }
        Condicao { quem: Some(quem), condicao, comecou } => {
            let verbo = if *comecou { "está" } else { "já não está" };
            let adjetivo = quem.especie.genero.flexionar(condicao.nome);
            (Neutro, format!("{} {verbo} {adjetivo}.", o(quem)))
        }
        Condicao { quem: None, condicao, comecou: true } => {
            (Alerta, format!("Você está {}.", condicao.nome))
        }
        Condicao { quem: None, condicao, comecou: false } => {
            (Neutro, format!("Você já não está {}.", condicao.nome))
        }
        Ameacou { autor, golpe } => (Alerta, format!("{} prepara {golpe}!", o(autor))),
        Errou { autor, golpe } => (Bom, format!("{} erra {golpe}.", o(autor))),
        Explodiu(quem) => (Alerta, format!("{} explode!", o(quem))),
        Invocou { autor, lacaio } => (Alerta, format!("{} invoca {}!", o(autor), um(lacaio))),
        MudouDeFase { quem, motivo } => (Alerta, format!("{} {motivo}!", o(quem))),
        Avistou { quem, dormindo: true } => (Neutro, format!("Você avista {} dormindo.", um(quem))),
        Avistou { quem, .. } => (Alerta, format!("Você avista {}.", um(quem))),
        OuviuPassos => (Alerta, "Algo ouviu os seus passos, e vem aí.".into()),
        Encontrou(Coisa::Item(item)) => (Neutro, format!("Você vê {}.", item.com_artigo())),
        Encontrou(Coisa::Loja(frase)) => (Neutro, (*frase).into()),
        Encontrou(Coisa::Altar(frase)) => (Bom, (*frase).into()),
        Encontrou(Coisa::Escada) => (Neutro, "Você vê a escada que desce (>).".into()),
        Defendeu => (Neutro, "Você ergue a guarda.".into()),
        Curou(pontos) => (Bom, format!("Você recupera {pontos} HP.")),
        VidaBaixa(frase) => (Ruim, (*frase).into()),
        Subiu(nivel) => (Bom, format!("Nível {nivel}! Mais força, e a vida cheia.")),
        Aprendeu { tecla, tecnica } => {
            (Bom, format!("Você aprende {} ({tecla}): {}.", tecnica.nome, tecnica.explicacao))
        }
        UsouTecnica(tecnica) => (Neutro, format!("Você usa {}.", tecnica.nome)),
        // A pergunta tem a sua janela, e não vai para o diário.
        Perguntou => (Neutro, String::new()),
        GanhouReliquia(reliquia) => (Bom, format!("{}: {}", reliquia.nome, reliquia.explicacao)),
        Disse(frase) => (Neutro, frase.clone()),
        Pegou(Item { efeito: Efeito::Ouro(quantas), .. }) => {
            (Bom, format!("Você pega {}.", moedas(*quantas)))
        }
        Pegou(item) => (Bom, format!("Você pega {}.", item.com_artigo())),
        // Quem dá o ouro é que diz de onde ele veio.
        GanhouOuro(_) => (Neutro, String::new()),
        NaoCoube(item) => {
            (Alerta, format!("Há {} aqui, mas a bolsa está cheia.", item.com_artigo()))
        }
        Usou { item, verbo } => (Neutro, format!("Você {verbo} {}.", item.com_artigo())),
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
        Acendeu(Lanterna::Nada) => (Neutro, "Você apaga a luz.".into()),
        Acendeu(luz) => (Neutro, format!("Você acende a {luz}.")),
        Chegou(frase) => (Neutro, (*frase).into()),
        Conquistou(conquista) => (Bom, format!("Conquista: {}!", conquista.nome)),
        Avisou(frase) => (Alerta, frase.clone()),
        Defeito(queixa) => (Ruim, format!("Erro na receita: {queixa}.")),
        Fim { venceu, frase } => (if *venceu { Bom } else { Ruim }, frase.clone()),
    }
}
