//! O painel: os números do herói e as criaturas à vista.

mod caneta;

use cap12_mapa::texto::{contar, largura, maiuscula, quebrar};
use cap12_mapa::{Cor, Retangulo, TelaAscii};
use cap19_campo_visao::{Lanterna, barra, cor_da_vida};
use cap34_strategy_command::Ficha;

use self::caneta::Caneta;
use super::em_partida::TelaDaPartida;
use super::mapa::letra;
use crate::regras::{Avistada, Conhecimento, Heroi, Lado, Partida, Recarga, SEM_PRAZO};

pub fn desenhar(tela: &mut TelaAscii, em_partida: &TelaDaPartida, deitado: bool) {
    let partida = &em_partida.partida;
    let sabe = partida.conhecimento();
    let mut a_vista = sabe.criaturas();
    // Um chefe que caça o herói aparece no painel mesmo fora da luz.
    for oculta in sabe.criaturas_ocultas() {
        if oculta.especie.chefe && oculta.esta_cacando() {
            a_vista.push(oculta);
        }
    }
    a_vista.sort_by_key(|criatura| !criatura.eh_inimiga());

    let Retangulo { largura, altura, .. } = tela.area();
    let mut y = 0;
    let area = Retangulo::new(0, 0, largura, altura - a_vista.len().min(2) as i32);
    tela.painel(area, |tela| {
        let caneta = &mut Caneta::new(tela, deitado);
        let andares = sabe.catalogo.andares.len();
        let turno = partida.turno();
        let andar = match andares {
            1 => format!("Turno {turno}"),
            _ => format!("Andar {}/{andares}  Turno {turno}", partida.andar()),
        };
        if deitado {
            // Aqui pode faltar lugar, e por isso o mais urgente vem primeiro.
            vida(caneta, sabe);
            caneta.linha(&andar, Cor::Padrao);
            alertas(caneta, sabe, em_partida.sem_salvar);
            regras(caneta, sabe);
            habilidades(caneta, sabe);
            numeros(caneta, partida);
            experiencia(caneta, sabe);
        } else {
            caneta.linha(&sabe.ficha.nome, Cor::Padrao.negrito());
            caneta.linha(&andar, Cor::Padrao);
            caneta.linha(sabe.plano().nome, Cor::Cinza);
            vida(caneta, sabe);
            experiencia(caneta, sabe);
            numeros(caneta, partida);
            regras(caneta, sabe);
            habilidades(caneta, sabe);
            alertas(caneta, sabe, em_partida.sem_salvar);
        }
        // No painel em pé, uma linha em branco separa o herói das criaturas.
        let salto = if deitado { 1 } else { 2 };
        y = (caneta.pos.y + salto).min(area.altura);
    });
    tela.painel(Retangulo::new(0, y, largura, altura - y), |tela| {
        criaturas(&mut Caneta::new(tela, deitado), &a_vista, sabe.catalogo.mostra_o_combate)
    });
}

fn vida(caneta: &mut Caneta, sabe: Conhecimento) {
    if !sabe.catalogo.mostra_o_combate {
        return;
    }
    let Ficha { hp, hp_max, .. } = *sabe.ficha;
    caneta.barra("HP ", hp, hp_max, cor_da_vida(hp, hp_max));
    caneta.linha(&format!(" {hp}/{hp_max}"), Cor::Padrao);
}

fn experiencia(caneta: &mut Caneta, sabe: Conhecimento) {
    if !sabe.catalogo.mostra_o_combate {
        return;
    }
    let Heroi { xp, nivel, .. } = *sabe.heroi;
    let piso = Heroi::xp_do_nivel(nivel);
    let teto = Heroi::xp_do_nivel(nivel + 1);
    caneta.barra("XP ", xp - piso, teto - piso, Cor::Azul);
    caneta.linha(&format!(" {xp}/{teto}"), Cor::Padrao);
}

fn numeros(caneta: &mut Caneta, partida: &Partida) {
    let sabe = partida.conhecimento();
    let Conhecimento { ficha, heroi, catalogo, .. } = sabe;
    if catalogo.mostra_o_combate {
        let texto = format!("Nível {}  Atq {}  Def {}", heroi.nivel, ficha.arma, ficha.defesa);
        caneta.linha(&texto, Cor::Padrao);
    }

    let mut posses = format!("Bolsa {}", heroi.pilhas().len());
    if catalogo.tem_loja() || heroi.ouro > 0 {
        posses = format!("Ouro {}  {posses}", heroi.ouro);
    }
    caneta.linha(&posses, Cor::Padrao);

    if let Some(nome) = heroi.municao(catalogo) {
        caneta.linha(&format!("{} (*): {}", maiuscula(nome), sabe.quantos(nome)), Cor::Padrao);
    }
    if catalogo.luz_fixa.is_none() {
        let luz = if heroi.lanterna == Lanterna::Nada {
            "apagada".into()
        } else {
            heroi.lanterna.to_string()
        };
        caneta.linha(&format!("Luz (t): {luz}"), Cor::Padrao);
    }
    if partida.regulamento.treino {
        caneta.linha("Treino: u e r livres", Cor::Padrao);
    } else if catalogo.ampulheta {
        caneta.linha(&format!("Ampulheta (u): {}", partida.cargas), Cor::Padrao);
    }
}

fn regras(caneta: &mut Caneta, sabe: Conhecimento) {
    for texto in sabe.linhas_das_regras() {
        let colunas = caneta.tela.tamanho().largura;
        if largura(&texto) <= colunas {
            caneta.linha(&texto, Cor::Ciano);
            continue;
        }
        for trecho in quebrar(&texto, colunas) {
            caneta.linha(&trecho, Cor::Ciano);
        }
    }
    for (condicao, turnos) in sabe.condicoes_do_heroi() {
        caneta.linha(&com_o_prazo(condicao.nome, turnos), condicao.cor);
    }
}

