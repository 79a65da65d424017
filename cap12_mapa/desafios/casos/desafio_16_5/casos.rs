//! Os casos e a cena do desafio 16.5.

use std::fmt;

use cap12_mapa::{Cor, Pos, Sorte, Tamanho, TelaAscii};
use tutor::*;

use super::resposta::{Flutuantes, NumeroFlutante, Tipo};
use Chamada::*;

pub const DESAFIO: Desafio = Desafio { numero: "16.5", casos: CASOS, cena };

#[derive(Clone, Copy)]
enum Chamada {
    /// Com a coluna, a linha e a quantia.
    Adicionar(i32, i32, i32, Tipo),
    Avancar,
}

/// O que se faz com uma lista nova.
struct Roteiro(Vec<Chamada>);

impl Cenario for Roteiro {
    fn menores(&self) -> Vec<Self> {
        (0..self.0.len()).map(|vez| Self([&self.0[..vez], &self.0[vez + 1..]].concat())).collect()
    }
}

impl fmt::Display for Roteiro {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\nFlutuantes::new()")?;
        self.0.iter().try_for_each(|chamada| match chamada {
            Adicionar(x, y, numero, tipo) => {
                write!(f, "\nadicionar(Pos::new({x}, {y}), {numero}, Tipo::{tipo:?})")
            }
            Avancar => write!(f, "\navancar()"),
        })
    }
}

impl Roteiro {
    /// A lista do leitor no fim do roteiro, e os números que ela devia ter.
    fn seguir(&self) -> (Flutuantes, Vec<NumeroFlutante>) {
        let (mut lista, mut certos) = (Flutuantes::new(), Vec::new());
        for &chamada in &self.0 {
            if let Adicionar(x, y, numero, tipo) = chamada {
                lista.adicionar(Pos::new(x, y), numero, tipo);
                certos.push(NumeroFlutante { pos: Pos::new(x, y), numero, frame: 0, tipo });
            } else {
                lista.avancar();
                certos.retain_mut(|numero| {
                    (numero.pos.y, numero.frame) = (numero.pos.y - 1, numero.frame + 1);
                    numero.frame < 3
                });
            }
        }
        (lista, certos)
    }
}

/// Confere a regra depois de cada chamada.
fn a_cada_passo(chamadas: &[Chamada], regra: fn(&Roteiro) -> Conferencia) {
    em_todos((0..=chamadas.len()).map(|ate| Roteiro(chamadas[..ate].to_vec())), regra);
}

fn tem_os_numeros(roteiro: &Roteiro) -> Conferencia {
    let (lista, certos) = roteiro.seguir();
    let obtidos = lista.ativos();
    if obtidos == certos {
        return Ok(());
    }
    let listar = |numeros: &[NumeroFlutante]| match numeros {
        [] => " nenhum número".into(),
        _ => {
            String::from_iter(numeros.iter().map(|NumeroFlutante { pos, numero, frame, tipo }| {
                format!("\n  {tipo:?} de {numero}, na casa {pos}, no frame {frame}")
            }))
        }
    };
    exigir(false, format!("em ativos(), esperava:{}\ne veio:{}", listar(&certos), listar(obtidos)))
        .lembrete_se(
            obtidos.len() > certos.len(),
            "quem chega ao frame 3 sai da lista, nesse mesmo avanço.",
        )
        .lembrete_se(
            obtidos.len() < certos.len(),
            "só a idade tira um número da lista. Ele fica até o frame 2, mesmo fora da tela, \
             repetido ou no meio de muitos.",
        )
        .engano(
            certos.iter().all(|certo| obtidos.contains(certo)),
            "a ordem é a de chegada: use push e retain.",
        )
        .lembrete_se(
            obtidos.iter().zip(&certos).any(|(obtido, certo)| obtido.pos.y > certo.pos.y),
            "subir é tirar 1 de pos.y, a cada avanço.",
        )
}

fn desenha_os_numeros(roteiro: &Roteiro) -> Conferencia {
    let (lista, certos) = roteiro.seguir();
    let [mut obtida, mut certa] = [(); 2].map(|()| {
        let mut tela = TelaAscii::new(Tamanho::new(8, 3));
        tela.area().posicoes().for_each(|pos| _ = tela.desenhar_char(pos, '.', Cor::Cinza));
        tela
    });
    lista.desenhar(&mut obtida);
    for &NumeroFlutante { pos, numero, tipo, .. } in &certos {
        match tipo {
            Tipo::Ouro => certa.desenhar_string(pos, &format!("+{numero}g"), Cor::Amarelo),
            Tipo::Cura => certa.desenhar_string(pos, &format!("+{numero}"), Cor::Verde),
            Tipo::Dano => certa.desenhar_string(pos, &format!("-{numero}"), Cor::Vermelho),
        };
    }
    desenhos_iguais(&obtida, &certa, "o desenho, por cima de um chão de 8 por 3")
        .lembrete_se(
            lista.ativos() != certos,
            "o desenho depende da lista, que `avancar` tem de deixar certa.",
        )
        .lembrete_se(
            certos.len() > 1,
            "desenhe do mais velho ao mais novo: o último fica por cima.",
        )
        .lembrete_se(
            certos.iter().any(|numero| !certa.area().contem(numero.pos)),
            "não mude nem pule a casa que está fora da tela: desenhar_string já corta o texto.",
        )?;
    certa.area().posicoes().try_for_each(|pos| {
        let [veio, cor] = [&obtida, &certa].map(|tela| tela.celula(pos).unwrap().estilo.cor);
        valores_iguais(veio, cor, format!("{obtida}a cor da casa {pos}"))
            .lembrete("o ouro é amarelo, a cura é verde e o dano é vermelho, com o sinal e tudo.")
    })
}

