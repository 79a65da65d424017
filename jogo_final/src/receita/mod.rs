//! A porta por onde se faz um jogo: o nosso, o do `cargo desafios meu-jogo` e o seu.
//!
//! Um campo novo entra em [`Receita`] e em `Catalogo`, e é copiado em `original` e em
//! `montar_com_avisos`. O que o campo não pode valer se confere em `conferencia.rs` ou, se ele é de
//! um andar, em `andares.rs`.

mod andares;
mod conferencia;

use std::process::ExitCode;

use cap12_mapa::cli;

pub use conferencia::ErroDeCatalogo;

use cap19_campo_visao::Lanterna;

use crate::conteudo::{
    CATALOGO, CHAVE, DE_QUALQUER_JOGO, DO_DRAGAO, DRAGAO, NEUTROS, RAINHA, REI,
    adaptar_os_conselhos,
};
use crate::programa::executar;
use crate::regras::{
    Algoritmos, Balanco, Catalogo, Condicao, Conquista, Conselho, Contador, Escolha, Especie,
    Estado, Palpite, Personagem, PlanoDeAndar, Regra, Tecnica, Terreno, Textos, TipoDeItem,
};

/// Um jogo de masmorra por montar. Ele começa igual ao nosso; as listas são `Vec`s comuns, em que se acrescenta,
/// troca e tira o que se quiser.
///
/// ```
/// use jogo_final::{Especie, PlanoDeAndar, Receita};
///
/// let mut receita = Receita::new("A Toca", "a_toca");
/// receita.especies.push(Especie { letra: 'U', nome: "urso", chefe: true, ..Especie::COMUM });
/// receita.andares =
///     vec![PlanoDeAndar { especies: &[('L', 1)], chefe: Some('U'), ..PlanoDeAndar::COMUM }];
/// assert!(receita.clone().montar().is_err()); // o Rei da Masmorra já não aparece: como vencer?
///
/// receita.rei = 'U';
/// assert!(receita.montar().is_ok());
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Receita {
    /// O nome do jogo, no menu e no `--help`.
    pub titulo: String,
    /// A frase que fica sob o título.
    pub lema: String,
    /// O nome da pasta em que o jogo salva, dentro da pasta de dados do sistema.
    pub pasta: String,
    /// As criaturas.
    pub especies: Vec<Especie>,
    /// Os itens.
    pub itens: Vec<TipoDeItem>,
    /// As habilidades, até nove: a primeira fica na tecla 1, a segunda na 2.
    pub tecnicas: Vec<Tecnica>,
    /// Os andares, de cima para baixo.
    pub andares: Vec<PlanoDeAndar>,
    /// Os nomes dos itens com que o herói começa.
    pub bolsa_inicial: Vec<&'static str>,
    /// A letra do chefe que, ao morrer, dá a vitória.
    pub rei: char,
    /// O que o jogo usa no lugar dos algoritmos dos capítulos.
    pub algoritmos: Algoritmos,
    /// As linhas de uma página a mais na ajuda. Sem nenhuma, não há a página.
    pub notas: Vec<String>,
    /// O que pode haver no chão.
    pub terrenos: Vec<Terreno>,
    /// As condições, além de "vacilando", "dormindo" e "confuso".
    pub condicoes: Vec<Condicao>,
    /// As regras que valem sempre, na ordem em que rodam.
    pub regras: Vec<Regra>,
    /// As que os altares oferecem.
    pub reliquias: Vec<Regra>,
    /// As conquistas.
    pub conquistas: Vec<Conquista>,
    /// Os heróis. Se há mais de um, o jogador escolhe.
    pub herois: Vec<Personagem>,
    /// O letreiro, a abertura, o objetivo, os finais e os créditos.
    pub textos: Textos,
    /// Com uma luz fixa, o jogador não a troca, e a tela não fala nela.
    pub luz_fixa: Option<Lanterna>,
    /// Se o jogador pode voltar no tempo.
    pub ampulheta: bool,
    /// O que o robô de `simular` deve tentar agora, do mais urgente ao menos.
    pub palpites: fn(&Estado) -> Vec<Palpite>,
    /// A versão do jogo, para o `--version` e a linha de resultado. Vazia, não aparece.
    pub versao: String,
    /// Os contadores. Listá-los é opcional, e faz o jogo notar que um deles mudou de nome.
    pub contadores: Vec<Contador>,
    /// As escolhas que uma regra pode abrir.
    pub escolhas: Vec<Escolha>,
    /// A escolha dos altares, cujas opções são três das `reliquias`.
    pub altar: Escolha,
    /// A página "como jogar" da ajuda: cada assunto, de até 8 letras, e o que se diz dele.
    pub conselhos: Vec<Conselho>,
    /// Sem isto, as telas não falam de vida, de nível nem de ataque. As regras não mudam.
    pub mostra_o_combate: bool,
    /// Quanto vale a partida que acabou, na dificuldade normal.
    pub pontos: fn(&Estado) -> i64,
    /// Os números da tela do fim, cada um com um nome de até 20 letras.
    pub balanco: fn(&Estado) -> Balanco,
}

