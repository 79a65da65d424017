name: Site
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
concurrency: site
jobs:
  publicar:
    # Numa cópia do repositório, nada acontece até que o dono ligue o GitHub Pages.
    if: github.event.repository.has_pages
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.publicacao.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      # É com ele que o script busca o mdBook e o wasm-opt.
      - uses: mamba-org/setup-micromamba@v3
      - id: endereco
        uses: actions/configure-pages@v6
      - run: bash docs/web/construir
        env:
          # A página 404 aparece em qualquer endereço, e precisa saber onde o site começa.
          MDBOOK_OUTPUT__HTML__SITE_URL: ${{ steps.endereco.outputs.base_path }}/
      - uses: actions/upload-pages-artifact@v5
        with:
          path: docs/site
      - id: publicacao
        uses: actions/deploy-pages@v5
