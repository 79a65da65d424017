//! Salas e corredores: a solução explicada.

use cap12_mapa::*;

// ==== Passo 1: Cavar uma sala ====

/// Abre a sala no mapa.
pub fn cavar_sala(mapa: &mut MapaMasmorra, sala: Retangulo) {
    // Uma faixa com `..` para antes do fim. Com x = 1 e largura = 4, ela é `1..5`: as colunas
    // 1, 2, 3 e 4, que são justamente quatro.
    for y in sala.y..sala.y + sala.altura {
        for x in sala.x..sala.x + sala.largura {
            mapa.definir_tile(Pos::new(x, y), Tile::Chao);
        }
    }
}

// ==== Passo 2: Salas que se encostam ====

/// Se as duas salas estão perto demais.
pub fn se_encostam(a: Retangulo, b: Retangulo, margem: i32) -> bool {
    // Há muitos jeitos de se encostar, e só quatro de estar longe. `a.x + a.largura` é a primeira
    // coluna depois de `a`; dali até `b.x`, é tudo rocha.
    let b_a_direita = b.x - (a.x + a.largura) >= margem;
    let b_a_esquerda = a.x - (b.x + b.largura) >= margem;
    let b_abaixo = b.y - (a.y + a.altura) >= margem;
    let b_acima = a.y - (b.y + b.altura) >= margem;

    // Uma faixa de rocha, de qualquer lado, já basta para separar as duas.
    !(b_a_direita || b_a_esquerda || b_abaixo || b_acima)
}

// ==== Passo 3: Um corredor em L ====

/// Liga as duas casas.
pub fn cavar_corredor(mapa: &mut MapaMasmorra, de: Pos, ate: Pos) {
    // O trecho deitado fica na linha de `de`. Uma faixa só conta para cima (`5..=2` é vazia), e
    // por isso vamos sempre do menor número ao maior.
    for x in de.x.min(ate.x)..=de.x.max(ate.x) {
        mapa.definir_tile(Pos::new(x, de.y), Tile::Chao);
    }
    // O trecho em pé fica na coluna de `ate`, que é onde o primeiro terminou.
    for y in de.y.min(ate.y)..=de.y.max(ate.y) {
        mapa.definir_tile(Pos::new(ate.x, y), Tile::Chao);
    }
}

// ==== Passo 4: Espalhar as salas ====

/// Salas sorteadas, que cabem num mapa deste tamanho sem se encostar.
pub fn espalhar_salas(tamanho: Tamanho, sorte: &mut Sorte) -> Vec<Retangulo> {
    let mut salas: Vec<Retangulo> = Vec::new();
    // Contamos tentativas, e não salas: num mapa cheio, esperar por mais uma não acabaria nunca.
    for _ in 0..200 {
        // Primeiro as medidas, porque é delas que depende até onde o canto pode ir.
        let largura = sorte.entre(5, 12);
        let altura = sorte.entre(5, 12);
        // Começar no 1 poupa a borda de um lado, e o `- 1` poupa a do outro.
        let x = sorte.entre(1, tamanho.largura - largura - 1);
        let y = sorte.entre(1, tamanho.altura - altura - 1);
        let nova = Retangulo::new(x, y, largura, altura);

        // `any` faz a pergunta a cada sala da lista, e diz se alguma respondeu `true`.
        let encosta = salas.iter().any(|&outra| se_encostam(nova, outra, 2));
        if !encosta {
            salas.push(nova);
        }
    }
    salas
}

// ==== Passo 5: Um andar inteiro ====

/// Um andar pronto para ser jogado.
pub fn gerar_andar(tamanho: Tamanho, sorte: &mut Sorte) -> Planta {
    let mut mapa = MapaMasmorra::new(tamanho.largura, tamanho.altura, Tile::Parede);
    let mut salas = espalhar_salas(tamanho, sorte);
    // Não é obrigatório, mas com as salas da esquerda para a direita os corredores saem mais curtos.
    salas.sort_by_key(|sala| sala.x);

    for &sala in &salas {
        cavar_sala(&mut mapa, sala);
    }
    // Cada sala se liga à anterior, como os elos de uma corrente. Assim nenhuma fica de fora.
    for i in 1..salas.len() {
        cavar_corredor(&mut mapa, salas[i - 1].centro(), salas[i].centro());
    }
    // A escada vem por último, ou um corredor passaria por cima dela.
    mapa.definir_tile(salas[salas.len() - 1].centro(), Tile::EscadaDesce);

    let mut planta = Planta::new(mapa, salas[0].centro());
    for sala in salas {
        planta.salas.push(Sala::new(sala.x, sala.y, sala.largura, sala.altura));
    }
    planta
}
