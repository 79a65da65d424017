// Dá vida a cada programa da página.

for (const lugar of document.querySelectorAll("[data-jogo], [data-programa]")) {
  if (!(lugar instanceof HTMLElement)) continue;
  if ("jogo" in lugar.dataset) new PaginaDeJogo(lugar);
  else new ProgramaDaLicao(lugar);
}
