//! Antes da partida: o título, o menu, a dificuldade e o nome.

use cap12_mapa::terminal::{Atalho, Controle, Leitura, Resposta, Tecla};
use cap12_mapa::texto::{self, contar, maiuscula, quebrar};
use cap12_mapa::{Cor, Folha, Pos, Retangulo, TelaAscii};

use super::janelas::{Ajuda, Dicas, Janela};
use super::lista::Lista;
use super::nome::Nome;
use super::recordes::TelaDeRecordes;
use super::regioes::Regioes;
use crate::regras::{Catalogo, Dificuldade, Preparo};
use crate::salvamento::{Cofre, ErroDeSalvamento, Recordes};

const COLUNAS: i32 = 56;
const CONFIRMACAO: &str = "Há uma partida salva. Começar outra mesmo assim? (s/n)\n\nEla deixa de \
    aparecer em Continuar, mas não é apagada: fica guardada, com outro nome.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Opcao {
    NovoJogo,
    Continuar,
    Creditos,
    Sair,
    ComoJogar,
    DoDia,
    Recordes,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Etapa {
    Menu,
    Creditos,
    Confirmacao,
    Heroi,
    Dificuldade,
    Nome,
    Abertura,
}

pub enum Escolha {
    Nenhuma(Resposta),
    Comecar { nome: String, dificuldade: Dificuldade, heroi: usize, dia: Option<u32> },
    Continuar,
}

pub struct Menus {
    catalogo: &'static Catalogo,
    /// Enquanto aberta, cobre tudo.
    ajuda: Option<Ajuda>,
    galeria: Option<TelaDeRecordes>,
    /// O número do dia, se quem abriu o jogo o disse.
    pub hoje: Option<u32>,
    /// Se a partida que se prepara é a do dia.
    do_dia: bool,
    etapa: Etapa,
    /// Dos créditos ou da abertura.
    folha: Folha,
    menu: Lista,
    herois: Lista,
    dificuldades: Lista,
    nome: Nome,
    nome_padrao: String,
    ha_partida_salva: bool,
    /// Numa página não há para onde sair.
    numa_pagina: bool,
    recordes: Result<Recordes, ErroDeSalvamento>,
    pub aviso: String,
}

impl Menus {
    pub fn new(catalogo: &'static Catalogo, preparo: &Preparo, cofre: Option<&Cofre>) -> Self {
        let ha_partida_salva = cofre.is_some_and(Cofre::tem_partida);
        let dificuldade = Dificuldade::TODAS.iter().position(|&outra| outra == preparo.dificuldade);
        Self {
            catalogo,
            ajuda: None,
            galeria: None,
            hoje: None,
            do_dia: false,
            etapa: Etapa::Menu,
            folha: Folha::default(),
            menu: Lista::de_menu(usize::from(ha_partida_salva)),
            herois: Lista::de_menu(preparo.heroi),
            dificuldades: Lista::de_menu(dificuldade.unwrap_or_default()),
            nome: Nome::default(),
            nome_padrao: preparo.nome.clone(),
            ha_partida_salva,
            numa_pagina: cap12_mapa::pagina::navegador().is_some(),
            recordes: cofre.map_or(Ok(Recordes::default()), Cofre::recordes),
            aviso: String::new(),
        }
    }

    pub fn leitura(&self) -> Leitura {
        if self.etapa == Etapa::Nome { Leitura::Texto } else { Leitura::Teclas }
    }

    pub fn tecla(&mut self, tecla: Tecla) -> Escolha {
        self.aviso.clear();
        match (self.etapa, tecla.atalho()) {
            (Etapa::Nome, _) => return self.digitar(tecla),
            (_, Some(Atalho::Sair)) if !self.numa_pagina => {
                return Escolha::Nenhuma(Resposta::Sair);
            }
            _ if self.ajuda.is_some() => _ = self.ajuda.take_if(|ajuda| !ajuda.virar(tecla)),
            _ if self.galeria.is_some() => {
                _ = self.galeria.take_if(|galeria| !galeria.tecla(tecla))
            }
            (Etapa::Creditos | Etapa::Abertura, _) if self.folha.virar(tecla) => {}
            (Etapa::Creditos, _) | (_, Some(Atalho::Voltar)) => self.etapa = Etapa::Menu,
            (_, Some(Atalho::Ajuda)) => {
                self.aviso = "Escolha pelo número, ou com as setas e Enter.".into()
            }
            (Etapa::Abertura, _) if tecla == Tecla::Enter => return self.comecar(),
            (Etapa::Abertura, _) => {}
            (Etapa::Heroi, _) => {
                if self.herois.tecla(tecla, self.catalogo.herois.len()).is_some() {
                    self.etapa = if self.pergunta_a_dificuldade() {
                        Etapa::Dificuldade
                    } else {
                        Etapa::Nome
                    };
                }
            }
            (Etapa::Confirmacao, _) if tecla.letra() == Some('s') => {
                self.etapa = self.primeira_pergunta()
            }
            (Etapa::Confirmacao, _) => self.etapa = Etapa::Menu,
            (Etapa::Dificuldade, _) => {
                if self.dificuldades.tecla(tecla, Dificuldade::TODAS.len()).is_some() {
                    self.etapa = Etapa::Nome;
                }
            }
            (Etapa::Menu, _) => return self.no_menu(tecla),
        }
        Escolha::Nenhuma(Resposta::Aceita)
    }

