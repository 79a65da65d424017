//! As duas tabelas dos slides, calculadas em vez de copiadas.

use cap12_mapa::Tamanho;

use crate::{CamadaParallax, Camera, TileMap};

/// As sete camadas dos slides, da mais distante à mais próxima.
pub(crate) const CAMADAS: [(&str, f64); 7] = [
    ("Estrelas", 0.05),
    ("Montanhas distantes", 0.15),
    ("Montanhas próximas", 0.25),
    ("Nuvens distantes", 0.30),
    ("Nuvens próximas", 0.50),
    ("Árvores de fundo", 0.70),
    ("Objetos do mundo", 1.00),
];

const MAPAS: [(&str, i32, i32); 4] =
    [("Pequeno", 20, 15), ("Médio", 50, 30), ("Grande", 100, 50), ("Enorme", 200, 80)];
/// Os slides não dizem o tamanho da tela nem o do tile. Com estes, as contas dão os mesmos números.
const VISTA: Tamanho = Tamanho::new(920, 640);
const TILE: Tamanho = Tamanho::new(40, 40);
const CAMERA_X: f64 = 500.0;

/// A tabela do culling e a do parallax, como texto.
pub fn tabelas() -> String {
    let mut texto = format!("Culling: vista de {VISTA}, tiles de {TILE}, câmera na origem\n\n");
    texto += "Mapa               Total  Visíveis  Ignorados  Economia\n";
    for (nome, colunas, linhas) in MAPAS {
        let mapa = TileMap::new(Tamanho::new(colunas, linhas), 0).com_tiles_de(TILE);
        let total = mapa.tamanho().area().casas();
        let visiveis = mapa.faixa_visivel(&Camera::new(VISTA)).casas();
        let ignorados = total - visiveis;
        let economia = 100.0 * ignorados as f64 / total as f64;
        let nome = format!("{nome} ({})", mapa.tamanho());
        texto += &format!("{nome:17}{total:7}{visiveis:10}{ignorados:11}{economia:9.0}%\n");
    }

    texto += &format!("\nParallax: câmera {CAMERA_X} à direita\n\n");
    texto += "Camada               Fator  Deslocamento\n";
    for (nome, fator) in CAMADAS {
        let deslocamento = CamadaParallax::new(fator, "").deslocamento(CAMERA_X);
        let fator = format!("{fator:.2}").replace('.', ",");
        texto += &format!("{nome:20}{fator:>6}{deslocamento:14}\n");
    }
    texto
}
