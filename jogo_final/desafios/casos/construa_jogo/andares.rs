//! O que cada um faz do seu jeito, e por isso se confere pelas propriedades: os andares sorteados e a
//! janela da câmera.

use std::collections::HashMap;
use std::sync::OnceLock;

use cap12_mapa::caminhos::CampoDistancias;
use cap12_mapa::{Direcao, MapaMasmorra, Pos, Retangulo, Tile};
use tutor::{Conferencia, Enganos, Executavel, Queixa, desenhos_iguais};

use crate::cena::{Roteiro, com_semente, em, em_paralelo, na_nevoa};
use crate::quadro::Quadro;

const SETAS: [(char, Direcao); 4] =
    [('w', Direcao::Norte), ('a', Direcao::Oeste), ('s', Direcao::Sul), ('d', Direcao::Leste)];

/// Uma letra que não conhecemos é invenção do leitor, e conta como chão.
fn terreno(quadro: &Quadro) -> MapaMasmorra {
    let largura = quadro.mapa.iter().map(Vec::len).max().unwrap_or(0);
    let mut mapa = MapaMasmorra::new(largura as i32, quadro.mapa.len() as i32, Tile::Parede);
    for (pos, _) in quadro.casas().filter(|(_, letra)| !"# ".contains(*letra)) {
        mapa.definir_tile(pos, Tile::Chao);
    }
    mapa
}

/// O sintoma vem primeiro, porque um andar sorteado enche a tela.
fn queixa_no(cena: &Roteiro, quadro: &Quadro, sintoma: &str) -> Queixa {
    Queixa::new(format!("{sintoma}\n{cena}\n{}", quadro.desenho()))
}

fn exigir_no(cena: &Roteiro, quadro: &Quadro, condicao: bool, sintoma: &str) -> Conferencia {
    if condicao {
        return Ok(());
    }
    Err(queixa_no(cena, quadro, sintoma))
}

/// O último quadro da cena tem de ser um andar jogável, com a `meta` ao alcance do herói.
pub fn andar_jogavel(jogo: &Executavel, cena: &Roteiro, meta: char) -> Result<Quadro, Queixa> {
    let quadro = cena.ultimo_quadro(jogo)?;
    eh_jogavel(cena, &quadro, meta)?;
    Ok(quadro)
}

fn eh_jogavel(cena: &Roteiro, quadro: &Quadro, meta: char) -> Conferencia {
    let mapa = terreno(quadro);
    let herois = quadro.onde('@');
    let exigir = |vale, falta: &str| exigir_no(cena, quadro, vale, falta);
    exigir(herois.len() == 1, "Esperava um @, e um só.")?;
    exigir(quadro.onde(meta).len() == 1, &format!("Esperava um {meta}, e um só."))
        .lembrete_se(meta == '>', "um andar tem uma escada só, e nada nasce sobre ela")?;
    let chao = Vec::from_iter(mapa.passaveis());
    exigir(chao.len() >= 50, "Esperava ao menos 50 casas de chão.")?;
    let miolo = mapa.area().com_margem(-1);
    exigir(chao.iter().all(|&pos| miolo.contem(pos)), "A borda deve ser toda de parede.")?;
    let campo = CampoDistancias::new(&mapa, herois[0]);
    match chao.iter().find(|&&pos| campo.distancia(pos).is_none()) {
        Some(ilha) => {
            Err(queixa_no(cena, quadro, &format!("O herói não tem como chegar à casa {ilha}.")))
        }
        None => Ok(()),
    }
}

/// Um andar sorteado pelo leitor.
struct Sorteado {
    cena: Roteiro,
    quadro: Quadro,
    /// Depois de um passo, que descobre a casa em que o herói nasceu.
    seguinte: Quadro,
}

/// Doze andares, de 1 a 3, cada um de uma semente. Vários passos os usam, e o jogo os sorteia uma
/// vez só.
fn amostra(jogo: &Executavel) -> Result<&'static [Sorteado], Queixa> {
    static AMOSTRA: OnceLock<Result<Vec<Sorteado>, Queixa>> = OnceLock::new();
    let sortear = |&semente: &u64| {
        let cena = com_semente(semente, "").com(&format!("--andar {}", 1 + semente % 3));
        let quadros = cena.com_teclas("d").quadros(jogo)?;
        Ok(Sorteado { cena, quadro: quadros[0].clone(), seguinte: quadros[1].clone() })
    };
    let sementes = Vec::from_iter((1..=11).chain([u64::MAX]));
    let amostra = AMOSTRA.get_or_init(|| em_paralelo(&sementes, sortear).into_iter().collect());
    amostra.as_deref().map_err(Queixa::clone)
}

