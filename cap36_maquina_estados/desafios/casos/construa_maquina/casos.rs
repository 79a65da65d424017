//! Os estados do leitor são conferidos seta por seta, e a máquina inteira, contra a da biblioteca.

use std::cell::RefCell;
use std::rc::Rc;

use cap12_mapa::{Pos, Sorte};
use cap34_strategy_command::{Id, Rota, Situacao};
use cap36_maquina_estados::MaquinaEstados;
use tutor::{Caso, Conferencia, Desafio, Enganos, em_todos, igual, valores_iguais};

use super::resposta::*;
use palco::mentes::Lance::{HeroiEm, Nada};
use palco::mentes::{Decisao, Partida, Piloto};

#[path = "cenas.rs"]
mod cenas;
// Aqui ninguém fere, cura nem assusta: esses lances são do capítulo 34.

pub const PASSOS: &[Desafio] = &[
    Desafio {
        numero: "maquina 1",
        casos: &[Caso("cada fase segue as suas setas", fases)],
        cena: cenas::fases,
    },
    Desafio {
        numero: "maquina 2",
        casos: &[
            Caso("Patrulhando faz a ronda até ver o herói", patrulhando),
            Caso("Atacando bate enquanto o herói está ao lado", atacando),
        ],
        cena: cenas::dois_estados,
    },
    Desafio {
        numero: "maquina 3",
        casos: &[
            Caso("Alerta espera, e reage ao que vê", alerta),
            Caso("todo Alerta desiste na quarta vez sem ver", paciencia),
            Caso("Perseguindo segue a pista até ela acabar", perseguindo),
        ],
        cena: cenas::quatro_estados,
    },
    Desafio {
        numero: "maquina 4",
        casos: &[
            Caso("a máquina começa patrulhando", || {
                igual(Maquina::new().estado.nome(), "Patrulhando", "o primeiro estado")
            }),
            Caso("um turno atualiza, troca no máximo uma vez e age", ordem_do_turno),
        ],
        cena: cenas::esquecido,
    },
    Desafio {
        numero: "maquina 5",
        casos: &[
            Caso("a pista é onde o herói foi visto por último", pista),
            Caso("o guarda joga como o da biblioteca", como_a_biblioteca),
        ],
        cena: cenas::com_memoria,
    },
];

const CASA: Pos = Pos::new(4, 2);
const NADA: Sentidos = Sentidos { ve: false, ao_lado: false, pista: None };
const SO_A_PISTA: Sentidos = Sentidos { pista: Some(CASA), ..NADA };
const DE_LONGE: Sentidos = Sentidos { ve: true, ..SO_A_PISTA };
const AO_LADO: Sentidos = Sentidos { ao_lado: true, ..DE_LONGE };

const AO_LADO_PRIMEIRO: &str = "quem está ao lado também é visto. Teste `ao_lado` antes de `ve`.";
const VER_NAO_BASTA: &str = "ver o herói não basta para atacá-lo: ele tem de estar ao lado.";
const SEM_ATALHO: &str = "quem patrulha sempre passa por Alerta, mesmo com o herói ao lado.";

/// Encerra o caso se a conferência falhou.
fn cobrar(conferencia: Conferencia) {
    if let Err(queixa) = conferencia {
        panic!("{queixa}");
    }
}

fn fases() {
    use Fase::*;
    let setas = [
        (Patrulhando, [Patrulhando, Alerta, Alerta]),
        (Alerta, [Patrulhando, Perseguindo, Atacando]),
        (Perseguindo, [Alerta, Perseguindo, Atacando]),
        (Atacando, [Perseguindo, Perseguindo, Atacando]),
    ];
    for (fase, esperadas) in setas {
        for (Sentidos { ve, ao_lado, .. }, esperada) in
            [NADA, DE_LONGE, AO_LADO].into_iter().zip(esperadas)
        {
            let obtida = proxima_fase(fase, ve, ao_lado);
            let o_que = format!("depois de {fase:?}, com ve = {ve} e ao_lado = {ao_lado}");
            cobrar(
                valores_iguais(obtida, esperada, o_que)
                    .engano(fase == Patrulhando && ve && obtida != fase, SEM_ATALHO)
                    .engano(ao_lado && obtida == Perseguindo, AO_LADO_PRIMEIRO)
                    .engano(!ao_lado && obtida == Atacando, VER_NAO_BASTA),
            );
        }
    }
}

