//! As peças do motor que um jogo pode trocar pelas suas.

use cap12_mapa::solucoes::flutuantes::Tipo;
use cap12_mapa::{Celula, MapaMasmorra, Planta, Pos, Sorte, Tamanho};
use cap34_strategy_command::{Busca, LinhaDeVisao};
use cap36_maquina_estados::MaquinaEstados;
use tilemaps_camera::{Camera, Ponto};

/// As casas que se veem de uma origem, com um raio.
pub type Visao = fn(Pos, i32, &MapaMasmorra) -> Vec<Pos>;

/// A aparência de um número flutuante, num quadro.
pub type Letreiro = fn(i32, Tipo, i32) -> Vec<(Pos, Celula)>;

/// Os algoritmos de um jogo. Onde há `None`, vale o dos capítulos.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Algoritmos {
    /// Cava os andares cujo gerador é [`Gerador::Salas`](cap12_mapa::Gerador::Salas).
    pub salas: Option<fn(Tamanho, &mut Sorte) -> Planta>,
    /// Diz onde ficam as armadilhas de uma planta, dada a chance de cada sala ter uma.
    #[expect(
        clippy::type_complexity,
        reason = "por extenso, a assinatura diz ao leitor o que escrever"
    )]
    pub armadilhas: Option<fn(&Planta, i32, &mut Sorte) -> Vec<Pos>>,
    /// Traça o caminho das criaturas.
    pub caminho: Option<Busca>,
    /// Diz o que o herói vê: recebe a casa dele, o raio da luz e o mapa.
    pub visao: Option<Visao>,
    /// Diz se uma criatura vê o herói. Deve concordar com a `visao`.
    pub linha_de_visao: Option<LinhaDeVisao>,
    /// Recebe a câmera como está, o tamanho da zona morta e o alvo, e diz a nova posição dela.
    pub camera: Option<fn(&Camera, Tamanho, Ponto) -> Ponto>,
    /// Recebe a quantia, o tipo e a idade (em quadros) de um número flutuante, e diz as células
    /// dele, com as casas contadas a partir daquela em que nasceu. Só muda o que se vê.
    pub numeros: Option<Letreiro>,
    /// Faz a máquina que escolhe um passo de uma criatura confusa. Quem conta os turnos é a condição.
    pub confusao: fn() -> MaquinaEstados,
}
