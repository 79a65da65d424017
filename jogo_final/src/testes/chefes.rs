//! As fases do dragão e do rei.

use cap12_mapa::{Direcao, Retangulo};

use super::cena::{acontece, contem};
use super::*;
use crate::regras::Desfecho;

/// O chefe, com tantos por cento da vida, ao norte de um herói que aguenta tudo.
fn diante_de(chefe: char, porcento: i32) -> Cena {
    Cena::salao(chefe).vida(chefe, porcento, 100).vida('@', 5000, 5000).cacando(chefe)
}

fn ate_a_marca(mut cena: Cena) -> Cena {
    while cena.estado.ameacas().next().is_none() {
        assert!(cena.turno() < 6, "nada foi anunciado:\n{}", cena.diario());
        cena = cena.apos(&[Esperar]);
    }
    cena
}

/// As casas em volta do herói, que fica no meio, com um `x` nas marcadas.
fn marcas(cena: &Cena) -> String {
    let arredores = Retangulo::ao_redor(cena.ficha('@').pos(), 2);
    let desenho = arredores.desenho(|pos| if cena.estado.esta_ameacada(pos) { 'x' } else { '.' });
    Vec::from_iter(desenho.lines()).join(" ")
}

const RETA: &str = "..... ..... ..x.. ..x.. ..x..";
const CONE: &str = "..... ..... ..x.. ..x.. .xxx.";
const ANEL: &str = ".xxx. .x.x. .xxx. ..... .....";
const XADREZ: &str = "x.x.x .x.x. x.x.x .x.x. x.x.x";

#[test]
fn cada_fase_marca_as_suas_casas_um_turno_antes() {
    for (chefe, vidas, golpe, forma, dano, saida) in [
        ('D', [100, 65], "o sopro", CONE, 50, Leste),
        ('D', [64, 30], "a cauda", ANEL, 50, Sul),
        ('D', [29, 1], "a chuva de fogo", XADREZ, 50, Oeste),
        ('K', [100, 75], "o Raio Ancestral", RETA, 70, Leste),
        ('K', [74, 45], "o giro do cetro", ANEL, 70, Sul),
        ('K', [44, 20], "o desabamento", XADREZ, 70, Sul),
    ] {
        for vida in vidas {
            // Nem a melhor armadura desconta nada de um golpe anunciado.
            let armado = || diante_de(chefe, vida).com_ficha('@', |ficha| ficha.defesa = 99);
            let cena = || ate_a_marca(armado());
            cena().disse(&format!("prepara {golpe}!"));
            assert_eq!(marcas(&cena()), forma, "{golpe}");
            let sofrido = |ordem| {
                let depois = cena().apos(&[ordem]);
                depois.ultimos_eventos().iter().find_map(|evento| match evento {
                    Evento::Sofreu { causa, dano, .. }
                        if causa.ends_with(CATALOGO.especie(chefe).nome) =>
                    {
                        Some(*dano)
                    }
                    _ => None,
                })
            };
            let danos = [Esperar, Defender, Andar(saida)].map(sofrido);
            assert_eq!(danos, [Some(dano), Some(dano / 2), None], "{golpe}");
        }
    }
}

#[test]
fn quem_erra_um_golpe_anunciado_perde_dois_turnos() {
    let cena = ate_a_marca(diante_de('D', 100)).apos(&[Andar(Leste), Andar(Oeste), Andar(Norte)]);
    cena.disse("O dragão erra o sopro.");
    // Do golpe de 7, ele já recuperou 1.
    assert_eq!((cena.dano('@'), cena.dano('D')), (0, 6));
    assert_eq!(cena.apos(&[Esperar]).dano('@'), 20);
}

#[test]
fn o_raio_fere_a_guarda_que_estiver_no_caminho() {
    let cena = Cena::new("####.#\nK.G.@.").luz(LampadaMagica).dormindo('G').cacando('K');
    let cena = cena.apos(&[Esperar, Andar(Norte)]);
    assert_eq!((cena.hp('G'), cena.dano('@')), (0, 0));
}

#[test]
fn cada_mudanca_de_fase_e_contada_uma_vez() {
    for (chefe, vida, frase) in [
        ('D', 64, "O dragão começa a agitar a cauda!"),
        ('D', 29, "O dragão ateia fogo ao teto!"),
        ('K', 74, "O Rei da Masmorra ergue o cetro!"),
        ('K', 74, "O Rei da Masmorra invoca um esqueleto!"),
        ('K', 44, "O Rei da Masmorra faz o teto tremer!"),
        ('K', 44, "O Rei da Masmorra invoca uma bruxa!"),
        ('K', 19, "O Rei da Masmorra entra numa fúria"),
    ] {
        let diario = diante_de(chefe, vida).apos(&[Esperar; 9]).diario();
        assert_eq!(diario.matches(frase).count(), 1, "{frase}\n{diario}");
    }
}

#[test]
fn a_furia_bate_50_por_cento_mais_forte_e_mata_o_rei_em_dez_golpes() {
    let cena = diante_de('K', 19).apos(&[Esperar; 9]);
    assert_eq!((cena.dano('@'), cena.acabou()), (9 * 42, false));
    assert_eq!(cena.apos(&[Esperar]).desfecho(), Some(&Desfecho::Vitoria));
    assert!(!diante_de('K', 20).apos(&[Esperar; 11]).acabou());
}

#[test]
fn longe_do_heroi_a_furia_nao_passa_e_o_rei_continua_no_painel() {
    let cena = Cena::new("@#.K").vida('K', 19, 100).cacando('K').apos(&[Esperar; 30]);
    assert!(!cena.acabou());
    contem(&cena.tela(""), " em fúria");
}

