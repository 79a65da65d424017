//! A tela da partida: o mapa, as mensagens embaixo dele, o painel ao lado e a janela por cima.

use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii};

use super::janelas::Janela;
use super::mesa::Mesa;
use super::{ajuda, bolsa, diario, fim, mira, painel};
use crate::regras::{Conhecimento, Desfecho};

const LARGURA_DO_PAINEL: i32 = 23;
const LARGURA_DAS_LISTAS: i32 = 56;
pub const GLIFO_DA_LOJA: char = '&';

pub fn area_do_mapa(tela: Tamanho) -> Retangulo {
    let mensagens = (tela.altura / 4 - 1).clamp(4, 8);
    Retangulo::new(0, 0, tela.largura - LARGURA_DO_PAINEL - 1, tela.altura - mensagens - 1)
}

impl Mesa {
    pub fn desenhar(&self, tela: &mut TelaAscii) {
        let sabe = self.partida.conhecimento();
        let Tamanho { largura, altura } = tela.tamanho();
        let rodape = altura - 1;
        let mapa = area_do_mapa(tela.tamanho());
        let mensagens = Retangulo::new(0, mapa.altura, mapa.largura, rodape - mapa.altura);
        let lateral = Retangulo::new(largura - LARGURA_DO_PAINEL, 0, LARGURA_DO_PAINEL, rodape);

        tela.painel(mapa, |tela| self.desenhar_mapa(tela, sabe));
        tela.painel(lateral, |tela| painel::desenhar(tela, self));
        tela.painel(mensagens, |tela| match self.cursor() {
            Some(cursor) => _ = tela.paragrafo(0, &mira::descrever(sabe, cursor), Cor::Padrao),
            None => diario::desenhar_ultimas(tela, sabe, &self.recado()),
        });
        self.desenhar_janela(tela, sabe);
        tela.dicas_de_teclas(rodape, self.dicas());
    }

    fn desenhar_janela(&self, tela: &mut TelaAscii, sabe: Conhecimento) {
        let mapa = area_do_mapa(tela.tamanho());
        let tudo = Retangulo { altura: tela.tamanho().altura - 1, ..tela.area() };
        let sobre_o_mapa = |linhas: i32| {
            let (x, y) = ((mapa.largura - LARGURA_DAS_LISTAS) / 2, (mapa.altura - linhas) / 2);
            Retangulo::new(x.max(0), y.max(0), LARGURA_DAS_LISTAS, linhas)
        };
        let de_itens = sobre_o_mapa(mapa.altura.clamp(15, 18));

        match self.janela {
            Some(Janela::Ajuda(pagina)) => {
                ajuda::desenhar(tela, tudo, pagina, self.partida.catalogo)
            }
            Some(Janela::Diario(rolagem)) => diario::desenhar_historico(tela, tudo, sabe, rolagem),
            Some(Janela::Bolsa(lista)) => bolsa::desenhar_bolsa(tela, de_itens, sabe, lista),
            Some(Janela::Loja { lista, vendendo }) => {
                bolsa::desenhar_loja(tela, de_itens, sabe, lista, vendendo)
            }
            Some(Janela::Luzes(lista)) => bolsa::desenhar_luzes(tela, sobre_o_mapa(9), sabe, lista),
            Some(Janela::Fim) => tela.painel(tudo, |tela| fim::desenhar(tela, &self.partida)),
            _ => {}
        }
    }

    /// A última linha das mensagens.
    fn recado(&self) -> String {
        match self.janela {
            Some(Janela::Corrida) => "Correr para que lado?".into(),
            Some(Janela::Revisao) => format!("{} {}", self.convite_a_rever(), self.aviso),
            _ => self.aviso.clone(),
        }
    }

    fn convite_a_rever(&self) -> String {
        match self.partida.desfecho() {
            None => format!("Revendo o turno {}.", self.partida.turno()),
            Some(Desfecho::Vitoria) => "Vitória! Enter continua.".into(),
            Some(_) if self.partida.regulamento.treino => "Fim. Enter continua; u desfaz.".into(),
            Some(_) => "Fim. Enter continua; u só revê os turnos.".into(),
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
