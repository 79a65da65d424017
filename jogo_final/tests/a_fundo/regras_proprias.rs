//! As peças de `jogo_final::motor`, usadas por fora, como um leitor as usa.

#[allow(dead_code, reason = "o `main` dele não é o nosso")]
#[path = "../../../docs/tutor/modelo/naufragio/main.rs"]
mod naufragio;

use cap12_mapa::{Direcao, Planta, Pos, Tile};
use cap34_strategy_command::Id;
use jogo_final::motor::*;
use jogo_final::*;

use crate::json;

const LESTE: Ordem = Ordem::Andar(Direcao::Leste);
pub const PONTOS: Contador = Contador::new("pontos", 0);

pub const FOGO: Terreno = Terreno {
    nome: "fogo",
    glifo: '^',
    perigoso: true,
    ao_entrar: Some(|rodada, quem, _| rodada.afetar(quem, "queimando", 2)),
    a_cada_turno: Some(|rodada, pos| {
        for vizinha in pos.vizinhas() {
            if rodada.terreno_em(vizinha) == Some("mato") {
                rodada.por_terreno(vizinha, "fogo");
            }
        }
        if rodada.idade_do_terreno(pos) >= 4 {
            rodada.por_tile(pos, Tile::Chao);
        }
    }),
    ..Terreno::COMUM
};
const TERRENOS: [Terreno; 6] = [
    FOGO,
    Terreno { nome: "mato", glifo: '"', barra_a_vista: true, ..Terreno::COMUM },
    Terreno { nome: "poço", glifo: '0', barra_os_pes: true, ..Terreno::COMUM },
    Terreno { nome: "rede", glifo: 'x', barra_os_tiros: true, ..Terreno::COMUM },
    Terreno { nome: "lama", glifo: '~', custo: 9, ..Terreno::COMUM },
    Terreno {
        nome: "espeto",
        glifo: ';',
        perigoso: true,
        ao_entrar: Some(|rodada, quem, _| rodada.ferir_com(quem, 30, "o espeto")),
        ..Terreno::COMUM
    },
];

/// O nosso jogo, com um pouco de cada peça.
pub fn receita() -> Receita {
    let mut receita = Receita::new("Provas", "provas");
    receita.terrenos = TERRENOS.to_vec();
    receita.condicoes = vec![
        Condicao {
            nome: "queimando",
            explicacao: "arde",
            a_cada_turno: Some(|rodada, quem| rodada.ferir_com(quem, 2, "o fogo")),
            ..Condicao::COMUM
        },
        Condicao { nome: "preso", entrave: Entrave::Amarra, ..Condicao::COMUM },
    ];
    receita.especies.push(Especie { letra: 'U', nome: "urso", hp: 40, ..Especie::COMUM });
    receita.especies.push(Especie {
        letra: 'C',
        nome: "cão",
        hp: 99,
        lado: Lado::Aliado,
        ..Especie::COMUM
    });
    receita.itens.push(TipoDeItem { nome: "flecha", efeito: Efeito::Nenhum, ..TipoDeItem::COMUM });
    receita.itens.push(TipoDeItem {
        nome: "arco",
        efeito: Efeito::Arma(1),
        municao: Some("flecha"),
        ..TipoDeItem::COMUM
    });
    receita
}

pub fn cena(desenho: &str) -> Cena {
    Cena::new(receita(), desenho)
}

pub fn cena_com(desenho: &str, mudar: impl FnOnce(&mut Receita)) -> Cena {
    let mut receita = receita();
    mudar(&mut receita);
    Cena::new(receita, desenho)
}

fn com_arco(desenho: &str) -> Cena {
    let mut cena = cena(desenho);
    cena.preparar(|rodada| {
        rodada.dar_equipado("arco");
        rodada.dar("flecha", 2);
    });
    cena
}

#[track_caller]
fn mostra(cena: &Cena, teclas: &str, trecho: &str) {
    let tela = cena.tela(teclas);
    assert!(tela.contains(trecho), "falta \"{trecho}\" em\n{tela}");
}

#[test]
fn um_terreno_barra_os_pes_a_vista_e_os_tiros_em_separado() {
    assert_eq!(cena("@0").jogar(LESTE), Err(Recusa::Terreno("poço")));
    for (desenho, ve, tiro) in [
        ("@0.U", true, Ok(())),
        ("@\".U", false, Err(Recusa::SemAlvo)),
        ("@x.U", true, Err(Recusa::Terreno("rede"))),
    ] {
        let mut cena = com_arco(desenho);
        assert_eq!(cena.esta_a_vista(cena.achar('U').unwrap()), ve, "{desenho}");
        assert_eq!(cena.jogar(Ordem::Atirar(Pos::new(3, 0))), tiro, "{desenho}");
    }
}

