//! O desenho dos menus: o título em cima e, embaixo dele, a etapa em que o jogador está.

use cap12_mapa::texto::{self, contar, maiuscula, quebrar};
use cap12_mapa::{Cor, Pos, Retangulo, TelaAscii};

use super::{Etapa, Menus, Opcao};
use crate::regras::Dificuldade;
use crate::salvamento::{ErroDeSalvamento, Recordes};
use crate::telas::regioes::Regioes;

const COLUNAS: i32 = 56;
const CONFIRMACAO: &str = "Há uma partida salva. Começar outra mesmo assim? (s/n)\n\nEla deixa de \
    aparecer em Continuar, mas não é apagada: fica guardada, com outro nome.";

impl Menus {
    pub fn desenhar(&self, tela: &mut TelaAscii) {
        let tudo = Regioes::new(tela.tamanho()).tudo;
        if let Some(ajuda) = &self.ajuda {
            ajuda.desenhar_em(tela, tudo, self.catalogo);
        } else if let Some(tela_de_recordes) = &self.tela_de_recordes {
            tela_de_recordes.desenhar(tela, tudo, self.catalogo);
        } else {
            let y = self.desenhar_titulo(tela, tela.area().centro().y - 10) + 1;
            let x = (tudo.largura - COLUNAS).max(0) / 2;
            tela.painel(Retangulo::new(x, y, COLUNAS, tudo.altura - y), |tela| {
                self.desenhar_etapa(tela)
            });
        }
        tela.rodape(&self.controles());
    }

    /// Desenha o letreiro, ou o título numa placa se não há letreiro que caiba, e depois o lema.
    /// Devolve a primeira linha livre.
    fn desenhar_titulo(&self, tela: &mut TelaAscii, topo: i32) -> i32 {
        let titulo = self.catalogo.titulo;
        let letreiro = self.catalogo.textos.letreiro;
        let colunas = tela.tamanho().largura;
        let largura = letreiro.lines().map(texto::largura).max();
        let y = if let Some(largura) = largura
            && largura <= colunas
        {
            let x = (colunas - largura) / 2;
            for (y, linha) in (topo..).zip(letreiro.lines()) {
                tela.desenhar_string(Pos::new(x, y), linha, Cor::Amarelo.negrito());
            }
            topo + 6
        } else {
            let traco = "═".repeat((texto::largura(titulo) + 8).min(colunas) as usize);
            let placa = format!("{traco}\n{}\n{traco}", titulo.to_uppercase());
            tela.paragrafo_no_meio(topo, &placa, Cor::Amarelo.negrito())
        };
        tela.paragrafo_no_meio(y, self.catalogo.lema, Cor::Cinza)
    }

    fn desenhar_etapa(&self, tela: &mut TelaAscii) {
        let largura = tela.tamanho().largura;
        match self.etapa {
            Etapa::Menu => self.desenhar_menu(tela),
            Etapa::Creditos => self.desenhar_texto(tela, self.catalogo.textos.creditos),
            Etapa::Abertura => self.desenhar_texto(tela, self.catalogo.textos.abertura),
            Etapa::Confirmacao => self.desenhar_texto(tela, CONFIRMACAO),
            Etapa::Heroi => {
                let herois = self.catalogo.herois;
                tela.centralizar(0, "Quem é você?", Cor::Padrao.negrito());
                let nomes = herois.iter().map(|um| (maiuscula(um.nome), Cor::Padrao));
                self.herois.desenhar(tela, Pos::new(largura / 2 - 8, 2), nomes);
                let descricao = herois.get(self.herois.cursor).map_or("", |um| um.descricao);
                tela.paragrafo_no_meio(3 + herois.len() as i32, descricao, Cor::Ciano);
            }
            Etapa::Dificuldade => {
                let x = largura / 2 - 17;
                tela.centralizar(0, "Qual é a força das criaturas?", Cor::Padrao.negrito());
                tela.desenhar_string(Pos::new(x + 14, 2), "vida  ataque    XP", Cor::Cinza);
                let linhas = Dificuldade::TODAS.iter().map(|&uma| (explicar(uma), Cor::Padrao));
                self.dificuldades.desenhar(tela, Pos::new(x, 3), linhas);
            }
            Etapa::Nome => {
                tela.centralizar(0, "Qual é o seu nome?", Cor::Padrao.negrito());
                tela.centralizar(2, &format!("{}_", self.nome.texto()), Cor::Ciano.negrito());
                tela.centralizar(4, &format!("Em branco, será {}.", self.nome_padrao), Cor::Cinza);
            }
        }
        self.desenhar_recado(tela);
    }

    fn desenhar_texto(&self, tela: &mut TelaAscii, texto: &str) {
        self.folha.desenhar(tela, |tela| {
            tela.paragrafo(0, texto, Cor::Padrao);
        });
    }

    /// O aviso ou, no menu sem aviso, o resumo dos recordes.
    fn desenhar_recado(&self, tela: &mut TelaAscii) {
        let Retangulo { largura, altura, .. } = tela.area();
        let (recado, cor) = match self.etapa {
            Etapa::Menu if self.aviso.is_empty() => (resumir_recordes(&self.recordes), Cor::Cinza),
            _ => (self.aviso.clone(), Cor::Laranja),
        };
        // Um recado comprido sobe, mesmo que cubra as últimas opções.
        let linhas = quebrar(&recado, largura).len() as i32;
        let area = Retangulo::new(0, (altura - linhas).clamp(0, 8), largura, linhas);
        tela.painel(area, |tela| {
            tela.paragrafo(0, &recado, cor);
        });
    }

    fn desenhar_menu(&self, tela: &mut TelaAscii) {
        let linhas = self.opcoes().into_iter().map(|(opcao, nome)| {
            let apagada = opcao == Opcao::Continuar && !self.ha_partida_salva;
            (nome.into(), if apagada { Cor::Cinza } else { Cor::Padrao })
        });
        self.menu.desenhar(tela, Pos::new(tela.tamanho().largura / 2 - 8, 0), linhas);
    }
}

fn explicar(dificuldade: Dificuldade) -> String {
    let vida = dificuldade.porcento_de_hp();
    let ataque = dificuldade.porcento_de_ataque();
    let xp = dificuldade.porcento_de_xp();
    maiuscula(&format!("{dificuldade:9} {vida:3}% {ataque:6}% {xp:4}%"))
}

fn resumir_recordes(recordes: &Result<Recordes, ErroDeSalvamento>) -> String {
    match recordes {
        Ok(recordes) if recordes.partidas == 0 => String::new(),
        Ok(recordes) => format!(
            "{}, {}, {}; andar mais fundo: {}",
            contar(recordes.partidas.into(), "partida", "partidas"),
            contar(recordes.vitorias.into(), "vitória", "vitórias"),
            contar(recordes.conquistas.len() as i64, "conquista", "conquistas"),
            recordes.andar_mais_fundo
        ),
        Err(erro) => format!("Recordes: {erro}."),
    }
}
