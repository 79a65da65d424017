//! Andar por um mapa, trocar de gerador e ver os caminhos.

use super::Demo;
use crate::caminhos::{CampoDistancias, a_estrela, passo_de_fuga};
use crate::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use crate::{Cor, Gerador, Planta, Pos, Retangulo, Sorte, Tamanho, TelaAscii, Tile};

const DIMENSOES: Tamanho = Tamanho::new(80, 21);

/// A demonstração do capítulo.
pub struct Caminhada {
    planta: Planta,
    heroi: Pos,
    escada: Option<Pos>,
    /// `None` enquanto o mapa é o que veio de fora.
    gerador: Option<Gerador>,
    semente: u64,
    mostrar_caminho: bool,
    /// As distâncias até a escada, enquanto estão à mostra.
    campo: Option<CampoDistancias>,
    aviso: &'static str,
}

impl Caminhada {
    /// Começa na planta dada ou, sem uma, em salas recém-geradas.
    pub fn new(planta: Option<Planta>, semente: u64) -> Self {
        let gerador = planta.is_none().then_some(Gerador::Salas);
        let planta =
            planta.unwrap_or_else(|| Gerador::Salas.gerar(DIMENSOES, &mut Sorte::new(semente)));
        let (heroi, escada) = (planta.inicio, planta.mapa.procurar(Tile::EscadaDesce));
        Self {
            planta,
            heroi,
            escada,
            gerador,
            semente,
            mostrar_caminho: true,
            campo: None,
            aviso: "",
        }
    }

    fn gerar(&mut self, gerador: Gerador, semente: u64) {
        let planta = gerador.gerar(DIMENSOES, &mut Sorte::new(semente));
        let mostrar_caminho = self.mostrar_caminho;
        *self =
            Self { gerador: Some(gerador), mostrar_caminho, ..Self::new(Some(planta), semente) };
    }

    fn trocar_de_gerador(&mut self) {
        let atual = Gerador::TODOS.iter().position(|&gerador| Some(gerador) == self.gerador);
        let proximo = atual.map_or(0, |indice| (indice + 1) % Gerador::TODOS.len());
        self.gerar(Gerador::TODOS[proximo], self.semente);
    }

    fn novo_mapa(&mut self) {
        self.gerar(self.gerador.unwrap_or(Gerador::Salas), self.semente.wrapping_add(1));
    }

    fn ir_para(&mut self, destino: Option<Pos>) {
        match destino.filter(|&pos| self.planta.mapa.eh_passavel(pos)) {
            Some(destino) => self.heroi = destino,
            None => self.aviso = "Não há por onde.",
        }
    }

    fn alternar_campo(&mut self) {
        let origem = self.escada.unwrap_or(self.planta.inicio);
        self.campo = self.campo.is_none().then(|| CampoDistancias::new(&self.planta.mapa, origem));
    }

    fn desenhar_mapa(&self, tela: &mut TelaAscii, caminho: &[Pos]) {
        let mapa = &self.planta.mapa;
        let janela = mapa.area().janela(self.heroi, tela.tamanho());
        // A rocha maciça fica em branco: só aparecem as paredes que dão para algum chão.
        let exposta =
            |&pos: &Pos| Retangulo::ao_redor(pos, 1).posicoes().any(|perto| !mapa.eh_opaco(perto));
        for pos in janela.intersecao(mapa.area()).posicoes().filter(exposta) {
            let tile = mapa.tile_em(pos);
            let (glifo, cor) = match self.campo.as_ref().and_then(|campo| campo.distancia(pos)) {
                Some(passos @ 1..) => {
                    let cor =
                        [Cor::Verde, Cor::Ciano, Cor::Azul, Cor::Magenta][passos as usize / 10 % 4];
                    (char::from(b'0' + (passos % 10) as u8), cor)
                }
                _ => (tile.glifo(), Cor::do_tile(tile)),
            };
            tela.desenhar_char(pos - janela.canto(), glifo, cor);
        }
        for &pos in caminho.iter().filter(|&&pos| self.mostrar_caminho && Some(pos) != self.escada)
        {
            tela.desenhar_char(pos - janela.canto(), '*', Cor::Verde.negrito());
        }
        for &(letra, pos) in &self.planta.criaturas {
            tela.desenhar_char(pos - janela.canto(), letra, Cor::Vermelho);
        }
        tela.desenhar_char(self.heroi - janela.canto(), '@', Cor::Padrao.negrito());
    }
}

impl Aplicativo for Caminhada {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let caminho = self
            .escada
            .and_then(|escada| a_estrela(&self.planta.mapa, self.heroi, escada, |_| true));
        let Tamanho { largura, altura } = tela.tamanho();
        tela.painel(Retangulo::new(0, 0, largura, altura - 1), |tela| {
            self.desenhar_mapa(tela, caminho.as_deref().unwrap_or_default());
        });
        let rumo = match caminho.map(|caminho| caminho.len()) {
            _ if self.escada.is_none() => "Este mapa não tem escada.".into(),
            None => "Não há caminho até a escada.".into(),
            Some(0) => "Você chegou à escada: > desce.".into(),
            Some(1) => "A escada está a 1 passo.".into(),
            Some(passos) => format!("A escada está a {passos} passos."),
        };
        tela.paragrafo(
            altura - 1,
            &format!("Posição {}. {rumo} {}", self.heroi, self.aviso),
            Cor::Padrao,
        );
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.aviso = "";
        let (mapa, heroi) = (&self.planta.mapa, self.heroi);
        match (tecla.atalho(), tecla.letra()) {
            (Some(Atalho::Mover(direcao)), _) => self.ir_para(Some(heroi.vizinha(direcao))),
            (Some(Atalho::Esperar), _) => {}
            (_, Some('p')) => {
                self.ir_para(self.escada.and_then(|alvo| mapa.caminho_para_pos(heroi, alvo)))
            }
            (_, Some('f')) => self
                .ir_para(self.escada.and_then(|alvo| passo_de_fuga(mapa, heroi, alvo, |_| true))),
            (_, Some('>')) if Some(heroi) != self.escada => self.aviso = "Não há escada aqui.",
            (_, Some('n' | '>')) => self.novo_mapa(),
            (_, Some('g')) => self.trocar_de_gerador(),
            (_, Some('c')) => self.mostrar_caminho = !self.mostrar_caminho,
            (_, Some('t')) => self.alternar_campo(),
            _ => return Resposta::Ignorada,
        }
        Resposta::Aceita
    }
}

impl Demo for Caminhada {
    fn titulo(&self) -> String {
        match self.gerador {
            Some(gerador) => {
                format!("Capítulo 12: mapas e caminhos │ {gerador}, semente {}", self.semente)
            }
            None => format!(
                "Capítulo 12: mapas e caminhos │ mapa de {}",
                self.planta.mapa.area().tamanho()
            ),
        }
    }

    fn explicacao(&self) -> String {
        "Você é o @. Os * são o caminho mais curto até a escada (>), que o A* refaz a cada passo. \
         O campo de distâncias mostra, em cada casa, o último dígito de quantos passos faltam: \
         para chegar, basta pisar sempre no número anterior."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![
            ("wasd", "anda"),
            ("g", "gerador"),
            ("n", "novo mapa"),
            ("c", "caminho"),
            ("t", "distâncias"),
            ("p", "dá um passo pelo caminho"),
            ("f", "foge da escada"),
            (">", "desce a escada"),
        ]
    }
}
