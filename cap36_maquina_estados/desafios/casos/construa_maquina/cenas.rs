//! Um guarda movido pelo que o leitor já escreveu. O que ainda falta, a cena empresta.

use cap12_mapa::Pos;
use cap34_strategy_command::{Ficha, Rota, Situacao};
use cap36_maquina_estados::MaquinaEstados;
use tutor::Cena;

use super::{Atacando, Estado, Fase, Jogada, Maquina, Patrulhando, Sentidos};
use super::{guarda_completo, proxima_fase, traduzir};
use palco::atores::{Ator, Palco};
use palco::mentes::Piloto;

const PATIO: &str = "
##################################
#......#.........................#
#..@...#..Z......................#
#......#......###......###.......#
#.............###......###.......#
#......#.........................#
#......#######+#######=====#######
#................................#
##################################";

/// O mesmo mapa de `docs/guia/mapas/esquina.txt`.
const ESQUINA: &str = "
#########
#.Z.=.@.#
#.#####.#
#.......#
#########";

/// A armadura do guarda é grossa porque estes quatro estados não tratam de vida baixa.
fn ator(posto: Pos, piloto: Piloto) -> Ator {
    Ator { ficha: Ficha::new("Guarda", 'Z', posto, 999, 4, 99), piloto, gabarito: None }
}

/// Um guarda sem memória: só tem pista enquanto vê. `pensar` dá o nome do estado e a jogada.
fn sem_memoria(
    ronda: Vec<Pos>,
    mut pensar: impl FnMut(&Sentidos) -> (String, Jogada) + 'static,
) -> Piloto {
    let mut rota = Rota::new(ronda);
    Box::new(move |situacao: &Situacao, _, sorte| {
        let (ve, ao_lado) = (situacao.ve_alvo(), situacao.ao_lado_do_alvo());
        let (estado, jogada) =
            pensar(&Sentidos { ve, ao_lado, pista: ve.then(|| situacao.alvo.pos()) });
        traduzir(jogada, &estado, &mut rota, situacao, sorte)
    })
}

fn no_patio(
    titulo: &'static str,
    convite: &'static str,
    semente: u64,
    criar: fn(Vec<Pos>) -> Piloto,
) -> Cena {
    Palco { titulo, convite, mapa: PATIO, poderes: &[] }.abrir(semente, |_, posto| {
        ator(posto, criar(vec![posto + Pos::new(0, 3), posto + Pos::new(9, 0)]))
    })
}

fn jogada_da_fase(fase: Fase, sentidos: &Sentidos) -> Jogada {
    match fase {
        Fase::Patrulhando => Jogada::Patrulhar,
        Fase::Alerta => Jogada::Aguardar,
        Fase::Perseguindo => sentidos.pista.map_or(Jogada::Aguardar, Jogada::IrPara),
        Fase::Atacando => Jogada::Atacar,
    }
}

pub fn fases(semente: u64) -> Cena {
    let convite = "Desça até a abertura, deixe o guarda (Z) ver você e recue. Ele desiste logo no \
        turno seguinte: este enum não tem onde contar turnos.";
    no_patio("Quatro fases", convite, semente, |ronda| {
        let mut fase = Fase::Patrulhando;
        sem_memoria(ronda, move |sentidos| {
            fase = proxima_fase(fase, sentidos.ve, sentidos.ao_lado);
            (format!("{fase:?}"), jogada_da_fase(fase, sentidos))
        })
    })
}

/// O objeto de uma fase, para as duas que o passo 2 escreve.
fn objeto(fase: Fase) -> Option<Box<dyn Estado>> {
    match fase {
        Fase::Patrulhando => Some(Box::new(Patrulhando)),
        Fase::Atacando => Some(Box::new(Atacando)),
        Fase::Alerta | Fase::Perseguindo => None,
    }
}

fn fase_de(estado: Box<dyn Estado>) -> Fase {
    match estado.nome() {
        "Alerta" => Fase::Alerta,
        "Perseguindo" => Fase::Perseguindo,
        "Atacando" => Fase::Atacando,
        _ => Fase::Patrulhando,
    }
}

pub fn dois_estados(semente: u64) -> Cena {
    let convite = "Patrulhando e Atacando já são os seus objetos. Os outros dois estados ainda vêm \
        do seu match. Deixe o guarda (Z) alcançar você, e dê um passo para trás.";
    no_patio("Dois objetos", convite, semente, |ronda| {
        let mut fase = Fase::Patrulhando;
        sem_memoria(ronda, move |sentidos| {
            fase = match objeto(fase) {
                Some(mut estado) => estado.atualizar(sentidos).map_or(fase, fase_de),
                None => proxima_fase(fase, sentidos.ve, sentidos.ao_lado),
            };
            let jogada = objeto(fase).map(|estado| estado.agir(sentidos));
            (format!("{fase:?}"), jogada.unwrap_or(jogada_da_fase(fase, sentidos)))
        })
    })
}

pub fn quatro_estados(semente: u64) -> Cena {
    let convite = "Deixe o guarda (Z) ver você, recue e espere (.). Conte no diário: ele olha três \
        vezes em vão, e na quarta volta à ronda.";
    no_patio("Um guarda paciente", convite, semente, |ronda| {
        let mut estado: Box<dyn Estado> = Box::new(Patrulhando);
        sem_memoria(ronda, move |sentidos| {
            if let Some(sucessor) = estado.atualizar(sentidos) {
                estado = sucessor;
            }
            (estado.nome().into(), estado.agir(sentidos))
        })
    })
}

pub fn esquecido(semente: u64) -> Cena {
    let convite = "Só espere (.). O guarda (Z) vê você pelo vidro (=), começa a dar a volta, perde \
        você de vista e desiste. Ele vai repetir isso para sempre.";
    let palco = Palco { titulo: "O perseguidor que esquece", convite, mapa: ESQUINA, poderes: &[] };
    palco.abrir(semente, |_, posto| {
        let mut maquina = Maquina::new();
        let piloto = sem_memoria(vec![posto], move |sentidos| {
            let jogada = maquina.turno(sentidos);
            (maquina.estado.nome().into(), jogada)
        });
        ator(posto, piloto)
    })
}

pub fn com_memoria(semente: u64) -> Cena {
    let convite = "Espere (.) de novo: agora o guarda (Z) dá a volta inteira. Se você sair do lugar \
        sem ser visto, um × marca a pista que ele segue.";
    let palco = Palco { titulo: "O perseguidor que lembra", convite, mapa: ESQUINA, poderes: &[] };
    palco.abrir(semente, |_, posto| Ator {
        gabarito: Some(Box::new(MaquinaEstados::patrulha(vec![posto]))),
        ..ator(posto, guarda_completo(vec![posto]))
    })
}
