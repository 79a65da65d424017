//! O que um caso pode exigir de um duelo, e o que o leitor lê quando a exigência falha.

use std::fmt::{Debug, Display};

use cap34_strategy_command::*;
use serde::Serialize;
use tutor::{Conferencia, Enganos, Queixa, desenhos_iguais, exigir, valores_iguais};

use super::{Duelo, Estatua};
use crate::diario::campos;

impl Duelo {
    /// Se a conferência falhou, encerra o caso com a história do duelo e a queixa.
    #[track_caller]
    pub fn exigir(&self, conferencia: Conferencia) {
        if let Err(queixa) = conferencia {
            panic!("{self}\n{queixa}");
        }
    }

    /// Exige que `medir` dê o `esperado`. `o_que` é o nome do valor, como "a vida do X".
    #[track_caller]
    pub fn conferir<A: PartialEq<B> + Debug, B: Debug>(
        &mut self,
        o_que: impl Display,
        medir: impl FnOnce(&Self) -> A,
        esperado: B,
        lembrete: &'static str,
    ) -> &mut Self {
        self.exigir(valores_iguais(medir(self), esperado, o_que).lembrete(lembrete));
        self
    }

    /// Joga um turno para cada valor esperado, e para no primeiro em que `medir` dá outro.
    #[track_caller]
    pub fn conferir_turnos<A: PartialEq<B> + Debug, B: Debug>(
        &mut self,
        o_que: &str,
        medir: impl Fn(&Self) -> A,
        esperados: impl IntoIterator<Item = B>,
        lembrete: &'static str,
    ) -> &mut Self {
        for esperado in esperados {
            self.jogar(1);
            let turno = self.diario.turnos;
            self.conferir(
                format_args!("{o_que} depois do turno {turno}"),
                &medir,
                esperado,
                lembrete,
            );
        }
        self
    }

    /// Joga um turno para cada dano que o herói deve levar.
    #[track_caller]
    pub fn conferir_danos(
        &mut self,
        esperados: impl IntoIterator<Item = i32>,
        lembrete: &'static str,
    ) -> &mut Self {
        for esperado in esperados {
            let dano = self.danos(1)[0];
            let turno = self.diario.turnos;
            self.conferir(
                format!("o dano no herói no turno {turno}"),
                |_| dano,
                esperado,
                lembrete,
            );
        }
        self
    }

    /// Joga um turno para cada coluna em que o `X` deve ficar.
    #[track_caller]
    pub fn conferir_colunas(
        &mut self,
        esperadas: impl IntoIterator<Item = i32>,
        lembrete: &'static str,
    ) -> &mut Self {
        self.conferir_turnos("a coluna do X", |duelo| duelo.casa().0, esperadas, lembrete)
    }

    /// Exige o mapa e as fichas de `esperado`.
    #[track_caller]
    pub fn conferir_mundo(&mut self, esperado: &Mundo, lembrete: &'static str) -> &mut Self {
        let conferencia = mundos_iguais(self.mundo(), esperado, "no fim");
        self.exigir(conferencia.lembrete(lembrete));
        self
    }

    /// Joga tantos turnos, desfaz todos, refaz todos e os desfaz e refaz de novo, exigindo as
    /// mesmas fichas em cada ponto.
    #[track_caller]
    pub fn conferir_desfazer(&mut self, turnos: usize) {
        self.ir_e_voltar(turnos, mundos_iguais);
    }

    /// Para as mentes da biblioteca, de que se exige mais: a mente e a sorte também voltam, salvar
    /// não perde campo nenhum, e toda descrição tem o nome da criatura.
    #[track_caller]
    pub fn conferir_copia_exata(&mut self, turnos: usize) {
        self.ir_e_voltar(turnos, |obtido, esperado, quando| {
            valores_iguais(obtido, esperado, quando)?;
            valores_iguais(salvo_e_lido(obtido).as_ref(), Ok(esperado), format!("salvo {quando}"))
        });
        self.conferir_historico();
    }

    #[track_caller]
    fn ir_e_voltar(&mut self, turnos: usize, comparar: fn(&Mundo, &Mundo, &str) -> Conferencia) {
        let jogados = self.diario.turnos;
        let mut mundos = vec![self.mundo().clone()];
        while mundos.len() <= turnos && self.eu().esta_vivo() {
            mundos.push(self.jogar(1).mundo().clone());
        }
        for lembrete in [DESFAZER_INCOMPLETO, SOBRA_DA_PRIMEIRA_VEZ] {
            for (turno, esperado) in mundos.iter().enumerate().rev().skip(1) {
                let quando = format!("depois de desfazer o turno {}", jogados + turno + 1);
                let conferencia = comparar(self.desfazer().mundo(), esperado, &quando);
                self.exigir(conferencia.lembrete(lembrete));
            }
            for (turno, esperado) in mundos.iter().enumerate().skip(1) {
                let quando = format!("depois de refazer o turno {}", jogados + turno);
                let conferencia = comparar(self.refazer().mundo(), esperado, &quando);
                self.exigir(conferencia.lembrete(SOBRA_DA_PRIMEIRA_VEZ));
            }
        }
    }

    /// Exige que uma cópia da mente, salva e lida de volta antes de cada turno, jogue como ela.
    #[track_caller]
    pub fn conferir_salvar(&mut self, turnos: usize) {
        self.conferir_salvar_com(turnos, |_, _| {});
    }

