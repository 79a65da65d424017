//! As teclas que decidem pelo jogador: as viagens, o descanso e o `f`.

use cap12_mapa::Tile;
use cap34_strategy_command::{Jogador, Mundo};

use super::cena::{contem, item};
use super::*;
use crate::regras::Loja;

/// A coluna do herói e o turno, depois destas teclas.
fn depois_de(cena: Cena, teclas: &str) -> (i32, u64) {
    let cena = cena.apos_teclas(teclas);
    (cena.ficha('@').pos().x, cena.turno())
}

#[test]
fn explorar_e_correr_param_quando_algo_aparece() {
    for teclas in ["x", "cd"] {
        assert_eq!(depois_de(Cena::new("@.........G.....>").dormindo('G'), teclas), (4, 4));
        assert_eq!(depois_de(Cena::new("@...........>#Z"), teclas), (6, 6));
    }
}

#[test]
fn so_se_viaja_para_a_escada_que_ja_se_viu() {
    assert_eq!(depois_de(Cena::new("@......>#Z"), ">"), (0, 0));
    assert_eq!(depois_de(Cena::new("@.....>#Z"), ">"), (6, 6));
}

#[test]
fn o_ultimo_andar_nao_manda_procurar_escada() {
    let cena = || {
        Cena::new("@.#Z").com(|estado| {
            let mut mapa = estado.mundo().mapa().clone();
            mapa.definir_tile(Pos::new(1, 0), Tile::Chao);
            let heroi = Jogador::new(estado.heroi().clone());
            estado.andar.mundo = Mundo::new(mapa, heroi, 1);
            estado.acima = vec![estado.andar.clone(); 4];
        })
    };
    contem(&cena().tela("x"), "Andar explorado. Falta: o Rei da Masmorra.");
    contem(&cena().tela(">"), "O último andar não tem escada.");
}

#[test]
fn correr_para_na_bifurcacao_e_na_porta() {
    let cena = || Cena::new(">@....+..#Z\n###.#####");
    assert_eq!([depois_de(cena(), "cd"), depois_de(cena(), "cdcd")], [(3, 2), (6, 5)]);
}

#[test]
fn viajar_nao_ataca() {
    assert_eq!(depois_de(Cena::new("@G.>").dormindo('G'), ">"), (0, 0));
}

#[test]
fn o_descanso_vai_ate_o_teto_e_para_antes_de_doer() {
    assert_eq!(Cena::new("@#Z").vida('@', 20, 50).apos_teclas("z").hp('@'), 30);
    let cena = || Cena::new("@..E").vida('@', 20, 50);
    assert_eq!(depois_de(cena(), "zz"), (0, 1));
    contem(&cena().tela("z"), "Não dá para descansar: algo caça você.");
}

#[test]
fn a_viagem_para_diante_de_quem_entra_no_caminho() {
    // Se o herói desviasse, o esqueleto o seguiria de um lado para o outro, sempre na diagonal.
    let (_, turnos) = depois_de(Cena::new("...>.\n.....\n...E.\n.....\n.@...\n....."), ">");
    assert!((1..=4).contains(&turnos), "{turnos}");
}

#[test]
fn com_a_vida_baixa_e_um_cacador_a_vista_nao_se_viaja() {
    let cena = |hp| Cena::new(">.@=G").vida('@', hp, 50).cacando('G');
    assert_eq!([depois_de(cena(14), ">"), depois_de(cena(15), ">")], [(2, 0), (0, 2)]);
    assert_eq!(depois_de(Cena::new(">.@=Z").vida('@', 14, 50), ">"), (0, 2));
}

#[test]
fn no_meio_de_uma_luta_nenhuma_viagem_comeca() {
    let cena = || Cena::new(".........>.@G").cacando('G');
    for teclas in ["x", ">", "ca"] {
        assert_eq!(depois_de(cena(), teclas), (11, 0), "{teclas}");
        contem(&cena().tela(teclas), "Há uma luta em curso");
    }
    // De longe, ainda se pode correr para a escada; explorar, não.
    let cena = || Cena::new(".........>.@....G").cacando('G');
    assert_eq!([depois_de(cena(), "x"), depois_de(cena(), ">")], [(11, 0), (9, 2)]);
}

