// Um programa em WebAssembly, visto da página. O outro lado está em navegador/src.

const MENOS_MOVIMENTO = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, Uint8Array>} Os arquivos ao alcance de `--mapa`. */
const ARQUIVOS = new Map(Object.entries(MAPAS).map(([nome, mapa]) => [nome, deBase64(mapa)]));

/** @type {Promise<WebAssembly.Module> | undefined} */
let moduloCompilado;

/** @param {string} texto */
function deBase64(texto) {
  return Uint8Array.from(atob(texto), (letra) => letra.charCodeAt(0));
}

async function compilarOModulo() {
  const bytes = new Blob([deBase64(MODULO)]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

/** Um defeito do programa. Depois dele, o programa não atende mais. */
class Panico extends Error {
  /** @param {string} mensagem A do Rust, com o arquivo e a linha. */
  constructor(mensagem) {
    const faltaNaPagina = /(not implemented|not supported) on this platform|can't sleep/.test(mensagem);
    const causa = faltaNaPagina ? " Numa página não há relógio, arquivos nem threads." : "";
    super(`O programa parou por um defeito.${causa}\n\n${mensagem}`);
  }
}

class Programa {
  titulo = "";
  /** @type {string | null} Onde ele salva, se cuida dos próprios arquivos. */
  pasta = null;
  /** @type {string[]} O que ele teria escrito no terminal, e a página ainda não mostrou. */
  avisos = [];
  /** @type {WebAssembly.Exports} */
  exportado = {};
  /** @type {unknown} O pedido que ele está atendendo. */
  pedido = null;
  /** @type {{ valor?: any, recusa?: string, panico?: string }} */
  desfecho = {};
  /** @type {Uint8Array | null} A resposta à última pergunta dele. */
  resposta = null;

  /**
   * @param {string[]} argumentos A linha de comando, a começar pelo nome do programa.
   * @param {() => boolean} salva Se ele pode gravar no armazenamento.
   */
  constructor(argumentos, salva) {
    /** @type {Record<string, (...argumentos: any[]) => Uint8Array | string | null | void>} */
    this.assuntos = {
      pedido: () => JSON.stringify(this.pedido),
      responder: (valor) => void (this.desfecho = { valor }),
      recusar: (recusa) => void (this.desfecho = { recusa }),
      panico: (panico) => void (this.desfecho = { panico }),
      avisar: (texto) => void this.avisos.push(texto),
      argumentos: () => JSON.stringify(argumentos),
      agora: () => String(Math.floor(Date.now() / 1000)),
      acaso: (tamanho) => Uint8Array.from({ length: tamanho }, () => Math.random() * 256),
      aceitaAnimacoes: () => String(!MENOS_MOVIMENTO.matches),
      arquivo: (nome) => ARQUIVOS.get(nome),
      salva: () => String(salva()),
      ler: lerGuardado,
      guardar,
    };
  }

  /** Roda o `main`. Se ele não entrega um programa, o erro traz o que ele disse. */
  async abrir() {
    const pagina = {
      entregar_pergunta: this.responder.bind(this),
      copiar_resposta: (/** @type {number} */ destino) => this.memoria().set(this.resposta ?? [], destino),
    };
    try {
      moduloCompilado ??= compilarOModulo();
      const modulo = await moduloCompilado;
      this.exportado = (await WebAssembly.instantiate(modulo, { pagina })).exports;
    } catch (causa) {
      const suspeitos = "o navegador é antigo demais, ou o site proíbe o WebAssembly";
      throw new Error(`O programa não pôde começar: talvez ${suspeitos}. (${causa})`);
    }
    try {
      Object.assign(this, this.pedir("abrir"));
    } catch (erro) {
      throw this.avisos.length && !(erro instanceof Panico) ? new Error(this.avisos.join("\n")) : erro;
    }
  }

  /**
   * Os pedidos são os de navegador/src/programa.rs.
   * @param {unknown} pedido
   */
  pedir(pedido) {
    this.pedido = pedido;
    this.desfecho = {};
    try {
      /** @type {() => void} */ (this.exportado.atender_a_pagina)();
    } catch (erro) {
      throw new Panico(this.desfecho.panico ?? [...this.avisos, erro].join("\n"));
    }
    if (this.desfecho.recusa !== undefined) throw new Error(this.desfecho.recusa);
    return this.desfecho.valor;
  }

  /**
   * Responde à pergunta que está neste trecho da memória, e devolve o tamanho da resposta.
   * @param {number} inicio
   * @param {number} tamanho
   */
  responder(inicio, tamanho) {
    const pergunta = new TextDecoder().decode(this.memoria().subarray(inicio, inicio + tamanho));
    const [assunto, ...argumentos] = JSON.parse(pergunta);
    const resposta = this.assuntos[assunto](...argumentos) ?? null;
    this.resposta = typeof resposta === "string" ? new TextEncoder().encode(resposta) : resposta;
    return this.resposta?.length ?? -1;
  }

  memoria() {
    return new Uint8Array(/** @type {WebAssembly.Memory} */ (this.exportado.memory).buffer);
  }
}
