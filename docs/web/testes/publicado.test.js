// Três jogos, como saem de `cargo desafios publicar`: o do zero, uma Receita, e só o laço e a tela.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { aviso, botao, CELULARES, conferirComODedo, EM_PE, esperarNaTela, pronta } from "./apoio.js";
import { tela, tocar, tocarEm, visitante } from "./apoio.js";

const [DO_ZERO, NAVIO, PASSEIO] = ["masmorra_ascii", "O Navio & Cia", "passeio"];
const publicado = (jogo, arquivo) => join(process.env.PUBLICADOS, jogo, "publicado", arquivo);

/** Um site como o itch.io: todos os jogos vêm de um mesmo outro endereço, num quadro que não rola. */
async function noQuadro(t, celular = EM_PE, permissoes = "allow-scripts allow-same-origin") {
  const servidor = createServer(({ url }, resposta) => {
    const [, lugar, jogo] = decodeURI(url).split("/");
    resposta.setHeader("Content-Type", "text/html");
    if (lugar === "jogo") {
      const zip = publicado(jogo, "web.zip");
      return resposta.end(execFileSync("unzip", ["-p", zip, "index.html"], { maxBuffer: 1e8 }));
    }
    resposta.end(`<meta name="viewport" content="width=device-width"><body style="margin: 0">
      <iframe src="http://127.0.0.1:${servidor.address().port}/jogo/${encodeURI(jogo)}" scrolling="no"
        sandbox="${permissoes}" style="display: block; border: 0; width: 100vw; height: 100vh"></iframe>`);
  });
  await once(servidor.listen(0, "127.0.0.1"), "listening");
  t.after(() => servidor.close());
  const pagina = await (await visitante(t, celular)).newPage();
  return async (jogo) => {
    await pagina.goto(`http://localhost:${servidor.address().port}/moldura/${jogo}`);
    await pronta(pagina.frames()[1]);
    return pagina.frames()[1];
  };
}

async function jogarUmTurnoNoNavio(quadro) {
  await tocarEm(quadro, "Novo Jogo");
  while (!(await tela(quadro)).includes("Turno 0")) await tocar(botao(quadro, "Enter"));
  await tocar(botao(quadro, "mais"));
  await conferirComODedo(quadro, "no menu do navio");
  await botao(quadro, ". espera").scrollIntoViewIfNeeded();
  await tocar(botao(quadro, ". espera"));
  assert.match(await tela(quadro), /Turno 1/);
}

test("de file://, a página tem o título do jogo e já recebe as teclas", async (t) => {
  const pagina = await (await visitante(t)).newPage();
  await pagina.goto(pathToFileURL(publicado(NAVIO, "web/index.html")).href);
  await pronta(pagina);
  assert.equal(await pagina.title(), "O Navio & Cia");
  await pagina.keyboard.press("1");
  assert.match(await tela(pagina), /Quem é você/);
});

for (const celular of CELULARES) {
  const tamanho = `${celular.viewport.width}×${celular.viewport.height}`;
  test(`num quadro de ${tamanho}, cada jogo responde ao dedo, e salva com o seu nome`, async (t) => {
    const visitar = await noQuadro(t, celular);
    await jogarUmTurnoNoNavio(await visitar(NAVIO));

    let quadro = await visitar(PASSEIO);
    await conferirComODedo(quadro, PASSEIO);
    const parado = await tela(quadro);
    const andou = [];
    for (const seta of "←→→↑↓↓") {
      await tocar(botao(quadro, seta));
      andou.push((await tela(quadro)) !== parado);
    }
    assert.ok(andou.includes(true));

    quadro = await visitar(DO_ZERO);
    await conferirComODedo(quadro, DO_ZERO);
    assert.equal(await quadro.locator(".tela .ciano", { hasText: "@" }).count(), 1);
    await tocar(botao(quadro, ". espera"));
    assert.match(await tela(await visitar(DO_ZERO)), /Turno: 1/);
    quadro = await visitar(NAVIO);
    assert.match(await tela(quadro), /Turno 1/);
    const chaves = await quadro.evaluate(() => Object.keys(localStorage).sort());
    const partidas = chaves.filter((chave) => chave.endsWith(".json")).join(" ");
    assert.match(partidas, /^jogo_do_zero_\w{8}\/salve_0.json jogo_o_navio_cia_\w{8}\/salve_0.json$/);
  });
}

test("no jogo do zero, um jogo novo e uma partida estragada não apagam nada", async (t) => {
  const visitar = await noQuadro(t);
  let quadro = await visitar(DO_ZERO);
  await tocar(botao(quadro, ". espera"));
  await tocar(botao(quadro, "mais"));
  await tocar(botao(quadro, "Novo jogo"));
  await esperarNaTela(quadro, "Turno: 0");
  await tocar(botao(quadro, "mais"));
  await tocar(botao(quadro, "Abrir"));
  assert.match(await tela(quadro), /Turno: 1/);

  await quadro.evaluate(() => {
    localStorage[Object.keys(localStorage).find((chave) => chave.endsWith("salve_0.json"))] = "{torta";
  });
  quadro = await visitar(DO_ZERO);
  await aviso(quadro, "A partida não abre");
  await tocar(botao(quadro, ". espera"));
  quadro = await visitar(DO_ZERO);
  assert.match(await tela(quadro), /Turno: 1/);
  assert.ok((await quadro.evaluate(() => Object.values(localStorage))).includes("{torta"));
});

test("um pânico mostra a mensagem, e diz que a página não tem relógio", async (t) => {
  const quadro = await (await noQuadro(t))(DO_ZERO);
  await quadro.locator(".tela").press("p");
  await aviso(quadro, /não há relógio[^]*time not implemented/);
  await conferirComODedo(quadro, "depois do pânico");
});

test("a página do jogo do zero pesa menos de 150 KB", () => {
  assert.ok(gzipSync(readFileSync(publicado(DO_ZERO, "web/index.html"))).length < 150_000);
});

test("onde não se pode salvar, o jogo avisa e deixa jogar", { timeout: 60_000 }, async (t) => {
  const quadro = await (await noQuadro(t, EM_PE, "allow-scripts"))(NAVIO);
  await aviso(quadro, "o navegador não deixa salvar");
  await conferirComODedo(quadro, "com o aviso");
  await tocar(quadro.locator(".aviso"));
  await jogarUmTurnoNoNavio(quadro);
});
