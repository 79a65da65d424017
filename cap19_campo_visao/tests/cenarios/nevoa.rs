use cap12_mapa::{Planta, Pos, texto};
use cap19_campo_visao::*;

use crate::vista_de;

#[test]
fn errata_cada_glifo_tem_a_sua_nevoa() {
    let mapa = Planta::de_texto("#<>.......").unwrap().mapa;
    let mut campo = vista_de(Pos::new(2, 0), 2, &mapa);
    campo.calcular_shadowcast(Pos::new(6, 0), 1, &mapa);
    let desenho = para_string_com_fov(&mapa, &campo);
    assert_eq!(desenho, "░┌┐··...  \n");
    assert_eq!(texto::em_ascii(&desenho), "%(),,...  \n");
    assert_eq!(esfumacar('G'), 'g');
}

#[test]
fn errata_a_memoria_e_de_um_andar() {
    let planta = Planta::de_texto("@..").unwrap();
    let mut cache = CampoVisaoComCache::new();
    cache.calcular(planta.inicio, 5, &planta.mapa);
    cache.limpar();
    assert_eq!(cache.campo().visibilidade(planta.inicio), Visibilidade::Explorado);
    cache.esquecer();
    assert_eq!(cache.campo().visibilidade(planta.inicio), Visibilidade::Desconhecido);
}

#[test]
fn errata_uma_linha_mais_comprida_alarga_o_mapa_com_parede() {
    assert_eq!(Planta::de_texto("###\n#@.#\n###").unwrap().to_string(), "####\n#@.#\n####\n");
}
