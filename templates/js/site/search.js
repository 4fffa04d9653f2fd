// Opens the search, whose code and data load on first use.

const themeAddress = document.currentScript?.getAttribute("src")?.replace(/site\.js$/, "");
let searchRequested = false;

function openSearch() {
  const dialog = document.querySelector("dialog.search");
  if (!(dialog instanceof HTMLDialogElement) || dialog.open) return;
  dialog.showModal();
  dialog.querySelector("input")?.select();
  if (searchRequested || !themeAddress) return; // the one-file edition holds both already
  searchRequested = true;
  for (const name of ["search-data.js", "search.js"]) {
    document.head.append(Object.assign(document.createElement("script"), { src: themeAddress + name, async: false }));
  }
}

addEventListener("click", ({ target }) => target instanceof Element && target.closest(".open-search") && openSearch());

addEventListener("keydown", (event) => {
  const isTyping =
    event.target instanceof Element && event.target.matches("input:not([type=range]), textarea, [contenteditable]");
  if (event.ctrlKey || event.metaKey ? event.key === "k" : event.key === "/" && !isTyping) {
    event.preventDefault();
    openSearch();
  }
});
