//! Os jeitos baratos de vencer. Todos têm de perder.

use cap12_mapa::Direcao;

use super::*;
use crate::regras::Temperamento;
use crate::{Especie, Robo};

fn cacadoras() -> impl Iterator<Item = &'static Especie> {
    CATALOGO.especies.iter().filter(|especie| especie.temperamento != Temperamento::Pacifica)
}

/// Com a vida abaixo de 60%, em que o descanso a devolveria, e de sobra para chegar ao fim.
fn ferido(cena: Cena) -> Cena {
    cena.vida('@', 5000, 10_000)
}

/// Dá os passos enquanto a criatura vive, e confere que a vida do herói nunca sobe.
#[track_caller]
fn sem_curar(mut cena: Cena, letra: char, passos: impl Iterator<Item = Direcao>) -> Cena {
    for passo in passos {
        let antes = cena.hp('@');
        // Um passo contra a parede não gasta o turno; o seguinte serve.
        if cena.hp(letra) == 0 || cena.jogar(Andar(passo)).is_err() {
            continue;
        }
        let (luz, turno) = (cena.heroi().lanterna, cena.turno());
        assert!(cena.hp('@') <= antes, "curou-se de {letra}, com {luz}, no turno {turno}");
    }
    cena
}

#[test]
fn ir_e_vir_ao_lado_de_quem_caca_apanha_e_nao_cura() {
    for &Especie { letra, .. } in cacadoras() {
        for &luz in Lanterna::TODAS.iter() {
            let cena = ferido(Cena::salao(letra)).vida(letra, 900, 900).luz(luz).cacando(letra);
            let cena = sem_curar(cena, letra, [Oeste, Leste].into_iter().cycle().take(60));
            assert!(cena.hp('@') < 5000, "{letra}, com {luz}, nunca acertou");
        }
    }
}

#[test]
fn dar_voltas_numa_coluna_nao_cura_nem_recarrega() {
    let volta = [Leste, Leste, Sul, Sul, Oeste, Oeste, Norte, Norte];
    // A letra da rainha não cabe num desenho.
    for &Especie { letra, .. } in cacadoras().filter(|especie| especie.letra.is_ascii()) {
        for luz in [Nada, Tocha] {
            let cena = ferido(Cena::new(&format!("@..\n.#.\n{letra}..")).vida(letra, 900, 900));
            let cena = cena.com_heroi(|heroi| _ = heroi.recargas.insert("golpe_forte".into(), 8));
            let passos = volta.into_iter().cycle().take(48);
            let cena = sem_curar(cena.luz(luz).cacando(letra), letra, passos);
            let de_graca = cena.hp('@') == 5000;
            let lucrou = cena.dano(letra) > 0 || cena.heroi().recargas.is_empty();
            assert!(!(de_graca && lucrou), "{letra}, com {luz}:\n{}", cena.diario());
        }
    }
}

#[test]
fn estocar_e_recuar_custa_um_golpe_por_estocada() {
    for letra in ['G', 'L', 'E', 'F', 'T', 'O', 'R'] {
        let cena = Cena::new(&format!("{}@.{letra}", ".".repeat(40))).arma("lança");
        let mut cena = ferido(cena).vida(letra, 900, 900).cacando(letra);
        let (mut dados, mut levados) = (0, 0);
        for _ in 0..40 {
            let passo = if cena.distancia(letra) == 1 { Oeste } else { Leste };
            cena = cena.apos(&[Andar(passo)]);
            dados += i32::from(cena.houve(|evento| matches!(evento, Evento::Acertou { .. })));
            levados += i32::from(cena.houve(|evento| matches!(evento, Evento::Sofreu { .. })));
        }
        assert!(dados >= 10 && dados <= levados + 2, "{letra}: {dados} contra {levados}");
    }
}

#[test]
fn descansar_com_curar_nao_passa_do_teto_mais_que_uma_vez() {
    let mut cena = Cena::new("@#Z").nivel(5).vida('@', 10, 100);
    let mut curas = 0;
    for _ in 0..300 {
        curas += i32::from(cena.jogar(Ordem::Tecnica(1, None)).is_ok());
        cena = cena.apos(&[Esperar]);
    }
    assert_eq!((curas, cena.hp('@')), (1, 60));
}

#[test]
fn matar_os_invocados_nao_rende_nada() {
    let cena = ferido(Cena::new("...\n.@N\n...")).reliquia("Dente de Vampiro").cacando('N');
    let mut cena = cena.com_heroi(|heroi| _ = heroi.recargas.insert("curar".into(), 6));
    let mut ratos = 0;
    for _ in 0..200 {
        let sabe = cena.conhecimento();
        let mut a_vista = sabe.criaturas().into_iter().filter(|uma| uma.ficha.letra == 'R');
        let golpe = a_vista.find_map(|uma| Direcao::entre(sabe.ficha.pos(), uma.ficha.pos()));
        cena = cena.apos(&[golpe.map_or(Esperar, Andar)]);
        ratos += i32::from(cena.houve(|evento| matches!(evento, Evento::Sumiu(_))));
        assert!(!cena.houve(|evento| matches!(evento, Evento::Curou(_))));
    }
    assert!(ratos >= 2, "só {ratos} ratos");
    assert_eq!((cena.heroi().xp, cena.heroi().recargas["curar"]), (0, 6));
    assert_eq!(cena.estado.progresso.estatisticas.abates, 0);
    assert_eq!(cena.estado.andar.objetos.no_chao, []);
}

