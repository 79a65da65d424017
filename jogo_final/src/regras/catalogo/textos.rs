//! O que faz um jogo parecer outro: os textos, e com quem se começa.

use super::Reservado;
use crate::regras::turno::Rodada;

/// Os textos que cercam a partida. O que fica vazio não aparece, ou ganha uma frase neutra.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Textos {
    /// O desenho do título, de até 5 linhas e 58 colunas. Vazio, vai o título por extenso.
    pub letreiro: &'static str,
    /// O que se lê antes do primeiro turno, vindo do menu.
    pub abertura: &'static str,
    /// O que o jogador tem de fazer, para a ajuda: "leve o diário ao bote". Com um objetivo, `receita.rei`
    /// deixa de valer, e só [`Rodada::vencer`] dá a vitória.
    pub objetivo: &'static str,
    /// A última linha do diário de quem vence.
    pub vitoria: &'static str,
    /// A última linha do diário de quem morre.
    pub morte: &'static str,
    /// O que se lê em "Créditos".
    pub creditos: &'static str,
    /// O nome da partida do dia, no menu.
    pub partida_do_dia: &'static str,
    /// O que o diário diz quando o herói avista o mercador.
    pub viu_a_loja: &'static str,
    /// O que o diário diz quando o herói avista um altar.
    pub viu_o_altar: &'static str,
    /// O aviso de vida baixa, num jogo sem ampulheta.
    pub vida_baixa: &'static str,
    /// O mesmo aviso, quando a ampulheta ainda tem cargas.
    pub vida_baixa_com_cargas: &'static str,
    /// O mesmo aviso, quando as cargas acabaram.
    pub vida_baixa_sem_cargas: &'static str,
}

/// Um assunto da página "como jogar" da ajuda, de até 8 letras, e o que se diz dele.
pub type Conselho = (&'static str, &'static str);

/// Os números da tela do fim, cada um com o seu nome.
pub type Balanco = Vec<(&'static str, i64)>;

/// Um dos heróis entre os quais o jogador escolhe. Termine com `..Personagem::COMUM`.
#[derive(Clone, Copy, Debug)]
pub struct Personagem {
    /// O nome, no menu e em `--heroi`.
    pub nome: &'static str,
    /// O que o menu diz dele, em até 34 letras.
    pub descricao: &'static str,
    /// A vida no nível 1.
    pub hp: i32,
    /// O ataque no nível 1.
    pub ataque: i32,
    /// O que ele faz antes do primeiro turno: ganhar itens, mudar um contador.
    pub ao_comecar: fn(&mut Rodada),
    #[doc(hidden)]
    pub reservado: Reservado,
}

impl Personagem {
    /// O herói de sempre.
    pub const COMUM: Self = Self {
        nome: "herói",
        descricao: "",
        hp: 50,
        ataque: 5,
        ao_comecar: |_| {},
        reservado: Reservado(()),
    };
}
