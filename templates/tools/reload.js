// Added to each page by "build serve": shows faults, and reloads after a good build.
(() => {
  const version = document.currentScript?.dataset.version;
  const key = "benares:place:" + location.pathname;
  const figures = [...document.querySelectorAll("figure.example")].filter((f) => f instanceof HTMLElement);

  /** @type {{scroll: number, steps: Record<string, number>} | null} */
  const place = JSON.parse(sessionStorage.getItem(key) ?? "null");
  sessionStorage.removeItem(key);
  for (const figure of figures) {
    const step = place?.steps[figure.dataset.name ?? ""];
    if (step != null) figure.dispatchEvent(new CustomEvent("benares:step", { detail: step }));
  }
  if (place) document.fonts.ready.then(() => scrollTo({ top: place.scroll, behavior: "instant" }));

  const notice = document.createElement("pre");
  notice.id = "benares:faults";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: auto 1rem 1rem; z-index: 99; max-height: 60vh; overflow: auto;
    margin: 0; padding: 1rem; border-left: 6px solid #f0937f; background: #26221d; color: #fffdf8; font: 14px/1.5 monospace`;

  /** @param {MessageEvent<string>} event */
  function update(event) {
    const status = JSON.parse(event.data);
    if (status.version !== version) {
      const steps = Object.fromEntries(figures.map((figure) => [figure.dataset.name, Number(figure.dataset.at)]));
      sessionStorage.setItem(key, JSON.stringify({ scroll: scrollY, steps }));
      location.reload();
    } else if (status.faults) {
      notice.textContent = status.faults;
      document.body.append(notice);
    }
  }

  // A browser allows six connections to a server, so a hidden tab gives its own up.
  /** @type {EventSource | undefined} */
  let events;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.benares/events");
    events.onmessage = update;
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