#[test]
fn a_guarda_do_rei_vem_mesmo_no_escuro() {
    let cena = Cena::new("@............\n.............\n...........K.");
    let cena = cena.luz(Nada).vida('@', 5000, 5000).vida('K', 74, 100).cacando('K');
    // De mãos atadas, o rei não mata a própria guarda com o raio.
    let cena = cena.com_ficha('K', |rei| rei.arma = 0).apos(&[Esperar; 25]);
    cena.disse("golpe do esqueleto");
}

#[test]
fn a_luz_forte_acorda_um_chefe_na_hora_e_a_fraca_como_a_qualquer_um() {
    for (luz, chance) in [(Nada, 10), (Vela, 25), (Tocha, 100), (LampadaMagica, 100)] {
        acontece(chance, |semente| {
            Cena::new("@D").luz(luz).dormindo('D').semente(semente).apos(&[Esperar]).caca('D')
        });
    }
    assert!(Cena::new("@.D").luz(Nada).dormindo('D').apos(&[Esperar; 20]).dorme('D'));
}

#[test]
fn o_sono_e_a_confusao_fazem_o_chefe_errar_o_golpe_anunciado() {
    for item in ["pó do sono", "pergaminho de confusão"] {
        let cena = ate_a_marca(diante_de('K', 100).bolsa(&[item]));
        let rei = cena.ficha('K').pos();
        let cena = cena.apos(&[Usar(0, Some(rei))]);
        cena.disse("O Rei da Masmorra erra o Raio Ancestral.");
        assert_eq!(cena.estado.ameacas().count(), 0, "{item}");
        assert_eq!(cena.dano('@'), 0, "{item}");
    }
}

#[test]
fn o_po_do_sono_da_um_golpe_triplo_no_chefe_com_qualquer_arma() {
    for arma in ["espada de aço", "adaga"] {
        let cena = Cena::salao('K').arma(arma).ataque(22).bolsa(&["pó do sono"]).cacando('K');
        let rei = cena.ficha('K').pos();
        let cena = cena.apos(&[Usar(0, Some(rei)), Andar(Norte)]);
        cena.disse("dormindo: 60 de dano!");
        assert_eq!(cena.dano('@'), 0, "{arma}");
    }
}

#[test]
fn quem_so_se_esquiva_espera_e_golpeia_tambem_apanha() {
    let mut cena = Cena::salao('K').ataque(20).vida('@', 900, 900).cacando('K');
    for _ in 0..20 {
        let aqui = cena.ficha('@').pos();
        let ordem = if cena.estado.esta_ameacada(aqui) {
            let segura = |lado: &Direcao| {
                let casa = aqui.vizinha(*lado);
                cena.estado.andar.mundo.esta_livre(casa) && !cena.estado.esta_ameacada(casa)
            };
            Andar(Direcao::TODAS.into_iter().find(segura).unwrap())
        } else {
            Direcao::entre(aqui, cena.ficha('K').pos()).map_or(Esperar, Andar)
        };
        cena = cena.apos(&[ordem]);
    }
    cena.disse("Um golpe do Rei da Masmorra");
}

#[test]
fn so_o_chefe_acordado_desce_atras_do_heroi() {
    for (chefe, frase) in [('D', "O dragão desce atrás"), ('Â', "A rainha desce atrás")] {
        let na_escada = || Cena::arena("@>#X", chefe).vida(chefe, 100, 100).apos(&[Andar(Leste)]);
        let seguido = na_escada().cacando(chefe).apos(&[Ordem::Descer]);
        seguido.disse(frase);
        assert!(seguido.caca(chefe));
        assert_eq!(seguido.hp(chefe), 101, "a vida de antes, mais 1 do turno");

        let sozinho = na_escada().dormindo(chefe).apos(&[Ordem::Descer]);
        assert_eq!(sozinho.estado.achar(chefe), None);
    }
}

#[test]
fn o_dragao_nao_esquece_quem_apaga_a_luz_e_se_esconde() {
    let cena = Cena::new("@....D\n.#####\n......").vida('@', 900, 900).dormindo('D');
    let cena = cena.apos(&[Esperar, Acender(Nada), Andar(Sul), Andar(Sul)]);
    let cena = cena.apos(&[Andar(Leste); 5]).apos(&[Esperar; 20]);
    assert_eq!((cena.caca('D'), cena.distancia('D')), (true, 1));
    cena.disse("Um golpe do dragão");
}

#[test]
fn so_o_dragao_da_a_conquista_do_dragao() {
    for (letra, conquista) in [('D', true), ('T', false), ('K', false)] {
        let cena = Cena::salao(letra).ataque(999).apos(&[Andar(Norte)]);
        let conquistas = &cena.estado.progresso.conquistas;
        assert!(conquistas.contains(&"primeira_vitoria".into()));
        assert_eq!(conquistas.contains(&"matador_de_dragoes".into()), conquista);
        assert_eq!(cena.diario().contains("Conquista: Matador de Dragões!"), conquista);
    }
}

#[test]
fn o_punhal_aproveita_o_chefe_sem_folego() {
    let dano = |arma| {
        let cena = Cena::salao('D').arma(arma).ataque(23).vida('D', 60, 210).cacando('D');
        let mut cena = cena.vida('@', 900, 900);
        while cena.conhecimento().ameacas().count() == 0 {
            cena = cena.apos(&[Esperar]);
        }
        let cena = cena.apos(&[Andar(Leste)]);
        let sabe = cena.conhecimento();
        sabe.dano_em(&sabe.criaturas()[0])
    };
    assert_eq!([dano("espada de aço"), dano("adaga")], [20, 50]);
}
