//! A partida em curso: cada intenção vira uma ordem, uma viagem ou uma janela.

use cap12_mapa::terminal::{Leitura, Resposta, Tecla};
use cap12_mapa::texto::{contar, sem_acentos};
use cap12_mapa::{ComandoJogo, Direcao, Tamanho};

use super::enquadramento::Enquadramento;
use super::janelas::{Janela, Mirando};
use super::lista::Lista;
use super::mapa::area_do_mapa;
use super::teclas::{Intencao, intencao};
use crate::regras::{Destino, Evento, Habilidade, Observador, Ordem, Partida, Recusa, Viagem};

pub struct Mesa {
    pub partida: Partida,
    pub enquadramento: Enquadramento,
    /// O que está por cima do mapa, e recebe as teclas.
    pub janela: Option<Janela>,
    /// Um recado que não é da partida, e some na próxima tecla.
    pub aviso: String,
    /// Se a última gravação falhou.
    pub sem_salvar: bool,
    viagem: Option<Viagem>,
    tamanho: Tamanho,
    animada: bool,
}

fn enquadrar(partida: &Partida, tela: Tamanho) -> Enquadramento {
    let sabe = partida.conhecimento();
    Enquadramento::new(area_do_mapa(tela).tamanho(), sabe.tamanho_do_mapa(), sabe.ficha.pos())
}

impl Mesa {
    pub fn new(partida: Partida, tamanho: Tamanho, animada: bool) -> Self {
        let (enquadramento, janela) =
            (enquadrar(&partida, tamanho), partida.acabou().then_some(Janela::Fim));
        Self {
            partida,
            enquadramento,
            janela,
            aviso: String::new(),
            sem_salvar: false,
            viagem: None,
            tamanho,
            animada,
        }
    }