/// Confere o sucessor que o estado pede. `None` é continuar nele.
fn seta(mut estado: impl Estado, sentidos: Sentidos, esperado: Option<&str>) -> Conferencia {
    let obtido = estado.atualizar(&sentidos).map(|sucessor| sucessor.nome());
    valores_iguais(
        obtido,
        esperado,
        format_args!("com {sentidos:?},\no sucessor de {}", estado.nome()),
    )
    .engano(
        obtido == Some(estado.nome()),
        "para continuar no mesmo estado, devolva None. Um estado novo começaria do zero.",
    )
    .engano(!sentidos.ao_lado && obtido == Some("Atacando"), VER_NAO_BASTA)
    .engano(esperado == Some("Atacando") && obtido == Some("Perseguindo"), AO_LADO_PRIMEIRO)
}

fn jogada(estado: impl Estado, sentidos: Sentidos, esperada: Jogada) {
    igual(
        estado.agir(&sentidos),
        esperada,
        format!("com {sentidos:?},\na jogada de {}", estado.nome()),
    );
}

fn patrulhando() {
    cobrar(seta(Patrulhando, NADA, None));
    cobrar(seta(Patrulhando, SO_A_PISTA, None));
    cobrar(seta(Patrulhando, DE_LONGE, Some("Alerta")));
    cobrar(seta(Patrulhando, AO_LADO, Some("Alerta")).lembrete(SEM_ATALHO));
    jogada(Patrulhando, NADA, Jogada::Patrulhar);
}

fn atacando() {
    cobrar(seta(Atacando, AO_LADO, None));
    cobrar(seta(Atacando, DE_LONGE, Some("Perseguindo")).lembrete(VER_NAO_BASTA));
    cobrar(seta(Atacando, SO_A_PISTA, Some("Perseguindo")));
    cobrar(seta(Atacando, NADA, Some("Perseguindo")));
    jogada(Atacando, AO_LADO, Jogada::Atacar);
}

fn alerta() {
    for turnos_sem_ver in 0..=3 {
        cobrar(seta(Alerta { turnos_sem_ver }, DE_LONGE, Some("Perseguindo")));
        cobrar(seta(Alerta { turnos_sem_ver }, AO_LADO, Some("Atacando")));
    }
    for sentidos in [NADA, SO_A_PISTA, DE_LONGE] {
        jogada(Alerta { turnos_sem_ver: 0 }, sentidos, Jogada::Aguardar);
    }
    cobrar(seta(Alerta { turnos_sem_ver: 0 }, SO_A_PISTA, None));
}

fn paciencia() {
    let novo: Box<dyn Estado> = Box::new(Alerta { turnos_sem_ver: 0 });
    let alertas = [
        (
            Some(novo),
            "a contagem sobe a cada olhada em vão, e ele só desiste quando ela passa de 3.",
        ),
        (Patrulhando.atualizar(&DE_LONGE), "o Alerta criado por Patrulhando deve começar em zero."),
        (Perseguindo.atualizar(&NADA), "o Alerta criado por Perseguindo deve começar em zero."),
    ];
    for (alerta, lembrete) in alertas {
        let Some(mut alerta) = alerta else { continue };
        let sucessores = [NADA; 4].map(|nada| alerta.atualizar(&nada).map(|outro| outro.nome()));
        let esperados = [None, None, None, Some("Patrulhando")];
        cobrar(valores_iguais(sucessores, esperados, "quatro turnos sem ver").lembrete(lembrete));
    }
}