#[test]
fn o_fogo_anda_uma_casa_por_turno_e_tudo_se_salva_e_se_desfaz() {
    let mut cena = cena("@^\"\"\"U\"");
    let mut antes = Vec::new();
    for (turno, passo) in (1..).zip(["d", "a", ".", ".", ".", ".", "."]) {
        antes.push(json(&cena.partida())["partida"]["estado"].clone());
        cena.passos(passo);
        if turno <= 3 {
            assert_eq!(cena.casas_de("fogo").last(), Some(&Pos::new(1 + turno, 0)));
        }
    }
    assert!(cena.disse("O fogo tira 2 HP."));

    // Quem desfaz é a partida que foi salva e aberta de novo.
    let mut aberta = cena.partida();
    while let Some(estado) = antes.pop() {
        aberta.desfazer().unwrap();
        assert_eq!(json(&aberta)["partida"]["estado"], estado, "turno {}", antes.len());
    }
    (0..7).for_each(|_| aberta.refazer().unwrap());
    assert!(aberta.estado() == &*cena);
}

#[test]
fn os_caminhos_contornam_o_que_custa_e_as_viagens_param_no_que_fere() {
    let mut com_lama = cena("@~~U\n....");
    com_lama.passos(".");
    assert_eq!(com_lama.criatura(com_lama.achar('U').unwrap()).pos(), Pos::new(3, 1));

    mostra(&cena("@;.>\n...."), ">", "HP ██████████ 50/50");
    mostra(&cena("@;.>"), ">", "Há perigo no caminho: espeto.");
}

#[test]
fn uma_morte_sem_autor_tem_causa() {
    let mut cena = cena("@;;");
    cena.passos("dd");
    assert_eq!(cena.derrota(), Some("o espeto"));
}

#[test]
fn uma_condicao_dura_o_que_se_pediu_e_aparece() {
    let mut cena = cena("@..U");
    let urso = cena.achar('U').unwrap();
    cena.preparar(|rodada| {
        rodada.afetar(Id::HEROI, "queimando", 3);
        rodada.afetar(urso, "preso", 5);
    });
    mostra(&cena, "", "Queimando (3)");
    mostra(&cena, "v", "Urso, preso: 40/40 HP. Preso (5).");
    cena.passos(".....");
    assert_eq!((cena.heroi().hp <= 45, cena.estatisticas().dano_sofrido), (true, 6));
    assert_eq!(cena.criatura(urso).pos(), Pos::new(3, 0));
    cena.passos(".");
    assert_eq!(cena.criatura(urso).pos(), Pos::new(2, 0));
}

#[test]
fn uma_regra_conta_e_uma_reliquia_so_vale_para_quem_a_leva() {
    let contar = Regra {
        nome: "ábaco",
        a_cada_turno: Some(|rodada| _ = rodada.somar(PONTOS, 1)),
        ..Regra::COMUM
    };
    let (mut sempre, mut de_altar) =
        (cena_com("@.", |r| r.regras.push(contar)), cena_com("@.", |r| r.reliquias.push(contar)));
    sempre.passos("...");
    sempre.desfazer();
    de_altar.passos("...");
    assert_eq!((sempre.contador(PONTOS), de_altar.contador(PONTOS)), (2, 0));
}

#[test]
fn uma_regra_sem_fim_e_interrompida_e_nomeada() {
    type Ouvir = fn(&mut Rodada, &Fato);
    let vai_e_vem: Ouvir =
        |rodada, _| _ = rodada.mover(Id::HEROI, Pos::new(1 - rodada.heroi().pos().x, 0));
    let em_dobro: Ouvir = |rodada, _| {
        for _ in 0..2 {
            rodada.ficha_mut(Id::HEROI).hp = 50;
            rodada.ferir_com(Id::HEROI, 1, "o eco");
        }
    };
    for ouvir in [vai_e_vem, em_dobro] {
        let (mut receita, mut preparo) = (receita(), Preparo::new(1));
        receita.regras.push(Regra { nome: "eco", ao_acontecer: Some(ouvir), ..Regra::COMUM });
        preparo.planta = Planta::de_texto("@..").ok();
        let partida = Partida::new(receita.montar().unwrap(), preparo);
        assert!(partida.estado().disse("\"eco\" dispara a si mesma sem parar"));
    }
}

