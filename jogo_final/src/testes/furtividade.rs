//! A luz, o sono e o barulho.

use super::cena::acontece;
use super::*;
use crate::regras::chance_de_acordar;

#[test]
fn cada_luz_acorda_com_a_sua_chance() {
    for (luz, chance) in [(Nada, 10), (Vela, 25), (Tocha, 50), (LampadaMagica, 80)] {
        assert_eq!(chance_de_acordar(luz), chance);
        acontece(chance, |semente| {
            !Cena::new("@O").luz(luz).dormindo('O').semente(semente).apos(&[Esperar]).dorme('O')
        });
    }
}

#[test]
fn quem_dorme_so_acorda_dentro_da_luz() {
    for (luz, desenho, acorda) in
        [(Vela, "@..G", true), (Vela, "@...G", false), (Nada, "@.G", false), (Tocha, "@#G", false)]
    {
        let cena = Cena::new(desenho).vida('@', 900, 900).luz(luz).dormindo('G');
        assert_eq!(!cena.apos(&[Esperar; 40]).dorme('G'), acorda, "{desenho}");
    }
}

#[test]
fn quem_acorda_perde_um_turno() {
    let cena = Cena::new("@E").dormindo('E').apos(&[Andar(Leste)]);
    assert_eq!((cena.caca('E'), cena.dano('@')), (true, 0));
    assert_eq!(cena.apos(&[Esperar]).dano('@'), 8);
}

#[test]
fn a_luz_muda_o_golpe_em_quem_esta_acordado_e_quem_dorme_leva_o_triplo() {
    for (luz, acordado, dormindo) in
        [(Nada, 75, 300), (Vela, 75, 300), (Tocha, 100, 300), (LampadaMagica, 120, 360)]
    {
        let cena = || Cena::new("@O").ataque(100).vida('O', 900, 900).luz(luz);
        let danos = [cena(), cena().dormindo('O')].map(|uma| uma.apos(&[Andar(Leste)]).dano('O'));
        assert_eq!(danos, [acordado, dormindo], "{luz}");
    }
}

#[test]
fn o_golpe_forte_nao_multiplica_a_surpresa() {
    let golpe = Ordem::Tecnica(0, Some(Pos::new(1, 0)));
    let cena = Cena::new("@O").nivel(3).dormindo('O').apos(&[golpe]);
    cena.disse("Você pega o orc dormindo: 30 de dano!");
}

#[test]
fn quem_esta_acordado_ouve_os_passos_a_4_casas_pelo_chao() {
    for (desenho, ouve) in
        [("@....G", true), ("@.....G", false), ("@.#G", false), ("@.=G", false), ("@...Z", false)]
    {
        let cena = Cena::new(desenho).luz(Nada).apos(&[Andar(Leste)]);
        assert_eq!(cena.houve(|evento| matches!(evento, Evento::OuviuPassos)), ouve, "{desenho}");
        assert_eq!(cena.estado.em_combate(), ouve, "{desenho}");
    }
}

#[test]
fn os_passos_nao_acordam_e_quem_fica_parado_nao_e_ouvido() {
    assert!(Cena::new("@..G").luz(Nada).dormindo('G').apos(&[Andar(Leste)]).dorme('G'));
    assert!(!Cena::new("@...G").luz(Nada).apos(&[Esperar]).caca('G'));
}

#[test]
fn uma_luta_acorda_quem_esta_a_5_passos() {
    for (desenho, acorda) in [("O@....G", true), ("O@.....G", false), ("O@#G", false)] {
        let cena = || Cena::new(desenho).luz(Nada).dormindo('G');
        assert_eq!(cena().apos(&[Andar(Oeste)]).caca('G'), acorda, "batendo: {desenho}");
        assert_eq!(cena().apos(&[Esperar; 3]).caca('G'), acorda, "apanhando: {desenho}");
    }
}

#[test]
fn so_quem_morre_dormindo_morre_em_silencio() {
    let cena = |hp| Cena::new("O@.G").luz(Nada).vida('O', hp, 48).dormindo('G');
    let casos = [cena(30).dormindo('O'), cena(31).dormindo('O'), cena(1)];
    let depois =
        casos.map(|caso| caso.apos(&[Andar(Oeste)])).map(|uma| (uma.hp('O'), uma.dorme('G')));
    assert_eq!(depois, [(0, true), (1, false), (0, false)]);
}

#[test]
fn quem_sai_do_escuro_ataca_na_hora_e_25_por_cento_mais_forte() {
    let cena = |luz| Cena::new("@.G").luz(luz).cacando('G').apos(&[Esperar]);
    cena(Nada).disse("De surpresa, um golpe do goblin tira 7 HP.");
    assert_eq!([cena(Nada).dano('@'), cena(Vela).dano('@')], [7, 0]);
    assert_eq!(cena(Nada).apos(&[Esperar]).dano('@'), 7 + 6, "o susto é um só");
}

#[test]
fn uma_criatura_comum_desiste_da_pista_e_a_teimosa_nao() {
    for (letra, insiste) in [('G', false), ('E', true)] {
        let cena = Cena::new(&format!("@#..{letra}")).cacando(letra).apos(&[Esperar; 12]);
        assert!(cena.caca(letra));
        assert_eq!(cena.apos(&[Esperar]).caca(letra), insiste);
    }
}
