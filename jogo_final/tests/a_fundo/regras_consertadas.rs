//! Os encontros entre duas regras em que é fácil errar.

use cap12_mapa::{Pos, Tile};
use cap34_strategy_command::Id;
use jogo_final::motor::*;
use jogo_final::*;

use crate::json;
use crate::regras_proprias::{PONTOS, cena, cena_com, receita};

fn nossa(desenho: &str) -> Cena {
    Cena::new(Receita::original(), desenho)
}

#[test]
fn o_zumbi_preso_na_teia_continua_em_paz() {
    let mut cena = nossa("#@§Z#");
    cena.passos(&".".repeat(12));
    assert!(cena.disse("O zumbi está preso."));
    assert_eq!(cena.heroi().hp, 50);
}

#[test]
fn o_fogo_que_nao_fere_o_zumbi_nao_o_poe_a_cacar() {
    let mut cena = nossa("#@Ω....>#\n####=####\n####Z####");
    cena.passos("d");
    cena.passos(&".".repeat(60));
    assert!(cena.tela("z").contains("O descanso já deu o que podia"));
}

#[test]
fn a_guarda_nao_protege_do_fogo() {
    let mut cena = nossa("@.");
    cena.preparar(|rodada| rodada.afetar(Id::HEROI, "queimando", 3));
    cena.jogar(Ordem::Defender).unwrap();
    assert_eq!(cena.heroi().hp, 47);
}

#[test]
fn confundir_setenta_vezes_da_uma_condicao_so() {
    let confundido = |vezes| {
        let mut cena = cena("@U");
        let urso = cena.achar('U').unwrap();
        cena.preparar(|rodada| (0..vezes).for_each(|_| rodada.confundir(urso)));
        assert_eq!(cena.condicao(urso, "confuso"), 5);
        json(&cena.partida())
    };
    assert_eq!(confundido(70), confundido(1));
}

#[test]
fn o_sono_e_o_mesmo_venha_de_onde_vier() {
    let jeitos: [fn(&mut Rodada, Id); 2] =
        [|rodada, id| rodada.adormecer(id), |rodada, id| rodada.afetar(id, "dormindo", 9)];
    for adormecer in jeitos {
        let mut cena = cena("@U");
        let urso = cena.achar('U').unwrap();
        cena.preparar(|rodada| adormecer(rodada, urso));
        assert!(cena.condicao(urso, "dormindo") > 0);
        cena.passos("d");
        assert!(
            cena.disse("Você pega o urso dormindo: 15 de dano!") && cena.disse("O urso acorda.")
        );
        assert_eq!(cena.condicao(urso, "dormindo"), 0);
    }
}

#[test]
fn o_medo_impede_uma_habilidade_de_perto() {
    let mut cena = cena_com("@U", |receita| {
        receita.tecnicas = vec![Tecnica::COMUM];
        receita.condicoes.push(Condicao { entrave: Entrave::Medo, ..Condicao::COMUM });
    });
    cena.preparar(|rodada| rodada.afetar(Id::HEROI, "marcado", 3));
    assert_eq!(cena.usar("Golpe"), Err(Recusa::Outra("Falta coragem para atacar.")));
}

#[test]
#[should_panic(expected = "\"gazuaa\", que não está em `receita.itens`")]
fn perguntar_por_um_item_que_nao_existe_derruba_o_teste() {
    cena("@.").quantos("gazuaa");
}

#[test]
fn perguntar_por_um_nome_que_nao_existe_vai_para_o_diario() {
    let mut receita = receita();
    receita.herois[0].ao_comecar = |rodada| {
        rodada.quantos("gazuaa");
        rodada.condicao(Id::HEROI, "agaxado");
        rodada.casas_de("vitrina");
    };
    let partida = Partida::new(receita.montar().unwrap(), Preparo::new(1));
    for nome in ["gazuaa", "agaxado", "vitrina"] {
        assert!(partida.estado().disse(&format!("cita \"{nome}\"")), "{nome}");
    }
}

#[test]
fn o_ouro_que_uma_regra_da_vale_pontos() {
    let mut cena = cena("@.");
    cena.preparar(|rodada| {
        rodada.dar_ouro(900);
        rodada.vencer("Fim.");
    });
    assert!(cena.tela("{enter}").contains("4900 pontos"));
}