#[test]
fn f_ataca_ou_vai_ate_a_criatura_e_prefere_quem_caca() {
    assert_eq!(Cena::new("O@..Z").apos_teclas("f").dano('O'), 10);
    assert_eq!(Cena::new("@.O").arma("lança").apos_teclas("f").dano('O'), 10);
    assert_eq!(depois_de(Cena::new("Z@...G").cacando('G'), "f"), (2, 1));
    contem(&Cena::new("@#Z").tela("f"), "Você não sabe de nenhuma criatura");
}

#[test]
fn f_nao_gasta_turno_com_quem_caca_fora_da_vista() {
    let cena = || Cena::new("@#G\n.#.\n.#.\n...").cacando('G');
    assert_eq!(depois_de(cena(), "fff"), (0, 0));
    contem(&cena().tela("f"), "Você não vê quem o caça");
}

#[test]
fn f_nao_corre_para_sempre_em_volta_de_um_vidro() {
    let cena = || Cena::new("@....\n.===.\n.===.\n....G").vida('G', 1, 20).cacando('G');
    let (_, turnos) = depois_de(cena(), &"f".repeat(60));
    assert!(turnos < 20, "{turnos}");
    contem(&cena().tela(&"f".repeat(60)), "Assim você só dá voltas");
}

#[test]
fn nao_se_descansa_no_fogo() {
    let cena = || Cena::new("@Ω..#Z").vida('@', 20, 50).apos(&[Andar(Leste); 2]);
    assert_eq!(depois_de(cena(), "z"), (1, 2));
    contem(&cena().tela("z"), "Não dá para descansar aqui: fogo.");
}

#[test]
fn a_corrida_que_nem_comeca_diz_por_que() {
    contem(&Cena::new("@..#Z").tela("ca"), "Não dá para correr");
    assert!(!Cena::new("@..#Z").tela("cd").contains("Não dá para correr"));
}

#[test]
fn explorar_lembra_o_cofre_a_quem_tem_a_chave() {
    let cena = || Cena::new(">@╬.#Z");
    contem(&cena().tela("x"), "Falta: a escada (>).");
    let com_a_chave = || cena().bolsa(&["chave do cofre"]);
    contem(&com_a_chave().tela("x"), "Falta: usar a chave do cofre (╬),");
    contem(&com_a_chave().tela("dxx"), "Falta: a escada (>).");
}

#[test]
fn explorar_so_lembra_o_mercador_ate_o_primeiro_negocio() {
    let cena = || {
        Cena::new(">@#Z").bolsa(&["adaga"]).com(|estado| {
            let pos = estado.heroi().pos();
            let estoque = vec![item("poção de vida")];
            estado.andar.objetos.loja = Some(Loja { pos, estoque, ja_negociou: false });
            estado.progresso.heroi.ouro = 100;
        })
    };
    contem(&cena().tela("x"), "Falta: o mercador (&), a escada (>).");
    for negocio in [Ordem::Comprar(0), Ordem::Vender(0)] {
        let reaberta = cena().apos(&[negocio]).apos_teclas("");
        contem(&reaberta.tela("x"), "Falta: a escada (>).");
    }
}

#[test]
fn f_nao_deixa_o_heroi_numa_casa_marcada() {
    let cena = || Cena::new("..\n@A").apos(&[Esperar; 2]);
    assert_eq!(depois_de(cena(), "f"), (0, 2));
    contem(&cena().tela("f"), "Esta casa está marcada");
}

#[test]
fn uma_viagem_comprida_para_e_pode_ser_retomada() {
    let corredor = || Cena::new(&format!("@{}>#Z", ".".repeat(600)));
    assert_eq!(depois_de(corredor(), "x"), (150, 150));
    assert_eq!(depois_de(corredor(), "xx"), (300, 300));
    contem(&corredor().tela("x"), "Você faz uma pausa");
}