const CASOS: &[Caso] = &[
    Caso("um número nasce na casa dada, no frame 0, no fim da lista", || {
        a_cada_passo(
            &[Adicionar(5, 2, 4, Tipo::Dano), Adicionar(1, 0, 50, Tipo::Ouro)],
            tem_os_numeros,
        )
    }),
    Caso("cada tipo tem o seu texto e a sua cor", || {
        let (ouro, cura) = (Adicionar(1, 0, 50, Tipo::Ouro), Adicionar(3, 1, 7, Tipo::Cura));
        a_cada_passo(&[ouro, cura, Adicionar(0, 2, 124, Tipo::Dano)], desenha_os_numeros);
    }),
    Caso("o número sobe uma linha por quadro, e some no terceiro avanço", || {
        let chamadas = [Adicionar(2, 2, 9, Tipo::Cura), Avancar, Avancar, Avancar].repeat(2);
        a_cada_passo(&chamadas, tem_os_numeros);
        a_cada_passo(&chamadas, desenha_os_numeros);
    }),
    Caso("cada número tem a sua idade, mesmo fora da tela", || {
        for mut sorte in (0..12).map(Sorte::new) {
            let chamadas = [(); 25].map(|()| match sorte.chance(40) {
                true => Avancar,
                false => {
                    Adicionar(sorte.entre(0, 2), sorte.entre(0, 4), sorte.entre(1, 99), Tipo::Dano)
                }
            });
            a_cada_passo(&chamadas, tem_os_numeros);
        }
    }),
    Caso("cabem muitos números na lista, mesmo que sejam iguais", || {
        let chamadas = [vec![Adicionar(1, 2, 5, Tipo::Dano); 40], vec![Avancar; 3]].concat();
        a_cada_passo(&chamadas, tem_os_numeros);
    }),
    Caso("o que sai da tela é cortado", || {
        let cantos = [(6, 0), (-2, 2), (2, -1), (4, 3)];
        a_cada_passo(&cantos.map(|(x, y)| Adicionar(x, y, 31, Tipo::Ouro)), desenha_os_numeros);
    }),
    Caso("o mais novo fica por cima", || {
        let (ouro, dano) = (Adicionar(1, 2, 1000, Tipo::Ouro), Adicionar(2, 1, 4, Tipo::Dano));
        let chamadas =
            [ouro, Avancar, dano, Adicionar(0, 1, 7, Tipo::Cura), Avancar, ouro, Avancar];
        a_cada_passo(&chamadas, desenha_os_numeros);
        a_cada_passo(&[dano, Adicionar(1, 1, 50, Tipo::Ouro)], desenha_os_numeros);
    }),
];

fn cena(semente: u64) -> Cena {
    const TAMANHO: Tamanho = Tamanho::new(40, 12);
    let mut sorte = Sorte::new(semente);
    let heroi = Pos::new(18, 6);
    let mut coisas = vec![(heroi + Pos::new(1, 0), Tipo::Ouro)];
    for pos in TAMANHO.area().posicoes().filter(|pos| pos.distancia(heroi) > 1) {
        if sorte.chance(12) {
            coisas.extend(
                sorte.escolher(&[Tipo::Ouro, Tipo::Cura, Tipo::Dano]).map(|&tipo| (pos, tipo)),
            );
        }
    }
    tutor::cena(Tabuleiro {
        titulo: "Desafio 16.5: números flutuantes",
        explicacao: "Pise no ouro ($), nas poções (!) e nos espinhos (^). Cada tecla é um quadro.",
        teclas: vec![("wasd", "anda"), (".", "passa um quadro")],
        estado: (Flutuantes::new(), heroi, coisas, sorte),
        reagir: |(lista, heroi, coisas, sorte), tecla| {
            lista.avancar();
            let destino = tecla.direcao().map(|direcao| heroi.vizinha(direcao));
            *heroi = destino.filter(|&pos| TAMANHO.area().contem(pos)).unwrap_or(*heroi);
            if let Some(indice) = coisas.iter().position(|(pos, _)| pos == heroi) {
                let (pos, tipo) = coisas.remove(indice);
                lista.adicionar(pos, if tipo == Tipo::Ouro { 50 } else { sorte.entre(2, 9) }, tipo);
            }
        },
        desenhar: |(lista, heroi, coisas, _), tela| {
            for pos in TAMANHO.area().posicoes() {
                tela.desenhar_char(pos, '.', Cor::Cinza);
            }
            for &(pos, tipo) in coisas {
                let glifo = match tipo {
                    Tipo::Ouro => '$',
                    Tipo::Cura => '!',
                    Tipo::Dano => '^',
                };
                tela.desenhar_char(pos, glifo, Cor::Padrao);
            }
            tela.desenhar_char(*heroi, '@', Cor::Padrao.negrito());
            lista.desenhar(tela);
        },
    })
}
