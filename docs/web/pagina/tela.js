// De um quadro ao que se vê e ao que se ouve, e de uma tecla do navegador à do programa.

/** @typedef {[altura: string, trechos: [texto: string, classes: string][]]} Linha */
/**
 * O que sai de navegador/src/quadro.rs.
 * @typedef {object} Quadro
 * @property {number} colunas
 * @property {Linha[]} linhas
 * @property {[colunas: number, linhas: number]} minimo
 * @property {boolean} temRodape
 * @property {[nome: string, rotulo: string][]} controles
 * @property {[atual: number, total: number] | null} passos
 * @property {boolean} esperaTexto
 * @property {string | null} resultado
 * @property {boolean} animando
 */

/**
 * Refaz só as linhas que mudaram.
 * @param {HTMLElement} tela
 * @param {Quadro} quadro
 * @param {Quadro | null} anterior
 */
function desenharQuadro(tela, quadro, anterior) {
  if (anterior?.linhas.length !== quadro.linhas.length) {
    tela.replaceChildren(...quadro.linhas.map(() => elemento("span", {})));
    anterior = null;
  }
  tela.style.setProperty("--colunas", String(quadro.colunas));
  quadro.linhas.forEach((linha, y) => {
    if (String(linha) === String(anterior?.linhas[y])) return;
    const [altura, trechos] = linha;
    // A borda de uma caixa é desenhada pelo CSS, para não se partir nas linhas mais altas.
    const criar = (/** @type {string[]} */ [texto, classes]) =>
      elemento("span", { className: texto === "│" ? `${classes} borda` : classes }, texto);
    tela.children[y].className = `linha ${altura}`;
    tela.children[y].replaceChildren(...trechos.map(criar), "\n");
  });
}

/**
 * @param {HTMLElement} tela
 * @param {Quadro} quadro
 * @param {MouseEvent} toque
 */
function casaTocada(tela, quadro, { clientX, clientY }) {
  const linhas = [...tela.children].map((linha) => linha.getBoundingClientRect());
  const y = linhas.findIndex(({ top, bottom }) => top <= clientY && clientY < bottom);
  if (y < 0) return null;
  return { x: Math.floor(((clientX - linhas[y].left) / linhas[y].width) * quadro.colunas), y };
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
      .flatMap(([, trechos]) =>
        trechos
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
 * Os atalhos com Ctrl e o Shift+Tab ficam para o navegador. O Tab também, se o programa não o quer.
 * @param {KeyboardEvent} evento
 * @param {boolean} querTab
 */
function teclaDoEvento(evento, querTab) {
  // No Windows, AltGr chega como Ctrl+Alt, e é com ele que o teclado ABNT2 digita `/` e `?`.
  const ehAtalho = evento.ctrlKey || evento.altKey || evento.metaKey;
  if (ehAtalho && !evento.getModifierState("AltGraph")) return undefined;
  if (evento.key === "Tab" && (evento.shiftKey || !querTab)) return undefined;
  return noRoteiro(evento.key === "Enter" && evento.shiftKey ? "Tab" : evento.key);
}

/**
 * Se a tecla é do campo ou do botão que tem o foco, e não do programa.
 * @param {KeyboardEvent} evento
 */
function ehDoControle({ target, key }) {
  if (!(target instanceof Element)) return false;
  if (target.matches("[type=range]")) return key.startsWith("Arrow");
  if (target.matches("button, a")) return key === "Enter" || key === " ";
  return target.matches("input, select");
}
