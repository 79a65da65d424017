//! A tela da partida: o mapa, as mensagens embaixo dele, o painel ao lado e a janela por cima.

use cap12_mapa::texto::{contar, maiuscula};
use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii};

use super::janelas::Janela;
use super::mesa::Mesa;
use super::{ajuda, bolsa, diario, fim, painel};
use crate::regras::{Conhecimento, Desfecho, golpes_para_matar};

const LARGURA_DO_PAINEL: i32 = 23;
pub const GLIFO_DA_LOJA: char = '&';

pub fn area_do_mapa(tela: Tamanho) -> Retangulo {
    let mensagens = (tela.altura / 4 - 1).clamp(4, 8);
    Retangulo::new(0, 0, tela.largura - LARGURA_DO_PAINEL - 1, tela.altura - mensagens - 1)
}

impl Mesa {
    pub fn desenhar(&self, tela: &mut TelaAscii) {
        let (sabe, Tamanho { largura, altura }) = (self.partida.conhecimento(), tela.tamanho());
        let (mapa, tudo) =
            (area_do_mapa(tela.tamanho()), Retangulo::new(0, 0, largura, altura - 1));
        let mensagens = Retangulo::new(0, mapa.altura, mapa.largura, altura - mapa.altura - 1);
        tela.painel(mapa, |tela| self.desenhar_mapa(tela, sabe));
        tela.painel(
            Retangulo::new(largura - LARGURA_DO_PAINEL, 0, LARGURA_DO_PAINEL, altura - 1),
            |tela| painel::desenhar(tela, self),
        );
        match self.cursor() {
            Some(cursor) => tela.painel(mensagens, |tela| {
                _ = tela.paragrafo(0, &descrever(sabe, cursor), Cor::Padrao)
            }),
            None => {
                tela.painel(mensagens, |tela| diario::desenhar_ultimas(tela, sabe, &self.recado()))
            }
        }

        let caixa = |linhas: i32| {
            Retangulo::new(
                (mapa.largura - 56).max(0) / 2,
                (mapa.altura - linhas).max(0) / 2,
                56,
                linhas,
            )
        };
        match self.janela {
            Some(Janela::Ajuda(pagina)) => {
                ajuda::desenhar(tela, tudo, pagina, self.partida.catalogo)
            }
            Some(Janela::Diario(rolagem)) => tela
                .caixa(tudo, "Mensagens", |tela| diario::desenhar_historico(tela, sabe, rolagem)),
            Some(Janela::Bolsa(lista)) => {
                bolsa::desenhar_bolsa(tela, caixa(mapa.altura.clamp(15, 18)), sabe, lista)
            }
            Some(Janela::Loja { lista, vendendo }) => {
                bolsa::desenhar_loja(tela, caixa(mapa.altura.clamp(15, 18)), sabe, lista, vendendo)
            }
            Some(Janela::Luzes(lista)) => bolsa::desenhar_luzes(tela, caixa(9), sabe, lista),
            Some(Janela::Fim) => tela.painel(tudo, |tela| fim::desenhar(tela, &self.partida)),
            _ => {}
        }
        tela.dicas_de_teclas(altura - 1, self.dicas());
    }

    fn recado(&self) -> String {
        match (&self.janela, self.partida.desfecho()) {
            (Some(Janela::Corrida), _) => "Correr para que lado?".into(),
            (Some(Janela::Revisao), Some(Desfecho::Vitoria)) => {
                format!("Vitória! Enter continua. {}", self.aviso)
            }
            (Some(Janela::Revisao), Some(_)) if self.partida.regulamento.treino => {
                format!("Fim. Enter continua; u desfaz. {}", self.aviso)
            }
            (Some(Janela::Revisao), Some(_)) => {
                format!("Fim. Enter continua; u só revê os turnos. {}", self.aviso)
            }
            (Some(Janela::Revisao), None) => {
                format!("Revendo o turno {}. {}", self.partida.turno(), self.aviso)
            }
            _ => self.aviso.clone(),
        }
    }

