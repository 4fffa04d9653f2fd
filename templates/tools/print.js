// Run by "build export" inside the one-file edition.

/** @param {Record<string, number>} pages the page of each id, once it is known */
async function preparePaper(pages) {
  for (const link of document.querySelectorAll(".contents a")) {
    const id = (link.getAttribute("href") ?? "").slice(1);
    link.setAttribute("data-page", String(pages[id] ?? pages[decodeURIComponent(id)] ?? ""));
  }
  for (const link of document.querySelectorAll('a[href^="data:"]')) link.removeAttribute("href");
  for (const image of document.images) image.loading = "eager";
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  await document.fonts.ready;
}

/**
 * Replaces the page with one drawing, and fits the paper to it.
 * @param {string} source @returns {Promise<number[]>} its width and height
 */
async function prepareDrawing(source) {
  document.body.innerHTML = source;
  document.documentElement.style.colorScheme = "light";
  const drawing = /** @type {SVGSVGElement} */ (document.body.firstElementChild);
  const { width, height } = drawing.viewBox.baseVal;
  const style = document.body.appendChild(document.createElement("style"));
  style.textContent = `
    @page { size: ${width}px ${height}px; margin: 0; @bottom-center { content: none } }
    :root, body { display: block; margin: 0; padding: 0; background: white }
    body > svg.hanoi { position: absolute; inset: 0; margin: 0; max-width: none; max-height: none }
    .hanoi .paper { fill: white }`;
  document.title = drawing.querySelector("title")?.textContent ?? "";
  await document.fonts.ready;
  return [width, height];
}
