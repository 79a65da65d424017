//! As relíquias. Cada altar oferece três, e o herói leva uma.

use cap19_campo_visao::Lanterna;
use cap34_strategy_command::Id;

use super::itens::FACA;
use crate::regras::{Escolha, Fato, Jogada, Regra, Rodada};

pub const ALTAR: Escolha = Escolha {
    nome: "Altar",
    texto: "Leve uma. As outras viram pó.",
    ao_escolher: |rodada, reliquia, _| {
        rodada.dar_reliquia(reliquia);
        Ok(())
    },
    ..Escolha::COMUM
};

pub const RELIQUIAS: &[Regra] = &[
    Regra {
        nome: "Manto de Sombras",
        explicacao: "Ninguém ouve os seus passos, e a luz acorda a metade.",
        ajustar: Some(|ajustes| {
            ajustes.som_dos_passos = 0;
            ajustes.despertar = 50;
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Olho de Coruja",
        explicacao: "Com pouca luz, ou nenhuma, você acerta em cheio.",
        ajustar: Some(|ajustes| ajustes.mira_no_escuro = true),
        ..Regra::COMUM
    },
    Regra {
        nome: "Orelha de Morcego",
        explicacao: "Você sabe de toda criatura a 7 casas, e luta em silêncio.",
        ajustar: Some(|ajustes| {
            ajustes.pressentimento = 7;
            ajustes.som_da_luta = 0;
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Pele de Troll",
        explicacao: "O descanso devolve até 80% da vida.",
        ajustar: Some(|ajustes| ajustes.folego = 80),
        ..Regra::COMUM
    },
    Regra {
        nome: "Cálice de Prata",
        explicacao: "As poções curam 50% a mais.",
        ajustar: Some(|ajustes| ajustes.pocoes = 150),
        ..Regra::COMUM
    },
    Regra {
        nome: "Brasa Viva",
        explicacao: "Com a tocha ou a lâmpada, os seus golpes ganham 15%.",
        golpe: Some(|estado, _| {
            let luz = estado.progresso.heroi.lanterna;
            if luz >= Lanterna::Tocha { 15 } else { 0 }
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Coração de Urso",
        explicacao: "Abaixo de metade da vida, os seus golpes ganham 50%.",
        golpe: Some(|estado, _| if estado.heroi().hp_abaixo_de(50) { 50 } else { 0 }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Botas do Touro",
        explicacao: "O golpe que vem logo depois de um passo ganha 20%.",
        golpe: Some(|estado, _| {
            let gesto = estado.progresso.heroi.ultimo_gesto;
            if gesto == Jogada::Andou { 20 } else { 0 }
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Anel do Duelista",
        explicacao: "O golpe que vem logo depois de erguer a guarda (p) ganha 100%.",
        golpe: Some(|estado, _| {
            let gesto = estado.progresso.heroi.ultimo_gesto;
            if gesto == Jogada::Defendeu { 100 } else { 0 }
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Dente de Vampiro",
        explicacao: "Cada criatura derrotada devolve 3 HP.",
        ao_acontecer: Some(|rodada, fato| {
            if let Fato::Morreu { derrotada: true, .. } = fato {
                let _ = rodada.curar(3);
            }
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Coroa de Espinhos",
        explicacao: "Quem golpeia você leva de volta metade do dano.",
        ao_acontecer: Some(|rodada, fato| {
            if let Fato::Dano { autor: Some(autor), alvo: Id::HEROI, pontos, de_perto: true } =
                *fato
            {
                rodada.ferir_com(autor, (pontos / 2).max(1), "a coroa");
            }
        }),
        ..Regra::COMUM
    },
    Regra {
        nome: "Sino do Trovão",
        explicacao: "Cada abate tira 8 HP e um turno de quem está a 3 casas.",
        ao_acontecer: Some(trovejar),
        ..Regra::COMUM
    },
    Regra {
        nome: "Luva do Malabarista",
        explicacao: "As facas que você atira caem no chão, e servem de novo.",
        ao_acontecer: Some(|rodada, fato| {
            if let Fato::Usou { item, alvo: Some(alvo) } = fato
                && item == FACA
            {
                rodada.deixar(FACA, *alvo);
            }
        }),
        ..Regra::COMUM
    },
];

fn trovejar(rodada: &mut Rodada, fato: &Fato) {
    if let Fato::Morreu { derrotada: true, .. } = fato {
        for id in rodada.criaturas_a_ate(3) {
            rodada.ferir(id, 8);
            rodada.atordoar(id);
        }
    }
}
