//! Andar por um mapa, trocar de gerador e ver os caminhos.

use super::filmes::passo_a_passo;
use super::moldura::Demo;
use super::visor::ComVisor;
use crate::caminhos::{CampoDistancias, a_estrela, passo_de_fuga};
use crate::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use crate::{Cor, Gerador, Planta, Pos, Retangulo, Sorte, Tamanho, TelaAscii, Tile};

const DIMENSOES: Tamanho = Tamanho::new(80, 21);

/// A demonstração do capítulo, na planta dada ou, sem uma, em salas recém-geradas.
pub fn demonstracao(planta: Option<Planta>, semente: u64) -> impl Demo {
    let caminhada = match planta {
        Some(planta) => Caminhada::new(planta, semente),
        None => Caminhada::gerada(Gerador::Salas, semente),
    };
    ComVisor::new(caminhada, |caminhada| {
        let planta = Planta::new(caminhada.planta.mapa.clone(), caminhada.heroi);
        passo_a_passo(Some(planta), caminhada.semente)
    })
}

struct Caminhada {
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
    fn new(planta: Planta, semente: u64) -> Self {
        Self {
            heroi: planta.inicio,
            escada: planta.mapa.procurar(Tile::EscadaDesce),
            planta,
            gerador: None,
            semente,
            mostrar_caminho: true,
            campo: None,
            aviso: "",
        }
    }

    fn gerada(gerador: Gerador, semente: u64) -> Self {
        let planta = gerador.gerar(DIMENSOES, &mut Sorte::new(semente));
        Self { gerador: Some(gerador), ..Self::new(planta, semente) }
    }

    fn gerar(&mut self, gerador: Gerador, semente: u64) {
        *self = Self { mostrar_caminho: self.mostrar_caminho, ..Self::gerada(gerador, semente) };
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

    fn passo_pelo_caminho(&self) -> Option<Pos> {
        self.planta.mapa.caminho_para_pos(self.heroi, self.escada?)
    }

    fn passo_de_fuga(&self) -> Option<Pos> {
        passo_de_fuga(&self.planta.mapa, self.heroi, self.escada?, |_| true)
    }

    fn alternar_campo(&mut self) {
        let origem = self.escada.unwrap_or(self.planta.inicio);
        if self.campo.is_some() {
            self.campo = None;
        } else {
            self.campo = Some(CampoDistancias::new(&self.planta.mapa, origem));
        }
    }

    /// O terreno ou, com o campo à mostra, o último dígito da distância, numa cor por dezena.
    fn aparencia(&self, pos: Pos) -> (char, Cor) {
        const CORES: [Cor; 4] = [Cor::Verde, Cor::Ciano, Cor::Azul, Cor::Magenta];
        let tile = self.planta.mapa.tile_em(pos);
        match self.campo.as_ref().and_then(|campo| campo.distancia(pos)) {
            Some(passos @ 1..) => {
                (char::from(b'0' + (passos % 10) as u8), CORES[passos as usize / 10 % CORES.len()])
            }
            _ => (tile.glifo(), Cor::do_tile(tile)),
        }
    }

    fn desenhar_mapa(&self, tela: &mut TelaAscii, caminho: &[Pos]) {
        let mapa = &self.planta.mapa;
        let janela = mapa.area().janela(self.heroi, tela.tamanho());
        // A rocha maciça fica em branco: só aparecem as paredes que dão para algum chão.
        let exposta =
            |&pos: &Pos| Retangulo::ao_redor(pos, 1).posicoes().any(|perto| !mapa.eh_opaco(perto));
        for pos in janela.intersecao(mapa.area()).posicoes().filter(exposta) {
            let (glifo, cor) = self.aparencia(pos);
            tela.desenhar_char(pos - janela.canto(), glifo, cor);
        }
        if self.mostrar_caminho {
            for &pos in caminho.iter().filter(|&&pos| Some(pos) != self.escada) {
                tela.desenhar_char(pos - janela.canto(), '*', Cor::Verde.negrito());
            }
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
        let pe = altura - if largura < 72 { 2 } else { 1 };
        let casas_do_caminho = caminho.clone().unwrap_or_default();
        tela.painel(Retangulo::new(0, 0, largura, pe), |tela| {
            self.desenhar_mapa(tela, &casas_do_caminho);
        });
        let rumo = match caminho.map(|caminho| caminho.len()) {
            _ if self.escada.is_none() => "Este mapa não tem escada.".into(),
            None => "Não há caminho até a escada.".into(),
            Some(0) => "Você chegou à escada: > desce.".into(),
            Some(1) => "A escada está a 1 passo.".into(),
            Some(passos) => format!("A escada está a {passos} passos."),
        };
        tela.paragrafo(pe, &format!("Posição {}. {rumo} {}", self.heroi, self.aviso), Cor::Padrao);
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.aviso = "";
        let heroi = self.heroi;
        match (tecla.atalho(), tecla.letra()) {
            (Some(Atalho::Mover(direcao)), _) => self.ir_para(Some(heroi.vizinha(direcao))),
            (Some(Atalho::Esperar), _) => {}
            (_, Some('p')) => self.ir_para(self.passo_pelo_caminho()),
            (_, Some('f')) => self.ir_para(self.passo_de_fuga()),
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
            ("n", "sorteia"),
            ("t", "campo"),
            ("c", "caminho"),
            ("p", "segue"),
            ("f", "foge da escada"),
            (">", "desce"),
        ]
    }
}
