//! `cargo desafios observar`: um veredito a cada vez que o leitor salva.

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::time::SystemTime;
use std::{fs, io};

use cap12_mapa::cli::{self, Saida};
use cap12_mapa::texto::{maiuscula, sanear};
use tutor::curso::catalogo::Catalogo;
use tutor::curso::exercicio::Exercicio;
use tutor::{Veredito, raiz};

use crate::ajuda::dica::dicas_de;
use crate::caminho::{self, Parada};
use crate::conferencia;
use crate::estado::Estado;
use crate::jogar;
use crate::lista::sugestao;
use crate::teclado::{Escolha, Teclado};

pub fn observar(catalogo: &Catalogo, primeiro: Option<&Exercicio>) -> Saida {
    let mut vistas = datas(catalogo);
    let estados = conferencia::conferir_os_mexidos(&catalogo.exercicios)?;
    let pedido =
        primeiro.and_then(|um| catalogo.exercicios.iter().position(|outro| outro.alvo == um.alvo));
    let proximo = caminho::proxima(catalogo, &estados).map(|parada| parada.exercicio);
    let indice = pedido.or(proximo).unwrap_or(0);

    let mut observador = Observador { catalogo, estados, indice, parte: 0, falha: None };
    let teclado = Teclado::new()?;
    let mut escolha = Escolha::Conferir(indice);
    loop {
        match escolha {
            Escolha::Sair => return Ok(ExitCode::SUCCESS),
            Escolha::Conferir(indice) => observador.conferir(indice)?,
            Escolha::Proximo => observador.avancar()?,
            Escolha::Dica | Escolha::Cena => {}
        }
        teclado.limpar_a_tela()?;
        cli::imprimir(sanear(&observador.boletim()))?;
        if escolha == Escolha::Dica {
            let parte = &observador.exercicio().partes[observador.parte];
            cli::imprimir(dicas_de(parte, None)? + "\n")?;
        } else if escolha == Escolha::Cena {
            let abertura = observador.abrir_a_cena();
            if let Err(erro) = abertura {
                cli::avisar(erro);
            }
        }
        cli::imprimir(format!("Salve um arquivo para conferi-lo. {}\n", teclado.legenda()))?;
        escolha = teclado.esperar(|| recem_salvo(catalogo, &mut vistas).map(Escolha::Conferir))?;
    }
}

struct Observador<'a> {
    catalogo: &'a Catalogo,
    estados: Vec<Estado>,
    /// O índice do arquivo que está na tela.
    indice: usize,
    /// O índice do passo em que o leitor está.
    parte: usize,
    /// Por que o arquivo não pôde ser conferido, quando a culpa não é do código.
    falha: Option<io::Error>,
}

