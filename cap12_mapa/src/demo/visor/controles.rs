//! As teclas do visor: andar no filme, trocar de algoritmo e mexer no problema.

use super::filme::{Filmar, Filme, Problema, Quadro};
use super::projecao::Projecao;
use crate::demo::moldura::Demo;
use crate::terminal::{Aplicativo, Atalho, Gesto, Peca, Resposta, Tecla};
use crate::{Cor, Folha, Pos, Retangulo, Tamanho, TelaAscii, Tile};

const SEGUNDOS_POR_PASSO: f64 = 0.25;
/// Um filme longo é acelerado para caber neste tempo.
const SEGUNDOS_POR_FILME: f64 = 15.0;
const AVISO_DO_RECORTE: &str = "O mapa é grande demais: o visor só usa o pedaço em volta do @. Se a \
    escada ficou de fora, o destino é a casa mais distante desse pedaço.";
const AVISO_DO_DESTINO: &str = "Nessa casa fica o destino, que não pode virar parede.";

/// Uma demonstração que mostra algoritmos passo a passo, um em cada aba.
pub struct Visor {
    titulo: &'static str,
    explicacao: &'static str,
    algoritmos: &'static [(&'static str, Filmar)],
    aba: usize,
    problema: Problema,
    filme: Box<dyn Filme>,
    passo: usize,
    /// Enquanto o filme roda sozinho, a fração de passo que já decorreu.
    rodando: Option<f64>,
    /// Onde as notas não cabem ao lado do mapa, uma tecla as põe no lugar dele.
    notas: Option<Folha>,
    /// Aparece no lugar da frase do quadro, até a próxima tecla ou o próximo toque.
    aviso: Option<&'static str>,
    tamanho: Tamanho,
}

impl Visor {
    /// Abre no começo do primeiro dos `algoritmos`. Sem nenhum, entra em pânico.
    pub fn new(
        titulo: &'static str,
        explicacao: &'static str,
        algoritmos: &'static [(&'static str, Filmar)],
        problema: Problema,
    ) -> Self {
        let filme = algoritmos[0].1(&problema);
        Self {
            titulo,
            explicacao,
            algoritmos,
            aba: 0,
            aviso: if problema.recortado { Some(AVISO_DO_RECORTE) } else { None },
            problema,
            filme,
            passo: 0,
            rodando: None,
            notas: None,
            tamanho: Tamanho::new(80, 22),
        }
    }

    fn ir_para(&mut self, passo: usize) {
        self.passo = passo.min(self.filme.passos());
    }

    /// Roda o algoritmo de novo. Quem estava vendo o resultado continua vendo o resultado.
    fn refilmar(&mut self) {
        let no_fim = self.passo == self.filme.passos();
        self.filme = self.algoritmos[self.aba].1(&self.problema);
        self.ir_para(if no_fim { usize::MAX } else { self.passo });
    }

    /// A aba que tem este número, a contar de 1.
    fn aba_da_tecla(&self, tecla: Tecla) -> Option<usize> {
        let numero = tecla.letra()?.to_digit(10)? as usize;
        (0..self.algoritmos.len()).find(|aba| aba + 1 == numero)
    }

    fn abrir_aba(&mut self, aba: usize) {
        self.aba = aba;
        self.refilmar();
        self.passo = 0;
    }

    fn mover_heroi(&mut self, destino: Pos) {
        if self.problema.mapa.eh_passavel(destino) {
            self.problema.origem = destino;
            self.refilmar();
        }
    }

    fn projecao(&self, tamanho: Tamanho, quadro: &Quadro) -> Projecao {
        // Um gerador mostra o mapa que ele mesmo cava, e nesse não se mexe.
        Projecao::new(tamanho, *quadro.mapa == self.problema.mapa && self.notas.is_none())
    }

    /// Põe a peça na casa do mapa que aparece nesta casa da tela, e mostra o resultado.
    fn por(&mut self, peca: Peca, na_tela: Pos) -> Option<()> {
        let quadro = self.filme.quadro(self.passo);
        let pos = self.projecao(self.tamanho, &quadro).casa_em(&quadro, na_tela)?;
        let Problema { mapa, origem, destino, .. } = &mut self.problema;
        let era_livre = mapa.eh_passavel(pos);
        match peca {
            Peca::Parede if pos == *origem => return None,
            // Nem toda aba mostra o destino, mas ele é o mesmo em todas.
            Peca::Parede if pos == *destino => {
                self.aviso = Some(AVISO_DO_DESTINO);
                return Some(());
            }
            Peca::Parede => {
                mapa.definir_tile(pos, if era_livre { Tile::Parede } else { Tile::Chao })
            }
            _ if !era_livre => return None,
            Peca::Heroi => *origem = pos,
            Peca::Destino => *destino = pos,
        }
        self.passo = self.filme.passos();
        self.refilmar();
        Some(())
    }

    fn rodar(&mut self) {
        if self.passo == self.filme.passos() {
            self.passo = 0;
        }
        self.rodando = Some(0.0);
    }
}

