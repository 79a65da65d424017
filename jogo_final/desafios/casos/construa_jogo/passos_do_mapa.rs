//! Os passos de 1 a 5, e o 13: o mapa, os dois laços, os andares, a névoa e a câmera.

use cap12_mapa::Pos;
use tutor::{Enganos, PassoDePrograma as Passo, Regra};

use crate::andares::{self, GRANDE, a_janela_acompanha, salao};
use crate::casos::{iguais, sonda, tem};
use crate::cena::{Roteiro, em, na_nevoa};
use crate::quadro::quadros;

const SALA: &str = "#######\n#.....#\n#.@#..#\n#....>#\n#######";

pub const MAPA: Passo = Passo {
    sinal: "o programa imprime alguma coisa",
    comecou: |jogo| !sonda().rodar(jogo).esta_calada(),
    regras: &[Regra("cada linha do mapa aparece entre duas barras, com o herói", |jogo| {
        iguais(jogo, 1, &[("#@.#", ""), (SALA, "")], "x é a coluna, e y é a linha")?;
        // Os outros mapas abriram. Se este não abre, a causa também é o fim das linhas.
        let do_windows = em("###\r\n#@#\r\n#>#\r", "");
        (do_windows
            .saiu_bem(&do_windows.rodar(jogo))
            .and_then(|()| do_windows.como_o_nosso(jogo, 1)))
        .lembrete("no Windows, a linha acaba em \\r\\n; lines() cuida disso")
    })],
    continua: Some(&MAPA_RUIM),
};

const MAPA_RUIM: Passo = Passo {
    sinal: "um mapa sem @ dá uma mensagem e o código de saída 1",
    comecou: |jogo| {
        let execucao = em("#..#", "").rodar(jogo);
        // Quem desiste do mapa sem desenhá-lo também começou, e só errou o código de saída.
        let desistiu = execucao.codigo == Some(0) && quadros(&execucao.saida).is_empty();
        execucao.codigo == Some(1) || desistiu
    },
    regras: &[Regra("um mapa que não serve dá uma mensagem de erro e o código 1", |jogo| {
        let sem_arquivo = Roteiro { mapa: None, ..sonda() }.com("--mapa nao_existe.txt");
        sem_arquivo.recusada(jogo, "O arquivo não existe")?;
        em("#..#", "").recusada(jogo, "O mapa não tem @")
    })],
    continua: None,
};

pub const LACO: Passo = Passo {
    sinal: "o quadro mostra Turno:",
    comecou: |jogo| tem(jogo, "Turno"),
    regras: &[
        Regra("wasd andam, o ponto espera, e cada um gasta um turno", |jogo| {
            let lembrete = "w diminui o y, e debaixo do @ há chão: ele não faz parte do mapa";
            iguais(jogo, 2, &[(SALA, "wdd.saws")], lembrete)?;
            iguais(
                jogo,
                2,
                &[(SALA, "w\r\nd\r\n\nd")],
                "o fim da linha não é uma tecla, e há mais de uma linha",
            )
        }),
        Regra("uma parede, a beirada do mapa e uma tecla sem função não gastam turno", |jogo| {
            iguais(
                jogo,
                2,
                &[(SALA, " dç aaww ")],
                "confira o destino antes de andar e de contar o turno",
            )?;
            iguais(jogo, 2, &[("@.\n..", "awddss")], "fora do mapa é parede, dos quatro lados")
        }),
        Regra("o q sai na hora, sem esperar pelo fim da entrada", |jogo| {
            iguais(
                jogo,
                2,
                &[(SALA, "wqddq")],
                "leia uma linha por vez, e lembre que um break só sai do laço de dentro",
            )
        }),
    ],
    continua: None,
};

pub const TERMINAL: Passo = Passo {
    sinal: "a opção --panico causa um pânico",
    comecou: |jogo| {
        tem(jogo, "Turno") && sonda().com("--panico").rodar(jogo).erros.contains("de propósito")
    },
    regras: &[
        Regra("sem terminal, o jogo continua lendo linhas", |jogo| {
            iguais(jogo, 2, &[(SALA, "wd")], "só use o crossterm se stdin().is_terminal()")
        }),
        #[cfg(unix)]
        Regra(
            "num terminal, cada tecla vale na hora, uma vez só",
            crate::terminal::cada_tecla_vale_na_hora,
        ),
        #[cfg(unix)]
        Regra("q e Ctrl-C saem, e devolvem o terminal", crate::terminal::sair_devolve_o_terminal),
        #[cfg(unix)]
        Regra("um pânico também devolve o terminal", crate::terminal::o_panico_devolve_o_terminal),
        #[cfg(unix)]
        Regra(
            "o terminal mostra o mesmo que o laço de linhas",
            crate::terminal::os_dois_lacos_concordam,
        ),
    ],
    continua: None,
};

