//! Os casos e a cena do desafio 18.5.

use std::collections::BTreeMap;
use std::fmt;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Cor, MapaMasmorra, Pos, Retangulo, Sorte, Tile};
use tutor::*;

use super::resposta::{contar_regioes_desconexas, eh_valido, gerar_valido};

pub const DESAFIO: Desafio = Desafio { numero: "18.5", casos: CASOS, cena };

fn mapa(desenho: &str) -> MapaMasmorra {
    let linhas = Vec::from_iter(desenho.lines());
    let mut mapa = MapaMasmorra::new(linhas[0].len() as i32, linhas.len() as i32, Tile::Parede);
    for (pos, glifo) in mapa.area().posicoes().zip(linhas.concat().chars()) {
        mapa.definir_tile(pos, Tile::do_glifo(glifo).unwrap());
    }
    mapa
}

/// Chão com paredes salpicadas.
fn ruido(largura: i32, altura: i32, paredes: i32, sorte: &mut Sorte) -> MapaMasmorra {
    let mut mapa = MapaMasmorra::new(largura, altura, Tile::Chao);
    for pos in mapa.area().posicoes().filter(|_| sorte.chance(paredes)) {
        mapa.definir_tile(pos, Tile::Parede);
    }
    mapa
}

struct Ilhas(MapaMasmorra);

impl Ilhas {
    fn desenhadas(desenhos: &[&str]) -> Vec<Self> {
        desenhos.iter().map(|desenho| Self(mapa(desenho))).collect()
    }

    fn sorteadas() -> impl Iterator<Item = Self> {
        (0..40)
            .map(Sorte::new)
            .map(|mut sorte| Self(ruido(sorte.entre(3, 12), sorte.entre(3, 9), 40, &mut sorte)))
    }

    /// Quantas regiões há, e a de cada casa. Com outra regra, é a conta de quem se enganou.
    fn regioes(&self, passavel: fn(Tile) -> bool, diagonal: bool) -> (usize, BTreeMap<Pos, usize>) {
        let (Self(mapa), mut total, mut regioes) = (self, 0, BTreeMap::new());
        for inicio in mapa.area().posicoes() {
            let (mut pilha, antes) = (vec![inicio], regioes.len());
            while let Some(pos) = pilha.pop() {
                if mapa.area().contem(pos)
                    && passavel(mapa.tile_em(pos))
                    && !regioes.contains_key(&pos)
                {
                    regioes.insert(pos, total);
                    match diagonal {
                        true => pilha.extend(Retangulo::ao_redor(pos, 1).posicoes()),
                        false => pilha.extend(pos.vizinhas()),
                    }
                }
            }
            total += usize::from(regioes.len() > antes);
        }
        (total, regioes)
    }
}

impl Cenario for Ilhas {
    /// Sem uma das quatro bordas.
    fn menores(&self) -> Vec<Self> {
        let Retangulo { largura, altura, .. } = self.0.area();
        let cortes = [(1, 0, 1, 0), (0, 0, 1, 0), (0, 1, 0, 1), (0, 0, 0, 1)]
            .map(|(x, y, dx, dy)| Retangulo::new(x, y, largura - dx, altura - dy));
        let recortar =
            |area: Retangulo| Self(mapa(&area.desenho(|pos| self.0.tile_em(pos).glifo())));
        cortes.into_iter().filter(|area| area.casas() > 0).map(recortar).collect()
    }
}

impl fmt::Display for Ilhas {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "este mapa de {}\n{}", self.0.area().tamanho(), self.0)
    }
}

