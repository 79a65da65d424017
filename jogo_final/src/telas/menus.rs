//! As telas de antes da partida: em que etapa o jogador está, e aonde cada tecla o leva.

mod desenho;

use cap12_mapa::Folha;
use cap12_mapa::terminal::{Atalho, Controle, Leitura, Resposta, Tecla};

use super::janelas::{Ajuda, Dicas, Janela};
use super::lista::Lista;
use super::nome::Nome;
use super::recordes::TelaDeRecordes;
use crate::regras::{Catalogo, Dificuldade, Preparo};
use crate::salvamento::{Cofre, ErroDeSalvamento, Recordes};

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
    /// Enquanto está aberta, a ajuda cobre a tela inteira.
    ajuda: Option<Ajuda>,
    tela_de_recordes: Option<TelaDeRecordes>,
    /// O número do dia, se quem abriu o jogo o disse.
    pub hoje: Option<u32>,
    /// Se a partida que se prepara é a do dia.
    do_dia: bool,
    etapa: Etapa,
    /// A rolagem do texto dos créditos ou da abertura.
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
        // O cursor começa em Continuar, se há o que continuar, ou em Novo Jogo.
        let opcao_inicial = if ha_partida_salva { 1 } else { 0 };
        let recordes = match cofre {
            Some(cofre) => cofre.recordes(),
            None => Ok(Recordes::default()),
        };
        let dificuldade = Dificuldade::TODAS.iter().position(|&outra| outra == preparo.dificuldade);
        Self {
            catalogo,
            ajuda: None,
            tela_de_recordes: None,
            hoje: None,
            do_dia: false,
            etapa: Etapa::Menu,
            folha: Folha::default(),
            menu: Lista::de_menu(opcao_inicial),
            herois: Lista::de_menu(preparo.heroi),
            dificuldades: Lista::de_menu(dificuldade.unwrap_or_default()),
            nome: Nome::default(),
            nome_padrao: preparo.nome.clone(),
            ha_partida_salva,
            numa_pagina: cap12_mapa::pagina::navegador().is_some(),
            recordes,
            aviso: String::new(),
        }
    }

    pub fn leitura(&self) -> Leitura {
        if self.etapa == Etapa::Nome { Leitura::Texto } else { Leitura::Teclas }
    }

    pub fn tecla(&mut self, tecla: Tecla) -> Escolha {
        self.aviso.clear();
        // Num nome, toda letra é texto, até o q.
        if self.etapa == Etapa::Nome {
            return self.digitar(tecla);
        }
        if tecla.atalho() == Some(Atalho::Sair) && !self.numa_pagina {
            return Escolha::Nenhuma(Resposta::Sair);
        }
        if let Some(ajuda) = &mut self.ajuda {
            let continua_aberta = ajuda.virar(tecla);
            if !continua_aberta {
                self.ajuda = None;
            }
        } else if let Some(tela_de_recordes) = &mut self.tela_de_recordes {
            let continua_aberta = tela_de_recordes.tecla(tecla);
            if !continua_aberta {
                self.tela_de_recordes = None;
            }
        } else if self.rolar_o_texto(tecla) {
            // A tecla rolou o texto, e a etapa continua a mesma.
        } else if self.etapa == Etapa::Creditos || tecla.atalho() == Some(Atalho::Voltar) {
            self.etapa = Etapa::Menu;
        } else if tecla.atalho() == Some(Atalho::Ajuda) {
            self.aviso = "Escolha pelo número, ou com as setas e Enter.".into();
        } else {
            return self.responder(tecla);
        }
        Escolha::Nenhuma(Resposta::Aceita)
    }

    /// Se há um texto longo na tela e a tecla serve para rolá-lo, rola o texto e devolve `true`.
    fn rolar_o_texto(&mut self, tecla: Tecla) -> bool {
        let ha_texto = self.etapa == Etapa::Creditos || self.etapa == Etapa::Abertura;
        ha_texto && self.folha.virar(tecla)
    }

    /// Trata a tecla como a resposta à pergunta desta etapa.
    fn responder(&mut self, tecla: Tecla) -> Escolha {
        match self.etapa {
            Etapa::Menu => return self.no_menu(tecla),
            Etapa::Confirmacao if tecla.letra() == Some('s') => {
                self.etapa = self.primeira_pergunta()
            }
            Etapa::Confirmacao => self.etapa = Etapa::Menu,
            Etapa::Heroi => {
                if self.herois.tecla(tecla, self.catalogo.herois.len()).is_some() {
                    self.etapa = if self.pergunta_a_dificuldade() {
                        Etapa::Dificuldade
                    } else {
                        Etapa::Nome
                    };
                }
            }
            Etapa::Dificuldade => {
                if self.dificuldades.tecla(tecla, Dificuldade::TODAS.len()).is_some() {
                    self.etapa = Etapa::Nome;
                }
            }
            Etapa::Abertura if tecla == Tecla::Enter => return self.comecar(),
            Etapa::Abertura | Etapa::Creditos | Etapa::Nome => {}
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
                if let Ok(recordes) = &self.recordes {
                    self.tela_de_recordes = Some(TelaDeRecordes::new(recordes.clone()));
                }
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
        Escolha::Comecar {
            nome: self.nome.texto_ou(&self.nome_padrao),
            dificuldade: Dificuldade::TODAS[self.dificuldades.cursor],
            heroi: self.herois.cursor,
            dia: if self.do_dia { self.hoje } else { None },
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

    pub fn controles(&self) -> Vec<Controle> {
        if let Some(ajuda) = &self.ajuda {
            Controle::lista(ajuda.dicas(self.catalogo))
        } else if self.tela_de_recordes.is_some() {
            Controle::lista(TelaDeRecordes::DICAS)
        } else {
            Controle::lista(self.dicas())
        }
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
}

#[cfg(test)]
mod testes {
    use cap12_mapa::{Tamanho, TelaAscii};

    use super::*;
    use crate::CATALOGO;

    #[test]
    fn numa_pagina_o_menu_nao_oferece_a_saida() {
        let mut menus = Menus::new(&CATALOGO, &Preparo::new(1), None);
        menus.numa_pagina = true;
        let mut tela = TelaAscii::new(Tamanho::new(40, 26));
        menus.desenhar(&mut tela);
        let tela = tela.to_string();
        assert!(tela.contains("4 Como Jogar"), "{tela}");
        assert!(!tela.contains("Sair") && !tela.contains("q sai"), "{tela}");
        let escolha = menus.tecla(Tecla::Caractere('q'));
        assert!(matches!(escolha, Escolha::Nenhuma(Resposta::Aceita)));
    }
}