pub const ANDARES: Passo = Passo {
    sinal: "o quadro mostra Andar:",
    comecou: |jogo| tem(jogo, "Andar"),
    regras: &[
        Regra("cada semente dá um andar jogável, e sempre o mesmo", andares::a_semente_manda),
        Regra("pisar na escada leva ao começo de um andar novo", |jogo| {
            iguais(jogo, 4, &[(SALA, "s")], "sem --andar, começa-se no 1")?;
            andares::a_escada_desce(jogo)
                .lembrete("ao descer, mudam o mapa, o número e a casa do herói")
        }),
        Regra("cada andar é diferente do anterior", |jogo| {
            andares::cada_andar_eh_outro(jogo)
                .lembrete("crie a Sorte uma vez só, e guarde-a no jogo")
        }),
        Regra("uma semente ou um andar que não é número dá uma mensagem", |jogo| {
            let sem_mapa = Roteiro { mapa: None, ..sonda() };
            sem_mapa.clone().com("--semente abc").recusada(jogo, "abc não é um número")?;
            sem_mapa.com("--andar abc").recusada(jogo, "abc não é um número")
        }),
    ],
    continua: None,
};

pub const DUAS_SALAS: &str = "
################
#>..#..........#
#.@.#....#.....#
#..............#
################";

pub const NEVOA: Passo = Passo {
    sinal: "o quadro mostra Luz:",
    comecou: |jogo| tem(jogo, "Luz"),
    regras: &[
        Regra("só aparece o que o herói vê, desde o primeiro quadro", |jogo| {
            let cena = na_nevoa(DUAS_SALAS, "").como_o_nosso(jogo, 5);
            cena.lembrete("calcule a visão também antes da primeira tecla")
        }),
        Regra("o que já foi visto fica na memória, com outras letras", |jogo| {
            let cena = na_nevoa(DUAS_SALAS, "sddddddddddwaa").como_o_nosso(jogo, 5);
            cena.lembrete("a visão é refeita depois do passo, com raio 8, e a memória só cresce")
        }),
        Regra("--revelar mostra tudo", |jogo| {
            iguais(
                jogo,
                5,
                &[(DUAS_SALAS, "sd")],
                "os testes dos outros passos dependem desta opção",
            )
        }),
        Regra("um andar novo começa no escuro", |jogo| {
            // Atravessar um salão enche a memória de casas que o andar seguinte também tem.
            let vazias = format!("{}\n", ".".repeat(58)).repeat(8);
            let salao = format!("{vazias}@{}>\n{vazias}", ".".repeat(56));
            let cena = na_nevoa(salao.trim_end(), &"d".repeat(57)).com("--semente 1");
            let quadro = cena.ultimo_quadro(jogo)?;
            let lembra = quadro.casas().any(|(_, letra)| "░·┐".contains(letra));
            cena.exigir(
                !lembra,
                format!("{}Há casas lembradas num andar nunca visto.", quadro.desenho()),
            )
            .lembrete("esvazie a memória ao descer")
        }),
        Regra("o que o herói vê ao chegar a um andar também fica na memória", |jogo| {
            andares::a_chegada_fica_na_memoria(jogo)
                .lembrete("explore também no turno da descida, depois de trocar o andar")
        }),
    ],
    continua: None,
};

pub const CAMERA: Passo = Passo {
    sinal: "um mapa de mais de 60×18 aparece cortado",
    comecou: |jogo| {
        let quadros = quadros(&na_nevoa(&salao(Pos::new(1, 1)), "").rodar(jogo).saida);
        tem(jogo, "Luz")
            && quadros
                .first()
                .is_some_and(|quadro| quadro.mapa.len() < 26 || quadro.mapa[0].len() < 75)
    },
    regras: &[
        Regra("a janela acompanha o herói, sem sair do mapa", |jogo| {
            a_janela_acompanha(jogo, GRANDE, Pos::new(72, 24), 'w')
                .lembrete("centralize e depois limite, desde o primeiro quadro")
        }),
        Regra("num mapa baixo ou estreito, a janela encolhe, e ainda acompanha o herói", |jogo| {
            let lembrete = "encolha a vista em cada eixo, centralize e depois limite";
            let baixo = Pos::new(75, 11);
            a_janela_acompanha(jogo, baixo, Pos::new(1, 1), 'd').lembrete(lembrete)?;
            let estreito = Pos::new(12, 26);
            a_janela_acompanha(jogo, estreito, Pos::new(9, 1), 's').lembrete(lembrete)
        }),
        Regra("um mapa menor que a janela aparece inteiro, sem sobras", |jogo| {
            a_janela_acompanha(jogo, Pos::new(12, 11), Pos::new(9, 9), 'w')
                .lembrete("encolha a vista até o tamanho do mapa")
        }),
        Regra("--revelar continua mostrando o mapa inteiro", |jogo| {
            em(&salao(Pos::new(1, 1)), "").como_o_nosso(jogo, 13)
        }),
    ],
    continua: None,
};
