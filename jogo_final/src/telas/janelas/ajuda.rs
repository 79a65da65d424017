//! A ajuda: as teclas, a legenda e as regras que podem matar.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::texto::{largura, maiuscula};
use cap12_mapa::{Cor, Folha, Pos, Retangulo, TelaAscii, Tile};
use cap19_campo_visao::{Lanterna, esfumacar};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{Catalogo, Efeito, Partida, TipoDeItem};
use crate::telas::itens::aparencia_comum;
use crate::telas::mapa::{GLIFO_DA_LOJA, GLIFO_DO_ALTAR, GLIFO_DO_PERIGO};
use crate::telas::regioes::Regioes;
use crate::telas::teclas::{self, Intencao};

const LETRAS: &str = "Uma criatura em minúscula dorme; em negrito, caça você. O painel diz o mesmo \
    por extenso, e v diz quanto cada um tira do outro.";

#[derive(Clone, Copy)]
enum Pagina {
    Teclas,
    Legenda,
    Conselhos,
    Notas,
}

impl Pagina {
    fn titulo(self) -> &'static str {
        match self {
            Self::Teclas => "teclas",
            Self::Legenda => "legenda",
            Self::Conselhos => "como jogar",
            Self::Notas => "sobre este jogo",
        }
    }
}

pub struct Ajuda {
    paginas: Vec<Pagina>,
    aberta: usize,
    folha: Folha,
}

impl Ajuda {
    /// As duas últimas páginas só existem se o catálogo tem o que pôr nelas.
    pub fn new(catalogo: &Catalogo) -> Self {
        let mut paginas = vec![Pagina::Teclas, Pagina::Legenda];
        if !catalogo.conselhos.is_empty() {
            paginas.push(Pagina::Conselhos);
        }
        if !notas(catalogo).is_empty() {
            paginas.push(Pagina::Notas);
        }
        Self { paginas, aberta: 0, folha: Folha::default() }
    }

    /// As setas rolam, e qualquer outra tecla vira a página. Diz se a ajuda continua aberta.
    pub fn virar(&mut self, tecla: Tecla) -> bool {
        if !self.folha.virar(tecla) {
            self.aberta += 1;
            self.folha = Folha::default();
        }
        tecla != Tecla::Esc && self.aberta < self.paginas.len()
    }

    pub fn desenhar_em(&self, tela: &mut TelaAscii, area: Retangulo, catalogo: &Catalogo) {
        let pagina = self.paginas[self.aberta];
        let titulo =
            format!("Ajuda {} de {}: {}", self.aberta + 1, self.paginas.len(), pagina.titulo());
        let escrever = |tela: &mut TelaAscii| match pagina {
            Pagina::Teclas => teclas(tela, catalogo),
            Pagina::Legenda => legenda(tela, catalogo),
            Pagina::Conselhos => conselhos(tela, catalogo),
            Pagina::Notas => {
                tela.paragrafo(0, &notas(catalogo).join("\n"), Cor::Padrao);
            }
        };
        tela.caixa(area, &titulo, |tela| self.folha.desenhar(tela, escrever));
    }
}

impl Janela for Ajuda {
    fn tecla(&mut self, tecla: Tecla, _: &Partida) -> Pedido {
        if self.virar(tecla) { Pedido::Nada } else { Pedido::Fechar }
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        let ha_mais = self.aberta + 1 < self.paginas.len();
        if ha_mais {
            &[("Enter", "próxima página"), ("Esc", "volta")]
        } else {
            &[("Esc", "volta")]
        }
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        self.desenhar_em(tela, regioes.tudo, partida.catalogo);
    }
}

fn notas(catalogo: &Catalogo) -> Vec<String> {
    let mut explicacoes = Vec::new();
    for regra in catalogo.regras {
        explicacoes.push((regra.nome, regra.explicacao));
    }
    for terreno in catalogo.terrenos {
        explicacoes.push((terreno.nome, terreno.descricao));
    }
    for condicao in catalogo.condicoes {
        explicacoes.push((condicao.nome, condicao.explicacao));
    }
    let mut notas = catalogo.notas.to_vec();
    for (nome, texto) in explicacoes {
        if !texto.is_empty() {
            notas.push(format!("{}: {texto}", maiuscula(nome)));
        }
    }
    notas
}

/// Uma tecla ou um glifo, e o que quer dizer.
struct Verbete<'a> {
    sinal: String,
    cor: Cor,
    sentido: &'a str,
}

fn verbete(sinal: impl Into<String>, cor: Cor, sentido: &str) -> Verbete<'_> {
    Verbete { sinal: sinal.into(), cor, sentido }
}

fn teclas(tela: &mut TelaAscii, catalogo: &Catalogo) {
    let mut objetivo = maiuscula(&catalogo.objetivo()) + ". Ande com wasd, hjkl ou as setas";
    objetivo +=
        if catalogo.mostra_o_combate { "; para atacar, ande contra a criatura." } else { "." };
    let teclas = teclas::do_mapa(catalogo);
    let verbetes: Vec<Verbete> =
        teclas.iter().map(|(tecla, efeito)| verbete(&tecla.nome, Cor::Amarelo, efeito)).collect();

    let y = tela.paragrafo(0, &objetivo, Cor::Padrao);
    let y = em_colunas(tela, y + 1, 2, &verbetes);
    let mut viagens = String::from("Viagens e descanso param se algo novo aparece.");
    if Intencao::Escada.existe_em(catalogo) && catalogo.mostra_o_combate {
        viagens += " Descer cura um pouco.";
    }
    tela.paragrafo(y + 1, &viagens, Cor::Padrao);
}

