// Abre o módulo, e dá vida a cada tela da página.

/** @param {string} texto */
function deBase64(texto) {
  return Uint8Array.from(atob(texto), (letra) => letra.charCodeAt(0));
}

async function iniciar() {
  const modulo = new Blob([deBase64(MODULO)]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(modulo).arrayBuffer() });
  for (const [nome, mapa] of Object.entries(MAPAS)) wasm_bindgen.oferecer_arquivo(nome, deBase64(mapa));

  for (const raiz of document.querySelectorAll("[data-programa]")) {
    const tela = raiz.querySelector("pre");
    if (!(raiz instanceof HTMLElement) || !tela) continue;
    const painel = new Painel(raiz, tela);
    if (painel.salva) await abrirOJogoQueSalva(painel);
    else painel.abrir(painel.impressas);
    raiz.classList.add("vivo");
  }
}

iniciar();
