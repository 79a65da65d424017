//! Tudo junto: um herói que anda, uma lanterna e um quadro desenhado em camadas.

use cap12_mapa::{Cor, Direcao, MapaMasmorra, Planta, Pos, Retangulo, Tamanho, TelaAscii};

use crate::{CampoVisao, CampoVisaoComLanterna, barra, cor_da_vida, desenhar_com_nevoa};

const HP_MAXIMO: i32 = 100;
/// O combate é assunto do capítulo 34. Aqui, tirar uma criatura do caminho tem preço fixo.
const DANO_DO_ESBARRAO: i32 = 10;

/// Um herói num andar às escuras. Quem mexe nos campos chama [`olhar`](Self::olhar) em seguida.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ExploradorMasmorra {
    /// O terreno.
    pub mapa: MapaMasmorra,
    /// Onde o herói está.
    pub heroi: Pos,
    /// A letra e a casa de cada criatura.
    pub criaturas: Vec<(char, Pos)>,
    /// A luz e a memória.
    pub visao: CampoVisaoComLanterna,
    hp: i32,
    turno: u64,
}

impl ExploradorMasmorra {
    /// Põe o herói no início da planta, já de olhos abertos.
    pub fn new(planta: Planta) -> Self {
        let Planta { mapa, inicio: heroi, criaturas, .. } = planta;
        let visao = CampoVisaoComLanterna::new();
        let mut explorador = Self { mapa, heroi, criaturas, visao, hp: HP_MAXIMO, turno: 0 };
        explorador.olhar();
        explorador
    }

    /// O que o herói vê e lembra.
    pub fn campo(&self) -> &CampoVisao {
        self.visao.cache.campo()
    }

    /// Atualiza a visão.
    pub fn olhar(&mut self) {
        self.visao.atualizar_com_lanterna(self.heroi, &self.mapa);
    }

    /// Dá um passo, ou esbarra em quem estiver ali. Contra uma parede, não gasta o turno e devolve
    /// `false`.
    pub fn mover(&mut self, direcao: Direcao) -> bool {
        let destino = self.heroi.vizinha(direcao);
        if let Some(indice) = self.criaturas.iter().position(|&(_, pos)| pos == destino) {
            self.criaturas.remove(indice);
            self.hp = (self.hp - DANO_DO_ESBARRAO).max(1);
        } else if self.mapa.eh_passavel(destino) {
            self.heroi = destino;
        } else {
            return false;
        }
        self.esperar();
        true
    }

    /// Deixa o turno passar.
    pub fn esperar(&mut self) {
        self.turno += 1;
        self.olhar();
    }

    /// Desenha do fundo para a frente: mapa, criaturas à vista, herói e, na última linha, a vida.
    #[doc(alias = "renderizarFrameCompleto")]
    pub fn renderizar_frame_completo(&self, tela: &mut TelaAscii) {
        let Tamanho { largura, altura } = tela.tamanho();
        let canto = self.canto(tela.tamanho());
        tela.painel(Retangulo::new(0, 0, largura, altura - 1), |tela| {
            self.desenhar_cena(tela, canto)
        });
        tela.painel(Retangulo::new(0, altura - 1, largura, 1), |tela| self.desenhar_vida(tela));
    }

    /// A casa do mapa que fica no canto de um quadro deste tamanho.
    pub(crate) fn canto(&self, quadro: Tamanho) -> Pos {
        self.mapa.area().janela(self.heroi, Tamanho { altura: quadro.altura - 1, ..quadro }).canto()
    }

    fn desenhar_cena(&self, tela: &mut TelaAscii, canto: Pos) {
        desenhar_com_nevoa(tela, &self.mapa, canto, |pos| self.campo().visibilidade(pos));
        for &(letra, pos) in &self.criaturas {
            if self.campo().esta_visivel(pos) {
                tela.desenhar_char(pos - canto, letra, Cor::Vermelho.negrito());
            }
        }
        tela.desenhar_char(self.heroi - canto, '@', Cor::Padrao.negrito());
    }

    fn desenhar_vida(&self, tela: &mut TelaAscii) {
        let Self { hp, turno, .. } = *self;
        let pos = tela.desenhar_string(Pos::new(0, 0), "HP: [", Cor::Padrao);
        let pos = tela.desenhar_string(pos, &barra(hp, HP_MAXIMO, 10), cor_da_vida(hp, HP_MAXIMO));
        tela.desenhar_string(pos, &format!("] {hp}/{HP_MAXIMO} │ Turno {turno}"), Cor::Padrao);
    }
}
