// A busca. Do índice do mdBook só se usam os textos: o motor dele é feito para o inglês, distingue os
// acentos e joga fora o asterisco de "A*". O guia é pequeno, e dá para percorrê-lo inteiro a cada letra.

const RESULTADOS_MOSTRADOS = 30;

/**
 * Cada letra dá uma letra, e por isso uma posição no resultado vale também no texto.
 * @param {string} texto
 */
function simplificar(texto) {
  return texto.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @returns {Promise<(Secao & { endereco: string })[]>} */
async function carregarAsSecoes() {
  window.search = {};
  const src = document.documentElement.dataset.indice;
  await new Promise((onload) => document.head.append(criar("script", { src, onload, onerror: onload })));
  const secoes = Object.entries(window.search.index?.documentStore.docs ?? {});
  return secoes.map(([numero, secao]) => ({ ...secao, endereco: window.search.doc_urls?.[+numero] ?? "" }));
}

/**
 * As seções em que cada palavra buscada começa uma palavra, a partir das que mais as repetem.
 * @template {Secao} S
 * @param {S[]} secoes
 * @param {string} busca
 */
function buscar(secoes, busca) {
  const padroes = simplificar(busca)
    .split(/\s+/)
    .map((palavra) => new RegExp(`(?<![a-z0-9])${palavra.replace(/[^a-z0-9]/g, "\\$&")}`, "g"));
  const achados = secoes.map((secao) => {
    // O título vale por cinco parágrafos.
    const texto = simplificar(`${secao.title} `.repeat(5) + secao.body);
    const pontos = Math.min(...padroes.map((padrao) => texto.match(padrao)?.length ?? 0));
    const inicio = Math.max(0, simplificar(secao.body).search(padroes[0]) - 40);
    return { secao, pontos, trecho: secao.body.slice(inicio, inicio + 140) };
  });
  return achados.filter(({ pontos }) => pontos > 0).sort((um, outro) => outro.pontos - um.pontos);
}

function ligarABusca() {
  const janela = /** @type {HTMLDialogElement} */ (achar("#busca"));
  const campo = /** @type {HTMLInputElement} */ (achar("#busca input"));
  /** @type {ReturnType<typeof carregarAsSecoes> | undefined} */
  let secoes;

  achar("#abrir-a-busca").onclick = () => janela.showModal();
  campo.onkeydown = (evento) => void (evento.key === "Enter" && evento.preventDefault());
  campo.oninput = async () => {
    secoes ??= carregarAsSecoes();
    const todas = await secoes;
    const busca = campo.value.trim();
    const achados = busca ? buscar(todas, busca) : [];
    achar("#busca p").textContent = busca && `Seções com “${busca}”: ${achados.length}`;
    const itens = achados.slice(0, RESULTADOS_MOSTRADOS).map(({ secao, trecho }) => {
      const link = criar("a", { href: secao.endereco, onclick: () => janela.close() });
      link.append(criar("b", { textContent: secao.breadcrumbs }), `…${trecho}…`);
      const item = criar("li", {});
      item.append(link);
      return item;
    });
    achar("#busca ul").replaceChildren(...itens);
  };
}

ligarABusca();
