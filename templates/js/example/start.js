// Brings each example to life. Scripts are joined in name order, so this one is last.

for (const script of document.querySelectorAll(".example script.replay")) {
  const figure = /** @type {HTMLElement} */ (script.closest(".example"));
  new Player(new Replay(figure, JSON.parse(script.textContent ?? "")));
}

for (const script of document.querySelectorAll(".example script.game")) {
  new Game(/** @type {HTMLElement} */ (script.parentElement), JSON.parse(script.textContent ?? ""));
}