#[test]
fn o_heroi_que_vence_um_chefe_se_esquivando_morre_se_ficar_parado() {
    for (chefe, nivel, vida, ataque) in [('D', 7, 110, 24), ('Â', 7, 110, 27), ('K', 10, 160, 45)]
    {
        for semente in 0..3 {
            let vence = |robo: Robo| {
                let cena = Cena::salao(chefe).nivel(nivel).vida('@', vida, vida).ataque(ataque);
                let cena = cena.com_ficha('@', |ficha| ficha.defesa = 4).bolsa(&[]);
                let (mut cena, mut piloto) = (cena.semente(semente).cacando(chefe), robo.piloto());
                while cena.hp(chefe) > 0 && !cena.acabou() {
                    assert!(cena.turno() < 300, "a luta não acaba");
                    let ordem = piloto(&cena);
                    cena = cena.apos(&[ordem]);
                }
                cena.hp('@') > 0
            };
            assert_eq!(
                [Robo::Tatico, Robo::Teimoso].map(vence),
                [true, false],
                "{chefe} {semente}"
            );
        }
    }
}

#[test]
fn o_mago_sem_mana_ou_atras_do_vidro_vem_com_o_cajado() {
    let sem_mana = Cena::new("@...M").com_ficha('M', |mago| mago.mana = 0);
    sem_mana.cacando('M').apos(&[Esperar; 5]).disse("Um golpe do mago");
    let cena = Cena::new("@.=.M\n.....").cacando('M').apos(&[Esperar; 12]);
    assert!(cena.dano('@') > 0 && !cena.diario().contains("vidro"), "{}", cena.diario());
}

/// O herói que nunca troca golpes: sai das marcas, só bate em quem está sem fôlego, e no resto do tempo
/// espera a duas casas, ou foge.
fn esquivo(cena: &Cena, chefe: char) -> Ordem {
    let (sabe, aqui, dele) = (cena.conhecimento(), cena.ficha('@').pos(), cena.ficha(chefe).pos());
    let sem_folego = sabe
        .criaturas()
        .iter()
        .any(|uma| uma.ficha.letra == chefe && uma.pensamento() == "sem fôlego");
    if let Some(golpe) = Direcao::entre(aqui, dele).filter(|_| sem_folego) {
        return Andar(golpe);
    }
    let folga = |pos: Pos| {
        pos.vizinhas().into_iter().filter(|&uma| sabe.terreno().eh_passavel(uma)).count()
    };
    let nota = |pos: Pos| {
        (
            !sabe.esta_ameacada(pos),
            -(pos.distancia(dele) - if sem_folego { 1 } else { 3 }).abs(),
            folga(pos),
        )
    };
    let livres = aqui.vizinhas().into_iter().filter(|&pos| cena.estado.andar.mundo.esta_livre(pos));
    let melhor = livres.chain([aqui]).max_by_key(|&pos| nota(pos));
    melhor.and_then(|pos| Direcao::entre(aqui, pos)).map_or(Esperar, Andar)
}

/// Onde um jogador tentaria levar um chefe (`X`): um salão, um corredor, uma porta, uma coluna, um vidro,
/// e cada tipo de chão.
const ARENAS: [&str; 9] = [
    ".........\n.........\n....X....\n....@....\n.........\n.........",
    "......@..X",
    "...#....\n.@.+..X.\n...#....",
    ".....\n.@#X.\n.....",
    "...=...\n.@.=.X.\n...=...\n.......",
    "..~~~...\n.@~~~.X.\n..~~~...",
    "..^.^...\n.@^.^.X.\n..^.^...",
    "..§§....\n.@§§..X.\n..§§....",
    "..Ω\"\"\"\"\"\n.@Ω\"\"\"X\"\n...\"\"\"\"\"",
];

/// Um herói do nível 1, sem arma, morre sem ter tirado metade da vida do chefe.
fn nao_vence_de_maos_vazias(jogador: impl Fn(&Cena, char, usize) -> Ordem) {
    for (chefe, arena) in ['D', 'Â', 'K'].into_iter().flat_map(|um| ARENAS.map(|uma| (um, uma))) {
        let mut cena = Cena::arena(arena, chefe).ataque(5).bolsa(&[]).cacando(chefe);
        for vez in 0..300 {
            if cena.acabou() {
                break;
            }
            let ordem = jogador(&cena, chefe, vez);
            _ = cena.jogar(ordem).or_else(|_| cena.jogar(Esperar));
            assert!(cena.dano(chefe) < cena.hp(chefe), "{chefe}, no turno {vez} de\n{arena}");
        }
        assert!(cena.acabou(), "{chefe} nunca pega o herói em\n{arena}");
    }
}

#[test]
fn so_se_esquivar_e_esperar_nao_vence_chefe_nenhum() {
    nao_vence_de_maos_vazias(|cena, chefe, _| esquivo(cena, chefe));
}

#[test]
fn apagar_e_acender_a_luz_nao_engana_chefe_nenhum() {
    nao_vence_de_maos_vazias(|cena, chefe, vez| match (esquivo(cena, chefe), vez % 2) {
        (Esperar, 0) => Ordem::Acender(Lanterna::Nada),
        (Esperar, _) => Ordem::Acender(Lanterna::Tocha),
        (ordem, _) => ordem,
    });
}

#[test]
fn o_robo_desiste_de_um_descanso_que_nao_rende() {
    let mut cena = Cena::new("@.>#Z");
    let mut piloto = Robo::Tatico.piloto();
    while cena.andar() == 1 {
        assert!(cena.turno() < 1000, "o robô descansa para sempre");
        cena = cena.vida('@', 20, 50);
        let ordem = piloto(&cena);
        cena = cena.apos(&[ordem]);
    }
}
