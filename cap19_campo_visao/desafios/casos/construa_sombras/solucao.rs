//! A solução explicada de `construa_sombras.rs`, passo a passo.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use cap12_mapa::{MapaMasmorra, Pos};

/// O que o herói vê agora, e o que ele já viu.
#[derive(Clone, Debug, Default)]
pub struct CampoVisao {
    pub visiveis: HashSet<Pos>,
    pub explorados: HashSet<Pos>,
}

impl CampoVisao {
    /// Tudo no escuro: os dois conjuntos começam vazios.
    pub fn new() -> Self {
        Self::default()
    }
}

// ==== Passo 1: Os dois conjuntos ====

impl CampoVisao {
    /// Ilumina a casa, e a guarda também na memória.
    pub fn marcar_visivel(&mut self, pos: Pos) {
        // `Pos` é `Copy`: cada conjunto recebe a sua cópia.
        self.visiveis.insert(pos);
        self.explorados.insert(pos);
    }

    /// Apaga a luz. A memória fica.
    pub fn limpar(&mut self) {
        self.visiveis.clear();
    }

    /// Se a casa está à vista agora.
    pub fn esta_visivel(&self, pos: Pos) -> bool {
        // Para procurar, o conjunto só precisa olhar a posição. Por isso a pede emprestada.
        self.visiveis.contains(&pos)
    }

    /// Se a casa já foi vista alguma vez.
    pub fn foi_explorado(&self, pos: Pos) -> bool {
        self.explorados.contains(&pos)
    }
}

// ==== Passo 2: O círculo ====

pub fn dentro_do_raio(origem: Pos, alvo: Pos, raio: i32) -> bool {
    let dx = alvo.x - origem.x;
    let dy = alvo.y - origem.y;
    // É o teorema de Pitágoras. Comparando os quadrados, não é preciso tirar a raiz.
    dx * dx + dy * dy <= raio * raio
}

impl CampoVisao {
    pub fn calcular_circulo(&mut self, origem: Pos, raio: i32) {
        self.limpar(); // a luz do turno anterior
        // O círculo cabe neste quadrado. Basta percorrê-lo e deixar os cantos de fora.
        for dy in -raio..=raio {
            for dx in -raio..=raio {
                let alvo = origem + Pos::new(dx, dy);
                if dentro_do_raio(origem, alvo, raio) {
                    self.marcar_visivel(alvo);
                }
            }
        }
    }
}

// ==== Passo 3: Os oito raios ====

impl CampoVisao {
    pub fn calcular_raios(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra) {
        self.limpar();
        self.marcar_visivel(origem);
        for (dx, dy) in [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)] {
            for passo in 1..=raio {
                let pos = origem + Pos::new(dx * passo, dy * passo);
                // Um passo na diagonal é mais comprido, e sai do círculo mais cedo.
                if !dentro_do_raio(origem, pos, raio) {
                    break;
                }
                // Marcar vem antes de parar: a parede que barra a luz também é vista.
                self.marcar_visivel(pos);
                if mapa.eh_opaco(pos) {
                    break;
                }
            }
        }
    }
}

// ==== Passo 4: Uma fileira entre duas bordas ====

/// Uma reta que sai do herói: anda `colunas` para o lado a cada `fileiras` para a frente.
#[derive(Clone, Copy, Debug)]
pub struct Inclinacao {
    pub colunas: i32,
    pub fileiras: i32,
}

impl Inclinacao {
    /// A reta que passa rente ao lado esquerdo de uma casa, meia coluna antes do centro dela.
    pub fn rente_a(coluna: i32, fileira: i32) -> Self {
        // É (coluna - 0,5) / fileira, com tudo dobrado para ficar nos inteiros.
        Self { colunas: 2 * coluna - 1, fileiras: 2 * fileira }
    }

    /// Em que ponto a reta cruza uma fileira: 1,5 é a divisa entre as colunas 1 e 2.
    pub fn coluna_na(self, fileira: i32) -> f64 {
        // Com uma divisão só, feita por último, os inteiros e os meios saem exatos.
        f64::from(self.colunas * fileira) / f64::from(self.fileiras)
    }
}