/// "Preso (2)", ou só o nome, se a condição não tem prazo.
pub fn com_o_prazo(nome: &str, turnos: i32) -> String {
    if turnos == SEM_PRAZO { maiuscula(nome) } else { format!("{} ({turnos})", maiuscula(nome)) }
}

fn habilidades(caneta: &mut Caneta, sabe: Conhecimento) {
    for (tecla, tecnica) in (1..).zip(sabe.catalogo.tecnicas.iter()) {
        if !sabe.heroi.sabe(tecnica) {
            continue;
        }
        let (situacao, cor) = match (sabe.heroi.falta_para(tecnica), tecnica.recarga) {
            (None, _) => ("pronto".into(), Cor::Verde),
            (Some(falta), Recarga::Abates(_)) => {
                (contar(falta.into(), "abate", "abates"), Cor::Cinza)
            }
            (Some(falta), _) => (format!("em {falta}"), Cor::Cinza),
        };
        // No painel deitado, vai só a primeira palavra do nome, como no botão.
        let apelido = tecnica.nome.split(' ').next().unwrap_or(tecnica.nome);
        let texto = if !caneta.deitada {
            let largura = 20 - tecnica.nome.chars().count().min(20);
            format!("{tecla} {} {situacao:>largura$}", tecnica.nome)
        } else if sabe.heroi.falta_para(tecnica).is_some() {
            format!("{tecla} {apelido} ({situacao})")
        } else {
            format!("{tecla} {apelido}")
        };
        caneta.linha(&texto, cor);
    }
}

fn alertas(caneta: &mut Caneta, sabe: Conhecimento, sem_salvar: bool) {
    let fala_da_vida = sabe.ficha.esta_vivo() && sabe.catalogo.mostra_o_combate;
    let marcas = sabe.ameacas().filter(|ameaca| ameaca.casas.contains(&sabe.ficha.pos()));
    let dano_a_caminho: i32 = marcas.map(|ameaca| ameaca.dano).sum();
    if dano_a_caminho > 0 && fala_da_vida {
        caneta.linha(&format!(" SAIA DAÍ! -{dano_a_caminho} HP "), Cor::Vermelho.invertido());
    }
    if sabe.vida_baixa() && fala_da_vida {
        caneta.linha(" VIDA BAIXA! ", Cor::Vermelho.invertido());
    } else if sabe.recuperando_folego() && fala_da_vida {
        caneta.linha("Recuperando o fôlego", Cor::Laranja);
    }
    if sabe.em_combate() && !sabe.criaturas().iter().any(Avistada::esta_cacando) {
        caneta.linha("Algo caça você", Cor::Laranja);
    }
    if sabe.heroi.tem_o_que_equipar(sabe.catalogo) && !sabe.em_combate() {
        caneta.linha("Há o que equipar (i)", Cor::Ciano);
    }
    if sem_salvar {
        caneta.linha(" SEM SALVAR ", Cor::Laranja.invertido());
    }
}

/// O que a criatura está fazendo, em palavras que cabem no meio de uma frase.
pub fn postura(criatura: &Avistada) -> String {
    let pensamento = criatura.pensamento().to_lowercase();
    let condicoes = criatura.condicoes.iter().map(|&(condicao, _)| condicao);
    let pior_condicao = condicoes.max_by_key(|condicao| condicao.entrave);
    let palavras = if criatura.esta_dormindo() {
        "dormindo"
    } else if let Some(condicao) = pior_condicao {
        condicao.nome
    } else if criatura.animo.lado == Lado::Aliado {
        "aliado"
    } else if criatura.animo.lado == Lado::Neutro {
        "em paz"
    } else {
        // No livro, estes estados levam o nome da classe.
        match pensamento.as_str() {
            "saltoespecial" => "saltando",
            "bossemfuria" => "em fúria",
            "chamandominions" => "invocando",
            outro => outro,
        }
    };
    criatura.especie.genero.flexionar(palavras)
}

/// Lista as criaturas. Se não cabem todas, a última linha diz quantas faltam.
fn criaturas(caneta: &mut Caneta, criaturas: &[Avistada], com_a_vida: bool) {
    let livres = caneta.tela.tamanho().altura as usize;
    let linhas_por_criatura = if caneta.deitada { 1 } else { 2 };
    let mostradas = if criaturas.len() * linhas_por_criatura <= livres {
        criaturas.len()
    } else {
        livres.saturating_sub(1) / linhas_por_criatura
    };
    for criatura in &criaturas[..mostradas] {
        let Ficha { hp, hp_max, .. } = *criatura.ficha;
        let (letra, estilo) = letra(criatura);
        caneta.trecho(&format!("{letra} "), estilo);
        let nome = maiuscula(&criatura.ficha.nome);
        let mut situacao = format!(" {}", postura(criatura));
        if com_a_vida {
            situacao = format!(" {hp}{situacao}");
        }
        if caneta.deitada {
            // O nome e a barra são um item só, que não se parte. Se falta lugar, o nome encolhe.
            let resto = largura("Z  ████") + largura(&situacao);
            let cabem = (caneta.tela.tamanho().largura - resto).max(0) as usize;
            caneta.trecho(&format!("{nome:.cabem$} "), Cor::Padrao);
        } else {
            caneta.linha(&nome, Cor::Padrao);
        }
        if com_a_vida {
            caneta.trecho(&barra(hp, hp_max, 4), cor_da_vida(hp, hp_max));
        }
        caneta.linha(&situacao, Cor::Cinza);
    }
    if mostradas < criaturas.len() {
        caneta.linha(&format!("e mais {} (v)", criaturas.len() - mostradas), Cor::Cinza);
    }
}
