//! As relíquias. Cada altar oferece três, e o herói leva uma.

use cap19_campo_visao::Lanterna;

use super::itens::FACA;
use crate::regras::Dom::*;
use crate::regras::{Evento, Gesto, Meio, Reliquia, Rodada};

pub const RELIQUIAS: &[Reliquia] = &[
    Reliquia {
        nome: "Manto de Sombras",
        explicacao: "Ninguém ouve os seus passos, e a luz acorda a metade.",
        dom: Ajuste(|regras| (regras.som_dos_passos, regras.despertar) = (0, 50)),
    },
    Reliquia {
        nome: "Olho de Coruja",
        explicacao: "Com pouca luz, ou nenhuma, você acerta em cheio.",
        dom: Ajuste(|regras| regras.mira_no_escuro = true),
    },
    Reliquia {
        nome: "Orelha de Morcego",
        explicacao: "Você sabe de toda criatura a 7 casas, e luta em silêncio.",
        dom: Ajuste(|regras| (regras.pressentimento, regras.som_da_luta) = (7, 0)),
    },
    Reliquia {
        nome: "Pele de Troll",
        explicacao: "O descanso devolve até 80% da vida.",
        dom: Ajuste(|regras| regras.folego = 80),
    },
    Reliquia {
        nome: "Cálice de Prata",
        explicacao: "As poções curam 75% a mais.",
        dom: Ajuste(|regras| regras.pocoes = 175),
    },
    Reliquia {
        nome: "Brasa Viva",
        explicacao: "Com a tocha ou a lâmpada, os seus golpes ganham 20%.",
        dom: Golpe(|estado, _| se(estado.progresso.heroi.lanterna >= Lanterna::Tocha, 20)),
    },
    Reliquia {
        nome: "Coração de Urso",
        explicacao: "Abaixo de metade da vida, os seus golpes ganham 50%.",
        dom: Golpe(|estado, _| se(estado.ficha().hp_abaixo_de(50), 50)),
    },
    Reliquia {
        nome: "Botas do Touro",
        explicacao: "O golpe que vem logo depois de um passo ganha 60%.",
        dom: Golpe(|estado, _| se(estado.progresso.heroi.ultimo_gesto == Gesto::Andou, 60)),
    },
    Reliquia {
        nome: "Anel do Duelista",
        explicacao: "O golpe que vem logo depois de erguer a guarda (p) ganha 100%.",
        dom: Golpe(|estado, _| se(estado.progresso.heroi.ultimo_gesto == Gesto::Defendeu, 100)),
    },
    Reliquia {
        nome: "Dente de Vampiro",
        explicacao: "Cada criatura derrotada devolve 3 HP.",
        dom: Reacao(|rodada, evento| {
            if let Evento::Derrotou { .. } = evento {
                let _ = rodada.curar(3);
            }
        }),
    },
    Reliquia {
        nome: "Coroa de Espinhos",
        explicacao: "Quem golpeia você leva de volta metade do dano.",
        dom: Reacao(|rodada, evento| {
            if let Evento::Sofreu { autor, meio: Meio::Golpe, dano, .. } = *evento {
                rodada.ferir(autor.id, (dano / 2).max(1));
            }
        }),
    },
    Reliquia {
        nome: "Sino do Trovão",
        explicacao: "Cada abate tira 8 HP e um turno de quem está a 3 casas.",
        dom: Reacao(trovejar),
    },
    Reliquia {
        nome: "Luva do Malabarista",
        explicacao: "As facas que você atira caem no chão, e servem de novo.",
        dom: Reacao(|rodada, evento| {
            if let Evento::Usou(item, Some(alvo)) = evento
                && item.nome == FACA
            {
                rodada.estado.andar.objetos.deixar(*alvo, item.clone());
            }
        }),
    },
];

fn se(condicao: bool, bonus: i32) -> i32 {
    if condicao { bonus } else { 0 }
}

fn trovejar(rodada: &mut Rodada, evento: &Evento) {
    if let Evento::Derrotou { .. } = evento {
        for id in rodada.criaturas_a_ate(3) {
            rodada.ferir(id, 8);
            rodada.atordoar(id);
        }
    }
}
