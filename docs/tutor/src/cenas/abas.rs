//! A cena de uma construção: uma aba por passo, mostrando o que o código do leitor faz agora, mesmo
//! errado ou pela metade.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Leitura, Resposta, Tecla};
use cap12_mapa::{Cor, Pos, Retangulo, Tamanho, TelaAscii};

use crate::conferencia::panico::{Panico, tentar};
use crate::{Cena, Desafio, Veredito};

struct Aba {
    passo: Desafio,
    veredito: Veredito,
}

pub struct AbasDosPassos {
    abas: Vec<Aba>,
    atual: usize,
    /// A cena do passo atual, ou o motivo por que ela parou.
    cena: Result<Cena, String>,
    semente: u64,
    tamanho: Tamanho,
}

impl AbasDosPassos {
    pub fn new(passos: Vec<Desafio>, pedido: &str, semente: u64) -> Self {
        let mut abas = Vec::new();
        for passo in passos {
            abas.push(Aba { passo, veredito: Veredito::julgar(&passo) });
        }
        let inicial = aba_inicial(&abas, pedido);
        let tamanho = Tamanho::new(80, 21);
        let mut novas = Self { abas, atual: 0, cena: Err(String::new()), semente, tamanho };
        novas.abrir(inicial);
        novas
    }

    fn abrir(&mut self, indice: usize) {
        let Some(Aba { passo, veredito }) = self.abas.get(indice) else { return };
        self.atual = indice;
        self.cena = match veredito {
            Veredito::Falhando { travou: true, .. } => Err("Nos testes, este passo não terminou. \
                Para não travar também, a cena não o roda: procure um laço sem fim."
                .into()),
            _ => tentar(|| (passo.cena)(self.semente)).map_err(explicar),
        };
        let tamanho = self.tamanho;
        self.com_a_cena(|cena| cena.redimensionar(tamanho));
    }

    /// Um pânico do leitor fecha só a cena deste passo.
    fn com_a_cena<T>(&mut self, usar: impl FnOnce(&mut Cena) -> T) -> Option<T> {
        let cena = self.cena.as_mut().ok()?;
        match tentar(|| usar(cena)) {
            Ok(resultado) => Some(resultado),
            Err(panico) => {
                self.cena = Err(explicar(panico));
                None
            }
        }
    }

    fn desenhar_abas(&self, tela: &mut TelaAscii) {
        let mut pos = Pos::new(0, 0);
        for (indice, aba) in self.abas.iter().enumerate() {
            let (estado, cor) = match aba.veredito {
                Veredito::Resolvido => ("passa", Cor::Verde),
                Veredito::Falhando { .. } => ("falha", Cor::Vermelho),
                Veredito::PorFazer { .. } => ("falta", Cor::Cinza),
            };
            pos = if indice == self.atual {
                tela.desenhar_string(pos, &format!("[{} {estado}]", indice + 1), cor.invertido())
            } else {
                tela.desenhar_string(pos, &format!(" {} {estado}", indice + 1), cor)
            };
        }
    }
}

/// A aba do passo pedido. Sem pedido, a do primeiro passo que falha. Se nenhum falha, a do último
/// passo em que o leitor mexeu.
fn aba_inicial(abas: &[Aba], pedido: &str) -> usize {
    let pedida = abas.iter().position(|aba| aba.passo.numero == pedido);
    let que_falha = abas.iter().position(|aba| matches!(aba.veredito, Veredito::Falhando { .. }));
    let ultima_mexida = abas.iter().rposition(|aba| !aba.veredito.esta_intacto());
    pedida.or(que_falha).or(ultima_mexida).unwrap_or(0)
}

fn explicar(panico: Panico) -> String {
    match panico {
        Panico::PorFazer(lugar) => format!("Falta escrever o todo!() de {lugar}"),
        Panico::Falha(queixa) => format!("A cena parou: {queixa}"),
    }
}

impl Aplicativo for AbasDosPassos {
    fn desenhar(&self, tela: &mut TelaAscii) {
        self.desenhar_abas(tela);
        let Tamanho { largura, altura } = tela.tamanho();
        let mut aviso = None;
        match &self.cena {
            Ok(cena) => {
                tela.painel(Retangulo::new(0, 1, largura, altura - 1), |tela| {
                    // O que foi desenhado antes de um pânico continua na tela.
                    if let Err(panico) = tentar(|| cena.desenhar(tela)) {
                        aviso = Some(explicar(panico));
                    }
                });
            }
            Err(motivo) => aviso = Some(motivo.clone()),
        }
        if let Some(aviso) = aviso {
            tela.caixa(Retangulo::new(0, altura - 5, largura, 5), "O seu código", |tela| {
                tela.paragrafo(0, &aviso, Cor::Laranja);
            });
        }
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match tecla {
            Tecla::Tab => self.abrir((self.atual + 1) % self.abas.len()),
            Tecla::Caractere(digito @ '1'..='9') if self.leitura() != Leitura::Texto => {
                self.abrir(digito as usize - '1' as usize)
            }
            _ => return self.com_a_cena(|cena| cena.tecla(tecla)).unwrap_or(Resposta::Aceita),
        }
        Resposta::Aceita
    }

    fn redimensionar(&mut self, Tamanho { largura, altura }: Tamanho) {
        // A primeira linha é a das abas.
        let tamanho = Tamanho::new(largura, altura - 1);
        self.tamanho = tamanho;
        self.com_a_cena(|cena| cena.redimensionar(tamanho));
    }

    fn leitura(&self) -> Leitura {
        match &self.cena {
            Ok(cena) => cena.leitura(),
            Err(_) => Leitura::Comandos,
        }
    }

    fn animando(&self) -> bool {
        self.cena.as_ref().is_ok_and(|cena| cena.animando())
    }

    fn avancar(&mut self, dt: f64) {
        self.com_a_cena(|cena| cena.avancar(dt));
    }
}

impl Demo for AbasDosPassos {
    fn titulo(&self) -> String {
        let passo = self.abas[self.atual].passo.numero.replace(' ', ", passo ");
        match &self.cena {
            Ok(cena) => format!("Construa {passo} │ {}", cena.titulo()),
            Err(_) => format!("Construa {passo}"),
        }
    }

    fn explicacao(&self) -> String {
        let mut texto =
            String::from("Cada aba roda o que você escreveu num passo, esteja certo ou não. ");
        if let Ok(cena) = &self.cena {
            texto += &cena.explicacao();
        }
        texto
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        let mut teclas = vec![("Tab", "outro passo")];
        if let Ok(cena) = &self.cena {
            teclas.extend(cena.teclas());
        }
        teclas
    }
}
