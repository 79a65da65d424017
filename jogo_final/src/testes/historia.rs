//! A ampulheta e o treino.

use proptest::prelude::*;

use super::*;
use crate::regras::SEM_PRAZO;
use crate::{Partida, Preparo, Robo};

fn treino(desenho: &str, semente: u64) -> Cena {
    Cena::com_preparo(desenho, Preparo { treino: true, ..Preparo::new(semente) })
}

#[test]
fn a_ampulheta_volta_5_turnos_tres_vezes_e_nao_ressuscita() {
    let mut cena = Cena::new("@#Z");
    assert_eq!(cena.desfazer(), Err(Recusa::NadaADesfazer));
    let mut cena = cena.apos(&[Esperar; 20]);
    assert_eq!([(); 4].map(|()| cena.desfazer()), [Ok(5), Ok(5), Ok(5), Err(Recusa::SemAreia)]);
    assert_eq!((cena.turno(), cena.refazer()), (5, Err(Recusa::NadaARefazer)));

    let mut cena = Cena::new("@G").vida('@', 7, 50).apos(&[Esperar; 2]);
    assert_eq!((cena.desfazer(), cena.jogar(Esperar)), (Ok(1), Err(Recusa::Acabou)));
}

#[test]
fn no_treino_a_morte_fica_salva_e_ainda_se_desfaz() {
    let morto = treino("@G", 1).vida('@', 7, 50).apos_teclas("..q");
    assert_eq!((morto.acabou(), morto.hp('@')), (true, 0));
    let vivo = morto.apos_teclas("u");
    assert_eq!((vivo.acabou(), vivo.hp('@'), vivo.turno()), (false, 1, 1));
}

#[test]
fn o_treino_volta_mil_turnos_ou_menos_se_ha_muitas_criaturas() {
    let multidao = format!("@#{}", "Z".repeat(499));
    for (desenho, alcance) in [("@#Z", 1000), (&multidao, 100)] {
        let mut cena = treino(desenho, 1).com(|estado| {
            for id in estado.criaturas() {
                estado.andar.objetos.por_condicao(id, "dormindo", SEM_PRAZO);
            }
        });
        (0..alcance + 5).for_each(|_| cena.jogar(Esperar).unwrap());
        while cena.desfazer().is_ok() {}
        assert_eq!(cena.turno(), 5);
    }
}

#[test]
fn uma_historia_que_nao_cabe_no_arquivo_perde_primeiro_o_futuro_mais_distante() {
    let mut cena = treino("@#Z", 1).apos(&[Esperar; 6]);
    (0..4).for_each(|_| _ = cena.desfazer().unwrap());
    let (mut retrato, mut pontas) = (cena.retrato(), Vec::new());
    while retrato.encurtar_a_historia() {
        let mut partida = Partida::do_retrato(&crate::CATALOGO, retrato.clone());
        while partida.desfazer().is_ok() {}
        let primeiro = partida.turno();
        while partida.refazer().is_ok() {}
        pontas.push((primeiro, partida.turno()));
    }
    assert_eq!(pontas, [(0, 4), (0, 3), (0, 2), (1, 2), (2, 2)]);
}

proptest! {
    #![proptest_config(tutor::propriedades!(8))]

    /// O andar tem de tudo: um rei que invoca, um bombardeiro, ouro que cai dos mortos e a escada.
    #[test]
    fn no_treino_desfazer_e_jogar_de_novo_da_no_mesmo(semente: u64, voltas in 1..140usize) {
        let cena = treino("@.G..K.\n..Z..B.\n.M....>", semente).ataque(45).vida('@', 900, 900);
        // Com outra letra, o rei guarda a mente, e matá-lo não acaba a partida.
        let mut cena = cena.reliquia("Sino do Trovão").com_ficha('K', |rei| rei.letra = 'O');

        let mut piloto = Robo::Tatico.piloto();
        let (mut ordens, mut no_ponto_de_volta) = (Vec::new(), None);
        for turno in 0..140 {
            if turno == 140 - voltas {
                no_ponto_de_volta = Some(cena.estado.clone());
            }
            ordens.push(piloto(&cena));
            cena.jogar(ordens[turno]).unwrap();
        }
        let fim = cena.estado.clone();
        prop_assert!(cena.andar() > 1 && fim.acima[0].mundo.elenco().fichas().count() > 6);

        for refazendo in [true, false] {
            (0..voltas).for_each(|_| _ = cena.desfazer().unwrap());
            prop_assert!(Some(&cena.estado) == no_ponto_de_volta.as_ref());
            for &ordem in &ordens[140 - voltas..] {
                if refazendo { cena.refazer() } else { cena.jogar(ordem) }.unwrap();
            }
            prop_assert!(cena.estado == fim);
        }
    }
}
