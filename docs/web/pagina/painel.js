// Um programa vivo numa página: a tela, os botões, o foco e o relógio.

class Painel {
  /** @type {Programa | null} */
  programa = null;
  /** @type {Quadro | null} O que está na tela. */
  quadro = null;
  /** As opções com que o programa foi aberto. */
  emUso = "";
  /** No meio de um texto, a tela tem o tamanho que o programa pede. Senão, enche o lugar que há. */
  noTexto = false;
  aVista = false;
  /** O pedido do próximo quadro de animação, se há um. */
  relogio = 0;

  /** Se o programa pode gravar no armazenamento do navegador. */
  salva = () => false;
  antesDeTrocarDePrograma = () => {};
  aoJogar = () => {};
  aoSair = () => {};
  /** @type {(arquivo: File) => unknown} */
  aoSoltar = (arquivo) => this.abrirMapa(arquivo);

  tela = elemento("pre", { className: "tela", tabIndex: 0, role: "application" });
  opcoes = elemento("input", { ariaLabel: "Opções", spellcheck: false, autocapitalize: "off" });
  narracao = elemento("p", { className: "narracao", role: "log", ariaLive: "polite" });
  compartilhar = botao("Compartilhar", () => this.compartilharOResultado());
  avisos = new Avisos();
  menu = new Menu(this);
  botoes = new Botoes(this);
  /** Os botões que não são teclas: o do menu e, às vezes, o de voltar. */
  portas = elemento("div", { className: "portas-do-programa" }, this.menu.botao);
  palco = elemento("div", { className: "palco" }, this.tela, this.botoes.campo);
  raiz = elemento("div", { className: "programa" });

  /** @param {string} nome O do crate. */
  constructor(nome) {
    this.nome = nome;
    this.tela.ariaLabel = `Tela de ${nome}`;
    Object.assign(this.compartilhar, { className: "compartilhar", hidden: true });
    const { visor, setas, acoes } = this.botoes;
    this.raiz.append(this.palco, visor, setas, acoes, this.portas, this.compartilhar);
    this.raiz.append(this.menu.raiz, this.avisos.raiz, this.narracao);
    this.escutarOTeclado();
    this.escutarOResto();
  }

  escutarOTeclado() {
    let anterior = "";
    this.raiz.onkeydown = (evento) => {
      // Senão, o mdBook tomaria para si `s`, `?` e as setas.
      evento.stopPropagation();
      if (!this.menu.raiz.hidden) return void (evento.key === "Escape" && this.menu.fechar());
      if (ehDoControle(evento)) return;
      if (this.quadro?.esperaTexto && evento.key !== "Tab") return this.focar();
      const usaTab = evento.target === this.tela && this.quadro?.controles.some(([nome]) => nome === "Tab");
      const tecla = teclaDoEvento(evento, !!usaTab && anterior !== "Escape");
      anterior = evento.key;
      if (!tecla) return;
      evento.preventDefault();
      this.teclar(tecla);
    };
  }

  escutarOResto() {
    const { raiz, tela } = this;
    // No meio de um texto, o clique que dá o foco à tela não faz mais nada.
    let soDaOFoco = false;
    tela.onpointerdown = () => (soDaOFoco = this.noTexto && !raiz.matches(":focus-within"));
    tela.onclick = (evento) => {
      this.focar();
      const casa = this.quadro && casaTocada(tela, this.quadro, evento);
      if (casa && !soDaOFoco) this.jogar({ tocar: { ...casa, peca: this.botoes.peca.value } });
    };
    raiz.ondragover = (evento) => evento.preventDefault();
    raiz.ondrop = (evento) => {
      evento.preventDefault();
      if (evento.dataTransfer?.files[0]) this.aoSoltar(evento.dataTransfer.files[0]);
    };
    raiz.addEventListener("focusin", () => this.animar());
    new ResizeObserver(() => requestAnimationFrame(() => this.redesenhar())).observe(raiz);
    new IntersectionObserver((vistas) => {
      this.aVista = vistas[vistas.length - 1].isIntersecting;
      this.animar();
    }).observe(raiz);
  }

  /** Manda as teclas para a tela ou, se o programa espera um texto, para o campo. */
  focar() {
    (this.botoes.campo.hidden ? this.tela : this.botoes.campo).focus({ preventScroll: true });
  }

  /**
   * Roda o programa com estas opções, e diz se deu certo. Se não, o que estava rodando continua.
   * @param {string} opcoes
   */
  async abrir(opcoes) {
    this.opcoes.value = opcoes;
    this.antesDeTrocarDePrograma();
    this.raiz.ariaBusy = "true";
    try {
      const novo = new Programa([this.nome, ...separarPalavras(opcoes)], () => this.salva());
      await novo.abrir();
      this.programa = novo;
    } catch (erro) {
      this.contar(erro);
      return false;
    } finally {
      this.raiz.ariaBusy = "false";
    }
    this.emUso = opcoes;
    this.avisos.por("erro", "");
    this.avisos.por("programa", "");
    this.redesenhar();
    this.aoJogar();
    return true;
  }

