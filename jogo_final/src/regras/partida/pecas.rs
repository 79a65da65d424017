//! As peças da receita que uma partida cita pelo nome.
//!
//! A receita pode mudar entre salvar e continuar. Cada função daqui procura uma peça que o catálogo
//! já não tem, e devolve como erro o nome dela: `o item "alho"`.

use crate::regras::catalogo::Catalogo;
use crate::regras::estado::{Andar, Efeito, Estado, Item, Pergunta, PlanoSalvo};

/// Confere tudo, menos as espécies.
pub(super) fn conferir(catalogo: &Catalogo, estado: &Estado) -> Result<(), String> {
    let andares = estado.acima.iter().chain([&estado.andar]);
    for (numero, andar) in (1..).zip(andares) {
        conferir_o_plano(catalogo, numero, andar)?;
    }
    conferir_o_andar(catalogo, &estado.andar)?;
    conferir_o_heroi(catalogo, estado)
}

pub(super) fn conferir_as_especies(catalogo: &Catalogo, estado: &Estado) -> Result<(), String> {
    for (_, inimigo) in estado.andar.mundo.inimigos() {
        let letra = inimigo.ficha.letra;
        if !catalogo.tem_especie(letra) {
            return Err(format!("a espécie {letra:?}"));
        }
    }
    Ok(())
}

fn conferir_o_plano(catalogo: &Catalogo, numero: usize, andar: &Andar) -> Result<(), String> {
    let lugar = andar.objetos.lugar;
    let Some(salvo) = &andar.plano else {
        // Sem o plano no arquivo, só se pode ver se o andar ainda existe.
        return match catalogo.andares.get(numero - 1) {
            Some(plano) if lugar <= plano.alternativas.len() => Ok(()),
            _ => Err(format!("o andar {numero}")),
        };
    };
    let de_agora = PlanoSalvo::de(catalogo, numero, lugar);
    if *salvo == de_agora {
        return Ok(());
    }
    let mut peca = format!("o andar {numero}");
    if !salvo.nome.is_empty() {
        peca += &format!(" (\"{:.60}\")", salvo.nome);
    }
    if salvo.nome == de_agora.nome {
        peca += if salvo.eh_o_ultimo { " como o último" } else { " com outro abaixo dele" };
    }
    Err(peca)
}

fn conferir_o_andar(catalogo: &Catalogo, andar: &Andar) -> Result<(), String> {
    let objetos = &andar.objetos;
    for nome in andar.terrenos.nomes() {
        exigir(catalogo.terreno(nome).is_some(), "o terreno", nome)?;
    }
    for condicao in objetos.em_curso.values().flatten() {
        exigir(catalogo.condicao(&condicao.nome).is_some(), "a condição", &condicao.nome)?;
    }
    for achado in &objetos.no_chao {
        conferir_o_item(catalogo, &achado.item)?;
    }
    for item in objetos.loja.iter().flat_map(|loja| &loja.estoque) {
        conferir_o_item(catalogo, item)?;
    }
    for opcao in objetos.altar.iter().flat_map(|altar| &altar.opcoes) {
        exigir(catalogo.reliquia(&opcao.nome).is_some(), "a relíquia", &opcao.nome)?;
    }
    for Pergunta { escolha, .. } in objetos.altar.iter().chain(&objetos.pergunta) {
        exigir(catalogo.escolha(escolha).is_some(), "a escolha", escolha)?;
    }
    Ok(())
}

fn conferir_o_heroi(catalogo: &Catalogo, estado: &Estado) -> Result<(), String> {
    let heroi = &estado.progresso.heroi;
    for item in heroi.bolsa.iter().chain(&heroi.arma).chain(&heroi.armadura) {
        conferir_o_item(catalogo, item)?;
    }
    for nome in &heroi.reliquias {
        exigir(catalogo.reliquia(nome).is_some(), "a relíquia", nome)?;
    }
    for chave in heroi.recargas.keys() {
        let existe = catalogo.tecnicas.iter().any(|tecnica| tecnica.chave() == *chave);
        exigir(existe, "a habilidade", chave)?;
    }
    if !catalogo.contadores.is_empty() {
        for (nome, _) in &estado.progresso.contadores {
            let existe = catalogo.contadores.iter().any(|contador| contador.nome == nome);
            exigir(existe, "o contador", nome)?;
        }
    }
    for chave in &estado.progresso.conquistas {
        let existe = catalogo.conquistas.iter().any(|conquista| conquista.chave() == chave);
        exigir(existe, "a conquista", chave)?;
    }
    Ok(())
}

fn conferir_o_item(catalogo: &Catalogo, item: &Item) -> Result<(), String> {
    let tipo = catalogo.tipo_de_item(&item.nome);
    let serve = match item.efeito {
        // Os montes de moedas são das regras, e não da receita.
        Efeito::Ouro(_) => true,
        // O uso do item fica no tipo, e a receita pode ter dado outro efeito a esse tipo.
        Efeito::Proprio => tipo.is_some_and(|tipo| tipo.efeito == Efeito::Proprio),
        _ => tipo.is_some(),
    };
    exigir(serve, "o item", &item.nome)
}

fn exigir(existe: bool, peca: &str, nome: &str) -> Result<(), String> {
    if existe { Ok(()) } else { Err(format!("{peca} \"{nome:.60}\"")) }
}
