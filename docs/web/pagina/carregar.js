// Só as páginas que têm um programa carregam os programas. A de impressão fica com as telas paradas.
if (document.querySelector("[data-programa]") && !location.pathname.match(/\/print(\.html)?$/)) {
  document.head.append(Object.assign(document.createElement("script"), { src: "programas.js" }));
}