impl Receita {
    /// Os nossos cinco andares, com as criaturas e os itens, sob outro `titulo` e com outra `pasta` para
    /// as partidas salvas. Vêm sem terrenos, regras nem lugares sorteados, para que só haja os seus.
    pub fn new(titulo: &str, pasta: &str) -> Self {
        let mut receita = Self {
            titulo: titulo.into(),
            lema: String::new(),
            versao: String::new(),
            pasta: pasta.into(),
            textos: NEUTROS,
            terrenos: Vec::new(),
            condicoes: Vec::new(),
            regras: Vec::new(),
            palpites: |_| Vec::new(),
            ..Self::original()
        };
        receita.especies.retain(|especie| especie.letra != RAINHA);
        receita.itens.retain(|item| item.nome != CHAVE);
        receita.conquistas.truncate(DE_QUALQUER_JOGO);
        for plano in &mut receita.andares {
            *plano = PlanoDeAndar {
                manchas: &[],
                alternativas: &[],
                armadilhas: None,
                salas_prontas: &[],
                ..*plano
            };
        }
        receita
    }

    /// O Masmorra ASCII, inteiro.
    pub fn original() -> Self {
        Self {
            titulo: CATALOGO.titulo.into(),
            lema: CATALOGO.lema.into(),
            pasta: CATALOGO.pasta.into(),
            especies: CATALOGO.especies.to_vec(),
            itens: CATALOGO.itens.to_vec(),
            tecnicas: CATALOGO.tecnicas.to_vec(),
            andares: CATALOGO.andares.to_vec(),
            bolsa_inicial: CATALOGO.bolsa_inicial.to_vec(),
            rei: REI,
            algoritmos: CATALOGO.algoritmos,
            notas: Vec::new(),
            terrenos: CATALOGO.terrenos.to_vec(),
            condicoes: CATALOGO.condicoes.to_vec(),
            regras: CATALOGO.regras.to_vec(),
            reliquias: CATALOGO.reliquias.to_vec(),
            conquistas: CATALOGO.conquistas.to_vec(),
            herois: CATALOGO.herois.to_vec(),
            textos: CATALOGO.textos,
            luz_fixa: CATALOGO.luz_fixa,
            ampulheta: CATALOGO.ampulheta,
            palpites: CATALOGO.palpites,
            escolhas: CATALOGO.escolhas.to_vec(),
            altar: CATALOGO.altar,
            versao: CATALOGO.versao.into(),
            contadores: CATALOGO.contadores.to_vec(),
            conselhos: CATALOGO.conselhos.to_vec(),
            mostra_o_combate: CATALOGO.mostra_o_combate,
            pontos: CATALOGO.pontos,
            balanco: CATALOGO.balanco,
        }
    }

    /// Um jogo sem nada nosso: nenhuma criatura, item, habilidade, relíquia, conquista nem andar.
    pub fn vazia(titulo: &str, pasta: &str) -> Self {
        Self {
            especies: Vec::new(),
            itens: Vec::new(),
            tecnicas: Vec::new(),
            andares: Vec::new(),
            bolsa_inicial: Vec::new(),
            reliquias: Vec::new(),
            conquistas: Vec::new(),
            ..Self::new(titulo, pasta)
        }
    }

    /// A espécie que tem esta letra, para alterá-la.
    pub fn especie(&mut self, letra: char) -> Option<&mut Especie> {
        self.especies.iter_mut().find(|especie| especie.letra == letra)
    }