pub fn a_semente_manda(jogo: &Executavel) -> Conferencia {
    let amostra = amostra(jogo)?;
    let mut vistos = Vec::new();
    for Sorteado { cena, quadro, .. } in amostra {
        eh_jogavel(cena, quadro, '>')?;
        let paredes = quadro.onde('#');
        let repetido = vistos.contains(&paredes);
        exigir_no(cena, quadro, !repetido, "Outra semente já tinha dado estas mesmas paredes.")?;
        vistos.push(paredes);
    }
    let Sorteado { cena, quadro, .. } = &amostra[0];
    let de_novo = cena.ultimo_quadro(jogo)?.desenho();
    desenhos_iguais(
        de_novo,
        quadro.desenho(),
        format!("{cena}\nA segunda vez, comparada à primeira"),
    )
}

/// O último quadro da cena tem estes valores no painel.
pub fn com_painel(cena: &Roteiro, quadro: &Quadro, valores: &[(&str, &str)]) -> Conferencia {
    valores.iter().try_for_each(|&(rotulo, esperado)| {
        let valor = quadro.valor(rotulo).unwrap_or("nada".into());
        exigir_no(
            cena,
            quadro,
            valor == esperado,
            &format!("Em {rotulo}: esperava {esperado}, e veio {valor}."),
        )
    })
}

pub fn a_escada_desce(jogo: &Executavel) -> Conferencia {
    let cena = em("#@.>#", "dd").com("--semente 1");
    com_painel(&cena, &andar_jogavel(jogo, &cena, '>')?, &[("Andar", "2"), ("Turno", "2")])?;
    let cena = cena.com("--andar 2");
    com_painel(&cena, &cena.ultimo_quadro(jogo)?, &[("Andar", "3")])
}

/// As teclas que levam à escada sem esbarrar em ninguém, e sem chegar a `folga` casas de uma
/// criatura que ande.
fn ate_a_escada(quadro: &Quadro, folga: i32) -> Option<String> {
    let mut heroi = *quadro.onde('@').first()?;
    let escada = *quadro.onde('>').first()?;
    let anda = |letra: char| letra.is_alphabetic() && letra != 'z';
    let perigos = Vec::from_iter(quadro.casas().filter(|&(_, letra)| anda(letra)));
    let livre = |pos: Pos| {
        let vazia = quadro.em(pos).is_some_and(|letra| !"# z".contains(letra));
        vazia && perigos.iter().all(|(perigo, _)| perigo.distancia(pos) > folga)
    };
    let area = Retangulo::new(0, 0, quadro.mapa[0].len() as i32, quadro.mapa.len() as i32);
    let campo = CampoDistancias::na_janela(area, escada, livre);
    let mut teclas = String::new();
    for falta in (0..campo.distancia(heroi)?).rev() {
        let aproxima = |(_, direcao): &(char, Direcao)| {
            campo.distancia(heroi.vizinha(*direcao)) == Some(falta)
        };
        let (tecla, direcao) = SETAS.into_iter().find(aproxima)?;
        teclas.push(tecla);
        heroi = heroi.vizinha(direcao);
    }
    Some(teclas)
}

/// Desce a escada de um andar sorteado. Com criaturas soltas, o herói pode não chegar, e então se
/// tenta outro andar. Primeiro vêm os caminhos que não acordam nenhum lobo.
pub fn cada_andar_eh_outro(jogo: &Executavel) -> Conferencia {
    let amostra = amostra(jogo)?;
    let caminhos = [4, 0].into_iter().flat_map(|folga| {
        amostra.iter().filter_map(move |andar| Some((andar, ate_a_escada(&andar.quadro, folga)?)))
    });
    for (andar, teclas) in caminhos.take(4) {
        let cena = andar.cena.com_teclas(teclas);
        let ultimo = cena.ultimo_quadro(jogo)?;
        if ultimo.valor("Andar") != andar.quadro.valor("Andar") {
            let repetiu = ultimo.onde('#') == andar.quadro.onde('#');
            return exigir_no(
                &cena,
                &ultimo,
                !repetiu,
                "O andar novo tem as mesmas paredes do anterior.",
            );
        }
        let povoado = andar.quadro.casas().any(|(_, letra)| !"#.@> ".contains(letra));
        exigir_no(&cena, &ultimo, povoado, "As teclas levam à escada, e o Andar: não mudou.")?;
    }
    Ok(())
}