impl Observador<'_> {
    fn exercicio(&self) -> &Exercicio {
        &self.catalogo.exercicios[self.indice]
    }

    fn conferir(&mut self, indice: usize) -> Result<(), Box<dyn Error>> {
        let exercicio = &self.catalogo.exercicios[indice];
        cli::imprimir(format!("Conferindo {}...\n", exercicio.numero))?;
        self.falha = None;
        match conferencia::conferir_um(exercicio) {
            Ok(estado) => self.estados[indice] = estado,
            Err(causa) => self.falha = Some(causa),
        }
        // Se o erro não está em nenhum passo, a dica é a daquele em que o leitor estava.
        let anterior = if indice == self.indice { self.parte } else { 0 };
        self.parte = self.estados[indice].parte_da_vez(exercicio).unwrap_or(anterior);
        self.indice = indice;
        Ok(())
    }

    fn avancar(&mut self) -> Result<(), Box<dyn Error>> {
        let passo = if self.exercicio().eh_programa() { Some(self.parte) } else { None };
        let atual = Parada { exercicio: self.indice, passo };
        let destino = match caminho::proxima(self.catalogo, &self.estados) {
            Some(proxima) if self.pode_seguir() => proxima,
            _ => caminho::seguinte(self.catalogo, &self.estados, atual),
        };
        self.conferir(destino.exercicio)?;
        self.parte = destino.passo.unwrap_or(self.parte);
        Ok(())
    }

    /// Se não há mais o que fazer neste arquivo, por ora. No jogo, isso vale também quando o próximo
    /// passo vem depois de uma construção que ainda está por resolver.
    fn pode_seguir(&self) -> bool {
        if !self.exercicio().eh_programa() {
            return self.estados[self.indice].esta_resolvido();
        }
        let passo = Parada { exercicio: self.indice, passo: Some(self.parte) };
        let caminho = Parada::do_caminho(self.catalogo);
        let anterior = caminho.iter().take_while(|&&parada| parada != passo).last();
        let vem_uma_construcao =
            anterior.is_some_and(|parada| !parada.estado(&self.estados).esta_resolvido());
        let comecou_o_jogo = !self.estados[self.indice].esta_intacto();
        let espera =
            comecou_o_jogo && vem_uma_construcao && passo.estado(&self.estados).esta_intacto();
        espera || self.estados[self.indice].esta_resolvido()
    }

    fn abrir_a_cena(&self) -> Result<(), Box<dyn Error>> {
        if self.estados[self.indice].relatorio.is_err() {
            return Err("A cena só abre quando o arquivo compila.\n".into());
        }
        let passo = if self.exercicio().eh_construcao() { Some(self.parte + 1) } else { None };
        jogar::comando_da_cena(self.exercicio(), passo, false)?.status()?;
        Ok(())
    }

    /// Como está o arquivo. De uma construção, só um passo é explicado: os seguintes dependem dele.
    fn boletim(&self) -> String {
        let exercicio = self.exercicio();
        let estado = &self.estados[self.indice];
        if let Some(causa) = &self.falha {
            return format!("{} não foi conferido: {causa}\n", exercicio.numero);
        }
        let mut texto = format!("{} {}: {}\n", exercicio.numero, exercicio.titulo, estado.rotulo());
        if exercicio.eh_construcao() && estado.relatorio.is_ok() && !estado.esta_resolvido() {
            texto += &self.lista_dos_passos();
        }
        let adiante = sugestao(self.catalogo, &self.estados);
        let detalhes = match (&estado.relatorio, estado.vereditos().get(self.parte)) {
            (Err(erros), _) => erros.to_string(),
            _ if estado.esta_resolvido() => format!("{}\n{adiante}", exercicio.parabens()),
            _ if self.pode_seguir() => {
                format!("O seu jogo está em dia. Jogue-o com c.\n\n{adiante}")
            }
            (_, Some(Veredito::Falhando { queixas, .. })) => queixas.clone(),
            (_, Some(Veredito::PorFazer { falta, .. })) => {
                format!(
                    "{}\nA lição é {}\n",
                    maiuscula(falta),
                    exercicio.licao(self.parte).display()
                )
            }
            _ => adiante,
        };
        let testes = estado.testes_que_falham().iter().map(|queixa| format!("{queixa}\n"));
        format!("{texto}\n{detalhes}\n{}", String::from_iter(testes))
    }

    fn lista_dos_passos(&self) -> String {
        let exercicio = self.exercicio();
        let mut passos = exercicio.ordem_dos_passos();
        // O jogo tem passos demais para a tela: bastam o da vez e os dois anteriores.
        if exercicio.eh_programa() {
            passos = exercicio.passos_ate(self.parte + 1);
            passos.drain(..passos.len().saturating_sub(3));
        }
        let mut texto = String::new();
        for passo in passos {
            let situacao = match self.estados[self.indice].vereditos()[passo - 1] {
                Veredito::Resolvido => "passa".into(),
                Veredito::PorFazer { feitos: 0, .. } => "por fazer".into(),
                Veredito::PorFazer { feitos, total, .. } => {
                    format!("por fazer ({feitos} de {total})")
                }
                Veredito::Falhando { .. } => "falha".into(),
            };
            texto += &format!("  {passo:2}. {:40}{situacao}\n", exercicio.partes[passo - 1].titulo);
        }
        texto
    }
}

/// Quando cada arquivo do leitor foi salvo.
fn datas(catalogo: &Catalogo) -> Vec<Option<SystemTime>> {
    let data = |exercicio: &Exercicio| {
        let arquivos = exercicio.arquivos().into_iter();
        arquivos.filter_map(|arquivo| data_de(&arquivo)).max()
    };
    catalogo.exercicios.iter().map(data).collect()
}

fn data_de(arquivo: &Path) -> Option<SystemTime> {
    let metadados = fs::metadata(raiz().join(arquivo)).ok()?;
    metadados.modified().ok()
}

/// O índice de um desafio que foi salvo desde a última olhada.
fn recem_salvo(catalogo: &Catalogo, vistas: &mut [Option<SystemTime>]) -> Option<usize> {
    // Um editor pode apagar o arquivo por um instante, enquanto o salva.
    for (indice, data) in datas(catalogo).into_iter().enumerate() {
        if data.is_some() && data != vistas[indice] {
            vistas[indice] = data;
            return Some(indice);
        }
    }
    None
}
