//! As condições do jogo, e as regras que valem sempre.

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::texto::maiuscula;
use cap12_mapa::{Cor, Pos, Retangulo};
use cap19_campo_visao::Lanterna;
use cap34_strategy_command::{Ficha, Id};

use super::bestiario::{DRAGAO, RAINHA};
use super::chao::{TEIA, atear};
use super::itens::{ELIXIR, FOGO, POCAO};
use crate::regras::{Condicao, Contador, Entrave, Estado, Fato, Regra, Rodada};

pub const CONDICOES: &[Condicao] = &[QUEIMANDO, ENVENENADO, PRESO];

pub const QUEIMANDO: Condicao = Condicao {
    nome: "queimando",
    cor: Cor::Vermelho,
    explicacao: "perde 3 HP por turno; uma criatura, mais.",
    a_cada_turno: Some(|rodada, quem| {
        let dano = if quem == Id::HEROI { 3 } else { 3 + 2 * rodada.andar() as i32 };
        rodada.ferir_com(quem, dano, "o fogo");
    }),
    ..Condicao::COMUM
};

const ENVENENADO: Condicao = Condicao {
    nome: "envenenado",
    cor: Cor::Verde,
    explicacao: "perde 1 HP por turno, por 4 turnos; uma poção cura.",
    a_cada_turno: Some(|rodada, quem| rodada.ferir_com(quem, 1, "o veneno")),
    ..Condicao::COMUM
};

pub const PRESO: Condicao = Condicao {
    nome: "preso",
    explicacao: "luta, mas não anda.",
    entrave: Entrave::Amarra,
    ..Condicao::COMUM
};

pub const POCOES_BEBIDAS: Contador = Contador::new("poções bebidas", 0);
pub const MORTES_PELO_CHAO: Contador = Contador::new("mortes pelo chão", 0);
pub const RAINHAS: Contador = Contador::new("rainhas", 0);
const TURNOS_ATE_A_RONDA: i32 = 400;
/// Quem joga pela primeira vez explora o primeiro andar inteiro com a tocha, e precisa de mais tempo.
const TURNOS_NO_PRIMEIRO_ANDAR: i32 = 700;
const TURNOS_DE_AVISO: i32 = 100;
const TURNOS_ENTRE_RONDAS: i32 = 80;
const RONDA: Contador = Contador::new("ronda", TURNOS_ATE_A_RONDA);

pub const REGRAS: &[Regra] = &[
    Regra { nome: "peçonha e fogo", ao_acontecer: Some(reagir), ..Regra::COMUM },
    Regra {
        nome: "chefes",
        explicacao: "recuperam 1 HP por turno, e descem a escada atrás de você.",
        ao_acontecer: Some(descer_atras_do_heroi),
        a_cada_turno: Some(vez_dos_chefes),
        ..Regra::COMUM
    },
    Regra {
        nome: "ronda",
        explicacao: "muito tempo de tocha ou lâmpada num andar chama esqueletos.",
        a_cada_turno: Some(rondar),
        painel: Some(aviso_da_ronda),
        ..Regra::COMUM
    },
];

pub fn eh_aranha(ficha: &Ficha) -> bool {
    ficha.letra == 'A' || ficha.letra == RAINHA
}

fn reagir(rodada: &mut Rodada, fato: &Fato) {
    match *fato {
        Fato::Chegou { andar: 1 } => rodada.definir(RONDA, TURNOS_NO_PRIMEIRO_ANDAR),
        Fato::Chegou { .. } => rodada.definir(RONDA, TURNOS_ATE_A_RONDA),
        Fato::Dano { autor: Some(autor), alvo, de_perto, .. } if autor != Id::HEROI => {
            match rodada.criatura(autor).letra {
                'A' | 'S' | RAINHA if alvo == Id::HEROI => rodada.afetar(alvo, ENVENENADO.nome, 4),
                'D' if !de_perto => rodada.afetar(alvo, QUEIMANDO.nome, 3),
                _ => {}
            }
        }
        Fato::Dano { autor: None, alvo, .. } if !rodada.criatura(alvo).esta_vivo() => {
            rodada.somar(MORTES_PELO_CHAO, 1);
        }
        Fato::Morreu { quem, .. } => match rodada.criatura(quem).letra {
            'B' => {
                let pos = rodada.criatura(quem).pos();
                atear(rodada, pos);
            }
            RAINHA => {
                rodada.somar(RAINHAS, 1);
            }
            _ => {}
        },
        Fato::Usou { ref item, alvo: Some(pos) } if item == FOGO => {
            atear(rodada, pos);
        }
        Fato::Usou { ref item, .. } if item == POCAO || item == ELIXIR => {
            rodada.somar(POCOES_BEBIDAS, 1);
            rodada.livrar(Id::HEROI, ENVENENADO.nome);
        }
        _ => {}
    }
}

