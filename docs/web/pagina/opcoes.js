// Do que se digita no campo de opções à linha de comando de um programa.

/**
 * Separa como um terminal: as aspas juntam palavras, e somem, mesmo no meio de uma.
 * @param {string} texto
 */
function separarPalavras(texto) {
  // O teclado de um celular troca as aspas retas pelas curvas, e os dois hifens por um travessão.
  const reto = texto
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(^|\s)—/g, "$1--");
  const entreAspas = /"([^"]*)"|'([^']*)'/g;
  if (/["']/.test(reto.replace(entreAspas, ""))) throw new Error("erro: há aspas que não se fecham");
  const palavras = reto.match(/(?:"[^"]*"|'[^']*'|[^\s"'])+/g) ?? [];
  return palavras.map((palavra) => palavra.replace(entreAspas, "$1$2"));
}

/**
 * As mesmas opções, para outro mapa. Só saem as que dependiam do mapa antigo.
 * @param {string} opcoes
 * @param {string} mapa
 * @param {boolean} ehOJogo
 */
function comOutroMapa(opcoes, mapa, ehOJogo) {
  const doMapaAntigo = /--(mapa|teclas)[ =]("[^"]*"|'[^']*'|\S+)|--(novo|continuar|do-dia)\b/g;
  const resto = opcoes.replace(doMapaAntigo, "").trim();
  return [ehOJogo && "--novo", resto, `--mapa "${mapa}"`].filter(Boolean).join(" ");
}
