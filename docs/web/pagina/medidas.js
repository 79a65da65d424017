// De que tamanho é a letra, e quantas cabem.

/** A largura e a altura de uma casa, em tamanhos de letra. A altura está também em estilo.css. */
const CASA = { largura: 0.603, altura: 1.17 };
/** Abaixo disto, uma tela de 80×24 já não se lê, e o programa usa a forma estreita dele. */
const MENOR_LETRA_DA_TELA_LARGA = 12;

/**
 * A maior letra com que o programa cabe na caixa, e as colunas e as linhas que ela dá.
 * @param {{ width: number, height: number }} caixa
 * @param {[colunas: number, linhas: number]} minimo
 */
function medir({ width, height }, [colunasMinimas, linhasMinimas]) {
  /** @type {(colunas: number, linhas: number) => number} */
  const letraPara = (colunas, linhas) =>
    Math.min(width / colunas / CASA.largura, height / linhas / CASA.altura);

  const daTelaLarga = letraPara(Math.max(80, colunasMinimas), Math.max(24, linhasMinimas));
  const ehLarga = daTelaLarga >= MENOR_LETRA_DA_TELA_LARGA;
  const letra = Math.min(24, ehLarga ? daTelaLarga : letraPara(colunasMinimas, linhasMinimas));
  // O arredondamento não pode roubar a última coluna.
  const cabem = (/** @type {number} */ pixels) => Math.floor(pixels / letra + 0.01);
  const colunas = Math.min(cabem(width / CASA.largura), ehLarga ? 120 : 59);
  return {
    letra,
    colunas: Math.max(colunas, colunasMinimas),
    linhas: Math.min(cabem(height / CASA.altura), 48),
  };
}
