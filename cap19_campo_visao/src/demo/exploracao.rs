//! A demonstração: explorar no escuro, trocando de lanterna e de algoritmo.

use cap12_mapa::demo::Demo;
use cap12_mapa::demo::visor::ComVisor;
use cap12_mapa::terminal::{Aplicativo, Atalho, Resposta, Tecla};
use cap12_mapa::{Cor, Gerador, Planta, Pos, Retangulo, Sorte, Tamanho, TelaAscii, Tile};

use super::filmes::passo_a_passo;
use crate::{Algoritmo, CampoVisao, CampoVisaoPreguicoso, ExploradorMasmorra};

const LARGURA_DO_PAINEL: i32 = 23;
/// Numa tela estreita ou baixa, o painel fica embaixo do mapa.
const ALTURA_DO_PAINEL: i32 = 6;

/// A demonstração do capítulo, na planta dada ou, sem uma, num andar gerado.
pub fn demonstracao(planta: Option<Planta>, semente: u64) -> impl Demo {
    let mut sorte = Sorte::new(semente);
    let planta = planta.unwrap_or_else(|| gerar_andar(&mut sorte));
    let mut demo = Exploracao {
        explorador: ExploradorMasmorra::new(planta),
        preguicoso: CampoVisaoPreguicoso::new(),
        avistadas: 0,
        sorte,
        andar: 1,
    };
    demo.procurar_criaturas();
    ComVisor::new(demo, |Exploracao { explorador, .. }| {
        passo_a_passo(Some(Planta::new(explorador.mapa.clone(), explorador.heroi)))
    })
}

struct Exploracao {
    explorador: ExploradorMasmorra,
    preguicoso: CampoVisaoPreguicoso,
    /// Quantas criaturas o cálculo preguiçoso diz que estão à vista.
    avistadas: usize,
    sorte: Sorte,
    andar: u32,
}

impl Exploracao {
    fn procurar_criaturas(&mut self) {
        let ExploradorMasmorra { mapa, heroi, criaturas, visao, .. } = &self.explorador;
        let raio = visao.lanterna().raio();
        self.avistadas = criaturas
            .iter()
            .filter(|(_, pos)| self.preguicoso.esta_visivel(*heroi, raio, mapa, *pos))
            .count();
    }

    fn trocar_lanterna(&mut self) {
        let visao = &mut self.explorador.visao;
        visao.trocar_lanterna(visao.lanterna().proxima());
        self.explorador.olhar();
    }

    fn trocar_algoritmo(&mut self) {
        let cache = &mut self.explorador.visao.cache;
        let atual = Algoritmo::TODOS.iter().position(|&outro| outro == cache.algoritmo());
        let proximo = atual.map_or(0, |indice| (indice + 1) % Algoritmo::TODOS.len());
        cache.trocar_algoritmo(Algoritmo::TODOS[proximo]);
        self.esquecer(); // para que a tela mostre só o que o novo algoritmo vê
    }

    fn esquecer(&mut self) {
        self.explorador.visao.cache.esquecer();
        self.explorador.olhar();
    }

    fn descer(&mut self) {
        let explorador = &mut self.explorador;
        if explorador.mapa.tile_em(explorador.heroi) == Tile::EscadaDesce {
            let Planta { mapa, inicio, criaturas, .. } = gerar_andar(&mut self.sorte);
            explorador.mapa = mapa;
            explorador.heroi = inicio;
            explorador.criaturas = criaturas;
            self.andar += 1;
            self.esquecer();
        }
    }

    /// As casas que o algoritmo escolhido vê e o shadowcasting não, e depois as do caso contrário.
    fn erros(&self) -> [Vec<Pos>; 2] {
        let ExploradorMasmorra { mapa, heroi, visao, .. } = &self.explorador;
        let mut certo = CampoVisao::new();
        certo.calcular_shadowcast(*heroi, visao.lanterna().raio(), mapa);
        let so_no_primeiro = |um: &CampoVisao, outro: &CampoVisao| {
            um.visiveis().iter().filter(|&pos| !outro.esta_visivel(pos)).collect()
        };
        let escolhido = self.explorador.campo();
        [so_no_primeiro(escolhido, &certo), so_no_primeiro(&certo, escolhido)]
    }

