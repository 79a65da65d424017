//! O painel: os números do herói e as criaturas à vista.

use cap12_mapa::texto::{contar, largura, maiuscula, quebrar};
use cap12_mapa::{Cor, Estilo, Pos, Retangulo, TelaAscii};
use cap19_campo_visao::{Lanterna, barra, cor_da_vida};
use cap34_strategy_command::Ficha;

use super::em_partida::TelaDaPartida;
use super::mapa::letra;
use crate::regras::{Avistada, Conhecimento, Heroi, Lado, Partida, Recarga, SEM_PRAZO};

/// Escreve os itens do painel, lembrando onde parou. O item que não cabe inteiro fica de fora.
struct Caneta<'a> {
    tela: &'a mut TelaAscii,
    /// Numa tela estreita, o painel fica deitado, e os itens dividem as linhas.
    deitada: bool,
    pos: Pos,
    trechos: Vec<(String, Estilo)>,
}

impl<'a> Caneta<'a> {
    fn new(tela: &'a mut TelaAscii, deitada: bool) -> Self {
        Self { tela, deitada, pos: Pos::new(0, 0), trechos: Vec::new() }
    }

    fn trecho(&mut self, texto: &str, estilo: impl Into<Estilo>) {
        self.trechos.push((texto.into(), estilo.into()));
    }

    /// Um trecho que fecha o item.
    fn linha(&mut self, texto: &str, estilo: impl Into<Estilo>) {
        self.trecho(texto, estilo);
        let colunas: i32 = self.trechos.iter().map(|(texto, _)| largura(texto)).sum();
        if self.pos.x > 0 && !(self.deitada && self.pos.x + colunas <= self.tela.tamanho().largura)
        {
            self.pos = Pos::new(0, self.pos.y + 1);
        }
        for (texto, estilo) in self.trechos.drain(..) {
            if self.pos.y < self.tela.tamanho().altura {
                self.pos = self.tela.desenhar_string(self.pos, &texto, estilo);
            }
        }
        self.pos.x += 2;
    }

    fn barra(&mut self, nome: &str, cheia: i32, total: i32, cor: Cor) {
        self.trecho(nome, Cor::Padrao);
        self.trecho(&barra(cheia, total, if self.deitada { 5 } else { 10 }), cor);
    }
}

pub fn desenhar(tela: &mut TelaAscii, mesa: &TelaDaPartida, deitado: bool) {
    let partida = &mesa.partida;
    let sabe = partida.conhecimento();
    let mut a_vista = sabe.criaturas();
    // De um chefe acordado se sabe sempre, mesmo fora da luz.
    a_vista.extend(
        sabe.criaturas_ocultas().into_iter().filter(|uma| uma.especie.chefe && uma.esta_cacando()),
    );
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
            alertas(caneta, sabe, mesa.sem_salvar);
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
            alertas(caneta, sabe, mesa.sem_salvar);
        }
        y = (caneta.pos.y + 2 - i32::from(deitado)).min(area.altura);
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
    let sabe @ Conhecimento { ficha, heroi, catalogo, .. } = partida.conhecimento();
    let ouro = (catalogo.tem_loja() || heroi.ouro > 0).then(|| format!("Ouro {}  ", heroi.ouro));
    let luz = if heroi.lanterna == Lanterna::Nada {
        "apagada".into()
    } else {
        heroi.lanterna.to_string()
    };
    let tempo = match partida.regulamento.treino {
        true => Some("Treino: u e r livres".into()),
        false => catalogo.ampulheta.then(|| format!("Ampulheta (u): {}", partida.cargas)),
    };
    if catalogo.mostra_o_combate {
        caneta.linha(
            &format!("Nível {}  Atq {}  Def {}", heroi.nivel, ficha.arma, ficha.defesa),
            Cor::Padrao,
        );
    }
    let linhas = [
        Some(format!("{}Bolsa {}", ouro.unwrap_or_default(), heroi.pilhas().len())),
        heroi
            .municao(catalogo)
            .map(|nome| format!("{} (*): {}", maiuscula(nome), sabe.quantos(nome))),
        catalogo.luz_fixa.is_none().then(|| format!("Luz (t): {luz}")),
        tempo,
    ];
    linhas.iter().flatten().for_each(|texto| caneta.linha(texto, Cor::Padrao));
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
        let (situacao, cor) = match (sabe.heroi.falta_para(tecnica), tecnica.recarga) {
            _ if !sabe.heroi.sabe(tecnica) => continue,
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
    let pior =
        criatura.condicoes.iter().map(|&(condicao, _)| condicao).max_by_key(|uma| uma.entrave);
    let palavras = match (pior, criatura.animo.lado, pensamento.as_str()) {
        _ if criatura.esta_dormindo() => "dormindo",
        (Some(condicao), ..) => condicao.nome,
        (_, Lado::Aliado, _) => "aliado",
        (_, Lado::Neutro, _) => "em paz",
        // No livro, estes estados levam o nome da classe.
        (.., "saltoespecial") => "saltando",
        (.., "bossemfuria") => "em fúria",
        (.., "chamandominions") => "invocando",
        (.., outras) => outras,
    };
    criatura.especie.genero.flexionar(palavras)
}

/// Se não cabem todas, uma linha diz quantas faltam.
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
