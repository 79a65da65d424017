//! Os casos e a cena do desafio 20.5.

use std::collections::BTreeSet;
use std::fmt;

use cap12_mapa::{Cor, Gerador, Pos, Sala, Sorte, Tamanho};
use tutor::*;

use super::resposta::{Povoamento, povoar};

pub const DESAFIO: Desafio = Desafio { numero: "20.5", casos: CASOS, cena };

/// O que `povoar` recebe.
#[derive(Clone)]
struct Pedido {
    salas: Vec<Sala>,
    entrada: Pos,
    inimigos: usize,
    itens: usize,
    semente: u64,
}

impl Pedido {
    fn new(salas: &[Sala], entrada: Pos, inimigos: usize, itens: usize) -> Self {
        Self { salas: salas.to_vec(), entrada, inimigos, itens, semente: 1 }
    }

    /// Salas pequenas, para que às vezes falte lugar, e por fim um andar que tem de ficar lotado.
    fn todos() -> impl Iterator<Item = Self> {
        let sortear = |semente| {
            let mut sorte = Sorte::new(semente);
            let mut salas = Vec::from_iter((0..sorte.entre(1, 6)).map(|vez| {
                Sala::new(1 + 6 * vez, sorte.entre(1, 6), sorte.entre(1, 4), sorte.entre(1, 3))
            }));
            sorte.embaralhar(&mut salas);
            let entrada = salas[0].centro();
            sorte.embaralhar(&mut salas);
            let (inimigos, itens) = (sorte.entre(0, 9) as usize, sorte.entre(0, 6) as usize);
            Self { salas, entrada, inimigos, itens, semente }
        };
        let lotado = [Sala::new(1, 1, 3, 3), Sala::new(22, 1, 10, 6)];
        (0..300).map(sortear).chain([Self::new(&lotado, Pos::new(1, 1), 70, 2)])
    }

    fn povoar(&self) -> Povoamento {
        povoar(&self.salas, self.entrada, self.inimigos, self.itens, &mut Sorte::new(self.semente))
    }

    fn casas(&self) -> impl Iterator<Item = Pos> {
        self.salas.iter().flat_map(|sala| sala.area().posicoes())
    }

    fn longe(&self, pos: Pos) -> bool {
        pos.distancia(self.entrada) >= 20
    }

    /// A casa certa da escada.
    fn escada(&self) -> Option<Pos> {
        let casas = self.casas().filter(|&pos| pos != self.entrada);
        casas.min_by_key(|pos| (-pos.distancia(self.entrada), pos.y, pos.x))
    }

    /// As salas e a entrada, com o que `marca` disser por cima.
    fn desenho(&self, marca: impl Fn(Pos) -> Option<char>) -> String {
        let fim = self.casas().fold(self.entrada, |a, b| Pos::new(a.x.max(b.x), a.y.max(b.y)));
        Tamanho::new(fim.x + 2, fim.y + 2).area().desenho(|pos| {
            marca(pos).unwrap_or(match pos {
                _ if pos == self.entrada => '@',
                _ if self.salas.iter().any(|sala| sala.area().contem(pos)) => '.',
                _ => '#',
            })
        })
    }

    /// Falha se há uma `queixa`, e mostra a resposta no mapa.
    fn sem_queixa(&self, povo: &Povoamento, queixa: Option<String>) -> Conferencia {
        let Some(queixa) = queixa else { return Ok(()) };
        let marca =
            |pos| marcas(povo, self.entrada).find(|marca| marca.0 == pos).map(|marca| marca.1);
        exigir(
            false,
            format!("{queixa}\n{}(@ entrada, > escada, G inimigo, ! item)", self.desenho(marca)),
        )
    }
}