    pub fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        self.enquadramento = enquadrar(&self.partida, tamanho);
    }

    pub fn avisar(&mut self, aviso: impl ToString) {
        self.aviso = aviso.to_string();
    }

    pub fn animando(&self) -> bool {
        self.viagem.is_some() || self.enquadramento.esta_tremendo()
    }

    pub fn foi_deixada(&self) -> bool {
        matches!(self.janela, Some(Janela::Saida))
    }

    pub fn leitura(&self) -> Leitura {
        if matches!(self.janela, None | Some(Janela::Corrida | Janela::Olhar(_))) {
            Leitura::Comandos
        } else {
            Leitura::Teclas
        }
    }

    pub fn tecla(&mut self, tecla: Tecla) -> Resposta {
        self.aviso.clear();
        match (self.janela.take(), intencao(tecla)) {
            (Some(janela), _) => self.tecla_na_janela(janela, tecla),
            (None, Some(intencao)) => self.atender(intencao),
            (None, None) if tecla == Tecla::Esc => {}
            (None, None) => {
                self.avisar("Essa tecla não faz nada aqui; ? mostra todas.");
                return Resposta::Ignorada;
            }
        }
        Resposta::Aceita
    }

    /// Os comandos do modo de linhas que não são uma tecla comum.
    pub fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        if self.partida.acabou() {
            return Resposta::Ignorada;
        }
        (self.janela, self.aviso) = (None, String::new());
        let sabe = self.partida.conhecimento();
        let chama = |nome: &str, digitado: &str| {
            sem_acentos(&nome.to_lowercase()).contains(&sem_acentos(digitado))
        };
        match comando {
            ComandoJogo::Atacar(nome) => {
                let chamadas = sabe
                    .criaturas()
                    .into_iter()
                    .filter(|criatura| chama(&criatura.ficha.nome, nome));
                match chamadas
                    .filter_map(|criatura| Direcao::entre(sabe.ficha.pos(), criatura.ficha.pos()))
                    .next()
                {
                    Some(direcao) => self.atender(Intencao::Andar(direcao)),
                    None => self.avisar(Recusa::SemAlvo),
                }
            }
            ComandoJogo::Pegar(_) => self.atender(Intencao::Pegar),
            ComandoJogo::Inventario => self.atender(Intencao::Bolsa),
            ComandoJogo::Olhar => self.atender(Intencao::Olhar),
            _ => {}
        }
        Resposta::Aceita
    }

    pub fn atender(&mut self, intencao: Intencao) {
        let sabe = self.partida.conhecimento();
        let aqui = sabe.ficha.pos();
        match intencao {
            Intencao::Andar(direcao) => {
                let sabe = self.ordenar(Ordem::Andar(direcao)).then(|| self.partida.conhecimento());
                if sabe.is_some_and(|sabe| {
                    sabe.ficha.pos() != aqui
                        && sabe.loja_aqui().is_some()
                        && sabe.criaturas().is_empty()
                }) {
                    self.atender(Intencao::Mercador);
                }
            }
            Intencao::Esperar => _ = self.ordenar(Ordem::Esperar),
            Intencao::Pegar => _ = self.ordenar(Ordem::Pegar),
            Intencao::Escada if sabe.na_escada() => _ = self.ordenar(Ordem::Descer),
            Intencao::Escada => self.partir(Destino::Escada),
            Intencao::Mercador if sabe.loja_aqui().is_some() => {
                self.janela = Some(Janela::Loja { lista: Lista::default(), vendendo: false })
            }
            Intencao::Mercador => self.partir(Destino::Loja),
            Intencao::Explorar => self.partir(Destino::Exploracao),
            Intencao::Descansar => self.partir(Destino::Descanso),
            Intencao::Correr => self.janela = Some(Janela::Corrida),
            Intencao::Beber => match sabe.heroi.melhor_pocao(sabe.ficha.hp_max - sabe.ficha.hp) {
                Some(indice) => _ = self.ordenar(Ordem::Usar(indice, None)),
                None => self.avisar("Você não tem poções."),
            },
            Intencao::Habilidade(habilidade)
                if habilidade != Habilidade::Curar && sabe.heroi.pode_usar(habilidade) =>
            {
                self.mirar(Mirando::Habilidade(habilidade))
            }
            Intencao::Habilidade(habilidade) => {
                _ = self.ordenar(Ordem::Habilidade(habilidade, None))
            }
            Intencao::Bolsa => self.janela = Some(Janela::Bolsa(Lista::default())),
            Intencao::Luz => {
                let cursor =
                    sabe.heroi.luzes.iter().take_while(|&&luz| luz != sabe.heroi.lanterna).count();
                self.janela = Some(Janela::Luzes(Lista { cursor }));
            }
            Intencao::Olhar => {
                self.janela = Some(Janela::Olhar(
                    sabe.criaturas().first().map_or(aqui, |criatura| criatura.ficha.pos()),
                ))
            }
            Intencao::Diario => self.janela = Some(Janela::Diario(0)),
            Intencao::Ajuda => self.janela = Some(Janela::Ajuda(0)),
            Intencao::Desfazer => {
                let (andar, gastava) = (self.partida.andar(), self.partida.cargas);
                match self.partida.desfazer() {
                    Ok(turnos) if self.partida.cargas < gastava => self.avisar(format!(
                        "A areia sobe: o tempo volta {}.",
                        contar(turnos as i64, "turno", "turnos")
                    )),
                    Ok(_) => {}
                    Err(recusa) => self.avisar(recusa),
                }
                self.acompanhar(andar);
            }
            Intencao::Refazer => {
                let andar = self.partida.andar();
                self.partida.refazer().unwrap_or_else(|recusa| self.avisar(recusa));
                self.acompanhar(andar);
            }
        }
    }

    /// Joga um turno e diz se a ordem foi aceita.
    pub fn ordenar(&mut self, ordem: Ordem) -> bool {
        let andar = self.partida.andar();
        if let Err(recusa) = self.partida.jogar(ordem) {
            self.avisar(recusa);
            return false;
        }
        self.acompanhar(andar);
        if self.animada {
            self.partida
                .ultimos_eventos()
                .iter()
                .for_each(|evento| self.enquadramento.observar(evento));
        }
        true
    }

    /// Depois de o tempo andar, para a frente ou para trás.
    fn acompanhar(&mut self, andar_de_antes: usize) {
        if self.partida.andar() != andar_de_antes {
            self.redimensionar(self.tamanho);
        }
        self.enquadramento.seguir(self.partida.conhecimento().ficha.pos());
        if self.partida.acabou() {
            self.janela = Some(Janela::Revisao);
        }
    }

    pub fn partir(&mut self, destino: Destino) {
        let sabe = self.partida.conhecimento();
        if sabe.vida_baixa() && !sabe.criaturas().is_empty() {
            return self.avisar("Com pouca vida e companhia, vá um turno por vez.");
        }
        self.viagem = Some(Viagem::new(destino));
        self.seguir_viagem();
    }

    /// Dá um passo da viagem, se há uma, e diz se deu.
    pub fn seguir_viagem(&mut self) -> bool {
        let Some(mut viagem) = self.viagem.take() else { return false };
        let Some(ordem) = viagem.proxima_ordem(self.partida.conhecimento()) else {
            self.chegar(viagem);
            return false;
        };
        if self.ordenar(ordem) && !self.partida.ultimos_eventos().iter().any(Evento::interrompe) {
            self.viagem = Some(viagem);
        }
        true
    }

    /// A viagem não tem mais passos: diz por quê.
    fn chegar(&mut self, mut viagem: Viagem) {
        let sabe = self.partida.conhecimento();
        let destino = viagem.destino;
        let aviso = match destino {
            Destino::Descanso => "O descanso já deu o que podia: até 60% da vida.",
            _ if viagem.proximo_passo(sabe).is_some() => "Há uma criatura no caminho.",
            Destino::Loja if sabe.loja_aqui().is_some() => return self.atender(Intencao::Mercador),
            Destino::Loja => "Você não conhece nenhum mercador neste andar.",
            Destino::Escada if sabe.na_escada() => "Você está na escada: > desce.",
            Destino::Escada => "Você não conhece o caminho de nenhuma escada.",
            Destino::Exploracao if sabe.loja().is_some() => {
                "Andar explorado: & vai ao mercador; >, à escada."
            }
            Destino::Exploracao => "Andar explorado: > vai à escada.",
            Destino::Corrida(_) => "",
        };
        self.avisar(aviso);
    }
}
