//! O contrato entre um programa e o laço do terminal.

use std::error::Error;

use super::controle::Controle;
use super::gesto::Gesto;
use super::tecla::Tecla;
use crate::{ComandoJogo, Cor, Pos, Retangulo, Tamanho, TelaAscii};

/// Os segundos que passam a cada tecla quando não há relógio (`--teclas` e `--linhas`).
const PASSO_FIXO: f64 = 0.1;

/// O que um programa fez com uma entrada.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Resposta {
    /// Entendeu.
    Aceita,
    /// Ela não significa nada aqui.
    Ignorada,
    /// O programa terminou.
    Sair,
}

/// Como o modo de linhas deve entender uma linha, na tela atual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Leitura {
    /// O analisador lê primeiro; o que ele recusa pode ser uma tecla.
    Comandos,
    /// Uma tecla sozinha vem primeiro: diante de uma pergunta, `s` é "sim", e não "sul".
    Teclas,
    /// A linha inteira é digitada, e depois vem um Enter.
    Texto,
}

/// Um programa de terminal que não toca no terminal.
///
/// ```
/// use cap12_mapa::terminal::{Aplicativo, Resposta, Tecla, quadro};
/// use cap12_mapa::{Cor, Pos, Tamanho, TelaAscii};
///
/// struct Andarilho(Pos);
///
/// impl Aplicativo for Andarilho {
///     fn desenhar(&self, tela: &mut TelaAscii) {
///         tela.desenhar_char(self.0, '@', Cor::Padrao);
///     }
///     fn tecla(&mut self, tecla: Tecla) -> Resposta {
///         let Some(direcao) = tecla.direcao() else { return Resposta::Ignorada };
///         self.0 = self.0.vizinha(direcao);
///         Resposta::Aceita
///     }
/// }
///
/// let mut andarilho = Andarilho(Pos::new(0, 0));
/// andarilho.tecla(Tecla::Caractere('d'));
/// assert!(quadro(&andarilho, Tamanho::new(80, 24), false).to_string().starts_with(" @"));
/// ```
pub trait Aplicativo {
    /// Desenha o quadro atual numa tela em branco.
    fn desenhar(&self, tela: &mut TelaAscii);

    /// Reage a uma tecla.
    fn tecla(&mut self, tecla: Tecla) -> Resposta;

    /// Reage a um comando do modo de linhas. O padrão é apertar a tecla equivalente.
    fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        Tecla::do_comando(comando).map_or(Resposta::Ignorada, |tecla| self.tecla(tecla))
    }

    /// O que se pode fazer agora. Numa página, cada controle vira um botão, nesta ordem.
    fn controles(&self) -> Vec<Controle> {
        Vec::new()
    }

    /// Reage a um toque ou a um clique numa casa da tela em que não há [botão](TelaAscii::botao).
    fn apontar(&mut self, _casa: Pos) -> Resposta {
        Resposta::Ignorada
    }

    /// Como ler a próxima linha. Para [`Leitura::Texto`], uma página oferece um campo de texto.
    fn leitura(&self) -> Leitura {
        Leitura::Comandos
    }

    /// A menor janela em que o programa faz sentido.
    fn tamanho_minimo(&self) -> Tamanho {
        Tamanho::new(60, 16)
    }

    /// Recebe o tamanho da janela, antes do primeiro quadro e a cada mudança.
    fn redimensionar(&mut self, _tamanho: Tamanho) {}

    /// Se algo se mexe sozinho. Enquanto não, o laço dorme até a próxima tecla.
    fn animando(&self) -> bool {
        false
    }

    /// Avança a animação em `dt` segundos.
    fn avancar(&mut self, _dt: f64) {}

    /// A partida em curso, como um texto. Uma página o guarda no navegador, e deixa baixá-lo.
    fn texto_da_partida(&self) -> Option<String> {
        None
    }

    /// Passa a jogar a partida de um [texto](Self::texto_da_partida). Se ele não serve, nada muda.
    fn abrir_partida(&mut self, _texto: &str) -> Result<(), Box<dyn Error>> {
        Err("este programa não abre partidas".into())
    }

    /// Uma linha para contar aos amigos como a partida acabou. Uma página oferece compartilhá-la.
    fn para_compartilhar(&self) -> Option<String> {
        None
    }

    /// Para um programa que cuida dos próprios arquivos: é hora de gravá-los.
    #[doc(hidden)]
    fn gravar_os_arquivos(&mut self) -> Result<(), Box<dyn Error>> {
        Ok(())
    }

    /// De quem é a partida deste texto, e onde ela parou.
    #[doc(hidden)]
    fn resumir_partida(&self, _texto: &str) -> Option<String> {
        None
    }

    /// Em que passo ele está e quantos há, se ele mostra um algoritmo passo a passo.
    #[doc(hidden)]
    fn passos_do_visor(&self) -> Option<(usize, usize)> {
        None
    }

    /// A área em que cada casa tem de ser grande o bastante para um dedo, se há uma.
    #[doc(hidden)]
    fn area_de_toque(&self) -> Option<Retangulo> {
        None
    }

    /// Reage ao que só se faz numa página.
    #[doc(hidden)]
    fn gesto(&mut self, _gesto: Gesto) -> Resposta {
        Resposta::Ignorada
    }
}

/// Aperta uma tecla sem relógio: se há animação, ela avança um passo fixo.
pub fn digitar(app: &mut dyn Aplicativo, tecla: Tecla) -> Resposta {
    let resposta = app.tecla(tecla);
    dar_passo_fixo(app);
    resposta
}

/// Toca numa casa da tela. Se há um botão nela, é como apertar a tecla dele.
#[doc(hidden)]
pub fn tocar(app: &mut dyn Aplicativo, tamanho: Tamanho, casa: Pos) -> Resposta {
    match quadro(app, tamanho, false).botao_em(casa) {
        Some(tecla) => app.tecla(tecla),
        None if cabe(app, tamanho) => app.apontar(casa),
        None => Resposta::Ignorada,
    }
}

pub fn dar_passo_fixo(app: &mut dyn Aplicativo) {
    if app.animando() {
        app.avancar(PASSO_FIXO);
    }
}

pub fn cabe(app: &dyn Aplicativo, janela: Tamanho) -> bool {
    let minimo = app.tamanho_minimo();
    janela.largura >= minimo.largura && janela.altura >= minimo.altura
}

/// O quadro atual ou, se a janela é pequena demais, o aviso de quanto ela precisa ter.
#[doc(alias = "renderizar")]
pub fn quadro(app: &dyn Aplicativo, tamanho: Tamanho, ascii: bool) -> TelaAscii {
    let mut tela = TelaAscii::new(tamanho);
    if cabe(app, tamanho) {
        app.desenhar(&mut tela);
    } else {
        let aviso = format!(
            "{} é o tamanho mínimo. A janela tem {tamanho}: aumente-a.",
            app.tamanho_minimo()
        );
        tela.paragrafo(0, &aviso, Cor::Padrao);
    }
    if ascii {
        tela.converter_em_ascii();
    }
    tela
}