fn conta_certo(ilhas @ Ilhas(mapa): &Ilhas) -> Conferencia {
    let obtidas = contar_regioes_desconexas(mapa);
    let (certas, regioes) = ilhas.regioes(Tile::eh_passavel, false);
    if obtidas == certas {
        return Ok(());
    }
    let letra = |pos| regioes.get(&pos).map(|regiao| char::from(b'a' + (regiao % 26) as u8));
    let desenho = mapa.area().desenho(|pos| letra(pos).unwrap_or(mapa.tile_em(pos).glifo()));
    let bate_com = |passavel, diagonal| obtidas == ilhas.regioes(passavel, diagonal).0;
    valores_iguais(obtidas, certas, format!("com uma letra por região:\n{desenho}quantas são"))
        .engano(bate_com(Tile::eh_passavel, true), "a diagonal não liga nada. Use pos.vizinhas().")
        .engano(
            bate_com(|tile| tile != Tile::Parede, false),
            "o vidro (=) barra o passo. Use mapa.eh_passavel.",
        )
        .lembrete_se(
            mapa.passaveis().any(|pos| mapa.tile_em(pos) != Tile::Chao),
            "nem só no chão se pisa: há portas (+) e escadas (< e >). Use mapa.eh_passavel.",
        )
        .lembrete_se(
            obtidas > certas,
            "cada região conta uma vez só. A busca vai para os quatro lados até a fila \
                esvaziar, e as marcas dela valem para as buscas seguintes.",
        )
        .lembrete("toda casa passável ainda sem marca começa uma, mesmo sozinha ou na borda.")
}

fn julga_certo(ilhas @ Ilhas(mapa): &Ilhas) -> Conferencia {
    let (regioes, _) = ilhas.regioes(Tile::eh_passavel, false);
    valores_iguais(eh_valido(mapa), regioes == 1, format!("regiões: {regioes}\neh_valido"))
        .lembrete_se(regioes == 0, "a rocha maciça tem zero regiões, e não vale.")
        .lembrete("o mapa é válido quando contar_regioes_desconexas dá 1. Essa conta já passa?")
}

/// Chama `gerar_valido` com um gerador que dá mapas ruins e, depois de tantos, só mapas bons.
fn tentar(tentativas: usize, ruins: usize) {
    let cenario = format!(
        "tentativas = {tentativas}\n`gerar` dá {ruins} mapas inválidos, \
         depois \"..#\", e depois sempre \"...\""
    );
    no_cenario(cenario, || {
        let mut chamadas = 0;
        let obtido = gerar_valido(tentativas, &mut || {
            chamadas += 1;
            mapa(match chamadas {
                _ if chamadas <= ruins => [".#.", "###"][(chamadas - 1) % 2],
                _ if chamadas == ruins + 1 => "..#",
                _ => "...",
            })
        });
        valores_iguais(chamadas, tentativas.min(ruins + 1), "as chamadas a `gerar`")
            .engano(
                chamadas > tentativas,
                "há chamadas além das tentativas. `0..tentativas` repete o tanto certo.",
            )
            .lembrete_se(
                chamadas > ruins + 1,
                "chame `gerar` uma vez por volta, e devolva logo o mapa que servir.",
            )
            .lembrete("só pare antes do fim das tentativas se eh_valido aprovar o mapa.")?;
        let obtido = obtido.map(|mapa| mapa.to_string().trim_end().to_owned());
        valores_iguais(obtido.as_deref(), (tentativas > ruins).then_some("..#"), "o mapa devolvido")
            .lembrete(
                "devolva o próprio mapa aprovado, mesmo na última tentativa. Sem nenhum, é None.",
            )
    });
}