impl Cenario for Pedido {
    /// Com um inimigo, um item ou uma sala a menos. A sala da entrada fica.
    fn menores(&self) -> Vec<Self> {
        let mut menores = Vec::new();
        for sala in self.salas.iter().filter(|sala| !sala.area().contem(self.entrada)) {
            let salas = self.salas.iter().copied().filter(|outra| outra != sala).collect();
            menores.push(Self { salas, ..*self });
        }
        menores
            .extend(self.inimigos.checked_sub(1).map(|inimigos| Self { inimigos, ..self.clone() }));
        menores.extend(self.itens.checked_sub(1).map(|itens| Self { itens, ..self.clone() }));
        menores
    }
}

impl fmt::Display for Pedido {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { salas, entrada, inimigos, itens, semente } = self;
        write!(
            f,
            "\nentrada em {entrada}; inimigos: {inimigos}; itens: {itens}; semente: {semente}"
        )?;
        if salas.is_empty() {
            write!(f, "\nnenhuma sala")?;
        }
        salas.iter().try_for_each(|sala| {
            write!(f, "\nsala de {}, com o canto em {}", sala.area().tamanho(), sala.area().canto())
        })
    }
}

fn marcas(povo: &Povoamento, entrada: Pos) -> impl Iterator<Item = (Pos, char, Cor)> {
    (povo.escada.iter().map(|&pos| (pos, '>', Cor::Magenta)))
        .chain(povo.inimigos.iter().map(|&pos| (pos, 'G', Cor::Vermelho)))
        .chain(povo.itens.iter().map(|&pos| (pos, '!', Cor::Ciano)))
        .chain([(entrada, '@', Cor::Padrao)])
}

fn livres(pedido: &Pedido, povo: &Povoamento) -> impl Iterator<Item = Pos> {
    pedido.casas().filter(|&pos| marcas(povo, pedido.entrada).all(|marca| marca.0 != pos))
}

fn cada_um_na_sua_casa(pedido: &Pedido) -> Conferencia {
    let povo = pedido.povoar();
    let coisas = Vec::from_iter(marcas(&povo, pedido.entrada));
    for (indice, &(pos, glifo, _)) in coisas.iter().enumerate() {
        let fora = glifo != '@' && !pedido.salas.iter().any(|sala| sala.area().contem(pos));
        pedido
            .sem_queixa(
                &povo,
                fora.then(|| format!("o {glifo} da casa {pos} nasceu fora das salas")),
            )
            .lembrete(
                "`x + largura` já é parede. sala.area().posicoes() dá só as casas de dentro.",
            )?;
        let outra = coisas[..indice].iter().find(|outra| outra.0 == pos);
        pedido
            .sem_queixa(
                &povo,
                outra.map(|outra| format!("{} e {glifo} dividem uma casa, a {pos}", outra.1)),
            )
            .lembrete(
                "tire das casas livres a entrada e, logo que for escolhida, cada casa ocupada.",
            )?;
    }
    Ok(())
}

fn poe_a_escada(pedido: &Pedido) -> Conferencia {
    let (povo, certa) = (pedido.povoar(), pedido.escada());
    let distancia = |pos: Pos| pos.distancia(pedido.entrada);
    let dizer = |escada: Option<Pos>| {
        escada.map_or("None".into(), |pos| format!("{pos} (distância {})", distancia(pos)))
    };
    let queixa = || format!("a escada: esperava {}, e veio {}", dizer(certa), dizer(povo.escada));
    pedido
        .sem_queixa(&povo, (povo.escada != certa).then(queixa))
        .lembrete_se(certa.is_none(), "a entrada não serve. Sem outra casa, a escada fica em None.")
        .engano(
            povo.escada.map(distancia) == certa.map(distancia),
            "no empate, ganha o menor y e, só depois, o menor x, seja qual for a ordem das salas.",
        )
        .lembrete("meça todas as casas de todas as salas, antes de pôr os inimigos e os itens.")
}