  /** @param {File} arquivo */
  async abrirMapa(arquivo) {
    if (await parecePartida(arquivo)) {
      return this.avisos.por("erro", "Isto é uma partida salva, e não um mapa. Abra-a na página Jogar.");
    }
    const nome = arquivo.name.replace(/^[-—]|["“”‘’]/g, "_");
    ARQUIVOS.set(nome, new TextEncoder().encode(await textoDe(arquivo)));
    await this.abrir(comOutroMapa(this.opcoes.value, nome, this.nome === "jogo_final"));
    this.focar();
  }

  /** @param {string} teclas */
  teclar(teclas) {
    this.jogar({ teclar: teclas });
  }

  /** @param {unknown} pedido Um cuja resposta diz se o programa continua aberto. */
  jogar(pedido) {
    const continua = this.usar(pedido);
    this.aoJogar();
    if (continua === false) this.aoSair();
  }

  /**
   * Faz um pedido do jogador, e mostra como o programa ficou. Um erro vira uma mensagem.
   * @param {unknown} pedido
   * @returns {unknown} A resposta; `undefined`, se houve um erro.
   */
  usar(pedido) {
    if (!this.programa) return undefined;
    this.avisos.por("erro", "");
    this.avisos.por("recado", "");
    try {
      const resposta = this.programa.pedir(pedido);
      this.redesenhar();
      return resposta;
    } catch (erro) {
      this.contar(erro);
      return undefined;
    }
  }

  /** @param {unknown} erro */
  contar(erro) {
    if (erro instanceof Panico) this.programa = null;
    this.avisos.por("erro", erro instanceof Error ? erro.message : String(erro));
  }

  redesenhar() {
    const { programa, quadro: anterior } = this;
    if (!programa || !this.raiz.isConnected) return;
    try {
      this.quadro = this.pedirOQuadro(programa, anterior);
      // O tamanho da tela depende destas coisas, e só o quadro as diz.
      const forma = (/** @type {Quadro | null} */ um) => String([um?.minimo, um?.temRodape, !um?.passos]);
      if (forma(this.quadro) !== forma(anterior)) this.quadro = this.pedirOQuadro(programa, this.quadro);
    } catch (erro) {
      return this.contar(erro);
    }
    const { quadro } = this;
    desenharQuadro(this.tela, quadro, anterior);
    const novas = anterior?.colunas === quadro.colunas ? frasesNovas(quadro, anterior) : [];
    if (novas.length) this.narracao.replaceChildren(novas.join(" "));
    if (programa.avisos.length) this.avisos.por("programa", programa.avisos.splice(0).join("\n"));
    this.compartilhar.hidden = !quadro.resultado;
    this.animar();
    this.botoes.mostrar(quadro);
  }

  /**
   * Arruma a página para um quadro parecido com o `modelo`, e pede um do tamanho que sobra.
   * @param {Programa} programa
   * @param {Quadro | null} modelo
   * @returns {Quadro}
   */
  pedirOQuadro(programa, modelo) {
    const { classList, clientWidth, clientHeight } = this.raiz;
    const ehApertado = !this.noTexto && (clientWidth < 600 || clientHeight < 400);
    const comBotoes = ehApertado || TEM_DEDO.matches || modelo?.temRodape === false;
    classList.toggle("no-texto", this.noTexto);
    classList.toggle("com-botoes", comBotoes);
    classList.toggle("deitado", comBotoes && !this.noTexto && clientWidth > 1.4 * clientHeight);
    this.botoes.visor.hidden = !modelo?.passos;
    if (this.noTexto) {
      this.tela.style.fontSize = "";
      return programa.pedir({ quadro: null });
    }
    const { letra, colunas, linhas } = medir(this.palco.getBoundingClientRect(), modelo?.minimo ?? [40, 20]);
    this.tela.style.fontSize = `${letra}px`;
    return programa.pedir({ quadro: { colunas, linhas, comBotoes } });
  }

  /** O tempo só corre para o programa que está à vista e com o foco. */
  animar() {
    const corre = () => this.aVista && this.raiz.matches(":focus-within") && this.quadro?.animando;
    if (this.relogio || !corre()) return;
    const inicio = performance.now();
    this.relogio = requestAnimationFrame(() => {
      this.relogio = 0;
      if (!corre()) return;
      try {
        this.programa?.pedir({ avancar: Math.min(0.1, (performance.now() - inicio) / 1000) });
      } catch (erro) {
        this.contar(erro);
      }
      this.redesenhar();
    });
  }

  async compartilharOResultado() {
    // O endereço de um arquivo só serve neste computador, e traz o nome do usuário.
    const endereco = location.protocol.startsWith("http") ? location.origin + location.pathname : "";
    const text = `${this.quadro?.resultado} ${endereco}`.trim();
    this.focar();
    try {
      return await navigator.share({ text });
    } catch (erro) {
      if (erro instanceof DOMException && erro.name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.avisos.por("recado", `Copiado: ${text}`);
    } catch {
      this.avisos.por("recado", text);
    }
  }
}

const TEM_DEDO = matchMedia("(pointer: coarse)");
