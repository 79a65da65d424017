//! O dano, a cura e o ouro sobem pelo mapa, com os números flutuantes do desafio 16.5.

use cap12_mapa::solucoes::flutuantes::{DURACAO, Flutuantes, Tipo};
use cap12_mapa::{Celula, Pos, Tamanho, TelaAscii};

use super::mapa::GLIFO_DO_PERIGO;
use crate::regras::{Efeito, Evento, Item, Letreiro};

const SEGUNDOS_POR_QUADRO: f64 = 0.18;
/// Mais perto que isto, na mesma linha, dois números se leriam como um só.
const COLUNAS_DE_FOLGA: i32 = 6;

struct Numero {
    berco: Pos,
    quantia: i32,
    tipo: Tipo,
    quadros: i32,
}

/// Todos sobem no mesmo compasso; por isso, os que nascem separados nunca se cruzam.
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
        let (mut berco, quantia, tipo) = match *evento {
            Evento::Acertou { alvo, dano, .. } => (alvo.pos, dano, Tipo::Dano),
            Evento::Sofreu { dano, .. } => (heroi, dano, Tipo::Dano),
            Evento::Curou(pontos) => (heroi, pontos, Tipo::Cura),
            Evento::Pegou(Item { efeito: Efeito::Ouro(moedas), .. }) => (heroi, moedas, Tipo::Ouro),
            _ => return,
        };
        let ocupado = |pos: Pos| {
            self.no_ar.iter().any(|outro| {
                outro.berco.y - outro.quadros == pos.y
                    && (outro.berco.x - pos.x).abs() < COLUNAS_DE_FOLGA
            })
        };
        berco.y -= 1;
        while ocupado(berco) {
            berco.y -= 1;
        }
        if quantia > 0 {
            self.no_ar.push(Numero { berco, quantia, tipo, quadros: 0 });
        }
    }

    pub fn avancar(&mut self, dt: f64) {
        self.relogio += dt;
        while self.animando() && self.relogio >= SEGUNDOS_POR_QUADRO {
            self.relogio -= SEGUNDOS_POR_QUADRO;
            self.no_ar.iter_mut().for_each(|numero| numero.quadros += 1);
            self.no_ar.retain(|numero| numero.quadros < DURACAO);
        }
        if !self.animando() {
            self.relogio = 0.0;
        }
    }

    /// Um número nunca esconde alguém nem uma marca de perigo: nesse quadro, quem some é ele.
    pub fn desenhar(&self, tela: &mut TelaAscii, canto: Pos, letreiro: Option<Letreiro>) {
        let importa =
            |glifo: char| glifo.is_alphabetic() || ['@', GLIFO_DO_PERIGO].contains(&glifo);
        for &Numero { berco, quantia, tipo, quadros } in &self.no_ar {
            let letras: Vec<_> = letreiro.unwrap_or(nosso_letreiro)(quantia, tipo, quadros)
                .into_iter()
                .filter(|(_, celula)| celula.glifo != Some(' '))
                .map(|(desvio, celula)| (berco + desvio - canto, celula))
                .collect();
            if !letras.iter().any(|&(pos, _)| tela.glifo(pos).is_some_and(importa)) {
                for (pos, celula) in letras {
                    tela.desenhar_char(pos, celula.glifo.unwrap_or(' '), celula.estilo);
                }
            }
        }
    }
}

fn nosso_letreiro(quantia: i32, tipo: Tipo, quadros: i32) -> Vec<(Pos, Celula)> {
    let (mut lista, berco) = (Flutuantes::new(), Pos::new(0, 2));
    lista.adicionar(berco, quantia, tipo);
    (0..quadros).for_each(|_| lista.avancar());
    let mut tela = TelaAscii::new(Tamanho::new(12, 3));
    lista.desenhar(&mut tela);
    tela.area().posicoes().filter_map(|pos| Some((pos - berco, tela.celula(pos)?))).collect()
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
        assert_eq!(linhas(&numeros, ' '), ["", "", " +50g", " +7"]);
        numeros.avancar(SEGUNDOS_POR_QUADRO);
        assert_eq!(linhas(&numeros, ' '), ["", " +50g", " +7", ""]);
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
