//! Onde o leitor está no curso, e para onde ele vai em seguida.

use tutor::curso::CAMINHO;
use tutor::curso::catalogo::Catalogo;
use tutor::curso::exercicio::Exercicio;

use crate::estado::Estado;

/// Uma tarefa: um arquivo do leitor, ou um passo do jogo dele.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Parada {
    /// O índice no catálogo.
    pub exercicio: usize,
    /// O índice do passo, se a parada é um passo do jogo.
    pub passo: Option<usize>,
}

impl Parada {
    /// As paradas do caminho, em ordem.
    pub fn do_caminho(catalogo: &Catalogo) -> Vec<Self> {
        let numeros = CAMINHO.iter().flat_map(|(_, paradas)| *paradas);
        numeros.filter_map(|numero| Self::de_numero(catalogo, numero)).collect()
    }

    fn de_numero(catalogo: &Catalogo, numero: &str) -> Option<Self> {
        let arquivo = numero.split(' ').next()?;
        let exercicio = catalogo.exercicios.iter().position(|um| um.numero == arquivo)?;
        let mut passo = None;
        if numero != arquivo {
            passo = catalogo.exercicios[exercicio].partes.iter().position(|um| um.numero == numero);
        }
        Some(Self { exercicio, passo })
    }

    /// Os arquivos que não estão no caminho.
    pub fn paralelas(catalogo: &Catalogo) -> Vec<Self> {
        let caminho = Self::do_caminho(catalogo);
        let de_fora = |&indice: &usize| caminho.iter().all(|parada| parada.exercicio != indice);
        let indices = (0..catalogo.exercicios.len()).filter(de_fora);
        indices.map(|exercicio| Self { exercicio, passo: None }).collect()
    }

    /// Como está esta parada, dado o estado de cada arquivo.
    pub fn estado(self, estados: &[Estado]) -> Estado {
        let do_arquivo = &estados[self.exercicio];
        match (self.passo, &do_arquivo.relatorio) {
            (Some(passo), Ok(relatorio)) => Estado::com(vec![relatorio.vereditos[passo].clone()]),
            _ => do_arquivo.clone(),
        }
    }

    /// O índice da parte em que o leitor deve mexer.
    pub fn parte(self, exercicio: &Exercicio, estados: &[Estado]) -> Option<usize> {
        self.passo.or(estados[self.exercicio].parte_da_vez(exercicio))
    }
}

/// A próxima parada. Uma missão paralela só é sugerida a quem já fez o caminho inteiro.
pub fn proxima(catalogo: &Catalogo, estados: &[Estado]) -> Option<Parada> {
    let escolher = |paradas: Vec<Parada>| {
        let situacoes = Vec::from_iter(paradas.iter().map(|parada| parada.estado(estados)));
        da_vez(&situacoes).map(|indice| paradas[indice])
    };
    let mut parada =
        escolher(Parada::do_caminho(catalogo)).or(escolher(Parada::paralelas(catalogo)))?;
    // Uma construção pode ser pulada, mas um passo do jogo, não: cada um parte do anterior.
    if parada.passo.is_some() {
        let jogo = &catalogo.exercicios[parada.exercicio];
        parada.passo = estados[parada.exercicio].parte_da_vez(jogo).or(parada.passo);
    }
    Some(parada)
}

/// O índice da tarefa que vem agora. O que já foi começado vem antes do que está intacto. E o que o
/// leitor pulou, como a lição de Dart, fica para o fim.
pub fn da_vez(estados: &[Estado]) -> Option<usize> {
    let comecado = |estado: &Estado| !estado.esta_resolvido() && !estado.esta_intacto();
    let adiante = match estados.iter().rposition(Estado::esta_resolvido) {
        Some(ultimo_resolvido) => ultimo_resolvido + 1,
        None => 0,
    };
    let mut ordem_da_busca = (adiante..estados.len()).chain(0..adiante);
    let intacto = ordem_da_busca.find(|&indice| estados[indice].esta_intacto());
    estados.iter().position(comecado).or(intacto)
}

/// A primeira parada por resolver depois da `atual`. Do fim do curso, volta-se ao começo.
pub fn seguinte(catalogo: &Catalogo, estados: &[Estado], atual: Parada) -> Parada {
    let mut paradas = [Parada::do_caminho(catalogo), Parada::paralelas(catalogo)].concat();
    if let Some(posicao) = paradas.iter().position(|&parada| parada == atual) {
        paradas.rotate_left(posicao + 1);
    }
    paradas.into_iter().find(|parada| !parada.estado(estados).esta_resolvido()).unwrap_or(atual)
}

#[cfg(test)]
mod testes {
    use tutor::Veredito;

    use super::*;

    /// O estado de cada arquivo, quando só estes arquivos e passos estão resolvidos.
    fn depois_de(catalogo: &Catalogo, resolvidos: &[&str]) -> Vec<Estado> {
        let estado = |exercicio: &Exercicio| {
            let veredito = |numero: &str| {
                if resolvidos.contains(&numero) || resolvidos.contains(&exercicio.numero) {
                    Veredito::Resolvido
                } else {
                    Veredito::PorFazer { feitos: 0, total: 1, falta: String::new() }
                }
            };
            Estado::com(exercicio.partes.iter().map(|parte| veredito(&parte.numero)).collect())
        };
        catalogo.exercicios.iter().map(estado).collect()
    }

    #[test]
    fn o_caminho_alterna_as_construcoes_com_os_passos_do_jogo() {
        let catalogo = Catalogo::ler().unwrap();
        let parada = |numero| Parada::de_numero(&catalogo, numero);
        let depois = |resolvidos| proxima(&catalogo, &depois_de(&catalogo, resolvidos));
        assert_eq!(depois(&[]), parada("ficha"));
        assert_eq!(depois(&["ordens"]), parada("jogo 1"));
        assert_eq!(depois(&["jogo 3"]), parada("jogo 14"));
        assert_eq!(depois(&["jogo 3", "jogo 14"]), parada("salas"));
        assert_eq!(depois(&["jogo 3", "jogo 14", "salas"]), parada("jogo 4"));
        assert_eq!(depois(&["jogo 3", "jogo 14", "camera"]), parada("jogo 4"));
        // Quem pulou o começo só volta a ele no fim.
        assert_eq!(depois(&["jogo 13"]), parada("ficha"));
    }

    #[test]
    fn uma_missao_paralela_pela_metade_nao_fica_na_frente_do_caminho() {
        let catalogo = Catalogo::ler().unwrap();
        let parada = |numero| Parada::de_numero(&catalogo, numero).unwrap();
        let mut estados = depois_de(&catalogo, &["salas", "jogo 5"]);
        estados[parada("12.1").exercicio] = Estado::quebrado();
        assert_eq!(proxima(&catalogo, &estados), Some(parada("jogo 6")));
        assert_eq!(seguinte(&catalogo, &estados, parada("sombras")), parada("jogo 6"));
        assert_eq!(seguinte(&catalogo, &estados, parada("jogo 13")), parada("12.1"));
    }
}
