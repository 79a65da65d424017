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

/**
 * Um botão que pede um arquivo.
 * @param {string} rotulo
 * @param {(arquivo: File) => void} receber
 */
function botaoDeArquivo(rotulo, receber) {
  const campo = elemento("input", { type: "file", hidden: true, ariaLabel: rotulo });
  campo.onchange = () => {
    if (campo.files?.[0]) receber(campo.files[0]);
    campo.value = "";
  };
  return elemento(
    "span",
    {},
    botao(rotulo, () => campo.click()),
    campo,
  );
}

/**
 * Os bytes do arquivo. De um enorme, só o bastante para o programa recusá-lo.
 * @param {File} arquivo
 */
async function bytesDe(arquivo) {
  return new Uint8Array(await arquivo.slice(0, 256 * 1024 * 1024).arrayBuffer());
}
