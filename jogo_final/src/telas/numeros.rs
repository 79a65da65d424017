//! O dano, a cura e o ouro sobem pelo mapa, com os números flutuantes do desafio 16.5.

use cap12_mapa::solucoes::flutuantes::{DURACAO, Flutuantes, Tipo};
use cap12_mapa::{Celula, Pos, Tamanho, TelaAscii};

use super::mapa::GLIFO_DO_PERIGO;
use crate::regras::{Efeito, Evento, Item, Letreiro};

const SEGUNDOS_POR_QUADRO: f64 = 0.18;
/// Mais perto que isto, na mesma linha, dois números se leriam como um só.
const COLUNAS_DE_FOLGA: i32 = 6;

struct Numero {
    origem: Pos,
    quantia: i32,
    tipo: Tipo,
    quadros: i32,
}

/// Todos os números sobem ao mesmo tempo. Por isso, os que nascem separados nunca se cruzam.
#[derive(Default)]
pub struct Numeros {
    no_ar: Vec<Numero>,
    relogio: f64,
}

impl Numeros {
    pub fn animando(&self) -> bool {
        !self.no_ar.is_empty()
    }

    /// Solta o número do evento, se ele tem um, acima de quem o recebeu.
    pub fn anotar(&mut self, evento: &Evento, heroi: Pos) {
        let (mut origem, quantia, tipo) = match *evento {
            Evento::Acertou { alvo, dano, .. } => (alvo.pos, dano, Tipo::Dano),
            Evento::Sofreu { dano, .. } => (heroi, dano, Tipo::Dano),
            Evento::Curou(pontos) => (heroi, pontos, Tipo::Cura),
            Evento::Pegou(Item { efeito: Efeito::Ouro(moedas), .. }) => (heroi, moedas, Tipo::Ouro),
            _ => return,
        };
        let ocupado = |pos: Pos| {
            self.no_ar.iter().any(|outro| {
                outro.origem.y - outro.quadros == pos.y
                    && (outro.origem.x - pos.x).abs() < COLUNAS_DE_FOLGA
            })
        };
        origem.y -= 1;
        while ocupado(origem) {
            origem.y -= 1;
        }
        if quantia > 0 {
            self.no_ar.push(Numero { origem, quantia, tipo, quadros: 0 });
        }
    }

    pub fn avancar(&mut self, dt: f64) {
        self.relogio += dt;
        while self.animando() && self.relogio >= SEGUNDOS_POR_QUADRO {
            self.relogio -= SEGUNDOS_POR_QUADRO;
            for numero in &mut self.no_ar {
                numero.quadros += 1;
            }
            self.no_ar.retain(|numero| numero.quadros < DURACAO);
        }
        if !self.animando() {
            self.relogio = 0.0;
        }
    }

    /// Um número que cobriria alguém, ou uma marca de perigo, não é desenhado neste quadro.
    pub fn desenhar(&self, tela: &mut TelaAscii, canto: Pos, letreiro: Option<Letreiro>) {
        let letreiro = letreiro.unwrap_or(nosso_letreiro);
        for numero in &self.no_ar {
            let mut letras = Vec::new();
            for (desvio, celula) in letreiro(numero.quantia, numero.tipo, numero.quadros) {
                if celula.glifo != Some(' ') {
                    letras.push((numero.origem + desvio - canto, celula));
                }
            }
            if letras.iter().any(|&(pos, _)| tela.glifo(pos).is_some_and(nao_pode_ser_coberto)) {
                continue;
            }
            for (pos, celula) in letras {
                tela.desenhar_char(pos, celula.glifo.unwrap_or(' '), celula.estilo);
            }
        }
    }
}

fn nao_pode_ser_coberto(glifo: char) -> bool {
    glifo.is_alphabetic() || glifo == '@' || glifo == GLIFO_DO_PERIGO
}

/// Desenha o número numa tela de rascunho, e devolve cada célula com a posição dela em relação à
/// casa em que o número nasceu.
fn nosso_letreiro(quantia: i32, tipo: Tipo, quadros: i32) -> Vec<(Pos, Celula)> {
    let origem = Pos::new(0, 2);
    let mut lista = Flutuantes::new();
    lista.adicionar(origem, quantia, tipo);
    for _ in 0..quadros {
        lista.avancar();
    }
    let mut tela = TelaAscii::new(Tamanho::new(12, 3));
    lista.desenhar(&mut tela);
    let mut celulas = Vec::new();
    for pos in tela.area().posicoes() {
        if let Some(mut celula) = tela.celula(pos) {
            // O desafio escreve "+4g", como o livro. No mapa, uma letra pareceria uma criatura.
            if celula.glifo == Some('g') {
                celula.glifo = Some('$');
            }
            celulas.push((pos - origem, celula));
        }
    }
    celulas
}

#[cfg(test)]
mod testes {
    use cap12_mapa::Cor;

    use super::*;
    use crate::regras::Genero;

    const HEROI: Pos = Pos::new(1, 4);

    fn linhas(numeros: &Numeros, acima_do_heroi: char) -> Vec<String> {
        let mut tela = TelaAscii::new(Tamanho::new(8, 4));
        tela.desenhar_char(Pos::new(2, 3), acima_do_heroi, Cor::Padrao);
        numeros.desenhar(&mut tela, Pos::default(), None);
        tela.to_string().lines().map(String::from).collect()
    }

    #[test]
    fn os_numeros_se_empilham_sobem_e_somem() {
        let mut numeros = Numeros::default();
        let ouro = Item::new("moedas", Genero::Masculino, Efeito::Ouro(50), 0);
        numeros.anotar(&Evento::Curou(7), HEROI);
        numeros.anotar(&Evento::Pegou(ouro), HEROI);
        assert_eq!(linhas(&numeros, ' '), ["", "", " +50$", " +7"]);
        numeros.avancar(SEGUNDOS_POR_QUADRO);
        assert_eq!(linhas(&numeros, ' '), ["", " +50$", " +7", ""]);
        numeros.avancar(f64::INFINITY);
        assert!(!numeros.animando());
    }

    #[test]
    fn um_numero_nao_esconde_criatura_nem_perigo() {
        let mut numeros = Numeros::default();
        numeros.anotar(&Evento::Curou(7), HEROI);
        for glifo in ['G', 'g', '@', GLIFO_DO_PERIGO] {
            assert_eq!(linhas(&numeros, glifo)[3], format!("  {glifo}"));
        }
        assert_eq!(linhas(&numeros, '#')[3], " +7");
    }
}
