//! O que se confere em cada passo de `construa_caminhos.rs`.

#[path = "cenarios.rs"]
mod cenarios;
#[path = "cenas.rs"]
mod cenas;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

use cap12_mapa::caminhos::{CampoDistancias, a_estrela};
use cap12_mapa::*;
use tutor::*;

use super::resposta;
use cenarios::*;

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "caminhos 1",
        casos: &[Caso("as vizinhas são as casas passáveis dos quatro lados", || {
            em_todos(CenarioDeMapa::sorteados(300), acha_as_vizinhas)
        })],
        cena: cenas::vizinhas,
    },
    Desafio {
        numero: "caminhos 2",
        casos: &[Caso("cada casa que se alcança tem o menor número de passos", || {
            em_todos(CenarioDeMapa::sorteados(100), mede_o_mapa);
            no_labirinto(mede_o_mapa);
        })],
        cena: cenas::distancias,
    },
    Desafio {
        numero: "caminhos 3",
        casos: &[
            Caso("o caminho é um dos mais curtos, ou None, se não há nenhum", || {
                em_todos(CenarioDeMapa::com_alvos(150), volta_pelo_campo);
                no_labirinto(|&CenarioDeMapa { ref mapa, origem, alvo, .. }| {
                    vai_ate_o_fim(resposta::voltar(
                        mapa,
                        &tabela_certa(mapa, origem),
                        alvo.unwrap(),
                    ))
                });
            }),
            Caso("a tabela pode estar incompleta", || {
                em_todos(CenarioDeMapa::com_alvos(100), volta_pela_trilha)
            }),
        ],
        cena: cenas::volta,
    },
    Desafio {
        numero: "caminhos 4",
        casos: &[Caso("sai da fronteira a casa de menor total, e só ela", || {
            em_todos(Fronteira::sorteadas(), tira_a_melhor)
        })],
        cena: cenas::fronteira,
    },
    Desafio {
        numero: "caminhos 5",
        casos: &[
            Caso("o caminho é um dos mais curtos, ou None, se não há nenhum", || {
                em_todos(Busca::com_rodeios().chain(Busca::sorteadas(150, 0)), acha_o_caminho);
                no_labirinto(|&CenarioDeMapa { ref mapa, origem, alvo, .. }| {
                    vai_ate_o_fim(resposta::a_estrela(mapa, origem, alvo.unwrap(), |_| true))
                });
            }),
            Caso("o caminho desvia das casas ocupadas", || {
                em_todos(Busca::sorteadas(150, 15).chain(Busca::sorteadas(50, 40)), acha_o_caminho)
            }),
            Caso("não há caminho que comece ou termine numa parede", || {
                em_todos(Busca::emparedadas(), acha_o_caminho)
            }),
            Caso("a busca só olha para onde vale a pena", || {
                em_todos(Busca::sorteadas(80, 0), olha_pouco)
            }),
        ],
        cena: cenas::busca,
    },
];

/// Um corredor só, em zigue-zague, muito mais longo que qualquer caminho dos mapas sorteados.
fn no_labirinto(conferir: fn(&CenarioDeMapa) -> Conferencia) {
    let mut mapa = MapaMasmorra::new(24, 17, Tile::Chao);
    for pos in mapa.area().posicoes().filter(|pos| pos.y % 2 == 1) {
        if pos.x != if pos.y % 4 == 1 { 23 } else { 0 } {
            mapa.definir_tile(pos, Tile::Parede);
        }
    }
    let labirinto =
        CenarioDeMapa { mapa, origem: Pos::new(0, 0), alvo: Some(Pos::new(23, 16)), raio: None };
    no_cenario(&labirinto, || conferir(&labirinto));
}

fn vai_ate_o_fim(caminho: Option<Vec<Pos>>) -> Conferencia {
    valores_iguais(caminho.map(|casas| casas.len()), Some(223), "os passos do caminho")
        .lembrete("um caminho pode ser muito longo. Não limite os passos nem as voltas do laço.")
}

