//! Uma partida feita de um desenho, para testar uma regra de cada vez.

use std::ops::Deref;

use cap12_mapa::terminal::{Roteiro, Tecla, digitar, quadro};
use cap12_mapa::{Pos, Tamanho};
use cap34_strategy_command::Id;

use crate::receita::Receita;
use crate::regras::{
    Catalogo, Contador, Estado, Ordem, Partida, Preparo, Recusa, Rodada, planta_do_desenho,
};
use crate::salvamento::{abrir_partida, serializar_partida};
use crate::telas::Jogo;

/// O primeiro andar de uma receita, trocado por um desenho. Nele só há o que foi desenhado, todos
/// estão acordados, e o dano não varia. Ela responde a todas as perguntas de um [`Estado`].
///
/// ```
/// use jogo_final::Receita;
/// use jogo_final::motor::{Cena, Terreno};
///
/// let mut receita = Receita::new("Brasas", "brasas");
/// receita.terrenos.push(Terreno {
///     nome: "brasa",
///     glifo: '%',
///     ao_entrar: Some(|rodada, quem, _| rodada.ferir_com(quem, 7, "a brasa")),
///     ..Terreno::COMUM
/// });
///
/// let mut cena = Cena::new(receita, "@%.");
/// cena.passos("d");
/// assert_eq!(cena.heroi().hp, 43);
/// assert!(cena.disse("A brasa tira 7 HP."));
/// ```
///
/// # Panics
///
/// Ela é feita para testes: um engano na receita ou no desenho, ou uma ordem recusada onde não se
/// esperava recusa, dá um pânico que diz a causa.
pub struct Cena(Partida);

impl Deref for Cena {
    type Target = Estado;

    fn deref(&self) -> &Estado {
        self.0.estado()
    }
}

impl Cena {
    /// Uma cena com o primeiro herói da receita, e a semente 1.
    #[track_caller]
    pub fn new(receita: Receita, desenho: &str) -> Self {
        Self::com_preparo(receita, desenho, Preparo::new(1))
    }

    /// Uma cena com outro herói, outra semente ou outra dificuldade.
    #[track_caller]
    pub fn com_preparo(receita: Receita, desenho: &str, mut preparo: Preparo) -> Self {
        let catalogo: &Catalogo = exigir(receita.montar(), "a receita");
        let planta = exigir(planta_do_desenho(catalogo, desenho), "o desenho");
        if let Some((letra, _)) = planta.criaturas.iter().find(|uma| !catalogo.tem_especie(uma.0)) {
            panic!("o desenho cita a letra {letra:?}, que nenhuma espécie tem");
        }
        preparo.treino = true;
        let cena = Self(Partida::comecar(catalogo, preparo, |obra| {
            let mut andar = obra.andar_sem_sorteio(planta);
            for id in andar.mundo.vivos() {
                andar.mundo[id].variacao = 0;
            }
            (andar, Vec::new())
        }));
        cena.conferir();
        cena
    }

    /// Muda a cena como uma regra a mudaria, sem que um turno passe.
    #[track_caller]
    pub fn preparar(&mut self, mudar: impl FnOnce(&mut Rodada)) {
        self.0.fora_do_tempo(mudar);
        self.conferir();
    }

    /// Joga um turno, ou devolve a recusa.
    #[track_caller]
    pub fn jogar(&mut self, ordem: Ordem) -> Result<(), Recusa> {
        self.0.jogar(ordem)?;
        self.conferir();
        Ok(())
    }

    /// Joga um turno por letra: `w`, `a`, `s` e `d` andam ou atacam, `.` espera, e `>` desce.
    #[track_caller]
    pub fn passos(&mut self, letras: &str) {
        for letra in letras.chars() {
            let ordem = match letra {
                '.' => Ordem::Esperar,
                '>' => Ordem::Descer,
                _ => match Tecla::Caractere(letra).direcao() {
                    Some(direcao) => Ordem::Andar(direcao),
                    None => panic!("{letra:?} não é um passo; use w, a, s, d, . ou >"),
                },
            };
            exigir(self.jogar(ordem), &format!("o {letra:?} do turno {}", self.turno() + 1));
        }
    }