fn perseguindo() {
    cobrar(seta(Perseguindo, DE_LONGE, None));
    cobrar(seta(Perseguindo, AO_LADO, Some("Atacando")));
    cobrar(seta(Perseguindo, NADA, Some("Alerta")));
    cobrar(seta(Perseguindo, SO_A_PISTA, None).lembrete("enquanto há pista, ele não desiste."));
    jogada(Perseguindo, DE_LONGE, Jogada::IrPara(CASA));
    jogada(Perseguindo, SO_A_PISTA, Jogada::IrPara(CASA));
    jogada(Perseguindo, NADA, Jogada::Aguardar);
}

/// Um estado que anota as chamadas que recebe, e pede a troca pelo próximo nome, se há um.
struct Espiao {
    nomes: &'static [&'static str],
    chamadas: Rc<RefCell<Vec<String>>>,
}

impl Estado for Espiao {
    fn atualizar(&mut self, _: &Sentidos) -> Option<Box<dyn Estado>> {
        self.chamadas.borrow_mut().push(format!("{}.atualizar", self.nome()));
        let sucessor = Self { nomes: &self.nomes[1..], chamadas: self.chamadas.clone() };
        if sucessor.nomes.is_empty() { None } else { Some(Box::new(sucessor)) }
    }

    fn agir(&self, sentidos: &Sentidos) -> Jogada {
        self.chamadas.borrow_mut().push(format!("{}.agir", self.nome()));
        sentidos.pista.map_or(Jogada::Aguardar, Jogada::IrPara)
    }

    fn nome(&self) -> &'static str {
        self.nomes[0]
    }
}

fn ordem_do_turno() {
    let chamadas = Rc::new(RefCell::new(Vec::new()));
    let espiao = Espiao { nomes: &["A", "B", "C"], chamadas: chamadas.clone() };
    let mut maquina = Maquina { estado: Box::new(espiao) };
    for (numero, (antes, depois)) in (1..).zip([("A", "B"), ("B", "C"), ("C", "C")]) {
        let jogada = maquina.turno(&DE_LONGE);
        let obtidas = chamadas.take();
        let o_que =
            format!("O estado A sempre pede B, e B sempre pede C.\nAs chamadas do turno {numero}");
        let atualizacoes = obtidas.iter().filter(|chamada| chamada.ends_with("atualizar")).count();
        cobrar(
            valores_iguais(
                &obtidas,
                &[format!("{antes}.atualizar"), format!("{depois}.agir")],
                o_que,
            )
            .engano(
                atualizacoes > 1,
                "chame `atualizar` uma vez só: há no máximo uma troca por turno.",
            )
            .engano(
                maquina.estado.nome() != depois,
                "o sucessor não foi guardado em `self.estado`.",
            )
            .engano(
                obtidas.contains(&format!("{antes}.agir")),
                "quem agiu foi o estado antigo. Troque primeiro, e aja depois.",
            ),
        );
        igual(jogada, Jogada::IrPara(CASA), "a jogada, que deve ser a que `agir` devolveu");
    }
}

/// Uma jogada como ação da biblioteca. `Patrulhar` é um passo da `rota`.
fn traduzir(
    jogada: Jogada,
    estado: &str,
    rota: &mut Rota,
    situacao: &Situacao,
    sorte: &mut Sorte,
) -> Decisao {
    let (acao, pista) = match jogada {
        Jogada::Patrulhar => (rota.seguir(situacao, sorte), None),
        Jogada::Aguardar => (situacao.aguardar(), None),
        Jogada::IrPara(casa) => (situacao.ir_para(casa, sorte), Some(casa)),
        Jogada::Atacar => (situacao.atacar(), None),
    };
    let jogada = pista.map_or(format!("{jogada:?}"), |casa| format!("IrPara {casa}"));
    Decisao { jogada, estado: estado.into(), pista, acao }
}

/// A máquina e a memória do leitor, juntas.
fn guarda_completo(ronda: Vec<Pos>) -> Piloto {
    let (mut maquina, mut rota) = (Maquina::new(), Rota::new(ronda));
    let mut memoria = Memoria { ultimo_avistamento: None };
    Box::new(move |situacao, _, sorte| {
        let jogada = maquina.turno(&memoria.sentir(situacao));
        traduzir(jogada, maquina.estado.nome(), &mut rota, situacao, sorte)
    })
}