    fn opcoes(&self) -> Vec<(Opcao, &'static str)> {
        let textos = &self.catalogo.textos;
        let mut opcoes = vec![
            (Opcao::NovoJogo, "Novo Jogo"),
            (Opcao::Continuar, "Continuar"),
            (Opcao::Creditos, "Créditos"),
            (Opcao::Sair, "Sair"),
            (Opcao::ComoJogar, "Como Jogar"),
            (Opcao::DoDia, textos.partida_do_dia),
            (Opcao::Recordes, "Recordes"),
        ];
        if self.numa_pagina {
            opcoes.retain(|&(opcao, _)| opcao != Opcao::Sair);
        }
        opcoes
    }

    fn no_menu(&mut self, tecla: Tecla) -> Escolha {
        let opcoes = self.opcoes();
        let opcao = self.menu.tecla(tecla, opcoes.len()).map(|indice| opcoes[indice].0);
        self.folha = Folha::default();
        self.do_dia = opcao == Some(Opcao::DoDia);
        self.etapa = match opcao {
            Some(Opcao::DoDia) if self.hoje.is_none() => {
                self.aviso = "Este programa não sabe que dia é hoje.".into();
                Etapa::Menu
            }
            Some(Opcao::NovoJogo | Opcao::DoDia) if self.ha_partida_salva => Etapa::Confirmacao,
            Some(Opcao::NovoJogo | Opcao::DoDia) => self.primeira_pergunta(),
            Some(Opcao::Recordes) => {
                self.galeria = self.recordes.as_ref().ok().cloned().map(TelaDeRecordes::new);
                Etapa::Menu
            }
            Some(Opcao::Continuar) => return Escolha::Continuar,
            Some(Opcao::Creditos) => Etapa::Creditos,
            Some(Opcao::Sair) => return Escolha::Nenhuma(Resposta::Sair),
            Some(Opcao::ComoJogar) => {
                self.ajuda = Some(Ajuda::new(self.catalogo));
                Etapa::Menu
            }
            None => Etapa::Menu,
        };
        Escolha::Nenhuma(Resposta::Aceita)
    }

    fn primeira_pergunta(&self) -> Etapa {
        if self.catalogo.herois.len() > 1 {
            Etapa::Heroi
        } else if self.pergunta_a_dificuldade() {
            Etapa::Dificuldade
        } else {
            Etapa::Nome
        }
    }

    /// A dificuldade só muda os números do combate, e a da partida do dia é a mesma para todos.
    fn pergunta_a_dificuldade(&self) -> bool {
        self.catalogo.mostra_o_combate && !self.do_dia
    }

    fn comecar(&self) -> Escolha {
        let (nome, dificuldade) =
            (self.nome.ou(&self.nome_padrao), Dificuldade::TODAS[self.dificuldades.cursor]);
        Escolha::Comecar {
            nome,
            dificuldade,
            heroi: self.herois.cursor,
            dia: self.hoje.filter(|_| self.do_dia),
        }
    }

    fn digitar(&mut self, tecla: Tecla) -> Escolha {
        match tecla {
            Tecla::Enter if self.catalogo.textos.abertura.is_empty() => return self.comecar(),
            Tecla::Enter => self.etapa = Etapa::Abertura,
            Tecla::Esc if self.pergunta_a_dificuldade() => self.etapa = Etapa::Dificuldade,
            Tecla::Esc => self.etapa = Etapa::Menu,
            Tecla::Apagar => self.nome.apagar(),
            Tecla::Caractere(letra) if !letra.is_control() => self.nome.digitar(letra),
            _ => {}
        }
        Escolha::Nenhuma(Resposta::Aceita)
    }

    pub fn desenhar(&self, tela: &mut TelaAscii) {
        let tudo = Regioes::new(tela.tamanho()).tudo;
        if let Some(ajuda) = &self.ajuda {
            ajuda.desenhar_em(tela, tudo, self.catalogo);
        } else if let Some(galeria) = &self.galeria {
            galeria.desenhar(tela, tudo, self.catalogo);
        } else {
            let y = self.desenhar_titulo(tela, tela.area().centro().y - 10) + 1;
            let x = (tudo.largura - COLUNAS).max(0) / 2;
            tela.painel(Retangulo::new(x, y, COLUNAS, tudo.altura - y), |tela| {
                self.desenhar_etapa(tela)
            });
        }
        tela.rodape(&self.controles());
    }

