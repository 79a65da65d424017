//! Cada relíquia, ao lado da mesma cena sem ela.

use std::collections::BTreeSet;

use super::cena::{acontece, item};
use super::*;
use crate::robo::EstiloDeLuta;

/// O que se mede na cena sem a relíquia, e com ela.
fn sem_e_com<T>(nome: &str, cena: impl Fn() -> Cena, medir: impl Fn(Cena) -> T) -> [T; 2] {
    [cena(), cena().reliquia(nome)].map(medir)
}

fn duelo() -> Cena {
    Cena::new("@O")
}

fn golpe(cena: Cena) -> i32 {
    cena.apos(&[Andar(Leste)]).dano('O')
}

#[test]
fn manto_de_sombras() {
    let ouve = |cena: Cena| cena.apos(&[Andar(Leste)]).caca('G');
    assert_eq!(
        sem_e_com("Manto de Sombras", || Cena::new("@....G").luz(Nada), ouve),
        [true, false]
    );
    acontece(25, |semente| {
        let cena = duelo().reliquia("Manto de Sombras").dormindo('O').semente(semente);
        !cena.apos(&[Esperar]).dorme('O')
    });
}

#[test]
fn olho_de_coruja() {
    assert_eq!(sem_e_com("Olho de Coruja", || duelo().luz(Nada), golpe), [8, 10]);
    assert_eq!(sem_e_com("Olho de Coruja", || duelo().luz(LampadaMagica), golpe), [12, 12]);
}

#[test]
fn orelha_de_morcego() {
    let pressentidas = |cena: Cena| cena.conhecimento().criaturas_ocultas().len();
    assert_eq!(sem_e_com("Orelha de Morcego", || Cena::new("@#.....GO"), pressentidas), [0, 1]);
    let cena = || Cena::new("G.@O").luz(Nada).dormindo('G');
    let dorme = |cena: Cena| cena.apos(&[Andar(Leste)]).dorme('G');
    assert_eq!(sem_e_com("Orelha de Morcego", cena, dorme), [false, true]);
}

#[test]
fn pele_de_troll() {
    let descanso = |cena: Cena| cena.apos(&[Esperar; 90]).hp('@');
    assert_eq!(
        sem_e_com("Pele de Troll", || Cena::new("@#Z").vida('@', 20, 50), descanso),
        [30, 40]
    );
}

#[test]
fn calice_de_prata() {
    let gole = |cena: Cena| cena.apos(&[Usar(0, None)]).hp('@') - 1;
    assert_eq!(sem_e_com("Cálice de Prata", || Cena::new("@#Z").vida('@', 1, 50), gole), [20, 30]);
}

#[test]
fn brasa_viva() {
    assert_eq!(sem_e_com("Brasa Viva", || duelo().ataque(20), golpe), [20, 23]);
    assert_eq!(sem_e_com("Brasa Viva", || duelo().luz(Vela), golpe), [8, 8]);
}

#[test]
fn coracao_de_urso() {
    assert_eq!(sem_e_com("Coração de Urso", || duelo().vida('@', 24, 50), golpe), [10, 15]);
    assert_eq!(sem_e_com("Coração de Urso", || duelo().vida('@', 25, 50), golpe), [10, 10]);
}

#[test]
fn botas_do_touro() {
    let dois_golpes = |cena: Cena| cena.apos(&[Andar(Leste); 3]).dano('O');
    assert_eq!(sem_e_com("Botas do Touro", || Cena::new("@.O"), dois_golpes), [20, 12 + 10]);
}

#[test]
fn anel_do_duelista() {
    let dois_golpes = |cena: Cena| golpe(cena.apos(&[Defender, Andar(Leste)]));
    assert_eq!(sem_e_com("Anel do Duelista", duelo, dois_golpes), [20, 20 + 10]);
}

#[test]
fn dente_de_vampiro() {
    let cena = || Cena::new("@G").ataque(99).vida('@', 40, 50);
    assert_eq!(
        sem_e_com("Dente de Vampiro", cena, |uma| uma.apos(&[Andar(Leste)]).hp('@')),
        [40, 43]
    );
}

#[test]
fn coroa_de_espinhos() {
    for (desenho, letra, devolvido) in [("@G", 'G', 3), ("@...M", 'M', 0)] {
        let danos = |cena: Cena| {
            let cena = cena.apos(&[Esperar]);
            (cena.dano('@'), cena.dano(letra))
        };
        let esperados = [(6, 0), (6, devolvido)];
        assert_eq!(sem_e_com("Coroa de Espinhos", || Cena::new(desenho), danos), esperados);
    }
}

#[test]
fn sino_do_trovao() {
    let depois = |cena: Cena| {
        let cena = cena.apos(&[Andar(Leste)]);
        ['O', 'S', 'G', '@'].map(|letra| cena.dano(letra))
    };
    let cena = || Cena::new("OS.G@Z").vida('Z', 1, 15);
    assert_eq!(sem_e_com("Sino do Trovão", cena, depois), [[0, 0, 0, 6], [0, 8, 8, 0]]);
}

#[test]
fn luva_do_malabarista() {
    let alvo = Pos::new(2, 0);
    for (nome, volta) in [("faca de arremesso", true), ("pergaminho de fogo", false)] {
        let no_chao = |cena: Cena| {
            let cena = cena.apos(&[Usar(0, Some(alvo))]);
            cena.conhecimento().itens_em(alvo).any(|achado| *achado == item(nome))
        };
        let cena = || Cena::new("@.O").bolsa(&[nome]);
        assert_eq!(sem_e_com("Luva do Malabarista", cena, no_chao), [false, volta]);
    }
}

#[test]
fn as_reliquias_dos_robos_existem_e_nenhuma_e_de_dois_estilos() {
    let mut vistas = BTreeSet::new();
    for nome in EstiloDeLuta::TODOS.iter().flat_map(|estilo| estilo.reliquias()) {
        assert!(CATALOGO.reliquia(nome).is_some() && vistas.insert(nome), "{nome}");
    }
}
