//! O que toda demonstração tem em volta: título, linha de teclas, ajuda e saída.

use crate::terminal::{Aplicativo, Atalho, Controle, Gesto, Leitura, Resposta, Tecla};
use crate::texto::largura;
use crate::{ComandoJogo, Cor, Folha, Pos, Retangulo, Tamanho, TelaAscii};

/// O miolo de uma demonstração: um [`Aplicativo`] que sabe se apresentar.
pub trait Demo: Aplicativo {
    /// O texto da primeira linha.
    fn titulo(&self) -> String;

    /// O que observar. Abre a tela de ajuda.
    fn explicacao(&self) -> String;

    /// Cada tecla e o seu efeito, da mais importante à menos.
    fn teclas(&self) -> Vec<(&'static str, &'static str)>;
}

/// Envolve uma [`Demo`], cuidando de `?`, Esc e `q`.
#[derive(Debug)]
pub struct Moldura<D> {
    demo: D,
    ajuda: Option<Folha>,
    janela: Tamanho,
}

impl<D: Demo> Moldura<D> {
    /// Emoldura a demonstração.
    pub fn new(demo: D) -> Self {
        Self { demo, ajuda: None, janela: Tamanho::new(80, 24) }
    }

    /// Os controles que toda demonstração tem.
    fn comuns(&self) -> Vec<Controle> {
        Controle::lista(match self.leitura() {
            _ if self.ajuda.is_some() => &[("Esc", "volta"), ("q", "sai")],
            Leitura::Texto => &[("F1", "ajuda"), ("Esc", "sai")],
            _ => &[("?", "ajuda"), ("q", "sai")],
        })
    }

    /// Os controles desta demonstração. Com a ajuda aberta, nenhum deles vale.
    fn proprios(&self) -> Vec<Controle> {
        if self.ajuda.is_some() { Vec::new() } else { Controle::lista(&self.demo.teclas()) }
    }

    fn desenhar_ajuda(&self, tela: &mut TelaAscii) {
        let mut y = tela.paragrafo(0, &self.demo.explicacao(), Cor::Padrao) + 1;
        let meio = tela.tamanho().largura / 2;
        for par in self.demo.teclas().chunks(if meio < 36 { 1 } else { 2 }) {
            for (x, (tecla, efeito)) in [0, meio].into_iter().zip(par) {
                tela.desenhar_string(Pos::new(x, y), tecla, Cor::Amarelo.negrito());
                tela.desenhar_string(Pos::new(x + 7, y), efeito, Cor::Padrao);
            }
            y += 1;
        }
        let rodape = "As setas e hjkl também andam. Com --linhas, digite norte, sul, leste, \
            oeste, ajuda, sair ou uma tecla.";
        tela.paragrafo(y + 1, rodape, Cor::Cinza);
    }
}

/// A janela sem a linha do título e a das teclas.
fn miolo(janela: Tamanho) -> Retangulo {
    Retangulo::new(0, 1, janela.largura, janela.altura - 1 - janela.linhas_do_rodape())
}

impl<D: Demo> Aplicativo for Moldura<D> {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let titulo = self.demo.titulo();
        let colunas = tela.tamanho().largura;
        // De "Capítulo 12: mapas e caminhos │ salas, semente 1", o que mais importa é o fim.
        let fim = titulo.rsplit("│ ").next().unwrap_or(&titulo);
        let mostrado = if largura(&titulo) < colunas { &titulo } else { fim };
        let faixa = format!(" {:1$}", mostrado, colunas as usize);
        tela.desenhar_string(Pos::new(0, 0), &faixa, Cor::Padrao.invertido());

