// Os casos principais, no Firefox e no WebKit. O Playwright não controla os do Debian; o WebDriver, sim.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Builder, Key, until } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { aparar, endereco, onde } from "./apoio.js";

const NAVEGADORES = {
  geckodriver: { browserName: "firefox", "moz:firefoxOptions": { binary: onde("firefox-esr") } },
  WebKitWebDriver: { browserName: "MiniBrowser" },
};

for (const [condutor, capacidades] of Object.entries(NAVEGADORES)) {
  test(`${condutor}: jogar, salvar, apontar e buscar`, async (t) => {
    const port = await findFreePort();
    const servico = new DriverService(onde(condutor), { port, loopback: true, args: [`--port=${port}`] });
    const navegador = await new Builder()
      .usingServer(await servico.start())
      .withCapabilities(capacidades)
      .build();
    t.after(() => navegador.quit().finally(() => servico.kill()));
    await navegador.manage().window().setRect({ width: 1280, height: 900 });

    const achar = (css) => navegador.wait(until.elementLocated({ css }), 30_000);
    const tela = async () => aparar(await (await achar(".vivo .tela")).getProperty("textContent"));
    const teclar = (...teclas) =>
      navegador
        .switchTo()
        .activeElement()
        .sendKeys(...teclas);

    await navegador.get(endereco("jogar"));
    await tela();
    await teclar("12");
    await teclar("Anx", Key.BACK_SPACE, "a");
    assert.match(await tela(), /Ana/);
    await (await achar(".mais")).click();
    await (await achar(".comando input")).sendKeys("--novo --semente 7", Key.ENTER);
    await navegador.wait(async () => /Turno 0/.test(await tela()));
    await teclar("..", Key.ARROW_RIGHT);
    const jogada = await tela();
    assert.match(jogada, /Turno 3/);
    await navegador.navigate().refresh();
    assert.equal(await tela(), jogada);

    await navegador.get(endereco("capa"));
    const [antes, visor] = [await tela(), await achar(".tela")];
    await visor.click();
    assert.equal(await tela(), antes);
    await visor.click();
    assert.notEqual(await tela(), antes);

    await (await achar("#abrir-a-busca")).click();
    await (await achar("#busca input")).sendKeys("nevoa");
    await achar("#busca li");
  });
}
