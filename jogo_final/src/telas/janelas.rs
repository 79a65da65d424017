//! O que as teclas fazem quando há algo aberto sobre o mapa.

use cap12_mapa::terminal::{Atalho, Tecla};
use cap12_mapa::{Direcao, Pos};

use super::lista::Lista;
use super::mesa::Mesa;
use super::teclas::{Intencao, intencao};
use super::{ajuda, diario};
use crate::regras::{Destino, Habilidade, Ordem, Recusa};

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

#[derive(Clone, Copy, Debug)]
pub enum Mirando {
    Item(usize),
    Habilidade(Habilidade),
}

impl Mirando {
    fn em(self, alvo: Pos) -> Ordem {
        match self {
            Self::Item(indice) => Ordem::Usar(indice, Some(alvo)),
            Self::Habilidade(habilidade) => Ordem::Habilidade(habilidade, Some(alvo)),
        }
    }
}

impl Mesa {
    /// A janela chega aqui já fechada; quem a quer aberta a devolve.
    pub fn tecla_na_janela(&mut self, janela: Janela, tecla: Tecla) {
        let direcao = match tecla.atalho() {
            Some(Atalho::Mover(direcao)) => Some(direcao),
            _ => None,
        };
        let continua = match janela {
            Janela::Revisao | Janela::Fim | Janela::Saida => self.depois_do_fim(janela, tecla),
            _ if tecla == Tecla::Esc => None,
            Janela::Ajuda(pagina) => {
                (pagina + 1 < ajuda::PAGINAS).then_some(Janela::Ajuda(pagina + 1))
            }
            Janela::Diario(rolagem) => match direcao {
                Some(Direcao::Norte) => Some(Janela::Diario(
                    (rolagem + 1).min(diario::rolagem_maxima(self.partida.conhecimento())),
                )),
                Some(_) => Some(Janela::Diario(rolagem.saturating_sub(1))),
                None => None,
            },
            Janela::Bolsa(lista) => self.na_bolsa(lista, tecla),
            Janela::Loja { lista, vendendo } => self.na_loja(lista, vendendo, tecla),
            Janela::Luzes(lista) => self.nas_luzes(lista, tecla),
            Janela::Corrida => {
                direcao.into_iter().for_each(|direcao| self.partir(Destino::Corrida(direcao)));
                None
            }
            Janela::Olhar(cursor) => self.olhando(cursor, direcao, tecla),
            Janela::Mira { com, alvos } => self.mirando(com, alvos, direcao, tecla),
        };
        // A jogada pode ter aberto outra janela, como a da morte.
        self.janela = self.janela.take().or(continua);
        self.enquadramento.seguir(self.cursor().unwrap_or(self.partida.conhecimento().ficha.pos()));
    }

    /// A casa que se está olhando ou mirando.
    pub fn cursor(&self) -> Option<Pos> {
        match &self.janela {
            Some(Janela::Olhar(cursor)) => Some(*cursor),
            Some(Janela::Mira { alvos, .. }) => alvos.first().copied(),
            _ => None,
        }
    }

    /// Começa pela criatura mais próxima. Uma habilidade com um alvo só não precisa perguntar.
    pub fn mirar(&mut self, com: Mirando) {
        let sabe = self.partida.conhecimento();
        let de_perto = matches!(com, Mirando::Habilidade(_));
        let casas = sabe.criaturas().into_iter().map(|criatura| criatura.ficha.pos());
        let alvos: Vec<Pos> =
            casas.filter(|pos| !de_perto || pos.distancia(sabe.ficha.pos()) == 1).collect();
        match alvos[..] {
            [] => self.avisar(Recusa::SemAlvo),
            [unico] if de_perto => _ = self.ordenar(com.em(unico)),
            _ => self.janela = Some(Janela::Mira { com, alvos }),
        }
    }