/// Desce a escada e dá um passo: nenhuma casa vista na chegada pode sumir. Há salas em que um
/// passo não esconde nada, e por isso são vários andares.
pub fn a_chegada_fica_na_memoria(jogo: &Executavel) -> Conferencia {
    let conferir = |&semente: &usize| {
        let (tecla, direcao) = SETAS[semente % SETAS.len()];
        let cena = na_nevoa("#@>#", &format!("d{tecla}")).com(&format!("--semente {semente}"));
        let quadros = cena.quadros(jogo)?;
        let chegada = &quadros[1];
        let depois = &quadros[2];
        let Some(&origem) = chegada.onde('@').first() else { return Ok(()) };
        let Some(&heroi) = depois.onde('@').first() else { return Ok(()) };
        let destino = origem.vizinha(direcao);
        // Só no chão vazio é certo que o herói andou.
        if chegada.em(destino) != Some('.') {
            return Ok(());
        }
        // Se há uma câmera, ela pode ter andado junto.
        let desvio = heroi - destino;
        for (pos, letra) in chegada.casas() {
            let pos = pos + desvio;
            if letra != ' ' && depois.em(pos) == Some(' ') {
                let sintoma = format!("A casa {pos} estava à vista no quadro anterior, e sumiu.");
                return Err(queixa_no(&cena, depois, &sintoma));
            }
        }
        Ok(())
    };
    em_paralelo(&Vec::from_iter(1..=8), conferir).into_iter().collect()
}

/// Se a letra aparece em algum andar sorteado. Um jogo que quebra ao sortear conta como sim, para
/// que a regra mostre o erro.
pub fn aparece(jogo: &Executavel, letra: char) -> bool {
    match amostra(jogo) {
        Ok(andares) => andares.iter().any(|andar| !andar.quadro.onde(letra).is_empty()),
        Err(_) => true,
    }
}

/// Cada uma das letras aparece em algum andar sorteado, e nunca debaixo do herói.
pub fn sorteia(jogo: &Executavel, letras: &str) -> Conferencia {
    for Sorteado { cena, quadro, seguinte } in amostra(jogo)? {
        let debaixo = quadro.onde('@').first().and_then(|&inicio| seguinte.em(inicio));
        let escondida = debaixo.is_some_and(|letra| letras.contains(letra));
        exigir_no(&cena.com_teclas("d"), seguinte, !escondida, "Havia algo debaixo do herói.")
            .lembrete("nada nasce sobre o herói nem sobre a escada")?;
    }
    let faltam = String::from_iter(letras.chars().filter(|&letra| !aparece(jogo, letra)));
    tutor::exigir(faltam.is_empty(), format!("Em doze andares sorteados, não apareceu: {faltam}"))
}

/// A escada é uma casa entre centenas, e por isso é preciso olhar muitos andares para achá-la coberta.
pub fn a_escada_fica_livre(jogo: &Executavel) -> Conferencia {
    let conferir = |primeira: &u64| {
        for semente in *primeira..primeira + 20 {
            let cena = com_semente(semente, "").com("--andar 4");
            let quadro = cena.ultimo_quadro(jogo)?;
            let tem_escada = quadro.mapa.iter().any(|linha| linha.contains(&'>'));
            exigir_no(&cena, &quadro, tem_escada, "A escada não aparece neste andar.")
                .lembrete("nada nasce sobre a escada, e passaveis() inclui a casa dela")?;
        }
        Ok(())
    };
    em_paralelo(&[20, 40, 60, 80], conferir).into_iter().collect()
}

/// As letras começam na primeira linha, onde um andar sorteado só tem parede.
pub fn ficam_para_tras(jogo: &Executavel, letras: &str) -> Conferencia {
    let cena = em(&format!("{letras:#<3}\n#@>"), "d").com("--semente 1");
    let quadro = cena.ultimo_quadro(jogo)?;
    let desceu = quadro.casas().any(|(pos, letra)| pos.y == 0 && letras.contains(letra));
    exigir_no(&cena, &quadro, !desceu, "O que estava no chão do andar 1 apareceu na borda do 2.")
        .lembrete("o que está no chão é do andar, e fica para trás com o mapa")
}

pub fn o_rei_mora_no_quinto(jogo: &Executavel) -> Conferencia {
    let quarto = com_semente(1, "").com("--andar 4");
    let quadro = quarto.ultimo_quadro(jogo)?;
    exigir_no(&quarto, &quadro, quadro.onde('R').is_empty(), "O andar 4 não deve ter rei.")?;
    eh_jogavel(&quarto, &quadro, '>')?;
    for quinto in
        [com_semente(2, "").com("--andar 5"), em("#@>#", "d").com("--semente 3 --andar 4")]
    {
        let quadro = andar_jogavel(jogo, &quinto, 'R')?;
        exigir_no(&quinto, &quadro, quadro.onde('>').is_empty(), "O andar 5 não deve ter escada.")?;
    }
    Ok(())
}

