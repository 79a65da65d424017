//! A escolha do alvo de um item ou de uma habilidade.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Direcao, Pos, TelaAscii};

use super::janela::{Dicas, Janela, Pedido};
use super::olhar::descrever;
use crate::regras::{Catalogo, Conhecimento, Mira, Ordem, Partida, Recusa};
use crate::telas::regioes::Regioes;

/// Faz a ordem a partir de um índice e da casa do alvo, como [`Ordem::Usar`] e [`Ordem::Tecnica`].
type Montar = fn(usize, Option<Pos>) -> Ordem;

struct Cursor {
    montar: Montar,
    indice: usize,
    mira: Mira,
    /// A casa apontada.
    pos: Pos,
    /// As casas das criaturas, pelas quais o Tab passa.
    alvos: Vec<Pos>,
}

/// Abre a janela que pergunta qual é o alvo. A ordem é jogada sem pergunta se não precisa de alvo,
/// ou se é de perto e a única criatura ao lado é uma inimiga.
pub fn mirar(sabe: Conhecimento, mira: Mira, montar: Montar, indice: usize) -> Pedido {
    if mira == Mira::Nenhuma {
        return Pedido::Jogar(montar(indice, None));
    }
    let aqui = sabe.ficha.pos();
    let mut criaturas = sabe.criaturas();
    criaturas.sort_by_key(|criatura| !criatura.eh_inimiga());
    let mut alvos: Vec<Pos> = criaturas.iter().map(|criatura| criatura.ficha.pos()).collect();
    if mira == Mira::Vizinha {
        alvos.retain(|pos| pos.distancia(aqui) == 1);
    }
    // Quem está atrás de um vidro fica por último. Se for escolhido, as regras explicam a recusa.
    alvos.sort_by_key(|&pos| !sabe.ha_linha_de_tiro(pos));
    if mira == Mira::Casa {
        return Pedido::abrir(Cursor { montar, indice, mira, pos: aqui, alvos });
    }
    let Some(&primeiro) = alvos.first() else {
        return Pedido::Avisar(Recusa::SemAlvo.to_string());
    };
    if mira == Mira::Vizinha
        && alvos.len() == 1
        && sabe.casa_da_inimiga_mais_proxima() == Some(primeiro)
    {
        return Pedido::Jogar(montar(indice, Some(primeiro)));
    }
    Pedido::abrir(Cursor { montar, indice, mira, pos: primeiro, alvos })
}

impl Cursor {
    fn jogar_em(&self, pos: Pos) -> Pedido {
        Pedido::Jogar((self.montar)(self.indice, Some(pos)))
    }

    fn passar_ao_proximo_alvo(&mut self) {
        let atual = self.alvos.iter().position(|&alvo| alvo == self.pos);
        let proximo = atual.map_or(0, |indice| (indice + 1) % self.alvos.len());
        if let Some(&alvo) = self.alvos.get(proximo) {
            self.pos = alvo;
        }
    }

    /// Uma direção move o cursor, escolhe a criatura vizinha ou passa à seguinte, conforme a mira.
    fn seguir(&mut self, direcao: Direcao, sabe: Conhecimento) -> Pedido {
        let vizinha_do_heroi = sabe.ficha.pos().vizinha(direcao);
        match self.mira {
            Mira::Casa => {
                if sabe.terreno().area().contem(self.pos.vizinha(direcao)) {
                    self.pos = self.pos.vizinha(direcao);
                }
            }
            Mira::Vizinha if self.alvos.contains(&vizinha_do_heroi) => {
                return self.jogar_em(vizinha_do_heroi);
            }
            _ => self.passar_ao_proximo_alvo(),
        }
        Pedido::Nada
    }
}

impl Janela for Cursor {
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido {
        if let Some(direcao) = tecla.direcao() {
            return self.seguir(direcao, partida.conhecimento());
        }
        match tecla {
            Tecla::Enter => self.jogar_em(self.pos),
            Tecla::Esc => Pedido::Fechar,
            Tecla::Tab => {
                self.passar_ao_proximo_alvo();
                Pedido::Nada
            }
            _ => Pedido::Nada,
        }
    }

    fn apontar(&mut self, pos: Pos, _: Conhecimento) -> Pedido {
        if self.mira == Mira::Casa || self.alvos.contains(&pos) {
            self.jogar_em(pos)
        } else {
            Pedido::Nada
        }
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        if self.mira == Mira::Casa {
            return &[("wasd", "move a mira"), ("Enter", "confirma"), ("Esc", "desiste")];
        }
        &[("Enter", "confirma o alvo"), ("Tab", "outro alvo"), ("Esc", "desiste")]
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        descrever(tela, regioes, partida.conhecimento(), self.pos);
    }

    fn cursor(&self) -> Option<Pos> {
        Some(self.pos)
    }
}
