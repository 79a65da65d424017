// O jogo do navio, como sai de `cargo desafios publicar`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { aviso, EM_PE, pronta, tela, tocarEm, visitante } from "./apoio.js";

const PUBLICADO = join(process.env.JOGO_PUBLICADO, "publicado");

/** Um site que mostra o jogo num quadro. O jogo vem de outro endereço, como no itch.io. */
async function noQuadro(t, permissoes) {
  const jogo = execFileSync("unzip", ["-p", join(PUBLICADO, "web.zip"), "index.html"], { maxBuffer: 1e8 });
  const servidor = createServer(({ url }, resposta) => {
    const moldura = `<meta name="viewport" content="width=device-width"><body style="margin: 0">
      <iframe src="http://127.0.0.1:${servidor.address().port}/jogo" sandbox="${permissoes}"
        style="border: 0; width: 100vw; height: 100vh"></iframe>`;
    resposta.setHeader("Content-Type", "text/html").end(url === "/jogo" ? jogo : moldura);
  });
  await once(servidor.listen(0, "127.0.0.1"), "listening");
  t.after(() => servidor.close());
  const pagina = await (await visitante(t, EM_PE)).newPage();
  return async () => {
    await pagina.goto(`http://localhost:${servidor.address().port}/`);
    await pronta(pagina.frames()[1]);
    return pagina.frames()[1];
  };
}

async function jogarUmTurno(quadro) {
  await quadro.getByRole("button", { name: "↓" }).tap();
  await tocarEm(quadro, "Novo Jogo");
  while (!(await tela(quadro)).includes("Turno 0")) await quadro.getByRole("button", { name: "Enter" }).tap();
  await quadro.getByRole("button", { name: ". espera" }).tap();
  assert.match(await tela(quadro), /Turno 1/);
}

test("de file://, a página tem o título do jogo e já recebe as teclas", async (t) => {
  const pagina = await (await visitante(t)).newPage();
  await pagina.goto(pathToFileURL(join(PUBLICADO, "web/index.html")).href);
  await pronta(pagina);
  assert.equal(await pagina.title(), "O Navio & Cia");
  await pagina.keyboard.press("1");
  assert.match(await tela(pagina), /Quem é você/);
});

test("no quadro de outro site, num celular, o jogo salva com o nome dele", { timeout: 60_000 }, async (t) => {
  const visitar = await noQuadro(t, "allow-scripts allow-same-origin");
  await jogarUmTurno(await visitar());
  const quadro = await visitar();
  assert.match(await tela(quadro), /Turno 1/);
  const chaves = await quadro.evaluate(() => Object.keys(localStorage));
  assert.match(String(chaves), /^jogo_o_navio_cia_[0-9a-f]{8}\/salve_0.json$/);
});

test("onde não se pode salvar, ele avisa e deixa jogar", { timeout: 60_000 }, async (t) => {
  const quadro = await (await noQuadro(t, "allow-scripts"))();
  await jogarUmTurno(quadro);
  await aviso(quadro, "o navegador não deixa salvar");
});
