//! A bolsa e, na outra aba, as relíquias.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Folha, TelaAscii};

use super::janela::{Dicas, Janela, Pedido};
use super::mira::mirar;
use crate::regras::{CAPACIDADE_DA_BOLSA, Catalogo, Conhecimento, Ordem, Partida, Pilha};
use crate::telas::itens::desenhar_lista;
use crate::telas::lista::Lista;
use crate::telas::regioes::Regioes;

#[derive(Default)]
pub struct Bolsa {
    lista: Lista,
    nas_reliquias: bool,
    folha: Folha,
}

impl Janela for Bolsa {
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido {
        let sabe = partida.conhecimento();
        let pilhas = sabe.heroi.pilhas();
        let ha_reliquias = sabe.catalogo.tem_altar() || !sabe.heroi.reliquias.is_empty();
        if tecla == Tecla::Tab && ha_reliquias {
            self.nas_reliquias = !self.nas_reliquias;
        } else if tecla == Tecla::Esc || tecla.letra() == Some('i') {
            return Pedido::Fechar;
        } else if self.nas_reliquias {
            self.folha.virar(tecla);
        } else if tecla.letra() == Some('x') {
            let apontada = pilhas.get(self.lista.cursor);
            return Pedido::Jogar(Ordem::Largar(apontada.map_or(0, |pilha| pilha.indice)));
        } else if let Some(lugar) = self.lista.tecla(tecla, pilhas.len()) {
            let Pilha { item, indice, .. } = pilhas[lugar];
            return mirar(sabe, sabe.mira_de(item), Ordem::Usar, indice);
        }
        Pedido::Nada
    }

    fn dicas(&self, catalogo: &Catalogo) -> Dicas {
        if self.nas_reliquias {
            return &[("Tab", "bolsa"), ("Esc", "volta")];
        }
        const DICAS: Dicas = &[
            ("↑↓", "escolhe"),
            ("Enter", "usa ou equipa"),
            ("x", "larga"),
            ("Esc", "volta"),
            ("Tab", "relíquias"),
        ];
        if catalogo.tem_altar() { DICAS } else { &DICAS[..DICAS.len() - 1] }
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        let sabe = partida.conhecimento();
        let area = regioes.caixa(17);
        if self.nas_reliquias {
            return tela.caixa(area, "Relíquias", |tela| {
                self.folha.desenhar(tela, |tela| reliquias(tela, sabe))
            });
        }
        let bolsa = &sabe.heroi.pilhas();
        tela.caixa(area, &format!("Bolsa: {} de {CAPACIDADE_DA_BOLSA}", bolsa.len()), |tela| {
            desenhar_lista(tela, sabe, self.lista, bolsa, |_| (String::new(), Cor::Padrao));
        });
    }
}

fn reliquias(tela: &mut TelaAscii, sabe: Conhecimento) {
    let mut y = 0;
    for reliquia in sabe.heroi.reliquias.iter().filter_map(|nome| sabe.catalogo.reliquia(nome)) {
        y = tela.paragrafo(y, reliquia.nome, Cor::Magenta.negrito());
        y = tela.paragrafo(y, reliquia.explicacao, Cor::Padrao);
    }
    if y == 0 {
        tela.paragrafo(0, "Nenhuma ainda. Procure um altar (_).", Cor::Padrao);
    }
}
