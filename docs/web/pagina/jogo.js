// Um jogo que tem a página só para ele: quando salvar, e o que se faz com as partidas.

const MILISSEGUNDOS_ATE_SALVAR = 1000;

class PaginaDeJogo {
  /** @type {Pasta | null} Sem ela, o jogo não salva. */
  pasta = null;
  /** Se a partida guardada é a que está na tela. Outra nunca é apagada: é posta de lado. */
  guardadaEhADaTela = false;
  haJogadasPorSalvar = false;
  espera = 0;
  deLado = elemento("ul", { className: "de-lado" });
  outraAba = elemento(
    "div",
    { className: "outra-aba", hidden: true },
    elemento("p", {}, "O jogo foi aberto noutra aba, e continua lá."),
    botao("Continuar aqui", () => this.continuar()),
  );

  /** @param {HTMLElement} lugar O elemento com `data-jogo`. */
  constructor(lugar) {
    const { chave = "", guia = "" } = lugar.dataset;
    this.chave = chave;
    this.painel = new Painel(guia ? "jogo_final" : "jogo");
    const { painel } = this;
    lugar.replaceChildren(painel.raiz);
    painel.raiz.append(this.outraAba);
    painel.menu.raiz.append(this.deLado);
    if (guia) painel.portas.append(elemento("a", { href: guia }, "guia"));

    painel.salva = () => !!chavesGuardadas() && (this.pasta?.temAVez() ?? true);
    painel.antesDeTrocarDePrograma = () => this.salvar();
    painel.aoSair = () => this.sair();
    painel.aoSoltar = async (arquivo) =>
      guia && !(await parecePartida(arquivo)) ? painel.abrirMapa(arquivo) : this.abrirArquivo(arquivo);
    for (const evento of ["blur", "pagehide"]) addEventListener(evento, () => this.salvar());
    for (const evento of ["storage", "pageshow"]) addEventListener(evento, () => this.conferirAVez());
    document.addEventListener("visibilitychange", () => this.salvar());
    painel.menu.botao.addEventListener("click", () => this.listar());
    this.comecar(!!guia);
  }

  /** @param {boolean} ehDoGuia */
  async comecar(ehDoGuia) {
    const { painel } = this;
    if (!(await painel.abrir(""))) return;
    document.title = painel.programa?.titulo || document.title;
    const nomeDaPasta = painel.programa?.pasta ?? this.chave;

    painel.menu.oferecer(painel.programa?.pasta ? "Menu do jogo" : "Novo jogo", () => this.recomecar());
    if (nomeDaPasta) {
      painel.menu.oferecer("Baixar a partida", () => this.baixarAPartida());
      painel.menu.oferecerArquivo("Abrir uma partida…", (arquivo) => this.abrirArquivo(arquivo));
    }
    if (ehDoGuia) painel.menu.oferecerOpcoes();

    if (nomeDaPasta && chavesGuardadas()) {
      this.pasta = new Pasta(nomeDaPasta);
      await this.continuar();
    } else if (nomeDaPasta) {
      painel.avisos.por("gravacao", "Aqui o navegador não deixa salvar. Para guardar a partida, baixe-a.");
    }
    painel.focar();
    painel.raiz.classList.add("vivo");
  }

  /** Toma a vez de qualquer outra aba, e abre a partida guardada. */
  async continuar() {
    const { painel, pasta } = this;
    const cuidaDosArquivos = !!painel.programa?.pasta;
    painel.aoJogar = () => {};
    this.haJogadasPorSalvar = false;
    pasta?.pedirAVez();
    const guardada = pasta?.ler(PARTIDA) ?? null;
    if (!this.outraAba.hidden) await painel.abrir("");
    this.outraAba.hidden = true;

    if (guardada !== null && cuidaDosArquivos) await painel.abrir("--continuar");
    else this.guardadaEhADaTela = guardada !== null && this.importar(guardada);
    painel.aoJogar = () => this.salvarDaquiAPouco();
    painel.focar();
  }

  salvarDaquiAPouco() {
    this.haJogadasPorSalvar = true;
    clearTimeout(this.espera);
    this.espera = setTimeout(() => this.salvar(), MILISSEGUNDOS_ATE_SALVAR);
  }