    /// O letreiro, se há um e ele cabe, e o lema. Devolve a primeira linha livre.
    fn desenhar_titulo(&self, tela: &mut TelaAscii, topo: i32) -> i32 {
        let (Catalogo { titulo, lema, textos, .. }, colunas) =
            (self.catalogo, tela.tamanho().largura);
        let largura = textos.letreiro.lines().map(texto::largura).max();
        let y = if let Some(largura) = largura.filter(|&largura| largura <= colunas) {
            for (y, linha) in (topo..).zip(textos.letreiro.lines()) {
                tela.desenhar_string(
                    Pos::new((colunas - largura) / 2, y),
                    linha,
                    Cor::Amarelo.negrito(),
                );
            }
            topo + 6
        } else {
            let traco = "═".repeat((texto::largura(titulo) + 8).min(colunas) as usize);
            let placa = format!("{traco}\n{}\n{traco}", titulo.to_uppercase());
            tela.paragrafo_no_meio(topo, &placa, Cor::Amarelo.negrito())
        };
        tela.paragrafo_no_meio(y, lema, Cor::Cinza)
    }

    pub fn controles(&self) -> Vec<Controle> {
        Controle::lista(match (&self.ajuda, &self.galeria) {
            (Some(ajuda), _) => ajuda.dicas(self.catalogo),
            (_, Some(_)) => TelaDeRecordes::DICAS,
            _ => self.dicas(),
        })
    }

    fn dicas(&self) -> Dicas {
        match self.etapa {
            Etapa::Menu if self.numa_pagina => &[("↑↓", "escolhe"), ("Enter", "confirma")],
            Etapa::Menu => &[("↑↓", "escolhe"), ("Enter", "confirma"), ("q", "sai")],
            Etapa::Creditos => &[("Esc", "volta")],
            Etapa::Confirmacao => &[("s", "sim"), ("n", "não")],
            Etapa::Heroi | Etapa::Dificuldade => {
                &[("↑↓", "escolhe"), ("Enter", "confirma"), ("Esc", "volta")]
            }
            Etapa::Nome | Etapa::Abertura => &[("Enter", "começa"), ("Esc", "volta")],
        }
    }

    fn desenhar_etapa(&self, tela: &mut TelaAscii) {
        let Retangulo { largura, altura, .. } = tela.area();
        let contar = |tela: &mut TelaAscii, texto| {
            self.folha.desenhar(tela, |tela| _ = tela.paragrafo(0, texto, Cor::Padrao))
        };
        match self.etapa {
            Etapa::Menu => self.desenhar_menu(tela),
            Etapa::Creditos => contar(tela, self.catalogo.textos.creditos),
            Etapa::Abertura => contar(tela, self.catalogo.textos.abertura),
            Etapa::Confirmacao => contar(tela, CONFIRMACAO),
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
        let (recado, cor) = match self.etapa {
            Etapa::Menu if self.aviso.is_empty() => (resumir_recordes(&self.recordes), Cor::Cinza),
            _ => (self.aviso.clone(), Cor::Laranja),
        };
        // Um recado comprido sobe, mesmo que cubra as últimas opções.
        let linhas = quebrar(&recado, largura).len() as i32;
        let area = Retangulo::new(0, (altura - linhas).clamp(0, 8), largura, linhas);
        tela.painel(area, |tela| _ = tela.paragrafo(0, &recado, cor));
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
    let (vida, ataque, xp) = (
        dificuldade.porcento_de_hp(),
        dificuldade.porcento_de_ataque(),
        dificuldade.porcento_de_xp(),
    );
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

#[cfg(test)]
mod testes {
    use cap12_mapa::Tamanho;

    use super::*;
    use crate::CATALOGO;

    #[test]
    fn numa_pagina_o_menu_nao_oferece_a_saida() {
        let mut saguao = Menus::new(&CATALOGO, &Preparo::new(1), None);
        saguao.numa_pagina = true;
        let mut tela = TelaAscii::new(Tamanho::new(40, 26));
        saguao.desenhar(&mut tela);
        let tela = tela.to_string();
        assert!(tela.contains("4 Como Jogar"), "{tela}");
        assert!(!tela.contains("Sair") && !tela.contains("q sai"), "{tela}");
        let escolha = saguao.tecla(Tecla::Caractere('q'));
        assert!(matches!(escolha, Escolha::Nenhuma(Resposta::Aceita)));
    }
}