    /// Confere a receita e faz dela um catálogo, que dura até o programa acabar.
    pub fn montar(self) -> Result<&'static Catalogo, ErroDeCatalogo> {
        let (catalogo, _avisos) = self.montar_com_avisos()?;
        Ok(catalogo)
    }

    /// Tira da receita as peças nossas que não fazem sentido neste jogo.
    fn adaptar_o_que_veio_do_original(&mut self) {
        let dragao = CATALOGO.especie(DRAGAO);
        let ha_dragao =
            self.especie(dragao.letra).is_some_and(|uma| uma.chefe && uma.nome == dragao.nome);
        self.conquistas.retain(|conquista| ha_dragao || conquista.chave != DO_DRAGAO);
        self.descartar_os_lugares_sem_cabimento();
        if !self.mostra_o_combate {
            self.conselhos.retain(|conselho| !CATALOGO.conselhos.contains(conselho));
        }
        adaptar_os_conselhos(&mut self.conselhos, self.luz_fixa.is_some(), self.ampulheta);
    }

    fn montar_com_avisos(mut self) -> Result<(&'static Catalogo, Vec<String>), ErroDeCatalogo> {
        self.adaptar_o_que_veio_do_original();
        let chefe_final = if self.textos.objetivo.is_empty() { Some(self.rei) } else { None };
        // `leak` troca o dono de um valor por uma referência `'static`, que nunca é liberada.
        let catalogo = Box::leak(Box::new(Catalogo {
            titulo: self.titulo.leak(),
            lema: self.lema.leak(),
            pasta: self.pasta.leak(),
            especies: self.especies.leak(),
            itens: self.itens.leak(),
            tecnicas: self.tecnicas.leak(),
            andares: self.andares.leak(),
            bolsa_inicial: self.bolsa_inicial.leak(),
            chefe_final,
            algoritmos: self.algoritmos,
            notas: self.notas.leak(),
            terrenos: self.terrenos.leak(),
            condicoes: self.condicoes.leak(),
            regras: self.regras.leak(),
            reliquias: self.reliquias.leak(),
            conquistas: self.conquistas.leak(),
            herois: self.herois.leak(),
            textos: self.textos,
            luz_fixa: self.luz_fixa,
            ampulheta: self.ampulheta,
            palpites: self.palpites,
            escolhas: self.escolhas.leak(),
            altar: self.altar,
            versao: self.versao.leak(),
            contadores: self.contadores.leak(),
            conselhos: self.conselhos.leak(),
            mostra_o_combate: self.mostra_o_combate,
            pontos: self.pontos,
            balanco: self.balanco,
        }));
        let avisos = conferencia::conferir(catalogo)?;
        Ok((catalogo, avisos))
    }

    /// Tira as alternativas de um andar, se uma das nossas cita uma espécie que já não existe, ou se o
    /// rei passou para esse andar. Assim, quem muda o [`original`](Self::original) não precisa conhecê-las.
    fn descartar_os_lugares_sem_cabimento(&mut self) {
        let nossos = Vec::from_iter(
            CATALOGO.andares.iter().flat_map(|plano| plano.alternativas).map(|lugar| lugar.nome),
        );
        let falta = |letra: char| self.especies.iter().all(|especie| especie.letra != letra);
        for plano in &mut self.andares {
            let sem_cabimento = |lugar: &PlanoDeAndar| {
                let mut letras = lugar.especies.iter().map(|&(letra, _)| letra).chain(lugar.chefe);
                let falta_uma_especie = letras.any(falta);
                let eh_o_andar_do_rei = plano.chefe == Some(self.rei);
                nossos.contains(&lugar.nome) && (eh_o_andar_do_rei || falta_uma_especie)
            };
            if plano.alternativas.iter().any(sem_cabimento) {
                plano.alternativas = &[];
            }
        }
    }

    /// O que parece um engano, mas não impede de jogar. [`executar`](Self::executar) os mostra.
    pub fn avisos(&self) -> Vec<String> {
        self.clone().montar_com_avisos().map(|(_, avisos)| avisos).unwrap_or_default()
    }

    /// O `main` de um jogo: monta o catálogo, lê a linha de comando e joga, ou simula.
    pub fn executar(self) -> ExitCode {
        match self.montar_com_avisos() {
            Ok((catalogo, avisos)) => {
                // Os avisos são para o autor do jogo. Numa página, quem os leria é o jogador.
                if !cfg!(target_family = "wasm") {
                    for aviso in avisos {
                        cli::avisar(format!("aviso: {aviso}"));
                    }
                }
                executar(catalogo)
            }
            Err(erro) => {
                cli::avisar(format!("erro no catálogo: {erro}"));
                ExitCode::FAILURE
            }
        }
    }
}
