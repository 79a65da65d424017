//! O filme do campo de distâncias. O campo guarda a fila inteira da busca, e ela serve de roteiro:
//! o filme tem um passo para cada casa atendida.

use std::collections::HashSet;

use crate::caminhos::CampoDistancias;
use crate::demo::visor::{Filme, Problema, Quadro};
use crate::texto::contar;
use crate::{Cor, Pos};

const LINHAS_DA_FILA: usize = 8;

struct Onda {
    problema: Problema,
    campo: CampoDistancias,
}

pub(super) fn filmar(problema: &Problema) -> Box<dyn Filme> {
    let campo = CampoDistancias::new(&problema.mapa, problema.origem);
    Box::new(Onda { problema: problema.clone(), campo })
}

impl Onda {
    /// As casas que esperavam na fila depois de tantos passos: as seguintes, enquanto forem vizinhas
    /// de alguma já atendida.
    fn fila(&self, passo: usize) -> &[Pos] {
        let (atendidas, seguintes) = self.campo.alcancadas().split_at(passo);
        let mut chamadas: HashSet<Pos> = atendidas.iter().flat_map(|pos| pos.vizinhas()).collect();
        chamadas.insert(self.problema.origem);
        &seguintes[..seguintes.iter().take_while(|pos| chamadas.contains(pos)).count()]
    }

    fn distancia(&self, pos: Pos) -> i32 {
        self.campo.distancia(pos).unwrap_or(0)
    }

    fn frase(&self, passo: usize) -> String {
        let Some(&pos) = self.campo.alcancadas()[..passo].last() else {
            return "No começo, a fila só tem a origem (@), a 0 passos. A casa que entrou primeiro é \
                sempre a primeira a ser atendida."
                .into();
        };
        if passo == self.passos() {
            return "A fila acabou: cada casa alcançável sabe a quantos passos está. De qualquer uma, \
                pisar sempre num número menor leva à origem."
                .into();
        }
        let distancia = self.distancia(pos);
        let novas = match self.fila(passo).len() + 1 - self.fila(passo - 1).len() {
            0 => "ela não tinha nenhuma vizinha sem número".into(),
            novas => format!(
                "pus no fim da fila {}, com distância {}",
                contar(novas as i64, "vizinha nova", "vizinhas novas"),
                distancia + 1
            ),
        };
        format!("Atendi {pos}, de distância {distancia}, e {novas}.")
    }
}

impl Filme for Onda {
    fn passos(&self) -> usize {
        self.campo.alcancadas().len()
    }

    fn quadro(&self, passo: usize) -> Quadro<'_> {
        let mut quadro = Quadro::new(&self.problema.mapa, self.problema.origem);
        for (vez, &pos) in (1..=passo).zip(self.campo.alcancadas()) {
            let distancia = self.distancia(pos);
            let estilo = if vez == passo { Cor::Azul.invertido() } else { Cor::Azul.into() };
            let digito = char::from(b'0' + (distancia % 10) as u8);
            quadro.marcar(pos, digito, &format!("{distancia:^4}"), estilo);
            quadro.foco = pos;
        }
        let fila = self.fila(passo);
        quadro.notas = format!(
            " 7        atendida\n[7] ou o  na fila\n7 = passos até o @\n\nFila: {}\ncasa   distância",
            fila.len()
        );
        for (lugar, &pos) in fila.iter().enumerate() {
            let distancia = self.distancia(pos);
            quadro.marcar(pos, 'o', &format!("[{distancia}]"), Cor::Laranja.negrito());
            if lugar < LINHAS_DA_FILA {
                quadro.notas += &format!("\n{:7}{distancia}", pos.to_string());
            }
        }
        quadro.marcar(self.problema.origem, '@', " @", Cor::Padrao.negrito());
        quadro.frase = self.frase(passo);
        quadro
    }
}