/// Sem a cura, qualquer jeito de ferir um chefe de graça, por mais lento, acabaria por vencê-lo.
fn vez_dos_chefes(rodada: &mut Rodada) {
    for letra in ['D', 'K', RAINHA] {
        let Some(chefe) = rodada.achar(letra) else { continue };
        let ficha = rodada.ficha_mut(chefe);
        ficha.hp = ficha.hp_max.min(ficha.hp + 1);
        if letra == RAINHA && rodada.esta_a_vista(chefe) && rodada.turno().is_multiple_of(3) {
            tecer_perto_do_heroi(rodada);
        }
    }
}

/// A rainha sorteia uma casa perto do herói e, se a casa está vazia, põe nela uma teia.
fn tecer_perto_do_heroi(rodada: &mut Rodada) {
    let x = rodada.sorte().entre(-2, 2);
    let y = rodada.sorte().entre(-2, 2);
    let casa = rodada.heroi().pos() + Pos::new(x, y);
    if rodada.terreno_em(casa).is_none() && rodada.quem_esta_em(casa).is_none() {
        rodada.por_terreno(casa, TEIA.nome);
    }
}

/// O preço de passar por um chefe acordado. Ele chega ferido como estava, e já não rende nada.
fn descer_atras_do_heroi(rodada: &mut Rodada, fato: &Fato) {
    let Fato::Chegou { .. } = fato else { return };
    for cacador in rodada.cacadores_do_andar_de_cima() {
        if cacador.letra != DRAGAO && cacador.letra != RAINHA {
            continue;
        }
        let Some(chefe) = rodada.invocar(cacador.letra, rodada.heroi().pos()) else { continue };
        rodada.ficha_mut(chefe).hp = cacador.hp;
        rodada.alertar(chefe);
        let nome = rodada.catalogo.especie(cacador.letra).com_artigo();
        rodada.avisar(format!("{} desce atrás de você!", maiuscula(&nome)));
    }
}

/// Só a luz forte chama a ronda. Com a fraca, explorar é tão lento que ela viria em todo andar.
fn a_luz_chama_a_ronda(estado: &Estado) -> bool {
    estado.progresso.heroi.lanterna >= Lanterna::Tocha
}

fn aviso_da_ronda(estado: &Estado) -> String {
    let falta = estado.contador(RONDA);
    if falta > TURNOS_DE_AVISO {
        String::new()
    } else if a_luz_chama_a_ronda(estado) {
        format!("Luz atrai ronda em {falta}")
    } else {
        format!("Ronda parada em {falta}")
    }
}

/// Manda um esqueleto atrás do herói que se demora no andar. Vem um de cada vez, e nasce longe.
fn rondar(rodada: &mut Rodada) {
    if !a_luz_chama_a_ronda(rodada) {
        return;
    }
    if rodada.somar(RONDA, -1) > 0 {
        return;
    }
    rodada.definir(RONDA, TURNOS_ENTRE_RONDAS);
    let eh_da_ronda = |id| rodada.animo(id).invocada && rodada.criatura(id).letra == 'E';
    if rodada.criaturas().into_iter().any(eh_da_ronda) || !rodada.catalogo.tem_especie('E') {
        return;
    }
    let aqui = rodada.heroi().pos();
    let janela = Retangulo::ao_redor(aqui, 16);
    let campo = CampoDistancias::na_janela(janela, aqui, |pos| rodada.mapa().eh_passavel(pos));
    let Some(&mais_distante) = campo.alcancadas().last() else { return };
    if let Some(esqueleto) = rodada.invocar('E', mais_distante) {
        rodada.alertar(esqueleto);
        rodada.avisar("Ossos rangem ao longe: a ronda procura você.");
    }
}