fn acha_as_vizinhas(cenario: &CenarioDeMapa) -> Conferencia {
    let CenarioDeMapa { mapa, origem, .. } = cenario;
    let obtidas = resposta::vizinhas(mapa, *origem);
    let certas: Vec<Pos> = origem.vizinhas().into_iter().filter(|&p| mapa.eh_passavel(p)).collect();
    let desenho = |casas: &[Pos]| desenhar(cenario, |pos| casas.contains(&pos).then_some('o'));
    let contagem = format!("esperava [{}], e veio [{}]", listar(&certas), listar(&obtidas));
    desenhos_iguais(desenho(&obtidas), desenho(&certas), "as vizinhas (o)")
        .and(exigir(obtidas.len() == certas.len(), contagem))
        .engano(
            obtidas.iter().any(|pos| pos.distancia(*origem) != 1),
            "nem a diagonal nem a própria casa contam. pos.vizinhas() dá as quatro certas.",
        )
        .engano(
            obtidas.iter().any(|&pos| !mapa.eh_passavel(pos)),
            "a parede, o vidro (=) e o lado de fora do mapa barram o passo. Use mapa.eh_passavel.",
        )
        .lembrete_se(
            certas.iter().any(|&pos| mapa.tile_em(pos) != Tile::Chao),
            "nem só no chão se pisa: a porta (+) também é passável. Use mapa.eh_passavel.",
        )
}

fn listar(casas: &[Pos]) -> String {
    casas.iter().map(Pos::to_string).collect::<Vec<_>>().join("  ")
}

/// A resposta certa do passo 2.
fn tabela_certa(mapa: &MapaMasmorra, origem: Pos) -> HashMap<Pos, i32> {
    let campo = CampoDistancias::new(mapa, origem);
    campo.alcancadas().iter().filter_map(|&pos| Some((pos, campo.distancia(pos)?))).collect()
}

fn ultimos_digitos(cenario: &CenarioDeMapa, tabela: &HashMap<Pos, i32>) -> String {
    cenario.desenho(|pos| char::from_digit(tabela.get(&pos)?.rem_euclid(10) as u32, 10))
}

fn mede_o_mapa(cenario: &CenarioDeMapa) -> Conferencia {
    let CenarioDeMapa { mapa, origem, .. } = cenario;
    let (obtida, certa) = (resposta::distancias(mapa, *origem), tabela_certa(mapa, *origem));
    let Some(errada) =
        certa.keys().chain(obtida.keys()).filter(|p| obtida.get(p) != certa.get(p)).min()
    else {
        return Ok(());
    };
    let [veio, esperado] = [&obtida, &certa].map(|tabela| ultimos_digitos(cenario, tabela));
    desenhos_iguais(veio, esperado, "o último dígito de cada distância")
        .and(valores_iguais(obtida.get(errada), certa.get(errada), format!("a casa {errada}")))
        .engano(
            obtida.get(origem) != Some(&0),
            "a origem entra na tabela antes do laço, com o número 0, e ele não muda mais.",
        )
        .lembrete_se(
            obtida.keys().any(|pos| !certa.contains_key(pos)),
            "só ganha número a casa a que se chega andando por casas passáveis.",
        )
        .lembrete_se(
            obtida.len() < certa.len(),
            "toda casa que ganha um número tem de entrar na fila.",
        )
        .lembrete_se(
            obtida.get(errada) > certa.get(errada),
            "sai da fila a casa que é a mais antiga (push_back com pop_front), e quem já tem \
                um número fica com ele.",
        )
}