        let area = miolo(tela.tamanho());
        match self.ajuda {
            Some(folha) => tela.caixa(area, "Ajuda", |tela| {
                folha.desenhar(tela, |tela| self.desenhar_ajuda(tela))
            }),
            None => tela.painel(area, |tela| self.demo.desenhar(tela)),
        }
        // No rodapé nem tudo cabe, e por isso a ajuda vem primeiro.
        tela.rodape(&[self.comuns(), self.proprios()].concat());
    }

    /// Numa página, só os primeiros ficam à vista, e por isso os da demonstração vêm antes.
    fn controles(&self) -> Vec<Controle> {
        [self.proprios(), self.comuns()].concat()
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        let digitando = self.leitura() == Leitura::Texto;
        // Para quem digita um texto, uma letra é só uma letra.
        let atalho = if digitando && tecla.letra().is_some() { None } else { tecla.atalho() };
        match atalho {
            Some(Atalho::Sair) => return Resposta::Sair,
            Some(Atalho::Voltar) if digitando => return Resposta::Sair,
            _ if self.ajuda.is_some() => {
                // Uma tecla que não vira a folha fecha a ajuda.
                if let Some(folha) = &mut self.ajuda
                    && !folha.virar(tecla)
                {
                    self.ajuda = None;
                }
            }
            Some(Atalho::Ajuda) => self.ajuda = Some(Folha::default()),
            _ => return self.demo.tecla(tecla),
        }
        Resposta::Aceita
    }

    fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        self.ajuda = if *comando == ComandoJogo::Ajuda { Some(Folha::default()) } else { None };
        match comando {
            ComandoJogo::Sair => Resposta::Sair,
            ComandoJogo::Ajuda | ComandoJogo::Olhar | ComandoJogo::Status => Resposta::Aceita,
            _ => self.demo.comando(comando),
        }
    }

    fn leitura(&self) -> Leitura {
        if self.ajuda.is_some() { Leitura::Comandos } else { self.demo.leitura() }
    }

    /// Numa janela estreita, os painéis ficam embaixo do mapa, e pedem mais linhas. O visor não os tem.
    fn tamanho_minimo(&self) -> Tamanho {
        let ha_paineis_embaixo = self.janela.eh_estreito() && self.passos_do_visor().is_none();
        Tamanho::new(40, if ha_paineis_embaixo { 20 } else { 16 })
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.janela = tamanho;
        self.demo.redimensionar(miolo(tamanho).tamanho());
    }

    fn animando(&self) -> bool {
        self.ajuda.is_none() && self.demo.animando()
    }

    fn avancar(&mut self, dt: f64) {
        self.demo.avancar(dt);
    }

    fn passos_do_visor(&self) -> Option<(usize, usize)> {
        self.demo.passos_do_visor()
    }

    /// A demonstração conta as casas sem a linha do título.
    fn area_de_toque(&self) -> Option<Retangulo> {
        if self.ajuda.is_some() {
            return None;
        }
        let area = self.demo.area_de_toque()?;
        Some(Retangulo::new(area.x, area.y + 1, area.largura, area.altura))
    }

    fn gesto(&mut self, gesto: Gesto) -> Resposta {
        match gesto {
            _ if self.ajuda.take().is_some() => Resposta::Aceita,
            Gesto::Por(peca, pos) => self.demo.gesto(Gesto::Por(peca, pos - Pos::new(0, 1))),
            Gesto::IrAoPasso(_) => self.demo.gesto(gesto),
        }
    }
}

/// Uma demonstração escolhida durante a execução é uma demonstração como as outras.
impl Demo for Box<dyn Demo> {
    fn titulo(&self) -> String {
        self.as_ref().titulo()
    }

    fn explicacao(&self) -> String {
        self.as_ref().explicacao()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        self.as_ref().teclas()
    }
}

impl Aplicativo for Box<dyn Demo> {
    fn desenhar(&self, tela: &mut TelaAscii) {
        self.as_ref().desenhar(tela);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.as_mut().tecla(tecla)
    }

    fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        self.as_mut().comando(comando)
    }

    fn leitura(&self) -> Leitura {
        self.as_ref().leitura()
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.as_mut().redimensionar(tamanho);
    }

    fn animando(&self) -> bool {
        self.as_ref().animando()
    }

    fn avancar(&mut self, dt: f64) {
        self.as_mut().avancar(dt);
    }
}