fn pista() {
    let (longe, perto, escondido) = (Pos::new(3, 0), Pos::new(1, 0), Pos::new(0, 2));
    let turnos = [
        (escondido, NADA),
        (longe, Sentidos { pista: Some(longe), ..DE_LONGE }),
        (perto, Sentidos { pista: Some(perto), ..AO_LADO }),
        (escondido, Sentidos { pista: Some(perto), ..NADA }),
        (escondido, Sentidos { pista: Some(perto), ..NADA }),
        (longe, Sentidos { pista: Some(longe), ..DE_LONGE }),
        (escondido, Sentidos { pista: Some(longe), ..NADA }),
    ];
    let (mut mundo, id) =
        Partida::desenhada("X....\n####.\n@....", &[]).montar(MaquinaEstados::patrulha(vec![]));
    let mut memoria = Memoria { ultimo_avistamento: None };
    for (numero, (casa, esperados)) in (1..).zip(turnos) {
        mundo.mover(Id::HEROI, casa);
        let obtidos = memoria.sentir(&Situacao::new(&mundo, id));
        let o_que = format!("{mundo}O guarda (X) está parado. Na chamada {numero} de `sentir`");
        cobrar(
            valores_iguais(obtidos, esperados, o_que)
                .engano(
                    obtidos.pista == Some(escondido),
                    "o guarda sabe onde está um herói que ele não vê. Só anote a casa se `ve`.",
                )
                .engano(
                    obtidos.pista == Some(longe) && casa != longe,
                    "a pista ficou velha. Anote a casa a cada vez que vê o herói.",
                ),
        );
    }
    for (casa, onde) in [(longe, "chega à pista"), (Pos::new(0, 0), "volta ao começo")] {
        mundo.mover(id, casa);
        let obtida = memoria.sentir(&Situacao::new(&mundo, id)).pista;
        let o_que = format!("{mundo}Sem ver o herói, o guarda {onde}. A pista");
        cobrar(valores_iguais(obtida, None, o_que).lembrete(
            "ao chegar à pista, ele a esquece. Ali o caminho é uma lista vazia, e é preciso \
                apagar `self.ultimo_avistamento`.",
        ));
    }
}

fn como_a_biblioteca() {
    let some_em = |x, y| [&[Nada, Nada, HeroiEm(Pos::new(x, y))][..], &[Nada; 10]].concat();
    let desenhadas = [
        Partida::desenhada(".X.=.@.\n.#####.\n.......", &[Nada; 16]),
        Partida::desenhada("X...@\n####.\n.....", &some_em(0, 2)),
        Partida::desenhada("X=@\n##.\n...", &some_em(0, 2)),
    ];
    em_todos(desenhadas.into_iter().chain(Partida::sorteadas(30, 12, &[Nada])), |partida| {
        let ronda = vec![partida.lugar.alvo()];
        let nossa = MaquinaEstados::patrulha(ronda.clone());
        partida.comparar(nossa, guarda_completo(ronda), |conferencia, turno| {
            let guarda = turno.esperado.inimigo(turno.id).expect("o guarda continua no mundo");
            let (obtido, esperado) = (&turno.decisao.estado, guarda.estrategia.estado());
            let (insiste, situacao) =
                (obtido == "Perseguindo" && esperado == "Alerta", turno.situacao());
            valores_iguais(obtido, &esperado, "o estado no último turno")
                .and(conferencia)
                .engano(
                    esperado == "Perseguindo" && obtido == "Alerta",
                    "o guarda esqueceu a pista antes de chegar a ela.",
                )
                .engano(
                    insiste && turno.decisao.pista == Some(situacao.eu.pos()),
                    "ele chegou à pista e não a esqueceu. Ali o caminho é uma lista vazia.",
                )
                .engano(
                    insiste,
                    "ele insiste numa pista aonde não há caminho. Ali `caminho` dá None.",
                )
        })
    });
}
