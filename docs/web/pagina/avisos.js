// As mensagens, que aparecem por cima da tela. Cada assunto tem uma só, e um toque a tira.

/**
 * - `erro`: do último pedido; vale até o próximo.
 * - `recado`: o mesmo, quando não há nada de errado.
 * - `programa`: o que ele teria escrito no terminal; vale até ele escrever outra coisa.
 * - `gravacao`: por que a partida não está sendo salva; vale até ela voltar a ser.
 * @typedef {"erro" | "recado" | "programa" | "gravacao"} Assunto
 */

class Avisos {
  raiz = elemento("div", { className: "avisos", role: "alert" });
  /** @type {Map<Assunto, HTMLElement>} Uma mensagem que o jogador tirou fica aqui, e não se repete. */
  mensagens = new Map();

  /**
   * @param {Assunto} assunto
   * @param {string} texto Vazio, tira a mensagem.
   */
  por(assunto, texto) {
    const anterior = this.mensagens.get(assunto);
    if (anterior?.textContent === texto) return;
    anterior?.remove();
    this.mensagens.delete(assunto);
    if (!texto) return;
    const mensagem = elemento(
      "p",
      { className: assunto === "erro" ? "aviso erro" : "aviso", title: "Toque para fechar" },
      texto,
    );
    // Quem selecionou o texto quer copiá-lo.
    mensagem.onclick = () => getSelection()?.isCollapsed !== false && mensagem.remove();
    this.mensagens.set(assunto, mensagem);
    this.raiz.append(mensagem);
  }
}
