// As partidas guardadas no navegador. As chaves são os nomes dos arquivos do jogo de terminal.

const PARTIDA = "salve_0.json";
/** Esta chave diz qual das abas abertas pode gravar. */
const ABA_DA_VEZ = "aba";

/** @param {string} chave */
function lerGuardado(chave) {
  return chavesGuardadas() ? localStorage.getItem(chave) : null;
}

/**
 * Guarda o texto ou, com `null`, apaga a chave. Se não consegue, devolve o nome do erro.
 * @param {string} chave
 * @param {string | null} texto
 */
function guardar(chave, texto) {
  try {
    if (texto === null) localStorage.removeItem(chave);
    else localStorage.setItem(chave, texto);
    return null;
  } catch (erro) {
    return erro instanceof Error ? erro.name : "Error";
  }
}

/** Todas as chaves; `null`, se o navegador proíbe guardar. */
function chavesGuardadas() {
  try {
    return Object.keys(localStorage);
  } catch {
    return null;
  }
}

/** As chaves de um jogo. */
class Pasta {
  estaAba = String(Math.random()).padEnd(24, "0");

  /** @param {string} nome */
  constructor(nome) {
    this.prefixo = `${nome}/`;
  }

  /** @param {string} arquivo */
  ler(arquivo) {
    return lerGuardado(this.prefixo + arquivo);
  }

  /**
   * @param {string} arquivo
   * @param {string | null} texto
   */
  escrever(arquivo, texto) {
    if (guardar(this.prefixo + arquivo, texto)) throw new Error("o espaço para guardar partidas acabou");
  }

  /** Só grava a aba que pediu a vez por último. Assim, uma nunca escreve por cima da outra. */
  pedirAVez() {
    guardar(this.prefixo + ABA_DA_VEZ, this.estaAba);
  }

  temAVez() {
    return (this.ler(ABA_DA_VEZ) ?? this.estaAba) === this.estaAba;
  }

  /** @param {string} texto */
  porDeLado(texto) {
    let numero = 1;
    while (this.ler(`salve_0.antigo-${numero}.json`) !== null) numero += 1;
    this.escrever(`salve_0.antigo-${numero}.json`, texto);
  }

  /** Os nomes dos arquivos postos de lado, com o 2 antes do 10. */
  postosDeLado() {
    return (chavesGuardadas() ?? [])
      .filter((chave) => chave.startsWith(this.prefixo) && chave.includes(".antigo-"))
      .map((chave) => chave.slice(this.prefixo.length))
      .sort(new Intl.Collator("pt", { numeric: true }).compare);
  }
}
