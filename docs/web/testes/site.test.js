// O site, aberto de file:// no Chromium, contra os programas de terminal.
// Precisa de `bash docs/web/construir` e de `cargo build` antes.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const RAIZ = join(import.meta.dirname, "../../..");
const SITE = join(RAIZ, "docs/site");
const CHAVE = "masmorra_ascii/salve_0.json";
const CELULAR = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const navegador = await chromium.launch({ executablePath });
after(() => navegador.close());

const aparar = (texto) => texto.replace(/ +$/gm, "").trimEnd();
const pasta = () => mkdtempSync(join(tmpdir(), "masmorra-"));
const arquivo = (name, texto) => ({ name, mimeType: "text/plain", buffer: Buffer.from(texto) });

function noTerminal(programa, argumentos, cwd = RAIZ) {
  const fim = spawnSync(join(RAIZ, "target/debug", programa), argumentos, { cwd, encoding: "utf8" });
  return aparar(fim.stdout + fim.stderr);
}

/** Um navegador limpo. O teste falha se uma página der erro, ou pedir algo de fora do site. */
async function visitante(t, opcoes = {}) {
  const contexto = await navegador.newContext({ reducedMotion: "reduce", ...opcoes });
  const problemas = [];
  contexto.on("weberror", (erro) => problemas.push(erro.error()));
  contexto.on("request", (pedido) => /^(file|blob|data):/.test(pedido.url()) || problemas.push(pedido.url()));
  t.after(() => contexto.close().then(() => assert.deepEqual(problemas, [])));
  return contexto;
}

async function abrir(contexto, nome) {
  const pagina = await contexto.newPage();
  await pagina.goto(pathToFileURL(join(SITE, `${nome}.html`)).href);
  await pronta(pagina);
  return pagina;
}

const pronta = (pagina) =>
  pagina.waitForFunction(() => !document.querySelector("[data-programa]:not(.vivo)"));
const tela = async (onde) => aparar(await onde.locator(".tela").first().textContent());
const aviso = (pagina, text) => pagina.locator(".aviso", { hasText: text }).first().waitFor();
const guardada = (pagina) => pagina.evaluate((chave) => localStorage.getItem(chave), CHAVE);

async function rodar(onde, opcoes) {
  await onde.getByLabel("Opções").first().fill(opcoes);
  await onde.getByLabel("Opções").first().press("Enter");
}

async function jogoComecado(contexto) {
  const pagina = await abrir(contexto, "jogar");
  await rodar(pagina, "--novo --semente 7");
  await pagina.locator(".tela").pressSequentially("...");
  return pagina;
}

