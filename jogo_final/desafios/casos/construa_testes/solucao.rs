//! Os nossos testes, explicados passo a passo.

use cap12_mapa::Sorte;

// O código que você vai testar. Não o leia: teste o que os enunciados prometem.
use super::casos::cobaia::*;

// ==== Passo 1: Testar uma função ====

#[cfg(test)]
mod passo_1 {
    use super::*;

    // O nome diz a regra. Quando o teste falhar, é a primeira coisa que você vai ler.
    #[test]
    fn a_cura_soma_os_pontos() {
        assert_eq!(curar(5, 20, 3), 8);
    }

    #[test]
    fn a_cura_para_no_maximo() {
        assert_eq!(curar(18, 20, 5), 20);
    }

    // Um limite se testa dos dois lados: é ali que um `<` vira `<=` sem ninguém notar.
    #[test]
    fn so_quem_tem_0_esta_morto() {
        assert_eq!(curar(0, 20, 5), 0);
        assert_eq!(curar(1, 20, 5), 6);
    }
}

// ==== Passo 2: Testar um erro ====

#[cfg(test)]
mod passo_2 {
    use super::*;

    #[test]
    fn sem_ouro_a_compra_eh_recusada() {
        let mut bolsa = Bolsa::new(10);
        // Só `is_err()` aceitaria qualquer erro. Comparar confere qual, e com que dado.
        assert_eq!(bolsa.comprar(13), Err(Recusa::FaltaOuro(3)));
        assert_eq!((bolsa.ouro, bolsa.itens), (10, 0));
    }

    #[test]
    fn o_ouro_exato_basta() {
        let mut bolsa = Bolsa::new(10);
        assert_eq!(bolsa.comprar(10), Ok(()));
        assert_eq!((bolsa.ouro, bolsa.itens), (0, 1));
    }

    #[test]
    fn o_terceiro_item_nao_cabe_nem_eh_cobrado() {
        let mut bolsa = Bolsa::new(10);
        assert_eq!(bolsa.comprar(1), Ok(()));
        assert_eq!(bolsa.comprar(1), Ok(()));
        assert_eq!(bolsa.comprar(1), Err(Recusa::Cheia));
        assert_eq!(bolsa.ouro, 8);
    }
}

// ==== Passo 3: Testar o acaso ====

#[cfg(test)]
mod passo_3 {
    use super::*;

    // Sem `#[test]`, é uma função como outra qualquer, que os testes compartilham.
    fn jogadas(semente: u64) -> Vec<i32> {
        let mut sorte = Sorte::new(semente);
        (0..200).map(|_| rolar(&mut sorte)).collect()
    }

    #[test]
    fn o_dado_vai_de_1_a_6() {
        for face in jogadas(1) {
            assert!((1..=6).contains(&face), "saiu {face}");
        }
    }

    // A margem é larga: em 200 jogadas, um dado honesto não deixa de dar uma face.
    #[test]
    fn todas_as_faces_saem() {
        for face in 1..=6 {
            assert!(jogadas(1).contains(&face), "nunca saiu {face}");
        }
    }

    #[test]
    fn a_semente_manda() {
        assert_eq!(jogadas(7), jogadas(7));
    }
}

// ==== Passo 4: Testar uma propriedade ====

#[cfg(test)]
mod passo_4 {
    use super::*;

    #[test]
    fn toda_partilha_eh_justa() {
        // Dos menores para os maiores: a primeira falha já é o menor cenário.
        for ouro in 0..=100 {
            for herois in 1..=6 {
                let partes = repartir(ouro, herois);
                let caso = format!("{ouro} para {herois} deu {partes:?}");
                // As três conferências não refazem a conta de `repartir`. Se refizessem, poderiam
                // repetir o mesmo erro.
                assert_eq!(partes.len(), herois as usize, "{caso}");
                assert_eq!(partes.iter().sum::<i32>(), ouro, "{caso}");
                let folga = partes.iter().max().unwrap() - partes.iter().min().unwrap();
                assert!(folga <= 1, "{caso}");
            }
        }
    }
}

// ==== Passo 5: Testar uma tela ====

#[cfg(test)]
mod passo_5 {
    use super::*;

    // Depois do `@`, a tela aprovada fica no próprio teste. Sem ele, fica num arquivo ao lado.
    #[test]
    fn a_tela_de_sempre() {
        insta::assert_snapshot!(tela(12), @"
        ####### HP 12/20
        #.@..># [######....]
        #######
        ");
    }

    // Um snapshot só protege o que aparece nele. Cada estado da tela pede o seu.
    #[test]
    fn com_pouca_vida_aparece_o_aviso() {
        insta::assert_snapshot!(tela(5), @"
        ####### HP 5/20
        #.@..># [##........]
        ####### PERIGO!
        ");
    }
}
