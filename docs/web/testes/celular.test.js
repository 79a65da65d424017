// O site numa tela pequena, sem teclado.

import assert from "node:assert/strict";
import { test } from "node:test";
import { abrir, arquivo, aviso, botao, CELULARES, conferirComODedo, EM_PE, esperarNaTela } from "./apoio.js";
import { endereco, PAGINAS, rodar, tela, tocar, tocarEm, visitante } from "./apoio.js";

/** Roda na página. Diz o que, no texto, está cortado sem aviso ou debaixo de outra coisa. */
function defeitosDoTexto() {
  const defeitos = [];
  if (document.documentElement.scrollWidth > innerWidth) defeitos.push("a página rola para o lado");
  for (const caixa of document.querySelectorAll("main pre:not(.tela), .table-wrapper")) {
    const ehDesenho = !caixa.querySelector(".language-rust, .language-sh") && !/^\$ /.test(caixa.textContent);
    const avisa = ehDesenho && caixa.nextElementSibling?.matches(".rola:not([hidden])");
    if (caixa.scrollWidth > caixa.clientWidth && !avisa) defeitos.push(caixa.textContent.slice(0, 60));
  }
  for (const controle of document.querySelectorAll(".barra > *, .convite, .vizinhas a, summary")) {
    controle.scrollIntoView({ block: "center" });
    const { x, y, width, height } = controle.getBoundingClientRect();
    const noCentro = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!controle.contains(noCentro)) defeitos.push(`"${controle.textContent}" está coberto`);
  }
  return defeitos;
}

async function ampliar(pagina, indice = 0) {
  const convite = pagina.locator(".convite").nth(indice);
  await convite.evaluate((um) => um.scrollIntoView({ block: "center" }));
  const lugarNoTexto = await pagina.evaluate(() => scrollY);
  await tocar(convite);
  return { janela: pagina.locator("dialog[open]"), lugarNoTexto };
}

for (const celular of CELULARES) {
  const tamanho = `${celular.viewport.width}×${celular.viewport.height}`;

  test(`em ${tamanho}, cada lição se lê, e cada programa abre, responde e fecha`, async (t) => {
    const contexto = await visitante(t, celular);
    for (const nome of PAGINAS.filter((nome) => nome !== "jogar")) {
      const pagina = await abrir(contexto, nome);
      assert.deepEqual(await pagina.evaluate(defeitosDoTexto), [], nome);
      for (let indice = 0; indice < (await pagina.locator(".convite").count()); indice++) {
        const { janela, lugarNoTexto } = await ampliar(pagina, indice);
        await conferirComODedo(pagina, nome);
        assert.doesNotMatch(await tela(janela), /tamanho mínimo/, nome);
        await tocar(botao(janela, "mais"));
        await conferirComODedo(pagina, `${nome}, com o menu`);
        await tocar(botao(janela, "menos"));
        await tocar(janela.locator(".acoes button, .setas button:enabled").last());
        await conferirComODedo(pagina, `${nome}, depois de um botão`);

        if (indice % 2) await pagina.goBack();
        else await tocar(botao(janela, "fechar"));
        await pagina.waitForFunction(() => !document.querySelector("dialog[open]") && !history.state);
        assert.equal(await pagina.evaluate(() => scrollY), lugarNoTexto, nome);
      }
      await pagina.close();
    }
  });

  test(`em ${tamanho}, do menu à primeira luta, só com os dedos`, async (t) => {
    const pagina = await abrir(await visitante(t, celular), "jogar");
    await conferirComODedo(pagina, "no menu");
    assert.doesNotMatch(await tela(pagina), /sai/i);
    const linha = await pagina.locator(".linha", { hasText: "Novo Jogo" }).boundingBox();
    assert.ok(linha.height >= (celular.viewport.height > 500 ? 40 : 28), `${linha.height} px`);
    await tocarEm(pagina, "Novo Jogo");
    await tocarEm(pagina, "Recruta");
    await conferirComODedo(pagina, "no nome");
    // Um teclado de celular troca a palavra inteira de uma vez.
    for (const nome of ["Joao", "Joã", "João"]) await pagina.getByLabel("Texto").fill(nome);
    await tocar(botao(pagina, "Enter"));
    await pagina.waitForFunction(() => localStorage["masmorra_ascii/salve_0.json"]?.includes('"João"'));

    await rodar(pagina, "--semente x");
    await aviso(pagina, "--semente");
    await conferirComODedo(pagina, "com um erro");
    await rodar(pagina, "--novo --mapa docs/guia/mapas/covil.txt");
    const lugarDaBolsa = await botao(pagina, "i bolsa").boundingBox();
    await tocarEm(pagina, "@", 1);
    assert.match(await tela(pagina), /O dragão acorda/);
    assert.deepEqual(await botao(pagina, "i bolsa").boundingBox(), lugarDaBolsa);
    await conferirComODedo(pagina, "na luta");

    await tocar(botao(pagina, "i bolsa"));
    await conferirComODedo(pagina, "na bolsa");
    await tocar(botao(pagina, "Esc"));
    await tocar(botao(pagina, "mais"));
    await pagina.getByText("Posta de lado: João").waitFor();
    await conferirComODedo(pagina, "com uma partida posta de lado");
    await tocar(pagina.getByRole("link", { name: "guia" }));
    await pagina.waitForURL(/index/);
  });
}

