//! Um cursor que anda pelo mapa e diz o que o herói sabe de cada casa.

use cap12_mapa::terminal::{Leitura, Tecla};
use cap12_mapa::texto::{contar, maiuscula};
use cap12_mapa::{Cor, Pos, TelaAscii, Tile};

use super::janela::{Dicas, Janela, Pedido};
use crate::regras::{
    Ataque, Avistada, Catalogo, Condicao, Conhecimento, Genero, Partida, Pilha, empilhar,
};
use crate::telas::itens::explicar;
use crate::telas::painel::{com_o_prazo, postura};
use crate::telas::regioes::Regioes;

pub struct Olhar {
    cursor: Pos,
}

impl Olhar {
    /// Começa pela criatura mais próxima ou, sem nenhuma à vista, pelo herói.
    pub fn new(sabe: Conhecimento) -> Self {
        match sabe.criaturas().first() {
            Some(criatura) => Self { cursor: criatura.ficha.pos() },
            None => Self { cursor: sabe.ficha.pos() },
        }
    }

    /// O Tab passa pelas criaturas, depois pelos itens à vista, e recomeça.
    fn seguinte(&self, sabe: Conhecimento) -> Pos {
        let mut casas = sabe.casas_das_criaturas();
        for achado in sabe.itens() {
            if sabe.ve(achado.pos) && !casas.contains(&achado.pos) {
                casas.push(achado.pos);
            }
        }
        if casas.is_empty() {
            return self.cursor;
        }
        match casas.iter().position(|&pos| pos == self.cursor) {
            Some(atual) => casas[(atual + 1) % casas.len()],
            None => casas[0],
        }
    }
}

impl Janela for Olhar {
    fn tecla(&mut self, tecla: Tecla, partida: &Partida) -> Pedido {
        let sabe = partida.conhecimento();
        let destino = match tecla.direcao() {
            Some(direcao) => self.cursor.vizinha(direcao),
            None if tecla == Tecla::Tab => self.seguinte(sabe),
            None => return Pedido::Fechar,
        };
        self.apontar(destino, sabe)
    }

    fn apontar(&mut self, pos: Pos, sabe: Conhecimento) -> Pedido {
        if sabe.terreno().area().contem(pos) {
            self.cursor = pos;
        }
        Pedido::Nada
    }

    fn dicas(&self, _: &Catalogo) -> Dicas {
        &[("wasd", "move o cursor"), ("Tab", "próximo"), ("Esc", "volta")]
    }

    fn desenhar(&self, tela: &mut TelaAscii, regioes: Regioes, partida: &Partida) {
        descrever(tela, regioes, partida.conhecimento(), self.cursor);
    }

    fn cursor(&self) -> Option<Pos> {
        Some(self.cursor)
    }

    fn leitura(&self) -> Leitura {
        Leitura::Comandos
    }
}

/// Escreve, no lugar das mensagens, o que o herói sabe da casa.
pub(super) fn descrever(tela: &mut TelaAscii, regioes: Regioes, sabe: Conhecimento, pos: Pos) {
    let mut criaturas = sabe.criaturas().into_iter().chain(sabe.criaturas_ocultas());
    let (texto, nota) = match criaturas.find(|criatura| criatura.ficha.pos() == pos) {
        Some(criatura) => (da_criatura(sabe, &criatura), criatura.especie.nota),
        None => (da_casa(sabe, pos), ""),
    };
    tela.painel(regioes.mensagens(&format!("{}\n{nota}", texto.trim_end())), |tela| {
        let y = tela.paragrafo(0, &texto, Cor::Padrao);
        tela.paragrafo(y, nota, Cor::Ciano);
    });
}

