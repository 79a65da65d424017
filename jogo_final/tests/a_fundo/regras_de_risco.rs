//! O que um jogo de fora pode fazer de inesperado, ou de errado.

use cap12_mapa::{MapaMasmorra, Planta, Pos, Sorte, Tile};
use cap34_strategy_command::{Acao, AcaoCurar, EstrategiaIa, Id, Mundo, Situacao};
use jogo_final::*;

use crate::json;
use crate::regras_proprias::{FOGO, PONTOS, cena, cena_com, receita};

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
enum Curandeira {
    Escreve(i32),
    TiraUmDecimo,
    Cura,
    FereDeLonge,
}

#[typetag::serde(name = "teste.curandeira")]
impl EstrategiaIa for Curandeira {
    fn decidir(&mut self, _: &Situacao, _: &mut Sorte) -> Box<dyn Acao> {
        if let Self::Cura = self { Box::new(AcaoCurar::new(Id::HEROI, 7)) } else { Box::new(*self) }
    }
}

impl Acao for Curandeira {
    fn executar(&mut self, mundo: &mut Mundo) {
        let eu = mundo.inimigos().next().unwrap().0;
        match *self {
            Self::Escreve(hp) => mundo[Id::HEROI].hp = hp,
            Self::TiraUmDecimo => mundo[Id::HEROI].hp -= mundo[Id::HEROI].hp / 10,
            _ => _ = mundo.ferir(eu, Id::HEROI, 5),
        }
    }

    fn desfazer(&mut self, _: &mut Mundo) {}

    fn descricao(&self, _: &Mundo) -> String {
        "apronta".into()
    }
}

#[test]
fn a_acao_de_uma_criatura_faz_ao_heroi_o_que_esta_escrito() {
    type Criar = fn(&Berco) -> Mente;
    let casos: [(Criar, &str, i32, &str); 5] = [
        (|_| Box::new(Curandeira::Escreve(80)), "@U", 80, "Você recupera 20 HP."),
        (|_| Box::new(Curandeira::Escreve(10)), "@U", 10, "tira 50 HP."),
        (|_| Box::new(Curandeira::TiraUmDecimo), "@U", 54, "tira 6 HP."),
        (|_| Box::new(Curandeira::Cura), "@U", 67, "Você recupera 7 HP."),
        (|_| Box::new(Curandeira::FereDeLonge), "@#U", 60, "para no caminho: parede."),
    ];
    for (mente, desenho, hp, frase) in casos {
        let mut cena = cena_com(desenho, |receita| {
            let urso = receita.especie('U').unwrap();
            (urso.mente, urso.temperamento) = (mente, Temperamento::Pacifica);
            receita.herois[0].hp = 100;
        });
        cena.preparar(|rodada| rodada.ficha_mut(Id::HEROI).hp = 60);
        cena.passos(".");
        assert_eq!((cena.heroi().hp, cena.disse(frase)), (hp, true), "{frase}\n{}", cena.tela(""));
    }
}

#[test]
fn ferir_confundir_e_adormecer_valem_no_heroi() {
    let mut cena = cena("@..");
    cena.preparar(|rodada| rodada.ferir(Id::HEROI, 9));
    cena.preparar(|rodada| rodada.confundir(Id::HEROI));
    cena.preparar(|rodada| rodada.adormecer(Id::HEROI));
    assert!(cena.heroi().hp == 41 && cena.disse("Você está confuso."));
    cena.passos("d");
    assert!(cena.heroi().pos() == Pos::new(0, 0) && cena.disse("Você perde a vez."));
}

#[test]
fn uma_recusa_nao_muda_nada() {
    let mut cena = cena_com("@U.", |receita| {
        let uso = Uso::SemAlvo(|rodada| {
            rodada.ferir(rodada.achar('U').unwrap(), 99);
            rodada.por_terreno(Pos::new(2, 0), "fogo");
            rodada.somar(PONTOS, 1);
            rodada.vencer("Fim.");
            Err(Recusa::Outra("Não."))
        });
        receita.itens.push(TipoDeItem { nome: "apito", uso: Some(uso), ..TipoDeItem::COMUM });
        receita.bolsa_inicial.push("apito");
    });
    let antes = json(&cena.partida());
    assert_eq!(cena.usar("apito"), Err(Recusa::Outra("Não.")));
    assert_eq!(json(&cena.partida()), antes);
}

fn de_um_andar(desenho: &'static str) -> Receita {
    let mut receita = Receita::original();
    receita.andares =
        vec![PlanoDeAndar { desenho, chefe: Some('K'), criaturas: 0, ..PlanoDeAndar::COMUM }];
    receita
}

#[test]
fn o_chefe_fica_na_casa_livre_mais_proxima() {
    let partida = Partida::new(de_um_andar("#@....R#").montar().unwrap(), Preparo::new(1));
    let rei = partida.estado().achar('K').unwrap();
    assert_eq!(partida.estado().criatura(rei).pos(), Pos::new(5, 0));
}

#[test]
fn o_que_parece_engano_num_andar_da_um_aviso() {
    assert_eq!(Receita::original().avisos(), [""; 0]);
    assert!(
        de_um_andar("#@..#..K#").avisos()[0].contains("não há caminho do herói até o chefe 'K'")
    );

    let mut receita = Receita::original();
    receita.algoritmos.salas =
        Some(|_, _| Planta::new(MapaMasmorra::new(9, 9, Tile::Parede), Pos::new(4, 4)));
    assert!(receita.avisos()[0].contains("começaria dentro da rocha"));
    receita.algoritmos.salas = Some(|_, _| Planta::de_texto("@.Q").unwrap());
    assert!(receita.avisos()[0].contains("cita a letra 'Q'"));
    assert!(
        Partida::new(receita.montar().unwrap(), Preparo::new(1)).estado().disse("Erro na receita")
    );
}

#[test]
fn uma_peca_errada_diz_a_causa() {
    type Engano = fn(&mut Receita);
    let enganos: [(Engano, &str); 9] = [
        (|r| r.andares[0].desenho = "@.≈", "um glifo novo pede um terreno"),
        (|r| r.terrenos.push(FOGO), "\"fogo\" aparece duas vezes em `receita.terrenos`"),
        (|r| r.terrenos[0].glifo = '~', "têm o glifo '~'"),
        (|r| r.terrenos[0].glifo = 'H', "o glifo 'H' não serve"),
        (|r| r.terrenos[0].custo = 0, "`custo` vale 0"),
        (|r| r.terrenos[0].ao_esbarrar = Some(|_, _| Ok(())), "ninguém esbarra em \"fogo\""),
        (
            |r| r.itens.retain(|item| item.nome != "flecha"),
            "a `municao` de \"arco\" cita \"flecha\"",
        ),
        (|r| r.herois.clear(), "`receita.herois` está vazia"),
        (|r| *r = Receita::vazia("Nada", "nada"), "`receita.especies` está vazia"),
    ];
    for (enganar, causa) in enganos {
        let mut receita = receita();
        enganar(&mut receita);
        let queixa = receita.montar().expect_err(causa).to_string();
        assert!(queixa.contains(causa) && !queixa.contains("--legenda"), "{queixa}");
    }
}
