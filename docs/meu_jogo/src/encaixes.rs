//! Onde cada arquivo do leitor entra na [`Receita`] do jogo.

use jogo_final::Receita;

/// Para cada linha `feature, módulo, arquivo => encaixe`, declara o arquivo como um módulo, e põe em
/// `TODOS` a função que o encaixa. Com a feature desligada, o arquivo nem é lido.
macro_rules! encaixes {
    ($($feature:literal, $modulo:ident, $arquivo:literal => $encaixar:expr;)*) => {
        $(
            #[cfg(feature = $feature)]
            #[allow(warnings)]
            #[path = $arquivo]
            mod $modulo;
        )*
        pub const TODOS: &[fn(&mut Receita)] = &[$(#[cfg(feature = $feature)] $encaixar),*];
    };
}

encaixes! {
    "construa_salas", salas, "../../../cap12_mapa/desafios/construa_salas.rs" => |receita| {
        receita.algoritmos.salas = Some(salas::gerar_andar);
    };
    "construa_caminhos", caminhos, "../../../cap12_mapa/desafios/construa_caminhos.rs" => |receita| {
        receita.algoritmos.caminho =
            Some(|mapa, origem, destino, livre| caminhos::a_estrela(mapa, origem, destino, livre));
    };
    "construa_sombras", sombras, "../../../cap19_campo_visao/desafios/construa_sombras.rs" => |receita| {
        receita.algoritmos.visao = Some(|origem, raio, mapa| {
            let mut campo = sombras::CampoVisao::new();
            campo.calcular_shadowcast(origem, raio, mapa);
            let arredores = cap12_mapa::Retangulo::ao_redor(origem, raio).intersecao(mapa.area());
            arredores.posicoes().filter(|&pos| campo.esta_visivel(pos)).collect()
        });
    };
    "construa_linha", linha, "../../../cap19_campo_visao/desafios/construa_linha.rs" => |receita| {
        receita.algoritmos.linha_de_visao = Some(linha::tem_linha_de_visao);
    };
    "construa_camera", camera, "../../../tilemaps_camera/desafios/construa_camera.rs" => |receita| {
        receita.algoritmos.camera = Some(|nossa, zona, alvo| {
            let posicao = nossa.posicao;
            let vista = nossa.vista;
            let mundo = nossa.limites.unwrap_or(vista);
            let mut camera = camera::Camera { posicao, vista, mundo, zona };
            // Num jogo por turnos, a câmera chega de uma vez: 60 segundos bastam para isso.
            camera.seguir_com_zona(alvo, 60.0);
            camera.posicao
        });
    };
    "desafio_16_5", flutuantes, "../../../cap12_mapa/desafios/desafio_16_5.rs" => |receita| {
        use cap12_mapa::solucoes::flutuantes::Tipo;
        use cap12_mapa::{Pos, Tamanho, TelaAscii};

        receita.algoritmos.numeros = Some(|quantia, tipo, quadros| {
            let tipo = match tipo {
                Tipo::Ouro => flutuantes::Tipo::Ouro,
                Tipo::Cura => flutuantes::Tipo::Cura,
                Tipo::Dano => flutuantes::Tipo::Dano,
            };
            let origem = Pos::new(0, 2);
            let mut lista = flutuantes::Flutuantes::new();
            lista.adicionar(origem, quantia, tipo);
            for _ in 0..quadros {
                lista.avancar();
            }
            let mut tela = TelaAscii::new(Tamanho::new(12, 3));
            lista.desenhar(&mut tela);
            let mut celulas = Vec::new();
            for pos in tela.area().posicoes() {
                if let Some(celula) = tela.celula(pos) {
                    celulas.push((pos - origem, celula));
                }
            }
            celulas
        });
    };
    "desafio_19_5", flanqueador, "../../../cap19_campo_visao/desafios/desafio_19_5.rs" => |receita| {
        use cap34_strategy_command::{Acao, EstrategiaIa, Situacao};

        /// O desafio pede só uma função; o jogo precisa de uma mente.
        #[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
        struct Flanqueadora;

        #[typetag::serde(name = "leitor.19.5.flanqueadora")]
        impl EstrategiaIa for Flanqueadora {
            fn decidir(&mut self, situacao: &Situacao, sorte: &mut cap12_mapa::Sorte) -> Box<dyn Acao> {
                jogo_final::mentes::flanquear(situacao, sorte, flanqueador::passo_do_flanqueador)
            }

            fn estado(&self) -> String {
                "flanqueando".into()
            }
        }
        trocar_mente(receita, 'F', "Pensa com o seu código (19.5).", |_| Box::new(Flanqueadora));
    };
    "desafio_20_1", armadilha, "../../../cap34_strategy_command/desafios/desafio_20_1.rs" => |receita| {
        use cap34_strategy_command::{Id, Jogador, Mundo};

        receita.algoritmos.armadilhas = Some(|planta, chance, sorte| {
            armadilha::espalhar_armadilhas(planta, chance, sorte).iter().map(|uma| uma.pos()).collect()
        });
        let Some(terreno) = receita.terrenos.iter_mut().find(|um| um.nome == "armadilha") else { return };
        terreno.descricao = "Fere você com o seu código (20.1), com estrondo.";
        terreno.ao_entrar = Some(|rodada, quem, pos| {
            if quem != Id::HEROI {
                // As criaturas continuam caindo na armadilha do jogo original.
                let terrenos = jogo_final::Receita::original().terrenos;
                if let Some(nossa) = terrenos.iter().find(|um| um.nome == "armadilha")
                    && let Some(ferir) = nossa.ao_entrar
                {
                    ferir(rodada, quem, pos);
                }
                return;
            }
            // O desafio pede um `Mundo`. A armadilha dispara num mundo de ensaio, e depois o dano e
            // as mensagens são levados para a partida.
            let mut ensaio = Mundo::new(rodada.mapa().clone(), Jogador::new(rodada.heroi().clone()), 0);
            let mut mensagens = Vec::new();
            armadilha::EntidadeArmadilha::new(pos).ao_tocada(quem, &mut ensaio, &mut mensagens);
            for frase in mensagens {
                rodada.dizer(frase);
            }
            rodada.ferir_com(quem, rodada.heroi().hp - ensaio[quem].hp, "a armadilha");
            rodada.fazer_barulho(8);
        });
    };
    "desafio_34_1", suicida, "../../../cap34_strategy_command/desafios/desafio_34_1.rs" => |receita| {
        trocar_mente(receita, 'B', "Pensa com o seu código (34.1).", |berco| {
            Box::new(suicida::IASuicida::new(berco.ficha.arma))
        });
    };
    "desafio_34_6", mago, "../../../cap34_strategy_command/desafios/desafio_34_6.rs" => |receita| {
        trocar_mente(receita, 'M', "Pensa com o seu código (34.6).", |berco| {
            jogo_final::mentes::com_cajado(mago::IAMago::new(jogo_final::mentes::magia_do_mago(berco)))
        });
    };
    "desafio_36_2", troll, "../../../cap36_maquina_estados/desafios/desafio_36_2.rs" => |receita| {
        trocar_mente(receita, 'T', "Pensa com o seu código (36.2).", |berco| {
            Box::new(troll::IATroll::new(berco.ronda()))
        });
    };
    "desafio_36_4", salto, "../../../cap36_maquina_estados/desafios/desafio_36_4.rs" => |receita| {
        trocar_mente(receita, 'S', "Pensa com o seu código (36.4).", |berco| {
            Box::new(salto::IASaltadora::new(berco.ronda(), salto::CHANCE_PADRAO))
        });
    };
    "desafio_36_5", bruxa, "../../../cap36_maquina_estados/desafios/desafio_36_5.rs" => |receita| {
        trocar_mente(receita, 'N', "Pensa com o seu código (36.5).", |berco| {
            Box::new(bruxa::BossImprevisivel::new(berco.lacaio('R')))
        });
    };
    "desafio_36_7", panico, "../../../cap36_maquina_estados/desafios/desafio_36_7.rs" => |receita| {
        receita.algoritmos.confusao = || {
            let confuso = panico::Confuso::new(panico::TURNOS_PADRAO, panico::CHANCE_PADRAO);
            cap36_maquina_estados::MaquinaEstados::new(confuso)
        };
    };
    "desafio_36_9", furia, "../../../cap36_maquina_estados/desafios/desafio_36_9.rs" => |receita| {
        trocar_mente(receita, 'K', "A fúria dele é o seu código (36.9).", |berco| {
            jogo_final::mentes::rei(berco, furia::BossEmFuria::new())
        });
    };
    "desafio_36_10", lobo, "../../../cap36_maquina_estados/desafios/desafio_36_10.rs" => |receita| {
        trocar_mente(receita, 'L', "Pensa com o seu código (36.10).", |berco| {
            Box::new(lobo::maquina_do_lobo(berco.ronda()))
        });
    };
}

#[allow(dead_code, reason = "sem nenhuma mente resolvida, ninguém a chama")]
fn trocar_mente(
    receita: &mut Receita,
    letra: char,
    nota: &'static str,
    mente: fn(&jogo_final::Berco) -> jogo_final::Mente,
) {
    if let Some(especie) = receita.especie(letra) {
        especie.nota = nota;
        especie.mente = mente;
    }
}
