// Um programa no meio de uma lição. Numa tela pequena, ele só se usa depois de aberto sobre a janela inteira.

const TELA_PEQUENA = matchMedia("(max-width: 700px), (max-height: 479px)");

class ProgramaDaLicao {
  janela = elemento("dialog", { className: "janela-do-programa" });
  convite = botao("", () => this.ampliar());
  fechar = botao("fechar", () => this.janela.close());

  /** @param {HTMLElement} lugar O elemento com `data-programa`, que traz a tela impressa. */
  constructor(lugar) {
    this.lugar = lugar;
    this.painel = new Painel(lugar.dataset.programa ?? "");
    const { painel } = this;
    const impressas = lugar.querySelector("code")?.textContent?.match(/ -- (.*)/)?.[1] ?? "";

    painel.menu.oferecer("Recomeçar", () => painel.abrir(painel.emUso));
    painel.menu.oferecer("Voltar ao exemplo", () => painel.abrir(impressas));
    painel.menu.oferecerOpcoes();
    painel.portas.prepend(elemento("span", { className: "dica-do-foco" }));
    painel.portas.append(this.fechar);
    painel.aoSair = () => (this.janela.open ? this.janela.close() : painel.tela.blur());
    if (painel.nome === "jogo_final") {
      painel.menu.oferecer("Ir ao jogo que salva", () => location.assign("jogar.html"));
    }
    this.convite.className = "convite";
    this.convite.append(elemento("span", {}, "Toque para usar"));

    // O Esc é uma tecla do programa, mas o botão Voltar do celular fecha a janela.
    this.janela.addEventListener("keydown", (e) => e.key === "Escape" && e.preventDefault(), true);
    this.janela.onclose = () => {
      if (history.state === "programa") history.back();
      this.arrumar();
    };
    addEventListener("popstate", () => this.janela.close());
    TELA_PEQUENA.addEventListener("change", () => this.arrumar());
    this.comecar(impressas);
  }

  /** @param {string} opcoes */
  async comecar(opcoes) {
    if (await this.painel.abrir(opcoes)) {
      this.lugar.replaceChildren(this.convite, this.janela);
      this.arrumar();
    } else {
      this.lugar.prepend(this.painel.avisos.raiz);
    }
    this.lugar.classList.add("vivo");
  }

  ampliar() {
    history.pushState("programa", "");
    this.janela.showModal();
    this.arrumar();
    this.painel.focar();
  }

  /** Põe o programa na janela, se ela está aberta. Senão, no texto: inteiro, ou só como uma amostra. */
  arrumar() {
    const { painel, janela, lugar } = this;
    const ehAmostra = !janela.open && TELA_PEQUENA.matches;
    const destino = janela.open ? janela : lugar;
    if (painel.raiz.parentElement !== destino) destino.prepend(painel.raiz);
    painel.noTexto = !janela.open && !ehAmostra;
    painel.raiz.inert = ehAmostra;
    painel.raiz.classList.toggle("amostra", ehAmostra);
    painel.menu.mostrar(false);
    lugar.classList.toggle("pequeno", !painel.noTexto);
    this.convite.hidden = painel.noTexto;
    this.fechar.hidden = !janela.open;
    painel.redesenhar();
  }
}
