// Os controles de quem não tem teclado. Quais são, é o programa que diz, em cada quadro.

/** As teclas da grade das setas, e o que se lê em cada uma. */
const SETAS = { Esc: "Esc", ArrowUp: "↑", Enter: "Enter", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };
/** Quantas das outras teclas têm um botão sempre à vista. O resto fica no menu. */
const ACOES_A_VISTA = 6;

class Botoes {
  /** Os controles à mostra, para só refazer os botões quando eles mudam. */
  mostrados = "";
  /** Quantas letras do campo de texto o programa já recebeu. */
  digitadas = 0;
  acoes = elemento("div", { className: "acoes" });
  deslizante = elemento("input", { type: "range", ariaLabel: "Passo" });
  peca = elemento(
    "select",
    { ariaLabel: "Tocar põe" },
    new Option("pôr parede", "parede"),
    new Option("pôr o herói", "heroi"),
    new Option("pôr o destino", "destino"),
  );
  visor = elemento("div", { className: "visor", hidden: true }, this.deslizante, this.peca);
  campo = elemento("input", { className: "texto", ariaLabel: "Texto", hidden: true });

  /** @param {Painel} painel */
  constructor(painel) {
    this.painel = painel;
    this.fixas = new Map(Object.entries(SETAS).map(([tecla, nome]) => [tecla, this.botao(tecla, nome)]));
    this.setas = elemento("div", { className: "setas" }, ...this.fixas.values());
    this.deslizante.oninput = () => painel.usar({ irAoPasso: this.deslizante.valueAsNumber });
    this.peca.onchange = () => painel.focar();

    const campo = this.campo;
    Object.assign(campo, { placeholder: "Escreva aqui", enterKeyHint: "done", maxLength: 100 });
    Object.assign(campo, { autocomplete: "off", spellcheck: false });
    campo.oninput = () => this.redigitar();
    campo.onkeydown = ({ key, isComposing }) => {
      if (!isComposing && (key === "Enter" || key === "Escape")) painel.teclar(noRoteiro(key) ?? "");
    };
  }

  /** O teclado de um celular reescreve a palavra a cada letra. Por isso vai sempre o texto inteiro. */
  redigitar() {
    const letras = [...this.campo.value];
    const apagar = "{apagar}".repeat(this.digitadas);
    this.digitadas = letras.length;
    this.painel.teclar(apagar + letras.map(noRoteiro).join(""));
  }

  /**
   * @param {string} tecla
   * @param {string} nome
   * @param {string} rotulo
   */
  botao(tecla, nome, rotulo = "") {
    const novo = botao("", () => {
      this.painel.menu.fechar();
      this.painel.teclar(noRoteiro(tecla) ?? "");
    });
    novo.append(elemento("b", {}, nome));
    if (rotulo) novo.append(" ", elemento("span", {}, rotulo));
    return novo;
  }

  /** @param {Quadro} quadro */
  mostrar({ passos, controles, esperaTexto }) {
    this.visor.hidden = !passos;
    if (passos) Object.assign(this.deslizante, { max: passos[1], value: passos[0] });
    if (this.mostrados !== String(controles)) this.refazer(controles);

    if (this.campo.hidden !== esperaTexto) return;
    const tinhaOFoco = this.painel.raiz.matches(":focus-within");
    this.campo.hidden = !esperaTexto;
    if (tinhaOFoco) this.painel.focar();
    if (!esperaTexto) return;
    // O programa lembra o que já foi digitado, e o campo não: os dois recomeçam em branco.
    this.campo.value = "";
    this.digitadas = this.campo.maxLength;
    this.redigitar();
  }

  /** @param {Quadro["controles"]} controles */
  refazer(controles) {
    this.mostrados = String(controles);
    for (const tecla of ["Esc", "Enter"]) {
      const rotulo = controles.find(([nome]) => nome === tecla)?.[1];
      Object.assign(this.fixas.get(tecla) ?? {}, { disabled: !rotulo, title: rotulo ?? "" });
    }
    // De uma página se sai por outros caminhos. E a ajuda só fica à vista se sobra lugar.
    const outros = controles.filter(([nome, rotulo]) => !this.fixas.has(nome) && !/^sai/.test(rotulo));
    outros.sort(([um], [outro]) => Number(um === "?") - Number(outro === "?"));
    const botoes = outros.map(([nome, rotulo]) => this.botao(nome, nome, rotulo));
    this.acoes.replaceChildren(...botoes.slice(0, ACOES_A_VISTA));
    this.painel.menu.teclas.replaceChildren(...botoes.slice(ACOES_A_VISTA));
  }
}