fn poe_os_inimigos(pedido: &Pedido) -> Conferencia {
    let povo = pedido.povoar();
    let onde = |pos: Pos| format!("{pos}, a {} da entrada", pos.distancia(pedido.entrada));
    let perto = povo.inimigos.iter().find(|&&pos| !pedido.longe(pos));
    pedido
        .sem_queixa(&povo, perto.map(|&pos| format!("há um inimigo em {}", onde(pos))))
        .lembrete("meça com pos.distancia(entrada) a casa do inimigo, e não o centro da sala.")?;
    let vaga = livres(pedido, &povo).find(|&pos| pedido.longe(pos));
    confere_a_conta(
        pedido,
        &povo,
        "inimigos",
        [povo.inimigos.len(), pedido.inimigos],
        vaga.map(onde),
    )
    .lembrete_se(
        vaga.is_some_and(|pos| pos.distancia(pedido.entrada) == 20),
        "a distância 20 já serve.",
    )
    .lembrete("enquanto houver uma casa que sirva, nenhum inimigo pedido fica de fora.")
}

fn poe_os_itens(pedido: &Pedido) -> Conferencia {
    let povo = pedido.povoar();
    let itens_em = |sala: &Sala| povo.itens.iter().filter(|&&pos| sala.area().contem(pos)).count();
    let cheia = pedido.salas.iter().find(|sala| itens_em(sala) > 1);
    let queixa = |sala: &Sala| {
        format!("há {} itens na sala do canto {}", itens_em(sala), sala.area().canto())
    };
    pedido
        .sem_queixa(&povo, cheia.map(queixa))
        .lembrete("a sala que ganhou um item sai do sorteio.")?;
    let sem_item =
        |pos| pedido.salas.iter().any(|sala| sala.area().contem(pos) && itens_em(sala) == 0);
    let vaga = livres(pedido, &povo).find(|&pos| sem_item(pos));
    let vaga = vaga.map(|pos| format!("{pos}, numa sala sem item"));
    confere_a_conta(pedido, &povo, "itens", [povo.itens.len(), pedido.itens], vaga)
        .lembrete("uma sala lotada passa a vez à seguinte, e o item pode ficar perto da entrada.")
}

/// Nunca vêm mais do que os pedidos, e só vêm menos se não sobrou uma `vaga`.
fn confere_a_conta(
    pedido: &Pedido,
    povo: &Povoamento,
    nome: &str,
    [postos, pedidos]: [usize; 2],
    vaga: Option<String>,
) -> Conferencia {
    pedido
        .sem_queixa(povo, (postos > pedidos).then(|| format!("há {nome} demais: {postos}")))
        .lembrete("pare ao chegar ao número pedido, que pode ser zero.")?;
    let queixa =
        |vaga| format!("faltam {nome} (há {postos} de {pedidos}), e está livre a casa\n{vaga}");
    pedido.sem_queixa(povo, vaga.filter(|_| postos < pedidos).map(queixa))
}

fn sorteia_qualquer_casa(inimigos: usize, itens: usize) {
    let salas = [Sala::new(1, 1, 3, 2), Sala::new(19, 1, 3, 2), Sala::new(24, 1, 3, 2)];
    let pedido = Pedido::new(&salas, Pos::new(1, 1), inimigos, itens);
    no_cenario(format!("{pedido}\ne o mesmo pedido com as sementes de 2 a 600"), || {
        let povos =
            Vec::from_iter((1..=600).map(|semente| Pedido { semente, ..pedido.clone() }.povoar()));
        let repetidos = (1..=20).map(|semente| Pedido { semente, ..pedido.clone() }.povoar());
        exigir(repetidos.eq(povos[..20].to_vec()), "a mesma semente deu dois povoamentos")
            .lembrete(
                "todo o acaso vem da `sorte`. A ordem de um HashSet, por exemplo, é outro acaso.",
            )?;
        let livres =
            pedido.casas().filter(|&pos| pos != pedido.entrada && Some(pos) != pedido.escada());
        let dos_itens = BTreeSet::from_iter(livres);
        let dos_inimigos = dos_itens.iter().copied().filter(|&pos| pedido.longe(pos)).collect();
        let com_inimigo = povos.iter().flat_map(|povo| povo.inimigos.clone()).collect();
        let com_item = povos.iter().flat_map(|povo| povo.itens.clone()).collect();
        let marcar =
            |casas: &BTreeSet<Pos>| pedido.desenho(|pos| casas.contains(&pos).then_some('*'));
        for (nome, saem, servem) in
            [("inimigo", com_inimigo, dos_inimigos), ("item", com_item, dos_itens)]
        {
            let queixa = format!(
                "as casas (*) em que o {nome} sai deviam ser\n{}e são\n{}",
                marcar(&servem),
                marcar(&saem)
            );
            exigir(saem == servem, queixa.trim_end()).lembrete_se(
                saem.is_subset(&servem),
                "o sorteio é entre todas as casas que servem, de todas as salas e de todas as \
                    linhas.",
            )?;
        }
        Ok(())
    });
}