    /// Como [`conferir_salvar`](Self::conferir_salvar), mas antes de cada turno, contado de 1,
    /// `preparar` faz o mesmo aos dois duelos: um golpe, ou o herói em outra casa.
    #[track_caller]
    pub fn conferir_salvar_com(&mut self, turnos: usize, preparar: impl Fn(&mut Self, usize)) {
        let combate = Combate::new(self.mundo().clone());
        let mut copia = Self { combate, id: self.id, diario: self.diario.clone() }
            .com_legenda("Antes de cada turno, a mente do X é salva e lida de volta.");
        for turno in 1..=turnos {
            preparar(self, turno);
            preparar(&mut copia, turno);
            match salvo_e_lido(&copia.mente()) {
                Ok(lida) => *copia.combate.mundo.estrategia_mut(self.id).expect("há um X") = lida,
                Err(erro) => {
                    let queixa = Queixa::new(format!("a mente não pôde ser salva e lida: {erro}"));
                    let lembrete = "em JSON, a chave de um mapa não pode ser uma struct.";
                    copia.exigir(Err(queixa).lembrete(lembrete));
                }
            }
            let quando = "(o esperado é o que a mesma mente faz sem ser salva)";
            copia.jogar(1);
            self.jogar(1);
            let mundos = mundos_iguais(copia.mundo(), self.mundo(), quando);
            copia.exigir(mundos.lembrete(MEMORIA_FORA_DO_SALVO));
            let estados =
                valores_iguais(copia.estado(), self.estado(), format!("o estado {quando}"));
            copia.exigir(estados.lembrete(MEMORIA_FORA_DO_SALVO));
        }
    }

    /// Exige o nome do `X` na descrição de tudo o que ele já fez.
    #[track_caller]
    pub fn conferir_historico(&self) {
        for descricao in self.combate.gerenciador.obter_historico() {
            self.conferir_nome(descricao);
        }
    }

    #[track_caller]
    fn conferir_nome(&self, descricao: &str) {
        let nome = &self.eu().nome;
        let queixa = format!("a descrição devia ter o nome {nome}, e veio {descricao:?}");
        self.exigir(exigir(descricao.contains(nome), queixa).lembrete(
            "o nome vem de `mundo.nome(id)`, com o id de quem age, antes e depois de executar.",
        ));
    }
}

const DESFAZER_INCOMPLETO: &str = "`desfazer` devolve exatamente o que `executar` mudou, que pode \
    ser menos do que foi pedido. Guarde na ação o que de fato mudou.";
const SOBRA_DA_PRIMEIRA_VEZ: &str = "refazer chama `executar` de novo, na mesma ação. Ela não pode \
    aproveitar o que guardou da outra vez, nem sortear fora de `mundo.sorte()`.";
const MEMORIA_FORA_DO_SALVO: &str = "a mente tem de salvar tudo de que se lembra. O que está num \
    campo com `#[serde(skip)]`, ou fora da struct, não vai para o arquivo.";

fn salvo_e_lido<T: Serialize + serde::de::DeserializeOwned>(valor: &T) -> Result<T, String> {
    let lido = serde_json::to_string(valor).and_then(|salvo| serde_json::from_str(&salvo));
    lido.map_err(|erro| erro.to_string())
}

/// Exige que a ação se descreva com o nome de quem a faz, antes e depois de executada.
#[track_caller]
pub fn conferir_descricao<A: Acao + 'static>(criar: fn(Id) -> A) {
    let mut duelo = Duelo::new("@X", Estatua).com_mana(100).com_legenda("Quem age é Gosma, o X.");
    duelo.eu_mut().nome = "Gosma".into();
    duelo.conferir_nome(&criar(duelo.id).descricao(duelo.mundo()));
    duelo.executar("executar", criar(duelo.id)).conferir_historico();
}

/// Confere o mapa e as fichas, e dá nome à primeira diferença. Os campos das mentes são assunto do
/// leitor.
pub fn mundos_iguais(obtido: &Mundo, esperado: &Mundo, quando: &str) -> Conferencia {
    let obtidas = fichas_de(obtido);
    let esperadas = fichas_de(esperado);
    if obtidas == esperadas && obtido.mapa() == esperado.mapa() {
        return Ok(());
    }
    for (obtida, esperada) in obtidas.iter().zip(&esperadas) {
        for ((campo, veio), (_, certo)) in campos(obtida).into_iter().zip(campos(esperada)) {
            let Ficha { nome, .. } = esperada;
            let onde =
                if campo == "casa" { String::new() } else { format!(", em {},", esperada.pos()) };
            let queixa =
                format!("{campo} de {nome}{onde} {quando}: esperava {certo}, e veio {veio}");
            exigir(veio == certo, queixa)?;
        }
    }
    desenhos_iguais(obtido, esperado, format_args!("o mapa {quando}"))?;
    valores_iguais(
        obtidas.len(),
        esperadas.len(),
        format!("os personagens, vivos ou não, {quando}"),
    )
}

fn fichas_de(mundo: &Mundo) -> Vec<&Ficha> {
    mundo.elenco().fichas().map(|(_, ficha)| ficha).collect()
}

/// Como [`mundos_iguais`], mas encerra o caso, mostrando o mapa. Havendo um [`Duelo`], prefira
/// [`Duelo::conferir_mundo`], que conta a história toda.
#[track_caller]
pub fn mesmo_mundo(obtido: &Mundo, esperado: &Mundo, quando: &str) {
    let conferencia = mundos_iguais(obtido, esperado, quando);
    if let Err(queixa) = conferencia.lembrete_se(quando.contains("desfazer"), DESFAZER_INCOMPLETO) {
        panic!("O mapa (@ é o herói; as casas contam de 0):\n{obtido}\n{queixa}");
    }
}
