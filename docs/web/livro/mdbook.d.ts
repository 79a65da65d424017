// O que os nossos scripts usam dos arquivos que o mdBook gera.

declare const hljs: { highlightBlock(codigo: Element): void };

interface Secao {
  title: string;
  body: string;
  breadcrumbs: string;
}

interface Window {
  /** O índice da busca se põe aqui. */
  search: { doc_urls?: string[]; index?: { documentStore: { docs: Record<string, Secao> } } };
}