test("o sumário, a busca e o tema atendem a um toque no alto da página", async (t) => {
  const pagina = await abrir(await visitante(t, EM_PE), "dart");
  await tocar(botao(pagina, "Tema"));
  assert.ok(await pagina.locator("html.escuro").count());
  await tocar(botao(pagina, "Buscar"));
  await tocar(botao(pagina, "Fechar"));
  await tocar(botao(pagina, "Sumário"));
  await tocar(pagina.locator("#sumario").getByText("Um jogo do zero"));
  await pagina.waitForURL(/do_zero/);
  await pagina.locator("html.escuro").waitFor();
});

test("num visor, um toque mexe no mapa, e abrir outro mapa mantém as opções", async (t) => {
  const pagina = await abrir(await visitante(t, EM_PE), "capa");
  const { janela } = await ampliar(pagina);
  await rodar(janela, "--passos --semente 9");
  await janela.getByLabel("Abrir um mapa…").setInputFiles(arquivo("reta.txt", "@....>\n......"));
  await pagina.waitForFunction(() => document.querySelector(".comando input").value.includes("reta"));
  await janela.locator("[aria-busy=true]").waitFor({ state: "detached" });
  assert.equal(await janela.getByLabel("Opções").inputValue(), '--passos --semente 9 --mapa "reta.txt"');
  await tocarEm(janela, "@", 6);
  assert.match(await tela(janela), /7\s+passos/);
  await janela.getByLabel("Tocar põe").selectOption("destino");
  await tocarEm(janela, "@", 3, 1);
  assert.match(await tela(janela), /2\s+passos/);
  await janela.getByLabel("Passo", { exact: true }).fill("1");
  await pagina.keyboard.press(".");
  assert.match(await tela(janela), /passo 2 de/);
});

test("no fim da partida, um botão compartilha uma linha limpa", async (t) => {
  const pagina = await (await visitante(t, EM_PE)).newPage();
  await pagina.addInitScript(() => (navigator.share = async ({ text }) => (window.contado = text)));
  await pagina.goto(endereco("jogar"));
  await esperarNaTela(pagina, "Novo Jogo");
  await rodar(pagina, `--novo --mapa docs/guia/mapas/covil.txt --teclas d${".".repeat(60)}`);
  await conferirComODedo(pagina, "no fim");
  await tocar(botao(pagina, "Compartilhar"));
  assert.match(
    await pagina.evaluate(() => window.contado),
    /^Masmorra ASCII [\d.]+, semente \d+: .* pontos?$/,
  );
});