    fn dicas(&self) -> &'static [(&'static str, &'static str)] {
        match self.janela {
            None => &[
                ("?", "ajuda"),
                ("x", "explora"),
                (">", "escada"),
                ("i", "bolsa"),
                ("b", "bebe"),
                ("v", "olha"),
                ("t", "luz"),
                ("z", "descansa"),
                ("q", "sai"),
            ],
            Some(Janela::Ajuda(0)) => &[("Enter", "próxima página"), ("Esc", "volta")],
            Some(Janela::Ajuda(_)) => &[("Esc", "volta")],
            Some(Janela::Diario(_)) => &[("↑↓", "rola"), ("Esc", "volta")],
            Some(Janela::Bolsa(_)) => {
                &[("↑↓", "escolhe"), ("Enter", "usa ou equipa"), ("x", "larga"), ("Esc", "volta")]
            }
            Some(Janela::Loja { vendendo: false, .. }) => {
                &[("↑↓", "escolhe"), ("Enter", "compra"), ("Tab", "vender"), ("Esc", "volta")]
            }
            Some(Janela::Loja { .. }) => {
                &[("↑↓", "escolhe"), ("Enter", "vende"), ("Tab", "comprar"), ("Esc", "volta")]
            }
            Some(Janela::Luzes(_)) => &[("↑↓", "escolhe"), ("Enter", "acende"), ("Esc", "volta")],
            Some(Janela::Corrida) => &[("wasd", "corre"), ("Esc", "volta")],
            Some(Janela::Olhar(_)) => {
                &[("wasd", "move o cursor"), ("Tab", "próximo"), ("Esc", "volta")]
            }
            Some(Janela::Mira { .. }) => {
                &[("Enter", "confirma o alvo"), ("Tab", "outro alvo"), ("Esc", "desiste")]
            }
            Some(Janela::Revisao) => {
                &[("Enter", "continua"), ("u", "turno anterior"), ("r", "turno seguinte")]
            }
            Some(Janela::Fim | Janela::Saida) => {
                &[("Enter", "menu"), ("u", "revê os últimos turnos"), ("q", "sai")]
            }
        }
    }

    fn desenhar_mapa(&self, tela: &mut TelaAscii, sabe: Conhecimento) {
        let canto = self.enquadramento.canto();
        sabe.desenhar(tela, canto, |tela| {
            for achado in sabe.itens() {
                let (glifo, cor) = bolsa::aparencia(achado.item.efeito);
                tela.desenhar_char(achado.pos - canto, glifo, cor.negrito());
            }
            if let Some(loja) = sabe.loja() {
                tela.desenhar_char(loja.pos - canto, GLIFO_DA_LOJA, Cor::Verde.negrito());
            }
        });
        // Os colchetes marcam o cursor mesmo onde não há cor.
        if let Some(cursor) = self.cursor().map(|cursor| cursor - canto) {
            tela.desenhar_char(cursor, tela.glifo(cursor).unwrap_or(' '), Cor::Padrao.invertido());
            tela.desenhar_char(cursor - Pos::new(1, 0), '[', Cor::Amarelo.negrito());
            tela.desenhar_char(cursor + Pos::new(1, 0), ']', Cor::Amarelo.negrito());
        }
    }
}

fn descrever(sabe: Conhecimento, pos: Pos) -> String {
    if let Some(criatura) = sabe.criaturas().iter().find(|criatura| criatura.ficha.pos() == pos) {
        let (ficha, golpes) =
            (criatura.ficha, |total: i32| contar(total.into(), "golpe", "golpes"));
        return format!(
            "{}, {}: {}/{} HP, atq {}, def {}.\nVocê o mata em {}; ele mata você em {}.\n{}",
            maiuscula(&ficha.nome),
            criatura.estado(),
            ficha.hp,
            ficha.hp_max,
            ficha.arma,
            ficha.defesa,
            golpes(golpes_para_matar(sabe.ficha, ficha)),
            golpes(criatura.golpes_para_matar(sabe.ficha)),
            criatura.especie.descricao
        );
    }
    let Some(tile) = sabe.tile_em(pos) else { return "Você ainda não viu o que há aí.".into() };
    let mut frases = vec![format!(
        "{}{}.",
        maiuscula(tile.nome()),
        if sabe.ve(pos) { "" } else { ", de memória" }
    )];
    frases.extend((pos == sabe.ficha.pos()).then(|| "Você está aqui.".into()));
    frases
        .extend(sabe.loja().filter(|loja| loja.pos == pos).map(|_| "A banca do mercador.".into()));
    let itens = sabe.itens().filter(|achado| achado.pos == pos);
    frases.extend(itens.map(|achado| {
        format!(
            "{}: {}.",
            maiuscula(&achado.item.com_artigo()),
            bolsa::explicar(sabe, &achado.item)
        )
    }));
    frases.join(" ")
}
