//! Desafio 35.6: observadores com filtro.

use std::collections::BTreeMap;

use crate::{Evento, Mundo};

/// Diz se um evento interessa. Cada closure tem um tipo só dela, e é o `Box` que permite guardar
/// closures diferentes na mesma lista.
pub type Filtro = Box<dyn Fn(Evento, &Mundo) -> bool>;
/// O que fazer com um evento que interessa. É `FnMut` porque pode mudar o que capturou.
pub type Reacao = Box<dyn FnMut(Evento, &Mundo)>;

/// O comprovante de uma assinatura, que serve para cancelá-la.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assinatura {
    numero: usize,
}

/// Leva os eventos a quem os assinou. No livro, o barramento é global. Aqui ele tem um dono, como
/// qualquer outro valor.
#[derive(Default)]
pub struct BarramentoEventos {
    /// Um `BTreeMap` se percorre pela ordem das chaves, que aqui é a ordem de chegada.
    assinantes: BTreeMap<usize, (Filtro, Reacao)>,
    /// O número da próxima assinatura, que só cresce. Se um número fosse reaproveitado, um
    /// comprovante velho cancelaria outro assinante.
    proximo: usize,
}

impl BarramentoEventos {
    /// Um barramento sem assinaturas.
    pub fn new() -> Self {
        Self::default()
    }

    /// `reacao` passa a receber os eventos que `filtro` aceitar.
    #[doc(alias = "onComFiltro")]
    pub fn assinar_com_filtro(&mut self, filtro: Filtro, reacao: Reacao) -> Assinatura {
        let numero = self.proximo;
        self.proximo += 1;
        self.assinantes.insert(numero, (filtro, reacao));
        Assinatura { numero }
    }

    /// Encerra uma assinatura deste barramento, se ela ainda vale.
    pub fn cancelar(&mut self, assinatura: Assinatura) {
        self.assinantes.remove(&assinatura.numero);
    }

    /// Entrega um evento que aconteceu em `mundo`, na ordem das assinaturas.
    pub fn emitir(&mut self, evento: Evento, mundo: &Mundo) {
        for (filtro, reacao) in self.assinantes.values_mut() {
            if filtro(evento, mundo) {
                reacao(evento, mundo);
            }
        }
    }
}

/// Só quer saber dos golpes fortes.
#[derive(Clone, Copy, Debug)]
pub struct ObservadorFiltro {
    /// Os golpes que interessam têm dano maior que este.
    pub limite: i32,
}

impl ObservadorFiltro {
    /// Faz `reacao` receber esses golpes.
    pub fn assinar(self, barramento: &mut BarramentoEventos, reacao: Reacao) -> Assinatura {
        // O filtro vive mais que esta função. Com `move`, ele leva consigo uma cópia do limite.
        let forte: Filtro = Box::new(move |evento, _| match evento {
            Evento::Dano { dano, .. } => dano > self.limite,
            _ => false,
        });
        barramento.assinar_com_filtro(forte, reacao)
    }
}

/// Só quer saber dos golpes que tiram mais de metade da vida máxima do alvo.
#[derive(Clone, Copy, Debug)]
pub struct ObservadorDanoCritico;

impl ObservadorDanoCritico {
    /// Faz `reacao` receber esses golpes.
    pub fn assinar(self, barramento: &mut BarramentoEventos, reacao: Reacao) -> Assinatura {
        // O evento não traz a vida máxima: é para isso que o mundo vem junto.
        let critico: Filtro = Box::new(|evento, mundo| match evento {
            Evento::Dano { alvo, dano, .. } => dano > mundo[alvo].hp_max / 2,
            _ => false,
        });
        barramento.assinar_com_filtro(critico, reacao)
    }
}
