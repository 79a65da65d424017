// O que os testes têm em comum. Quem prepara o que eles usam é o `.ci/site`.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const RAIZ = join(import.meta.dirname, "../../..");
export const SITE = join(RAIZ, "docs/site");
export const PAGINAS = readdirSync(join(RAIZ, "docs/guia"))
  .filter((nome) => /^[a-z].*\.md$/.test(nome))
  .map((nome) => nome.replace(".md", ""));
export const celular = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
export const EM_PE = celular(360, 560);
export const CELULARES = [EM_PE, celular(360, 640), celular(640, 280)];

export const endereco = (nome) => pathToFileURL(join(SITE, `${nome}.html`)).href;
export const onde = (programa) => execFileSync("which", [programa], { encoding: "utf8" }).trim();
export const aparar = (texto) => texto.replace(/ +$/gm, "").trimEnd();
export const pasta = () => mkdtempSync(join(tmpdir(), "masmorra-"));
export const arquivo = (name, texto) => ({ name, mimeType: "text/plain", buffer: Buffer.from(texto) });

export function noTerminal(programa, argumentos, cwd = RAIZ) {
  const fim = spawnSync(join(RAIZ, "target/debug", programa), argumentos, { cwd, encoding: "utf8" });
  return aparar(fim.stdout + fim.stderr);
}

/** Um Chromium limpo. O teste falha se uma página der erro, ou pedir algo de fora. */
export async function visitante(t, opcoes = {}) {
  // Numa janela anônima, o quadro de outro site não poderia salvar.
  const executablePath = process.env.CHROMIUM ?? onde("chromium");
  const contexto = await chromium.launchPersistentContext("", {
    executablePath,
    // O Playwright desliga o armazenamento separado por site, que um Chromium comum tem.
    args: ["--disable-features="],
    reducedMotion: "reduce",
    ...opcoes,
  });
  const [problemas, daqui] = [[], /^(file:|blob:|data:|http:\/\/(localhost|127\.0\.0\.1):)/];
  contexto.on("weberror", (erro) => problemas.push(erro.error()));
  contexto.on("request", (pedido) => daqui.test(pedido.url()) || problemas.push(pedido.url()));
  t.after(() => contexto.close().then(() => assert.deepEqual(problemas, [])));
  return contexto;
}

export async function abrir(contexto, nome) {
  const pagina = await contexto.newPage();
  await pagina.goto(endereco(nome));
  await pronta(pagina);
  return pagina;
}

export const pronta = (pagina) =>
  pagina.waitForFunction(
    () => !document.querySelector("[data-programa]:not(.vivo), [data-jogo]:not(:has(.vivo))"),
  );
export const tela = async (lugar) => aparar(await lugar.locator(".tela").first().textContent());
export const aviso = (pagina, text) => pagina.locator(".aviso", { hasText: text }).first().waitFor();
export const esperarNaTela = (lugar, hasText) => lugar.locator(".tela", { hasText }).first().waitFor();
export const botao = (lugar, name) => lugar.getByRole("button", { name, exact: true }).first();

/** Roda o programa com estas opções, e espera que ele abra ou recuse. */
export async function rodar(lugar, opcoes) {
  await botao(lugar, "mais").click();
  const campo = lugar.getByLabel("Opções").first();
  await campo.fill(opcoes);
  await campo.press("Enter");
  await lugar.locator("[aria-busy=true]").waitFor({ state: "detached" });
}

/**
 * Um dedo no meio do elemento, ou noutro ponto da largura dele. O `tap` do Playwright rolaria a página e
 * tentaria de novo, e assim esconderia o que está fora da janela ou debaixo de outra coisa.
 */
export async function tocar(elemento, fracao = 0.5) {
  const { x, y, width, height } = await elemento.boundingBox();
  await elemento.page().touchscreen.tap(x + width * fracao, y + height / 2);
  // Se o toque leva a outra página, não há quadro por que esperar.
  await elemento
    .page()
    .evaluate(() => new Promise(requestAnimationFrame))
    .catch(() => {});
}

/** Toca tantas casas à direita e abaixo de onde este texto começa. */
export async function tocarEm(lugar, texto, direita = 0, abaixo = 0) {
  const linhas = (await lugar.locator(".tela").first().textContent()).split("\n");
  const y = linhas.findIndex((linha) => linha.includes(texto));
  assert.ok(y >= 0, `falta ${texto} em:\n${linhas.join("\n")}`);
  const x = linhas[y].indexOf(texto) + direita + 0.5;
  await tocar(lugar.locator(".linha").nth(y + abaixo), x / linhas[y].length);
}

/** Roda na página. Diz o que há de errado com o programa que ocupa a janela. */
function defeitosDoPrograma() {
  const programa = document.querySelector("dialog[open] .programa, [data-jogo] .programa");
  const defeitos = [];
  const partes = programa.querySelectorAll("button, a, input, select, .aviso, .linha:not(.vazia)");
  for (const parte of [...partes].filter((uma) => uma.checkVisibility({ visibilityProperty: true }))) {
    // Só o menu rola.
    if (parte.closest(".menu")) parte.scrollIntoView({ block: "nearest" });
    const { left, right, top, bottom, width, height } = parte.getBoundingClientRect();
    const nome = `${parte.tagName} "${parte.textContent.trim()}"`;
    const cabe = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    if (!cabe) defeitos.push(`${nome} sai da janela`);
    if (parte.matches(".linha")) continue;
    const noCentro = document.elementFromPoint(left + width / 2, top + height / 2);
    if (!parte.contains(noCentro)) defeitos.push(`${nome} está debaixo de outra coisa`);
    const ehDeTocar = matchMedia("(pointer: coarse)").matches && !parte.matches(".aviso");
    if (ehDeTocar && Math.min(width, height) < 40) defeitos.push(`${nome} é pequeno para um dedo`);
    if (parte.matches("button") && parte.scrollWidth > width + 1) defeitos.push(`${nome} está cortado`);
  }
  if (scrollY && programa.closest("[data-jogo]")) defeitos.push("a página rolou");
  return defeitos;
}

/** Cada controle à vista é o que está sob o próprio centro, e nada sai da janela. */
export async function conferirComODedo(lugar, momento) {
  assert.deepEqual(await lugar.evaluate(defeitosDoPrograma), [], momento);
}
