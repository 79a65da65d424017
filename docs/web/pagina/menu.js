// O que fica atrás do botão "mais": as outras teclas, e as ferramentas da página.

class Menu {
  teclas = elemento("div", { className: "teclas" });
  ferramentas = elemento("div", { className: "ferramentas" });
  raiz = elemento("div", { className: "menu", hidden: true }, this.teclas, this.ferramentas);
  botao = botao("mais", () => (this.raiz.hidden ? this.abrir() : this.fechar()));

  /** @param {Painel} painel */
  constructor(painel) {
    this.painel = painel;
    Object.assign(this.botao, { className: "mais", ariaExpanded: "false" });
  }

  abrir() {
    this.painel.avisos.por("erro", "");
    this.mostrar(true);
  }

  fechar() {
    this.mostrar(false);
    this.painel.focar();
  }

  /** @param {boolean} aberto */
  mostrar(aberto) {
    this.raiz.hidden = !aberto;
    this.painel.raiz.classList.toggle("com-menu", aberto);
    Object.assign(this.botao, { textContent: aberto ? "menos" : "mais", ariaExpanded: String(aberto) });
  }

  /**
   * Acrescenta um botão que fecha o menu e faz alguma coisa.
   * @param {string} rotulo
   * @param {() => unknown} acao
   */
  oferecer(rotulo, acao) {
    const novo = botao(rotulo, () => {
      this.fechar();
      acao();
    });
    this.ferramentas.append(novo);
    return novo;
  }

  /**
   * @param {string} rotulo
   * @param {(arquivo: File) => unknown} receber
   */
  oferecerArquivo(rotulo, receber) {
    const campo = elemento("input", { type: "file", hidden: true, ariaLabel: rotulo });
    campo.onchange = () => {
      if (campo.files?.[0]) receber(campo.files[0]);
      campo.value = "";
    };
    this.oferecer(rotulo, () => campo.click()).after(campo);
  }

  /** O que só os programas do guia têm: um mapa do leitor, e a linha de comando. */
  oferecerOpcoes() {
    const { painel } = this;
    this.oferecerArquivo("Abrir um mapa…", (arquivo) => painel.abrirMapa(arquivo));
    const inicio = elemento("span", {}, `$ cargo run -p ${painel.nome} --`);
    const comando = elemento("form", { className: "comando" }, inicio, painel.opcoes);
    comando.onsubmit = (evento) => {
      evento.preventDefault();
      this.fechar();
      painel.abrir(painel.opcoes.value);
    };
    this.ferramentas.after(comando);
  }
}
