//! A cena em que jogam as mentes que o leitor constrói nos capítulos 34 e 36.

use cap12_mapa::terminal::Tecla;
use cap12_mapa::{Cor, Planta, Pos, Retangulo, TelaAscii, Tile};
use cap34_strategy_command::*;
use tutor::{Cena, Tabuleiro};

use crate::mentes::{Decisao, Lance, Piloto, Turno, planta, so_com_o_heroi};

/// Uma criatura de uma cena.
pub struct Ator {
    /// Os números dela.
    pub ficha: Ficha,
    /// Quem decide por ela.
    pub piloto: Piloto,
    /// A mente da biblioteca que deve jogar igual, se há uma.
    pub gabarito: Option<Box<dyn EstrategiaIa>>,
}

/// Uma tecla a mais, o que a ajuda diz dela, e o lance que ela aplica a todas as criaturas.
pub type Poder = (&'static str, &'static str, Lance);

/// O que distingue uma cena das outras.
pub struct Palco {
    /// O nome da cena.
    pub titulo: &'static str,
    /// O que experimentar. Fica sempre na tela.
    pub convite: &'static str,
    /// O desenho, com uma letra por criatura.
    pub mapa: &'static str,
    /// As teclas que só esta cena tem.
    pub poderes: &'static [Poder],
}

impl Palco {
    /// A cena, com o ator que `criar` fizer de cada letra do mapa.
    pub fn abrir(self, semente: u64, criar: impl Fn(char, Pos) -> Ator) -> Cena {
        let Planta { mapa, inicio, criaturas, .. } = planta(self.mapa);
        let mut mundo = so_com_o_heroi(mapa, inicio, semente);
        let mut atores = Vec::new();
        for (letra, casa) in criaturas {
            let Ator { ficha, piloto, gabarito } = criar(letra, casa);
            let tem_gabarito = gabarito.is_some();
            let inimigo = Inimigo::com_mente(ficha, gabarito.unwrap_or(Box::new(IAAgressiva)));
            let id = mundo.adicionar(inimigo).expect("a casa está livre");
            atores.push(AtorEmCena { id, piloto, tem_gabarito, ultima_decisao: None });
        }
        let mut teclas = vec![("wasd", "anda e ataca"), (".", "espera")];
        teclas.extend(self.poderes.iter().map(|&(tecla, efeito, _)| (tecla, efeito)));
        tutor::cena(Tabuleiro {
            titulo: self.titulo,
            explicacao: "As criaturas jogam com o seu código. Só aparece o chão que o herói vê, \
                que é também o chão de onde ele é visto. Um ! no diário marca uma jogada que deu \
                resultado diferente da jogada da biblioteca.",
            teclas,
            estado: CenaAberta { palco: self, mundo, atores, rodada: 0, diario: Vec::new() },
            reagir: CenaAberta::reagir,
            desenhar: CenaAberta::desenhar,
        })
    }
}

struct AtorEmCena {
    id: Id,
    piloto: Piloto,
    tem_gabarito: bool,
    ultima_decisao: Option<Decisao>,
}

struct CenaAberta {
    palco: Palco,
    mundo: Mundo,
    atores: Vec<AtorEmCena>,
    rodada: usize,
    diario: Vec<(String, Cor)>,
}

impl CenaAberta {
    fn reagir(&mut self, tecla: Tecla) {
        let apertou = |nome: &str| tecla.letra().is_some_and(|letra| nome.starts_with(letra));
        let poder = self.palco.poderes.iter().find(|(nome, ..)| apertou(nome));
        let passo = tecla.direcao().and_then(|direcao| self.mundo.passo_do_heroi(direcao));
        if poder.is_none() && passo.is_none() && !apertou(".") {
            return;
        }
        let lance = match poder {
            Some((_, _, lance)) => *lance,
            None => Lance::Nada,
        };
        let antes = self.mundo.clone();
        if let Some(mut passo) = passo {
            passo.executar(&mut self.mundo);
        }
        self.rodada += 1;
        for indice in 0..self.atores.len() {
            let id = self.atores[indice].id;
            lance.aplicar(&mut self.mundo, id);
            let dano = antes[id].hp - self.mundo[id].hp;
            if self.mundo[id].esta_vivo() {
                self.jogar(indice, if dano > 0 { Lance::Ferir(dano) } else { lance });
            }
        }
        // Aqui o herói não morre, para que a experiência dure quanto o leitor quiser.
        self.mundo.curar(Id::HEROI, i32::MAX);
    }

    fn jogar(&mut self, indice: usize, lance: Lance) {
        let ator = &mut self.atores[indice];
        let turno = Turno::jogar(&mut self.mundo, ator.id, &mut ator.piloto, lance);
        let difere = ator.tem_gabarito && turno.conferir(&self.mundo, self.rodada).is_err();
        let marca = if difere { '!' } else { ' ' };
        let cor = if difere { Cor::Vermelho } else { Cor::Padrao };
        let letra = self.mundo[ator.id].letra;
        let Decisao { jogada, estado, .. } = &turno.decisao;
        self.diario.push((format!("{marca}{:>3} {letra} {jogada:15} {estado}", self.rodada), cor));
        ator.ultima_decisao = Some(turno.decisao);
    }

    fn desenhar(&self, tela: &mut TelaAscii) {
        tela.painel(Retangulo::new(1, 1, 36, 9), |tela| self.desenhar_mapa(tela));
        for (y, ator) in (11..).zip(&self.atores) {
            let Ficha { letra, nome, hp, hp_max, .. } = &self.mundo[ator.id];
            let agora = match &ator.ultima_decisao {
                _ if *hp == 0 => "morreu",
                Some(decisao) if decisao.estado.is_empty() => &decisao.jogada,
                Some(decisao) => &decisao.estado,
                None => "",
            };
            let linha = format!("{letra} {nome:7}{hp:>3}/{hp_max:<3} {agora}");
            tela.desenhar_string(Pos::new(1, y), &linha, Cor::Laranja);
        }
        tela.caixa(Retangulo::new(38, 0, 42, 15), "Diário", |tela| {
            let cabem = tela.tamanho().altura as usize;
            let primeira = self.diario.len().saturating_sub(cabem);
            for (y, (linha, cor)) in (0..).zip(&self.diario[primeira..]) {
                tela.desenhar_string(Pos::new(0, y), linha, *cor);
            }
        });
        tela.painel(Retangulo::new(1, 16, 78, 4), |tela| {
            tela.paragrafo(0, self.palco.convite, Cor::Padrao);
        });
    }

    fn desenhar_mapa(&self, tela: &mut TelaAscii) {
        let mapa = self.mundo.mapa();
        let vista = Situacao::new(&self.mundo, Id::HEROI);
        for casa in mapa.area().posicoes() {
            let tile = mapa.tile_em(casa);
            if tile != Tile::Chao || vista.alvo_ve(casa) {
                tela.desenhar_char(casa, tile.glifo(), Cor::do_tile(tile));
            }
        }
        for pista in self.atores.iter().filter_map(|ator| ator.ultima_decisao.as_ref()?.pista) {
            tela.desenhar_char(pista, '×', Cor::Vermelho);
        }
        for id in self.mundo.vivos() {
            let cor = if id == Id::HEROI { Cor::Padrao } else { Cor::Laranja };
            tela.desenhar_char(self.mundo[id].pos(), self.mundo[id].letra, cor.negrito());
        }
    }
}
