//! O diagrama de estados, ao vivo: o estado atual e a última seta seguida ficam em destaque.

use cap12_mapa::{Cor, Pos, TelaAscii};

/// Um desenho, e o mesmo desenho com uma letra no lugar de cada seta, para sabermos qual é qual.
struct Diagrama {
    desenho: &'static str,
    letras: &'static str,
    /// A letra da seta, o estado de que ela sai e aquele a que chega.
    setas: &'static [(char, &'static str, &'static str)],
}

const GUARDA: Diagrama = Diagrama {
    desenho: "
     Patrulhando ◄─────────╮
       │   ▲               │
       ▼   │               │
╭───── Alerta              │
│      │   ▲               │
│      ▼   │               │
│    Perseguindo ─────► Fugindo
│      │   ▲  ▲          │ ▲
│      ▼   │  ╰──────────╯ │
╰───► Atacando ────────────╯",
    letras: "
                 kkkkkkkkkkk
       a   b               k
       a   b               k
cccccc                     k
c      d   e               k
c      d   e               k
c                hhhhhh
c      f   g  j          j i
c      f   g  jjjjjjjjjjjj i
ccccc          iiiiiiiiiiiii",
    setas: &[
        ('a', "Patrulhando", "Alerta"),
        ('b', "Alerta", "Patrulhando"),
        ('c', "Alerta", "Atacando"),
        ('d', "Alerta", "Perseguindo"),
        ('e', "Perseguindo", "Alerta"),
        ('f', "Perseguindo", "Atacando"),
        ('g', "Atacando", "Perseguindo"),
        ('h', "Perseguindo", "Fugindo"),
        ('i', "Atacando", "Fugindo"),
        ('j', "Fugindo", "Perseguindo"),
        ('k', "Fugindo", "Patrulhando"),
    ],
};

const REI: Diagrama = Diagrama {
    desenho: "

    dormindo
       │ vê o herói
       ▼
   BossFaseUm
       │ vida abaixo de 50%
       ▼
  BossFaseDois",
    letras: "


       a
       a

       b
       b",
    setas: &[('a', "dormindo", "BossFaseUm"), ('b', "BossFaseUm", "BossFaseDois")],
};

pub(super) fn desenhar(tela: &mut TelaAscii, estado: &str, anterior: Option<&str>) {
    let diagrama = if REI.desenho.contains(estado) { REI } else { GUARDA };
    let seguida =
        diagrama.setas.iter().find(|&&(_, de, para)| (Some(de), para) == (anterior, estado));
    let mut letras = diagrama.letras.lines().skip(1);
    for (y, linha) in (0..).zip(diagrama.desenho.lines().skip(1)) {
        tela.desenhar_string(Pos::new(0, y), linha, Cor::Cinza);
        for (x, (glifo, letra)) in (0..).zip(linha.chars().zip(letras.next().unwrap_or("").chars()))
        {
            if seguida.is_some_and(|seta| seta.0 == letra) {
                tela.desenhar_char(Pos::new(x, y), dobrar(glifo), Cor::Laranja.negrito());
            }
        }
        if let Some((antes, _)) = linha.split_once(estado) {
            let pos = Pos::new(antes.chars().count() as i32 - 1, y);
            tela.desenhar_string(pos, &format!("[{estado}]"), Cor::Ciano.invertido());
        }
    }
}

/// O mesmo traço em linha dupla, para que a seta se destaque mesmo sem cores.
fn dobrar(glifo: char) -> char {
    match glifo {
        '─' => '═',
        '│' => '║',
        '╭' => '╔',
        '╮' => '╗',
        '╰' => '╚',
        '╯' => '╝',
        outro => outro,
    }
}
