// Added to each page by "build serve": shows faults, and updates the page after a good build.
(() => {
  const loaded = { ...document.currentScript?.dataset };
  const key = "benares:place:" + location.pathname;
  const figures = [...document.querySelectorAll("figure.example")].filter((f) => f instanceof HTMLElement);

  /** @type {{scroll: number, steps: Record<string, number>} | null} */
  const place = JSON.parse(sessionStorage.getItem(key) ?? "null");
  sessionStorage.removeItem(key);
  for (const figure of figures) {
    const step = place?.steps[figure.dataset.name ?? ""];
    if (typeof step === "number") figure.dispatchEvent(new CustomEvent("benares:step", { detail: step }));
  }
  if (place) document.fonts.ready.then(() => scrollTo({ top: place.scroll, behavior: "instant" }));

  const notice = document.createElement("pre");
  notice.id = "benares:faults";
  notice.setAttribute("role", "alert");
  notice.style.cssText = `position: fixed; inset: auto 1rem 1rem; z-index: 99; max-height: 60vh; overflow: auto;
    margin: 0; padding: 1rem; border-left: 6px solid #f0937f; background: #26221d; color: #fffdf8; font: 14px/1.5 monospace`;

  /** The page as the server has it now, split into its text and the rest. */
  async function fetchPage() {
    const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
    const script = page.querySelector("script[data-version]");
    const hasMaths = Boolean(page.querySelector("math"));
    const blocks = [...(page.querySelector("article")?.children ?? [])];
    script?.remove();
    page.querySelector("article")?.replaceChildren();
    return { version: script?.getAttribute("data-version"), blocks, rest: hasMaths + page.documentElement.outerHTML };
  }
  let shown = fetchPage();

  /** Swaps changed prose in place, which is quicker than laying out every figure again. */
  async function patch() {
    const [before, after] = await Promise.all([shown, fetchPage()]);
    const live = [...(document.querySelector("article")?.children ?? [])];
    if (before.version !== loaded.version || before.rest !== after.rest || !live.length || live.length !== before.blocks.length)
      return false;
    let [first, end, freshEnd] = [0, live.length, after.blocks.length];
    while (first < Math.min(end, freshEnd) && before.blocks[first].isEqualNode(after.blocks[first])) first++;
    while (first < Math.min(end, freshEnd) && before.blocks[end - 1].isEqualNode(after.blocks[freshEnd - 1]))
      [end, freshEnd] = [end - 1, freshEnd - 1];
    const fresh = after.blocks.slice(first, freshEnd);
    const scripted = "figure, pre, img, h2, h3, h4";
    if (first === 0 || fresh.some((block) => block.matches(scripted) || block.querySelector(scripted))) return false;
    for (const block of live.slice(first, end)) block.remove();
    live[first - 1].after(...fresh.map((block) => block.cloneNode(true)));
    [shown, loaded.version] = [Promise.resolve(after), after.version ?? ""];
    return true;
  }

  /** @param {{version: string, setting: string, faults: string}} status */
  async function update({ version, setting, faults }) {
    notice.textContent = faults;
    if (faults) document.body.append(notice);
    else notice.remove();
    if (version === loaded.version || (setting === loaded.setting && (await patch().catch(() => false)))) return;
    const steps = Object.fromEntries(figures.map((figure) => [figure.dataset.name, Number(figure.dataset.at)]));
    sessionStorage.setItem(key, JSON.stringify({ scroll: scrollY, steps }));
    location.reload();
  }
  let updating = Promise.resolve();

  // A browser allows six connections to a server, so a hidden tab gives its own up.
  /** @type {EventSource | undefined} */
  let events;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.benares/events");
    events.onmessage = ({ data }) => {
      updating = updating.then(() => update(JSON.parse(data)));
    };
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
