// O nosso tema do mdBook.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { abrir, botao, PAGINAS, SITE, visitante } from "./apoio.js";

test("a busca ignora os acentos e acha A*, também depois de Voltar", async (t) => {
  const pagina = await abrir(await visitante(t), "inicio");
  for (const [busca, achado] of Object.entries({ "A*": "A*", dragao: "dragão", nevoa: "névoa" })) {
    await botao(pagina, "Buscar").click();
    await pagina.getByPlaceholder("Buscar no guia…").fill(busca);
    await pagina.getByText(`Seções com “${busca}”`).waitFor();
    const primeiro = pagina.locator("#busca li a").first();
    assert.ok((await primeiro.textContent()).toLowerCase().includes(achado.toLowerCase()), busca);
    await primeiro.click();
    await pagina.waitForURL(/#/);
    await pagina.goBack();
  }
});

test("nada em volta do texto ficou em inglês", async (t) => {
  const contexto = await visitante(t);
  for (const nome of ["cap12", "404"]) {
    const pagina = await contexto.newPage();
    await pagina.goto(`file://${SITE}/${nome}.html`);
    const frases = await pagina.evaluate(() => {
      const nomes = ["title", "aria-label", "placeholder"];
      const rotulos = [...document.querySelectorAll("*")].flatMap((um) =>
        nomes.map((n) => um.getAttribute(n)),
      );
      document.querySelectorAll("script, pre, code").forEach((um) => um.remove());
      return [...rotulos, document.title, document.body.textContent].join("\n");
    });
    const ingles = /\b(search|press|theme|light|toggle|chapter|copy|print|page|table|not found)\b/gi;
    assert.deepEqual(frases.match(ingles), null, nome);
  }
});

test("em 1280 px, nenhuma listagem nem tabela passa da sua caixa", async (t) => {
  const contexto = await visitante(t, { viewport: { width: 1280, height: 800 } });
  const largas = [];
  for (const nome of PAGINAS) {
    const pagina = await abrir(contexto, nome);
    const caixas = pagina.locator("main pre, .table-wrapper");
    const textos = await caixas.evaluateAll((todas) =>
      todas.filter((uma) => uma.scrollWidth > uma.clientWidth).map((uma) => uma.textContent.slice(0, 60)),
    );
    largas.push(...textos.map((texto) => `${nome}: ${texto}`));
    await pagina.close();
  }
  assert.deepEqual(largas, []);
});

test("o zip do curso tem o que o leitor precisa, e nada do que foi compilado", async (t) => {
  const pagina = await abrir(await visitante(t), "inicio");
  const zip = await pagina.getByRole("link", { name: "baixe o zip" }).getAttribute("href");
  const nomes = execFileSync("unzip", ["-Z1", join(SITE, zip)], { encoding: "utf8" }).split("\n");
  for (const nome of ["Cargo.lock", ".cargo/config.toml", "cap12_mapa/desafios/construa_salas.rs"]) {
    assert.ok(nomes.includes(`masmorra_ascii/${nome}`), nome);
  }
  assert.deepEqual(
    nomes.filter((nome) => /\/(target|site|node_modules|\.git)\//.test(nome)),
    [],
  );
});