const CASOS: &[Caso] = &[
    Caso("tudo nasce nas salas, cada coisa na sua casa", || {
        em_todos(Pedido::todos(), cada_um_na_sua_casa)
    }),
    Caso("a escada fica na casa mais distante; no empate, na primeira que se lê", || {
        let casas = [(5, 5), (1, 6), (8, 3), (5, 10)].map(|(x, y)| Sala::new(x, y, 1, 1));
        let empates = [&[Sala::new(4, 4, 3, 3)][..], &casas]
            .map(|salas| Pedido::new(salas, Pos::new(5, 5), 0, 0));
        em_todos(empates.into_iter().chain(Pedido::todos()), poe_a_escada);
    }),
    Caso("os inimigos ficam a 20 casas ou mais, e só faltam se não há lugar", || {
        em_todos(Pedido::todos(), poe_os_inimigos)
    }),
    Caso("os itens ficam um por sala, e só faltam se não há lugar", || {
        em_todos(Pedido::todos(), poe_os_itens)
    }),
    Caso("sem lugar nenhum, nada nasce", || {
        let pedidos = [&[Sala::new(1, 1, 1, 1)][..], &[]]
            .map(|salas| Pedido::new(salas, Pos::new(1, 1), 3, 2));
        em_todos(pedidos, cada_um_na_sua_casa);
    }),
    Caso("qualquer casa que serve pode ser sorteada, com a Sorte recebida", || {
        sorteia_qualquer_casa(1, 1);
        sorteia_qualquer_casa(2, 3);
    }),
];

fn cena(semente: u64) -> Cena {
    tutor::cena(Tabuleiro {
        titulo: "Desafio 20.5: cada coisa no seu lugar",
        explicacao: "Mova a entrada (@), e veja a escada (>), os inimigos (G) e os itens (!) \
            mudarem de lugar. O chão verde fica a menos de 20 casas dela.",
        teclas: vec![("wasd", "move a entrada"), (".", "sorteia de novo")],
        estado: (Gerador::Salas.gerar(Tamanho::new(78, 21), &mut Sorte::new(semente)), semente),
        reagir: |(planta, semente), tecla| match tecla.direcao().map(|d| planta.inicio.vizinha(d)) {
            Some(destino) if planta.mapa.eh_passavel(destino) => planta.inicio = destino,
            Some(_) => {}
            None => *semente = semente.wrapping_add(1),
        },
        desenhar: |(planta, semente), tela| {
            let canto = planta.mapa.area().janela(planta.inicio, tela.tamanho()).canto();
            for pos in planta.mapa.area().posicoes() {
                let (glifo, cor) = match planta.mapa.eh_passavel(pos) {
                    true if pos.distancia(planta.inicio) < 20 => ('.', Cor::Verde),
                    true => ('.', Cor::Padrao),
                    false => ('#', Cor::Cinza),
                };
                tela.desenhar_char(pos - canto, glifo, cor);
            }
            let povo = povoar(&planta.salas, planta.inicio, 6, 3, &mut Sorte::new(*semente));
            for (pos, glifo, cor) in marcas(&povo, planta.inicio) {
                tela.desenhar_char(pos - canto, glifo, cor.negrito());
            }
        },
    })
}
