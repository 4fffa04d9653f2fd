// Light or dark. This runs before the page is drawn, so that nothing flashes.

const root = document.documentElement;
root.classList.add("scripted");

/** @param {(storage: Storage) => void} use */
function withStorage(use) {
  try {
    use(localStorage);
  } catch {
    // A reader who blocks storage keeps the choice for this page only.
  }
}

withStorage((storage) => (root.dataset.colours = storage.getItem("benares:colours") ?? ""));

addEventListener("DOMContentLoaded", () => {
  const button = document.querySelector(".switch-colours");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.colours ? root.dataset.colours === "dark" : system.matches);
  button?.setAttribute("aria-pressed", String(isDark()));
  button?.addEventListener("click", () => {
    const dark = !isDark();
    // Choosing what the system has means following it again.
    const choice = dark === system.matches ? "" : dark ? "dark" : "light";
    root.dataset.colours = choice;
    button.setAttribute("aria-pressed", String(dark));
    withStorage((storage) => storage.setItem("benares:colours", choice));
  });
});