  /** Diz se não ficou nada por salvar. */
  salvar() {
    const { pasta, painel } = this;
    if (!pasta || !painel.programa || !this.conferirAVez()) return false;
    if (!this.haJogadasPorSalvar) return true;
    try {
      if (painel.programa.pasta) painel.programa.pedir("gravar");
      else this.gravar(pasta, painel.programa.pedir("exportar"));
    } catch (erro) {
      const causa = erro instanceof Error ? erro.message : erro;
      painel.avisos.por("gravacao", `A partida não foi salva: ${causa}. Para não perdê-la, baixe-a.`);
      return false;
    }
    painel.avisos.por("gravacao", "");
    this.haJogadasPorSalvar = false;
    // Uma viagem continua andando depois da tecla.
    if (painel.quadro?.animando) this.salvarDaquiAPouco();
    return true;
  }

  /**
   * @param {Pasta} pasta
   * @param {string | null} texto
   */
  gravar(pasta, texto) {
    if (texto === null) return;
    const outra = this.guardadaEhADaTela ? null : pasta.ler(PARTIDA);
    if (outra !== null) pasta.porDeLado(outra);
    this.guardadaEhADaTela = true;
    pasta.escrever(PARTIDA, texto);
  }

  /** Diz se esta aba tem a vez. Se acaba de perdê-la, o que ela ainda não tinha salvado é posto de lado. */
  conferirAVez() {
    if (this.pasta?.temAVez() ?? true) return true;
    this.outraAba.hidden = false;
    this.outraAba.querySelector("button")?.focus();
    const texto = this.haJogadasPorSalvar && this.painel.programa?.pedir("exportar");
    this.haJogadasPorSalvar = false;
    try {
      if (texto) this.pasta?.porDeLado(texto);
    } catch {
      baixar(PARTIDA, texto);
    }
    return false;
  }

  async recomecar() {
    await this.painel.abrir("");
    this.guardadaEhADaTela = false;
    this.painel.focar();
  }

  sair() {
    const { programa, avisos } = this.painel;
    if (programa?.pasta && this.pasta && programa.pedir("exportar")) this.recomecar();
    else avisos.por("recado", "Para sair, basta fechar a página.");
  }

  baixarAPartida() {
    const texto = this.painel.usar("exportar") ?? this.pasta?.ler(PARTIDA);
    if (typeof texto === "string") baixar(PARTIDA, texto);
    else this.painel.avisos.por("recado", "Ainda não há partida para baixar.");
  }

  /** @param {File} arquivo */
  async abrirArquivo(arquivo) {
    this.trocarDePartida(await textoDe(arquivo));
  }

  /**
   * Passa a jogar a partida deste texto, e diz se ela ficou salva.
   * @param {string} texto
   */
  trocarDePartida(texto) {
    this.salvar();
    this.painel.menu.fechar();
    if (!this.importar(texto)) return false;
    this.guardadaEhADaTela = false;
    this.haJogadasPorSalvar = true;
    return this.salvar();
  }

  /** @param {string} texto */
  importar(texto) {
    try {
      this.painel.programa?.pedir({ importar: texto });
    } catch (erro) {
      if (erro instanceof Error) erro.message = `A partida não abre, e fica como está: ${erro.message}`;
      this.painel.contar(erro);
      return false;
    }
    this.painel.redesenhar();
    return true;
  }

  listar() {
    const { pasta } = this;
    if (!pasta) return;
    this.salvar();
    this.deLado.replaceChildren(...pasta.postosDeLado().map((nome) => this.linhaDaLista(pasta, nome)));
  }

  /**
   * @param {Pasta} pasta
   * @param {string} nome
   */
  linhaDaLista(pasta, nome) {
    const texto = pasta.ler(nome) ?? "";
    const resumo = this.painel.programa?.pedir({ resumir: texto }) ?? nome;
    const tirar = () => {
      pasta.escrever(nome, null);
      this.listar();
    };
    // O quadro de outro site pode proibir o `confirm`. Por isso, quem pergunta é o próprio botão.
    const apagar = botao("Apagar", () => {
      apagar.textContent = "Mesmo?";
      apagar.onclick = tirar;
    });
    return elemento(
      "li",
      {},
      elemento("span", {}, `Posta de lado: ${resumo}`),
      botao("Abrir", () => this.trocarDePartida(texto) && tirar()),
      botao("Baixar", () => baixar(nome, texto)),
      apagar,
    );
  }
}