    fn mirando(
        &mut self,
        com: Mirando,
        mut alvos: Vec<Pos>,
        direcao: Option<Direcao>,
        tecla: Tecla,
    ) -> Option<Janela> {
        let apontada =
            direcao.map(|direcao| self.partida.conhecimento().ficha.pos().vizinha(direcao));
        match (
            tecla,
            apontada.filter(|pos| matches!(com, Mirando::Habilidade(_)) && alvos.contains(pos)),
        ) {
            (Tecla::Enter, _) => _ = self.ordenar(com.em(alvos[0])),
            (_, Some(alvo)) => _ = self.ordenar(com.em(alvo)),
            _ => {
                alvos.rotate_left(usize::from(tecla == Tecla::Tab || direcao.is_some()));
                return Some(Janela::Mira { com, alvos });
            }
        }
        None
    }

    fn olhando(&self, cursor: Pos, direcao: Option<Direcao>, tecla: Tecla) -> Option<Janela> {
        let sabe = self.partida.conhecimento();
        let destino = match direcao {
            Some(direcao) => Some(cursor.vizinha(direcao))
                .filter(|&pos| sabe.tamanho_do_mapa().area().contem(pos)),
            None if tecla == Tecla::Tab => {
                let criaturas = sabe.criaturas().into_iter().map(|criatura| criatura.ficha.pos());
                let casas: Vec<Pos> = criaturas
                    .chain(
                        sabe.itens()
                            .map(|achado| achado.pos)
                            .filter(|&pos| sabe.ve(pos) && !sabe.ve_criatura_em(pos)),
                    )
                    .collect();
                casas
                    .get(
                        casas.iter().rposition(|&pos| pos == cursor).map_or(0, |indice| indice + 1),
                    )
                    .or(casas.first())
                    .copied()
            }
            None => return None,
        };
        Some(Janela::Olhar(destino.unwrap_or(cursor)))
    }

    fn na_bolsa(&mut self, mut lista: Lista, tecla: Tecla) -> Option<Janela> {
        let bolsa = &self.partida.conhecimento().heroi.bolsa;
        let cumprida = match lista.tecla(tecla, bolsa.len()) {
            Some(indice) if bolsa[indice].pede_alvo() => {
                self.mirar(Mirando::Item(indice));
                self.janela.is_some()
            }
            Some(indice) => self.ordenar(Ordem::Usar(indice, None)),
            None if tecla.letra() == Some('x') => self.ordenar(Ordem::Largar(lista.cursor)),
            None => intencao(tecla) == Some(Intencao::Bolsa),
        };
        (!cumprida).then_some(Janela::Bolsa(lista))
    }

    fn na_loja(&mut self, mut lista: Lista, vendendo: bool, tecla: Tecla) -> Option<Janela> {
        if tecla == Tecla::Tab {
            return Some(Janela::Loja { lista: Lista::default(), vendendo: !vendendo });
        }
        let sabe = self.partida.conhecimento();
        let total = if vendendo { sabe.heroi.bolsa.len() } else { sabe.loja_aqui()?.estoque.len() };
        // A lista muda a cada negócio; por isso o número só aponta, e é o Enter que fecha.
        let escolhido = lista.tecla(tecla, total).filter(|_| tecla == Tecla::Enter);
        // Cada negócio leva um turno, e a loja se fecha se nele apareceu alguém.
        let negociou = escolhido.is_some_and(|indice| {
            self.ordenar(if vendendo { Ordem::Vender(indice) } else { Ordem::Comprar(indice) })
        });
        let assustou =
            negociou && self.partida.ultimos_eventos().iter().any(|evento| evento.interrompe());
        (!assustou).then_some(Janela::Loja { lista, vendendo })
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
        match (intencao(tecla), &janela) {
            (Some(intencao @ (Intencao::Desfazer | Intencao::Refazer)), _) => {
                self.atender(intencao);
                None
            }
            (_, Janela::Revisao) if matches!(tecla, Tecla::Enter | Tecla::Esc) => {
                while self.partida.desfecho().is_none() && self.partida.refazer().is_ok() {}
                Some(Janela::Fim)
            }
            _ if matches!(tecla, Tecla::Enter | Tecla::Esc) => Some(Janela::Saida),
            _ => Some(janela),
        }
    }
}
