// O jogo que salva: a trava entre abas, e os botões de baixar e de abrir uma partida.

const PASTA = "masmorra_ascii/";
const PARTIDA = "salve_0.json";
const MILISSEGUNDOS_ATE_SALVAR = 1000;

let temATrava = false;

/** O módulo pergunta isto antes de cada gravação. */
function estaAbaTemATrava() {
  return temATrava;
}

/** A primeira aba fica com a trava até ser fechada. */
async function pedirATrava() {
  if (!navigator.locks) {
    // Um site sem HTTPS não tem travas. Nele, perde a vez a aba que vê outra gravar.
    addEventListener("storage", ({ key }) => (temATrava &&= !key?.startsWith(PASTA)));
    return true;
  }
  // Ao recarregar, a página anterior leva um instante para soltá-la.
  const prazo = { signal: AbortSignal.timeout(1000) };
  return new Promise((responder) => {
    const segurar = () => new Promise(() => responder(true));
    navigator.locks.request(PASTA, prazo, segurar).catch((erro) => responder(erro.name === "SecurityError"));
  });
}

/** Os nomes das partidas guardadas. Num navegador que proíbe o armazenamento, nenhum. */
function partidasGuardadas() {
  try {
    const chaves = Object.keys(localStorage).filter((chave) => chave.startsWith(`${PASTA}salve_0`));
    return chaves.map((chave) => chave.slice(PASTA.length)).sort();
  } catch {
    return [];
  }
}

/**
 * O texto nunca é lido como JSON: os números dele não cabem nos do JavaScript.
 * @param {string} nome
 * @param {string} texto
 */
function baixar(nome, texto) {
  const href = URL.createObjectURL(new Blob([texto], { type: "application/json" }));
  elemento("a", { href, download: nome }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Painel} painel */
async function abrirOJogoQueSalva(painel) {
  temATrava = await pedirATrava();
  const deLado = elemento("ul", { className: "de-lado" });
  const salvar = () => {
    // Na aba sem a trava não há o que tentar, e o aviso dela deve ficar.
    if (temATrava || !navigator.locks) painel.tentar(() => painel.programa?.salvar());
    deLado.replaceChildren(
      ...partidasGuardadas()
        .filter((nome) => nome !== PARTIDA)
        .map(postaDeLado),
    );
  };
  /** @param {string} nome */
  const postaDeLado = (nome) => {
    const apagar = () => {
      if (confirm(`Apagar ${nome} para sempre?`)) localStorage.removeItem(PASTA + nome);
      salvar();
    };
    const baixarEsta = () => baixar(nome, localStorage.getItem(PASTA + nome) ?? "");
    return elemento(
      "li",
      {},
      `Posta de lado: ${nome} `,
      botao("Baixar", baixarEsta),
      botao("Apagar", apagar),
    );
  };
  const baixarAAtual = () =>
    painel.tentar(() => {
      const guardada = partidasGuardadas().includes(PARTIDA) && localStorage.getItem(PASTA + PARTIDA);
      const texto = painel.programa?.exportar() || guardada;
      if (!texto) throw new Error("Ainda não há partida para baixar.");
      baixar(PARTIDA, texto);
    });
  /** @param {File} arquivo */
  const importar = async (arquivo) => {
    const bytes = await bytesDe(arquivo);
    if (painel.usar((programa) => programa.importar(bytes))) painel.aviso.textContent = "";
    salvar();
  };
  painel.ferramentas.prepend(
    botao("Baixar a partida", baixarAAtual),
    botaoDeArquivo("Abrir uma partida…", importar),
  );
  painel.ferramentas.after(deLado);

  let espera = 0;
  painel.aoTeclar = () => {
    clearTimeout(espera);
    espera = setTimeout(salvar, MILISSEGUNDOS_ATE_SALVAR);
  };
  addEventListener("pagehide", salvar);
  document.addEventListener("visibilitychange", salvar);

  if (!(temATrava && partidasGuardadas().includes(PARTIDA) && painel.abrir("--continuar"))) {
    const queixa = temATrava
      ? painel.aviso.textContent
      : "O jogo já está aberto em outra aba, e só ela salva. Feche-a e recarregue esta.";
    painel.abrir("");
    painel.aviso.textContent = queixa;
  }
  salvar();
}
