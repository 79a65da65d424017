// A barra, o sumário e as listagens do guia.

/** @param {string} seletor */
function achar(seletor) {
  return /** @type {HTMLElement} */ (document.querySelector(seletor));
}

/**
 * @param {string} tipo
 * @param {object} propriedades
 */
function criar(tipo, propriedades) {
  return Object.assign(document.createElement(tipo), propriedades);
}

function ligarOSumario() {
  const botao = achar("#abrir-o-sumario");
  botao.onclick = () => (botao.ariaExpanded = String(document.body.classList.toggle("com-sumario")));
  for (const link of achar("#sumario").querySelectorAll("a")) {
    if (link.pathname === location.pathname) link.ariaCurrent = "page";
  }
}

/** Sem uma escolha do leitor, vale o tema do sistema. */
function ligarOTema() {
  const { classList } = document.documentElement;
  let escolhido = null;
  try {
    escolhido = localStorage.getItem("tema-do-guia");
  } catch {
    // O navegador não deixa guardar nada, e a escolha só vale nesta página.
  }
  classList.toggle(
    "escuro",
    escolhido ? escolhido === "escuro" : matchMedia("(prefers-color-scheme: dark)").matches,
  );
  achar("#trocar-de-tema").onclick = () =>
    localStorage.setItem("tema-do-guia", classList.toggle("escuro") ? "escuro" : "claro");
}

/**
 * Um comando e um trecho de Rust podem quebrar de linha. Um desenho, não. Por isso, o comando que abre
 * uma tela ganha uma caixa só dele.
 * @param {Element} codigo
 */
function arrumarListagem(codigo) {
  const [primeira, ...resto] = (codigo.textContent ?? "").split("\n");
  const caixa = /** @type {HTMLElement} */ (codigo.parentElement);
  if (codigo.matches(".language-rust, .language-sh, .language-toml")) {
    hljs.highlightBlock(codigo);
    caixa.classList.add("quebra");
  } else if (primeira.startsWith("$ ")) {
    const comando = criar("pre", { className: "quebra comando-da-tela" });
    comando.append(criar("code", { textContent: primeira }));
    caixa.before(comando);
    codigo.textContent = resto.join("\n");
    arrumarListagem(codigo);
  } else if (primeira.startsWith("erro") && resto.length <= 2) {
    caixa.classList.add("quebra");
  }
}

/**
 * O que não cabe na largura ganha um aviso de que rola.
 * @param {Element} caixa
 */
function avisarSeRola(caixa) {
  const aviso = criar("p", { className: "rola", textContent: "deslize para ver o resto →", hidden: true });
  caixa.after(aviso);
  new ResizeObserver(() => (aviso.hidden = caixa.scrollWidth <= caixa.clientWidth)).observe(caixa);
}

/** Só as páginas que têm um programa carregam os programas. A de impressão fica com as telas paradas. */
function carregarOsProgramas() {
  const primeiro = document.querySelector("[data-programa]");
  if (!primeiro || "impressao" in document.body.dataset) return;
  const textContent = "Os programas não foram carregados, e as telas desta página ficam paradas.";
  const onerror = () => primeiro.prepend(criar("p", { className: "aviso", textContent }));
  document.head.append(criar("script", { src: "programas.js", onerror }));
}

ligarOTema();
ligarOSumario();
document.querySelectorAll("main pre > code").forEach(arrumarListagem);
document.querySelectorAll("main pre:not(.quebra), .table-wrapper").forEach(avisarSeRola);
carregarOsProgramas();
