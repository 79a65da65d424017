//! O que o laço do terminal, ou a página, pede ao jogo. Quase tudo é repassado à tela que está à vista.

use std::error::Error;

use cap12_mapa::terminal::{Aplicativo, Atalho, Controle, Leitura, Resposta, Tecla};
use cap12_mapa::{ComandoJogo, Pos, Tamanho, TelaAscii};

use super::Jogo;
use crate::salvamento::{Recorde, abrir_partida, serializar_partida};
use crate::telas::em_partida::TelaDaPartida;
use crate::telas::quadro;

/// Quanto uma viagem anda entre um quadro e o seguinte.
const PASSOS_POR_QUADRO: usize = 4;

impl Aplicativo for Jogo {
    fn desenhar(&self, tela: &mut TelaAscii) {
        match &self.em_partida {
            Some(em_partida) => quadro::desenhar(tela, em_partida),
            None => self.menus.desenhar(tela),
        }
    }

    fn tecla(&mut self, tecla: Tecla) -> Resposta {
        if self.em_partida.is_none() {
            self.tecla_nos_menus(tecla)
        } else if tecla.atalho() == Some(Atalho::Sair) {
            self.sair()
        } else {
            self.entregar_a_partida(|em_partida| em_partida.tecla(tecla))
        }
    }

    fn comando(&mut self, comando: &ComandoJogo) -> Resposta {
        match Tecla::do_comando(comando) {
            Some(tecla) => self.tecla(tecla),
            None => self.entregar_a_partida(|em_partida| em_partida.comando(comando)),
        }
    }

    fn controles(&self) -> Vec<Controle> {
        match &self.em_partida {
            Some(em_partida) => em_partida.controles(),
            None => self.menus.controles(),
        }
    }

    fn apontar(&mut self, casa: Pos) -> Resposta {
        // Durante uma viagem a câmera se move, e o toque cairia na casa errada. Ele só para a viagem.
        if let Some(em_partida) = &mut self.em_partida
            && em_partida.interromper_viagem()
        {
            return Resposta::Aceita;
        }
        self.entregar_a_partida(|em_partida| em_partida.apontar(casa))
    }

    fn leitura(&self) -> Leitura {
        match &self.em_partida {
            Some(em_partida) => em_partida.leitura(),
            None => self.menus.leitura(),
        }
    }

    fn tamanho_minimo(&self) -> Tamanho {
        Tamanho::new(40, 20)
    }

    fn redimensionar(&mut self, tamanho: Tamanho) {
        self.tamanho = tamanho;
        if let Some(em_partida) = &mut self.em_partida {
            em_partida.redimensionar(tamanho);
        }
    }

    /// Uma gravação também mantém o laço acordado: se falhar, o aviso aparece sem esperar uma
    /// tecla.
    fn animando(&self) -> bool {
        self.salvamento.esta_gravando()
            || self.em_partida.as_ref().is_some_and(TelaDaPartida::animando)
    }

    fn avancar(&mut self, dt: f64) {
        if let Some(em_partida) = &mut self.em_partida {
            em_partida.enquadramento.avancar(dt);
            em_partida.lampejo.avancar(dt);
            em_partida.numeros.avancar(dt);
        }
        self.seguir_viagem(self.turnos_sem_demora().clamp(1, PASSOS_POR_QUADRO));
    }

    fn texto_da_partida(&self) -> Option<String> {
        let bytes = serializar_partida(self.partida()?).ok()?;
        String::from_utf8(bytes).ok()
    }

    fn abrir_partida(&mut self, texto: &str) -> Result<(), Box<dyn Error>> {
        let partida = abrir_partida(self.catalogo, texto.as_bytes())?;
        self.salvar()?;
        self.importar(partida);
        Ok(())
    }

    fn para_compartilhar(&self) -> Option<String> {
        let partida = &self.em_partida.as_ref()?.partida;
        if !partida.acabou() {
            return None;
        }
        Some(Recorde::de(partida).para_contar(self.catalogo))
    }

    fn gravar_os_arquivos(&mut self) -> Result<(), Box<dyn Error>> {
        self.salvar()?;
        Ok(())
    }

    fn resumir_partida(&self, texto: &str) -> Option<String> {
        let partida = abrir_partida(self.catalogo, texto.as_bytes()).ok()?;
        let nome = &partida.estado().heroi().nome;
        Some(format!("{nome}, andar {}, turno {}", partida.andar(), partida.turno()))
    }
}
