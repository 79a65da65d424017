// Tudo o que a página mostra é criado aqui, como texto. Nada passa por `innerHTML`.

/**
 * @template {keyof HTMLElementTagNameMap} Tipo
 * @param {Tipo} tipo
 * @param {Partial<HTMLElementTagNameMap[Tipo]>} propriedades
 * @param {...(Node | string)} filhos
 */
function elemento(tipo, propriedades, ...filhos) {
  const novo = document.createElement(tipo);
  Object.assign(novo, propriedades);
  novo.append(...filhos);
  return novo;
}

/**
 * @param {string} rotulo
 * @param {() => void} acao
 */
function botao(rotulo, acao) {
  return elemento("button", { type: "button", onclick: acao }, rotulo);
}

/** De um arquivo enorme, só se lê o bastante para o programa recusá-lo. */
const BYTES_LIDOS = 100 * 1024 * 1024;

/**
 * Ao contrário de `arquivo.text()`, isto respeita a marca de ordem de bytes.
 * @param {Blob} arquivo
 * @returns {Promise<string>}
 */
function textoDe(arquivo) {
  return new Promise((responder) => {
    const leitor = new FileReader();
    leitor.onloadend = () => responder(String(leitor.result ?? ""));
    leitor.readAsText(arquivo.slice(0, BYTES_LIDOS));
  });
}

/**
 * Se o arquivo é, ou já foi, uma partida salva do nosso jogo.
 * @param {Blob} arquivo
 */
async function parecePartida(arquivo) {
  return /"versao"|"partida"/.test(await textoDe(arquivo.slice(0, 400)));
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