/// Aceita qualquer caminho que só pise onde `pode` e seja tão curto quanto o `certo`.
fn caminho_vale(
    cenario: &CenarioDeMapa,
    obtido: &Option<Vec<Pos>>,
    certo: &Option<Vec<Pos>>,
    pode: impl Fn(Pos) -> bool,
) -> Conferencia {
    let (origem, destino) = (cenario.origem, cenario.alvo());
    let descrever = |caminho: &Option<Vec<Pos>>| {
        caminho.as_ref().map_or("None".into(), |casas| format!("Some([{}])", listar(casas)))
    };
    let resumo = format!("uma resposta certa: {}\na sua: {}", descrever(certo), descrever(obtido));
    let (Some(obtido), Some(certo)) = (obtido, certo) else {
        return exigir(obtido == certo, resumo).engano(
            origem == destino && obtido.is_none(),
            "quem já está no destino tem um caminho: a lista vazia.",
        );
    };
    let pisadas = [&[origem], &obtido[..]].concat();
    let anda = pisadas.windows(2).all(|par| par[0].distancia(par[1]) == 1 && pode(par[1]));
    if anda && pisadas.last() == Some(&destino) && obtido.len() == certo.len() {
        return Ok(());
    }
    let desenho = |casas: &[Pos]| desenhar(cenario, |pos| casas.contains(&pos).then_some('*'));
    desenhos_iguais(desenho(obtido), desenho(certo), format!("{resumo}\nos dois caminhos (*)"))
        .and(exigir(false, resumo))
        .engano(
            obtido.len() > 1 && obtido[0] == destino,
            "o caminho está de trás para a frente. Inverta-o com reverse.",
        )
        .engano(obtido.first() == Some(&origem), "a origem não entra no caminho.")
        .engano(anda && !obtido.contains(&destino), "o destino é a última casa do caminho.")
}

fn volta_pelo_campo(cenario: &CenarioDeMapa) -> Conferencia {
    let (mapa, origem, destino) = (&cenario.mapa, cenario.origem, cenario.alvo());
    let obtido = resposta::voltar(mapa, &tabela_certa(mapa, origem), destino);
    let certo = a_estrela(mapa, origem, destino, |_| true);
    caminho_vale(cenario, &obtido, &certo, |pos| mapa.eh_passavel(pos))
        .lembrete_se(certo.is_none(), "se o destino não está na tabela, a resposta é None.")
}

/// A tabela só tem as casas de um caminho.
fn volta_pela_trilha(cenario: &CenarioDeMapa) -> Conferencia {
    let (mapa, origem, destino) = (&cenario.mapa, cenario.origem, cenario.alvo());
    let certo = a_estrela(mapa, origem, destino, |_| true);
    let trilha = [origem].into_iter().chain(certo.iter().flatten().copied());
    let tabela: HashMap<Pos, i32> = trilha.zip(0..).collect();
    let desenho = ultimos_digitos(cenario, &tabela);
    let com_a_tabela = |vale, queixa: String| {
        exigir(vale, format!("com esta tabela (só o último dígito), {queixa}\n{desenho}")).lembrete(
            "a tabela tem casas sem número, e não se pode pisar nelas. Consulte-a com \
             distancias.get(&pos), e compare com `==`.",
        )
    };
    // Um todo!() ou um erro de outro tipo aparece primeiro, com a tabela inteira. Assim, um pânico
    // com a incompleta só pode ser o de quem escreveu `distancias[&pos]`.
    volta_pelo_campo(cenario)?;
    let Ok(obtido) = std::panic::catch_unwind(|| resposta::voltar(mapa, &tabela, destino)) else {
        return com_a_tabela(false, "houve um pânico".into());
    };
    let veio = obtido.as_deref().map_or("None".into(), listar);
    com_a_tabela(obtido == certo, format!("veio {veio}"))
}

