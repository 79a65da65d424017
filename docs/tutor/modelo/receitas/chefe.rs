use cap12_mapa::{Cor, Sorte};
use cap34_strategy_command::{Acao, Ameaca, Situacao};
use cap36_maquina_estados::{
    EstadoIA, MaquinaEstados, Memoria, Transicao,
};
use jogo_final::mentes::{anunciar, formas};
use jogo_final::{Especie, Genero, Temperamento};
use serde::{Deserialize, Serialize};

pub const COZINHEIRA: Especie = Especie {
    letra: 'C',
    nome: "cozinheira",
    genero: Genero::Feminino,
    descricao: "Atira sopa em linha reta. Ferida, gira a frigideira.",
    cor: Cor::Vermelho,
    hp: 90,
    ataque: 9,
    xp: 200,
    chefe: true,
    temperamento: Temperamento::Teimosa,
    mente: |_| {
        Box::new(MaquinaEstados::new(
            Cozinhando::default(),
        ))
    },
    ..Especie::COMUM
};

#[derive(
    Clone, Debug, Default, Serialize, Deserialize,
)]
struct Cozinhando {
    furiosa: bool,
    /// Quantos turnos faltam para o próximo golpe
    /// anunciado.
    espera: u32,
}

#[typetag::serde(name = "meu.cozinhando")]
impl EstadoIA for Cozinhando {
    // Primeiro, a máquina pergunta se é hora de mudar
    // de estado.
    fn atualizar(
        &mut self,
        cena: &Situacao,
        _: &mut Memoria,
        _: &mut Sorte,
    ) -> Option<Transicao> {
        if !self.furiosa && cena.eu.hp_abaixo_de(50) {
            return Some(Transicao::para(
                Self { furiosa: true, espera: 0 },
                "pega a frigideira",
            ));
        }
        let ameaca =
            if self.furiosa && cena.ao_lado_do_alvo() {
                Ameaca::new(
                    "a frigideira",
                    formas::anel(cena),
                    25,
                )
            } else {
                Ameaca::new(
                    "a sopa fervente",
                    formas::reta(cena, 5),
                    18,
                )
            };
        let acertaria =
            ameaca.casas.contains(&cena.alvo.pos());
        if self.espera > 0 || !acertaria {
            return None;
        }
        let depois =
            Self { furiosa: self.furiosa, espera: 2 };
        Some(anunciar(ameaca, depois))
    }

    // Depois, o estado em que ela ficou joga o turno.
    fn agir(
        &mut self,
        cena: &Situacao,
        _: &mut Memoria,
        sorte: &mut Sorte,
    ) -> Box<dyn Acao> {
        self.espera = self.espera.saturating_sub(1);
        cena.avancar(sorte)
    }

    fn nome(&self) -> &'static str {
        if self.furiosa {
            "furiosa"
        } else {
            "atarefada"
        }
    }
}