#[test]
fn uma_explicacao_e_uma_linha_do_painel_compridas_aparecem_inteiras() {
    let explicacao = "vinte e quatro letras: x";
    let cena = cena_com("@.", |receita| {
        receita.itens.push(TipoDeItem { explicacao, efeito: Efeito::Nenhum, ..TipoDeItem::COMUM });
        receita.bolsa_inicial.push("item");
        receita.regras.push(Regra {
            painel: Some(|_| "Uma linha que não cabe no painel".into()),
            ..Regra::COMUM
        });
    });
    assert!(cena.tela("i").contains(explicacao));
    assert!(cena.tela("").contains("no painel"));
}

#[test]
fn a_porta_volta_quando_o_terreno_sai_mesmo_depois_de_salvar() {
    let porta = Pos::new(1, 0);
    let mut receita = receita();
    receita.regras.push(Regra {
        a_cada_turno: Some(|rodada| _ = rodada.tirar_terreno(Pos::new(1, 0))),
        ..Regra::COMUM
    });
    let mut cena = Cena::new(receita, "@+.");
    cena.preparar(|rodada| {
        assert!(rodada.por_terreno(porta, "mato") && rodada.por_terreno(porta, "lama"))
    });
    let mut partida = cena.partida();
    partida.jogar(Ordem::Esperar).unwrap();
    assert_eq!(partida.estado().mapa().tile_em(porta), Tile::Porta);
}

#[test]
#[should_panic(expected = "não é de ninguém deste andar")]
fn um_id_do_andar_de_cima_diz_a_causa() {
    let mut cena = cena_com("@>#U", |receita| receita.andares[1].criaturas = 0);
    let urso = cena.achar('U').unwrap();
    cena.passos("d>");
    cena.criatura(urso);
}

#[test]
fn uma_cena_mira_em_quem_e_neutro() {
    let mut cena = cena_com("@.U", |receita| receita.especie('U').unwrap().lado = Lado::Neutro);
    assert_eq!(cena.usar("faca de arremesso"), Ok(()));
}

#[test]
#[should_panic(expected = "há dois contadores chamados \"pontos\"")]
fn dois_contadores_nao_dividem_um_nome() {
    const OUTRO: Contador = Contador::new("pontos", 0);
    cena("@.").preparar(|rodada| {
        rodada.somar(PONTOS, 1);
        rodada.somar(OUTRO, 1);
    });
}

#[test]
fn um_contador_listado_nao_muda_de_nome_em_silencio() {
    let mut cena = cena_com("@.", |receita| receita.contadores = vec![PONTOS]);
    cena.preparar(|rodada| rodada.definir(PONTOS, 7));
    let salva = serializar_partida(&cena.partida()).unwrap();
    let mut mudada = receita();
    mudada.contadores = vec![Contador::new("placar", 0)];
    let erro = abrir_partida(mudada.montar().unwrap(), &salva).err().unwrap();
    assert!(erro.to_string().contains("o contador \"pontos\""), "{erro}");
}

#[test]
fn uma_saida_que_sempre_recusa_e_uma_trava_e_nao_uma_morte() {
    let cena = cena_com("@..0", |receita| {
        receita.terrenos[2].ao_esbarrar = Some(|_, _| Err(Recusa::Outra("Fechada.")));
        receita.palpites = |_| vec![Palpite::IrAoTerreno("poço")];
        let relogio = |rodada: &mut Rodada| {
            if rodada.turno() == 99 {
                rodada.perder("Amanheceu.");
            }
        };
        receita.regras.push(Regra { a_cada_turno: Some(relogio), ..Regra::COMUM });
    });
    let relato = Robo::Tatico.jogar(&mut cena.partida());
    assert_eq!(relato.resultado, Resultado::Travou);
    assert!(relato.causa.unwrap().contains("Fechada."));
}

#[test]
fn o_robo_deixa_de_lado_quem_recusa_um_esbarrao() {
    let cena = cena_com("U@...K", |receita| {
        receita.especie('U').unwrap().ao_esbarrar = Some(|_, _| Err(Recusa::Outra("Não.")));
        *receita.especie('K').unwrap() =
            Especie { letra: 'K', hp: 1, temperamento: Temperamento::Pacifica, ..Especie::COMUM };
        receita.especie('K').unwrap().mente =
            |_| Box::new(cap34_strategy_command::IAPassiva::new());
        receita.herois[0].hp = 500;
    });
    assert_eq!(Robo::Bruto.jogar(&mut cena.partida()).resultado, Resultado::Vitoria);
}

#[test]
fn a_mente_decide_tambem_quando_nao_ve_o_heroi() {
    let mut cena = cena("@#Z.");
    cena.passos(".");
    assert_eq!(cena.quem_esta_em(Pos::new(3, 0)), cena.achar('Z'));
}