fn tira_a_melhor(cenario: &Fronteira) -> Conferencia {
    let (custos, destino) = (cenario.custos(), cenario.destino);
    let antes: Vec<Pos> = cenario.casas.iter().map(|&(pos, _)| pos).collect();
    let mut depois = antes.clone();
    let Some(tirada) = resposta::tirar_a_melhor(&mut depois, &custos, destino) else {
        return exigir(antes.is_empty(), "veio None, mas a fronteira não está vazia");
    };
    exigir(antes.contains(&tirada), format!("veio {tirada}, que não estava na fronteira"))?;
    let menor_em =
        |medir: &dyn Fn(Pos) -> i32| antes.iter().all(|&pos| medir(tirada) <= medir(pos));
    let (custo, falta) = (|pos| custos[&pos], |pos: Pos| pos.distancia(destino));
    exigir(menor_em(&|pos| custo(pos) + falta(pos)), format!("veio {tirada}, e há total menor"))
        .engano(menor_em(&falta), "o total inclui o que já se andou, que é custos[&pos].")
        .engano(menor_em(&custo), "falta somar a estimativa, que é pos.distancia(destino).")
        .lembrete("a melhor casa é a de menor total.")?;

    let mut outras: Vec<Pos> = antes.iter().copied().filter(|&pos| pos != tirada).collect();
    outras.sort();
    depois.sort();
    let queixa = format!("deviam sobrar [{}], e sobraram [{}]", listar(&outras), listar(&depois));
    exigir(depois == outras, queixa)
        .engano(depois.contains(&tirada), "a casa escolhida continua na fronteira: use remove.")
}

fn acha_o_caminho(busca: &Busca) -> Conferencia {
    let Busca(cenario) = busca;
    let (mapa, origem, destino) = (&cenario.mapa, cenario.origem, cenario.alvo());
    let obtido = resposta::a_estrela(mapa, origem, destino, |pos| busca.livre(pos));
    let certo = a_estrela(mapa, origem, destino, |pos| busca.livre(pos));
    let pode = |pos| mapa.eh_passavel(pos) && (pos == destino || busca.livre(pos));
    let passos = |caminho: &Option<Vec<Pos>>| caminho.as_ref().map(Vec::len);
    caminho_vale(cenario, &obtido, &certo, pode)
        .lembrete_se(
            !mapa.eh_passavel(origem) || !mapa.eh_passavel(destino),
            "antes de começar, confira se a origem e o destino são passáveis.",
        )
        .engano(
            obtido.is_none() && !(busca.livre(destino) && busca.livre(origem)),
            "`livre` não vale para o destino nem para a origem, que podem estar ocupados.",
        )
        .engano(
            obtido.iter().flatten().any(|&pos| mapa.eh_passavel(pos) && !pode(pos)),
            "pergunte a `livre` antes de dar um custo a uma vizinha.",
        )
        .lembrete_se(
            certo.is_some() && passos(&obtido) > passos(&certo),
            "o primeiro custo de uma casa pode vir de um rodeio. Ele tem de ser corrigido quando \
             se chega a ela com menos passos.",
        )
}

/// Seja qual for o desempate, um A* só tira da fronteira as casas cujo total não passa do tamanho
/// do caminho. Logo, só pergunta por elas e pelas vizinhas delas.
fn olha_pouco(Busca(cenario): &Busca) -> Conferencia {
    let (mapa, origem, destino) = (&cenario.mapa, cenario.origem, cenario.alvo());
    let olhadas = RefCell::new(HashSet::new());
    resposta::a_estrela(mapa, origem, destino, |pos| {
        olhadas.borrow_mut().insert(pos);
        true
    });
    let (olhadas, custos) = (olhadas.into_inner(), tabela_certa(mapa, origem));
    let Some(&limite) = custos.get(&destino) else { return Ok(()) };
    let promete = |pos: &Pos| custos.get(pos).is_some_and(|c| c + pos.distancia(destino) <= limite);
    let a_toa = |pos: &Pos| !promete(pos) && !pos.vizinhas().iter().any(promete);
    let desenho =
        desenhar(cenario, |pos| olhadas.get(&pos).map(|p| if a_toa(p) { '!' } else { 'o' }));
    let queixa =
        format!("você olhou as casas com o e com !, e um A* não olharia as com !:\n{desenho}");
    exigir(!olhadas.iter().any(a_toa), queixa)
        .lembrete("a próxima casa vem de tirar_a_melhor, e a busca para assim que ela é o destino.")
}
