// De um quadro ao que se vê e ao que se ouve, e de uma tecla do navegador à do programa.

/** @typedef {[texto: string, classes: string][]} Linha */
/** @typedef {{ colunas: number, linhas: Linha[], passos: [number, number] | null }} Quadro */

/**
 * Refaz só as linhas que mudaram.
 * @param {HTMLElement} tela
 * @param {Quadro} quadro
 * @param {Quadro | null} anterior
 */
function desenharQuadro(tela, quadro, anterior) {
  if (anterior?.linhas.length !== quadro.linhas.length) {
    tela.replaceChildren(...quadro.linhas.map(() => elemento("span", { className: "linha" })));
    anterior = null;
  }
  tela.style.setProperty("--colunas", String(quadro.colunas));
  quadro.linhas.forEach((linha, y) => {
    if (String(linha) === String(anterior?.linhas[y])) return;
    const trechos = linha.map(([texto, className]) => elemento("span", { className }, texto));
    tela.children[y].replaceChildren(...trechos, "\n");
  });
}

/**
 * As frases que acabam de aparecer, para quem usa um leitor de tela. Um contador que só mudou de
 * número não é notícia; uma linha do diário, que começa com ►, é.
 * @param {Quadro} quadro
 * @param {Quadro} anterior
 */
function frasesNovas(quadro, anterior) {
  /** @param {Quadro} um */
  const frases = (um) =>
    um.linhas
      .flatMap((linha) =>
        linha
          .map(([texto]) => texto)
          .join("")
          .split(/ {2,}|[│█░─═]+/),
      )
      .map((frase) => frase.trim())
      .filter((frase) => /\p{Ll}{3}/u.test(frase));
  /** @param {string} frase */
  const essencia = (frase) => (frase.startsWith("►") ? frase : frase.replace(/[-\d]+/g, ""));
  const ditas = new Set(frases(anterior).flatMap((frase) => [frase, frase.replace("► ", "")].map(essencia)));
  return frases(quadro)
    .filter((frase) => !ditas.has(essencia(frase)))
    .map((frase) => frase.replace("► ", ""));
}

/** @type {Record<string, string | undefined>} */
const TECLAS_COM_NOME = {
  ArrowUp: "{cima}",
  ArrowDown: "{baixo}",
  ArrowLeft: "{esquerda}",
  ArrowRight: "{direita}",
  Enter: "{enter}",
  Escape: "{esc}",
  Esc: "{esc}",
  Tab: "{tab}",
  Backspace: "{apagar}",
  F1: "{f1}",
  "{": "{{",
};

/**
 * A tecla como `--teclas` a escreve, se o programa a conhece.
 * @param {string} nome
 */
function noRoteiro(nome) {
  return TECLAS_COM_NOME[nome] ?? ([...nome].length === 1 ? nome : undefined);
}

/**
 * O Tab e os atalhos com Ctrl ficam para o navegador.
 * @param {KeyboardEvent} evento
 */
function teclaDoEvento(evento) {
  // No Windows, AltGr chega como Ctrl+Alt, e é com ele que o teclado ABNT2 digita `/` e `?`.
  const ehAtalho = evento.ctrlKey || evento.altKey || evento.metaKey;
  if (evento.key === "Tab" || (ehAtalho && !evento.getModifierState("AltGraph"))) return undefined;
  return noRoteiro(evento.key === "Enter" && evento.shiftKey ? "Tab" : evento.key);
}

/**
 * As teclas que a última linha da tela anuncia, cada uma com o seu efeito.
 * @param {Quadro} quadro
 * @returns {[tecla: string, efeito: string][]}
 */
function teclasAnunciadas(quadro) {
  const linha = quadro.linhas[quadro.linhas.length - 1];
  return linha.flatMap(([tecla, classes], i) =>
    classes === "amarelo negrito" && noRoteiro(tecla) ? [[tecla, linha[i + 1]?.[0].trim() ?? ""]] : [],
  );
}