async function baixada(pagina) {
  const [download] = await Promise.all([
    pagina.waitForEvent("download"),
    pagina.getByRole("button", { name: "Baixar a partida" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("cada tela começa igual à impressa, e os seis programas respondem como no terminal", async (t) => {
  const [contexto, vistos] = [await visitante(t), new Set()];
  for (const nome of readdirSync(join(RAIZ, "docs/guia")).filter((nome) => /(?<!jogar)\.md$/.test(nome))) {
    const texto = readFileSync(join(RAIZ, "docs/guia", nome), "utf8");
    const blocos = [
      ...texto.matchAll(/<div data-programa="(\w+)">\n\n```console\n.* -- (.*)\n([^]*?)\n```/g),
    ];
    if (!blocos.length) continue;
    const pagina = await abrir(contexto, nome.replace(".md", ""));
    for (const [i, [, programa, opcoes, impressa]] of blocos.entries()) {
      const painel = pagina.locator("[data-programa]").nth(i);
      assert.equal(await tela(painel), aparar(impressa), `${nome}: ${opcoes}`);
      await painel.locator(".tela").pressSequentially("ds.x?");
      await painel.locator(".tela").press("Escape");
      await painel.locator(".tela").press("ArrowLeft");
      const argumentos = opcoes
        .split(" ")
        .map((parte) => parte.replace(/^"(.*)"$/, "$1ds.x?{esc}{esquerda}"));
      assert.equal(await tela(painel), noTerminal(programa, argumentos), `${nome}: ${opcoes}`);
      vistos.add(programa);
    }
  }
  assert.equal(vistos.size, 6);
});

test("as teclas só vão para a tela com o foco, e Tab sai dela", async (t) => {
  const pagina = await abrir(await visitante(t), "capa");
  const antes = await tela(pagina);
  await pagina.keyboard.press("u");
  assert.equal(await tela(pagina), antes);
  await pagina.locator(".tela").pressSequentially("us");
  await pagina.keyboard.press("ArrowRight");
  await pagina.keyboard.press("Shift+Enter");
  assert.equal(await tela(pagina), noTerminal("cap12_mapa", ["--passos", "--teclas", "fus{direita}{tab}"]));
  assert.ok(await pagina.getByText("As teclas vão para o programa").isVisible());
  await pagina.keyboard.press("Tab");
  assert.ok(await pagina.getByText("As teclas vão para o programa").isHidden());
  await pagina
    .locator("h1")
    .last()
    .click({ position: { x: 600, y: 5 } });
  await pagina.keyboard.press("ArrowRight");
  await pagina.waitForURL(/jogar/);
});

test("no celular, tudo cabe na largura; um toque mexe no mapa, e o controle anda nos passos", async (t) => {
  const contexto = await visitante(t, CELULAR);
  const pagina = await abrir(contexto, "capa");
  await pagina.getByLabel("Abrir um mapa…").setInputFiles(arquivo("reta.txt", "@....>\n......"));
  await pagina.waitForFunction(() => document.querySelector(".comando input").value.includes("reta"));
  const linhas = (await tela(pagina)).split("\n");
  const topo = linhas.findIndex((linha) => linha.includes("@"));
  const margem = linhas[topo].indexOf("@");
  const tocar = async (x, y) => {
    const { width, height } = await pagina.locator(".linha").first().boundingBox();
    await pagina
      .locator(".tela")
      .tap({ position: { x: 6 + ((margem + x * 4 + 0.5) * width) / 60, y: 6 + (topo + y + 0.5) * height } });
    return tela(pagina);
  };
  const comoSeFosse = (mapa, teclas) => {
    const caminho = join(pasta(), "mapa.txt");
    writeFileSync(caminho, mapa);
    return noTerminal("cap12_mapa", [
      "--passos",
      "--mapa",
      caminho,
      "--tamanho",
      "60x24",
      "--teclas",
      teclas,
    ]);
  };
  assert.equal(await tocar(2, 0), comoSeFosse("@.#..>\n......", "f"));
  await pagina.getByLabel("Tocar no mapa põe").selectOption("heroi");
  assert.equal(await tocar(1, 1), comoSeFosse("..#..>\n.@....", "f"));
  await pagina.getByLabel("Tocar no mapa põe").selectOption("destino");
  assert.equal(await tocar(3, 0), comoSeFosse("..#>..\n.@....", "f"));
  await pagina.getByLabel("Passo", { exact: true }).fill("1");
  await pagina.getByRole("button", { name: ". avança" }).tap();
  assert.equal(await tela(pagina), comoSeFosse("..#>..\n.@....", ".."));

  const jogo = await abrir(contexto, "jogar");
  await rodar(jogo, "--novo --semente 7");
  for (const name of ["→", "x explora"]) await jogo.getByRole("button", { name }).tap();
  assert.equal(
    await tela(jogo),
    noTerminal("jogo_final", ["--novo", "--semente", "7", "--tamanho", "60x24", "--teclas", "dx"]),
  );
  const { x, width } = await jogo.locator(".linha").first().boundingBox();
  assert.ok(x >= 0 && x + width <= 360);
});

test("a partida sobrevive a recarregar, e vai e volta do terminal", async (t) => {
  const pagina = await jogoComecado(await visitante(t));
  const antes = await tela(pagina);
  await pagina.reload();
  await pronta(pagina);
  assert.equal(await tela(pagina), antes);

  const dados = pasta();
  writeFileSync(join(dados, "salve_0.json"), await baixada(pagina));
  assert.match(noTerminal("jogo_final", ["--continuar", "--dados", dados, "--teclas", ".."]), /Turno 5/);
  await pagina.getByLabel("Abrir uma partida…").setInputFiles(join(dados, "salve_0.json"));
  await pagina.getByText("Posta de lado: salve_0.antigo-1.json").waitFor();
  assert.match(await tela(pagina), /Turno 5/);
  assert.equal(await guardada(pagina), readFileSync(join(dados, "salve_0.json"), "utf8"));
});

test("a segunda aba avisa, e não toca na partida da primeira", async (t) => {
  const contexto = await visitante(t);
  const primeira = await jogoComecado(contexto);
  await primeira.waitForFunction((chave) => localStorage.getItem(chave).includes('"turno":3'), CHAVE);
  const [antes, segunda] = [await guardada(primeira), await abrir(contexto, "jogar")];
  await aviso(segunda, "já está aberto em outra aba");
  await rodar(segunda, "--novo");
  await segunda.locator(".tela").pressSequentially("..qq");
  await segunda.close();
  assert.equal(await guardada(primeira), antes);
});

test("sem espaço, o jogo avisa, a partida guardada fica, e a atual pode ser baixada", async (t) => {
  const pagina = await jogoComecado(await visitante(t));
  await pagina.evaluate(() => {
    for (let i = 0, tamanho = 1 << 22; tamanho > 1; i++) {
      try {
        localStorage.setItem(`entulho${i}`, "x".repeat(tamanho));
      } catch {
        tamanho /= 2;
      }
    }
  });
  const antes = await guardada(pagina);
  await pagina.locator(".tela").press(".");
  await aviso(pagina, "o espaço para guardar partidas acabou");
  assert.equal(await guardada(pagina), antes);
  assert.match(await baixada(pagina), /"turno":4/);
});

test("uma partida estragada dá uma mensagem, e não se perde", async (t) => {
  const pagina = await abrir(await visitante(t), "jogar");
  await pagina.evaluate((chave) => localStorage.setItem(chave, '{"versao":2,'), CHAVE);
  await pagina.reload();
  await aviso(pagina, "o arquivo está cortado");
  assert.equal(await baixada(pagina), '{"versao":2,');
  await rodar(pagina, "--novo --semente 7");
  await pagina.getByLabel("Abrir uma partida…").setInputFiles(arquivo("x.json", '{"versao":99}'));
  await aviso(pagina, "mais nova que este jogo");
  assert.match(await tela(pagina), /Turno 0/);
  assert.equal(
    await pagina.evaluate(() => localStorage["masmorra_ascii/salve_0.antigo-1.json"]),
    '{"versao":2,',
  );
});

test("um mapa solto na tela dá o erro do terminal, e nomes não viram HTML", async (t) => {
  const [pagina, dados, nome] = [await abrir(await visitante(t), "jogar"), pasta(), "<img src=x>.txt"];
  writeFileSync(join(dados, nome), "@.%\n...");
  const dataTransfer = await pagina.evaluateHandle((nome) => {
    const carga = new DataTransfer();
    carga.items.add(new File(["@.%\n..."], nome));
    return carga;
  }, nome);
  await pagina.dispatchEvent(".tela", "drop", { dataTransfer });
  await aviso(pagina, "erro");
  assert.equal(
    await pagina.locator(".aviso").textContent(),
    noTerminal("jogo_final", ["--mapa", nome, "--teclas", ""], dados),
  );
  await rodar(pagina, '--novo --nome "<img src=x>"');
  assert.match(await tela(pagina), /<img src=x>/);
  assert.equal(await pagina.locator("[data-programa] img").count(), 0);
});

test("o diário chega ao leitor de tela", async (t) => {
  const pagina = await abrir(await visitante(t), "jogar");
  await rodar(pagina, "--novo --semente 26");
  await pagina.locator(".tela").pressSequentially("xx");
  assert.match(await pagina.getByRole("log").textContent(), /O goblin acorda\./);
});

test("uma animação só corre à vista, e nunca com movimento reduzido", async (t) => {
  const pagina = await abrir(await visitante(t, { reducedMotion: "no-preference" }), "tilemaps");
  const seMexe = async () => {
    const quadros = (total) =>
      pagina.evaluate(async (n) => {
        while (n--) await new Promise(requestAnimationFrame);
      }, total);
    await quadros(5);
    const antes = await tela(pagina);
    await quadros(40);
    return antes !== (await tela(pagina));
  };
  await pagina.locator(".tela").first().click();
  assert.ok(await seMexe());
  await pagina.evaluate(() => scrollTo(0, document.body.scrollHeight));
  assert.ok(!(await seMexe()));
  await pagina.emulateMedia({ reducedMotion: "reduce" });
  await pagina.locator(".tela").first().click();
  assert.ok(!(await seMexe()));
});

test("os programas pesam menos de 600 KB, e a página de impressão não os carrega", async (t) => {
  assert.ok(gzipSync(readFileSync(join(SITE, "programas.js"))).length < 600_000);
  const pagina = await (await visitante(t)).newPage();
  await pagina.addInitScript(() => (window.print = () => {}));
  await pagina.goto(pathToFileURL(join(SITE, "print.html")).href);
  assert.equal(await pagina.locator("script[src='programas.js']").count(), 0);
  assert.ok(await pagina.locator("[data-programa] pre").count());
});
