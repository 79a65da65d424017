//! O que as teclas fazem quando há algo aberto sobre o mapa.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Direcao, Pos};

use super::lista::Lista;
use super::mesa::Mesa;
use super::mira::Mirando;
use super::teclas::{Intencao, intencao};
use super::{ajuda, diario};
use crate::regras::{Destino, Ordem};

#[derive(Clone, Debug)]
pub enum Janela {
    /// Na página tal.
    Ajuda(usize),
    /// Com tantas linhas roladas para trás.
    Diario(usize),
    Bolsa(Lista),
    Loja {
        lista: Lista,
        vendendo: bool,
    },
    Luzes(Lista),
    /// À espera da direção.
    Corrida,
    Olhar(Pos),
    /// O primeiro dos alvos é o escolhido.
    Mira {
        com: Mirando,
        alvos: Vec<Pos>,
    },
    /// A partida acabou, e o mapa fica à mostra para rever os últimos turnos.
    Revisao,
    Fim,
    /// De volta ao menu.
    Saida,
}

impl Mesa {
    pub fn abrir_loja(&mut self) {
        self.janela = Some(Janela::Loja { lista: Lista::default(), vendendo: false });
    }

    /// O cursor começa na luz em uso.
    pub fn abrir_luzes(&mut self) {
        let heroi = self.partida.conhecimento().heroi;
        let cursor = heroi.luzes.iter().position(|&luz| luz == heroi.lanterna).unwrap_or(0);
        self.janela = Some(Janela::Luzes(Lista { cursor }));
    }

    /// A janela chega aqui já fechada; quem a quer aberta a devolve.
    pub fn tecla_na_janela(&mut self, janela: Janela, tecla: Tecla) {
        let continua = match janela {
            Janela::Revisao | Janela::Fim | Janela::Saida => self.depois_do_fim(janela, tecla),
            _ if tecla == Tecla::Esc => None,
            Janela::Ajuda(pagina) if pagina + 1 < ajuda::PAGINAS => Some(Janela::Ajuda(pagina + 1)),
            Janela::Ajuda(_) => None,
            Janela::Diario(rolagem) => self.no_diario(rolagem, tecla),
            Janela::Bolsa(lista) => self.na_bolsa(lista, tecla),
            Janela::Loja { lista, vendendo } => self.na_loja(lista, vendendo, tecla),
            Janela::Luzes(lista) => self.nas_luzes(lista, tecla),
            Janela::Olhar(cursor) => self.olhando(cursor, tecla),
            Janela::Mira { com, alvos } => self.mirando(com, alvos, tecla),
            Janela::Corrida => {
                if let Some(direcao) = tecla.direcao() {
                    self.partir(Destino::Corrida(direcao));
                }
                None
            }
        };
        // A jogada pode ter aberto outra janela, como a da morte.
        self.janela = self.janela.take().or(continua);
        self.enquadramento.seguir(self.cursor().unwrap_or(self.partida.conhecimento().ficha.pos()));
    }

    fn no_diario(&self, rolagem: usize, tecla: Tecla) -> Option<Janela> {
        let maxima = diario::rolagem_maxima(self.partida.conhecimento());
        Some(Janela::Diario(match tecla.direcao()? {
            Direcao::Norte => (rolagem + 1).min(maxima),
            _ => rolagem.saturating_sub(1),
        }))
    }

    fn na_bolsa(&mut self, mut lista: Lista, tecla: Tecla) -> Option<Janela> {
        let bolsa = &self.partida.conhecimento().heroi.bolsa;
        let fecha = match lista.tecla(tecla, bolsa.len()) {
            Some(indice) if bolsa[indice].pede_alvo() => {
                self.mirar(Mirando::Item(indice));
                self.janela.is_some()
            }
            Some(indice) => self.ordenar(Ordem::Usar(indice, None)),
            None if tecla.letra() == Some('x') => self.ordenar(Ordem::Largar(lista.cursor)),
            None => intencao(tecla) == Some(Intencao::Bolsa),
        };
        (!fecha).then_some(Janela::Bolsa(lista))
    }

    fn na_loja(&mut self, mut lista: Lista, vendendo: bool, tecla: Tecla) -> Option<Janela> {
        if tecla == Tecla::Tab {
            return Some(Janela::Loja { lista: Lista::default(), vendendo: !vendendo });
        }
        let sabe = self.partida.conhecimento();
        let total = if vendendo { sabe.heroi.bolsa.len() } else { sabe.loja_aqui()?.estoque.len() };
        // A lista muda a cada negócio; por isso o número só aponta, e é o Enter que fecha.
        if let Some(indice) = lista.tecla(tecla, total).filter(|_| tecla == Tecla::Enter) {
            let negocio = if vendendo { Ordem::Vender(indice) } else { Ordem::Comprar(indice) };
            // Cada negócio leva um turno, e a loja se fecha se nele apareceu alguém.
            if self.ordenar(negocio) && self.partida.houve_novidade() {
                return None;
            }
        }
        Some(Janela::Loja { lista, vendendo })
    }

    fn nas_luzes(&mut self, mut lista: Lista, tecla: Tecla) -> Option<Janela> {
        let luzes = Vec::from_iter(self.partida.conhecimento().heroi.luzes.iter().copied());
        match lista.tecla(tecla, luzes.len()) {
            Some(indice) => _ = self.ordenar(Ordem::Acender(luzes[indice])),
            None if intencao(tecla) == Some(Intencao::Luz) => {}
            None => return Some(Janela::Luzes(lista)),
        }
        None
    }

    /// Só Enter e Esc saem daqui: quem morreu martelando uma seta não perde a tela da morte.
    fn depois_do_fim(&mut self, janela: Janela, tecla: Tecla) -> Option<Janela> {
        if let Some(intencao @ (Intencao::Desfazer | Intencao::Refazer)) = intencao(tecla) {
            self.atender(intencao);
            return None;
        }
        match (tecla, &janela) {
            (Tecla::Enter | Tecla::Esc, Janela::Revisao) => {
                while self.partida.desfecho().is_none() && self.partida.refazer().is_ok() {}
                Some(Janela::Fim)
            }
            (Tecla::Enter | Tecla::Esc, _) => Some(Janela::Saida),
            _ => Some(janela),
        }
    }
}