fn conselhos(tela: &mut TelaAscii, catalogo: &Catalogo) {
    let Retangulo { largura, altura, .. } = tela.area();
    let mut y = 0;
    for (assunto, conselho) in catalogo.conselhos {
        tela.desenhar_string(Pos::new(0, y), assunto, Cor::Amarelo.negrito());
        let mut linhas = 0;
        let area = Retangulo::new(9, y, largura - 9, altura);
        tela.painel(area, |tela| linhas = tela.paragrafo(0, conselho, Cor::Padrao));
        y += linhas + 1;
    }
}

fn legenda(tela: &mut TelaAscii, catalogo: &Catalogo) {
    let mut verbetes = verbetes_do_mapa(catalogo);
    verbetes.extend(verbetes_dos_itens(catalogo));
    for especie in catalogo.especies.iter() {
        verbetes.push(verbete(especie.letra, especie.cor, especie.nome));
    }

    let y = em_colunas(tela, 0, 3, &verbetes);
    if catalogo.mostra_o_combate {
        tela.paragrafo(y + 1, LETRAS, Cor::Padrao);
    }
}

/// O herói, os lugares e o terreno. Só entra o que existe neste jogo.
fn verbetes_do_mapa(catalogo: &Catalogo) -> Vec<Verbete<'_>> {
    let terrenos =
        [Tile::Parede, Tile::Chao, Tile::Porta, Tile::ParedeTransparente, Tile::EscadaDesce];
    let escada = Tile::EscadaDesce;

    let mut verbetes = vec![verbete('@', Cor::Padrao, "você")];
    if catalogo.mostra_o_combate {
        verbetes.push(verbete(GLIFO_DO_PERIGO, Cor::Vermelho, "golpe anunciado"));
    }
    if Intencao::Mercador.existe_em(catalogo) {
        verbetes.push(verbete(GLIFO_DA_LOJA, Cor::Verde, "mercador"));
    }
    if Intencao::Altar.existe_em(catalogo) {
        verbetes.push(verbete(GLIFO_DO_ALTAR, Cor::Magenta, "altar"));
    }
    let ha_escada = Intencao::Escada.existe_em(catalogo);
    for tile in terrenos {
        if tile == escada && !ha_escada {
            continue;
        }
        let (glifo, cor) = match tile {
            Tile::Parede => catalogo.andares[0].parede,
            Tile::Chao => catalogo.andares[0].chao,
            _ => (tile.glifo(), Cor::do_tile(tile)),
        };
        // "escada que desce" não caberia na coluna de uma janela estreita.
        verbetes.push(verbete(glifo, cor, if tile == escada { "escada" } else { tile.nome() }));
    }
    verbetes.push(verbete(String::from_iter(['#', '.'].map(esfumacar)), Cor::Cinza, "de memória"));
    if ha_escada {
        verbetes.push(verbete(esfumacar(escada.glifo()), Cor::do_tile(escada), "escada lembrada"));
    }
    for terreno in catalogo.terrenos {
        verbetes.push(verbete(terreno.glifo, terreno.cor, terreno.nome));
    }
    verbetes
}

/// Primeiro vêm os glifos comuns que algum item usa, e depois os itens de aparência própria.
fn verbetes_dos_itens(catalogo: &Catalogo) -> Vec<Verbete<'_>> {
    let itens = [
        (Efeito::Ouro(0), "ouro"),
        (Efeito::Cura(0), "poção"),
        (Efeito::Teleporte, "item mágico"),
        (Efeito::Disparo(0), "ataque de longe"),
        (Efeito::Arma(0), "arma"),
        (Efeito::Armadura(0), "armadura"),
        (Efeito::Luz(Lanterna::default()), "luz"),
        (Efeito::Nenhum, "objeto"),
    ];
    let mut verbetes = Vec::new();
    let ha_ouro = catalogo.andares.iter().any(|plano| plano.montes_de_ouro > 0)
        || catalogo.especies.iter().any(|uma| uma.ouro > 0);
    for (efeito, nome) in itens {
        let (glifo, cor) = aparencia_comum(efeito);
        let usam_o_glifo =
            |tipo: &TipoDeItem| tipo.aparencia.is_none() && aparencia_comum(tipo.efeito).0 == glifo;
        if catalogo.itens.iter().any(usam_o_glifo) || (efeito == Efeito::Ouro(0) && ha_ouro) {
            verbetes.push(verbete(glifo, cor, nome));
        }
    }
    for tipo in catalogo.itens {
        if let Some((glifo, cor)) = tipo.aparencia {
            verbetes.push(verbete(glifo, cor, tipo.nome));
        }
    }
    verbetes
}

/// Reparte os verbetes em até tantas colunas, e devolve a primeira linha livre.
fn em_colunas(tela: &mut TelaAscii, topo: i32, colunas: i32, verbetes: &[Verbete]) -> i32 {
    let maior = verbetes.iter().map(|um| largura(&um.sinal) + 1 + largura(um.sentido)).max();
    let cabem = tela.tamanho().largura / (maior.unwrap_or(0) + 1);
    let colunas = cabem.clamp(1, colunas) as usize;
    let linhas = verbetes.len().div_ceil(colunas);
    let largura = tela.tamanho().largura.min(84) / colunas as i32;
    for (indice, coluna) in verbetes.chunks(linhas).enumerate() {
        let x = indice as i32 * largura;
        for (y, Verbete { sinal, cor, sentido }) in (topo..).zip(coluna) {
            let pos = tela.desenhar_string(Pos::new(x, y), sinal, cor.negrito());
            tela.desenhar_string(pos, &format!(" {sentido}"), Cor::Padrao);
        }
    }
    topo + linhas as i32
}
