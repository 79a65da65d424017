// O site, aberto de file:// num computador, contra os programas de terminal.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { abrir, aparar, arquivo, aviso, endereco, noTerminal, pasta, pronta } from "./apoio.js";
import { botao, conferirComODedo, esperarNaTela, RAIZ, rodar, SITE, tela, visitante } from "./apoio.js";

const CHAVE = "masmorra_ascii/salve_0.json";
const guardada = (pagina) => pagina.evaluate((chave) => localStorage.getItem(chave), CHAVE);

async function jogoComecado(contexto) {
  const pagina = await abrir(contexto, "jogar");
  await rodar(pagina, "--novo --semente 7");
  await pagina.locator(".tela").pressSequentially("...");
  return pagina;
}

async function baixada(pagina) {
  await botao(pagina, "mais").click();
  const [download] = await Promise.all([
    pagina.waitForEvent("download"),
    pagina.getByRole("button", { name: "Baixar a partida" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

test("cada tela começa igual à impressa, e os seis programas respondem como no terminal", async (t) => {
  const [contexto, vistos] = [await visitante(t), new Set()];
  for (const nome of readdirSync(join(RAIZ, "docs/guia")).filter((nome) => /\.md$/.test(nome))) {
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

test("as teclas só vão para a tela com o foco, e Esc e Tab saem dela", async (t) => {
  const pagina = await abrir(await visitante(t), "capa");
  const antes = await tela(pagina);
  await pagina.keyboard.press("u");
  assert.equal(await tela(pagina), antes);
  await pagina.locator(".tela").pressSequentially("us");
  await pagina.keyboard.press("ArrowRight");
  await pagina.keyboard.press("Tab");
  assert.equal(await tela(pagina), noTerminal("cap12_mapa", ["--passos", "--teclas", "fus{direita}{tab}"]));
  const comFoco = await pagina.locator(".programa").boundingBox();
  await pagina.keyboard.press("Escape");
  await pagina.keyboard.press("Tab");
  assert.equal(await pagina.locator(".tela:focus").count(), 0);
  await pagina.evaluate(() => document.activeElement.blur());
  assert.equal((await pagina.locator(".programa").boundingBox()).height, comFoco.height);
});

test("as opções se digitam como num terminal, e um aviso só dura enquanto é verdade", async (t) => {
  const pagina = await abrir(await visitante(t), "tilemaps");
  const painel = pagina.locator("[data-programa]").first();
  const avisado = () => painel.locator(".avisos").textContent();
  const recusas = {
    "--legenda": /--legenda/,
    "--linhas": /não vale numa página/,
    "--tamanho 4096x4096": /o maior --tamanho/,
    '--mapa "a': /aspas/,
  };
  for (const [opcoes, causa] of Object.entries(recusas)) {
    await rodar(painel, opcoes);
    assert.match(await avisado(), causa);
  }
  await rodar(painel, '--mapa="docs/guia/mapas/fase.csv"');
  assert.match(await avisado(), /^aviso: .*pulei a linha 1/);
  await botao(painel, "mais").click();
  await botao(painel, "Voltar ao exemplo").click();
  await painel.locator(".aviso").waitFor({ state: "detached" });
});

test("se o módulo não pode começar, a página diz isso", async (t) => {
  const pagina = await (await visitante(t)).newPage();
  await pagina.addInitScript(() => delete window.WebAssembly);
  await pagina.goto(endereco("jogar"));
  await aviso(pagina, "O programa não pôde começar");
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
  await esperarNaTela(pagina, "Turno 5");
  await botao(pagina, "mais").click();
  await pagina.getByText("Posta de lado: Herói, andar 1, turno 3").waitFor();
  assert.equal(await guardada(pagina), readFileSync(join(dados, "salve_0.json"), "utf8"));
  await pagina.getByRole("button", { name: "Abrir", exact: true }).click();
  await pagina.keyboard.press(".");
  assert.match(await tela(pagina), /Turno 4/);
  assert.match(await pagina.locator(".de-lado li").textContent(), /turno 5/);
});

test("a segunda aba continua a partida, e a primeira a recebe de volta sem perder nada", async (t) => {
  const contexto = await visitante(t);
  const primeira = await jogoComecado(contexto);
  await primeira.waitForFunction((chave) => localStorage.getItem(chave).includes('"turno":3'), CHAVE);
  const segunda = await abrir(contexto, "jogar");
  await segunda.locator(".tela").pressSequentially("..");
  assert.match(await tela(segunda), /Turno 5/);
  await segunda.waitForFunction((chave) => localStorage.getItem(chave).includes('"turno":5'), CHAVE);

  await botao(primeira, "Continuar aqui").click();
  await esperarNaTela(primeira, "Turno 5");
  await primeira.locator(".tela").press(".");
  await botao(segunda, "Continuar aqui").waitFor();
  await segunda.close();
  await primeira.reload();
  await esperarNaTela(primeira, "Turno 6");
});

test("q leva ao menu, com a partida salva", async (t) => {
  const pagina = await jogoComecado(await visitante(t));
  await conferirComODedo(pagina, "num computador");
  await pagina.keyboard.press("q");
  await esperarNaTela(pagina, "Continuar");
  await pagina.keyboard.press("Enter");
  assert.match(await tela(pagina), /Turno 3/);
  assert.equal(await pagina.locator(".aviso").count(), 0);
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
  assert.equal(await pagina.locator("img").count(), 0);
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
  await pagina.reload();
  await pronta(pagina);
  await pagina.locator(".tela").first().click();
  assert.ok(!(await seMexe()));
});

test("os programas pesam menos de 700 KB, e a página de impressão não os carrega", async (t) => {
  assert.ok(gzipSync(readFileSync(join(SITE, "programas.js"))).length < 700_000);
  const pagina = await (await visitante(t)).newPage();
  await pagina.addInitScript(() => (window.print = () => {}));
  await pagina.goto(endereco("print"));
  assert.equal(await pagina.locator("script[src='programas.js']").count(), 0);
  assert.ok(await pagina.locator("[data-programa] pre").count());
});
