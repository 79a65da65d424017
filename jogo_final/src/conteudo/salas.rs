//! As salas prontas: cada uma tem um risco e um prêmio. `$` são moedas, `?` é um tesouro, e a entrada
//! fica na primeira linha.

pub const RASAS: &[&str] = &[DORMITORIO, PASSAGEM, NINHO, CHARCO, DESPENSA];
pub const MEDIAS: &[&str] = &[CANIL, PAIOL, CRIPTA, COFRE_GUARDADO];
// Estas duas listas não têm sala em comum, para que o último andar não repita o penúltimo.
pub const FUNDAS: &[&str] = &[PONTE_DO_TROLL, MAUSOLEU, PAIOL, NINHO];
pub const DO_TRONO: &[&str] = &[LABORATORIO, CRIPTA, COFRE_GUARDADO, CANIL];

/// Um empurrão no braseiro, e o feno faz o resto.
const DORMITORIO: &str = r##"
##+######
#..Ω""G$#
#...""G?#
#########"##;

/// O prêmio custa 5 HP, ou a volta pela água, que acorda o dono.
const PASSAGEM: &str = "
#+#######
#..^..?.#
#.~~~~.G#
#########";

const NINHO: &str = "
###+###
#§§.§§#
#A§?§A#
#######";

const CHARCO: &str = "
#+######
#~~~~S$#
#~S~~~?#
########";

const DESPENSA: &str = "
##╬##
#?.?#
#$.$#
#####";

const CANIL: &str = r##"
####+####
#"""."""#
#L"Ω.""L#
#$"".""?#
#########"##;

/// Quem morre leva os outros junto.
const PAIOL: &str = r##"
#+######
#..B"B?#
#..""""#
#..B"$?#
########"##;

const CRIPTA: &str = "
####+####
#E.^.^.E#
#...?...#
#$.^?^.$#
#########";

const COFRE_GUARDADO: &str = "
###╬###
#.....#
#?.O.?#
#$$.$$#
#######";

const LABORATORIO: &str = r##"
####+####
#M.=.=.M#
#""Ω""""#
#?"""""?#
#########"##;

const PONTE_DO_TROLL: &str = "
#+########
#.~~~~~~?#
#.....T.$#
#.~~~~~~?#
##########";

const MAUSOLEU: &str = "
####╬####
#F.§.§.F#
#?.$?$.?#
#########";
