//! A demonstração: explorar no escuro, trocando de lanterna e de algoritmo.

use cap12_mapa::demo::Demo;
use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{Cor, Gerador, Planta, Pos, Retangulo, Sorte, Tamanho, TelaAscii, Tile};

use crate::{Algoritmo, CampoVisaoPreguicoso, ExploradorMasmorra};

const LARGURA_DO_PAINEL: i32 = 23;

/// A demonstração do capítulo.
pub struct Exploracao {
    explorador: ExploradorMasmorra,
    preguicoso: CampoVisaoPreguicoso,
    /// Quantas criaturas o cálculo preguiçoso diz que estão à vista.
    avistadas: usize,
    sorte: Sorte,
    andar: u32,
}

impl Exploracao {
    /// Começa na planta dada ou, sem uma, num andar gerado.
    pub fn new(planta: Option<Planta>, semente: u64) -> Self {
        let mut sorte = Sorte::new(semente);
        let explorador = ExploradorMasmorra::new(planta.unwrap_or_else(|| gerar_andar(&mut sorte)));
        let mut demo = Self {
            explorador,
            preguicoso: CampoVisaoPreguicoso::new(),
            avistadas: 0,
            sorte,
            andar: 1,
        };
        demo.procurar_criaturas();
        demo
    }

    fn procurar_criaturas(&mut self) {
        let ExploradorMasmorra { mapa, heroi, criaturas, visao, .. } = &self.explorador;
        let raio = visao.lanterna().raio();
        self.avistadas = criaturas
            .iter()
            .filter(|(_, pos)| self.preguicoso.esta_visivel(*heroi, raio, mapa, *pos))
            .count();
    }

    fn trocar_algoritmo(&mut self) {
        let cache = &mut self.explorador.visao.cache;
        let atual = Algoritmo::TODOS.iter().position(|&outro| outro == cache.algoritmo());
        cache.trocar_algoritmo(
            Algoritmo::TODOS[atual.map_or(0, |i| i + 1) % Algoritmo::TODOS.len()],
        );
        cache.esquecer(); // para que a tela mostre só o que o novo algoritmo vê
    }

    fn descer(&mut self) {
        let Planta { mapa, inicio, criaturas, .. } = gerar_andar(&mut self.sorte);
        let explorador = &mut self.explorador;
        (explorador.mapa, explorador.heroi, explorador.criaturas) = (mapa, inicio, criaturas);
        explorador.visao.cache.esquecer();
        self.andar += 1;
    }

    fn desenhar_painel(&self, tela: &mut TelaAscii) {
        let (visao, campo) = (&self.explorador.visao, self.explorador.campo());
        let secoes = [
            ("Luz", format!("{} ({})", visao.lanterna(), visao.lanterna().raio())),
            ("Algoritmo", visao.cache.algoritmo().to_string()),
            (
                "Casas",
                format!(
                    "à vista: {}\nexploradas: {}",
                    campo.visiveis().quantidade(),
                    campo.explorados().quantidade()
                ),
            ),
            (
                "Cache",
                format!("cálculos: {}\nacertos: {}", visao.cache.calculos(), visao.cache.acertos()),
            ),
            (
                "Preguiçoso",
                format!(
                    "examinou: {}\ncriaturas à vista: {}",
                    self.preguicoso.examinadas(),
                    self.avistadas
                ),
            ),
        ];
        let folga = i32::from(tela.tamanho().altura >= 18);
        let mut y = folga;
        for (titulo, texto) in secoes {
            y = tela.paragrafo(y, titulo, Cor::Ciano.negrito());
            y = tela.paragrafo(y, &texto, Cor::Padrao) + folga;
        }
    }
}

/// Salas com pilares, que fazem sombra, e uma criatura em cada uma.
fn gerar_andar(sorte: &mut Sorte) -> Planta {
    let mut planta = Gerador::Salas.gerar(Tamanho::new(56, 21), sorte);
    for sala in planta.salas.clone() {
        let centro = sala.centro();
        for pilar in [Pos::new(1, -1), Pos::new(-1, 1)].map(|desvio| centro + desvio) {
            if planta.mapa.tile_em(pilar) == Tile::Chao {
                planta.mapa.definir_tile(pilar, Tile::Parede);
            }
        }
        let letra = sorte.escolher(&['G', 'Z', 'E']);
        planta
            .criaturas
            .extend(letra.filter(|_| centro != planta.inicio).map(|&letra| (letra, centro)));
    }
    planta
}

impl Aplicativo for Exploracao {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let Tamanho { largura, altura } = tela.tamanho();
        let divisa = largura - LARGURA_DO_PAINEL;
        tela.painel(Retangulo::new(0, 0, divisa - 1, altura), |tela| {
            self.explorador.renderizar_frame_completo(tela)
        });
        tela.painel(Retangulo::new(divisa, 0, LARGURA_DO_PAINEL, altura), |tela| {
            self.desenhar_painel(tela)
        });
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        let explorador = &mut self.explorador;
        match (tecla.atalho(), tecla.letra()) {
            (Some(Atalho::Mover(direcao)), _) => _ = explorador.mover(direcao),
            (Some(Atalho::Esperar), _) => explorador.esperar(),
            (_, Some(letra @ ('t' | 'g' | 'm' | '>'))) => {
                match letra {
                    't' => explorador.visao.trocar_lanterna(explorador.visao.lanterna().proxima()),
                    'g' => self.trocar_algoritmo(),
                    'm' => explorador.visao.cache.esquecer(),
                    _ if explorador.mapa.tile_em(explorador.heroi) == Tile::EscadaDesce => {
                        self.descer()
                    }
                    _ => {}
                }
                self.explorador.olhar();
            }
            _ => return Resposta::Ignorada,
        }
        self.procurar_criaturas();
        Resposta::Aceita
    }
}

impl Demo for Exploracao {
    fn titulo(&self) -> String {
        format!("Capítulo 19: campo de visão │ andar {}", self.andar)
    }

    fn explicacao(&self) -> String {
        "O que você vê aparece como # e . e o que você lembra, como ░ e ·. As criaturas só aparecem \
         sob a luz. Compare os algoritmos perto de um pilar: o círculo o atravessa, os oito raios \
         deixam buracos e só as sombras acertam. Espere um turno e veja o cache poupar um cálculo."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![
            ("wasd", "anda"),
            ("t", "lanterna"),
            ("g", "algoritmo"),
            (".", "espera"),
            ("m", "esquece"),
            (">", "desce a escada"),
        ]
    }
}
