//! O painel: os números do herói e as criaturas à vista.

use cap12_mapa::texto::maiuscula;
use cap12_mapa::{Cor, Pos, TelaAscii};
use cap19_campo_visao::{barra, cor_da_vida};

use super::mesa::Mesa;
use crate::regras::{Conhecimento, Habilidade, Heroi};

pub fn desenhar(tela: &mut TelaAscii, mesa: &Mesa) {
    let (partida, sabe) = (&mesa.partida, mesa.partida.conhecimento());
    let (ficha, heroi, andares) = (sabe.ficha, sabe.heroi, partida.catalogo.andares);
    let linha = |tela: &mut TelaAscii, y, texto: &str, cor: Cor| {
        tela.desenhar_string(Pos::new(0, y), texto, cor)
    };

    tela.desenhar_string(Pos::new(0, 0), &ficha.nome, Cor::Padrao.negrito());
    linha(
        tela,
        1,
        &format!("Andar {}/{}  Turno {}", partida.andar(), andares.len(), partida.turno()),
        Cor::Padrao,
    );
    linha(tela, 2, andares.get(partida.andar() - 1).map_or("", |plano| plano.nome), Cor::Cinza);
    let (piso, teto) = (Heroi::xp_do_nivel(heroi.nivel), Heroi::xp_do_nivel(heroi.nivel + 1));
    let barras = [
        (
            "HP ",
            barra(ficha.hp, ficha.hp_max, 10),
            cor_da_vida(ficha.hp, ficha.hp_max),
            ficha.hp,
            ficha.hp_max,
        ),
        ("XP ", barra(heroi.xp - piso, teto - piso, 10), Cor::Azul, heroi.xp, teto),
    ];
    for (y, (rotulo, barra, cor, valor, maximo)) in (3..).zip(barras) {
        let pos = linha(tela, y, rotulo, Cor::Padrao);
        let pos = tela.desenhar_string(pos, &barra, cor);
        tela.desenhar_string(pos, &format!(" {valor}/{maximo}"), Cor::Padrao);
    }
    linha(
        tela,
        5,
        &format!("Nível {}  Atq {}  Def {}", heroi.nivel, ficha.arma, ficha.defesa),
        Cor::Padrao,
    );
    linha(tela, 6, &format!("Ouro {}  Bolsa {}", heroi.ouro, heroi.bolsa.len()), Cor::Padrao);
    linha(tela, 7, &format!("Luz: {} {}", heroi.lanterna, heroi.lanterna.raio()), Cor::Padrao);
    let tempo = if partida.regulamento.treino {
        "Treino: u e r livres".into()
    } else {
        format!("Ampulheta (u): {}", partida.cargas)
    };
    linha(tela, 8, &tempo, Cor::Padrao);

    let mut y = 9;
    for (numero, &habilidade) in
        (1..).zip(Habilidade::TODAS).filter(|&(_, &habilidade)| heroi.sabe(habilidade))
    {
        match heroi.recargas.get(&habilidade) {
            Some(faltam) => {
                linha(tela, y, &format!("{numero} {habilidade:14}em {faltam}"), Cor::Cinza)
            }
            None => linha(tela, y, &format!("{numero} {habilidade:14}pronto"), Cor::Verde),
        };
        y += 1;
    }
    let efeitos = [
        (sabe.vida_baixa() && ficha.esta_vivo(), " VIDA BAIXA! ", Cor::Vermelho.invertido()),
        (
            sabe.recuperando_folego() && !sabe.vida_baixa(),
            "Recuperando o fôlego",
            Cor::Laranja.into(),
        ),
        (
            heroi.bolsa.iter().any(|item| heroi.ganho_com(item) > Some(0)),
            "Há o que equipar (i)",
            Cor::Ciano.into(),
        ),
        (mesa.sem_salvar, " SEM SALVAR ", Cor::Laranja.invertido()),
    ];
    for (_, texto, estilo) in efeitos.into_iter().filter(|(vale, ..)| *vale) {
        tela.desenhar_string(Pos::new(0, y), texto, estilo);
        y += 1;
    }
    criaturas(tela, y + 1, sabe);
}

fn criaturas(tela: &mut TelaAscii, topo: i32, sabe: Conhecimento) {
    let (criaturas, altura) = (sabe.criaturas(), tela.tamanho().altura);
    let cabem = (altura - topo).max(0) as usize / 2;
    let mostradas =
        if criaturas.len() > cabem { (altura - topo - 1).max(0) as usize / 2 } else { cabem };
    for (y, criatura) in (topo..).step_by(2).zip(criaturas.iter().take(mostradas)) {
        let ficha = criatura.ficha;
        let pos = tela.desenhar_string(
            Pos::new(0, y),
            &format!("{:5}", criatura.simbolo()),
            criatura.especie.cor.negrito(),
        );
        tela.desenhar_string(pos, &maiuscula(&ficha.nome), Cor::Padrao);
        let pos = tela.desenhar_string(
            Pos::new(0, y + 1),
            &barra(ficha.hp, ficha.hp_max, 4),
            cor_da_vida(ficha.hp, ficha.hp_max),
        );
        tela.desenhar_string(pos, &format!(" {} {}", ficha.hp, criatura.postura()), Cor::Cinza);
    }
    if criaturas.len() > mostradas {
        tela.desenhar_string(
            Pos::new(0, altura - 1),
            &format!("e mais {} (v)", criaturas.len() - mostradas),
            Cor::Cinza,
        );
    }
}
