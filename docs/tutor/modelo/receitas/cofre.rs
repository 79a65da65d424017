use cap12_mapa::Pos;
use jogo_final::motor::{Escolha, Opcao, Terreno};
use jogo_final::{Recusa, Rodada, TipoDeItem, Uso};

pub const COFRE: Terreno = Terreno {
    nome: "cofre",
    glifo: '%',
    barra_os_pes: true,
    ao_esbarrar: Some(|rodada, pos| {
        let opcoes = vec![
            Opcao::new("Escutar", "É lento."),
            Opcao::new("Arrombar", "É ruidoso."),
        ];
        rodada.perguntar(SEGREDO.nome, pos, opcoes);
        Ok(())
    }),
    ..Terreno::COMUM
};

pub const SEGREDO: Escolha = Escolha {
    nome: "Cofre",
    ao_escolher: abrir,
    ..Escolha::COMUM
};

fn abrir(
    rodada: &mut Rodada,
    opcao: &str,
    cofre: Pos,
) -> Result<(), Recusa> {
    if opcao == "Arrombar" {
        rodada.fazer_barulho(8);
    } else if rodada.sorte().chance(70) {
        rodada.dizer("Ainda não foi desta vez.");
        return Ok(());
    }
    rodada.tirar_terreno(cofre);
    rodada.dar_ouro(900);
    Ok(())
}

pub const PEDRA: TipoDeItem = TipoDeItem {
    nome: "pedregulho",
    uso: Some(Uso::NaCasa(|rodada, pos| {
        for criatura in rodada.criaturas() {
            rodada.aproximar(criatura, &[pos]);
        }
        Ok(())
    })),
    ..TipoDeItem::COMUM
};
