use jogo_final::PlanoDeAndar;

// A escada (`>`) marca o lugar do chefe, e some se este
// for o último andar.
const DESENHO: &str = "\
###################
#.....#...........#
#.@...+...#...#...#
#.....#.........>.#
#.....+...#...#...#
#.....#...........#
###################";

pub const COZINHA: PlanoDeAndar = PlanoDeAndar {
    nome: "A Cozinha",
    chegada: "Uma panela borbulha.",
    desenho: DESENHO,
    chefe: Some('C'),
    criaturas: 0,
    ..PlanoDeAndar::COMUM
};