    /// Usa o item ou a habilidade que tem este nome, mirando no inimigo mais próximo ou, se não há
    /// um à vista, em qualquer criatura.
    #[track_caller]
    pub fn usar(&mut self, nome: &str) -> Result<(), Recusa> {
        let sabe = self.0.conhecimento();
        let qualquer = sabe.criaturas().first().map(|uma| uma.ficha.pos());
        let alvo = sabe.casa_da_inimiga_mais_proxima().or(qualquer);
        self.jogar(sabe.ordem_de_usar(nome, alvo).ok_or(Recusa::NaoTem)?)
    }

    /// Usa o item ou a habilidade que tem este nome, mirando nesta casa.
    #[track_caller]
    pub fn usar_em(&mut self, nome: &str, pos: Pos) -> Result<(), Recusa> {
        let ordem = self.0.conhecimento().ordem_de_usar(nome, Some(pos));
        self.jogar(ordem.ok_or(Recusa::NaoTem)?)
    }

    /// Responde à pergunta em aberto com a opção que tem este nome.
    #[track_caller]
    pub fn escolher(&mut self, opcao: &str) -> Result<(), Recusa> {
        let ordem = self.0.conhecimento().ordem_de_escolher(opcao);
        self.jogar(ordem.ok_or(Recusa::SemPergunta)?)
    }

    /// Volta um turno.
    #[track_caller]
    pub fn desfazer(&mut self) {
        exigir(self.0.desfazer(), "desfazer");
    }

    /// A partida, depois de salva e aberta de novo. Serve também para entregá-la a um robô.
    #[track_caller]
    pub fn partida(&self) -> Partida {
        let texto = exigir(serializar_partida(&self.0), "salvar");
        exigir(abrir_partida(self.0.catalogo, &texto), "abrir a partida salva")
    }

    /// O que o jogador veria, em 80 por 24, depois de apertar estas teclas. A cena não muda.
    #[track_caller]
    pub fn tela(&self, teclas: &str) -> String {
        let mut jogo = Jogo::new(self.0.catalogo, Preparo::new(1), None);
        jogo.retomar(self.partida());
        let Roteiro(teclas) = exigir(teclas.parse(), "as teclas");
        for tecla in teclas {
            digitar(&mut jogo, tecla);
        }
        quadro(&jogo, Tamanho::new(80, 24), false).to_string()
    }

    /// Como [`Estado::quantos`], mas um nome que a receita não tem derruba o teste.
    #[track_caller]
    pub fn quantos(&self, item: &str) -> usize {
        let resposta = self.0.estado().quantos(item);
        self.conferir();
        resposta
    }

    /// Como [`Estado::condicao`], mas um nome que a receita não tem derruba o teste.
    #[track_caller]
    pub fn condicao(&self, id: Id, nome: &str) -> i32 {
        let resposta = self.0.estado().condicao(id, nome);
        self.conferir();
        resposta
    }

    /// Como [`Estado::casas_de`], mas um nome que a receita não tem derruba o teste.
    #[track_caller]
    pub fn casas_de(&self, terreno: &str) -> Vec<Pos> {
        let resposta = self.0.estado().casas_de(terreno);
        self.conferir();
        resposta
    }

    /// Como [`Estado::contador`], mas um nome que a receita não tem derruba o teste.
    #[track_caller]
    pub fn contador(&self, contador: Contador) -> i32 {
        let resposta = self.0.estado().contador(contador);
        self.conferir();
        resposta
    }

    #[track_caller]
    fn conferir(&self) {
        // As linhas do painel também fazem perguntas, e podem errar um nome. Basta escrevê-las para
        // que o engano fique anotado.
        for _linha in self.0.conhecimento().linhas_das_regras() {}
        let mut enganos = self.nomes.enganos.take();
        enganos.extend(self.0.defeitos().cloned());
        if let Some(engano) = enganos.first() {
            panic!("a receita: {engano}");
        }
    }
}

#[track_caller]
fn exigir<T>(resultado: Result<T, impl std::fmt::Display>, onde: &str) -> T {
    match resultado {
        Ok(valor) => valor,
        Err(erro) => panic!("{onde}: {erro}"),
    }
}