fn da_casa(sabe: Conhecimento, pos: Pos) -> String {
    let terreno = sabe.terreno_em(pos);
    let nome = match terreno {
        Some(terreno) => Some(terreno.nome),
        None => sabe.tile_em(pos).map(Tile::nome),
    };
    let mut texto = match nome {
        Some(nome) if sabe.ve(pos) => format!("{}.", maiuscula(nome)),
        Some(nome) => format!("{}, de memória.", maiuscula(nome)),
        None => "Você ainda não viu o que há aí.".into(),
    };
    if let Some(terreno) = terreno
        && !terreno.descricao.is_empty()
    {
        texto += &format!(" {}", terreno.descricao);
    }
    if pos == sabe.ficha.pos() {
        texto += " Você está aqui.";
        texto += &das_condicoes(sabe.condicoes_do_heroi(), Genero::Masculino);
    }
    for ameaca in sabe.ameacas().filter(|ameaca| ameaca.casas.contains(&pos)) {
        texto += &format!(" Aqui vai cair {}: {} de dano.", ameaca.nome, ameaca.dano);
    }
    if sabe.loja().is_some_and(|loja| loja.pos == pos) {
        texto += " A banca do mercador.";
    }
    if let Some(altar) = sabe.altar()
        && altar.pos == pos
    {
        let nomes: Vec<&str> = altar.opcoes.iter().map(|opcao| opcao.nome.as_str()).collect();
        texto += &format!(" {}: {}.", altar.escolha, nomes.join(", "));
    }
    let itens: Vec<_> = sabe.itens_em(pos).cloned().collect();
    for Pilha { item, quantos, .. } in empilhar(&itens) {
        let vezes = if quantos > 1 { format!(" (×{quantos})") } else { String::new() };
        texto += &format!(" {}{vezes}: {}.", maiuscula(&item.com_artigo()), explicar(sabe, item));
    }
    texto
}

/// Uma frase para cada condição, como " Envenenada (3): perde 2 HP por turno."
fn das_condicoes(
    condicoes: impl Iterator<Item = (&'static Condicao, i32)>,
    genero: Genero,
) -> String {
    let mut texto = String::new();
    for (condicao, turnos) in condicoes {
        let nome = com_o_prazo(&genero.flexionar(condicao.nome), turnos);
        let frase = format!(" {nome}: {}", condicao.explicacao);
        // A explicação pode estar vazia, ou já ter o seu ponto final.
        texto += frase.trim_end_matches([':', ' ', '.']);
        texto += ".";
    }
    texto
}

fn da_criatura(sabe: Conhecimento, criatura: &Avistada) -> String {
    let Avistada { ficha, especie, .. } = *criatura;
    let quem = format!("{}, {}", maiuscula(&ficha.nome), postura(criatura));
    let condicoes = das_condicoes(criatura.condicoes.iter().copied(), especie.genero);
    if !sabe.catalogo.mostra_o_combate {
        return format!("{quem}.{condicoes}\n{}", especie.descricao);
    }
    let dano = criatura.dano_em(sabe.ficha);
    let golpes = criatura.golpes_para_matar(sabe.ficha);
    let mata_em = |singular, plural| contar(golpes.into(), singular, plural);
    let perigo = match especie.fere_com {
        Ataque::Golpe => format!("tira {dano}, e mata em {}", mata_em("golpe", "golpes")),
        Ataque::Magia => format!("tira {dano}, e mata em {}", mata_em("magia", "magias")),
        Ataque::Explosao => format!("explode uma vez, tirando {dano}"),
    };
    let mut no_meio = String::new();
    if let Some(nome) = sabe.obstaculo(ficha.pos())
        && sabe.ve(ficha.pos())
    {
        no_meio = format!(" No meio há {nome}.");
    }
    let luta = format!(
        "Você tira {}; {} {perigo}.\n",
        sabe.dano_em(criatura),
        especie.genero.escolher("ele", "ela")
    );
    format!(
        "{quem}: {}/{} HP.{no_meio}{condicoes}\n{}{}",
        ficha.hp,
        ficha.hp_max,
        if criatura.eh_inimiga() { &luta } else { "" },
        especie.descricao
    )
}
