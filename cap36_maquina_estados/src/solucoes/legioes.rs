//! Desafio 26.2: Legiões da Sombra.

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{
    Acao, AcaoComposta, AcaoInvocar, AcaoMorrer, EstrategiaIa, Ficha, IAAgressiva, Id, Inimigo,
    Mundo, Situacao, rolar_dano,
};
use serde::{Deserialize, Serialize};

use crate::AcaoAtacarEspecial;

const ESPECTROS: usize = 2;
const FORCA_DO_RAIO: i32 = 250;

/// Três fases fixas e sem dados: um `enum` basta. O `Ord` as compara pela ordem em que estão aqui.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
enum FaseChefao {
    Normal,
    Furia,
    Desesperado,
}

impl FaseChefao {
    fn pela_vida(ficha: &Ficha) -> Self {
        if ficha.hp_acima_de(66) {
            Self::Normal
        } else if ficha.hp_acima_de(33) {
            Self::Furia
        } else {
            Self::Desesperado
        }
    }

    /// A força dos golpes nesta fase, em por cento do ataque.
    fn forca(self) -> i32 {
        match self {
            Self::Normal => 100,
            Self::Furia => 150,
            Self::Desesperado => 175,
        }
    }
}

/// O Rei da Masmorra: três fases, uma invocação e um raio.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[doc(alias = "FaseChefao")]
pub struct Chefao {
    fase: FaseChefao,
    chance_do_raio: i32,
    usou_o_raio: bool,
}

impl Chefao {
    /// Na fase normal. A chance é em por cento; no livro, 40.
    pub fn new(chance_do_raio: i32) -> Self {
        Self { fase: FaseChefao::Normal, chance_do_raio, usou_o_raio: false }
    }
}

#[typetag::serde(name = "26.2.chefao")]
impl EstrategiaIa for Chefao {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        let anterior = self.fase;
        self.fase = anterior.max(FaseChefao::pela_vida(situacao.eu));
        // As fases nunca voltam. O chefe sai da fase normal uma vez só, e é aí que ele invoca.
        if anterior == FaseChefao::Normal && self.fase != FaseChefao::Normal {
            return AcaoPoder::usar(situacao, "Invocação de Sombras", invocacoes(situacao));
        }
        if !situacao.ao_lado_do_alvo() {
            return situacao.ir_para(situacao.alvo.pos(), sorte);
        }
        let tem_o_raio = self.fase == FaseChefao::Desesperado && !self.usou_o_raio;
        if tem_o_raio && sorte.chance(self.chance_do_raio) {
            self.usou_o_raio = true;
            let raio = golpe(situacao, FORCA_DO_RAIO, sorte);
            return AcaoPoder::usar(situacao, "Raio Ancestral", vec![raio]);
        }
        golpe(situacao, self.fase.forca(), sorte)
    }

    fn estado(&self) -> String {
        let nome = match self.fase {
            FaseChefao::Normal => "Normal",
            FaseChefao::Furia => "Fúria",
            FaseChefao::Desesperado => "Desesperado",
        };
        nome.to_string()
    }
}

/// A força multiplica o ataque antes de a defesa ser descontada. Por isso sorteamos o dano com uma
/// cópia reforçada da ficha.
fn golpe(situacao: &Situacao, forca: i32, sorte: &mut Sorte) -> Box<dyn Acao> {
    let mut reforcada = situacao.eu.clone();
    reforcada.arma = reforcada.arma.saturating_mul(forca) / 100;
    let dano = rolar_dano(&reforcada, situacao.alvo, sorte);
    Box::new(AcaoAtacarEspecial::new(situacao.id, Id::HEROI, dano))
}

fn invocacoes(situacao: &Situacao) -> Vec<Box<dyn Acao>> {
    let hp = (situacao.eu.hp_max.saturating_mul(30) / 100).max(1);
    let invocar = |casa: Pos| -> Box<dyn Acao> {
        let ficha = Ficha::new("Espectro", 'e', casa, hp, 6, 0);
        let espectro = Inimigo::new(ficha, IAEspectro { mestre: situacao.id });
        Box::new(AcaoInvocar::new(situacao.id, espectro))
    };
    let livres = situacao.mundo.vizinhas_livres(situacao.eu.pos());
    livres.into_iter().take(ESPECTROS).map(invocar).collect()
}

/// Dá nome a um grupo de ações, que pode estar vazio.
struct AcaoPoder {
    quem: Id,
    nome: &'static str,
    efeito: AcaoComposta,
}

impl AcaoPoder {
    fn usar(situacao: &Situacao, nome: &'static str, partes: Vec<Box<dyn Acao>>) -> Box<dyn Acao> {
        Box::new(Self { quem: situacao.id, nome, efeito: AcaoComposta::new(partes) })
    }
}

impl Acao for AcaoPoder {
    fn executar(&mut self, mundo: &mut Mundo) {
        self.efeito.executar(mundo);
    }

    fn desfazer(&mut self, mundo: &mut Mundo) {
        self.efeito.desfazer(mundo);
    }

    fn descricao(&self, mundo: &Mundo) -> String {
        let quem = mundo.nome(self.quem);
        let efeito = self.efeito.descricao(mundo);
        let frase = format!("{quem} usa {}! {efeito}", self.nome);
        // Se o grupo de ações está vazio, sobra um espaço no fim da frase.
        frase.trim_end().to_string()
    }
}

/// A mente de um espectro. Depois de morto, o chefe não joga mais, e não pode dispensar ninguém.
/// Por isso é o espectro que confere, a cada turno, se o mestre ainda vive.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct IAEspectro {
    mestre: Id,
}

#[typetag::serde(name = "26.2.espectro")]
impl EstrategiaIa for IAEspectro {
    fn decidir(&mut self, situacao: &Situacao, sorte: &mut Sorte) -> Box<dyn Acao> {
        let mestre = situacao.mundo.inimigo(self.mestre);
        if mestre.is_some_and(|mestre| mestre.ficha.esta_vivo()) {
            IAAgressiva.decidir(situacao, sorte)
        } else {
            Box::new(AcaoMorrer::new(situacao.id))
        }
    }

    fn estado(&self) -> String {
        "preso ao mestre".into()
    }
}