const CASOS: &[Caso] = &[
    Caso("cada ilha conta uma vez, seja qual for a forma", || {
        let (pente, anel) = (".#.#.\n.#.#.\n.....", ".....\n.###.\n.#.#.\n.###.\n.....");
        em_todos(Ilhas::desenhadas(&["###\n###", ".", "..#..#.", pente, anel]), conta_certo);
    }),
    Caso("nem a diagonal nem a borda ligam duas ilhas", || {
        em_todos(Ilhas::desenhadas(&[".#.\n#.#\n.#.", "##.\n.##"]), conta_certo)
    }),
    Caso("portas e escadas são passáveis, e o vidro, não", || {
        em_todos(Ilhas::desenhadas(&[".+.>.<.", "+#>#<", ".=.", "=#="]), conta_certo)
    }),
    Caso("a conta bate em mapas sorteados, numa ilha enorme e em centenas delas", || {
        let xadrez = format!("{}\n{}\n", ".#".repeat(15), "#.".repeat(15)).repeat(9);
        let grandes = [MapaMasmorra::new(30, 18, Tile::Chao), mapa(&xadrez)];
        em_todos(Ilhas::sorteadas().chain(grandes.map(Ilhas)), conta_certo);
    }),
    Caso("só é válido o mapa de uma região", || {
        let simples = Ilhas::desenhadas(&["#..#", ".+>", ".#.", ".#.#.", "###"]);
        em_todos(simples.into_iter().chain(Ilhas::sorteadas()), julga_certo);
    }),
    Caso("gerar_valido para no primeiro mapa que serve", || {
        for (tentativas, ruins) in [(3, 2), (4, 2), (10, 2), (5, 0), (200, 150)] {
            tentar(tentativas, ruins);
        }
    }),
    Caso("gerar_valido desiste quando as tentativas acabam", || {
        for tentativas in [2, 1, 0] {
            tentar(tentativas, 2);
        }
    }),
];

fn cena(semente: u64) -> Cena {
    fn sortear(sorte: &mut Sorte) -> MapaMasmorra {
        ruido(30, 10, 25, sorte)
    }
    let mut sorte = Sorte::new(semente);
    tutor::cena(Tabuleiro {
        titulo: "Desafio 18.5: ilhas de chão",
        explicacao: "Em vermelho, o chão aonde o herói não chega. Ele cava por onde anda: ligue as \
            ilhas, ou peça um mapa que já venha válido.",
        teclas: vec![("wasd", "cava"), ("n", "outro mapa"), ("v", "um válido")],
        estado: (sortear(&mut sorte), Pos::new(0, 0), String::new(), sorte),
        reagir: |(mapa, heroi, recado, sorte), tecla| {
            recado.clear();
            match (tecla.letra(), tecla.direcao().map(|direcao| heroi.vizinha(direcao))) {
                (Some('n'), _) => *mapa = sortear(sorte),
                (Some('v'), _) => {
                    let mut gerados = 0;
                    let valido = gerar_valido(100, &mut || {
                        gerados += 1;
                        sortear(sorte)
                    });
                    let fim = if valido.is_some() { "o último serviu" } else { "nenhum serviu" };
                    *recado = format!("Mapas gerados: {gerados}; {fim}.");
                    *mapa = valido.unwrap_or_else(|| mapa.clone());
                }
                (_, Some(destino)) if mapa.area().contem(destino) => {
                    *heroi = destino;
                    mapa.definir_tile(destino, Tile::Chao);
                }
                _ => {}
            }
        },
        desenhar: |(mapa, heroi, recado, _), tela| {
            let campo = CampoDistancias::new(mapa, *heroi);
            for pos in mapa.area().posicoes() {
                let isolada = mapa.eh_passavel(pos) && campo.distancia(pos).is_none();
                let estilo = if isolada { Cor::Vermelho.invertido() } else { Cor::Cinza.into() };
                tela.desenhar_char(pos, mapa.tile_em(pos).glifo(), estilo);
            }
            tela.desenhar_char(*heroi, '@', Cor::Padrao.negrito());
            let veredito = if eh_valido(mapa) { "válido" } else { "inválido" };
            let conta =
                format!("Regiões: {}. O mapa é {veredito}.", contar_regioes_desconexas(mapa));
            tela.desenhar_string(Pos::new(0, 11), &conta, Cor::Padrao);
            tela.desenhar_string(Pos::new(0, 12), recado, Cor::Padrao);
        },
    })
}