const VISTA: Pos = Pos::new(60, 18);
/// Um mapa maior que a janela nos dois eixos.
pub const GRANDE: Pos = Pos::new(75, 26);
/// Tudo o que um mapa pode ter. Quem anda vem por último, longe do caminho do herói.
const COISAS: &str = "$!z/&>lR";
/// Quantas casas o herói vê à sua frente, no mínimo.
const FOLGA: i32 = 4;

/// Um salão maior que a tela. Ele só tem terreno, e por isso abre em qualquer passo.
pub fn salao(heroi: Pos) -> String {
    salao_com("", GRANDE, heroi)
}

/// Um salão com pilares que não se repetem, uma coluna de letras e o herói na casa pedida.
fn salao_com(letras: &str, mundo: Pos, heroi: Pos) -> String {
    let miolo = Retangulo::new(1, 1, mundo.x - 2, mundo.y - 2);
    let coluna = (mundo.y - 9..).map(|y| Pos::new(mundo.x - 8, y));
    let coisas: HashMap<Pos, char> = coluna.zip(letras.chars()).collect();
    miolo.com_margem(1).desenho(|pos| match pos {
        _ if pos == heroi => '@',
        _ if !miolo.contem(pos) => '#',
        _ if coisas.contains_key(&pos) => coisas[&pos],
        _ if pos.x != heroi.x
            && pos.y != heroi.y
            && (pos.x * pos.x + 7 * pos.y * pos.x) % 23 == 1 =>
        {
            '#'
        }
        _ => '.',
    })
}

/// Vai em linha reta do herói até a parede, conferindo a janela a cada passo.
pub fn a_janela_acompanha(jogo: &Executavel, mundo: Pos, heroi: Pos, tecla: char) -> Conferencia {
    let (_, direcao) = SETAS.into_iter().find(|seta| seta.0 == tecla).expect("a tecla é de andar");
    let passo = Pos::new(0, 0).vizinha(direcao);
    let passos = if passo.x == 0 { mundo.y - 3 } else { mundo.x - 3 };
    let cena =
        na_nevoa(&salao_com(COISAS, mundo, heroi), &tecla.to_string().repeat(passos as usize));
    let vista = Pos::new(VISTA.x.min(mundo.x), VISTA.y.min(mundo.y));
    let tamanho =
        format!("Neste mapa, a janela deve ter {} colunas e {} linhas.", vista.x, vista.y);
    cena.quadro_a_quadro(jogo, |cena, dele, nosso| {
        let exigir = |vale, falta: &str| exigir_no(cena, dele, vale, falta);
        let do_tamanho = dele.mapa.len() == vista.y as usize
            && dele.mapa.iter().all(|linha| linha.len() == vista.x as usize);
        exigir(do_tamanho, &tamanho)?;
        exigir(dele.onde('@').len() == 1, "O herói deve aparecer na janela.")?;
        let feitos = cena.teclas.len() as i32;
        let na_tela = dele.onde('@')[0];
        let no_mundo = heroi + Pos::new(passo.x * feitos, passo.y * feitos);
        let canto = no_mundo - na_tela;
        for eixo in [|pos: Pos| pos.x, |pos: Pos| pos.y] {
            let canto = eixo(canto);
            let na_tela = eixo(na_tela);
            let sobra = eixo(mundo - vista);
            exigir((0..=sobra).contains(&canto), "A janela saiu do mapa.")?;
            let apertado =
                (na_tela < FOLGA && canto > 0) || (na_tela >= eixo(vista) - FOLGA && canto < sobra);
            exigir(!apertado, "Há menos de 4 casas entre o herói e a beirada, e o mapa continua.")?;
        }
        // Onde as duas janelas se cruzam, têm de mostrar o mesmo.
        let desvio = nosso.onde('@')[0] - na_tela;
        let mut esperado = dele.clone();
        for (pos, letra) in dele.casas() {
            esperado.mapa[pos.y as usize][pos.x as usize] = nosso.em(pos + desvio).unwrap_or(letra);
        }
        let Some((pos, letra)) = dele.casas().find(|&(pos, letra)| esperado.em(pos) != Some(letra))
        else {
            return Ok(());
        };
        let certa = esperado.mapa[pos.y as usize][pos.x as usize];
        let sintoma = format!("Na casa {pos} da janela, esperava '{certa}', e veio '{letra}'.");
        desenhos_iguais(
            dele.desenho(),
            esperado.desenho(),
            format_args!("{sintoma}\n{cena}\nO último quadro"),
        )
        .lembrete("o terreno, a névoa, os itens e as criaturas ficam todos em casas do mundo")
    })
}