impl Aplicativo for Visor {
    fn desenhar(&self, tela: &mut TelaAscii) {
        let mut pos = Pos::new(0, 0);
        for (aba, (nome, _)) in self.algoritmos.iter().enumerate() {
            let inicio = pos.x;
            pos = if aba == self.aba {
                tela.desenhar_string(pos, &format!("[{nome}] "), Cor::Ciano.negrito())
            } else {
                tela.desenhar_string(pos, &format!(" {nome}  "), Cor::Cinza)
            };
            if let Some(numero) = char::from_digit(aba as u32 + 1, 10) {
                tela.botao(Retangulo::new(inicio, 0, pos.x - inicio, 1), Tecla::Caractere(numero));
            }
        }
        let mut quadro = self.filme.quadro(self.passo);
        if let Some(aviso) = self.aviso {
            quadro.frase = aviso.into();
        }
        let projecao = self.projecao(tela.tamanho(), &quadro);
        projecao.desenhar(tela, &quadro, self.passo, self.filme.passos());
        if let Some(folha) = self.notas {
            projecao.cobrir_com_as_notas(tela, &quadro, folha);
        }
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        let rodava = self.rodando.take().is_some();
        self.aviso = None;
        if let Some(aba) = self.aba_da_tecla(tecla) {
            self.abrir_aba(aba);
            return Resposta::Aceita;
        }
        match (tecla.atalho(), tecla.letra()) {
            _ if self.notas.as_mut().is_some_and(|folha| folha.virar(tecla)) => {}
            (_, Some('o')) if Projecao::eh_apertada(self.tamanho) => {
                self.notas = if self.notas.is_some() { None } else { Some(Folha::default()) };
            }
            (Some(Atalho::Esperar | Atalho::Refazer), _) => self.ir_para(self.passo + 1),
            (Some(Atalho::Desfazer), _) => self.ir_para(self.passo.saturating_sub(1)),
            (Some(Atalho::Mover(lado)), _) => self.mover_heroi(self.problema.origem.vizinha(lado)),
            (_, Some('i')) => self.ir_para(0),
            (_, Some('f')) => self.ir_para(usize::MAX),
            (_, Some('p')) if rodava => {}
            (_, Some('p')) => self.rodar(),
            (_, Some('n')) => {
                self.problema.semente = self.problema.semente.wrapping_add(1);
                self.refilmar();
            }
            _ if tecla == Tecla::Tab => self.abrir_aba((self.aba + 1) % self.algoritmos.len()),
            _ => return Resposta::Ignorada,
        }
        Resposta::Aceita
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        self.notas.take_if(|_| !Projecao::eh_apertada(tamanho));
    }

    fn animando(&self) -> bool {
        self.rodando.is_some()
    }

    fn avancar(&mut self, dt: f64) {
        let Some(decorrido) = self.rodando else { return };
        let duracao = SEGUNDOS_POR_PASSO.min(SEGUNDOS_POR_FILME / self.filme.passos() as f64);
        let decorrido = decorrido + dt / duracao;
        self.ir_para(self.passo.saturating_add(decorrido as usize));
        let acabou = self.passo >= self.filme.passos();
        self.rodando = if acabou { None } else { Some(decorrido.fract()) };
    }

    fn passos_do_visor(&self) -> Option<(usize, usize)> {
        Some((self.passo, self.filme.passos()))
    }

    fn area_de_toque(&self) -> Option<Retangulo> {
        self.projecao(self.tamanho, &self.filme.quadro(self.passo)).area_de_toque()
    }

    fn gesto(&mut self, gesto: Gesto) -> Resposta {
        self.rodando = None;
        self.aviso = None;
        match gesto {
            Gesto::IrAoPasso(passo) => self.ir_para(passo),
            Gesto::Por(peca, pos) if self.por(peca, pos).is_none() => return Resposta::Ignorada,
            Gesto::Por(..) => {}
        }
        Resposta::Aceita
    }
}

impl Demo for Visor {
    fn titulo(&self) -> String {
        let como = if self.problema.recortado { "num pedaço do mapa" } else { "passo a passo" };
        format!("{} │ {}, {como}", self.titulo, self.algoritmos[self.aba].0)
    }

    fn explicacao(&self) -> String {
        self.explicacao.into()
    }

    fn teclas(&self) -> Vec<(&'static str, &'static str)> {
        let mut teclas = vec![
            (".", "avança"),
            ("u", "volta"),
            ("Tab", "método"),
            ("p", "roda"),
            ("f", "fim"),
            ("wasd", "move o @"),
            ("i", "início"),
            ("n", "sorteia"),
        ];
        if Projecao::eh_apertada(self.tamanho) {
            teclas.insert(3, ("o", "notas"));
        }
        teclas
    }
}
