//! A tela dos recordes: as partidas que acabaram, da melhor à pior, e as conquistas.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::texto::{largura, maiuscula};
use cap12_mapa::{Cor, Folha, Pos, Retangulo, TelaAscii};

use super::janelas::Dicas;
use super::lista::Lista;
use crate::regras::{Catalogo, Conquista};
use crate::salvamento::{Recorde, Recordes};

pub struct TelaDeRecordes {
    recordes: Recordes,
    lista: Lista,
    nas_conquistas: bool,
    folha: Folha,
}

impl TelaDeRecordes {
    pub const DICAS: Dicas =
        &[("↑↓", "escolhe"), ("Tab", "partidas ou conquistas"), ("Esc", "volta")];

    pub fn new(mut recordes: Recordes) -> Self {
        recordes.tabela.sort_by_key(|recorde| std::cmp::Reverse(recorde.pontos));
        Self { recordes, lista: Lista::default(), nas_conquistas: false, folha: Folha::default() }
    }

    /// Diz se a tela continua aberta.
    pub fn tecla(&mut self, tecla: Tecla) -> bool {
        if tecla == Tecla::Tab {
            self.nas_conquistas = !self.nas_conquistas;
        }
        if self.nas_conquistas {
            self.folha.virar(tecla);
        } else {
            self.lista.tecla(tecla, self.recordes.tabela.len());
        }
        tecla != Tecla::Esc
    }

    pub fn desenhar(&self, tela: &mut TelaAscii, area: Retangulo, catalogo: &Catalogo) {
        if !self.nas_conquistas {
            return self.desenhar_partidas(tela, area, catalogo);
        }
        let escrever = |tela: &mut TelaAscii| {
            let mut y = 0;
            for conquista in catalogo.conquistas {
                let ganha = self.recordes.conquistas.contains(conquista.chave());
                y = desenhar_conquista(tela, y, conquista, ganha);
            }
        };
        tela.caixa(area, "Conquistas", |tela| self.folha.desenhar(tela, escrever));
    }

    /// O resultado fica embaixo da caixa, para que quem o copia não leve junto as bordas.
    fn desenhar_partidas(&self, tela: &mut TelaAscii, area: Retangulo, catalogo: &Catalogo) {
        let linhas_do_resultado = if area.tamanho().eh_estreito() { 3 } else { 2 };
        let caixa = Retangulo::new(area.x, area.y, area.largura, area.altura - linhas_do_resultado);
        tela.caixa(caixa, "Partidas", |tela| self.partidas(tela));
        if let Some(apontada) = self.recordes.tabela.get(self.lista.cursor) {
            tela.paragrafo(caixa.y + caixa.altura, &apontada.para_contar(catalogo), Cor::Ciano);
        }
    }

    fn partidas(&self, tela: &mut TelaAscii) {
        let Some(apontada) = self.recordes.tabela.get(self.lista.cursor) else {
            tela.paragrafo(0, "Nenhuma ainda. Cada partida que acaba vem para cá.", Cor::Padrao);
            return;
        };
        let Retangulo { largura, altura, .. } = tela.area();
        // Numa tela estreita, a causa da morte só cabe embaixo, com os detalhes da partida apontada.
        let estreita = largura < 56;
        let linhas_dos_detalhes = if estreita { 8 } else { 4 };
        let pe = altura - linhas_dos_detalhes;
        tela.paragrafo(0, "    Pontos  Andar  Fim", Cor::Cinza);
        let linha = |recorde: &Recorde| {
            let (fim, cor) = match recorde.causa.as_deref() {
                None => ("vitória", Cor::Verde),
                Some(_) if estreita => ("derrota", Cor::Padrao),
                Some(causa) => (causa, Cor::Padrao),
            };
            (format!("{:6}  {:5}  {}", recorde.pontos, recorde.andar, maiuscula(fim)), cor)
        };
        tela.painel(Retangulo::new(0, 1, largura, pe - 2), |tela| {
            self.lista.desenhar(tela, Pos::new(0, 0), self.recordes.tabela.iter().map(linha))
        });
        let Recorde { nome, dificuldade, semente, causa, .. } = apontada;
        let quem = format!("{nome}, {dificuldade}, semente {semente}");
        let mut y = tela.paragrafo(pe, &quem, Cor::Padrao.negrito());
        if estreita && let Some(causa) = causa {
            y = tela.paragrafo(y, &maiuscula(causa), Cor::Padrao);
        }
        tela.paragrafo(y, &apontada.pertences.join(", "), Cor::Magenta);
    }
}

/// Devolve a primeira linha livre.
pub fn desenhar_conquista(tela: &mut TelaAscii, y: i32, conquista: &Conquista, ganha: bool) -> i32 {
    let marca = if ganha { 'x' } else { ' ' };
    let cor = if ganha { Cor::Amarelo } else { Cor::Cinza };
    let Conquista { nome, exigencia, .. } = conquista;
    let mut texto = format!("[{marca}] {nome:20} {exigencia}");
    if largura(&texto) > tela.tamanho().largura {
        texto = format!("[{marca}] {nome}\n    {exigencia}");
    }
    tela.paragrafo(y, &texto, cor)
}