/// A luz que chega a uma fileira, entre a borda da esquerda (`inicio`) e a da direita (`fim`).
#[derive(Clone, Copy, Debug)]
pub struct Leque {
    pub fileira: i32,
    pub inicio: Inclinacao,
    pub fim: Inclinacao,
}

impl Leque {
    /// A luz como sai do herói: na fileira 1, de uma diagonal à outra.
    pub const INTEIRO: Self = Self {
        fileira: 1,
        inicio: Inclinacao { colunas: -1, fileiras: 1 },
        fim: Inclinacao { colunas: 1, fileiras: 1 },
    };

    /// As mesmas bordas, uma fileira mais longe.
    pub fn adiante(self) -> Self {
        Self { fileira: self.fileira + 1, ..self }
    }
}

impl Leque {
    /// As colunas em que bate alguma luz, como `primeira..=ultima`.
    pub fn colunas(self) -> RangeInclusive<i32> {
        // As duas contas arredondam para a coluna mais próxima, e só diferem no empate: a
        // primeira leva 1,5 para 2, e a segunda, para 1. É sempre para dentro do leque.
        let primeira = (self.inicio.coluna_na(self.fileira) + 0.5).floor() as i32;
        let ultima = (self.fim.coluna_na(self.fileira) - 0.5).ceil() as i32;
        primeira..=ultima
    }

    /// Se a luz bate no centro da casa desta coluna.
    pub fn toca_o_centro(self, coluna: i32) -> bool {
        // O centro de uma casa é o próprio número da coluna.
        let centro = f64::from(coluna);
        self.inicio.coluna_na(self.fileira) <= centro && centro <= self.fim.coluna_na(self.fileira)
    }
}

// ==== Passo 5: Um quadrante ====

impl CampoVisao {
    pub fn iluminar_quadrante(
        &mut self,
        origem: Pos,
        raio: i32,
        mapa: &MapaMasmorra,
        casa: fn(i32, i32) -> Pos,
    ) {
        // Uma parede parte um leque em dois. Os que ainda falta percorrer esperam aqui.
        let mut pendentes = vec![Leque::INTEIRO];
        while let Some(mut leque) = pendentes.pop() {
            if leque.fileira > raio {
                continue;
            }
            // A primeira casa não tem anterior. Por isso é um `Option`, e não um `bool`.
            let mut anterior_opaca = None;
            for coluna in leque.colunas() {
                let pos = origem + casa(leque.fileira, coluna);
                let opaca = mapa.eh_opaco(pos);
                // Uma parede aparece com qualquer luz. Um chão precisa de luz no centro.
                let iluminada = opaca || leque.toca_o_centro(coluna);
                if iluminada && dentro_do_raio(origem, pos, raio) {
                    self.marcar_visivel(pos);
                }
                let borda = Inclinacao::rente_a(coluna, leque.fileira);
                if opaca && anterior_opaca == Some(false) {
                    // Começou uma parede: a luz que passou antes dela segue sozinha.
                    pendentes.push(Leque { fim: borda, ..leque }.adiante());
                }
                if !opaca && anterior_opaca == Some(true) {
                    // Acabou uma parede: a luz recomeça aqui.
                    leque.inicio = borda;
                }
                anterior_opaca = Some(opaca);
            }
            // Se a fileira acaba em parede, não sobrou luz para seguir.
            if anterior_opaca == Some(false) {
                pendentes.push(leque.adiante());
            }
        }
    }
}

// ==== Passo 6: Os quatro quadrantes ====

impl CampoVisao {
    pub fn calcular_shadowcast(&mut self, origem: Pos, raio: i32, mapa: &MapaMasmorra) {
        self.limpar(); // uma vez só, para um quadrante não apagar o outro
        self.marcar_visivel(origem); // os leques só começam na fileira 1
        // Ao norte e ao sul, a fileira anda em `y`. A leste e a oeste, anda em `x`.
        let norte = |fileira: i32, coluna: i32| Pos::new(coluna, -fileira);
        let sul = |fileira: i32, coluna: i32| Pos::new(coluna, fileira);
        let leste = |fileira: i32, coluna: i32| Pos::new(fileira, coluna);
        let oeste = |fileira: i32, coluna: i32| Pos::new(-fileira, coluna);
        for casa in [norte, sul, leste, oeste] {
            self.iluminar_quadrante(origem, raio, mapa, casa);
        }
    }
}
