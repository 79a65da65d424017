//! Um jogo de furto, feito só com o que a receita oferece a qualquer leitor.

#[rustfmt::skip] // o guia mostra este arquivo, em linhas que cabem num celular
#[path = "../../../docs/tutor/modelo/receitas/cofre.rs"]
mod cofre;

use cap12_mapa::Pos;
use jogo_final::motor::*;
use jogo_final::*;

const JOIA: TipoDeItem = TipoDeItem { nome: "joia", efeito: Efeito::Nenhum, ..TipoDeItem::COMUM };
const VIGIA: Especie =
    Especie { letra: 'V', nome: "vigia", lado: Lado::Neutro, ouro: 0, ..Especie::COMUM };
const AGIOTA: Especie = Especie {
    letra: 'A',
    nome: "agiota",
    ao_esbarrar: Some(|rodada, quem| {
        oferecer(rodada, rodada.criatura(quem).pos());
        Ok(())
    }),
    ..VIGIA
};
const NEGOCIO: Escolha = Escolha { nome: "Agiota", ao_escolher: negociar, ..Escolha::COMUM };

fn oferecer(rodada: &mut Rodada, pos: Pos) {
    let nomes = ["Vender", "Comprar", "Pechinchar", "Ameaçar", "Despedir-se"];
    rodada.perguntar(NEGOCIO.nome, pos, nomes.map(|nome| Opcao::new(nome, "")).to_vec());
}

fn negociar(rodada: &mut Rodada, opcao: &str, pos: Pos) -> Result<(), Recusa> {
    match opcao {
        "Vender" if rodada.tirar(JOIA.nome) => rodada.dar_ouro(70),
        "Comprar" if rodada.ouro() >= 50 => {
            rodada.dar_ouro(-50);
            rodada.dar(cofre::PEDRA.nome, 1);
        }
        "Despedir-se" => return Ok(()),
        _ => return Err(Recusa::Outra("Nada feito.")),
    }
    oferecer(rodada, pos);
    Ok(())
}

fn receita() -> Receita {
    let mut receita = Receita::vazia("Furto", "furto");
    receita.textos.objetivo = "abra o cofre";
    receita.especies = vec![VIGIA, AGIOTA];
    receita.itens = vec![cofre::PEDRA, JOIA];
    receita.bolsa_inicial = vec![cofre::PEDRA.nome, JOIA.nome];
    receita.terrenos = vec![cofre::COFRE];
    receita.escolhas = vec![cofre::SEGREDO, NEGOCIO];
    receita.andares = vec![PlanoDeAndar { criaturas: 0, loja: false, ..PlanoDeAndar::COMUM }];
    receita.mostra_o_combate = false;
    receita.pontos = |estado| 500 * estado.quantos(JOIA.nome) as i64;
    receita.balanco = |estado| vec![("Joias levadas", estado.quantos(JOIA.nome) as i64)];
    receita
}

#[test]
fn um_item_se_atira_numa_casa_vazia() {
    let mut cena = Cena::new(receita(), "@...V=.#.");
    assert!(cena.tela("i1dd{enter}").contains("@..V."), "{}", cena.tela("i1dd{enter}"));
    assert_eq!(cena.usar_em("pedregulho", Pos::new(6, 0)), Err(Recusa::Vidro));
    assert_eq!(cena.usar_em("pedregulho", Pos::new(8, 0)), Err(Recusa::ForaDeVista));
    assert_eq!(cena.usar_em("pedregulho", Pos::new(2, 0)), Ok(()));
    assert_eq!(cena.quem_esta_em(Pos::new(3, 0)), cena.achar('V'));
    assert_eq!(cena.quantos("pedregulho"), 0);
}

#[test]
fn uma_fechadura_pergunta_e_a_pergunta_se_salva_se_desfaz_e_caduca() {
    let mut cena = Cena::new(receita(), "@%");
    assert!(cena.tela("d").contains("2 Arrombar"));
    assert!(cena.tela("d2{enter}").contains("Ouro 900"));
    cena.passos("d");
    assert!(cena.tela("").contains("2 Arrombar"), "a partida reaberta pergunta de novo");
    cena.passos(".");
    assert_eq!(cena.escolher("Arrombar"), Err(Recusa::SemPergunta));
    cena.desfazer();
    assert_eq!(cena.escolher("Arrombar"), Ok(()));
    assert_eq!(cena.casas_de("cofre"), []);
}

#[test]
fn uma_conversa_continua_ate_a_despedida() {
    let mut cena = Cena::new(receita(), "@A");
    assert!(cena.tela("d5").contains("► 5 Despedir-se"), "a lista rola");
    cena.passos("d");
    assert_eq!(cena.escolher("Comprar"), Err(Recusa::Outra("Nada feito.")));
    for opcao in ["Vender", "Comprar", "Despedir-se"] {
        assert_eq!(cena.escolher(opcao), Ok(()), "{opcao}");
    }
    assert_eq!((cena.ouro(), cena.quantos("pedregulho")), (20, 2));
    assert_eq!(cena.escolher("Vender"), Err(Recusa::SemPergunta));
}

#[test]
fn o_robo_responde_com_um_palpite() {
    let mut receita = receita();
    receita.palpites = |_| vec![Palpite::Escolher("Arrombar"), Palpite::IrAoTerreno("cofre")];
    let mut cena = Cena::new(receita, "@.%");
    let mut piloto = Robo::Tatico.piloto();
    for _ in 0..3 {
        cena.jogar(piloto(&cena.partida())).unwrap();
    }
    assert_eq!(cena.ouro(), 900);
}

#[test]
fn os_pontos_os_numeros_e_a_versao_sao_os_da_receita() {
    for (versao, linha) in [("", "Furto, semente 1"), ("2.0", "Furto 2.0, semente 1")] {
        let mut receita = receita();
        receita.versao = versao.into();
        let mut cena = Cena::new(receita, "@.");
        cena.preparar(|rodada| rodada.perder("Preso!"));
        let tela = cena.tela("{enter}");
        for trecho in [linha, " 500 pontos", "Joias levadas", "Preso!"] {
            assert!(tela.contains(trecho), "{trecho}\n{tela}");
        }
    }
    assert!(crate::PROGRAMA.saida(&["--version"]).starts_with("Masmorra ASCII 0."));
}

#[test]
fn sem_combate_nenhuma_tela_fala_dele() {
    let mut cena = Cena::new(receita(), "@.V");
    let mut telas = ["", "v", "i", "?", "? ", "?  "].map(|teclas| cena.tela(teclas)).concat();
    cena.preparar(|rodada| rodada.vencer("Pronto."));
    telas += &cena.tela("{enter}");
    assert!(telas.contains("Vigia"));
    for palavra in ["hp", "xp ", "nível", "atq", "ataca", "dano", "golpe", "arma", "vida", "█"] {
        assert!(!telas.to_lowercase().contains(palavra), "\"{palavra}\" em\n{telas}");
    }
}