#[test]
#[should_panic(expected = "uma regra cita \"gelo\", que não está em `receita.terrenos`")]
fn um_nome_errado_numa_regra_derruba_o_teste() {
    cena("@.").preparar(|rodada| _ = rodada.por_terreno(Pos::new(1, 0), "gelo"));
}

#[test]
fn o_aliado_luta_da_passagem_e_desce_junto() {
    let mut cena = cena("@C..U>");
    cena.passos("d");
    assert_eq!(cena.criatura(cena.achar('C').unwrap()).hp, 99);
    cena.passos("a");
    cena.passos(&".".repeat(14));
    assert_eq!((cena.achar('U'), cena.heroi().hp), (None, 50));
    cena.passos("ddddd>");
    assert_eq!((cena.andar(), cena.lado(cena.achar('C').unwrap())), (2, Lado::Aliado));
}

#[test]
fn os_itens_se_empilham_e_o_arco_gasta_flechas() {
    let mut cena = com_arco("@0..U");
    mostra(&cena, "i", "flecha ×2");
    mostra(&cena, "f", "Flecha (*): 1");
    mostra(&cena, "*{enter}", "Você acerta o urso");
    let tiros = [(); 3].map(|()| {
        let alvo = cena.criatura(cena.achar('U').unwrap()).pos();
        cena.jogar(Ordem::Atirar(alvo))
    });
    assert_eq!(tiros, [Ok(()), Ok(()), Err(Recusa::SemMunicao("flecha"))]);
}

#[test]
fn um_jogo_sem_nada_nosso_nao_fala_do_nosso() {
    let mut receita = Receita::vazia("Horta", "horta");
    receita.especies.push(Especie { ouro: 0, ..Especie::COMUM });
    receita.andares.push(PlanoDeAndar {
        criaturas: 0,
        montes_de_ouro: 0,
        loja: false,
        ..PlanoDeAndar::COMUM
    });
    (receita.textos.objetivo, receita.ampulheta) = ("colha a abóbora", false);
    receita.luz_fixa = Some(cap19_campo_visao::Lanterna::Tocha);
    let mut cena = Cena::new(receita, "@.");
    let mut telas = ["", "x", "?", "? ", "?  ", "i", "i{tab}", "t", "&", "_"]
        .map(|teclas| cena.tela(teclas))
        .concat();
    cena.preparar(|rodada| rodada.vencer("Que abóbora!"));
    telas += &cena.tela("{enter}");
    assert!(telas.contains("Colha a abóbora") && telas.contains("Que abóbora!"));
    for palavra in
        [" rei", "masmorra", "dragão", "mercador", "altar", "relíquia", "ampulheta", "luz", "ouro"]
    {
        assert!(!telas.to_lowercase().contains(palavra), "\"{palavra}\" em\n{telas}");
    }
}

#[test]
fn uma_partida_publicada_com_terrenos_condicoes_e_aliado_abre_inteira() {
    let arquivo = crate::salvamento_antigo("v3_receita.json");
    let bytes = std::fs::read(arquivo).unwrap();
    let mut partida = abrir_partida(receita().montar().unwrap(), &bytes).unwrap();
    crate::compatibilidade::conferir_que_nada_se_perdeu(
        &serde_json::from_slice(&bytes).unwrap(),
        &partida,
    );
    let estado = partida.estado();
    assert_eq!((estado.contador(PONTOS), estado.casas_de("fogo").len()), (7, 3));
    assert_eq!(estado.lado(estado.achar('C').unwrap()), Lado::Aliado);
    assert_eq!(estado.condicao(Id::HEROI, "queimando"), 1);
    assert_eq!(partida.desfazer(), Ok(1));

    let erro = abrir_partida(&CATALOGO, &bytes).err().unwrap();
    assert!(matches!(erro, ErroDeSalvamento::DeOutroCodigo(_)), "{erro}");
}

#[test]
fn uma_regra_leva_uma_criatura_ate_um_terreno_e_ela_fica_la() {
    let mut cena = Cena::new(receita(), "@#Z#~\n##...");
    let passos = [(); 5].map(|()| {
        let mut andou = false;
        cena.preparar(|rodada| {
            let (zumbi, lama) = (rodada.achar('Z').unwrap(), rodada.casas_de("lama"));
            andou = rodada.aproximar(zumbi, &lama);
        });
        andou
    });
    assert_eq!(passos, [true, true, true, true, false]);
    assert_eq!(cena.quem_esta_em(Pos::new(4, 0)), cena.achar('Z'));
}