    fn marcar_erros(&self, tela: &mut TelaAscii) {
        let canto = self.explorador.canto(tela.tamanho());
        let linha_da_vida = tela.tamanho().altura - 1;
        for (casas, glifo) in self.erros().into_iter().zip(['!', '?']) {
            for pos in casas.into_iter().filter(|pos| pos.y - canto.y < linha_da_vida) {
                tela.desenhar_char(pos - canto, glifo, Cor::Magenta);
            }
        }
    }

    fn desenhar_painel(&self, tela: &mut TelaAscii) {
        let erros = match self.erros().map(|casas| casas.len()) {
            [0, 0] => String::new(),
            [a_mais, a_menos] => format!("\n! a mais: {a_mais}\n? a menos: {a_menos}"),
        };
        let lanterna = self.explorador.visao.lanterna();
        let cache = &self.explorador.visao.cache;
        let visiveis = cache.campo().visiveis().quantidade();
        let exploradas = cache.campo().explorados().quantidade();
        let examinadas = self.preguicoso.examinadas();
        let avistadas = self.avistadas;
        let secoes = [
            ("Luz", format!("{lanterna} ({})", lanterna.raio())),
            ("Algoritmo", format!("{}{erros}", cache.algoritmo())),
            ("Casas", format!("à vista: {visiveis}\nexploradas: {exploradas}")),
            ("Cache", format!("cálculos: {}\nacertos: {}", cache.calculos(), cache.acertos())),
            ("Preguiçoso", format!("examinou: {examinadas}\ncriaturas à vista: {avistadas}")),
        ];
        if tela.tamanho().altura <= ALTURA_DO_PAINEL {
            let mut y = 0;
            for (titulo, texto) in secoes {
                let texto = texto.replace(": ", " ").replace('\n', ", ").replace("criaturas ", "");
                let fim = tela.paragrafo(y, &format!("{titulo}: {texto}"), Cor::Padrao);
                tela.desenhar_string(Pos::new(0, y), titulo, Cor::Ciano.negrito());
                y = fim;
            }
            return;
        }
        let folga = i32::from(tela.tamanho().altura >= 20);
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
        if let Some(&letra) = sorte.escolher(&['G', 'Z', 'E'])
            && centro != planta.inicio
        {
            planta.criaturas.push((letra, centro));
        }
    }
    planta
}

impl Aplicativo for Exploracao {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let tamanho @ Tamanho { largura, altura } = tela.tamanho();
        let divisa = largura - LARGURA_DO_PAINEL;
        let pe = altura - ALTURA_DO_PAINEL;
        let (mapa, painel) = if tamanho.eh_estreito() || altura < 15 {
            (Retangulo::new(0, 0, largura, pe), Retangulo::new(0, pe, largura, ALTURA_DO_PAINEL))
        } else {
            (
                Retangulo::new(0, 0, divisa - 1, altura),
                Retangulo::new(divisa, 0, LARGURA_DO_PAINEL, altura),
            )
        };
        tela.painel(mapa, |tela| {
            self.explorador.renderizar_frame_completo(tela);
            self.marcar_erros(tela);
        });
        tela.painel(painel, |tela| self.desenhar_painel(tela));
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        match (tecla.atalho(), tecla.letra()) {
            (Some(Atalho::Mover(direcao)), _) => {
                self.explorador.mover(direcao);
            }
            (Some(Atalho::Esperar), _) => self.explorador.esperar(),
            (_, Some('t')) => self.trocar_lanterna(),
            (_, Some('g')) => self.trocar_algoritmo(),
            (_, Some('m')) => self.esquecer(),
            (_, Some('>')) => self.descer(),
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
        "O que você vê aparece como # e . e o que você lembra, como ░ e ·. As criaturas só \
         aparecem sob a luz. Compare os algoritmos perto de um pilar: o círculo o atravessa (! marca \
         o que ele não devia ver), os oito raios deixam buracos (? marca o que faltou) e só as \
         sombras acertam. Espere um turno e veja o cache poupar um cálculo."
            .into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        vec![
            ("wasd", "anda"),
            ("t", "lanterna"),
            ("g", "método"),
            (".", "espera"),
            ("m", "esquece"),
            (">", "desce"),
        ]
    }
}
